from sqlalchemy import update

from tests.support.program import upcard
from upcard.store.schema import members


def test_a_wallet_that_differs_from_its_ledger_is_named(chat, database_url):
    table = chat(url=database_url)
    table.say("ida", "!daily")
    table.say("rui", "!daily")
    variables = {"UPCARD_DATABASE_URL": database_url}
    healthy = upcard("doctor", env=variables)
    assert (healthy.returncode, "✓ Every wallet equals its ledger." in healthy.stdout) == (0, True)

    with table.runtime.database.writing() as transaction:
        transaction.run(update(members).where(members.c.player == "local:rui").values(chips=5))
    faulty = upcard("doctor", env=variables)
    assert faulty.returncode == 1
    assert "local:rui in local holds 5, but the ledger says 1100" in faulty.stdout
    assert "local:ida" not in faulty.stdout


def test_a_file_that_is_no_database_gets_one_line(tmp_path):
    file = tmp_path / "notes.db"
    file.write_text("These are notes, and no database.\n" * 50)
    run = upcard("doctor", env={"UPCARD_DATABASE_URL": f"sqlite:///{file}"})
    assert (run.returncode, run.stderr) == (1, "")
    assert f"✗ Cannot use the database {file}: file is not a database" in run.stdout
