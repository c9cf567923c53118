import pytest

from tests.discord_surface.limits import Refused
from tests.discord_surface.roles import MANAGE_ROLES
from tests.discord_surface.world import Role, snowflake
from tests.returning.playing import DAY, WIN
from tests.support.program import until
from upcard.config import load_config
from upcard.features.champions import role_grants
from upcard.status import english
from upcard.surfaces import doctor

QUICK = {"roles_every": 0.05}


@pytest.fixture
def server(discord):
    server = discord.servers[0]
    for position, name in enumerate(("Helpers", "Champion", "Admins", "Bot", "Owners"), start=1):
        server.roles[name] = Role(snowflake(), MANAGE_ROLES * (name != "Champion"), position)
    discord.bot.roles = ("Bot",)
    return server


async def win_a_week(bot, person):
    bot.chance.script.extend(WIN.split())
    await person.slash("blackjack")
    await person.slash("stand")
    bot.skip(7 * DAY)


async def settled(bot, *refusals):
    def stored():
        return tuple(each.refusal for each in bot.read(role_grants.requests_in))

    await until(lambda: stored() == refusals)


async def test_only_someone_who_could_grant_the_role_can_set_it(discord, server, start):
    await start()
    for roles, role, allowed in (
        ((), "Champion", False),
        (("Helpers",), "Champion", False),
        (("Admins",), "Admins", False),
        (("Admins",), "@everyone", False),
        (("Admins",), "Champion", True),
    ):
        person = discord.person("mod", roles=("Managers", *roles))
        answer = await person.slash("config", name="championRole", value=role).shown()
        told = answer.text
        assert (f"is now <@&{server.roles[role].id}>" in told) == allowed, told
        assert ("not a role that you could grant" in told) != allowed
    person.type(f"!config champion_role <@&{server.roles['Helpers'].id}>")
    await until(lambda: any(server.roles["Helpers"].id in p.text for p in discord.channel.posts))


async def test_the_role_passes_on_through_an_outage_and_a_restart(discord, server, start):
    bot = await start(timing=QUICK, championRole="champion")
    ana, bo = discord.person("ana"), discord.person("bo")
    await win_a_week(bot, ana)
    await until(lambda: ana.user.roles == ("Champion",))
    await ana.slash("forgetme", confirm="confirm")

    discord.outages["add_role"] = Refused(503, 0, "Service Unavailable")
    await win_a_week(bot, bo)
    await until(lambda: discord.calls["add_role"] > 1)
    await bot.disconnect()
    del discord.outages["add_role"]
    bot.connect()
    await settled(bot)
    assert (ana.user.roles, bo.user.roles) == ((), ("Champion",))
    await bot.configure(championRole="none")
    await until(lambda: bo.user.roles == ())
    assert not any(post.pinged for post in discord.channel.posts)


@pytest.mark.parametrize(
    ("own", "role", "cause", "words"),
    [
        ((), "Champion", "permission", "lacks Manage Roles"),
        (("Bot",), "Owners", "position", "not below the bot's own"),
        (("Bot",), "Nobody", "missing", "no such role"),
    ],
)
async def test_the_doctor_explains_a_refusal(discord, server, start, own, role, cause, words):
    discord.bot.roles = own
    bot = await start(timing=QUICK, championRole=role)
    await settled(bot, cause)
    finding = (await doctor.examine(load_config(), "discord"))[-1]
    assert finding.level == "fault" and words in english(finding.text)
    assert not discord.calls["add_role"]
    await bot.configure(championRole="none")
    await settled(bot)


async def test_a_role_that_discord_refuses_is_not_asked_for_again_at_once(discord, server, start):
    bot = await start(timing=QUICK, championRole="champion")
    ana = discord.person("ana")
    discord.outages["add_role"] = Refused(403, 60003, "Two factor is required for this operation")
    await win_a_week(bot, ana)
    await settled(bot, "refused")
    finding = (await doctor.examine(load_config(), "discord"))[-1]
    assert (finding.level, discord.calls["add_role"]) == ("fault", 1)
    del discord.outages["add_role"]
    await bot.configure(championRole="Champion")
    await until(lambda: ana.user.roles == ("Champion",))


async def test_a_champion_who_has_left_holds_up_nobody(discord, server, start):
    bot = await start(timing=QUICK, championRole="champion")
    ana, bo = discord.person("ana"), discord.person("bo")
    await win_a_week(bot, ana)
    await until(lambda: ana.user.roles)
    discord.outages["remove_role"] = Refused(404, 10007, "Unknown Member")
    await win_a_week(bot, bo)
    await until(lambda: bo.user.roles == ("Champion",))
    await settled(bot)


async def test_a_badge_is_in_the_tables_message_and_the_profile_is_a_card(discord, start):
    await start("7S 9D 7C 8H 7D")
    ana = discord.person("ana")
    table = await ana.slash("blackjack").shown()
    await ana.click(table, "Hit")
    await until(lambda: "Triple seven for ana" in table.text)
    card = await discord.person("bo").slash("profile", player=ana).shown()
    assert card.alts[0].startswith("ana: Win Points 1 (#1, net +1)")
    assert card.files[0].content.startswith(b"\x89PNG") and not card.pinged
    assert discord.channel.posts == [table, card]
