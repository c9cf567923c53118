import random

import pytest
from msgspec.structs import replace
from sqlalchemy import select

from tests.support.chat import Answer
from upcard.features.import_export.file_import import import_file
from upcard.features.moderation import ledger_sql, log_channel
from upcard.runtime.messages import Person, Place
from upcard.store import schema, wallets

WINNING = "KH 8C QD TS "
NIGHTBOT = Person("twitch:9", "nightbot", moderator=True, bot=True)


def changes_of(chat, name):
    return chat.read(lambda t: ledger_sql.latest(t, chat.place.community, chat.id_of(name), 1000))


def test_every_change_says_who_the_other_party_the_round_and_the_balance(chat, database_url):
    table = chat(WINNING, url=database_url)
    for name, line in (
        ("rui", "blackjack 100"),
        ("rui", "stand"),
        ("ida", "give rui 70"),
        ("mod", "addchips rui -5"),
    ):
        table.say(name, f"!{line}")
    told = [(c.reason, c.actor, c.other, c.round, c.balance) for c in changes_of(table, "rui")]
    assert told == [
        ("moderator", "local:mod", None, None, 1165),
        ("gift", "local:ida", "local:ida", None, 1170),
        ("payout", "local:rui", None, 1, 1100),
        ("bet", "local:rui", None, 1, 900),
        ("start", None, None, None, 1000),
    ]
    said = table.say("mod", "!history rui").text
    assert "−5 by mod → 1,165" in said and "+70 from ida" in said and "bet, round 1" in said
    assert table.say("ida", "!history rui").keys == ["notAllowed"]


@pytest.mark.parametrize("seed", range(4))
def test_after_any_mix_each_history_adds_up_to_its_balance(chat, tmp_path, seed):
    url, names, rng = f"sqlite:///{tmp_path / 'mix.db'}", ("ida", "rui", "eva"), random.Random(seed)
    table = chat(url=url, seed=seed, chatChips=7, chatChipsMin=1, allowInsurance="on")
    lines = (
        "blackjack {n}",
        "hit",
        "stand",
        "double",
        "split",
        "insure",
        "decline",
        "daily",
        "give {who} {n}",
    )
    for turn in range(120):
        n, who = rng.randrange(1, 400), rng.choice(names)
        if turn % 40 == 20:
            (file := tmp_path / f"{turn}.csv").write_text(f"name,points\n{who},{n}\n")
            import_file(url, file, "local")
        elif turn % 10 == 0:
            table.say("mod", f"!addchips {rng.choice([who, 'all'])} {rng.choice(['', '-'])}{n}")
            table.wait(rng.randrange(90))
        else:
            table.say(rng.choice(names), "!" + rng.choice(lines).format(n=n, who=who))
    for name in names:
        changes = changes_of(table, name)
        assert sum(change.amount for change in changes) == table.chips(name)
        stored = select(schema.ledger.c.balance).where(schema.ledger.c.player == f"local:{name}")
        stored = stored.where(schema.ledger.c.amount != 0)
        balances = table.read(
            lambda t, stored=stored: t.rows(stored.order_by(schema.ledger.c.id.desc()))
        )
        assert [row.balance for row in balances] == [change.balance for change in changes]


def test_the_audit_holds_what_was_done_and_nothing_that_was_refused(chat):
    table = chat()
    for line in ("create_table", "chips"):
        table.say("ida", f"!{line}")
    table.say("rui", "!join_table")
    table.configure(decks=2)
    done = (
        "addchips mod 1m",
        "config decks 99",
        "message win Yay",
        "kick rui",
        "delete_table",
        "block rui 2h",
    )
    for line in (*done, "unblock rui", "newgame", "cancel"):
        table.say("mod", f"!{line}")
    rows = [row.rpartition(" (")[0] for row in table.say("mod", "!audit").text.splitlines()[1:]]
    assert rows[:5] == [
        "mod cancelled a game of SET",
        "mod unblocked rui",
        "mod blocked rui for 2 h",
        "mod cancelled a game of Blackjack",
        "mod removed rui from a table of Blackjack",
    ]
    assert rows[5].startswith("mod rewrote the reply win from “$user wins") and rows[5].endswith(
        "“Yay”"
    )
    assert rows[6:] == [
        "mod gave mod +1,000,000 chips, now 1,001,000",
        "the host changed decks from 6 to 2",
    ]


