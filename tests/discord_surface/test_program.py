"""The real program against the stand-in: being refused, being killed, and shards."""

import asyncio
from contextlib import closing

import pytest

from tests.discord_surface.limits import Refused, rate_limited
from tests.discord_surface.test_faults import outage
from tests.discord_surface.test_set import claims_on
from tests.support.program import Served, until
from upcard.errors import UserError
from upcard.store import log, wallets
from upcard.store.upgrade import open_database


async def connected(served, times=1):
    def done():
        assert served.process.poll() is None, served.output
        return served.output.count("Discord: connected as Dealer") == times

    await until(done, 60)


def assert_clean(discord, served):
    assert "Traceback" not in served.output
    assert not [t for t in (discord.token, *discord.interactions) if t in served.output]


async def hand_in_play(person, **options):
    """Cards are random here, and a natural ends a round at once."""
    table = await person.slash("blackjack", **options).shown()
    while "Stand" not in table.labels:
        await person.click(table, "Play again").shown()
    return table


@pytest.mark.parametrize(
    ("code", "cause"), [(4004, "the token"), (4011, "--shard-count"), (4014, "Message Content")]
)
async def test_a_gateway_that_refuses_is_not_asked_again(discord, start, code, cause):
    discord.gateway.closes_with = code
    bot = await start(wait=False)
    with pytest.raises(UserError, match=cause):
        await bot.running
    assert discord.gateway.identified == 1


async def test_the_old_buttons_finish_a_round_after_a_kill(discord, tmp_path):
    url = f"sqlite:///{tmp_path}/upcard.db"

    def read(work):
        with closing(open_database(url)) as database, database.reading() as transaction:
            return work(transaction)

    async with Served(discord.env | {"UPCARD_DATABASE_URL": url}) as served:
        await connected(served)
        ana, bob = discord.person("ana", roles=["Managers"]), discord.person("bob")
        for name, value in {"chips": "on", "turnTimeoutSec": 600}.items():
            await ana.slash("config", name=name, value=value).shown()
        board = await bob.slash("newgame").shown()
        (_, first), (_, second), *_ = board.buttons
        await bob.press(board, first).shown()
        table = await hand_in_play(ana, bet=100)
        await until(lambda: not read(log.undelivered))
        stand, posts = table.button("Stand"), list(discord.channel.posts)

        await served.kill()
        await served.start()
        await connected(served, 2)
        await ana.press(table, stand).shown()
        await until(lambda: table.labels[:1] == ["Play again"])
        await bob.press(board, second).shown()
        await until(lambda: "bob picked 1, 2" in board.text)
        assert await served.terminate() == 0

    assert discord.channel.posts == posts
    assert_clean(discord, served)
    who = (f"discord:{discord.servers[0].id}", f"discord:{ana.user.id}")
    assert f"Now {read(lambda t: wallets.balance(t, *who)):,}." in table.text
    assert not read(wallets.mismatches)


async def test_sigterm_finishes_what_is_in_hand(discord):
    async with Served(discord.env) as served:
        await connected(served)
        ana = discord.person("ana")
        table = await hand_in_play(ana)

        async def stop_and_fail(_):
            served.process.terminate()
            await asyncio.sleep(0.5)
            raise Refused(503, 0, "Service Unavailable")

        discord.faults = {"edit": stop_and_fail}
        ana.type("!stand")
        assert await served.ended() == 0
    assert table.labels[:1] == ["Play again"]
    assert discord.calls["edit"] == 2
    assert_clean(discord, served)


