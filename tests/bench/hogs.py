"""Players who ask for the most costly things, and one who only wants the ranking."""

import asyncio
import itertools

from bot.demo.world import User
from bot.engine.rules import GAMES, HouseRule
from bot.views.parsing.button_data import menu_data
from tests.bench.large_database import REGULAR


def _say(world, number, text):
    return world.say(User(number, f"Игрок {number}"), world.chat(number), text)


def _press(world, number, data):
    world.press(User(number, f"Игрок {number}"), _say(world, number, "/leave"), data)


async def hog_pictures(crowd):
    """Three players change their rules and ask for the new chart, over and over."""
    switches = itertools.cycle(itertools.product(("on", "off"), HouseRule))
    for number, game in zip(itertools.cycle((5001, 5002, 5003)), itertools.cycle(GAMES)):
        value, rule = next(switches)
        _press(crowd.world, number, menu_data("settings", rule, value))
        _say(crowd.world, number, f"/chart {game}")
        await asyncio.sleep(0.5)


async def hog_history(crowd):
    """The player with 100,000 rounds asks for the last page a hundred times, then to be erased."""
    for _ in range(100):
        _say(crowd.world, REGULAR, "/history 999999")
    await asyncio.sleep(10)
    _press(crowd.world, REGULAR, menu_data("forget", REGULAR))


async def ask_for_rankings(crowd, seconds):
    for number in itertools.count(6000):
        seconds.append(await crowd.ask(number, "/top"))
        await asyncio.sleep(0.2)
