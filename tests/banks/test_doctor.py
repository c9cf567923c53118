"""The doctor looks at each connected bank."""

import json
import time
from base64 import urlsafe_b64encode

import pytest

from tests.banks.standins import StreamElements
from upcard.config import load_config
from upcard.features.banks.calls import tokens
from upcard.features.banks.calls.worker import hold_if_backup
from upcard.status import english
from upcard.store import backup_mark
from upcard.surfaces.doctor import examine


def opened(banked, service, monkeypatch, tmp_path, **options):
    monkeypatch.setenv("UPCARD_DATABASE_URL", url := f"sqlite:///{tmp_path / 'banked.db'}")
    return banked(service, url=url, **options)


def findings(t):
    found = t.run(examine(load_config(), "bank"))
    return [(each.level, english(each.text, each.advice)) for each in found]


def test_a_bank_is_sound_until_it_stops_answering(banked, service, monkeypatch, tmp_path):
    t = opened(banked, service, monkeypatch, tmp_path, connect=False)
    assert findings(t) == [("note", "Not set up.")]
    link = t.connect()
    assert findings(t) == [("ok", f"{link.title} answers for {t.community}.")]
    assert t.bank.writes == 0
    t.bank.read_faults.append("500")
    [(level, text)] = findings(t)
    assert level == "fault"
    assert f"does not answer at {link.address}" in text


def test_a_refused_token_and_an_unconfirmed_transfer_are_faults(banked, monkeypatch, tmp_path):
    t = opened(banked, StreamElements, monkeypatch, tmp_path)
    t.bank.faults.append("500")
    t.say("ana", "!buyin 100")
    tokens.save_token(load_config(), t.community, t.bank.address, "revoked")
    token, transfer = findings(t)
    assert token == (
        "fault",
        "twitch:7 cannot use StreamElements. StreamElements does not accept that token.",
    )
    assert transfer[0] == "fault"
    assert "did not confirm: 1. Settle them" in transfer[1]


def jwt(**claims):
    return f"e30.{urlsafe_b64encode(json.dumps(claims).encode()).decode().rstrip('=')}.signed"


@pytest.mark.parametrize(
    ("days", "levels", "words"),
    [(30, ["ok"], "answers"), (3, ["ok", "note"], "runs out at"), (-1, ["ok", "fault"], "ran out")],
)
def test_a_token_that_runs_out_is_warned_of(banked, monkeypatch, tmp_path, days, levels, words):
    t = opened(banked, StreamElements, monkeypatch, tmp_path, connect=False)
    token = jwt(exp=int(time.time()) + days * 86400)
    t.bank.token = f"Bearer {token}"
    t.connect(token=token)
    found = findings(t)
    assert ([level for level, _ in found], words in found[-1][1]) == (levels, True)
    assert token not in str(found)


def test_a_token_that_tells_no_end_is_not_warned_of():
    odd = ("", "plain", "a.b.c", "a.é.c", "a.W10.c", jwt(), jwt(exp="soon"), jwt(exp=10**30))
    assert [tokens.expiry(token) for token in odd] == [None] * len(odd)


def test_a_backup_is_noticed_before_and_after_its_wallets_are_held(banked, monkeypatch, tmp_path):
    t = opened(banked, StreamElements, monkeypatch, tmp_path)
    t.say("ana", "!buyin 100")
    t.run(t.chat.runtime.set_meta(backup_mark.NAME, "2027-01-01T00:00:00+00:00"))
    assert "This database is a backup" in findings(t)[0][1]
    t.run(hold_if_backup(t.chat.runtime))
    _, (level, text) = findings(t)
    assert (level, "100 chips in twitch:7 came back with a backup" in text) == ("fault", True)
