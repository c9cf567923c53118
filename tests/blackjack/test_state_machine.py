"""Random legal and illegal actions and waits, through the real runtime and store."""

import json
import re
import tempfile
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from sqlalchemy import func, select

from tests.support.chat import Answer, Chats, buttons_of
from upcard.engine.screen import Countdown, Picture, Text
from upcard.games.blackjack.game import BLACKJACK
from upcard.games.blackjack.rules import cards
from upcard.games.blackjack.rules.round import MOVES
from upcard.store import schema, wallets

PLAYERS = [f"player{number}" for number in range(8)]
COMMANDS = [
    *MOVES,
    *("create_table", "join_table", "leave_table", "deal", "delete_table", "kick player1"),
    *("blackjack 10", "blackjack 35", "blackjack all", "blackjack 0", "give player0 25", "daily"),
]
switches = st.sampled_from(["on", "off"])
RULES = st.fixed_dictionaries(
    {
        "allowInsurance": switches,
        "dealerHitsSoft17": switches,
        "turnOrder": st.sampled_from(["seats", "together"]),
        "maxPlayers": st.sampled_from([6, 1, 3]),
        "maxHands": st.sampled_from([4, 2]),
        "autoStartMin": st.sampled_from([0, 2]),
    }
)


class Casino(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 2**32), rules=RULES, hosted=st.booleans())
    def fill_a_table(self, seed, rules, hosted):
        self.folder = tempfile.TemporaryDirectory()
        self.chats = Chats(Path(self.folder.name))
        self.chat = self.chats.open(seed=seed, decks=1, startingChips=100, **rules)
        self.seen = []
        for name in [*PLAYERS, "mod"]:
            self.chat.say(name, "hello")
        for name in PLAYERS:
            self.say(name, ("join_table" if self.seen else "create_table") if hosted else "bj 30")
        self.say(PLAYERS[0], "deal")

    def rows(self, *tables):
        return self.chat.read(lambda t: [t.rows(select(table)) for table in tables])

    def total(self, column, *conditions):
        return self.chat.read(lambda t: t.value(select(func.sum(column)).where(*conditions))) or 0

    def act(self, action):
        lasting = (schema.tables, schema.seats, schema.ledger, schema.events, schema.results)
        before = self.rows(*lasting)
        answer = action()
        if answer.updates and answer.update.refused:
            assert self.rows(*lasting) == before
        assert not re.search(r"\$[a-z{]", answer.text), "a placeholder was left unfilled"
        for update in answer.updates:
            for view in update.tables:
                self.check_hole_card(view, update.voice, Answer([update]).text)
        if answer.updates and answer.update.tables:
            self.seen.append(answer)
        return answer

    def check_hole_card(self, view, voice, said):
        if not (round := view.state.in_play):
            return
        shown = [
            view.screen.scene.to_json(),
            *(t.face for r in view.screen.tiles() for t in r.tiles),
        ]
        for block in view.screen.blocks:
            if isinstance(block, Text | Countdown | Picture):
                shown.append(voice.say(block.alt if isinstance(block, Picture) else block.words))
        # With one deck the hole card has no twin, so it must appear nowhere.
        hole = round.dealer[1]
        assert f'"{hole}"' not in shown[0]
        assert cards.show([hole]) not in " ".join([*shown, said])
        assert round.seed not in " ".join([*shown, said])

    @rule(name=st.sampled_from([*PLAYERS, "mod"]), command=st.sampled_from(COMMANDS))
    def say(self, name, command):
        self.act(lambda: self.chat.say(name, f"!{command}"))

    @rule(name=st.sampled_from(PLAYERS), way=st.sampled_from(["leave_table", "delete_table"]))
    def bet_and_go_before_the_deal(self, name, way):
        self.wait(300)
        self.say(name, "blackjack 10")
        self.say(name if way == "leave_table" else "mod", way)

    @rule(choices=st.lists(st.integers(0, 99), min_size=1, max_size=6))
    def press_what_is_offered(self, choices):
        for choice in choices:
            shown = self.chat.view()
            offers = [
                (player.partition(":")[2], button.command)
                for view in shown.update.tables
                for button in buttons_of(view.screen, shown.update.voice).values()
                if button.command in MOVES
                for player in button.players
            ]
            if offers:
                name, move = offers[choice % len(offers)]
                answer = self.act(lambda n=name, m=move: self.chat.say(n, f"!{m}"))
                assert not answer.update.refused or answer.keys == ["notEnough"]

    @rule(name=st.sampled_from(PLAYERS), age=st.integers(1, 5), choice=st.integers(0, 9))
    def click_an_old_button(self, name, age, choice):
        shown = self.seen[-min(age, len(self.seen))]
        labels = [b for b in buttons_of(shown.table.screen, shown.update.voice) if b != "Hint"]
        if labels:
            self.act(lambda: self.chat.click(name, shown, labels[choice % len(labels)]))

    @rule(seconds=st.sampled_from([1, 19, 30, 45, 300]))
    def wait(self, seconds):
        self.act(lambda: self.chat.wait(seconds))

    @rule(rules=RULES, chips=switches)
    def change_the_rules(self, rules, chips):
        self.chat.configure(chips=chips, **rules)

    @invariant()
    def chips_are_conserved(self):
        assert not self.chat.read(wallets.mismatches)
        (tables,) = self.rows(schema.tables)
        staked = sum(sum(json.loads(row.stakes).values()) for row in tables)
        minted = self.total(schema.ledger.c.amount, schema.ledger.c.reason.in_(["start", "daily"]))
        won = self.total(schema.results.c.score)
        assert self.total(schema.members.c.chips) + staked == minted + won

    @invariant()
    def snapshots_survive_and_agree_with_their_rows(self):
        tables, seats = self.rows(schema.tables, schema.seats)
        states = [BLACKJACK.readers[row.format](row.snapshot) for row in tables]
        assert [state.to_json() for state in states] == [row.snapshot for row in tables]
        assert all(row.closed == (row.deadline is None) for row in tables)
        seated = [(player, state.id) for state in states for player in state.seated()]
        assert sorted(seated) == sorted((seat.player, seat.table_id) for seat in seats)

    def teardown(self):
        if not hasattr(self, "chat"):
            return
        with self.folder, self.chats:
            self.chat.configure(autoStartMin=0)
            self.chat.wait(3600)
            tables, seats = self.rows(schema.tables, schema.seats)
            assert all(row.closed for row in tables)
            assert not seats
            self.chips_are_conserved()


TestCasino = Casino.TestCase
TestCasino.settings = settings(max_examples=30, stateful_step_count=30)
