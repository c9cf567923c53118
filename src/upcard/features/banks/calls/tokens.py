"""Saves a bank's token in the data folder, beside the sign-ins."""

import json
from base64 import urlsafe_b64decode
from datetime import UTC, datetime

from upcard.config import Config, DamagedCredentials


def _file(place: str) -> str:
    return f"bank-{place.replace(':', '-')}"


def saved_token(config: Config, place: str, address: str) -> str:
    """Returns the token that was saved for this very address, or else an empty string."""
    try:
        saved = config.saved_credentials(_file(place)) or {}
    except DamagedCredentials:  # connecting again mends it
        return ""
    return str(saved.get("token", "")) if saved.get("address") == address else ""


def save_token(config: Config, place: str, address: str, token: str) -> None:
    config.save_credentials(_file(place), {"address": address, "token": token})


def forget_token(config: Config, place: str) -> None:
    config.forget_credentials(_file(place))


def expiry(token: str) -> datetime | None:
    """Returns when a JWT runs out, or None if the token is no JWT or does not say."""
    try:
        claims = json.loads(urlsafe_b64decode(token.split(".")[1] + "=="))
        return datetime.fromtimestamp(claims["exp"], UTC)
    except (LookupError, ValueError, TypeError, OverflowError, OSError):
        return None
