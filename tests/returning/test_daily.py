from datetime import UTC, datetime, timedelta

import pytest

from tests.returning.playing import DAY, HOUR, LOSE, MONDAY, go_broke
from tests.setgame.playing import Game
from tests.setgame.test_puzzle import solve
from tests.support.chat import buttons_of
from upcard.store import wallets


def test_the_daily_chips_come_at_midnight_on_a_day_of_23_hours(chat, database_url):
    table = chat(url=database_url, at=datetime(2027, 3, 14, 5, tzinfo=UTC), timezone="new york")
    table.say("ida", "!daily")
    table.wait(23 * HOUR - 1)
    assert table.say("ida", "!daily").text == "ida, your next daily chips come in 1 s."
    table.wait(1)
    assert table.say("ida", "!daily").keys == ["daily"]
    table.configure(dailyChips=0)
    assert table.say("rui", "!daily").keys == ["dailyOff"]


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("america/sao paulo", "America/Sao_Paulo"),
        ("São Paulo", "America/Sao_Paulo"),
        ("gmt-3", "UTC-03:00"),
        ("+5:30", "UTC+05:30"),
        ("utc", "UTC"),
    ],
)
def test_a_zone_is_read_as_people_name_it(chat, typed, stored):
    said = chat().say("mod", f"!config timezone {typed}").texts["settingSaved"]
    assert said == f"timezone is now {stored}."


def test_the_reply_tells_the_time_there_or_asks_which_zone(chat):
    table = chat(at=datetime(2027, 7, 1, 2, tzinfo=UTC))
    assert table.say("mod", "!config timezone EST").text.splitlines() == [
        "timezone is now America/New_York.",
        "It is 22:00 on Wednesday there now.",
    ]
    assert "America/Caracas, Europe/Madrid" in table.say("mod", "!config timezone Valencia").text
    assert table.say("mod", "!config decks 2").keys[1:] != ["timeThere"]


@pytest.mark.parametrize("typed", ["Mars", "../UTC", "America", "UTC+25", "東京"])
def test_an_unknown_zone_is_refused_by_name(chat, typed):
    assert f"no time zone called {typed}." in chat().say("mod", f"!config timezone {typed}").text


def test_hopping_between_zones_pays_no_date_twice_and_none_early(chat):
    table, paid = chat(at=MONDAY), []
    for hour in range(4 * 24):
        table.configure(timezone=("UTC", "Kiritimati", "Pago Pago", "Tokyo", "UTC-1")[hour % 5])
        paid += [hour] * (table.say("ida", "!daily").keys[0] == "daily")
        table.wait(HOUR)
    assert paid[1] >= 12
    assert len(paid) in (4, 5)  # the dates from Monday to Friday


def test_a_missed_day_ends_a_streak_and_every_seventh_pays(chat):
    table, bonuses = chat(at=MONDAY), []
    for day in range(19):
        if day != 4:
            bonuses += [day] * ("streakBonus" in table.say("ida", "!daily").keys)
        table.wait(DAY)
    assert bonuses == [11, 18]
    assert table.chips("ida") == 1000 + 18 * 100 + 2 * 500


def test_no_rescue_with_a_stake_in_another_channel_or_after_a_gift(chat):
    table = chat(at=MONDAY.replace(hour=0))
    table.say("rui", "!chips")
    table.say("ida", "!daily")
    table.stack(LOSE)
    table.say("ida", "!blackjack all")
    assert table.elsewhere("other").say("ida", "!daily").keys == ["dailyWait"]
    table.say("ida", "!stand")
    table.wait(HOUR)
    assert table.say("ida", "!daily").keys == ["rescued"]
    table.say("ida", "!give rui all")
    table.wait(23 * HOUR)
    assert table.say("ida", "!daily").keys == ["daily"]
    go_broke(table, "ida")
    assert "next free chips come in 1 h" in table.say("ida", "!blackjack 10").text
    table.wait(HOUR)
    assert table.say("ida", "!daily").keys == ["rescued"]


def test_no_rescue_while_staked_in_a_crowd(chat):
    table = chat()
    table.say("ida", "!daily")
    table.say("ida", "!crowd all")
    assert table.say("ida", "!daily").keys == ["dailyWait"]


