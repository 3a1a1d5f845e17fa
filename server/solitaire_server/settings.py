"""What an operator may choose. Each setting is a flag of `serve`, and a variable such as `SOLITAIRE_PORT`."""

from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Annotated, Literal

from platformdirs import user_data_path
from pydantic import Field, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

Port = Annotated[int, Field(ge=0, le=65535)]
Days = Annotated[float, Field(ge=0.01, le=36_500)]


def default_store() -> str:
    return f"sqlite:///{user_data_path('double-solitaire', appauthor=False) / 'games.db'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="SOLITAIRE_", env_ignore_empty=True)

    host: str = "127.0.0.1"
    port: Port = 8000
    store: str = Field(default_factory=default_store)
    workers: int = Field(default=1, ge=1, le=64)
    countdown: float = Field(default=3, ge=0, le=60)
    no_rate_limits: bool = False
    origins: Annotated[list[str], NoDecode] = []
    proxies: Annotated[list[IPv4Network | IPv6Network], NoDecode] = []
    keep_unfinished_days: Days = 30
    keep_finished_days: Days = 90
    keep_tournament_days: Days = 365
    keep_idle_days: float = Field(default=90, ge=1, le=36_500)
    solvers: int = Field(default=2, ge=1, le=64)
    metrics_host: str = "127.0.0.1"
    metrics_port: Port | None = None
    log_format: Literal["plain", "json"] = "plain"
    forbidden_words: Path | None = None

    @field_validator("origins", mode="before")
    @classmethod
    def _read_origins(cls, typed: object) -> list[str]:
        origins = [origin.lower().rstrip("/") for origin in _listed(typed)]
        for origin in origins:
            if not origin.startswith(("http://", "https://")) or origin.count("/") != 2:
                raise ValueError(f"{origin!r} is not an origin such as https://cards.example")
        return origins

    @field_validator("proxies", mode="before")
    @classmethod
    def _read_proxies(cls, typed: object) -> list[IPv4Network | IPv6Network]:
        return [ip_network(network, strict=False) for network in _listed(typed)]

    @field_validator("log_format", mode="before")
    @classmethod
    def _read_in_any_case(cls, typed: object) -> str:
        return str(typed).strip().lower()


def _listed(typed: object) -> list[str]:
    return list(map(str, typed)) if isinstance(typed, list) else str(typed).replace(",", " ").split()
