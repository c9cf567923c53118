"""Serves scripts, styles and drawings, at addresses that a browser may keep until they change."""

import base64
import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from aiohttp import web
from aiohttp.typedefs import Handler

from upcard.pages.file_contents import TYPES, FileContents
from upcard.runtime.services import Services


class Addresses(NamedTuple):
    # Files are under this path. A room has about 70, and asking after each would slow every visit.
    versioned: str
    # Scripts import each other by their plain addresses, which also serve browsers that ignore
    # this. A page's own script is not mapped, so importing that one would run it twice.
    import_map: str
    import_map_hash: str
    feature_folders: dict[str, Path]  # by their plain addresses
    contents: FileContents


ADDRESSES = web.AppKey("addresses", Addresses)


def folders_of(services: Services) -> dict[str, Path]:
    """Returns the folders of the frame, the games and the features, by their plain addresses."""
    features = {f"/features/{each.name}": each.folder / "static" for each in services.features}
    return {
        "/pages": Path(__file__).parent / "static",
        **{f"/games/{game.name}": game.web for game in services.games.values() if game.web},
        **{address: folder for address, folder in features.items() if folder.is_dir()},
    }


@web.middleware
async def _compress(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Answers for a versioned script, style or drawing from memory, in gzip."""
    addresses = request.app[ADDRESSES]
    address = request.path.removeprefix(addresses.versioned)
    takes_gzip = request.method == "GET" and "gzip" in request.headers.get("Accept-Encoding", "")
    if address == request.path or address not in addresses.contents or not takes_gzip:
        return await handler(request)
    return web.Response(
        body=addresses.contents.compressed(address),
        content_type=TYPES[Path(address).suffix],
        headers={"Content-Encoding": "gzip", "Vary": "Accept-Encoding"},
    )


def add_files(app: web.Application, folders: Mapping[str, Path]) -> Addresses:
    """Serves each folder at its plain address, and at one that changes with any file."""
    found = sorted(file for folder in folders.values() for file in folder.rglob("*.*"))
    content = hashlib.sha256(b"".join(file.read_bytes() for file in found))
    versioned = f"/version/{content.hexdigest()[:12]}"
    for address, folder in folders.items():
        app.router.add_static(address, folder)
        app.router.add_static(versioned + address, folder)
    tops = sorted({f"/{address.split('/')[1]}/" for address in folders})
    import_map = json.dumps({"imports": {top: versioned + top for top in tops}})
    digest = base64.b64encode(hashlib.sha256(import_map.encode()).digest()).decode()
    features = {at: folder for at, folder in folders.items() if at.startswith("/features/")}
    contents = FileContents(folders, versioned)
    app[ADDRESSES] = Addresses(versioned, import_map, f"sha256-{digest}", features, contents)
    app.middlewares.append(_compress)
    return app[ADDRESSES]
