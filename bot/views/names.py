"""People's own text, made safe to show."""

import html
import unicodedata
from functools import lru_cache

from bot.views.catalog import Catalog

MAX_NAME = 24
_JOINER = "\N{ZERO WIDTH JOINER}"
_UNSHOWABLE = ("Cc", "Cf", "Cs")


def one_line(text: str) -> str:
    """Without line breaks, runs of spaces or characters that steer the layout."""
    spaced = " ".join(text.split())
    kept = (c for c in spaced if c == _JOINER or unicodedata.category(c) not in _UNSHOWABLE)
    return " ".join("".join(kept).split())


def plain(text: str) -> str:
    """As HTML that mentions nobody."""
    return html.escape(text.replace("@", "\N{FULLWIDTH COMMERCIAL AT}"), quote=False)


@lru_cache(maxsize=4096)
def display_name(t: Catalog, name: str) -> str:
    name = one_line(name) or t("nameless")
    if len(name) > MAX_NAME:
        name = name[: MAX_NAME - 1].rstrip() + "…"
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name):
        name = f"\N{LEFT-TO-RIGHT MARK}{name}\N{LEFT-TO-RIGHT MARK}"
    return plain(name)
