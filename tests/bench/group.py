"""Five players at one group table, each taking cards with a second's thought, in real time."""

import asyncio
import re
import time

from bot.demo.world import User
from tests.support.program import until
from tests.support.stage import button, buttons, is_table, plain

CARDS = 3
THOUGHT_SECONDS = 1
_DREW = re.compile(r"\S+ — (?:у вас (?:\d+/)?(\d+))?")


class Group:
    def __init__(self, world):
        self.world, self.chat = world, world.chat(-1, "supergroup")
        self.users = [User(number, f"Игрок {number}") for number in range(1, 6)]
        self.toast_seconds, self.hand_seconds, self.refused = [], [], []

    @property
    def table(self):
        return next(filter(is_table, reversed(self.chat.messages.values())), None)

    def offers(self, word):
        return self.table and word in buttons(self.table)

    async def play_a_round(self):
        for user in self.users:
            self.world.say(user, self.chat, "/bet 10")
        number = await until(self._dealt, 60, pause=0.02)
        if self.offers("Страховка"):
            await asyncio.sleep(THOUGHT_SECONDS)
            for user in self.users:
                self.world.press(user, self.table, button(self.table, "Без страховки"))
            await until(lambda: not self.offers("Страховка"), pause=0.02)
        if self.offers("Ещё"):
            await asyncio.gather(*map(self._play_a_hand, self.users))
        await until(lambda: self._dealt() != number, 60, pause=0.02)

    def _dealt(self):
        in_play = self.table and not self.offers("Раздать")
        return in_play and re.search(r"раздача (\d+)", plain(self.table.text))[1]

    async def _play_a_hand(self, user):
        """All from the keyboard of the deal, so that any wait for a redraw shows as a refusal."""
        table = self.table
        if not re.search(rf"{user.name}: ▸", table.text):
            return
        hit, stand, began = button(table, "Ещё"), button(table, "Хватит"), time.perf_counter()
        for _ in range(CARDS):
            drew = _DREW.match(toast := await self._press(user, table, hit))
            if not drew:
                self.refused.append(toast)
            elif not drew[1] or int(drew[1]) == 21:
                return
        if not (toast := await self._press(user, table, stand)).startswith("Остаётесь"):
            self.refused.append(toast)
        self.hand_seconds.append(time.perf_counter() - began)

    async def _press(self, user, table, data):
        await asyncio.sleep(THOUGHT_SECONDS)
        began, query = time.perf_counter(), self.world.press(user, table, data)
        await until(lambda: query.toast is not None, pause=0.001)
        self.toast_seconds.append(time.perf_counter() - began)
        return plain(query.toast)
