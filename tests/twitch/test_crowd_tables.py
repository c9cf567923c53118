"""A crowd in chat, under Twitch's true limits."""

NAMES = [f"viewer_{n:03}".ljust(25, "x") for n in range(150)]


async def test_a_round_takes_a_few_messages_and_gathers_its_refusals(stream):
    chat = await stream("TS 9D 2C 8H 7D")
    for name in NAMES[:100]:
        chat.say(name, "!crowd 100")
    [opened] = await chat.wait(2)
    for name in NAMES[100:]:
        chat.say(name, "!crowd 5000")
    [refused] = await chat.wait(10)
    assert "crowd table is open" in opened
    assert refused.startswith("Missed out: viewer_1") and "44 more (not enough chips)" in refused

    chat.say("ana", "!hit")
    [dealt] = await chat.wait(10)
    assert "100 players" in dealt and dealt.endswith(" | Missed out: ana (no hand in play).")
    for name in NAMES[:100]:
        chat.say(name, "!hit")
    for name in NAMES[:100]:
        chat.say(name, "!hit")  # repeated before the card is out
    [drawn] = await chat.wait(2)
    assert "The card is 7♦" in drawn
    for name in NAMES[:100]:
        chat.say(name, "!stand")
    [settled] = await chat.wait(2)
    assert "Stood on 19 (100 players): Win" in settled
    assert {chat.chips(name) for name in NAMES[:100]} == {1100}

    for name in NAMES:
        chat.say(name, "!stand")  # from a stream that lags
    assert len(await chat.wait(30)) == 1


async def test_enter_is_silent_for_another_bots_raffle(stream):
    chat = await stream()
    chat.say("ana", "!enter")
    assert await chat.wait(6) == []
