"""The API, as another program uses it."""

import asyncio
import json
import sqlite3
import sys
from contextlib import closing
from datetime import timedelta

import aiohttp
import pytest

from tests.support.program import upcard
from tests.web.hosting import Host
from upcard.config import load_config
from upcard.engine import Step
from upcard.engine.news import News
from upcard.features.api import event_log, keys, openapi
from upcard.features.api.routes import OPERATIONS
from upcard.features.backups.restore import restore
from upcard.runtime.feature import Feature
from upcard.runtime.messages import Place
from upcard.runtime.spoken import spoken
from upcard.surfaces.web.site import ROOM

WIN = "TS 9D TH 8C "  # 20 against 17
STREAM = Place("twitch:7", "twitch:7", "streamer", "streamer")


class Program:
    """Sends no Origin and no cookie."""

    def __init__(self, host, key):
        self.host, self.key = host, key
        self.session = aiohttp.ClientSession(
            f"{host.url}/api/v1/", headers={"Authorization": f"Bearer {key}"}
        )
        host.push_async_callback(self.session.close)
        self._ids = iter(range(10**6))

    async def get(self, path, status=200, **query):
        response = await self.session.get(path, params=query)
        assert response.status == status, await response.text()
        return await response.json()

    async def run(self, text, status=200, **more):
        order = {"id": f"n{next(self._ids)}", "text": text, **more}
        response = await self.session.post("commands", json=order)
        assert response.status == status, await response.text()
        return await response.json()

    async def keys(self, text, **more):
        return [line["key"] for line in (await self.run(text, **more))["replies"]]

    async def events(self, **query):
        return await self.session.ws_connect("events", params=query)


async def program(host, place="local"):
    return Program(host, await host.runtime.act(lambda t: keys.make(t, place, "Firebot", 0)))


async def next_event(socket, kind="result"):
    while (event := await socket.receive_json(timeout=30))["type"] != kind:
        pass
    return event


async def win(host, name, place=ROOM, bet=100):
    host.stack(WIN)
    await host.say(name, f"!blackjack {bet}", place)
    await host.say(name, "!stand", place)


@pytest.fixture
def on_both(database_url, monkeypatch):
    monkeypatch.setenv("UPCARD_DATABASE_URL", database_url)


async def test_it_is_off_until_the_dashboard_makes_a_key_and_again_once_that_is_revoked(serve):
    host = await serve()
    stranger, admin = Program(host, "upcard_wrong"), await host.client(admin=True)
    assert (await stranger.get("openapi.json", 404))["error"] == "api_off"
    assert (await admin.post("/admin/api/keys", data={"name": " "})).status == 422
    key = (await (await admin.post("/admin/api/keys", data={"name": "<b>"})).json())["key"]
    api = Program(host, key)
    socket = await api.events()
    assert (await api.get("ranking"))["players"] == []
    assert (await stranger.get("ranking", 401))["error"] == "bad_key"
    assert (await admin.get("/api/v1/ranking")).status == 401
    assert (await api.session.get("/admin")).status == 403
    page = await (await admin.get("/admin/api")).text()
    assert "&lt;b&gt;" in page and key not in page
    assert not any(key.encode() in f.read_bytes() for f in host.database.file.parent.glob("*.db*"))

    await admin.post("/admin/api/revoke", data={"digest": keys.digest_of(key)})
    assert (await socket.receive(timeout=30)).data == 4401
    await api.get("ranking", 401)
    await api.get("openapi.json", 404)


async def test_players_and_the_ranking_in_pages(on_both, serve):
    host = await serve()
    api = await program(host)
    for name, bet in (("Ana", 300), ("bo", 200), ("cy", 200), ("troll", 900)):
        await win(host, name, bet=bet)
    await api.run("block troll")
    ana = await api.get("players/@ANA")
    assert ana == {"name": "Ana", "chips": 1300, "win_points": 1, "blocked": False}
    assert (await api.get("players/troll"))["blocked"]
    assert (await api.get("players/nobody", 404))["error"] == "unknown_player"

    first = await api.get("ranking", by="chips", per_page=2)
    last = await api.get("ranking", by="chips", per_page=2, page=first["next_page"])
    leaders = [(each["place"], each["name"]) for each in first["players"] + last["players"]]
    assert leaders == [(1, "Ana"), (2, "cy"), (2, "bo")]
    assert last["next_page"] is None
    assert "page" in (await api.get("ranking", 400, page=0))["message"]


async def test_a_command_acts_once_even_days_later_and_is_in_the_audit(on_both, serve):
    host = await serve()
    api, other = await program(host), await program(host)
    await host.say("ana", "!chips")
    assert not (await api.run("!addchips ana 5", id="a"))["refused"]
    assert (await api.run("addchips ana 5", id="a"))["duplicate"]
    await host.runtime.act(lambda t: t.connection.exec_driver_sql("DELETE FROM requests"))
    host.ahead += timedelta(days=3)
    await event_log.prune(host.runtime)
    assert await api.run("addchips ana 5", id="a") == {
        "replies": [],
        "refused": False,
        "duplicate": True,
    }
    await other.run("addchips ana 20", id="a")
    assert (await api.get("players/ana"))["chips"] == 1025

    assert await api.keys("newgame") == ["gameStarted"]
    audit = (await api.run("audit"))["replies"][0]["text"].lower()
    assert "the api key “firebot” gave ana +5" in audit
    assert "the api key “firebot” used newgame" in audit
    assert await api.keys("dance") == ["apiUnknown"]