def test_the_log_channel_gets_each_line_once_and_must_be_our_own(chat):
    table, heard = chat(community="discord:1"), []
    table.runtime.follow(lambda place: place.channel == "discord:5", heard.append)
    table.elsewhere("6", "discord:2").say("ida", "!help")
    assert table.say("mod", "!config logChannel 6").keys == ["badSetting"]
    log = Place("discord:1", "discord:5", channel_title="mod-log")
    assert table.say("mod", "!config logChannel <#5>", places=(log,)).keys == ["settingSaved"]
    for _ in range(2):
        table.run(log_channel.post_waiting(table.runtime))
    assert Answer(heard).text == "mod changed “Log channel” from none to 5"


def test_a_blocked_player_is_told_once_leaves_the_rankings_and_stays_blocked(chat):
    table = chat(WINNING * 2, chatChips=5)
    table.say("troll", "!blackjack 100")
    table.say("mod", "!block @troll, spamming")
    assert table.say("troll", "!stand").keys == ["win"]
    assert table.say("troll", "!newgame").keys == ["youAreBlocked"]
    renamed = Person("local:troll", "angel")
    for line in ("!daily", "!give mod 5", "!help", "!forgetme", "hello"):
        assert table.say("troll", line, person=renamed).keys == []
    assert table.say("mod", "!give angel 5").keys == ["badTarget"]
    for line in ("!top", "!ranking", "!ranking here"):
        assert "angel" not in table.say("mod", line).text
    assert table.say("troll", "!forgetme confirm").keys == ["forgotten"]
    table.wait(3600)
    assert (
        table.say("troll", "!forgetme confirm").keys
        == table.say("troll", "!blackjack 10").keys
        == []
    )
    assert table.chips("troll") == 1100


@pytest.mark.parametrize(
    ("typed", "seconds"), [("10m", 600), ("for 2 hours, rude", 7200), ("7D", 604_800)]
)
def test_a_block_ends_by_itself(chat, typed, seconds):
    table = chat()
    table.say("troll", "hello")
    assert table.say("mod", "!block troll 10").keys == ["badTarget"]
    table.say("mod", f"!block troll {typed}")
    table.wait(seconds - 1)
    assert table.say("troll", "!daily").keys == ["youAreBlocked"]
    table.wait(1)
    assert table.say("troll", "!daily").keys == ["daily"]


def test_a_block_frees_a_seat_in_another_channel(chat):
    table = chat()
    lounge = table.elsewhere("lounge")
    lounge.say("ida", "!create_table")
    lounge.say("troll", "!join_table")
    assert Answer(table.say("mod", "!block troll").update.elsewhere).keys == ["kicked"]
    assert lounge.say("troll", "!join_table").keys == ["youAreBlocked"]


@pytest.mark.parametrize("opening", ["!crowd", "!blackjack 10"])
@pytest.mark.parametrize("where", ["main", "other"])
def test_a_blocked_player_keeps_the_stake_that_is_handed_back(chat, opening, where):
    table = chat(maxPlayers=3)
    table.say("mod", opening)
    table.say("troll", "!blackjack 100")
    assert table.chips("troll") == 900
    table.elsewhere(where).say("mod", "!block troll")
    assert table.chips("troll") == 1000 and not table.read(wallets.mismatches)


