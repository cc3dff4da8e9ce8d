"""What the words round a board say of it: its size, its target, its exit and its goal."""

import re
from collections.abc import Sequence
from functools import cached_property
from itertools import groupby

from ..board import Cell
from ..limits import MAX_SIDE
from .tokens import Word

MOST_WORDS = 400
TELLING = re.compile(r"goal|target|exit|escape|win(?!d)|dest|finish|door|(?<![a-z])end|出口", re.IGNORECASE)
PREFIX = r"(?:board|grid|map|field|n|num|number)?_?(?:of)?_?"
HEIGHT = re.compile(rf"{PREFIX}(?:height|rows|(?<=\w)row|h|size_?y|y_?size)", re.IGNORECASE)
WIDTH = re.compile(rf"{PREFIX}(?:width|cols|columns|(?<=\w)col|w|size_?x|x_?size)", re.IGNORECASE)
SIDE = re.compile(rf"{PREFIX}(?:size|dim|dimensions?|side)", re.IGNORECASE)
DIMENSIONS = re.compile(r"(\d\d?)[x×](\d\d?)")
SIDE_WORDS = {"R": "right east r", "L": "left west l", "U": "top up north", "D": "bottom down south"}
NAMING = re.compile(
    r"(?:target|red|main|goal|primary|player|hero)[_ ]?(?:car|vehicle|piece|block)?_?(?:id|name)?"
)


class Clues:
    def __init__(self, words: Sequence[Word] = ()) -> None:
        self.words = words[:MOST_WORDS]

    @cached_property
    def _phrases(self) -> list[tuple[str, list[Word]]]:
        """The words of one pair of brackets or one line, under all that could name them."""
        phrases = []
        for _, run in groupby(self.words, key=lambda word: word.path if word.path.strip() else word.spot[0]):
            words = list(run)
            phrases.append((" ".join([words[0].path, words[0].key, words[0].text]), words))
        return phrases

    @cached_property
    def bare_lines(self) -> list[list[int]]:
        """Lines of nothing but numbers."""
        rows = ([word.number if not word.key else None for word in words] for _, words in self._phrases)
        return [[number or 0 for number in row] for row in rows if None not in row]

    @cached_property
    def rows_of_numbers(self) -> list[list[str]]:
        return [[word.text for word in words if word.number is not None] for _, words in self._phrases]

    @cached_property
    def places(self) -> list[Cell]:
        """Pairs of numbers that are said to be the goal or the exit. Their order and origin are unknown."""
        found = []
        for names, words in self._phrases:
            told = [word for word in words if TELLING.search(word.key)] or words * bool(TELLING.search(names))
            numbers = [word.number for word in told if word.number is not None]
            if 2 <= len(numbers) <= 5 and max(numbers) <= MAX_SIDE + 1:
                found.append((numbers[0], numbers[1]) if len(numbers) % 2 == 0 else (numbers[1], numbers[2]))
        return found

    @cached_property
    def sizes(self) -> list[Cell]:
        """Heights and widths that the text could be stating."""

        def under(key: re.Pattern[str]) -> list[int]:
            named = (word for word in self.words if key.fullmatch(word.key) and not TELLING.search(word.path))
            return [word.number for word in named if word.number and 2 < word.number <= MAX_SIDE]

        if (heights := under(HEIGHT)) and (widths := under(WIDTH)):
            return [(heights[0], widths[0])]
        written = [
            list(map(int, found.groups()))
            for word in self.words
            if (found := DIMENSIONS.fullmatch(word.text))
        ]
        numbers = next(filter(None, [under(SIDE), *written, *self.bare_lines]), [])[:2]
        if not numbers or not 2 < min(numbers) <= max(numbers) <= MAX_SIDE:
            return []
        return list(dict.fromkeys([(numbers[0], numbers[-1]), (numbers[-1], numbers[0])]))

    @cached_property
    def speaks_of_tile_goal(self) -> bool:
        """Whether something that is called the goal is long enough to be a board."""
        told = (words for names, words in self._phrases if TELLING.search(names))
        return any(sum(char.isdigit() for word in words for char in word.text) >= 8 for words in told)

    @cached_property
    def exit(self) -> str | None:
        """Its direction."""
        for names, words in self._phrases:
            for word in words:
                if re.search("exit", f"{word.key or names} {word.path}", re.IGNORECASE):
                    for direction, spellings in SIDE_WORDS.items():
                        if word.text.lower() in spellings.split():
                            return direction
        return None

    @cached_property
    def target(self) -> str | None:
        keyed = [word.text for word in self.words if NAMING.fullmatch(word.key.lower())]
        return keyed[0] if len(keyed) == 1 else None
