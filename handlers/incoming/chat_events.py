"""Updates that come from Telegram itself: chatter, arrivals, departures and migrations."""

from contextlib import suppress
from functools import partial

from bot.casino import letters, pinning
from bot.casino.chats import membership
from bot.casino.service import Casino
from bot.casino.session import NOBODY, Session
from bot.casino.table import upkeep
from bot.views.catalog import catalog
from bot.views.screens.menu import greeting_screen
from handlers.client.api import Telegram
from handlers.delivery.letters import sealed
from handlers.incoming import events
from storage.errors import StorageUnavailableError
from storage.member_news import Stamp

# A supergroup that was a group a moment ago is not greeted, and the bot may hear that second.
_GREETING_DELAY_SECONDS = 1


class ChatEvents:
    def __init__(self, casino: Casino, telegram: Telegram) -> None:
        self._casino = casino
        self._telegram = telegram

    async def handle(self, update_id: int, event: events.Event) -> None:
        casino = self._casino
        match event:
            case events.Chatter():
                with suppress(StorageUnavailableError):
                    await casino.run(partial(_note_message, update_id, event))
            case events.Migrated():
                await casino.run_until_stored(
                    lambda session: upkeep.move_chat(session, *event), update_id
                )
            case events.MemberLeft():
                await casino.run_until_stored(partial(_note_departure, update_id, event))
            case events.MembersPresent():
                await casino.run_until_stored(partial(_note_presence, update_id, event))
            case events.BotRightsChanged():
                await casino.run_until_stored(
                    partial(pinning.note_new_rights, chat_id=event.chat_id)
                )
            case events.BotAdded() | events.BotRemoved():
                await casino.run_until_stored(partial(self._note_bot, update_id, event), update_id)

    def _note_bot(
        self, update_id: int, change: events.BotAdded | events.BotRemoved, session: Session
    ) -> None:
        bot = self._telegram.bot
        chat_id = membership.present_id(session, change.chat_id)
        if not membership.is_news(session, chat_id, bot.id, "presence", Stamp(update_id, date=0)):
            return
        if isinstance(change, events.BotRemoved):
            membership.bot_removed(session, chat_id)
        elif settings := membership.greet(session, chat_id, change.client_language):
            t = catalog(session.policy.language_in(settings))
            greeting = sealed(greeting_screen(t, bot.username))
            letters.post(session, chat_id, greeting, _GREETING_DELAY_SECONDS)


def _note_message(update_id: int, message: events.Chatter, session: Session) -> None:
    upkeep.count_message(session, message.place, message.counting_id)
    if message.user_id != NOBODY:
        stamp = Stamp(update_id, message.date)
        membership.wrote(session, message.place.chat_id, message.user_id, stamp)


def _note_departure(update_id: int, news: events.MemberLeft, session: Session) -> None:
    chat_id = membership.present_id(session, news.chat_id)
    stamp = Stamp(update_id, news.date)
    membership.left(session, chat_id, news.user_id, stamp, removed=news.removed)


def _note_presence(update_id: int, news: events.MembersPresent, session: Session) -> None:
    chat_id = membership.present_id(session, news.chat_id)
    stamp = Stamp(update_id, news.date)
    for user_id in news.user_ids:
        membership.joined(session, chat_id, user_id, stamp)
        if news.muted:
            membership.muted(session, chat_id, user_id, stamp, news.until)
        elif news.tells_rights:
            membership.unmuted(session, chat_id, user_id, stamp)
