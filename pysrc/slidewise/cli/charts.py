"""Bar charts in text."""

from math import ceil

CHART_ROWS = 20
CHART_WIDTH = 40


def chart(sizes: list[int]) -> list[str]:
    """A bar for each distance, or for each range of them."""
    span = ceil(len(sizes) / CHART_ROWS)
    bins = {first: sum(sizes[first : first + span]) for first in range(0, len(sizes), span)}
    rows = []
    for first, total in bins.items():
        last = min(first + span, len(sizes)) - 1
        distances = f"{first}-{last}" if last > first else str(first)
        bar = "█" * max(1, CHART_WIDTH * total // max(bins.values()))
        rows.append(f"{distances:>9} {bar} {total:,}")
    return rows
