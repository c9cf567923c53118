"""A page is sent what it draws, however full its room is."""

from upcard.surfaces.web.limits import RateLimiter
from upcard.surfaces.web.room_broadcast import PRESENT_LISTED
from upcard.surfaces.web.room_tables import OTHER_HANDS


def own(frame, name):
    return [table for table in frame["tables"] if name in table["names"].values()]


async def test_in_a_full_room_a_page_gets_its_own_hand_and_few_others(serve):
    count = PRESENT_LISTED + 5
    host = await serve("TS 9D 9H 8C " * (count + 1))
    host.site.rates.names = RateLimiter(at_once=100, a_second=1)
    zoe = await host.player("Zoe")
    others = [await host.player(f"player{number}") for number in range(count)]
    for line in ("bj 10", "stand"):
        for socket in (zoe, *others):
            await socket.socket.send_json({"id": line[:2], "text": line})
        for socket in others:
            await socket.frame("answer")
        if line != "stand":  # together, the two bursts are more events than a page is told of
            await zoe.frame("view", lambda frame: own(frame, "Zoe"))

    await zoe.socket.send_json({"id": "last", "text": "daily"})
    frame = await zoe.frame("view", lambda frame: frame["present"][-1]["chips"] == 1110)
    (table,) = own(frame, "Zoe")
    assert table["scene"]["settled"]
    assert len(frame["tables"]) == 1 + OTHER_HANDS
    assert (len(frame["present"]), frame["unlisted"]) == (PRESENT_LISTED, 6)
    for other in (each for each in frame["tables"] if each is not table):
        assert "buttons" not in [block["kind"] for block in other["blocks"]]
    assert "".join(zoe.received).count('"key":"deal"') == 1


async def test_a_page_gets_only_its_own_picks_and_a_browser_gets_them_compressed(serve):
    host = await serve()
    ana, bo = await host.player("Ana"), await host.player("Bo")
    await ana.say("newgame")
    await bo.say("", command="pick", args="1")
    await ana.socket.send_json({"id": "pick", "command": "pick", "args": "2"})
    frame = await ana.frame("view", lambda frame: any(t["scene"]["picks"] for t in frame["tables"]))
    assert list(frame["tables"][0]["scene"]["picks"].values()) == [[2]]
    assert (await (await host.client("Cy")).ws_connect("/socket", compress=15)).compress
