"""The last few exports are remembered, and each new one writes only its own rows."""

from contextlib import closing

from upcard.features.import_export import overwrites
from upcard.features.import_export.source import Entry
from upcard.store import meta
from upcard.store.upgrade import open_database


def test_a_new_export_replaces_only_the_one_that_was_made_longest_ago(database_url):
    with closing(open_database(database_url)) as database, database.writing() as transaction:

        def export(chips):
            entries = [Entry("", "1", "ana", "ana", chips)]
            ((name, value),) = overwrites.memory_of_export(transaction, "local", entries).items()
            meta.put(transaction, name, value)
            assert len(value) < 16  # one row's checksum, however many exports came before
            return name

        names = [export(chips) for chips in range(overwrites.EXPORTS_KEPT)]
        assert len(set(names)) == overwrites.EXPORTS_KEPT
        assert export(0) == names[0]  # the same rows again, which makes it the newest
        assert [export(100), export(101)] == names[1:3]
