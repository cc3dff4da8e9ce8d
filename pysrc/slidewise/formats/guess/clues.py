"""What the words round a board may say of its size, its target, its exit and its goal."""

import re
from collections.abc import Sequence
from itertools import compress, groupby

from ...core.board import Cell
from ...support.limits import MAX_SIDE
from .tokens import Word

TELLING = re.compile(r"goal|target|exit|escape|win(?!d)|(?<![a-z])(dest|end)|finish|door|出口")
PREFIX = r"(?<!\S)(?:board|grid|map|field|n|num|number)?_?(?:of)?_?"
SIZE_KEYS = "height|rows?|h|size_?y|y_?size", "width|cols?|columns|w|size_?x|x_?size", "size|dim\\w*|side"
SIDE_WORDS = {"R": "right|east", "L": "left|west", "U": "top|up|north", "D": "bottom|down|south"}
NAMING = re.compile(r"(?i)(?:target|red|main|goal|primary|player|hero)_?(?:car|piece)?_?(?:id|name)?=(\S+)")


def _phrase(word: Word) -> tuple[str, object]:
    return word.path, word.key if TELLING.search(word.key.lower()) else word.path.strip() or word.spot[0]


class Clues:
    def __init__(self, words: Sequence[Word] = ()) -> None:
        # The words of one pair of brackets or one line, after all that could name them.
        runs = groupby(words[:400], key=_phrase)
        phrases = [" ".join([path, *(f"{word.key}={word.text}" for word in run)]) for (path, _), run in runs]
        self.text = "\n".join(phrases).lower()
        self.target = found[1] if (found := NAMING.search("\n".join(phrases))) else None
        self.numbers = [list(map(int, re.findall(r"=(\d{1,9})\b", phrase))) for phrase in phrases]
        told = compress(self.numbers, map(TELLING.search, self.text.split("\n")))
        # Their order and origin are unknown.
        self.places = [(each[len(each) % 2], each[len(each) % 2 + 1]) for each in told if 1 < len(each) < 6]
        sides = (way for way, words in SIDE_WORDS.items() if re.search(rf"exit.*=({words})\b", self.text))
        self.exit = next(sides, None)
        self.sizes = self._sizes()

    def _sizes(self) -> list[Cell]:
        """Heights and widths that the text could be stating."""
        text = "\n".join(line for line in self.text.split("\n") if not TELLING.search(line.partition("=")[0]))
        heights, widths, sides = (re.findall(rf"{PREFIX}(?:{keys})=(\d\d?)\b", text) for keys in SIZE_KEYS)
        written = re.findall(r"=(\d\d?)[x×](\d\d?)\b|^ =(\d\d?)(?: =(\d\d?))?$", text, re.MULTILINE)
        stated = [heights[0], widths[0]] if heights and widths else sides[:2] or [*written, ()][0]
        numbers = [int(each) for each in stated if each]
        if not numbers or not 2 < min(numbers) <= max(numbers) <= MAX_SIDE:
            return []
        return list(dict.fromkeys([(numbers[0], numbers[-1]), (numbers[-1], numbers[0])]))
