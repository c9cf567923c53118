"""The checks behind `upcard doctor` and the dashboard's Doctor page."""

import asyncio
import logging
import os
from tempfile import TemporaryFile

from upcard.config import Config
from upcard.errors import Unavailable, UserError
from upcard.features.basics.database_checkup import examine_database
from upcard.features.economy import checkup as chips_checkup
from upcard.features.registry import FEATURES
from upcard.status import Finding, Problem
from upcard.surfaces.registry import CONNECTORS
from upcard.surfaces.translation_checkup import check_translations
from upcard.text.phrases import Phrase, say

logger = logging.getLogger(__name__)

MISMATCHES_SHOWN = 10
_RESTORE = say("doctor.restore")
# By a word in the database's own complaint.
_CAUSES = {
    "disk is full": "full",
    "no space left": "full",
    "i/o error": "disk",  # which is what SQLite says on opening a database on a full one
    "read-only": "readOnly",
    "readonly": "readOnly",
    "malformed": "damaged",
    "not a database": "foreign",
    "locked": "locked",
}


async def examine(config: Config, part: str) -> list[Finding]:
    try:
        return await PARTS[part](config)
    except UserError as error:
        problem = Problem.of(error)
        return [Finding("fault", problem.text, problem.advice)]
    except Exception as error:  # the other parts are still checked
        logger.exception("The doctor's check of %s failed.", part)
        text = say("doctor.crashed", error=type(error).__name__)
        return [Finding("fault", text, say("doctor.crashed.cure"))]


async def _check_folder(config: Config) -> list[Finding]:
    """Sign-ins are saved there, whichever database is used."""
    folder = str(config.folder())
    translations = await asyncio.to_thread(check_translations, config.home)
    try:
        await asyncio.to_thread(_try_writing, folder)
    except OSError as error:
        text = say("doctor.folder.unwritable", folder=folder, reason=str(error.strerror))
        return [Finding("fault", text, say("doctor.folder.cure")), *translations]
    return [Finding("ok", say("doctor.folder.ok", folder=folder)), *translations]


def _try_writing(folder: str) -> None:
    with TemporaryFile(dir=folder, buffering=0) as file:
        file.write(bytes(4096))
        os.fsync(file.fileno())


async def _check_database(config: Config) -> list[Finding]:
    try:
        name, damage, wrong = await asyncio.to_thread(examine_database, config.database())
    except Unavailable as error:
        return [_explain(error)]
    if damage:
        return [Finding("fault", say("doctor.damage", name=name, damage=damage), _RESTORE)]

    findings = [Finding("ok", say("doctor.database.ok", name=name))]
    for community, player, chips, total in wrong[:MISMATCHES_SHOWN]:
        amounts = {"chips": str(chips), "total": str(total)}
        text = say("doctor.mismatch", player=player, community=community, **amounts)
        findings.append(Finding("fault", text))
    if wrong:
        return [*findings, Finding("fault", say("doctor.mismatches", count=len(wrong)), _RESTORE)]
    return [
        *findings,
        Finding("ok", say("doctor.walletsMatch")),
        *await chips_checkup.check(config),
    ]


def _explain(error: Unavailable) -> Finding:
    """The database complains in English, so a cause that we know is put in our own words."""
    subject, _, complaint = str(error).partition(": ")
    name = subject.removeprefix("Cannot use the database ")
    cause = next((each for word, each in _CAUSES.items() if word in complaint.lower()), None)
    reason = Phrase(f"doctor.cause.{cause}") if cause else complaint.rstrip(".")
    cure = (
        _RESTORE if cause in ("damaged", "foreign") else Phrase(f"doctor.cure.{cause or 'other'}")
    )
    return Finding("fault", say("doctor.database.unusable", name=name, reason=reason), cure)


PARTS = {
    "folder": _check_folder,
    "database": _check_database,
    **{connector.name: connector.check for connector in CONNECTORS},
}
PARTS |= {
    name: check
    for feature in FEATURES
    for name, check in getattr(feature.part("checkup"), "CHECKS", {}).items()
}