async def test_no_command_gives_a_key_a_wallet_a_seat_or_a_dollar_sign(serve):
    host = await serve()
    api = await program(host)
    await win(host, "ana")
    for command in host.runtime.services.vocabulary.typed:
        for args in ("", "100", "ana", "ana 100", "repeat 100", "confirm"):
            for line in (await api.run(f"{command.name} {args}"))["replies"]:
                assert command.name == "message" or "$" not in line["text"], line
    for name in ("link", "unlink", "connect", "disconnect", "forgetme", "daily", "blackjack 10"):
        assert await api.keys(name) == ["apiNoPlayer"]
    with host.database.reading() as transaction:
        for table in ("members", "seats", "ledger"):
            query = f"SELECT count(*) FROM {table} WHERE player = ''"
            assert transaction.connection.exec_driver_sql(query).scalar() == 0


async def test_no_key_reaches_another_community(serve):
    host = await serve()
    await host.runtime.introduce(STREAM)
    api, theirs = await program(host), await program(host, STREAM.community)
    socket = await api.events()
    await win(host, "zoe", STREAM)
    await win(host, "ana")

    assert (await next_event(socket))["name"] == "ana"
    assert [each["name"] for each in (await api.get("ranking"))["players"]] == ["ana"]
    for name in ("zoe", "<@zoe>", "twitch:zoe", "zoe (Twitch)"):
        await api.get(f"./players/{name}", 404)
        for command in ("addchips {} 5", "block {}", "history {}", "profile {}", "chips {}"):
            assert (await api.run(command.format(name)))["refused"]
    assert "zoe" not in json.dumps(await api.run("history round 1"))
    for channel in (STREAM.channel, "7", "streamer"):
        assert "twitch" not in (await api.run("newgame", 404, channel=channel))["message"]
    assert (await theirs.get("players/zoe"))["chips"] == 1100


async def test_no_key_sees_a_hidden_card(serve):
    host = await serve("TS 9D TH 8C")
    api = await program(host)
    socket = await api.events()
    await host.say("ana", "!blackjack 100")
    seen = [await api.get("players/ana"), await api.get("ranking")]
    for command in host.runtime.services.vocabulary.typed:
        if command.name != "block":
            seen += [await api.run(f"{command.name} {args}") for args in ("", "ana", "round 1")]
    assert not any(card in json.dumps(seen, ensure_ascii=False) for card in ("8♣", "8C"))
    ended = await host.say("ana", "!stand")
    assert "8♣" in json.dumps([*spoken([ended])], ensure_ascii=False)
    assert (await next_event(socket))["id"] == 1  # nothing was sent before the result


async def test_several_channels_must_be_told_apart(serve):
    host = await serve()
    for id, title in (("1", "general"), ("2", "games")):
        await host.runtime.introduce(Place("discord:9", f"discord:{id}", None, title))
    api = await program(host, "discord:9")
    assert "discord:2 (games)" in (await api.run("newgame", 409))["message"]
    await api.run("newgame", id="x", channel="#Games")
    assert (await api.run("newgame", id="x", channel="discord:1"))["duplicate"]
    tables = [len((await host.runtime.view(f"discord:{id}")).tables) for id in "12"]
    assert tables == [0, 1]


async def test_events_resume_without_a_gap_across_a_restart(on_both):
    async with Host() as host:
        api = await program(await host.start())
        socket = await api.events()
        await win(host, "ana")
        first = await socket.receive_json(timeout=30)
        assert first == {
            **{"type": "result", "id": 1, "at": first["at"], "channel": "local:room"},
            **{"name": "ana", "game": "blackjack", "score": 100, "win_points": 1},
        }
        await socket.close()
        await win(host, "bo")
    async with Host() as host:
        api = Program(await host.start(), api.key)
        await win(host, "cy")
        socket = await api.events(after=1)
        host.stack("7S 9D 7H 8C 7D")
        await host.say("di", "!blackjack 100")
        await host.say("di", "!hit")
        events = [await socket.receive_json(timeout=30)]
        while (events[-1]["type"], events[-1]["name"]) != ("badge", "di"):
            events.append(await socket.receive_json(timeout=30))
        assert [each["id"] for each in events] == [*range(2, len(events) + 2)]
        assert [each["name"] for each in events if each["type"] == "result"] == ["bo", "cy", "di"]


