"""Plays a community's days through `upcard play`, kills it at random, and audits what it stored.

A line that a kill leaves unanswered is typed again, and the clock restarts at the time before it.
The audit's expectations come from the script and the stored rounds, never from the feature's rows.
"""

import json
import random
from collections import Counter, defaultdict
from contextlib import closing
from datetime import UTC, datetime, time, timedelta
from itertools import combinations
from time import sleep
from types import SimpleNamespace
from zoneinfo import ZoneInfo

from sqlalchemy import select

from tests.support import sets
from tests.support.program import Piped
from upcard.games.setgame.puzzle.cards import scenes_of
from upcard.store import schema, wallets
from upcard.store.schema import moment
from upcard.store.upgrade import open_database

ZONE = ZoneInfo("America/New_York")  # whose clocks skip 02:30 on 14 March 2027
DAY = timedelta(days=1)
SETUP = (
    "config timezone new york",
    "config tournamentPrize 300",
    "schedule puzzle daily 02:30",
    "schedule week mon 00:00",
    "schedule tournament fri 20:00",
)


def at(day, hour, minute=0):
    return datetime.combine(day, time(hour, minute), ZONE).astimezone(UTC)


def local_day(stamp):
    return moment(stamp).astimezone(ZONE).date()


def sets_among(cards):
    return [
        sets.typed(c.label for c in three) for three in combinations(cards, 3) if sets.is_set(three)
    ]


