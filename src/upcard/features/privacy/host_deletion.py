"""The host's deletion of a player or a community, with what must be finished first."""

from upcard.engine import Refusal
from upcard.features.privacy import deletion
from upcard.runtime.apply_step import apply_step
from upcard.runtime.batch import Batch, Task
from upcard.runtime.feature_step import FeatureStep
from upcard.runtime.runtime import Runtime
from upcard.runtime.system_actions import in_community
from upcard.store import audit, communities, joining
from upcard.store.changes import Changes


async def delete_player(runtime: Runtime, community: str, account: str) -> None:
    """Deletes them everywhere. Raises `Refusal` while they play, or a bank is owed their points."""

    def delete(batch: Batch) -> str | None:
        player = batch.player_of(account)
        memberships = joining.everywhere(batch.flush(), player)
        batch.lock({member.community for member in memberships})
        accounts = joining.accounts_of(batch.transaction, player)
        scope, credit = in_community(batch, community), batch.services.credit
        if scope and scope.is_playing(player):
            return "web.delete.playing"
        if scope and credit:
            apply_step(
                scope, (None, FeatureStep(elsewhere=credit.pay_back_everywhere(scope, player)))
            )
        for member in memberships:
            if credit and credit.is_unsettled(batch.flush(), member.community, accounts):
                return "web.delete.owed"
        batch.run_sql(lambda t: deletion.delete_player(t, accounts, batch.now))
        line = audit.AuditRow(community, batch.at, audit.HOST, "deletePlayer")
        batch.stage(Changes(audit=[line]))
        return None

    if obstacle := await runtime.run(Task(delete, community=community)):
        raise Refusal(obstacle)


async def delete_community(runtime: Runtime, community: str) -> None:
    """Deletes it with all its places. Raises `Refusal` while it has a game in play, or a bank."""

    def delete(batch: Batch) -> None:
        transaction = batch.flush()
        places = [place.id for place in joining.places_of(transaction, community)]
        batch.lock(places)
        if joining.has_game_in_play(transaction, community):
            raise Refusal("web.delete.inPlay")
        if communities.bank_of(transaction, community):
            raise Refusal("web.delete.bank")
        batch.run_sql(lambda t: deletion.delete_community(t, community, places, batch.now))

    await runtime.run(Task(delete, community=community))
    await runtime.talk.refresh()
