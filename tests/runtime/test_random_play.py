"""Most chat commands and their buttons at random, in places that are joined and parted."""

import json
import random
import re

import pytest
from sqlalchemy import func, select

from tests.discord_surface import limits
from tests.joining.conftest import Places
from tests.support import sets
from tests.support.chat import REQUEST_IDS, Answer
from upcard.engine import Chance, Click
from upcard.engine.screen import Buttons
from upcard.features.joining.connect_command import join_as_host
from upcard.games.blackjack.fairness.receipts import check
from upcard.store import schema, wallets
from upcard.surfaces.discord.outbound import layout

NAMES = ["ana", "bo", "cy", "mod"]
PLAY = """blackjack 10; blackjack all; create_table; join_table; join_table 10;
    crowd 10; crowd repeat 10; tournament 2; enter; deal; hit; stand; double; split; surrender;
    insure; decline; hint; leave_table; newgame; newgame chain; newgame ultra"""
OTHER = """cancel; delete_table; kick NAME; crowd repeat; crowd stop; review; skill; verify; board;
    showstats; puzzle; puzzle 1 2 3; set 1 2 3; howtoplay; chips NAME; top; give NAME 50; daily;
    help; help set; rules; leaderboard; ranking; ranking skill; ranking set; ranking puzzle;
    ranking week; ranking hall; ranking hide; profile NAME; history NAME; history rounds;
    history round 1; audit; addchips NAME 100; addchips NAME -500; addchips all 10; unlink;
    unlink confirm;
    block NAME 2m; unblock NAME; forgetme confirm; schedule tournament daily 12:05; schedule"""
SETTINGS = {
    "chips": ["on", "on", "off"],
    "language": ["en", "pt"],
    "maxPlayers": [1, 3, 6],
    "turnOrder": ["seats", "together"],
    "allowInsurance": ["on", "off"],
    "setGraceSec": [0, 3],
    "autoStartMin": [0, 2],
    "chatChips": [0, 5],
    "hints": ["on", "off"],
}
AT_TABLES = ["bet", "double", "split", "insure", "payout", "refund"]


def total_of(column):
    return func.coalesce(func.sum(column), 0)


