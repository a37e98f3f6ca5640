"""Sends the queue of letters at one pace. A letter whose call got no answer is sent again."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from pydantic import TypeAdapter
from telegram.error import ChatMigrated, RetryAfter, TelegramError

from bot.casino import letters
from bot.casino.service import Casino
from bot.casino.tournaments.entering import Standings
from bot.views.catalog import catalog
from bot.views.screen import Screen
from bot.views.screens.operator import announcement_screen
from bot.views.screens.tournaments import TournamentViews
from bot.views.screens.wallet import reminder_screen
from handlers.client.api import Telegram
from handlers.client.errors import Failure, classify, flood_wait
from handlers.tasks import Tasks
from storage.letters import QueuedLetter
from storage.players import Player
from storage.tables import Place

logger = logging.getLogger(__name__)

# Telegram allows about thirty a second. The margin is for calls that arrive close together.
_LETTERS_A_SECOND = 18
# After this many failures in a row Telegram itself is failing, and one letter a second tests it.
_OUTAGE_FAILURES = 10
_MOST_ON_THE_WAY = 100
_SCREEN = TypeAdapter(Screen)


def sealed(screen: Screen) -> str:
    """A screen as the queue stores it."""
    return _SCREEN.dump_json(screen).decode()


class LetterSender:
    def __init__(self, telegram: Telegram, casino: Casino, tasks: Tasks) -> None:
        self._telegram = telegram
        self._casino = casino
        self._tasks = tasks
        self._pace = asyncio.Lock()
        self._on_the_way: set[int] = set()
        self._failures = 0

    async def send_waiting(self, busy: Callable[[], bool]) -> None:
        """Returns once no letter is due. While the bot is `busy`, an announcement waits."""
        casino = self._casino
        async with self._pace:
            while len(skipped := frozenset(self._on_the_way)) < _MOST_ON_THE_WAY:
                if not await casino.report(partial(letters.any_waiting, on_the_way=skipped)):
                    return
                take = partial(letters.next_letter, on_the_way=skipped, word=self._word)
                if letter := await casino.run(partial(take, busy=busy())):
                    self._on_the_way.add(letter.id)
                    self._tasks.start(self._deliver(letter))
                outage = self._failures >= _OUTAGE_FAILURES
                await casino.clock.sleep(1 if outage else 1 / _LETTERS_A_SECOND)

    def _word(self, player: Player, topic: letters.Topic) -> str:
        policy = self._casino.policy
        t = catalog(policy.language_of(player))
        if isinstance(topic, Standings):
            return sealed(TournamentViews(t, policy, self._telegram.bot.username).letter(topic))
        return sealed(announcement_screen(t, topic.text) if topic else reminder_screen(t))

    async def _deliver(self, letter: QueuedLetter) -> None:
        failure = None
        wait = 0.0
        try:
            await self._telegram.send(Place(letter.chat_id), _SCREEN.validate_json(letter.content))
        except TelegramError as error:
            logger.debug("A letter was not taken: chat=%s: %s", letter.chat_id, error)
            failure = Failure.REJECTED if isinstance(error, ChatMigrated) else classify(error)
            wait = flood_wait(error) if isinstance(error, RetryAfter) else wait
        if failure is Failure.PASSING:
            self._failures += 1
            await self._casino.run_until_stored(
                lambda session: letters.retry_later(session, letter, wait)
            )
        else:
            self._failures = 0
            lost = failure is Failure.CHAT_LOST
            await self._casino.run_until_stored(
                lambda session: letters.finish(
                    session, letter, delivered=not failure, chat_lost=lost
                )
            )
        self._on_the_way.remove(letter.id)
