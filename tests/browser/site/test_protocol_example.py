"""The JavaScript client in the protocol's manual, run as it stands."""

import re
from pathlib import Path

from tests.support.waiting import eventually

MANUAL = Path(__file__).parents[3] / "docs" / "protocol.md"


async def test_the_manuals_client_follows_a_race_from_the_waiting_room_to_its_result(serve, connect, visit):
    node = await serve()
    ada = await connect(node, name="Ada")
    room = (await ada.create("race", deal=2)).room
    (example,) = re.findall(r"```js\n(.*?)```", MANUAL.read_text(), re.DOTALL)
    page = (await visit(node.url)).page
    source = example.replace("ws://localhost:8000/ws", node.ws_url).replace("K7QM2X", room)
    await page.evaluate(f"() => {{ {source}; window.mirror = () => room; }}")
    await ada.ask("ready")
    await ada.until(lambda: ada.snapshot.piles["1.waste"])
    await ada.move("4C0", "0.t0")
    await ada.ask("resign")
    await eventually(lambda: page.evaluate("mirror().result"))
    mirror = await page.evaluate("mirror()")
    fields = {"seq", "phase", "piles", "scores", "result", "fates"}
    assert {name: mirror[name] for name in fields} == ada.snapshot.model_dump(include=fields)
