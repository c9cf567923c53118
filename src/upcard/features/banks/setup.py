"""Connects, tries and disconnects a bank, for the dashboard and `upcard bank`."""

import re
from collections.abc import AsyncIterator, Mapping
from contextlib import aclosing, asynccontextmanager
from functools import partial
from urllib.parse import urlsplit

from msgspec import Struct

from upcard.config import Config
from upcard.engine import Refusal
from upcard.engine.platforms import LOCAL, platform_of
from upcard.engine.settings import BankLink
from upcard.features.banks import bank_connection, host_report, restore_hold
from upcard.features.banks.calls import tokens
from upcard.features.banks.calls.faults import BankFault, Refused
from upcard.features.banks.calls.services import SERVICES, Bank
from upcard.features.banks.calls.timing import REAL_TIME
from upcard.features.banks.calls.worker import BankWorker
from upcard.features.banks.messages import BankAccount
from upcard.runtime.background import LoginOf
from upcard.runtime.batch import Task
from upcard.runtime.runtime import Runtime
from upcard.store.database import Transaction
from upcard.text.cleaning import clean, excerpt
from upcard.text.phrases import Phrase, listing, say


class Wish(Struct, frozen=True):
    """Holds the host's choice of a bank, as it was typed."""

    service: str
    place: str
    address: str = ""
    token: str = ""
    currency: str = ""
    existing: bank_connection.Existing | None = None
    makes_chips: bool = False
    leave_words: bool | None = None  # None leaves the setting as it is


def suits(service: type[Bank], place: str) -> bool:
    """Tells whether the service can be this place's bank. Any can be the terminal's."""
    return platform_of(place) in (service.platform, LOCAL)


def service_for(wish: Wish) -> type[Bank]:
    service = SERVICES[wish.service]
    if not suits(service, wish.place):
        raise Refusal("bank.refused.platform", bank=service.title, platform=service.platform.mark)
    return service


async def connect(runtime: Runtime, config: Config, wish: Wish) -> BankLink:
    """Connects the bank if it answers and has the currency, and raises `Refusal` if not."""
    service = service_for(wish)
    address = _address(service, wish.address)
    token = _token(service, wish.token or tokens.saved_token(config, wish.place, address))
    link = BankLink(
        service=service.name,
        title=service.title,
        place=wish.place,
        address=address,
        currency="",
        makes_chips=wish.makes_chips,
    )
    async with _asking(link, token) as bank:
        offered = await bank.currencies()
    link = link.model_copy(update={"currency": _currency(service, offered, wish.currency)})

    def store(transaction: Transaction) -> None:
        now = runtime.services.clock()
        bank_connection.connect(transaction, now, link, wish.existing, leave_words=wish.leave_words)
        if token:  # last, so that a refusal leaves the old one, and a failure here connects nothing
            tokens.save_token(config, link.place, address, token)

    await runtime.act(store)
    await runtime.talk.refresh()
    return link


def _address(service: type[Bank], typed: str) -> str:
    text = clean(typed).rstrip("/") or service.usual_address
    if "://" not in text:
        text = f"{urlsplit(service.usual_address).scheme}://{text}"
    try:
        parts = urlsplit(text)
        bare = parts.hostname and parts.port != 0 and not re.search(r"[@\s]", parts.netloc)
    except ValueError:
        bare = False
    if not bare or text.lower() not in (f"{s}://{parts.netloc.lower()}" for s in ("http", "https")):
        raise Refusal("bank.refused.address", example=service.usual_address)
    return text.lower()


def _token(service: type[Bank], typed: str) -> str:
    if service.authorization is None:
        return ""
    token = typed.strip().strip("\"'").removeprefix("Bearer ").strip()
    if not re.fullmatch(r"[!-~]+", token):
        raise Refusal("bank.refused.noToken", bank=service.title)
    return token


def _currency(service: type[Bank], offered: Mapping[str, str], typed: str) -> str:
    if not offered:
        raise Refusal(f"bank.refused.nothing.{service.name}")
    wanted = (clean(typed).casefold() or service.usual_currency) if service.has_currencies else ""
    found = [id for id, name in offered.items() if wanted in ("", id.casefold(), name.casefold())]
    if len(found) != 1:
        names = listing(f"{excerpt(n)} ({id})" if n != id else id for id, n in offered.items())
        raise Refusal("bank.refused.currency", bank=service.title, names=names)
    return found[0]


@asynccontextmanager
async def _asking(link: BankLink, token: str) -> AsyncIterator[Bank]:
    bank = SERVICES[link.service](link, token, REAL_TIME)
    try:
        yield bank
    except BankFault as fault:
        cause = fault.problem if fault.problem in ("token", "busy") else "down"
        raise Refusal(f"bank.refused.{cause}", bank=link.title, address=link.address) from None
    finally:
        await bank.http.close()


async def check(config: Config, link: BankLink) -> None:
    """Raises `Refusal` unless the bank answers, takes the token and still has the currency."""
    async with _asking(link, tokens.saved_token(config, link.place, link.address)) as bank:
        _currency(type(bank), await bank.currencies(), link.currency)


async def try_reading(runtime: Runtime, config: Config, link: BankLink, name: str) -> Phrase:
    """Reads the points of the member of that name, or with none of whoever played last."""
    account = await runtime.look(partial(host_report.account_called, link, name))
    if account is None and not name:
        return say("bank.tried.nobody", bank=link.title)
    if account is None and platform_of(link.place).free_nicknames and not name.isdecimal():
        raise Refusal("bank.refused.neverSeen", name=excerpt(name))
    # Only a balance is read, and the answer says under which name.
    account = (account or BankAccount("", name))._replace(name_is_current=True)
    async with _asking(link, tokens.saved_token(config, link.place, link.address)) as bank:
        try:
            points = (await bank.read(account)).points
        except Refused as refused:
            if refused.problem not in ("noAccount", "exempt"):
                raise
            return say("bank.tried.noAccount", bank=link.title, name=account.name)
    return say("bank.tried", bank=link.title, name=account.name, points=points)


async def disconnect(
    runtime: Runtime, config: Config, community: str, login_of: LoginOf | None = None
) -> Phrase:
    """Pays back every wallet that the bank will take, and then disconnects it."""
    link = await runtime.run(
        Task(partial(host_report.pay_everyone_back, community), None, community)
    )
    if link is None:
        return say("bank.wasOff")
    async with aclosing(BankWorker(runtime, lambda: config, login_of=login_of)) as worker:
        await worker.work_off(community)
    left = await runtime.run(Task(partial(host_report.disconnect, community), None, community))
    tokens.forget_token(config, link.place)
    return say("bank.off.left" if left else "bank.off", bank=link.title, amount=left)


async def release(runtime: Runtime, community: str, player: str | None, *, pay: bool) -> Phrase:
    """Carries out the host's word on one player's chips from a backup, or with None on all."""
    ending = partial(restore_hold.release, community, player, pay=pay)
    chips = await runtime.run(Task(ending, None, community))
    return say(f"bank.held.{'none' if not chips else 'paying' if pay else 'dropped'}", amount=chips)
