"""Made format-7.db and format-7.json. It runs on release 93b774a, not on today's code.

Copy it into `tests/` of a checkout of that commit and run `pytest tests/make_format_7.py` there.
Both files appear beside the copy. The JSON has the time, the bot's last messages with their
buttons, and the chips that the release itself went on to pay for the hands in play.
The cards are really shuffled, so every run makes different files.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.handlers.test_inline import bet_and_deal, inline_table
from tests.handlers.test_tournaments import Entrant, end, enter, standings, start

HERE = Path(__file__).parent
SETTINGS = {"admin_ids": "9", "turn_seconds": 120}


async def until_dealt(people, bet):
    """Deals until all of them have a hand to stand on."""
    first = people[0]
    while True:
        for person in people:
            person.type(f"/bet {bet}")
        await first.stage.wait(8)
        for person in people:
            if "Раздать" in str(person.labels):
                person.tap("Раздать")
        await first.stage.wait(6)
        if "Хватит" in str(first.labels) and first.sees.count("▸") == len(people):
            return
        await finish(people)


async def finish(people):
    for word in ("Без страховки", "Хватит"):
        for person in people:
            if word in str(person.labels):
                await person.press(word)


async def play(person, bet, rounds):
    for _ in range(rounds):
        await until_dealt([person], bet)
        await finish([person])


async def inline_round(guests):
    while True:
        await bet_and_deal(guests, "")
        if "Хватит" in str(guests[0].labels) and guests[0].sees.count("▸") == len(guests):
            return
        await finish(guests)
        for guest in guests:
            guest.tap("Сброс")
        await guests[0].stage.wait(6)


def described(message):
    return {
        "chat": message.chat.id,
        "id": message.id,
        "inline_id": message.inline_id,
        "text": message.text,
        "keyboard": message.keyboard,
    }


async def test_make(stage):
    await stage.restart(**SETTINGS)
    stage.stack = lambda _: None
    group = stage.group(4)
    for number in range(100, 140):
        stage.person(number).type("/balance")
    alone, operator = stage.person(5), stage.person(9)
    await play(alone, 50, rounds=4)

    for entrant in await enter(await start(group[0], "10 раздач"), group[:3]):
        await play(entrant, 120, rounds=entrant.user.id)
    await end(group[0])

    leader, playing = await enter(await start(group[0], "10 раздач"), group[2:])
    await play(leader, 150, rounds=1)
    await until_dealt([playing], 300)
    daily = Entrant(stage.person(6))
    await daily.press("Участвовать", await daily.send("/tournament"))
    await play(daily, 200, rounds=1)
    await until_dealt([alone], 70)
    guests = await inline_table(stage)
    await inline_round(guests)
    await until_dealt(group[:2], 40)

    draft = await operator.send("/announce Турнир в субботу")
    await operator.press("Отправить", draft)
    await stage.stop()
    with closing(sqlite3.connect(stage.path)) as sql:
        sql.execute("VACUUM INTO ?", (str(HERE / "format-7.db"),))
    chats = stage.world.chats.values()
    messages = {
        "private table": alone.table,
        "group table": group[0].table,
        "inline table": guests[0].table,
        "tournament table": playing.table,
        "daily table": daily.table,
        "standings": standings(group[0]),
        "announcement": draft,
    }
    left = {
        "time": stage.clock.time,
        "announced_to": [
            c.id
            for c in chats
            if any("📣" in m.text for m in c.messages.values() if m is not draft)
        ],
        "messages": {name: described(message) for name, message in messages.items()},
    }

    await stage.start(**SETTINGS)
    for person in (alone, playing, *group[:2], *guests):
        await person.press("Хватит")
    left["half_chips_after_standing"] = {
        "wallets": stage.sql("SELECT id, balance FROM players WHERE id IN (1, 2, 5)"),
        "stack": stage.sql("SELECT stack FROM entries WHERE player_id = 4")[0][0],
    }
    (HERE / "format-7.json").write_text(json.dumps(left, ensure_ascii=False) + "\n")
