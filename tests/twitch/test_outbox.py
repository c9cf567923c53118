"""Busy chats under Twitch's true limits, in simulated time."""

import pytest

from tests.twitch.crowd import Crowd
from upcard.surfaces.text_chat.outbox import MAX_ANSWERS


async def test_sixty_viewers_see_cards_and_results_within_45_seconds(stream):
    crowd = Crowd(60)
    await (await stream()).play(crowd)
    assert (len(crowd.served), crowd.timed_out) == (60, 0)
    assert crowd.last_result <= 45


async def test_time_to_decide_starts_when_the_cards_have_been_sent(stream):
    chat = await stream("TS 9D TH 8C")
    chat.rules.modes["streamer"] = "emote_only_mode"
    chat.say("ana", "!blackjack 100")
    assert await chat.wait(60) == []
    chat.rules.modes.clear()
    await chat.wait(70)
    cards, timeout = chat.rules.said
    assert "ran out of time" in timeout.text
    assert 30 <= timeout.at - cards.at <= 31.5


async def test_past_capacity_bets_are_turned_away_in_one_notice(stream):
    chat, crowd = await stream(), Crowd(300, within=0.5)
    await chat.play(crowd)
    assert len(crowd.served) >= 60
    assert (len(crowd.notices), crowd.timed_out) == (1, 0)
    assert crowd.turned_away == 300 - len(crowd.served) > 150
    assert chat.most_waiting < 130

    chat.say("ana", "!blackjack 100")
    assert "Dealer shows" in " ".join(await chat.wait(30))


async def test_answers_are_bounded_and_refusals_give_way_first(stream):
    chat = await stream("TS 9D TH 8C")
    chat.say("ana", "!blackjack 100")
    for n in range(200):
        chat.say(f"lost{n}", "!hit")
    chat.say("bo", "!chips")
    first, *_ = await chat.wait(0.1)
    assert "Dealer shows" in first
    assert "bo has 1,000" in first
    assert chat.most_waiting <= MAX_ANSWERS + 1


async def test_gifts_cannot_grow_the_queue_of_a_muted_chat_for_ever(stream):
    chat, waiting = await stream(), []
    chat.rules.modes["streamer"] = "emote_only_mode"
    chat.say("bo", "hello")
    for gifts in (400, 100):
        for n in range(gifts):
            chat.say(f"a_most_generous_viewer_{n % 20}", "!give bo 1")
        await chat.wait(0.1)
        waiting.append(chat.most_waiting)
    assert waiting[0] == waiting[1] < 400


async def test_answers_get_a_turn_while_hands_fill_the_chat(stream):
    chat = await stream()
    for name, text in Crowd(80, within=0).lines_due(0):
        chat.say(name, text)
    chat.say("bo", "!help")
    chat.say("streamer", "!config cooldownSec 60")
    messages = await chat.wait(6)
    assert "cooldownSec is now 60" in messages[0]
    assert "bo: !blackjack 100" in " ".join(messages)


async def test_an_outdated_reply_is_left_out_and_its_clock_still_starts(stream):
    chat = await stream("2S 9D 2H 8C 3D 4D")
    for text in ("!blackjack 100", "!hit", "!hit"):
        chat.say("ana", text)
    assert await chat.wait(1) == [
        "ana: 2♠ 2♥ (4). Dealer shows 9♦. Type !hit or !stand. | ana draws 4♦: 2♠ 2♥ 3♦ 4♦ (11)."
    ]
    assert "ran out of time" in (await chat.wait(31))[0]


async def test_a_quiet_chat_sees_the_card_of_a_double(stream):
    chat = await stream("5S 9D 6H 8C 9C")
    chat.say("ana", "!blackjack 100")
    await chat.wait(2)
    chat.say("ana", "!double")
    (message,) = await chat.wait(2)
    assert message.startswith("ana doubles and draws 9♣: 5♠ 6♥ 9♣ (20). | ana wins 200")


async def test_the_same_answer_twice_is_varied(stream):
    chat, heard = await stream(), []
    for pause in (2, 2, 31, 2):
        chat.say("ana", "!chips")
        heard += await chat.wait(pause)
    assert [text.removeprefix("ana has 1,000 chips.") for text in heard] == ["", " ↻2", " ↻3", ""]


@pytest.mark.parametrize("badge", ["moderator", "vip", "broadcaster"])
async def test_a_badge_on_the_echo_raises_the_rate(stream, badge):
    crowd = Crowd(120, within=5)
    chat = await stream(streamer=badge)
    await chat.runtime.configure(chat.channels["streamer"].place, {"chatMessagesPerMin": "200"})
    await chat.play(crowd)
    assert len(crowd.served) == 120
    assert crowd.last_result < 20


async def test_losing_the_badge_lowers_the_rate_again(stream):
    chat, crowd = await stream(streamer="moderator"), Crowd(80)
    chat.say("ana", "!chips")
    await chat.wait(2)
    chat.badges["streamer"] = None
    await chat.play(crowd)
    assert len(chat.rules.said) > 20


@pytest.mark.parametrize("badge", [None, "moderator"])
async def test_a_rush_in_one_channel_does_not_shut_out_another(stream, badge):
    chat = await stream(big=badge, small=None)
    rush, few = Crowd(300, within=30), Crowd(4, within=40, first=1000)
    await chat.play(rush, few)
    assert (len(few.served), few.timed_out, rush.timed_out) == (4, 0, 0)
    assert few.longest_wait <= 31
    assert rush.finished


async def test_a_restart_remembers_what_was_sent(stream):
    chat = await stream()
    for name, text in Crowd(80, within=0).lines_due(0):
        chat.say(name, text)
        chat.say(name, "!stand")
    assert len(await chat.wait(25)) == 20
    await chat.restart()
    assert await chat.wait(5) == []
    assert await chat.wait(1)
