"""A bystander's wait, beside each person, chat or admin who asks for all that they may."""

import asyncio
import itertools
import time

from bot.demo.world import BOT as BOT_USER
from bot.engine.rules import GAMES, HouseRule
from bot.views.parsing.button_data import menu_data
from tests.bench.crowd import BOT, crowd_for, user
from tests.bench.large_database import GROUP_OF_EVERYONE, REGULAR
from tests.bench.run import report_times, report_with_tail
from tests.support.keyboards import buttons

_BYSTANDERS = 200
_OPERATOR = 499
_LONG_WINDED = 504
_BANNED = 505
_ADMIN = 506
_LAST_TO_ASK = 507
_MARKS = "a" + "\N{COMBINING ACUTE ACCENT}\N{COMBINING GRAVE ACCENT BELOW}" * 2000
# As many commands as the flood guard lets through.
_BURST = 30
_SECONDS_BETWEEN_BURSTS = 3


def _press(crowd, number, data):
    crowd.world.press(user(number), crowd.say(number, "/leave"), data)


def _large_group(crowd):
    group = crowd.world.chat(GROUP_OF_EVERYONE, "supergroup")
    group.admins.add(_ADMIN)
    return group


async def _in_bursts(crowd, number, text):
    while True:
        for _ in range(_BURST):
            crowd.say(number, text)
        await asyncio.sleep(_SECONDS_BETWEEN_BURSTS)


async def nobody(_):
    pass


async def words(crowd):
    """Someone who sends /top with 2,040 words."""
    await _in_bursts(crowd, _LONG_WINDED, "/top" + " a" * 2040)


async def marks(crowd):
    """Someone who is banned, and sends 4,000 combining marks."""
    await crowd.ask(_OPERATOR, f"/ban {_BANNED}")
    await _in_bursts(crowd, _BANNED, _MARKS)


async def leavers(crowd):
    """A group that strangers leave, a hundred at a time."""
    chat = _large_group(crowd).to_json()
    strangers = itertools.count(10**7)
    while True:
        for number in itertools.islice(strangers, 100):
            member = {"status": "left", "user": user(number).to_json()}
            change = {"chat": chat, "date": int(time.time()), "new_chat_member": member}
            crowd.world.push(chat_member=change)
        await asyncio.sleep(_SECONDS_BETWEEN_BURSTS)


async def settings(crowd):
    """An admin of the large group who presses every button of its settings."""
    group = _large_group(crowd)
    crowd.world.say(user(_ADMIN), group, f"/settings@{BOT_USER['username']}")
    menu = await crowd.reply_in(group.id)
    for data in itertools.cycle(filter(None, buttons(menu).values())):
        crowd.world.press(user(_ADMIN), menu, data)
        await asyncio.sleep(0.2)


async def rankings(crowd):
    """Members of the large group who ask for its rankings and its day's card, 20 times a second."""
    group = _large_group(crowd)
    name = BOT_USER["username"]
    texts = [f"/top@{name} skill", f"/top@{name} net", f"/top@{name} rich", f"/puzzle@{name}"]
    for number, text in zip(itertools.count(1000), itertools.cycle(texts)):
        crowd.world.say(user(number), group, text)
        await asyncio.sleep(0.05)


async def _for_ever_new_rules(crowd, command):
    switches = itertools.cycle(itertools.product(("on", "off"), HouseRule))
    for number, game in zip(itertools.cycle((501, 502, 503)), itertools.cycle(GAMES)):
        value, rule = next(switches)
        _press(crowd, number, menu_data("settings", rule, value))
        crowd.say(number, f"{command} {game}")
        await asyncio.sleep(0.5)


async def pictures(crowd):
    """Three players who change their rules and ask for the new chart, over and over."""
    await _for_ever_new_rules(crowd, "/chart")


async def charts(crowd):
    """The same for the chart in words."""
    await _for_ever_new_rules(crowd, "/chart text")


async def history(crowd):
    """The player with the most rounds, who asks for the last page and then to be erased."""
    for _ in range(90):
        crowd.say(REGULAR, "/history 999999")
    await asyncio.sleep(2)
    _press(crowd, REGULAR, menu_data("forget", REGULAR))


# The erasure comes last, since it goes on after its time is up.
_HOGS = {
    hog.__name__: hog
    for hog in (nobody, words, marks, leavers, settings, rankings, pictures, charts, history)
}


async def _ask_for_rankings(crowd, seconds):
    for number in itertools.cycle(range(600, 1000)):
        seconds.append(await crowd.ask(number, "/top"))
        await asyncio.sleep(0.2)


async def hogs(run):
    async with crowd_for(BOT, run.large(), admin_ids=_OPERATOR) as crowd:
        await crowd.seat(_BYSTANDERS)
        crowd.play(think=2)
        await asyncio.sleep(3)
        for name in run.chosen(_HOGS):
            asked = []
            work = (_ask_for_rankings(crowd, asked), _HOGS[name](crowd))
            async with asyncio.TaskGroup() as group:
                tasks = [group.create_task(each) for each in work]
                measured = await crowd.measure(max(run.scaled(8), 3))
                for task in tasks:
                    task.cancel()
            # These queue behind what the hog has left, which must not count against the next one.
            asked.append(await crowd.ask(_LAST_TO_ASK, "/top"))
            await crowd.ask(_LAST_TO_ASK, "/top rich")
            await asyncio.sleep(1)
            print(f"beside {name}. {_HOGS[name].__doc__ or ''}")
            report_with_tail("  a bystander's press to redraw", measured.redraws)
            report_times("  a bystander's /top", asked)
