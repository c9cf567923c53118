"""upcard on Windows' own Python. scripts/test-windows runs these; the usual run leaves them out."""

import asyncio
import json
import os
import shutil
import socket
import sqlite3
import struct
import zipfile
from contextlib import closing

import aiohttp
import pytest

from tests.support.launched import extract, play_both_games, standing_in
from tests.support.program import free_port
from tests.support.tls import self_signed_server
from tests.windows.wine import DRIVE, PYTHON, ROOT, UPCARD, Console, run, windows

LINK = r"Dashboard \(keep it secret\): (\S+)\s"


def test_play_deals_a_hand_and_coaches_it():
    lines = "José: !bj 100\nJosé: !hint\nJosé: !stand\n"
    done = run(*UPCARD, "play", "--cards", "KH 8C QD TS", input=lines)
    assert done.returncode == 0, done.stdout
    assert "José wins 100 chips" in done.stdout
    assert "Traceback" not in done.stdout


def test_play_reads_accents_from_the_console():
    with Console(*UPCARD, "play", "--cards", "KH 8C QD TS") as console:
        console.expect("A friend can play too")
        console.type("João: !bj 100\rJoão: !stand\r")
        console.expect("João wins 100 chips")
        console.type("quit\r")
        assert console.ended() == 0


def test_a_secret_is_hidden_and_what_follows_is_not():
    program = (
        "from upcard.surfaces.prompts import ask_secret;"
        "print('got', ask_secret('Token: ')[::-1]); input('Name: ')"
    )
    with Console(*PYTHON, "-c", program) as console:
        console.expect("Token:")
        console.type("hush123\r")
        console.expect(r"got 321hsuh\s+Name:")
        console.type("aloud\r")
        console.expect("aloud")
        assert "hush123" not in console.screen


async def bet_in_the_room(browser, url):
    await browser.post(url, data={"name": "José"}, headers={"Origin": url})
    async with asyncio.timeout(60), browser.ws_connect(f"{url}/socket", origin=url) as page:
        await page.send_json({"id": "first", "text": "bj 100"})
        while (frame := await page.receive_json())["type"] != "answer":
            pass
    assert not frame["refused"], frame


async def test_serve_outlives_dropped_visitors_is_found_again_and_stops_in_order(tmp_path):
    port = free_port()
    serve = (*UPCARD, "serve", "--port", port, "--no-browser")
    with Console(*serve) as console:
        link = console.expect(LINK)[1]
        for _ in range(200):  # each resets its connection: Python's own loop then closes the port
            with socket.create_connection(("127.0.0.1", port)) as visitor:
                visitor.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        async with aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True)) as browser:
            assert (await browser.get(link)).status == 200
            script = await browser.get(f"http://127.0.0.1:{port}/static/dom.js")
            assert script.content_type == "text/javascript"
            await bet_in_the_room(browser, f"http://127.0.0.1:{port}")

        second = await asyncio.to_thread(run, *serve)
        assert (second.returncode, link in second.stdout) == (0, True), second.stdout
        other = await asyncio.to_thread(run, *serve, UPCARD_HOME=windows(tmp_path / "other"))
        assert "already in use" in other.stdout

        console.type("\x03", to_a_prompt=False)
        assert console.ended() == 0, console.screen
        assert "Traceback" not in console.screen


@pytest.mark.parametrize("event", ["signal.raise_signal(signal.SIGBREAK)", "close_window()"])
def test_break_and_close_wait_for_the_stop(event):
    # CtrlRoutine is what Windows runs, in a new thread, to deliver a console's event.
    program = f"""
import asyncio, ctypes, signal, threading
from upcard.cli.process import Process
def close_window():
    threading.Thread(target=ctypes.windll.kernelbase.CtrlRoutine, args=(2,), daemon=True).start()
async def server():
    {event}
    await process.stop.wait()
    await asyncio.sleep(0.5)
    print("finished what was in hand")
process = Process()
process.run(server, lambda: None)
"""
    assert "finished what was in hand" in run(*PYTHON, "-c", program).stdout


async def test_the_system_judges_a_certificate_and_its_refusal_is_named(tmp_path):
    async with self_signed_server(tmp_path) as url:
        twitch = {"UPCARD_TWITCH_AUTH_URL": url, "UPCARD_TWITCH_CLIENT_ID": "a" * 30}
        done = await asyncio.to_thread(run, *UPCARD, "login", "twitch", **twitch)
    assert "does not trust the service's security certificate" in done.stdout
    assert "self-signed certificate" not in done.stdout  # OpenSSL's words, and not Windows'


