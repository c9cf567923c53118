"""What only the asker sees is in their own language, and the rest in the community's."""

import pytest

from upcard.text.phrases import say
from upcard.text.voice import Voice


def speaking(discord, name, locale, **more):
    person = discord.person(name, **more)
    person.locale = locale
    return person


async def test_private_replies_follow_the_asker_and_the_table_the_community(discord, start):
    await start("TS 9D TC 8H")
    ana, bob = speaking(discord, "ana", "pt-BR"), speaking(discord, "bob", "en-GB")
    hers, his = [await each.slash("bj chart").shown() for each in (ana, bob)]
    assert hers.viewer and not {*hers.labels} & {*his.labels}
    assert his.labels == ["Drill me"]
    assert hers.files[0].content != his.files[0].content
    table = await ana.slash("blackjack").shown()
    assert "Stand" in table.labels


@pytest.mark.parametrize(("locale", "is_english"), [("en-US", True), ("ja", False)])
async def test_a_language_that_upcard_lacks_gets_the_communitys(discord, start, locale, is_english):
    await start(language="pt-BR")
    chart = await speaking(discord, "ana", locale).slash("bj chart").shown()
    assert (chart.labels == ["Drill me"]) == is_english


@pytest.mark.parametrize("locale", ["es-ES", "es-419"])
async def test_both_of_discords_names_for_spanish_get_it(discord, start, locale):
    await start()
    chart = await speaking(discord, "ana", locale).slash("bj chart").shown()
    assert chart.labels == [Voice("es").say(say("drill.start"))] != ["Drill me"]
    for command in discord.commands:
        assert command["description_localizations"][locale] != command["description"]


async def test_a_rewritten_reply_wins_in_every_language(discord, start):
    await start()
    await discord.person("mod", roles=["Managers"]).slash("bj", command="message noRound Nope.")
    assert await speaking(discord, "ana", "pt-BR").slash("bj review").told() == "Nope."


async def test_a_new_server_starts_in_its_own_language(discord, start):
    discord.servers[0].locale = "pt-BR"
    await start("TS 9D TC 8H")
    assert "Parar" in (await discord.person("ana").slash("blackjack").shown()).labels
