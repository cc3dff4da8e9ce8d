"""The census, and packs from the pieces of a toy."""

from playwright.sync_api import expect

from tests.support.puzzles import FIFTEEN, KLOTSKI


def test_the_hardest_with_these_pieces_is_played_and_kept_and_the_own_board_stays(visit):
    app = visit({**KLOTSKI, "name": "Mine"}, phone=True)
    app.choose("Analyse")
    app.press("Hardest with these pieces")
    app.sees("363,480 arrangements. The hardest takes 138 moves.")
    app.field("Pieces may be put in turned").uncheck()
    app.sees("The hardest takes 93 moves.")
    app.dialog.locator(".puzzle-card").first.tap()
    app.press("Solve")
    app.answer("optimal", "93 moves")

    app.recent().filter(has_text="Mine").tap()
    app.choose("Analyse")
    app.press("Hardest with these pieces", "Keep them as a pack")
    app.page.reload()
    expect(app.page.locator(".puzzle-card")).to_have_count(6)
    expect(app.page.locator(".puzzle-card").last).to_contain_text("93 moves")


def test_a_set_that_is_too_large_says_so_and_leads_to_generate(visit):
    app = visit(FIFTEEN)
    app.choose("Analyse")
    app.press("Hardest with these pieces")
    app.sees("too many for the memory limit")
    app.press("Generate more from these pieces")
    expect(app.field("Kind")).to_have_value("open-puzzle")


def test_forty_from_klotskis_pieces_are_made_and_printed_on_a_phone(visit):
    app = visit(phone=True)
    app.press("Library", "Generate")
    app.choose("A pack")
    app.field("Kind").select_option(label="Klotski's ten pieces")
    app.field("Puzzles").fill("40")
    app.dialog.get_by_role("button", name="Generate").tap()
    app.sees("Made 40 puzzles.")
    app.press("Open the pack", "Print cards")
    expect(app.dialog.locator(".needs")).to_have_count(40)
