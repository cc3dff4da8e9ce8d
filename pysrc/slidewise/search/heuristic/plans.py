"""A plan is a solution as numbers: for each move, its piece's slot at the start, and the place it goes to."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from ...core.jobs import Job
from ...core.moves import Move
from ..kernels.board import MOST_PLACES
from ..state_space import State, StateSpace
from ..strategy import Strategy

Plan = list[tuple[int, int]]


def move_in(link: int) -> tuple[int, int]:
    """The slot of a link's piece, and the place that it goes to."""
    return divmod(link % MOST_PLACES**2, MOST_PLACES)


def plan_of_links(owner: Strategy, links: Iterable[int]) -> Job[Plan]:
    """A link counts like pieces in the order of their present places, not of their places at the start."""
    space = owner.space
    plan = Plan()
    places = list(space.start)
    for key_slot, place in map(move_in, links):
        slots = space.classes[space.class_at[key_slot]].slots
        slot = sorted(slots, key=places.__getitem__)[key_slot - slots.start]
        places[slot] = place
        plan.append((slot, place))
        yield from owner.pause()
    return plan


def plan_of_path(owner: Strategy, path: Iterable[State]) -> Job[Plan]:
    space = owner.space
    plan = Plan()
    slot_at = {
        placement: slot for slot, placement in enumerate(zip(space.class_at, space.start, strict=True))
    }
    for before, after in pairwise(path):
        piece_class, source, target = space.change(before, after)
        slot_at[piece_class, target] = slot_at.pop((piece_class, source))
        plan.append((slot_at[piece_class, target], target))
        yield from owner.pause()
    return plan


def plan_of_moves(space: StateSpace, moves: Sequence[Move]) -> Plan:
    slots = {label: slot for slot, label in enumerate(space.labels)}
    places = list(space.start)
    plan = Plan()
    for move in moves:
        slot = slots[move.piece]
        down, right = move.shift
        domain = space.domains[slot]
        places[slot] = domain.place_at[domain.anchors[places[slot]] + down * space.rules.row_bits + right]
        plan.append((slot, places[slot]))
    return plan


def path_of(space: StateSpace, plan: Plan) -> Iterator[State]:
    places = list(space.start)
    yield space.start
    for slot, place in plan:
        places[slot] = place
        yield space.in_order(places)


def moves_of(owner: Strategy, plan: Plan) -> Job[list[Move]]:
    space = owner.space
    places = list(space.start)
    occupied = space.occupied(space.start)
    moves = []
    for slot, place in plan:
        domain = space.domains[slot]
        others = occupied ^ domain.mask(places[slot])
        route = domain.route(places[slot], place, others, in_steps=owner.metric == "step")
        moves.append(Move(space.labels[slot], route))
        places[slot] = place
        occupied = others | domain.mask(place)
        yield from owner.pause()
    return moves
