"""Words a finished restore, for the terminal and the dashboard alike."""

from collections.abc import Iterator

from upcard.config import Config
from upcard.errors import UserError
from upcard.features.backups.restore import Restored
from upcard.features.backups.restore.checks import Contents
from upcard.features.banks.calls.services import SERVICES
from upcard.features.banks.calls.tokens import saved_token
from upcard.surfaces.connector import Connector
from upcard.surfaces.registry import CONNECTORS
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
    """Yields a line for each token that is needed and not saved, as no backup holds one."""
    for connector in CONNECTORS:
        is_needed = any(each.name in contents.platforms for each in connector.platforms)
        if is_needed and not _is_signed_in(connector, config):
            yield say(f"restore.signIn.{connector.name}")
    for bank in contents.banks:
        needs_token = SERVICES[bank.service].authorization is not None
        if needs_token and not saved_token(config, bank.place, bank.address):
            yield say("restore.signIn.bank", bank=bank.title)


def _is_signed_in(connector: Connector, config: Config) -> bool:
    try:
        return connector.is_signed_in(config)
    except UserError:  # its file is damaged
        return False
