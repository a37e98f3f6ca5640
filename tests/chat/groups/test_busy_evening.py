"""Half an hour in a busy group, within Telegram's 20 writes a minute."""

import asyncio
import html
import random
import re
import sqlite3
from collections import Counter
from contextlib import closing
from statistics import mean

import pytest

from bot.demo.world import Message
from bot.views.screen import Screen, height
from storage import tables
from tests.support.keyboards import button, buttons, has_button, is_table
from tests.support.screens import change_setting
from tests.support.texts import plain, says, value_in

MINUTES = 30
REACTION_SECONDS = 0.7
COMMANDS = ["/balance", "/bonus", "/top", "/stats", "/help", "/rules", "/history", "/seed", "/play"]
BET_TAKEN = ("toast-bet", "toast-bet-on", "toast-queued")
TROLLING = ["/bet 10 10 10 10 10", "/leave", "/play vegas", "/play classic", "/help", "/settings"]


class Evening:
    def __init__(self, stage):
        self.stage = stage
        self.clock = stage.clock
        self.chance = random.Random(21)
        chat = stage.group(1)[0].chat
        everyone = [stage.person(n, f"Гость{n}й").in_chat(chat) for n in range(1, 201)]
        self.chat = chat
        self.players = everyone[:12]
        self.troll = everyone[12]
        self.onlookers = everyone[13:]
        self.table = None
        self.round = 0
        self.asked_in = {}
        self.rounds_waited = []
        self.played = Counter()
        self.unanswered = {}
        self.answer_seconds = []
        self.distances = []
        self.shown_revision = 0
        self.lag_seconds = []
        # By id, each message of the bot's with the lines that it took when it was posted.
        self.posted = {}
        self.tables_posted = set()
        stage.world.watchers.append(self.see)

    def see(self, message):
        if (
            not isinstance(message, Message)
            or message.author
            or message.id not in self.chat.messages
        ):
            return
        self.posted.setdefault(
            message.id, height(Screen(html.escape(message.text), message.keyboard))
        )
        for person, (command, at) in list(self.unanswered.items()):
            if command.text == "/play" and is_table(message):
                answered = message.id > command.id
            else:
                named = person.user.name in message.text or message.reply_to is command
                answered = named and not is_table(message)
            if answered:
                self.answer_seconds.append(self.clock.time - at)
                del self.unanswered[person]
        if is_table(message):
            self.see_table(message)

    def see_table(self, message):
        self.table = message
        self.tables_posted.add(message.id)
        self.shown_revision = int(next(iter(buttons(message).values())).split(":")[2])
        number = int(re.match(r"\d+", value_in(message, "table-title", "number"))[0])
        dealt = [
            p for p in self.players if re.search(rf"{p.user.name}\b.*: .*[♠♥♦♣]", message.text)
        ]
        if number == self.round or not says(message, "dealer"):
            return
        self.round = number
        self.distances.append(sum(other > message.id for other in self.chat.messages))
        for person in dealt:
            self.played[person] += 1
            if person in self.asked_in:
                self.rounds_waited.append(number - self.asked_in.pop(person))

    async def play(self, person, chance):
        name = person.user.name
        while True:
            await self.clock.sleep(chance.uniform(1, 5))
            table = self.table
            shown = plain(self.table.text)
            hand = re.search(rf"(?m)^{name}\b.*▸[^—]*— (?:\d+/)?(\d+)", shown)
            if has_button(table, "action-insure") and hand:
                key = "action-decline"
            elif hand:
                key = "action-hit" if int(hand[1]) < 17 else "action-stand"
            elif has_button(table, "button-deal") and person not in self.asked_in:
                key = "+10"
                self.asked_in[person] = self.round
            else:
                continue
            data = button(table, key)
            await self.clock.sleep(REACTION_SECONDS)
            query = self.stage.world.press(person.user, table, data)
            await self.clock.sleep(1)
            if key == "+10" and not any(says(query.toast, key, bets=10) for key in BET_TAKEN):
                del self.asked_in[person]

    async def every(self, seconds, act):
        while True:
            await self.clock.sleep(seconds)
            act()

    def chatter(self):
        self.chance.choice(self.onlookers).type("болтовня")

    def command(self):
        person = self.onlookers[0]
        self.onlookers = [*self.onlookers[1:], person]
        self.unanswered[person] = (person.type(self.chance.choice(COMMANDS)), self.clock.time)

    def troll_them(self):
        self.troll.type(self.chance.choice(TROLLING))
        self.troll.tap(self.chance.choice(list(buttons(self.table))), self.table)

    async def watch_the_lag(self):
        """How long the chat shows an older table than the stored one."""
        behind = []
        # One connection: opening one for each look would take a tenth of the test's time.
        with closing(sqlite3.connect(self.stage.path)) as sql:
            while True:
                await self.clock.sleep(0.5)
                (stored,) = tables.every(sql)
                behind.append((stored.table.revision, self.clock.time))
                behind = [(number, at) for number, at in behind if number > self.shown_revision]
                self.lag_seconds.append(self.clock.time - behind[0][1] if behind else 0)


