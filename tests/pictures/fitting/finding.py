"""The weights by which the board is found."""

from unittest.mock import patch

import numpy as np

from slidewise.core.jobs import finish
from slidewise.pictures import weights
from slidewise.pictures.blocks import detection
from slidewise.pictures.grids import finding
from tests.pictures.fitting.contests import fit_linear


def fit_windows(examples):
    entries = []
    with patch.object(finding, "MOST_WINDOWS", 8):
        for example in examples:
            for propose in (finding.upright_grids, finding.slanted_grids)[: 1 + example.slanted]:
                grids = list(propose(example.picture))
                errors = np.array([example.error(grid.corners, grid.size) for grid in grids])
                if grids and errors.min() < 0.5:
                    right = errors < max(0.25, errors.min() + 0.1)
                    entries.append(([grid.features for grid in grids], right, 1 if example.real else 0.4))
    weights.WINDOW = fit_linear(entries, weights.WINDOW, 0.01)


def _detection_entries(example):
    """The right ones should beat the rest, and only they should beat "no board", which scores 0."""
    with patch.object(detection, "CONVINCING", np.inf), patch.object(detection, "_merged", list):
        found = finish(detection.detect_boards(example.picture, None, None))
    if not found:
        return
    features, nothing = np.array([each.features for each in found]), np.zeros(len(weights.DETECTION))
    errors = np.array([example.error(each.grid.corners, each.grid.size) for each in found])
    read = (errors < 0.9) & [each.tiling.pieces == example.pieces for each in found]
    right, importance = read if read.any() else errors < 0.35, 1 if example.real else 0.3
    yield [*features, nothing], [*right, not right.any()], importance
    for each in features[read]:
        yield [each, nothing], [True, False], importance * 1.5 / read.sum()
    for each in features[~read & (errors >= 0.35)]:
        yield [each, nothing], [False, True], importance * (0.1 if example.size else 0.4)


def fit_detections(examples):
    entries = [entry for example in examples for entry in _detection_entries(example)]
    weights.DETECTION = fit_linear(entries, weights.DETECTION, 0.01)
