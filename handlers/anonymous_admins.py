"""Lets an anonymous admin use the settings' buttons.

Telegram does not list them as admins, but only they can write in the group's name. Once one has
sent /settings, whoever presses is shown a code. When the group sends that code, the presses of
the person who was shown it count for a while.
"""

import secrets
from dataclasses import dataclass, field

_TRUSTED_SECONDS = 15 * 60
_CODES = 10**6


@dataclass
class _Group:
    """What is known of a group since an anonymous admin opened its settings."""

    until: float
    # By person: the code that they were shown, and until when their presses count.
    codes: dict[int, str] = field(default_factory=dict)
    trusted: dict[int, float] = field(default_factory=dict)


class AnonymousAdmins:
    def __init__(self) -> None:
        self._groups: dict[int, _Group] = {}

    def note_request(self, chat_id: int, now: float) -> None:
        """An anonymous admin has sent /settings."""
        self._groups = {chat: group for chat, group in self._groups.items() if group.until > now}
        until = now + _TRUSTED_SECONDS
        self._groups.setdefault(chat_id, _Group(until)).until = until

    def code_for(self, chat_id: int, user_id: int, now: float) -> str | None:
        """None if no anonymous admin is about, so that the presser is just a member."""
        group = self._groups.get(chat_id)
        if group is None or group.until <= now:
            return None
        return group.codes.setdefault(user_id, f"{secrets.randbelow(_CODES):06}")

    def vouch(self, chat_id: int, code: str, now: float) -> bool:
        """False unless one person was shown this code."""
        self.note_request(chat_id, now)
        group = self._groups[chat_id]
        shown_to = [user_id for user_id, shown in group.codes.items() if shown == code]
        if len(shown_to) != 1:
            return False
        group.trusted[shown_to[0]] = group.until
        return True

    def includes(self, chat_id: int, user_id: int, now: float) -> bool:
        group = self._groups.get(chat_id)
        return group is not None and group.trusted.get(user_id, 0) > now
