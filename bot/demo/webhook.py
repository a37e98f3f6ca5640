"""Delivers updates to a webhook, in order, and tries a failed one again as Telegram does."""

import asyncio

import aiohttp

from bot.demo.world import Json, World

_LONGEST_PAUSE_SECONDS = 8
_PATIENCE = aiohttp.ClientTimeout(total=60)


class Courier:
    def __init__(self, world: World, webhook: Json) -> None:
        self._world = world
        self._webhook = webhook
        # In the form that getWebhookInfo gives.
        self.last_error: Json = {}
        self._task = asyncio.create_task(self._deliver())

    def stop(self) -> None:
        self._task.cancel()

    async def _deliver(self) -> None:
        world, pause = self._world, 1
        headers = {"X-Telegram-Bot-Api-Secret-Token": self._webhook.get("secret_token", "")}
        async with aiohttp.ClientSession(headers=headers, timeout=_PATIENCE) as http:
            while True:
                world.drop_expired()
                if not world.updates:
                    world.updates_arrived.clear()
                    await world.updates_arrived.wait()
                elif error := await self._post(http, world.updates[0]):
                    now = int(world.clock.now())
                    self.last_error = {"last_error_date": now, "last_error_message": error}
                    await world.clock.sleep(pause)
                    pause = min(pause * 2, _LONGEST_PAUSE_SECONDS)
                else:
                    world.confirm_first()
                    pause = 1

    async def _post(self, http: aiohttp.ClientSession, update: Json) -> str | None:
        """What went wrong, if anything."""
        try:
            async with http.post(self._webhook["url"], json=update) as response:
                status = f"{response.status} {response.reason}"
                return None if response.ok else f"Wrong response from the webhook: {status}"
        except (aiohttp.ClientError, TimeoutError):
            return "Connection refused"
