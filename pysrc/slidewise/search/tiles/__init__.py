"""Strategies for numbered tiles: distinct single cells and one gap on a plain rectangle, with a full goal.

cell   a place on the board, numbered in reading order
tile   named by the cell that it has in the goal
home   the cell that the gap has in the goal, and so the gap's name as a tile
path   the cells to which the gap moves, one after another
"""
