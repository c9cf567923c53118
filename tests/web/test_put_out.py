"""A guest who is put out loses their seat and gets no more chips. No chip is made or lost."""

from datetime import timedelta

import pytest
import pytest_asyncio
from sqlalchemy import select

from tests.support.program import until
from tests.web.test_own_rooms import guest, line, menu, own_room, text_of
from upcard.features.rooms import rooms
from upcard.store import schema


class Evening:
    """Ana's room, with Bo as her guest."""

    async def start(self, host):
        self.host = host
        self.owner, self.base = await own_room(host)
        self.guest = await guest(host, self.owner, self.base, "Bo")
        self.ana, self.bo = await line(self.owner, self.base), await line(self.guest, self.base)
        self.account = (await self.bo.frame("view"))["me"]
        self.place = rooms.place_of(self.base.removeprefix("/r/"))
        return self

    async def put_out(self):
        for _ in range(2):
            assert await menu(self.owner, self.base, "put-out", player=self.account) == {}

    def _rows(self, column):
        with self.host.database.reading() as transaction:
            query = select(column).where(column.table.c.player == self.account)
            return [row[0] for row in transaction.rows(query)]

    @property
    def is_seated(self):
        return bool(self._rows(schema.seats.c.table_id))

    @property
    def chips(self):
        (chips,) = self._rows(schema.members.c.chips)
        assert chips == sum(self._rows(schema.ledger.c.amount))
        return chips


@pytest_asyncio.fixture(loop_scope="session")
async def evening(serve, database_url, monkeypatch):
    monkeypatch.setenv("UPCARD_DATABASE_URL", database_url)
    return await Evening().start(await serve())


@pytest.mark.parametrize(
    ("opening", "joining"),
    [
        ("create_table", "join_table"),
        ("crowd 100", "crowd 300"),
        ("tournament 2", "enter"),
        ("bj 100", "bj 300"),
    ],
)
async def test_before_the_deal_the_seat_goes_and_the_stake_comes_back(evening, opening, joining):
    await evening.host.configure(evening.place, maxPlayers=6)
    await evening.ana.say(opening)
    await evening.bo.say(joining)
    assert evening.is_seated
    await evening.put_out()
    assert (evening.is_seated, evening.chips) == (False, 1000)
    await evening.ana.say("deal")
    assert (evening.is_seated, evening.chips) == (False, 1000)


@pytest.mark.parametrize("lines", [["bj 300"], ["crowd 300", "deal"]], ids=["private", "crowd"])
async def test_a_hand_in_play_stands_and_is_paid(evening, lines):
    evening.host.stack("TS 9D TH 8C")
    for text in lines:
        await evening.bo.say(text)
    await evening.put_out()
    assert evening.chips == 700
    evening.host.ahead += timedelta(seconds=40)
    await until(lambda: not evening.is_seated)
    assert evening.chips == 1300


async def test_they_finish_a_hosted_round_and_are_not_dealt_the_next(evening):
    evening.host.stack("TS TC 9D TH TD 8C")
    await evening.ana.say("create_table")
    await evening.bo.say("join_table")
    await evening.ana.say("deal")
    await evening.put_out()
    await evening.ana.say("stand")
    evening.host.ahead += timedelta(seconds=40)
    await until(lambda: not evening.is_seated)
    await evening.ana.say("deal")
    (table,) = (await evening.host.runtime.view(evening.place.channel)).tables
    assert len(table.screen.scene.seats) == 1


async def test_they_get_no_chips_until_unblock_lets_them_back_in(evening):
    await evening.ana.say("block Bo 1m")
    await evening.put_out()
    evening.host.ahead += timedelta(minutes=2)  # the earlier block's end lets nobody in
    assert "blocked" in await text_of(evening.ana, "give Bo 100")
    await evening.ana.say("addchips all 50")
    assert await text_of(evening.ana, "chips") == "Ana has 1,050 chips."
    assert evening.chips == 1000
    assert (await evening.guest.get(evening.base)).status == 403

    await evening.ana.say("unblock Bo")
    assert await text_of(await line(evening.guest, evening.base), "chips") == "Bo has 1,000 chips."
