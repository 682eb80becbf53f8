"""The `tablee` command."""

import sys

import typer

from bot import launch
from bot.clock import Clock
from bot.deck_command import deck_app
from bot.ges.simulate import simulate
from bot.settings import read_settings
from db.errors import Refused

app = typer.Typer(
    help="Tablée hosts table games in Telegram groups.",
    no_args_is_help=True,
    add_completion=False,
    # Its tracebacks could print the token and the key.
    pretty_exceptions_enable=False,
)


@app.command()
def run() -> None:
    """Migrate the database, then serve Telegram; with no token, the sandbox."""
    settings = read_settings()
    (launch.run_on_telegram if settings.bot_token else launch.run_in_sandbox)(settings, Clock())


@app.command()
def sandbox() -> None:
    """Play in a local stand-in for Telegram, token or not."""
    launch.run_in_sandbox(read_settings(), Clock())


app.command()(simulate)
app.add_typer(deck_app, name="deck")


def main() -> None:
    try:
        app()
    except Refused as refusal:
        sys.exit(str(refusal))
