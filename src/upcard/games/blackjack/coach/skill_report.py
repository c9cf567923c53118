"""Builds the reply to `skill`: the share of best moves, one thing to work on, and the figures."""

from collections.abc import Iterator

from upcard.engine import Reply
from upcard.engine.screen import (
    Block,
    Button,
    Buttons,
    Chart,
    Column,
    Figure,
    Figures,
    Page,
    Part,
    Row,
    Rows,
    Screen,
    Series,
    Text,
    tone_of,
)
from upcard.games.blackjack.coach.reasons import rank_words
from upcard.games.blackjack.coach.totals import Skill, Sum
from upcard.text.phrases import Number, Phrase, Value, counted, listing, say
from upcard.text.typed_words import fold, words_for

# As in a review, so that the two show the same figure for the same slip.
CHIP_PLACES = 1
BET_PLACES = 3


def wants_figures(args: str) -> bool:
    """Tells whether the coach was asked for `all`, in any language."""
    return fold(args.partition(" ")[0]) in words_for("all")


def skill_reply(skill: Skill, *, figures: bool = False, button: bool = False) -> Reply:
    """Returns the short report, or all its `figures`. A `button` leads from one to the other."""
    in_chips = bool(skill.in_chips.rounds)
    terms = _terms(skill.main_sum, CHIP_PLACES if in_chips else BET_PLACES)
    made = counted("coach.decisions", skill.decisions)
    share: Value = skill.best_share if skill.decisions else "–"
    cost: Value = Number(skill.per_hundred, 2) if skill.decisions else "–"
    play = say(
        "coach.playInFull" if figures else "coach.play", decisions=made, share=share, cost=cost
    )
    phrase = say(
        "skillFigures" if figures else "skill",
        play=play if skill.decisions else say("coach.noDecisions"),
        habit=_costliest_habit(skill),
        counted=_sum_title(skill.main_sum, in_chips=in_chips),
        sum=listing(say(f"coach.said.{name}", amount=amount) for name, amount in terms.items()),
        leftOut=listing(_left_out(skill), " "),
        # For messages that a community has rewritten.
        decisions=made,
        share=share,
        cost=cost,
        rounds=counted("coach.rounds", skill.rounds),
        result=Number(skill.result, 1, signed=True),
        luck=Number(skill.luck, 1, signed=True),
    )
    blocks: list[Block] = [Text(phrase)]
    if button and not figures:
        blocks.append(Buttons((Button(say("button.figures"), "skill", "all"),)))
    return Reply(phrase, Screen(blocks, page=Page(say("coach.page.skill"), [*_parts(skill)])))


def _terms(total: Sum, places: int) -> dict[str, Number]:
    """Returns the sum's figures. Luck takes up the rounding, so that they add up as shown."""
    causes = {"edge": round(total.edge, places), "slips": round(total.slips, places)}
    if unchosen := round(total.unchosen_slips, places):
        causes["unchosen"] = unchosen
    result = round(total.result, places)
    amounts = causes | {"luck": result - sum(causes.values()), "result": result}
    return {name: Number(amount, places, signed=True) for name, amount in amounts.items()}


def _sum_title(total: Sum, *, in_chips: bool) -> Phrase:
    rounds = counted("coach.rounds", total.rounds)
    return say("coach.inChips" if in_chips else "coach.inBets", rounds=rounds)


def _left_out(skill: Skill) -> Iterator[Phrase]:
    if skill.unchosen:
        yield counted("coach.leftOut.moves", skill.unchosen)
    if 0 < skill.in_chips.rounds < skill.rounds:
        yield counted("coach.leftOut.rounds", skill.rounds - skill.in_chips.rounds)


def _costliest_habit(skill: Skill) -> Value:
    if not skill.habits:
        return ""
    # Slips that an earlier release graded have no dealer's card, so any that has one comes first.
    habit = max(skill.habits, key=lambda each: (len(each.split()), skill.habits[each]))
    kind, points, move, best, *upcard = habit.split()
    hand = say(f"coach.hand.{kind}", total=points)
    if upcard and kind != "ace":
        hand = say("coach.against", hand=hand, dealer=rank_words(upcard[0]))
    return say(
        "coach.habit",
        hand=hand,
        move=say(f"move.{move}"),
        best=say(f"move.{best}"),
    )


def _parts(skill: Skill) -> Iterator[Part]:
    in_chips = bool(skill.in_chips.rounds)
    yield _sum_rows(skill.main_sum, in_chips=in_chips)
    if len(points := skill.points()) > 1:
        yield Chart(
            say("coach.chart.chips" if in_chips else "coach.chart.bets"),
            say("coach.chart.axis"),
            [point.rounds for point in points],
            [
                Series(say("coach.term.result"), [point.result for point in points]),
                Series(say("coach.chart.expected"), [point.expected for point in points]),
            ],
        )
    yield _figures(skill)
    yield Text(_costliest_habit(skill))
    yield Text(listing(_left_out(skill), " "), "small")
    if in_chips and skill.in_chips.rounds < skill.rounds:
        yield _sum_rows(skill.in_bets, in_chips=False)


def _sum_rows(total: Sum, *, in_chips: bool) -> Rows:
    rows = [
        Row(
            [say(f"coach.term.{name}"), amount],
            "total" if name == "result" else "plain",
            tone_of(round(amount.value, amount.places)),
            note="" if name == "result" else say(f"coach.term.{name}.note"),
        )
        for name, amount in _terms(total, CHIP_PLACES if in_chips else BET_PLACES).items()
    ]
    columns = [Column(say("coach.column.cause")), Column(say("coach.column.amount"), "number")]
    return Rows(columns, rows, _sum_title(total, in_chips=in_chips))


def _figures(skill: Skill) -> Figures:
    figures = [Figure(say("coach.figure.decisions"), skill.decisions)]
    if skill.decisions:
        figures += [
            Figure(say("coach.figure.best"), say("coach.percent", share=skill.best_share)),
            Figure(say("coach.figure.cost"), Number(skill.per_hundred, 2)),
        ]
    return Figures(figures)
