"""The banks' part of the doctor."""

import asyncio
from datetime import UTC, datetime

from upcard.config import Config
from upcard.engine import Refusal
from upcard.errors import UserError
from upcard.features.banks import setup
from upcard.features.banks.concerns import concerns
from upcard.features.basics.database_checkup import examine_banks
from upcard.status import Finding
from upcard.text.phrases import say


async def check(config: Config) -> list[Finding]:
    try:
        connected, is_backup = await asyncio.to_thread(examine_banks, config.database())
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
