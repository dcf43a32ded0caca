"""A game in progress as a search holds it: a survey, the scores, the guards in hand and the tiles still to come."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from engines.vale.bots.pieces import FITTING_FACES
from engines.vale.bots.survey import Step, Survey
from engines.vale.grid import Placement, cell_at, coordinates
from engines.vale.scoring import leaders
from engines.vale.tiles import DISTINCT_FACES, FACES, Face
from engines.vale.view import Move, View


class Play(NamedTuple):
    """A move in the search's own terms."""

    cell: int
    face: Face
    piece: int | None
    """Which piece of the face gets a guard."""

    def move(self) -> Move:
        spot = None if self.piece is None else self.face.parts[self.piece].spot
        return Move(Placement(*coordinates(self.cell), self.face.rotation), spot)


class Position:
    def __init__(self, view: View) -> None:
        self.survey = Survey.of(view)
        self.players = len(view.scores)
        self.scores = list(view.scores)
        self.supply = list(view.supply)
        self.current = view.current
        # The pile by kind, beside the tile in hand.
        self.remaining = dict(view.remaining)

    @property
    def left(self) -> int:
        return sum(self.remaining.values())

    def placements(self, kind: str) -> list[tuple[int, Face]]:
        """Sorted, so that a choice between equals does not depend on what was tried and undone before."""
        faces, openings = FITTING_FACES[kind], self.survey.openings
        return [(cell, face) for cell in sorted(openings) for face in faces[openings[cell].demand]]

    def plays(self, cell: int, face: Face) -> list[Play]:
        """The placement with no guard, then with one on each free feature."""
        step = self.survey.lay(cell, face)
        pieces = step.free_pieces() if self.supply[self.current] else []
        self.survey.undo(step)
        return [Play(cell, face, piece) for piece in (None, *pieces)]

    def find(self, kind: str, move: Move) -> Play | None:
        """The play that does what this move does, or None if the move is illegal."""
        (x, y, rotation), spot = move
        # A half turn of some tiles changes nothing, spots included, so it is the same play as no turn.
        cell, face = cell_at(x, y), FACES[kind][rotation % len(DISTINCT_FACES[kind])]
        if rotation not in range(4) or coordinates(cell) != (x, y) or (cell, face) not in self.placements(kind):
            return None
        step = self.survey.lay(cell, face)
        # Two spots of a tile may be one feature, whose first piece stands for both.
        pieces = {part.spot: step.regions.index(region) for part, region in zip(face.parts, step.regions, strict=True)}
        self.survey.undo(step)
        if spot is not None and spot not in pieces:
            return None
        play = Play(cell, face, None if spot is None else pieces[spot])
        return play if play in self.plays(cell, face) else None

    def final_scores(self) -> list[float]:
        """The scores if the game ended now."""
        scores = [float(score) for score in self.scores]
        for region in self.survey.guarded():
            for seat in leaders(region.guards):
                scores[seat] += region.points()
        return scores

    def play(self, play: Play) -> Step:
        """Make a whole move, and pass the turn."""
        step = self.survey.lay(play.cell, play.face)
        if play.piece is not None:
            step.save(step.regions[play.piece])
            self.survey.put_guard(self.current, step.regions[play.piece])
            self.supply[self.current] -= 1
        for region in self.survey.guarded():
            if region.is_closed():
                for seat in leaders(region.guards):
                    self.scores[seat] += region.points()
                for seat in region.guards:
                    self.supply[seat] += 1
                step.save(region)
                region.guards = ()
        self.survey.held = self.survey.guarded()
        self.current = (self.current + 1) % self.players
        return step

    @contextmanager
    def trying(self, play: Play) -> Iterator[Step]:
        before = self.scores[:], self.supply[:], self.current, self.survey.held
        step = self.play(play)
        try:
            yield step
        finally:
            self.survey.undo(step)
            self.scores, self.supply, self.current, self.survey.held = before

    @contextmanager
    def drawing(self, kind: str) -> Iterator[None]:
        before = self.remaining
        self.remaining = {other: n for other, count in before.items() if (n := count - (other == kind))}
        try:
            yield
        finally:
            self.remaining = before
