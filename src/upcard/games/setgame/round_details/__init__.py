"""Lists a finished game's scores and sets, for a player's history."""

from upcard.engine import PastRound
from upcard.engine.leaderboard import Placed, leaderboard_rows
from upcard.engine.screen import Column, Row, Rows
from upcard.games.setgame.card_phrases import (
    MOST_SCORES,
    RIVAL_ROW,
    cards_words,
    ranked,
    rival_name,
)
from upcard.games.setgame.records import GameRecord, scores_in
from upcard.games.setgame.scene import CardScene
from upcard.text.phrases import Value, Who, duration, listing, say

MOST_FINDERS_NAMED = 5


def details(past: PastRound, place: int) -> list[Rows]:
    game, results = GameRecord.from_json(past.data), past.results
    own = results[place].player
    standings = [
        Placed(rank, player, [score])
        for row, (rank, player, score) in enumerate(ranked(scores_in(game, results)))
        if player != RIVAL_ROW and (row < MOST_SCORES or (own and player == own))
    ]
    sets = []
    for found in game.sets:
        named = sorted(found.finders, key=lambda finder: finder != place)[:MOST_FINDERS_NAMED]
        more = ["…"] * (len(found.finders) > len(named))
        rival = [rival_name(game.rival)] if game.rival and found.by_rival else []
        finders = listing([*rival, *(Who(results[finder].player) for finder in named), *more])
        cards = cards_words(map(CardScene.of, found.cards))

        cells: list[Value] = [finders, duration(found.seconds)]
        sets.append(Row(cells, "own" if place in found.finders else "plain", note=cards))
    columns = [Column(say("set.details.finder")), Column(say("set.details.after"), "number")]
    title = say("set.details.hinted" if game.hinted else "set.details.sets")
    return [
        leaderboard_rows([Column(say("set.column.score"), "number")], standings, own or ""),
        Rows(columns, sets, title, say("set.details.none")),
    ]
