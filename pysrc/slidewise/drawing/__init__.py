"""A position, or a solution in motion, as an image. `figure` lays it out; `svg` and `film` render that."""
