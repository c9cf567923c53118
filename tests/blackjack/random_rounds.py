"""Rounds played at random, for their receipts."""

import json
import random
from collections import deque

from tests.support.chat import NOON, Chats, buttons_of
from upcard.engine import PastRound
from upcard.games.blackjack.crowd.entries import Entry
from upcard.games.blackjack.crowd.round import Choices, CrowdRound, crowd_rules
from upcard.games.blackjack.crowd.settlement import Settlement
from upcard.games.blackjack.crowd.shuffle_inputs import InputTree
from upcard.games.blackjack.fairness import receipts
from upcard.games.blackjack.rules.options import Rules
from upcard.games.blackjack.rules.record import record_of
from upcard.games.blackjack.rules.round import MOVES, Round
from upcard.games.blackjack.rules.seats import Seat
from upcard.games.blackjack.rules.shoe import digest_of, input_hash
from upcard.text.amounts import MAX_CHIPS


def receipt_of(table, name):
    return json.loads(table.say(name, "!verify").texts["receipt"])


def play_out(table, rng):
    """Splits whenever it can, and otherwise does anything, leaving and dawdling included."""
    while table.state("blackjack").in_play:
        shown = table.view()
        view = next(view for view in shown.update.tables if not view.closed)
        offered = {b.command: b for b in buttons_of(view.screen, shown.update.voice).values()}
        move = "split" if "split" in offered else rng.choice([m for m in MOVES if m in offered])
        name = offered[move].players[0].partition(":")[2]
        if rng.random() < 0.1:
            table.wait(30)
        else:
            table.say(name, "!leave_table" if rng.random() < 0.04 else f"!{move}")


def receipts_of_every_kind(folder):
    rng, found = random.Random(1), []
    with Chats(folder) as chats:
        table = chats.open(maxPlayers=6, allowInsurance="on", startingChips="1m", decks=1)
        for number in range(200):
            made = {
                move[key] for each in found for move in each["moves"] for key in ("move", "how")
            }
            if number >= 15 and made >= {*MOVES, "timeout", "left"}:
                break
            table.configure(turnOrder=rng.choice(["seats", "together"]))
            if hosted := number % 5 == 0:
                table.say("player0", "!create_table")
            for seat in range(7 if hosted else 6):
                table.say(f"player{seat}", "!join_table" if hosted else f"!bj {15 + seat}")
            table.say("player0", "!deal")
            play_out(table, rng)
            found.append(receipt_of(table, "player0"))
            table.say("mod", "!delete_table")
    return found


def random_rules(rng):
    switches = ("dealer_hits_soft_17", "allow_double", "double_after_split", "allow_surrender")
    return Rules(
        decks=rng.choice([1, 2, 6, 8]),
        blackjack_payout=rng.choice(["3to2", "6to5"]),
        max_hands=rng.randint(1, 4),
        turn_order=rng.choice(["seats", "together"]),
        **{name: rng.random() < 0.7 for name in (*switches, "allow_insurance")},
    )


def random_players(rng, most):
    """Each one's id, stake and input."""
    stakes = [0, 1, 15, rng.randint(2, 999), MAX_CHIPS - 1]
    return [
        (f"local:añá{n}", rng.choice(stakes), rng.choice([None, rng.randbytes(16).hex()]))
        for n in range(rng.randint(1, most))
    ]


def table_record(rng, format):
    seats = [Seat(*player) for player in random_players(rng, 7)]
    hashes = [input_hash(seat.input) for seat in seats] if format == 3 else None
    round = Round.deal(random_rules(rng), rng.randbytes(32).hex(), seats, deque(), hashes)
    while round.phase != "over":
        seat = rng.choice(round.deciding())
        legal = round.legal_moves(seat)
        if rng.random() < 0.06:
            rng.choice([round.abandon, round.call_off])(rng.choice(seats), deque())
        else:
            move = "split" if "split" in legal else rng.choice(legal)
            round.play(seat, move, rng.choice(["chosen", "hinted", "timeout"]), deque())
    return record_of(round)


def crowd_record(rng):
    players = random_players(rng, 5)
    crowd = {id: Entry("", 0, "", stake, input=input) for id, stake, input in players}
    inputs = InputTree((stake, input_hash(input)) for _, stake, input in players).root
    rules, seed = crowd_rules(random_rules(rng)), rng.randbytes(32).hex()
    round = CrowdRound.deal(rules, seed, len(crowd), inputs, deque())
    while not round.over:
        for entry in [each for each in crowd.values() if round.is_asked(each.choices)]:
            answer = rng.choice([*round.options(), "hit", "silence", "outage"])
            if answer == "outage":
                entry.choices = Choices(entry.choices.moves, called_off=True)
                round.steps[-1].called_off += 1
            elif answer != "silence":
                entry.choices = Choices((*entry.choices.moves, answer))
                round.count(answer)
        round.end_step(deque())
    return Settlement(round, crowd).record(in_tournament=False)


def random_receipts(format, count):
    """Straight from the rules, which is quick, and reaches the format that is no longer dealt."""
    rng = random.Random(format)
    for _ in range(count):
        record = crowd_record(rng) if format == 2 else table_record(rng, format)
        past = PastRound(1, "blackjack", None, NOON, record.data.to_json(), record.results)
        yield json.loads(receipts.receipt_of(past, rng.randrange(len(record.results))).json)


def with_new_digest(receipt):
    content = {key: value for key, value in receipt.items() if key != "digest"}
    return content | {"digest": digest_of(content)[:20]}
