"""What blackjack says to a player, and where its buttons lead."""

import itertools
import re

import pytest
from msgspec.structs import replace

from tests.support.chat import buttons_of
from upcard.engine.screen import Text
from upcard.games.blackjack.coach.reasons import reason_for
from upcard.games.blackjack.coach.skill_report import skill_reply
from upcard.games.blackjack.coach.totals import Skill
from upcard.games.blackjack.rules.cards import RANKS
from upcard.games.blackjack.rules.round import MOVES
from upcard.text.phrases import Who, dump_phrases, load_phrases, say
from upcard.text.voice import Voice, languages, locale

WIN, LOSS, NATURAL = "TS 9D TC 8H ", "TS 9D 7C 9H ", "AS 9D KC 8H "
INSURED = "TS AD 9C KH"
HASH = re.compile(r"[0-9a-f]{20}")


def play(table, name="ida"):
    return table.say(name, "!blackjack 100"), table.say(name, "!stand")


def on_screen(answer):
    screens = [(u.voice, view.screen) for u in answer.updates for view in u.tables]
    return "\n".join(
        voice.say(block.words)
        for voice, screen in screens
        for block in screen.blocks
        if isinstance(block, Text)
    )


@pytest.mark.parametrize("community", ["local", "discord:1", "twitch:1"])
@pytest.mark.parametrize(
    ("seats", "opening"),
    [
        (1, ["!blackjack 100"]),
        (3, ["!blackjack 100", "!deal"]),
        (1, ["!create_table", "!deal"]),
        (1, ["!crowd 100", "!deal"]),
        (1, ["!tournament 2", "!enter", "!deal"]),
    ],
)
def test_no_reply_to_an_ordinary_move_holds_a_hash(chat, community, seats, opening):
    table = chat("2S 9D 3C 8H 4D", community=community, chips="on", maxPlayers=seats)
    answers = [table.say("mod", line) for line in (*opening, "!hit", "!stand")]
    answers.append(table.wait(600))
    said = "\n".join(answer.text + on_screen(answer) for answer in answers)
    assert "9♦" in said
    assert not HASH.search(said)
    assert re.search("[0-9a-f]{64}", table.say("mod", "!verify").text)


@pytest.mark.parametrize("language", languages())
def test_a_variant_is_the_same_once_stored_and_for_anyone_but_a_rewrite_has_none(language):
    voice = Voice(language)
    phrases = [
        say("blackjack", user=Who("a"), prize=n, cards="A♠ K♣", standing="", streak="")
        for n in range(40)
    ]
    said = [voice.say(phrase) for phrase in phrases]
    assert len({re.sub(r"\d+", "", text) for text in said}) == 3
    stored = load_phrases(dump_phrases(phrases).replace('"a"', '"linked"'))
    assert [voice.say(phrase) for phrase in stored] == said
    rewritten = replace(voice, rewritten={"blackjack": "Wow"})
    assert {rewritten.say(phrase) for phrase in phrases} == {"Wow"}


def test_a_result_that_an_earlier_release_stored_is_still_a_sentence():
    old = say("win", user="ida", prize="5 chips", total=20, dealer="9♦ 8♥ (17)", standing="Now 9.")
    assert Voice().say(old) == "ida wins 5 chips! 20 against 9♦ 8♥ (17). Now 9."


def test_a_streak_is_cheered_from_its_third_win_until_a_loss(chat):
    table = chat(WIN * 4 + LOSS + WIN)
    cheers = [re.search(r"🔥.*?(\d+)", play(table)[1].texts.get("win", "")) for _ in range(6)]
    assert [cheer and cheer[1] for cheer in cheers] == [None, None, "3", "4", None, None]


@pytest.mark.parametrize("seats", [1, 2])
def test_insurance_that_breaks_even_is_no_loss(chat, seats):
    table = chat(INSURED, allowInsurance="on", maxPlayers=seats)
    table.say("ida", "!blackjack 100")
    table.say("ida", "!deal")
    ended = table.say("ida", "!insure")
    assert "breaks even" in ended.text and "Broke even" in on_screen(ended)
    assert not re.search("los[est]|−", ended.text + on_screen(ended), re.I)
    assert table.chips("ida") == 1000


def test_a_groups_chips_are_called_its_total(chat):
    table = chat(WIN)
    for line in "!crowd 100", "!deal", "!stand":
        for name in "ida", "rui":
            ended = table.say(name, line)
    assert "Stood on 20 (2 players): Win · +200 in all" in on_screen(ended)


