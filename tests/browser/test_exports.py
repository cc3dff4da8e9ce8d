"""Pictures that leave the page, and links that carry a solution."""

import re
from functools import reduce
from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

import slidewise
from tests.browser.driver import corners_of
from tests.support.puzzles import FIRST_DRIVE, KLOTSKI, blocks

SHOW = """async ([svg, width]) => {
  const image = new Image(width);
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode();
  document.body.replaceChildren(image);
}"""
PAGES_OWN = "(svg) => new XMLSerializer().serializeToString(svg)"
TWO_MOVES = blocks("AB./...", "..A/...", match="label", metric="slide")
EVERY_KIND = [
    KLOTSKI,
    {**FIRST_DRIVE, "colours": {"Q": "#101010", "E": "#f0e040"}, "axes": {"A": "both"}},
    blocks("X.A./X.A./BBB@/....", "..../..../X.../X...", rules="rush-hour"),
    blocks("..../..XX/CA../CA..", "..../XX../..../....", rules="rush-hour"),
    blocks(
        "AAB@C/A.DD-/EEE.F/E.EGF/EEEG.",
        "AA.../A..../.C.../...../.....",
        match="label",
        axes={"F": "vertical"},
        groups=[["B", "C"]],
    ),
    blocks("AAB/C.D", "..P/QQ."),
    blocks("..../.A../.A../B...", "..../A.../A.../...B", match="label"),
]


def shown(page, svg):
    page.evaluate(SHOW, [svg, 400])
    return Image.open(BytesIO(page.locator("img").screenshot())).convert("RGB")


def unsized(svg):
    """Its size in whole pixels is not quite in the proportions of its view."""
    return re.sub(r' width="\d+" height="\d+"', "", svg, count=1)


def differing_share(one, other):
    """By the channel that differs most: a magenta car is as bright as a red one."""
    counts = reduce(
        ImageChops.lighter, ImageChops.difference(one, other.resize(one.size)).split()
    ).histogram()
    return sum(counts[24:]) / sum(counts)


def test_the_two_descriptions_of_the_art_agree(visit, site):
    app = visit()
    blank = app.page.context.new_page()
    blank.goto(f"{site.url}notices.txt")
    for puzzle in EVERY_KIND:
        app.go(site.link(puzzle))
        app.page.wait_for_function(
            "(count) => document.querySelectorAll('.stage [data-piece]').length === count",
            arg=len(corners_of(puzzle["start"])),
        )
        expect(app.board()).not_to_have_attribute("aria-busy", "true")
        ours = shown(blank, unsized(slidewise.draw(slidewise.read(puzzle)).decode()))
        assert differing_share(shown(blank, app.board().evaluate(PAGES_OWN)), ours) < 0.001, puzzle


def test_a_solution_leaves_as_a_gif_and_as_an_svg_that_plays_in_an_image(visit):
    app = visit(KLOTSKI)
    app.press("Solve")
    app.answer("optimal")
    app.share("Picture")
    gif, result = app.download("Solution as GIF"), slidewise.solve(slidewise.read(KLOTSKI))
    ours, commands = (Image.open(BytesIO(each)) for each in (gif, slidewise.draw(result, "gif")))
    assert len(gif) < 2e6 and (ours.size, ours.n_frames, ours.info["loop"]) == (
        commands.size,
        commands.n_frames,
        0,
    )
    for frame in (0, 200, ours.n_frames - 1):
        ours.seek(frame), commands.seek(frame)
        assert differing_share(ours.convert("RGB"), commands.convert("RGB")) < 0.03
    svg = app.download("Solution as animated SVG")
    assert b">81 moves, proved shortest<" in svg
    start = shown(app.page, svg.decode())
    later = (Image.open(BytesIO(app.page.locator("img").screenshot())).convert("RGB") for _ in range(1000))
    assert any(differing_share(start, each) > 0.02 for each in later)


def test_a_links_solution_plays_before_python_and_is_then_proved(visit, site):
    sender = visit(FIRST_DRIVE)
    sender.press("Solve")
    sender.answer("optimal")
    link = sender.shared_link("With the solution")
    assert "solution=" not in sender.shared_link("With the solution", "Hide the solution")

    site.missing.append(".asm.wasm")
    app = visit(url=link, ready=False)
    app.answer("sent", "12 slides From the link; not checked yet")
    app.is_at_move(12, 12)
    assert app.corners() != corners_of(FIRST_DRIVE["start"])
    site.missing.clear()
    app.page.reload()
    app.ready().answer("optimal", "12 slides")
    app.go(link[:-4])
    app.sees("This link is damaged")


@pytest.mark.parametrize(
    ("moves", "fault"), [("A:RR", "its move 1 is not legal"), ("B:D", "it does not reach the goal")]
)
def test_a_wrong_solution_is_refereed_and_dropped(visit, site, moves, fault):
    app = visit(url=f"{site.link(TWO_MOVES)}&solution={moves}")
    app.sees(fault)
    assert app.corners() == corners_of(TWO_MOVES["start"]) and "solution=" not in app.page.url
    app.press("Solve")
    app.answer("optimal", "2 slides")
    app.go(f"{site.link(TWO_MOVES)}&solution=A:D,A:RR,A:U")
    app.answer("best-found", "3 slides")
    app.press("Take the shorter one")
    app.answer("optimal", "2 slides")
    expect(app.moves()).to_contain_text("A right 2")


def test_a_longer_solution_that_is_being_followed_is_not_called_shortest(visit, site):
    site.missing.append(".asm.wasm")
    link = f"{site.link(TWO_MOVES)}&solution=A:D,A:RR,A:U"
    app = visit(url=link, ready=False, reduced_motion="reduce")
    app.page.locator(".next").click()
    site.missing.clear()
    app.press("Retry")
    app.answer("best-found", "3 slides A shorter one takes 2")


def test_the_page_and_the_command_give_huarong_dao_the_same_cast(visit, site):
    app = visit(ready=False)
    for start in (
        "B曹曹C/B曹曹C/DEEF/DGHF/I..J",
        "黄曹曹C/黄曹曹C/DDEE/F.GH/F.IJ",
        "B曹曹C/B曹曹C/DEFG/DEFH/I..J",
    ):
        puzzle = blocks(start, "..../..../..../.曹曹./.曹曹.", match="label", name=start)
        app.go(site.link(puzzle))
        expect(app.title).to_have_text(start)
        drawn = ElementTree.fromstring(slidewise.draw(slidewise.read(puzzle)))
        for piece in drawn.iterfind(".//*[@data-piece]"):
            label, words = piece.get("data-piece"), "".join(piece.itertext())
            shown = app.board().locator(f"[data-piece={label}]")
            expect(shown).to_have_text(words if label == "曹" else words.removesuffix(label))
    expect(app.board()).to_contain_text("关羽")
