"""A walk through every view, for the tests that look at them all."""

from playwright.sync_api import expect

from tests.support.painter import painted
from tests.support.puzzles import FIRST_DRIVE, GRID, LONGEST_PAIR, SAMPLES

TWO_FRAMES = "() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))"


def tour(app, site):
    """Brings up each view in turn, and yields its name once it is drawn."""
    for view in _views(app, site):
        app.page.evaluate(TWO_FRAMES)
        yield view


def _views(app, site):
    yield "first screen"
    app.drag((0, 1), (0, 0))
    app.press("Hint", "Which piece?", "Which way?")
    yield "playing"
    app.press("Solve", "Pause")
    yield "solution"
    app.press("Share")
    for way in ("Link", "Picture", "Embed", "Text", "Print"):
        app.choose(way)
        yield f"share: {way}"
    app.press("Printable sheet")
    yield "sheet"
    app.press("Close")
    app.choose("Analyse")
    expect(app.page.locator(".map[aria-busy=false]")).to_be_visible()
    yield "analyse"
    app.press("Hardest with these pieces")
    app.sees("too many for the memory limit")
    yield "census"
    app.press("Close")
    app.press("Check")
    app.field("Examples").select_option(index=3)
    app.answer("illegal")
    yield "check a move"
    app.choose("A solution")
    app.upload("Grade files of answers", SAMPLES / "solution-illegal.txt", SAMPLES / "solution-signed.txt")
    app.answer("illegal")
    yield "check a solution"
    app.press("Puzzle")
    app.choose("Edit")
    app.as_text().fill(GRID.replace("CAPPP.", "CAPPPZ"))
    app.sees("only one cell")
    app.unfold("Rules and goal")
    app.unfold("A harder version")
    yield "edit"
    if (toast := app.page.locator(".toast")).count():  # it lies over the header
        toast.get_by_role("button").last.click()
    app.press("Enter a puzzle")
    yield "enter a puzzle"
    app.press("Numbered tiles")
    yield "numbered tiles"
    app.press("Close", "Enter a puzzle")
    picture, _ = painted(FIRST_DRIVE, 1, plain=True)
    app.upload("Choose a picture", {"name": "board.png", "mimeType": "image/png", "buffer": picture})
    expect(app.button("Use this board")).to_be_enabled()
    app.choose("Target")
    yield "a picture's pieces"
    app.choose("Corners")
    yield "a picture's corners"
    app.press("Close", "Enter a puzzle")
    app.dialog.get_by_role("textbox").fill(f"{GRID}\n\n{GRID[:-1]}\n\n{GRID}")
    app.sees("Row 6")
    yield "open"
    app.press("Close", "Library")
    expect(app.page.get_by_role("searchbox")).to_be_visible()
    yield "library"
    app.choose("My puzzles")
    yield "my puzzles"
    app.press("Generate")
    app.dialog.get_by_role("button", name=app.say("Generate")).click()
    app.sees("Play it")
    yield "generate"
    app.press("Close", "Keyboard shortcuts")
    app.sees("Undo and redo")
    yield "shortcuts"
    app.press("Close")
    app.go(site.url + "#puzzle=%7B&v=1")
    app.sees("This link is damaged")
    yield "damaged link"
    app.go(site.link(LONGEST_PAIR))
    app.sees("match the goal")
    yield "a full goal"
