"""The host's choice of who can come in.

It is saved in the data folder and not in the database, so that restoring a backup, perhaps on
another computer, never opens a door.
"""

from typing import Literal, get_args

import msgspec
from yarl import URL

from upcard.config import Config, DamagedCredentials
from upcard.status import Problem
from upcard.text.phrases import say

Way = Literal["off", "network", "internet", "own"]
WAYS: tuple[Way, ...] = get_args(Way)

_FILE = "sharing"
_LONGEST_ADDRESS = 300


class Choice(msgspec.Struct, frozen=True):
    way: Way = "off"
    own_url: str = ""  # kept while another way is chosen
    remote: bool = False  # whether the remote is on the guests' listener too


class ForThisRun(msgspec.Struct):
    """Holds the way that `--share` gave, until the host chooses. It outlasts a restore."""

    way: Way | None = None


def load_choice(config: Config) -> Choice:
    """Returns the saved choice. One that cannot be read lets nobody in."""
    try:
        return msgspec.convert(config.saved_credentials(_FILE) or {}, Choice)
    except (DamagedCredentials, msgspec.ValidationError):
        return Choice()


def save_choice(config: Config, choice: Choice) -> None:
    config.save_credentials(_FILE, msgspec.structs.asdict(choice))


def read_own_url(typed: str) -> str:
    """Returns a typed address as an origin, with https:// if it had none. Raises Problem."""
    wrong = Problem(say("web.sharing.address.wrong"))
    if len(typed.split()) != 1 or len(typed) > _LONGEST_ADDRESS:
        raise wrong
    try:
        url = URL(typed.strip() if "://" in typed else f"https://{typed.strip()}")
        if url.scheme not in ("http", "https") or not url.host or not url.port or url.user:
            raise wrong
    except ValueError:
        raise wrong from None
    if url.path_qs != "/":
        raise Problem(say("web.sharing.address.path"))
    return str(url.origin())
