"""The strategies for numbered tiles, held to breadth-first search."""

from contextlib import closing
from itertools import islice
from random import Random

import pytest

import slidewise
from slidewise.core import budget
from slidewise.core.budget import Budget
from slidewise.core.jobs import finish
from slidewise.search.breadth_first import BreadthFirst
from slidewise.search.compiled.running import started
from slidewise.search.kernels.tiles import ida_star as kernel
from slidewise.search.tiles import beam, ida_star
from slidewise.search.tiles import pattern_databases as tables
from slidewise.search.tiles.beam import TileBeam
from slidewise.search.tiles.board import TileBoard, is_large_tile_board
from slidewise.search.tiles.ida_memory import IdaMemory
from slidewise.search.tiles.ida_star import IdaStar
from slidewise.search.tiles.line_by_line import LineByLine
from slidewise.search.tiles.partitions import partitions_for
from slidewise.support.caches import SizedCache
from slidewise.wasm.hosts import Instance
from tests.support import naive
from tests.support.puzzles import KLOTSKI, METRICS, begun, blocks, space_of
from tests.support.tiles import in_order, scrambled, shuffled, solves, tile_puzzle

HARD = shuffled(Random(3), 4, 4, in_order(16, 15))


@pytest.fixture
def builds(monkeypatch):
    """Empties the cache of tables. Gives the groups that are built from now on."""
    groups, build = [], tables._built
    monkeypatch.setattr(tables, "_kept", SizedCache(tables.MOST_KEPT_BYTES))
    monkeypatch.setattr(tables, "_built", lambda *parts: groups.append(parts[1]) or build(*parts))
    return groups


@pytest.fixture
def short_slices(monkeypatch):
    monkeypatch.setattr(budget, "SLICE_SECONDS", 0)


def found_by(kind, puzzle, engine="compiled"):
    strategy = begun(kind, puzzle, "step", engine)
    finish(strategy.run())
    assert solves(puzzle, strategy.bounds.best)
    return strategy.bounds


def optimum(puzzle):
    return len(found_by(BreadthFirst, puzzle).best)


def copies(puzzle):
    """All eight ways to turn and mirror it."""
    for _ in range(4):
        for change in (lambda grid: grid[::-1], lambda grid: [*map(list, zip(*grid, strict=True))]):
            puzzle = puzzle | {side: change(puzzle[side]) for side in ("start", "goal")}
            yield puzzle


@pytest.mark.parametrize(
    "puzzle",
    [
        KLOTSKI,
        blocks("123/456/7.8", "123/456/78.", match="label"),
        blocks("1234/5678/9A.B", "1234/5678/9AB.", match="shape"),
        blocks("1234/5678/9A.B", "1234/5678/9...", match="label"),
        blocks("1234/5678/9..A", "1234/5678/9A..", match="label"),
        blocks("1234/5@78/9A.B", "1234/5@78/9AB.", match="label"),
        blocks("1234/5678/9A.B", "1234/5678/9AB.", match="label", axes={"B": "horizontal"}),
        blocks("1234/5678/9A.B", "1234/5678/9AB.", match="label", groups=[["1", "2"]]),
        blocks("123456789A.B", "123456789AB.", match="label"),
    ],
)
def test_what_is_not_a_large_board_of_tiles_is_left_to_the_others(puzzle):
    assert not is_large_tile_board(space_of(puzzle))


@pytest.mark.parametrize(("height", "width"), [(2, 3), (2, 4), (3, 3)])
def test_no_estimate_exceeds_the_distance_and_one_group_of_all_gives_it(height, width):
    random = Random(width)
    for gap in range(height * width):
        goal = in_order(height * width, gap)
        for puzzle in (shuffled(random, height, width, goal) for _ in range(4)):
            board, distance = TileBoard.of(space_of(puzzle)), optimum(puzzle)
            for partition in partitions_for(board.geometry)[:5]:
                with closing(finish(started(kernel, {}, Budget()))) as machine:
                    memory = IdaMemory(machine, board, partition)
                    finish(tables.load(partition, machine, memory.tables_start, Budget()))
                    estimate = memory.rewind()
                assert board.distance <= estimate <= distance and (distance - estimate) % 2 == 0
                assert estimate == distance or len(partition.views[0].groups) > 1


@pytest.mark.parametrize("engine", ["compiled", "plain"])
@pytest.mark.parametrize(("height", "width"), [(2, 2), (3, 2), (2, 3)])
def test_ida_star_agrees_with_the_naive_search(height, width, engine, builds):
    for seed in range(5):
        puzzle = shuffled(Random(seed), height, width)
        bounds = found_by(IdaStar, puzzle, engine)
        assert len(bounds.best) == bounds.lower_bound == naive.optimum(puzzle, "step")


@pytest.mark.parametrize(("height", "width"), [(2, 5), (4, 3), (4, 4), (2, 8), (3, 6), (5, 5), (8, 4)])
def test_solving_gives_the_optimum_in_every_metric(height, width):
    for seed, metric in enumerate(METRICS * 2):
        puzzle = scrambled(Random(seed), height, width, 40 if height * width < 16 else 21 + seed)
        result = slidewise.solve(slidewise.read(puzzle), metric=metric)
        assert (result.status, result.length) == ("optimal", optimum(puzzle))
        assert naive.solves(puzzle, result.moves, metric)


