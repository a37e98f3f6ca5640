"""Made format-13.db and format-13.json. It runs on release b1efb94, not on today's code.

Copy it into `tests/` of a checkout of that commit and run `pytest tests/make_format_13.py` there.
Both files appear beside the copy. The JSON has the time, the bot's last messages with their
buttons, the hands that the release was going to ask, and the chips that it went on to pay.
The cards are really shuffled, so every run makes different files.
"""

# The imports are those of that release, so today's folders cannot sort them.
# ruff: noqa: I001
import json
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.engine.cards import CARDS, NAMES
from bot.engine.round import lone_hand
from bot.engine.rules import GAMES
from bot.strategy import drills
from bot.strategy.values import action_values
from tests.chat.groups.test_pinned_table import pinned_group
from tests.chat.players.test_puzzle import solve
from tests.support.keyboards import has_button
from tests.support.stage import moment
from tests.support.telegram import BAD_GATEWAY
from tests.support.tournaments import end, enter, enter_daily, standings, start

HERE = Path(__file__).parent
SETTINGS = {"admin_ids": "9", "turn_seconds": 120}
MUTE_SECONDS = 3600


async def until_dealt(people, bet):
    """Deals until all of them have a hand to stand on."""
    first = people[0]
    while True:
        for person in people:
            person.type(f"/bet {bet}")
        await first.stage.wait(8)
        for person in people:
            if person.offered("button-deal"):
                person.tap("button-deal")
        await first.stage.wait(6)
        if first.offered("action-stand") and first.sees.count("▸") == len(people):
            return
        await finish(people)


async def finish(people):
    for key in ("action-decline", "action-stand"):
        for person in people:
            if person.offered(key):
                await person.press(key)


async def play(people, bet, rounds):
    """They always stand, which is often a mistake."""
    for _ in range(rounds):
        await until_dealt(people, bet)
        await finish(people)


def question(game, cards):
    up, *hand = cards
    values = action_values(lone_hand(GAMES[game], tuple(hand), up), 0)
    return {
        "up": NAMES[up],
        "hand": [NAMES[card] for card in hand],
        "best": max(values, key=values.get),
        "worst": min(values, key=values.get),
    }


def drill_question(person):
    names = person.stage.stored.player(person).drill.split()[0].split(",")
    return question("classic", [CARDS[name] for name in names])


async def begin_a_drill(person):
    """Two right answers and a wrong one."""
    drill = await person.send("/train")
    for move in ("best", "worst", "best"):
        await person.press(f"action-{drill_question(person)[move]}", drill)
    return drill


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
    alone = stage.person(5)
    competitor = stage.person(6)
    puzzler = stage.person(7)
    finisher = stage.person(8)
    operator = stage.person(9)
    pupil = stage.person(10)
    for number in range(100, 140):
        stage.person(number).type("/balance")

    for day in (11, 12):
        await solve(puzzler, "1111111110")
        await stage.jump_to(moment(f"2027-03-{day} 10:00"))
    await solve(finisher, "1011111101")
    puzzle = await solve(puzzler, "1101")
    await play([alone], 50, rounds=12)
    drill = await begin_a_drill(pupil)

    group = await pinned_group(stage, 4)
    admin, member, muted, barred = group
    await play(group, 20, rounds=2)
    for entrant in await enter(await start(admin, rounds=10), [admin, member]):
        await play([entrant], 30, rounds=1)
    # The member's result stays in the queue of letters.
    stage.telegram.fail("sendMessage", BAD_GATEWAY, times=1000, chat=member.private.chat)
    await end(admin)

    (playing,) = await enter(await start(admin, rounds=10), [admin])
    await until_dealt([playing], 80)
    daily = await enter_daily(competitor)
    await play([daily], 100, rounds=1)
    await until_dealt([alone], 70)

    muted_until = int(stage.clock.time) + MUTE_SECONDS
    stage.telegram.set_member(muted, "restricted", can_send_messages=False, until_date=muted_until)
    await admin.send("/kick@demo_blackjack_bot", reply_to=barred.type("спам"))
    await until_dealt([admin, member], 40)

    draft = await operator.send("/announce Турнир в субботу")
    await operator.press("button-announce-send", draft)
    await stage.stop()
    assert admin.chat.pinned == [admin.table.id]
    assert has_button(drill, "action-stand")
    with closing(sqlite3.connect(stage.path)) as sql:
        sql.execute("VACUUM INTO ?", (str(HERE / "format-13.db"),))

    messages = {
        "private table": alone.table,
        "group table": admin.table,
        "tournament table": playing.table,
        "daily table": daily.table,
        "standings": standings(admin),
        "puzzle": puzzle,
        "drill": drill,
        "announcement": draft,
    }
    day = stage.settings.policy.day(stage.clock.time)
    game = ("classic", "spanish")[day % 2]
    left = {
        "time": stage.clock.time,
        "muted_until": muted_until,
        "announced_to": [
            chat.id
            for chat in stage.world.chats.values()
            if any("📣" in m.text for m in chat.messages.values() if m is not draft)
        ],
        "puzzle": [question(game, cards) for cards in drills.puzzle(GAMES[game], day)],
        "drill": drill_question(pupil),
        "messages": {name: described(message) for name, message in messages.items()},
    }

    await stage.start(**SETTINGS)
    for person in (alone, playing, admin, member):
        await person.press("action-stand")
    left["half_chips_after_standing"] = {
        "wallets": stage.sql("SELECT id, balance FROM players WHERE id IN (1, 2, 5)"),
        "stack": stage.sql("SELECT stack FROM entries WHERE player_id = 1")[-1][0],
    }
    (HERE / "format-13.json").write_text(json.dumps(left, ensure_ascii=False) + "\n")
