"""Proposes where in a picture the cells of a board are, from its edges alone.

`combs` finds the spacings at which edges repeat. Two combs make a lattice, and `windows` scores each
rectangle of its cells. In a photo, `lines` and `outlines` first find quadrilaterals to look within. `finding`
is the way in.
"""
