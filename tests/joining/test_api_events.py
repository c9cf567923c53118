"""What `connect`, `disconnect` and `link` do to a key and its events."""

from upcard.features.api import event_log, keys


def key_for(where):
    place = where.place.community
    return where.run(where.runtime.act(lambda t: keys.make(t, place, "bot", 0)))


def results(where, secret):
    """Returns each event's id and name, read as the socket reads them."""

    def read(batch):
        return event_log.read(batch, keys.find(batch.transaction, keys.digest_of(secret)), 0)

    return [(each["id"], each["name"]) for each in where.run(where.runtime.look(read))]


def play(where, name):
    where.runtime.services.chance.script.extend(["AS", "9D", "KH", "8C"])
    where.say(name, "!blackjack 10")


def test_ids_run_on_through_connect_and_disconnect(places):
    discord, twitch = places.discord, places.twitch
    play(discord, "early")
    play(discord, "earlier")  # so that the key's place is the one that moves
    twitch.say("ida", "!chips")
    key = key_for(twitch)
    play(twitch, "ida")
    play(discord, "stranger")
    assert places.connect(discord, twitch).keys == ["connected"]
    play(discord, "eva")
    places.as_owner(twitch, "disconnect")
    assert places.as_owner(twitch, "disconnect confirm").keys == ["disconnected"]
    play(discord, "eva")
    play(twitch, "rui")
    assert results(twitch, key) == [(1, "ida"), (2, "eva"), (3, "rui")]


def test_a_linked_players_events_lose_their_name_with_forgetme(places):
    discord, twitch = places.discord, places.twitch
    discord.say("ida_d", "!rules")
    twitch.say("ida", "!chips")
    key = key_for(twitch)
    play(twitch, "ida")
    places.link(discord, "ida_d", twitch, "ida")
    play(twitch, "ida")
    assert results(twitch, key) == [(1, "ida"), (2, "ida")]
    twitch.say("ida", "!forgetme")
    twitch.say("ida", "!forgetme confirm")
    twitch.say("ida", "!chips")
    assert results(twitch, key) == [(1, None), (2, None)]
