import copy
import json
import os
import random
import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from bot.engine.hand import ACTIONS
from bot.engine.rules import GAMES, HouseRule
from bot.offline.inputs import MAX_BYTES
from bot.views.table.lines import seal
from tests.demo.browser import CHROMIUM
from tests.support.program import DATA, ROOT
from tests.verify_page import browser, rounds
from tests.verify_page.browser import Visitor, compact, fragment
from tests.verify_page.rounds import hands_of, stood_round

pytestmark = pytest.mark.skipif(
    not CHROMIUM and not os.environ.get("REQUIRE_BROWSER"),
    reason="docs/verify.html was not tested: install Chromium to test it",
)

SEED = "0123456789abcdef" * 4
# The dealer has JH, and the boxes have 6C 7D and 4H 8C.
PROOF = stood_round("spanish", SEED, ("удача", "42"), (25, 1500))
SAVED = json.dumps(PROOF, indent=2, ensure_ascii=False)
# What each release's bot sent for /verify, byte for byte.
RELEASED = [
    f"{commit}-{at}.json" for commit in ("d47c70a", "93b774a") for at in ("private", "group")
]

LEGAL_ACTIONS = """async ([text, actions]) => {
    const seen = [];
    for (const proof of JSON.parse(text)) {
        const rules = rulesOf(proof);
        const round = new Round(rules, shuffledShoe(rules, proof.seed, proof.phrases));
        const legal = () => round.boxes.map(box => actions.filter(a => round.allows(box, a)));
        await round.deal(proof.bets.length);
        const steps = [legal()];
        for (const move of proof.moves) {
            await round.act(round.boxes[move.box], move.action);
            steps.push(legal());
        }
        seen.push(steps);
    }
    return JSON.stringify(seen);
}"""
DROP = """text => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "round-42.json"));
    const drop = new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true});
    if (document.querySelector("h1").dispatchEvent(drop)) throw "the browser would open the file";
}"""


@pytest.fixture(scope="module")
def site():
    with browser.server() as server:
        yield server


@pytest.fixture(scope="module")
def chromium():
    with browser.chromium() as launched:
        yield launched


@pytest.fixture(scope="module")
def one_page_load(chromium, site):
    return Visitor(chromium, site.url, locale="en-GB")


@pytest.fixture
def visitor(one_page_load):
    """Every test ends with no error, and no request but that for the page itself."""
    one_page_load.errors.clear()
    yield one_page_load
    assert one_page_load.errors == []
    assert one_page_load.requests == [one_page_load.url]


@pytest.fixture(scope="module")
def random_rounds():
    chance = random.Random(21)
    choices = [rounds.house_rules] * 300 + [rounds.any_rules] * 100
    played = [rounds.random_round(chance, choose_rules) for choose_rules in choices]
    return played + [rounds.lone_ace_round(chance) for _ in range(150)]


def test_the_documented_vectors(visitor):
    text = (ROOT / "docs" / "fairness.md").read_text(encoding="utf-8")
    seed = re.search(r"seed +([0-9a-f]{64})", text)[1]
    commitment = re.search(r"commitment +([0-9a-f]{64})", text)[1]
    vectors = re.findall(r"^\| `(\w+)` \| (.*) \| `(.*)` \|$", text, re.MULTILINE)
    assert len(vectors) == 2
    for game, phrases, cards in vectors:
        proof = stood_round(game, seed, tuple(re.findall(r"`(.*?)`", phrases)), (10,) * 5)
        assert visitor.check(proof)[0] == "pass"
        dealer, *boxes = visitor.hands()
        dealt = [*(hand[0] for hand in boxes), dealer[0], *(hand[1] for hand in boxes)]
        assert dealt[:10] == cards.split()
        assert visitor.texts("#commitment") == [commitment]
        assert visitor.texts("#seal")[0].split() == seal(commitment).split()


def test_a_word_that_would_bias_the_shuffle_is_skipped(visitor):
    # Found by search: this seed's first word is 2**32 - 82, and 2**32 % 312 is 256.
    assert visitor.check(stood_round("classic", f"{605125:064x}"))[0] == "pass"


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_bots_file_passes(visitor, name):
    content = (DATA / "proofs" / name).read_bytes()
    assert visitor.choose(content)[0] == "pass"
    assert visitor.hands() == hands_of(json.loads(content))
    assert visitor.texts("#phrases li") == json.loads(content)["phrases"]


