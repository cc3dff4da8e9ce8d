"""Counts the arrangements of some pieces without listing them.

It fills the cells in reading order, and merges the beginnings that leave the same to be done: the same cells
ahead already covered, and the same stock of pieces and gaps. Where there are too many such states, it keeps
those with the most beginnings, and the count is a lower bound.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from ..core.budget import Budget
from ..core.jobs import Job, Progress
from ..core.rules import Bits
from ..search.domains import Domain

MOST_STEPS = 1_000_000  # about a tenth of a second's worth

Option = tuple[int, Bits]  # an index into the stock, and the cells that such a piece would cover
Beginnings = Counter[tuple[Bits, tuple[int, ...]]]  # by the cells ahead that they cover, and the stock left


class Count(NamedTuple):
    arrangements: int
    is_exact: bool  # if not, there are at least so many


def count_arrangements(
    floor: list[int], stock: Mapping[tuple[Domain, ...], int], budget: Budget
) -> Job[Count]:
    """`floor` has the bit number of each cell.

    `stock` has how many like pieces may lie in each set of domains.
    """
    options: dict[Bits, list[Option]] = defaultdict(list)  # by their first cell
    gaps = len(floor)
    for index, (domains, pieces) in enumerate(stock.items()):
        gaps -= pieces * domains[0].generator.footprint.bit_count()
        for cells in (domain.mask(place) for domain in domains for place in range(len(domain))):
            options[cells & -cells].append((index, cells))
    last_chances = {index: cell for cell in sorted(options) for index, _ in options[cell]}
    if gaps < 0 or len(last_chances) < len(stock):
        return Count(0, is_exact=True)

    most_states = MOST_STEPS // (len(floor) + sum(map(len, options.values()))) + 1
    states, is_exact = Counter({(0, (*stock.values(), gaps)): 1}), True
    for cell in (1 << number for number in floor):
        ending = [index for index, last in last_chances.items() if last == cell]
        states = _filled(states, cell, [*options[cell], (len(stock), cell)], ending)
        if len(states) > most_states:
            states, is_exact = Counter(dict(states.most_common(most_states))), False
        if budget.due():
            yield Progress()
    return Count(states.total(), is_exact)


def _filled(states: Beginnings, cell: Bits, options: list[Option], ending: list[int]) -> Beginnings:
    """After one more cell. The pieces that are `ending` can begin at no later one, and so must be used up."""
    after: Beginnings = Counter()
    for (covered, stock), count in states.items():
        if covered & cell:
            after[covered ^ cell, stock] += count
            continue
        for index, cells in options:
            if stock[index] and not cells & covered:
                less = (*stock[:index], stock[index] - 1, *stock[index + 1 :])
                after[(covered | cells) ^ cell, less] += count
    if ending:
        return Counter(
            {state: count for state, count in after.items() if not any(state[1][each] for each in ending)}
        )
    return after
