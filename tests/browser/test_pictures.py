"""From a screenshot or a photo to a puzzle, and the colours that it keeps."""

import json
import re
import struct
import zlib
from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.driver import corners_of
from tests.support.painter import painted
from tests.support.puzzles import FIRST_DRIVE, KLOTSKI

SEED = 1
# The picture lacks a truck, as if glare had hidden it.
GLARED = {**FIRST_DRIVE, "start": [row.replace("P", ".") for row in FIRST_DRIVE["start"]]}
TRUCK = [(row, col) for row in range(6) for col in range(6) if FIRST_DRIVE["start"][row][col] == "P"]
COLOURED = {
    "rules": "rush-hour",
    "start": ["...A..", "...A..", "XX.ABC", "....BC", "......", "DD..EE"],
    "goal": ["......", "......", "....XX", "......", "......", "......"],
    "colours": {
        "X": "#d02020",
        "A": "#30a040",
        "B": "#2050d0",
        "C": "#2858d8",
        "D": "#fafafa",
        "E": "#101010",
    },
}
SEND = """([kind, data]) => {
  const transfer = new DataTransfer();
  const bytes = Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0));
  transfer.items.add(new File([bytes], "unnamed"));
  const event = kind === "drop"
    ? new DragEvent(kind, { dataTransfer: transfer, bubbles: true })
    : new ClipboardEvent(kind, { clipboardData: transfer, bubbles: true });
  document.body.dispatchEvent(event);
}"""
SHARE = """async (data) => {
  const manifest = await (await fetch("manifest.webmanifest")).json();
  const { action, method, enctype, params } = manifest.share_target;
  const transfer = new DataTransfer();
  const bytes = Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0));
  transfer.items.add(new File([bytes], "shared.png", { type: "image/png" }));
  const form = Object.assign(document.createElement("form"), { action, method, enctype });
  const { name } = params.files[0];
  form.append(Object.assign(document.createElement("input"), { type: "file", name, files: transfer.files }));
  document.body.appendChild(form).submit();
}"""


def picture_of(puzzle):
    return painted(puzzle, SEED, plain=True)[0]


def saved(image, form="PNG", **options):
    file = BytesIO()
    image.save(file, form, **options)
    return file.getvalue()


def as_file(content):
    return {"name": "picture.png", "mimeType": "image/png", "buffer": content}


def show(app, content):
    app.press("Enter a puzzle")
    app.upload("Choose a picture", as_file(content))


def is_read(app):
    expect(app.page.locator(".picture-verdict")).to_have_attribute("aria-busy", "false")


def shows(app, puzzle):
    is_read(app)
    if app.page.locator(".kinds").is_visible():
        app.press("Rush Hour" if puzzle.get("rules", "rush-hour") == "rush-hour" else "Blocks")
        is_read(app)
    app.choose("Piece")
    assert sorted(app.corners("start").values()) == sorted(corners_of(puzzle["start"]).values())


def test_a_picture_is_corrected_and_solved_by_touch(visit):
    app = visit(phone=True)
    app.button("Enter a puzzle").tap()
    with app.page.expect_file_chooser() as camera:
        app.button("Take a photo").tap()
    assert camera.value.element.get_attribute("capture") == "environment"
    camera.value.set_files(as_file(picture_of(GLARED)))
    shows(app, GLARED)
    expect(app.button("Use this board")).to_be_in_viewport(ratio=1)
    app.swipe(TRUCK[0], TRUCK[-1], side="start")
    app.button("Use this board").tap()
    app.button("Solve").tap()
    app.answer("optimal", "12 slides")
    expect(app.moves()).to_contain_text("red car")
    expect(app.recent()).to_have_count(1)


def test_a_correction_outlasts_new_corners_turning_closing_reloading_and_another_picture(visit):
    app = visit()
    show(app, picture_of(GLARED))
    shows(app, GLARED)
    app.drag(TRUCK[0], TRUCK[-1], side="start")
    app.choose("Corners")
    app.button("Top left corner").focus()
    app.page.keyboard.down("ArrowRight")
    expect(app.page.locator(".magnifier")).to_be_visible()
    app.page.keyboard.up("ArrowRight")
    shows(app, FIRST_DRIVE)

    app.press("Turn")
    shows(app, {"start": ["".join(column) for column in zip(*FIRST_DRIVE["start"][::-1], strict=True)]})
    app.dialog.get_by_role("button", name="Undo", exact=True).click()
    app.press("More rows")
    app.sees("corrections were for a board of another size")
    app.press("Undo that")
    shows(app, FIRST_DRIVE)

    app.press("Close")
    app.page.reload()
    app.press("Enter a puzzle", "Back to your picture")
    shows(app, FIRST_DRIVE)

    app.upload("Choose a picture", as_file(picture_of(KLOTSKI)))
    app.sees("kept under Recent")
    shows(app, KLOTSKI)
    app.press("Close")
    app.recent().click()
    app.press("Solve")
    app.answer("optimal", "12 slides")


