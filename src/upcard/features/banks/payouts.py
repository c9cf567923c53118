"""Pays whole wallets back to the bank: when idle, and before `disconnect` or `forgetme`."""

from collections.abc import Collection, Iterable, Sequence
from datetime import datetime

from upcard.engine import Game, Step
from upcard.features.banks import accounts, sql, transfer_states
from upcard.runtime.credit import Obstacle, Wallets
from upcard.runtime.feature import Decided
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.scope import Scope
from upcard.store import communities, joining, tables
from upcard.store.changes import Timer
from upcard.text.phrases import Value, Who, say


def payee(scope: Scope, player: str) -> str | None:
    """Returns the account to which the player's wallet is paid back. A bot has none."""
    member = scope.member(player)
    return None if member and member.bot else accounts.bank_account(scope, player)


def pay_back(scope: Scope, player: str) -> FeatureStep | None:
    """Returns the step that sends the whole wallet to the bank, or None if that must wait.

    The step is empty for a player with no chips or no account there.
    """
    account, member = payee(scope, player), scope.member(player)
    if not (account and member and member.chips):
        return FeatureStep()
    if transfer_states.under_way(scope, account) or tables.seated_at(
        scope.batch.flush(), scope.community_id, player
    ):
        return None
    return transfer_states.begin(scope, account, -member.chips, awaited=False)


def pay_back_each(scope: Scope, players: Iterable[str]) -> FeatureStep:
    """Returns one step that pays back those of these wallets that need not wait."""
    steps = [step for player in players if (step := pay_back(scope, player))]
    return FeatureStep(
        ledger=[entry for step in steps for entry in step.ledger],
        writes=[write for step in steps for write in step.writes],
    )


def pay_back_idle(scope: Scope, timer: Timer) -> Sequence[Decided]:
    """Pays back the wallet that the timer names, or sets the timer again if that must wait."""
    player = scope.batch.player_of(timer.name.partition("/")[2])
    later = FeatureStep(timers={timer.name: (scope.now + transfer_states.RETRY_AFTER, "")})
    return [(None, pay_back(scope, player) or later)]


def wallets_of(scope: Scope, players: Collection[str]) -> Wallets:
    """Tells what `pay_back_first` would do with these players' wallets, and changes nothing."""
    found, wanted = Wallets({}, {}), set(players)
    held = sql.holders(scope.batch.flush(), scope.community_id)
    for player in sorted(wanted & held.keys()) if scope.settings.bank else ():
        part = found.paid_back if payee(scope, player) else found.staying_chips
        part[player] = held[player]
    return found


def pay_back_first(
    scope: Scope, players: Collection[str], since: datetime
) -> tuple[Obstacle | None, FeatureStep]:
    """Returns what keeps these players from leaving the bank, and the step that pays them back.

    It is safe to call again and again. `since` is when their leaving was confirmed: a payout that
    the bank has refused since then is not tried again.
    """
    if (link := scope.settings.bank) is None:
        return None, FeatureStep()
    transaction, community = scope.batch.flush(), scope.community_id
    if sql.held(transaction, community, limit=1):
        return Obstacle(say("bank.parting.held"), False), FeatureStep()
    if unknown := sql.unsettled(transaction, community, state="unknown", limit=1):
        why = say("bank.parting.unknown", bank=link.title, id=str(unknown[0].id))
        return Obstacle(why, False), FeatureStep()
    owed = wallets_of(scope, players).paid_back
    for refused in sql.refused_since(transaction, community, since):
        if (player := scope.batch.player_of(refused.account)) not in owed:
            continue
        chips = owed.pop(player)
        # The bank has never known them, so their chips stay chips like those of any other visitor.
        if refused.problem != "noAccount" or sql.has_bought_in(
            transaction, community, refused.account
        ):
            values: dict[str, Value] = {"bank": link.title, "target": Who(player), "amount": chips}
            cause = say(f"bank.parting.because.{refused.problem}", bank=link.title)
            return Obstacle(
                say("bank.parting.refused", cause=cause, **values), False
            ), FeatureStep()
    if owed or sql.unsettled(transaction, community, limit=1):
        return Obstacle(say("bank.parting.underWay", bank=link.title), True), pay_back_each(
            scope, owed
        )
    return None, FeatureStep()


def pay_back_everywhere(scope: Scope, player: str) -> list[tuple[str, Game | None, Step]]:
    """Returns the payout of the player's wallet in each community with a bank, by channel."""
    batch, found = scope.batch, list[tuple[str, Game | None, Step]]()
    for member in joining.everywhere(batch.flush(), player):
        channels = communities.channels_of(batch.transaction, member.community)
        if member.chips and channels and Scope(batch, channels[0].id).settings.bank:
            batch.lock([member.community])
            if (step := pay_back(Scope(batch, channels[0].id), player)) and step.ledger:
                found.append((channels[0].id, None, step))
    return found
