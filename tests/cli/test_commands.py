import csv
import io
import json
import os
import pty
import signal
import subprocess
import sys

import pytest

import slidewise
from slidewise.cli import main
from tests.support.puzzles import ENDLESS, FIRST_DRIVE, GRID, KLOTSKI, SAMPLES, UNSOLVABLE_PAIR, blocks

COMMAND = [sys.executable, "-m", "slidewise"]
BAD = blocks("A.A", "..A")


def test_solve_is_readable_by_default(run):
    status, out, _ = run("solve", SAMPLES / "grid.txt")
    assert status == 0
    assert "Read as Rush Hour, 6×6; target X; exit on the right" in out
    assert "12 slides, proved shortest." in out and "12. X right 4" in out


def test_solve_has_the_keys_of_the_contract(run, file):
    _, (record,), _ = run("solve", file(KLOTSKI), "--metric", "slide", "--json")
    assert {
        "name",
        "metric",
        "status",
        "length",
        "lower_bound",
        "moves",
        "visited",
        "seconds",
        "message",
    } <= set(record)
    assert (record["name"], record["length"], set(record["moves"][0])) == ("Klotski", 90, {"piece", "path"})


@pytest.mark.parametrize(
    ("puzzles", "statuses", "exit_status"),
    [
        ([FIRST_DRIVE, UNSOLVABLE_PAIR], ["optimal", "unsolvable"], 1),
        ([ENDLESS, UNSOLVABLE_PAIR], ["stopped", "unsolvable"], 3),
        ([ENDLESS, BAD, FIRST_DRIVE], ["stopped", "error", "optimal"], 2),
    ],
)
def test_exit_status_of_many_puzzles(run, file, puzzles, statuses, exit_status):
    status, records, _ = run("solve", file(*puzzles), "--memory-limit", 2, "--json")
    assert (status, [record["status"] for record in records]) == (exit_status, statuses)
    assert [(each["line"], each["column"]) for each in records if each["status"] == "error"] in (
        [],
        [(2, 32)],
    )


def test_check(run):
    before = SAMPLES / "move-before.txt"
    assert run("check", before, SAMPLES / "move-long.txt")[:2] == (0, "Legal: D slid 3 cells to the right.\n")
    status, (record,), _ = run("check", before, SAMPLES / "move-jump.txt", "--json")
    assert (status, record["reason"], record["pieces"], record["cells"]) == (
        1,
        "blocked",
        ["B", "C"],
        [[0, 3]],
    )
    assert run("check", before, SAMPLES / "move-shrunk.txt")[0] == 2


def test_check_reads_both_boards_from_one_file(run, file):
    status, out, _ = run("check", file("AA..\nBB..\n\n..AA\nBB.."))
    assert (status, out[:5]) == (0, "Legal")


def test_verify_reads_what_solve_shows(run, file):
    _, shown, _ = run("solve", SAMPLES / "grid.txt")
    assert run("verify", SAMPLES / "grid.txt", file(shown))[0] == 0


def test_analyze_does_not_write_over_its_puzzle(run, file):
    path = file("XX..")
    assert run("analyze", path, "--csv", path)[0] == 2
    assert run("solve", path)[0] == 0


def test_an_export_that_stops_leaves_the_old_file(run, file, tmp_path):
    old = tmp_path / "old.csv"
    old.write_text("kept")
    status, _, err = run("analyze", file(ENDLESS), "--csv", old, "--memory-limit", 2)
    assert (status, old.read_text()) == (3, "kept") and "was not written" in err
    (tmp_path / "link.csv").symlink_to(old)
    run("analyze", file("XX.."), "--csv", tmp_path / "link.csv")
    assert old.read_text().startswith("id,distance,board")
    assert sorted(path.name for path in tmp_path.iterdir()) == ["link.csv", "old.csv", "puzzle.txt"]


def test_every_command_says_what_it_ignored(run, file):
    path = file(blocks("A.", ".A", author="me"))
    for words in (["solve"], ["solve", "--notation", "words"], ["convert", "--to", "json"], ["analyze"]):
        assert "".join(run(*words, path)[1:]).count("ignored the key 'author'") == 1


def test_each_door_gives_its_own_advice(run, file):
    text = (SAMPLES / "bad-two-rush-grids.txt").read_text()
    assert "For two Rush Hour puzzles, give --format rush-grid." in run("solve", file(text))[2]
    with pytest.raises(slidewise.PuzzleError, match="give format='rush-grid'") as caught:
        slidewise.read(text)
    assert "--" not in str(caught.value)


def test_check_takes_the_exit_from_a_puzzle(run, file):
    before = file({"rules": "rush-hour", "start": [".TT"], "goal": ["TT."]})
    assert "exit at the left" in run("check", before, file("...", name="after.txt"))[1]


def test_solve_writes_what_verify_reads(run, file):
    moves = run("solve", file(KLOTSKI), "--notation", "direction")[1]
    status, out, _ = run("verify", file(KLOTSKI), file(moves, name="moves.txt"))
    assert status == 0 and "81 moves, which is optimal" in out


