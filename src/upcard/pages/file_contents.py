"""Reads scripts and styles as a distant browser needs them: few, small and known in advance.

Each request costs it a round trip, and so does each level of imports that it must discover.
"""

import gzip
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from urllib.parse import urljoin

TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

_STYLE_IMPORT = re.compile(r'^@import "([^"]+)";$', re.MULTILINE)
_STYLE_URL = re.compile(r'url\("([\w./-]+)"\)')
# A call of `import()` is left out on purpose: that is how a rarely used part loads on demand.
_SCRIPT_IMPORT = re.compile(r'^(?:import|export)\s+(?:[^;"]*?\sfrom\s+)?"([^"]+)";', re.MULTILINE)
_SCRIPT_URL = re.compile(r'new URL\("([\w./-]+\.svg)", import\.meta\.url\)')


class FileContents:
    """Knows each text file by its plain address, and reads it when it is first needed."""

    def __init__(self, folders: Mapping[str, Path], versioned: str) -> None:
        self._versioned = versioned
        self._paths = {
            f"{address}/{file.relative_to(folder).as_posix()}": file
            for address, folder in folders.items()
            for file in folder.rglob("*.*")
            if file.suffix in TYPES
        }
        self._compressed: dict[str, bytes] = {}
        self._needs: dict[str, list[str]] = {}

    def __contains__(self, address: str) -> bool:
        return address in self._paths

    def compressed(self, address: str) -> bytes:
        """Returns a file in gzip. A stylesheet comes with all that it imports."""
        if address not in self._compressed:
            text = self._whole_style(address) if address.endswith(".css") else self._text(address)
            self._compressed[address] = gzip.compress(text.encode(), 6, mtime=0)
        return self._compressed[address]

    def needed_by(self, addresses: Iterable[str]) -> list[str]:
        """Returns these files, and the scripts and drawings that they lead to at once."""
        found = [each for each in dict.fromkeys(addresses) if each in self]
        for address in found:  # which grows meanwhile
            found += [each for each in self._named_in(address) if each not in found]
        return found

    def _named_in(self, address: str) -> list[str]:
        if address not in self._needs:
            text = self._text(address) if address.endswith(".js") else ""
            names = (*_SCRIPT_IMPORT.findall(text), *_SCRIPT_URL.findall(text))
            named = dict.fromkeys(urljoin(address, name) for name in names)
            self._needs[address] = [each for each in named if each in self]
        return self._needs[address]

    def _text(self, address: str) -> str:
        return self._paths[address].read_text("utf-8")

    def _whole_style(self, address: str) -> str:
        text = _STYLE_URL.sub(
            lambda url: f'url("{self._versioned}{urljoin(address, url[1])}")', self._text(address)
        )
        return _STYLE_IMPORT.sub(lambda line: self._whole_style(urljoin(address, line[1])), text)
