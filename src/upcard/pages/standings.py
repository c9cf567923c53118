"""Gathers the figures that `upcard play --json` prints after each line."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from upcard.engine import Refusal
from upcard.runtime.batch import Batch, voice_of
from upcard.runtime.messages import Place
from upcard.runtime.runtime import Runtime
from upcard.runtime.scope import Scope
from upcard.store import points, tables


async def figures(runtime: Runtime, place: Place, accounts: Mapping[str, str]) -> dict[str, Any]:
    """Returns the figures of these accounts, whose ids are keyed by the name to report."""

    def read(batch: Batch) -> dict[str, Any]:
        scope = Scope(batch, place.channel)
        batch.players.fetch((id,) for id in accounts.values())
        players = {name: batch.player_of(id) for name, id in accounts.items()}
        batch.fetch_people((id, scope.community_id) for id in players.values())
        members = {name: scope.member(id) for name, id in players.items()}
        found: dict[str, Any] = {
            "chips": {name: scope.balance(id) for name, id in players.items()},
            "win_points": {name: (m and m.win_points) or 0 for name, m in members.items()},
            "net_points": {
                name: points.net(m.net_halves if m else 0) for name, m in members.items()
            },
        }
        for game in runtime.services.games.values():
            if game.report:
                table = None
                with suppress(Refusal):
                    table = scope.read(
                        tables.latest_shared(batch.transaction, place.channel, game.name)
                    )
                names = batch.names(scope.community_id, list(table.people()) if table else [])
                voice = voice_of(scope.settings, scope.community.messages, names)
                found |= game.report(table, voice)
        return found

    return await runtime.look(read)
