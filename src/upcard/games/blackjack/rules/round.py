"""Plays one round by the rules, from the deal to the dealer's last card."""

import itertools
from collections import deque
from collections.abc import Iterator, Sequence
from typing import Literal, Self, get_args

from upcard.engine.model import Model
from upcard.games.blackjack.rules.cards import Card, is_natural, total, value
from upcard.games.blackjack.rules.options import Move, Rules
from upcard.games.blackjack.rules.seats import Decision, Hand, How, Seat
from upcard.games.blackjack.rules.shoe import Shoe, digest_of

MOVES: tuple[Move, ...] = get_args(Move)
INSURANCE_MOVES = ("insure", "decline")
Script = deque[Card]


def shuffle_key(
    seed: str, rules: Rules, seats: Sequence[Seat], input_hashes: Sequence[str] | None
) -> str:
    """Returns the shuffle's key.

    Receipts of formats 1 and 2 have no `input_hashes`, and use ids.
    """
    if input_hashes is None:
        entries = [{"id": seat.player, "stake": seat.bet, "input": seat.input} for seat in seats]
    else:
        pairs = zip(seats, input_hashes, strict=True)
        entries = [{"stake": seat.bet, "input_hash": hashed} for seat, hashed in pairs]
    return digest_of({"seed": seed, "rules": rules.to_dict(), "seats": entries})


