"""Deleted messages, failed calls, slow answers, rate limits and dropped connections."""

import asyncio
import gc
import threading
from functools import partial

import pytest
from prometheus_client import REGISTRY

from tests.discord_surface import world
from tests.discord_surface.limits import Refused, rate_limited
from tests.discord_surface.standin import ACKNOWLEDGE, THINKING, UPDATE
from tests.discord_surface.test_set import claims_on
from tests.support import sets
from tests.support.program import until
from tests.support.stopping import next_change, stop_at_each_turn
from upcard.errors import Unavailable, UserError
from upcard.surfaces.discord.outbound.table_message import SCROLLED_AFTER

LOW_CARDS = "2S 9D 2H 8C 2D 2C 2S 2H 2D 2C AS AH AD"


async def outage(_):
    raise Refused(503, 0, "Service Unavailable")


async def cut(request):
    """The call is carried out, but its answer is lost."""
    request.transport.abort()


async def holding_up(bot, ask):
    """Keeps the database busy until the bot has asked Discord for time."""
    held, free = threading.Event(), threading.Event()
    busy = asyncio.create_task(bot.runtime.act(lambda _: held.set() or free.wait(30)))
    await until(held.is_set)
    try:
        return await ask()
    finally:
        free.set()
        await busy


async def test_a_deleted_table_comes_back_and_plays_on(discord, start):
    bot = await start(LOW_CARDS)
    ana = discord.person("ana")
    table = await ana.slash("blackjack").shown()
    for count in 2, 3:
        await bot.delivered()
        discord.delete(table)
        await until(lambda count=count: len(discord.channel.posts) == count)
        again = discord.channel.posts[-1]
        assert (again.text, again.files[0].content) == (table.text, table.files[0].content)
        table = again
    await ana.click(table, "Hit").shown()
    assert "(6)" in table.text


async def test_a_purge_brings_back_each_table_in_it(discord, start):
    bot = await start(LOW_CARDS)
    ana, bo = discord.person("ana"), discord.person("bo")
    purged = [await each.slash("blackjack").shown() for each in (ana, bo)]
    await bot.delivered()
    for table in purged:
        discord.delete(table, quietly=True)
    ids = {"ids": [table.id for table in purged]}
    discord.gateway.tell_of_message("MESSAGE_DELETE_BULK", discord.channel, ids)
    await until(lambda: len(discord.channel.posts) == 4)
    assert {each.text for each in discord.channel.posts[2:]} == {each.text for each in purged}


async def test_a_table_deleted_unheard_comes_back_with_its_next_change(discord, start):
    await start(LOW_CARDS)
    ana = discord.person("ana")
    discord.delete(await ana.slash("blackjack").shown(), quietly=True)
    ana.type("!hit")
    (again,) = await until(lambda: discord.channel.posts[1:])
    assert "(6)" in again.text


async def test_a_click_on_a_message_left_behind_acts_and_leads_to_the_new_one(discord, start):
    bot = await start(LOW_CARDS)
    ana = discord.person("ana")
    old = await ana.slash("blackjack").shown()
    await bot.delivered()
    stand = old.button("Stand")
    for _ in range(SCROLLED_AFTER):
        ana.type("talk")
    ana.type("!hit")
    (new,) = await until(lambda: discord.channel.posts[1:])
    await until(lambda: new.id in old.text)
    assert old.labels == [] and stand != new.button("Stand")
    click = await ana.press(old, new.button("Stand"))
    await until(lambda: new.labels[:1] == ["Play again"])
    assert click.callback == UPDATE and new.id in old.text and old.labels == []


async def test_a_picture_that_discord_no_longer_holds_is_uploaded_again(discord, start):
    bot = await start()
    ana = discord.person("ana")
    board = await ana.slash("newgame").shown()
    await bot.delivered()
    pictures = board.files
    board.attachments.clear()
    ana.type("!set 1 2 3")
    await until(lambda: board.attachments)
    assert board.files == pictures
    assert discord.broken.pop().endswith("no such attachment")


async def test_a_finished_table_stays_deleted(discord, start):
    bot = await start(LOW_CARDS)
    ana = discord.person("ana")
    table = await ana.slash("blackjack").shown()
    await ana.click(table, "Stand").shown()
    await bot.delivered()
    discord.delete(table)
    await ana.slash("bj help").told()
    await bot.aclose()
    assert discord.channel.posts == [table]


