"""Runs a crowd's hands: deals, ends each step, pays, and starts whatever comes next."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from upcard.engine import Context, Event, LedgerEntry, Step
from upcard.engine.news import TitleWon
from upcard.engine.turn_clock import TurnClock
from upcard.games.blackjack.crowd import (
    delivery,
    entries,
    late_answers,
    narration,
    standings,
    tournament_results,
)
from upcard.games.blackjack.crowd.breaks import waiting_bets
from upcard.games.blackjack.crowd.entries import Entries, Entry
from upcard.games.blackjack.crowd.round import Choices, CrowdRound, crowd_rules
from upcard.games.blackjack.crowd.settlement import Settlement
from upcard.games.blackjack.crowd.shuffle_inputs import InputTree
from upcard.games.blackjack.crowd.table import CrowdTable, Tournament
from upcard.games.blackjack.fairness import commitments
from upcard.games.blackjack.rules.shoe import input_hash
from upcard.games.blackjack.settings import BlackjackSettings
from upcard.text.phrases import Phrase, say

BETWEEN_HANDS_SECONDS = 10
MOST_REPLAYS = 1


class CrowdDealer:
    """Builds the step of one action that changes a crowd table."""

    def __init__(self, table: CrowdTable, context: Context) -> None:
        self.table = table
        self.context = context
        self.settings = context.settings.of(BlackjackSettings)
        self.step = Step.on(table)
        self._own: Entries = {}  # the actor's entry, changed by this action and not yet stored

    def keep(self, entry: Entry) -> None:
        self._own[self.context.actor] = entry
        entries.keep(self.step, self.context, self.context.actor, entry)

    def open_entry(self, invitation: Phrase, seconds: int) -> None:
        delivery.start_joining(self.table, self.context, seconds)
        self._say(invitation, prompts=True)
        commitment = commitments.current(self.context, commitments.SHARED)
        commitments.open_table(self.step, self.context, self.table, commitment)

    def open_window(self) -> None:
        """Invites bets, and starts the time for them."""
        seconds, self.table.resting = self.settings.join_window_sec, False
        self.open_entry(narration.opened(self.table, seconds), seconds)

    def stop_repeating(self) -> None:
        """Makes this hand the last, and returns the bets that waited for another."""
        self.table.repeats = False
        waiting_bets.give_back(self.step, self.table, self.context)
        if self.table.in_break and not (self.table.in_play or self.table.players or self._own):
            self.table.closed = True

    def deal(self) -> None:
        table, context = self.table, self.context
        crowd = self._everyone()
        if not crowd and table.runs_break:
            table.resting = True
            return
        if not crowd:
            self.close("tableEmpty")
            return
        inputs = InputTree((entry.bet, input_hash(entry.input)) for entry in crowd.values()).root
        seed = commitments.current(context, commitments.SHARED).seed
        rules = crowd_rules(self.settings.rules)
        round = CrowdRound.deal(rules, seed, len(crowd), inputs, context.chance.script)
        table.round, table.results, table.payout = round, None, rules.blackjack_payout
        commitments.renew(self.step, context, table)
        table.cut_off = []
        news = narration.dealt(table, round, self.settings.crowd_turn_sec)
        self._carry_on(round, news, Counter(entry.outlet for entry in crowd.values()))

    def end_step(self, round: CrowdRound, cut_off: Sequence[str] = ()) -> None:
        """Plays the answers.

        Silent players stand, or are refunded if their outlet was `cut_off`.
        """
        table, ended, held = self.table, round.steps[-1], len(round.cards)
        ended.called_off = sum(table.turns[outlet].silent for outlet in cut_off)
        if ended.called_off and not any(step.called_off for step in round.steps[:-1]):
            self.step.announce("crowdCalledOff")
        table.cut_off.append(list(cut_off))
        round.end_step(self.context.chance.script)
        if len(round.cards) > held:
            news = narration.card_drawn(round, ended, self.settings.crowd_turn_sec)
            self._carry_on(round, news, delivery.asked_next(table))
        else:
            self._settle(round)

    def call_off(self, round: CrowdRound) -> None:
        """Ends a hand that nobody can answer.

        Answers that were given count; the rest are refunded.
        """
        self.stop_repeating()
        if tournament := self.table.tournament:
            self._replay_hand(tournament)
            return
        while not round.over:
            self.end_step(round, list(self.table.turns))
        self.step.events = [event for event in self.step.events if not event.prompts]

    def close(self, key: str) -> None:
        """Closes the table without settling a hand, before a deal or in a tournament.

        Stakes go back.
        """
        crowd = self._everyone()
        self.step.ledger += [LedgerEntry(p, e.bet, "refund") for p, e in crowd.items() if e.bet]
        self._dismiss(crowd)
        if self.table.in_play:
            self.table.round = None
        self.table.closed, self.table.repeats = True, False
        self.step.announce(key)

    def _everyone(self) -> Entries:
        return entries.everyone(self.table, self.context) | self._own

    def _say(self, phrase: Phrase, *, prompts: bool = False) -> None:
        self.step.events.append(Event(phrase, prompts=prompts))

    def _carry_on(self, round: CrowdRound, news: Phrase, asked: Counter[str]) -> None:
        self._say(news, prompts=not round.over)
        if round.over:
            self._settle(round)
        else:
            delivery.start_turns(self.table, self.context, asked, self.settings.crowd_turn_sec)

    def _settle(self, round: CrowdRound) -> None:
        table, crowd = self.table, self._everyone()
        for number, outlets in enumerate(table.cut_off):
            for entry in crowd.values() if outlets else ():
                if entry.outlet in outlets and entry.choices.moves == ("hit",) * number:
                    entry.choices = replace(entry.choices, called_off=True)
        self.context.lookup.prefetch(crowd)
        settlement = Settlement(round, crowd)
        self.step.record = settlement.record(in_tournament=bool(table.tournament))
        self.step.game_data.append(late_answers.note_end(table, self.context))
        table.results = settlement.results(in_tournament=bool(table.tournament))
        if table.tournament:
            self._score(table.tournament, settlement)
            return
        self.step.ledger += settlement.payouts()
        self._dismiss(crowd)
        self._say(narration.settled(round, table.results))
        if table.repeats and self.settings.enabled and self.context.live:
            waiting_bets.seat(self.step, table, self.context)
            self.open_window()
        else:
            self.stop_repeating()
            table.closed = True

    def _score(self, tournament: Tournament, settlement: Settlement) -> None:
        table = self.table
        assert table.round
        assert table.results
        standings.score_hand(settlement)
        crowd = self._drop_removed(settlement.entries)
        tournament.leaders = standings.place_everyone(crowd)
        tournament.played, tournament.replays = tournament.played + 1, 0
        self._say(narration.settled(table.round, table.results))
        if tournament.played < tournament.hands:
            self._pause(crowd)
            self._say(narration.standings(tournament, BETWEEN_HANDS_SECONDS))
        else:
            self._crown(tournament, crowd)

    def _crown(self, tournament: Tournament, crowd: Entries) -> None:
        awards = tournament.awards = standings.awards(crowd, tournament.prize)
        paid = standings.champions(crowd) if awards.prize else []
        self.step.ledger += [LedgerEntry(player, awards.prize, "prize") for player in paid]
        champions = standings.champions(crowd)
        self.step.news += (TitleWon("blackjack", "tournament", player=each) for each in champions)
        self.step.game_data += tournament_results.updated(
            self.context, crowd, tournament.hands, awards
        )
        self._dismiss(crowd)
        self.table.closed = True
        self._say(narration.crowned(tournament, awards))

    def _replay_hand(self, tournament: Tournament) -> None:
        """Has a tournament's hand played again, because it could not be shown to the end."""
        if tournament.replays == MOST_REPLAYS:
            self.close("tournamentCalledOff")
            return
        tournament.replays += 1
        self.table.round = None
        self._pause(self._drop_removed(self._everyone()))
        self._say(say("tournamentReplay", seconds=BETWEEN_HANDS_SECONDS))

    def _drop_removed(self, crowd: Entries) -> Entries:
        self._dismiss({player: entry for player, entry in crowd.items() if entry.removed})
        staying = {player: entry for player, entry in crowd.items() if not entry.removed}
        self.table.players = len(staying)
        return staying

    def _pause(self, crowd: Entries) -> None:
        for player, entry in crowd.items():
            entry.choices, entry.input = Choices(), None
            entry.stake, entry.next_stake = entry.next_stake or entry.stake, None
            entries.keep(self.step, self.context, player, entry)
        self.table.clock = TurnClock.start(self.context.now, BETWEEN_HANDS_SECONDS)

    def _dismiss(self, crowd: Entries) -> None:
        for player in crowd:
            entries.remove(self.step, self.context, player)


def time_out(table: CrowdTable, context: Context) -> Step:
    dealer = CrowdDealer(table, context)
    cut_off = delivery.cut_off(table, context)
    if (round := table.in_play) is None:
        dealer.deal()
    elif cut_off and len(context.outlets) == 1:
        dealer.call_off(round)
    else:
        dealer.end_step(round, cut_off)
    return dealer.step


def abandon(table: CrowdTable, context: Context) -> Step:
    """Gives up on a table whose players have been unable to reach upcard for minutes."""
    dealer = CrowdDealer(table, context)
    if table.tournament:
        dealer.close("tournamentCalledOff")
    elif round := table.in_play:
        dealer.call_off(round)
    elif table.runs_break and not table.players:
        table.resting = True
    else:
        dealer.close("crowdClosed")
    return dealer.step
