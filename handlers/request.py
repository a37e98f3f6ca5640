"""One command or menu press, as its handler sees it."""

from collections.abc import Callable
from typing import NamedTuple, NoReturn

from telegram.error import ChatMigrated, TelegramError

from bot.casino.origin import Origin
from bot.casino.service import Casino, T
from bot.casino.session import NOBODY, Session, TurnedAway, Visit
from bot.casino.table import play
from bot.engine.rules import Game
from bot.engine.table.state import Terms
from bot.views.catalog import Catalog, catalog
from bot.views.parsing.arguments import parse_game
from bot.views.parsing.terms import unpacked
from bot.views.screen import Attachment
from handlers.anonymous_admins import AnonymousAdmins
from handlers.client.api import Telegram
from handlers.pictures import Picture, PictureRenderer, RendererBusyError
from handlers.transaction import Transaction
from storage.players import Player

_PATIENCE_SECONDS = 60
# If the bot was listening all along, a smaller age is more likely the host's clock being wrong.
_CLOCK_ERROR_SECONDS = 10 * 60


class NotServedError(Exception):
    """Ends a request early. `key` names the message that says why, if any is owed."""

    def __init__(self, key: str | None) -> None:
        super().__init__(key)
        self.key = key


class Services(NamedTuple):
    """What every request shares."""

    casino: Casino
    telegram: Telegram
    renderer: PictureRenderer
    anonymous_admins: AnonymousAdmins


class Request(NamedTuple):
    services: Services
    transaction: Transaction
    # What followed the command, or a button's arguments with spaces between them.
    text: str

    # Of a press: its message, and whether someone else opened that screen.
    message_id: int | None = None
    foreign: bool = False

    # Of a message. It came as plain words, not as a command.
    in_words: bool = False
    anonymous_admin: bool = False
    replied_to: tuple[int, str] | None = None
    # The longest that it can have waited while the bot was not listening.
    unheard_seconds: float = 0.0

    @property
    def casino(self) -> Casino:
        return self.services.casino

    @property
    def telegram(self) -> Telegram:
        return self.services.telegram

    @property
    def origin(self) -> Origin:
        return self.transaction.origin

    @property
    def player(self) -> Player:
        """Like `t`, it is known once `do` or `enter` has run."""
        return self.transaction.player

    @property
    def operator(self) -> bool:
        return self.origin.user_id in self.casino.policy.admin_ids

    @property
    def group(self) -> bool:
        return self.origin.place.group

    @property
    def forum(self) -> bool:
        return self.origin.forum

    @property
    def pressed(self) -> bool:
        return self.message_id is not None

    @property
    def late(self) -> bool:
        """Whether a message has waited so long that its sender has probably gone."""
        age = self.telegram.time() - self.origin.date if self.origin.date else 0
        return age > _CLOCK_ERROR_SECONDS or min(age, self.unheard_seconds) > _PATIENCE_SECONDS

    @property
    def words(self) -> list[str]:
        return self.text.lower().split()

    def padded_words(self, count: int) -> list[str]:
        """The first words, with empty ones for any that are missing."""
        words = self.words[:count]
        return words + [""] * (count - len(words))

    @property
    def t(self) -> Catalog:
        """For messages, which the whole chat reads."""
        return catalog(self.transaction.language or self.casino.policy.language)

    @property
    def private_t(self) -> Catalog:
        """For a `Toast`, which only a presser reads."""
        t = self.t
        player = self.player
        follows_client = player.client_language and not self.casino.policy.language
        return self.t_of(player) if self.pressed and (player.language or follows_client) else t

    def t_of(self, player: Player) -> Catalog:
        return catalog(self.casino.policy.language_of(player))

    async def do(
        self,
        use_case: Callable[[Visit], T],
        second_tap: Callable[[Visit], T] | None = None,
        *,
        in_any_topic: bool = False,
    ) -> T:
        """Run the request's one transaction. Any await before it lets later updates go first."""
        outcome = await self.transaction.run(use_case, second_tap, in_any_topic=in_any_topic)
        if isinstance(outcome, TurnedAway):
            # A press always gets a toast. A repeated or off-topic command gets no message.
            quiet = not self.pressed and outcome is not TurnedAway.BANNED
            raise NotServedError(None if quiet else outcome.value)
        return outcome

    async def enter(self, *, in_any_topic: bool = False) -> Player:
        """For a request that changes nothing."""
        await self.do(lambda _: None, in_any_topic=in_any_topic)
        return self.player

    async def refuse(self, key: str) -> NoReturn:
        """Ends the request with this message."""
        if not self.transaction.queued:
            await self.enter()
        raise NotServedError(key)

    async def named_game(self) -> Game | None:
        """None if there is no text. Text that names no game ends the request."""
        game = parse_game(self.text)
        if self.text and game is None:
            await self.refuse("no-such-game")
        return game

    async def terms(self, text: str) -> Terms:
        """Those that a link or a button carries, a named game's here, or else this table's."""
        if carried := unpacked(text):
            await self.enter()
            return carried
        game = parse_game(text)
        if text and game is None:
            await self.refuse("no-such-game")
        return await self.do(lambda visit: play.terms_of(visit, game))

    async def report(self, query: Callable[[Session], T], *, slow: bool = False) -> T:
        async with self.casino.turn_of(self.origin.user_id):
            return await self.casino.report(query, slow=slow)

    async def draw(self, picture: Picture, *arguments: object) -> Attachment:
        try:
            return await self.services.renderer.draw(
                self.origin.user_id, picture, self.t, *arguments
            )
        except RendererBusyError:
            raise NotServedError("drawing-busy") from None

    async def is_admin(self) -> bool:
        """Asked anew each time: rights can be taken away while a menu is open."""
        if not self.group or self.origin.user_id == NOBODY:
            return not self.group or self.anonymous_admin
        chat_id = self.origin.place.chat_id
        user_id = self.origin.user_id
        if self.services.anonymous_admins.includes(chat_id, user_id, self.casino.clock.now()):
            return True
        try:
            return await self.telegram.is_admin(chat_id, user_id)
        except ChatMigrated as error:
            await self.transaction.follow_to_supergroup(error.new_chat_id)
            return await self.is_admin()
        except TelegramError:
            await self.refuse("admins-unknown")
