"""Fits pictures/weights.py, starting from the weights that it has. It is no part of the test run.

    pip install scipy && python -m tests.pictures.fitting [CASES.jsonl]

It takes about ten minutes. Each line of CASES adds a real picture to the painted ones: its `file` and, unless
it shows no board, its `rules`, its `start` with X as the target, and the `corners` of its cells.
"""

import sys
import textwrap
from pathlib import Path

from slidewise.pictures import weights
from tests.pictures.fitting import finding, reading
from tests.pictures.fitting.examples import painted_examples, real_examples

HEADINGS = {
    "CELL_HIDDEN": "Of Signs.cells: that a cell is floor",
    "CELL": "",
    "BORDER_HIDDEN": "Of Signs.upright and Signs.level: that a border is within a piece, and its outline",
    "BORDER": "",
    "SHAPES": "For each piece, by tiling.kind_of",
    "BOARD": "Of tiling.board_signs",
    "TARGET": "Of aiming.target_signs",
    "WINDOW": "Of a window in a lattice: that it is the board",
    "SIGHTING": "Of a grid that has been read: that it is the board",
}


def write():
    text = f'"""{weights.__doc__}"""\n\nimport numpy as np\n\n# fmt: off\n'
    for name, heading in HEADINGS.items():
        values = getattr(weights, name)
        numbers = textwrap.indent(
            textwrap.fill(" ".join(f"{value:.3f}," for value in values.ravel()), 104), "    "
        )
        text += f"\n# {heading}\n" * bool(heading) + f"{name} = np.array([\n{numbers}\n])"
        text += f".reshape{values.shape}" * (values.ndim > 1) + "\n"
    Path(weights.__file__).write_text(text)


real = [each for name in sys.argv[1:] for each in real_examples(Path(name))]
painted = painted_examples(360)
reading.fit_tilings([each for each in real + painted if each.size])
reading.fit_targets([each for each in real + painted[:60] if each.rules == "rush-hour"])
finding.fit_windows([each for each in real + painted[:60] if each.size])
finding.fit_sightings(real + painted[:84])
write()
