"""The differential test: the browser's rules and the engine's agree on every state of thousands of runs."""

import json
import subprocess
from dataclasses import asdict, replace
from pathlib import Path

import pytest

from engines.forja import LetterCard, MasterRun, Reason, Upgrade, load_lexicon
from engines.forja.master.bosses import Boss
from engines.forja.master.upgrades import FIGURES, UPGRADES
from engines.forja.upgrades import SCORING_RULES
from tests.engines.forja.random_runs import cold_stories, master_stories, stories

NOT_CLASSIC = {Reason.ALREADY_FORGED, Reason.BOSS_FORBIDS, Reason.TOO_DEAR, Reason.RACK_FULL, Reason.SHOP_CLOSED}


def last_breakdown(run):
    *earlier, last = run.round.words
    return replace(run.round, words=tuple(earlier)).appraise(last.word)


def terms(now):
    return [now.heat, now.goal, now.boss, now.letter, now.coins, now.growth]


def describe_shop(shop):
    wares = [ware if isinstance(ware, str) else asdict(ware) for ware in shop.wares]
    return [wares, shop.planned.upgrades, asdict(shop.planned.wheel), terms(shop.planned)]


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
        "spent": now.spent,
        "master": terms(now) if isinstance(run, MasterRun) else None,
        "shop": describe_shop(run.shop) if isinstance(run, MasterRun) and run.shop else None,
        "missed": now.missed(load_lexicon()) if refusal is Reason.RUN_OVER else None,
    }


@pytest.mark.parametrize("stories", [stories, cold_stories, master_stories])
def test_both_copies_agree_on_every_state(stories):
    scripts = "".join(
        json.dumps([start.seed, start.mode, getattr(start.round, "heat", 0), [move.action for move in moves]]) + "\n"
        for start, moves in stories()
    )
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
    assert {move.refusal for move in moves} == {None, *Reason} - NOT_CLASSIC


def test_the_masters_runs_compared_reach_every_upgrade_boss_and_refusal():
    moves = [move for story in master_stories() for move in story.moves]
    played = [move.after for move in moves if move.action[0] == "play" and not move.refusal]
    scoring = {*SCORING_RULES, *(each for each in UPGRADES if "term" in FIGURES[each])}
    assert {upgrade for run in played for upgrade in run.round.upgrades} == set(UPGRADES)
    assert {step.upgrade for run in played for step in last_breakdown(run).steps} == scoring
    assert {run.round.boss for run in played} == {None, *Boss}
    assert {move.refusal for move in moves} >= NOT_CLASSIC
    assert any(run.won for run in played)
