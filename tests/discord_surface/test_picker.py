"""The command picker, `/bj` with its suggestions, and the welcome."""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest

from tests.discord_surface import world
from tests.discord_surface.limits import Refused
from tests.support.program import until

PATIENT = {"look_up": 2.5}


def entries(commands):
    """Lists what the picker shows: a command with subcommands has one entry for each."""
    for command in commands:
        inner = [option for option in command.get("options", ()) if option["type"] in (1, 2)]
        yield from [f"{command['name']} {each}" for each in entries(inner)] or [command["name"]]


async def suggested(person, line):
    return [choice["value"] for choice in (await person.complete("bj", command=line)).choices]


async def test_the_picker_has_at_most_18_entries(discord, start):
    await start()
    listed = list(entries(discord.commands))
    assert len(listed) <= 18
    assert {"help", "blackjack", "newgame", "howtoplay", "showstats", "link", "bj"} <= {*listed}
    for command in discord.commands:
        for each in command, *command["options"]:
            assert " " in each["description"], f"{each['name']} has no line in the locale"
            assert " " in each["description_localizations"]["pt-BR"]


async def test_every_command_answers_through_bj(discord, start):
    bot = await start(chips="on")
    mod, ran = discord.person("mod", roles=["Managers"]), []
    submit = bot.runtime.submit
    bot.runtime.submit = lambda request: ran.append(request.command) or submit(request)
    names = [command.name for command in bot.runtime.services.vocabulary.typed]
    for name in names:
        assert "went wrong" not in (await mod.slash("bj", command=name).shown()).text, name
    assert ran == names


@pytest.mark.parametrize("line", ["config decks 2", "/config decks 2", "!CONFIG  decks 2"])
async def test_bj_takes_a_line_as_it_would_be_typed(discord, start, line):
    bot = await start()
    mod, ana = discord.person("mod", roles=["Managers"]), discord.person("ana")
    assert "only moderators" in await ana.slash("bj", command=line).told()
    await mod.slash("bj", command=line).shown()
    assert (await bot.runtime.view(bot.place.channel)).settings.values["decks"] == 2


async def test_bj_takes_a_bet_and_answers_an_unknown_word_with_help(discord, start):
    bot = await start("TS 9D TH 8C", chips="on")
    ana = discord.person("ana")
    told = await ana.slash("bj", command="frobnicate").told()
    assert "frobnicate" in told
    assert "/blackjack" in told
    await ana.slash("bj", command="100").shown()
    assert bot.chips(ana) == 900


async def test_old_commands_leave_the_picker_and_work_while_a_client_still_has_them(discord, start):
    old = {"type": 1, "description": "An old one", "options": []}
    discord.commands = [old | {"name": "cashout"}, old | {"name": "config"}]
    bot = await start()
    assert not {"cashout", "config"} & {*entries(discord.commands)}
    mod = discord.person("mod", roles=["Managers"])
    options = [{"type": 3, "name": "value", "value": "2"}]
    options.append({"type": 3, "name": "name", "value": "decks"})
    await mod.send_stale({"name": "config", "options": options}).shown()
    assert (await bot.runtime.view(bot.place.channel)).settings.values["decks"] == 2
    grouped = {"name": "bj", "options": [{"type": 1, "name": "create_table"}]}
    assert "Join" in (await mod.send_stale(grouped).shown()).labels


async def test_only_what_this_member_can_use_here_is_suggested(discord, start):
    bot = await start(timing=PATIENT)
    mod, ana = discord.person("mod", roles=["Managers"]), discord.person("ana")
    assert "create_table" in await suggested(ana, "")
    assert (await suggested(mod, "conf"))[0] == "config"
    for word in "config", "daily", "cashout", "addchips":
        assert word not in await suggested(ana, word[:-1])
        assert await suggested(ana, word) == []
    await bot.configure(chips="on", moderatorRole="Dealers", disabledCommands="skill")
    assert (await suggested(ana, "dai"))[0] == "daily"
    assert "skill" not in await suggested(ana, "ski")
    assert (await suggested(discord.person("dee", roles=["Dealers"]), "conf"))[0] == "config"


