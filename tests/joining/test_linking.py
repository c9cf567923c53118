import random

import pytest
from sqlalchemy import func, insert, select

from tests.joining.conftest import Places, code_in
from tests.setgame.playing import Game
from upcard.engine.screen import Picture
from upcard.store import schema, wallets


@pytest.fixture
def joined(places):
    places.connect(places.discord, places.twitch)
    return places


def test_both_are_warned_and_both_must_confirm(joined):
    discord, twitch = joined.discord, joined.twitch
    twitch.say("ida_tv", "!daily")
    code = code_in(discord.say("ida", "", command="link"))
    typed = twitch.say("ida_tv", f"!link {code}")
    (told,) = typed.update.elsewhere
    assert "only if ida (Discord) is YOU" in typed.text and "move 100 chips" in typed.text
    assert "only if ida_tv (Twitch) is YOU" in told.voice.say(told.announcements[0].event.phrase)
    assert twitch.say("thief", f"!link {code}").keys == ["badCode"]
    assert twitch.say("thief", "!link confirm").keys == ["cantLink"]
    for _ in range(2):
        assert twitch.say("ida_tv", "!link confirm").keys == ["linkWaiting"]
    assert discord.say("ida", "!link confirm").keys == ["linked"]
    assert joined.balance(discord, "ida") == joined.balance(twitch, "ida_tv") == 1100


def test_a_linked_player_has_one_seat_daily_record_and_the_name_in_use(joined):
    discord, twitch = joined.discord, joined.twitch
    twitch.stack("AS 9D KS 9C")
    twitch.say("ida_tv", "!blackjack 100")
    twitch.say("ida_tv", "!daily")
    joined.link(discord, "ida", twitch, "ida_tv")
    assert discord.say("ida", "!daily").keys == ["dailyWait"]
    assert "1. ida: 1" in discord.say("ida", "!ranking here").text
    assert "1. ida_tv: 1,250" in twitch.say("ida_tv", "!top").text
    assert "+250 paid out" in discord.say("ida", "", command="history").text
    assert discord.say("eva", "!give ida 5").keys == ["gave"]
    discord.say("ida", "!create_table")
    assert twitch.say("ida_tv", "!join_table").keys == ["seated"]
    assert twitch.say("ida_tv", "!unlink confirm").keys == ["cantLink"]


def test_starting_chips_are_taken_back_once_and_never_below_zero(joined):
    discord, twitch = joined.discord, joined.twitch
    twitch.say("eva", "!chips")
    twitch.say("ida_tv", "!give eva 600")
    joined.link(discord, "ida", twitch, "ida_tv")
    assert joined.balance(discord, "ida") == 1000
    discord.say("ida", "!daily")
    assert twitch.say("ida_tv", "!unlink confirm").keys == ["unlinked"]
    assert (joined.balance(discord, "ida"), joined.balance(twitch, "ida_tv")) == (1100, 0)
    assert twitch.say("ida_tv", "!daily").keys == ["dailyWait"]
    twitch.say("eva", "!give ida_tv 200")
    joined.link(discord, "ida", twitch, "ida_tv")
    assert joined.balance(twitch, "ida_tv") == 1300


def test_joining_places_merges_a_linked_players_wallets_likewise(places):
    discord, twitch = places.discord, places.twitch
    discord.configure(chips="on")
    places.link(discord, "ida", twitch, "ida_tv")
    twitch.say("ida_tv", "!daily")
    assert (places.balance(discord, "ida"), places.balance(twitch, "ida_tv")) == (1000, 1100)
    places.connect(discord, twitch)
    assert places.balance(discord, "ida") == 1100
    places.as_owner(twitch, "disconnect confirm")
    assert (places.balance(discord, "ida"), places.balance(twitch, "ida_tv")) == (1100, 0)


def test_a_block_passes_through_a_link_and_a_moderators_rights_do_not(joined):
    discord, twitch = joined.discord, joined.twitch
    joined.link(discord, "mod", twitch, "helper")
    assert twitch.say("helper", "!addchips helper 5").keys == ["notAllowed"]
    joined.link(discord, "troll", twitch, "troll_tv")
    discord.say("mod", "!block troll_tv 10m")
    assert discord.say("troll", "!daily").keys == ["youAreBlocked"]
    discord.wait(600)
    assert twitch.say("troll_tv", "!daily").keys == ["daily"]


def test_link_is_left_to_other_bots_in_a_twitch_chat_that_is_joined_to_nothing(places):
    for line in ("!link", "!link youtube", "!link ABCD2345", "!link confirm"):
        assert places.twitch.say("ida", line).keys == []


def test_forgetme_covers_every_account(joined):
    joined.link(joined.discord, "ida", joined.twitch, "ida_tv")
    joined.twitch.say("ida_tv", "!forgetme confirm")
    names = joined.room.read(lambda t: t.rows(select(schema.players.c.name)))
    assert not {"ida", "ida_tv"} & {name for (name,) in names}


