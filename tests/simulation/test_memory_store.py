"""With no faults asked for, the simulation's store keeps the contract of the real ones."""

from random import Random

import pytest

from tests.simulation.store import MemoryStore, SharedData
from tests.store import test_contract

globals().update({name: test for name, test in vars(test_contract).items() if name.startswith("test_")})
del globals()["test_a_bad_url_is_answered_with_a_good_one_and_no_password"]  # It is not opened by a URL.
del globals()["test_a_command_beside_the_servers_changes_their_store_and_makes_none"]


@pytest.fixture
async def url():
    return SharedData(Random(0))


@pytest.fixture
def opened():
    async def opened(data):
        return MemoryStore(data)

    return opened


@pytest.fixture
async def store(url):
    return MemoryStore(url)
