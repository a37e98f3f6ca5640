"""Where a table's message stands in its chat, and when it moves to the bottom.

With privacy mode on, the bot sees no chatter. In a supergroup, the ids of the messages that it
does see count the rest. In between, it assumes a busy chat, unless the chat has been quiet.
"""

from typing import NamedTuple

from storage.tables import MessagePosition, Place, StoredTable

# With this many messages below it, a group's table is off a phone's screen.
SCROLLED_AWAY = 6
# A person's message takes about this many lines, with its name and margins.
_LINES_A_MESSAGE = 2
# How often /play may move a group's table from under other people's fingers.
_MOVE_SECONDS = 10
# The chat goes on while a redraw waits for its turn.
_DELIVERY_SECONDS = 4
_BUSY_MESSAGES_A_SECOND = 1
_QUIET_MESSAGES_A_SECOND = 0.1
# Quiet is expected to last twice as long as it has lasted, up to this.
_LONGEST_TRUST_SECONDS = 120


class Delivery(NamedTuple):
    place: Place
    revision: int
    at: float
    message_id: int | None
    posted: int
    # Whether the chat's message ids count its messages.
    counting: bool


def post_anew(stored: MessagePosition, revision: int) -> None:
    """Draw this revision as a new message, which costs one write, like an edit."""
    stored.repost = revision


def call_down(stored: StoredTable, thread_id: int, now: float) -> bool:
    """For /play. False if the table stays, because it has only just come."""
    table = stored.table
    just_moved = 0 <= now - stored.repost_at < _MOVE_SECONDS and stored.scrolled < SCROLLED_AWAY
    if stored.place.group and just_moved and not table.closed and thread_id == stored.thread_id:
        return stored.repost > stored.posted
    stored.thread_id = thread_id
    stored.repost_at = now
    post_anew(stored, table.revision + 1)
    return True


def forget_message(stored: MessagePosition) -> None:
    stored.message_id = None
    stored.posted = 0
    stored.thread_id = 0


def join_thread(stored: MessagePosition, thread_id: int) -> None:
    stored.thread_id = thread_id


def skip_drawing(stored: StoredTable) -> None:
    stored.shown = stored.table.revision


def leave_to_summary(stored: MessagePosition) -> None:
    """An evening's summary keeps the message, so the table needs another."""
    stored.message_id = None


def note_deal(stored: MessagePosition) -> None:
    stored.blind_deals += 1


def note_answer(stored: MessagePosition, lines: int) -> None:
    stored.lines_below += lines


def note_message(stored: MessagePosition, counting_id: int, now: float) -> None:
    """One more message stands below the table; `counting_id`, if not 0, tells how many do."""
    if stored.message_id is None or 0 < counting_id <= stored.message_id + stored.scrolled:
        return
    stored.scrolled += 1
    if counting_id:
        unseen = counting_id - stored.message_id - stored.scrolled
        if unseen > (now - stored.sighted_at) * _QUIET_MESSAGES_A_SECOND:
            stored.quiet_since = now
        stored.scrolled = stored.scrolled + unseen
        stored.sighted_at = now
        stored.blind_deals = 0


def note_delivery(stored: MessagePosition, delivery: Delivery) -> None:
    _, revision, now, message_id, posted, counting = delivery
    stored.shown = max(stored.shown, revision)
    # A late note of an edit must not take back a message that was left to a summary.
    if message_id == stored.message_id or (not stored.message_id and posted <= stored.posted):
        return
    stored.posted = posted
    if counting and message_id and stored.message_id:
        note_message(stored, message_id, now)
    else:
        stored.quiet_since = now
    stored.message_id = message_id
    stored.sighted_at = now
    stored.scrolled = 0
    stored.lines_below = 0
    stored.blind_deals = 0


def is_covered(stored: MessagePosition) -> bool:
    """Whether the bot's own answers have pushed it off the screen, with no new one on its way."""
    return stored.lines_below >= SCROLLED_AWAY * _LINES_A_MESSAGE and stored.repost <= stored.posted


def is_buried(stored: StoredTable, now: float, *, sees_chatter: bool) -> bool:
    if not stored.place.group or stored.table.closed:
        return False
    trusted = min(2 * (stored.sighted_at - stored.quiet_since), _LONGEST_TRUST_SECONDS)
    blind = 0 if sees_chatter else max(now + _DELIVERY_SECONDS - stored.sighted_at - trusted, 0)
    counted = stored.scrolled + stored.lines_below / _LINES_A_MESSAGE
    below = counted + blind * _BUSY_MESSAGES_A_SECOND
    # A quiet chat may have woken up, and only a new message's id can show that.
    return below >= SCROLLED_AWAY or (stored.blind_deals > 1 and not sees_chatter)
