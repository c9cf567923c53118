"""Asks the questions of `upcard bank`, and prints its answers."""

import sys
from functools import partial

from msgspec.structs import replace

from upcard.config import Config, load_config
from upcard.engine import Refusal
from upcard.errors import UserError
from upcard.features.banks import host_report, restore_hold, setup
from upcard.features.banks.bank_connection import Existing
from upcard.features.banks.calls.worker import hold_if_backup
from upcard.features.import_export.places import community_called
from upcard.features.registry import FEATURES
from upcard.runtime.batch import Task
from upcard.runtime.runtime import Runtime, open_runtime
from upcard.status import english
from upcard.surfaces.prompts import ask_secret
from upcard.surfaces.registry import login_of
from upcard.text.answers import read_answer
from upcard.text.phrases import say


async def run(wish: setup.Wish) -> None:
    config = load_config()
    async with open_runtime(config.database(), FEATURES) as runtime:
        await hold_if_backup(runtime)
        if wish.service == "hold":
            chips = await runtime.run(Task(restore_hold.hold_everything))
            print(english(say("bank.held.started" if chips else "bank.held.none", amount=chips)))
            return
        place = await runtime.read(lambda transaction: community_called(transaction, wish.place))
        report = await runtime.look(partial(host_report.report, place))
        try:
            if wish.service == "off":
                logins = partial(login_of, config)
                print(english(await setup.disconnect(runtime, config, report.community, logins)))
            elif wish.service in ("pay-held", "drop-held"):
                pay = wish.service == "pay-held"
                print(english(await setup.release(runtime, report.community, None, pay=pay)))
            else:
                await _connect(runtime, config, replace(wish, place=place), report)
        except Refusal as refusal:
            raise UserError(english(refusal.phrase)) from None


async def _connect(
    runtime: Runtime, config: Config, wish: setup.Wish, report: host_report.BankReport
) -> None:
    service = setup.service_for(wish)
    print(english(say("bank.warning"), say("bank.untried")))
    if service.authorization is not None:
        print(english(say(f"bank.how.{service.name}")).replace("`", ""))
        prompt = f"Token of {service.title}: "
        wish = replace(wish, token=ask_secret(prompt) if sys.stdin.isatty() else _ask(prompt))
    if report.link is None and report.in_wallets and wish.existing is None:
        wish = replace(wish, existing=_ask_about_existing(report.in_wallets, service.title))
    if report.link is None and sys.stdin.isatty():
        answer = _ask(f"Leave !points and !top to {service.title}? [y/N] ")
        wish = replace(wish, leave_words=read_answer(answer) or None)

    link = await setup.connect(runtime, config, wish)
    print(english(say("bank.connected", bank=link.title)))
    print(english(await setup.try_reading(runtime, config, link, "")))
    if report.link is None and not sys.stdin.isatty():
        print(f"To leave !points and !top to {link.title}, add both to disabledCommands.")


def _ask(prompt: str) -> str:
    try:
        return input(prompt).strip()
    except EOFError:
        return ""


def _ask_about_existing(chips: int, bank: str) -> Existing:
    print(f"Players already hold {chips:,} chips.")
    answer = _ask(f"Keep those aside, or pay them out as points in {bank}? [keep/pay] ").lower()
    if answer in ("k", "keep", "aside", "keep aside"):
        return "keep"
    if answer in ("p", "pay", "pay out"):
        return "pay"
    raise UserError("Nothing was connected. Answer keep or pay, or give --existing keep or pay.")
