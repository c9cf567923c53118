"""`unlink`: makes linked accounts separate players again, and decides who keeps each wallet."""

from collections import Counter
from collections.abc import Sequence

from upcard.engine import Reply, Step
from upcard.engine.platforms import platform_of
from upcard.engine.screen import Button
from upcard.features.joining import codes, link_command, sql, wallet_moves
from upcard.runtime.feature_step import BulkWrite, FeatureStep
from upcard.runtime.scope import Scope
from upcard.store import changes, communities, joining
from upcard.store.changes import Changes, Member
from upcard.store.database import Transaction
from upcard.store.opening_chips import Openings
from upcard.text.answers import read_answer
from upcard.text.phrases import listing, say


def unlink(scope: Scope, args: str) -> Step:
    accounts = joining.accounts_of(scope.batch.flush(), scope.actor)
    if len(accounts) == 1:
        return Step() if link_command.is_quiet(scope) else link_command.refuse("problem.notLinked")
    if (confirmed := read_answer(args)) is False:
        return Step(replies=[Reply(say("unlinkCancelled"), personal=True)])
    link_command.lock_their_communities(scope, scope.actor)
    if scope.is_playing(scope.actor):
        link_command.refuse("problem.linkSeated")
    parting = _Unlink(scope, accounts)
    gone = listing(link_command.named(scope, account) for account in parting.leaving)
    if not confirmed:
        shares = (
            say("unlink.share", account=link_command.named(scope, account), chips=chips)
            for account, chips in parting.chips_kept().items()
        )
        question = say("unlinkAsk", gone=gone, shares=listing(shares))
        button = Button(say("button.unlink"), "unlink", "confirm", "danger")
        return Step(replies=[codes.with_buttons(question, button)])
    keepers = [account for account, chips in parting.chips_kept().items() if chips]
    keeper = listing(link_command.named(scope, account) for account in keepers or [scope.actor])
    return FeatureStep(writes=[parting], replies=[Reply(say("unlinked", gone=gone, keeper=keeper))])


class _Unlink(BulkWrite):
    """Takes accounts from a player, having decided which account each wallet ends with."""

    def __init__(self, scope: Scope, accounts: Sequence[str]) -> None:
        self._transaction = scope.batch.flush()
        self._accounts, self._player = accounts, scope.actor
        self.leaving = list(accounts[1:] if scope.account == scope.actor else [scope.account])
        self._openings = Openings(self._transaction, accounts)
        everywhere = joining.everywhere(self._transaction, scope.actor)
        self._keepers = [(member, self._keeper_of(member)) for member in everywhere]

    def chips_kept(self) -> dict[str, int]:
        """Returns what each account would have, in all communities together."""
        kept = Counter(dict.fromkeys([self._player, *self.leaving], 0))
        for member, keeper in self._keepers:
            kept[keeper] += (member.chips or 0) + (member.aside or 0)
        return kept

    def _keeper_of(self, member: Member) -> str:
        """Returns who gets a wallet: the player, unless only an account that leaves can use it."""
        in_use = member.account or member.player
        able = [
            account
            for account in self._reaching(member.community)
            # Of two accounts on one platform, only one may be in that server.
            if account == in_use
            or platform_of(account) is not platform_of(in_use)
            or self._has_had_a_wallet(account, member.community)
        ]
        if member.chips and (bank := communities.bank_of(self._transaction, member.community)):
            able = [each for each in able if platform_of(each) is platform_of(bank.place)] or able
        if not able or any(account not in self.leaving for account in able):
            return self._player
        return in_use if in_use in able else able[0]

    def _reaching(self, community: str) -> list[str]:
        places = joining.places_of(self._transaction, community)
        platforms = {platform_of(place.id) for place in places}
        return [account for account in self._accounts if platform_of(account) in platforms]

    def _has_had_a_wallet(self, account: str, community: str) -> bool:
        return any(row.community == community for row in self._openings.of(account))

    def write(self, scope: Scope, transaction: Transaction) -> None:
        made = Changes()
        for member, keeper in self._keepers:
            known = {
                account if account in self.leaving else self._player
                for account in self._accounts
                if account in self._reaching(member.community)
                or self._has_had_a_wallet(account, member.community)
            }
            for player in known - {keeper}:
                wallet_moves.leave_emptied(scope, made, member, (player, member.community))
            in_use = member.account or member.player
            if (in_use if in_use in self.leaving else self._player) != keeper:
                member = member.replace(nickname=None, nickname_key=None, account=None)
            if keeper == self._player:
                made.members[member.key] = member
            else:
                wallet_moves.merge(scope, member.replace(account=None), (keeper, member.community))
        changes.write(transaction, made)
        sql.unlink(transaction, self.leaving)
        for player in (self._player, *self.leaving):
            wallet_moves.restart_timers(scope, joining.everywhere(transaction, player))
