"""The released path of `bot.views.markup`."""

from bot.views.markup import MarkupError, Run, parse_html

__all__ = ["MarkupError", "Run", "parse_html"]
