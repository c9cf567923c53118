"""Scripts, styles and drawings, at addresses that a browser may keep until they change."""

import base64
import hashlib
import json
from collections.abc import Iterable
from pathlib import Path

from aiohttp import web

from upcard.engine import Game
from upcard.games.registry import GAMES


def _folders(games: Iterable[Game]) -> dict[str, Path]:
    """By their plain addresses."""
    theirs = {f"/games/{game.name}": game.web for game in games if game.web}
    return {"/static": Path(__file__).parent / "static", **theirs}


def _version() -> str:
    found = [file for folder in _folders(GAMES).values() for file in folder.rglob("*.*")]
    return hashlib.sha256(b"".join(file.read_bytes() for file in sorted(found))).hexdigest()[:12]


# A room has about 70 files. Asking after each one would cost every visit a dozen round trips.
VERSIONED = f"/version/{_version()}"
# Scripts import each other by their plain addresses, which also serve browsers that ignore this.
# A page's own script is not mapped, so importing that one would run it twice.
IMPORT_MAP = json.dumps({"imports": {top: VERSIONED + top for top in ("/static/", "/games/")}})
IMPORT_MAP_HASH = (
    "sha256-" + base64.b64encode(hashlib.sha256(IMPORT_MAP.encode()).digest()).decode()
)


def add_files(app: web.Application, games: Iterable[Game]) -> None:
    for address, folder in _folders(games).items():
        app.router.add_static(address, folder)
        app.router.add_static(VERSIONED + address, folder)
