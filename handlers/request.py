"""One command or menu press, as its handler sees it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NoReturn

from telegram.error import ChatMigrated, TelegramError

from bot.casino.service import Casino, T
from bot.casino.session import NOBODY, Origin, Session, TurnedAway, Visit
from bot.casino.table import upkeep
from bot.engine.rules import Game
from bot.views.catalog import Catalog, catalog
from bot.views.parsing.arguments import parse_game
from bot.views.screen import Attachment, Screen
from handlers.anonymous_admins import AnonymousAdmins
from handlers.client.api import Telegram
from handlers.pictures import Picture, PictureRenderer, RendererBusyError
from storage.players import Player
from storage.tables import Place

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
    """The dispatcher fills it in, and a handler only reads it."""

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
    message_id: int | None = None
    renderer: PictureRenderer = field(default_factory=PictureRenderer)
    # Messages for other people's private chats, to be sent with the answer.
    letters: list[tuple[int, Screen]] = field(default_factory=list)
    # Whether its transaction has been queued, and whether `language` is still only a guess.
    queued: bool = False
    guessing: bool = False
    # Some of `text` was not understood, and the answer has to say so.
    text_unread: bool = False
    # It came as plain words, not as a command.
    in_words: bool = False
    anonymous_admins: AnonymousAdmins = field(default_factory=AnonymousAdmins)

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

    def padded_words(self, count: int) -> list[str]:
        """The first words, with empty ones for any that are missing."""
        return (self.words + [""] * count)[:count]

    @property
    def t(self) -> Catalog:
        """For messages, which the whole chat reads."""
        if self.guessing:
            raise RuntimeError("a reply was worded before `do` or `enter` found its language")
        return catalog(self.language or self.casino.policy.language)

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
        in_any_topic: bool = False,
        second_tap: Callable[[Visit], T] | None = None,
    ) -> T:
        """Run the request's one transaction. Any await before it lets later updates go first."""
        self.queued = True
        served = await self.casino.serve(self.origin, use_case, in_any_topic, second_tap)
        if served.player:
            self.player = served.player
            self.language = served.language
        self.guessing = False
        if isinstance(served.outcome, TurnedAway):
            # A press always gets a toast. A repeated or off-topic command gets no message.
            quiet = not self.pressed and served.outcome is not TurnedAway.BANNED
            raise NotServedError(None if quiet else served.outcome.value)
        return served.outcome

    async def enter(self, in_any_topic: bool = False) -> Player:
        """For a request that changes nothing."""
        await self.do(lambda _: None, in_any_topic)
        return self.player

    async def refuse(self, key: str) -> NoReturn:
        """Ends the request with this message."""
        if not self.queued:
            await self.enter()
        raise NotServedError(key)

    async def named_game(self) -> Game | None:
        """None if there is no text. Text that names no game ends the request."""
        game = parse_game(self.text)
        if self.text and game is None:
            await self.refuse("no-such-game")
        return game

    async def report(self, query: Callable[[Session], T], slow: bool = False) -> T:
        async with self.casino.turn_of(self.origin.user_id):
            return await self.casino.report(query, slow)

    async def draw(self, picture: Picture, *arguments: object) -> Attachment:
        try:
            return await self.renderer.draw(self.origin.user_id, picture, self.t, *arguments)
        except RendererBusyError:
            raise NotServedError("drawing-busy") from None

    async def is_admin(self) -> bool:
        """Asked anew each time: rights can be taken away while a menu is open."""
        if not self.group or self.origin.user_id == NOBODY:
            return not self.group or self.anonymous_admin
        chat_id = self.origin.place.chat_id
        user_id = self.origin.user_id
        if self.anonymous_admins.includes(chat_id, user_id, self.casino.clock.now()):
            return True
        try:
            return await self.telegram.is_admin(chat_id, user_id)
        except ChatMigrated as error:
            new_id = error.new_chat_id
            await self.casino.run(lambda session: upkeep.move_chat(session, chat_id, new_id))
            self.origin = self.origin._replace(place=Place(new_id), thread_id=0, stand_in=0)
            return await self.is_admin()
        except TelegramError:
            await self.refuse("admins-unknown")
