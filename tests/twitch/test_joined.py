"""A Twitch chat that shares its tables with a Discord channel, in simulated time."""

import itertools
import re

import pytest

from tests.support.chat import Answer
from tests.support.program import until
from tests.twitch.standin import user_id
from upcard.features.joining.connect_command import join_as_host
from upcard.runtime.messages import Person, Place, Request

DISCORD = Place("discord:1", "discord:10", "Den", "games")
ROOM = Place("local", "local:table")
SIXTEEN_AND_TWENTY = "TS TD 7D 6C TC TH"  # against 17
TWELVE = "TS 9D 2C 8H"  # against 17
REFUSALS = ["channel_settings", "automod_held", "msg_rejected"]


class Discord:
    """Shows every update at once while it is up, as the surface does."""

    def __init__(self, chat):
        self.chat, self.is_up, self._ids = chat, True, itertools.count()
        self.follow()

    def follow(self):
        self.chat.runtime.follow(lambda place: place.channel == DISCORD.channel, self._show)

    def _show(self, update):
        self.latest = update
        if self.is_up:
            self.chat.runtime.delivered(DISCORD.channel, update.sequence)

    async def say(self, name, text, place=DISCORD):
        person = Person(f"{place.channel.partition(':')[0]}:{name}", name, moderator=name == "mod")
        request = Request(str(next(self._ids)), place, person, text)
        update = await self.chat.runtime.submit(request)
        for view in update.tables if self.is_up else ():
            await self.chat.runtime.shown(place.channel, view.id, view.step)
        return Answer([update])


@pytest.fixture
def joined(stream):
    async def joined(cards, **settings):
        chat = await stream(cards)
        runtime, twitch = chat.runtime, chat.channels["streamer"].place
        for place in (twitch, DISCORD):
            await runtime.introduce(place)
        assert not (await join_as_host(runtime, twitch.channel, DISCORD.channel, 0)).refused
        settings = {"maxPlayers": "2", "turnOrder": "together", **settings}
        assert not (await runtime.configure(twitch, settings)).refused
        await chat.wait(5)
        return chat, Discord(chat)

    return joined


async def typed(chat, name, text, seconds=2, **fields):
    chat.say(name, text, **fields)
    return " ".join(await chat.wait(seconds))


@pytest.mark.parametrize("order", ["together", "seats"])
@pytest.mark.parametrize("code", REFUSALS)
async def test_a_blocked_name_stands_and_bets_again_only_once_it_can_be_said(joined, code, order):
    chat, discord = await joined(SIXTEEN_AND_TWENTY, turnOrder=order)
    chat.rules.filters["rudename"] = code
    await typed(chat, "rudename", "!blackjack 100")
    await discord.say("dee", "!blackjack 100")
    await chat.wait(100)
    assert chat.chips("rudename") == 900
    assert "rudename (Twitch): 16 loses" in Answer([discord.latest]).text
    assert not discord.latest.unreached  # or Discord would lift the wait by naming him

    await typed(chat, "rudename", "!blackjack 100", 20)
    assert chat.chips("rudename") == 900
    chat.rules.filters.clear()
    assert "Now that you can read this" in await typed(chat, "rudename", "!blackjack 100", 40)
    await typed(chat, "rudename", "!blackjack 100")
    assert chat.chips("rudename") == 800


async def test_he_gains_nothing_by_a_hit_that_chat_will_not_show(joined):
    chat, discord = await joined("TS TD 7D 2C TC TH 2D")
    chat.rules.filters["rudename"] = "channel_settings"
    await typed(chat, "rudename", "!blackjack 100")
    await discord.say("dee", "!blackjack 100")
    await chat.wait(5)
    await typed(chat, "rudename", "!hit", 100)
    assert chat.chips("rudename") == 900


@pytest.mark.parametrize("order", ["together", "seats"])
@pytest.mark.parametrize("code", REFUSALS)
@pytest.mark.parametrize("on_twitch", [True, False])
async def test_a_blocked_name_hides_no_other_viewers_cards(joined, code, order, on_twitch):
    chat, discord = await joined(SIXTEEN_AND_TWENTY, turnOrder=order)
    chat.rules.filters["rudename"] = code
    await typed(chat, "ana", "!blackjack 100")
    if on_twitch:
        chat.say("rudename", "!blackjack 100")
    else:
        await discord.say("rudename", "!blackjack 100")
    assert "ana: 10♠ 6♣" in " ".join(await chat.wait(20))
    assert "ana: 16 loses" in await typed(chat, "ana", "!stand", 100)
    await typed(chat, "ana", "!blackjack 100")
    assert chat.chips("ana") == 800


@pytest.mark.parametrize(("back_after", "chips"), [(10, 900), (100, 1000)])
async def test_he_is_refunded_unless_another_place_shows_his_cards(joined, back_after, chips):
    chat, discord = await joined(SIXTEEN_AND_TWENTY)
    chat.rules.filters["rudename"] = "channel_settings"
    await typed(chat, "rudename", "!blackjack 100")
    discord.is_up = False
    await discord.say("dee", "!blackjack 100")
    await chat.wait(back_after)
    chat.runtime.delivered(DISCORD.channel, discord.latest.sequence)
    await chat.wait(100)
    assert chat.chips("rudename") == chips


