"""The one tokeniser: words with their keys and brackets, whether of JSON, XML, a program or plain lines."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..reading import Spot
from ..text import Line

PART = re.compile(
    r"""(?P<remark>//.*|/\*.{0,200}?\*/|<[!?].{0,200}?>|(?<![^\s,;])\#+\ +[^\W\d]{2}.*)
    | (?P<close>[\])}]|/>|</[\w:-]*>)
    | (?P<open>[\[({]|(?<!\w)<(?P<tag>[^\W\d][\w:-]+))
    | (?: "(?P<double>[^"]*)" | (?<![\w\#])'(?!\(\d+\ )(?P<single>[^']*)'
        | (?P<bare>(?:(?<!\w)-)?\w+(?:[.-][^\W\d]\w+|\.0+\b)*|(?<!\w)(?!-\d)[\#@*|.$^%&!?~-](?!\w)) )
      (?P<key>\ *(?:=>|:=|:(?!:)|=))?""",
    re.VERBOSE,
)
NUMBER = re.compile(r"-?[0-9]{1,9}(?:\.0+)?")
DEEPEST = 40


class Word(NamedTuple):
    text: str
    spot: Spot
    key: str = ""  # the name that it was given under, as in `key: word`
    path: str = ""  # the names of the brackets round it
    quoted: bool = False

    @property
    def number(self) -> int | None:
        return int(self.text.partition(".")[0]) if NUMBER.fullmatch(self.text) else None


@dataclass
class Group:
    """A pair of brackets, or an element of XML. It holds `words[start:stop]`."""

    start: int
    lead: str  # the key, tag or word that comes just before it
    stop: int = 0
    children: list["Group"] = field(default_factory=list)


@dataclass
class Tokens:
    words: list[Word]
    groups: list[Group]  # in the order in which they open


def tokenised(lines: Sequence[Line]) -> Tokens:
    words: list[Word] = []
    groups: list[Group] = []
    stack: list[tuple[Group, str, str]] = [(Group(0, ""), "", "")]  # each with its key and path
    key, lead = "", ""
    for line in lines:
        text = line.text
        key = key if lead == key else stack[-1][1]  # a key that ends a line names what comes next
        for part in PART.finditer(text):
            if part["open"] and len(stack) < DEEPEST:
                key = part["tag"] or key
                groups.append(Group(len(words), part["tag"] or lead))
                stack[-1][0].children.append(groups[-1])
                stack.append((groups[-1], key, f"{stack[-1][2]} {groups[-1].lead[:40]}"))
                lead = ""
            elif part["close"] and len(stack) > 1:
                stack.pop()[0].stop = len(words)
                key, lead = stack[-1][1], ""
            elif kind := next((name for name in ("bare", "double", "single") if part[name] is not None), ""):
                lead, start = part[kind], part.start(kind)
                between_colons = text[start - 1 : start] == ":"
                if part["key"] and not (between_colons or (kind == "bare" and lead.isdigit())):
                    key = lead
                else:
                    words.append(Word(lead, line.spot(start), key, stack[-1][2], kind != "bare"))
        if lead != key:
            lead = ""
    for group, _, _ in stack:
        group.stop = len(words)
    return Tokens(words, groups)
