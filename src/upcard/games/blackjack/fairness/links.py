"""Gives a stream's viewer, who can be sent no file, a way to their receipt."""

import json
from ipaddress import ip_address
from urllib.parse import urlsplit

from upcard.engine import PastRound, Receipt
from upcard.text.phrases import Value, say

_PRIVATE_ENDINGS = (".localhost", ".local", ".lan", ".internal", ".home.arpa")


def link_or_seed(public_url: str | None, past: PastRound, receipt: Receipt) -> Value:
    path = f"/receipt/{past.id}/{receipt.digest}"
    if past.position:
        path += f"/{past.position}"
    if public_url and _is_public(urlsplit(public_url).hostname or ""):
        return public_url + path
    return say("receipt.noLink", seed=json.loads(receipt.json)["seed"], path=path)


def _is_public(host: str) -> bool:
    try:
        return ip_address(host).is_global
    except ValueError:
        return "." in host and not host.endswith(_PRIVATE_ENDINGS)