def test_a_database_on_a_network_drive_is_imported(tmp_path):
    with closing(sqlite3.connect(tmp_path / "scores.db")) as database:
        database.executescript(
            "CREATE TABLE user (id, name, wins);"
            "INSERT INTO user VALUES (111111111111111111, 'ana', 12);"
        )
    share = DRIVE.parent / "dosdevices" / "unc" / "nas" / "bots"  # Wine's own \\nas\bots
    share.parent.mkdir(parents=True, exist_ok=True)
    share.unlink(missing_ok=True)
    share.symlink_to(tmp_path)
    done = run(
        *UPCARD, "import", r"\\nas\bots\scores.db", "--community", "discord:222222222222222222"
    )
    assert done.returncode == 0, done.stdout
    assert ",ana," in run(*UPCARD, "export", "--community", "discord:222222222222222222").stdout


@pytest.fixture
def download(tmp_path):
    """The folder as someone has extracted it."""
    return extract(tmp_path)


@pytest.fixture
def release(download):
    """uv's release, where the stand-in for curl finds it."""
    with zipfile.ZipFile(download.parent / "uv-x86_64-pc-windows-msvc.zip", "w") as archive:
        archive.write(DRIVE / "uv" / "bin" / "uv.exe", "uv.exe")


LAUNCHER = ("wine", "cmd", "/c", r".\start-windows.cmd")


def as_downloaded(folder):
    return {"cwd": folder, "PYTHONPATH": "", "UV_DOWNLOAD_URL": windows(folder.parent)}


def launch(folder, *args, **more):
    return run(*LAUNCHER, *args, **as_downloaded(folder), **more)


def test_the_launcher_inside_a_zip_says_to_extract_it(tmp_path):
    shutil.copy(ROOT / "start-windows.cmd", tmp_path)
    done = launch(tmp_path, input="\n")
    assert done.returncode == 1
    assert "Extract All" in done.stdout
    assert "Press any key" in done.stdout


def test_the_launcher_waits_to_be_read_when_it_cannot_fetch(download):
    done = launch(download, input="\n")
    assert done.returncode == 1
    assert "Check the internet connection" in done.stdout
    assert "Press any key" in done.stdout


def test_the_launcher_fetches_uv_sets_up_and_plays(download, release):
    first = launch(download, "odds", "--json")
    assert first.returncode == 0, first.stdout
    assert "Setting upcard up" in first.stdout
    assert 0 < json.loads(first.stdout.splitlines()[-1])["house_edge_percent"] < 1

    # Double-clicked, with a fault that stops the server at once.
    again = launch(download, input="\n", UPCARD_PUBLIC_URL="nonsense", UV_OFFLINE="1")
    assert again.returncode == 1
    assert "Setting upcard up" not in again.stdout
    assert "UPCARD_PUBLIC_URL is wrong" in again.stdout
    assert "Press any key" in again.stdout


def test_the_launcher_says_that_32_bit_windows_will_not_do(download):
    lines = ("@set PROCESSOR_ARCHITECTURE=x86", r"@call .\start-windows.cmd", "")
    (download / "old.cmd").write_text("\n".join(lines), newline="\r\n")
    done = run("wine", "cmd", "/c", r".\old.cmd", input="\n", **as_downloaded(download))
    assert "Fetching uv" not in done.stdout
    assert "needs 64-bit Windows" in done.stdout


def test_the_launcher_passes_over_a_32_bit_python(download, release):
    """A 64-bit Wine runs no such Python, so this is a copy of ours that tells uv it is one."""
    copy = DRIVE / "python32"
    shutil.rmtree(copy, ignore_errors=True)
    shutil.copytree(DRIVE / "python", copy, copy_function=os.link)
    (copy / "Lib" / "site-packages" / "sitecustomize.py").write_text(
        "import sysconfig; sysconfig.get_platform = lambda: 'win32'"
    )
    done = launch(download, "--help", WINEPATH=r"C:\python32;C:\python;C:\python\Library\bin")
    assert done.returncode == 0, done.stdout
    assert "python32" not in (download / ".venv" / "pyvenv.cfg").read_text()


async def test_the_launcher_plays_both_games_on_discord_and_twitch(download, release, tmp_path):
    home = tmp_path / "Dados do José"
    async with standing_in(home) as (discord, twitch, addresses):
        variables = as_downloaded(download) | addresses | {"UPCARD_HOME": windows(home)}
        with Console(*LAUNCHER, "serve", "--port", 0, "--no-browser", **variables) as console:
            await play_both_games(console, discord, twitch)
            console.type("\x03", to_a_prompt=False)
            await asyncio.to_thread(console.ended)
            assert "Traceback" not in console.screen
