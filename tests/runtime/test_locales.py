import ast
import tomllib
from pathlib import Path
from string import Template

import pytest

import upcard
from upcard.games.registry import GAMES
from upcard.text.phrases import Number, say
from upcard.text.plurals import RULES
from upcard.text.voice import EVERYWHERE, Voice, languages, locale, locale_files

ENGLISH = [path for path in locale_files() if path.stem == "en"]
PACKAGE = Path(upcard.__file__).parent


def lines_in(path):
    content = tomllib.loads(path.read_text("utf-8"))
    messages = {key: line[1] for key, line in content.get("messages", {}).items()}
    return messages | content.get("words", {})


def placeholders(text):
    return set(Template(text).get_identifiers()) - set(EVERYWHERE)


@pytest.mark.parametrize("language", [name for name in languages() if name != "en"])
@pytest.mark.parametrize("english", ENGLISH, ids=lambda path: path.parent.parent.name)
def test_a_translation_has_the_same_keys_and_placeholders(english, language):
    original, translated = lines_in(english), lines_in(english.with_stem(language))
    translated.pop(RULES, None)
    assert {key: placeholders(text) for key, text in translated.items()} == {
        key: placeholders(text) for key, text in original.items()
    }


def test_no_key_is_in_two_files():
    keys = [key for path in ENGLISH for key in lines_in(path)]
    assert len(keys) == len(set(keys))


def test_every_key_that_the_code_spells_out_has_a_line():
    speakers = {"say", "Refusal", "NotMine", "announce", "answer", "_tell"}
    keys = {
        node.args[0].value
        for path in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant)
        if getattr(node.func, "id", getattr(node.func, "attr", None)) in speakers
    }
    assert len(keys) > 150
    assert keys - locale("en").texts.keys() == set()


def test_every_command_option_and_setting_has_its_help(chat):
    services = chat().runtime.services
    commands = services.vocabulary.typed
    needed = {
        *(f"command.{command.name}" for command in commands),
        *(f"group.{command.group}" for command in commands),
        *(f"option.{option.name}" for command in commands for option in command.options),
        *(phrase.key for s in services.schema.settings for phrase in (s.label, s.help, s.allowed)),
        *(f"{game.name}.{word}" for game in GAMES for word in ("title", "brief", "rules")),
    }
    assert needed - locale("en").texts.keys() == set()


def test_a_missing_line_falls_back_to_english():
    assert Voice("tlh").say(say("tableClosed")) == "The table is closed."


def test_numbers_are_written_as_each_language_writes_them():
    number = Number(-1234.5, 1)
    assert (Voice().say(number), Voice("pt-BR").say(number)) == ("−1,234.5", "−1.234,5")