class RandomPlay:
    def __init__(self, chat, url, seed):
        REQUEST_IDS.seed(seed)
        self.rng, self.chat = random.Random(seed), chat(url=url)
        self.chat.runtime.services.chance = Chance(random.Random(seed), ids=random.Random(seed))
        self.places = places = Places(self.chat)
        self.everywhere = [places.discord, places.discord.elsewhere(11), places.twitch, self.chat]
        self.buttons, self.transcript = [], []
        for where in self.everywhere:
            where.configure(chips="on")
            where.say("mod", "!chips")

    def narrow_down(self):
        """With few commands and places at a time, rare pairs of them meet."""
        self.plays = self.rng.sample(PLAY.split(";"), 9)
        self.others = self.rng.sample(OTHER.split(";"), 9)
        self.in_use = self.rng.sample(self.everywhere, self.rng.choice([2, 2, 4]))

    def take_turn(self):
        kinds = {self.play: 30, self.press: 30, self.ask: 15, self.wait: 8, self.claim: 5}
        kinds |= {self.show: 10, self.configure: 2, self.rearrange: 3}
        [act] = self.rng.choices([*kinds], kinds.values())
        answer = act(self.rng.choice(self.in_use), self.rng.choice(NAMES))
        for update in answer.updates if answer else ():
            self.look_at(update)
        self.check_seats()

    def say(self, where, name, line="", **fields):
        self.transcript.append(f"{name} in {where.place.channel}: {line or fields['command']}")
        return where.say(name, line, **fields)

    def play(self, where, name, lines=()):
        line = self.rng.choice(lines or self.plays).strip().replace("NAME", self.rng.choice(NAMES))
        return self.say(where, name, f"!{line}")

    def ask(self, where, name):
        return self.play(where, self.rng.choice([name, "mod"]), self.others)

    def press(self, _, name):
        if not self.buttons:
            return None
        channel, click, buttons = self.rng.choice(self.buttons[-6:])
        where = next(each for each in self.everywhere if each.place.channel == channel)
        button = self.rng.choice(buttons)
        return self.say(where, name, command=button.command, args=button.args, click=click)

    def claim(self, where, name):
        boards = [view for view in where.view().update.tables if view.game == "set"]
        found = boards and next(sets.labels(boards[0].screen.scene), None)
        return found and self.say(where, name, f"!set {sets.typed(found)}")

    def wait(self, where, _):
        where.run(where.runtime.analysis.grade_ours())
        return where.wait(self.rng.choice([2, 2, 10, 10, 31, 200]))

    def show(self, where, _):
        for view in where.view().update.tables:
            tell = self.rng.choice([where.runtime.shown] * 4 + [where.runtime.delayed])
            where.run(tell(where.place.channel, view.id, view.step))
        where.run(where.runtime.reached(where.place.community, [*map(where.id_of, NAMES)]))

    def configure(self, where, _):
        name = self.rng.choice([*SETTINGS])
        return self.say(where, "mod", f"!config {name} {self.rng.choice(SETTINGS[name])}")

    def rearrange(self, where, name):
        other, how = self.rng.choice(self.everywhere), self.rng.choice(["join", "link", "part"])
        if self.rng.random() < 0.6:  # or a game in play would nearly always stand in the way
            where.wait(1000)
        self.transcript.append(f"{name} in {where.place.channel}: {how} {other.place.channel}")
        if how == "link":
            return self.places.link(where, name, other, self.rng.choice(NAMES))
        if how == "part":
            return self.places.as_owner(where, "disconnect confirm")
        joined = where.run(join_as_host(where.runtime, where.place.channel, other.place.channel, 0))
        return None if joined.refused else Answer([joined])

    def look_at(self, update):
        drafts = [layout.replies_draft(update.replies, update, private=True)]
        drafts += [layout._table_draft(view, update.voice) for view in update.tables]
        said = Answer([update]).text
        for draft in drafts:
            for _, media in draft.pictures:
                media["url"] = "picture"
            parts, files = [*limits.flatten(draft.components)], ["picture", "receipt.json"]
            limits.check_message(limits.COMPONENTS_V2, "", parts, files)
            said += "".join(f"\n{part['content']}" for part in parts if "content" in part)
        assert not re.search(r"\$[a-z{]", said), "a placeholder was left unfilled"
        self.transcript += said.splitlines()

        screens = [(view.screen, Click(view.id, view.step)) for view in update.tables]
        for reply in update.replies:
            screens += [(reply.screen, None)] if reply.screen else []
            if reply.file:
                check(json.loads(reply.file.content))
        for screen, click in screens:
            if screen.tiles:
                self.transcript += [tile.face for row in screen.tiles() for tile in row.tiles]
            if rows := [block.buttons for block in screen.blocks if isinstance(block, Buttons)]:
                self.buttons.append((update.place.channel, click, [b for r in rows for b in r]))
        for other in update.elsewhere:
            self.look_at(other)

    def rows(self, query):
        return self.chat.read(lambda transaction: transaction.rows(query))

    def check_seats(self):
        seats = [seat.table_id for seat in self.rows(select(schema.seats))]
        tables = self.rows(select(schema.tables).where(~schema.tables.c.closed))
        assert set(seats) <= {row.id for row in tables}
        for row in (row for row in tables if row.game == "blackjack"):
            table = self.chat.runtime.services.games[row.game].readers[row.format](row.snapshot)
            assert seats.count(row.id) == getattr(table, "players", len([*table.seated()]))

    def run(self, turns):
        for turn in range(turns):
            if turn % 50 == 0:
                self.narrow_down()
            self.take_turn()
        for where in self.everywhere:
            where.configure(autoStartMin=0)
        self.chat.wait(7200)
        assert not self.rows(select(schema.seats)) and not self.chat.read(wallets.mismatches)
        linked = select(schema.players.c.id).where(schema.players.c.linked_to.is_not(None))
        assert not self.rows(select(schema.members).where(schema.members.c.player.in_(linked)))
        ledger, results = schema.ledger.c, schema.results.c
        moved = select(total_of(ledger.amount)).where(ledger.reason.in_(AT_TABLES))
        won = select(total_of(results.score)).where(results.game == "blackjack")
        assert self.rows(moved) == self.rows(won)
        return self.transcript


@pytest.mark.parametrize("seed", [100])
def test_every_stake_is_settled_and_both_databases_say_the_same(
    chat, tmp_path, postgres_server, seed, caplog
):
    """SQLite's batches start from the last one's rows, and PostgreSQL's read them again."""
    urls = f"sqlite:///{tmp_path}/play.db", postgres_server.migrated_database()
    on_sqlite, on_postgresql = (RandomPlay(chat, url, seed).run(500) for url in urls)
    for place, (one, other) in enumerate(zip(on_sqlite, on_postgresql, strict=True)):
        assert one == other, "\n".join(on_sqlite[max(place - 15, 0) : place])
    assert not caplog.records
