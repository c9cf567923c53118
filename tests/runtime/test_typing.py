"""Commands as people really type them."""

import pytest

from upcard.runtime.messages import Person, Place

UNDECIDED = "TS 9D 7C TH"


@pytest.mark.parametrize(
    ("typed", "stake"),
    [
        *((words, 100_000) for words in ("all", "ALL IN", "all in lets go", "all chips", "all!")),
        *(
            (words, 100_000)
            for words in ("all 🔥", "all🔥🔥", "all 👍🏽", "all <:pog:123>", "all 4Head")
        ),
        *((words, 50_000) for words in ("half", "50 percent", "50 per cent", "50%", "５０％")),
        *(
            (words, 2_500)
            for words in ("2.5 thousand", "2.5 k", "25 hundred", "2,500 chips please")
        ),
        *((words, 100) for words in ("100 Kappa lets go", "100 4Head", "100, please", "１００")),
        ("0.1 million", 100_000),
    ],
)
def test_a_stake_is_read(chat, typed, stake):
    table = chat(UNDECIDED, startingChips=100_000)
    assert table.say("ida", f"!blackjack {typed}", emotes=frozenset({"4Head"})).keys == ["deal"]
    assert table.chips("ida") == 100_000 - stake


@pytest.mark.parametrize(
    "typed",
    [
        *("all of you should try this", "half the chat is asleep", "all Kappa", "10 mil"),
        *("50 percent of you", "1 thousand five", "100 and a half", "100 or 200"),
    ],
)
def test_a_stake_is_never_a_guess(chat, typed):
    table = chat(UNDECIDED, startingChips=100_000)
    assert table.say("ida", f"!blackjack {typed}").keys == ["usage"]


@pytest.mark.parametrize(
    ("typed", "stake"),
    [("10 mil", 10_000), ("1,5 mil", 1_500), ("metade", 50_000), ("10 por cento", 10_000)],
)
def test_the_communitys_own_number_words_are_read(chat, typed, stake):
    table = chat(UNDECIDED, startingChips=100_000, language="pt-BR")
    table.say("ida", f"!blackjack {typed}")
    assert table.chips("ida") == 100_000 - stake


def test_a_double_for_another_amount_is_refused(chat):
    table = chat("5S 9D 6C TH 9S")
    table.say("ida", "!blackjack 100")
    assert table.say("ida", "!double 50").keys == ["fixedStake"]
    assert "double" in table.say("ida", "!double 100").keys


@pytest.mark.parametrize("command", ["give", "addchips"])
@pytest.mark.parametrize(
    "typed",
    [
        *("d'arcy 10%", "@d’arcy, 100 thanks", "ｄ＇ａｒｃｙ １００", "D'Arcy 100 gold bars"),
        *("100 gold bars to d'arcy", "100 d'arcy thanks", "<@d'arcy>, 0.1 thousand"),
    ],
)
def test_gifts_and_grants_read_names_and_amounts_alike(chat, command, typed):
    table = chat(currencyName="gold bars")
    table.say("d'arcy", "hello")
    table.say("mod", f"!{command} {typed}")
    assert table.chips("d'arcy") == 1100


def test_an_accounts_name_comes_before_a_nickname(chat):
    table = chat(community="discord:1", chips="on")
    table.say("x", "!chips", person=Person("discord:2", "copycat", "bo"))
    table.say("bo", "!chips")
    table.say("ida", "!give bo 10")
    assert (table.chips("bo"), table.chips("2")) == (1010, 1000)


def test_a_member_who_is_mentioned_can_be_given_chips_before_using_any_command(chat):
    table = chat(community="discord:1", chips="on")
    given = table.say("ida", "!give <@2> 10", mentions=(Person("discord:2", "bo"),))
    assert (given.text, table.chips("2")) == ("ida gives bo 10 chips.", 1010)


def test_an_argument_is_never_silently_dropped(chat):
    table = chat()
    for name in ("ida", "rui", "eva"):
        table.say(name, "!chips")
    table.say("rui", "!daily")
    assert table.say("ida", "!chips rui").text == "rui has 1,100 chips."
    assert table.say("ida", "!chips nobody").keys == ["chips", "badTarget"]
    assert table.say("ida", "!top 2").text.count("\n") == 3
    assert table.say("ida", "!top 999").keys == ["badPlaces"]
    assert table.say("ida", "!help juggling").keys[0] == "helpUnknown"
    assert table.say("ida", "!create_table 100").keys == ["tableCreated", "argumentUnused"]
    assert table.say("rui", "!join_table 100").keys == ["joined", "hostedNoBet"]


@pytest.mark.parametrize(
    ("typed", "command"),
    [
        *(
            ("!bal", "chips"),
            ("！chips", "chips"),
            ("!lb", "leaderboard"),
            ("!bet 10", "blackjack"),
        ),
        *(
            ("!stay", "stand"),
            ("!rules", "rules"),
            ("!new game", "newgame"),
            ("bj how to play", "howtoplay"),
        ),
        *(
            ("!create table", "create_table"),
            ("!createtable", "create_table"),
            ("!new phone", None),
        ),
    ],
)
def test_the_words_that_people_try_first(chat, typed, command):
    assert chat().say("ida", typed).update.command == command


def test_the_rules_follow_the_settings(chat):
    table = chat(dealerHitsSoft17="on", blackjackPayout="6to5", allowSurrender="off", decks=1)
    rules = table.say("ida", "!rules").text
    assert all(part in rules for part in ("hits a soft 17", "pays 6:5", "One deck"))
    assert "Surrender" not in rules


def test_one_chip_is_singular(chat):
    assert chat(startingChips=1).say("ida", "!chips").text == "ida has 1 chip."
    assert chat(startingChips=1, language="pt-BR").say("ida", "!chips").text == "ida tem 1 ficha."


def test_a_shorter_period_for_chat_chips_applies_at_once(chat):
    table = chat(chatChips=10)
    table.say("ida", "hello")
    table.configure(chatChipsMin=1)
    table.wait(60)
    assert table.chips("ida") == 1010


def test_a_deleted_channel_leaves_the_lists_and_no_refusal_shows_an_id(chat):
    table = chat(community="discord:1", channels="111, 222", setChannels="111")
    outside = Place("discord:1", "discord:333", aliases=frozenset({"333"}))
    refusal = table.say("ida", "", command="blackjack", place=outside).text
    assert refusal == "ida, games are played in other channels."
    table.run(table.runtime.channel_deleted(Place("discord:1", "discord:111")))
    lists = table.say("ida", "!help").update.settings.channel_lists
    assert (lists["channels"], lists["setChannels"]) == (["222"], [])


def test_the_latest_game_is_the_last_by_sequence_whatever_the_clock_says(chat):
    table = chat()
    for name in ("ida", "rui", "eva", "bo"):
        table.say(name, "!newgame")
        table.say(name, "!cancel")
        assert table.state("set").starter == f"local:{name}"


def test_a_channels_name_may_start_with_an_emoji(chat):
    table = chat(community="discord:1", channels="#🎲-cards")
    place = Place("discord:1", "discord:5", aliases=frozenset({"5", "🎲-cards"}))
    assert table.say("ida", "!newgame", place=place).keys == ["gameStarted"]
