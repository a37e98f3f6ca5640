"""Retakes the docs' pictures from the demo: `make screenshots`. The cards are dealt at random."""

import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import expect

from tests.demo.browser import phone
from tests.support.program import demo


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
    visitor.ask("/chart")
    picture = visitor.last.locator("img").evaluate("picture => picture.src")
    (folder / "chart.png").write_bytes(visitor.page.request.get(picture).body())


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
            if number == 3 and "раздача 5" in visitor.last.text_content():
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
        for scene in (private, tournament, group, inline):
            scene(visitor, Path(sys.argv[1]))
