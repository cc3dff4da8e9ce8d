"""Puzzle -> tables of placements -> layers of positions -> result.

track     the places that one shape can take on the otherwise empty board
kind      pieces that are interchangeable: they share a track and the goal names none of them
position  a place number for each piece, sorted within each kind
layer     the positions at one distance from where a sweep began
sweep     a breadth-first search in progress, run by either engine
"""
