"""200 kills, a database restart, a full disk and a locked file, under load. Needs root."""

import tempfile

from tests.support import faults, postgres
from tests.support.faults import Load

KILLS = 200


def kills(name, url):
    with Load(url) as load:
        for _ in range(KILLS):
            load.kill_one()
        report(f"{name}, {KILLS} kills", load)


def report(name, load):
    # The audit raises if any promise is broken.
    print(f"{name}: all {load.audit():,} acknowledged actions are there, each once")


def main():
    with tempfile.TemporaryDirectory() as folder:
        kills("SQLite", f"sqlite:///{folder}/faults.db")
    with postgres.Server() as server:
        kills("PostgreSQL", server.new_database())

    with faults.small_disk() as disk, Load(f"sqlite:///{disk}/faults.db") as load:
        faults.lock_file(load, disk / "faults.db")
        faults.fill_disk(load, disk)
        report("SQLite, a locked file and a full disk", load)
    with (
        faults.small_disk() as disk,
        postgres.Server(disk) as server,
        Load(server.new_database()) as load,
    ):
        faults.restart_database(load, server)
        faults.fill_disk(load, disk, server)
        report("PostgreSQL, a restart and a full disk", load)


if __name__ == "__main__":
    main()
