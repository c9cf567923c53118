import pytest

from upcard.features.import_export import sql
from upcard.runtime.messages import Person, Place
from upcard.store import communities


@pytest.mark.parametrize(
    ("line", "command"),
    [
        *[
            (line, "hit")
            for line in ("!hit", "bj hit", "!bj hit", "!H", "  BJ   Hit  me ", "!hit!")
        ],
        *[(line, "blackjack") for line in ("bj 100", "bj half", "!bj", "!bj lots", "bj 5k")],
        ("bj create-table", "create_table"),
        ("!points\U000e0000", "chips"),
        *[(line, None) for line in ("hit", "!hits", "bj", "bj is fun", "bj all day", "bjorn hit")],
        *[(line, None) for line in ("!", "", "!song", "!pick 3", "say !hit", "\x00\ud800")],
    ],
    ids=ascii,
)
def test_what_counts_as_a_command(chat, line, command):
    answer = chat().say("ida", line)
    assert answer.update.command == command
    assert bool(answer.keys) == bool(command)


def test_another_prefix_replaces_the_first_and_shows_in_replies(chat):
    table = chat(commandPrefix="?")
    assert table.say("ida", "!hit").keys == []
    assert "?blackjack" in table.say("ida", "?hit").text
    assert table.say("ida", "bj hit").keys == ["noHand"]


def test_disabling_an_alias_leaves_its_command(chat):
    table = chat(disabledCommands="!Points, daily")
    assert table.say("ida", "!points").keys == table.say("ida", "bj daily").keys == []
    assert table.say("ida", "!balance").keys == ["chips"]
    assert table.say("ida", "", command="daily").keys == ["commandOff"]


@pytest.mark.parametrize(
    ("typed", "name", "value"),
    [
        ("DECKS 2", "decks", "2"),
        ("decks=2", "decks", "2"),
        ("allow_double No", "allowDouble", "off"),
        ("blackjackpayout 6:5", "blackjackPayout", "6:5"),
        ("maxBet 1,500", "maxBet", "1,500"),
        ("language PT_br", "language", "pt-BR"),
        ("currencyName gold stars", "currencyName", "gold stars"),
        ("moderatorRole <@&55>", "moderatorRole", "55"),
        ("channels <#1><#2>; #Games", "channels", "1, 2, games"),
    ],
)
def test_settings_as_people_type_them(chat, typed, name, value):
    table = chat()
    assert table.say("mod", f"!config {typed}").keys == ["settingSaved"]
    shown = table.say("mod", f"!config {name}")
    assert shown.update.voice.say(shown.reply.phrase.values["value"]) == value


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("decks 0", "from 1 to 8"),
        ("decks 2.5", "from 1 to 8"),
        ("allowDouble maybe", "on or off"),
        ("turnOrder random", "seats, together"),
        ("maxBet 5", "“Smallest bet” (10) cannot be above “Largest bet” (5)"),
        ("startingChips 1" + "0" * 30, "to 1,000,000,000,000,000"),
        ("colour blue", "no setting called colour"),
        ("disabledCommands config", "config is not a command that can be disabled"),
        ("commandPrefix two words", "up to 5 characters"),
    ],
)
def test_a_bad_setting_names_what_is_allowed_and_changes_nothing(chat, typed, cause):
    table = chat()
    assert cause in table.say("mod", f"!config {typed}").texts["badSetting"]
    assert table.read(lambda t: communities.community(t, "local")).settings == "{}"


def test_reset_restores_the_platforms_default(chat):
    server = chat(community="discord:1", chips="on")
    assert server.say("mod", "!config chips reset").text == "Betting is now off."


@pytest.mark.parametrize("line", ["!config", "!message win hi", "!addchips ida 5", "!overlay"])
def test_moderators_commands_are_refused_to_others(chat, line):
    assert chat().say("ida", line).keys == ["notAllowed"]


def test_a_role_can_moderate(chat):
    server = chat(community="discord:1", moderatorRole="@Dealers")
    person = Person("discord:9", "ida", roles=frozenset({"55", "dealers"}))
    assert server.say("", "!config decks 1", person=person).keys == ["settingSaved"]


def test_games_start_only_in_the_channels_listed(chat):
    server = chat(community="discord:1", channels="games")
    for aliases, key in (({"5", "general"}, "wrongChannel"), ({"6", "games"}, "gameStarted")):
        place = Place("discord:1", f"discord:{min(aliases)}", aliases=frozenset(aliases))
        assert server.say("ida", "", command="newgame", place=place).keys == [key]


def test_live_only_holds_back_new_games_but_not_one_in_play(chat):
    stream = chat("KH 8C QD TS", community="twitch:1", liveOnly="on")
    stream.say("ida", "!blackjack 10")
    stream.run(stream.runtime.introduce(stream.place, live=False))
    assert stream.say("ida", "!stand").keys == ["win"]
    assert (
        stream.say("ida", "!blackjack 10").keys == stream.say("ida", "!newgame").keys == ["notLive"]
    )


def test_a_message_is_rewritten_shown_and_reset(chat):
    table = chat("KH 8C QD TS " * 2)
    table.say("mod", "!message WIN 👩‍🚀 $user nets $amount $currency, not $5 or {0}%s")
    assert "$balance" in table.say("mod", "!message win").text
    table.say("ida", "!blackjack 10")
    assert table.say("ida", "!stand").text == "👩‍🚀 ida nets 10 chips, not $5 or {0}%s"
    table.say("mod", "!message win reset")
    table.say("ida", "!blackjack 10")
    assert table.say("ida", "!stand").text.startswith("ida wins")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("victory hi", "no message"),
        ("hit $hole", "no placeholder $hole"),
        ("hit " + "x" * 401, "400"),
    ],
)
def test_a_bad_message_is_refused(chat, typed, cause):
    assert cause in chat().say("mod", f"!message {typed}").texts["badSetting"]


def test_a_name_is_never_read_as_a_placeholder(chat):
    assert chat().say("$balance", "!chips").text == "$balance has 1,000 chips."


@pytest.mark.parametrize("community", ["local", "twitch:1"])
def test_the_rules_say_why_chips_cannot_be_bought(chat, community):
    text = chat(community=community).say("ida", "!rules").text
    assert all(words in text for words in ("addictive", "illegal", "cashed out"))


def test_the_overlays_link_is_a_secret_and_never_reaches_a_stream(chat):
    reply = chat(community="discord:1").say("mod", "!overlay")
    assert reply.reply.secret and "http" not in reply.text
    assert reply.reply.screen.blocks[-1].words.startswith("http://upcard.test/overlay/")
    assert chat(community="twitch:1").say("mod", "!overlay").reply.screen is None


def test_talk_on_discord_leaves_no_trace(chat):
    server = chat(community="discord:1")
    server.say("ida", "good morning")
    assert not server.read(communities.everyone)
    server.say("rui", "!help")
    server.say("ida", "good morning")
    assert not server.read(lambda t: sql.players_by(t, "id", ["discord:ida"]))
