"""Rounds played at random, for their receipts."""

import json
import random

from tests.support.chat import Chats, buttons_of
from upcard.games.blackjack.rules.round import MOVES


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
