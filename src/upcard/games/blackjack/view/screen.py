"""Builds a table's screen: its picture, the same facts as text, the countdown and the buttons."""

from collections.abc import Iterator

from msgspec.structs import replace

from upcard.engine.screen import (
    Block,
    Button,
    Buttons,
    ButtonStyle,
    Countdown,
    Latest,
    Picture,
    Screen,
    Text,
    Tile,
    TileRow,
)
from upcard.games.blackjack.rules import cards
from upcard.games.blackjack.rules.options import Move
from upcard.games.blackjack.rules.payouts import insurance_won, payoff
from upcard.games.blackjack.rules.round import MOVES, Round, cost
from upcard.games.blackjack.rules.seats import Seat
from upcard.games.blackjack.tables.table import BlackjackTable
from upcard.games.blackjack.view.hand_phrases import (
    chips_words,
    dealer_words,
    hand_words,
    winnings_words,
)
from upcard.games.blackjack.view.picture import draw_table, dress_table
from upcard.games.blackjack.view.scene import HandScene, SeatScene, TableScene
from upcard.text.phrases import Number, Phrase, Value, Who, lines, listing, say

_RESTATED = frozenset({"deal", "turn"})
MOVE_STYLES: dict[str, ButtonStyle] = {"hit": "primary", "stand": "success", "insure": "primary"}
LOOK_BACK = (Button(say("button.review"), "review"), Button(say("button.verify"), "verify"))


def screen(table: BlackjackTable) -> Screen:
    scene = scene_of(table)
    facts = [_seat_words(table, seat) for seat in scene.seats]
    if table.round:
        facts.insert(0, say("table.dealer", dealer=dealer_words(table.round)))
    shown = {seat.player for seat in scene.seats}
    all_shown = table.round and all(seat.player in shown for seat in table.round.seats)

    blocks: list[Block] = [
        Text(say(f"table.{table.kind}"), "title"),
        Picture(draw_table, scene, listing([say("table.alt"), *facts], ". "), dress_table),
        Text(lines(facts) if facts else say("table.empty"), in_scene=True),
        *_join_stake(table),
        Latest(_RESTATED | {"results"} if all_shown else _RESTATED),
        *_countdowns(table),
        *(Buttons(tuple(row)) for row in _button_rows(table) if row),
    ]
    if table.round and not table.in_play:
        blocks.append(Buttons(_after_round(table), in_scene=True))
    is_due = table.kind == "hosted" or not table.in_play
    for_pages = replace(scene, next_hash=table.next_hash) if is_due else scene
    return Screen(blocks, for_pages, "blackjack", lambda: _tiles(scene))


def scene_of(table: BlackjackTable) -> TableScene:
    round = table.round
    seated = [sitter.player for sitter in table.sitters]
    # Whoever left stays on show until their hand is settled.
    players = list(table.people()) if table.in_play or table.closed else seated
    settled = bool(round) and not table.in_play
    seats = []
    for number, player in enumerate(players[: table.seat_count], start=1):
        seat, sitter = round.seat_of(player) if round else None, table.sitter(player)
        seats.append(
            SeatScene(
                player=player,
                number=number,
                bet=seat.bet if seat else sitter.bet if sitter else 0,
                insurance=(seat.insurance or 0) if seat else 0,
                insurance_won=insurance_won(round, seat) if round and seat and settled else 0,
                host=table.kind == "hosted" and seated[:1] == [player],
                may_host=table.kind == "hosted" and player in table.may_host(),
                costs=tuple(_costs(round, seat)) if round and seat else (),
                hands=tuple(_hands(round, seat)) if round and seat else (),
            )
        )
    face_up = (round.dealer if settled else round.dealer[:1]) if round else []
    return TableScene(
        seat_count=table.seat_count,
        seats=tuple(seats),
        dealer=(*face_up, None) if table.in_play else tuple(face_up),
        dealer_total=cards.total(face_up).points,
        payout=table.payout,
        settled=settled,
    )


def _costs(round: Round, seat: Seat) -> Iterator[tuple[Move, int]]:
    return ((move, chips) for move in round.legal_moves(seat) if (chips := cost(seat, move)))


def _hands(round: Round, seat: Seat) -> Iterator[HandScene]:
    deciding = any(seat is other for other in round.deciding())
    for hand in seat.hands:
        paid, (points, soft) = payoff(round, seat, hand), cards.total(hand.cards)
        yield HandScene(
            cards=tuple(hand.cards),
            total=points,
            soft=soft and points < 21,
            stake=hand.stake,
            doubled=hand.doubled,
            active=deciding and hand is (seat.hand or seat.hands[0]),
            outcome=paid and paid.outcome,
            called_off=hand.called_off,
            chips_won=paid.chips if paid else 0,
            points_won=paid.win_points if paid else 0,
        )


