import pytest

from tests.support.waiting import eventually


async def test_a_wait_that_fails_shows_its_condition_and_what_it_saw():
    heard = ["hello"]
    with pytest.raises(AssertionError, match=r"(?s)len\(heard\) > 1.*heard = \['hello'\].*last gave False"):
        await eventually(lambda: len(heard) > 1, seconds=0)


async def test_a_client_that_waits_in_vain_shows_its_room(serve, connect):
    ada = await connect(await serve())
    await ada.create("solo")
    ada.patience = 0
    with pytest.raises(AssertionError, match=r"(?s)ada\.snapshot\.result.*'phase': 'playing'"):
        await ada.until(lambda: ada.snapshot.result)
