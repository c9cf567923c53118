"""What a process loads decides how soon it starts, and how much memory it holds."""

import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("modules", "spared"),
    [
        ("upcard.runtime.runtime", {"numpy", "PIL", "aiohttp", "alembic"}),
        (
            "upcard.runtime.renderer, upcard.games.registry,"
            " upcard.surfaces.discord.outbound.layout",
            {"sqlalchemy", "discord", "aiohttp"},
        ),
    ],
    ids=["the runtime", "a worker"],
)
def test_slow_libraries_are_loaded_only_where_they_are_used(modules, spared):
    program = f"import sys, {modules}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "msgspec" in loaded and not spared.intersection(loaded)
