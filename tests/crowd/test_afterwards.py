"""Each player's receipt, review, skill and history."""

import copy
import hashlib
import json
import random

import pytest

from tests.blackjack.test_receipts import cards_by_the_manual
from tests.crowd.playing import NAMES, answer, bet, play_at_random, receipt, tell
from tests.support.chat import Chats
from upcard.games.blackjack.crowd.shuffle_inputs import InputTree, root_from
from upcard.games.blackjack.fairness.receipts import BadReceipt, check
from upcard.games.blackjack.history import summarise
from upcard.games.blackjack.rules.shoe import digest_of
from upcard.store import history
from upcard.text.voice import Voice


def inputs_by_the_manual(receipt):
    """docs/crowd.md, followed to the letter and sharing no code with upcard."""

    def hashed(value):
        return hashlib.sha256(json.dumps(value, separators=(",", ":")).encode()).hexdigest()

    [seat], crowd = receipt["seats"], receipt["crowd"]
    place = crowd["place"]
    node = hashed([place, seat["stake"], hashed(seat["input"])[:32] if seat["input"] else ""])
    for neighbour in crowd["proof"]:
        pair = [neighbour, node] if place % 2 else [node, neighbour]
        node, place = hashed(pair if neighbour else [node]), place // 2
    return hashed([crowd["players"], node])


@pytest.fixture(scope="module")
def receipts(tmp_path_factory):
    rng, found = random.Random(2), []
    with Chats(tmp_path_factory.mktemp("receipts")) as chats:
        table = chats.open(startingChips="1m", maxPlayers=2)  # `verify` gives the crowd's hash
        for _ in range(8):
            play_at_random(lambda: table, rng, {name: rng.randint(10, 99) for name in NAMES})
            found += [receipt(table, name) for name in NAMES]
    return found


def test_every_receipt_holds_and_follows_the_manual(receipts):
    for each in receipts:
        check(each)
        seat = {"id": "crowd", "stake": 0, "input": inputs_by_the_manual(each)}
        shoe = cards_by_the_manual(each | {"seats": [seat]})
        held, dealer = each["crowd"]["cards"], each["dealer"]
        order = [held[0], dealer[0], held[1], dealer[1], *held[2:], *dealer[2:]]
        assert [next(shoe) for _ in order] == order
    assert all(("note" in each) != bool(each["seats"][0]["input"]) for each in receipts)
    assert {"note" in each for each in receipts} == {False, True}


def leaves(value, path=()):
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves(inner, (*path, key))
    else:
        yield path, value


def altered(original, path, value):
    forged = target = copy.deepcopy(original)
    for key in path[:-1]:
        target = target[key]
    target[path[-1]] = value
    return forged


def test_any_altered_value_fails(receipts):
    others = {bool: lambda value: not value, int: lambda value: value + 1}
    for each in receipts[::7]:
        for path, value in leaves(each):
            with pytest.raises(BadReceipt):
                check(altered(each, path, others.get(type(value), "{}0".format)(value)))


@pytest.mark.parametrize(
    ("path", "value", "reason"),
    [
        (("seats", 0, "stake"), 7, "crowd.inputs"),
        (("seats", 0, "input"), "another", "crowd.inputs"),
        (("seats", 0, "chips"), 7, "seats.0.chips"),
        (("crowd", "steps"), [], "do not finish"),
        (("crowd", "steps", 0, "answers"), {"split": 1}, "not legal"),
        (("crowd", "steps", 0, "answers"), {"stand": 6}, "more answers"),
        (("moves",), [{"seat": 0, "move": "split", "how": "chosen"}], "not among"),
    ],
)
def test_a_forgery_with_a_new_digest_fails_too(receipts, path, value, reason):
    forged = altered(next(each for each in receipts if each["crowd"]["steps"]), path, value)
    del forged["digest"]
    with pytest.raises(BadReceipt, match=reason):
        check(forged | {"digest": digest_of(forged)[:20]})


@pytest.mark.parametrize("players", [1, 2, 3, 7, 10_000])
def test_a_proof_is_short_however_large_the_crowd(players):
    tree = InputTree((10 + place, "") for place in range(players))
    for place in {0, players // 2, players - 1}:
        assert len(tree.proof(place)) <= 14
        assert root_from(players, place, 10 + place, "", tree.proof(place)) == tree.root


def test_a_receipt_outlasts_another_players_forgetme(chat):
    table = chat()
    bet(table, ana=100, bo=100)
    table.wait(40)
    before = receipt(table, "ana")
    assert "local:bo" not in json.dumps(before)
    assert table.say("bo", "!forgetme confirm").keys == ["forgotten"]
    assert receipt(table, "ana") == before


def test_a_hand_that_was_called_off_has_a_receipt_at_its_players_own_link(chat):
    table = chat(community="twitch:1", seed=1)
    bet(table, ana=100, bo=100)
    tell(table, "shown")
    assert "crowdCalledOff" in table.wait(160).keys
    verified = table.say("bo", "!verify")
    content = json.loads(verified.reply.file.content)
    check(content)
    assert f"/receipt/1/{content['digest']}/1" in verified.text


def test_review_skill_and_history_are_each_players_own_and_know_no_splits(chat):
    table = chat("8S 6D 8C TH TD 9D")
    bet(table, ana=100, bo=50, cy=70)
    table.wait(20)
    answer(table, ana="stand", bo="hit")
    table.wait(20)
    assert "Perfect play" in table.say("ana", "!review").text
    slip = table.say("bo", "!review").text
    assert "stand" in slip and "split" not in slip
    assert "100%" in table.say("ana", "!skill").text
    assert "−50" in table.say("bo", "!skill all").text
    assert "1,070" in table.say("cy", "!history").text
    assert Voice().say(summarise(table.read(lambda t: history.by_id(t, 1)))) == (
        "Crowd of 3 players on 8♠ 8♣ (16). Dealer 6♦ 10♥ 9♦ (25). Won: 2, lost: 1."
    )