async def test_an_id_that_is_too_old_or_unknown_is_refused(on_both, serve):
    host = await serve()
    api = await program(host)
    await win(host, "ana")
    last = await host.runtime.read(lambda t: event_log.last_id(t, "local"))
    host.ahead += timedelta(hours=25)
    await event_log.prune(host.runtime)
    await win(host, "bo")
    for after in (0, 10_000):
        with pytest.raises(aiohttp.WSServerHandshakeError) as refused:
            await api.events(after=after)
        assert refused.value.status == 409
    problem = await api.get("events", 409, after=0)
    assert (problem["error"], problem["resume_after"]) == ("events_gone", last)
    event = await next_event(await api.events(after=last))
    assert event["name"] == "bo"
    assert await api.get("events", after=last) == {"events": [event], "after": last + 1}
    assert await api.get("events") == {"events": [], "after": last + 1}


async def test_events_keep_no_forgotten_name(on_both, serve):
    host = await serve()
    api = await program(host)
    await win(host, "ana")
    await host.say("ana", "!forgetme")
    await host.say("ana", "!forgetme confirm")
    await host.say("ana", "!chips")  # her name is known again, but not tied to the past
    event = await next_event(await api.events(after=0))
    assert (event["id"], event["name"]) == (1, None)
    with host.database.reading() as transaction:
        rows = transaction.connection.exec_driver_sql("SELECT * FROM api_events").all()
    assert rows and "ana" not in repr(rows)


async def test_the_weeks_champion_is_an_event(serve):
    host = await serve()
    socket = await (await program(host)).events()
    await win(host, "ana")
    host.ahead += timedelta(days=8)
    event = await next_event(socket, "champion")
    assert (event["name"], event["title"], event["game"]) == ("ana", "week", "blackjack")


async def test_a_restore_revives_no_key_and_reuses_no_id(tmp_path):
    async with Host() as host:
        revoked = await program(await host.start())
        await win(host, "ana")
        with closing(sqlite3.connect(host.database.file)) as live:
            live.execute("VACUUM INTO ?", (str(tmp_path / "backup.db"),))
        kept = await program(host)
        await host.runtime.act(lambda t: keys.revoke(t, "local", keys.digest_of(revoked.key), 0))
        await win(host, "bo")
    restore(load_config().database(), tmp_path / "backup.db")
    async with Host() as host:
        api = Program(await host.start(), kept.key)
        await Program(host, revoked.key).get("ranking", 401)
        await win(host, "cy")
        event = await next_event(await api.events(after=2))
        assert (event["id"], event["name"]) == (3, "cy")
        assert (await api.get("events", 409, after=1))["resume_after"] == 2
        from_the_start = await api.events(after=0)
        assert (await next_event(from_the_start))["name"] == "ana"
        assert (await from_the_start.receive(timeout=30)).data == 4409


class Purchase(News, tag="purchase"):
    """A player bought something."""

    item: str


async def test_a_feature_adds_a_type_of_event(serve):
    host = await serve()
    api = await program(host)
    socket = await api.events()
    await host.say("ana", "!chips")
    await host.runtime.apply(ROOM, lambda _: Step(news=[Purchase("hat", player="local:ana")]))
    event = await next_event(socket, "purchase")
    assert (event["name"], event["item"]) == ("ana", "hat")

    shop = Feature("shop.feature", news=(Purchase,))
    described = openapi.document(OPERATIONS, [shop])["components"]["schemas"]
    assert described["Purchase"]["properties"].keys() == event.keys()
    assert "purchase" in described["Event"]["discriminator"]["mapping"]


async def test_the_command_prints_only_a_key_which_works_at_once(serve):
    host = await serve()
    made = await asyncio.to_thread(upcard, "api-key")
    assert (made.returncode, made.stderr, made.stdout.count("\n")) == (0, "", 1)
    socket = await Program(host, made.stdout.strip()).events()
    await win(host, "ana")
    assert (await next_event(socket))["name"] == "ana"
    wrong = await asyncio.to_thread(upcard, "api-key", "--community", "discord:5")
    assert (wrong.stdout, "has not joined discord:5" in wrong.stderr) == ("", True)


async def test_schemathesis_finds_nothing(serve, tmp_path):
    host = await serve()
    api = await program(host)
    await win(host, "ana")
    run = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "schemathesis.cli", "run", f"{host.url}/api/v1/openapi.json"),
        *("--header", f"Authorization: Bearer {api.key}", "--checks", "all"),
        *("--seed", "1", "--max-examples", "15", "--generation-database", "none"),
        cwd=tmp_path,
        stdout=asyncio.subprocess.PIPE,
    )
    report = (await run.communicate())[0].decode()
    assert run.returncode == 0 and "Tested: 4" in report, report


async def test_a_key_opens_a_tournament_and_hears_of_its_champion(serve):
    host = await serve(WIN + "9S")
    api = await program(host)
    socket = await api.events()
    assert not (await api.run("tournament 1"))["refused"]
    for name in ("ana", "bo"):
        await host.say(name, "!enter")
    assert not (await api.run("deal"))["refused"]
    await host.say("ana", "!stand")
    await host.say("bo", "!hit")
    host.ahead += timedelta(seconds=60)
    event = await next_event(socket, "champion")
    assert (event["name"], event["title"]) == ("ana", "tournament")
