"""The part of a long reply that is marked as its answer, and reasoning that is marked as such."""

import re
from collections.abc import Collection, Sequence
from itertools import accumulate

from ...errors import error_at
from ...support.messages import gettext
from ..notations.remarks import foreign_words
from ..text import Line
from .claims import is_claim, sentences_of

THINKING = re.compile(r"<(/?)think(?:ing)?>", re.IGNORECASE)
TAG = re.compile(r"<(/?)(?:final[_ -]?)?(?:answer|solution)>", re.IGNORECASE)
BOX = re.compile(r"\\boxed\s*\{")
BRACE = re.compile("[{}]")
FINAL = re.compile(r"(?im)\bfinal (?:answer|solution)[*_]*(?: is\b[*_]*:?| ?[:=]|[ \t]*$)[*_]*(?=\s*\S)")
ANSWER = re.compile(r"(?im)^[#*_ ]{0,9}answer[*_]*:[*_]*(?=\s*\S)")
TEX = re.compile(r"\\(?:begin\{array\}\{\w+\}|(?:begin|end)\{\w+\*?\}|[a-zA-Z]+|.)|[{}$&~]")
TEX_ARROWS = {r"\leftarrow": "←", r"\uparrow": "↑", r"\rightarrow": "→", r"\to": "→", r"\downarrow": "↓"}
Span = tuple[int, int]  # indexes into the lines as they are joined


def _joined(lines: Sequence[Line]) -> str:
    return "\n".join(line.raw for line in lines)


def _within(lines: Sequence[Line], start: int, stop: int) -> list[Line]:
    starts = accumulate((len(line.raw) + 1 for line in lines), initial=0)
    return [
        Line(line.number, line.raw[max(0, start - at) : stop - at], line.offset + max(0, start - at))
        for line, at in zip(lines, starts, strict=False)
        if start <= at + len(line.raw) and at <= stop
    ]


def without_thinking(lines: Sequence[Line]) -> Sequence[Line]:
    """With spaces for `<think>…</think>`.

    Some models leave out the first tag. One that is never closed stays.
    """
    text = _joined(lines)
    parts, done, opened = [], 0, None
    for tag in THINKING.finditer(text):
        if not tag[1]:
            opened = tag.start() if opened is None else opened
        elif opened is not None or not done:
            parts += [text[done : opened or 0], re.sub(".", " ", text[opened or 0 : tag.end()])]
            done, opened = tag.end(), None
    if not parts:
        return lines
    return list(map(Line.saying, lines, "".join([*parts, text[done:]]).split("\n")))


def check_thinking_ended(lines: Sequence[Line]) -> None:
    for line in lines:
        if tag := THINKING.search(line.raw):
            raise error_at(*line.spot(tag.start()), gettext("This reasoning is cut off before its answer."))


def _last_tagged(text: str) -> Span | None:
    """Tags with nothing between them only speak of the format."""
    start, last = None, None
    for tag in TAG.finditer(text):
        if tag[1] and start is not None and text[start : tag.start()].strip(" .…"):
            last = start, tag.start()
        start = None if tag[1] else tag.end()
    return last


def _last_boxed(text: str) -> Span | None:
    boxes = list(BOX.finditer(text))
    if not boxes:
        return None
    start, depth = boxes[-1].end(), 1
    for brace in BRACE.finditer(text, start):
        depth += 1 if brace[0] == "{" else -1
        if not depth:
            return start, brace.start()
    return None


def _without_tex(line: Line) -> Line:
    return line.saying(TEX.sub(lambda found: TEX_ARROWS.get(found[0], "").ljust(len(found[0])), line.raw))


def is_marked(text: str) -> bool:
    return any(mark.search(text) for mark in (TAG, BOX, FINAL))


def final_answer(lines: Sequence[Line], labels: Collection[str]) -> Sequence[Line]:
    """The last part that is marked as the answer; all of the lines if none is."""
    text = _joined(lines)
    tagged, boxed = _last_tagged(text), _last_boxed(text)
    closed = max(filter(None, (tagged, boxed)), key=lambda span: span[1], default=None)
    openings = list(FINAL.finditer(text, closed[1] if closed else 0))
    if not openings and not closed:
        openings = list(ANSWER.finditer(text))
    if openings:
        rest = _within(lines, openings[-1].end(), len(text))
        if answer := _before_prose(rest, labels):
            return answer
        if not closed:
            return rest
    if not closed:
        return lines
    inner = _within(lines, *closed)
    return list(map(_without_tex, inner)) if closed == boxed else final_answer(inner, labels)


def _before_prose(lines: Sequence[Line], labels: Collection[str]) -> Sequence[Line]:
    """Nothing closes "Final answer:", so it reaches as far as the first prose after a move.

    None without one.
    """
    has_begun = False
    for row, sentence in sentences_of(lines):
        foreign = foreign_words(sentence.raw, labels)
        if not has_begun and is_claim(sentence.text):
            return lines
        is_heading = foreign > 0 and sentence.raw.rstrip("*_ ").endswith(":")
        if has_begun and (foreign > 1 or is_heading):
            return [*lines[:row], lines[row].saying(lines[row].raw[: sentence.offset - lines[row].offset])]
        has_begun = has_begun or (foreign < 2 and bool(re.search(r"\w|[←-↓]", sentence.raw)))
    return lines if has_begun else []
