"""Runs `drill`: deals one decision after another, and gives each a verdict."""

from functools import partial
from typing import cast

from upcard.engine import Context, GameData, Refusal, Reply, Step
from upcard.games.blackjack.practice import drill_replies
from upcard.games.blackjack.practice.cells import Kind, cell_of
from upcard.games.blackjack.practice.learner import (
    BOARD,
    LESSON_LENGTH,
    Learner,
    Lesson,
    learner_of,
)
from upcard.games.blackjack.practice.strategy import Strategy, with_strategy
from upcard.games.blackjack.practice.typed_cells import read_kind
from upcard.games.blackjack.rules import cards
from upcard.games.blackjack.rules.cards import Card
from upcard.games.blackjack.rules.lone_hand import objection
from upcard.games.blackjack.rules.options import Move
from upcard.games.blackjack.rules.round import MOVES
from upcard.text.phrases import say
from upcard.text.typed_words import fold, words_for

_NO_REAL_HAND = ("noHand", "crowdNotIn")


def drill(context: Context, args: str) -> Step:
    """Goes on with the lesson in hand, or starts one if another kind of hand is asked for."""
    learner, word = learner_of(context), fold(args)
    if word in words_for("drill.stop"):
        learner.lesson = None
        return _saving(context, learner, [Reply(say("drillStopped"), personal=True)])
    kind = cast("Kind | None", read_kind(word))
    if word and not kind and word not in words_for("all"):
        raise Refusal("drillUsage")

    def show(strategy: Strategy) -> Step:
        if learner.lesson is None or (word and learner.lesson.kind != kind):
            held, upcard = _deal(context, strategy, learner, kind)
            learner.lesson = Lesson(kind, context.outlet, held, upcard)
        learner.lesson.outlet = context.outlet
        return _saving(context, learner, [drill_replies.question(context, strategy, learner)])

    return with_strategy(context, show)


def press(context: Context, args: str) -> Step:
    """Takes a drill's button. One that belongs to an earlier hand only shows the present one."""
    learner, (number, _, move) = learner_of(context), args.partition(" ")
    if learner.lesson is None or number != str(learner.dealt) or move not in MOVES:
        return drill(context, "")
    return with_strategy(context, partial(_answer, context, learner, move))


def typed_move(refusal: Refusal, command: str, context: Context) -> Step | None:
    """Gives a drill the typed move that no real hand could take. Returns None if there is none."""
    is_spare = command in MOVES and refusal.phrase.key in _NO_REAL_HAND
    if not is_spare or context.click or context.platform.queues_replies:
        return None
    learner = learner_of(context)
    if learner.lesson is None or learner.lesson.outlet != context.outlet:
        return None
    return with_strategy(context, partial(_answer, context, learner, cast("Move", command)))


def _answer(context: Context, learner: Learner, move: Move, strategy: Strategy) -> Step:
    lesson = learner.lesson
    assert lesson
    if problem := objection(strategy.rules, lesson.held, move):
        raise Refusal(problem)
    cell = cell_of(lesson.held, lesson.upcard)
    assert cell
    chart_move, exact = strategy.best(cell), strategy.exact_best(cell, lesson.held)
    is_right = move in (chart_move, exact)
    if is_right:
        learner.note_right(cell, chart_move)
    else:
        learner.note_slip(cell)
    learner.trend.add(is_best=is_right)
    lesson.results.append(is_right)
    verdict = drill_replies.verdict(lesson, cell, move, chart_move, exact)

    if len(lesson.results) < LESSON_LENGTH:
        lesson.held, lesson.upcard = _deal(context, strategy, learner, lesson.kind)
        following = drill_replies.question(context, strategy, learner, verdict)
    else:
        learner.lesson = None
        following = drill_replies.summary(context, strategy, learner, lesson, verdict)
    return _saving(context, learner, [Reply(verdict, personal=True), following])


def _deal(
    context: Context, strategy: Strategy, learner: Learner, kind: Kind | None
) -> tuple[tuple[Card, ...], Card]:
    """Returns the next hand and up card, and counts them as dealt."""
    dealt = _scripted(context) or _chosen(context, strategy, learner, kind)
    learner.dealt += 1
    return dealt


def _scripted(context: Context) -> tuple[tuple[Card, ...], Card] | None:
    """Takes a card, the up card and a card from `--cards`. A natural is passed over."""
    script = context.chance.script
    while len(script) >= 3:
        first, upcard, second = (script.popleft() for _ in range(3))
        if cell_of((first, second), upcard):
            return (first, second), upcard
    return None


def _chosen(
    context: Context, strategy: Strategy, learner: Learner, kind: Kind | None
) -> tuple[tuple[Card, ...], Card]:
    rng = context.chance.rng
    cell = learner.next_cell(kind, strategy, rng)
    dealt: list[Card] = []
    for card in (*rng.sample(rng.choice(cell.hands), 2), f"{cell.up}D"):
        alike = (each for each in cards.DECK if cards.value(each) == cards.value(card))
        dealt.append(rng.choice([each for each in alike if each not in dealt]))
    return tuple(dealt[:2]), dealt[2]


def _saving(context: Context, learner: Learner, replies: list[Reply]) -> Step:
    return Step(replies=replies, game_data=[GameData(BOARD, context.actor, learner)])
