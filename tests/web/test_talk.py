"""Talk and reactions in a room."""

import secrets
from datetime import timedelta

from playwright.async_api import expect

from tests.web.browsing import PHONE, button, command, hears, submit
from upcard.surfaces.web import talk
from upcard.surfaces.web.limits import RateLimiter

MARKUP = "<img src=x onerror=alert(1)>"


async def kept(host, name):
    history = await (await host.player(name)).frame("history")
    return [line["text"] for line in history["talk"]]


async def test_talk_stays_text_and_only_the_prefix_makes_it_a_command(serve, browser):
    host = await serve("2S 9D 3H 8C 4D", turnTimeoutSec=600)
    ana, bo = (
        await browser.enter(host.url, "Ana"),
        await browser.enter(host.url, "Bo", viewport=PHONE),
    )
    await command(ana, "bj 100")
    for said in ("hit me with a good one", MARKUP):
        await submit(ana, "Say something", said)
        await hears(bo, f"Ana {said}")
    await expect(bo.locator("#latest-talk")).to_be_in_viewport()
    await expect(bo.locator("#latest-talk")).to_contain_text(MARKUP)
    await expect(bo.locator("img[src=x]")).to_have_count(0)
    assert len((await host.scene("blackjack")).seats[0].hands[0].cards) == 2

    await submit(ana, "Say something", "!hit")
    await hears(ana, "Ana draws 4♦")
    await button(ana, "Good luck").click()
    await expect(ana.locator(".seat.own .reaction")).to_have_text("🍀")
    await bo.reload()
    await expect(bo.locator("#log .spoken-by span")).to_have_text(
        ["hit me with a good one", MARKUP, "🍀"]
    )


async def test_talk_is_limited_said_once_and_writes_nothing(serve):
    host = await serve()
    host.site.rates.talk = RateLimiter(at_once=2, a_second=0.001)
    ana, overlay = await host.player("Ana"), await host.watcher()
    before = host.channel().last_event
    long = await ana.say("", talk="x" * (talk.MAX_TALK + 1))
    assert long["replies"][0]["key"] == "web.talk.tooLong"
    for said, name in (("one", "a"), ("one", "a"), (" \u200b", "b"), ("two\nlines", "c")):
        assert not (await ana.say("", talk=said, id=name))["refused"]
    assert (await ana.say("", talk="three"))["replies"][0]["key"] == "web.talk.tooFast"
    assert await kept(host, "Bo") == ["one", "two lines"]
    assert host.channel().last_event == before

    await ana.say("newgame")
    await overlay.frame("view", lambda frame: frame["tables"])
    assert "two lines" not in "".join(overlay.received)


async def test_talk_is_not_kept_for_long_nor_after_its_speaker_is_forgotten(serve):
    host = await serve()
    host.site.rates.talk = host.site.rates.room_talk = RateLimiter(at_once=1000, a_second=1)
    ana, bo = await host.player("Ana"), await host.player("Bo")
    for number in range(talk.KEPT_LINES):
        await ana.say("", talk=str(number))
    await bo.say("", talk="last")
    assert await kept(host, "Cy") == [*map(str, range(1, talk.KEPT_LINES)), "last"]
    await ana.socket.send_json({"id": "gone", "text": "forgetme confirm"})
    await bo.frame("talk", lambda frame: frame.get("erased"))
    assert await kept(host, "Di") == ["last"]
    host.ahead += timedelta(minutes=61)
    assert await kept(host, "Ed") == []


async def test_a_blocked_player_cannot_talk_and_is_told_why(serve):
    host = await serve()
    moderator, bo = await host.player("Ana", admin=True), await host.player("Bo")
    await moderator.say("block Bo")
    await bo.frame("view", lambda frame: "blocked" in str(frame["lines"]))
    await moderator.say("daily")
    await bo.frame("view")  # the room may have read its members a moment before that line
    for fields in ({"talk": "hello"}, {"text": "bj 10"}, {"text": "bj 10"}):
        await bo.socket.send_json({"id": secrets.token_hex(4), **fields})
        assert "blocked you" in (await bo.frame("answer"))["replies"][0]["text"]
    await moderator.say("unblock Bo")
    await bo.frame("view", lambda frame: "can play again" in str(frame["lines"]))
    await bo.say("", talk="thanks")
    assert await kept(host, "Cy") == ["thanks"]
