"""Reads a board of vehicles or blocks. `readings` is the way in.

A grid's `measurements` give `features` of each cell, and of each border between two cells. From those come
the `scores` of each piece in each place, and `tiling` finds the best ways to fill the grid. `detection` ranks
the grids by how well they read, and `target` finds the red car and its exit.
"""
