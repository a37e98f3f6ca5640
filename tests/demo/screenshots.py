"""Retakes the docs' pictures from the demo: `make screenshots`. The cards are dealt at random."""

import random
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from types import SimpleNamespace

from playwright.sync_api import expect

from bot.engine.table.state import Verb
from bot.strategy.values import action_values, best_action
from bot.views.parsing.button_data import table_data
from storage import schema, tables
from storage.tables import Place
from tests.demo.browser import phone
from tests.support.program import demo
from tests.support.quizzes import move_for
from tests.support.stored import Stored
from tests.support.texts import text


def offers(visitor, label):
    return visitor.last.locator("button", has_text=label).count()


def private(visitor, folder):
    visitor.page.screenshot(path=folder / "welcome.png")
    visitor.ask("/play spanish")
    visitor.move(r"\+100")
    visitor.move("Раздать")
    while not offers(visitor, "Хватит"):
        visitor.move("Без страховки" if offers(visitor, "Страховка") else "Повторить")
    visitor.page.screenshot(path=folder / "private.png")
    visitor.say("/leave")
    time.sleep(1)
    visitor.ask("/chart")
    picture = visitor.last.locator("img").evaluate("picture => picture.src")
    (folder / "chart.png").write_bytes(visitor.page.request.get(picture).body())


def practise(visitor, database, player, slips):
    """Fifty rounds in private, by the best move except for a share of `slips`."""
    chance = random.Random(player)
    act = {"player": player, "group": False}
    url = visitor.page.url
    for command in ("/play classic", "/bet 10"):
        visitor.page.request.post(f"{url}say", data=act | {"text": command})
    time.sleep(1)
    while True:
        with schema.inspect(database) as sql:
            stored = tables.at(sql, Place(player))
        table = stored.table
        if table.number > 50 and not table.felt:
            return
        verb = Verb.DEAL if table.owners else Verb.REPEAT
        if table.felt:
            values = action_values(table.felt, 0)
            verb = chance.choice(list(values)) if chance.random() < slips else best_action(values)
        data = table_data(stored.id, table.revision, verb, 0)
        visitor.page.request.post(
            f"{url}press", data=act | {"message_id": stored.message_id, "data": data}
        )


def answer(visitor, database, player, marks):
    """The open quiz, by the best move for a 1 and the worst for a 0."""
    stage = SimpleNamespace(stored=Stored(database))
    person = SimpleNamespace(stage=stage, user=SimpleNamespace(id=player))
    for mark in marks:
        visitor.move(f"^{text(f'action-{move_for(person, mark)}')}$")


def coach(visitor, folder):
    page = visitor.page
    visitor.ask("/play classic")
    visitor.ask("/learn")
    visitor.move("^Урок 1")
    page.screenshot(path=folder / "lesson.png")
    for question in ("13 против 5", "8 8 против 6"):
        visitor.ask(question)
    page.screenshot(path=folder / "why.png")


def progress(visitor, folder, database):
    page = visitor.page
    for player, slips in ((2, 0.02), (3, 0.12), (4, 0.35), (1, 0.15)):
        practise(visitor, database, player, slips)
    visitor.become(1)
    page.click("#private")
    time.sleep(8)
    for command, name in (("/top", "ranking"), ("/stats", "stats")):
        visitor.ask(command)
        page.screenshot(path=folder / f"{name}.png")
    visitor.ask("/puzzle")
    answer(visitor, database, 1, "1111110101")
    page.screenshot(path=folder / "puzzle.png")
    for player, marks in ((2, "1111111111"), (3, "1101111010")):
        visitor.become(player)
        visitor.ask("/puzzle")
        answer(visitor, database, player, marks)


def admin(visitor, folder):
    expect(visitor.last).to_contain_text("Итоги игры", timeout=240_000)
    visitor.page.screenshot(path=folder / "summary.png")
    visitor.become(1)
    visitor.ask("/settings")
    visitor.page.screenshot(path=folder / "settings.png")
    visitor.ask("/puzzle")
    visitor.page.screenshot(path=folder / "day.png")


def group(visitor, folder):
    def each(numbers, label):
        for number in numbers:
            visitor.become(number)
            visitor.press(label)

    visitor.ask("/play")
    each([1, 4], r"\+100")
    each([2, 3, 5, 6, 7], r"\+50$")
    each(range(1, 6), "Раздать")
    expect(visitor.button("В очередь")).to_be_visible()
    if offers(visitor, "Страховка"):
        each(range(1, 6), "Без страховки")
    each([1, 2], "Ещё")
    time.sleep(5)
    visitor.page.screenshot(path=folder / "group.png")
    each(range(1, 6), "Хватит")
    time.sleep(3.5)
    visitor.page.screenshot(path=folder / "result.png")


def inline(visitor, folder):
    page = visitor.page
    visitor.become(1)
    page.click("#dialog")
    visitor.say("Сыграем?")
    page.fill("#text", "@demo_blackjack_bot вегас")
    expect(page.locator("#commands button")).to_have_count(1)
    page.locator("#commands button").click()
    visitor.move("Играть$")
    for label in (r"^\+50$", "Раздать"):
        for number in (1, 2):
            visitor.become(number)
            visitor.press(label)
    expect(visitor.last).to_contain_text("Дилер:")
    time.sleep(4)
    page.screenshot(path=folder / "inline.png")


def tournament(visitor, folder):
    page = visitor.page
    visitor.become(1)
    page.click("#group")
    visitor.say("/tournament")
    visitor.press("10\\sраздач")
    expect(visitor.button("✓ 10")).to_be_visible()
    visitor.press("^Начать$")
    for number, chip in ((1, "100"), (2, "50"), (3, "100")):
        visitor.become(number)
        page.click("#group")
        with page.expect_response("**/say"):
            visitor.button("^Участвовать$").click()
        expect(visitor.last).to_contain_text("ТУРНИР")
        visitor.move(rf"^\+{chip}$")
        visitor.move("Раздать")
        while (
            offers(visitor, "Хватит")
            or offers(visitor, "страховки")
            or offers(visitor, "Повторить")
        ):
            visitor.move(
                next(w for w in ("Без страховки", "Хватит", "Повторить") if offers(visitor, w))
            )
            if number == 3 and "Раздача 5" in visitor.last.text_content():
                page.screenshot(path=folder / "tournament.png")
    visitor.become(1)
    page.click("#group")
    visitor.press("^Завершить$")
    visitor.press("Да, завершить")
    expect(visitor.last.locator("img")).to_be_visible()
    time.sleep(1)
    page.screenshot(path=folder / "podium.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, demo(scratch) as url, phone(url, 740) as visitor:
        skill = partial(progress, database=Path(scratch, "data", "demo.db"))
        for scene in (private, coach, skill, tournament, group, admin, inline):
            scene(visitor, Path(sys.argv[1]))
