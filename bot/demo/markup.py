"""Telegram's HTML, parsed as strictly as Telegram parses it."""

import html
import re
from typing import NamedTuple

_TAGS = ("a", "b", "i", "u", "s", "code", "pre", "blockquote", "tg-spoiler", "tg-time")
_TOKEN = re.compile(r"<(/?)([a-z-]+)((?: [^<>]*)?)>|[^<]+|<")
_UNIX = re.compile(r'unix="([0-9]+)"')
_HREF = re.compile(r'href="([^"]*)"')


class MarkupError(ValueError):
    pass


class Run(NamedTuple):
    """A stretch of text under the same tags. `unix` is the moment that a `tg-time` stands for."""

    text: str
    tags: tuple[str, ...] = ()
    unix: int | None = None
    url: str | None = None


def parse_html(source: str) -> tuple[list[Run], int]:
    """The runs, and how many entities they make."""
    runs = []
    open_tags: tuple[str, ...] = ()
    entities = 0
    unix = url = None
    for token in _TOKEN.finditer(source):
        closing, tag, attributes = token.groups()
        if tag is None and token[0] != "<":
            runs.append(Run(html.unescape(token[0]), open_tags, unix, url))
        elif tag not in _TAGS:
            raise MarkupError(f"Unsupported start tag at offset {token.start()}")
        elif not closing:
            open_tags += (tag,)
            entities += 1
            if moment := _UNIX.search(attributes):
                unix = int(moment[1])
            if link := _HREF.search(attributes):
                url = html.unescape(link[1])
        elif open_tags[-1:] == (tag,):
            open_tags, unix = open_tags[:-1], None
            url = url if "a" in open_tags else None
        else:
            raise MarkupError(f"Unmatched end tag at offset {token.start()}")
    if open_tags:
        raise MarkupError(f'Can\'t find end tag corresponding to start tag "{open_tags[-1]}"')
    return runs, entities