async def test_both_games_are_played_to_the_end_through_every_fault(discord, tmp_path):
    """Each outage outlasts the five seconds of a turn."""

    def moves(table):
        return [] if "Play again" in table.labels else table.labels

    async def find_sets(count):
        for _ in range(count):
            if before := board.labels and board.alts:
                for card in claims_on(board)[0]:
                    bob.press(board, card.button)
                await until(lambda before=before: board.alts != before)

    async def play_typed(person):
        """Cards are random here, and a natural ends a round at once."""
        while True:
            person.type("!blackjack 100")
            table = (await until(lambda: person.channel.posts))[-1]
            if moves(table):
                return table
            person.channel.posts.clear()

    url = f"sqlite:///{tmp_path}/upcard.db"
    limited, forbidden = discord.add_channel("limited"), discord.add_channel("forbidden")
    async with Served(discord.env | {"UPCARD_DATABASE_URL": url}) as served:
        await connected(served)
        ana, bob = discord.person("ana", roles=["Managers"]), discord.person("bob")
        cy, di = discord.person("cy", channel=limited), discord.person("di", channel=forbidden)
        for name, value in {"chips": "on", "turnTimeoutSec": 5}.items():
            await ana.slash("config", name=name, value=value).shown()
        board = await bob.slash("newgame").shown()
        await find_sets(5)

        # Two deals that cannot be shown: a long 429, and a 403.
        limited.refusal = rate_limited(6)
        forbidden.refusal = Refused(403, 50001, "Missing Access")
        dealing = [asyncio.create_task(play_typed(person)) for person in (cy, di)]
        await until(lambda: discord.calls["post"] >= 2)
        limited.refusal = None
        # Meanwhile the gateway dies without a word under an open hand.
        hand = await hand_in_play(ana, bet=100)
        discord.gateway.fall_silent()
        await until(lambda: "does not answer" in served.output)
        await until(lambda: discord.gateway.resumed)
        await ana.click(hand, "Stand").shown()
        hands = [hand, await dealing[0]]
        discord.faults = {"edit": outage}
        cy.type("!stand")
        await until(lambda: not moves(hands[1]))

        forbidden.refusal = None
        discord.deny(forbidden, 0)
        hands.append(await dealing[1])
        await di.click(hands[2], "Stand").shown()

        await discord.gateway.hang_up()
        await until(lambda: discord.gateway.resumed == 2)
        discord.delete(board)
        await until(lambda: discord.channel.posts[-1] is not hand)
        board = discord.channel.posts[-1]
        await find_sets(5)
        await until(lambda: not discord.unanswered)
        await served.kill()
        await served.start()
        await connected(served, 2)
        discord.faults = {"callback": outage}
        await find_sets(27)
        await until(lambda: not discord.unanswered)
        assert await served.terminate() == 0

    assert "Game #1 is over" in board.text
    assert_clean(discord, served)
    with closing(open_database(url)) as database, database.reading() as transaction:
        assert not wallets.mismatches(transaction)
        for person, table in zip((ana, cy, di), hands, strict=True):
            who = (f"discord:{discord.servers[0].id}", f"discord:{person.user.id}")
            assert f"Now {wallets.balance(transaction, *who):,}." in table.text
            assert "ran out of time" not in table.text


@pytest.mark.parametrize("scene", [{"servers": 2}])
async def test_two_sharded_processes_fire_each_deadline_once(discord, postgres_server):
    env = discord.env | {"UPCARD_DATABASE_URL": postgres_server.migrated_database()}
    shards = [Served(env, ("--shard-ids", str(n), "--shard-count", "2")) for n in (0, 1)]

    async def time_out(server):
        ana = discord.person("ana", roles=["Managers"], channel=server.channels[0])
        await ana.slash("config", name="turnTimeoutSec", value=5).shown()
        table = await hand_in_play(ana)
        await until(lambda: "ran out of time" in table.text)
        return table, table.writes

    try:
        await asyncio.gather(*(served.start() for served in shards))
        await asyncio.gather(*map(connected, shards))
        assert sorted(session.shard for session in discord.gateway.connected) == [[0, 2], [1, 2]]
        played = await asyncio.gather(*map(time_out, discord.servers))
        assert [await served.terminate() for served in shards] == [0, 0]
    finally:
        await asyncio.gather(*(served.kill() for served in shards if served.process))

    assert [table.text.count("ran out of time") for table, _ in played] == [1, 1]
    assert [table.writes - writes for table, writes in played] == [0, 0]
    assert discord.calls["post"] == 0
    for served in shards:
        assert_clean(discord, served)
