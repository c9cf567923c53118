"""Posts the audit's new lines in `logChannel`."""

import asyncio
from functools import partial

from upcard.engine import Step
from upcard.features.moderation import audit_sql
from upcard.features.moderation.audit import describe
from upcard.runtime.apply_step import apply_step, update_of
from upcard.runtime.batch import Batch, Task
from upcard.runtime.messages import Update
from upcard.runtime.runtime import Runtime
from upcard.runtime.scope import Scope
from upcard.runtime.system_actions import in_community

LINES_AT_ONCE = 40


async def post_waiting(runtime: Runtime) -> None:
    """Posts from the table, not the action, so that imports by other programs are posted too."""
    waiting = await runtime.read(audit_sql.communities_with_unposted)
    tasks = (Task(partial(_post, each), community=each) for each in waiting)
    await asyncio.gather(*map(runtime.run, tasks))


def _post(community: str, batch: Batch) -> Update | None:
    rows = audit_sql.take_unposted(batch.flush(), community, LINES_AT_ONCE)
    scope = in_community(batch, community)
    target = scope and batch.channels.get(f"discord:{scope.settings.values['logChannel']}")
    if not (rows and target and target.community == community):
        return None
    step, scope = Step(), Scope(batch, target.id)
    for row in rows:
        step.announce("auditLine", what=describe(row, 150))
    apply_step(scope, (None, step))
    return update_of(scope)