class Round(Model):
    rules: Rules
    seed: str
    shoe: Shoe
    seats: list[Seat]
    dealer: list[Card] = []  # the up card, the hole card, then draws
    phase: Literal["insurance", "play", "over"] = "play"
    decisions: list[Decision] = []
    input_hashes: list[str] | None = None  # each seat's; None where the shuffle rests on ids

    @classmethod
    def deal(
        cls,
        rules: Rules,
        seed: str,
        seats: list[Seat],
        script: Script,
        input_hashes: list[str] | None = None,
    ) -> Self:
        shoe = Shoe(key=shuffle_key(seed, rules, seats, input_hashes), decks=rules.decks)
        round = cls(rules=rules, seed=seed, shoe=shoe, seats=seats, input_hashes=input_hashes)
        cards = shoe.dealing(script)
        for seat in seats:
            seat.hands = [Hand(cards=[], stake=seat.bet)]
        for _ in range(2):
            for seat in seats:
                _draw_to(seat.hands[0], cards)
            round.dealer.append(next(cards))

        if rules.allow_insurance and value(round.dealer[0]) == 1:
            round.phase = "insurance"
            for seat in seats:
                seat.insurance = None if seat.bet else 0
        round._advance(cards)
        return round

    def seat_of(self, player: str) -> Seat | None:
        return next((seat for seat in self.seats if seat.player == player), None)

    def deciding(self) -> list[Seat]:
        """Returns the seats whose decision the round is waiting for."""
        if self.phase == "insurance":
            return [seat for seat in self.seats if seat.insurance is None]
        unfinished = [seat for seat in self.seats if seat.hand]
        return unfinished if self.rules.turn_order == "together" else unfinished[:1]

    def objection(self, seat: Seat, move: Move) -> str | None:
        """Returns the key of the reply that refuses this move, or None. All legality is here."""
        if self.phase == "insurance":
            if seat.insurance is not None:
                return "awaitingInsurance"
            return None if move in INSURANCE_MOVES else "insuranceFirst"
        hand = seat.hand
        if hand is None:
            return "noHand"
        if move in INSURANCE_MOVES:
            return "noInsurance"
        if self.rules.turn_order == "seats" and not self._is_next(seat):
            return "notYourTurn"

        rules, untouched, split = self.rules, len(hand.cards) == 2, len(seat.hands) > 1
        if move == "double":
            if not rules.allow_double:
                return "doubleOff"
            return None if untouched and (rules.double_after_split or not split) else "cantDouble"
        if move == "split":
            pair = untouched and value(hand.cards[0]) == value(hand.cards[1])
            return None if pair and len(seat.hands) < rules.max_hands else "cantSplit"
        if move == "surrender":
            return None if rules.allow_surrender and untouched and not split else "cantSurrender"
        return None

    def _is_next(self, seat: Seat) -> bool:
        return seat is self.seats[0] or seat is self.deciding()[0]

    def legal_moves(self, seat: Seat, balance: int | None = None) -> tuple[Move, ...]:
        """Returns the seat's legal moves.

        With a balance, they are only those that it can pay for.
        """
        legal = [move for move in MOVES if not self.objection(seat, move)]
        if balance is None or balance >= seat.bet:  # no move costs more
            return tuple(legal)
        return tuple(move for move in legal if cost(seat, move) <= balance)

    def play(
        self, seat: Seat, move: Move, how: How, script: Script, balance: int | None = None
    ) -> None:
        """Makes a move to which there is no objection."""
        cards = self.shoe.dealing(script)
        self._make(seat, move, how, cards, balance)
        self._advance(cards)

    def play_together(self, plays: Sequence[tuple[Seat, Move]], script: Script) -> None:
        """Makes several seats' moves at once. Those that draw all get the same card."""
        cards = self.shoe.dealing(script)
        for (seat, move), same in zip(plays, itertools.tee(cards, len(plays)), strict=True):
            self._make(seat, move, "chosen", same, None)
        self._advance(cards)

    def _make(
        self, seat: Seat, move: Move, how: How, cards: Iterator[Card], balance: int | None
    ) -> None:
        hand = seat.hand or seat.hands[0]
        self._note(seat, hand, move, how, self.legal_moves(seat, balance))
        match move:
            case "insure" | "decline":
                seat.insurance = cost(seat, move)
            case "hit":
                _draw_to(hand, cards)
            case "double":
                hand.stake, hand.doubled, hand.done = hand.stake * 2, True, True
                _draw_to(hand, cards)
            case "split":
                _split(seat, hand, cards)
            case "stand" | "surrender":
                hand.done, hand.surrendered = True, move == "surrender"

    def abandon(self, seat: Seat, script: Script) -> None:
        """Stands whatever a player who leaves has not finished, in turn or out of it."""
        if seat.hand is None and seat.insurance is not None:
            return
        self._note(seat, seat.hand or seat.hands[0], "stand", "left", ())
        seat.insurance = seat.insurance or 0
        for hand in seat.hands:
            hand.done = True
        self._advance(self.shoe.dealing(script))

    def call_off(self, seat: Seat, script: Script) -> None:
        """Refunds a seat that cannot finish. What has busted stays lost."""
        if seat.hand is None and seat.insurance is not None:
            return
        self._note(seat, seat.hand or seat.hands[0], "stand", "calledOff", ())
        seat.insurance = seat.insurance or 0
        for hand in seat.hands:
            hand.done, hand.called_off = True, hand.points <= 21 and not seat.natural
        self._advance(self.shoe.dealing(script))

    def _note(
        self, seat: Seat, hand: Hand, move: Move, how: How, options: tuple[Move, ...]
    ) -> None:
        place = next(place for place, other in enumerate(self.seats) if other is seat)
        self.decisions.append(
            Decision(
                seat=place,
                move=move,
                how=how,
                cards=tuple(hand.cards),
                hands_held=len(seat.hands),
                options=options,
            )
        )

    def _advance(self, cards: Iterator[Card]) -> None:
        if self.phase == "insurance" and self.deciding():
            return
        self.phase = "play"
        # The peek: only an ace or a ten-value can hide a natural.
        if is_natural(self.dealer):
            for seat in self.seats:
                seat.hands[0].done = True
        if not self.deciding():
            self.phase = "over"
            while self._dealer_draws():
                self.dealer.append(next(cards))

    def _dealer_draws(self) -> bool:
        contested = any(
            hand.points <= 21 and not (hand.surrendered or hand.called_off or seat.natural)
            for seat in self.seats
            for hand in seat.hands
        )
        points, soft = total(self.dealer)
        soft_17 = points == 17 and soft and self.rules.dealer_hits_soft_17
        return contested and (points < 17 or soft_17)


def _draw_to(hand: Hand, cards: Iterator[Card]) -> None:
    hand.cards.append(next(cards))
    hand.done = hand.done or hand.points >= 21


def _split(seat: Seat, hand: Hand, cards: Iterator[Card]) -> None:
    second = Hand(cards=[hand.cards.pop()], stake=seat.bet)
    place = next(place for place, other in enumerate(seat.hands) if other is hand)
    seat.hands.insert(place + 1, second)
    for half in (hand, second):
        half.done = value(half.cards[0]) == 1
        _draw_to(half, cards)


def cost(seat: Seat, move: Move) -> int:
    """Returns the further chips that a move stakes."""
    if move == "insure":
        return seat.bet // 2
    return seat.bet if move in ("double", "split") else 0
