"""Makes the address at which SQLite opens a file without changing it."""

from pathlib import PurePath
from urllib.parse import quote


def read_only_uri(absolute: PurePath) -> str:
    # Not as_uri(): it makes the server of \\server\share the URI's host, which SQLite refuses.
    path = absolute.as_posix()
    root = "" if path.startswith("/") else "/"
    return f"file://{root}{quote(path, safe='/:', errors='surrogateescape')}?mode=ro"
