import io

import pytest
from PIL import Image
from sqlalchemy import delete, insert, update

from tests.releases.test_releases import DUMPS, load
from tests.returning.playing import LOSE, MONDAY, WIN, hand
from tests.setgame.playing import Game
from tests.setgame.test_puzzle import solve
from tests.support.chat import NOON
from upcard.engine import GameData
from upcard.engine.progress import Tallies
from upcard.engine.screen import Picture
from upcard.features.profiles import sql
from upcard.features.rewards import daily
from upcard.games.registry import GAMES
from upcard.runtime.messages import Person
from upcard.store import bulk, communities, schema
from upcard.store.changes import GameDataRow
from upcard.surfaces.text_chat import message_text
from upcard.text.voice import languages, locale

PAYOUTS = ("streakChips", "rescueChips", "puzzleChips", "setChips")
BADGES = [*(badge for game in GAMES for badge in game.progress.badges), *daily.BADGES]
FIVE_CARDS = ("2S 9D 3C 8H 4D 5S 7C", "hit", "hit", "hit")
FEATS = {
    "Five-card 21": FIVE_CARDS,
    "Long way round": ("2S 9D 3C 8H 2D 3S 4C 5C", *["hit"] * 4, "stand"),
    "Triple seven": ("7S 9D 7C 8H 7D", "hit"),
    "Twin aces": ("AS 9D AC 8H KD QS", "split"),
    "Clean sweep": ("TS 9D TC 8H TD TH TS TC TH TD", *["split"] * 3, *["stand"] * 4),
}


def write(table, statement):
    table.run(table.runtime.act(lambda t: t.run(statement)))


def test_every_badge_has_its_words_and_a_name_of_its_own():
    assert len({badge.name for badge in BADGES}) == len(BADGES) == 21
    keys = {f"badge.{badge.name}{end}" for badge in BADGES for end in ("", ".how")}
    assert keys <= locale("en").texts.keys()


@pytest.mark.parametrize("name", FEATS)
def test_a_feat_is_announced_once_in_its_results_own_message(chat, name):
    table = chat()
    answer = hand(table, "ida", *FEATS[name])
    assert answer.texts["badge"].count("🏅") == 1
    assert answer.texts["badge"].startswith(f"🏅 {name} for ida: ")
    assert {each.table for each in answer.update.announcements} == {answer.table.id}
    assert "badge" not in hand(table, "ida", *FEATS[name]).keys


def test_a_loss_ends_a_run_of_wins_and_a_push_does_not(chat):
    table, push = chat(), "TS 9D TC AH"
    played = [hand(table, "ida", cards) for cards in (*[WIN] * 6, LOSE, *[WIN] * 6, push, WIN)]
    assert [n for n, answer in enumerate(played) if "badge" in answer.keys] == [14]
    profile = table.say("rui", "!stats ida").text
    assert "Won–lost–tied 13–1–1 · Win streak 7 (best 7)" in profile


def test_only_a_double_that_wins_counts(chat):
    table = chat()
    hand(table, "ida", "5S 9D 6C 8H 9C", "double")
    hand(table, "ida", "5S 9D 6C 8H 2C", "double")
    hand(table, "ida", "5S 9D 6C 8H 9C", "hit", "stand")
    assert "Double down 1/25" in table.say("ida", "!profile").text


def test_fifty_best_moves_running_are_told_with_the_next_result(chat):
    table = chat()
    for cards in (*[LOSE] * 3, "5S 9D 3C TH", *[LOSE] * 49):
        hand(table, "ida", cards)
    assert "Almost there: By the book 49/50" in table.say("ida", "!profile").text
    hand(table, "ida", LOSE)
    assert "1 of 21 badges: By the book" in table.say("ida", "!profile").text
    assert "By the book for ida" in hand(table, "ida", LOSE).texts["badge"]


def test_a_crowds_badge_names_a_few_and_a_tournaments_champion_enters_the_hall(chat):
    table, names = chat("7S 9D 7C 8H 7D", at=MONDAY), [f"p{n}" for n in range(6)]
    table.say("mod", "!tournament 1")
    for name in names:
        table.say(name, "!enter")
    table.wait(60)
    table.say("p0", "!stand")
    said = [table.say(name, "!hit") for name in names[1:]][-1].texts["badge"]
    assert "Triple seven for p1, p2, p3 and 2 more" in said
    assert "Trophy for p1, p2, p3 and 2 more" in said
    hall = table.say("p0", "!ranking hall").text
    assert hall.count("🏆") == 1 and "2027-03-01 🏆 Tournament: p" in hall and "and 2 more" in hall


def test_sets_badges(chat):
    table = chat()
    assert "badge" not in solve(table, "rui", seconds=60)[-1].keys
    assert "Lightning for ida" in solve(table, seconds=59)[-1].texts["badge"]
    assert "badge" not in Game(table).finish("ida").keys
    answer = Game(table).finish(*["ida"] * 5, "rui")
    assert answer.texts["badge"] == "🏅 Runaway for ida: five sets in a row against a rival."
    assert "Best puzzle 0:59" in table.say("ida", "!profile").text


