"""Blackjack with buttons. Cards go to each seat and then the dealer, twice round."""

import asyncio
import io
import json

from PIL import Image

from tests.support.program import until
from upcard.games.blackjack.fairness.receipts import check

ANA_HAS_15 = "TS 9D 5H 8C"  # against 17


async def test_a_private_hand_is_one_message_from_deal_to_play_again(discord, start):
    bot = await start(f"{ANA_HAS_15} 4D   9S 7C 9H TC", chips="on")
    ana = discord.person("ana")
    table = await ana.slash("blackjack", bet=100).shown()
    assert "ana: 10♠ 5♥ (15)" in table.text
    assert "10♠ 5♥ (15)" in table.alts[0]
    assert "8♣" not in json.dumps(table.wire(), ensure_ascii=False)
    assert table.labels == ["Hit", "Stand", "Double", "Surrender", "Hint"]
    assert Image.open(io.BytesIO(table.files[0].content)).format == "PNG"

    await ana.click(table, "Hit").shown()
    assert table.labels == ["Hit", "Stand", "Hint"]
    await ana.click(table, "Stand").shown()
    assert "ana wins 100 chips" in table.text
    assert table.labels == ["Play again", "Change bet", "Review", "Verify"]

    await ana.click(table, "Play again").shown()
    assert "ana: 9♠ 9♥ (18) · 100 chips" in table.text
    await bot.delivered()
    assert bot.chips(ana) == 1000
    assert discord.channel.posts == [table]
    assert discord.calls["post"] == discord.calls["edit"] == 0


async def test_seven_players_finish_a_round_with_clicks_in_one_message(discord, start):
    bot = await start("TS " * 7 + "9D " + "2H 3H 4H 5H 6H 7H 8H 8C " + "5S " * 7)
    host, *guests = players = [discord.person(f"player{n}") for n in range(7)]
    table = await host.slash("bj create_table").shown()
    joins = [guest.click(table, "Join") for guest in guests]
    await until(lambda: "Join" not in table.labels)
    assert not any(join.messages for join in joins)

    await host.click(table, "Deal").shown()
    for player in players:
        assert f"{player.user.mention} to play. Time runs out <t:" in table.text
        if player in players[:5]:
            await player.click(table, "Hit").shown()
        if player.user.mention in table.text:
            await player.click(table, "Stand").shown()
    await bot.delivered()
    results = [line.partition(") · ")[2] for line in table.text.splitlines() if "Seat" in line]
    assert " ".join(result.split()[0] for result in results) == "Push Win Win Win Win Push Win"
    assert table.labels == ["Deal", "Leave", "Review", "Verify"]
    assert discord.channel.posts == [table]


async def test_a_quick_table_is_dealt_when_its_time_to_join_is_over(discord, start):
    bot = await start("TS TD 9D TH 7H 8C", maxPlayers=3, chips="on")
    ana, bob = discord.person("ana"), discord.person("bob")
    table = await ana.slash("blackjack", bet=50).shown()
    await bob.click(table, "Join").shown()
    bot.skip(20)
    await until(lambda: "Hit" in table.labels)
    assert "not your turn" in await bob.click(table, "Hit").told()
    await ana.click(table, "Stand").shown()
    bot.skip(30)
    await until(lambda: "bob ran out of time" in table.text)
    assert (bot.chips(ana), bot.chips(bob)) == (1050, 1000)
    assert (table.labels[0], discord.channel.posts) == ("Play again", [table])


async def test_a_double_click_acts_once(discord, start):
    bot = await start(f"{ANA_HAS_15} 2D 3D")
    ana = discord.person("ana")
    table = await ana.slash("blackjack").shown()
    _, second = ana.click(table, "Hit"), ana.click(table, "Hit")
    assert "out of date" in await second.told()
    await bot.delivered()
    assert "ana: 10♠ 5♥ 2♦ (17)" in table.text


async def test_a_double_click_on_play_again_stakes_once(discord, start):
    bot = await start(f"{ANA_HAS_15} {ANA_HAS_15}", chips="on")
    ana = discord.person("ana")
    table = await ana.slash("blackjack", bet=100).shown()
    old_hit = table.button("Hit")
    await ana.click(table, "Stand").shown()
    first, second = ana.click(table, "Play again"), ana.click(table, "Play again")
    assert "out of date" in await second.told()
    await first.shown()
    assert "out of date" in await ana.press(table, old_hit).told()
    assert bot.chips(ana) == 800


