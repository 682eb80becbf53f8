"""The `tablee` command in this process: the same entry point, without the time to import."""

import asyncio
import contextlib
import io
import logging
import os
import sys
from unittest import mock

from bot import cli
from tests.support.process import CHECKOUT, Ended, environment


def command(env, *arguments, folder=CHECKOUT.anchor):
    output, root = io.StringIO(), logging.getLogger()
    with (
        mock.patch.dict(os.environ, env, clear=True),
        mock.patch.object(sys, "argv", ["tablee", *map(str, arguments)]),
        mock.patch.object(sys, "excepthook"),
        mock.patch.object(root, "handlers", list(root.handlers) if arguments != ("run",) else []),
        contextlib.chdir(folder),
        contextlib.redirect_stdout(output),
        contextlib.redirect_stderr(output),
    ):
        try:
            cli.main()
        except SystemExit as end:
            if isinstance(end.code, str):
                return Ended(1, f"{output.getvalue()}{end.code}\n")
            return Ended(end.code or 0, output.getvalue())
    raise AssertionError("the command line always exits")


async def beside(rig, *arguments, **settings):
    """Run a command with a rig's settings, while its bot and its sandbox go on."""
    url = rig.settings.database_url
    given = {"database_url": url and url.get_secret_value()} | settings
    env = environment(rig.settings.data_dir, rig.telegram, **given)
    return await asyncio.to_thread(command, env, *arguments)


def refusal(ended):
    """The one line of a command that said no."""
    assert ended.code == 1, ended.output
    (line,) = ended.output.splitlines()
    return line