def test_a_class_gets_one_table_in_which_no_cell_is_a_formula(run, file, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    file("???", name="=1+1.txt")
    solutions = [SAMPLES / f"solution-{name}.txt" for name in ("signed", "illegal", "unfinished")]
    status, out, _ = run(
        "verify", file({**FIRST_DRIVE, "name": "@SUM(A1);=2"}), *solutions, "=1+1.txt", "--csv"
    )
    rows = list(csv.DictReader(out.splitlines()))
    assert (status, [row["result"] for row in rows]) == (2, ["solved", "illegal", "unfinished", "unreadable"])
    assert (rows[3]["puzzle"], rows[3]["file"]) == ("'@SUM(A1);'=2", "'=1+1.txt")
    assert run("verify", file(GRID), *solutions)[1].count("\n") == 4


def test_convert(run, file):
    assert "start:\n.EEDD.\n" in run("convert", file(GRID), "--to", "text")[1]
    status, out, err = run("convert", file(GRID), "--to", "line")
    assert (status, out) == (2, "") and "--relabel" in err
    assert len(run("convert", file(GRID), "--to", "line", "--relabel")[1]) == 37


def test_a_name_cannot_control_the_terminal(run, file):
    puzzle = file({**FIRST_DRIVE, "name": "\x1b[2J\x9b\u202e[red]"})
    for words in (["solve"], ["convert", "--to", "text"], ["convert", "--to", "json"]):
        out = run(*words, puzzle)[1]
        assert "[red]" in out and out.replace("\n", "").isprintable()


@pytest.mark.parametrize("name", ["missing.txt", "."])
def test_an_unreadable_file(run, name):
    status, _, err = run("solve", name)
    assert status == 2 and f"Cannot read {name}" in err


def test_standard_input():
    done = subprocess.run(
        [*COMMAND, "solve", "-", "--json"], input=GRID.encode("utf-16"), capture_output=True
    )
    assert json.loads(done.stdout)["length"] == 12


def test_a_closed_pipe_is_quiet(file):
    words = [*COMMAND, "convert", file(*[blocks("A.", ".A")] * 5000), "--to", "text"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_a_terminal_shows_progress_and_ctrl_c_is_quiet(file):
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "COLUMNS": "120"}
    words = [*COMMAND, "solve", file(ENDLESS)]
    with subprocess.Popen(words, stdout=theirs, stderr=theirs, env=environment) as process:
        os.close(theirs)
        shown = b""
        while b"positions" not in shown:
            shown += os.read(ours, 4096)
        process.send_signal(signal.SIGINT)
        while b"Interrupted" not in shown:
            shown += os.read(ours, 4096)
        assert process.wait() == 130
    os.close(ours)
    assert b"Traceback" not in shown


def test_analyze(run, file, tmp_path):
    status, (record,), _ = run("analyze", file(KLOTSKI), "--json")
    assert (status, record["positions"], record["length"], sum(record["by_distance"])) == (
        0,
        25_955,
        81,
        25_955,
    )
    assert run("solve", file(record["hardest"]), "--json")[1][0]["length"] == len(record["by_distance"]) - 1
    status, out, _ = run("analyze", file(UNSOLVABLE_PAIR), "--csv", tmp_path / "out.csv")
    assert status == 1 and "47 reachable positions" in out
    assert (tmp_path / "out.csv").read_text().count("\n") == 48
    assert run("analyze", file(ENDLESS), "--memory-limit", 2)[0] == 3


def test_generate_and_harder_write_puzzles_that_solve_reads(run, file):
    status, text, _ = run("generate", "--rules", "rush-hour", "--length", 6, "--seed", 3)
    assert status == 0 and run("solve", file(text), "--json")[1][0]["length"] == 6
    status, (record,), _ = run("harder", file(text), "--seed", 1, "--time-limit", 2, "--json")
    assert status == 0 and run("solve", file(record), "--json")[1][0]["length"] == record["length"] > 6
    assert run("generate", "--rules", "sliding-game", "--length", 200)[0] == 3


@pytest.mark.parametrize("form", [["--json"], [], ["--notation", "words"], ["--notation", "direction"]])
def test_verify_pairs_each_answer_with_its_puzzle(run, file, capsys, form):
    puzzles = SAMPLES / "reading" / "three-puzzles.jsonl"
    main(["solve", str(puzzles), *form])
    status, records, _ = run("verify", puzzles, file(capsys.readouterr().out), "--json")
    assert status == 0 and [record["gap"] for record in records] == [0, 0, 0]


def test_verify_counts_the_answers(run, file):
    status, _, err = run("verify", file(FIRST_DRIVE, KLOTSKI), SAMPLES / "reading" / "three-answers.jsonl")
    assert status == 2 and "3 answers, for 2 puzzles" in err


@pytest.mark.parametrize(("typed", "targets"), [("9\n2\n", ["B", "B", "B"]), ("\n", [])])
def test_at_a_terminal_one_answer_takes_a_choice_for_the_whole_file(run, file, monkeypatch, typed, targets):
    keyboard = io.StringIO(typed)
    keyboard.isatty = lambda: True
    monkeypatch.setattr("sys.stdin", keyboard)
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    path = file("\n".join([(SAMPLES / "bad-no-target.txt").read_text()] * 3))
    status, records, err = run("convert", path, "--to", "json", "--json")
    assert [max("".join(each["goal"])) for each in records if "goal" in each] == targets
    assert (status, err.count("type its number")) == ((0, 2) if targets else (2, 1))


def test_an_unsure_reading_offers_choices(run):
    words = "convert", SAMPLES / "bad-no-target.txt", "--to", "json", "--json"
    status, (error,), err = run(*words)
    assert status == 2 and "--reading N" in err and "2. Read as Rush Hour, 6×6; target B" in err
    assert run(*words, "--reading", 2)[1][0] | {"note": error["choices"][1]["note"]} == error["choices"][1]


@pytest.mark.parametrize(
    ("name", "flags", "opening"),
    [
        ("a.svg", ["--solution"], b"<svg"),
        ("a.PNG", [], b"\x89PNG"),
        ("a.gif", ["--solution"], b"GIF89a"),
        ("a.gif", [], b"GIF8"),
    ],
)
def test_draw_writes_the_form_that_the_name_asks_for(run, tmp_path, name, flags, opening):
    status, (record,), _ = run("draw", SAMPLES / "grid.txt", *flags, "--output", tmp_path / name, "--json")
    assert status == 0 and (tmp_path / name).read_bytes().startswith(opening)
    assert record["output"] == str(tmp_path / name) and record.get("length") == (12 if flags else None)


def test_draw_numbers_many_puzzles_and_writes_nothing_that_it_should_not(run, file, tmp_path):
    puzzles = file(UNSOLVABLE_PAIR, FIRST_DRIVE, name="puzzles.svg")
    status, out, _ = run("draw", puzzles, "--solution", "--output", tmp_path / "a.svg")
    assert status == 1 and "a.svg was not written" in out and "a-2.svg" in out
    for name, flags, words in (
        ("a.jpg", [], ".svg, .png or .gif"),
        ("a.png", ["--solution"], "cannot move"),
        ("puzzles.svg", [], "write over"),
    ):
        status, _, err = run("draw", puzzles, *flags, "--output", tmp_path / name)
        assert status == 2 and words in err
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a-2.svg", "puzzles.svg"]


def test_a_pack_is_one_puzzle_a_line_and_can_be_read_back(run, file):
    words = "generate", "--rules", "rush-hour", "--length", "3..5", "--count", 3, "--seed", 1
    (status, records, _), (_, text, err) = run(*words, "--json"), run(*words)
    assert status == 0 and [(each["length"], each["grade"]) for each in records] == [(3, 2), (4, 2), (5, 3)]
    assert f"{records[0]['positions']:,} positions, grade 2" in err
    for written in (file(*records, name="pack.jsonl"), file(text)):
        assert [each["length"] for each in run("solve", written, "--json")[1]] == [3, 4, 5]
    status, _, err = run(*words, "--time-limit", 1e-9)
    assert status == 3 and "Made 0 of 3 puzzles" in err


def test_a_pack_is_written_as_it_grows():
    words = ["generate", "--rules", "rush-hour", "--length", "3..30", "--count", "99999", "--json"]
    with subprocess.Popen([*COMMAND, *words], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        first = process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert all(json.loads(line)["length"] == 3 for line in [first, *process.stdout])
    assert process.returncode == 130


def test_pictures_are_numbered_by_place_and_replace_only_the_named_file(run, file, tmp_path):
    puzzles = file(FIRST_DRIVE, BAD, KLOTSKI, KLOTSKI)
    for name in ("h.svg", "h-4.svg"):
        (tmp_path / name).write_text("kept")
    status, _, err = run("draw", puzzles, "--output", tmp_path / "h.svg")
    written = {path.name: path.read_text() != "kept" for path in tmp_path.glob("*.svg")}
    assert (status, written) == (2, {"h.svg": True, "h-3.svg": True, "h-4.svg": False})
    assert "h-4.svg, which exists" in err


def test_exports_replace_only_the_named_file(run, file, tmp_path):
    puzzles, second = file(blocks("A.", ".A"), blocks("A..", "..A")), tmp_path / "t-2.csv"
    second.write_text("kept")
    assert run("analyze", puzzles, "--csv", tmp_path / "t.csv")[0] == 2 and second.read_text() == "kept"
    assert run("analyze", puzzles, "--csv", second, "--graphml", second)[0] == 2
    assert second.read_text() == "kept"


def test_no_memory_stops_at_the_memory_limit(run, file):
    status, (record,), _ = run("solve", file(KLOTSKI), "--memory-limit", 1e-9, "--json", "--time-limit", 30)
    assert status == 3 and "memory limit" in record["message"]
