"""Grades finished rounds into each player's totals, and ranks the players by skill."""

from collections.abc import Sequence

from upcard.engine import Context, GameData, PastRound, Refusal, Reply, Step
from upcard.engine.leaderboard import Placed, leaderboard_rows, own_place_words
from upcard.engine.screen import Column, Page, Part, Screen, Text
from upcard.engine.standings import ROWS, places
from upcard.games.blackjack.coach.move_grades import Graded, grade
from upcard.games.blackjack.coach.skill_report import skill_reply, wants_figures
from upcard.games.blackjack.coach.totals import DECISIONS_TO_RANK, Grade, Skill
from upcard.games.blackjack.rules import cards
from upcard.games.blackjack.rules.record import RoundRecord
from upcard.text.cleaning import excerpt
from upcard.text.phrases import Number, Titled, Value, Who, lines, say

BOARD = "blackjack.skill"


def analyse(past: PastRound) -> list[Grade]:
    # Imported here, so that only the workers load NumPy.
    from upcard.games.blackjack.odds.edge import house_edge

    record = RoundRecord.from_json(past.data)
    edge = -house_edge(record.rules) / 100
    grades = []
    for place, seat in enumerate(record.seats):
        graded = grade(record, place)
        # A hinted move or a timeout says nothing of skill, but its cost is not luck either.
        costs = [
            (_habit(each, record.dealer[0]), each.cost)
            for each in graded
            if each.decision.how == "chosen"
        ]
        unchosen = [each.cost for each in graded if each.decision.how != "chosen"]
        grades.append(Grade(seat.bets, edge, costs, unchosen, seat.stake, seat.chips))
    return grades


def _habit(graded: Graded, upcard: cards.Card) -> str:
    made = graded.decision
    points, soft = cards.total(made.cards)
    if made.move in ("insure", "decline"):
        kind, points = "ace", 0
    elif "split" in made.options:
        kind, points = "aces" if soft else "pair", cards.value(made.cards[0])
    else:
        kind = "soft" if soft else "hard"
    against = "T" if cards.value(upcard) == 10 else upcard[0]
    return f"{kind} {points} {made.move} {graded.best} {against}"


def add_grades(grades: Sequence[tuple[str, Grade]], context: Context) -> Step:
    skills: dict[str, Skill] = {}
    for player, seat in grades:
        if player not in skills:
            skills[player] = context.lookup.game_data(BOARD, player, Skill) or Skill()
        skills[player].add(seat)
    return Step(
        game_data=[GameData(BOARD, player, skill, skill.score) for player, skill in skills.items()]
    )


def report(context: Context, args: str) -> Step:
    skill = context.lookup.game_data(BOARD, context.actor, Skill)
    if skill is None:
        raise Refusal("noRound")
    button = context.platform.answers_clicks_privately
    return Step(replies=[skill_reply(skill, figures=wants_figures(args), button=button)])


def ranking(args: str, context: Context) -> Step:
    lookup, actor = context.lookup, context.actor
    leaders = lookup.leaders(BOARD, Skill, ROWS)
    placed = list(zip(places(each.data.per_hundred for each in leaders), leaders, strict=True))
    mine = lookup.game_data(BOARD, actor, Skill) or Skill()
    place = None if mine.score is None else lookup.place(BOARD, mine.score)

    rows = [
        say(
            "coach.row",
            place=at,
            user=Titled(leader.player),
            cost=Number(leader.data.per_hundred, 2),
            share=leader.data.best_share,
        )
        for at, leader in placed
    ]
    own = own_place_words(actor, place)
    if place is None:
        own = say("coach.unranked", user=Who(actor), count=mine.decisions, needed=DECISIONS_TO_RANK)
    phrase = say("skillRanking", rows=lines(rows) if rows else say("nobodyYet"), own=own)

    standings = [Placed(at, leader.player, _cells(leader.data)) for at, leader in placed]
    columns = [Column(say(f"coach.figure.{name}"), "number") for name in ("best", "cost")]
    own_row = Placed(place, actor, _cells(mine)) if mine.decisions else None
    parts: list[Part] = [leaderboard_rows(columns, standings, actor, own_row), Text(own, "small")]
    page = Page(say("coach.page.ranking"), parts)
    step = Step(replies=[Reply(phrase, Screen.of_page(phrase, page))])
    if args:
        unused = say("argumentUnused", command="ranking skill", argument=excerpt(args))
        step.replies.append(Reply(unused, personal=True))
    return step


def _cells(skill: Skill) -> list[Value]:
    return [say("coach.percent", share=skill.best_share), Number(skill.per_hundred, 2)]
