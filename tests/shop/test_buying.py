"""Buying, wearing and refunding, and how they meet the rest of upcard."""

import json
from concurrent.futures import ThreadPoolExecutor

from sqlalchemy import update

from tests.banks.conftest import QUICK, Banked
from tests.banks.standins import MixItUp
from tests.support.books import faults_in_the_books
from tests.support.program import Piped
from upcard.features.economy.supply import supply_of
from upcard.features.shop import catalogue, editing, sql
from upcard.features.shop.sql import Item
from upcard.graphics.ornaments import BACKS, FRAMES
from upcard.surfaces.discord.outbound.layout import pack


def stock(chat, kind, name, price, **terms):
    item = Item(name.lower(), kind, name, price, **terms)
    assert not chat.run(chat.runtime.apply(chat.place, lambda s: editing.save(s, item))).refused


def test_a_button_buys_once_and_only_at_its_price(places):
    room = places.room
    room.say("mod", "!shop add 300 Pick the music")
    page = room.say("ana", "!shop")
    assert room.click("ana", page, "#9 · Buy for 300").keys == ["bought"]
    assert "paid once" in room.click("ana", page, "#9 · Buy for 300").text
    page = room.say("ana", "!shop")
    room.say("mod", "!shop add 400 pick the MUSIC")
    for refused in (room.click("ana", page, "#9 · Buy for 300"), room.say("ana", "!buy music")):
        assert "now costs 400" in refused.text and "!buy 9 400" in refused.text
    assert room.chips("ana") == 700
    assert room.say("ana", "!buy 9 400").keys == ["bought"]
    assert room.chips("ana") == 300


def test_a_reward_is_settled_once_and_a_refund_frees_its_stock_and_limit(places):
    room = places.room
    stock(room, "reward", "Song", 100, stock=2, most_each=1)
    room.say("ana", "!buy song")
    assert "limit" in room.say("ana", "!buy song").text
    room.say("bo", "!buy 9")
    assert "sold out" in room.say("cy", "!buy song").text
    assert room.say("ana", "!shop refund 1").keys == ["notAllowed"]
    assert "Order 2: Song, for bo" in room.say("mod", "!shop waiting").text
    lines = ("refund 1", "refund 1", "done 2", "refund 2", "done 7", "done")
    said = [room.say("mod", f"!shop {line}").keys[0] for line in lines]
    assert said == ["shopRefunded", "badShop", "shopDone", *["badShop"] * 3]
    assert (room.chips("ana"), room.chips("bo")) == (1000, 900)
    room.say("bo", "!forgetme confirm")
    assert "limit" in room.say("bo", "!buy song").text
    assert room.say("ana", "!buy song").keys == ["bought"]
    assert "refunded Song to ana" in room.say("mod", "!audit").text


def test_a_streams_chat_is_silent_until_the_shop_is_opened(chat):
    twitch = chat(community="twitch:7")
    for line in ("!shop", "!buy 1", "!shop add 5 Mine"):
        assert twitch.say("ana", line).keys == []
    assert "!buy" not in twitch.say("ana", "!commands").text
    assert twitch.say("mod", "!shop add 300 Pick the music").keys == ["shopChanged"]
    assert len(twitch.say("ana", "!shop").text) < 250
    assert "!buy" in twitch.say("ana", "!commands").text
    twitch.say("mod", "!block ana")
    twitch.say("ana", "!buy 9")
    assert twitch.chips("ana") in (None, 1000)


