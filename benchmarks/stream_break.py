"""A stream's break through `upcard serve`: python -m benchmarks.stream_break [SECONDS] [VIEWERS]

The remote starts and ends it. Viewers of the Twitch stand-in bet before and during hands, and make
every move. Nobody bets in the first two windows, and the program is killed in mid-hand. Each
viewer's chips are worked out here from the cards that the chat was told, and compared at the end.
"""

import asyncio
import random
import re
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import aiohttp
from sqlalchemy import func, select

from tests.support.books import faults_in_the_books
from tests.support.program import Served, until
from tests.twitch.standin import Twitch, user_id
from upcard.games.blackjack.crowd.table import CrowdTable
from upcard.store import schema, tables, wallets
from upcard.store.database import Database

CHANNEL = f"twitch:{user_id('streamer')}"
START, BUDGET = 1000, 30
CARD = r"(?:10|[2-9AJQK])[♠♥♦♣]"
MOVES = ("stand", "stand", "hit", "hit", "double", "surrender")


def total(cards):
    ranks = [card[:-1] for card in cards]
    points = sum(1 if rank == "A" else int(rank) if rank.isdigit() else 10 for rank in ranks)
    return points + 10 * ("A" in ranks and points <= 11)


def winnings(bet, move, cards, dealer):
    """What a bet wins, by the rules as the manual gives them. `cards` has the crowd's third."""
    natural, dealers_natural = total(cards[:2]) == 21, total(dealer[:2]) == 21
    if natural or dealers_natural:
        return 0 if natural and dealers_natural else bet * 3 // 2 if natural else -bet
    if move == "surrender":
        return -bet // 2
    own, theirs = total(cards[: 3 if move in ("hit", "double") else 2]), total(dealer)
    outcome = -1 if own > 21 else 1 if theirs > 21 else (own > theirs) - (own < theirs)
    return bet * outcome * (2 if move == "double" else 1)


class Stream:
    def __init__(self, twitch, served, database, viewers, window):
        self.twitch, self.served, self.database, self.window = twitch, served, database, window
        self.chips = {f"viewer{n:04}": START for n in range(viewers)}
        self.rng, self.read_to = random.Random(30), 0
        self.bets = {}  # for the next hand
        self.hands = self.played = self.waited = self.returned = 0
        self.killed = self.was_quiet = False

    async def hear(self, pattern):
        """Returns the next match in what the bot says."""
        said = re.compile(pattern)
        found = await until(lambda: said.search(self.twitch.chat(), self.read_to), 120)
        self.read_to = found.end()
        return found

    def read(self, work):
        with self.database.reading() as transaction:
            return work(transaction)

    async def table_is(self, ready):
        """Waits for the stored table, so that no line is typed before it could count."""

        def is_ready():
            row = self.read(lambda t: tables.latest_shared(t, CHANNEL, "blackjack"))
            return ready(CrowdTable.from_json(row.snapshot))

        await until(is_ready, 60)

    async def bet(self, names):
        for name in names:
            bet = self.rng.choice([10, 20, 50, 100])
            if name not in self.bets and self.chips[name] >= 2 * bet:
                self.bets[name] = bet
                line = self.rng.choice([f"!bet {bet}", f"!blackjack {bet}"])
                await self.twitch.say(name, "!join" if bet == 10 else line)

    async def play_hand(self, stop=None):
        """Plays one hand. Returns whether `stop` was called during it."""
        await self.bet(name for name in self.chips if self.rng.random() < 0.8)
        deal = await self.hear(rf"([\d,]+) players? with [^.]*\. [^.]*?({CARD}) ({CARD})")
        bets, self.bets, moves, cards = self.bets, {}, {}, [deal[2], deal[3]]
        assert int(deal[1].replace(",", "")) == len(bets), f"{len(bets)} bet: {deal[0]}"
        if asked := (await self.hear(r"!hit|Dealer has "))[0] == "!hit":
            await self.table_is(lambda table: not table.awaits_shown())
            await self.bet(name for name in self.chips if name not in bets)
            await self.table_is(lambda table: table.waiting == len(self.bets))
            self.waited += len(self.bets)
            if not self.killed:
                await self.kill()
            if stop:
                await stop()
                self.returned, self.bets = len(self.bets), {}
            moves = await self.answer(bets, cards)
            await self.hear("Dealer has ")
        dealer = re.findall(CARD, (await self.hear(rf"(?:{CARD} ?)+"))[0])
        for name, bet in bets.items():
            self.chips[name] += winnings(bet, moves.get(name), cards, dealer)
        self.hands, self.played = self.hands + 1, self.played + len(bets)
        return bool(stop and asked)

    async def answer(self, bets, cards):
        """Everyone moves, and stands after one card. In full windows a few say nothing."""
        choices = (*MOVES, None) if self.window >= 20 else MOVES
        moves = {name: self.rng.choice(choices) for name in bets}
        for name, move in moves.items():
            if move:
                await self.twitch.say(name, f"!{move}")
        if {"hit", "double"} & {*moves.values()}:
            cards.append((await self.hear(rf"The card is ({CARD})"))[1])
        if total(cards) < 21 and (hitters := [name for name in moves if moves[name] == "hit"]):
            await self.table_is(lambda table: not table.awaits_shown())
            for name in hitters:
                await self.twitch.say(name, "!stand")
        return moves

    async def kill(self):
        self.killed = True
        await self.served.kill()
        await self.served.start()
        await self.twitch.listening()
        await self.hear("start afresh")

    async def sit_out(self):
        """Lets two windows pass with no bet."""
        await self.table_is(lambda table: table.resting)
        said = len(self.twitch.rules.said)
        await asyncio.sleep(self.window)
        self.was_quiet = len(self.twitch.rules.said) == said

    def wrongly_paid(self):
        def stored(transaction):
            ids = {name: f"twitch:{user_id(name)}" for name in self.chips}
            return {name: wallets.balance(transaction, CHANNEL, id) for name, id in ids.items()}

        held = self.read(stored)
        return [
            n for n, due in self.chips.items() if due != (START if held[n] is None else held[n])
        ]


