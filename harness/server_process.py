"""The installed command as a process of its own."""

import asyncio
import os
import signal
import subprocess
import sys
from asyncio.subprocess import Process
from pathlib import Path
from typing import Any, Self

from harness.http import fetch
from harness.redis_server import free_port

COMMAND = Path(sys.executable).with_name("double-solitaire")
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("SOLITAIRE_")}


async def run_command(*arguments: str | Path, **environment: str) -> subprocess.CompletedProcess[str]:
    """Run `double-solitaire` to its end."""
    options: dict[str, Any] = {"capture_output": True, "text": True, "env": ENVIRONMENT | environment, "timeout": 60}
    return await asyncio.to_thread(subprocess.run, [COMMAND, *arguments], **options)


class ServerProcess:
    """`double-solitaire serve` on a loopback port that it keeps across restarts. Keywords are its settings."""

    process: Process

    def __init__(self, directory: Path, store: str, **settings: Any) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}/"
        self.ws_url = f"ws://127.0.0.1:{self.port}/ws"
        self.settings: dict[str, Any] = {"port": self.port, "store": store, "countdown": 0, "no_rate_limits": True}
        self.settings |= settings
        self._log = Path(directory) / f"server-{self.port}.log"

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.kill()

    @property
    def output(self) -> str:
        """All that it has printed and logged, in every run."""
        return self._log.read_text()

    async def start(self) -> None:
        settings = {f"SOLITAIRE_{name.upper()}": str(value) for name, value in self.settings.items()}
        with self._log.open("a") as log:
            before = len(self.output)
            self.process = await asyncio.create_subprocess_exec(
                COMMAND, "serve", env=ENVIRONMENT | settings, stdout=log, stderr=log
            )
        try:
            async with asyncio.timeout(60):
                while "Double Solitaire is at" not in self.output[before:]:
                    assert self.process.returncode is None, f"The server did not start:\n{self.output}"
                    await asyncio.sleep(0.02)
        except BaseException:
            await self.kill()
            raise

    async def stop(self) -> None:
        """As a service manager would, with the five seconds that draining may take."""
        self.process.send_signal(signal.SIGTERM)
        assert await asyncio.wait_for(self.process.wait(), 5) == 0

    async def kill(self) -> None:
        if self.process.returncode is None:
            self.process.kill()
        await self.process.wait()

    async def is_healthy(self) -> bool:
        return (await fetch(self.port, "/healthz")).status == 200

    async def metrics(self) -> dict[str, float]:
        """Each sample by its name and labels. It needs a `metrics_port`."""
        lines = (await fetch(self.settings["metrics_port"], "/metrics")).body.decode().splitlines()
        samples = (line.rpartition(" ") for line in lines if not line.startswith("#"))
        return {name: float(value) for name, _, value in samples}
