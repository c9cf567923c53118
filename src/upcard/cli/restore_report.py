"""Words a finished restore, for the terminal and the dashboard alike."""

from collections.abc import Callable, Iterator

from upcard.config import Config
from upcard.errors import UserError
from upcard.features.backups.restore import Restored
from upcard.features.backups.restore.checks import Contents
from upcard.features.banks.calls.services import SERVICES
from upcard.features.banks.calls.tokens import saved_token
from upcard.surfaces.discord.setup.credentials import find_token
from upcard.surfaces.twitch.account import SignIn
from upcard.text.phrases import Phrase, Value, counted, say


def describe(config: Config, restored: Restored) -> list[Value]:
    """Says what was restored, and what the host must do next."""
    contents = restored.contents
    players = counted("restore.players", contents.players)
    sentences: list[Value] = [
        say("restore.done", made=f"{contents.made:%Y-%m-%d %H:%M}", players=players)
        if contents.made
        else say("restore.done.undated", players=players)
    ]
    if contents.mismatches:
        sentences.append(say("restore.mismatches"))
    sentences += list(_missing_sign_ins(config, contents)) or [say("restore.signIn.none")]
    if contents.banks:
        sentences.append(say("restore.bankWaits"))
    if restored.replaced:
        sentences.append(say("restore.replaced", file=str(restored.replaced)))
    return sentences


def _missing_sign_ins(config: Config, contents: Contents) -> Iterator[Phrase]:
    """No backup holds a token, so these are the ones that it needs and the data folder lacks."""
    for platform, find in (("discord", find_token), ("twitch", SignIn.saved)):
        if platform in contents.platforms and not _is_saved(find, config):
            yield say(f"restore.signIn.{platform}")
    for bank in contents.banks:
        needs_token = SERVICES[bank.service].authorization is not None
        if needs_token and not saved_token(config, bank.place, bank.address):
            yield say("restore.signIn.bank", bank=bank.title)


def _is_saved(find: Callable[[Config], object], config: Config) -> bool:
    try:
        return find(config) is not None
    except UserError:  # its file is damaged
        return False
