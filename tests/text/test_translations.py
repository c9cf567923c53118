import asyncio

import pytest

from tests.support.program import upcard
from upcard.config import load_config
from upcard.errors import UserError
from upcard.runtime.workers import WorkerPool
from upcard.status import english
from upcard.surfaces.discord.outbound.layout import text_payload
from upcard.surfaces.doctor import examine
from upcard.text import locale_lines
from upcard.text.locale_lines import LABEL, shipped, shipped_languages
from upcard.text.phrases import counted, say
from upcard.text.picture_words import say_in_picture
from upcard.text.translations.codes import file_of, read_code
from upcard.text.translations.originals import originals
from upcard.text.translations.reading import lines_in_folder, read_translation
from upcard.text.translations.writing import write_translation
from upcard.text.voice import Voice, languages, locale, use_host_lines

RUSSIAN = """\
chips = У $user $balance $currency.
currency.one = фишка
currency.few = фишки
currency.many = фишек
players.one = $count игрок
players.few = $count игрока
players.many = $count игроков
"""


@pytest.fixture
def home():
    yield load_config().folder()
    use_host_lines({})


def save(home, text, code="ru"):
    path = file_of(home, code)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def voice_from(home, text, code="ru"):
    save(home, text, code)
    use_host_lines(lines_in_folder(home))
    return Voice(code)


def test_russian_gets_its_three_plural_forms(home):
    voice = voice_from(home, RUSSIAN)
    assert [voice.say(counted("players", n)) for n in (0, 1, 2, 5, 11, 21, 22, 112)] == [
        *("0 игроков", "1 игрок", "2 игрока", "5 игроков"),
        *("11 игроков", "21 игрок", "22 игрока", "112 игроков"),
    ]
    said = [voice.say(say("chips", user="Ани", balance=n)) for n in (1, 3, 1000, 1001)]
    assert [each.split()[-1] for each in said] == ["фишка.", "фишки.", "фишек.", "фишка."]
    assert voice.say(say("currency")) == "фишек"
    assert voice.say(say("tableClosed")) == "The table is closed."
    assert ("ru" in languages(), locale("ru").texts["language.name"]) == (True, "Русский")


def test_a_host_translates_plays_and_loses_the_file(home, tmp_path):
    made = upcard("translate", "RU")
    path = file_of(home, "ru")
    assert (made.returncode, str(path) in made.stdout) == (0, True)
    text = path.read_text("utf-8-sig")
    assert "> $user has $balance $currency.\nchips = \n" in text
    path.write_text(
        text + RUSSIAN + "typed.thousand = тыс\ncommandWord.chips = Счёт, фишки", "utf-8"
    )

    def play(lines):
        run = upcard("play", "--db", f"sqlite:///{tmp_path / 'kept.db'}", input=lines)
        assert (run.returncode, run.stderr) == (0, "")
        return run.stdout

    assert "У ana 1\xa0000 фишек." in play("config language ru\nana: !chips\n")
    assert "У ana 3\xa0000 фишек." in play("addchips ana 2 тыс\nana: !счет\n")
    path.unlink()
    assert "ana has 3\xa0000 chips." in play("ana: !chips\n")


WRONG = {
    "tableClosed Стол закрыт.": "noEquals",
    "tableclosed = Стол закрыт.": "unknownName",
    "tableClosed = Стол $stol закрыт.": "unknownPlaceholder",
    "tableClosed = Стол $стол закрыт.": "dollar",
    "tableClosed = \x1b[2J": "control",
    "tableClosed = " + "я" * 401: "tooLong",
    "nameTaken = Имя занято.": "missingPlaceholder",
    "days.one = один день": "missingPlaceholder",  # it is also the form of 21
    "days.two = $count дня": "noSuchForm",
    "chips = $balance": "twice",
    "button.forget = Забыть\\nменя": "oneLine",
    "typed.numbers = два": "notPair",
    "typed.numbers = два=two": "notPair",
    "typed.numbers = two=3": "taken",
    "typed.zones = a=b=c": "notPair",
    "typed.yes = да no": "taken",
    "typed.unit.month = m": "taken",
    "commandWord.hit = stand": "taken",
    "commandWord.hit = /ban": "notWord",
    "commandWord.hit = " + "я" * 33: "notWord",
    "typed.thousand = _": "notWord",
    "typed.thousand = 5": "notWord",
    "typed.clock.noon = (.*": "notWord",
    "typed.clock.noon = \u0301я\u0301 =": "notWord",
}


@pytest.mark.parametrize(("line", "fault"), WRONG.items(), ids=range(len(WRONG)))
def test_a_wrong_line_is_named_and_spoils_no_other(line, fault):
    read = read_translation("ru", f"{RUSSIAN}{line}\nsomeone = кто-то".encode())
    assert [(number, why.key) for number, why in read.faults] == [(8, f"translation.{fault}")]
    assert read.lines == read_translation("ru", RUSSIAN.encode()).lines | {"someone": "кто-то"}


def test_the_doctor_names_lines_and_files_that_are_not_used(home):
    save(home, RUSSIAN + "tableClosed = $stol\n")
    save(home, RUSSIAN, "ru - Copy")
    run = upcard("doctor")
    assert run.returncode == 1
    assert "ru.txt has 7 of " in run.stdout
    assert "✗ Line 8 of translations/ru.txt is not used.\n    upcard cannot fill in $stol" in (
        run.stdout
    )
    assert "✗ translations/ru - Copy.txt is not used." in run.stdout
    assert "Restart" not in run.stdout


