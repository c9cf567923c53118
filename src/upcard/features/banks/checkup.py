"""Checks for the doctor that each bank answers, and what waits there."""

import asyncio
from contextlib import closing
from datetime import UTC, datetime

from upcard.config import Config
from upcard.engine import Refusal
from upcard.errors import UserError
from upcard.features.banks import host_report, restore_hold, setup
from upcard.features.banks.concerns import concerns
from upcard.status import Finding
from upcard.store.upgrade import open_database
from upcard.text.phrases import say


def _examine(url: str) -> tuple[list[host_report.ConnectedBank], bool]:
    """Returns every bank, and whether the database is a backup that upcard has not started on."""
    with closing(open_database(url)) as database, database.reading() as transaction:
        return host_report.connected(transaction), restore_hold.is_backup(transaction)


async def check(config: Config) -> list[Finding]:
    try:
        connected, is_backup = await asyncio.to_thread(_examine, config.database())
    except UserError:
        return [Finding("note", say("doctor.bank.unchecked"))]
    findings = []
    if connected and is_backup:
        findings.append(Finding("note", say("bank.concern.backup"), say("bank.concern.held.cure")))
    for bank in connected:
        which = {"bank": bank.link.title, "community": bank.name}
        try:
            await setup.check(config, bank.link)
            findings.append(Finding("ok", say("doctor.bank.ok", **which)))
        except Refusal as refusal:
            findings.append(Finding("fault", say("doctor.bank.fails", **which), refusal.phrase))
        findings += (Finding(*each) for each in concerns(config, bank, datetime.now(UTC)))
    return findings or [Finding("note", say("doctor.notSetUp"))]


CHECKS = {"bank": check}
