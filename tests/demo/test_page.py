import os
import re
import sys
from contextlib import ExitStack
from functools import partial

import pytest
from playwright.sync_api import expect

from bot.demo.world import BOT, TOKEN
from bot.views.parsing.links import share_link, start_link
from tests.demo.browser import CHROMIUM, phone
from tests.support import program

TOP_OF_THE_DEALERS_LINE = """node => {
    const range = new Range(), at = node.firstChild.data.indexOf("Дилер:");
    range.setStart(node.firstChild, at);
    range.setEnd(node.firstChild, at + 1);
    return range.getBoundingClientRect().top;
}"""

# A chance blackjack would end a round between looking for a button and pressing it.
WITH_FIXED_SHUFFLES = """
import random, runpy
from bot.casino.table import apply
seeds = random.Random(1)
apply.new_seed = lambda: seeds.randbytes(32).hex()
runpy.run_module("bot", run_name="__main__")
"""
demo = partial(program.demo, program=(sys.executable, "-c", WITH_FIXED_SHUFFLES))

pytestmark = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("REQUIRE_BROWSER"),
    reason="the demo page was not tested: install Chromium to test it",
)


def test_a_visitor_plays_alone_and_in_the_group(tmp_path, monkeypatch):
    monkeypatch.setenv("DATABASE_PATH", "real.db")
    with demo(tmp_path) as url, phone(url) as visitor:
        page = visitor.page
        visitor.move("Испанский")
        visitor.move(r"\+100")
        visitor.move("Раздать")
        while not visitor.button("Повторить").count():
            visitor.move("Хватит|Без страховки")
        expect(visitor.last).to_contain_text(re.compile(r"Дилер: .*Баланс: \d", re.DOTALL))

        visitor.ask("/graph")
        page.wait_for_function("document.querySelector('article img')?.naturalWidth > 0")
        visitor.ask("<img src=x onerror=alert(1)>")
        expect(page.locator("article img")).to_have_count(1)

        page.click("#group")
        visitor.ask("/play")
        for number, chip in ((1, "10"), (2, "50")):
            visitor.become(number)
            visitor.press(rf"^\+{chip}$")
            expect(page.locator("#toast")).to_have_text(f"Ваша ставка: {chip}")
        for number in (1, 2):
            visitor.become(number)
            visitor.press("Раздать")
        expect(visitor.last).to_contain_text(
            re.compile("Игрок 1: .*10.*Игрок 2: .*50.*Дилер: ", re.DOTALL)
        )

        assert page.evaluate("document.documentElement.scrollWidth") == 360
        assert visitor.errors == []
        assert all(request.startswith(url) for request in visitor.requests)
    assert (tmp_path / "data" / "demo.db").exists()
    assert not (tmp_path / "real.db").exists()


def test_a_hint_is_a_dialog_and_a_restart_brings_the_hand_back(tmp_path):
    with ExitStack() as first_run:
        url = first_run.enter_context(demo(tmp_path))
        with phone(url) as visitor:
            page = visitor.page
            visitor.ask("/bet 10")
            visitor.move("Раздать")
            while not visitor.button("Подсказка").count():
                visitor.move("Повторить")
            assert visitor.button("Подсказка").bounding_box()["height"] == 44
            visitor.press("Подсказка")
            expect(page.locator("#alert")).to_contain_text("Лучший ход")
            page.click("#alert button")
            hand = visitor.last.text_content()

            first_run.close()
            with demo(tmp_path) as again:
                assert again == url
                expect(page.locator("article")).to_have_count(1)
                expect(visitor.last).to_have_text(hand)
                visitor.move("Хватит|Без страховки")

                page.click("#group")
                visitor.ask("/balance")
                expect(visitor.last.locator(".answers")).to_have_text("Игрок 1 /balance")


