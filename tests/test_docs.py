"""The manual stays in step with the program."""

import re
from pathlib import Path

import pytest
from typer.main import get_command

from upcard.cli import app
from upcard.config import Config
from upcard.engine.platforms import CHATS, LOCAL
from upcard.text.voice import Voice

ROOT = Path(__file__).parent.parent
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]


def page(name):
    return (ROOT / "docs" / f"{name}.md").read_text("utf-8")


def settings_row(schema, setting):
    say = Voice().say
    usual = say(schema.load(LOCAL, "{}").shown(setting.name))
    defaults = [usual] + [
        f"{other} on {platform.mark}"
        for platform in CHATS
        if (other := say(schema.load(platform, "{}").shown(setting.name))) != usual
    ]
    values = say(setting.allowed).replace("1,000,000,000,000,000", "10¹⁵")
    values = re.sub("^(a whole number from|one of) ", "", values)
    only = f" {setting.platform.title()} only." if setting.platform else ""
    return f"| `{setting.name}` | {values} | {'; '.join(defaults)} | {say(setting.help)}{only} |"


def test_the_settings_page_has_the_models_rows(chat):
    schema = chat().runtime.services.schema
    rows = [line for line in page("settings").splitlines() if line.startswith("| `")]
    assert rows == [settings_row(schema, setting) for setting in schema.settings]


def test_every_chat_command_and_alias_is_listed(chat):
    listed = set(re.findall(r"`(\w+)[^`]*`", page("commands")))
    assert chat().runtime.services.vocabulary.by_word.keys() - listed == set()


def test_every_command_option_and_variable_of_the_program_is_described():
    commands = get_command(app).commands
    names = [f"upcard {name}" for name in commands]
    names += [flag for c in commands.values() for p in c.params for flag in p.opts if "--" in flag]
    names += [f"UPCARD_{name.upper()}" for name in Config.model_fields]
    manual = "".join(path.read_text("utf-8") for path in PAGES)
    assert [name for name in names if name not in manual] == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_no_page_holds_a_merge_conflict_or_a_placeholder(path):
    assert re.findall(r"(?m)^(?:[<=>]{7}.*|[A-Z]{4,})$", path.read_text("utf-8")) == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", path.read_text("utf-8")):
        target = path.parent / file if file else path
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
            assert anchor in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]


def linked_files(text):
    return re.findall(r"\]\((?!https?:)([^)#]+)", text)


def test_the_index_lists_every_page_of_the_manual():
    pages = {path.name for path in (ROOT / "docs").glob("*.md")} - {"README.md"}
    assert pages - set(linked_files(page("README"))) == set()


def test_the_index_and_the_readme_lead_with_the_same_guides():
    guides = linked_files("\n".join(re.findall(r"(?m)^## .*", page("README"))))
    assert guides == ["play.md", "stream.md", "server.md", "friends.md"]
    table = (ROOT / "README.md").read_text("utf-8").split("## Manual")[1]
    first_links = re.findall(r"(?m)^\|[^|]*\| \[[^]]*\]\(docs/([^)#]+)", table)
    assert first_links[: len(guides)] == guides


def test_every_picture_is_shown_on_some_page():
    shown = {
        (path.parent / file).resolve()
        for path in PAGES
        for file in linked_files(path.read_text("utf-8"))
    }
    assert {path.resolve() for path in (ROOT / "docs/images").iterdir()} - shown == set()


def test_every_picture_is_made_by_the_script():
    script = (ROOT / "tests/web/manual_pictures.py").read_text("utf-8")
    made = set(re.findall(r'(?:save\(|IMAGES / )"([\w-]+)', script))
    assert {path.stem for path in (ROOT / "docs/images").iterdir()} == made
