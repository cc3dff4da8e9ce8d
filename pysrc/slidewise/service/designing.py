"""What a designer asks: analysis, the graph of positions, and new puzzles."""

from collections.abc import Iterable
from contextlib import closing

from ..core.budget import LimitReached
from ..core.jobs import Job
from ..core.puzzle import Puzzle
from ..design import analysis, generation, graph, hardening, packs
from ..design.analysis import Analysis
from ..design.census import Census, take_census
from ..design.generation import Creation
from ..design.graph import GRAPH_WRITERS, GraphFormat, Write
from ..design.packs import Level, PackJob, PackSummary
from ..design.recipes import Recipe
from ..search.options import SearchOptions
from ..support.arguments import check_choice
from ..teaching.distances import Distances

SAMPLE_SECONDS = 0.5  # of writing a graph, which tells how long the rest would take on this machine
NODE_CHARACTERS = 150  # in a graph's text, besides the board


def analyze(puzzle: Puzzle, options: SearchOptions) -> Job[Analysis]:
    return analysis.analyze(puzzle.counted_in(options.metric), options.budget())


def census(puzzle: Puzzle, options: SearchOptions, *, turn: bool, diameter: bool, top: int) -> Job[Census]:
    counted = puzzle.counted_in(options.metric)
    return take_census(counted, options.budget(), turn=turn, diameter=diameter, top=top)


def distances(puzzle: Puzzle, options: SearchOptions) -> Job[Distances]:
    """Raises PuzzleError if the budgets do not suffice."""
    budget = options.budget()
    found = Distances(puzzle.counted_in(options.metric), budget)
    try:
        yield from found.measure(budget)
    except LimitReached as stop:
        raise stop.as_error() from None
    return found


def write_graph(puzzle: Puzzle, to: GraphFormat, write: Write, options: SearchOptions) -> Job[None]:
    """Raises LimitReached, perhaps after writing a part."""
    check_choice("form", to, GRAPH_WRITERS)
    return graph.write_graph(puzzle.counted_in(options.metric), to, write, options.budget())


def graph_text(
    puzzle: Puzzle, to: GraphFormat, positions: int, most_characters: int, options: SearchOptions
) -> Job[str | None]:
    """None, as soon as that is foreseen, if so many positions would take too much room or time."""
    if positions * (puzzle.start.height * puzzle.start.width + NODE_CHARACTERS) > most_characters:
        return None
    parts: list[str] = []
    budget, writing_began = options.budget(), 0.0
    with closing(graph.write_graph(puzzle, to, parts.append, budget)) as job:
        for progress in job:
            if not parts:
                writing_began = budget.spent
            seconds = budget.spent - writing_began
            if seconds > SAMPLE_SECONDS and seconds * (positions / len(parts) - 1) > budget.left:
                return None
            yield progress
    return "".join(parts)


def generate(recipe: Recipe, options: SearchOptions) -> Job[Creation]:
    return generation.generate(recipe, options.budget())


def make_harder(puzzle: Puzzle, locked: Iterable[str], seed: int, options: SearchOptions) -> Job[Creation]:
    return hardening.make_harder(puzzle.counted_in(options.metric), frozenset(locked), seed, options.budget())


def generate_pack(recipe: Recipe, greatest: int, count: int, options: SearchOptions) -> PackJob[PackSummary]:
    return packs.generate_pack(recipe, greatest, count, options.budget())


def next_of_pack(job: PackJob[PackSummary]) -> Job[Level | PackSummary]:
    """Runs a pack as far as its next level, or to its end. Cancelling this leaves the pack able to go on."""
    while True:
        try:
            step = next(job)
        except StopIteration as end:
            summary: PackSummary = end.value
            return summary
        if isinstance(step, Level):
            return step
        yield step
