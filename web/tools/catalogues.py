"""The translations in web/locales: a folder for each language, with a PO file for the page and one for
Python.

catalogues.py update [TAG]    brings every PO file up to date with the source; with TAG, begins that language
catalogues.py compile FOLDER  writes what the site serves into FOLDER/languages
"""

import hashlib
import json
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from babel import Locale
from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parents[2]
LOCALES = ROOT / "web" / "locales"
LAYOUTS = ROOT / "web" / "src" / "features" / "library" / "data" / "huarong-dao.json"
DOMAINS = ("page", "python")
CONTEXT_SEPARATOR = "\x04"  # gettext's own

MessageId = str | tuple[str, ...]
Found = tuple[Path, MessageId, str | None]  # a message's file, its English, and its context


def _in_page() -> Iterator[Found]:
    keywords = {"t": None, "plural": (1, 2), "tIn": ((1, "c"), 2)}
    options = {"jsx": True, "parse_template_string": True}
    for path in sorted((ROOT / "web" / "src").rglob("*.ts*")):
        for _, message, _, context in extract_from_file("javascript", path, keywords, options=options):
            yield path, message, context
    for layout in json.loads(LAYOUTS.read_bytes()):
        yield LAYOUTS, layout["meaning"], None


def _in_python() -> Iterator[Found]:
    keywords = {"gettext": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
    for path in sorted((ROOT / "pysrc").rglob("*.py")):
        for _, message, _, context in extract_from_file("python", path, keywords):
            yield path, message, context


def template(domain: str) -> Catalog:
    """The messages that the source has now."""
    catalogue = Catalog()
    for path, message, context in _in_page() if domain == "page" else _in_python():
        catalogue.add(message, locations=[(path.name, 0)], context=context)
    return catalogue


def languages() -> list[str]:
    """As BCP 47 tags."""
    return sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir())


def read(tag: str, domain: str) -> Catalog:
    path = LOCALES / tag / f"{domain}.po"
    if not path.exists():
        # Babel would fill these in with its own sample names and addresses.
        blank: dict[str, Any] = dict.fromkeys(
            ["msgid_bugs_address", "last_translator", "language_team"], "none"
        )
        locale = Locale.parse(tag, sep="-")
        return Catalog(locale, project="Slidewise", version=domain, header_comment="", fuzzy=False, **blank)
    with path.open("rb") as file:
        return read_po(file)


def save(catalogue: Catalog, tag: str, domain: str) -> None:
    with (LOCALES / tag / f"{domain}.po").open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)


def update() -> None:
    for domain in DOMAINS:
        wanted = template(domain)
        for tag in languages():
            catalogue = read(tag, domain)
            catalogue.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
            save(catalogue, tag, domain)


def _as_json(catalogue: Catalog) -> dict[str, object]:
    """In the form that Tannin reads, and the worker too."""
    messages: dict[str, object] = {"": {"plural_forms": catalogue.plural_forms}}
    for message in catalogue:
        english = message.id if isinstance(message.id, str) else message.id[0]
        forms = [message.string] if isinstance(message.string, str) else message.string
        if english and forms and all(forms) and not message.fuzzy:
            messages[f"{message.context}{CONTEXT_SEPARATOR}{english}" if message.context else english] = forms
    return messages


def served(catalogues: Mapping[str, Catalog]) -> bytes:
    """One language's file, from its catalogue for each domain."""
    both = {domain: _as_json(catalogue) for domain, catalogue in catalogues.items()}
    return json.dumps(both, ensure_ascii=False, separators=(",", ":")).encode()


def _publish(public: Path, name: str, content: bytes) -> str:
    """Gives its address. The query changes with the content, so that no cache serves an old one."""
    (public / "languages").mkdir(exist_ok=True)
    (public / "languages" / name).write_bytes(content)
    return f"languages/{name}?{hashlib.sha256(content).hexdigest()[:12]}"


def compile_all(public: Path) -> None:
    """The list of languages goes beside the folder, for the build to put in the page."""
    found = {
        tag: {
            "name": str(Locale.parse(tag, sep="-").get_language_name()).title(),
            "path": _publish(
                public, f"{tag}.json", served({domain: read(tag, domain) for domain in DOMAINS})
            ),
        }
        for tag in languages()
    }
    (public.parent / "languages.json").write_text(json.dumps(found))


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["update", *new]:
            for tag in new:
                (LOCALES / tag).mkdir()
            update()
        case ["compile", folder]:
            compile_all(Path(folder))
        case _:
            sys.exit(__doc__)
