"""The bot in this process on a simulated clock, for the parts that count and do not time."""

import logging
import random
import time
from contextlib import asynccontextmanager

import pytest

from bot.casino.table import apply
from bot.engine.record import replay
from bot.settings import Settings
from bot.strategy.values import action_values
from tests.support.stage import Stage, moment
from tests.support.stored import Stored

_POLICY = Settings(_env_file=None).policy


class _Errors(logging.Handler):
    """A handler that failed is quick, and its time must not pass for a result."""

    def __init__(self, level):
        super().__init__(level)
        self.logged = []

    def emit(self, record):
        self.logged.append(self.format(record))


@asynccontextmanager
async def staged(run, database=None, **settings):
    """It has the real shuffle, with the same cards in every run, and begins early today."""
    database = database or run.fresh()
    seeds = random.Random(1)
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setattr(apply, "new_seed", lambda: seeds.randbytes(32).hex())
        stage = Stage(database.parent, monkeypatch)
        stage.monkeypatch = monkeypatch
        stage.path = database
        stage.stored = Stored(database)
        stage.clock.set(moment(f"{_POLICY.local(time.time()).date()} 00:10"))
        monkeypatch.setattr(stage.telegram, "check", lambda *_: None)
        errors = _Errors(logging.ERROR)
        monkeypatch.setattr(logging.root, "handlers", [errors])
        async with stage.telegram.serving():
            await stage.start(backup_keep=0, **settings)
            try:
                yield stage
            finally:
                await stage.stop()
                # Rounds with stacked cards must not stand in for their seeds later.
                replay.cache_clear()
    assert not errors.logged, (
        f"the bot logged {len(errors.logged)} errors, such as {errors.logged[0]}"
    )


def best_first(table, player):
    """The moves of the player's waiting hand. Insurance is declined."""
    box = table.waiting_box(player)
    legal = table.felt.legal(box)
    if "decline" in legal:
        return ["decline", *[move for move in legal if move != "decline"]]
    values = action_values(table.felt, box)
    return sorted(values, key=values.get, reverse=True)
