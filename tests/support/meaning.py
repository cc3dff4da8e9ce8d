"""What a puzzle means, whatever its labels."""

import slidewise


def meaning(puzzle):
    puzzle = puzzle if isinstance(puzzle, slidewise.Puzzle) else slidewise.read(puzzle)
    board, by_label = puzzle.start, puzzle.match == "label"
    goal = {
        (piece.cells, by_label and getattr(board.by_label.get(piece.label), "cells", None))
        for piece in puzzle.goal
    }
    pieces = {piece.cells for piece in board.pieces}
    return puzzle.rules, board.height, board.width, board.walls, board.gates, pieces, goal


def outcome(source, meant, **options):
    """One of right, first (of the choices), offered, refused and misread."""
    first, *others = found = list(slidewise.read_all(source, **options))
    if not any(isinstance(each, slidewise.Puzzle) for each in found):
        hits = [meaning(choice) == meaning(meant) for choice in first.choices]
        return "refused" if not any(hits) else "first" if hits[0] else "offered"
    return "right" if not others and meaning(first) == meaning(meant) else "misread"


def first_choice(text):
    return next(slidewise.read_all(text)).choices[0]
