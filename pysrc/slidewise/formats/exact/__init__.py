"""Readers with a grammar. Each says "not mine", or gives puzzles, or gives errors. None of them guesses.

Every line of a text is used, or is skipped by a rule that docs/formats.md states and is then listed in the
note, or is asked about. A module that has a `NAME` is a format, as `source.Format` describes. The others are
shared: `words` for the lines round a puzzle, `one_per_line` and `sections` for files of many puzzles,
`json_text` and `keys` for keyed data, and `own` for Slidewise's two forms.
"""
