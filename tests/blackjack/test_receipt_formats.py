"""Format 3 is what the manual says, and what earlier releases dealt keeps its receipts."""

import hashlib
import json
from collections import deque
from datetime import timedelta
from pathlib import Path

import pytest

from tests.blackjack.random_rounds import random_receipts, receipt_of, with_new_digest
from tests.blackjack.test_receipts import cards_by_the_manual
from tests.releases.test_releases import DUMPS, load
from tests.support.chat import NOON
from upcard.engine import PastRound, Result
from upcard.games.blackjack.fairness import receipts
from upcard.games.blackjack.fairness.receipts import BadReceipt, check
from upcard.games.blackjack.game import BLACKJACK
from upcard.games.blackjack.rules.record import record_of

SAVED = Path(__file__).with_name("saved")  # by the release before format 3


def hashed(value):
    text = json.dumps(value, sort_keys=True, separators=(",", ":"))
    return hashlib.sha256(text.encode("ascii")).hexdigest()


def follow_the_manual(receipt):
    """docs/fair-deals.md on format 3, sharing no code with upcard."""
    seats, dealer, shoe = receipt["seats"], receipt["dealer"], cards_by_the_manual(receipt)
    assert receipt["seed_hash"] == hashlib.sha256(bytes.fromhex(receipt["seed"])).hexdigest()
    assert receipt["digest"] == hashed({k: v for k, v in receipt.items() if k != "digest"})[:20]
    (own,) = (seat for seat in seats if "id" in seat or "input" in seat)
    assert own["input_hash"] == (hashed(own["input"])[:32] if own["input"] else "")

    dealt = [[] for _ in range(len(seats) + 1)]
    draws = {"hit": 1, "double": 1, "split": 2}
    for taker in 2 * dealt:
        taker.append(next(shoe))
    for move in receipt["moves"]:
        dealt[move["seat"]] += [next(shoe) for _ in range(draws.get(move["move"], 0))]
    assert dealer == dealt.pop() + [next(shoe) for _ in dealer[2:]]
    for seat, due in zip(seats, dealt, strict=True):
        held = [card for hand in seat["hands"] for card in hand["cards"]]
        assert held == due if len(seat["hands"]) == 1 else sorted(held) == sorted(due)


def test_format_3_is_what_the_manual_says(chat):
    table = chat(maxPlayers=2)
    for name in "ida", "rui":
        table.say(name, "!blackjack 10")
    table.wait(120)
    for receipt in [receipt_of(table, "rui"), *random_receipts(3, 200)]:
        assert receipt["receipt"] == 3
        follow_the_manual(receipt)


@pytest.mark.parametrize("format", [1, 2, 3])
def test_each_format_verifies_and_cannot_pass_for_another(format):
    for receipt in random_receipts(format, 60):
        check(receipt)
        for other in {1, 2, 3, 4} - {format}:
            with pytest.raises(BadReceipt):
                check(with_new_digest(receipt | {"receipt": other}))


def test_an_input_that_was_not_shuffled_in_is_caught_under_a_new_digest():
    for receipt in random_receipts(3, 20):
        next(seat for seat in receipt["seats"] if "id" in seat)["input"] = "another"
        with pytest.raises(BadReceipt, match="input_hash is not the hash of that seat's input"):
            check(with_new_digest(receipt))


def receipt_from(data, results):
    past = PastRound(1, "blackjack", None, NOON, data, results)
    receipt = json.loads(receipts.receipt_of(past, 1).json)
    check(receipt)
    return receipt["receipt"], receipt["digest"]


def test_a_crowd_and_a_shared_round_of_an_earlier_release_keep_their_digests():
    lines = (SAVED / "rounds.jsonl").read_text("utf-8").splitlines()
    for format, saved in zip((2, 1), map(json.loads, lines), strict=True):
        results = [Result(*each) for each in saved["results"]]
        assert receipt_from(json.dumps(saved["data"]), results) == (format, saved["digest"])


def test_a_round_that_an_earlier_release_dealt_ends_in_the_receipt_it_would_have_given():
    round = BLACKJACK.readers[2]((SAVED / "table_in_play.json").read_text("utf-8")).round
    round.play(round.seats[0], "hit", "chosen", deque())
    while round.phase != "over":
        round.play(round.deciding()[0], "stand", "timeout", deque())
    record = record_of(round)
    assert receipt_from(record.data.to_json(), record.results) == (1, "ae198930b20a79d5d2f7")


@pytest.mark.parametrize(
    ("dump", "digest", "drawn"),
    [(DUMPS[0], "646f84d777a83ed08e28", "8♥"), (DUMPS[1], "860c6f143df80bc98daa", "K♥")],
    ids=["0001", "0002"],
)
def test_a_saved_database_keeps_its_digests_and_shuffles(chat, tmp_path, dump, digest, drawn):
    upgraded = chat(url=load(dump, tmp_path / "release.db"), at=NOON + timedelta(hours=1))
    assert receipt_of(upgraded, "eva")["digest"] == digest
    assert f"on the {drawn}" in upgraded.elsewhere("hosted", "discord:1").say("rui", "!hit").text
