"""The plain grid: rows of cells, with one label to a piece.

A text passes through these in order: `row_syntax` gives each row a line, `row_groups` parts the rows from the
words by the rules in `skipping`, `margins`, `frames` and `cells` make a sheet of each group, `sheets` gives
it its title, and `reader` decides which game it is.
"""
