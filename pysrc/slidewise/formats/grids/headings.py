"""Headings that say which grid is the start and which the goal."""

import re
from dataclasses import replace

from .sheet import Sheet

START = "start(?:ing)?|initial|before|from"
GOAL = "goal|solution|final|after|end|target|solved|finish"
FILLING = "state|board|position|config(?:uration)?|grid|layout|and|to"
HEADING = re.compile(rf"(?:{START}|{GOAL}|{FILLING}|[\W\d_])+", re.IGNORECASE)
ROLE = re.compile(rf"(?<![a-z])(?:{START}|({GOAL}))", re.IGNORECASE)


def goal_marks(text: str) -> list[bool]:
    """For each grid that a heading names, in order, whether it is the goal."""
    return [bool(goal) for goal in ROLE.findall(text)]


def starts_first(sheets: list[Sheet]) -> list[Sheet]:
    ordered = list(sheets)
    for at in range(0, len(sheets) - 1, 2):
        first, second = sheets[at : at + 2]
        if first.is_goal and not second.is_goal:
            ordered[at : at + 2] = (
                replace(second, title=first.title or second.title),
                replace(first, title=""),
            )
    return ordered
