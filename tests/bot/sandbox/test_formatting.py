import random

from bot.sandbox.errors import ApiError
from bot.sandbox.formatting import Formatted, as_shown, parse_html
from bot.sandbox.model import Entity
from tests.support.conformance import parse_with_tdlib

TAGS = {
    "<b>": "</b>",
    "<I >": "</i >",
    "<u>": "</>",
    "<del>": "</del>",
    "<code>": "</code>",
    "<pre>": "</pre>",
    '<pre><code class="language-py">': "</code></pre>",
    "<tg-spoiler>": "</tg-spoiler>",
    "<span class='tg-spoiler'>": "</span>",
    "<blockquote>": "</blockquote>",
    "<blockquote expandable>": "</blockquote>",
    '<a href="tg://user?id=5">': "</a>",
    '<a href="https://t.me/a?b=1&amp;c">': "</a>",
    "<a href=nope>": "</a>",
}
WORDS = [*"aé😀 \n&>", "&lt;", "&amp", "&quot;", "&nbsp;", "&#65;", "&#x1F600;", "&#0;", "&#x27"]
JUNK = ["<", "<br>", "<b", "</b>", "<span>", "<b x=", '<a href="', "&#xD800;", "<b/>", "<b =a>"]
KINDS = {
    "TextUrl": "text_link",
    "MentionName": "text_mention",
    "PreCode": "pre",
    "ExpandableBlockQuote": "expandable_blockquote",
}


def random_html(chance, depth=3):
    parts = []
    for _ in range(chance.randrange(4)):
        if depth and chance.random() < 0.4:
            tag = chance.choice(list(TAGS))
            parts += [tag, random_html(chance, depth - 1), TAGS[tag]]
        else:
            parts.append(chance.choice(JUNK if chance.random() < 0.1 else WORDS))
    return "".join(parts)


def by_tdlib(html):
    parsed = parse_with_tdlib(html)
    if parsed["@type"] == "error":
        return None
    kinds = [e["type"]["@type"].removeprefix("textEntityType") for e in parsed["entities"]]
    return parsed["text"], sorted(
        (KINDS.get(kind, kind.lower()), entity["offset"], entity["length"])
        for kind, entity in zip(kinds, parsed["entities"], strict=True)
    )


def by_the_sandbox(html):
    try:
        text, entities = parse_html(html)
    except ApiError:
        return None
    return text, sorted((entity.type, entity.offset, entity.length) for entity in entities)


def test_random_html_is_read_or_refused_just_as_tdlib_does():
    chance = random.Random(1)
    refused = 0
    for _ in range(4000):
        html = random_html(chance)
        expected = by_tdlib(html)
        assert by_the_sandbox(html) == expected, html
        refused += expected is None
    assert 200 < refused < 2000


def test_trimming_moves_the_entities_with_the_text():
    shown = as_shown(parse_html("\n <b> 😀a</b> <i>b </i><u> </u>"))
    assert shown == ("😀a b", (Entity("bold", 0, 3), Entity("italic", 4, 1)))


def test_commands_mentions_and_links_are_found_outside_code():
    found = as_shown(Formatted("😀 /ges@TableeBot 4/9 @lea_l t.me/a/b.")).entities
    assert found == (Entity("bot_command", 3, 14), Entity("mention", 22, 6), Entity("url", 29, 8))
    assert as_shown(parse_html("<code>/ges</code>")).entities == (Entity("code", 0, 4),)
