"""The demo's page in real Chromium, at a phone's width."""

import re
import shutil
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

CHROMIUM = next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None
)
expect.set_options(timeout=20_000)
_LAST_WITHOUT_COUNTDOWNS = """() => {
    const last = [...document.querySelectorAll("article")].at(-1).cloneNode(true);
    last.querySelectorAll("[data-unix]").forEach(node => node.remove());
    return last.textContent;
}"""


@contextmanager
def phone(url, height=740):
    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=flags)
        page = browser.new_page(viewport={"width": 360, "height": height}, device_scale_factor=2)
        yield Phone(page, url)
        browser.close()


class Phone:
    def __init__(self, page, url):
        self.page = page
        self.requests = []
        self.errors = []
        page.on("request", lambda request: self.requests.append(request.url))
        page.on("pageerror", lambda error: self.errors.append(error))
        page.goto(url)
        expect(self.last).to_contain_text("Добро пожаловать")

    @property
    def last(self):
        return self.page.locator("article").last

    def say(self, text):
        self.page.fill("#text", text)
        with self.page.expect_response("**/say"):
            self.page.keyboard.press("Enter")

    def ask(self, text):
        count = self.page.locator("article").count()
        self.say(text)
        expect(self.page.locator("article").nth(count + 1)).to_be_attached()

    def button(self, label):
        return self.page.locator(".row button", has_text=re.compile(label)).last

    def press(self, label):
        # Any sooner after the last, and the same spot would make it a double tap.
        self.page.wait_for_timeout(600)
        with self.page.expect_response("**/press"):
            self.button(label).click()

    def move(self, label):
        """Press, and wait for the last message to change."""
        before = self.page.evaluate(_LAST_WITHOUT_COUNTDOWNS)
        self.press(label)
        self.page.wait_for_function(
            f"before => ({_LAST_WITHOUT_COUNTDOWNS})() !== before", arg=before
        )

    def become(self, number):
        self.page.select_option("#player", str(number))