def test_the_pages_games_are_the_engines(visitor):
    assert visitor.page.evaluate("GAMES") == {game: GAMES[game]._asdict() for game in GAMES}


def test_random_rounds_pass(visitor, random_rounds):
    proofs = [proof for proof, _ in random_rounds]
    assert {move["action"] for proof in proofs for move in proof["moves"]} == set(ACTIONS)
    assert {len(box["hands"]) for proof in proofs for box in proof["boxes"]} == {1, 2, 3, 4}
    verdicts = zip(proofs, visitor.check_all(proofs), strict=True)
    assert [(proof, why) for proof, (verdict, why) in verdicts if verdict != "pass"] == []


def test_the_page_allows_just_the_moves_that_the_engine_does(visitor, random_rounds):
    proofs = json.dumps([proof for proof, _ in random_rounds])
    seen = visitor.page.evaluate(LEGAL_ACTIONS, [proofs, [action.value for action in ACTIONS]])
    for (proof, legal), allowed in zip(random_rounds, json.loads(seen), strict=True):
        assert allowed == legal, proof


def test_random_rounds_with_forged_cards_fail(visitor, random_rounds):
    chance = random.Random(22)
    proofs = [rounds.with_forged_cards(chance, proof) for proof, _ in random_rounds[:300]]
    verdicts = zip(proofs, visitor.check_all(proofs), strict=True)
    assert [(proof, why) for proof, (verdict, why) in verdicts if verdict != "fail"] == []


def test_a_changed_card_is_named_and_the_earlier_pass_is_gone(visitor):
    forged = copy.deepcopy(PROOF)
    forged["boxes"][1]["hands"][0]["cards"][0] = "4S"
    assert [verdict for verdict, _ in visitor.check_all([PROOF, forged])] == ["pass", "fail"]
    assert visitor.texts("#verdict p") == [
        "Box 2 has 4♠ 8♣ in the file, but the seed and the phrases give 4♥ 8♣."
    ]
    expect(visitor.page.locator("#round")).to_be_hidden()


def test_a_changed_seed_phrase_rule_or_move_fails(visitor):
    other = stood_round("spanish", "f" * 64)
    moves = PROOF["moves"]
    changes = [
        ({"seed": other["seed"]}, "does not fit the fingerprint"),
        ({"commitment": other["commitment"]}, "does not fit the fingerprint"),
        ({"seed": other["seed"], "commitment": other["commitment"]}, "the phrases give"),
        ({"phrases": ["удачa", "42"]}, "the phrases give"),
        ({"phrases": ["42", "удача"]}, "the phrases give"),
        ({"phrases": []}, "the phrases give"),
        ({"rules": "vegas"}, "the phrases give"),
        ({"options": {"decks": 6}}, "the phrases give"),
        ({"dealer": ["AS"]}, "The dealer has A♠"),
        ({"boxes": PROOF["boxes"][:1]}, "number of boxes"),
        ({"moves": moves[:1]}, "do not finish"),
        ({"moves": [*moves, {"box": 0, "action": "hit"}]}, "Move 3 (hit)"),
        ({"moves": [{"box": 0, "action": "split"}, *moves]}, "Move 1 (split)"),
        ({"moves": [{"box": 2, "action": "stand"}, *moves]}, "Move 1 (stand)"),
    ]
    for change, reason in changes:
        verdict, why = visitor.check(PROOF | change)
        assert (verdict, reason in why) == ("fail", True), (change, why)


def test_a_pass_says_that_payouts_are_not_checked_and_shows_none(visitor):
    verdict, why = visitor.check(PROOF | {"net": [987, 987]})
    assert (verdict, "Payouts are not checked" in why) == ("pass", True)
    assert "987" not in visitor.texts("#round")[0]
    assert visitor.texts("#cards h3") == ["Dealer", "Box 1 · bet 25", "Box 2 · bet 1,500"]
    assert visitor.texts("#moves li") == ["Box 1: stand", "Box 2: stand"]