@pytest.mark.parametrize("seed", range(6))
def test_no_order_of_joining_parting_and_play_makes_or_loses_a_chip(chat, seed):
    rng, places = random.Random(seed), Places(chat(seed=seed))
    everywhere, names = (places.discord, places.twitch, places.room), ("ida", "rui")
    places.discord.configure(chips="on")
    seen = set()
    for _ in range(60):
        (where, other), (name, friend) = rng.sample(everywhere, 2), rng.choices(names, k=2)
        match rng.randrange(7):
            case 0 if where is not places.twitch:
                answer = places.connect(where, other)
            case 1:
                answer = places.as_owner(where, "disconnect confirm")
            case 2:
                answer = places.link(where, name, other, friend)
            case 3:
                answer = where.say(name, "!unlink confirm")
            case 4:
                answer = where.say(name, f"!give {friend} {rng.randrange(1, 700)}")
            case _:
                where.say(name, f"!blackjack {rng.randrange(10, 300)}")
                answer = where.say(name, "!stand")
        seen.update(answer.keys)
    assert {"connected", "linked"} <= seen

    def total(column, *which):
        return places.room.read(lambda t: t.value(select(func.sum(column)).where(*which))) or 0

    ledger = schema.ledger.c
    given = total(ledger.amount, ledger.reason.in_(["start", "startBack"]))
    assert total(schema.members.c.chips) == given + total(schema.results.c.score)
    assert total(ledger.amount, ledger.reason.in_(["merged", "gift"])) == 0
    # Each account is given starting chips at most once in each place that it can reach.
    assert total(ledger.amount, ledger.reason == "start") <= 1000 * 3 * (len(names) + 1)
    assert not places.room.read(wallets.mismatches)


@pytest.mark.parametrize("blocked", ["troll", "troll_tv"])
def test_a_timed_block_from_before_the_link_still_ends_on_time(places, blocked):
    discord, twitch = places.discord, places.twitch
    places.link(discord, "troll", twitch, "troll_tv")
    here = discord if blocked == "troll" else twitch
    here.say(blocked, "!chips")
    here.say("mod", f"!block {blocked} 10m")
    places.connect(discord, twitch)
    assert discord.say("troll", "!daily").keys == ["youAreBlocked"]
    discord.wait(600)
    assert twitch.say("troll_tv", "!daily").keys == ["daily"]


def test_set_records_and_titles_from_two_places_add_up(places):
    discord, twitch = places.discord, places.twitch
    places.link(discord, "ida", twitch, "ida_tv")
    for where, name, seconds in ((discord, "ida", 1), (twitch, "ida_tv", 3)):
        where.configure(setGraceSec=0)
        Game(where).finish(name, name, "rui", seconds=seconds)
        where.wait(7 * 86_400)
    places.connect(discord, twitch)
    stats = discord.say("ida", "!showstats").text
    assert "completed: 2." in stats and "Average length: 48 s" in stats  # 25 s and 72 s
    assert "ida 16.5 (games: 2)" in stats
    profile = discord.say("ida", "!profile")
    assert "🏆 SET week ×2" in profile.text
    [card] = [block for block in profile.reply.screen.blocks if isinstance(block, Picture)]
    assert card.png() != card.draw(card.subject._replace(title_count=0))


def leave_a_hand(where, name):
    where.configure(maxPlayers=3)
    where.stack("TS 9D 8C TH 9C 8D")
    for who, line in ((name, "!blackjack 100"), ("rui", "!blackjack 100"), (name, "!deal")):
        where.say(who, line)
    assert where.say(name, "!leave_table").table.state.in_play


def take_a_set(where, name):
    game = Game(where)
    game.claim(name, game.a_set())


@pytest.mark.parametrize("play", [leave_a_hand, take_a_set])
def test_a_result_that_is_still_to_come_holds_back_a_link_and_forgetme(places, play):
    discord = places.discord
    play(discord, "ida")
    assert places.link(places.room, "ida_web", discord, "ida").keys == ["cantLink"]
    assert discord.say("ida", "!forgetme confirm").keys == ["forgetSeated"]
    discord.wait(3600)
    assert places.link(places.room, "ida_web", discord, "ida").keys == ["linked"]
    assert discord.say("ida", "!forgetme confirm").keys == ["forgotten"]


def test_what_was_played_before_a_link_leaves_with_its_player(joined):
    discord, twitch = joined.discord, joined.twitch
    twitch.stack("AS 9D KS 9C")
    twitch.say("ida_tv", "!blackjack 100")
    joined.link(joined.room, "ida", twitch, "ida_tv")
    joined.as_owner(twitch, "disconnect confirm")
    assert "+250 paid out" in twitch.say("ida_tv", "", command="history").text
    twitch.run(twitch.runtime.analysis.grade_ours())
    assert "1 round" in twitch.say("ida_tv", "!skill all").text
    for table in (schema.ledger, schema.results, schema.notes):
        theirs = select(table.c.community).where(table.c.player.like("%ida%"))
        assert ("discord:1",) not in discord.read(lambda t, query=theirs: t.rows(query))


def test_places_join_though_both_hold_data_of_someone_who_is_a_member_of_neither(places):
    for where in (places.discord, places.twitch):
        where.say("rui", "!chips")
        stray = insert(schema.notes).values(
            player="local:ida", community=where.place.community, board="stray", data="{}"
        )
        where.run(where.runtime.act(lambda t, stray=stray: t.run(stray)))
    assert places.connect(places.discord, places.twitch).keys == ["connected"]
