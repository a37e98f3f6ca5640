"""Five players with human pauses, against Telegram's limit of 20 writes a minute."""

import asyncio
import random

import pytest

from bot.casino import dealer
from bot.demo.world import Query
from tests.support.stage import button, buttons, is_table, plain

ROUNDS = 50
REACTION = 0.6


async def play(person, chance, pauses, presses):
    """Reads the table after each pause, and does what it asks of this player."""
    clock, name = person.stage.clock, person.user.name
    acted_on = None
    while True:
        await clock.sleep(chance.uniform(*pauses))
        table = next(m for m in reversed(person.from_bot) if is_table(m))
        text, labels = plain(table.text), list(buttons(table))
        betting = "Раздать" in labels
        hands = text.partition(name)[2].partition("\n\n")[0]
        situation = (labels, text.splitlines()[-1] if betting else hands)
        if situation == acted_on or not (betting or "▸" in hands):
            continue
        if betting:
            word = "Повторить" if hands else "+10"
        elif "Страховка" in labels:
            word = "Без страховки"
        else:
            word = "Ещё" if int(hands.replace("/", " ").split()[-1]) < 17 else "Хватит"
        data = button(table, word)
        await clock.sleep(REACTION)
        presses.append(person.stage.world.press(person.user, table, data))
        acted_on = situation


async def spam(person, chance):
    while True:
        await person.stage.clock.sleep(chance.uniform(0.3, 1.2))
        person.type(
            chance.choice(["/balance", "/top", "/help", "/play", "/bet 0", "/rules", "/stats"])
        )


@pytest.mark.parametrize(("pauses", "spammer"), [((1, 4), False), ((1, 4), True), ((1, 12), True)])
async def test_fifty_rounds(stage, monkeypatch, record_property, pauses, spammer):
    chance = random.Random(21)
    monkeypatch.setattr(dealer, "new_seed", lambda: chance.randbytes(32).hex())
    *people, sixth = stage.group(6)
    await people[0].send("/play")
    presses, waits = [], []
    stage.world.watchers.append(
        lambda change: isinstance(change, Query) and waits.append(stage.clock.time - change.at)
    )
    tasks = [
        asyncio.create_task(play(p, random.Random(p.user.id), pauses, presses)) for p in people
    ]
    if spammer:
        tasks.append(asyncio.create_task(spam(sixth, random.Random(6))))
    started = stage.clock.time
    while stage.sql("SELECT count(*) FROM rounds")[0][0] < ROUNDS:
        await stage.wait(2)
        assert stage.clock.time - started < ROUNDS * 60
        assert not [task.result() for task in tasks if task.done()]
    for task in tasks:
        task.cancel()

    writes = stage.telegram.writes(sixth.chat)
    record_property("writes a round", len(writes) / ROUNDS)
    record_property("seconds a round", (stage.clock.time - started) / ROUNDS)
    assert [call for call in writes if call.status == 429] == []
    assert spammer or len(writes) / ROUNDS <= 8
    assert stage.sql("SELECT count(*) FROM results")[0][0] >= 5 * ROUNDS
    assert not stage.sql("SELECT id FROM rounds WHERE record LIKE '%forced%'")
    assert all(press.toast for press in presses)
    assert max(waits) == 0
    posts = [c for c in writes if c.method == "sendMessage" and "'t:" in str(c.parameters)]
    assert len(posts) <= (ROUNDS + 2 if spammer else 1)


async def test_a_spammer_delays_neither_the_table_nor_another_persons_reply(stage):
    player, spammer = stage.group(2)
    await player.send("/play")
    for number in range(60):
        spammer.type(f"/history {number}")
    await stage.wait(10)
    player.type("/balance")
    await stage.wait(8)
    assert any("Баланс" in message.text for message in player.from_bot)
    player.tap("+10")
    await stage.wait(8)
    assert "ИгрокБ · 10" in [m.text for m in player.from_bot if is_table(m)][-1]
