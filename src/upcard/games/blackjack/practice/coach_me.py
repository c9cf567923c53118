"""Runs the room's Coach me, which remarks on a slip right after it."""

from functools import partial

from upcard.engine import Context, GameData, Reply, Step
from upcard.games.blackjack.coach.move_grades import Graded, ranked_values
from upcard.games.blackjack.coach.reasons import reason_for
from upcard.games.blackjack.practice.learner import BOARD, learner_of
from upcard.games.blackjack.rules.cards import Card
from upcard.games.blackjack.rules.options import Move, Rules
from upcard.games.blackjack.rules.seats import Decision
from upcard.games.blackjack.tables import moves
from upcard.games.blackjack.tables.table_finder import seat_in_play
from upcard.text.phrases import say


def switch(context: Context, args: str) -> Step:
    learner = learner_of(context)
    learner.coached = args == "on"
    reply = Reply(say("coachMeOn" if learner.coached else "coachMeOff"), personal=True)
    return Step(replies=[reply], game_data=[GameData(BOARD, context.actor, learner)])


def make_move(move: Move, context: Context, args: str) -> Step:
    """Makes a move at a table, and has the coach look at it if the player asked for that."""
    if not (context.from_page and learner_of(context).coached):
        return moves.make(move, context, args)
    _, round, _ = seat_in_play(context)
    place = len(round.decisions)
    step = moves.make(move, context, args)
    step.slow_reply = partial(_remark, round.rules, round.decisions[place], round.dealer[0])
    return step


def _remark(rules: Rules, made: Decision, upcard: Card) -> Reply | None:
    graded = Graded(made, ranked_values(rules, made.cards, upcard, made.options, made.hands_held))
    if not (graded.values and graded.cost):
        return None
    reason = reason_for(made.cards, upcard, graded.best)
    phrase = say("coachRemark", best=say(f"move.{graded.best}"), reason=reason)
    return Reply(phrase, personal=True)
