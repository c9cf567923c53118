"""`upcard serve` as a desktop program: the browser, a second start, and the window."""

import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from urllib.request import HTTPCookieProcessor, build_opener

import pytest

from tests.support.program import UPCARD, Served, environment, free_port, upcard
from tests.support.terminal import Terminal
from upcard.cli import desktop
from upcard.cli.instance import Instance
from upcard.config import load_config
from upcard.errors import UserError
from upcard.features.backups.backup import back_up_for_the_day

LINK = r"Dashboard \(keep it secret\): (\S+)\s"


@pytest.fixture
def opened(tmp_path, monkeypatch):
    """A desktop whose browser notes each link. `opened(n)` waits for n, and gives them all."""
    notes, browser = tmp_path / "opened", tmp_path / "browser"
    notes.touch()
    browser.write_text(f'#!/bin/sh\necho "$1" >> "{notes}"\n')
    browser.chmod(0o700)
    monkeypatch.setenv("BROWSER", str(browser))
    monkeypatch.setenv("DISPLAY", "stand-in")
    monkeypatch.delenv("SSH_CONNECTION", raising=False)

    def links(at_least=0):
        give_up = time.monotonic() + 20
        while len(found := notes.read_text().split()) < at_least and time.monotonic() < give_up:
            time.sleep(0.02)
        return found

    return links


def test_a_first_start_opens_the_dashboard_and_a_second_opens_the_same(opened):
    serve = ("serve", "--port", free_port())
    with Terminal(*UPCARD, *serve, env=environment()) as first:
        link = first.expect(LINK)[1]
        assert opened(1) == [link]
        assert build_opener(HTTPCookieProcessor).open(link).status == 200

        for options in (), ("--no-browser",):
            with Terminal(*UPCARD, *serve, *options, env=environment()) as second:
                assert second.ended() == 0
                assert f"already running. Dashboard (keep it secret): {link}" in second.screen
        piped = upcard(*serve, "--browser")
        assert (piped.returncode, link in piped.stdout) == (0, True)
        assert opened() == [link, link]

        refused = upcard(*serve, "--new-links")
        assert (refused.returncode, "Stop it first" in refused.stderr) == (1, True)

        first.close_window()
        assert first.ended() == 0
    assert not list(load_config().home.glob("serve-*.json"))


async def test_a_service_opens_nothing_and_another_port_needs_another_database(opened, tmp_path):
    elsewhere = {"UPCARD_DATABASE_URL": f"sqlite:///{tmp_path}/other.db"}
    async with Served(args=["--browser"]) as one, Served(elsewhere) as other:
        assert f"{other.url}/admin" in other.output
        (tmp_path / "link.db").symlink_to(load_config().home / "upcard.db")
        for env in {}, {"UPCARD_DATABASE_URL": f"sqlite:///{tmp_path}/link.db"}:
            async with Served(env) as second:
                assert await second.ended() == 1
                assert "Another upcard is already running on the database" in second.output
        assert [await one.terminate(), await other.terminate()] == [0, 0]
    assert opened() == []


@pytest.mark.parametrize("left", [None, b"", b"rubbish" * 999], ids=["gone", "emptied", "damaged"])
def test_a_start_at_a_desktop_offers_the_latest_backup_of_a_lost_database(opened, left):
    url, file = load_config().database(), load_config().home / "upcard.db"
    upcard("play", "--db", url, input="ana: !chips\n")
    back_up_for_the_day(url, file, date(2030, 1, 1))
    file.unlink()
    if left is not None:
        file.write_bytes(left)
    for answer, status in ("n", 1), ("y", 0):
        with Terminal(*UPCARD, "serve", "--port", free_port(), env=environment()) as window:
            window.expect(r"Restore the backup of .* now\? \[y/n\]: ")
            window.type(f"{answer}\n")
            if answer == "y":
                window.expect("with 1 player")
                window.expect(LINK)
                window.close_window()
            assert window.ended() == status


