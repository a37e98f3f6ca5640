"""Five players at one group table, each taking cards with a second's thought, in real time."""

import asyncio
import re
import time

from tests.bench.crowd import user
from tests.support.keyboards import button, has_button, is_table
from tests.support.program import until
from tests.support.texts import plain, says, value_in

CARDS = 3
THOUGHT_SECONDS = 1


class Group:
    def __init__(self, world):
        self.world = world
        self.chat = world.chat(-1, "supergroup")
        self.players = [user(number) for number in range(1, 6)]
        self.toast_seconds = []
        self.hand_seconds = []
        self.refused = []

    @property
    def table(self):
        return next(filter(is_table, reversed(self.chat.messages.values())), None)

    def offers(self, key):
        return self.table and has_button(self.table, key)

    async def play_a_round(self):
        for player in self.players:
            self.world.say(player, self.chat, "/bet 10")
        number = await until(self._dealt, 60, pause=0.02)
        if self.offers("action-insure"):
            await asyncio.sleep(THOUGHT_SECONDS)
            for player in self.players:
                self.world.press(player, self.table, button(self.table, "action-decline"))
            await until(lambda: not self.offers("action-insure"), pause=0.02)
        if self.offers("action-hit"):
            await asyncio.gather(*map(self._play_a_hand, self.players))
        await until(lambda: self._dealt() != number, 60, pause=0.02)

    def _dealt(self):
        in_play = self.table and not self.offers("button-deal")
        return in_play and value_in(self.table, "table-title", "number").split()[0]

    async def _play_a_hand(self, player):
        """All from the keyboard of the deal, so that any wait for a redraw shows as a refusal."""
        table = self.table
        if not re.search(rf"{player.name}: ▸", table.text):
            return
        hit = button(table, "action-hit")
        stand = button(table, "action-stand")
        began = time.perf_counter()
        for _ in range(CARDS):
            toast = await self._press(player, table, hit)
            if says(toast, "toast-bust") or says(toast, "toast-drew", total="21"):
                return
            if not says(toast, "toast-drew"):
                self.refused.append(toast)
        toast = await self._press(player, table, stand)
        if not says(toast, "toast-stand"):
            self.refused.append(toast)
        self.hand_seconds.append(time.perf_counter() - began)

    async def _press(self, player, table, data):
        await asyncio.sleep(THOUGHT_SECONDS)
        began = time.perf_counter()
        query = self.world.press(player, table, data)
        await until(lambda: query.toast is not None, pause=0.001)
        self.toast_seconds.append(time.perf_counter() - began)
        return plain(query.toast)
