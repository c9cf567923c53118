"""Keeps each player's tallies in each game, and announces the badges that they earn."""

from upcard.engine import Game, GameData, Step
from upcard.engine.badges import announce_badges, earned_badges, tallies_board
from upcard.engine.news import BadgeEarned
from upcard.engine.progress import Tallies
from upcard.features.profiles import sql
from upcard.runtime.scope import Scope
from upcard.store import joining

# How much stored history one action may read. The rest of a crowd waits for its next hands.
RECOUNT_CHARACTERS = 1_000_000


def boards_of(game: Game) -> list[str]:
    """Returns the board of the game's tallies, and those whose rows can change them."""
    return [tallies_board(game.name), *game.progress.boards] if game.progress else []


def stored(scope: Scope, game: str, player: str) -> Tallies:
    """Returns the player's tallies in this game, which are empty if none are stored."""
    row = scope.batch.game_data.get(player, scope.community_id, tallies_board(game))
    return Tallies.from_json(row.data) if row else Tallies()


def _family(board: str) -> str:
    return board[: board.find("/") + 1] or board


def recount(scope: Scope, game: Game, player: str, tallies: Tallies) -> int:
    """Counts a player's whole history, and returns how many characters of it that read."""
    rules, transaction, read = game.progress, scope.batch.flush(), 0
    assert rules
    tallies.totals, tallies.runs, tallies.complete = {}, {}, True
    for data, place, result in sql.played_by(transaction, scope.community_id, game.name, player):
        read += len(data)
        try:
            record = rules.read_round(data)
        except ValueError:  # one damaged round must not keep its player from finishing another
            continue
        rules.count(record, place, result, tallies)
    for row in joining.game_data_of(transaction, scope.community_id, player):
        if _family(row.board) in rules.boards:
            model, note = rules.boards[_family(row.board)]
            note(model.from_json(row.data), tallies)
    return read


def count(scope: Scope, game: Game, step: Step) -> None:
    """Adds the step's round and rows to their players' tallies."""
    rules, record, board = game.progress, step.record, tallies_board(game.name)
    assert rules
    rows: dict[str, list[GameData]] = {}
    for row in step.game_data:
        if row.player and row.data and _family(row.board) in rules.boards:
            rows.setdefault(row.player, []).append(row)
    results = {r.player: (n, r) for n, r in enumerate(record.results if record else ()) if r.player}
    players = {**results, **rows}
    if len(players) > 1:
        scope.batch.game_data.fetch((player, scope.community_id, board) for player in players)

    news: dict[str, list[str]] = {}
    budget = RECOUNT_CHARACTERS
    for player in players:
        tallies, played = stored(scope, game.name, player), results.get(player)
        before = None if played else tallies.to_json()
        if not tallies.complete:
            member = scope.member(player)
            if played and played[1].win_points is not None and member and member.win_points is None:
                tallies.complete = True  # it is their first round
            elif budget > 0:
                budget -= recount(scope, game, player, tallies) + RECOUNT_CHARACTERS // 100
        had = tallies.bests | tallies.totals
        if record and played:
            rules.count(record.data, *played, tallies)
        for row in rows.get(player, ()):
            rules.boards[_family(row.board)][1](row.data, tallies)
        if tallies.complete:
            tallies.untold += earned_badges(rules.badges, tallies, had)
        if step.events and tallies.untold:
            for name in tallies.untold:
                news.setdefault(name, []).append(player)
                step.news.append(BadgeEarned(game.name, name, player=player))
            tallies.untold = []
        if played or tallies.to_json() != before:
            step.game_data.append(GameData(board, player, tallies))
    if news:
        announce_badges(step, news)
