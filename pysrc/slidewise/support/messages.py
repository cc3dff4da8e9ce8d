"""Translation, and the values that messages share: numbers, lists, cells and quoted text.

A message is a whole sentence or heading with named placeholders. Messages stay English until a catalogue is
installed, which only the page's worker may do. So translate when a message is made, never on import: a table
of messages marks them with `N_`, and passes one to `gettext` when it is needed.
"""

from collections.abc import Iterable
from gettext import NullTranslations

MOST_LISTED = 8

_catalogue = NullTranslations()


def use_catalogue(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def N_(message: str) -> str:
    """Marks a message for extraction, and leaves it untranslated."""
    return message


def gettext(message: str, /, **values: object) -> str:
    return _catalogue.gettext(message).format_map(values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The placeholder {count} is filled in too."""
    return _catalogue.ngettext(singular, plural, count).format(count=number(count), **values)


def pgettext(context: str, message: str, /, **values: object) -> str:
    return _catalogue.pgettext(context, message).format_map(values)


def number(value: int) -> str:
    return f"{value:,}".replace(",", _catalogue.pgettext("thousands separator", ","))


def sentences(*parts: str) -> str:
    """Whole sentences as one paragraph. Empty ones are left out."""
    paragraph = ""
    for part in filter(None, parts):
        paragraph = (
            pgettext("two sentences", "{first} {second}", first=paragraph, second=part) if paragraph else part
        )
    return paragraph


def listed(items: Iterable[str], most: int = MOST_LISTED) -> str:
    """Such as "A, B and C", or "A, B and 5 more"."""
    words = list(items)
    if len(words) > most:
        rest = len(words) - most + 1
        return ngettext(
            "{items} and {count} more", "{items} and {count} more", rest, items=_series(words[: most - 1])
        )
    if len(words) > 1:
        return gettext("{items} and {last}", items=_series(words[:-1]), last=words[-1])
    return "".join(words)


def alternatives(items: Iterable[str]) -> str:
    """Such as "A, B or C"."""
    *others, last = items
    return gettext("{items} or {last}", items=_series(others), last=last) if others else last


def _series(words: Iterable[str]) -> str:
    return pgettext("between the items of a list", ", ").join(words)


def cell_name(cell: tuple[int, int]) -> str:
    return gettext("row {row}, column {column}", row=cell[0] + 1, column=cell[1] + 1)


def size_name(height: int, width: int) -> str:
    return f"{height}×{width}"


def quoted(text: str, most: int = 40) -> str:
    """A user's text, cut short, with anything unprintable spelled out."""
    return repr(text if len(text) <= most else text[: most - 1] + "…")


def printable(text: str) -> str:
    """The text with control characters spelled out, so that a terminal cannot obey them."""
    if text.replace("\n", "").isprintable():
        return text
    return "".join(char if char.isprintable() or char == "\n" else ascii(char)[1:-1] for char in text)
