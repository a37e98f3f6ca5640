"""Keeps the author of an announcement told how far it has got."""

from functools import partial

from bot.casino.operator import announcements
from bot.casino.service import Casino
from bot.views.catalog import catalog
from bot.views.screens.operator import progress_screen
from handlers.delivery.outbox import Outbox
from handlers.delivery.replies import Reply
from storage.tables import Place


async def show_progress(casino: Casino, outbox: Outbox) -> None:
    if not await casino.report(announcements.with_news):
        return
    for found, author in await casino.run(announcements.take_news):
        screen = progress_screen(catalog(casino.policy.language_of(author)), found)
        reply = Reply(Place(author.id), screen, author.id, found.message_id)
        reply.replaces = found.message_id
        reply.noted = partial(announcements.note_message, found.id)
        outbox.reply(reply)
