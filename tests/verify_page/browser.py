"""docs/verify.html in real Chromium at a phone's width, served from loopback."""

import base64
import json
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from playwright.sync_api import sync_playwright

from tests.demo.browser import CHROMIUM
from tests.support.program import ROOT

PAGE = ROOT / "docs" / "verify.html"
# Loopback under a name that a browser does not trust, as it would not trust plain http.
UNTRUSTED_HOST = "plain.test"
_FLAGS = [
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {UNTRUSTED_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
_INVISIBLE = str.maketrans({"\N{VARIATION SELECTOR-15}": "", "\N{NO-BREAK SPACE}": " "})
# Runs `start`, and gives the next verdict that the page shows.
_VERDICT_AFTER = """start => new Promise(resolve => {
    const verdict = document.querySelector("#verdict");
    const observer = new MutationObserver(() => {
        if (verdict.hidden) return;
        observer.disconnect();
        resolve([verdict.className, verdict.querySelector("p").textContent]);
    });
    observer.observe(verdict, {childList: true, subtree: true});
    start();
})"""
_CHECK_TEXTS = f"""async texts => {{
    const verdicts = [];
    for (const text of texts) {{
        document.querySelector("#pasted").value = text;
        verdicts.push(await ({_VERDICT_AFTER})(() => document.querySelector("#check").click()));
    }}
    return verdicts;
}}"""


def compact(proof):
    return json.dumps(proof, ensure_ascii=False, separators=(",", ":"))


def fragment(proof):
    return "#" + base64.urlsafe_b64encode(compact(proof).encode()).decode().rstrip("=")


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(PAGE.read_bytes())

    def log_request(self, _code):
        self.server.paths.append(self.path)


@contextmanager
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as http:
        http.paths = []
        http.url = f"http://127.0.0.1:{http.server_port}/verify.html"
        Thread(target=http.serve_forever, args=(0.02,), daemon=True).start()
        yield http
        http.shutdown()


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=_FLAGS)
        yield browser
        browser.close()


class Visitor:
    def __init__(self, browser, url, **settings):
        self.url = url
        self.page = browser.new_page(viewport={"width": 360, "height": 740}, **settings)
        self.requests = []
        self.errors = []
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("pageerror", lambda error: self.errors.append(error))
        # A request that the page's policy stops shows only here.
        self.page.on("console", lambda message: self.errors.append(message.text))
        self.page.goto(url)

    def check_all(self, proofs):
        """Paste each proof or text, and give the verdicts with their reasons."""
        texts = [proof if isinstance(proof, str) else json.dumps(proof) for proof in proofs]
        return [tuple(verdict) for verdict in self.page.evaluate(_CHECK_TEXTS, texts)]

    def check(self, proof):
        return self.check_all([proof])[0]

    def verdict_after(self, action, *arguments):
        self.page.evaluate(f"() => {{ window.next = ({_VERDICT_AFTER})(() => {{}}); }}")
        action(*arguments)
        return tuple(self.page.evaluate("window.next"))

    def choose(self, content):
        file = {"name": "round-42.json", "mimeType": "application/json", "buffer": content}
        return self.verdict_after(self.page.set_input_files, "#file", file)

    def follow(self, fragment):
        return self.verdict_after(self.page.evaluate, "to => { location.hash = to; }", fragment)

    def texts(self, selector):
        found = self.page.locator(selector).all_text_contents()
        return [text.translate(_INVISIBLE) for text in found]

    def hands(self):
        """The dealer's cards, then each hand's, named as in a proof."""
        suits = str.maketrans({"♠": "S ", "♥": "H ", "♦": "D ", "♣": "C "})
        return [hand.translate(suits).split() for hand in self.texts(".hand")]
