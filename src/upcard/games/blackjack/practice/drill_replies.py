"""Builds what a drill says and shows: a hand, its verdict, and the end of a lesson."""

from upcard.engine import Context, Reply
from upcard.engine.screen import Block, Button, Buttons, Drawing, Page, Part, Screen, Text, Tone
from upcard.games.blackjack.coach.reasons import reason_for
from upcard.games.blackjack.practice.cells import Cell
from upcard.games.blackjack.practice.chart import mastered_words, table_awaiting_move
from upcard.games.blackjack.practice.chart_view import cell_words, chart_picture, chart_scene
from upcard.games.blackjack.practice.learner import LESSON_LENGTH, Learner, Lesson
from upcard.games.blackjack.practice.scenes import DrillScene, LessonScene
from upcard.games.blackjack.practice.strategy import Strategy
from upcard.games.blackjack.rules import cards
from upcard.games.blackjack.rules.lone_hand import legal_moves
from upcard.games.blackjack.rules.options import Move
from upcard.games.blackjack.view.hand_phrases import hand_words
from upcard.text.phrases import Phrase, listing, say


def question(
    context: Context, strategy: Strategy, learner: Learner, verdict: Phrase | None = None
) -> Reply:
    lesson = learner.lesson
    assert lesson
    moves = legal_moves(strategy.rules, lesson.held)
    faced = say("drill.faced", hand=hand_words(lesson.held), dealer=cards.show([lesson.upcard]))
    place = say("drill.place", number=len(lesson.results) + 1, length=LESSON_LENGTH)
    typed = listing((say("drill.move", command=move) for move in moves), " · ")
    advice = say("drill.realHandFirst") if table_awaiting_move(context) else typed
    phrase = say("drill", place=place, hand=faced, advice=advice)
    buttons = Buttons(
        tuple(
            Button(say(f"button.{move}"), "drill_answer", f"{learner.dealt} {move}")
            for move in moves
        )
    )
    parts: list[Part] = [
        _progress(lesson, verdict),
        Drawing("blackjack", DrillScene(lesson.held, lesson.upcard), faced),
        buttons,
    ]
    blocks: list[Block] = [Text(faced, "title"), Text(place, "small"), buttons]
    return Reply(phrase, Screen(blocks, page=Page(place, parts)), personal=True)


def verdict(lesson: Lesson, cell: Cell, move: Move, chart_move: Move, exact: Move) -> Phrase:
    """Judges a move. Where the chart and these very cards disagree, it accepts both and says so."""
    best = move if move in (chart_move, exact) else chart_move
    aside = say("drill.closeCall", chart=_move(chart_move), exact=_move(exact))
    return say(
        "drillRight" if move == best else "drillWrong",
        hand=cell_words(cell),
        move=_move(move),
        best=_move(best),
        reason=reason_for(lesson.held, lesson.upcard, best),
        aside="" if chart_move == exact else aside,
    )


def summary(
    context: Context, strategy: Strategy, learner: Learner, lesson: Lesson, verdict: Phrase
) -> Reply:
    """Ends a lesson with its score, and with the chart as far as it is mastered."""
    right, progress = sum(lesson.results), mastered_words(learner.mastered(strategy))
    key = "drill.perfect" if right == LESSON_LENGTH else "drill.score"
    score = say(key, right=right, length=LESSON_LENGTH)
    again = Buttons(
        (
            Button(say("drill.again"), "drill", lesson.kind or "", "primary"),
            Button(say("practice.title"), "practice"),
        )
    )
    blocks: list[Block] = [Text(score, "title"), Text(progress), again]
    parts: list[Part] = [_progress(lesson, verdict), Text(progress), again]
    if context.settings.community.hints and not table_awaiting_move(context):
        scene = chart_scene(strategy, learner, context.personal_language, only_mastered=True)
        blocks.insert(2, chart_picture(scene))
        parts.append(Drawing("blackjack", scene))
    phrase = say("drillDone", score=score, progress=progress)
    return Reply(phrase, Screen(blocks, page=Page(score, parts)), personal=True)


def _progress(lesson: Lesson, verdict: Phrase | None) -> Drawing:
    scene = LessonScene(tuple(lesson.results), LESSON_LENGTH)
    tone: Tone = "plain" if verdict is None else "good" if lesson.results[-1] else "bad"
    return Drawing("blackjack", scene, verdict or say("drill.welcome"), tone)


def _move(move: Move) -> Phrase:
    return say(f"move.{move}")
