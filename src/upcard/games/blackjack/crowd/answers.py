"""Takes a player's move at a crowd table."""

from upcard.engine import Context, LedgerEntry, Refusal, Step
from upcard.games.blackjack.crowd import delivery, entries
from upcard.games.blackjack.crowd.dealer import CrowdDealer
from upcard.games.blackjack.crowd.replies import gathered, private
from upcard.games.blackjack.crowd.round import Choices
from upcard.games.blackjack.crowd.table import CrowdTable
from upcard.games.blackjack.rules.options import Move
from upcard.games.blackjack.tables.moves import check_extra_stake
from upcard.games.blackjack.view.hand_phrases import total_words
from upcard.text.phrases import say


@gathered(otherwise="move")
def answer(move: Move, table: CrowdTable, context: Context, args: str) -> Step:
    round, entry = table.in_play, entries.own(table, context)
    if context.click and not (round and delivery.has_cards(table, context)):
        raise Refusal("stale")
    if entry is None:
        raise Refusal("crowdNotIn" if round else "noHand")
    if round is None or entry.waits:
        return Step(replies=[private("crowdWait")])
    if not round.is_asked(entry.choices):
        last = say(f"move.{round.last_answer(entry.choices)}")
        return Step(replies=[private("crowdAnswered", move=last)])
    if not delivery.has_cards(table, context):
        return Step(replies=[private("crowdWait")])
    if objection := round.objection(move):
        raise Refusal(objection)
    extra = entry.bet if move == "double" else 0
    balance = check_extra_stake(context, move, extra, args)

    dealer = CrowdDealer(table, context)
    delivery.note_sent(table, context)  # a click proves it
    could_double = entry.choices.could_double if entry.choices.moves else balance >= entry.bet
    entry.choices = Choices(moves=(*entry.choices.moves, move), could_double=could_double)
    table.turns[entry.outlet].silent -= 1
    entry.outlet = context.outlet if context.outlet in table.turns else entry.outlet
    table.turns[entry.outlet].hit += move == "hit"
    dealer.keep(entry)
    if extra:
        table.staked += extra
        dealer.step.ledger.append(LedgerEntry(context.actor, -extra, move))
    confirmed = private("crowdAnswer", move=say(f"move.{move}"), total=total_words(round.cards))
    dealer.step.replies.append(confirmed)
    round.count(move)
    if not round.steps[-1].silent:
        dealer.end_step(round)
    return dealer.step


@gathered()
def refuse_hint(table: CrowdTable, context: Context, _: str) -> Step:
    raise Refusal("crowdNoHints")
