"""The translations as tests use them, and a pseudo-language that shows what has not been translated."""

import re
from functools import cache
from string import ascii_letters

from web.tools import catalogues

LOOKALIKES = "áƀçđéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýžÁƁÇĐÉƑĜĤÍĴĶĹṀÑÓÞǪŔŠŢÚṼŴẊÝŽ"
# Doubling two vowels makes it about a fifth longer than English, as Spanish is.
PSEUDO_LETTERS = str.maketrans(dict(zip(ascii_letters, LOOKALIKES, strict=True)) | {"a": "áá", "e": "éé"})
PLACEHOLDER = re.compile(r"(\{\w+\})")


def in_pseudo(english):
    parts = PLACEHOLDER.split(english)
    return "".join(part if PLACEHOLDER.fullmatch(part) else part.translate(PSEUDO_LETTERS) for part in parts)


@cache
def pseudo_catalogue(domain):
    catalogue = catalogues.template(domain)
    catalogue.locale, catalogue.fuzzy = "en", False
    for message in catalogue:
        if message.id:
            message.string = (
                tuple(map(in_pseudo, message.id)) if message.pluralizable else in_pseudo(message.id)
            )
    return catalogue


def translator(tag):
    """A function from one of the page's English labels to that language's."""
    known = {message.id: message.string for message in catalogues.read(tag, "page") if not message.context}
    return lambda english: known.get(english, english)
