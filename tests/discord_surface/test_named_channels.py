"""Settings that name a channel: refusing one that will not do, and showing each as a mention."""

import re

import pytest

from tests.discord_surface.test_commands import answer_to
from tests.discord_surface.test_setup import run
from tests.discord_surface.world import ATTACH, CATEGORY, FORUM, SEND, SEND_IN_THREADS, VIEW
from tests.support.program import until
from tests.web.test_connecting import Installation


@pytest.fixture
def channels(discord):
    made = {name: discord.add_channel(name) for name in ("hidden", "news", "text", "threads")}
    made["forum"] = discord.add_channel("forum", kind=FORUM)
    made["staff"] = discord.add_channel("Staff", kind=CATEGORY)
    for name, parent in ("post", "forum"), ("locked", "forum"), ("comments", "news"):
        made[name] = discord.add_channel(name, parent=made[parent])
    made["locked"].locked = True
    denials = {"hidden": VIEW, "news": SEND | SEND_IN_THREADS, "text": ATTACH, "threads": SEND}
    for name, denied in denials.items():
        discord.deny(made[name], denied)
    return made


# The setting, the channel, and what its refusal says; None if it will do.
CASES = [
    ("logChannel", "forum", "#forum is a forum"),
    ("logChannel", "staff", "Staff is a category"),
    ("logChannel", "hidden", "In #hidden the bot lacks View Channel. Open Edit Channel"),
    ("logChannel", "news", "In #news the bot lacks Send Messages. Open"),
    ("logChannel", "comments", "lacks Send Messages in Threads. Open Edit Channel on #news"),
    ("logChannel", "locked", "#locked is locked"),
    ("logChannel", "text", None),
    ("logChannel", "post", None),
    ("channels", "staff", "Staff is a category"),
    ("channels", "text", "In #text the bot lacks Attach Files."),
    ("setChannels", "news", "In #news the bot lacks Send Messages."),
    ("setChannels", "threads", None),
    ("blackjackChannels", "forum", None),
]


async def test_a_channel_that_will_not_do_is_refused_in_chat_with_the_cure(
    discord, start, channels
):
    bot = await start()
    mod = discord.person("mod", roles=["Managers"])

    async def saved(setting):
        return (await bot.runtime.view(bot.place.channel)).settings.values[setting]

    for setting, name, refusal in CASES:
        id = channels[name].id
        for value in (f"<#{id}>", f"#{name}"):
            answer = await mod.slash("config", name=setting, value=value).shown()
            assert (refusal or f"{setting} is now #{name}.") in answer.text, (setting, value)
            assert bool(await saved(setting)) != bool(refusal)
            await mod.slash("config", name=setting, value="none").shown()

    here = mod.at(channels["news"]).slash("config", name="logChannel", value="here")
    assert "In #news the bot lacks Send Messages." in await here.told()
    assert "cannot find #casnio" in (await answer_to(mod, "!config channels general casnio")).text
    private = discord.add_channel("private", parent=discord.channel, unseen=True)
    here = mod.at(private).slash("config", name="logChannel", value="here")
    assert "cannot find #private" in await here.told()
    outsider = discord.person("ana").slash("config", name="logChannel", value="forum")
    assert "only moderators" in await outsider.told()


async def test_a_listed_channel_that_has_gone_bad_does_not_stop_another_being_added(
    discord, start, channels
):
    await start(channels="hidden")
    mod = discord.person("mod", roles=["Managers"])
    answer = await mod.slash("config", name="channels", value="hidden, general").shown()
    assert "channels is now #hidden, #general." in answer.text