async def test_a_failed_answer_loses_neither_hand_nor_stake(discord, start):
    bot = await start("TS 9D TH 8C", chips="on", timing={"defer_after": 60})
    ana = discord.person("ana")
    discord.outages["callback"] = Refused(503, 0, "Service Unavailable")
    discord.faults = {"post": outage, "edit": outage}
    ana.slash("blackjack", bet=100)
    (table,) = await until(lambda: discord.channel.posts)
    ana.click(table, "Stand")
    await until(lambda: "ana wins 100" in table.text)
    assert bot.chips(ana) == 1100
    await bot.aclose()
    discord.interactions.clear()


async def test_one_503_costs_no_reply(discord, start):
    await start()
    ana = discord.person("ana")
    discord.faults = {"post": outage, "callback": outage}
    ana.type("!hit")
    assert "no hand" in await ana.slash("hit").told()
    (reply,) = await until(lambda: discord.channel.posts)
    assert "no hand" in reply.text


async def test_a_post_whose_answer_is_lost_appears_once(discord, start):
    bot = await start(LOW_CARDS)
    ana = discord.person("ana")
    discord.faults = {"post": cut}
    ana.type("!blackjack")
    await until(lambda: discord.calls["post"] == 2)
    await bot.delivered()
    (table,) = discord.channel.posts
    await ana.click(table, "Hit").shown()
    assert "(6)" in table.text


async def test_an_edit_whose_answer_is_lost_keeps_no_picture_that_is_gone(discord, start):
    bot = await start(LOW_CARDS)
    ana = discord.person("ana")
    table = await ana.slash("blackjack").shown()
    discord.faults = {"edit": cut}
    ana.type("!hit")
    await until(lambda: discord.calls["edit"] == 2)
    await bot.delivered()
    assert "(6)" in table.text


async def test_a_forbidden_edit_is_not_tried_again_and_the_hand_still_settles(discord, start):
    bot = await start("TS 9D TH 8C", chips="on")
    ana = discord.person("ana")
    await ana.slash("blackjack", bet=100).shown()
    discord.deny(discord.channel, world.VIEW)
    bot.skip(30)
    await until(lambda: discord.broken)
    await bot.delivered()
    assert discord.broken == ["edit: Missing Permissions"]
    assert bot.chips(ana) == 1100
    discord.broken.clear()


async def test_buttons_that_discord_would_not_update_mend_themselves(discord, start):
    bot = await start(LOW_CARDS)
    ana = discord.person("ana")
    table = await ana.slash("blackjack").shown()
    discord.deny(discord.channel, world.ATTACH)
    ana.type("!hit")
    await until(lambda: discord.broken)
    await bot.delivered()
    discord.broken.clear()
    discord.deny(discord.channel, 0)
    assert "out of date" in await ana.click(table, "Hit").told()
    await until(lambda: "(6)" in table.text)
    await ana.click(table, "Hit").shown()
    assert "(8)" in table.text


async def test_clicks_leave_nothing_that_only_a_sweep_can_free(discord, start):
    await start(LOW_CARDS)
    ana = discord.person("ana")
    table = await ana.slash("blackjack").shown()
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        for _ in range(3):
            await ana.click(table, "Hit").shown()
        gc.collect()
        left = {type(each).__module__.partition(".")[0] for each in gc.garbage}
        assert not left & {"upcard", "tenacity"}
    finally:
        gc.set_debug(0)
        gc.garbage.clear()


async def test_a_slow_database_asks_for_time_and_keeps_secrets_private(discord, start):
    bot = await start(LOW_CARDS, timing={"defer_after": 0.1})
    mod = discord.person("mod", roles=["Managers"])
    asked = await holding_up(bot, lambda: mod.slash("blackjack"))
    table = await asked.shown()
    await until(lambda: asked.original.deleted)
    assert (asked.callback, discord.channel.posts) == (THINKING, [table])

    click = await holding_up(bot, lambda: mod.click(table, "Hit"))
    await click.shown()
    assert click.callback == ACKNOWLEDGE
    assert "(6)" in table.text
    hint = await holding_up(bot, lambda: mod.click(table, "Hint"))
    assert "mod, hit" in await hint.told()
    secret = await holding_up(bot, lambda: mod.slash("overlay"))
    assert "/overlay/" in await secret.told()
    assert discord.channel.posts == [table]
    assert "(6)" in table.text


