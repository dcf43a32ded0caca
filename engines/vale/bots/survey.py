"""The board as the bots map it: each feature with its open ends, and each open cell with the features that face it.

The rules need neither, so `Board` does not pay for them. A survey also undoes a move, so that a search can try
thousands on one map. Tests hold the two to the same answers.
"""

from engines.vale.bots.pieces import PIECES, Piece
from engines.vale.grid import AROUND, cell_at
from engines.vale.scoring import CLOSED_VILLAGE_RATE, PASTURE_RATE
from engines.vale.tiles import FACES, Face, Feature
from engines.vale.view import View


class Region:
    """A feature. Its collections are replaced, never changed, so that undoing needs only the old references."""

    __slots__ = ("banners", "ends", "feature", "guards", "merged_into", "tiles", "villages")

    def __init__(self, feature: Feature) -> None:
        self.feature = feature
        self.merged_into: Region | None = None
        # The empty cells that it faces, with the ports at which it does. A mill's are the empty cells around it.
        self.ends: dict[int, int] = {}
        # The cells of a trail or a village.
        self.tiles: tuple[int, ...] = ()
        self.banners = 0
        # The seat of each guard.
        self.guards: tuple[int, ...] = ()
        # What a pasture touches. Some may have merged since.
        self.villages: tuple[Region, ...] = ()

    def whole(self) -> "Region":
        """The region that this one is now part of."""
        region = self
        while region.merged_into is not None:
            region = region.merged_into
        return region

    def touched(self) -> dict["Region", None]:
        """The villages that a pasture touches, each once. A set's order would differ from run to run."""
        villages: dict[Region, None] = {}
        for village in self.villages:
            while village.merged_into is not None:
                village = village.merged_into
            villages[village] = None
        return villages

    def is_closed(self) -> bool:
        return not self.ends and self.feature != "pasture"

    def points(self) -> int:
        """What it pays as it stands."""
        if self.feature == "pasture":
            return PASTURE_RATE * len([village for village in self.touched() if not village.ends])
        if self.feature == "mill":
            return 1 + len(AROUND) - len(self.ends)
        rate = CLOSED_VILLAGE_RATE if self.feature == "village" and not self.ends else 1
        return rate * (len(self.tiles) + self.banners)


class Opening:
    """An empty cell beside the board. It is replaced, never changed."""

    __slots__ = ("demand", "facing")

    def __init__(self, demand: int, facing: list[tuple[Region, int]]) -> None:
        self.demand = demand
        # The regions that reach it, each with its ports.
        self.facing = facing


_Saved = tuple[Region, dict[int, int], tuple[int, ...], int, tuple[int, ...], tuple[Region, ...]]


class Step:
    """What laying one tile did."""

    __slots__ = ("cell", "openings", "regions", "saved")

    def __init__(self, cell: int) -> None:
        self.cell = cell
        # One for each piece of the tile.
        self.regions: list[Region] = []
        # What was there before: the regions that changed, and the openings, None where there was none.
        self.saved: list[_Saved] = []
        self.openings: list[tuple[int, Opening | None]] = []

    def save(self, region: Region) -> None:
        self.saved.append((region, region.ends, region.tiles, region.banners, region.guards, region.villages))

    def free_pieces(self) -> list[int]:
        """The pieces that may take a guard: the first of each feature that holds none."""
        regions = self.regions
        return [piece for piece, region in enumerate(regions) if not region.guards and regions.index(region) == piece]


class Survey:
    def __init__(self) -> None:
        self.openings = {0: Opening(0, [])}
        self.laid: dict[int, list[Region]] = {}
        # Every region that holds a guard, perhaps through one that has merged into it since.
        self.held: list[Region] = []

    @classmethod
    def of(cls, view: View) -> "Survey":
        survey = cls()
        guards = {(guard.x, guard.y): guard for guard in view.guards}
        for kind, (x, y, rotation) in view.tiles:
            face = FACES[kind][rotation]
            step = survey.lay(cell_at(x, y), face)
            if guard := guards.get((x, y)):
                survey.put_guard(guard.seat, step.regions[[part.spot for part in face.parts].index(guard.spot)])
        return survey

    def put_guard(self, seat: int, region: Region) -> None:
        region.guards += (seat,)
        self.held = [*self.held, region]

    def guarded(self) -> list[Region]:
        """The regions that hold a guard, each once."""
        return [region for region in dict.fromkeys([held.whole() for held in self.held]) if region.guards]

    def lay(self, cell: int, face: Face) -> Step:
        openings, laid, step = self.openings, self.laid, Step(cell)
        filled = openings.pop(cell)
        step.openings.append((cell, filled))
        laid[cell] = step.regions
        for edge in face.edges:
            beside = cell + edge.step
            if beside not in laid:
                old = openings.get(beside)
                step.openings.append((beside, old))
                openings[beside] = (
                    Opening(edge.demand, []) if old is None else Opening(old.demand | edge.demand, old.facing[:])
                )
        for piece in PIECES[face]:
            step.regions.append(self._attach(piece, filled, step))
        for index, region in enumerate(step.regions):
            step.regions[index] = region.whole()
        # Only held mills are kept up to date: no guard can go on one after its own turn.
        for region in self.held:
            if region.feature == "mill" and cell in region.ends:
                step.save(region)
                region.ends = region.ends.copy()
                del region.ends[cell]
        return step

    def _attach(self, piece: Piece, filled: Opening, step: Step) -> Region:
        cell, feature = step.cell, piece.feature
        region: Region | None = None
        for facing, ports in filled.facing:
            if ports & piece.ports and facing.feature == feature:
                other = facing.whole()
                if region is None:
                    region = other
                    step.save(region)
                    region.ends = region.ends.copy()
                elif other is not region:
                    step.save(other)
                    _absorb(region, other)
        if region is None:
            region = Region(feature)

        ends = region.ends
        ends.pop(cell, None)
        for offset, ports in piece.exits:
            beside = cell + offset
            if beside not in self.laid:
                ends[beside] = ends.get(beside, 0) | ports
                self.openings[beside].facing.append((region, ports))
        if feature == "pasture":
            for index in piece.villages:
                if step.regions[index] not in region.villages:
                    region.villages += (step.regions[index],)
        elif feature == "mill":
            region.ends = {cell + offset: 0 for offset in AROUND if cell + offset not in self.laid}
        else:
            region.banners += piece.banners
            if cell not in region.tiles:
                region.tiles += (cell,)
        return region

    def undo(self, step: Step) -> None:
        """Lift the last tile laid."""
        del self.laid[step.cell]
        for cell, opening in step.openings:
            if opening is None:
                del self.openings[cell]
            else:
                self.openings[cell] = opening
        for region, ends, tiles, banners, guards, villages in reversed(step.saved):
            region.merged_into = None
            region.ends = ends
            region.tiles = tiles
            region.banners = banners
            region.guards = guards
            region.villages = villages


def _absorb(region: Region, other: Region) -> None:
    other.merged_into = region
    for cell, ports in other.ends.items():
        region.ends[cell] = region.ends.get(cell, 0) | ports
    region.tiles += tuple([cell for cell in other.tiles if cell not in region.tiles])
    region.banners += other.banners
    region.guards += other.guards
    if other.villages:
        region.villages = tuple(region.touched() | other.touched())
