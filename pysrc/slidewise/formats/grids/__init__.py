"""Finds the grids in a text, however they are written, without asking what they mean."""
