"""Whether one Rush Hour board follows from another by a legal move."""

from collections.abc import Sequence
from dataclasses import replace
from typing import BinaryIO, cast

from ..core.comparison import Verdict
from ..core.rules import Rules
from ..formats.move_check import Scene, check_scenes
from ..formats.options import ReadOptions
from ..formats.scenes import read_scene, scene_of_rows, split_move
from ..formats.signatures import sniff
from ..formats.text import Text
from .reading import check_options_suit, read_picture

BoardSource = Text | Sequence[Sequence[str]]  # a text, a picture, or a list of rows


def read_board(source: BoardSource, options: ReadOptions) -> Scene:
    if isinstance(source, Sequence) and not isinstance(source, str | bytes):
        return scene_of_rows(source, options)
    is_picture, source = sniff(source)
    check_options_suit(options, is_picture=is_picture)
    if not is_picture:
        return read_scene(source, options)
    draft = read_picture(cast(BinaryIO, source), replace(options, rules="rush-hour"))
    return Scene(draft, Rules(draft.build()).exit, pictured=True)


def read_both_boards(source: Text, options: ReadOptions) -> list[Scene]:
    return split_move(source, options)


def check_move(before: Scene, after: Scene) -> Verdict:
    """Raises PuzzleError if the boards cannot be compared."""
    return check_scenes(before, after)
