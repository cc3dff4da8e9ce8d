"""Short solutions for tiles, from beams that grow wider."""

from contextlib import closing
from random import Random

from ...core.jobs import Job, Progress
from ..compiled.running import started
from ..kernels.tiles import beam
from .beam_run import BeamLayout, BeamRun, Parameters
from .board import TileStrategy
from .line_by_line import TileState, rectangles

FIRST_WIDTH, GREATEST_WIDTH = 16, 2**19
MEMORY_SHARE = 0.75  # the rest is left for the tables of a proof
FRUITLESS_TRIES = 8  # at the greatest width, and then it ends


def _random_parameters(random: Random) -> Parameters:
    """Lengths vary widely with the constants, and none suit every board. These ranges were measured."""
    return Parameters(
        power=random.uniform(1.3, 1.8), roundness=random.uniform(0.8, 1), penalty=random.uniform(2, 6)
    )


class TileBeam(TileStrategy):
    def run(self) -> Job[None]:
        random = Random(0)
        width = FIRST_WIDTH
        fruitless = 0
        while fruitless < FRUITLESS_TRIES:
            while width > 1 and not self._fits(width):
                width //= 2
            layout = BeamLayout(self.board, width)
            if layout.bytes > self.budget.bytes:
                self.bytes_needed = layout.bytes
                yield Progress()
                continue
            path = yield from self._try(layout, _random_parameters(random), random)
            gained = yield from self.offer(path)
            if width < GREATEST_WIDTH and self._fits(2 * width):
                width *= 2
            else:
                fruitless = 0 if gained else fruitless + 1

    def _fits(self, width: int) -> bool:
        return BeamLayout(self.board, width).bytes <= MEMORY_SHARE * self.budget.bytes

    def _try(self, layout: BeamLayout, parameters: Parameters, random: Random) -> Job[list[int]]:
        """Wherever the beam stops, `place_line` finishes a line, so every try ends in a solution."""
        state = TileState(self.board)
        visited_before = self.visited
        self.bytes_held = layout.bytes
        settings = {"TILE_OCTETS": layout.tile_octets}
        with closing((yield from started(beam, settings, self.budget))) as machine:
            run = BeamRun(machine, layout, state, parameters, random)
            for grid in rectangles(self.board.geometry):
                if not state.has_placed(grid[0]):
                    yield from run.settle(grid, self.budget)
                    self.visited = visited_before + run.visited
                yield from state.place_line(grid, self.budget)
        self.bytes_held = 0
        return state.path