def test_a_light_scramble_of_a_board_too_large_for_tables_is_proved():
    puzzle = scrambled(Random(0), 6, 6, 12)
    assert slidewise.solve(slidewise.read(puzzle)).status == "optimal"


def test_the_bound_rises_by_twos_and_a_known_solution_ends_the_search(short_slices):
    puzzle = shuffled(Random(1), 3, 3)
    shortest, strategy = found_by(BreadthFirst, puzzle).best, begun(IdaStar, puzzle, "step")
    strategy.bounds.best = shortest
    strategy.bounds.lower_bound = len(shortest) - 3
    strategy.offer = None
    bounds = {strategy.bounds.lower_bound for _ in strategy.run()} | {strategy.bounds.lower_bound}
    assert bounds - {len(shortest) - 3} == {len(shortest) - 2, len(shortest)}


def test_turned_mirrored_and_relabelled_copies_share_their_tables(builds):
    length = len(found_by(IdaStar, HARD).best)
    assert max(map(len, builds)) >= 4
    builds.clear()
    lettered = {
        side: [[label if label == "." else chr(90 - int(label)) for label in row] for row in HARD[side]]
        for side in ("start", "goal")
    }
    assert {len(found_by(IdaStar, copy).best) for copy in copies(HARD | lettered)} == {length}
    assert not builds


def test_searches_that_are_cancelled_or_waiting_leave_no_half_built_table(builds, short_slices):
    puzzle = shuffled(Random(2), 3, 3)
    cancelled, waiting = begun(IdaStar, puzzle, "step"), begun(IdaStar, puzzle, "step")
    jobs = cancelled.run(), waiting.run()
    for each in jobs:
        before = len(builds)
        while len(builds) < before + 2:
            next(each)
    jobs[0].close()
    assert not tables._kept.bytes_held
    length = len(found_by(IdaStar, puzzle).best)
    finish(jobs[1])
    assert length == len(waiting.bounds.best) == optimum(puzzle)


@pytest.mark.parametrize("kind", [IdaStar, TileBeam])
def test_a_small_memory_limit_holds(kind, builds, monkeypatch):
    sizes, reserve = [], Instance.reserve
    monkeypatch.setattr(ida_star, "FREE_POSITIONS", 10**9)
    strategy = begun(kind, HARD, "step")

    def watched(machine, words):
        reserve(machine, words)
        sizes.append((8 * machine.words, strategy.bytes_held))

    monkeypatch.setattr(Instance, "reserve", watched)
    strategy.budget.bytes = 1_000_000
    finish(strategy.run())
    assert solves(HARD, strategy.bounds.best)
    assert all(size <= declared <= 1_000_000 for size, declared in sizes) and max(sizes)[0] > 300_000


@pytest.mark.parametrize("kind", [IdaStar, TileBeam])
def test_without_any_memory_they_wait_for_it(kind):
    strategy = begun(kind, HARD, "step")
    strategy.budget.bytes = 1000
    assert len(list(islice(strategy.run(), 3))) == 3
    assert strategy.bytes_needed > 1000 and not strategy.bytes_held


def test_lines_solve_every_small_size_with_the_gap_anywhere():
    random = Random(0)
    for height in range(2, 7):
        for width in range(2, 7):
            for gap in range(height * width):
                found_by(LineByLine, shuffled(random, height, width, in_order(height * width, gap)))


@pytest.mark.parametrize(("height", "width"), [(2, 32), (32, 3), (11, 17), (32, 32)])
def test_lines_solve_large_boards(height, width):
    found_by(LineByLine, shuffled(Random(0), height, width))


@pytest.mark.parametrize("kind", [IdaStar, LineByLine, TileBeam])
def test_a_solved_board_needs_no_move(kind, monkeypatch):
    monkeypatch.setattr(beam, "GREATEST_WIDTH", 16)
    assert found_by(kind, tile_puzzle(in_order(12, 5), in_order(12, 5), 4)).best == ()


@pytest.mark.parametrize(("height", "width", "widest"), [(5, 5, 512), (3, 9, 512), (9, 8, 128), (17, 16, 32)])
def test_the_beam_ends_by_itself_well_ahead_of_the_lines(height, width, widest, monkeypatch):
    monkeypatch.setattr(beam, "GREATEST_WIDTH", widest)
    monkeypatch.setattr(beam, "FRUITLESS_TRIES", 1)
    puzzle = shuffled(Random(0), height, width)
    assert len(found_by(TileBeam, puzzle).best) < 0.85 * len(found_by(LineByLine, puzzle).best)


def test_the_interpreted_beam_takes_the_same_path(monkeypatch):
    monkeypatch.setattr(beam, "GREATEST_WIDTH", 16)
    monkeypatch.setattr(beam, "FRUITLESS_TRIES", 1)
    assert found_by(TileBeam, HARD, "plain").best == found_by(TileBeam, HARD).best


def test_a_board_beyond_proof_gets_a_solution_that_is_not_called_optimal():
    puzzle = shuffled(Random(0), 7, 7)
    result = slidewise.solve(slidewise.read(puzzle), time_limit=0.5)
    assert result.status == "best-found" and result.lower_bound < result.length
    assert solves(puzzle, result.moves)
