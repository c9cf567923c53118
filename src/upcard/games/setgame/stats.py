"""Answers `showstats` from running totals, never from the whole history."""

import re
from collections.abc import Sequence

from upcard.engine import Context, PastRound, Refusal, Reply, Standing, Step
from upcard.engine.leaderboard import Placed, leaderboard_rows
from upcard.engine.screen import (
    Button,
    Buttons,
    Column,
    Figure,
    Figures,
    Page,
    Part,
    Row,
    Rows,
    Screen,
    Text,
)
from upcard.engine.standings import places
from upcard.games.setgame import rankings
from upcard.games.setgame.card_phrases import RIVAL_ROW, leaderboard, name_of, ranked, rival_name
from upcard.games.setgame.modes import NORMAL
from upcard.games.setgame.records import AVERAGES, TOTALS, Average, GameRecord, Totals, scores_in
from upcard.games.setgame.set_times import times_of, times_words
from upcard.text.cleaning import excerpt
from upcard.text.phrases import Day, Number, Phrase, Value, Who, duration, lines, listing, say

BEST_PLAYERS = 5
GAMES_A_PAGE = 10
MOST_WINNERS_NAMED = 3


def show_stats(context: Context, args: str) -> Step:
    if page := re.fullmatch(r"(?:page ?(\d{1,5}))?", args.lower()):
        return _overview(context, max(int(page[1] or 1), 1))
    number = re.fullmatch(r"(?:game )?#? ?(\d{1,15})", args.lower().replace(",", ""))
    past = context.lookup.numbered_round(int(number[1])) if number else None
    if past is None:
        raise Refusal("noRecord", id=excerpt(args))
    game = GameRecord.from_json(past.data)
    scores = lines([leaderboard(scores_in(game, past.results), game.rival), _times_words(game)])
    phrase = say("gameStats", game=summarise(past), scores=scores)
    return Step(replies=[Reply(phrase, Screen.of_page(phrase, _game_page(past, context.actor)))])


def _times_words(game: GameRecord) -> Value:
    return times_words([*times_of((s.cards, s.seconds, s.by_rival) for s in game.sets)])


def _winners(past: PastRound) -> list[Value]:
    game = GameRecord.from_json(past.data)
    rows = ranked(scores_in(game, past.results))
    winners = [name_of(who, game.rival) for place, who, score in rows if place == 1 and score > 0]
    return winners[:MOST_WINNERS_NAMED] + ["…"] * (len(winners) > MOST_WINNERS_NAMED)


def summarise(past: PastRound) -> Phrase:
    game, winners = GameRecord.from_json(past.data), _winners(past)
    verdict = "set.nobodyWon" if not winners else "set.won" if len(winners) == 1 else "set.tied"
    details: list[Value] = [
        f"#{past.number}",
        Day(past.ended_at.date()),
        say(f"set.mode.{game.mode}") if game.mode != NORMAL.name else "",
        duration(game.seconds),
        say("set.cancelled") if game.cancelled else "",
        say(verdict, user=listing(winners)),
    ]
    return say("set.summary", details=listing(details, " · "))


def _game_page(past: PastRound, actor: str) -> Page:
    game = GameRecord.from_json(past.data)
    ending = say("set.cancelled") if game.cancelled else ""
    figures = [
        Figure(say("set.column.mode"), say(f"set.mode.{game.mode}")),
        Figure(say("set.column.length"), duration(game.seconds), ending),
        Figure(say("set.column.date"), Day(past.ended_at.date())),
    ]
    scores = ranked(scores_in(game, past.results))
    standings = [Placed(place, who, [score]) for place, who, score in scores if who != RIVAL_ROW]
    if game.rival:
        figures.append(Figure(rival_name(game.rival), sum(found.by_rival for found in game.sets)))
    return Page(
        say("set.page.game", id=str(past.number)),
        [
            Figures(figures),
            leaderboard_rows([Column(say("set.column.score"), "number")], standings, actor),
            *([Text(words, "small")] if (words := _times_words(game)) else []),
            Buttons((Button(say("set.page.allGames"), "showstats"),)),
        ],
    )


def _overview(context: Context, page: int) -> Step:
    lookup = context.lookup
    totals = lookup.game_data(TOTALS, "", Totals)
    if totals is None:
        return Step.answer("noStats")
    recent = lookup.recent_rounds((page - 1) * GAMES_A_PAGE, GAMES_A_PAGE + 1)
    recent, older = recent[:GAMES_A_PAGE], len(recent) > GAMES_A_PAGE
    leaders = lookup.leaders(AVERAGES, Average, BEST_PLAYERS)
    best = [
        say(
            "set.average",
            user=Who(leader.player),
            average=Number(leader.data.score, 1),
            games=leader.data.games,
        )
        for leader in leaders
    ]
    phrase = say(
        "stats",
        completed=totals.completed,
        cancelled=_share_cancelled(totals),
        length=_average_length(totals),
        best=listing(best) if best else say("nobodyYet"),
        ratings=lines([*rankings.top_ratings(context), *rankings.own_ratings(context)]),
        games=lines(map(summarise, recent)) if recent else "–",
        older=say("set.older", page=str(page + 1)) if older else "",
    )
    turns = [("newer", page - 1)] * (page > 1) + [("older", page + 1)] * older
    buttons = tuple(Button(say(f"button.{way}"), "showstats", f"page {to}") for way, to in turns)
    paging = [Buttons(buttons)] if buttons else []
    summary = [_figures(totals), _best_rows(leaders, context.actor), rankings.own_rows(context)]
    parts: list[Part] = [*(summary if page == 1 else []), _game_rows(recent), *paging]
    screen = Screen([Text(phrase), *paging], page=Page(say("set.page.stats"), parts))
    return Step(replies=[Reply(phrase, screen)])


def _share_cancelled(totals: Totals) -> Number:
    return Number(100 * totals.cancelled / (totals.completed + totals.cancelled))


def _average_length(totals: Totals) -> Value:
    return duration(totals.seconds / totals.completed) if totals.completed else "–"


def _figures(totals: Totals) -> Part:
    return Figures(
        [
            Figure(say("set.page.completed"), totals.completed),
            Figure(say("set.page.cancelled"), listing([_share_cancelled(totals), "%"], "")),
            Figure(say("set.page.length"), _average_length(totals)),
        ]
    )


def _best_rows(leaders: Sequence[Standing[Average]], actor: str) -> Rows:
    standings = [
        Placed(place, leader.player, [leader.data.games, Number(leader.data.score, 1)])
        for place, leader in zip(places(each.data.score for each in leaders), leaders, strict=True)
    ]
    columns = [Column(say(f"set.column.{name}"), "number") for name in ("games", "average")]
    return leaderboard_rows(columns, standings, actor, title=say("set.page.best"))


def _game_rows(recent: Sequence[PastRound]) -> Rows:
    rows = []
    for past in recent:
        game, name = GameRecord.from_json(past.data), f"#{past.number}"
        about: list[Value] = [Day(past.ended_at.date()), say(f"set.mode.{game.mode}")]
        length = say("set.cancelled") if game.cancelled else duration(game.seconds)
        cells: list[Value] = [name, listing(_winners(past) or ["–"]), length]
        rows.append(Row(cells, note=listing(about, " · "), opens=Button(name, "showstats", name)))
    columns = [
        Column(say("set.column.game")),
        Column(say("set.column.winner"), "name"),
        Column(say("set.column.length"), "number"),
    ]
    return Rows(columns, rows, say("set.page.latest"), say("set.page.noOlder"))
