"""Every catalogue has every message, with the right placeholders."""

import gzip
import json
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

import pytest
from babel.messages.mofile import write_mo

import slidewise
from slidewise import worker
from slidewise.core.moves import format_length
from slidewise.support import messages
from tests.support.languages import PLACEHOLDER
from tests.support.puzzles import FIRST_DRIVE, KLOTSKI, UNSOLVABLE_PAIR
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


def served(tag):
    return catalogues.served({domain: catalogues.read(tag, domain) for domain in catalogues.DOMAINS})


@pytest.mark.parametrize("tag", TAGS)
def test_a_language_is_a_small_download(tag):
    assert len(gzip.compress(served(tag))) <= 40_000


@pytest.fixture(params=TAGS)
def speaking(request):
    worker.speak(json.dumps(json.loads(served(request.param))["python"]))
    yield request.param
    messages.use_catalogue(NullTranslations())


def test_python_speaks_as_gettext_would_from_the_same_catalogue(speaking):
    catalogue, compiled = catalogues.read(speaking, "python"), BytesIO()
    write_mo(compiled, catalogue)
    standard = GNUTranslations(BytesIO(compiled.getvalue()))
    for count in (0, 1, 2, 10**6):
        expected = standard.ngettext("{count} move", "{count} moves", count).format(
            count=messages.number(count)
        )
        assert format_length(count, "move") == expected
    assert messages.gettext("Searching") == standard.gettext("Searching") != "Searching"
    assert messages.number(1000) == f"1{standard.pgettext('thousands separator', ',')}000"


def test_what_is_stored_or_exported_does_not_depend_on_the_language(speaking):
    made = slidewise.generate("rush-hour", 5, seed=1)
    result = slidewise.solve(slidewise.read(FIRST_DRIVE), engine="compiled")
    translated = slidewise.write(made.puzzle), list(map(str, result.moves)), result.status
    assert "proved" not in result.message

    messages.use_catalogue(NullTranslations())
    result = slidewise.solve(slidewise.read(FIRST_DRIVE), engine="compiled")
    english = slidewise.write(slidewise.generate("rush-hour", 5, seed=1).puzzle)
    assert translated == (english, list(map(str, result.moves)), result.status)


@pytest.mark.parametrize(
    ("answer", "is_claim"),
    [
        ("Sin solución.", True),
        ("无解，因为 X 被挡住了", True),
        ("No hay solución porque se acabó el tiempo", False),
    ],
)
def test_a_claim_of_no_solution_may_be_made_in_the_pages_languages(answer, is_claim):
    puzzle = slidewise.read(UNSOLVABLE_PAIR)
    if is_claim:
        assert slidewise.verify(puzzle, answer).result == "right claim"
    else:
        with pytest.raises(slidewise.PuzzleError, match="in time"):
            slidewise.verify(puzzle, answer)


@pytest.mark.parametrize(
    "answer", ["G abajo 1, derecha 1\nH izquierda 1", "G下1，右1\nH左1", "G下1，右1；H左1。"]
)
def test_moves_as_the_page_words_them_are_read_back(answer):
    review = slidewise.verify(slidewise.read(KLOTSKI), answer)
    assert review.moves == (slidewise.Move("G", "DR"), slidewise.Move("H", "L"))
