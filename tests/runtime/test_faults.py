"""The quick version of benchmarks/faults.py."""

import pytest
from sqlalchemy import delete, func, select

from tests.support import faults, postgres
from tests.support.faults import Load
from upcard.store import schema
from upcard.store.upgrade import open_database


@pytest.fixture
def small_disk():
    if not faults.can_make_small_disk():
        pytest.skip("mounting a small disk to fill needs root")
    with faults.small_disk() as disk:
        yield disk


def test_kills_at_random_moments(database_url):
    with Load(database_url) as load:
        for _ in range(10):
            load.kill_one()
        assert load.audit() > 20


def test_a_locked_sqlite_file_and_a_full_disk(small_disk):
    with Load(f"sqlite:///{small_disk / 'test.db'}") as load:
        faults.lock_file(load, small_disk / "test.db")
        faults.fill_disk(load, small_disk)
        assert load.audit() > 0


@pytest.mark.usefixtures("postgres_server")
def test_a_postgresql_restart_and_a_full_disk(small_disk):
    with postgres.Server(small_disk) as server, Load(server.new_database()) as load:
        faults.restart_database(load, server)
        faults.fill_disk(load, small_disk, server)
        assert load.audit() > 0


def test_the_audit_notices_a_lost_row(tmp_path):
    url, ledger = f"sqlite:///{tmp_path / 'test.db'}", schema.ledger
    with Load(url) as load:
        while not any(request.text.startswith("!bl") for request, *_ in load.acknowledged.values()):
            load.run(0.1)
        load.kill_one()
        first_bet = select(func.min(ledger.c.id)).where(ledger.c.reason == "bet").scalar_subquery()
        with open_database(url).writing() as transaction:
            transaction.run(delete(ledger).where(ledger.c.id == first_bet))
        with pytest.raises(AssertionError):
            load.audit()
