"""Reads a saved receipt, compares it with what chat showed, and says what it holds."""

import json
import unicodedata
from collections.abc import Iterator
from typing import Any

from upcard.games.blackjack.fairness.receipts import DIGEST_LENGTH, BadReceipt
from upcard.games.blackjack.rules import cards
from upcard.games.blackjack.rules.shoe import digest_of
from upcard.text.cleaning import clean


def parse(content: bytes) -> Any:
    claimed = json.loads(content, object_pairs_hook=_without_repeats)
    if form := _original_accents(claimed):
        raise BadReceipt(
            f"a program saved it again with its accented letters in another form (they were {form})"
            ", which changes the players' ids. Check the file as you got it"
        )
    return claimed


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Refuses a repeated key: a person would read its first value, and the check its last."""
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise BadReceipt(f"{json.dumps(key)[:80]} is given twice in one place")
        found[key] = value
    return found


def _original_accents(claimed: Any) -> str | None:
    """Returns the Unicode form in which the receipt matches its digest, if it is now in another."""
    if not isinstance(claimed, dict):
        return None
    text = json.dumps({k: v for k, v in claimed.items() if k != "digest"}, ensure_ascii=False)
    for form, other in (
        ("NFC", unicodedata.normalize("NFC", text)),
        ("NFD", unicodedata.normalize("NFD", text)),
    ):
        if other != text and digest_of(json.loads(other))[:DIGEST_LENGTH] == claimed.get("digest"):
            return form
    return None


def compare(receipt: Any, seed_hash: str | None, digest: str | None) -> None:
    """Compares a receipt with the values that chat showed, which a forger cannot match."""
    if seed_hash and receipt["seed_hash"] != seed_hash:
        raise BadReceipt(
            f"its seed has the hash {receipt['seed_hash']}, not the one you gave. "
            "Give the hash from before the round; the one shown with its receipt is the next's"
        )
    if digest and receipt["digest"] != digest:
        raise BadReceipt(f"its digest is {receipt['digest']}, not the one you gave")


def describe(receipt: Any, seed_hash: str | None, digest: str | None) -> Iterator[str]:
    if seed_hash and digest:
        yield "The receipt holds: this is the round that chat showed, dealt from the promised seed."
    else:
        yield "The receipt is consistent: its cards and payouts follow from its seed and moves."
    if crowd := receipt.get("crowd"):
        yield f"  crowd of {crowd['players']:,}: {_hand(crowd['cards'])}"
    yield f"  dealer: {_hand(receipt['dealer'])}"
    for number, seat in enumerate(receipt["seats"], start=1):
        who = clean(seat["id"]) if "id" in seat else f"seat {number}"
        hands = "; ".join(f"{_hand(hand['cards'])} {hand['outcome']}" for hand in seat["hands"])
        insured = f", insurance {seat['insurance']:,}" if seat["insurance"] else ""
        paid = f", stake {seat['stake']:,}{insured}, chips {seat['chips']:+,}"
        yield f"  {who}: {hands}{paid if seat['stake'] else ''}"
    for label, key, flag, given in (
        ("hash, before the round: ", "seed_hash", "--hash", seed_hash),
        ("digest, from verify:    ", "digest", "--digest", digest),
    ):
        yield f"  {label}{receipt[key]} ({'as given' if given else f'not compared: add {flag}'})"
    if not (seed_hash and digest):
        yield "A forged receipt can be consistent too, so compare both with what chat showed."
    if "note" in receipt:
        yield receipt["note"]


def _hand(held: list[cards.Card]) -> str:
    return f"{cards.show(held)} ({cards.total(held)[0]})"