async def test_a_chat_that_is_cut_off_is_still_refunded(joined):
    chat, discord = await joined(SIXTEEN_AND_TWENTY)
    await typed(chat, "ana", "!blackjack 100")
    chat.rules.modes["streamer"] = "emote_only_mode"
    await discord.say("dee", "!blackjack 100")
    await chat.wait(100)
    assert chat.chips("ana") == 1000


@pytest.mark.parametrize(
    ("blocked", "bets_wait"), [("rudename", False), ("You all hold", True)], ids=["name", "cards"]
)
async def test_a_crowds_hand_stands_whatever_words_are_blocked(joined, blocked, bets_wait):
    chat, discord = await joined(TWELVE)
    chat.rules.filters[blocked] = "channel_settings"
    await typed(chat, "rudename", "!crowd 100")
    await discord.say("dee", "!crowd 100")
    await discord.say("mod", "!deal")
    await chat.wait(70)
    assert chat.chips("rudename") == 900
    await typed(chat, "rudename", "!crowd 100")
    assert chat.chips("rudename") == (900 if bets_wait else 800)


async def test_a_name_held_by_automod_does_not_take_a_crowds_cards_with_it(joined):
    chat, discord = await joined(TWELVE)
    chat.rules.filters["rudename"] = "automod_held"
    await typed(chat, "ana", "!crowd 100")
    chat.say("rudename", "!chips")
    await discord.say("mod", "!deal")
    assert "10♠ 2♣" in " ".join(await chat.wait(5))
    assert "rudename" in chat.rules.held[0].text and "10♠ 2♣" in chat.rules.held[0].text


async def test_a_linked_viewer_whose_bets_wait_can_bet_in_the_room(joined):
    chat, discord = await joined(SIXTEEN_AND_TWENTY)
    await chat.runtime.introduce(ROOM)
    await join_as_host(chat.runtime, DISCORD.channel, ROOM.channel, 0)
    code = re.search(r"link ([A-Z0-9]{6,})", (await discord.say("rui", "!link", ROOM)).text)[1]
    await typed(chat, "rudename", f"!link {code}")
    await discord.say("rui", "!link confirm", ROOM)
    await typed(chat, "rudename", "!link confirm")
    chat.rules.filters["rudename"] = "channel_settings"
    await typed(chat, "rudename", "!blackjack 100")
    await discord.say("dee", "!blackjack 100")
    await chat.wait(100)
    answers = [await discord.say("rui", "!blackjack 100", ROOM) for _ in range(2)]
    assert (answers[0].keys, answers[1].update.refused) == (["unreached"], False)


GAMES = {
    "quick": ["!blackjack 100", "!deal", "!stand"],
    "hosted": ["!create_table", "!deal", "!stand", "!delete_table"],
    "crowd": ["!crowd 100", "!deal", "!stand"],
    "tournament": ["!tournament", "!enter", "!deal", "!stand", "!cancel"],
    "set": ["!newgame", "!cancel"],
}


@pytest.mark.parametrize("live", [True, False])
@pytest.mark.parametrize("game", GAMES)
async def test_only_a_live_chat_is_told_of_what_discord_alone_plays(joined, game, live):
    chat, discord = await joined(TWELVE)
    chat.live = live
    for line in GAMES[game]:
        assert not (await discord.say("mod", line)).update.refused
    assert bool(await chat.wait(10)) == live
    assert chat.sender.chats[f"twitch:{user_id('streamer')}"].outbox.delivered > 0


@pytest.mark.parametrize("bet", ["!blackjack 100", "!crowd 100"])
async def test_an_offline_chat_follows_the_round_that_its_viewer_joins(joined, bet):
    chat, discord = await joined(f"{SIXTEEN_AND_TWENTY} {TWELVE}", maxPlayers="3")
    chat.live = False
    await discord.say("mod", bet)
    await typed(chat, "ana", bet)
    await chat.restart()
    discord.follow()
    await discord.say("mod", "!deal")
    assert "dealer shows" in " ".join(await chat.wait(5)).lower()
    await typed(chat, "ana", "!stand")
    await discord.say("mod", "!stand")
    assert "Dealer has" in " ".join(await chat.wait(5))

    for line in (bet, "!deal", "!stand"):
        assert not (await discord.say("mod", line)).update.refused
    assert await chat.wait(10) == []


async def test_an_offline_chat_follows_the_set_game_that_its_viewer_starts(joined):
    chat, discord = await joined("")
    chat.live = False
    await typed(chat, "ana", "!newgame", 5)
    await discord.say("mod", "!cancel")
    assert await chat.wait(5)


async def test_an_offline_chat_that_is_joined_to_nothing_hears_all_its_tables(stream):
    chat = await stream(TWELVE)
    chat.live = False
    await typed(chat, "ana", "!tournament", badge="moderator")
    assert await chat.wait(200)


async def test_the_bot_follows_the_stream_going_offline_and_live(twitch, start):
    bot = await start(f"{TWELVE} {TWELVE}")
    runtime, discord = bot.runtime, Discord(bot)
    await runtime.introduce(DISCORD)
    await join_as_host(runtime, f"twitch:{user_id('streamer')}", DISCORD.channel, 0)
    await runtime.configure(DISCORD, {"maxPlayers": "2"})
    for name, live in (("dee", False), ("eli", True)):
        await twitch.set_live("streamer", live)
        await until(lambda live=live: bot.is_live("streamer") == live)
        for line in GAMES["quick"]:
            await discord.say(name, line)
    await twitch.heard("eli (Discord): 12 loses")
    assert "dee" not in twitch.chat()