def test_a_full_table_with_a_queue_keeps_the_dealer_and_the_buttons_on_one_screen(tmp_path):
    def assert_on_one_screen():
        dealer = table.get_by_text("Дилер:").evaluate(TOP_OF_THE_DEALERS_LINE)
        last_button = table.locator(".row button").last.bounding_box()
        assert last_button["y"] + last_button["height"] - dealer < room

    with demo(tmp_path) as url, phone(url, height=640) as visitor:
        page = visitor.page
        page.click("#group")
        visitor.press("Играть$")
        page.check("#chatter")
        room = page.locator("#messages").bounding_box()["height"]
        table = page.locator("article", has_text="🃏").last
        for number in range(1, 9):
            visitor.become(number)
            visitor.say("/bet 100")
        expect(table).to_contain_text("Очередь: Игрок 6, Игрок 7, Игрок 8")
        for number in range(1, 6):
            visitor.become(number)
            visitor.press("Раздать")
        expect(table).to_contain_text("Дилер:")
        assert_on_one_screen()
        for number in range(1, 6):
            visitor.become(number)
            visitor.say("/leave")
        expect(table).to_contain_text("вы за столом")
        assert_on_one_screen()
        expect(page.locator("article", has_text="Зритель").first).to_be_attached()


def test_two_friends_play_an_inline_table_in_a_chat_without_the_bot(tmp_path):
    with demo(tmp_path) as url, phone(url) as visitor:
        page = visitor.page
        page.click("#dialog")
        page.fill("#text", "@demo_blackjack_bot исп")
        expect(page.locator("#commands button")).to_have_count(2)
        page.locator("#commands button").first.click()
        visitor.become(2)
        visitor.move("Играть$")
        for label in (r"^\+50$", "Раздать"):
            for number in (1, 2):
                visitor.become(number)
                visitor.press(label)
        expect(visitor.last).to_contain_text("Дилер:")
        while not visitor.button("Раздать").count():
            label = "Без страховки" if visitor.button("Страховка").count() else "Хватит"
            for number in (1, 2):
                visitor.become(number)
                if visitor.button(label).count():
                    visitor.press(label)
            expect(visitor.button(label)).to_have_count(0)
        expect(visitor.last).to_contain_text(
            re.compile("Игрок 1: .*—.*Игрок 2: .*—.*Дилер: .*—", re.DOTALL)
        )
        visitor.press("Правила")
        expect(visitor.last).to_contain_text("Чем эта игра необычна")
        assert visitor.errors == []


def test_the_demo_has_own_texts_and_opens_the_page_that_checks_a_round(tmp_path, monkeypatch):
    (tmp_path / "ru.ftl").write_text("welcome = Добро пожаловать в клуб", encoding="utf-8")
    monkeypatch.setenv("TEXTS_DIR", ".")
    with demo(tmp_path) as url, phone(url) as visitor:
        page = visitor.page
        expect(visitor.last).to_contain_text("в клуб")
        link = {"text": "Открыть", "url": f"{url}verify.html#e30"}
        message = {"chat_id": 1, "text": "Раунд", "reply_markup": {"inline_keyboard": [[link]]}}
        page.request.post(f"{url}bot{TOKEN}/sendMessage", data=message)
        with page.context.expect_page() as opened:
            visitor.button("Открыть").click()
        expect(opened.value).to_have_url(f"{url}verify.html#e30")
        served = page.request.get(f"{url}verify.html").body()
        assert served == (program.ROOT / "docs" / "verify.html").read_bytes()


def test_sharing_leaves_a_draft_for_a_friend_and_a_deadline_is_in_the_chats_language(tmp_path):
    with demo(tmp_path) as url, phone(url) as visitor:
        page = visitor.page
        link = start_link(BOT["username"], "puzzle")
        share = {"text": "Поделиться", "url": share_link(link, "Задача дня\n✅❌")}
        message = {"chat_id": 1, "text": "Итог", "reply_markup": {"inline_keyboard": [[share]]}}
        page.request.post(f"{url}bot{TOKEN}/sendMessage", data=message)
        visitor.button("Поделиться").click()
        expect(page.locator("#dialog")).to_have_attribute("aria-pressed", "true")
        expect(page.locator("#text")).to_have_value(f"{link}\nЗадача дня\n✅❌")
        page.keyboard.press("Enter")
        visitor.become(2)
        visitor.last.get_by_text(link).click()
        expect(page.locator("article").first).to_have_text("/start puzzle")

        visitor.become(1)
        visitor.ask("/language de")
        visitor.ask("/tournament")
        expect(page.locator("[data-unix]").last).to_contain_text(
            re.compile("Stunde|Minute|Sekunde")
        )
        assert visitor.errors == []
