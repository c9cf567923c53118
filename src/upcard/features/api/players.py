"""Answers the routes for one player and for the ranking."""

from upcard.engine.standings import places
from upcard.features.api import shapes
from upcard.features.api.operation import Caller, Failure
from upcard.runtime import arguments
from upcard.runtime.batch import Batch
from upcard.runtime.scope import Scope
from upcard.store import communities, points, wallets
from upcard.text.cleaning import clean, excerpt


def _scope_of(caller: Caller, batch: Batch) -> Scope | None:
    """Returns a scope in the key's own place if it can, as that decides between namesakes."""
    rows = communities.channels_of(batch.transaction, batch.real_community(caller.key.place))
    batch.channels.fetch((row.id,) for row in rows)
    known = filter(None, (batch.channels.get(row.id) for row in rows))
    nearest = min(known, key=lambda each: each.home != caller.key.place, default=None)
    return Scope(batch, nearest.id) if nearest else None


def _win_points(scope: Scope, player: str) -> int:
    member = scope.member(player)
    return (member and member.win_points) or 0


async def get_player(caller: Caller, path: shapes.PlayerPath) -> shapes.Player:
    """Gives a player's chips and Win Points."""
    typed = clean(path.name)

    def read(batch: Batch) -> shapes.Player:
        scope = _scope_of(caller, batch)
        found = arguments.members_called(scope, typed) if scope and typed else []
        names = batch.names(scope.community_id, found) if scope else {}
        if scope is None or not names:
            raise Failure(404, "unknown_player", f"Nobody here is called {excerpt(typed)}.")
        if len(names) > 1:
            several = f"Several players are called {excerpt(typed)}. Give the account's own name."
            raise Failure(409, "several_players", several)
        [(player, name)] = names.items()
        blocked = bool((member := scope.member(player)) and member.blocked_until)
        chips, won = scope.balance(player), _win_points(scope, player)
        return shapes.Player(name.account, chips, won, blocked)

    return await caller.runtime.look(read)


async def get_ranking(caller: Caller, query: shapes.RankingQuery) -> shapes.Ranking:
    """Gives the community's leaders, a page at a time."""
    end = query.page * query.per_page

    def read(batch: Batch) -> shapes.Ranking:
        if (scope := _scope_of(caller, batch)) is None:
            return shapes.Ranking(query.by, query.page, None, [])
        top = wallets.richest if query.by == "chips" else points.COMMUNITY.top
        best = top(batch.transaction, scope.community_id, end + 1)
        placed = [*zip(places(row[1] for row in best), (row[0] for row in best), strict=True)]
        shown = placed[end - query.per_page : end]
        names = batch.names(scope.community_id, [player for _, player in shown])
        leaders = [
            shapes.Leader(
                place,
                names[player].account if player in names else None,
                scope.balance(player),
                _win_points(scope, player),
            )
            for place, player in shown
        ]
        has_more = len(best) > end and query.page < shapes.MOST_PAGES
        return shapes.Ranking(query.by, query.page, query.page + 1 if has_more else None, leaders)

    return await caller.runtime.look(read)
