"""Works out what each player of a finished hand wins, and sums that up in a few groups."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from upcard.engine import LedgerEntry, Record, Result
from upcard.games.blackjack.crowd.coach_grades import coach_moves
from upcard.games.blackjack.crowd.entries import Entries
from upcard.games.blackjack.crowd.record import CrowdRecord, CrowdSeat
from upcard.games.blackjack.crowd.round import Choices, CrowdRound
from upcard.games.blackjack.crowd.table import Ending, Group, Results, Winner
from upcard.games.blackjack.rules.options import Move, Outcome
from upcard.games.blackjack.rules.payouts import Payoff, payoff
from upcard.games.blackjack.rules.round import Round
from upcard.games.blackjack.rules.shoe import input_hash

WINNERS_NAMED = 3
_ENDINGS: dict[Move, Ending] = {"hit": "hit", "double": "double", "surrender": "surrender"}


class Settlement:
    def __init__(self, round: CrowdRound, entries: Entries) -> None:
        self.hand = round.finished()
        self.entries = entries
        self._seed = None if round.round.shoe.stacked else round.round.seed
        played = dict.fromkeys(entry.choices for entry in entries.values())
        # With a stake of 1, so that a hand's stake is its multiple of the bet.
        self.private = {choices: self.hand.as_private(choices, 1) for choices in played}
        self._payoffs: dict[tuple[Choices, int], Payoff] = {}

    def payoff(self, choices: Choices, bet: int) -> Payoff:
        if (choices, bet) not in self._payoffs:
            round = self.private[choices]
            hand = replace(round.seats[0].hands[0], stake=self._staked(choices, bet))
            paid = payoff(round, round.seats[0], hand)
            assert paid
            self._payoffs[choices, bet] = paid
        return self._payoffs[choices, bet]

    def _staked(self, choices: Choices, bet: int) -> int:
        return bet * self.private[choices].seats[0].staked

    def payouts(self) -> Iterator[LedgerEntry]:
        for player, entry in self.entries.items():
            played = entry.choices, entry.bet
            if payout := self._staked(*played) + self.payoff(*played).chips:
                yield LedgerEntry(player, payout, "payout")

    def record(self, *, in_tournament: bool) -> Record:
        numbers = {choices: number for number, choices in enumerate(self.private)}
        seats, results = [], []
        for player, entry in self.entries.items():
            paid = self.payoff(entry.choices, entry.bet)
            seats.append(CrowdSeat(numbers[entry.choices], entry.bet, input_hash(entry.input)))
            results.append(
                Result(player, paid.chips, paid.win_points, paid.net_halves, entry.input)
            )
        data = CrowdRecord(
            seed=self._seed,
            hand=self.hand,
            in_tournament=in_tournament,
            choices=list(numbers),
            seats=seats,
        )
        return Record(data, results, needs_analysis=True)

    def results(self, *, in_tournament: bool) -> Results:
        """Sums up the hand. In a tournament, each entrant's stake stands in for their bet."""
        keys = {choices: _group_key(private) for choices, private in self.private.items()}
        players: Counter[tuple[int, Ending, int, Outcome]] = Counter()
        chips, won = players.copy(), Counter[str]()
        for player, entry in self.entries.items():
            paid = self.payoff(entry.choices, entry.stake if in_tournament else entry.bet)
            key = (*keys[entry.choices], paid.outcome)
            players[key] += 1
            chips[key] += paid.chips
            if entry.bet and paid.chips > 0:
                won[player] = paid.chips
        groups = (
            Group(
                cards=key[0],
                ending=key[1],
                total=key[2],
                outcome=key[3],
                players=players[key],
                chips=chips[key],
            )
            for key in sorted(players)
        )
        return Results(
            groups=tuple(groups),
            winners=tuple(Winner(player=p, chips=n) for p, n in won.most_common(WINNERS_NAMED)),
            coach=coach_moves(self.hand),
        )


def _group_key(private: Round) -> tuple[int, Ending, int]:
    hand = private.seats[0].hands[0]
    ending = _ENDINGS.get(private.decisions[-1].move, "stand") if private.decisions else "dealt"
    return len(hand.cards), "calledOff" if hand.called_off else ending, hand.points
