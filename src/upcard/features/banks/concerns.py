"""Lists what a host must see to at a bank, for the Overview, the Bank page and the doctor."""

from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from upcard.config import Config
from upcard.engine.settings import BankLink
from upcard.features.banks.calls import tokens
from upcard.features.banks.host_report import ConnectedBank
from upcard.text.phrases import Phrase, say

TOKEN_WARNING = timedelta(days=7)  # StreamElements has issued tokens that last only a month


class Concern(NamedTuple):
    level: Literal["note", "fault"]
    text: Phrase
    advice: Phrase


def concerns(config: Config, bank: ConnectedBank, now: datetime) -> list[Concern]:
    """Returns the concerns about a bank, without calling it."""
    which, found = {"bank": bank.link.title, "community": bank.name}, []
    if bank.held:
        text = say("bank.concern.held", amount=bank.held, **which)
        found.append(Concern("fault", text, say("bank.concern.held.cure")))
    if bank.unconfirmed:
        text = say("bank.concern.unconfirmed", count=bank.unconfirmed, **which)
        found.append(Concern("fault", text, say("bank.concern.unconfirmed.cure")))
    if token := token_concern(config, bank.link, now):
        found.append(token)
    return found


def token_concern(config: Config, link: BankLink, now: datetime) -> Concern | None:
    """Warns of a token that has run out, or soon will."""
    ends = tokens.expiry(tokens.saved_token(config, link.place, link.address))
    if ends is None or ends - now > TOKEN_WARNING:
        return None
    values = {"bank": link.title, "time": ends.strftime("%Y-%m-%d %H:%M UTC")}
    cure = say("bank.concern.token.cure", bank=link.title)
    if ends <= now:
        return Concern("fault", say("bank.concern.tokenOver", **values), cure)
    return Concern("note", say("bank.concern.tokenEnds", **values), cure)
