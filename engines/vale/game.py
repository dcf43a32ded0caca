"""A game from its first tile to its final scores: whose turn it is, what is legal, and what each move does."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from engines.vale.board import Board, Guard
from engines.vale.grid import MAX_TILES, Placement, cell_at, coordinates
from engines.vale.scoring import Scoring, describe, final_scores, places
from engines.vale.tiles import FACES, FEATURES, Feature
from engines.vale.view import LaidTile, Move, Phase, View

PLAYERS = range(2, 6)
GUARDS = 7

_REASONS = {
    "game_over": "the game is over",
    "already_placed": "the tile is already placed: choose a guard, or none",
    "not_placed": "the tile has not been placed yet",
    "bad_placement": "a placement is three whole numbers: x, y, and a rotation from 0 to 3",
    "cell_taken": "that cell already holds a tile",
    "not_adjacent": "a tile must go beside the board",
    "sides_mismatch": "the tile's sides do not match its neighbours there",
    "no_such_spot": "the tile just placed has no such spot",
    "no_guards_left": "the player has no guard left",
    "feature_taken": "that feature already holds a guard",
}


class IllegalMove(Exception):
    """A move that the rules refuse. It changed nothing. `code` is stable; the message is English."""

    CODES = tuple(_REASONS)

    def __init__(self, code: str) -> None:
        super().__init__(code)
        self.code = code

    def __str__(self) -> str:
        return _REASONS[self.code]


class Game:
    """Each turn is `place`, then `guard`. The attributes are for reading; every list returned is the caller's own."""

    def __init__(self, players: int, pile: str) -> None:
        if players not in PLAYERS:
            raise ValueError(f"a game has {PLAYERS[0]} to {PLAYERS[-1]} players")
        if unknown := set(pile) - FACES.keys():
            raise ValueError(f"unknown kinds of tile: {', '.join(sorted(map(repr, unknown)))}")
        if len(pile) >= MAX_TILES:
            raise ValueError(f"a pile holds fewer than {MAX_TILES} tiles")
        self.players = players
        self.turn = 0
        self.current = 0
        self.phase: Phase = "place"
        self.finished = False
        self.tile: str | None = None
        self._pile = pile
        self._drawn = 0
        self._discarded = ""
        self._board = Board()
        self._scores = [0] * players
        self._supply = [GUARDS] * players
        self._earned: list[tuple[int, Feature, int]] = []
        # In the guard phase: the cell of the tile just laid, and its spots that hold no guard.
        self._cell = 0
        self._free: dict[str, int] = {}
        self._draw()

    @classmethod
    def replay(cls, players: int, pile: str, moves: Iterable[Move]) -> "Game":
        game = cls(players, pile)
        for move in moves:
            game.play(move)
        return game

    def copy(self) -> "Game":
        """An independent game in the same position, with the same pile."""
        twin = Game.__new__(Game)
        twin.__dict__.update(self.__dict__)
        twin._board = self._board.copy()
        twin._scores, twin._supply, twin._earned = self.scores, self.supply, self._earned.copy()
        return twin

    __copy__ = copy

    @property
    def scores(self) -> list[int]:
        """By seat. Once the game is finished they include open features and pastures."""
        return self._scores.copy()

    @property
    def supply(self) -> list[int]:
        """The guards in each seat's hand."""
        return self._supply.copy()

    @property
    def guards(self) -> list[Guard]:
        """The guards on the board. Those that score at the end of the game stay there."""
        return sorted(guard for guards in self._board.guards.values() for guard in guards)

    @property
    def discarded(self) -> list[str]:
        """The kinds that fitted nowhere, in order."""
        return list(self._discarded)

    @property
    def left(self) -> int:
        """How many tiles the pile holds, beside the one in hand."""
        return len(self._pile) - self._drawn

    @property
    def pending(self) -> Placement | None:
        """In the guard phase, where the tile was just laid."""
        if self.phase != "guard":
            return None
        return Placement(*coordinates(self._cell), self._board.laid[self._cell][0].rotation)

    @property
    def final_scorings(self) -> list[Scoring]:
        """What the end of the game paid: trails, villages, mills, then pastures. Empty until then."""
        scorings = [describe(self._board, root) for root in self._board.guards] if self.finished else []
        return sorted(scorings, key=lambda scoring: (FEATURES.index(scoring.feature), scoring.parts[0]))

    @property
    def places(self) -> list[int]:
        return places(self._scores)

    @property
    def points_by_feature(self) -> list[dict[Feature, int]]:
        """Each seat's score, split by the kind of feature that paid it."""
        totals = [dict.fromkeys(FEATURES, 0) for _ in range(self.players)]
        at_the_end = [(seat, s.feature, s.points) for s in self.final_scorings for seat in s.owners]
        for seat, feature, points in self._earned + at_the_end:
            totals[seat][feature] += points
        return totals

    def placements(self) -> list[Placement]:
        """Every legal placement, in distinct rotations only. There are none once the tile is placed."""
        if self.phase != "place" or self.tile is None:
            return []
        return self._board.placements(self.tile)

    def place(self, placement: Placement) -> None:
        """Lay the tile in hand, in any rotation that fits."""
        if self.phase != "place" or self.tile is None:
            raise IllegalMove("game_over" if self.finished else "already_placed")
        try:
            x, y, rotation = placement
        except (TypeError, ValueError):
            raise IllegalMove("bad_placement") from None
        if type(x) is not int or type(y) is not int or type(rotation) is not int or not 0 <= rotation <= 3:
            raise IllegalMove("bad_placement")
        if abs(y) > MAX_TILES:  # It would share its number with a cell of another column.
            raise IllegalMove("not_adjacent")
        board, cell, face = self._board, cell_at(x, y), FACES[self.tile][rotation]
        demand = board.frontier.get(cell)
        if demand is None:
            raise IllegalMove("cell_taken" if cell in board.laid else "not_adjacent")
        if demand not in face.meets:
            raise IllegalMove("sides_mismatch")
        board.lay(cell, face)
        self._cell = cell
        self._free = board.free_spots(cell) if self._supply[self.current] else {}
        self.phase = "guard"

    def take_back(self) -> None:
        """Lift the tile just laid, before its guard is chosen."""
        self._require_placed()
        # Union-find cannot split, and this is too rare to be worth a journal of every merge.
        view = self.view()
        self._board = replace(view, tiles=view.tiles[:-1]).board()
        self._free = {}
        self.phase = "place"

    def spots(self) -> list[str]:
        """The spots open to a guard on the tile just laid. There are none before it is placed."""
        return list(self._free)

    def guard(self, spot: str | None) -> list[Scoring]:
        """End the turn, with a guard on that spot or with none. Returns what scored, the end of the game aside."""
        if self.phase != "guard":
            self._require_placed()
        board = self._board
        if spot is not None:
            if not isinstance(spot, str) or spot not in self._free:
                raise IllegalMove(self._why_not(spot))
            board.put_guard(self.current, self._cell, spot)
            self._supply[self.current] -= 1
        scorings = []
        for root in board.newly_closed(self._cell):
            scorings.append(self._score(root))
        self._free = {}
        self.turn += 1
        self.current = self.turn % self.players
        self._draw()
        return scorings

    def play(self, move: Move) -> list[Scoring]:
        """A whole turn. If the guard is illegal the tile is not placed either."""
        placement, spot = move
        self.place(placement)
        try:
            return self.guard(spot)
        except IllegalMove:
            self.take_back()
            raise

    def view(self) -> View:
        laid = self._board.laid.items()
        return View(
            tiles=tuple(LaidTile(face.kind, Placement(*coordinates(at), face.rotation)) for at, (face, _, _) in laid),
            guards=tuple(self.guards),
            scores=tuple(self._scores),
            supply=tuple(self._supply),
            current=self.current,
            phase=self.phase,
            tile=self.tile,
            remaining=dict(Counter(sorted(self._pile[self._drawn :]))),
        )

    def _require_placed(self) -> None:
        if self.phase != "guard":
            raise IllegalMove("game_over" if self.finished else "not_placed")

    def _why_not(self, spot: object) -> str:
        face, _, _ = self._board.laid[self._cell]
        if all(spot != part.spot for part in face.parts):
            return "no_such_spot"
        return "feature_taken" if self._supply[self.current] else "no_guards_left"

    def _score(self, root: int) -> Scoring:
        scoring = describe(self._board, root)
        for seat in scoring.owners:
            self._scores[seat] += scoring.points
            self._earned.append((seat, scoring.feature, scoring.points))
        for guard in self._board.guards.pop(root):
            self._supply[guard.seat] += 1
        return scoring

    def _draw(self) -> None:
        while self._drawn < len(self._pile):
            kind = self._pile[self._drawn]
            self._drawn += 1
            if self._board.has_room_for(kind):
                self.tile, self.phase = kind, "place"
                return
            self._discarded += kind
        self.tile, self.phase, self.finished = None, "finished", True
        self._scores = final_scores(self._board, self._scores)
