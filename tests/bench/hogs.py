"""Players who ask for the most costly things, and one who only wants the ranking."""

import asyncio
import itertools

from bot.engine.rules import GAMES, HouseRule
from bot.views.parsing.button_data import menu_data
from tests.bench.crowd import user
from tests.bench.large_database import REGULAR


def _press(crowd, number, data):
    crowd.world.press(user(number), crowd.say(number, "/leave"), data)


async def hog_pictures(crowd):
    """Three players change their rules and ask for the new chart, over and over."""
    switches = itertools.cycle(itertools.product(("on", "off"), HouseRule))
    for number, game in zip(itertools.cycle((501, 502, 503)), itertools.cycle(GAMES)):
        value, rule = next(switches)
        _press(crowd, number, menu_data("settings", rule, value))
        crowd.say(number, f"/chart {game}")
        await asyncio.sleep(0.5)


async def hog_history(crowd):
    """The player with 100,000 rounds asks for the last page a hundred times, then to be erased."""
    for _ in range(100):
        crowd.say(REGULAR, "/history 999999")
    await asyncio.sleep(5)
    _press(crowd, REGULAR, menu_data("forget", REGULAR))


async def ask_for_rankings(crowd, seconds):
    for number in itertools.count(600):
        seconds.append(await crowd.ask(number, "/top"))
        await asyncio.sleep(0.2)
