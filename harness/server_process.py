"""The installed command as a process of its own, for tests and benchmarks."""

import asyncio
import os
import signal
import subprocess
import sys
from pathlib import Path

from harness.http import fetch
from harness.redis_server import free_port

COMMAND = Path(sys.executable).with_name("double-solitaire")
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("SOLITAIRE_")}


async def run_command(*arguments, **environment):
    """Run `double-solitaire` to its end."""
    options = {"capture_output": True, "text": True, "env": ENVIRONMENT | environment, "timeout": 60}
    return await asyncio.to_thread(subprocess.run, [COMMAND, *arguments], **options)


class ServerProcess:
    """`double-solitaire serve` on a loopback port that it keeps across restarts. Keywords are its settings."""

    def __init__(self, directory, store, **settings):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}/"
        self.ws_url = f"ws://127.0.0.1:{self.port}/ws"
        self.settings = {"port": self.port, "store": store, "countdown": 0, "no_rate_limits": True} | settings
        self.process = None
        self._log = Path(directory) / f"server-{self.port}.log"

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.kill()

    @property
    def output(self):
        """All that it has printed and logged, in every run."""
        return self._log.read_text()

    async def start(self):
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

    async def stop(self):
        """As a service manager would, with the five seconds that draining may take."""
        self.process.send_signal(signal.SIGTERM)
        assert await asyncio.wait_for(self.process.wait(), 5) == 0

    async def kill(self):
        if self.process.returncode is None:
            self.process.kill()
        await self.process.wait()

    async def is_healthy(self):
        return (await fetch(self.port, "/healthz")).status == 200

    async def metrics(self):
        """Each sample by its name and labels. It needs a `metrics_port`."""
        lines = (await fetch(self.settings["metrics_port"], "/metrics")).body.decode().splitlines()
        samples = (line.rpartition(" ") for line in lines if not line.startswith("#"))
        return {name: float(value) for name, _, value in samples}