def _seat_words(table: BlackjackTable, seat: SeatScene) -> Phrase:
    details: list[Value] = [listing((_hand_facts(seat, hand) for hand in seat.hands), " / ")]
    if not seat.hands and table.in_play:
        details.append(say("table.waiting"))
    elif not seat.hands and seat.bet:
        details.append(chips_words(seat.bet))
    if seat.insurance_won and not seat.broke_even:
        won = chips_words(Number(seat.insurance_won, signed=True))
        details.append(say("table.insurance", amount=won))
    elif seat.insurance:
        details.append(say("table.insured", stake=chips_words(seat.insurance)))
    who: Value = say("table.host", user=Who(seat.player)) if seat.host else Who(seat.player)
    if table.kind != "private":
        who = say("table.seat", number=seat.number, user=who)
    return say("table.row", row=listing([who, listing(details, " · ")], ": "))


def _hand_facts(seat: SeatScene, hand: HandScene) -> Value:
    words: list[Value] = [hand_words(hand.cards)]
    if seat.broke_even:
        words.append(say("outcome.even"))
    elif hand.outcome:
        words.append(say(f"outcome.{'calledOff' if hand.called_off else hand.outcome}"))
        words.append(winnings_words(hand.stake, hand.chips_won, hand.points_won))
    elif hand.stake:
        words.append(chips_words(hand.stake))
    return listing([listing(words, " · "), "◀" if hand.active else ""], " ")


def _join_stake(table: BlackjackTable) -> Iterator[Text]:
    if table.kind == "quick" and table.join_bet and not (table.round or table.closed):
        yield Text(say("table.joinStake", stake=chips_words(table.join_bet)), "small")


def _countdowns(table: BlackjackTable) -> Iterator[Countdown]:
    if table.closed:
        return
    if not table.in_play and (clock := table.lobby_clock):
        if clock.awaits_step is None:
            waiting_for = "hostAway" if table.host_away else table.kind
            yield Countdown(say(f"countdown.{waiting_for}"), clock.ends, clock.seconds)
        return
    waiting = {
        player: turn.clock
        for player, turn in table.turns.items()
        if turn.clock and turn.clock.awaits_step is None
    }
    for ends in sorted({clock.ends for clock in waiting.values()}):
        players = tuple(player for player, clock in waiting.items() if clock.ends == ends)
        words = say("countdown.turn", user=listing(map(Who, players)))
        yield Countdown(words, ends, table.turn_seconds, players)


def _button_rows(table: BlackjackTable) -> Iterator[list[Button]]:
    seated = tuple(sitter.player for sitter in table.sitters)
    if round := table.in_play:
        legal = {seat.player: round.legal_moves(seat) for seat in round.deciding()}
        able = {move: tuple(p for p, moves in legal.items() if move in moves) for move in MOVES}
        buttons = [_button(move, move, players=able[move]) for move in MOVES if able[move]]
        if table.hints:
            buttons.append(_button("hint", "hint", players=tuple(legal)))
        yield buttons[:5]
        yield buttons[5:] + (_lobby_buttons(table, seated) if table.kind == "hosted" else [])
    elif not table.closed:
        yield _lobby_buttons(table, seated)


def _after_round(table: BlackjackTable) -> tuple[Button, ...]:
    """Returns a finished round's buttons. Each acts for whoever presses it."""
    if table.kind == "hosted":
        return LOOK_BACK
    again = Button(say("button.again"), "blackjack", str(table.join_bet or ""), "primary")
    if not table.join_bet:
        return again, *LOOK_BACK
    return again, Button(say("button.changeBet"), "blackjack"), *LOOK_BACK


def _lobby_buttons(table: BlackjackTable, seated: tuple[str, ...]) -> list[Button]:
    buttons = []
    if len(seated) < table.seat_count:
        command = "join_table" if table.kind == "hosted" else "blackjack"
        bet = str(table.join_bet or "")
        buttons.append(Button(say("button.join"), command, bet, "success", not_for=seated))
    if seated and not table.in_play:
        deal, hosts = say("button.deal"), table.may_host()
        buttons.append(Button(deal, "deal", "", "primary", players=hosts, moderators_too=True))
    if seated:
        buttons.append(_button("leave", "leave_table", players=seated))
    return buttons


def _button(label: str, command: str, players: tuple[str, ...]) -> Button:
    return Button(
        say(f"button.{label}"), command, style=MOVE_STYLES.get(label, "plain"), players=players
    )


def card_tile(card: cards.Card | None) -> Tile:
    if card is None:
        return Tile("▒▒▒", "blue")
    return Tile(cards.show([card]), "red" if card[1] in "HD" else "black")


def _tiles(scene: TableScene) -> list[TileRow]:
    rows = (
        [TileRow(list(map(card_tile, scene.dealer)), say("table.dealerName"))]
        if scene.dealer
        else []
    )
    return rows + [
        TileRow(
            list(map(card_tile, hand.cards)),
            listing([Who(seat.player), _hand_facts(seat, hand)], ": "),
        )
        for seat in scene.seats
        for hand in seat.hands
    ]
