"""What the build tells the page, so that it can draw before Python has loaded."""

import json
from dataclasses import asdict

from ..core.rules import PRESETS
from ..design.packs import HIGHEST_GRADE, grade_of
from ..drawing import art
from ..formats.exact.json_form import from_value, to_value
from .reading import exit


def facts_for_page(shipped: str) -> str:
    """As JSON: the presets, the art, the grades, and the exits of these puzzles."""
    exits = {}
    for value in json.loads(shipped):
        if found := exit({"puzzle": value})["exit"]:
            exits[str(value["goal"])] = {"puzzle": to_value(from_value(value).draft), "exit": found}
    return json.dumps(
        {
            "presets": {name: asdict(preset) for name, preset in PRESETS.items()},
            "exits": list(exits.values()),
            "grades": [
                grade_of(length) for length in range(HIGHEST_GRADE**2)
            ],  # the last holds for any longer
            "art": {name: value for name, value in vars(art).items() if name.isupper()},
        }
    )
