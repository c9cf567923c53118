"""Finds Cloudflare's `cloudflared` program, or downloads it into the data folder."""

import asyncio
import io
import platform
import shutil
import sys
import tarfile
from pathlib import Path

import aiohttp

from upcard.config import Config
from upcard.status import Problem
from upcard.surfaces.certificates import certificate_problem
from upcard.text.phrases import say

_TIMEOUT = aiohttp.ClientTimeout(total=None, connect=20, sock_read=60)
_PROCESSORS = {
    **dict.fromkeys(("x86_64", "amd64"), "amd64"),
    **dict.fromkeys(("aarch64", "arm64"), "arm64"),
    **dict.fromkeys(("i386", "i686", "x86"), "386"),
    **dict.fromkeys(("armv6l", "armv7l"), "arm"),
}


def _downloaded(config: Config) -> Path:
    return config.home / ("cloudflared.exe" if sys.platform == "win32" else "cloudflared")


def find(config: Config) -> str | None:
    """Returns the program's path, or None if it must be downloaded. Raises Problem."""
    if not config.cloudflared:
        return shutil.which("cloudflared") or shutil.which(str(_downloaded(config)))
    if named := shutil.which(str(Path(config.cloudflared).expanduser())):
        return named
    raise Problem(
        say("web.sharing.notThere", path=config.cloudflared), say("web.sharing.notThere.cure")
    )


def release_file(system: str, machine: str) -> str | None:
    """Returns the name of the file in Cloudflare's releases that runs on such a computer."""
    match system, _PROCESSORS.get(machine.lower()):
        case "win32", "amd64" | "arm64":  # Windows on ARM runs programs for amd64
            return "cloudflared-windows-amd64.exe"
        case "win32", "386":
            return "cloudflared-windows-386.exe"
        case "darwin", ("amd64" | "arm64") as processor:
            return f"cloudflared-darwin-{processor}.tgz"
        case "linux", str(processor):
            return f"cloudflared-linux-{processor}"
    return None


async def download(config: Config) -> str:
    """Fetches Cloudflare's latest release, and returns its path. Raises Problem."""
    name = release_file(sys.platform, platform.machine())
    if name is None:
        raise Problem(say("web.sharing.noRelease"), say("web.sharing.install"))
    try:
        async with (
            aiohttp.ClientSession(timeout=_TIMEOUT, raise_for_status=True) as session,
            session.get(f"{config.cloudflared_download_url}/{name}") as answer,
        ):
            content = await answer.read()
        await asyncio.to_thread(_install, name, content, _downloaded(config))
    except (aiohttp.ClientError, OSError, EOFError, tarfile.TarError, KeyError) as error:
        if untrusted := certificate_problem(error):
            raise Problem(*untrusted) from None
        failure = say("web.sharing.downloadFailed", reason=_reason(error))
        raise Problem(failure, say("web.sharing.downloadFailed.cure")) from None
    return str(_downloaded(config))


def _reason(error: Exception) -> str:
    if isinstance(error, aiohttp.ClientResponseError):
        return f"HTTP {error.status}"
    return str(error) or type(error).__name__


def _install(name: str, content: bytes, path: Path) -> None:
    if name.endswith(".tgz"):
        with tarfile.open(fileobj=io.BytesIO(content)) as archive:
            content = (archive.extractfile("cloudflared") or io.BytesIO()).read()
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    draft = path.with_suffix(".part")
    try:
        draft.write_bytes(content)
        draft.chmod(0o700)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
