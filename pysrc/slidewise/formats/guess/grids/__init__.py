"""Guesses at a board that is drawn as a grid.

`finding` cuts the text into grids, and `proposals` groups those into puzzles. Each puzzle's grids are varied
by `edges`, `repairs` and `symbols` in turn, and `games` gives each variant its rules and its goal.
"""
