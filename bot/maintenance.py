"""`audit`, `backup`, `restore` and `doctor`. Each gives its exit status."""

import asyncio
import os
from collections.abc import Callable
from pathlib import Path

from bot.app import connect, use_own_texts
from bot.casino.operator.audit import audit
from bot.clock import Clock
from bot.logs import redact
from bot.settings import Settings, SettingsError, with_system_proxy
from bot.views.own_texts import TextsError, check_texts
from handlers.doctor import Finding, examine
from handlers.metrics import Metrics
from storage import backups, ledger, schema
from storage.errors import StorageError

_MOST_PROBLEMS = 50


def check_books(settings: Settings) -> int:
    with schema.inspect_as_current(settings.database_path) as sql:
        problems = audit(sql)
        size = f"players: {ledger.totals(sql).players}, transfers: {ledger.count(sql)}"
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


def restore(settings: Settings, copy: Path) -> int:
    try:
        restored = backups.restore(copy, settings.database_path)
    except OSError as error:
        raise StorageError(f"cannot restore to {settings.database_path}: {error}") from None
    print(f"Restored {settings.database_path} from {copy}")
    if restored.kept:
        print(f"The database that it replaced is kept as {restored.kept}")
    print("At the next start, every seed is replaced and the bets of open rounds are returned.")
    if restored.knows_the_erased:
        print("Whoever has been erased since the copy was made is then erased again.")
    else:
        print("The old database cannot be read, so anyone erased since the copy was made is back.")
    return 0


def doctor(settings: Settings, chat_id: int | None) -> int:
    verdicts = []

    def report(found: Finding) -> None:
        name, healthy, finding = found
        verdicts.append(healthy)
        line = f"{'ok  ' if healthy else 'FAIL'} {name}: {finding}"
        print(redact(line, settings.secrets), flush=True)

    report(("settings", True, "valid"))
    if settings.texts_dir:
        for found in _check_texts(settings):
            report(found)
    report(("database", *_check_database(settings.database_path)))
    try:
        settings = with_system_proxy(settings)
    except SettingsError as error:
        report(("proxy", False, str(error)))
    else:
        asyncio.run(_check_telegram(settings, chat_id, report))
    return int(not all(verdicts))


def _check_texts(settings: Settings) -> list[Finding]:
    try:
        outdated = check_texts(settings.texts_dir).outdated
    except TextsError as error:
        return [("texts", False, str(error))]
    if outdated:
        return [("texts", False, problem) for problem in outdated]
    return [("texts", True, use_own_texts(settings))]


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


async def _check_telegram(
    settings: Settings, chat_id: int | None, report: Callable[[Finding], None]
) -> None:
    if not settings.bot_token:
        report(("token", False, "BOT_TOKEN is not set; get one from @BotFather"))
        return
    accepted, finding = await connect(settings, Clock(), Metrics()).check_token()
    report(("token", accepted, finding))
    if accepted:
        telegram = connect(settings, Clock(), Metrics())
        async for found in examine(
            telegram, settings.webhook_url, chat_id, settings.policy.language
        ):
            report(found)
