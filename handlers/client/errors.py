"""What Telegram's refusals mean."""

from datetime import timedelta
from enum import Enum, auto

from telegram.error import BadRequest, Forbidden, RetryAfter, TelegramError

TOKEN_REFUSED = "Telegram refused BOT_TOKEN: it is mistyped or was revoked. Get one from @BotFather"

_FIRST_BACKOFF_SECONDS = 0.25
_LONGEST_BACKOFF_SECONDS = 5


class FatalError(Exception):
    """The bot cannot go on; the message tells the operator why."""


class Failure(Enum):
    UNCHANGED = auto()
    MESSAGE_GONE = auto()
    CHAT_LOST = auto()
    TOPIC_LOST = auto()
    # Sending the same again would not help.
    REJECTED = auto()
    PASSING = auto()


_DESCRIPTIONS = {
    "message is not modified": Failure.UNCHANGED,
    "chat_not_modified": Failure.UNCHANGED,
    "message to edit not found": Failure.MESSAGE_GONE,
    "message to delete not found": Failure.MESSAGE_GONE,
    "message to pin not found": Failure.MESSAGE_GONE,
    "message to unpin not found": Failure.MESSAGE_GONE,
    "message can't be edited": Failure.MESSAGE_GONE,
    "message_id_invalid": Failure.MESSAGE_GONE,
    "there is no text in the message to edit": Failure.MESSAGE_GONE,
    "not enough rights to send text messages": Failure.CHAT_LOST,
    "have no rights to send a message": Failure.CHAT_LOST,
    "chat_write_forbidden": Failure.CHAT_LOST,
    "chat not found": Failure.CHAT_LOST,
    "message thread not found": Failure.TOPIC_LOST,
    "topic_closed": Failure.TOPIC_LOST,
    "topic_deleted": Failure.TOPIC_LOST,
}


def classify(error: TelegramError) -> Failure:
    if isinstance(error, Forbidden):
        return Failure.CHAT_LOST
    if not isinstance(error, BadRequest):
        return Failure.PASSING
    description = error.message.lower()
    return next(
        (kind for text, kind in _DESCRIPTIONS.items() if text in description), Failure.REJECTED
    )


def is_about_a_button(error: BadRequest) -> bool:
    description = error.message.lower()
    return any(word in description for word in ("button", "markup", "url"))


def flood_wait(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


def backoff(failures: int) -> float:
    return float(min(_FIRST_BACKOFF_SECONDS * 2 ** min(failures, 10), _LONGEST_BACKOFF_SECONDS))
