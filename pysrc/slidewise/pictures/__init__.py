"""Reads a puzzle from a picture. `recognition` is the way in.

`grids/` proposes where the cells are. `blocks/` reads vehicles and blocks from those, and `tiles/` reads
tiles.

A feature is one measured number, and a score is a weighted sum of features, in log odds: higher is likelier.
The weights are fitted, so the features must keep their order and their exact values.
"""
