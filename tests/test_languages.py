"""Every catalogue has every message, with the right placeholders."""

import gzip
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

import pytest

import slidewise
from slidewise.support import messages
from tests.support.languages import PLACEHOLDER
from tests.support.puzzles import FIRST_DRIVE
from web.tools import catalogues

TAGS = catalogues.languages()


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return set(PLACEHOLDER.findall(text))


@pytest.mark.parametrize("domain", catalogues.DOMAINS)
def test_catalogues_are_up_to_date_complete_and_have_the_right_placeholders(domain):
    wanted = {(message.context, message.id) for message in catalogues.template(domain) if message.id}
    for tag in TAGS:
        catalogue = catalogues.read(tag, domain)
        found = [message for message in catalogue if message.id]
        assert {(each.context, each.id) for each in found} == wanted, "Run web/tools/catalogues.py update"
        for message in found:
            translations = forms(message.string)
            assert all(translations) and not message.fuzzy, (tag, message.id)
            assert len(translations) == (catalogue.num_plurals if message.pluralizable else 1), (
                tag,
                message.id,
            )
            for text in translations:
                assert placeholders(text) == placeholders(forms(message.id)[-1]), (tag, text)
                assert domain == "page" or not {"{", "}"} & set(
                    PLACEHOLDER.sub("", text).replace("{{", "").replace("}}", "")
                ), (tag, text)


@pytest.mark.parametrize("tag", TAGS)
def test_a_language_is_a_small_download(tag):
    files = (
        catalogues.for_page(catalogues.read(tag, "page")),
        catalogues.for_python(catalogues.read(tag, "python")),
    )
    assert sum(len(gzip.compress(file)) for file in files) <= 40_000


@pytest.fixture(params=TAGS)
def speaking(request):
    messages.use_catalogue(
        GNUTranslations(BytesIO(catalogues.for_python(catalogues.read(request.param, "python"))))
    )
    yield
    messages.use_catalogue(NullTranslations())


def test_what_is_stored_or_exported_does_not_depend_on_the_language(speaking):
    made = slidewise.generate("rush-hour", 5, seed=1)
    result = slidewise.solve(slidewise.read(FIRST_DRIVE))
    translated = slidewise.write(made.puzzle), list(map(str, result.moves)), result.status
    assert "proved" not in result.message

    messages.use_catalogue(NullTranslations())
    result = slidewise.solve(slidewise.read(FIRST_DRIVE))
    english = slidewise.write(slidewise.generate("rush-hour", 5, seed=1).puzzle)
    assert translated == (english, list(map(str, result.moves)), result.status)
