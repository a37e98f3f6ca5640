"""Updates that come from Telegram itself: chatter, arrivals, departures and migrations."""

from contextlib import suppress
from functools import partial

from bot.casino import letters
from bot.casino.chats import membership
from bot.casino.service import Casino
from bot.casino.session import Session
from bot.casino.table import upkeep
from bot.views.catalog import catalog
from bot.views.screens.menu import greeting_screen
from handlers.client.api import Telegram
from handlers.delivery.letters import sealed
from handlers.incoming import events
from storage.errors import StorageUnavailableError

# A supergroup that was a group a moment ago is not greeted, and the bot may hear that second.
_GREETING_DELAY_SECONDS = 1


class ChatEvents:
    def __init__(self, casino: Casino, telegram: Telegram) -> None:
        self._casino = casino
        self._telegram = telegram

    async def handle(self, update_id: int, event: events.Event) -> None:
        match event:
            case events.Chatter(place, counting_id):
                with suppress(StorageUnavailableError):
                    await self._casino.run(
                        lambda session: upkeep.count_message(session, place, counting_id)
                    )
            case events.Migrated():
                await self._casino.run_until_stored(
                    lambda session: upkeep.move_chat(session, *event), update_id
                )
            case _ if isinstance(event, events.MembershipChange):
                # Arrivals may share their update with the bot's own, and do no harm twice.
                once = None if isinstance(event, events.MembersPresent) else update_id
                await self._casino.run_until_stored(partial(self._note, update_id, event), once)

    def _note(self, update_id: int, change: events.MembershipChange, session: Session) -> None:
        user_id = self._telegram.bot.id
        if isinstance(change, events.MemberLeft):
            user_id = change.user_id
        elif isinstance(change, events.MembersPresent):
            user_id = change.user_ids[0]
        if not (chat_id := membership.concerns(session, update_id, change.chat_id, user_id)):
            return
        match change:
            case events.MemberLeft():
                membership.left(session, chat_id, user_id)
            case events.MembersPresent():
                membership.present(
                    session, chat_id, change.user_ids, change.until, muted=change.muted
                )
            case events.BotRemoved():
                membership.bot_removed(session, chat_id)
            case events.BotAdded(_, language):
                if settings := membership.greet(session, chat_id, language):
                    t = catalog(session.policy.language_in(settings))
                    greeting = sealed(greeting_screen(t, self._telegram.bot.username))
                    letters.post(session, chat_id, greeting, _GREETING_DELAY_SECONDS)
