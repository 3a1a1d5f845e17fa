"""The shipped Caddyfile, run by a real Caddy with its local certificates."""

import asyncio
import ssl
from contextlib import suppress
from pathlib import Path
from typing import Self

from harness.programs import DEPLOY, find
from harness.redis_server import free_port

# Nothing leaves this computer, and nothing on it is changed.
ON_LOOPBACK = """{{
    admin off
    local_certs
    skip_install_trust
    default_bind 127.0.0.1
    http_port {http_port}
    https_port {port}
}}
import "{deploy}/Caddyfile"
"""


class Caddy:
    """Serves `https://localhost` on a free port, for the node on another."""

    def __init__(self, directory: Path, node_port: int) -> None:
        self.port, self.http_port = free_port(), free_port()
        self.log = directory / "caddy.log"
        self.root_certificate = directory / "caddy/pki/authorities/local/root.crt"
        self._directory = directory
        self._node_port = node_port

    async def __aenter__(self) -> Self:
        config = self._directory / "Caddyfile"
        config.write_text(ON_LOOPBACK.format(port=self.port, http_port=self.http_port, deploy=DEPLOY))
        folders = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(self._directory))
        environment = folders | {"DOMAIN": "localhost", "SOLITAIRE_PORT": str(self._node_port)}
        with self.log.open("w") as output:
            self._process = await asyncio.create_subprocess_exec(
                find("caddy"), "run", "--config", config, env=environment, stderr=output
            )
        try:
            async with asyncio.timeout(60):
                while not await self._has_certificate():
                    assert self._process.returncode is None, self.log.read_text()
                    await asyncio.sleep(0.02)
        except BaseException:
            await self.__aexit__()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        if self._process.returncode is None:
            self._process.kill()
        await self._process.wait()

    async def _has_certificate(self) -> bool:
        with suppress(OSError):
            trusting = ssl.create_default_context(cafile=self.root_certificate)
            _, writer = await asyncio.open_connection("127.0.0.1", self.port, ssl=trusting, server_hostname="localhost")
            writer.close()
            return True
        return False
