"""A request's one transaction, and what it finds out about the person and the chat."""

from collections.abc import Callable
from functools import partial

from bot.casino import cursor
from bot.casino.origin import Link, Origin
from bot.casino.service import Casino, T
from bot.casino.session import NOBODY, TurnedAway, Visit
from bot.casino.table import upkeep
from storage.players import Player
from storage.tables import Place


class Transaction:
    def __init__(self, casino: Casino, origin: Origin, last_known_language: str | None) -> None:
        self._casino = casino
        self.origin = origin
        # Until it is queued, Telegram must not be told that the update has arrived.
        self.queued = False
        self.player = Player(NOBODY, "")
        self.language = last_known_language

    async def run(
        self,
        use_case: Callable[[Visit], T],
        second_tap: Callable[[Visit], T] | None,
        *,
        in_any_topic: bool,
    ) -> T | TurnedAway:
        self.queued = True
        if self.origin.link:
            use_case = partial(_after_touching, self.origin.link, use_case)
        served = await self._casino.serve(
            self.origin, use_case, second_tap, in_any_topic=in_any_topic
        )
        if served.player:
            self.player = served.player
            self.language = served.language
        return served.outcome

    async def follow_to_supergroup(self, new_id: int) -> None:
        old_id = self.origin.place.chat_id
        await self._casino.run(lambda session: upkeep.move_chat(session, old_id, new_id))
        self.origin = self.origin._replace(place=Place(new_id), thread_id=0, stand_in=0)


def _after_touching(link: Link, use_case: Callable[[Visit], T], visit: Visit) -> T:
    cursor.touch_message(visit, link)
    return use_case(visit)
