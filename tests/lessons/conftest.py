import pytest

from tests.lessons.walker import Walker


@pytest.fixture
def walker(client):
    return Walker(client)
