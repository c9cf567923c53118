import copy
import hashlib
import itertools
import json
import random
import re
import unicodedata
from collections import Counter

import pytest
from typer.testing import CliRunner

from tests.blackjack.random_rounds import receipt_of, receipts_of_every_kind
from upcard.cli.verify import app
from upcard.games.blackjack.fairness.receipts import BadReceipt, check
from upcard.games.blackjack.rules.cards import DECK, show
from upcard.games.blackjack.rules.round import MOVES
from upcard.games.blackjack.rules.shoe import digest_of, shuffled


def cards_by_the_manual(receipt):
    """docs/fair-deals.md, followed to the letter and sharing no code with upcard."""
    kept = ("stake", "input_hash") if receipt["receipt"] == 3 else ("id", "stake", "input")
    seats = [{name: seat[name] for name in kept} for seat in receipt["seats"]]
    text = json.dumps(
        {"seed": receipt["seed"], "rules": receipt["rules"], "seats": seats},
        sort_keys=True,
        separators=(",", ":"),
    )
    key, shoe = hashlib.sha256(text.encode("ascii")).digest(), []
    for counter in itertools.count():
        if not shoe:
            shoe = [r + s for s in "SHDC" for r in "A23456789TJQK"] * receipt["rules"]["decks"]
        word = int(hashlib.sha256(key + counter.to_bytes(8, "big")).hexdigest()[:16], 16)
        if word < 2**64 - 2**64 % len(shoe):
            yield shoe.pop(word % len(shoe))


@pytest.fixture(scope="module")
def receipts(tmp_path_factory):
    return receipts_of_every_kind(tmp_path_factory.mktemp("receipts"))


def test_receipts_of_every_kind_of_round_verify(receipts):
    for receipt in receipts:
        check(receipt)
    moves = [move for receipt in receipts for move in receipt["moves"]]
    assert {move["move"] for move in moves} == set(MOVES)
    assert {move["how"] for move in moves} == {"chosen", "timeout", "left"}
    assert {len(receipt["seats"]) for receipt in receipts} == {6, 7}


def test_a_hand_that_was_called_off_verifies(chat):
    table = chat(community="twitch:1", chips="on")
    table.say("ida", "!blackjack 10")
    assert table.wait(150).keys == ["calledOff"]
    receipt = json.loads(table.say("ida", "!verify").texts["receipt"])
    assert [move["how"] for move in receipt["moves"]] == ["calledOff"]
    check(receipt)


def test_the_manual_is_enough_to_deal_a_round_again(receipts):
    for receipt in receipts:
        seats = receipt["seats"]
        held = [card for seat in seats for hand in seat["hands"] for card in hand["cards"]]
        dealt = list(itertools.islice(cards_by_the_manual(receipt), len(held + receipt["dealer"])))
        assert dealt[: len(seats)] == [seat["hands"][0]["cards"][0] for seat in seats]
        assert [dealt[len(seats)], dealt[2 * len(seats) + 1]] == receipt["dealer"][:2]
        assert sorted(dealt) == sorted(held + receipt["dealer"])


