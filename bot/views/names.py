"""People's own text, made safe to show."""

import html
import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from zlib import crc32

from bot.views.catalog import Catalog

MAX_NAME = 24
_JOINER = "\N{ZERO WIDTH JOINER}"
# Between letters these are spelling: in Persian and the scripts of India, and in Mongolian.
_SEPARATORS = "\N{ZERO WIDTH NON-JOINER}\N{MONGOLIAN VOWEL SEPARATOR}"
_SEPARATOR_RUNS = re.compile(f"[{_SEPARATORS}]+")
_UNSHOWABLE = ("Cc", "Cf", "Cs")
# Letters and symbols by their category, but drawn as nothing.
_FILLERS = re.compile("[\u115f\u1160\u2800\u3164\uffa0\U0001d159]")
# Where Telegram would begin a link, a command, a tag or a card's number.
_LINK_JOINTS = re.compile(r"[./#$:](?=\S)|\d(?:[ -]?\d){3}(?=[ -]?\d)")


def one_line(text: str) -> str:
    """Without line breaks, runs of spaces or characters that steer the layout."""
    spaced = " ".join(text.split())
    spared = _JOINER + _SEPARATORS
    kept = "".join(c for c in spaced if c in spared or unicodedata.category(c) not in _UNSHOWABLE)
    return " ".join(_SEPARATOR_RUNS.sub(_one_between_letters, kept).split())


def _one_between_letters(run: re.Match[str]) -> str:
    padded = f" {run.string} "
    sides = padded[run.start()], padded[run.end() + 1]
    return run[0][0] if all(unicodedata.category(c)[0] in "LM" for c in sides) else ""


def plain(text: str) -> str:
    """As HTML that mentions nobody, and in which Telegram finds no link."""
    unlinked = _LINK_JOINTS.sub("\\g<0>\N{WORD JOINER}", text)
    return html.escape(unlinked.replace("@", "\N{FULLWIDTH COMMERCIAL AT}"), quote=False)


def verbatim(text: str) -> str:
    """Letter for letter. Telegram looks for no links or mentions in code."""
    return f"<code>{html.escape(text, quote=False)}</code>"


@lru_cache(maxsize=4096)
def display_name(t: Catalog, name: str) -> str:
    name = one_line(_FILLERS.sub(" ", name))
    if len(name) > MAX_NAME:
        name = name[: MAX_NAME - 1].rstrip() + "…"
    if not _skeleton(name):
        name = t("nameless")
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name):
        name = f"\N{LEFT-TO-RIGHT MARK}{name}\N{LEFT-TO-RIGHT MARK}"
    return plain(name)


def display_names(t: Catalog, names: Mapping[int, str]) -> dict[int, str]:
    """For people who are shown together: namesakes get a mark that follows from their id."""
    shown = {person: display_name(t, name) for person, name in names.items()}
    marked = shown
    digits = 2
    while len(marked) > 1:
        counts = Counter(map(_skeleton, marked.values()))
        if len(counts) == len(marked):
            break
        alike = [person for person, name in marked.items() if counts[_skeleton(name)] > 1]
        marked = marked | {person: f"{shown[person]} ({_mark(person, digits)})" for person in alike}
        digits += 1
    return marked


@lru_cache(maxsize=4096)
def _skeleton(name: str) -> str:
    """Names that look alike give the same string."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return "".join([c for c in letters if unicodedata.category(c)[0] in "LNPS"])


def _mark(person: int, digits: int) -> str:
    return str(crc32(f"{digits}:{person}".encode()) % 10**digits).zfill(digits)
