"""`census`, `generate --pieces-from` and `solve --check`."""

from tests.support.puzzles import ENDLESS, FIFTEEN, FIRST_DRIVE, KLOTSKI, LONGEST_PAIR, UNSOLVABLE_PAIR


def test_the_hardest_of_a_census_can_be_solved_and_checked(run, file):
    status, (found,), _ = run("census", file(LONGEST_PAIR), "--turn", "--diameter", "--top", 2, "--json")
    assert (status, found["arrangements"], found["length"], found["solvable"]) == (0, 24_240, 123, None)
    assert run("solve", file(*found["hardest"]), "--check") == (
        0,
        "",
        "Stated lengths that are proved right: 2 of 2.\n",
    )

    status, report, _ = run("census", file(KLOTSKI))
    assert status == 0 and "The hardest takes 93 moves." in report and "53,954" in report
    assert run("census", file(FIFTEEN))[0] == 3
    assert run("census", file(KLOTSKI), "--top", 0)[0] == 2


def test_a_pack_from_the_pieces_of_a_file(run, file):
    words = (
        "generate",
        "--pieces-from",
        file(KLOTSKI),
        "--turn",
        "--length",
        "100..130",
        "--count",
        4,
        "--json",
    )
    status, levels, _ = run(*words)
    assert (status, [level["length"] for level in levels]) == (0, [100, 110, 120, 130])
    status, _, error = run("generate", "--pieces-from", file(KLOTSKI, KLOTSKI), "--length", 5)
    assert status == 2 and "more than one puzzle" in error


def test_check_names_each_level_whose_length_is_wrong(run, file):
    unstated = {key: value for key, value in FIRST_DRIVE.items() if key != "length"}
    levels = file(KLOTSKI, {**KLOTSKI, "length": 80}, {**UNSOLVABLE_PAIR, "length": 7}, unstated)
    status, report, _ = run("solve", levels, "--check")
    assert status == 1
    assert [line.split(":")[0] for line in report.splitlines()] == [
        "Puzzle 2 (Klotski) states 80, which is wrong",
        "Puzzle 3 states 7, which is wrong",
        "Puzzle 4 (First drive) states no length in slides.",
    ]
    status, records, _ = run("solve", levels, "--check", "--json", "--jobs", 2)
    assert (status, [record["agrees"] for record in records]) == (1, [True, False, False, None])


def test_check_never_passes_what_it_could_not_check(run, file):
    assert run("solve", file(LONGEST_PAIR), "--check")[0] == 2
    assert run("solve", file(KLOTSKI), "--check", "--metric", "step")[0] == 2
    assert run("solve", file({**ENDLESS, "length": 10**6}), "--check", "--time-limit", 1e-6)[0] == 3