async def test_a_picture_refused_in_a_deferred_response_still_reaches_the_player(discord, start):
    bot = await start(LOW_CARDS, timing={"defer_after": 0.05})
    ana = discord.person("ana")
    table = await ana.slash("blackjack").shown()
    discord.takes_late_pictures = False
    await holding_up(bot, lambda: ana.click(table, "Hit"))
    await until(lambda: "(6)" in table.text)
    puzzle = await (await holding_up(bot, lambda: ana.slash("puzzle"))).shown()
    assert (puzzle.viewer, len(puzzle.files)) == (ana.user, 4)


async def test_without_a_database_players_are_told_and_talk_is_not(discord, start, monkeypatch):
    bot = await start()

    async def unavailable(_):
        raise Unavailable("The disk is full.")

    monkeypatch.setattr(bot.runtime, "submit", unavailable)
    ana = discord.person("ana")
    assert "cannot be saved right now" in await ana.slash("blackjack").told()
    ana.type("hello")
    ana.type("!hit")
    await until(lambda: discord.channel.posts)
    await bot.aclose()
    assert ["cannot be saved" in message.text for message in discord.channel.posts] == [True]


@pytest.mark.parametrize("scene", [{"window": 1}])
async def test_a_burst_of_moves_shows_the_newest_and_drops_those_between(discord, start):
    await start()
    ana, bob = discord.person("ana"), discord.person("bob")
    table = await ana.slash("bj create_table").shown()
    for _ in range(15):
        bob.slash("bj join_table")
        bob.slash("bj leave_table")
    await discord.person("last").slash("bj join_table").told()
    await until(lambda: "last takes seat 2" in table.text and not discord.unanswered)
    assert discord.calls["edit"] < 15
    assert discord.channel.posts == [table]


async def test_a_flood_of_typed_commands_breaks_no_limit_and_ends(discord, start):
    bot = await start()
    ana = discord.person("ana")
    for _ in range(100):
        ana.type("!hit")
    await ana.slash("bj help").told()
    await bot.aclose()
    assert 5 <= len(discord.channel.posts) < 50


@pytest.mark.parametrize("scene", [{"servers": 70}])
async def test_many_channels_at_once_keep_within_the_bots_limit(discord, start):
    await start()
    channels = [server.channels[0] for server in discord.servers]
    for channel in channels:
        discord.person("ana", channel=channel).type("!hit")
    await until(lambda: all(channel.posts for channel in channels))


async def test_a_global_429_pauses_every_channel(discord, start):
    async def limited(_):
        raise rate_limited(1, "global")

    other = discord.add_channel("other")
    await start()
    ana = discord.person("ana")
    discord.faults = {"post": limited}
    ana.type("!hit")
    await until(lambda: not discord.faults)
    await ana.slash("hit").told()
    ana.at(other).type("!hit")
    await until(lambda: other.posts and discord.channel.posts)


async def test_a_dropped_connection_resumes_and_loses_no_command(discord, start):
    bot = await start(LOW_CARDS)
    ana = discord.person("ana")
    table = await ana.slash("blackjack").shown()
    hanging_up = asyncio.create_task(discord.gateway.hang_up())
    await asyncio.sleep(0)
    ana.type("!hit")
    await hanging_up
    await until(lambda: "(6)" in table.text and bot.status.state == "connected")
    assert discord.gateway.identified == 1


async def test_an_outage_at_the_start_is_waited_out(discord, start, caplog):
    discord.faults = {"me": outage, "register": outage}
    await start()
    assert "Cannot reach Discord (error 503" in caplog.text
    assert discord.commands


async def test_signing_in_waits_as_long_as_discord_asks(discord, start):
    async def limited(_):
        raise rate_limited(1)

    discord.faults = {"register": limited}
    await start()
    assert discord.calls["register"] == 2


