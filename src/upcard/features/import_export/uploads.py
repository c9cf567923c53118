"""Files that the host has uploaded, kept while they look at how each was read."""

import asyncio
import re
import secrets
import shutil
import time
from pathlib import Path

from aiohttp import BodyPartReader, web

from upcard.features.import_export.readers import MAX_MEGABYTES
from upcard.status import Problem
from upcard.text.cleaning import clean, excerpt
from upcard.text.phrases import say

MAX_BYTES = MAX_MEGABYTES * 10**6
KEPT_SECONDS = 3600
KEPT_FILES = 5
LONGEST_NAME = 60

_FORM_BYTES = 10_000  # what a form adds around its file
_CHUNK_BYTES = 2**18


class Uploads:
    """Stores uploaded files, each in its own folder, as SQLite adds files beside one."""

    def __init__(self, home: Path) -> None:
        self._folder = home / "uploads"

    async def receive(self, request: web.Request) -> tuple[str, str]:
        """Returns its token, and the name that it had."""
        if (request.content_length or 0) > MAX_BYTES + _FORM_BYTES:
            raise _too_large()
        token = secrets.token_hex(16)
        try:
            part = None
            if request.content_type == "multipart/form-data":
                part = await (await request.multipart()).next()
            if not isinstance(part, BodyPartReader) or not part.filename:
                raise Problem(say("web.data.noFile"))
            self.prune(KEPT_FILES - 1)
            self._folder.mkdir(mode=0o700, exist_ok=True)
            (self._folder / token).mkdir()
            await _save(part, self._folder / token / "file")
        except BaseException as error:
            self.discard(token)
            if isinstance(error, OSError | ValueError):
                raise Problem(say("web.data.notReceived", reason=str(error))) from None
            raise
        asyncio.get_running_loop().call_later(KEPT_SECONDS, self.discard, token)
        return token, tidy_name(part.filename)

    def find(self, token: str) -> Path | None:
        file = self._folder / token / "file"
        return file if re.fullmatch("[0-9a-f]{32}", token) and file.exists() else None

    def discard(self, token: str) -> None:
        if re.fullmatch("[0-9a-f]{32}", token):
            shutil.rmtree(self._folder / token, ignore_errors=True)

    def prune(self, kept: int = KEPT_FILES) -> None:
        ages = [(time.time() - each.stat().st_mtime, each.name) for each in self._folder.glob("*")]
        for place, (age, token) in enumerate(sorted(ages)):
            if place >= kept or age > KEPT_SECONDS:
                self.discard(token)


def tidy_name(name: str) -> str:
    return excerpt(clean(name), LONGEST_NAME)


async def _save(part: BodyPartReader, file: Path) -> None:
    with file.open("wb") as written:
        while chunk := await part.read_chunk(_CHUNK_BYTES):
            if written.tell() + len(chunk) > MAX_BYTES:
                raise _too_large()
            await asyncio.to_thread(written.write, chunk)


def _too_large() -> Problem:
    return Problem(say("web.data.tooLarge", limit=MAX_MEGABYTES))
