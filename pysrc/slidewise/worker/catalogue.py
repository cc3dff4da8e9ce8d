"""A gettext catalogue in the JSON form that the page uses too.

A .mo file would be a third larger to fetch.
"""

import json
from gettext import NullTranslations, c2py

CONTEXT_SEPARATOR = "\x04"  # gettext's own


class JsonCatalogue(NullTranslations):
    """Each English message has a list of its forms. The empty message has the rule for plurals."""

    def __init__(self, text: str) -> None:
        super().__init__()
        messages = json.loads(text)
        rule: str = messages.pop("")["plural_forms"]
        self._form_for = c2py(rule.partition("plural=")[2].rstrip(";"))
        self._forms: dict[str, list[str]] = messages

    def gettext(self, message: str) -> str:
        return self._forms.get(message, [message])[0]

    def pgettext(self, context: str, message: str) -> str:
        return self._forms.get(f"{context}{CONTEXT_SEPARATOR}{message}", [message])[0]

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        if msgid1 not in self._forms:
            return super().ngettext(msgid1, msgid2, n)
        return self._forms[msgid1][self._form_for(n)]
