"""Cuts any text into words with their keys and brackets, be it JSON, XML, a program or plain lines."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ..reading import Spot
from ..text import Line

# A comment, a closing bracket or tag, an opening one, or a word. `key` is a colon or the like after the word.
TOKEN = re.compile(
    r"""(?P<comment>//.*|/\*.{0,200}?\*/|<[!?].{0,200}?>|(?<![^\s,;])\#+\ +[^\W\d]{2}.*)
    | (?P<close>[\])}]|/>|</[\w:-]*>)
    | (?P<open>[\[({]|(?<!\w)<(?P<tag>[^\W\d][\w:-]+))
    | (?: "(?P<double>[^"]*)" | (?<![\w\#])'(?!\(\d+\ )(?P<single>[^']*)'
        | (?P<bare>(?:(?<!\w)-)?\w+(?:[.-][^\W\d]\w+|\.0+\b)*|(?<!\w)(?!-\d)[\#@*|.$^%&!?~-](?!\w)) )
      (?P<key>\ *(?:=>|:=|:(?!:)|=))?""",
    re.VERBOSE,
)
NUMBER = re.compile(r"-?[0-9]{1,9}(?:\.0+)?")
DEEPEST = 40  # brackets
LONGEST_NAME = 40  # characters of each name in a path


def whole_number(text: str) -> int | None:
    """Both `3` and `3.0` are 3."""
    return int(text.partition(".")[0]) if NUMBER.fullmatch(text) else None


class Word(NamedTuple):
    text: str
    spot: Spot
    key: str = ""  # the name that it was given under, as in `key: word`
    path: str = ""  # the names of the brackets round it

    @property
    def line(self) -> int:
        return self.spot[0]

    @property
    def number(self) -> int | None:
        return whole_number(self.text)


@dataclass
class Group:
    """A pair of brackets, or an element of XML. It holds `words[start:stop]`."""

    start: int
    name: str  # the key, tag or word that comes just before it
    stop: int = 0
    has_children: bool = False


@dataclass
class Tokens:
    words: list[Word]
    groups: list[Group]  # in the order in which they open


class _Scope(NamedTuple):
    """An open group, with the key and the path that the words in it have."""

    group: Group
    key: str
    path: str


class _Tokeniser:
    def __init__(self) -> None:
        self._tokens = Tokens([], [])
        self._scopes = [_Scope(Group(0, ""), "", "")]
        self._key = ""  # for the words to come
        self._latest = ""  # the word or key just read, which would name a group that opens now

    def read(self, line: Line) -> None:
        if self._latest != self._key:  # only a key that ends a line names what is on the next
            self._key = self._scopes[-1].key
        for token in TOKEN.finditer(line.text):
            if token["open"]:
                self._open(token["tag"])
            elif token["close"]:
                self._close()
            elif not token["comment"]:
                self._add_word_or_key(token, line)
        if self._latest != self._key:
            self._latest = ""

    def finish(self) -> Tokens:
        for scope in self._scopes:
            scope.group.stop = len(self._tokens.words)
        return self._tokens

    def _open(self, tag: str | None) -> None:
        if len(self._scopes) >= DEEPEST:
            return
        group, outer = Group(len(self._tokens.words), tag or self._latest), self._scopes[-1]
        outer.group.has_children = True
        self._tokens.groups.append(group)
        self._key, self._latest = tag or self._key, ""
        self._scopes.append(_Scope(group, self._key, f"{outer.path} {group.name[:LONGEST_NAME]}"))

    def _close(self) -> None:
        if len(self._scopes) > 1:
            self._scopes.pop().group.stop = len(self._tokens.words)
            self._key, self._latest = self._scopes[-1].key, ""

    def _add_word_or_key(self, token: re.Match[str], line: Line) -> None:
        quoting = next(name for name in ("bare", "double", "single") if token[name] is not None)
        text, start = token[quoting], token.start(quoting)
        self._latest = text
        # In `A:2:0:h`, the colons only part the fields.
        is_field = token.string[start - 1 : start] == ":" or (quoting == "bare" and text.isdigit())
        if token["key"] and not is_field:
            self._key = text
        else:
            self._tokens.words.append(Word(text, line.spot(start), self._key, self._scopes[-1].path))


def tokenised(lines: Sequence[Line]) -> Tokens:
    """`car(x=2, y=0)` has the words car, 2 and 0. The last two have the keys x and y, and the path car."""
    tokeniser = _Tokeniser()
    for line in lines:
        tokeniser.read(line)
    return tokeniser.finish()
