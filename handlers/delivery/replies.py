"""Replies that wait for their turn in one chat. A group's merge, so that none is dropped."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from bot.casino.session import Session
from bot.casino.table import upkeep
from bot.casino.table.upkeep import LITTER_SECONDS
from bot.views.catalog import catalog
from bot.views.names import display_names
from bot.views.screen import Screen, fits_a_group, height, paragraphs
from storage.tables import Place

_MOST_IN_PRIVATE = 30
_MOST_FOR_A_GROUP_MEMBER = 8
# After this long, nobody is still waiting for the reply.
_PATIENCE_SECONDS = 15 * 60
# A prompt reply goes before others, unless they have waited this much longer.
_HEAD_START_SECONDS = 7
# One person's share of a merged message, and its room: 4,096 characters and 100 entities.
_MERGED_FOR_A_PERSON = 3
_MERGED_CHARACTERS = 3000
_MERGED_ENTITIES = 80
# Whoever was given the same answer this often in this long is a spammer.
_REPEATS = 3
_REPEAT_SECONDS = 30


@dataclass(slots=True, eq=False)
class Reply:
    place: Place
    screen: Screen
    person: int
    # In a group, a reply takes the place of a waiting one with the same subject.
    subject: object
    reply_to: int | None = None
    replaces: int | None = None
    queued_at: float = 0.0
    # What stands for it in a merged message; without that, it goes alone.
    brief: str = ""
    name: str = ""
    language: str | None = None
    thread_id: int = 0
    # Deleted once it has been read.
    passing: bool = False
    # Sent as urgently as a table's redraw.
    prompt: bool = False
    # Stores the sent message's id, and gives the id of an older message to delete.
    noted: Callable[[Session, int], int | None] | None = None
    # The table's message, if the reply leads there. A merged message then replies to it too.
    points_to: int | None = None

    @property
    def merges(self) -> bool:
        return bool(self.brief) and not self.replaces and not self.prompt


def merged(replies: list[Reply]) -> Screen:
    t = catalog(replies[0].language)
    names = display_names(t, {reply.person: reply.name for reply in replies})
    parts = [f"<b>{names[r.person]}</b>: {r.brief}" if r.person else r.brief for r in replies]
    return Screen(paragraphs(*parts))


def note_sent(batch: list[Reply], message_id: int, session: Session) -> int | None:
    """Stores what follows from a sent message. Gives the id of an older one that it replaces."""
    reply = batch[0]
    if reply.passing:
        shown = merged(batch) if len(batch) > 1 else reply.screen
        lines = 0 if reply.replaces else height(shown)
        upkeep.note_answer(session, reply.place, message_id, lines)
    return reply.noted(session, message_id) if reply.noted else None


def _has_room(batch: list[Reply], reply: Reply) -> bool:
    """Whether a merged message can take one more, with no person's share too long for a group."""
    share = [each for each in (*batch, reply) if each.person == reply.person]
    if share[1:] and (len(share) > _MERGED_FOR_A_PERSON or not fits_a_group(merged(share))):
        return False
    text = "".join([f"<b>{each.name}</b>: {each.brief}" for each in (*batch, reply)])
    return len(text) <= _MERGED_CHARACTERS and text.count("</") <= _MERGED_ENTITIES


def _place_in_line(reply: Reply) -> float:
    return reply.queued_at - _HEAD_START_SECONDS if reply.prompt else reply.queued_at


class ReplyQueue:
    def __init__(self) -> None:
        self._waiting: list[Reply] = []
        self._given: deque[tuple[float, Reply]] = deque(maxlen=100)

    def __len__(self) -> int:
        return len(self._waiting)

    @property
    def rested_at(self) -> float:
        """When the record of repeated answers expires."""
        return self._given[-1][0] + _REPEAT_SECONDS if self._given else 0.0

    def add(self, reply: Reply) -> None:
        waiting = self._waiting
        if reply.place.group and not reply.replaces:
            now = reply.queued_at
            given = [(now - at, old) for at, old in self._given if old.subject == reply.subject]
            recent = [old.screen for age, old in given if age < _REPEAT_SECONDS]
            if recent.count(reply.screen) >= _REPEATS:
                return
            reply.prompt &= not any(old.prompt for age, old in given if age < LITTER_SECONDS)
        if reply.place.group or reply.replaces:
            for index, old in enumerate(waiting):
                if old.subject == reply.subject:
                    waiting[index] = reply
                    reply.queued_at = old.queued_at
                    return
        own = [old for old in waiting if old.person == reply.person]
        if len(own) >= (_MOST_FOR_A_GROUP_MEMBER if reply.place.group else _MOST_IN_PRIVATE):
            waiting.remove(own[0])
        waiting.append(reply)

    def next(self, now: float) -> Reply | None:
        if not self._waiting:
            return None
        self._waiting = [r for r in self._waiting if r.queued_at > now - _PATIENCE_SECONDS]
        return min(self._waiting, key=_place_in_line, default=None)

    def companions(self, first: Reply) -> list[Reply]:
        """All that can go in one message with this reply, itself first."""
        batch = [first]
        for reply in sorted(self._waiting, key=lambda r: r.queued_at) if first.merges else ():
            nearby = (reply.place, reply.thread_id) == (first.place, first.thread_id)
            if reply is not first and reply.merges and nearby and _has_room(batch, reply):
                batch.append(reply)
        return batch

    def done(self, reply: Reply, now: float) -> None:
        if reply in self._waiting:
            self._waiting.remove(reply)
        if reply.place.group:
            self._given.append((now, reply))
            # The rest of this person's go behind everyone else's, so a spammer delays nobody.
            for other in self._waiting:
                if other.person == reply.person:
                    other.queued_at = now

    def take(self, topic_id: int | None = None) -> list[Reply]:
        """Remove one topic's replies, or all."""
        taken = [reply for reply in self._waiting if topic_id in (None, reply.place.topic_id)]
        self._waiting = [reply for reply in self._waiting if reply not in taken]
        return taken
