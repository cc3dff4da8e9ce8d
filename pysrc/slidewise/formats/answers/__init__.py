"""A student's or a program's file of answers.

`pairing` finds each puzzle's answers in it: by `headings`, in `records` of JSON, in `tables`, in `reports`
that `solve` printed, or by order. `playing` reads one answer: its `final` part, and its `claims` or its
moves.
"""
