"""What people have just been shown, which says what their next press can have meant."""

from bot.casino.origin import Origin
from bot.casino.session import QUIZ
from bot.clock import Clock
from bot.engine.table.double_tap import Tap
from bot.engine.table.state import Verb
from bot.views.parsing.button_data import MenuButton, TableButton, parse, spot_of
from bot.views.screen import Screen
from handlers.incoming.events import Pressed
from storage.tables import Place

_READING_SECONDS = 0.6
_MEMORY_SECONDS = 120


class LastSeen:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._started_at = clock.now()
        self._posted_at: dict[int, float] = {}
        self._slot_sent: dict[int, int] = {}
        # By table and player: the revision that a toast gave their hand at, and when.
        self._told: dict[tuple[int, int], tuple[int, float]] = {}
        self._swept_at = self._started_at

    def note_post(self, place: Place, screen: Screen) -> None:
        now = self._clock.now()
        self._posted_at[place.chat_id] = now
        if screen.quiz:
            self._slot_sent[place.chat_id] = QUIZ
        elif not place.group and (place.slot or _has_table_buttons(screen)):
            self._slot_sent[place.chat_id] = place.slot
        self._sweep(now)

    def note_toast(self, table_id: int, player: int, revision: int) -> None:
        now = self._clock.now()
        self._sweep(now)
        if self._told.get((table_id, player), (0,))[0] < revision:
            self._told[table_id, player] = (revision, now)

    def origin_of(
        self, pressed: Pressed, button: TableButton | MenuButton | None, earliest: float
    ) -> Origin:
        origin = pressed.origin
        chip = False
        told = 0
        chat_id = origin.place.chat_id
        if isinstance(button, TableButton):
            chip = button.press.verb is Verb.CHIP
            revision, at = self._told.get((button.table_id, origin.user_id), (0, 0.0))
            told = revision if earliest >= at + _READING_SECONDS else 0
        spot = spot_of(pressed.data) if button else None
        tap = spot and Tap(chat_id, pressed.message_id, spot, chip, earliest, self._clock.now())
        # Posts from before the bot started are not known, so assume one at the start.
        posted_at = self._posted_at.get(chat_id, self._started_at)
        stand_in = pressed.stand_in if origin.place.group_id else 0
        return origin._replace(tap=tap, posted_at=posted_at, told=told, stand_in=stand_in)

    def origin_of_message(self, origin: Origin) -> Origin:
        chat_id = origin.place.chat_id
        posted_at = self._posted_at.get(chat_id, 0.0)
        return origin._replace(posted_at=posted_at, slot_sent=self._slot_sent.get(chat_id))

    def _sweep(self, now: float) -> None:
        cutoff = now - _MEMORY_SECONDS
        if self._swept_at < cutoff:
            self._swept_at = now
            self._posted_at = {chat: at for chat, at in self._posted_at.items() if at > cutoff}
            for chat_id in self._slot_sent.keys() - self._posted_at.keys():
                del self._slot_sent[chat_id]
            self._told = {key: told for key, told in self._told.items() if told[1] > cutoff}


def _has_table_buttons(screen: Screen) -> bool:
    buttons = (button for row in screen.keyboard for button in row)
    return any(isinstance(parse(button.data), TableButton) for button in buttons)
