"""A platform is found from its folder, and the rest of the program names none."""

import re
from pathlib import Path

import pytest

import upcard
from upcard.config import load_config
from upcard.engine.platforms import DISCORD
from upcard.errors import UserError
from upcard.surfaces import registry

SOURCE = Path(upcard.__file__).parent


def test_a_new_folder_is_found(tmp_path, monkeypatch):
    (tmp_path / "tube").mkdir()
    (tmp_path / "tube/__init__.py").touch()
    (tmp_path / "tube/connector.py").write_text("CONNECTOR = 'the new record'")
    monkeypatch.setattr("upcard.surfaces.__path__", [*upcard.surfaces.__path__, str(tmp_path)])
    assert registry.find_connectors() == (*registry.CONNECTORS, "the new record")


@pytest.mark.parametrize("connector", registry.CONNECTORS, ids=lambda each: each.name)
def test_a_connector_brings_the_words_that_others_say_about_it(connector):
    keys = [f"{k}.{connector.name}" for k in ("doctor.part", "restore.signIn", "web.checklist")]
    keys += [f"web.{k}.{p.name}" for k in ("platform", "notJoined") for p in connector.platforms]
    folder = Path(connector.page.__file__).parent / "locales"
    for language in ("en", "pt-BR"):
        words = (folder / f"{language}.toml").read_text("utf-8")
        assert [key for key in keys if f'"{key}" =' not in words] == []


def test_only_a_platforms_own_folder_asks_whether_something_is_that_platform():
    names = [p.name for connector in registry.CONNECTORS for p in connector.platforms]
    asks = re.compile(rf"\bis (?:not )?({'|'.join(names).upper()})\b")
    assert [
        str(file)
        for file in SOURCE.rglob("*.py")
        for name in asks.findall(file.read_text("utf-8"))
        if name.lower() not in file.relative_to(SOURCE).parts
    ] == []


async def test_a_platform_without_logins_says_so():
    with pytest.raises(UserError, match="cannot look up logins on Discord"):
        await registry.login_of(load_config(), DISCORD, "1")
