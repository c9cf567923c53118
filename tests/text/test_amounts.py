import pytest

from upcard.text.typed_amounts import Amount, AmountReader

ENGLISH, PORTUGUESE = AmountReader("en", ["chips"]), AmountReader("pt-BR", ["fichas"])


@pytest.mark.parametrize(
    ("typed", "chips"),
    [
        *(("1 thousand five hundred", 1500), ("two hundred and fifty", 250), ("twenty-five", 25)),
        *(("a hundred chips", 100), ("half a million", 500_000), ("2 and a half thousand", 2500)),
        *(("2k and 500", 2500), ("1 million 200k", 1_200_000), ("5 hundred thousand", 500_000)),
        *(("100 one more time", 100), ("1k a pop", 1000), ("-1.5k", -1500), ("1,000k", 10**6)),
        *(("100 and good luck", 100), ("0k", 0), ("１００", 100)),
    ],
)
def test_english_amounts(typed, chips):
    assert ENGLISH.read(typed) == Amount(chips)


@pytest.mark.parametrize(
    ("typed", "chips"),
    [
        *(("2 mil e quinhentos", 2500), ("2 mil e 500", 2500), ("dois mil e cinco", 2005)),
        *(("mil", 1000), ("meio milhão", 500_000), ("1 milhão e meio", 1_500_000), ("1.000", 1000)),
        *(("cento e vinte e cinco fichas", 125), ("2 mil e boa sorte", 2000), ("1,5 mil", 1500)),
    ],
)
def test_portuguese_amounts(typed, chips):
    assert PORTUGUESE.read(typed) == Amount(chips)


@pytest.mark.parametrize("reader", [ENGLISH, PORTUGUESE], ids=["en", "pt-BR"])
@pytest.mark.parametrize(
    "typed",
    [
        *("5²", "5 ²", "10³k", "1½", "5①", "₅0", "5 dozen", "5 dúzias", "100 or fifty", "2k5"),
        *("2 thousand five", "2k 5", "1 milhão e 200", "100 e cinquenta", "100 less", "10.00"),
        *("one more time", "a", "k", "meio", "five five", "1k 1k", "-2k and 500", "1.5k 200"),
        *("100 and a half", "all in minus ten", "1.5", "2 thousand and one hundred thousand"),
    ],
)
def test_words_that_could_change_an_amount_are_never_dropped(reader, typed):
    assert reader.read(typed) is None


def test_a_mark_that_could_be_either_kind_is_not_guessed():
    assert ENGLISH.read("1.000") is None
    assert PORTUGUESE.read("1.500 mil") is None
