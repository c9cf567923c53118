"""A failure says whether the action may have been stored."""

import time
from contextlib import contextmanager

import pytest

from upcard.errors import TooLate, Unavailable, Unconfirmed


@pytest.mark.parametrize(
    ("during_commit", "reply"), [(True, "unconfirmed"), (False, "unavailable")]
)
def test_a_connection_lost_during_the_commit_is_no_sure_failure(
    chat, monkeypatch, during_commit, reply
):
    table = chat()
    before = table.say("ida", "!chips") and table.chips("ida")
    writing, is_up = table.runtime.database.writing, [during_commit]

    @contextmanager
    def losing_the_connection():
        if is_up.pop() if is_up else False:
            with writing() as transaction:
                yield transaction
        raise Unavailable("The server closed the connection", disconnected=True)

    with monkeypatch.context() as patches:
        patches.setattr(table.runtime.database, "writing", losing_the_connection)
        with pytest.raises(Unavailable) as failure:
            table.say("mod", "!addchips ida 5")
    assert failure.value.reply == reply
    assert isinstance(failure.value, Unconfirmed) == (table.chips("ida") == before + 5)


def test_a_command_whose_turn_comes_too_late_is_not_carried_out(chat):
    table = chat()
    table.say("ida", "!chips")
    request = table.request("mod", "!addchips ida 5")
    with pytest.raises(TooLate):
        table.run(table.runtime.submit(request, start_by=time.monotonic() - 1))
    assert table.chips("ida") == 1000