@pytest.mark.parametrize("asked_in", ["main", "other"])
def test_no_rescue_while_a_hand_that_was_left_can_still_win(chat, database_url, asked_in):
    table = chat(url=database_url, maxPlayers=3)
    table.say("ida", "!daily")
    table.stack("TS 9D 8C 7H 9C TD")
    for name, line in (("ida", "blackjack all"), ("rui", "blackjack 10"), ("ida", "deal")):
        table.say(name, f"!{line}")
    assert table.say("ida", "!leave_table").table.state.in_play
    assert table.elsewhere(asked_in).say("ida", "!daily").keys == ["dailyWait"]
    table.say("rui", "!stand")
    assert table.elsewhere(asked_in).say("ida", "!daily").keys == ["rescued"]


def test_every_refusal_for_chips_says_what_to_do_and_has_its_button(chat):
    table = chat()
    table.say("rui", "!chips")

    def refused(line="!blackjack 10"):
        answer = table.say("ida", line)
        screen = answer.reply.screen
        buttons = buttons_of(screen, answer.update.voice).values() if screen else ()
        return answer.text, [(each.command, each.style) for each in buttons]

    assert refused("!give rui 5k")[0].endswith("Try a smaller amount.")
    table.stack(LOSE)
    table.say("ida", "!blackjack all")
    assert refused("!double")[0].endswith("Play on with what you have on the table.")
    table.say("ida", "!stand")
    for _ in ("the daily chips", "the rescue"):
        for line in ("!blackjack 10", "!blackjack all", "!crowd 10", "!give rui 5"):
            text, buttons = refused(line)
            assert text.endswith("Get free chips with !daily.")
            assert buttons == [("daily", "primary")]
        table.say("ida", "!daily")
        go_broke(table, "ida")
    text, buttons = refused("!daily")
    assert text.endswith("!puzzle pays 100 chips. Your next free chips come in 1 h.")
    assert buttons == [("puzzle", "primary")]
    table.configure(dailyChips=0, puzzleChips=0)
    assert refused() == ("ida, that takes 10 chips and you have 0. Ask a moderator for chips.", [])


def test_sets_pay_only_in_a_contested_game_and_thirty_a_day(chat, database_url):
    table = chat(url=database_url, at=MONDAY)
    assert "setsPaid" not in Game(table).finish("ida").keys

    def contest(count):
        game = Game(table)
        for name in ("rui", *["ida"] * count):
            game.claim(name, game.a_set())
        return table.say("ida", "!cancel").texts["setsPaid"]

    assert contest(18) == "The sets pay chips: ida +180, rui +10."
    assert contest(18) == "The sets pay chips: ida +120 (the day's limit), rui +10."
    table.say("ida", "!forgetme confirm")
    table.configure(timezone="Kiritimati")
    assert contest(2) == "The sets pay chips: rui +10."
    table.wait(12 * HOUR)
    assert contest(2) == "The sets pay chips: ida +20, rui +10."
    assert not table.read(wallets.mismatches)


def test_forgetting_earns_no_second_daily_rescue_or_puzzle(chat):
    table = chat()
    assert solve(table)[-1].texts["puzzlePaid"] == "That pays 100 chips: ida has 1,100."
    table.say("ida", "!daily")
    go_broke(table, "ida")
    table.say("ida", "!daily")
    go_broke(table, "ida")
    assert table.say("ida", "!forgetme confirm").keys == ["forgotten"]
    assert table.say("ida", "!daily").keys == ["dailyWait"]
    assert "puzzleSolved" in solve(table)[-1].keys
    assert table.chips("ida") == 0


@pytest.mark.parametrize("off", [{"chips": "off"}, {"puzzleChips": 0, "setChips": 0}])
def test_set_pays_nothing_where_that_is_off(chat, off):
    table = chat(at=MONDAY + timedelta(days=1), **off)
    keys = solve(table)[-1].keys + Game(table).finish("ida", "rui").keys
    assert {"puzzleSolved", "gameOver"} <= {*keys}
    assert not {"puzzlePaid", "setsPaid"} & {*keys}
    assert table.chips("ida") in (None, 1000)