def test_counting_the_past_gives_what_counting_along_did(chat, database_url):
    table = chat(url=database_url)
    for feat in FEATS.values():
        hand(table, "ida", *feat)
    solve(table)
    Game(table, "junior").finish("ida", "rui")
    along = table.say("ida", "!profile").text
    forget_tallies = delete(schema.notes).where(schema.notes.c.board.startswith("progress/"))
    write(table, forget_tallies)
    assert table.say("ida", "!profile").text == along
    tallies = schema.notes.select().where(schema.notes.c.board.startswith("progress/"))
    assert not table.read(lambda t: t.rows(tallies))  # a profile stores nothing
    assert "badge" not in hand(table, "ida", *FIVE_CARDS).keys


def test_counting_the_past_misses_no_second_seat_in_a_round(chat, database_url):
    table, rounds = chat(url=database_url), range(1, 1201)
    where = {"community": "local", "game": "blackjack"}
    result = {**where, "player": "local:ida", "score": 0, "net_halves": 0}
    # Accounts that met before they were linked. The odd first round makes a page end mid-round.
    seats = [(id, position) for id in rounds for position in (0, 1)][1:]
    past = [{**where, "id": id, "ended_at": 0, "data": str(id)} for id in rounds]
    write(table, insert(schema.rounds).values(past))
    results = [{**result, "round_id": id, "position": position} for id, position in seats]
    write(table, insert(schema.results).values(results))
    played = table.read(lambda t: [*sql.played_by(t, "local", "blackjack", "local:ida")])
    assert [(int(data), position) for data, position, _ in played] == seats


def test_a_damaged_round_is_left_out(chat):
    table = chat()
    hand(table, "ida", WIN)
    table.say("ida", "!skill")
    write(table, update(schema.rounds).values(data="{"))
    write(table, delete(schema.notes).where(schema.notes.c.board.startswith("progress/")))
    assert "win" in hand(table, "ida", WIN).keys


def test_an_upgrade_counts_past_rounds_and_makes_no_chips(chat, tmp_path):
    table = chat(url=load(DUMPS[0], tmp_path / "old.db"), at=NOON)
    for row in table.read(communities.everyone):
        stored = table.read(lambda t, row=row: communities.community(t, row.id)).settings
        assert all(f'"{name}": 0' in stored for name in PAYOUTS)
        assert ('"stats"' in stored) == row.id.startswith("twitch:")
    played = schema.results.select().where(schema.results.c.game == "blackjack")
    result = table.read(lambda t: t.row(played))
    there = table.elsewhere("any", result.community)
    assert "Won–lost–tied" in there.say("", "!profile", person=Person(result.player, "old")).text


def decorated(table, name):
    """Gives a player every figure and badge but the last few."""
    table.configure(chips="on", startingChips="900m")
    hand(table, name, WIN)
    solve(table, name)
    table.configure(setGraceSec=0)
    Game(table).finish(name, name, "rui")
    table.say(name, "!daily")
    table.wait(7 * 86_400)
    hand(table, name, WIN)
    Game(table).finish(name, name, "rui")
    for game in GAMES:
        bests = {badge.tally: badge.goal - (badge.goal > 20) for badge in game.progress.badges}
        tallies = Tallies(bests=bests, totals={"rounds": 123_456, "won": 60_000}, complete=True)
        tallies.times["puzzle"] = 48
        note = GameData(f"progress/{game.name}", table.id_of(name), tallies)
        row = (note.player, table.place.community, note.board, None, tallies.to_json())
        put = (schema.notes, GameDataRow.__struct_fields__, [row])
        table.run(table.runtime.act(lambda t, put=put: bulk.insert(t, *put, replacing=("data",))))


@pytest.mark.parametrize("language", languages())
def test_the_fullest_profile_is_one_message_on_twitch(chat, language):
    table, name = chat(community="twitch:1", language=language), "w" * 25
    decorated(table, name)
    text = message_text.flatten(table.say(name, "!profile all").text)
    assert len(message_text.split(text, message_text.room_in(500))) == 1
    assert all(mark in text for mark in ("🏆", "🏅", "/"))
    assert len(message_text.flatten(table.say(name, "!profile").text)) <= 200


@pytest.mark.parametrize("name", ["José", "東京", "W" * 32])
def test_the_card_is_drawn_for_any_name_and_its_alt_text_is_the_profile(chat, name):
    answer = chat().say(name, "!profile")
    picture = next(each for each in answer.reply.screen.blocks if isinstance(each, Picture))
    assert Image.open(io.BytesIO(picture.png())).width == 720
    assert answer.update.voice.say(picture.alt) == answer.text
    assert answer.text == f"{name}: chips 1,000 (#1) · Win Points 0\n0 of 21 badges"


def test_help_shows_a_newcomer_five_commands_and_all_the_rest_when_asked(chat):
    table = chat()
    short = table.say("ida", "!help")
    first = [line.split()[0].rstrip(":") for line in short.text.split("\n\n")[0].splitlines()]
    assert first == ["!blackjack", "!crowd", "!newgame", "!daily", "!puzzle"]
    everything = table.click("ida", short, "All commands")
    assert everything.keys == short.keys == ["help"]
    assert all(f"!{name}" in everything.text for name in ("profile", "puzzle", "split", "verify"))
    assert "!profile" in chat(community="discord:1").say("ida", "!help").text
