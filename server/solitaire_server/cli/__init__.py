"""The `double-solitaire` command."""

import gc

# What is imported lives as long as the process. Searching it for garbage would slow every start, and every exit.
gc.disable()
try:
    import typer

    from solitaire_server.cli.admin import admin
    from solitaire_server.cli.arena import arena
    from solitaire_server.cli.backups import export, import_
    from solitaire_server.cli.migrate import migrate_store
    from solitaire_server.cli.serve import serve
    from solitaire_server.cli.solve import solve_deals
    from solitaire_server.cli.verify import verify
finally:
    gc.freeze()
    gc.enable()

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
app.command()(serve)
app.command("solve")(solve_deals)
app.command()(verify)
app.command()(arena)
app.command()(export)
app.command("import")(import_)
app.command("migrate")(migrate_store)
app.add_typer(admin, name="admin")


@app.callback()
def main() -> None:
    """Race a friend at Klondike on shared foundations, play solo, or watch."""
