"""Puts back what a release left behind: its database, and its messages in Telegram."""

import json
import shutil
from dataclasses import replace

from bot.demo.world import Message
from bot.views.markup import Run
from tests.support.program import DATA
from tests.support.texts import says

GROUP = -100
TURN_SECONDS = 120


def notes_on(name):
    """What the fixture's maker wrote down."""
    return json.loads((DATA / f"{name}.json").read_text(encoding="utf-8"))


def put_back(stage, monkeypatch, name, players):
    """Gives the release's messages by name. The bot starts five seconds after it stopped."""
    notes = notes_on(name)
    monkeypatch.setenv("ADMIN_IDS", "9")
    monkeypatch.setenv("TURN_SECONDS", str(TURN_SECONDS))
    world = stage.world
    shutil.copy(DATA / f"{name}.db", stage.path)
    stage.clock.set(notes["time"] + 5)
    world.chat(GROUP, "supergroup").admins.add(1)
    for number in players:
        world.chat(number)
    messages = {}
    for label, left in notes["messages"].items():
        chat = world.chat(left["chat"], "supergroup")
        message = Message(
            left["id"], chat, None, int(notes["time"]), [Run(left["text"])], left["keyboard"]
        )
        if left["inline_id"]:
            chat.has_bot = False
            message.inline_id = left["inline_id"]
            world.inline_messages[message.inline_id] = message
        chat.messages[message.id] = message
        messages[label] = message
    # New messages get ids above the old ones.
    newest = max(message.id for message in messages.values())
    while world.post(world.chat(1000), None, []).id <= newest:
        pass
    world.chats[GROUP].last_message_id = newest
    return messages


def not_redrawn(messages, notes):
    """The messages as a phone shows them that has had no redraw."""
    return {
        label: replace(message, keyboard=notes["messages"][label]["keyboard"])
        for label, message in messages.items()
    }


async def stand(stage, number, message):
    person = stage.person(number).in_chat(message.chat)
    assert says(await person.press("action-stand", message), "toast-stand")
