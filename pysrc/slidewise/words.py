"""Small pieces of English that messages share."""

from collections.abc import Collection, Iterable

MOST_LISTED = 8


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def needed(bound: int) -> str:
    return f"at least {bound} {'is' if bound == 1 else 'are'} needed"


def listed(items: Iterable[str], joiner: str = "and", most: int = MOST_LISTED) -> str:
    words = list(items)
    if len(words) > most:
        words[most - 1 :] = [f"{len(words) - most + 1} more"]
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def cell_name(cell: tuple[int, int]) -> str:
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


def quoted(text: str, most: int = 40) -> str:
    """A user's text, cut short, with anything unprintable spelled out."""
    return repr(text if len(text) <= most else text[: most - 1] + "…")


def check_choice(name: str, value: object, allowed: Collection[str]) -> None:
    if value is not None and value not in tuple(allowed):
        raise ValueError(f"Unknown {name} {value!r}: use one of {', '.join(allowed)}.")


def printable(text: str) -> str:
    """The text with control characters spelled out, so that a terminal cannot obey them."""
    if text.replace("\n", "").isprintable():
        return text
    return "".join(char if char.isprintable() or char == "\n" else ascii(char)[1:-1] for char in text)
