"""Answers `hint` and `review`, and gives the house edge that `config` shows."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from upcard.engine import Context, NotMine, Refusal, Reply, Step
from upcard.engine.screen import (
    Block,
    Button,
    Buttons,
    Drawing,
    Mark,
    Page,
    Part,
    Picture,
    Screen,
    Text,
)
from upcard.engine.settings import Settings
from upcard.games.blackjack.coach.move_grades import Graded, grade, ranked_values
from upcard.games.blackjack.coach.reasons import reason_for
from upcard.games.blackjack.coach.skill_report import BET_PLACES, CHIP_PLACES, wants_figures
from upcard.games.blackjack.history import own_round
from upcard.games.blackjack.rules import cards
from upcard.games.blackjack.rules.options import Move, Rules
from upcard.games.blackjack.settings import BlackjackSettings
from upcard.games.blackjack.tables.table_finder import seat_in_play
from upcard.games.blackjack.view.hand_phrases import hand_words
from upcard.games.blackjack.view.picture import draw_review
from upcard.games.blackjack.view.review_scene import DecisionScene, MoveValue
from upcard.text.phrases import Number, Phrase, Value, Who, lines, listing, say
from upcard.text.voice import Voice

MOST_DECISIONS_DRAWN = 12


def hint(context: Context, args: str) -> Step:
    try:
        table, round, seat = seat_in_play(context)
        options = round.legal_moves(seat, context.lookup.most_to_stake(seat.player))
        if not options:
            raise Refusal(round.objection(seat, "stand") or "noHand")
    except Refusal as refusal:
        raise (refusal if context.click else NotMine(refusal.phrase.key)) from None
    if not context.settings.community.hints:
        raise Refusal("hintsOff")

    table.turns[seat.player].hinted = True
    held = (seat.hand or seat.hands[0]).cards
    work = partial(
        _hint,
        round.rules,
        held,
        round.dealer[0],
        options,
        len(seat.hands),
        figures=wants_figures(args),
        button=context.platform.answers_clicks_privately,
    )
    return Step(table, unseen=True, slow_reply=work)


def _hint(
    rules: Rules,
    held: list[cards.Card],
    upcard: cards.Card,
    options: Sequence[Move],
    hands: int,
    *,
    figures: bool,
    button: bool,
) -> Reply:
    values = ranked_values(rules, held, upcard, options, hands)
    if not values:
        return Reply(say("noOdds"), personal=True)
    best = next(iter(values))
    worths = _values_words(values)
    phrase = say(
        "hint",
        move=_move(best),
        reason=reason_for(held, upcard, best),
        figures=say("coach.values", values=worths) if figures else "",
        values=worths,
    )
    blocks: list[Block] = [Text(phrase)]
    if button and not figures:
        blocks.append(Buttons((Button(say("button.figures"), "hint", "all"),)))
    marks = [
        Mark(move, Number(worth, 3, signed=True), move == best) for move, worth in values.items()
    ]
    return Reply(phrase, Screen(blocks, marks=marks), personal=True)


def _move(move: Move) -> Phrase:
    return say(f"move.{move}")


def _values_words(values: Mapping[Move, float]) -> Value:
    return listing(
        say("coach.value", move=_move(move), value=Number(worth, 3, signed=True))
        for move, worth in values.items()
    )


def review(context: Context, _: str) -> Step:
    past = context.lookup.last_round()
    if past is None:
        raise Refusal("noRound")
    language = context.personal_language
    return Step(slow_reply=partial(_review, past.data, past.position, context.actor, language))


def _review(data: str, place: int, player: str, language: str) -> Reply:
    record, seat = own_round(data, place)
    graded, upcard = grade(record, seat), record.dealer[0]
    if not graded:
        return Reply(say("reviewNothing"), personal=True)
    lost = sum(each.cost for each in graded)
    verdict = _verdict(lost, record.seats[seat].stake)
    phrase = say(
        "review",
        user=Who(player),
        dealer=cards.show([upcard]),
        decisions=lines(_decision_words(each, upcard) for each in graded),
        verdict=verdict,
    )
    voice = Voice(language)
    scenes = tuple(_decision_scene(each, upcard, voice) for each in graded)
    picture = Picture(draw_review, scenes[:MOST_DECISIONS_DRAWN], say("coach.alt"))
    parts: list[Part] = [
        Text(verdict, "title"),
        *(
            Drawing(
                "blackjack", scene, _decision_words(each, upcard), "bad" if each.cost else "good"
            )
            for each, scene in zip(graded, scenes, strict=True)
        ),
        Text(say("coach.page.values"), "small"),
        Buttons((Button(say("coach.page.skill"), "skill"),)),
    ]
    screen = Screen([picture, Text(phrase)], page=Page(say("coach.page.review"), parts))
    return Reply(phrase, screen, personal=True)


def _verdict(lost: float, stake: int) -> Phrase:
    if not lost:
        return say("coach.perfect")
    cost, chips = Number(lost, BET_PLACES), Number(lost * stake, CHIP_PLACES)
    return say("coach.slipsInChips" if stake else "coach.slips", cost=cost, chips=chips)


def _decision_words(graded: Graded, upcard: cards.Card) -> Phrase:
    made = graded.decision
    move = _move(made.move)
    return say(
        "coach.slip" if graded.cost else "coach.best",
        hand=hand_words(made.cards),
        move=move if made.how == "chosen" else say(f"coach.{made.how}", move=move),
        best=_move(graded.best),
        reason=reason_for(made.cards, upcard, graded.best),
    )


def _decision_scene(graded: Graded, upcard: cards.Card, voice: Voice) -> DecisionScene:
    values = tuple(
        MoveValue(move=move, label=voice.say(say(f"button.{move}")), value=worth)
        for move, worth in graded.values.items()
    )
    made = graded.decision
    return DecisionScene(
        cards=made.cards, upcard=upcard, chosen=made.move, best=graded.best, values=values
    )


def settings_summary(settings: Settings) -> Callable[[], Reply]:
    return partial(_house_edge, settings.of(BlackjackSettings).rules)


def _house_edge(rules: Rules) -> Reply:
    # Imported here, so that only the workers load NumPy.
    from upcard.games.blackjack.odds.edge import house_edge

    return Reply(say("houseEdge", edge=Number(house_edge(rules), 2)), personal=True)
