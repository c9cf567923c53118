"""Takes a place out of a joined community, with its players and its records."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from upcard.engine import GameData
from upcard.engine.platforms import PLATFORMS, platform_of
from upcard.engine.settings import BANK
from upcard.features.joining import sql, wallet_moves
from upcard.features.joining.communities import Side
from upcard.runtime.feature_step import BulkWrite
from upcard.runtime.scope import GameLookup, Scope
from upcard.store import aside_chips, audit, changes, communities, joining
from upcard.store.changes import Changes, GameDataRow, Member
from upcard.store.database import Transaction
from upcard.store.row_rules import Parting


class Split:
    """Works out who goes with a place and who stays, and changes nothing.

    The community's id stays with its own place. So if that is the one taken out, it is the other
    places' rows that move.
    """

    def __init__(self, scope: Scope, side: Side) -> None:
        self._transaction = transaction = scope.batch.flush()
        self.side, place, community = side, side.place, side.community.id
        self.others = [id for id, _ in joining.places_of(transaction, community) if id != place]
        self._is_own_place = place == community
        moving_places = self.others if self._is_own_place else [place]
        self._linked = joining.linked_accounts(transaction)
        concerned = sql.members_with_accounts_on(
            transaction, community, self._platforms_that_move()
        )
        self.moving = [each for each in concerned if self.leaves(each) != self._is_own_place]
        self.from_both = [
            member
            for member in concerned
            if self._reaches(member, [place]) and self._reaches(member, self.others)
        ]
        self.staying_from_both = [each for each in self.from_both if not self.leaves(each)]
        players = [member.player for member in self.moving]
        # What an account did before it was linked is stored under its own id.
        accounts = [account for player in players for account in self._linked.get(player, ())]
        self.parting = Parting(community, moving_places, sorted({*players, *accounts}))

    def _platforms_that_move(self) -> set[str]:
        """Returns the platforms on which a member must have an account to be affected."""
        own = platform_of(self.side.place).name
        if not self._is_own_place:
            return {own}
        return PLATFORMS.keys() - {own} | {platform_of(place).name for place in self.others}

    def _reaches(self, member: Member, places: list[str]) -> bool:
        accounts = (member.player, *self._linked.get(member.player, ()))
        return not {*map(platform_of, accounts)}.isdisjoint(map(platform_of, places))

    def leaves(self, member: Member) -> bool:
        """Tells whether a wallet goes with the place: they play only there, or can nowhere else."""
        if not self._reaches(member, [self.side.place]):
            return False
        at_home = (member.home or member.community) == self.side.place
        return at_home or not self._reaches(member, self.others)

    def leaving_chips(self) -> tuple[int, int]:
        """Returns how many of those who go with the place have chips, and how many they have."""
        holders, chips = holders_and_chips(self.moving)
        if not self._is_own_place:
            return holders, chips
        everyone, every_chip = sql.holders_and_chips(
            self._transaction, self.parting.community, aside=self.side.bank is not None
        )
        return everyone - holders, every_chip - chips

    def losing_the_bank(self) -> list[str]:
        """Returns the players whose wallets would end on the side that has no bank."""
        if (bank := self.side.bank) is None:
            return []
        moving = {member.player for member in self.moving}
        if bank.place not in self.parting.places:
            return sorted(moving)
        everyone = joining.members_of(self._transaction, self.parting.community)
        return [member.player for member in everyone if member.player not in moving]


def holders_and_chips(members: Sequence[Member]) -> tuple[int, int]:
    """Returns how many of these members have chips, and how many they have."""
    held = [chips for each in members if (chips := (each.chips or 0) + (each.aside or 0))]
    return len(held), sum(held)


@dataclass
class TakeOut(BulkWrite):
    """Makes two communities of one, each with a copy of the settings."""

    split: Split
    actor: str

    def write(self, scope: Scope, transaction: Transaction) -> None:
        split, side, parting, made = self.split, self.split.side, self.split.parting, Changes()
        old, new = parting.community, parting.new_community
        self._split_totals(scope, made)
        moving = {member.player for member in split.moving}
        for member in split.from_both:
            left = old if member.player in moving else new
            wallet_moves.leave_emptied(scope, made, member, (member.player, left))
        for community in (old, new):
            line = audit.AuditRow(community, scope.batch.at, self.actor, "disconnect")
            made.audit.append(line._replace(subject=side.plain_title))
        sql.move_out(transaction, parting)
        changes.write(transaction, made)

        version = communities.next_settings_version(transaction)
        shared = {name: getattr(side.community, name) for name in ("settings", "messages", "live")}
        for community in (side.place, *split.others):
            payday = side.community.payday if community in (old, new) else None
            communities.update_community(
                transaction, community, settings_version=version, payday=payday, **shared
            )
        if side.bank:
            goes = side.bank.place in parting.places
            self._leave_the_bank(scope, *((new, old) if goes else (old, new)))
        # A timer goes with its channel, even if its player stays.
        affected = moving | sql.named_by_timers(transaction, new)
        wallet_moves.restart_timers(scope, sql.members_among(transaction, old, affected))
        wallet_moves.restart_timers(scope, joining.members_of(transaction, new))

    def _split_totals(self, scope: Scope, made: Changes) -> None:
        """Gives both sides the community's own game data, with totals of their own rounds."""
        transaction, (old, places, _) = scope.batch.transaction, self.split.parting
        new = self.split.parting.new_community
        for row in joining.game_data_of(transaction, old, ""):
            made.game_data["", new, row.board] = row.replace(community=new)
        for game in scope.services.games.values():
            if game.split_totals:
                rounds = sql.rounds_played_in(transaction, old, places, game.name)
                totals = game.split_totals(GameLookup(scope, game), rounds)
                for owner, data in zip((old, new), totals, strict=True):
                    made.game_data[data.player, owner, data.board] = _row(owner, data)

    def _leave_the_bank(self, scope: Scope, banked: str, unbanked: str) -> None:
        transaction = scope.batch.transaction
        stored = json.loads(self.split.side.community.settings)
        del stored[BANK]
        settings = json.dumps(stored, sort_keys=True)
        communities.update_community(transaction, unbanked, settings=settings)
        sql.move_transfers(transaction, unbanked, banked)
        aside_chips.bring_back(transaction, unbanked, scope.now)


def _row(community: str, data: GameData) -> GameDataRow | None:
    stored = data.data and data.data.to_json()
    return GameDataRow(data.player, community, data.board, data.score, stored) if stored else None
