"""The weights by which a grid is read: its right tiling should beat those that the search finds instead."""

import numpy as np
from scipy import sparse

from slidewise.pictures import weights
from slidewise.pictures.blocks.detection import NO_PIECE, owners_beside_borders, piece_numbers
from slidewise.pictures.blocks.features import features_of
from slidewise.pictures.blocks.measurements import Measurements, inner_borders
from slidewise.pictures.blocks.scores import shape_index
from slidewise.pictures.blocks.target import target_features
from slidewise.pictures.blocks.tiling import Tiling, best_tilings, board_features
from slidewise.pictures.geometry import UNIT_SQUARE, mapped
from tests.pictures.fitting.contests import Contests, fit_linear, minimised

NAMES = ("CELL_HIDDEN", "CELL", "BORDER_HIDDEN", "BORDER", "SHAPES", "BOARD")
WOBBLE = 0.045  # of a corner, in cells
ROUNDS = 6


def _uses(tiling, size):
    """How often it counts each cell as floor, each border as within a piece and as outline; and the rest."""
    owners, shapes = piece_numbers(tiling, size), np.zeros(len(weights.SHAPES))
    for box in tiling.pieces:
        shapes[shape_index(box.size, tiling.rules)] += 1
    before, after = owners_beside_borders(owners)
    joins = (before == after) & (before != NO_PIECE)
    outlines = np.where(before != after, np.count_nonzero([before != NO_PIECE, after != NO_PIECE], axis=0), 0)
    return owners.ravel() == NO_PIECE, joins, outlines, [*shapes, *board_features(tiling, size)]


def _tables(values):
    shapes = [getattr(weights, name).shape for name in NAMES]
    parts = np.split(values, np.cumsum([np.prod(shape) for shape in shapes])[:-1])
    return {name: part.reshape(shape) for name, part, shape in zip(NAMES, parts, shapes, strict=True)}


def _loss(grids):
    cells, borders, uses, rights = [], [], [], []
    for example, grid, rivals in grids:
        rights.append([])
        for floor in {each.floor for each in rivals}:
            features, own = features_of(grid, floor), [each for each in rivals if each.floor == floor]
            cells.append(features.cells.reshape(-1, features.cells.shape[2]))
            borders.append(inner_borders(features.vertical, features.horizontal))
            uses.append(
                [
                    np.array(part, float)
                    for part in zip(*(_uses(each, grid.size) for each in own), strict=True)
                ]
            )
            rights[-1] += [(each.rules, each.pieces) == (example.rules, example.pieces) for each in own]
    *counts, plain = zip(*uses, strict=True)
    floor, joined, outline = (
        sparse.block_diag(list(map(sparse.csr_matrix, each)), format="csr") for each in counts
    )
    layers = {
        "CELL": (np.concatenate(cells), [floor]),
        "BORDER": (np.concatenate(borders), [joined, outline]),
    }
    contests = Contests(rights, [0.25 if example.real else 0.35 for example, _, _ in grids])
    plain = np.concatenate(plain)

    def loss(values):
        slope = np.zeros_like(values)
        tables, slopes = _tables(values), _tables(slope)
        scores, inputs = plain @ values[-plain.shape[1] :], {}
        for name, (features, counted) in layers.items():
            hidden = tables[f"{name}_HIDDEN"]
            inputs[name] = np.column_stack(
                [features, np.tanh(features @ hidden[:-1] + hidden[-1]), np.ones(len(features))]
            )
            scores += sum(
                count @ odds for count, odds in zip(counted, (inputs[name] @ tables[name]).T, strict=True)
            )
        value, by_score = contests.loss(scores)
        slope[-plain.shape[1] :] = plain.T @ by_score
        for name, (features, counted) in layers.items():
            by_odds, combined = (
                np.stack([count.T @ by_score for count in counted], 1),
                slice(features.shape[1], -1),
            )
            by_hidden = by_odds @ tables[name][combined].T * (1 - inputs[name][:, combined] ** 2)
            slopes[name][:] = inputs[name].T @ by_odds
            slopes[f"{name}_HIDDEN"][:] = np.vstack([features.T @ by_hidden, by_hidden.sum(0)])
        return value, slope

    return loss


def fit_tilings(examples):
    random, grids = np.random.default_rng(0), []
    for example in examples:
        for _ in range(5 if example.real else 1):
            corners = mapped(
                example.corners, UNIT_SQUARE + random.normal(0, WOBBLE, (4, 2)) / example.size[::-1]
            )
            grid = Measurements(example.picture, corners, example.size)
            rivals = {Tiling(0, example.rules, example.pieces, floor) for floor in grid.possible_floors(5)}
            grids.append((example, grid, rivals))
    for turn in range(ROUNDS):
        for example, grid, rivals in grids:
            rules = ["rush-hour", "blocks"] if turn % 2 and max(example.size) < 8 else [example.rules]
            found = best_tilings(grid, rules, floors=5, breadth=4)
            rivals.update(each._replace(score=0) for each in found[:10] + found[10::9])
        # Against weak rivals a hidden unit shrinks to nothing, from which it would never grow again.
        for table in (weights.CELL_HIDDEN, weights.BORDER_HIDDEN):
            idle = np.abs(table).max(0) < 0.2
            table[:, idle] = random.normal(0, 0.5, (len(table), idle.sum()))
        start = np.concatenate([getattr(weights, name).ravel() for name in NAMES])
        vars(weights).update(_tables(minimised(_loss(grids), start, 0.1, 200 if turn == ROUNDS - 1 else 70)))


def fit_targets(examples):
    entries = []
    for example in examples:
        vehicles = [box for box in example.pieces if box.area > 1]
        features = target_features(Measurements(example.picture, example.corners, example.size), vehicles)
        entries.append((features, [box == example.target for box in vehicles], 1 if example.real else 0.3))
    weights.TARGET = fit_linear(entries, weights.TARGET, 0.02)
