"""Telegram's updates as the few typed events that the bot acts on."""

from typing import Any, NamedTuple, TypeAlias

from bot.casino.origin import Origin
from storage.tables import Place

Json: TypeAlias = dict[str, Any]


class Typed(NamedTuple):
    """A command for this bot; in private, any text. `command` is then empty."""

    origin: Origin
    message_id: int
    command: str
    text: str
    # Whether it can only have been meant for this bot.
    addressed: bool
    anonymous_admin: bool
    # The id and name of the person whose message this one answers.
    replied_to: tuple[int, str] | None
    # For a sticker, a picture and the like: its album, or else an id of its own.
    media: str
    edited: bool = False


class Pressed(NamedTuple):
    origin: Origin
    query_id: str
    data: str
    message_id: int
    # False for a message that is too old or deleted, whose topic is not known.
    accessible: bool
    # The stand-in id that an inline message in the same chat would have.
    stand_in: int
    # The buttons that the message has now. The phone may have shown older ones.
    keyboard: Json | None


class Searched(NamedTuple):
    """Someone typed the bot's name in a chat."""

    query_id: str
    user_id: int
    text: str
    client_language: str | None


class Chatter(NamedTuple):
    """A message below a group's table. The id is 0 where ids do not count messages."""

    place: Place
    counting_id: int
    user_id: int
    date: int


class MemberLeft(NamedTuple):
    chat_id: int
    user_id: int
    date: int
    # It was not their own choice.
    removed: bool


class BotRemoved(NamedTuple):
    chat_id: int


class Migrated(NamedTuple):
    old_id: int
    new_id: int


class BotAdded(NamedTuple):
    chat_id: int
    # The language of whoever added the bot.
    client_language: str | None


class BotRightsChanged(NamedTuple):
    chat_id: int


class MembersPresent(NamedTuple):
    """They joined, or their rights changed."""

    chat_id: int
    user_ids: list[int]
    date: int
    # The service message of an arrival says nothing of rights.
    tells_rights: bool
    muted: bool = False
    until: int | None = None


MembershipChange: TypeAlias = MemberLeft | MembersPresent | BotAdded | BotRemoved
Event: TypeAlias = (
    Typed | Pressed | Searched | Chatter | MembershipChange | Migrated | BotRightsChanged
)
