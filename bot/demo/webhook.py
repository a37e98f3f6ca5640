"""Delivers updates to a webhook as Telegram does: a failed one holds up only its own queue."""

import asyncio
import itertools
import random

import aiohttp

from bot.demo.world import Json, World

_LONGEST_PAUSE_SECONDS = (60, 120)
_PATIENCE = aiohttp.ClientTimeout(total=60)


class Courier:
    def __init__(self, world: World, webhook: Json) -> None:
        self._world = world
        self._webhook = webhook
        # In the form that getWebhookInfo gives. A success does not clear it.
        self.last_error: Json = {}
        self._task = asyncio.create_task(self._deliver())

    def stop(self) -> None:
        self._task.cancel()

    async def _deliver(self) -> None:
        world = self._world
        senders: dict[tuple[str, int], asyncio.Task[None]] = {}
        headers = {"X-Telegram-Bot-Api-Secret-Token": self._webhook.get("secret_token", "")}
        async with (
            aiohttp.ClientSession(headers=headers, timeout=_PATIENCE) as http,
            asyncio.TaskGroup() as tasks,
        ):
            while True:
                world.updates_arrived.clear()
                world.drop_expired()
                for update in world.updates:
                    queue = _queue_of(update)
                    if queue not in senders or senders[queue].done():
                        senders[queue] = tasks.create_task(self._retry(http, update))
                await world.updates_arrived.wait()

    async def _retry(self, http: aiohttp.ClientSession, update: Json) -> None:
        world = self._world
        clock = self._world.clock
        expiry = world.expiries[update["update_id"]]
        for failures in itertools.count():
            error = await self._post(http, update)
            if not error:
                break
            self.last_error = {"last_error_date": int(clock.now()), "last_error_message": error}
            pause = min(2**failures, random.randint(*_LONGEST_PAUSE_SECONDS))
            if clock.now() + pause > expiry:
                break
            if failures:
                await clock.sleep(pause)
        world.drop(update)
        world.updates_arrived.set()

    async def _post(self, http: aiohttp.ClientSession, update: Json) -> str | None:
        """What went wrong, if anything."""
        try:
            async with http.post(self._webhook["url"], json=update) as response:
                status = f"{response.status} {response.reason}"
                return None if response.ok else f"Wrong response from the webhook: {status}"
        except (aiohttp.ClientError, TimeoutError):
            return "Connection refused"


def _queue_of(update: Json) -> tuple[str, int]:
    """Order is kept within one chat's messages, and within one person's presses."""
    kind = next(name for name in update if name != "update_id")
    owner = update[kind].get("chat") or update[kind].get("from", {})
    return kind.removeprefix("edited_"), owner.get("id", 0)