def test_every_house_rule_is_shown_in_words(visitor):
    shown = set()
    for game in ("classic", "spanish"):
        visitor.check(stood_round(game, SEED, house_rules=tuple(HouseRule)))
        shown |= set(visitor.texts("#options li"))
    assert shown == set(visitor.page.evaluate("Object.values(TEXTS.en.options)"))


def test_markup_stays_text_and_nothing_outgrows_the_phone(visitor):
    phrases = ("<img src=x onerror=alert(1)>", "</li><script>alert(1)</script>&amp;", "Ш" * 64)
    proof = stood_round("classic", SEED, phrases, (10**12,) * 5) | {"round": "<img src=x>"}
    assert visitor.follow(fragment(proof))[0] == "pass"
    assert visitor.texts("#phrases li") == list(phrases)
    assert visitor.page.evaluate("document.documentElement.scrollWidth") == 360
    expect(visitor.page.locator("main img, main script")).to_have_count(0)
    assert "“<img src=x>”" in visitor.check(proof | {"rules": "<img src=x>"})[1]


def test_a_file_is_read_as_people_save_it(visitor):
    windows = "\ufeff\r\n  " + SAVED.replace("\n", "\r\n") + "\r\n\r\n"
    files = [windows.encode(encoding) for encoding in ("utf-8", "utf-16-le", "utf-16-be")]
    for content in (*files, SAVED.encode().ljust(MAX_BYTES)):
        assert visitor.choose(content)[0] == "pass"
    assert visitor.check(windows)[0] == "pass"


def test_a_round_can_be_picked_dropped_or_pasted(visitor):
    page = visitor.page
    with page.expect_file_chooser() as chooser:
        page.click("#choose")
    assert (
        visitor.verdict_after(chooser.value.set_files, DATA / "proofs" / RELEASED[0])[0] == "pass"
    )
    assert visitor.verdict_after(page.evaluate, DROP, SAVED)[0] == "pass"
    assert visitor.hands() == hands_of(PROOF)

    page.fill("#pasted", compact(PROOF | {"round": 7}))
    for key in ("ControlOrMeta+a", "ControlOrMeta+x"):
        page.keyboard.press(key)
    assert visitor.verdict_after(page.keyboard.press, "ControlOrMeta+v")[0] == "pass"
    assert visitor.texts("#game") == ["Spanish 21 · round 7"]
    expect(page.locator("#verdict")).to_be_in_viewport()


def test_a_bad_file_is_refused_with_its_cause(visitor):
    files = [
        (b"", "empty"),
        (SAVED.encode().ljust(MAX_BYTES + 1), "65,536 bytes"),
        (SAVED.encode("cp1251"), "not UTF-8"),
        (SAVED.encode()[:-20], "cut short"),
    ]
    for content, cause in files:
        verdict, why = visitor.choose(content)
        assert (verdict, cause in why) == ("unchecked", True), why


def test_a_malformed_round_is_refused_with_its_cause(visitor):
    cases = [
        (" " * MAX_BYTES + SAVED, "65,536 bytes"),
        ("Fingerprint: a8ae", "not JSON"),
        *((text, "not a round’s file") for text in ("null", "[]", "1", '{"a": 1}')),
        ({"format": 2}, "newer format (“format” is 2)"),
        (PROOF | {"shuffle": 3}, "newer format (“shuffle” is 3)"),
        (PROOF | {"rules": "constructor"}, "the game “constructor”"),
        (PROOF | {"options": {"__proto__": True}}, "the rule “__proto__”"),
        (PROOF | {"options": {"decks": 10**9}}, "the rule “decks”"),
        (PROOF | {"options": {"peek": 1}}, "the rule “peek”"),
    ]
    for field in set(PROOF) - {"format", "round", "options", "net"}:
        cases.append(({key: PROOF[key] for key in PROOF if key != field}, f"no “{field}”"))
    bad_values = {
        "format": ["1", 0],
        "seed": [SEED[1:], SEED.upper(), [SEED]],
        "phrases": ["удача", ["удача\n42"], [""], [42], ["\ud800"], ["a"] * 6],
        "options": [[], "peek"],
        "bets": [[], [0], [1.5], ["10"], [10] * 6],
        "moves": [[None], [{"box": -1, "action": "hit"}], [{"box": 0, "action": "fold"}]],
        "dealer": [None, ["1S"], [["JH"]]],
        "boxes": [[None], [{"hands": [None]}], [{"hands": [{"cards": "6C"}]}]],
    }
    for field, values in bad_values.items():
        cases += [(PROOF | {field: value}, f"“{field}” has a value") for value in values]
    verdicts = visitor.check_all(proof for proof, _ in cases)
    for (_, cause), (verdict, why) in zip(cases, verdicts, strict=True):
        assert (verdict, cause in why) == ("unchecked", True), (cause, why)


