"""Adds one member's wallet and record to another's."""

from upcard.runtime.scope import Scope
from upcard.store import joining
from upcard.store.changes import Changes, GameDataRow, Member
from upcard.text.amounts import MAX_CHIPS
from upcard.text.outfit import outfit_in


def added(first: Member, second: Member) -> Member:
    """Returns the first member with all that the second holds. The caller writes the ledger."""

    has_wallet = first.chips is not None or second.chips is not None
    scored = first.win_points is not None or second.win_points is not None
    homes = {first.home or first.community, second.home or second.community}
    return first.replace(
        chips=min((first.chips or 0) + (second.chips or 0), MAX_CHIPS) if has_wallet else None,
        emptied=first.emptied and second.emptied,
        win_points=(first.win_points or 0) + (second.win_points or 0) if scored else None,
        aside=(first.aside or 0) + (second.aside or 0) or None,
        outfit=outfit_in(first.outfit).completed_by(outfit_in(second.outfit)).stored(),
        net_halves=first.net_halves + second.net_halves,
        blocked_until=max(first.blocked_until or 0, second.blocked_until or 0) or None,
        talker=first.talker and second.talker,
        home=first.home if len(homes) == 1 else joining.SEVERAL,
    )


def merge_game_data(
    scope: Scope, made: Changes, source: tuple[str, str], target: tuple[str, str]
) -> None:
    """Moves game data from one player and community to another, adding it to what is there.

    Of data that cannot be added, the target's stays.
    """
    transaction = scope.batch.transaction
    there = {row.board: row for row in joining.game_data_of(transaction, *target[::-1])}
    for row in joining.game_data_of(transaction, *source[::-1]):
        made.game_data[*source, row.board] = None
        key, twin = (*target, row.board), there.get(row.board)
        models = scope.services.mergeable.items()
        model = next((each for prefix, each in models if row.board.startswith(prefix)), None)
        if twin is None:
            made.game_data[key] = GameDataRow(*key, row.score, row.data)
        elif model:
            both = model.from_json(twin.data).merged(model.from_json(row.data))
            score = getattr(both, "score", twin.score)
            made.game_data[key] = GameDataRow(*key, score, both.to_json())
