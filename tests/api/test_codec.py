import json

import pytest
from websockets.asyncio.client import connect as open_socket

HELLO = '{"type":"hello","protocol":1}'


@pytest.mark.parametrize(
    ("frame", "kind", "names"),
    [
        ("{not json", "error", "Invalid JSON"),
        ("[1]", "error", "one JSON object"),
        (b"\x00", "error", "text frames"),
        ('{"id":4}', "refused", "type: "),
        ('{"type":"dance","id":4}', "refused", "type: must be one of"),
        ('{"type":"draw"}', "error", "id: "),
        ('{"type":"draw","id":true}', "error", "id: "),
        ('{"type":"move","id":4,"card":"5h0","from":"0.t0","to":"f"}', "refused", "card: "),
        ('{"type":"move","id":4,"card":"5H0","to":"f"}', "refused", "from: "),
        ('{"type":"create","id":4,"mode":"solo","rules":{"drwa":3}}', "refused", "rules.drwa: "),
        ('{"type":"create","id":4,"mode":"solo","deal":4294967296}', "refused", "deal: "),
        (HELLO, "error", "already said hello"),
    ],
)
async def test_a_bad_frame_is_told_its_fault_and_the_connection_stays_usable(serve, frame, kind, names):
    async with open_socket((await serve()).ws_url) as socket:
        for sent in (HELLO, frame, '{"type":"create","id":9,"mode":"solo"}'):
            await socket.send(sent)
        _, answer, snapshot = [json.loads(await socket.recv()) for _ in range(3)]
    assert (answer["type"], answer["code"]) == (kind, "bad_message")
    assert names in answer["message"]
    assert snapshot["phase"] == "playing"


async def test_a_connection_says_hello_first(serve):
    async with open_socket((await serve()).ws_url) as socket:
        await socket.send('{"type":"draw","id":1}')
        assert "hello first" in await socket.recv()