async def test_an_event_that_discord_sends_twice_acts_once(discord, start):
    bot = await start(chips="on")
    ana = discord.person("ana")
    bob = discord.person("bob")
    await bob.slash("chips").shown()
    asked = ana.slash("give", player=bob, amount=10)
    discord.gateway.connected[0].dispatch("INTERACTION_CREATE", asked.event)
    await asked.shown()
    assert "ana has 990" in await ana.slash("chips").told()
    assert bot.chips(ana) == 990


async def test_a_strangers_click_is_refused_in_private(discord, start):
    await start(ANA_HAS_15)
    ana, bob = discord.person("ana"), discord.person("bob")
    table = await ana.slash("blackjack").shown()
    assert "bob, this hand is ana's" in await bob.click(table, "Stand").told()
    assert (table.writes, discord.channel.posts) == (1, [table])


async def test_a_button_of_another_release_says_so(discord, start):
    await start(ANA_HAS_15)
    ana = discord.person("ana")
    table = await ana.slash("blackjack").shown()
    for custom_id in "nonsense", "abc@1:juggle:", f"abc@{'9' * 30}:hit:":
        assert "no longer in use" in await ana.press(table, custom_id).told()


async def test_the_hint_is_private_and_leaves_the_buttons_working(discord, start):
    await start(ANA_HAS_15)
    ana = discord.person("ana")
    table = await ana.slash("blackjack").shown()
    assert "hit: 15 is too weak" in await ana.click(table, "Hint").told()
    assert (table.writes, table.uploads) == (1, 1)
    await ana.click(table, "Stand").shown()
    assert table.labels == ["Play again", "Review", "Verify"]


async def test_review_is_a_picture_skill_counts_the_click_and_the_receipt_holds(discord, start):
    await start(seed=1)
    ana = discord.person("ana")
    table = await ana.slash("blackjack").shown()
    await ana.click(table, "Stand").shown()

    review = ana.slash("review")
    assert "ana's last round" in await review.told()
    assert Image.open(io.BytesIO(review.private[0].files[0].content)).width > 300
    assert "best move 100% of the time" in (await ana.slash("skill").shown()).text
    receipt = (await ana.slash("verify").shown()).files[0]
    assert receipt.filename == "receipt.json"
    check(json.loads(receipt.content))


async def test_a_name_pings_nobody_and_stays_text(discord, start):
    bot = await start("TS TD TH 9D TS TD TH 8C")
    role = discord.servers[0].roles["Managers"].id
    bystander = discord.person("bystander")
    names = ["@everyone", f"<@&{role}> **hi**", bystander.user.mention]
    host, *guests = players = [discord.person(f"p{n}", name) for n, name in enumerate(names)]
    table = await host.slash("bj create_table").shown()
    await asyncio.gather(*(guest.click(table, "Join").shown() for guest in guests))
    assert table.pinged == set()
    assert "@everyone" not in table.markdown
    assert rf"\<@&{role}> \*\*hi\*\*" in table.markdown

    await bot.configure(turnTimeoutSec=60)
    host.type("!deal")
    await until(lambda: "Stand" in table.labels)
    assert table.pinged == {host.user.id}
    for player in players:
        await player.click(table, "Stand").shown()
    host.type("!ranking")
    ranking = await until(lambda: discord.channel.posts[1:])
    assert table.pinged == {player.user.id for player in players}
    assert ranking[0].pinged == set()


async def test_a_rewritten_message_pings_nobody_and_stays_text(discord, start):
    await start("TS 9D TH 8C")
    mod = discord.person("mod", roles=["Managers"])
    await mod.slash("message", key="win", text="# @here [win](http://a.test) `$user`").told()
    table = await mod.slash("blackjack").shown()
    await mod.click(table, "Stand").shown()
    assert "> \\# @\N{ZERO WIDTH SPACE}here \\[win](http://a.test) \\`mod\\`" in table.markdown
    assert table.pinged == set()


async def test_the_fullest_table_fits_one_message(discord, start):
    bot = await start("8S " * 7 + "9D " + "8H " * 7 + "8C " + "8D " * 42, turnOrder="together")
    host, *guests = players = [discord.person(f"p{n}", "*" * 32) for n in range(7)]
    table = await host.slash("bj create_table").shown()
    await asyncio.gather(*(guest.click(table, "Join").shown() for guest in guests))
    await host.click(table, "Deal").shown()
    for _ in range(3):
        await asyncio.gather(*(player.click(table, "Split").shown() for player in players))
        await bot.delivered()
    seats = [line for line in table.text.splitlines() if line.startswith("Seat")]
    assert [line.count("(16)") for line in seats] == [4] * 7
    assert all(player.user.mention in table.text for player in players)
