"""The differential test: the browser's rules and the engine's agree on every state of thousands of runs."""

import json
import subprocess
from dataclasses import replace
from pathlib import Path

from engines.forja import LetterCard, Reason, Upgrade, load_lexicon
from engines.forja.upgrades import SCORING_RULES
from tests.engines.forja.random_runs import stories


def last_breakdown(run):
    *earlier, last = run.round.words
    return replace(run.round, words=tuple(earlier)).appraise(last.word)


def describe(run, refusal):
    now = run.round
    counted = last_breakdown(run) if now.words else None
    return {
        "refusal": refusal,
        "phase": run.phase,
        "run": [run.seed, run.total, run.rounds_passed, run.won],
        "round": [now.number, now.target, now.head_start, now.points, now.plays_left, now.discards_left],
        "wheel": [now.wheel.letters, now.wheel.wildcard],
        "upgrades": now.upgrades,
        "words": now.words,
        "counted": counted and [counted.letters, counted.multiplier, counted.steps],
        "cards": [[card.letter if isinstance(card, LetterCard) else card.upgrade, card.index] for card in run.cards],
        "missed": now.missed(load_lexicon()) if refusal is Reason.RUN_OVER else None,
    }


def test_both_copies_agree_on_every_state():
    scripts = "".join(json.dumps([start.seed, [move.action for move in moves]]) + "\n" for start, moves in stories())
    replay = Path(__file__).with_name("replay.js")
    lines = subprocess.run(["node", replay], input=scripts, stdout=subprocess.PIPE, text=True, check=True).stdout
    for (start, moves), line in zip(stories(), lines.splitlines(), strict=True):
        expected = [describe(start, None), *(describe(move.after, move.refusal) for move in moves)]
        assert json.loads(line) == json.loads(json.dumps(expected)), f"seed {start.seed}"


def test_the_runs_compared_reach_every_rule():
    moves = [move for story in stories() for move in story.moves]
    played = [move.after for move in moves if move.action[0] == "play" and not move.refusal]
    assert len(stories()) >= 2000
    assert {upgrade for run in played for upgrade in run.round.upgrades} == set(Upgrade)
    assert {step.upgrade for run in played for step in last_breakdown(run).steps} == set(SCORING_RULES)
    assert any(run.round.head_start for run in played)
    assert any(run.round.discarded == 3 for run in played)
    assert any(not replace(run.round.wheel, wildcard=None).spells(run.round.words[-1].word) for run in played)
    assert any(run.round.number > 10 for run in played)
    assert any(move.after.gave_up for move in moves)
    assert {move.refusal for move in moves} == {None, *Reason}
