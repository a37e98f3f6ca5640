"""What Telegram shows of the bot before anyone writes to it."""

import logging
from functools import partial

from telegram.error import TelegramError

from bot.casino.service import Casino
from bot.views.catalog import FALLBACK, LANGUAGES, catalog
from handlers.client.api import Telegram
from handlers.client.errors import Failure, classify

logger = logging.getLogger(__name__)

_RETRY_SECONDS = 60


async def describe(telegram: Telegram, casino: Casino) -> None:
    """Once. Anything that the operator wrote stays, and is not hidden behind a translation."""
    while not await casino.recall("described"):
        try:
            await _fill_in(telegram, casino.policy.language or FALLBACK)
        except TelegramError as error:
            logger.warning("The bot's description was not set: %s", error)
            if classify(error) is not Failure.PASSING:
                return
            await casino.clock.sleep(_RETRY_SECONDS)
        else:
            await casino.remember("described", 1)


async def _fill_in(telegram: Telegram, default_language: str) -> None:
    bot = telegram.bot
    for key, current, fill in (
        ("description", bot.get_my_description, bot.set_my_description),
        ("short_description", bot.get_my_short_description, bot.set_my_short_description),
    ):
        if (await telegram.patiently(current))[key]:
            continue
        # The default goes last, so that an interrupted start goes on next time.
        for language in (*LANGUAGES, None):
            if not (await telegram.patiently(partial(current, language)))[key]:
                t = catalog(language or default_language)
                await telegram.patiently(partial(fill, t(f"bot-{key}"), language))
