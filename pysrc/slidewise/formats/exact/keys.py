"""What the readers say about a key that is unknown or repeated."""

from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from ...support.messages import gettext, listed, ngettext, quoted

LEAST_LIKENESS = 0.74  # enough for two letters of four to be swapped, as in "gaol"
LONGEST_KEY = 20


def near_misses(word: str, known: Iterable[str]) -> list[str]:
    """The known words that this may be a slip for, whatever its case; the closest first.

    For "metirc" it is ["metric"], and for "lock" it is ["locky", "lockx"].
    """
    spellings = {each.lower(): each for each in known}
    matches = get_close_matches(word[:LONGEST_KEY].lower(), spellings, cutoff=LEAST_LIKENESS)
    return [spellings[match] for match in matches]


def unknown_key(key: str, meant: str) -> str:
    return gettext('There is no key {key}. Did you mean "{meant}"?', key=quoted(key), meant=meant)


def repeated_key(key: str) -> str:
    return gettext("The key {key} is given twice.", key=quoted(key))


def keys_named(keys: Sequence[str]) -> tuple[str, ...]:
    """For a note on what was left out. It is empty if there are no keys."""
    if not keys:
        return ()
    return (ngettext("the key {keys}", "the keys {keys}", len(keys), keys=listed(map(quoted, keys))),)
