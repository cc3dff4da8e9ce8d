"""Measures Slidewise beside others, in one run, and checks every answer.

npm run bench              everything, in about ten minutes; it needs Linux, g++ and an idle machine
npm run bench -- startup   one part: any of PARTS
"""

import platform
import sys

from tests.bench import (
    census,
    everyday,
    explaining,
    generate,
    limits,
    page,
    pictures,
    reach,
    reading,
    search,
    startup,
    tiles,
)
from tests.support.site import chromium, serving

PARTS = {
    "search": search,
    "everyday": everyday,
    "census": census,
    "reach": reach,
    "tiles": tiles,
    "explaining": explaining,
    "page": page,
    "reading": reading,
    "pictures": pictures,
    "generate": generate,
    "limits": limits,
    "startup": startup,
}

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"Unknown part {unknown.pop()}: choose from {', '.join(PARTS)}")
with serving() as site, chromium() as browser:
    print(f"{platform.machine()}, Python {platform.python_version()}, Chromium {browser.version}")
    for name in sys.argv[1:] or PARTS:
        print(f"\n== {name} ==")
        PARTS[name].run(browser, site)