def alterations(value):
    """Copies of a JSON value, each with one thing changed, removed or added."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            for changed in alterations(value[key]):
                altered = copy.copy(value)
                altered[key] = changed
                yield altered
            altered = copy.copy(value)
            del altered[key]
            yield altered
        yield {**value, "extra": 1} if isinstance(value, dict) else [*value, *value[-1:]] or [1]
    elif isinstance(value, bool):
        yield from (not value, int(value))
    elif isinstance(value, int):
        yield from (value + 1, str(value))
    else:
        swaps = {"chosen": "hinted", "timeout": "chosen", "hit": "stand", "stand": "hit"}
        yield swaps.get(value) or (value and value[:-1] + "01"[value[-1] == "0"]) or "word"


def test_a_change_to_any_one_field_fails(receipts):
    receipt = max(receipts, key=lambda receipt: len({move["move"] for move in receipt["moves"]}))
    altered = list(alterations(receipt))
    assert len(altered) > 300
    for forgery in altered:
        with pytest.raises(BadReceipt):
            check(forgery)


def test_a_forger_who_mends_the_digest_is_still_caught_and_told_where(receipts):
    forgery = copy.deepcopy(receipts[1])
    forgery["seats"][2]["chips"] += 1
    del forgery["digest"]
    forgery["digest"] = digest_of(forgery)[:20]
    with pytest.raises(BadReceipt, match=r"seats\.2\.chips is"):
        check(forgery)


def test_cards_are_uniform_over_positions():
    rng, shuffles, counts = random.Random(7), 2600, Counter()
    for _ in range(shuffles):
        counts.update(enumerate(itertools.islice(shuffled(rng.randbytes(32).hex(), 1), 52)))
    expected = shuffles / 52
    statistic = sum((counts[p, c] - expected) ** 2 / expected for p in range(52) for c in DECK)
    # For permutations, 51/52 of it is chi-squared with 51² degrees of freedom.
    freedom = 51**2
    assert abs(statistic * 51 / 52 - freedom) < 3.3 * (2 * freedom) ** 0.5


def finish_hand(table, name="ida"):
    said = [table.say(name, "!blackjack 10"), table.say(name, "!stand")]
    events = [(a.update.voice, x.event) for a in said for x in a.update.announcements]
    return re.findall(r"[0-9a-f]{64}", " ".join(voice.say(e.phrase) for voice, e in events))


def test_input_counts_only_once_verify_has_shown_the_rounds_hash(chat):
    table = chat()
    assert finish_hand(table) == finish_hand(table) == []
    answer = table.say("ida", "!verify")
    unasked = json.loads(answer.texts["receipt"])
    assert (unasked["seats"][0]["input"], "note" in unasked) == (None, True)
    finish_hand(table)
    asked = receipt_of(table, "ida")
    assert asked["seed_hash"] in answer.texts["verify"]
    assert asked["seats"][0]["input"] and "note" not in asked


def test_a_page_is_sent_the_next_hash_with_a_result_and_its_word_counts_from_then(chat):
    table = chat()
    finish_hand(table)
    promised = table.view().table.screen.scene.next_hash
    table.say("ida", "!blackjack 10", input="a page's word")
    table.wait(60)
    receipt = receipt_of(table, "ida")
    assert (receipt["seed_hash"], receipt["seats"][0]["input"]) == (promised, "a page's word")


def test_on_twitch_only_verify_shows_the_hash(chat):
    table = chat(community="twitch:1")
    assert finish_hand(table) == finish_hand(table) == []
    answer = table.say("ida", "!verify")
    assert "note" in json.loads(answer.texts["receipt"])
    assert re.search(r"http://upcard\.test/receipt/2/[0-9a-f]{20}", answer.texts["verify"])
    finish_hand(table)
    receipt = receipt_of(table, "ida")
    assert receipt["seed_hash"] in answer.texts["verify"] and "note" not in receipt


def test_a_tables_opener_has_no_input_but_those_who_join_do(chat):
    table = chat(maxPlayers=2)
    opened = table.say("ida", "!blackjack 10").table.state.next_hash
    table.say("rui", "!blackjack 10", input="rui's word")
    table.wait(60)
    receipt = receipt_of(table, "ida")
    assert receipt["seats"][0]["input"] is None and "note" not in receipt
    assert receipt_of(table, "rui")["seats"][1]["input"] == "rui's word"
    assert receipt["seed_hash"] == opened


def test_a_stacked_round_has_no_receipt(chat):
    table = chat("KH")
    finish_hand(table)
    assert table.say("ida", "!verify").keys == ["noReceipt"]


@pytest.mark.parametrize(
    "url", [None, "http://127.0.0.1:8080", "http://localhost:80", "http://[::1]", "http://10.0.0.7"]
)
def test_with_no_public_address_twitch_gets_the_seed_and_no_link(chat, url):
    table = chat(community="twitch:1")
    table.runtime.services.public_url = url
    promised = re.search("[0-9a-f]{64}", table.say("ida", "!verify").text)[0]
    finish_hand(table)
    said = table.say("ida", "!verify").texts["verify"]
    seed = re.search("seed was ([0-9a-f]{64})", said)[1]
    assert hashlib.sha256(bytes.fromhex(seed)).hexdigest() == promised
    assert "http" not in said and len(said) < 450


@pytest.fixture
def verify(tmp_path):
    """What `upcard verify` prints for this text, or else its refusal."""

    def run(text, *options):
        (tmp_path / "receipt.json").write_text(text, "utf-8")
        ran = CliRunner().invoke(app, [str(tmp_path / "receipt.json"), *options])
        return f"refused: {ran.exception}" if ran.exception else ran.output

    return run


def test_alone_a_receipt_is_only_consistent_and_shows_its_cards_and_payout(verify, receipts):
    receipt = receipts[1]
    said, seat = verify(json.dumps(receipt)), receipt["seats"][0]
    assert said.startswith("The receipt is consistent") and "holds" not in said
    assert show(receipt["dealer"]) in said and show(seat["hands"][0]["cards"]) in said
    assert f"chips {seat['chips']:+}" in said


def test_a_round_dealt_from_another_seed_fails_against_what_chat_showed(verify, receipts):
    true, other = receipts[1], json.dumps(receipts[2])
    by_hash, by_digest = ("--hash", f" {true['seed_hash'].upper()}"), ("--digest", true["digest"])
    assert verify(json.dumps(true), *by_hash, *by_digest).startswith("The receipt holds")
    assert "does not hold: its seed has the hash" in verify(other, *by_hash)
    assert "does not hold: its digest is" in verify(other, *by_digest)
    assert "refused: --hash: copy all 64" in verify(other, "--hash", true["digest"])


def test_a_repeated_key_is_refused(verify, receipts):
    forgery = json.dumps(receipts[1]).replace('"chips":', '"chips": 1500, "chips":', 1)
    assert 'does not hold: "chips" is given twice' in verify(forgery)


def test_accents_that_an_editor_decomposed_are_given_as_the_reason(verify, chat):
    table = chat()
    finish_hand(table, "añá")
    text = table.say("añá", "!verify").texts["receipt"]
    assert "consistent" in verify(text)
    assert "accented letters in another form" in verify(unicodedata.normalize("NFD", text))