async def test_the_dashboard_refuses_the_same_channels(discord, channels, tmp_path):
    async with Installation() as upcard:
        upcard.addresses, upcard.pages = discord.env, []
        await upcard.start()
        await until(lambda: discord.gateway.connected)
        mod = discord.person("mod", roles=["Managers"])
        for name in "text", "post":  # the page offers the channels that the bot has met
            await mod.at(channels[name]).slash("bj help").told()
        discord.latency = 0.025  # nobody saves a page ten times in a second
        page = f"/settings?community=discord:{discord.servers[0].id}"
        for setting, name, refusal in CASES:
            status, text = await upcard.post(page, **{setting: channels[name].id})
            assert (status, (refusal or "") in text) == (422 if refusal else 200, True), text
        status, text = await upcard.post(page, channels="casnio", decks="2")
        assert (status, "cannot find #casnio" in text) == (422, True)
        assert "decks is 6" in await mod.slash("config", name="decks").told()

        schedule = page.replace("settings", "schedule")
        form = {"post": "puzzle", "days": "daily", "time": "20:00"}
        for name, expected in ("text", 422), ("post", 200):
            status, text = await upcard.post(
                schedule, channel=f"discord:{channels[name].id}", **form
            )
            assert (status, "lacks Attach Files" in text) == (expected, expected == 422), text

        discord.token = "reset"
        status, text = await upcard.post(page, logChannel=channels["text"].id)
        assert (status, "could not be asked" in text) == (200, True)


async def test_doctor_notices_a_channel_that_goes_bad_later(discord, start):
    log, casino, daily = map(discord.add_channel, ("log", "casino", "daily"))
    thread = discord.add_channel("side", parent=discord.channel)
    bot = await start()
    mod = discord.person("mod", roles=["Managers"])
    await mod.slash("config", name="logChannel", value="log").shown()
    await mod.slash("config", name="setChannels", value=f"casino <#{thread.id}>").shown()
    await answer_to(mod.at(daily), "!schedule puzzle 20:00")
    await until(lambda: any("puzzle" in post.text for post in log.posts))
    await bot.aclose()
    thread.archived = True
    assert (await run("doctor", env=discord.env)).returncode == 0

    discord.deny(log, SEND)
    discord.deny(daily, ATTACH)
    discord.delete_channel(casino)
    done = await run("doctor", env=discord.env)
    assert done.returncode == 1
    assert sorted(re.findall(r"✗ In Server 0, (\w+) .*\n +([^.]*)", done.stdout)) == [
        ("logChannel", "In #log the bot lacks Send Messages"),
        ("schedule", "In #daily the bot lacks Attach Files"),
        ("setChannels", "The bot cannot find #casino"),
    ]


async def test_nothing_is_scheduled_where_it_could_not_be_posted(discord, start, channels):
    await start()
    mod = discord.person("mod", roles=["Managers"], channel=channels["news"])
    assert "Send Messages" in await mod.slash("schedule", post="puzzle", when="20:00").told()


async def test_channels_and_roles_are_shown_as_mentions_that_ping_nobody(discord, start):
    log, casino = discord.add_channel("log"), discord.add_channel("casino")
    role = f"<@&{discord.servers[0].roles['Dealers'].id}>"
    await start()
    mod = discord.person("mod", roles=["Managers"], channel=casino)
    for setting, typed, mention in (
        ("logChannel", "log", f"<#{log.id}>"),
        ("moderatorRole", role, role),
        ("channels", "#casino", f"<#{casino.id}>"),
    ):
        saved = await answer_to(mod, f"!config {setting} {typed}")
        assert saved.markdown == f"{setting} is now {mention}."
        assert f"{setting} is {mention}." in (await answer_to(mod, f"!config {setting}")).markdown
        assert f" {mention}" in (await answer_to(mod, "!config")).markdown
        assert f"to {mention}" in (await mod.slash("audit").shown()).markdown
    await until(lambda: f"from none to {role}" in "".join(post.markdown for post in log.posts))
    assert f"from none to <#{log.id}>" in log.posts[0].markdown
    outside = await mod.at(discord.channel).slash("blackjack").shown()
    assert f"games are played in <#{casino.id}>." in outside.markdown
    assert not any(post.pinged for post in (*log.posts, *casino.posts))