def test_a_title_follows_link_connect_and_disconnect_until_forgetme(places):
    discord, twitch = places.discord, places.twitch
    twitch.configure(shopOpen="on")
    stock(twitch, "title", "Shark", 200)
    twitch.say("ana", "!buy shark")
    assert "ana «Shark»" in twitch.say("bo", "!top").text
    assert "ana «Shark»" in twitch.say("ana", "!profile").text
    assert "«" not in twitch.say("ana", "!chips").text
    places.connect(discord, twitch)
    assert "linked" in places.link(discord, "anna", twitch, "ana").keys
    assert "«Shark»" in discord.say("anna", "!top").text
    discord.configure(shopOpen="on")
    assert discord.say("anna", "!shop off shark").keys == ["shopTakenOff"]
    assert "«" not in discord.say("anna", "!top").text
    assert discord.say("anna", "!buy shark").keys == ["shopWorn"]
    assert "disconnected" in places.as_owner(twitch, "disconnect confirm").keys
    assert all("Shark" in side.say("bo", "!shop").text for side in (discord, twitch))
    discord.say("anna", "!forgetme confirm")
    assert [(p.player, p.state) for p in discord.read(sql.find)] == [(None, "ended")]
    assert all("«" not in side.say("bo", "!top").text for side in (discord, twitch))


def test_a_bank_buys_in_and_older_chips_are_refunded_aside(chat):
    twitch = chat(community="twitch:7")
    twitch.say("mod", "!shop add 300 Song")
    twitch.say("ana", "!buy song")
    banked = Banked(twitch, twitch.run(MixItUp(ana=500).start()), QUICK)
    try:
        banked.connect(existing="keep")
        assert "bought" in twitch.say("ana", "!buy song").keys
        assert banked.both("ana") == (0, 200)
        assert "kept aside" in twitch.say("mod", "!shop refund 1").text
        assert banked.both("ana") == (0, 200)
        twitch.say("mod", "!shop refund 2")
        assert banked.both("ana") == (300, 200)
        assert twitch.read(faults_in_the_books) == []
    finally:
        twitch.run(banked.worker.aclose())
        twitch.run(banked.bank.stop())


def test_the_doctor_finds_a_purchase_that_the_ledger_does_not_match(chat):
    room = chat()
    room.say("ana", "!buy waves")
    room.run(room.runtime.act(lambda t: t.run(update(sql.purchases).values(charged=60))))
    assert [each[:2] for each in room.read(faults_in_the_books)] == [("shop", -40)]


def test_every_look_changes_the_tables_picture(chat):
    room = chat("TS 9D 7C TH", startingChips=10_000)
    room.say("ana", "!blackjack 10")

    def picture():
        view = room.view()
        ((name, png),) = pack((view.table, view.update.voice), {})[0].files.items()
        return name, png

    seen = [picture()]
    for number, item in room.read(lambda t: catalogue.numbered(t, "local")).items():
        assert item.id in (BACKS if item.kind == "back" else FRAMES)
        room.say("ana", f"!buy {number}")
        seen.append(picture())
    assert [len(set(each)) for each in zip(*seen, strict=True)] == [9, 9]


def test_the_economy_tells_piling_up_from_newcomers_and_suggests_prices(places):
    room = places.room
    for name in ("ana", "bo", "cy"):
        room.say(name, "!buy waves")

    def supply(days):
        return room.run(supply_of(room.runtime, "local", days))

    assert (supply(365).trend, supply(365).prices) == ("newcomers", [90, 450, 900])
    room.wait(40 * 86_400)
    assert supply(30).trend == "steady"
    room.say("mod", "!addchips ana 5000")
    assert supply(30).trend == "rising"
    assert (supply(365).totals[0], supply(365).totals[-2]) == (0, 2700)


def test_two_processes_sell_the_last_item_once(chat, postgres_server):
    database_url = postgres_server.migrated_database()
    room, names = chat(url=database_url), [f"Last{n}" for n in range(8)]
    for name in names:
        stock(room, "reward", name, 10, stock=1)
    buyers = {name: Piped("play", "--json", "--db", database_url) for name in ("ana", "bo")}

    def say(buyer, line):
        print(f"{buyer}: {line}", file=buyers[buyer].stdin, flush=True)
        return json.loads(buyers[buyer].stdout.readline())["replies"][-1]["key"]

    try:
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(say, buyers, ["!chips"] * 2))
            for name in names:
                assert sorted(pool.map(say, buyers, [f"!buy {name}"] * 2)) == ["bought", "cantBuy"]
    finally:
        for process in buyers.values():
            process.kill()
    assert len(room.read(sql.find)) == len(names)
    assert room.read(faults_in_the_books) == []
