import re

from playwright.sync_api import expect

from tests.support.puzzles import GRID, SAMPLES, blocks, sample_cases

SEND = """([kind, text]) => {
  const data = new DataTransfer();
  if (kind === "paste") data.setData("text/plain", text);
  else data.items.add(new File([text], "cars-7x7.csv"));
  const options = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
  document.body.dispatchEvent(new (kind === "paste" ? ClipboardEvent : DragEvent)(kind, options));
}"""


def test_every_sample_through_the_sites_own_python(visit, tmp_path):
    (tmp_path / "ansi.txt").write_bytes(f"Café “7”\n{GRID}".encode("cp1252"))
    (tmp_path / "wide.txt").write_bytes(GRID.encode("utf-16-be"))
    more = [{"file": tmp_path / name, "lengths": [12]} for name in ("ansi.txt", "wide.txt")]
    app = visit(reduced_motion="reduce")
    for case in sample_cases("puzzles") + more:
        for index, length in enumerate(case.get("lengths", [None])):
            app.press("Enter a puzzle")
            app.upload("Choose a file", *(SAMPLES / case[key] for key in ("file", "goal") if key in case))
            if "goal" in case:
                app.press(case["file"])
                app.field("Its goal").select_option(label=case["goal"])
            expect(app.dialog).to_contain_text((SAMPLES / case["file"]).name)
            expect(app.dialog.locator(".readings")).to_have_attribute("aria-busy", "false")
            if length is None:
                expect(app.dialog.locator(".problems")).to_contain_text(
                    re.compile("|".join(case["error"]), re.IGNORECASE)
                )
                app.press("Close")
                continue
            app.button("Open this puzzle").nth(index).click()
            app.press("Solve")
            expect(app.status).to_have_text(re.compile(rf"^{length} "))


def test_a_key_that_a_link_mistypes_is_a_question(visit):
    app = visit(blocks("A..", "..A", metirc="move"))
    app.sees('Did you mean "metric"?')
    app.page.locator(".choices button").first.click()
    app.press("Solve")
    app.answer("optimal", "1 move")


def test_a_mistyped_fifteen_is_pointed_out_mended_and_solved(visit):
    app, text = visit(phone=True), "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 0 41 15"
    app.press("Enter a puzzle")
    app.dialog.get_by_role("textbox").fill(text)
    app.sees(re.compile(r"14 is missing. 41 does not belong.* See line 4 of the text, at character 6"))
    expect(app.dialog.locator(".choices button")).to_contain_text(
        ["'41' at row 4, column 3 is changed to '14'"]
    )
    app.press("Mend it in the editor")
    app.choose("Goal")
    assert app.corners("goal")["14"] == [3, 1]
    app.as_text().fill(text.replace("41", "14"))
    app.press("Solve")
    app.answer("optimal", "2 steps")


def test_pasting_dropping_and_choosing_between_readings(visit, site):
    app = visit()
    app.page.evaluate(SEND, ["drop", (SAMPLES / "vehicles-6x6.csv").read_text()])
    app.sees("7×7; target X; exit on the right; the size as stated")
    app.dialog.get_by_role("textbox").fill((SAMPLES / "vehicles-from-zero.csv").read_text())
    app.sees("6×6; target #")
    app.press("Close")
    two = (SAMPLES / "bad-two-rush-grids.txt").read_text()
    app.page.evaluate(SEND, ["paste", two])
    app.press("Two Rush Hour puzzles")
    expect(app.button("Open this puzzle")).to_have_count(2)
    app.dialog.get_by_role("textbox").fill(two + "\n")
    app.press("A move to check")
    app.answer("legal", "O slid 1 cell to the left")

    app.go(site.link((SAMPLES / "bad-no-target.txt").read_text()))
    app.press("Solve")
    app.answer("error")
    app.press("E must get out.", "Open this puzzle")
    app.sees("target E")


def test_files_chosen_by_mistake_can_be_put_away(visit):
    app = visit()
    app.press("Enter a puzzle")
    app.upload("Choose a file", SAMPLES / "klotski.txt", SAMPLES / "grid.txt")
    expect(app.dialog).to_contain_text("Which of these files")
    app.press("Start again")
    expect(app.field("Or paste it in any format, or drop a file")).to_be_visible()


def test_an_unsure_text_offers_its_readings_as_boards(visit):
    app = visit(phone=True)
    app.choose("Edit")
    app.as_text().fill("BB..C./....C./D...../D.EE../..F.GG/..F...")
    app.press("Choose what it means")
    choices = app.dialog.locator(".choices button")
    expect(choices).to_have_count(4)
    expect(choices.first).to_be_in_viewport()
    choices.filter(has_text="target B").click()
    app.press("Solve")
    app.answer("optimal", "2 slides")
    app.sees("target B")


def test_tiles_are_offered_the_goal_that_they_can_reach(visit):
    app = visit()
    app.press("Enter a puzzle")
    app.dialog.get_by_role("textbox").fill("6 1 3\n8 7 4\n2 5 0")
    app.choose("Spiral")
    app.sees("a clockwise spiral")
    app.press("Open this puzzle", "Solve")
    app.answer("unsolvable")
    app.press("Try another goal: Gap last")
    app.answer("optimal")
    app.press("Enter a puzzle")
    app.dialog.get_by_role("textbox").fill("\n\n".join(["2 8 3\n1 6 4\n7 0 5", "1 3 4\n8 6 2\n7 0 5"] * 2))
    app.dialog.locator(".choices button").first.click()
    expect(app.button("Open this puzzle")).to_have_count(4)
