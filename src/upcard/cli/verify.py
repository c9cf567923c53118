"""Declares the command `upcard verify`."""

from pathlib import Path
from typing import Annotated

import typer

from upcard.errors import BadOption, UserError

app = typer.Typer()

MAX_RECEIPT_BYTES = 1_000_000


@app.command()
def verify(
    file: Path,
    seed_hash: Annotated[
        str | None,
        typer.Option("--hash", metavar="HEX", help="The hash that chat showed before the round."),
    ] = None,
    digest: Annotated[
        str | None, typer.Option(metavar="HEX", help="The digest that chat showed for `verify`.")
    ] = None,
) -> None:
    """Check a round's receipt offline. Exits with 0 if it holds, and 1 if not."""
    from upcard.games.blackjack.fairness import receipt_file, receipts

    seed_hash = _hex("--hash", seed_hash, 64)
    digest = _hex("--digest", digest, receipts.DIGEST_LENGTH)
    try:
        with file.open("rb") as source:
            content = source.read(MAX_RECEIPT_BYTES + 1)
    except OSError as error:
        raise UserError(f"Cannot read {file}: {error.strerror}.") from None
    if len(content) > MAX_RECEIPT_BYTES:
        raise UserError(f"{file} is over {MAX_RECEIPT_BYTES:,} bytes: it is not a receipt.")
    try:
        receipt = receipt_file.parse(content)
        receipts.check(receipt)
        receipt_file.compare(receipt, seed_hash, digest)
    except receipts.BadReceipt as reason:
        raise UserError(f"The receipt does not hold: {reason}.") from None
    except (ValueError, RecursionError) as error:
        raise UserError(f"{file} is not a receipt, as it is not JSON: {error}.") from None
    print("\n".join(receipt_file.describe(receipt, seed_hash, digest)))


def _hex(flag: str, typed: str | None, length: int) -> str | None:
    from upcard.text.cleaning import clean

    if typed is None:
        return None
    digits = clean(typed).strip(" `.,").lower()
    if len(digits) != length or digits.strip("0123456789abcdef"):
        raise BadOption(f"{flag}: copy all {length} digits and letters (a to f) from the chat.")
    return digits
