"""Lets an anonymous admin use the settings' buttons.

Telegram does not list them as admins, but only they can write in the group's name. A presser is
shown a code; once the group has sent that code, their presses count for a while.
"""

import hmac
import secrets

_TRUSTED_SECONDS = 15 * 60
_CODES = 10**6


class AnonymousAdmins:
    def __init__(self) -> None:
        self._key = secrets.token_bytes()
        # By chat and code: until when it holds.
        self._vouched: dict[tuple[int, str], float] = {}

    def code_of(self, chat_id: int, user_id: int) -> str:
        digest = hmac.digest(self._key, f"{chat_id}:{user_id}".encode(), "sha256")
        return f"{int.from_bytes(digest) % _CODES:06}"

    def vouch(self, chat_id: int, code: str, now: float) -> None:
        self._vouched = {key: until for key, until in self._vouched.items() if until > now}
        self._vouched[chat_id, code] = now + _TRUSTED_SECONDS

    def includes(self, chat_id: int, user_id: int, now: float) -> bool:
        return self._vouched.get((chat_id, self.code_of(chat_id, user_id)), 0) > now
