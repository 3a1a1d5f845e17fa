"""Stores that earlier servers wrote, and what those servers answered. `scripts/samples.py` tells their story."""

import json
import shutil
from pathlib import Path

from harness.redis_server import RedisServer
from scripts.samples import answer
from solitaire_server.migration import log_progress
from solitaire_server.migration.importing import check_backup, import_backup
from solitaire_server.store import open_reader, open_store
from tests.support.clock import ManualClock

SAMPLES = Path(__file__).parents[1] / "store" / "samples"


class Sample:
    def __init__(self, name):
        self.name = name
        self.backup = SAMPLES / f"{name}.backup"
        self._known = known = json.loads((SAMPLES / f"{name}.json").read_text("utf-8"))
        self.names, self.tokens, self.rooms = known["names"], known["tokens"], known["rooms"]

    def clock(self):
        return ManualClock(self._known["at"])

    def as_sqlite(self, folder):
        folder.mkdir(exist_ok=True)
        return f"sqlite:///{shutil.copy(SAMPLES / f'{self.name}.sqlite', folder / 'sample.db')}"

    def as_redis(self, folder):
        """To be entered."""
        shutil.copy(SAMPLES / f"{self.name}.rdb", folder / "dump.rdb")
        return RedisServer(folder)

    async def imported(self, url, file=None):
        store = await open_store(url)
        try:
            contents = check_backup(file or self.backup, log_progress)
            return await import_backup(contents, store, url, self.clock(), log_progress)
        finally:
            await store.close()

    async def check_answers(self, node):
        for who, command, known in self._known["answers"]:
            given = await answer(node.ws_url, self.tokens[who], command, self._known["protocol"])
            assert without_new_fields(given, known) == known, (who, command)


def without_new_fields(given, known):
    if isinstance(given, dict) and isinstance(known, dict):
        return {name: without_new_fields(given[name], known[name]) for name in known if name in given}
    if isinstance(given, list) and isinstance(known, list) and len(given) == len(known):
        return list(map(without_new_fields, given, known))
    return given


async def contents_of(url):
    """Everything in a store, by its name."""
    async with open_reader(url) as reader:
        found = {room: (await reader.log(room)).lines for room in await reader.rooms()}
        found |= {name: {key: text async for key, text in reader.records(name)} for name in await reader.collections()}
        for name in await reader.ranked_sets():
            found[f"ranked {name}"] = {member: score async for member, score in reader.scores(name)}
    return found


FORMAT_1, FORMAT_2 = Sample("format-1-rich"), Sample("format-2")
