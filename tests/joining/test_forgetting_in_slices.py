"""`forgetme` clears old events and tables a slice at a time, so that nobody waits for it."""

from sqlalchemy import select

from upcard.features.privacy import traces
from upcard.store import schema


def test_the_oldest_traces_go_a_moment_later_and_new_play_stays(chat, database_url, monkeypatch):
    monkeypatch.setattr(traces, "ROWS_A_SLICE", 1)
    room = chat(url=database_url)

    def play():
        room.stack("AS 9D KS 9C")
        room.say("zelda", "!blackjack 10")

    def times_named():
        events = room.read(lambda t: t.rows(select(schema.events)))
        tables = room.read(lambda t: t.rows(select(schema.tables)))
        named = [row.at for row in events if "zelda" in str(row)]
        return {*named, *(row.updated_at for row in tables if "zelda" in str(row))}

    for _ in range(5):
        play()
        room.wait(1)
    assert room.say("zelda", "!forgetme confirm").keys == ["forgotten"]
    assert 0 < len(times_named()) < 5
    room.wait(0.01)
    play()
    played_again = schema.stamp(room.clock())
    room.wait(1)
    assert times_named() == {played_again}
    assert "forgetme" not in str(room.read(lambda t: t.rows(select(schema.timers))))
