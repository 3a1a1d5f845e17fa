"""What an operator may choose. Each setting is also an environment variable: `SOLITAIRE_PORT`, and so on."""

from platformdirs import user_data_path
from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict


def default_store() -> str:
    return f"sqlite:///{user_data_path('double-solitaire', appauthor=False) / 'games.db'}"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="SOLITAIRE_", env_ignore_empty=True)

    host: str = "127.0.0.1"
    port: int = Field(8000, ge=0, le=65535)
    store: str = Field(default_factory=default_store)
    countdown: float = Field(3, ge=0, le=60)
    no_rate_limits: bool = False
