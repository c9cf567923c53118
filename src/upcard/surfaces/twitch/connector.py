"""Declares the connection to Twitch."""

from upcard.engine.platforms import TWITCH
from upcard.status import Problem
from upcard.surfaces.connector import Connector, Hosting
from upcard.surfaces.twitch import checkup, login, login_command, page, surface
from upcard.surfaces.twitch.account import SignIn
from upcard.text.phrases import Phrase


def _is_vital(hosting: Hosting, problem: Problem) -> bool:
    key = problem.text.key if isinstance(problem.text, Phrase) else ""
    if key in ("twitch.wrongVariable", "twitch.noChannel"):
        return bool(hosting.config.twitch_channels)
    return key == "twitch.accountInUse"


CONNECTOR = Connector(
    "twitch",
    [TWITCH],
    run=lambda hosting, status, stop: surface.run(hosting.runtime, hosting.config, status, stop),
    log_in=login_command.log_in,
    is_signed_in=lambda config: SignIn.saved(config) is not None,
    check=checkup.check,
    page=page,
    is_vital=_is_vital,
    checklist_order=10,
    login_of=login.login_of,
)