class Month:
    def __init__(self, url, first_day, days, players, *, kill_chance, seed=0):
        self.url, self.days = url, [first_day + n * DAY for n in range(days)]
        self.players = [f"p{n}" for n in range(players)]
        self.rng, self.kill_chance = random.Random(seed), kill_chance
        self.now, self.kills, self.lines, self.process = at(first_day, 0), 0, 0, None
        self.expected = Counter()  # chips, by player, reason and day
        self.streaks = Counter()
        # By risk, so that the kills at posts do not depend on how long the games ran.
        self.fates = defaultdict(lambda: random.Random(seed + 1))

    def _start(self):
        self.process = Piped("play", "--json", "--db", self.url, "--now", self.now.isoformat())
        self._send("")
        self.process.stdout.readline()

    def _stop(self):
        self.process.kill()

    def _send(self, line):
        print(line, file=self.process.stdin, flush=True)

    def type(self, line, risk=1):
        self.lines += 1
        if self.fates[risk].random() < self.kill_chance * risk:
            self._send(line)
            sleep(self.fates[0].uniform(0, 0.008))
            self._stop()
            self.kills += 1
            self._start()
        self._send(line)
        return json.loads(self.process.stdout.readline())

    def wait_until(self, then, risk=50):
        """Posts fire and weeks close here, so kills are aimed at it."""
        self.type(f"wait {int((then - self.now).total_seconds())}", risk)
        self.now = then

    def play(self):
        self._start()
        try:
            for line in SETUP:
                assert self.type(f"mod: !{line}")["replies"][0]["key"] in (
                    "settingSaved",
                    "scheduled",
                )
            for day in self.days:
                self._play_day(day)
        finally:
            self._stop()
        return self

    def _play_day(self, day):
        present = [name for name in self.players if self.rng.random() < 0.9]
        self.streaks = Counter({name: self.streaks[name] + 1 for name in present})
        self.wait_until(at(day, 0, 1))
        self._take_dailies(day, present[::2])
        self.wait_until(at(day, 12))
        some = max(len(self.players) // 5, 3)
        for name in self.rng.sample(self.players, some):
            self.type(f"{name}: !blackjack 10")
            self.type(f"{name}: !stand")
        for name in self.rng.sample(self.players, max(some // 10, 1)):
            for claim in sets_among(scenes_of(day)):
                self.type(f"{name}: !puzzle {claim}", 5)
            self.expected[name, "puzzle", day] = 100
        for _ in range(2):  # so that the better player meets the day's limit
            self._play_set(*self.players[:2])
        if day.weekday() == 4:
            self._play_tournament(day)
        self.wait_until(at(day, 23, 59))
        self._take_dailies(day, present[1::2])
        broke = self.rng.choice(present)
        for line in (f"mod: !addchips {broke} -1m", f"{broke}: !daily", f"{broke}: !daily"):
            self.type(line, 10)
        self.expected[broke, "rescue", day] = 50

    def _take_dailies(self, day, names):
        for name in names:
            self.type(f"{name}: !daily")
            self.expected[name, "daily", day] = 100
            if self.streaks[name] % 7 == 0:
                self.expected[name, "streak", day] = 500

    def _play_set(self, better, worse):
        answer = self.type(f"{better}: !newgame")
        while board := [SimpleNamespace(**card) for card in answer["board"]]:
            name = better if self.rng.random() < 0.75 else worse
            answer = self.type(f"{name}: !set {sets_among(board)[0]}")

    def _play_tournament(self, day):
        self.wait_until(at(day, 20))
        entrants = self.rng.sample(self.players, 3)
        for name in entrants:
            self.type(f"{name}: !enter")
        for _ in range(24):
            self.wait_until(self.now + timedelta(seconds=15), 1)
            for name in entrants:
                self.type(f"{name}: !stand")

    def audit(self):
        """Raises unless everything happened exactly once. Returns how many of each there were."""
        with closing(open_database(self.url)) as database, database.reading() as transaction:
            assert not transaction.rows(
                select(schema.tables).where(schema.tables.c.slot.is_not(None))
            )
            assert not wallets.mismatches(transaction)
            names = ("ledger", "rounds", "results", "notes", "events")
            rows = {name: transaction.rows(select(getattr(schema, name))) for name in names}
        weeks = self._replay(rows["rounds"], rows["results"])
        return (
            self._payouts(rows["ledger"]) + self._posts(rows["events"]) + self._titles(weeks, rows)
        )

    def _replay(self, rounds, results):
        """Each week's scores. It also adds the sets' chips to what is expected."""
        weeks, by_round = defaultdict(Counter), defaultdict(dict)
        for result in results:
            by_round[result.round_id][result.position] = result
        for past in rounds:
            day, played = local_day(past.ended_at), by_round[past.id]
            scores = weeks[past.game, str(day - day.weekday() * DAY)]
            if past.game == "blackjack":
                scores.update({each.player: each.net_halves for each in played.values()})
                continue
            finds = json.loads(past.data)["sets"]
            found = Counter(played[place].player for each in finds for place in each["finders"])
            for player, count in found.items() if len(found) > 1 else ():
                scores[player] += count
                key = (player.removeprefix("local:"), "set", day)
                self.expected[key] = min(self.expected[key] + 10 * count, 300)
        return weeks

    def _payouts(self, ledger):
        reasons, paid, counts = {key[1] for key in self.expected} | {"streak"}, Counter(), Counter()
        for row in ledger:
            if row.reason in reasons:
                paid[row.player.removeprefix("local:"), row.reason, local_day(row.at)] += row.amount
                counts[row.reason] += 1
        assert paid == self.expected, (paid - self.expected, self.expected - paid)
        return counts

    def _posts(self, events):
        due = {
            "puzzlePost": [at(day, 2, 30) for day in self.days],
            "weekPost": [at(day, 0) for day in self.days[1:] if day.weekday() == 0],
            "tournamentOpen": [at(day, 20) for day in self.days if day.weekday() == 4],
        }
        said = [(phrase[1], moment(row.at)) for row in events for phrase in json.loads(row.phrases)]
        for key, times in due.items():
            assert sorted(when for each, when in said if each == key) == times, key
        return Counter({key: len(times) for key, times in due.items()})

    def _titles(self, weeks, rows):
        this_week = str(self.days[-1] - self.days[-1].weekday() * DAY)
        due = [
            (player, game, monday, score)
            for (game, monday), scores in weeks.items()
            for player, score in scores.items()
            if monday < this_week and score == max(scores.values()) > 0
        ]
        boards = defaultdict(list)
        for row in rows["notes"]:
            boards[row.board].append((row.player, json.loads(row.data)))
        held = [
            (p, w["game"], w["monday"], w["score"])
            for p, data in boards["hall"]
            for w in data["won"]
        ]
        assert sorted(held) == sorted(due)
        crowned = [
            (p, t["prize"]) for p, data in boards["blackjack.tournaments"] for t in data["titles"]
        ]
        prizes = [(row.player, row.amount) for row in rows["ledger"] if row.reason == "prize"]
        assert sorted(crowned) == sorted(prizes)
        return Counter({"weekly titles": len(held), "tournament titles": len(crowned)})
