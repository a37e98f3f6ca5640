"""Sends the queue of letters at one pace. A letter whose call got no answer is sent again."""

import logging
from collections.abc import Callable
from functools import partial

from pydantic import TypeAdapter
from telegram.error import ChatMigrated, RetryAfter, TelegramError

from bot.casino import letters
from bot.casino.players.reminders import Reminder
from bot.casino.service import Casino
from bot.casino.tournaments.entering import Standings
from bot.views.catalog import catalog
from bot.views.screen import Screen, paragraphs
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
# After this many failures in a row Telegram itself is failing, and a slow pace tests it.
_OUTAGE_FAILURES = 10
_OUTAGE_PACE_SECONDS = 0.5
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
        self._on_the_way: set[int] = set()
        self._failures = 0
        self._retry_first = False
        self._paused_until = 0.0
        # The letters that are waiting because of a 429.
        self._flooded: set[int] = set()

    async def send_waiting(self, busy: Callable[[], bool]) -> float | None:
        """Sends what is due, and gives the seconds until more is.

        Nothing goes while updates are unread: one of them may ask for no more letters.
        """
        casino = self._casino
        while len(self._on_the_way) < _MOST_ON_THE_WAY and not casino.backlog.interrupted:
            on_the_way = frozenset(self._on_the_way)
            wait = self._pause_left or await casino.report(
                partial(letters.seconds_to_next, on_the_way=on_the_way)
            )
            if wait:
                return wait
            turn = letters.Turn(on_the_way, retry_first=self._retry_first, busy=busy())
            letter = await casino.run(partial(letters.next_letter, turn=turn, word=self._word))
            if letter and not self._pause_left:
                self._retry_first = not letter.retried
                self._on_the_way.add(letter.id)
                self._tasks.start(self._deliver(letter))
            outage = self._failures >= _OUTAGE_FAILURES
            await casino.clock.sleep(_OUTAGE_PACE_SECONDS if outage else 1 / _LETTERS_A_SECOND)
        return None

    @property
    def _pause_left(self) -> float:
        return max(self._paused_until - self._casino.clock.now(), 0)

    def _word(self, player: Player, topic: letters.Topic) -> str:
        policy = self._casino.policy
        t = catalog(policy.language_of(player))
        if isinstance(topic, Standings):
            return sealed(TournamentViews(t, policy, self._telegram.bot.username).letter(topic))
        if isinstance(topic, Reminder):
            screen = reminder_screen(t)
            farewell = t("reminder-last") if topic.last else ""
            return sealed(screen._replace(text=paragraphs(screen.text, farewell)))
        return sealed(announcement_screen(t, topic.text))

    async def _deliver(self, letter: QueuedLetter) -> None:
        failure = None
        wait = 0.0
        try:
            await self._telegram.send(Place(letter.chat_id), _SCREEN.validate_json(letter.content))
        except TelegramError as error:
            logger.debug("A letter was not taken: chat=%s: %s", letter.chat_id, error)
            failure = Failure.REJECTED if isinstance(error, ChatMigrated) else classify(error)
            if isinstance(error, RetryAfter):
                wait = flood_wait(error)
                self._note_flood(letter, wait)
        if failure is Failure.PASSING:
            self._failures += 1
            outcome = partial(letters.retry_later, letter=letter, seconds=wait)
        else:
            self._failures = 0
            self._flooded.discard(letter.id)
            lost = failure is Failure.CHAT_LOST
            outcome = partial(letters.finish, letter=letter, delivered=not failure, chat_lost=lost)
        await self._casino.run_until_stored(outcome)
        self._on_the_way.remove(letter.id)
        self._casino.bell.ring()

    def _note_flood(self, letter: QueuedLetter, seconds: float) -> None:
        """The limit on mailings is the whole bot's, so one 429 speaks for every recipient.

        It is one chat's own limit if that is a group, or is refused again while others are not.
        """
        refused_alone = letter.id in self._flooded and not self._failures
        self._flooded.add(letter.id)
        if not (refused_alone or Place(letter.chat_id).group):
            logger.warning("Flood wait of %s s: letters are paused", seconds)
            self._paused_until = max(self._paused_until, self._casino.clock.now() + seconds)
