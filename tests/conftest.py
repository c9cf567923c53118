import os
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, settings

from tests.support import postgres
from tests.support.chat import REQUEST_IDS, Chats
from tests.support.databases import compile_sql_once, prepared
from tests.support.program import NOWHERE
from upcard.runtime.memory import sweep_seldom

settings.register_profile(
    "quick", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")
compile_sql_once()


def pytest_xdist_auto_num_workers():
    """Two more than the cores, as many tests wait for another process or a clock."""
    return (os.cpu_count() or 1) + 2


def pytest_configure():
    # Linux then switches less between our many threads and processes, which saves processor time.
    with suppress(AttributeError, OSError):
        os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


def pytest_collection_finish():
    sweep_seldom()


@pytest.fixture(autouse=True)
def isolated(monkeypatch, tmp_path):
    """No test sees the developer's credentials or database, or can reach a real service."""
    for name in [name for name in os.environ if name.startswith("UPCARD_")]:
        monkeypatch.delenv(name)
    for name, value in {"UPCARD_HOME": str(tmp_path / "home"), **NOWHERE}.items():
        monkeypatch.setenv(name, value)


@pytest.fixture(scope="session")
def running_postgres():
    if postgres.programs() is None:
        pytest.skip("PostgreSQL's server programs (initdb, pg_ctl) are not installed")
    with postgres.Server(synced=False) as server:
        yield server


@pytest.fixture
def postgres_server(running_postgres):
    running_postgres.take_back()
    return running_postgres


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """A database of each kind, with the schema and nothing else."""
    if request.param == "sqlite":
        return prepared(f"sqlite:///{tmp_path / 'test.db'}")
    return request.getfixturevalue("postgres_server").migrated_database()


@pytest.fixture(params=["sqlite", "postgresql"])
def empty_database_url(request, tmp_path):
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'test.db'}"
    return request.getfixturevalue("postgres_server").new_database()


@pytest.fixture
def chat(tmp_path):
    """Opens scripted chats: `chat("AS 9D", decks=1)`."""
    REQUEST_IDS.seed(0)
    with Chats(tmp_path) as chats:
        yield chats.open


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"A skip fails in CI: {report.longrepr}"
    return report
