"""Text to puzzles and answers, and back.

`choose` is the way in for puzzles. It asks the readers in `exact/`, and failing those `guess/`, which can
only offer choices. `answers/` pairs a file's answers with their puzzles, and `notations/` reads their moves.
"""