def test_the_dashboards_doctor_tells_of_an_edit_that_needs_a_restart(home):
    voice_from(home, RUSSIAN)
    save(home, RUSSIAN + "someone = кто-то")
    last = asyncio.run(examine(load_config(), "folder"))[-1]
    assert (last.level, english(last.advice)) == ("note", "Restart upcard to use it.")


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"], ids=["LF", "CRLF", "CR"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_a_file_is_read_as_editors_save_it(encoding, newline):
    text = (RUSSIAN + "slip").replace(" = ", "\t=\xa0").replace("\n", f" {newline}")
    read = read_translation("ru", text.encode(encoding))
    assert read.lines == read_translation("ru", RUSSIAN.encode()).lines
    assert (len(read.lines), [number for number, _ in read.faults]) == (7, [8])


def test_a_file_in_an_old_code_page_is_neither_misread_nor_rewritten(home):
    content = RUSSIAN.encode("cp1251")
    read = read_translation("ru", content)
    assert (read.lines, {why.key for _, why in read.faults}) == ({}, {"translation.encoding"})
    path = save(home, content)
    with pytest.raises(UserError, match=r"Line 1 of .* is not UTF-8"):
        write_translation(home, "ru")
    assert path.read_bytes() == content


def test_translating_again_keeps_all_that_was_written(home):
    written = [*RUSSIAN.splitlines(), "# моя заметка", "goneLine = старое", *WRONG]
    before = "\r\n".join(written).encode("utf-16")
    path = save(home, before)
    after = write_translation(home, "ru").read_bytes()
    assert set(written) <= set(after.decode("utf-8-sig").split("\n"))
    assert read_translation("ru", after).lines == read_translation("ru", before).lines
    assert len(read_translation("ru", after).faults) == len(WRONG) + 1
    assert write_translation(home, "ru").read_bytes() == after
    assert [copy.read_bytes() for copy in (path.parent / "previous").iterdir()] == [before]


@pytest.mark.parametrize("language", shipped_languages())
def test_every_shipped_line_would_be_accepted_from_a_host(language):
    code = "en-GB" if language == "en" else language
    lines = shipped(language).texts | {LABEL + k: v for k, v in shipped(language).labels.items()}
    listed = {key: lines[key] for key in originals(code) if lines.get(key)}
    text = "\n".join(f"{key} = {line}".replace("\n", "\\n") for key, line in listed.items())
    assert [english(why) for _, why in read_translation(code, text.encode()).faults] == []
    assert len(listed) > 3000
    assert not any(key.startswith(LABEL) for key in shipped(language).texts)


@pytest.mark.parametrize("code", ["pt-BR", "pt-PT"])
def test_a_shipped_language_fills_the_gaps(home, code):
    shipped_line = Voice("pt-BR").say(say("nobodyYet"))
    voice = voice_from(home, "tableClosed = Fechou!\nlabel.tableClosed = Fim", code)
    assert (voice.say(say("tableClosed")), voice.say(say("nobodyYet"))) == ("Fechou!", shipped_line)
    assert locale(code).messages["tableClosed"][1:3] == ("Fim", "Fechou!")
    assert f"> Now: {shipped_line}\n" in write_translation(home, code).read_text("utf-8")


@pytest.mark.parametrize(
    ("typed", "advice"),
    [("Russian", "translate ru"), ("xx", "no language"), ("../ru", "no language"), ("en", "en-GB")],
)
def test_a_bad_code_is_explained(typed, advice):
    with pytest.raises(UserError, match=advice):
        read_code(typed)


def test_a_line_is_text_on_discord(home):
    voice = voice_from(home, "tableClosed = # **a** @everyone <@1> [b](c)")
    payload = text_payload(say("tableClosed"), voice).json
    shown = payload["components"][0]["content"]
    assert shown == "\\# \\*\\*a\\*\\* @\u200beveryone \\<@1> \\[b](c)"
    assert payload["allowed_mentions"] == {"parse": [], "users": []}


def test_a_line_is_no_pattern_in_the_terminal(home):
    save(home, "you = \\1ты\nyou.joiners = (и\nchips = $user имеет [bold]$balance\n")
    run = upcard("play", "--set", "language=ru", input="chips\n")
    assert (run.stderr, "\\1ты имеет [bold]1\xa0000" in run.stdout) == ("", True)


def test_a_word_cannot_take_that_of_another_shipped_command():
    faults = read_translation("pt-PT", b"commandWord.hit = parar").faults
    assert [why.values["name"] for _, why in faults] == ["commandWord.stand"]


def test_a_picture_has_english_for_a_script_that_it_cannot_draw(home):
    voice = voice_from(home, "button.hit = ヒット\nbutton.stand = Стоп", "ja")
    said = [say_in_picture(voice, say(f"button.{move}")) for move in ("hit", "stand")]
    assert said == ["Hit", "Стоп"]


def test_a_worker_process_speaks_the_hosts_language(home):
    voice = voice_from(home, RUSSIAN)
    with WorkerPool(1) as pool:
        assert pool.submit(voice.say, counted("players", 3)).result(60) == "3 игрока"


def test_a_shipped_line_in_the_wrong_form_is_left_out(monkeypatch, tmp_path):
    file = tmp_path / "nl.toml"
    file.write_text('[messages]\nchips = "$user heeft"\n[words]\nsomeone = ["a"]\nquoted = "b"')
    monkeypatch.setattr(locale_lines, "locale_files", lambda: (file,))
    assert shipped.__wrapped__("nl").texts == {"quoted": "b"}
