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
    visitor.ask("/play spanish")
    visitor.move(r"\+100")
    visitor.move("Раздать")
    while not offers(visitor, "Хватит"):
        visitor.move("Без страховки" if offers(visitor, "Страховка") else "Повторить")
    visitor.press("Подсказка")
    expect(visitor.page.locator("#toast")).to_be_visible()
    visitor.page.screenshot(path=folder / "private.png")
    visitor.ask("/chart")
    picture = visitor.last.locator("img").evaluate("picture => picture.src")
    (folder / "chart.png").write_bytes(visitor.page.request.get(picture).body())


def group(visitor, folder):
    def everyone(*labels):
        for number, label in enumerate(labels, start=1):
            visitor.become(number)
            visitor.press(label)
        time.sleep(5)

    visitor.page.click("#group")
    visitor.ask("/play classic")
    everyone(r"\+100", r"\+50$", r"\+500")
    everyone(*["Раздать"] * 3)
    if offers(visitor, "Страховка"):
        everyone(*["Без страховки"] * 3)
    visitor.page.screenshot(path=folder / "group.png")
    everyone(*["Хватит"] * 3)
    visitor.page.screenshot(path=folder / "result.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch, demo(scratch) as url, phone(url, 720) as visitor:
        private(visitor, Path(sys.argv[1]))
        group(visitor, Path(sys.argv[1]))
