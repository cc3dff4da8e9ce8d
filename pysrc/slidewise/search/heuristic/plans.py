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
    return divmod(link % MOST_PLACES**2, MOST_PLACES)


def plan_of_links(owner: Strategy, links: Iterable[int]) -> Job[Plan]:
    """In a key, like pieces are in the order of their present places."""
    space, plan = owner.space, Plan()
    places = list(space.start)
    for ordered, place in map(move_in, links):
        slots = space.classes[space.class_at[ordered]].slots
        slot = sorted(slots, key=places.__getitem__)[ordered - slots.start]
        places[slot] = place
        plan.append((slot, place))
        yield from owner.pause()
    return plan


def plan_of_path(owner: Strategy, path: Iterable[State]) -> Job[Plan]:
    space, plan = owner.space, Plan()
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
    places, plan = list(space.start), Plan()
    for move in moves:
        slot, (down, right) = slots[move.piece], move.shift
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
    space, moves = owner.space, list[Move]()
    places, occupied = list(space.start), space.occupied(space.start)
    for slot, place in plan:
        domain = space.domains[slot]
        others = occupied ^ domain.mask(places[slot])
        moves.append(
            Move(
                space.labels[slot], domain.route(places[slot], place, others, in_steps=owner.metric == "step")
            )
        )
        places[slot], occupied = place, others | domain.mask(place)
        yield from owner.pause()
    return moves
