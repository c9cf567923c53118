import pytest
from sqlalchemy import select

from upcard.runtime.messages import Person
from upcard.store import schema, wallets


@pytest.fixture
def table(chat, database_url):
    table = chat(url=database_url)
    for name in ("ida", "Rui Paz"):
        table.say(name, "hello")
    yield table
    assert not table.read(wallets.mismatches)


def test_gifts(table):
    for typed in ("@rui paz 100", "100 RUI PAZ", "Rui Paz 0.1k chips", "<@Rui Paz> 100"):
        assert table.say("ida", f"!give {typed}").keys == ["gave"]
    for typed, refusal in (
        *(
            (f"Rui Paz {amount}", "badAmount")
            for amount in ("0", "-1", "1.5", "all of it", "9" * 20)
        ),
        ("", "badAmount"),
        ("IDA 5", "badTarget"),
        ("ghost 5", "badTarget"),
        ("Rui Paz 601", "notEnough"),
    ):
        assert table.say("ida", f"!give {typed}").keys == [refusal]
    assert (table.chips("ida"), table.chips("Rui Paz")) == (600, 1400)


def test_a_moderator_adjusts_between_zero_and_the_cap(table):
    assert table.say("mod", "!addchips ida -5k").text == "ida: −1,000 chips, now 0."
    table.say("mod", "!addchips ida 999,999,999,999,999")
    assert table.say("mod", "!addchips ida 2").keys == ["addedChips", "capped"]
    assert table.say("Rui Paz", "!give ida 1").keys == ["badAmount"]
    assert table.chips("ida") == 10**15


def test_chatting_pays_once_for_each_period_in_which_one_spoke(table):
    table.configure(chatChips=7, chatChipsMin=2)
    for _ in range(3):
        table.say("ida", "hi again")
        table.wait(39)
    table.say("Rui Paz", "hi")
    assert table.chips("ida") == 1000
    table.wait(3)
    table.say("ida", "still here")
    table.wait(3600)
    assert (table.chips("ida"), table.chips("Rui Paz")) == (1014, 1007)


def test_top_uses_the_currencys_name_and_marks_ties(table):
    table.configure(currencyName="shells")
    table.say("eva", "!daily")
    table.say("Rui Paz", "!chips")
    table.say("ida", "!chips")
    text = table.say("ida", "!top").text
    assert text.startswith("Most shells:\n1. eva: 1,100\n2. ")
    assert text.count("\n2. ") == 2 and text.endswith("ida is #2 with 1,000.")


def test_a_wallet_opens_when_chips_are_switched_on(chat):
    server = chat(community="discord:1")
    assert server.say("ida", "!chips").keys == ["chipsOff"]
    server.configure(chips="on", startingChips=50)
    assert server.say("ida", "!chips").text == "ida has 50 chips."


def win(table, person):
    table.stack("AH 5C JD 9S")
    assert "blackjack" in table.say("", "!blackjack 10", person=person).keys


def test_the_global_ranking_spans_one_platform_and_shows_account_names(table):
    first, second = table.elsewhere("1", "discord:1"), table.elsewhere("2", "discord:2")
    eva, leo = Person("discord:10", "eva_account", "Queen"), Person("discord:11", "leo")
    for server, person in ((first, eva), (second, eva), (second, leo)):
        win(server, person)
    win(table.elsewhere("3", "twitch:3"), Person("twitch:12", "streamer"))

    def rows(server, line):
        return server.say("", line, person=leo).text.splitlines()[1:]

    assert rows(first, "!ranking") == [
        "1. eva_account: 2 (net +2)",
        "2. leo: 1 (net +1)",
        "leo is #2 with 1 (net +1).",
    ]
    assert rows(first, "!ranking here") == ["1. Queen: 1 (net +1)", "leo has no place yet."]
    first.say("", "!ranking hide", person=eva)
    assert rows(first, "!ranking")[0] == "1. leo: 1 (net +1)"
    first.configure(globalRanking="off")
    assert rows(first, "!ranking") == rows(first, "!ranking here")


def test_forgetme_erases_the_name_everywhere_and_mints_no_chips(table):
    here, there = table.elsewhere("1", "twitch:1"), table.elsewhere("2", "twitch:2")
    eva = Person("twitch:77", "eva_account", "Queen Eva")

    def say(where, line):
        return where.say("", line, person=eva)

    for where in (here, there):
        win(where, eva)
        say(where, "!daily")
    say(here, "!newgame")
    say(here, "!set 1 2 4")
    say(here, "!cancel")
    say(there, "!create_table")
    assert say(here, "!forgetme confirm").keys == ["forgetSeated"]
    say(there, "!leave_table")
    assert say(here, "!forgetme").keys == ["forgetAsk"]
    assert "Queen Eva" in here.say("leo", "!showstats 1").text
    assert say(here, "!forgetme confirm").keys == ["forgotten"]

    say(there, "only chatting")
    everything = table.read(
        lambda t: {n: t.rows(select(x)) for n, x in schema.metadata.tables.items()}
    )
    assert not any(name in str(everything).lower() for name in ("eva_account", "queen eva"))
    assert not any("twitch:77" in str(everything[name]) for name in ("rounds", "results"))
    assert {row.board for row in everything["notes"] if "twitch:77" in str(row)} == {
        "kept.limits",
        "kept.forgotten",
    }
    assert "1. someone" in here.say("leo", "!showstats 1").text
    assert say(there, "!daily").keys == ["dailyWait"]
    assert say(there, "!chips").text == "Queen Eva has 1,115 chips."
