import itertools

import pytest

from tests.support.books import faults_in_the_books
from tests.transfer.samples import Host


@pytest.fixture
def save(tmp_path):
    """Writes text or bytes to a new file. It has no ending, as only the content should count."""
    numbers = itertools.count()

    def write(content):
        file = tmp_path / f"file{next(numbers)}"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return file

    return write


@pytest.fixture
def host(database_url, save):
    """Whatever a test does with it, the books must add up afterwards."""
    host = Host(database_url, save)
    yield host
    assert host.read(faults_in_the_books) == []
