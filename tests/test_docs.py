"""The examples in the README and docs/ are true."""

import doctest
import re
import shlex

import pytest

import slidewise
from slidewise.cli import main
from slidewise.core.moves import format_length
from slidewise.formats.options import FORMATS
from tests.support.puzzles import ROOT, SAMPLES

PAGES = {
    path: path.read_text(encoding="utf-8") for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}
FORMATS_PAGE = PAGES[ROOT / "docs/puzzles.md"] + PAGES[ROOT / "docs/formats.md"]
PUZZLES = re.findall(
    r"^### ([^\n]+)\n.*?```text\n(.*?)```\n> ([^\n]+)", FORMATS_PAGE, re.DOTALL | re.MULTILINE
)
NOTATIONS = re.findall(r"^\| `(\w+)` \| `(.+?)` \|", FORMATS_PAGE.partition("## Solutions")[2], re.MULTILINE)


def blocks(text, language):
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def test_every_format_has_an_example():
    assert len(PUZZLES) == len(blocks(FORMATS_PAGE, "text"))
    of_texts = {name for heading, _, _ in PUZZLES for name in re.findall("`(.+?)`", heading)}
    assert of_texts | set(re.findall(r"--format ([\w-]+)", PAGES[ROOT / "docs/pictures.md"])) >= set(FORMATS)


@pytest.mark.parametrize(("heading", "text", "claim"), PUZZLES, ids=[heading for heading, _, _ in PUZZLES])
def test_puzzle(heading, text, claim):
    puzzle = slidewise.read(text)
    result = slidewise.solve(puzzle)
    optimum = format_length(result.length, result.metric) if result.status == "optimal" else result.status
    assert f"{puzzle.note}: {optimum}" == claim
    assert slidewise.read(text, format=re.search(r": `(.+?)`", heading)[1]) == puzzle


def test_notations():
    (grid,) = (text for heading, text, _ in PUZZLES if "rush-grid" in heading)
    gaps = {
        name: slidewise.verify(slidewise.read(grid), text.replace("⏎", "\n")).gap for name, text in NOTATIONS
    }
    assert gaps == dict.fromkeys(["signed", "direction", "table", "words", "corners"], 0)


@pytest.mark.parametrize(
    "page", [path for path in PAGES if "```pycon" in PAGES[path]], ids=lambda path: path.name
)
def test_python(page):
    examples = doctest.DocTestParser().get_doctest(
        "\n".join(blocks(PAGES[page], "pycon")), {}, page.name, None, 0
    )
    outcome = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert outcome.attempted and not outcome.failed


@pytest.mark.parametrize(
    "block",
    [block for text in PAGES.values() for block in blocks(text, "console")],
    ids=lambda block: block.split()[2],
)
def test_command(block, capsys, monkeypatch):
    command, _, expected = block.partition("\n")
    monkeypatch.chdir(SAMPLES)
    main(shlex.split(command)[2:])
    output = capsys.readouterr().out
    assert doctest.OutputChecker().check_output(expected, output, doctest.ELLIPSIS), output


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\(([\w/.-]*)(?:#([\w-]+))?\)", PAGES[page]):
        path = (page.parent / target).resolve() if target else page
        headings = re.findall(r"^#+ (.+)", PAGES.get(path, ""), re.MULTILINE)
        assert path.exists() and anchor in ["", *(each.lower().replace(" ", "-") for each in headings)], (
            target
        )