def test_bots_and_mere_talkers_are_not_ranked_and_a_bot_can_still_grant(chat):
    table = chat(community="twitch:1", chatChips=5)
    table.say("9", "!daily", person=replace(NIGHTBOT, bot=False))
    table.say("lurker", "hello")
    table.say("ida", "!chips")
    assert table.say("9", "!daily", person=NIGHTBOT).keys == []
    assert table.say("9", "!addchips ida 50", person=NIGHTBOT).keys == ["addedChips"]
    table.say("8", "hello", person=Person("twitch:8", "moobot", bot=True))
    assert (
        table.say("ida", "!give moobot 5").keys
        == table.say("ida", "!give nightbot 5").keys
        == ["badTarget"]
    )
    table.wait(600)
    assert (table.chips("9"), table.chips("8")) == (1100, None)
    assert table.say("ida", "!top").text.splitlines()[1:] == [
        "1. ida: 1,055",
        "ida is #1 with 1,055.",
    ]


def test_gift_limits_name_their_rule(chat):
    table = chat(giveAfterRounds=1)
    table.say("ida", "!chips")
    assert "finished 0 of the 1" in table.say("rui", "!give ida 200").texts["cantGive"]
    table.configure(giveAfterRounds=0, giveLimit=300)
    table.say("rui", "!give ida 200")
    assert "24 hours, so ida can take 100 more" in table.say("eva", "!give ida 101").text
    assert table.say("eva", "!give ida 100").keys == ["gave"]


def test_channels_is_a_whole_fence_and_each_game_can_have_its_own(chat):
    table = chat(
        WINNING, community="discord:1", chips="on", channels="games", setChannels="puzzles"
    )

    def keys(channel, name, line):
        place = Place("discord:1", f"discord:{channel}", None, channel, frozenset({channel}))
        fields = {"command": line[1:]} if line[0] == "/" else {}
        answer = table.say(name, "" if fields else line, place=place, **fields)
        private = not answer.update.announcements and all(r.personal for r in answer.update.replies)
        return answer.keys, private

    for line in ("!daily", "!top", "!blackjack 10", "!hit", "!newgame"):
        assert keys("general", "ida", line) == ([], True)
    assert keys("general", "ida", "/daily") == (["daily"], True)
    assert keys("general", "ida", "/newgame") == (["wrongChannel"], True)
    assert (
        keys("general", "mod", "!chips") == keys("puzzles", "ida", "!chips") == (["chips"], False)
    )
    assert keys("games", "ida", "!newgame") == keys("puzzles", "ida", "!blackjack 10") == ([], True)
    assert keys("puzzles", "ida", "!newgame") == (["gameStarted"], False)


@pytest.mark.parametrize("community", ["twitch:1", "discord:1"])
def test_addchips_all_pays_whoever_was_here_in_the_last_ten_minutes(chat, community):
    table = chat(community=community, chips="on")
    table.say("gone", "!chips")
    table.wait(601)
    table.say("talker", "hello")
    table.say("all", "!chips")
    assert (
        table.say("mod", "!addchips all 50").text
        == "mod gives 50 chips to everyone here: 3 players."
    )
    table.say("mod", "!addchips @all 1")
    assert [table.chips(name) for name in ("gone", "talker", "all")] == [1000, 1050, 1051]


def test_someone_who_only_talked_on_discord_is_held_for_ten_minutes_and_no_longer(chat):
    table = chat(community="discord:1", chips="on")
    table.say("early", "hello")
    table.wait(300)
    table.say("late", "hello")
    table.wait(301)
    table.say("last", "hello")
    held = table.runtime.talk._unstored.values()
    assert [person.name for person, _ in held] == ["late", "last"]


def test_forgetme_covers_the_ledger_and_the_audit(chat):
    table = chat()
    table.say("ida", "!chips")
    for line in ("!give ida 5", "!addchips ida 5", "!addchips mod 5", "!forgetme confirm"):
        table.say("mod", line)
    assert "+5 from someone" in table.say("ida", "!history").text
    named = select(schema.ledger.c.actor, schema.ledger.c.other)
    stored = table.read(lambda t: [t.rows(named), t.rows(select(schema.audit))])
    assert "local:mod" not in str(stored)
