"""Where an update comes from."""

from typing import NamedTuple

from bot.engine.table.double_tap import Tap
from storage.tables import Place


class Link(NamedTuple):
    """A press in private on a button that leads to another screen."""

    message_id: int
    # The quiz or the tournament whose message has it, if the button says.
    slot: int | None


class Origin(NamedTuple):
    """Who sent an update, and where."""

    update_id: int
    place: Place
    user_id: int
    name: str
    # A message's date, by Telegram's clock. A press has none.
    date: int = 0
    tap: Tap | None = None
    # When the bot last began to send a new message to this chat.
    posted_at: float = 0.0
    # The revision of the pressed table at which a toast, read by now, gave the presser's hand.
    told: int = 0
    # In the comments under a channel's post: the message that they hang from.
    thread_id: int = 0
    username: str | None = None
    client_language: str | None = None
    # What is asked is a banned player's right too.
    despite_ban: bool = False
    # For a press in a group: the chat id that inline messages there have.
    stand_in: int = 0
    link: Link | None = None
    # Whether the group has topics.
    forum: bool = False
    # For a message in private: the table or quiz that the bot last began to send there, if lately.
    slot_sent: int | None = None
