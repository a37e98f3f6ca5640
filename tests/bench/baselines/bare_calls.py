"""Only a press's two calls, side by side over aiohttp."""

import asyncio
import itertools
import os

import aiohttp
import orjson

KEYBOARD = {"inline_keyboard": [[{"text": str(n), "callback_data": str(n)} for n in range(5)]]}
HEADERS = {"Content-Type": "application/json"}
counter = itertools.count()


def calls_for(update):
    if "message" in update:
        chat_id = update["message"]["chat"]["id"]
        return {"sendMessage": {"chat_id": chat_id, "text": "Ready", "reply_markup": KEYBOARD}}
    query = update["callback_query"]
    return {
        "answerCallbackQuery": {"callback_query_id": query["id"]},
        "editMessageText": {
            "chat_id": query["message"]["chat"]["id"],
            "message_id": query["message"]["message_id"],
            "text": f"Press {next(counter)}",
            "reply_markup": KEYBOARD,
        },
    }


async def main():
    url = f"{os.environ['BOT_API_URL']}/bot{os.environ['BOT_TOKEN']}/"
    session = aiohttp.ClientSession(url, headers=HEADERS, cookie_jar=aiohttp.DummyCookieJar())

    async def call(method, parameters):
        async with session.post(method, data=orjson.dumps(parameters)) as response:
            return await response.read()

    offset = 0
    async with session, asyncio.TaskGroup() as tasks:
        while True:
            reply = await call("getUpdates", {"offset": offset, "timeout": 30})
            for update in orjson.loads(reply)["result"]:
                offset = update["update_id"] + 1
                for method, parameters in calls_for(update).items():
                    tasks.create_task(call(method, parameters))


if __name__ == "__main__":
    asyncio.run(main())
