"""Replies that wait for their turn in one chat."""

from dataclasses import dataclass

from bot.views.screen import Screen
from storage.tables import Place

_MOST_IN_A_CHAT = 30
_MOST_FOR_A_GROUP_MEMBER = 8
# After this long, nobody is still waiting for the reply.
_PATIENCE_SECONDS = 15 * 60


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
    attempts: int = 0
    # Better lost than sent twice.
    unasked: bool = False


class ReplyQueue:
    def __init__(self) -> None:
        self._waiting: list[Reply] = []
        self._served_at: dict[int, float] = {}

    def add(self, reply: Reply) -> None:
        waiting = self._waiting
        if reply.place.group or reply.replaces:
            for index, old in enumerate(waiting):
                if old.subject == reply.subject:
                    waiting[index] = reply
                    return
        own = [old for old in waiting if old.person == reply.person]
        if reply.place.group and len(own) >= _MOST_FOR_A_GROUP_MEMBER:
            waiting.remove(own[0])
        elif len(waiting) >= _MOST_IN_A_CHAT:
            del waiting[0]
        waiting.append(reply)

    def next(self, now: float) -> Reply | None:
        """Whoever was served longest ago goes first, so a spammer delays nobody else."""
        expired = now - _PATIENCE_SECONDS
        self._waiting = [r for r in self._waiting if r.queued_at > expired]
        return min(self._waiting, key=lambda r: self._served_at.get(r.person, 0.0), default=None)

    def done(self, reply: Reply, now: float) -> None:
        self._served_at[reply.person] = now
        if reply in self._waiting:
            self._waiting.remove(reply)

    def take(self, topic_id: int | None = None) -> list[Reply]:
        """Remove one topic's replies, or all."""
        taken = [reply for reply in self._waiting if topic_id in (None, reply.place.topic_id)]
        self._waiting = [reply for reply in self._waiting if reply not in taken]
        return taken
