import json
import os
import pty
import re
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.program import UPCARD, environment, upcard
from upcard.store import meta
from upcard.store.upgrade import open_database


def play(lines, *options):
    run = upcard("play", "--json", *options, input="".join(f"{line}\n" for line in lines))
    assert (run.returncode, run.stderr) == (0, "")
    answers = [json.loads(line) for line in run.stdout.splitlines()]
    assert len(answers) == len(lines)
    return answers


def keys(answer):
    return [reply["key"] for reply in answer["replies"] if reply["key"] != "nextHash"]


def test_each_line_gets_one_json_line():
    lines = {
        "\ufeffconfig blackjackPayout 6:5\r": ["settingSaved"],
        "programar puzzle diario 09:00": ["scheduled"],
        "Rui Paz: hit": [],
        "": [],
        "Top Hat: !blackjack 100": ["deal"],
        "wait 29.5": [],
        "wait soon": ["terminalBadWait"],
        "wait 0.5s": ["timeout", "win"],
        "bj 50": ["deal"],
        "surrender": ["surrender"],
        "newgame": ["gameStarted"],
    }
    answers = play(lines, "--cards", "kh, 8c, q♦, 10s 9H KC 7D 9S", "--set", "startingChips=2k")
    assert list(map(keys, answers)) == list(lines.values())
    last = answers[-1]
    assert last["chips"] == {"you": 1975, "Rui Paz": 2000, "Top Hat": 2100}
    assert (last["win_points"]["Top Hat"], last["net_points"]["you"], last["sets"]) == (1, -0.5, {})
    assert list(last["board"][0]) == ["label", "number", "color", "shading", "shape"]


def test_a_seed_repeats_the_game_and_nothing_is_kept(tmp_path):
    lines = ["newgame", "bj 10", "stand", "bj 10", "stand"]
    first, second, other = (play(lines, "--seed", seed) for seed in (5, 5, 6))
    assert first == second != other
    assert not (tmp_path / "home").exists()


def test_a_kept_database_resumes_its_games_with_a_fresh_turn(database_url):
    play(
        ["wait 5000", "ida: !blackjack 100", "wait 20"],
        "--db",
        database_url,
        "--cards",
        "KH 8C QD TS",
    )
    answers = play(["wait 29", "ida: hi", "wait 1"], "--db", database_url)
    assert list(map(keys, answers)) == [[], [], ["timeout", "win"]]
    assert answers[-1]["chips"] == {"ida": 1100}


def test_nothing_stacks_a_database_that_has_been_served(tmp_path):
    url = f"sqlite:///{tmp_path / 'live.db'}"
    with closing(open_database(url)) as database, database.writing() as transaction:
        meta.put(transaction, meta.SERVED, "yes")
    for option in (("--cards", "AS"), ("--seed", "0")):
        run = upcard("play", "--db", url, *option)
        assert (run.returncode, "upcard serve has used" in run.stderr) == (2, True)
    answers = play(["daily", "wait 86400", "daily"], "--db", url)
    assert list(map(keys, answers)) == [["daily"], ["terminalServed"], ["dailyWait"]]


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["play", "--cards", "AS 1X"], "'1X' is not a card"),
        (["play", "--set", "decks=12"], "from 1 to 8"),
        (["play", "--set", "decks"], "NAME=VALUE"),
        (["play", "--db", "games.db"], "sqlite:///PATH"),
        (["play", "--db", "mysql://me:hunter2@127.0.0.1/x"], "cannot use a mysql"),
        (["play", "--db", "sqlite:////no/such/folder/x.db"], "does not exist"),
        (["odds", "--hand", "T 6"], "go together"),
        (["odds", "--hand", "T 6 8", "--upcard", "2"], "totals 24"),
        (["odds", "--hand", "A A A A", "--upcard", "A", "--set", "decks=1"], "only 4"),
        (["serve", "--shard-ids", "4", "--shard-count", "4"], "from 0 to 3"),
    ],
    ids=lambda value: value if isinstance(value, str) else value[0],
)
def test_a_bad_option_gets_one_line_and_status_2(args, cause):
    run = upcard(*args)
    assert (run.returncode, run.stdout, len(run.stderr.splitlines())) == (2, "", 1)
    assert cause in run.stderr and "hunter2" not in run.stderr


def test_a_file_that_is_no_database_gets_one_line_and_status_2(tmp_path):
    (file := tmp_path / "notes.txt").write_text("Buy milk.\n" * 100)
    run = upcard("play", "--db", f"sqlite:///{file}")
    assert (run.returncode, len(run.stderr.splitlines())) == (2, 1)
    assert "not a database" in run.stderr


def test_a_database_that_does_not_answer_is_named_without_its_password():
    dead_end = environment()["UPCARD_TWITCH_API_URL"].split("/")[2]
    run = upcard("serve", env={"UPCARD_DATABASE_URL": f"postgresql://me:hunter2@{dead_end}/x"})
    assert (run.returncode, len(run.stderr.splitlines())) == (1, 1)
    assert dead_end in run.stderr and "hunter2" not in run.stderr


def test_at_a_terminal_cards_are_coloured_and_the_clock_is_real():
    ours, theirs = pty.openpty()
    command = [*UPCARD, "play", "--cards", "KH 8C QD TS", "--set", "turnTimeoutSec=5"]
    env = environment({"TERM": "xterm-256color", "NO_COLOR": ""})
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, env=env) as process:
        os.write(ours, b"bj 100\n")
        screen = b""
        while b"100 chips" not in screen:
            screen += os.read(ours, 4096)
        os.write(ours, b"quit\n")
    assert process.returncode == 0
    assert re.search(r"\x1b\[[\d;]+m *K♥", screen.decode(errors="ignore"))


def test_odds_prints_the_edge_or_the_legal_moves():
    """Figures from Eric Farmer's analyser."""
    edge = json.loads(upcard("odds", "--json").stdout)
    assert edge == {"house_edge_percent": pytest.approx(0.33027, abs=1e-5)}
    args = ("--hand", "k,6h", "--upcard", "10", "--set", "decks=1", "--set", "allowSurrender=off")
    values = {"stand": -0.5429519, "hit": -0.5069292, "double": -1.0138585}
    assert json.loads(upcard("odds", "--json", *args).stdout) == {
        "best": "hit",
        "values": pytest.approx(values, abs=1e-6),
    }


def test_verify_checks_a_receipt_from_play(tmp_path):
    replies = play(["bj 10", "stand", "verify"])[-1]["replies"]
    said, text = (reply["text"] for reply in replies)
    file = tmp_path / "receipt.json"
    file.write_text(text, "utf-16")
    run = upcard("verify", file)
    digest = json.loads(text)["digest"]
    assert (run.returncode, digest in run.stdout, digest in said) == (0, True, True)

    for content, cause in (
        (text.replace('"decks": 6', '"decks": 5'), "not hold"),
        ("{", "not JSON"),
    ):
        file.write_text(content)
        run = upcard("verify", file)
        assert (run.returncode, cause in run.stderr) == (1, True)


def test_the_version_is_printed_and_is_the_changelogs_latest():
    latest = re.search(
        r"(?m)^## (.*)", (Path(__file__).parents[2] / "CHANGELOG.md").read_text("utf-8")
    )
    assert upcard("--version").stdout == f"upcard {latest[1]}\n"