@pytest.mark.parametrize("same_process", [True, False])
async def test_a_result_that_could_not_be_shown_is_shown_after_a_restart(
    discord, start, same_process
):
    bot = await start("TS 9D TH 8C", timing={"finish": 0.1})
    ana = discord.person("ana")
    table = await ana.slash("blackjack").shown()
    await bot.delivered()
    discord.outages["edit"] = Refused(503, 0, "Service Unavailable")
    ana.type("!stand")
    await until(lambda: discord.calls["edit"])
    await (bot.disconnect() if same_process else bot.aclose())
    assert "ana wins" not in table.text
    discord.outages.clear()
    if same_process:
        bot.connect()
    else:
        await start()
    await until(lambda: "ana wins" in table.text)
    assert discord.channel.posts == [table]


async def test_connecting_and_disconnecting_at_will_leaves_nothing_running(discord, start):
    def ours():
        names = (task.get_coro().cr_code.co_filename for task in asyncio.all_tasks())
        return [
            name
            for name in names
            if "/discord/" in name.partition("site-packages")[2] or "surfaces/discord" in name
        ]

    bot = await start(LOW_CARDS)
    ana = discord.person("ana")
    table = await ana.slash("blackjack").shown()
    for total in 6, 8:
        await bot.disconnect()
        bot.connect()
        await until(lambda calls=discord.calls["me"]: discord.calls["me"] > calls)
        await bot.disconnect()  # half way through signing in
        await until(lambda: not ours() and not discord.gateway.connected)
        bot.connect()
        await bot.connected()
        await ana.click(table, "Hit").shown()
        assert f"({total})" in table.text
    assert discord.channel.posts == [table]


@pytest.mark.parametrize("again", [False, True], ids=["connecting", "reconnecting"])
async def test_a_stop_is_obeyed_at_any_moment_of_connecting(discord, start, again):
    bot, gateway = await start(), discord.gateway
    await bot.disconnect()

    async def lead_up():
        await asyncio.sleep(0.15)  # or signing in so often passes Discord's 50 calls a second
        await until(lambda: not gateway.connected)
        bot.connect()
        if again:
            await bot.connected()
            gateway.ask_to_reconnect()
        else:
            await next_change(lambda: gateway.opened)

    assert await stop_at_each_turn(bot, lead_up, lambda: gateway.identified + gateway.resumed) > 3


async def test_after_a_401_nothing_more_is_sent(discord, start):
    bot = await start(LOW_CARDS)
    ana = discord.person("ana")
    discord.token, token = "MTIz.reset", discord.token
    ana.type("!blackjack")
    with pytest.raises(UserError, match="does not accept the token"):
        await bot.running
    assert discord.calls["post"] == 1
    discord.token = token
    bot.connect()
    await until(lambda: discord.channel.posts)


@pytest.mark.parametrize("scene", [{"servers": 4, "shards": 4}])
async def test_shards_identify_as_many_at_a_time_as_discord_allows(discord, start):
    discord.gateway.max_concurrency, discord.gateway.identify_window = 2, 0.5
    bot = await start(wait=False, timing={"identify_gap": 1})
    await until(lambda: discord.gateway.identified == 2)
    await bot.connected()
    assert discord.gateway.identified == 4


async def test_the_limit_on_old_messages_holds_up_neither_clicks_nor_other_tables(discord, start):
    async def too_old(_):
        raise rate_limited(60, "shared", code=30046)

    await start("TS 9D TH 8C", timing={"finish": 0})
    ana, bob, cy = (discord.person(name) for name in ("ana", "bob", "cy"))
    table = await ana.slash("bj create_table").shown()
    discord.faults = {"edit": too_old}
    bob.type("!join_table")
    await until(lambda: not discord.faults)
    assert (await cy.click(table, "Join")).callback == UPDATE
    assert "Seat 3 · cy" in table.text

    board = await ana.slash("newgame").shown()
    ana.type("!set " + sets.typed(card.label for card in claims_on(board)[0]))
    await until(lambda: "ana finds a set" in board.text)


async def test_what_waits_for_a_channel_is_bounded(discord, start):
    await start(seed=1, timing={"finish": 0, "last_retry": 5})
    discord.outages["post"] = rate_limited(600)
    waiting = partial(REGISTRY.get_sample_value, "upcard_waiting_replies", {"platform": "discord"})
    before = waiting()
    for number in range(100):
        player = discord.person(f"player{number}")
        player.type("!blackjack")
        await player.slash("bj help")
    assert 50 <= waiting() - before <= 70
    assert "too busy" in await player.slash("blackjack").told()
