"""Slash commands and typed lines, in channels, threads and direct messages."""

import asyncio
import re

import pytest

from tests.discord_surface import world
from tests.support.program import until

WIN = "TS 9D TH 8C"


async def answer_to(person, text):
    posts = person.channel.posts
    before = len(posts)
    person.type(text)
    return (await until(lambda: posts[before:]))[0]


async def test_commands_are_registered_only_when_they_have_changed(discord, start):
    await (await start()).aclose()
    await start()
    assert discord.calls["register"] == 1


@pytest.mark.parametrize("form", ["bj {}", "!{}", "!BJ  {}", "{mention} {}", "{mention}, !{}"])
async def test_a_typed_move_reaches_the_hand_of_a_slash_command(discord, start, form):
    await start(WIN)
    ana = discord.person("ana")
    table = await ana.slash("blackjack").shown()
    ana.type(form.format("stand", mention=discord.bot.mention))
    await until(lambda: "ana wins" in table.text)
    assert discord.channel.posts == [table]


async def test_talk_and_other_bots_get_no_answer(discord, start):
    await start()
    ana = discord.person("ana")
    for talk in "hit", "bj is fun", "!play despacito", "":
        ana.type(talk)
    discord.person("robot", bot=True).type("!blackjack")
    assert "ana, you have no hand" in (await answer_to(ana, "!hit")).text
    assert len(discord.channel.posts) == 1


async def test_a_table_that_has_scrolled_away_moves_down(discord, start):
    await start("TS 9D 2H 8C 3D 4D")
    ana = discord.person("ana")
    old = await answer_to(ana, "!blackjack")
    old_hit = old.button("Hit")
    for _ in range(8):
        ana.type("blah")
    new = await answer_to(ana, "!hit")
    assert "(15)" in new.text
    await until(lambda: not old.labels)
    assert old.text.endswith(f"/{discord.channel.id}/{new.id}")
    assert "out of date" in await ana.press(old, old_hit).told()
    await ana.click(new, "Hit").shown()
    assert "(19)" in new.text


async def test_a_secret_is_never_posted_in_the_channel(discord, start):
    await start()
    mod, ana = discord.person("mod", roles=["Managers"]), discord.person("ana")
    notice = await answer_to(mod, "!overlay")
    assert "only moderators" in await ana.click(notice, "Show me").told()
    assert "http://up.test/overlay/" in await mod.click(notice, "Show me").told()
    assert "http://up.test/overlay/" in await mod.slash("overlay").told()

    invitation = await answer_to(ana, "!puzzle")
    assert "Daily puzzle" in await ana.click(invitation, "Show me").told()
    for message in discord.channel.posts:
        assert (message.writes, message.labels, message.files) == (1, ["Show me"], [])
        assert "/overlay/" not in message.text


async def test_forgetting_is_confirmed_with_a_private_button(discord, start):
    await start()
    question = await (ana := discord.person("ana")).slash("forgetme").shown()
    await ana.click(question, "Forget me").shown()
    assert "name is erased" in question.text
    assert (question.labels, discord.channel.posts) == ([], [])


async def test_moderators_manage_the_server_or_hold_the_chosen_role(discord, start):
    await start()
    owner = discord.person("owner", roles=["Managers"])
    dealer = discord.person("dealer", roles=["Dealers"])
    assert "only moderators" in await dealer.slash("config", name="decks", value=2).told()
    assert "only moderators" in (await answer_to(dealer, "!config decks 2")).text
    role = discord.servers[0].roles["Dealers"].id
    for decks, named in enumerate(["dealers", f"<@&{role}>"], start=3):
        assert "is now" in (await answer_to(owner, f"!config moderatorRole {named}")).text
        saved = await dealer.slash("config", name="decks", value=decks).shown()
        assert saved.text == f"decks is now {decks}."
        assert "decks is now 2" in (await answer_to(dealer, "!config decks 2")).text


@pytest.mark.parametrize("named", ["#casino", "<#{id}>"])
async def test_games_can_be_kept_to_a_channel_and_its_threads(discord, start, named):
    casino = discord.add_channel("casino")
    await start(WIN, channels=named.format(id=casino.id))
    ana = discord.person("ana")
    thread = discord.add_channel("side table", parent=casino)
    assert "games are played in" in await ana.slash("blackjack").told()
    table = await answer_to(ana.at(thread), "!blackjack")
    await ana.click(table, "Stand").shown()
    assert "ana wins" in table.text
    assert "Dealer" in (await ana.click(table, "Play again").shown()).text


async def test_a_direct_message_is_a_community_of_its_own_and_needs_no_prefix(discord, start):
    bot = await start(WIN, chips="on")
    ana = discord.person("ana")
    ana = ana.at(discord.direct_channel(ana.user))
    table = await ana.slash("blackjack").shown()
    ana.type("stand")
    await until(lambda: "ana wins 1 Win Point" in table.text)
    seen = await bot.runtime.view(f"discord:{ana.channel.id}")
    assert seen.place.community == f"discord:dm-{ana.channel.id}"
    assert "is now on" in (await answer_to(ana, "config chips on")).text


