"""The three commands, run as a host runs them."""

import os
import subprocess
from contextlib import suppress

import pytest

from tests.support.program import UPCARD, Served, environment, upcard
from tests.transfer.samples import Host


async def test_all_three_work_while_the_bot_runs(save, tmp_path):
    async with Served() as bot:
        assert upcard("import", save("name,points\nana,5")).returncode == 0
        assert upcard("backup", tmp_path / "backup.db").returncode == 0
        assert "local,,ana,5,0,0" in upcard("export").stdout
        assert await bot.terminate() == 0, bot.output
    assert Host(f"sqlite:///{tmp_path}/backup.db", save).balances("local") == {("", "ana"): 5}


def test_import_then_export(save):
    file = save("name;gold;coins\nJosé;1,250;3\n")
    plain = {"LC_ALL": "C", "PYTHONUTF8": 0, "PYTHONCOERCECLOCALE": 0}
    ran = upcard("import", file, "--column", "gold", env=plain)
    assert (ran.returncode, ran.stderr) == (0, "")
    assert "Took 1 player with 1,250 chips into local." in ran.stdout
    assert upcard("export", env=plain).stdout.splitlines()[1:] == ["local,,José,1250,0,0"]

    ran = upcard("export", "--community", "twitch:1")
    assert len(ran.stdout.splitlines()) == 1
    assert "no players in twitch:1" in ran.stderr and "one of: local" in ran.stderr


@pytest.mark.parametrize(
    "typed, options, chips",
    [(None, [], 9), (None, ["--yes"], 5), ("\n", [], 9), ("y\n", [], 5)],
    ids=["in a script", "in a script that agrees", "Enter", "y"],
)
def test_an_edited_export_asks_first(save, typed, options, chips):
    upcard("import", save("name,points\nana,5\nbo,6"))
    edited = save(upcard("export").stdout.replace("bo,6", "bo,7"))
    upcard("import", save("name,points\nana,9"))
    if typed is None:
        said = upcard("import", edited, *options).stderr
    else:
        ours, theirs = pytest.importorskip("pty").openpty()
        os.write(ours, typed.encode())
        command = [*UPCARD, "import", edited]
        ran = subprocess.run(command, stdin=theirs, capture_output=True, env=environment({}))
        said = (ran.stdout + ran.stderr).decode()
        os.close(ours)
        os.close(theirs)
    assert ("1 wallet has changed since" in said) == (not options)
    assert f"local,,ana,{chips}," in upcard("export").stdout


def test_a_refusal_is_one_line(tmp_path):
    ran = upcard("import", tmp_path / "missing.csv")
    assert ran.returncode == 1
    assert (
        ran.stderr
        == f"Nothing was imported from {tmp_path}/missing.csv: No such file or directory.\n"
    )


def test_looking_makes_no_database(save, tmp_path):
    assert "Would take 1 player" in upcard("import", save("name,points\nana,5"), "--dry-run").stdout
    assert "no database" in upcard("export").stderr
    assert "Nothing to back up" in upcard("backup", tmp_path / "backup.db").stderr
    assert not list(tmp_path.rglob("*.db"))


def test_a_terminal_shows_a_progress_bar(save):
    ours, theirs = pytest.importorskip("pty").openpty()
    command = [*UPCARD, "import", save("name,points\nana,5")]
    shown = b""
    variables = environment({"TERM": "xterm", "PYTHONUTF8": 1})
    with subprocess.Popen(command, stdout=theirs, stderr=theirs, env=variables):
        os.close(theirs)
        with suppress(OSError):  # how Linux says that the other end has closed
            while part := os.read(ours, 4096):
                shown += part
    os.close(ours)
    assert all(part in shown.decode() for part in ("Importing", "━━━", "100%", "Took 1 player"))
