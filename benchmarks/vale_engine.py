"""The tile engine's speed and the bots' thinking time, as ratios to a flood-fill engine measured in the same run.

All times are processor time. The games are random, for two players, through the public calls that validate every move.
"""

import argparse
import random
import time
from collections.abc import Callable, Iterable
from statistics import fmean, median

from benchmarks.vale_flood_fill import FloodFillGame
from engines.vale import EXPANSIONS, PILE, Game, Rules
from engines.vale.bots import make_bot

Engine = Callable[[int, str], Game | FloodFillGame]
STRETCH = 10
"""How many turns count as early, and as late."""


def shuffled(rng: random.Random) -> str:
    return "".join(rng.sample(PILE, len(PILE)))


def real_pile(rules: Rules, rng: random.Random) -> list[str]:
    return [kind for stack in rules.stacks() for kind in rng.sample(stack, len(stack))]


def play(game: Game | FloodFillGame, rng: random.Random, turns: int) -> float:
    """Play so many random turns, and return the seconds that they took."""
    start = time.process_time()
    for _ in range(turns):
        if game.tile is None:
            break
        game.place(rng.choice(game.placements()))
        game.guard(rng.choice([None, *game.spots()]))
    return time.process_time() - start


def game_seconds(engine: Engine, games: int, seed: int) -> float:
    rng, start = random.Random(seed), time.process_time()
    for _ in range(games):
        play(engine(2, shuffled(rng)), rng, len(PILE))
    return (time.process_time() - start) / games


def turn_seconds(engine: Engine, games: int) -> tuple[float, float]:
    """Early and late. The late stretch stops short of the last turn, which also scores the end of the game."""
    rng, early, late = random.Random(0), [], []
    for _ in range(games):
        game = engine(2, shuffled(rng))
        early.append(play(game, rng, STRETCH))
        play(game, rng, len(PILE) - 2 * STRETCH - 2)
        late.append(play(game, rng, STRETCH))
    return fmean(early) / STRETCH, fmean(late) / STRETCH


def seconds_per_turn(expansions: Iterable[str], games: int, seed: int, every_piece: bool) -> float:
    """Each turn asks where every kind of piece may go, or else where one kind picked at random may."""
    rng, rules, turns, start = random.Random(seed), Rules.of(expansions), 0, time.process_time()
    kinds = list(rules.pieces)
    for _ in range(games):
        game = Game(2, real_pile(rules, rng), rules.expansions)
        while not game.finished:
            game.place(rng.choice(game.placements()))
            asked = kinds if every_piece else [rng.choice(kinds)]
            choices = [(spot, piece) for piece in asked for spot in game.spots(piece)]
            game.guard(*rng.choice([(None, "guard"), *choices]))
        turns += game.turn
    return (time.process_time() - start) / turns


def copy_seconds(copies: int = 10_000) -> float:
    rng = random.Random(0)
    game = Game(2, shuffled(rng))
    play(game, rng, len(PILE) - STRETCH)
    start = time.process_time()
    for _ in range(copies):
        game.copy()
    return (time.process_time() - start) / copies


def thinking_seconds(level: str, players: int, rules: Rules) -> list[float]:
    """Each move of one game in which this level has every seat."""
    game, bot, seconds = Game(players, real_pile(rules, random.Random(players)), rules.expansions), make_bot(level), []
    while not game.finished:
        start = time.process_time()
        move = bot.choose(game.view())
        seconds.append(time.process_time() - start)
        game.play(move)
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", action="store_true", help="also time the bots (a few minutes)")
    args = parser.parse_args()

    pairs = [(game_seconds(Game, 300, seed), game_seconds(FloodFillGame, 15, seed)) for seed in range(5)]
    ours, plain = (median(seconds) for seconds in zip(*pairs, strict=True))
    print(f"whole games: {plain / ours:.1f}× the flood fill ({1 / ours:.0f} a second against {1 / plain:.0f})")
    for name, engine, games in (("engine", Game, 1000), ("flood fill", FloodFillGame, 30)):
        early, late = turn_seconds(engine, games)
        print(f"{name}: a late turn costs {late / early:.1f}× an early one ({late * 1e6:.0f} µs, {early * 1e6:.0f} µs)")
    for every_piece, asking in ((False, "one piece's"), (True, "every piece's")):
        ratios = [
            seconds_per_turn(EXPANSIONS, 12, seed, every_piece) / seconds_per_turn((), 21, seed, every_piece)
            for seed in range(21)
        ]
        print(f"a turn with every expansion, asking for {asking} spots: {median(ratios):.2f}× a base turn")
    print(f"a late copy: {copy_seconds() / ours * len(PILE):.2f} of an average turn")
    for level in ("easy", "medium", "hard") if args.bots else ():
        for players, rules in ((2, Rules.of()), (5, Rules.of()), (2, Rules.of(EXPANSIONS))):
            seconds = thinking_seconds(level, players, rules)
            mean = fmean(seconds)
            print(f"{level}, {players} players, {rules.name}: {mean / plain:.2f} flood-fill games a move", end=" ")
            print(f"({mean * 1000:.0f} ms; the longest {max(seconds) * 1000:.0f} ms)")


if __name__ == "__main__":
    main()
