"""A real redis-server on a free loopback port."""

import os
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle, islice
from pathlib import Path
from typing import Any, Self

from redis import Redis

DURABLE = ("--appendonly", "yes", "--appendfsync", "always")


def _own_ports() -> Iterator[int]:
    """Below those that the system hands out, and apart for each pytest worker, so that a port stays free until a
    server has started on it, and between its restarts. The port after each is left free too."""
    first = 20_000 + int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw")) % 12 * 1000
    return islice(cycle(range(first, first + 1000, 2)), os.getpid() % 500, None)


_PORTS = _own_ports()


def free_port() -> int:
    while True:
        with suppress(OSError), socket.create_server(("127.0.0.1", port := next(_PORTS))):
            return port


class RedisServer:
    """Keeps its port and its folder across restarts. It persists nothing unless `extra_args` say so."""

    PROGRAM = "redis-server"
    READY = "ready to accept connections"
    process: subprocess.Popen[bytes]

    def __init__(self, directory: Path, *extra_args: str) -> None:
        self.directory = Path(directory)
        self.extra_args = extra_args
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def arguments(self) -> list[str]:
        return [self.PROGRAM, "--bind", "127.0.0.1", "--port", str(self.port), "--save", "", *self.extra_args]

    def start(self) -> None:
        self.directory.mkdir(parents=True, exist_ok=True)
        log = self.directory / f"redis-{self.port}.log"
        with log.open("w") as output:
            self.process = subprocess.Popen(self.arguments(), cwd=self.directory, stdout=output, stderr=output)
        deadline = time.monotonic() + 20
        # Only its own word shows that it has the port and has finished loading.
        while self.READY not in log.read_text().lower():
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"{self.PROGRAM} did not start:\n{log.read_text()}")
            time.sleep(0.01)

    def stop(self) -> None:
        self.process.terminate()
        self.process.wait()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def command(self, *args: object) -> Any:
        with Redis.from_url(self.url, decode_responses=True) as client:
            return client.execute_command(*args)


class Sentinel(RedisServer):
    """Watches `primary` as the service `cards`, and needs nobody's agreement to replace it."""

    READY = "+monitor"

    def __init__(self, directory: Path, primary: RedisServer, *settings: str) -> None:
        super().__init__(directory)
        watch = f"sentinel monitor cards 127.0.0.1 {primary.port} 1"
        self.settings = ["bind 127.0.0.1", f"port {self.port}", watch, *settings]

    def arguments(self) -> list[str]:
        file = self.directory / f"sentinel-{self.port}.conf"
        file.write_text("\n".join(self.settings))
        return ["redis-server", str(file), "--sentinel"]
