import pytest
from msgspec.structs import replace

from tests.joining.conftest import code_in
from upcard.runtime.messages import Place


def test_two_places_become_one_community_with_every_wallet_unchanged(places):
    discord, twitch = places.discord, places.twitch
    discord.configure(decks=2, moderatorRole="Dealers")
    twitch.configure(currencyName="acorns", liveOnly="on", disabledCommands="bet")
    twitch.say("ida", "!daily")
    twitch.say("rui", "!give ida 50")

    code = code_in(places.as_owner(discord, "connect"))
    typed = places.as_owner(twitch, f"connect {code.lower()}")
    (told,) = typed.update.elsewhere
    shown = told.voice.say(told.announcements[0].event.phrase)
    assert told.place.channel == "discord:10" and "Moderators of either" in shown
    assert "settings and replies of amy (Twitch) stay" in shown
    assert places.as_owner(twitch, "connect confirm").keys == ["connectWaiting"]
    assert places.as_owner(discord, "connect confirm").keys == ["connected"]

    assert discord.say("eva", "!chips ida").text == "ida (Twitch) has 1,150 acorns."
    assert discord.say("eva", "!give rui 25").keys == ["gave"]
    assert places.balance(twitch, "rui") == 975
    values = discord.say("eva", "!chips").update.settings.values
    kept = [values[name] for name in ("decks", "moderatorRole", "liveOnly", "disabledCommands")]
    assert kept == [6, "Dealers", True, ["bet"]]


def test_the_confirmation_can_choose_the_settings(places):
    places.discord.configure(decks=2)
    places.twitch.say("ida", "!daily")
    places.connect(places.discord, places.twitch, "here")
    values = places.twitch.say("ida", "!chips").update.settings.values
    assert (values["decks"], values["chips"]) == (2, True)


def test_only_owners_of_real_places_can_join_them(places):
    discord, twitch = places.discord, places.twitch
    discord.configure(moderatorRole="dealers")
    by_role = discord.request("ida", command="connect")
    by_role = replace(by_role, person=replace(by_role.person, roles=frozenset({"dealers"})))
    assert discord.submit(by_role).keys == twitch.say("mod", "!connect").keys == ["notOwner"]
    assert places.as_owner(twitch, "connect").keys == ["connectElsewhere"]
    for community in ("room:den", "discord:dm-4"):
        where = places.room.elsewhere("4", community)
        assert places.as_owner(where, "connect").keys == ["cantConnect"]


def test_a_typed_command_never_shows_the_code_in_a_discord_channel(places):
    assert places.discord.say("mod", "!connect").keys == ["askPrivately"]
    assert places.as_owner(places.discord, "connect").reply.personal


def test_a_code_is_used_once_expires_and_cannot_be_guessed_at_length(places):
    discord, twitch = places.discord, places.twitch
    code = code_in(places.as_owner(discord, "connect"))
    discord.wait(600)
    assert places.as_owner(twitch, f"connect {code}").keys == ["badCode"]
    code = code_in(places.as_owner(discord, "connect"))
    assert places.as_owner(twitch, f"connect {code}").keys == ["connectWaiting"]
    assert places.as_owner(places.room, f"connect {code}").keys == ["badCode"]
    guesses = [places.as_owner(twitch, f"connect AAAA222{n}").keys for n in range(5)]
    assert guesses == [["badCode"]] * 4 + [["codeWait"]]


def test_it_waits_for_games_in_play(places):
    discord, twitch = places.discord, places.twitch
    code = code_in(places.as_owner(discord, "connect"))
    places.as_owner(twitch, f"connect {code}")
    twitch.say("ida", "!newgame")
    assert "a game is in play in amy" in places.as_owner(discord, "connect confirm").text
    twitch.say("ida", "!cancel")
    assert places.as_owner(discord, "connect confirm").keys == ["connected"]
    discord.say("eva", "!create_table")
    assert places.as_owner(twitch, "disconnect confirm").keys == ["cantConnect"]


def test_other_channels_share_the_purse_but_not_the_tables(places):
    places.connect(places.discord, places.twitch)
    lounge = places.discord.elsewhere("11")
    places.twitch.say("ida", "!create_table")
    assert lounge.say("eva", "!join_table").keys == ["noTable"]
    assert lounge.say("eva", "!give ida 5").keys == ["gave"]
    assert places.discord.say("eva", "!join_table").keys == ["joined"]


def test_a_prefix_changed_in_one_place_holds_in_the_other_and_after_a_restart(
    places, chat, database_url
):
    places.connect(places.discord, places.twitch)
    places.discord.say("mod", "!config commandPrefix ?")
    assert places.twitch.say("ida", "?chips").keys == ["chips"]
    restarted = chat(url=database_url)
    for place in (places.discord.place, Place("twitch:7", "twitch:7")):
        restarted.place = place
        assert restarted.say("ida", "?chips").keys == ["chips"]


def test_either_place_can_leave_with_its_own_players(places):
    discord, twitch, room = places.discord, places.twitch, places.room
    places.connect(discord, twitch)
    places.connect(room, discord)
    for where, name in ((discord, "eva"), (twitch, "ida"), (room, "rui")):
        where.say(name, "!daily")
    discord.say("eva", "!give ida 300")
    assert places.as_owner(room, "disconnect confirm").keys == ["disconnected"]
    assert room.say("rui", "!give ida 1").keys == ["badTarget"]
    assert twitch.say("ida", "!give eva 50").keys == ["gave"]
    assert places.as_owner(twitch, "disconnect confirm").keys == ["disconnected"]
    assert twitch.say("ida", "!give eva 1").keys == ["badTarget"]
    held = [places.balance(*each) for each in ((discord, "eva"), (twitch, "ida"), (room, "rui"))]
    assert held == [850, 1350, 1100]
    assert twitch.say("ida", "!daily").keys == ["dailyWait"]
    assert places.as_owner(discord, "disconnect confirm").keys == ["cantConnect"]


@pytest.mark.parametrize(("theirs", "kept"), [("20", ["10", "20"]), ("none", [])])
def test_one_servers_list_of_channels_does_not_shut_another_out(places, theirs, kept):
    other = places.room.elsewhere("20", "discord:2")
    other.place = replace(other.place, aliases=frozenset({"20"}))
    places.discord.configure(channels="10", setChannels="10")
    other.configure(channels=theirs, setChannels=theirs)
    assert places.connect(places.discord, other, "here").keys == ["connected"]
    for where in (places.discord, other):
        dealt = where.say("ida", "!blackjack 10").update
        assert dealt.tables
        assert dealt.settings.values["channels"] == dealt.settings.values["setChannels"] == kept
