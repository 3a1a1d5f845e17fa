"""Things that go wrong in other card games."""

import json
import re

from solitaire_protocol.messages import encode
from tests.fleet import FRIENDLY
from tests.lines import SHORTEST, card_and_target, play_line


async def test_closing_the_tab_during_the_automatic_finish_records_exactly_one_win(serve_pair, connect):
    nodes = await serve_pair()
    rehearsal, ada = await connect(nodes[0]), await connect(nodes[0])
    await rehearsal.create("solo", **FRIENDLY)
    await play_line(rehearsal, SHORTEST["moves"])
    *line, last = SHORTEST["moves"][: rehearsal.table.moves]
    room = (await ada.create("solo", **FRIENDLY)).room
    await play_line(ada, line)
    card, target = card_and_target(last)
    source = next(name for name, pile in ada.table.piles.items() if card in pile)
    await ada.socket.send(json.dumps({"type": "move", "id": 999, "card": card, "from": source, "to": target}))
    await ada.close()

    for node in nodes:
        again = await connect(node, token=ada.welcome.token)
        await again.join(room, "spectator")
        await again.until(lambda again=again: again.table.result)
        assert [(game.room, game.won) for game in (await again.ask("history")).games] == [(room, True)]


async def test_undo_and_redo_show_no_card_that_was_not_face_up(serve, connect):
    ada, frames = await connect(await serve()), []
    ada.on_message = lambda message: frames.append(encode(message).decode())
    await ada.create("solo")
    for command in ("draw", "undo", "redo", "undo"):
        await ada.ask(command)
    assert set((await ada.reconnect()).piles["0.stock"]) == {None}
    assert len(set(re.findall(r'"[A2-9TJQK][CDHS]\d"', "".join(frames)))) == 8