async def remote_of(session, served):
    await session.get(served.url + re.search(r"http\S+(/admin\S+)", served.output)[1])
    made = await session.post(
        f"{served.url}/admin/remote",
        params={"community": CHANNEL},
        data={"channel": CHANNEL},
        headers={"Origin": served.url},
    )
    path = re.search(r"/remote/\S+", (await made.json())["link"])[0]

    async def press(button):
        answer = await session.get(f"{served.url}{path}/{button}")
        assert (await answer.json())["ok"], await answer.text()

    return press


async def run_break(folder, seconds, viewers, window=20):
    """Returns the stream, and the faults that were found."""
    url = f"sqlite:///{folder / 'upcard.db'}"
    session = aiohttp.ClientSession(
        cookie_jar=aiohttp.CookieJar(unsafe=True), headers={"Accept": "application/json"}
    )
    async with Twitch() as twitch, session:
        twitch.badges["streamer"] = "moderator"
        env = twitch.signed_in(folder / "home") | {"UPCARD_DATABASE_URL": url}
        async with Served(env) as served:
            await twitch.listening()
            with closing(Database(url)) as database:
                stream = Stream(twitch, served, database, viewers, window)
                await twitch.say("streamer", f"!config joinWindowSec {window}", badge="broadcaster")
                await stream.hear(str(window))
                press = await remote_of(session, served)
                began = time.monotonic()
                await press("break")
                await stream.hear("Break time")
                await stream.sit_out()
                while not await stream.play_hand(
                    (lambda: press("break-off"))
                    if stream.killed and time.monotonic() - began > seconds
                    else None
                ):
                    pass
                ending = await stream.hear(r"The break is over[^|\n]*")
                stream.seconds = time.monotonic() - began
                return stream, faults_of(stream, ending[0])


def busiest_minute(twitch):
    times = [said.at for said in twitch.rules.said]
    return max(sum(start <= at < start + 60 for at in times) for start in times)


def faults_of(stream, ending):
    best = sorted((chips - START for chips in stream.chips.values() if chips > START), reverse=True)
    named = [int(won.replace(",", "")) for won in re.findall(r"viewer\d+ \+([\d,]*\d)", ending)]
    seats = stream.read(lambda t: t.value(select(func.count()).select_from(schema.seats)))
    checks = {
        "wrongly paid": stream.wrongly_paid(),
        "faults in the books": stream.read(faults_in_the_books),
        "seats left": seats,
        "wrong winners": named != best[:3] and ending,
        "spoke in an empty window": not stream.was_quiet,
        "over the budget": busiest_minute(stream.twitch) > BUDGET,
        "Twitch's limits broken": stream.twitch.rules.broken,
        "errors logged": "Traceback" in stream.served.output and stream.served.output,
    }
    return {fault: found for fault, found in checks.items() if found}


def main(seconds=60, viewers=500):
    with tempfile.TemporaryDirectory() as folder:
        stream, faults = asyncio.run(run_break(Path(folder), int(seconds), int(viewers)))
    print(
        f"{stream.seconds:.0f} s, {len(stream.chips)} viewers, {stream.hands} hands and one kill:"
        f" {stream.played:,} bets played; {stream.waited:,} waited for a hand, of which the end"
        f" returned {stream.returned}; {len(stream.twitch.rules.said)} messages, at most"
        f" {busiest_minute(stream.twitch)} in a minute"
    )
    print(f"MISSED: {faults}" if faults else "Everyone was paid right ok")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
