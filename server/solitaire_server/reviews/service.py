"""Reviews on request. A crowd that asks for one at once shares it."""

from collections import OrderedDict
from functools import partial

from solitaire_protocol.messages import Refusal
from solitaire_protocol.review import Review
from solitaire_server.advice.pool import Pool
from solitaire_server.replays.export import check_over
from solitaire_server.reviews.review import review_log
from solitaire_server.runtime.rebuild import rebuild_room
from solitaire_server.runtime.single_flight import SingleFlight
from solitaire_server.store import Line
from solitaire_server.text import text

MOST_KEPT = 32


class Reviews:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._working = SingleFlight[Review]()
        self._kept: OrderedDict[tuple[str, str], Review] = OrderedDict()

    async def of(self, code: str, lines: list[Line]) -> Review:
        key = code, lines[-1].tag if lines else ""
        if not (review := self._kept.get(key)):
            self._kept[key] = review = await self._working.run(key, partial(self._work_out, code, lines))
            if len(self._kept) > MOST_KEPT:
                self._kept.popitem(last=False)
        return review

    def close(self) -> None:
        self._working.close()

    async def _work_out(self, code: str, lines: list[Line]) -> Review:
        room = await rebuild_room(code, lines)
        if room.config.mode != "race":
            raise Refusal("illegal_move", text("refusal-review-races-only"))
        check_over(room)
        return await self._pool.run(partial(review_log, code, [line.text for line in lines]))