def test_where_no_board_is_found_one_can_be_traced_and_given_a_target_and_an_exit(visit):
    app = visit()
    show(app, saved(Image.new("RGB", (400, 400), "#30a040")))
    app.sees("Which kind of puzzle is this?")
    app.press("Rush Hour")
    app.sees("No board was found")
    expect(app.button("Use this board")).to_be_disabled()
    app.choose("Piece")
    app.drag((2, 2), (2, 4), side="start")
    app.drag((2, 2), (2, 3), side="start")  # over the first, which it replaces
    app.drag((0, 0), (2, 0), side="start")
    app.choose("Target")
    app.drag((2, 3), side="start")
    app.choose("Wall")
    app.drag((2, 4), side="start")
    app.sees("has no solution")
    app.keys("Control+z")
    app.choose("Target")
    app.press("The exit is on the left.", "Use this board", "Solve")
    app.answer("optimal", "2 slides")
    expect(app.moves()).to_contain_text("green truck down 3")


def test_a_picture_may_be_dropped_pasted_or_chosen_as_a_file_and_stands_as_its_exif_says(visit):
    app = visit()
    app.page.evaluate(SEND, ["drop", b64encode(picture_of(KLOTSKI)).decode()])
    shows(app, KLOTSKI)
    app.press("Close")
    app.page.evaluate(SEND, ["paste", b64encode(picture_of(GLARED)).decode()])
    shows(app, GLARED)

    exif = Image.Exif()
    exif[0x0112] = 6  # to be shown a quarter turn clockwise
    sideways = Image.open(BytesIO(picture_of(FIRST_DRIVE))).rotate(90, expand=True)
    app.press("Close", "Enter a puzzle")
    app.upload("Choose a file", as_file(saved(sideways, "JPEG", exif=exif, quality=95)))
    shows(app, FIRST_DRIVE)


def test_a_bad_picture_is_named_without_python(visit, site):
    site.missing = ["pyodide.asm.wasm"]
    app = visit(ready=False)
    whole = picture_of(FIRST_DRIVE)
    header = b"IHDR" + struct.pack(">II", 10_000, 9_000) + whole[24:29]
    huge = whole[:12] + header + struct.pack(">I", zlib.crc32(header)) + whole[33:]
    app.press("Enter a puzzle")
    for content, words in [
        (whole[: len(whole) // 2], "damaged"),
        (huge, "90 megapixels"),
        (saved(Image.new("RGB", (80, 80)), "TIFF"), "cannot open"),
        (saved(Image.new("RGB", (1, 1))), "too small"),
    ]:
        app.upload("Choose a picture", as_file(content))
        app.sees(words)


def test_numpy_comes_with_the_first_picture_and_then_a_shared_one_is_read_offline(visit, site):
    app = visit(service_workers="allow", cold=True)
    app.page.wait_for_function("() => navigator.serviceWorker.controller")
    site.missing = [next(site.folder.glob("extras/numpy-*")).name]
    show(app, picture_of(KLOTSKI))
    app.sees("could not be downloaded")
    site.missing = []
    app.press("Try again")
    shows(app, KLOTSKI)

    site.missing = [""]
    app.page.goto(f"{site.url}notices.txt")  # it stands for the other app: the page itself may post no form
    with app.page.expect_navigation():
        app.page.evaluate(SHARE, b64encode(picture_of(FIRST_DRIVE)).decode())
    shows(app, FIRST_DRIVE)
    assert "?" not in app.page.url


def test_colours_name_the_moves_and_last_through_links_saving_editing_and_exports(visit):
    app = visit(url=visit(COLOURED, ready=False).shared_link())
    app.press("Solve", "Pause")
    moves = app.moves()
    for words in ("green truck down 3", "blue car B ", "blue car C ", "red car right 4"):
        expect(moves).to_contain_text(words)
    inks = [app.board().locator(f"[data-piece={label}] text").get_attribute("fill") for label in "DE"]
    assert inks == ["#000", "#fff"]

    app.press("Share", "Save to My puzzles")
    app.choose("Text")
    expect(app.field("The puzzle as text")).to_have_value(re.compile("A #30a040"))
    app.choose("Picture")
    assert b"#30a040" in app.download("Board as SVG")
    app.press("Close")
    app.saved()
    assert json.loads(app.download("Export"))["puzzles"][0]["puzzle"]["colours"] == COLOURED["colours"]

    app.press("Puzzle")
    app.choose("Edit")
    app.drag((0, 3), side="start")
    app.field("Rename").fill("G")
    app.keys("Enter")
    expect(app.as_text()).to_have_value(re.compile("G #30a040"))


@pytest.mark.parametrize("colours", [{"A": "url(#x)", "B": 7, "Z": "#123456"}, ["#123456"], None])
def test_what_is_not_a_colour_is_left_out(visit, colours):
    app = visit({**COLOURED, "colours": colours}, ready=False)
    assert app.corners() == corners_of(COLOURED["start"])
    assert "colours" not in app.shared_link()
