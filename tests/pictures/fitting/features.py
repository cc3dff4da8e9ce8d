"""What each weight of pictures/weights.py is for, in the order in which the reader lists its features."""

import numpy as np

CELL = """colour_distance near_colour tint_distance floor_share pattern_distance spread_difference
    spread chroma seams_round spread_over_mean chroma_over_mean floor_in_lines"""
BORDER = """seam edge grain contrast tint hue step least_step ridge notches floor_in_line relative_seam
    faint_seam faintest_seam clearest_seam faint_contrast least_floor most_floor least_spread
    most_spread"""
LINEAR = {
    "SHAPES": "car truck wall other_vehicle single domino square other_block",
    "BOARD": "odd_sized_blocks classic_sized_vehicles not_one_square not_two_gaps no_gap",
    "TARGET": "redness green_to_red lightness own_colour only_own_colour usual_lane turned_lane across short",
    "WINDOW": """inner_lines midway_lines lead lead_by_size sides weakest_side beyond most_beyond
        weakest_within six_by_six five_by_four square cells share_of_view oblong_cells""",
    "DETECTION": """constant window tiling joins_within joins_between seams_between seams_within floor
        spread lead walls singles pieces filled full odd_sized_blocks classic_sized_vehicles
        not_one_square not_two_gaps slanted share_of_picture usual_size cells""",
}
NETWORKS = {"CELL": (CELL, 5, 1), "BORDER": (BORDER, 8, 2)}  # features, hidden units and outputs
# A search must propose the right answer now and then before it can learn, so a few weights begin with a sign.
HUNCHES = {
    "CELL": {"colour_distance": [-1], "floor_share": [2]},
    "BORDER": {"seam": [-1, 0.5], "contrast": [-1, 0]},
    "WINDOW": {"lead": 3, "lead_by_size": 3, "weakest_side": 1, "beyond": -1},
}


def cold_start(seed=0):
    random, tables = np.random.default_rng(seed), {}
    for name, (features, hidden, outputs) in NETWORKS.items():
        count = len(features.split())
        tables[f"{name}_HIDDEN"] = random.normal(0, 0.2, (count + 1, hidden))
        tables[name] = np.zeros((count + hidden + 1, outputs))
    tables |= {name: np.zeros(len(features.split())) for name, features in LINEAR.items()}
    for name, hunches in HUNCHES.items():
        for feature, weight in hunches.items():
            tables[name][names_of(name).index(feature)] = weight
    return tables


def names_of(table):
    return (NETWORKS[table][0] if table in NETWORKS else LINEAR.get(table, "")).split()
