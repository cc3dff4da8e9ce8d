"""Fits pictures/weights.json from a seeded cold start. It is no part of the test run.

    pip install -e ".[fitting]" && python -m tests.pictures.fitting FOLDER > weights.json

It takes about ten minutes and 3 GB. FOLDER must hold each picture of real-pictures.jsonl, under any name:
`source` is its GitHub repository and path, and `blob` its Git hash. Their boards and corners are model-
labelled, in pixels of a picture whose longer side is `side`. Eight were fitted as smaller copies, whose
hash is `shrunk`.
"""

import json
import sys
from pathlib import Path

from slidewise.pictures import weights
from tests.pictures.fitting import features, finding, reading
from tests.pictures.fitting.examples import drawn_examples, painted_examples, real_examples


def write():
    tables = (
        f'"{name}": {json.dumps(getattr(weights, name).round(3).tolist())}' for name in features.cold_start()
    )
    print("{", ",\n".join(tables), "}", sep="\n")


(folder,) = sys.argv[1:]
real, painted = real_examples(Path(folder)), drawn_examples(12) + painted_examples(360)
vars(weights).update(features.cold_start())
reading.fit_tilings([each for each in real + painted if each.size])
reading.fit_targets([each for each in real + painted[:60] if each.rules == "rush-hour"])
for _ in range(2):  # the first brings better windows to learn from
    finding.fit_windows([each for each in real + painted[:60] if each.size])
finding.fit_detections(real + painted[:84])
write()
