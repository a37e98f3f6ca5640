"""One command or menu press, as its handler sees it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from telegram.error import TelegramError

from bot.casino.service import Casino
from bot.casino.session import NOBODY, Origin, TurnedAway, Visit
from bot.views.catalog import Catalog, catalog
from handlers.api import Telegram
from storage.players import Player

T = TypeVar("T")

_PATIENCE_SECONDS = 60
# If the bot was listening all along, a smaller age is more likely the host's clock being wrong.
_CLOCK_ERROR_SECONDS = 10 * 60


class NotServedError(Exception):
    """Ends a request early. `key` names the message that says why, if any is owed."""

    def __init__(self, key: str | None) -> None:
        super().__init__(key)
        self.key = key


@dataclass(slots=True)
class Request:
    casino: Casino
    telegram: Telegram
    origin: Origin
    # What followed the command, or a button's arguments with spaces between them.
    text: str = ""
    query_id: str | None = None
    forum: bool = False
    anonymous_admin: bool = False
    operator: bool = False
    # These two are known once `do` has run.
    player: Player = field(default_factory=lambda: Player(NOBODY, ""))
    language: str | None = None
    # The longest that the update can have waited while the bot was not listening.
    unheard_seconds: float = 0.0
    replied_to: tuple[int, str] | None = None
    # The press was on a screen that someone else opened.
    foreign: bool = False

    @property
    def group(self) -> bool:
        return self.origin.place.group

    @property
    def pressed(self) -> bool:
        return self.query_id is not None

    @property
    def late(self) -> bool:
        """Whether a message has waited so long that its sender has probably gone."""
        age = self.telegram.time() - self.origin.date if self.origin.date else 0
        return age > _CLOCK_ERROR_SECONDS or min(age, self.unheard_seconds) > _PATIENCE_SECONDS

    @property
    def words(self) -> list[str]:
        return self.text.lower().split()

    @property
    def t(self) -> Catalog:
        """For messages, which the whole chat reads."""
        return catalog(self.language)

    @property
    def private_t(self) -> Catalog:
        """For a `Toast`, which only a presser reads."""
        return catalog(self.player.language or self.language) if self.pressed else self.t

    async def do(
        self,
        use_case: Callable[[Visit], T],
        in_any_topic: bool = False,
        second_tap: Callable[[Visit], T] | None = None,
    ) -> T:
        """Run the request's one transaction. Call it before any other await, to keep the order."""
        served = await self.casino.serve(self.origin, use_case, in_any_topic, second_tap)
        self.player, self.language = served.player or self.player, served.language
        if isinstance(served.outcome, TurnedAway):
            # A toast disturbs nobody; a message is not sent twice, nor where admins want none.
            quiet = not self.pressed and served.outcome is not TurnedAway.BANNED
            raise NotServedError(None if quiet else served.outcome.value)
        return served.outcome

    async def enter(self) -> Player:
        """For a request that changes nothing."""
        await self.do(lambda _: None)
        return self.player

    async def is_admin(self) -> bool:
        """Asked anew each time: rights can be taken away while a menu is open."""
        if not self.group or self.origin.user_id == NOBODY:
            return not self.group or self.anonymous_admin
        try:
            return await self.telegram.is_admin(self.origin.place.chat_id, self.origin.user_id)
        except TelegramError:
            await self.enter()
            raise NotServedError("admins-unknown") from None
