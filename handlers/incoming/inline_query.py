"""Answers the bot's name, typed in any chat, with its tables. Nothing is stored for that."""

import logging

from telegram.error import TelegramError

from bot.casino.service import Casino
from bot.views.catalog import catalog
from bot.views.screens.invite import offered_tables
from handlers.client.api import Telegram
from handlers.incoming.events import Searched
from storage.players import Player

logger = logging.getLogger(__name__)


async def offer_tables(casino: Casino, telegram: Telegram, searched: Searched) -> None:
    found = await casino.report(lambda session: session.find_player(searched.user_id))
    player = found or Player(searched.user_id, "", client_language=searched.client_language)
    t = catalog(casino.policy.language_of(player))
    tables = offered_tables(t, searched.text, player.last_game)
    try:
        await telegram.offer(searched.query_id, [] if player.banned else tables)
    except TelegramError as error:
        logger.debug("An inline query was not answered: %s", error)
