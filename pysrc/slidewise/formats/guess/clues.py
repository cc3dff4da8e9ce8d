"""What the words round a board may say of its size, its target, its exit and its goal."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from ...core.board import Cell
from ...support.limits import MAX_SIDE
from ..goals import OF_THE_EXIT, OF_THE_GOAL
from ..text import Line
from .tokens import Word

MOST_WORDS, MOST_LINES, LONGEST_LINE = 400, 200, 400  # that are looked at

# These patterns are for phrases, in which each word follows its key and an equals sign. See `_phrases`.
GOAL_WORD = re.compile(r"goal|target|exit|escape|win(?!d)|(?<![a-z])(dest|end)|finish|door|出口")
TARGET_LABEL = re.compile(
    r"(?i)(?:target|red|main|goal|primary|player|hero)_?(?:car|piece)?_?(?:id|name)?=(\S+)"
)
SIDE_WORDS = {"R": "right|east", "L": "left|west", "U": "top|up|north", "D": "bottom|down|south"}
SIZE_KEY_PREFIX = r"(?<!\S)(?:board|grid|map|field|n|num|number)?_?(?:of)?_?"
HEIGHT_KEYS = "height|rows?|h|size_?y|y_?size"
WIDTH_KEYS = "width|cols?|columns|w|size_?x|x_?size"
SIDE_KEYS = r"size|dim\w*|side"
# `6x6` anywhere, or one or two numbers on a line of their own.
SIZE_WITHOUT_KEY = re.compile(r"=(\d\d?)[x×](\d\d?)\b|^ =(\d\d?)(?: =(\d\d?))?$", re.MULTILINE)


@dataclass(frozen=True)
class Clues:
    sizes: Sequence[Cell] = ()  # heights and widths that the text could be stating
    lone_numbers: Sequence[int] = ()  # each on a line of its own
    last_pairs: Sequence[Cell] = ()  # the last two numbers of each phrase
    goal_places: Sequence[Cell] = ()  # the row or the column may come first, and count from 0 or 1
    target: str | None = None
    exit: str | None = None  # U, D, L or R
    mentions_exit: bool = False
    mentions_goal: bool = False


def clues_in(words: Sequence[Word], lines: Sequence[Line] = ()) -> Clues:
    """The words are those round a board. So are the lines, which still have their comments."""
    phrases = _phrases(words[:MOST_WORDS])
    target = TARGET_LABEL.search("\n".join(phrases))
    phrases = [phrase.lower() for phrase in phrases]
    text = "\n".join(phrases)
    prose = [text, *(line.text[:LONGEST_LINE] for line in lines[:MOST_LINES])]
    return Clues(
        sizes=_sizes(phrases),
        lone_numbers=[int(found) for found in re.findall(r"(?m)^ =([0-9]{1,9})$", text)],
        last_pairs=[(each[-2], each[-1]) for each in map(_numbers, phrases) if len(each) > 1],
        goal_places=_goal_places(phrases),
        target=target[1] if target else None,
        exit=_exit_side(text),
        mentions_exit="exit" in text or any(map(OF_THE_EXIT.search, prose)),
        mentions_goal=OF_THE_GOAL.search(text) is not None,
    )


def _phrases(words: Sequence[Word]) -> list[str]:
    """One for each pair of brackets or line: `goal: {x: 3, y: 1}` gives " goal x=3 y=1"."""
    phrases = []
    for (path, _), run in groupby(words, key=_phrase_of):
        phrases.append(" ".join([path, *(f"{word.key}={word.text}" for word in run)]))
    return phrases


def _phrase_of(word: Word) -> tuple[str, str | int]:
    """Equal for the words of one phrase. A key such as `goal` has a phrase to itself."""
    if GOAL_WORD.search(word.key.lower()):
        return word.path, word.key
    return word.path, word.path.strip() or word.line


def _numbers(phrase: str) -> list[int]:
    return [int(number) for number in re.findall(r"=(\d{1,9})\b", phrase)]


def _goal_places(phrases: Sequence[str]) -> list[Cell]:
    """Such as (3, 1) from `goal: 3 1`. An odd count of numbers is taken to begin with the piece's own."""
    places = []
    for phrase in filter(GOAL_WORD.search, phrases):
        numbers = _numbers(phrase)
        if len(numbers) in (2, 4):
            places.append((numbers[0], numbers[1]))
        elif len(numbers) in (3, 5):
            places.append((numbers[1], numbers[2]))
    return places


def _exit_side(text: str) -> str | None:
    for direction, words in SIDE_WORDS.items():
        if re.search(rf"exit.*=({words})\b", text):
            return direction
    return None


def _sizes(phrases: Sequence[str]) -> list[Cell]:
    """The stated size both ways round, since some texts give the width first."""
    not_of_goal = (phrase for phrase in phrases if not GOAL_WORD.search(phrase.partition("=")[0]))
    sides = _stated_sides("\n".join(not_of_goal))
    if not sides or min(sides) <= 2 or max(sides) > MAX_SIDE:
        return []
    first, last = sides[0], sides[-1]
    return [(first, last)] if first == last else [(first, last), (last, first)]


def _stated_sides(text: str) -> list[int]:
    """Two numbers, or one for a square, or none."""

    def under(keys: str) -> list[int]:
        return [int(side) for side in re.findall(rf"{SIZE_KEY_PREFIX}(?:{keys})=(\d\d?)\b", text)]

    heights, widths = under(HEIGHT_KEYS), under(WIDTH_KEYS)
    if heights and widths:
        return [heights[0], widths[0]]
    if sides := under(SIDE_KEYS):
        return sides[:2]
    found = SIZE_WITHOUT_KEY.search(text)
    return [int(side) for side in found.groups() if side] if found else []
