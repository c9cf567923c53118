"""Builds the room's page for a receipt. The check runs in the browser: see web/receipt.js."""

import json
from typing import Any, Literal

from upcard.engine import Receipt
from upcard.engine.model import Frozen
from upcard.engine.screen import Drawing, Page, Screen
from upcard.text.phrases import Phrase, say


class ReceiptScene(Frozen, kw_only=True):
    kind: Literal["receipt"] = "receipt"
    receipt: dict[str, Any] | None
    account: str | None  # the id on the asker's seat: after a link, it may be any of their accounts
    next_hash: str


def receipt_screen(
    phrase: Phrase, receipt: Receipt | None, next_hash: str, account: str | None = None
) -> Screen:
    content = json.loads(receipt.json) if receipt else None
    scene = ReceiptScene(receipt=content, account=account, next_hash=next_hash)
    return Screen.of_page(phrase, Page(say("receipt.page.title"), [Drawing("blackjack", scene)]))