def test_the_page_follows_its_fragment(visitor):
    proof = stood_round("vegas", SEED, ("???>>>~~~ 100% я",))
    assert {"-", "_"} <= set(fragment(proof))
    for link in (fragment(proof), "#" + quote(compact(proof))):
        assert visitor.follow(link)[0] == "pass"
        assert visitor.hands() == hands_of(proof)
    for link in (fragment(proof)[:-9], fragment(proof)[:-10], "#%7B%22", "#%", "#да"):
        verdict, why = visitor.follow(link)
        assert (verdict, "link is damaged" in why) == ("unchecked", True), link
    assert "newer format" in visitor.follow(fragment({"format": 2}))[1]

    visitor.check(PROOF)
    assert visitor.page.evaluate("location.href") == visitor.url


def test_a_saved_copy_opens_a_link_in_russian_and_switches_to_english(chromium):
    visitor = Visitor(chromium, browser.PAGE.as_uri() + fragment(PROOF), locale="ru-RU")
    expect(visitor.page.locator("#verdict h2")).to_have_text("✓ Карты сходятся")
    assert visitor.hands()[0][0] == "ВH"
    assert visitor.page.evaluate("['AS', 'KS', 'QS', 'JS'].map(card => cardText(card)[0])") == [
        *"ТКДВ"
    ]
    assert not re.search(
        "[a-z]", re.sub("/verify|/seed", "", "".join(visitor.texts("main [data-text]")))
    )
    assert "не подходит к отпечатку" in visitor.check(PROOF | {"seed": "f" * 64})[1]
    visitor.page.click("#language")
    expect(visitor.page.locator("#verdict")).to_contain_text("does not fit the fingerprint")
    expect(visitor.page.locator("html")).to_have_attribute("lang", "en")
    assert visitor.errors == []


def test_both_languages_have_every_text(visitor):
    keys = """language => Object.entries(TEXTS[language]).map(([key, text]) =>
        [key, typeof text, ["games", "actions", "options"].includes(key) && Object.keys(text)])"""
    assert visitor.page.evaluate(keys, "ru") == visitor.page.evaluate(keys, "en")
    assert all(visitor.texts("[data-text]"))


@pytest.mark.parametrize(("locale", "language"), [("be", "ru"), ("kk-KZ", "ru"), ("uk", "en")])
def test_the_language_is_the_browsers(chromium, site, locale, language):
    page = Visitor(chromium, site.url, locale=locale).page
    assert page.evaluate("[document.documentElement.lang, language]") == [language] * 2


def test_plain_http_is_explained(chromium, site):
    url = site.url.replace("127.0.0.1", browser.UNTRUSTED_HOST)
    visitor = Visitor(chromium, url, locale="en")
    expect(visitor.page.locator("#verdict.unchecked")).to_contain_text("over https")
    assert visitor.check(PROOF)[0] == "unchecked"


def test_the_policy_stops_a_request_even_to_the_pages_own_server(visitor, site):
    attempts = """() => Promise.allSettled([
        fetch("/fetch"), import("/script"), Object.assign(new Image(), {src: "/image"}).decode(),
    ])"""
    visitor.page.evaluate(attempts)
    assert set(site.paths) == {"/verify.html"}
    assert any("Content Security Policy" in str(error) for error in visitor.errors)
    visitor.errors.clear()
    del visitor.requests[1:]
