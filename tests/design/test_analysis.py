import csv
import io

import networkx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import slidewise
from slidewise.core.budget import Budget
from slidewise.core.jobs import finish
from slidewise.design import state_map
from slidewise.search.engines import open_bfs
from slidewise.search.options import SearchOptions
from slidewise.search.state_space import StateSpace
from slidewise.service import designing
from tests.support import naive
from tests.support.puzzles import ENDLESS, METRICS, UNSOLVABLE_PAIR, blocks, shipped, small_puzzles

JAM = shipped("classics")[5]


def without(puzzle, label):
    return {**puzzle, "start": [["." if cell == label else cell for cell in row] for row in puzzle["start"]]}


@pytest.mark.parametrize("engine", ["plain", "compiled"])
@settings(max_examples=70)
@given(small_puzzles(), st.sampled_from(METRICS))
def test_agrees_with_the_naive_search(engine, puzzle, metric):
    found = finish(designing.analyze(slidewise.read(puzzle), SearchOptions(metric, engine=engine)))
    layers, start = list(naive.layers(puzzle, metric)), naive.pieces(puzzle["start"])
    states = [state for layer in layers for state, _ in layer.values()]
    goals = [state for state in states if naive.is_solved(puzzle, state)]
    optimum = naive.optimum(puzzle, metric)

    assert found.complete and found.positions == len(states)
    assert found.lengths == {each: naive.optimum(puzzle, each) for each in METRICS}
    movers = {
        where
        for state in states
        for after in naive.successors(puzzle, state, "step")
        for where in {*state.values()} - {*after.values()}
    }
    assert found.immobile == sorted(label for label, where in start.items() if where not in movers)
    if optimum is None:
        assert (found.solutions, found.by_distance, found.hardest, found.needless) == (0, [], None, [])
        return
    assert found.solutions == sum(
        ways for state, ways in layers[optimum].values() if naive.is_solved(puzzle, state)
    )
    assert found.by_distance == [len(layer) for layer in naive.layers(puzzle, metric, goals)]
    assert slidewise.solve(found.hardest).length == len(found.by_distance) - 1
    assert found.needless == sorted(
        label
        for label in start
        if not (naive.by_label(puzzle) and label in naive.pieces(puzzle["goal"]))
        and naive.optimum(without(puzzle, label), metric) == optimum
    )


def test_a_space_too_large_gives_figures_marked_as_partial():
    found = slidewise.analyze(slidewise.read(ENDLESS), memory_limit=2)
    assert (found.complete, found.positions_exact, found.solutions, found.lengths) == (False, False, None, {})
    assert found.positions > 1000 and found.message.startswith("Partial")


def test_networkx_opens_the_graph():
    puzzle, file = slidewise.read({**JAM, "name": "<b> & \x1b"}), io.StringIO()
    assert slidewise.write_graph(puzzle, file)
    graph = networkx.parse_graphml(file.getvalue())
    distances = dict(graph.nodes(data="distance"))
    (start,) = (node for node, is_start in graph.nodes(data="start") if is_start)
    states = [state for layer in naive.layers(JAM, "slide") for state, _ in layer.values()]

    assert (graph.graph["name"], graph.nodes[start]["board"]) == (
        "<b> & \\x1b",
        "/".join(JAM["start"]),
    )
    assert 2 * graph.number_of_edges() == sum(
        len(list(naive.successors(JAM, state, "slide"))) for state in states
    )
    goals = {node for node, distance in distances.items() if distance == 0}
    assert networkx.multi_source_dijkstra_path_length(graph, goals) == distances and distances[start] == 60


def test_distances_as_csv_hold_no_formula():
    file = io.StringIO()
    slidewise.write_graph(slidewise.read(blocks("=..", "..=")), file, "csv")
    rows = list(csv.reader(file.getvalue().splitlines()))
    assert rows == [["id", "distance", "board"], ["0", "0", "..="], ["1", "1", ".=."], ["2", "2", "'=.."]]


@pytest.mark.parametrize("most_nodes", [10, 10**6])
@pytest.mark.parametrize(("puzzle", "length"), [(JAM, 60), (UNSOLVABLE_PAIR, 0)])
def test_the_map_holds_every_position_and_the_solution(monkeypatch, most_nodes, puzzle, length):
    monkeypatch.setattr(state_map, "MOST_NODES", most_nodes)
    read = slidewise.read(puzzle)
    drawn = finish(state_map.draw_map(open_bfs(StateSpace(read), Budget()), Budget()))
    assert drawn.grouped == (most_nodes == 10)
    assert sum(drawn.sizes) == sum(map(len, naive.layers(puzzle, read.metric)))
    assert [drawn.depths[node] for node in drawn.solution] == list(range(length, -1, -1))
    assert (
        networkx.is_connected(networkx.Graph(zip(drawn.edges[::2], drawn.edges[1::2], strict=True)))
        or drawn.grouped
    )
