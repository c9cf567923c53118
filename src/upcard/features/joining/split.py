"""Takes a place out of a joined community, with its players and its records."""

import json

from upcard.engine import GameData
from upcard.engine.platforms import platform_of
from upcard.engine.settings import BANK
from upcard.features.joining import merging
from upcard.features.joining.communities import Side
from upcard.runtime.scope import GameLookup, Scope
from upcard.store import audit, changes, communities, joining, transfers
from upcard.store.changes import Changes, GameDataRow, Member


class Split:
    """Who goes with a place and who stays. Nothing changes until `write`."""

    def __init__(self, scope: Scope, side: Side) -> None:
        self._scope, self.side = scope, side
        transaction, place, community = scope.batch.flush(), side.place, side.community.id
        self._others = [id for id, _ in joining.places_of(transaction, community) if id != place]
        self._rest = self._others[0] if place == community else community
        self._linked = joining.linked_accounts(transaction)
        self._everyone = joining.members_of(transaction, community)
        self.leaving = [member for member in self._everyone if self._leaves(member)]
        self.staying_from_both = [
            member
            for member in self._everyone
            if not self._leaves(member) and self._reaches(member, [place])
        ]

    def _reaches(self, member: Member, places: list[str]) -> bool:
        accounts = (member.player, *self._linked.get(member.player, ()))
        return not {*map(platform_of, accounts)}.isdisjoint(map(platform_of, places))

    def _leaves(self, member: Member) -> bool:
        """Whoever plays only there goes, and so does a wallet that nobody could use otherwise."""
        if not self._reaches(member, [self.side.place]):
            return False
        return member.home == self.side.place or not self._reaches(member, self._others)

    def losing_the_bank(self) -> list[str]:
        """Returns the players whose wallets would end on the side that has no bank."""
        if (bank := self.side.bank) is None:
            return []
        goes = bank.place == self.side.place
        return [member.player for member in self._everyone if self._leaves(member) != goes]

    def write(self, actor: str) -> None:
        """Makes the place a community again, with a copy of the settings."""
        scope, side, place, rest = self._scope, self.side, self.side.place, self._rest
        transaction, made = scope.batch.transaction, Changes()
        self._split_totals(made)
        for member in self.staying_from_both:
            merging.leave_emptied(scope, made, member, (member.player, place))
        for member in self.leaving:
            if self._reaches(member, self._others):
                merging.leave_emptied(scope, made, member, (member.player, rest))
        for community in (place, rest):
            line = audit.AuditRow(community, scope.batch.at, actor, "disconnect")
            made.audit.append(line._replace(subject=side.plain_title))

        if side.community.id == place:
            joining.move_everything(transaction, place, rest)
        players = [member.player for member in self.leaving]
        # What an account did before it was linked is stored under its own id.
        accounts = [account for player in players for account in self._linked.get(player, ())]
        joining.move_out(transaction, rest, place, {*players, *accounts})
        changes.write(transaction, made)

        version = communities.next_settings_version(transaction)
        shared = {name: getattr(side.community, name) for name in ("settings", "messages", "live")}
        for community in (place, *self._others):
            payday = side.community.payday if community in (place, rest) else None
            communities.update_community(
                transaction, community, settings_version=version, payday=payday, **shared
            )
        if side.bank:
            self._leave_the_bank(*((place, rest) if side.bank.place == place else (rest, place)))
        for community in (place, rest):
            merging.restart_timers(scope, joining.members_of(transaction, community))

    def _split_totals(self, made: Changes) -> None:
        """Gives the place the community's own game data, with totals of its own rounds alone."""
        scope, place, community = self._scope, self.side.place, self.side.community.id
        transaction = scope.batch.transaction
        for row in joining.game_data_of(transaction, community, ""):
            made.game_data["", place, row.board] = row.replace(community=place)
        for game in scope.services.games.values():
            if game.split_totals:
                rounds = joining.rounds_played_in(transaction, community, place, game.name)
                totals = game.split_totals(GameLookup(scope, game), rounds)
                for owner, data in zip((self._rest, place), totals, strict=True):
                    made.game_data[data.player, owner, data.board] = _row(owner, data)

    def _leave_the_bank(self, banked: str, unbanked: str) -> None:
        transaction, stored = (
            self._scope.batch.transaction,
            json.loads(self.side.community.settings),
        )
        del stored[BANK]
        settings = json.dumps(stored, sort_keys=True)
        communities.update_community(transaction, unbanked, settings=settings)
        joining.move_transfers(transaction, unbanked, banked)
        transfers.bring_back(transaction, unbanked, self._scope.now)


def _row(community: str, data: GameData) -> GameDataRow | None:
    stored = data.data and data.data.to_json()
    return GameDataRow(data.player, community, data.board, data.score, stored) if stored else None
