"""The stylesheets' house rules: colours are in one file, and each part styles only itself."""

import re
from pathlib import Path

import pytest

import upcard
from upcard.graphics.chip_values import CHIP_VALUES

PACKAGE = Path(upcard.__file__).parent
COLORS = PACKAGE / "surfaces/web/static/colors.css"
SHEETS = {path.relative_to(PACKAGE).as_posix(): path for path in sorted(PACKAGE.rglob("*.css"))}
# By the start of a file's path, what each of its selectors must name.
ROOTS = {
    "features/": r"main",
    "games/blackjack/": r'\[data-game="blackjack"\]|\.blackjack-table|\.crowd-(table|choices)',
    "games/setgame/": r"\.set-(table|card|example)",
    "surfaces/web/static/dashboard/": r"main",
    "surfaces/web/static/dialog.css": r"dialog",
    "surfaces/web/static/plain_game.css": r"\.plain-game",
    "surfaces/web/static/receipt_page.css": r"\.checked",
    "surfaces/web/static/sheet.css": r"#sheet",
    "surfaces/web/static/side.css": r"aside",
    "surfaces/web/static/stage.css": r"#stage",
}
# These lay out a whole page, or hold what its parts share.
SHARED = r"pages/static/|surfaces/web/static/(base|colors|entrance|overlay|room|screen)\.css"


def code(path):
    return re.sub(r"/\*.*?\*/", "", path.read_text("utf-8"), flags=re.S)


def selectors(css):
    css = re.sub(r"@keyframes[^{]*{([^{}]*{[^{}]*})*\s*}", "", css)
    for prelude in re.findall(r"([^{};]+){", css):
        if not prelude.strip().startswith("@"):
            yield from (" ".join(each.split()) for each in re.split(r",(?![^(]*\))", prelude))


def strays(css, root):
    """Returns the selectors that can match outside the root."""
    inside = rf"({root})(?![\w-])(?!\S* [+~])"
    return [
        each for each in selectors(css) if not re.search(inside, re.sub(r":not\(.*?\)", "", each))
    ]


def test_a_selector_that_leaves_its_part_is_noticed():
    css = "@media (x) { .a, .part b {} } :not(.part) i {} .part + p {} .part-two {} .part a + a {}"
    assert strays(css, r"\.part") == [".a", ":not(.part) i", ".part + p", ".part-two"]


@pytest.mark.parametrize("name", [name for name in SHEETS if not re.match(SHARED, name)])
def test_a_part_styles_only_itself(name):
    roots = [root for start, root in ROOTS.items() if name.startswith(start)]
    assert roots, "Give this stylesheet's part a root in ROOTS."
    assert strays(code(SHEETS[name]), roots[0]) == []


@pytest.mark.parametrize("name", [name for name in SHEETS if name.startswith("features/")])
def test_a_features_styles_are_for_its_own_pages(name):
    feature = SHEETS[name].parent.parent
    for page in PACKAGE.rglob("*.html"):
        assert page.is_relative_to(feature) or f"/{SHEETS[name].name}" not in page.read_text(
            "utf-8"
        )
    pages = "".join(page.read_text("utf-8") for page in feature.glob("templates/*.html"))
    first_classes = re.findall(r"^\s*:where\(main\) \.([\w-]+)", code(SHEETS[name]), flags=re.M)
    assert {each for each in first_classes if each not in pages} == set()


def test_only_one_file_writes_a_colour_out():
    literal = r"#[0-9a-fA-F]{3,8}\b|(?:rgb|hsl|hwb|lab|lch)a?\(\s*\d|(?<!-)\b(?:white|black)\b(?!-)"
    scripts = [path for path in PACKAGE.rglob("*.js") if "vendor" not in path.parts]
    found = {path.name for path in [*SHEETS.values(), *scripts] if re.search(literal, code(path))}
    assert found == {COLORS.name}


def test_every_variable_that_is_read_is_set():
    css = "".join(map(code, SHEETS.values()))
    scripts = "".join(map(code, PACKAGE.rglob("*.js")))
    unset = set(re.findall(r"var\(\s*--([\w-]+)", css)) - set(re.findall(r"--([\w-]+):", css))
    assert {
        name for name in unset if not re.search(rf"\b{name.split('-')[-1]}\b", scripts)
    } == set()


def test_each_chip_has_a_colour():
    assert len(re.findall(r"--chip-\d+:", code(COLORS))) == len(CHIP_VALUES)