@pytest.mark.parametrize("language", languages())
def test_every_move_on_every_hand_has_a_reason_in_words(language):
    voice = Voice(language)
    for ranks, up, move in itertools.product(
        itertools.combinations_with_replacement(RANKS[:10], 2), RANKS, MOVES
    ):
        reason = reason_for([rank + "S" for rank in ranks], up + "H", move)
        assert reason.key in locale(language).texts
        assert not re.search(r"\$|rank\.", voice.say(reason))


def test_a_hint_gives_its_reason_and_keeps_the_figures_behind_a_button(chat):
    table = chat("TS QD 2C 6H", community="discord:1")
    table.say("ida", "!blackjack")
    hint = table.say("ida", "!hint")
    assert hint.text == "ida, hit: 12 is too weak against a queen."
    assert "hit −0.376" in table.click("ida", hint, "Show the figures").text


def test_skill_names_one_hand_with_the_dealers_card(chat):
    table = chat("TS 6D 4C TH 2D 5C", community="discord:1")
    for line in "!blackjack", "!hit", "!stand":
        table.say("ida", line)
    skill = table.say("ida", "!skill")
    assert skill.text == (
        "ida, you make the best move 50% of the time. Work on 14 against a 6: stand, don't hit."
    )
    assert "house edge" in table.click("ida", skill, "Show the figures").text


def test_a_habit_that_an_earlier_release_graded_is_still_named():
    old = Skill(rounds=1, decisions=1, habits={"hard 8 stand hit": 0.3})
    assert "Work on 8: hit, don't stand." in Voice().say(skill_reply(old).phrase)


def test_a_viewers_first_three_deals_say_what_to_type(chat):
    table = chat(WIN * 5, community="twitch:1")
    tips = ["Type !hit or !stand." in play(table)[0].text for _ in range(4)]
    assert tips == [True, True, True, False]
    assert "Type !hit" in play(table, "rui")[0].text


@pytest.mark.parametrize(
    "settings", [{}, {"minBet": 500}, {"maxBet": 50}, {"startingChips": 30}, {"chips": "off"}]
)
@pytest.mark.parametrize("mistake", ["!hit", "!blackjack lots"])
def test_the_advised_command_deals_a_hand(chat, settings, mistake):
    table = chat(WIN * 2, **settings)
    if mistake != "!hit" and "chips" in settings:
        mistake = "!hint"
    advised = re.search(r"!blackjack( \d+)?", table.say("ida", mistake).text)[0]
    assert table.say("ida", advised).keys == ["deal"]


def test_with_no_bet_discord_offers_the_stakes_that_the_player_can_afford(chat):
    table = chat(WIN, community="discord:1", chips="on", startingChips=120)
    offer = table.say("ida", "!blackjack")
    assert list(buttons_of(offer.reply.screen, Voice())) == ["Bet 10", "Bet 50", "Bet 100"]
    assert table.click("ida", offer, "Bet 50").keys == ["deal"]
    assert table.chips("ida") == 70


def test_a_player_with_too_few_chips_is_told_how_to_get_some(chat):
    table = chat(community="discord:1", chips="on", startingChips=5)
    assert "daily" in table.say("ida", "!blackjack").texts["notEnough"]


def test_a_finished_hands_buttons_each_lead_somewhere(chat):
    table = chat(WIN, community="discord:1", chips="on")
    _, ended = play(table)
    labels = ["Play again", "Change bet", "Review", "Verify"]
    assert list(buttons_of(ended.table.screen, Voice())) == labels
    assert "Bet 500" in buttons_of(table.click("ida", ended, "Change bet").reply.screen, Voice())
    assert table.click("ida", ended, "Review").keys == ["review"]
    assert "Next deal's hash" in table.click("ida", ended, "Verify").text


def test_play_again_on_anothers_hand_deals_your_own_and_a_move_says_whose_it_is(chat):
    table = chat(WIN * 2, community="discord:1", chips="on")
    dealt = table.say("ida", "!blackjack 100")
    refused = table.click("rui", dealt, "Hit")
    assert refused.text == "rui, this hand is ida's. Deal your own with !blackjack 100."
    ended = table.say("ida", "!stand")
    own = table.click("rui", ended, "Play again")
    assert own.keys == ["deal"] and own.table.id != ended.table.id
    assert table.click("rui", ended, "Play again").keys == ["already"]
    assert (table.chips("ida"), table.chips("rui")) == (1100, 900)


def test_play_again_after_a_shared_round_opens_one_table_for_all_who_press_it(chat):
    table = chat(NATURAL, community="discord:1", chips="on", maxPlayers=3)
    table.say("ida", "!blackjack 100")
    ended = table.say("ida", "!deal")
    assert table.click("ida", ended, "Play again").keys == ["start"]
    assert table.click("rui", ended, "Play again").keys == ["joined"]
