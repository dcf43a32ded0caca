"""The three ways to get the server running, each from nothing. They take the last commit, and need a package index."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.harness.client import play_vale
from tests.harness.forja import best_word
from tests.harness.server import Server

CHECKOUT = Path(__file__).parents[1]
PAGES = ["/", "/forja", "/verify", "/como-jogar", "/guia", "/tutorial", "/levar"]


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def clone(folder):
    run("git", "clone", CHECKOUT, folder / "a clone")
    return folder / "a clone"


def install(requirement, folder):
    run(sys.executable, "-m", "venv", folder / "venv")
    run(folder / "venv/bin/pip", "install", requirement)
    return folder / "venv/bin/valeforja"


def from_a_wheel(folder):
    run(sys.executable, "-m", "build", "--outdir", folder / "dist", clone(folder))  # by way of the source archive
    return install(next(folder.glob("dist/*.whl")), folder)


def from_a_git_url(folder):
    return install(f"git+{CHECKOUT.as_uri()}", folder)


def play_both_games(server, seated):
    vale, (ana,), lines = seated(1, server=server, bot_levels=["easy", "hard"])
    play_vale(lines, turns=2)
    forja, _, (line, _) = seated(2, server=server, game="forja")
    line.do("word", round=1, word=best_word(line.state))
    for page in [*PAGES, f"/mesa/{vale}", f"/mesa/{forja}"]:
        addresses = set(re.findall(r'"(/static/[^"]+\.\w+)"', ana.http.get(page).raise_for_status().text))
        assert addresses
        for address in addresses:
            ana.http.get(address).raise_for_status()
    assert '"level": "error"' not in server.log


@pytest.mark.parametrize("installed", [from_a_wheel, from_a_git_url])
def test_an_installed_server_works_from_any_folder(tmp_path, seated, installed):
    with Server(tmp_path / "data", command=[installed(tmp_path)], cwd=tmp_path / "data") as server:
        play_both_games(server, seated)


def test_the_run_script_sets_up_a_fresh_clone_and_prints_its_address(tmp_path, seated):
    script = clone(tmp_path) / "scripts" / "run"
    run(script, "--help")
    # The harness adds `serve`, which the script adds too.
    with Server(tmp_path / "data", command=["sh", "-c", 'shift; exec "$0" "$@"', script], cwd=tmp_path) as server:
        assert server.url in server.log
        play_both_games(server, seated)
