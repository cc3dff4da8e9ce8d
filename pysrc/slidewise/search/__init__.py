"""Puzzle -> a space of states -> layers of states -> result.

track  the places that a piece can take on the otherwise empty board
crew   the pieces of one kind that share a track
state  a position as numbers: a place for each piece, sorted within each crew
layer  the states at one distance from where a sweep began
sweep  a breadth-first search in progress, run by either engine
"""
