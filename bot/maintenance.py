"""`audit`, `backup` and `doctor`. Each works while the bot runs, and gives its exit status."""

import asyncio
import os
from pathlib import Path

from bot.app import connect
from bot.casino.audit import audit
from bot.clock import Clock
from bot.logs import redact
from bot.settings import Settings
from handlers.metrics import Metrics
from storage import ledger, players, schema
from storage.errors import StorageError

_MOST_PROBLEMS = 50


def check_books(settings: Settings) -> int:
    with schema.inspect(settings.database_path) as sql:
        problems = audit(sql)
        size = f"players: {players.totals(sql)[0]}, transfers: {ledger.count(sql)}"
    for problem in problems[:_MOST_PROBLEMS]:
        print(problem)
    print(
        f"The books are wrong; problems: {len(problems)}"
        if problems
        else f"The books balance; {size}"
    )
    return int(bool(problems))


def back_up(settings: Settings, target: Path) -> int:
    schema.backup(settings.database_path, target)
    print(f"Saved {target}")
    return 0


def doctor(settings: Settings) -> int:
    checks = {
        "settings": (True, "valid"),
        "database": _check_database(settings.database_path),
        "token": asyncio.run(_check_token(settings)),
    }
    for name, (healthy, finding) in checks.items():
        print(redact(f"{'ok  ' if healthy else 'FAIL'} {name}: {finding}", settings.secrets))
    return int(not all(healthy for healthy, _ in checks.values()))


def _check_database(path: Path) -> tuple[bool, str]:
    nearest = next(place for place in (path, *path.resolve().parents) if place.exists())
    if not os.access(nearest, os.W_OK) or (nearest != path and not nearest.is_dir()):
        return False, f"{nearest} cannot be written to; see DATABASE_PATH"
    if not path.exists():
        return True, f"{path} will be created at the first start"
    try:
        with schema.inspect(path) as sql:
            version = schema.version_of(sql, path)
            problems = audit(sql) if version == len(schema.MIGRATIONS) else schema.damage(sql)
    except StorageError as error:
        return False, str(error)
    return not problems, problems[0] if problems else f"{path}, format {version}, is sound"


async def _check_token(settings: Settings) -> tuple[bool, str]:
    if not settings.bot_token:
        return False, "BOT_TOKEN is not set; get one from @BotFather"
    return await connect(settings, Clock(), Metrics()).check_token()