@pytest.mark.parametrize(
    ("wishes", "expected"),
    [([None, None], ["0"]), ([False, None], ["1"]), ([True, True, None], ["0", "1"])],
)
def test_unasked_the_dashboard_opens_once_for_a_home(tmp_path, monkeypatch, wishes, expected):
    links = []
    monkeypatch.setattr("webbrowser.open", links.append)
    monkeypatch.setattr(desktop, "is_at_desktop", lambda: True)
    for number, wanted in enumerate(wishes):
        desktop.open_dashboard(str(number), tmp_path, wanted, wait=True)
    assert links == expected


@pytest.mark.parametrize(
    ("platform", "variables", "expected"),
    [
        ("win32", {}, True),
        ("darwin", {}, True),
        ("darwin", {"SSH_CONNECTION": "yes"}, False),
        ("linux", {}, False),
        ("linux", {"WAYLAND_DISPLAY": "wayland-0"}, True),
        ("linux", {"DISPLAY": "forwarded", "SSH_CONNECTION": "yes"}, False),
    ],
)
def test_only_this_machines_own_screen_counts(platform, variables, expected):
    assert desktop.has_screen(platform, variables) is expected


def find(port, host="127.0.0.1", shards="", wait_seconds=20):
    with Instance(load_config(), host, port, shards).finding_other(wait_seconds) as link:
        return link


@pytest.fixture
def port():
    """One that is in use."""
    with socket.create_server(("127.0.0.1", 0)) as listening:
        yield listening.getsockname()[1]


@pytest.mark.parametrize(
    ("running", "asked", "expected"),
    [
        ({"host": "0.0.0.0", "shards": "0 of 2"}, {}, "link"),
        ({"host": "localhost"}, {}, "link"),
        ({"host": "127.0.0.1"}, {"host": "127.0.0.2"}, None),
        ({"host": "0.0.0.0"}, {"host": "::"}, None),
        ({"host": "127.0.0.1"}, {"host": "0.0.0.0"}, UserError),
        ({"host": "127.0.0.1", "shards": "0 of 2"}, {"shards": "1 of 2"}, UserError),
    ],
)
def test_a_second_start_never_drops_its_options_silently(port, running, asked, expected):
    first = Instance(load_config(), port=port, **running)
    with first.finding_other():
        first.announce("link")
        if expected is UserError:
            with pytest.raises(UserError, match="Stop it first"):
                find(port, **asked)
        else:
            assert find(port, **asked) == expected


def test_containers_that_share_a_home_each_serve():
    elsewhere = Instance(load_config(), "127.0.0.1", free_port(), "0 of 2")
    with elsewhere.finding_other():
        elsewhere.announce("link")
        assert find(elsewhere.port, shards="1 of 2") is None


def test_a_double_click_too_many_waits_for_the_first(port):
    load_config().save_credentials(f"serve-{port}", {"link": "left by a crash"})
    first = Instance(load_config(), "127.0.0.1", port)
    with ThreadPoolExecutor() as pool, first.finding_other() as other:
        assert other is None
        with pytest.raises(UserError, match="still starting"):
            find(port, wait_seconds=0)
        second = pool.submit(find, port)
        first.announce("link")
        assert second.result() == "link"
    assert find(port) is None


def test_a_home_that_cannot_be_made_does_not_stop_the_start(tmp_path, monkeypatch, port):
    (tmp_path / "file").touch()
    monkeypatch.setenv("UPCARD_HOME", str(tmp_path / "file" / "home"))
    assert find(port) is None


def test_a_secret_is_hidden_and_the_end_of_input_is_no_secret():
    program = (
        "from upcard.surfaces.prompts import ask_secret\n"
        "print(ask_secret('Token: ')[::-1]); print(repr(ask_secret('Again: ')))"
    )
    with Terminal(sys.executable, "-c", program, env=environment()) as terminal:
        terminal.expect("Token: ")
        terminal.type("hush123\n")
        terminal.expect(r"321hsuh\s+Again: ")
        terminal.type("\x04")
        terminal.expect("''")
        assert terminal.ended() == 0
        assert "hush123" not in terminal.screen
