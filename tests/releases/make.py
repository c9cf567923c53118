"""Saves a database of this release, with games in play: `python -m tests.releases.make NAME`.

Run it once for each release that changes a stored format. A saved one is never made again.
"""

import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from tests.support import sets
from tests.support.chat import Chats
from upcard.features.joining.connect_command import join_as_host


def claim_a_set(chat, name, command="set"):
    scene = chat.view().table.screen.scene
    return chat.say(name, f"!{command} {sets.typed(next(sets.labels(scene)))}")


def play_history(chat):
    chat.configure(currencyName="shells", decks=2, allowInsurance="on", setChips=0, puzzleChips=0)
    chat.say("mod", "!message win $user takes $prize!")
    chat.say("ida", "!daily")
    chat.say("ida", "!give mod 50")
    chat.say("eva", "!verify")
    chat.say("eva", "!blackjack 10")
    chat.say("eva", "!decline")
    chat.say("eva", "!stand")
    chat.say("eva", "!skill")

    chat.say("ida", "!newgame junior")
    chat.wait(5)
    claim_a_set(chat, "rui")
    while "gameOver" not in claim_a_set(chat, "ida").keys:
        pass

    for name, found in (("ida", 6), ("rui", 2)):
        claims = list(sets.labels(chat.say(name, "!puzzle").reply.screen.scene))
        chat.wait(2)
        for claim in claims[:found]:
            chat.say(name, f"!puzzle {sets.typed(claim)}")


def leave_games_in_play(chat):
    split = chat.elsewhere("split")
    split.stack("8S 6D 8H TC 3C TD")
    split.say("ida", "!blackjack 100")
    split.say("ida", "!split")

    insured = chat.elsewhere("insured")
    insured.stack("TS AD 9H KC")
    insured.say("rui", "!blackjack 200")

    hosted = chat.elsewhere("hosted", "discord:1")
    hosted.stack("TS TH 7D KS 6H TD")
    for name, line in (("ida", "create_table"), ("rui", "join_table"), ("ida", "start_table")):
        hosted.say(name, f"!{line}")
    hosted.say("ida", "!stand")

    stream = chat.elsewhere("7", "twitch:7")
    stream.configure(maxPlayers=3, autoStartMin=60, chatChips=5)
    stream.say("eva", "!blackjack 40")

    for mode in ("normal", "chain", "ultra"):
        game = chat.elsewhere(mode)
        game.say("rui", f"!newgame {mode}")
        claim_a_set(game, "rui")
        label = game.view().table.screen.scene.cards[0].label
        game.say("ida", "", command="pick", args=str(label))


def leave_a_joined_community(chat):
    """A server and a stream that share a crowd's hand, with a link, a block and a schedule."""
    server, stream = chat.elsewhere("20", "discord:2"), chat.elsewhere("8", "twitch:8")
    for where in (server, stream):
        chat.run(chat.runtime.introduce(where.place))
    chat.run(join_as_host(chat.runtime, server.place.channel, stream.place.channel, None))
    code = server.say("bo", "", command="link").text.split()[-1]
    stream.say("bo_tv", f"!link {code}")
    for where, name in ((server, "bo"), (stream, "bo_tv")):
        where.say(name, "!link confirm")
    stream.say("troll", "!daily")
    server.say("mod", "!block troll 1d")
    server.say("mod", "!schedule puzzle daily 09:00")
    server.stack("TS 9D TC 8H")
    server.say("rui", "!crowd 100")
    stream.say("bo_tv", "!crowd 50")
    view = server.say("rui", "!deal").table
    for where in (server, stream):
        chat.run(chat.runtime.shown(where.place.channel, view.id, view.step))
    stream.say("bo_tv", "!stand")

    contest = chat.elsewhere("contest")
    contest.stack("TS 9D TC 8H")
    for name, line in (("mod", "tournament 1"), ("eva", "enter"), ("mod", "deal")):
        contest.say(name, f"!{line}")


def leave_a_break_and_practice(chat):
    """A break with a waiting bet, a sprint against a rival, a drill and a purchase."""
    pause = chat.elsewhere("pause")
    pause.stack("TS 9D TC 8H")
    pause.say("mod", "!break")
    pause.say("ana", "!blackjack 100")
    pause.say("mod", "!deal")
    pause.say("bo", "!bet 50")

    alone = chat.elsewhere("alone")
    alone.say("cy", "!buy 1")
    alone.say("cy", "!drill")
    alone.say("cy", "!newgame sprint easy")
    claim_a_set(alone, "cy")


def main(name):
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch) / "release.db"
        with Chats(Path(scratch)) as chats:
            chat = chats.open(url=f"sqlite:///{file}")
            play_history(chat)
            leave_games_in_play(chat)
            leave_a_joined_community(chat)
            leave_a_break_and_practice(chat)
        with (
            closing(sqlite3.connect(file)) as database,
            Path(__file__).with_name(f"{name}.sql").open("x", encoding="utf-8") as dump,
        ):
            dump.writelines(f"{line}\n" for line in database.iterdump())


if __name__ == "__main__":
    main(sys.argv[1])
