"""Announces a round.

Progress has a topic, so that a crowded chat can skip it; results have none.
"""

from upcard.engine import Context, Event, Step
from upcard.games.blackjack.rules import cards
from upcard.games.blackjack.rules.options import Move
from upcard.games.blackjack.rules.payouts import Payoff, chips_won, insurance_won, payoff, payoffs
from upcard.games.blackjack.rules.round import Round
from upcard.games.blackjack.rules.seats import Hand, Seat
from upcard.games.blackjack.tables import player_form
from upcard.games.blackjack.tables.table import BlackjackTable
from upcard.games.blackjack.view.hand_phrases import (
    chips_words,
    dealer_words,
    hand_words,
    total_words,
    winnings_words,
)
from upcard.text.amounts import MAX_CHIPS
from upcard.text.phrases import Number, Phrase, Value, Who, counted, listing, say


class Narrator:
    def __init__(self, step: Step, table: BlackjackTable, context: Context) -> None:
        self.step = step
        self.table = table
        self.context = context

    @property
    def round(self) -> Round:
        assert self.table.round
        return self.table.round

    def _topic(self, player: str) -> str:
        return f"{self.table.id}/{player}"

    def _progress(self, seat: Seat, key: str, **values: Value) -> None:
        topic = self._topic(seat.player)
        self.step.events.append(Event(say(key, user=Who(seat.player), **values), topic, (topic,)))

    def _result(self, phrase: Phrase, *seats: Seat) -> None:
        self.step.events.append(Event(phrase, outdates=tuple(self._topic(s.player) for s in seats)))

    def _facts(self, held: list[cards.Card]) -> dict[str, Value]:
        dealer = dealer_words(self.round)
        return {"cards": cards.show(held), "total": total_words(held), "dealer": dealer}

    def joined(self, key: str, **values: Value) -> None:
        self.step.events.append(Event(say(key, **values), topic=self._topic("")))

    def dealt(self) -> None:
        seats = self.round.seats
        first = [seat.hands[0].cards for seat in seats]
        hands = (
            say("deal.seat", user=Who(seat.player), hand=hand_words(held))
            for seat, held in zip(seats, first, strict=True)
        )
        phrase = say(
            "deal",
            hands=listing(hands, " · "),
            dealer=cards.show(self.round.dealer[:1]),
            user=listing(Who(seat.player) for seat in seats),
            cards=listing(map(cards.show, first)),
            total=listing(map(total_words, first)),
            bet=listing(seat.bet for seat in seats),
            tip=self._tip(),
        )
        self.step.events.append(Event(phrase, outdates=(self._topic(""),)))
        if self.round.phase == "insurance":
            asked = listing(Who(seat.player) for seat in self.round.deciding())
            self.step.announce("insuranceOffer", user=asked)

    def _tip(self) -> Value:
        """Returns what to type, if a newcomer must now decide in a chat that has no buttons."""
        context, table = self.context, self.table
        if self.round.phase != "play":
            return ""
        outlets = {sitter.player: sitter.outlet or "" for sitter in table.sitters}
        typing = [
            seat.player
            for seat in self.round.seats
            if seat.hand
            and context.outlets.get(outlets.get(seat.player, ""), context.platform).queues_replies
        ]
        return say("deal.tip") if player_form.has_newcomer(context, typing) else ""

    def moved(self, seat: Seat, hand: Hand, move: Move) -> None:
        private, facts = self.table.kind == "private", self._facts(hand.cards)
        # The round may be over by now, but this event comes before the reveal.
        facts["dealer"] = cards.show(self.round.dealer[:1])
        card = cards.show(hand.cards[-1:])
        match move:
            case "hit" if hand.points <= 21:
                self._progress(seat, "hit", card=card, **facts)
            case "double":
                self._progress(seat, "double", card=card, bet=hand.stake, **facts)
            case "split":
                hands = listing((hand_words(half.cards) for half in seat.hands), " / ")
                self._progress(seat, "split", hands=hands)
            case "stand" if not private:
                self._progress(seat, "stood", **facts)
            case "insure":
                self._progress(seat, "insured", stake=chips_words(seat.insurance or 0))
            case "decline":
                self._progress(seat, "declined")

    def lost_early(self, seat: Seat, hand: Hand) -> None:
        """Announces a bust or a surrender at once.

        It is not told again when the round is settled.
        """
        paid = payoff(self.round, seat, hand)
        if paid and paid.outcome in ("bust", "surrender"):
            self._outcome(seat, hand, paid)

    def timed_out(self, seat: Seat, hand: Hand) -> None:
        self._result(say("timeout", user=Who(seat.player), total=total_words(hand.cards)), seat)

    def called_off(self, seats: list[Seat]) -> None:
        if seats:
            self._result(say("calledOff", user=self._everyone(seats)), *seats)

    def peeked(self) -> None:
        if not cards.is_natural(self.round.dealer):
            everyone = self._everyone(self.round.seats)
            self.step.announce("noDealerBlackjack", user=everyone, tip=self._tip())

    def turn(self, seat: Seat) -> None:
        assert seat.hand
        self._progress(seat, "turn", **self._facts(seat.hand.cards))

    def prompt(self) -> None:
        """Marks the last thing said as what the new clocks wait for."""
        self.step.events[-1].prompts = True

    def settled(self) -> None:
        round = self.round
        if all(hand.called_off for seat in round.seats for hand in seat.hands):
            return
        if self.table.kind != "private":
            self._results()
            return
        seat = round.seats[0]
        if (lost := -insurance_won(round, seat)) > 0:
            self._result(say("insuranceLost", user=Who(seat.player), stake=chips_words(lost)))
        told = [
            (hand, paid)
            for hand, paid in zip(seat.hands, payoffs(round, seat), strict=True)
            if paid.outcome not in ("bust", "surrender") and not hand.called_off
        ]
        cheer = self._cheers().get(seat.player, "")
        last_win = next((hand for hand, paid in reversed(told) if paid.win_points), None)
        for hand, paid in told:
            self._outcome(seat, hand, paid, cheer if hand is last_win else "")
        if (won := insurance_won(round, seat)) > 0:
            self._insurance_paid(seat, won)

    def _cheers(self) -> dict[str, Value]:
        """Returns a cheer for each player whose streak this round has lengthened."""
        round = self.round
        net = {s.player: sum(paid.net_halves for paid in payoffs(round, s)) for s in round.seats}
        streaks = player_form.streaks(self.context, [who for who in net if net[who] > 0])
        key = "streak.cheer" if self.table.kind == "private" else "streak.short"
        return {player: say(key, count=count) for player, count in streaks.items()}

    def _insurance_paid(self, seat: Seat, won: int) -> None:
        net = chips_won(self.round, seat)
        ending = "ahead" if net > 0 else "behind" if net else "even"
        phrase = say(
            "insurancePaid",
            user=Who(seat.player),
            prize=chips_words(won),
            net=say(f"insurance.{ending}", amount=chips_words(abs(net))),
            standing=self._money(seat, won, 0)["standing"],
        )
        self._result(phrase)

    def _outcome(self, seat: Seat, hand: Hand, paid: Payoff, streak: Value = "") -> None:
        values = self._facts(hand.cards) | self._money(seat, abs(paid.chips), paid.win_points)
        values["card"] = cards.show(hand.cards[-1:])
        if paid.win_points:
            values["streak"] = streak
            busts = cards.total(self.round.dealer).points > 21
            how = "win.dealerBusts" if busts else "win.higher"
            values["how"] = say(how, total=values["total"], dealer=values["dealer"])
        elif paid.outcome == "dealerBlackjack":
            loss = say("result.loss", user=Who(seat.player), stake=values["stake"])
            # Where insurance pays, its line gives the result.
            values["loss"] = "" if seat.insurance else listing([loss, values["standing"]], " ")
        if self.table.kind == "private":
            self._result(say(paid.outcome, user=Who(seat.player), **values), seat)
        else:
            self._progress(seat, paid.outcome, **values)

    def _money(self, seat: Seat, amount: int, win_points: int) -> dict[str, Value]:
        if not seat.bet:
            prize = counted("amount.points", win_points)
            return {"prize": prize, "stake": say("amount.hand"), "standing": "", **_NO_CHIPS}
        pending = sum(post.amount for post in self.step.ledger if post.player == seat.player)
        balance = min(self.context.lookup.balance(seat.player) + pending, MAX_CHIPS)
        return {
            "prize": chips_words(amount),
            "stake": chips_words(amount),
            "standing": say("amount.balance", balance=balance),
            "amount": amount,
            "balance": balance,
        }

    def _everyone(self, seats: list[Seat]) -> Value:
        return listing(Who(seat.player) for seat in seats)

    def _results(self) -> None:
        round, dealer = self.round, dealer_words(self.round)
        beaten = [seat for seat in round.seats if not seat.natural]
        if cards.is_natural(round.dealer) and beaten:
            self.step.announce(
                "dealerBlackjack",
                user=self._everyone(beaten),
                dealer=dealer,
                stake=say("amount.hand"),
                standing="",
                loss="",
                **_NO_CHIPS,
            )
        cheers = self._cheers()
        rows = listing((self._result_row(s, cheers.get(s.player, "")) for s in round.seats), " · ")
        phrase = say("results", dealer=dealer, results=rows, user=self._everyone(round.seats))
        self._result(phrase, *round.seats)

    def _result_row(self, seat: Seat, cheer: Value) -> Phrase:
        if insurance_won(self.round, seat) > 0 and not chips_won(self.round, seat):
            return say("result.row", user=Who(seat.player), result=say("result.even"))
        paid = payoffs(self.round, seat)
        hands = (
            say(
                "result.calledOff" if hand.called_off else f"result.{each.outcome}",
                total=hand.points,
            )
            for hand, each in zip(seat.hands, paid, strict=True)
        )
        points = sum(each.win_points for each in paid)
        change = winnings_words(seat.bet, chips_won(self.round, seat), points)
        insured = Number(insurance_won(self.round, seat), signed=True)
        insurance = say("result.insurance", amount=insured) if seat.insurance else ""
        result = listing([listing([*hands, insurance, change]), cheer], " ")
        return say("result.row", user=Who(seat.player), result=result)


_NO_CHIPS: dict[str, Value] = {"amount": "", "balance": ""}
