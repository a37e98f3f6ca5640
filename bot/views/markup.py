"""Telegram's HTML, parsed as strictly as Telegram parses it."""

import html
import re
from typing import NamedTuple

_TAGS = (
    *("a", "b", "strong", "i", "em", "u", "ins", "s", "strike", "del"),
    *("code", "pre", "blockquote", "tg-spoiler", "tg-time"),
)
_ATTRIBUTE = r"""[\w-]+=(?:"[^"<]*"|'[^'<]*')|expandable"""
_TOKEN = re.compile(rf"<(/?)([a-z-]+)((?: +(?:{_ATTRIBUTE}))*) *>|[^<]+|<[^<>\n]{{0,20}}>?")
_SURROGATE = re.compile(r"&#(?:xd[89a-f][0-9a-f]{2}|5[5-7][0-9]{3})\b", re.IGNORECASE)
_UNIX = re.compile(r'unix="([0-9]+)"')
_HREF = re.compile(r'href="([^"]*)"')


class MarkupError(ValueError):
    def __init__(self, cause: str, offset: int) -> None:
        super().__init__(cause)
        self.offset = offset


class Run(NamedTuple):
    """A stretch of text under the same tags. `unix` is the moment that a `tg-time` stands for."""

    text: str
    tags: tuple[str, ...] = ()
    unix: int | None = None
    url: str | None = None


def length(text: str) -> int:
    """In UTF-16 units, as Telegram counts."""
    return len(text.encode("utf-16-le")) // 2


def parse_html(source: str) -> tuple[list[Run], int]:
    """The runs, and how many entities they make."""
    runs = []
    open_tags: tuple[str, ...] = ()
    starts: list[int] = []
    entities = 0
    unix = None
    url = None
    for token in _TOKEN.finditer(source):
        closing, tag, attributes = token.groups()
        if tag is None and token[0][0] != "<":
            if half := _SURROGATE.search(token[0]):
                raise MarkupError(f'"{half[0]}" is half of a character', token.start())
            runs.append(Run(html.unescape(token[0]), open_tags, unix, url))
        elif tag not in _TAGS:
            raise MarkupError(f'Unsupported tag "{token[0]}"', token.start())
        elif not closing:
            open_tags += (tag,)
            starts.append(token.start())
            entities += 1
            if moment := _UNIX.search(attributes):
                unix = int(moment[1])
            if link := _HREF.search(attributes):
                url = html.unescape(link[1])
        elif open_tags[-1:] == (tag,) and not attributes:
            starts.pop()
            open_tags = open_tags[:-1]
            unix = None
            url = url if "a" in open_tags else None
        else:
            raise MarkupError(f'Unmatched end tag "{token[0]}"', token.start())
    if open_tags:
        raise MarkupError(f'Unclosed tag "<{open_tags[-1]}>"', starts[-1])
    return runs, entities
