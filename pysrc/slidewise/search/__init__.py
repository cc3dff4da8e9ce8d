"""Finds shortest solutions, and proves that there are none. `solver` is the way in.

domain       the places that a piece can take on the otherwise empty board, numbered in reading order
piece class  interchangeable pieces that share a domain
placement    a class's number and a place in its domain
state        a position as numbers: a place for each piece, sorted within each class
slot         the index of a piece in a state
layer        the states at one distance from where a breadth-first search began
"""