@pytest.mark.parametrize("table", ["follows", "stays"])
async def test_an_evening_of_twelve_players_a_troll_and_a_crowd(
    stage, fixed_seeds, record_property, table
):
    if table == "stays":
        (admin,) = stage.group(1)
        admin.chat.bot_may_pin = True
        await change_setting(admin, "setting-pinned")
    evening = Evening(stage)
    await evening.players[0].send("/play")
    work = [evening.play(person, random.Random(person.user.id)) for person in evening.players]
    work += [evening.every(2, evening.chatter), evening.every(5, evening.command)]
    work += [evening.every(3, evening.troll_them), evening.watch_the_lag()]
    tasks = [asyncio.create_task(each) for each in work]
    for _ in range(MINUTES):
        await stage.wait(60)
        assert not [task.result() for task in tasks if task.done()]
    for task in tasks:
        task.cancel()
    await stage.wait(15)

    writes = stage.telegram.writes(evening.chat)
    played = [evening.played[person] for person in evening.players]
    deleted = evening.posted.keys() - evening.chat.messages.keys()
    figures = {
        "rounds": evening.round,
        "writes a minute": len(writes) / MINUTES,
        "new messages an hour": len(evening.posted) * 60 // MINUTES,
        "new tables an hour": len(evening.tables_posted) * 60 // MINUTES,
        "deletions an hour": len(deleted) * 60 // MINUTES,
        "lines posted an hour": sum(evening.posted.values()) * 60 // MINUTES,
        "rounds a player": (min(played), max(played)),
        "most rounds from asking to a deal": max(evening.rounds_waited),
        "slowest answer": max(evening.answer_seconds),
        "most messages below a deal": max(evening.distances),
        "longest lag of the table": max(evening.lag_seconds),
        "share of the time with a lag over 5 s": mean(lag > 5 for lag in evening.lag_seconds),
    }
    for figure in figures.items():
        record_property(*figure)
    assert [call for call in writes if call.status == 429] == []
    assert evening.unanswered == {}
    assert max(evening.answer_seconds) <= 15
    assert max(evening.rounds_waited) <= 4
    assert max(played) < 2 * min(played)
    if table == "stays":
        assert list(evening.tables_posted) == evening.chat.pinned
    else:
        assert max(evening.distances) <= 10
    # With every write in use, a reply that is overdue now and then takes the table's.
    assert figures["share of the time with a lag over 5 s"] < 0.04
    assert max(evening.lag_seconds) < 11
    assert sum(map(is_table, evening.chat.messages.values())) == 1


async def test_without_a_crowd_the_table_is_true_within_five_seconds(stage):
    evening = Evening(stage)
    await evening.players[0].send("/play")
    work = [evening.play(person, random.Random(person.user.id)) for person in evening.players]
    tasks = [asyncio.create_task(each) for each in (*work, evening.watch_the_lag())]
    await stage.wait(300)
    assert not [task.result() for task in tasks if task.done()]
    for task in tasks:
        task.cancel()
    assert evening.round >= 8
    assert max(evening.lag_seconds) <= 5
