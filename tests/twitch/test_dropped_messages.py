"""What follows from each drop code of Send Chat Message, in simulated time."""

import pytest

from upcard.status import english

WIN = "TS 9D TH 8C"
VIEWERS = ("ana", "bo", "cy", "rudename", "di", "ed", "flo", "gus")


@pytest.mark.parametrize(
    "code", ["channel_settings", "msg_bad_characters", "unique_mode", "msg_rejected", "new_code"]
)
async def test_words_that_a_chat_refuses_hold_up_nobody_else(stream, caplog, code):
    chat = await stream(" ".join([WIN] * 9))
    chat.rules.filters["rudename"] = code
    for name in VIEWERS:
        chat.say(name, "!blackjack 100")
    said = " ".join(await chat.wait(25))
    assert {name for name in VIEWERS if f"{name}: 10♠ 10♥" not in said} == {"rudename"}
    assert "rejects this reply" in caplog.text
    assert "rudename: 10♠ 10♥" in caplog.text

    await chat.restart()
    chat.say("hal", "!blackjack 100")
    assert "hal: 10♠ 10♥" in " ".join(await chat.wait(10))
    assert not any("rudename" in each.text for each in chat.rules.attempts if each.at > 25)


async def test_a_refused_name_is_kept_out_of_other_players_messages(stream):
    chat = await stream()
    chat.rules.filters["rudename"] = "channel_settings"
    chat.say("rudename", "!chips")
    await chat.wait(2)
    for name in VIEWERS:
        chat.say(name, "!chips")
    (message,) = await chat.wait(5)
    assert (message.count("1,000"), len(chat.rules.attempts)) == (7, 3)


async def test_an_unknown_code_for_the_whole_chat_loses_no_result(stream):
    chat = await stream(f"{WIN} {WIN}")
    for text in ("!blackjack 100", "!stand"):
        chat.say("ana", text)
        chat.say("bo", text)
        await chat.wait(1)
        chat.rules.modes["streamer"] = "new_mode"
    await chat.wait(30)
    chat.say("cy", "!blackjack 100")
    await chat.wait(30)
    chat.rules.modes.clear()
    said = " ".join(await chat.wait(40))
    assert ("ana wins" in said, "bo wins" in said, chat.chips("cy")) == (True, True, 1000)


async def test_what_automod_holds_is_sent_once_and_its_clock_starts_if_it_is_allowed(stream):
    chat = await stream(WIN)
    chat.rules.filters["rudename: 10"] = "automod_held"
    chat.say("rudename", "!blackjack 100")
    assert await chat.wait(60) == []
    (held,) = chat.rules.held
    chat.say("dealerbot", held.text)
    assert await chat.wait(29) == []
    assert "ran out of time" in " ".join(await chat.wait(3))


@pytest.mark.parametrize(
    ("code", "advice"),
    [
        ("emote_only_mode", "a moderator"),
        ("followers_only_mode", "a moderator"),
        ("subs_only_mode", "a moderator"),
        ("slow_mode", "a moderator"),
        ("verified_account", "email address"),
        ("verified_phone_number", "phone number"),
        ("user_banned", "unban"),
        ("user_timed_out", "timeout"),
        ("user_warned", "acknowledge"),
        ("banned_email_alias", "another account"),
        ("banned_phone_alias", "another account"),
        ("channel_suspended", "suspended"),
    ],
)
async def test_no_bet_is_taken_while_the_bot_may_not_write(stream, code, advice):
    chat = await stream(WIN)
    chat.rules.modes["streamer"] = code
    chat.say("bo", "!chips")
    await chat.wait(5)
    chat.say("ana", "!blackjack 100")
    await chat.wait(1)
    assert advice in english(chat.status.advice)
    assert chat.chips("ana") == 1000

    chat.rules.modes.clear()
    assert "ana: my replies were not getting through" in " ".join(await chat.wait(10))
    chat.say("ana", "!blackjack 100")
    assert "Dealer shows" in " ".join(await chat.wait(2))
    assert english(chat.status.detail, chat.status.advice) == ""


async def test_a_muted_chat_with_nothing_waiting_opens_again_by_itself(stream):
    chat = await stream(WIN)
    chat.rules.modes["streamer"] = "emote_only_mode"
    chat.say("bo", "!chips")
    await chat.wait(120)
    chat.rules.modes.clear()
    assert await chat.wait(40) == ["Ready to play. !help lists the commands."]
    chat.say("ana", "!blackjack 100")
    assert "Dealer shows" in " ".join(await chat.wait(2))


async def test_many_muted_chats_leave_most_of_the_rate_to_the_others(stream):
    muted = [f"muted{n}" for n in range(25)]
    chat = await stream(streamer=None, **dict.fromkeys(muted))
    chat.rules.modes = dict.fromkeys(muted, "user_banned")
    for channel in muted:
        chat.say("bo", "!chips", channel)
    await chat.wait(300)
    before = len(chat.rules.attempts)
    await chat.wait(150)
    assert 0 < len(chat.rules.attempts) - before <= 35
