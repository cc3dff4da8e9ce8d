"""Short solutions for tiles, from beams that grow wider."""

from contextlib import closing
from random import Random

from ..compiled.running import started
from ..kernels.tiles import beam
from ..work import Progress, Work
from .board import TileStrategy
from .lines import Tray, rectangles
from .settling import Settler, Taste, Workspace

FIRST_WIDTH, GREATEST_WIDTH = 16, 2**19
MEMORY_SHARE = 0.75  # the rest is left for the tables of a proof
FRUITLESS_TRIES = 8  # at the greatest width, and then it ends


def _some_taste(random: Random) -> Taste:
    """Lengths swing with the constants, and none is best for every board. These ranges were measured."""
    return Taste(power=random.uniform(1.3, 1.8), roundness=random.uniform(0.8, 1), wear=random.uniform(2, 6))


class TileBeam(TileStrategy):
    def run(self) -> Work[None]:
        random, width, fruitless = Random(0), FIRST_WIDTH, 0
        while fruitless < FRUITLESS_TRIES:
            while width > 1 and not self._fits(width):
                width //= 2
            space = Workspace(self.board, width)
            if space.bytes > self.budget.bytes:
                self.bytes_needed = space.bytes
                yield Progress("Searching")
                continue
            path = yield from self._try(space, _some_taste(random), random)
            gained = yield from self.offer(path)
            if width < GREATEST_WIDTH and self._fits(2 * width):
                width *= 2
            else:
                fruitless = 0 if gained else fruitless + 1

    def _fits(self, width: int) -> bool:
        return Workspace(self.board, width).bytes <= MEMORY_SHARE * self.budget.bytes

    def _try(self, space: Workspace, taste: Taste, random: Random) -> Work[list[int]]:
        """Wherever the beam comes to a halt, the sure method finishes a line, so every try ends in a path."""
        tray, visited = Tray(self.board), self.visited
        self.bytes_held = space.bytes
        settings = {"TILE_OCTETS": space.tile_octets}
        with closing((yield from started(beam, settings, self.findings.engine))) as machine:
            settler = Settler(machine, space, tray, taste, random)
            for grid in rectangles(self.board.frame):
                if not tray.has_placed(grid[0]):
                    yield from settler.settle(grid, self.budget)
                    self.visited = visited + settler.visited
                yield from tray.place_line(grid, self.budget)
        self.bytes_held = 0
        return tray.path