@pytest.mark.parametrize("scene", [{"reads_messages": False}])
async def test_without_message_content_mentions_and_buttons_work(discord, start, caplog):
    await start(WIN)
    ana = discord.person("ana")
    ana.type("!newgame")
    table = await answer_to(ana, f"{discord.bot.mention} blackjack")
    await ana.click(table, "Stand").shown()
    assert "ana wins" in table.text
    assert caplog.text.count("switch on Message Content Intent") == 1
    assert discord.gateway.identified == 1


async def test_missing_permissions_are_named_and_no_stake_is_taken(discord, start):
    bot = await start(chips="on")
    ana = discord.person("ana")
    discord.deny(discord.channel, world.ATTACH)
    assert "there: Attach Files." in await ana.slash("blackjack", bet=100).told()
    assert "there: Attach Files." in (await answer_to(ana, "!blackjack 100")).text
    assert "there: Attach Files." in (await answer_to(ana, "!howtoplay")).text

    discord.deny(discord.channel, world.SEND)
    ana.type("!blackjack 100")
    ana.type("!blackjack 100")
    direct = discord.direct_channel(ana.user)
    await until(lambda: direct.posts)
    assert "To play in #general I need these permissions there: Send" in direct.posts[0].text
    assert "there: Send Messages" in await ana.slash("blackjack", bet=100).told()
    assert (len(direct.posts), bot.chips(ana)) == (1, 1000)


async def test_registration_mends_what_others_changed_and_keeps_an_entry_point(discord, start):
    bot = await start()
    wanted = list(discord.commands)
    launch = {"type": 4, "name": "launch", "description": "Launch it", "handler": 2}
    discord.commands = [wanted[0] | {"description": "Not ours"}, *wanted[1:], launch]
    for _ in range(2):
        await bot.disconnect()
        bot.connect()
        await bot.connected()
    *commands, kept = discord.commands
    assert (commands, kept["handler"], discord.calls["register"]) == (wanted, 2, 2)


async def test_chips_go_to_a_member_who_never_played_but_not_to_a_bot(discord, start):
    bot = await start(chips="on")
    ana, bob, cy = (discord.person(name, name.upper()) for name in ("ana", "bob", "cy"))
    robot = discord.person("robot", bot=True)
    assert "BOB" in (await ana.slash("give", player=bob, amount=10).shown()).text
    assert "CY" in (await answer_to(ana, f"!give {cy.user.mention} 20")).text
    await ana.slash("give", player=robot, amount=40).told()
    await answer_to(ana, f"!give {robot.user.mention} 80")
    assert [bot.chips(each) for each in (ana, bob, cy)] == [970, 1010, 1020]


@pytest.mark.parametrize(("after", "left"), [("<a:party:123>", 0), ("of you", 1000)])
async def test_all_stakes_everything_before_a_custom_emoji_but_not_a_word(
    discord, start, after, left
):
    bot = await start("5S TD 3H TC", chips="on")
    ana = discord.person("ana")
    await answer_to(ana, "!chips")
    await answer_to(ana, f"!blackjack all {after}")
    assert (bot.chips(ana) == 0) == (left == 0)


async def test_a_deleted_channel_leaves_the_setting(discord, start):
    casino, lounge, den = map(discord.add_channel, ("casino", "lounge", "den"))
    await start(channels=f"<#{casino.id}> #lounge #den")
    ana = discord.person("ana")
    await ana.at(casino).slash("bj help").told()
    assert "#casino" in await ana.slash("blackjack").told()
    discord.delete_channel(casino)
    discord.delete_channel(den)
    await ana.at(lounge).slash("bj help").told()
    refusal = await ana.slash("blackjack").told()
    assert re.findall(r"#\w+", refusal) == ["#lounge"]


async def test_a_deleted_thread_is_no_longer_the_log_channel(discord, start):
    thread = discord.add_channel("log", parent=discord.channel)
    bot = await start()
    owner = discord.person("owner", roles=["Managers"])
    await owner.slash("config", name="logChannel", value=f"<#{thread.id}>").shown()

    async def log_channel():
        return (await bot.runtime.view(bot.place.channel)).settings.values["logChannel"]

    assert await log_channel() == thread.id
    await until(lambda: thread.posts)
    discord.delete_channel(thread)
    async with asyncio.timeout(30):
        while await log_channel():
            await asyncio.sleep(0.02)


async def test_talk_reaches_no_handler_and_still_earns_chips(discord, start, monkeypatch):
    bot = await start(chips="on", chatChips=5)
    ana, submit, submitted = discord.person("ana"), bot.runtime.submit, []
    monkeypatch.setattr(
        bot.runtime, "submit", lambda asked: submitted.append(asked) or submit(asked)
    )
    await answer_to(discord.person("bob"), "!chips")
    for _ in range(50):
        ana.type("hello")
    await until(lambda: bot.chips(ana) == 1000)
    bot.skip(3600)
    await until(lambda: bot.chips(ana) == 1005)
    assert [asked.text for asked in submitted] == ["!chips"]
