"""Setting up a round, so that it keeps the guarantee and its boss can be beaten."""

from dataclasses import replace

from engines.forja.cards import place_for_z
from engines.forja.constants import MASTER, VOWELS, WHEEL_SIZE
from engines.forja.dice import Generator, Stream
from engines.forja.lexicon import Lexicon
from engines.forja.master.bosses import Boss
from engines.forja.master.heats import HEATS
from engines.forja.master.round import MasterRound
from engines.forja.upgrades import LUCKY_LETTER, Upgrade
from engines.forja.wheel import Wheel


def opened(planned: MasterRound, seed: int, lexicon: Lexicon) -> MasterRound:
    """A planned round with its final wheel, its boss's letter and its target."""
    now = _with_boss_letter(planned, lexicon)
    dice = Generator(seed, Stream.RECAST, planned.number)
    for _ in lexicon.starting_wheels:  # A bound, for a word list in which no wheel would do.
        if now.wheel.keeps_guarantee(now.counting(lexicon)):
            break
        now = _with_boss_letter(replace(planned, wheel=Wheel.starting(lexicon, dice)), lexicon)

    wheel = now.wheel
    needs_z = Upgrade.LUCKY_Z in now.working and LUCKY_LETTER not in wheel.letters
    if needs_z and (place := place_for_z(wheel, now.counting(lexicon))) is not None:
        wheel = wheel.with_letter(place, LUCKY_LETTER)
    wildcard = Generator(seed, Stream.WILDCARD).below(WHEEL_SIZE) if Upgrade.WILDCARD in now.working else None
    goal = HEATS[now.heat].target(now.number, MASTER["bosses"][now.boss] if now.boss else 100)
    now = replace(now, wheel=Wheel(wheel.letters, wildcard), goal=goal)
    # A boss never asks for more than common words can score.
    return replace(now, goal=min(goal, now.played_greedily(lexicon).points)) if now.boss else now


def _with_boss_letter(planned: MasterRound, lexicon: Lexicon) -> MasterRound:
    """A boss that needs a letter takes the consonant that leaves the most words, the first on a tie."""
    if planned.boss not in (Boss.REQUIRED_LETTER, Boss.FROZEN_LETTER):
        return planned
    letters = planned.wheel.letters
    choices = [replace(planned, letter=letter) for letter in letters if letter not in VOWELS]
    return max(choices, key=lambda choice: choice.counting(lexicon).count_common(letters), default=planned)
