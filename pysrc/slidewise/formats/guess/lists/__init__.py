"""Guesses at a board that is given as a list of pieces, with one record for each.

`records` cuts the text up, `finding` makes a `table` of the records that are alike, and `proposals` groups
the tables into puzzles. `layouts` tries a table's columns as `places` and `sizes`, helped by their `names`.
`boards` puts each layout on a board, and `games` gives that its `labels`, its rules and its goal.
"""
