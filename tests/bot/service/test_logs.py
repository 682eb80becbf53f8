import json
import logging

import pytest

from bot.logs import formatter_for
from bot.settings import Settings

SECRETS = {"bot_token": "1:a-long-token", "webhook_secret": "hook", "secret_key": "open-sesame"}
WISH = "breakfast in bed"


def logged(message, error=None, **settings):
    record = logging.LogRecord("bot.app", logging.ERROR, "", 0, message, (), (None, error, None))
    return formatter_for(Settings(_env_file=None, **settings)).format(record)


@pytest.mark.parametrize("url", ["postgres://me:p%40ss@db/x", "postgres://db/x?password=p%40ss"])
def test_no_secret_of_the_hosts_reaches_a_log(url):
    said = "/bot1:a-long-token/getMe secret=hook open-sesame me:p@ss@db password=p@ss"
    line = logged(said, database_url=url, **SECRETS)
    assert line.endswith("ERROR /bot***/getMe secret=*** *** me:***@db password=***")


def test_a_password_that_is_a_common_word_is_not_given_away_by_its_mask():
    said = "Run `tablee doctor` on /var/lib/tablee/secret.key"
    assert logged(said, database_url="postgres://me:tablee@db/x").endswith(said)


def test_an_error_is_one_line_of_json_with_its_place_and_without_its_words():
    try:
        raise ValueError(WISH)
    except ValueError as error:
        (line,) = logged('A "move" failed.', error, log_format="json").splitlines()
    entry = json.loads(line)
    assert list(entry) == ["time", "level", "logger", "message"]
    assert entry["message"].startswith('A "move" failed.\n')
    assert entry["message"].endswith("ValueError")
    assert "test_logs.py" in entry["message"]
    assert WISH not in line
