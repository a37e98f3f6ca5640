"""A message before it is sent."""

import html
import re
import unicodedata
from collections.abc import Iterable, Sequence
from textwrap import wrap
from typing import Literal, NamedTuple, TypeAlias

# A phone cuts a toast to one line. Anything longer is shown as an alert, which takes 200.
TOAST_LINE = 45
# About what a line of a message holds on a 360-pixel phone.
PHONE_LINE = 36
# The most that an answer to a member may take of a group's screen.
_GROUP_LINES = 12


Style: TypeAlias = Literal["primary", "success", "danger"] | None


class Button(NamedTuple):
    text: str
    data: str
    style: Style = None
    # Opens this address instead of sending `data`.
    url: str = ""
    # Lets the presser pick a chat to send an inline table to.
    picks_chat: bool = False


Keyboard: TypeAlias = Sequence[Sequence[Button]]


class Attachment(NamedTuple):
    kind: Literal["photo", "document"]
    name: str
    content: bytes
    # The same content goes to many, so Telegram's id for it is worth keeping.
    reusable: bool = False


class Screen(NamedTuple):
    text: str
    keyboard: Keyboard = ()
    attachment: Attachment | None = None
    # For the presser, if a button asked for this screen.
    toast: str = ""
    # For a busy group, where answers merge: the screen in one line, or the command that opens it
    # in private, with its argument.
    brief: str = ""
    in_private: str = ""
    # It is a quiz's, so typed answers may go to it.
    quiz: bool = False
    # It tells a whole group that its table is closed, so it stays longer than other answers.
    tells_of_closure: bool = False
    # It is the same whoever asks, so a group's members who ask together get it once, whole.
    for_everyone: bool = False


class Toast(NamedTuple):
    """A short answer: a toast for a press, a message for a command. Plain text."""

    text: str
    # If it gives the presser's hand: the table's revision at that point.
    hand_at: int = 0
    # As a message, it replies to this one and not to the command.
    points_to: int | None = None
    # As a message, it has these buttons.
    keyboard: Keyboard = ()


def fits_a_toast(text: str) -> bool:
    return "\n" not in text and len(text.encode("utf-16-le")) // 2 <= TOAST_LINE


def height(screen: Screen) -> int:
    """In lines of a phone's screen. A row of buttons or a file counts as one."""
    lines = _in_columns(screen.text).splitlines()
    wrapped = sum([len(wrap(line, PHONE_LINE)) or 1 for line in lines])
    attached = screen.attachment and (_GROUP_LINES if screen.attachment.kind == "photo" else 1)
    return wrapped + len(screen.keyboard) + (attached or 0)


def width(line: str) -> int:
    """In columns of a phone's screen, where an emoji or a suit takes two."""
    return len(_in_columns(line))


def _in_columns(markup: str) -> str:
    """With a character for each column. A suit has its second already: a variation selector."""
    text = html.unescape(re.sub("<[^>]*>", "", markup))
    return "".join([c * 2 if unicodedata.east_asian_width(c) == "W" else c for c in text])


def filled_lines(items: Iterable[str]) -> list[str]:
    """As many to a line as fit, so that none is broken in two."""
    lines: list[str] = []
    for item in items:
        if lines and width(f"{lines[-1]}, {item}") <= PHONE_LINE:
            lines[-1] += f", {item}"
        else:
            lines.append(item)
    return lines


def fits_a_group(screen: Screen) -> bool:
    return height(screen) <= _GROUP_LINES


def paragraphs(*blocks: str | Iterable[str]) -> str:
    """Each block is a line or several; empty ones are left out."""
    texts = (
        block if isinstance(block, str) else "\n".join(filter(None, block)) for block in blocks
    )
    return "\n\n".join(filter(None, texts))


def rows_of(buttons: Sequence[Button], width: int) -> list[Sequence[Button]]:
    return [buttons[first : first + width] for first in range(0, len(buttons), width)]
