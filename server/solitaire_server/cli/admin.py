"""`double-solitaire admin`"""

from collections.abc import Awaitable, Callable
from typing import Annotated

from typer import Argument, Option, Typer

from solitaire_protocol.messages import Refusal
from solitaire_server.cli.admin_actions import SHOWN, AdminActions
from solitaire_server.cli.running import fail, run, settings_from
from solitaire_server.players.name_rules import forbid
from solitaire_server.players.word_list import BadWordFile, WordList
from solitaire_server.runtime.clock import StoreClock
from solitaire_server.store import open_store
from solitaire_server.time_source import TimeSource

admin = Typer(no_args_is_help=True, help="Read reports, and rename, hide or ban players. Servers may go on running.")

PLAYER = "An id, or a whole name in any case."
Player = Annotated[str, Argument(help=PLAYER, show_default=False)]
AnyPlayer = Annotated[str | None, Argument(help=PLAYER, show_default=False)]
StoreUrl = Annotated[str | None, Option(help="As for serve.", show_default="SOLITAIRE_STORE, or the default file")]
Limit = Annotated[int, Option(min=1, help="How many players to show.")]


@admin.command()
def reports(player: AnyPlayer = None, store: StoreUrl = None, limit: Limit = SHOWN) -> None:
    """List the open reports, or those about one player. Whoever most people have reported comes first."""
    _run(store, lambda actions: actions.list_reports(player, limit))


@admin.command()
def find(
    player: Annotated[str | None, Argument(help="An id, a part of a name, or a room's code or link.")] = None,
    store: StoreUrl = None,
    limit: Limit = SHOWN,
) -> None:
    """Look players up. With no PLAYER, list all who are hidden, banned or renamed."""
    _run(store, lambda actions: actions.find(player, limit))


@admin.command()
def rename(
    player: Player,
    name: Annotated[str | None, Argument(help="The new name.", show_default="a guest name")] = None,
    store: StoreUrl = None,
) -> None:
    """Give a player a name that they cannot change, in their past games too."""
    _run(store, lambda actions: actions.rename(player, name))


@admin.command()
def unlock(player: Player, store: StoreUrl = None) -> None:
    """Let a renamed player choose their name again."""
    _run(store, lambda actions: actions.unlock(player))


@admin.command()
def hide(player: Player, store: StoreUrl = None) -> None:
    """Take a player off the leaderboard, the daily lists and the watch list."""
    _run(store, lambda actions: actions.hide(player))


@admin.command()
def unhide(player: Player, store: StoreUrl = None) -> None:
    """Put a hidden player back on the lists."""
    _run(store, lambda actions: actions.lift(player, even_a_ban=False))


@admin.command()
def ban(player: Player, store: StoreUrl = None) -> None:
    """Hide a player, and refuse them quick match. They can still play solo and with friends."""
    _run(store, lambda actions: actions.ban(player))


@admin.command()
def unban(player: Player, store: StoreUrl = None) -> None:
    """Undo ban or hide."""
    _run(store, lambda actions: actions.lift(player, even_a_ban=True))


@admin.command()
def dismiss(
    player: AnyPlayer = None,
    store: StoreUrl = None,
    everything: Annotated[bool, Option("--all", help="Close every report.")] = False,
) -> None:
    """Close the reports about a player, and do nothing to them."""
    if everything == (player is not None):
        fail("Give either a PLAYER or --all.")
    _run(store, lambda actions: actions.dismiss(player))


def _run(url: str | None, command: Callable[[AdminActions], Awaitable[None]]) -> None:
    settings = settings_from(store=url)

    async def with_store() -> None:
        store = await open_store(settings.store, beside_servers=True)
        try:
            if settings.forbidden_words:
                forbid(store, WordList.read(settings.forbidden_words))
            await (clock := StoreClock(store, TimeSource())).sync()
            await command(AdminActions(store, settings.store, clock))
        finally:
            await store.close()

    try:
        run(with_store())
    except (Refusal, BadWordFile) as error:
        fail(error)
