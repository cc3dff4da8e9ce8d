"""Turns moves as the page words them, such as "B arriba 2" or "关羽下1", into plain English."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field

from ...core.moves import DIRECTION_WORDS
from ..text import Line

DIRECTIONS_ABROAD = {
    **{"arriba": "U", "abajo": "D", "izquierda": "L", "derecha": "R"},
    **{"上": "U", "下": "D", "左": "L", "右": "R"},
}

CHINESE_PUNCTUATION = str.maketrans("，、；。：", ",,;.:")


@dataclass(frozen=True)
class Wording:
    """Further words that an answer may use: each with the label, or the direction's letter, that it stands
    for.
    """

    pieces: Mapping[str, str] = field(default_factory=dict)
    directions: Mapping[str, str] = field(default_factory=dict)


def in_english(lines: Sequence[Line], wording: Wording, labels: Collection[str]) -> Sequence[Line]:
    """A word that is one of the `labels` is left alone, and so is a direction with no distance after it."""
    directions = {
        word: f" {DIRECTION_WORDS[letter]} "
        for word, letter in {**DIRECTIONS_ABROAD, **wording.directions}.items()
        if word not in labels and word != DIRECTION_WORDS[letter]
    }
    pieces = {name: label for name, label in wording.pieces.items() if name not in labels and label.isalnum()}
    patterns = [rf"{re.escape(name)}(?![a-z\d])" for name in sorted(pieces, key=len, reverse=True)]
    patterns += [rf" ?{re.escape(word)} ?(?=\d)" for word in directions]
    known = re.compile("|".join(patterns) or "(?!)")
    meanings = directions | pieces

    def translated(line: Line) -> Line:
        raw = known.sub(lambda found: meanings[found[0].strip()], line.raw)
        if raw != line.raw:
            raw = raw.translate(CHINESE_PUNCTUATION)
        return line if raw == line.raw else line.saying(raw)

    if not known.search("\n".join(line.raw for line in lines)):
        return lines
    return list(map(translated, lines))
