import pytest

from upcard.text.answers import read_answer


@pytest.mark.parametrize("typed", ["confirm", "Yes!", "SIM", "confirmo", "sim, por favor", "ｙ"])
def test_a_yes(typed):
    assert read_answer(typed) is True


@pytest.mark.parametrize("typed", ["no", "Não", "nao", "cancel", "cancelar", "no thanks"])
def test_a_no(typed):
    assert read_answer(typed) is False


@pytest.mark.parametrize("typed", ["", "please", "yes no", "confirm?", "do not confirm", "yes 2"])
def test_anything_else_is_neither(typed):
    assert read_answer(typed) is None
