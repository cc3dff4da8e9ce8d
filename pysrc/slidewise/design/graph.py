"""The graph of positions: walked in order of distance, for the map and for export."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from html import escape
from typing import Literal

from ..core.budget import Budget
from ..core.jobs import Activity, Job, Progress
from ..core.puzzle import Puzzle
from ..formats.exact.text_form import grid_lines
from ..search.engines import open_bfs
from ..search.layered import LayeredSearch
from ..search.plain import Code, Coder
from ..search.state_space import State, StateSpace
from ..support.messages import printable
from ..support.spreadsheet import to_csv

NODE_BYTES = 100  # of an entry in a dictionary, and its number
GraphFormat = Literal["graphml", "csv"]
Write = Callable[[str], object]

GRAPHML_HEAD = """<?xml version="1.0" encoding="UTF-8"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns">
<key id="name" for="graph" attr.name="name" attr.type="string"/>
<key id="metric" for="graph" attr.name="metric" attr.type="string"/>
<key id="board" for="node" attr.name="board" attr.type="string"/>
<key id="distance" for="node" attr.name="distance" attr.type="int"/>
<key id="start" for="node" attr.name="start" attr.type="boolean"/>
<graph edgedefault="undirected">
"""


@dataclass(frozen=True)
class Node:
    number: int
    depth: int
    position: State
    earlier: list[int]  # its neighbours with lower numbers


def nodes(bfs: LayeredSearch, budget: Budget) -> Iterator[Node]:
    """Every position, numbered in order of depth. It remembers the numbers of only two layers at a time."""
    coder = Coder(bfs.space, bfs.metric)
    number = 0
    current: dict[Code, int] = {}
    for depth in range(bfs.depth + 1):
        previous, current = current, {}
        for position in bfs.layer(depth):
            code = coder.encode(position)
            known = (previous.get(each, current.get(each)) for each in coder.neighbours(code))
            yield Node(number, depth, position, [each for each in known if each is not None])
            current[code] = number
            budget.hold(bfs.bytes_held + (len(previous) + len(current)) * (coder.code_bytes + NODE_BYTES))
            number += 1


def _board_text(space: StateSpace, position: State) -> str:
    return "/".join(grid_lines(space.board_of(position).grid()))


def _graphml(bfs: LayeredSearch, budget: Budget) -> Iterator[str]:
    name = escape(printable(bfs.space.puzzle.name))
    yield f'{GRAPHML_HEAD}<data key="name">{name}</data><data key="metric">{bfs.metric}</data>\n'
    for node in nodes(bfs, budget):
        data = f'<data key="board">{escape(_board_text(bfs.space, node.position))}</data>'
        if bfs.from_goals:
            data += f'<data key="distance">{node.depth}</data>'
        if node.position == bfs.space.start:
            data += '<data key="start">true</data>'
        edges = "".join(f'<edge source="{other}" target="{node.number}"/>' for other in node.earlier)
        yield f'<node id="{node.number}">{data}</node>{edges}\n'
    yield "</graph>\n</graphml>\n"


def _csv(bfs: LayeredSearch, budget: Budget) -> Iterator[str]:
    yield to_csv([["id", "distance", "board"]])
    positions = ((depth, position) for depth in range(bfs.depth + 1) for position in bfs.layer(depth))
    for number, (depth, position) in enumerate(positions):
        distance = str(depth) if bfs.goal else ""
        yield to_csv([[str(number), distance, _board_text(bfs.space, position)]])


GRAPH_WRITERS: dict[GraphFormat, Callable[[LayeredSearch, Budget], Iterator[str]]] = {
    "graphml": _graphml,
    "csv": _csv,
}


def write_graph(puzzle: Puzzle, to: GraphFormat, write: Write, budget: Budget) -> Job[None]:
    """Raises LimitReached, perhaps after writing a part, if the space is too large for the budget."""
    with open_bfs(StateSpace(puzzle), budget) as bfs:
        yield from bfs.measure_distances(budget)
        for written, text in enumerate(GRAPH_WRITERS[to](bfs, budget)):
            write(text)
            if budget.due():
                yield Progress(Activity.WRITING_GRAPH, written)