async def test_arguments_are_suggested_and_enter_keeps_a_finished_line(discord, start):
    await start(timing=PATIENT, chips="on")
    mod, bob = discord.person("mod", roles=["Managers"]), discord.person("bob")
    bob.type("!chips")
    bob.type("hello")
    await until(lambda: discord.channel.posts)
    role = discord.servers[0].roles["Dealers"].id
    assert (await suggested(mod, "config turnT"))[0] == "config turnTimeoutSec"
    assert (await suggested(mod, "message setF"))[0] == "message setFound"
    assert len(await suggested(mod, "message")) == 25
    assert "config liveOnly" not in await suggested(mod, "config live")
    assert {"config chips on", "config chips off"} <= {*await suggested(mod, "config chips")}
    assert "config language pt-BR" in await suggested(mod, "config language")
    assert f"config moderatorRole <@&{role}>" in await suggested(mod, "config moderatorRole @de")
    assert f"config channels <#{discord.channel.id}>" in await suggested(mod, "config channels #g")
    assert "newgame junior" in await suggested(mod, "newgame j")
    assert f"block {bob.user.mention}" in await suggested(mod, "block @b")
    for line in "config decks 2", "config chips", "hit", "give @bob 10", "top 3", "config":
        assert (await suggested(mod, line))[0] == line
    assert await suggested(mod, "message setFound " + "x" * 100) == []


async def test_typing_on_after_a_suggestion_works(discord, start):
    bot = await start(timing=PATIENT)
    mod = discord.person("mod", roles=["Managers"])
    shown = (await mod.complete("bj", command="conf")).choices[0]["name"]
    shown = (await mod.complete("bj", command=f"{shown} deck")).choices[0]["name"]
    assert shown != "config decks"
    await mod.slash("bj", command=f"{shown} 2").shown()
    assert (await bot.runtime.view(bot.place.channel)).settings.values["decks"] == 2


async def test_a_slow_database_leaves_the_suggestions_empty(discord, start, monkeypatch):
    bot = await start(timing={"look_up": 0.2, "defer_after": 0.01})
    monkeypatch.setattr(bot.runtime, "look", lambda _: asyncio.Event().wait())
    assert await suggested(discord.person("ana"), "cr") == []


async def test_members_who_never_played_are_found_within_the_line(discord, start):
    bot = await start(timing=PATIENT, chips="on")
    mod = discord.person("mod", roles=["Managers"])
    ana, maria, bob = (discord.person(*n) for n in (["ana"], ["m1", "Ana Maria"], ["bob"]))
    copycat, robot = discord.person("copy", "ana"), discord.person("robot", bot=True)
    for named in "@ana 1", "@Ana Maria 2", f"{bob.user.mention} 3", "@robot 4", "<@5> 5":
        await mod.slash("bj", command=f"addchips {named}").shown()
    assert [bot.chips(each) for each in (ana, maria, bob)] == [1001, 1002, 1003]
    assert not (bot.chips(copycat) or bot.chips(robot))
    discord.outages["search_members"] = Refused(503, 0, "Unavailable")
    await mod.slash("bj", command="addchips @bob 10").shown()
    assert bot.chips(bob) == 1013


async def test_channels_and_roles_are_found_by_their_typed_names(discord, start):
    casino = discord.add_channel("casino")
    await start()
    mod, dee = discord.person("mod", roles=["Managers"]), discord.person("dee", roles=["Dealers"])
    await mod.slash("bj", command="config moderatorRole @Dealers").shown()
    await dee.slash("bj", command="config channels #casino").shown()
    assert "#casino" in await dee.slash("blackjack").told()
    assert (await dee.at(casino).slash("blackjack").shown()).viewer is None


async def test_a_server_that_adds_the_bot_is_greeted_with_a_button_that_deals(discord, start):
    await start("TS 9D TH 8C")
    await asyncio.sleep(0.5)  # until then, discord.py takes a server for one that the bot was in
    old, new = (world.Server(number, discord.bot) for number in (1, 2))
    quiet = discord.add_channel("general", old, unseen=True)
    closed, lounge = (discord.add_channel(name, new, unseen=True) for name in ("rules", "lounge"))
    closed.denied = world.SEND
    discord.invite(old, datetime.now(UTC) - timedelta(days=1))
    discord.invite(new, datetime.now(UTC))
    (welcome,) = await until(lambda: lounge.posts)
    for name in "ana", "bob":
        table = await discord.person(name).click(welcome, "Deal me in").shown()
        assert table is not welcome
        assert name in table.text
    assert (welcome.labels, welcome.writes) == (["Deal me in"], 1)
    assert quiet.posts == closed.posts == discord.channel.posts == []
