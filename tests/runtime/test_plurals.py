import tomllib
from datetime import date

import pytest

from upcard.text.phrases import Day, Number, Series, counted, dump_phrases, load_phrases, say
from upcard.text.plurals import plural_forms
from upcard.text.voice import Voice, use_host_lines

RUSSIAN = """[words]
"players.one" = "$count игрок"
"players.few" = "$count игрока"
"players.many" = "$count игроков"
"days.one" = "один день"
"days.other" = "дней: $count"
currency = "фишки"
"currency.one" = "фишка"
"currency.many" = "фишек"
"""


@pytest.fixture
def russian():
    use_host_lines({"ru": tomllib.loads(RUSSIAN)["words"]})
    yield Voice("ru")
    use_host_lines({})


def test_russian_gets_its_three_forms(russian):
    said = [russian.say(counted("players", count)) for count in (0, 1, 2, 5, 11, 21, 22)]
    assert said == [
        "0 игроков",
        "1 игрок",
        "2 игрока",
        "5 игроков",
        "11 игроков",
        "21 игрок",
        "22 игрока",
    ]
    assert plural_forms("ru") == ("one", "few", "many", "other")


def test_the_currency_agrees_with_its_amount(russian):
    said = [russian.say(say("amount.chips", amount=n)) for n in (1, 3, 100, 1021)]
    assert said == ["1 фишка", "3 фишки", "100 фишек", "1\xa0021 фишка"]


def test_a_line_that_spells_out_one_never_stands_for_21(russian):
    assert russian.say(counted("days", 21)) == "дней: 21"
    assert russian.say(counted("import.rows", 21)) == "21 rows"


def test_brazilians_count_none_in_the_plural():
    assert Voice("pt-BR").say(say("amount.chips", amount=0)) == "0 fichas"


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        ("en", ["a, b and c", "a or b", "14 Mar 2026", "1,234,567.5"]),
        ("tlh", ["a, b and c", "a or b", "14 Mar 2026", "1,234,567.5"]),
        ("de", ["a, b und c", "a oder b", "14.03.2026", "1.234.567,5"]),
        ("hi", ["a, b और c", "a या b", "14 मार्च 2026", "12,34,567.5"]),
    ],
)
def test_lists_days_and_numbers_follow_the_language_after_being_stored(language, expected):
    values = [Series(("a", "b", "c")), Series(("a", "b"), "or"), Day(date(2026, 3, 14))]
    stored = dump_phrases([say("any", value=each) for each in (*values, Number(1234567.5, 1))])
    assert [Voice(language).say(each.values["value"]) for each in load_phrases(stored)] == expected
