"""Questions about a hand or a term, as people write them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.engine.cards import POINTS, suit_of
from bot.views.catalog import LANGUAGES, catalog
from bot.views.parsing.hands import parse_hand
from bot.views.parsing.questions import Term, question_in
from tests.support.texts import without_markup

HANDS = {
    (10, 6, 10): [
        "16 против 10",
        "16 10",
        "16v10",
        "16 vs. K",
        "а 16 против дамы?",
        "шестнадцать против десяти",
        "у меня 16, у дилера десятка",
        "у дилера 10, а у меня 16",
        "К♠️ 6♥️ — 16 против В♦️",
        "10+6 против короля",
        "T6 vs T",
        "KS 6H QD",
        "what do I do with a 16 against a 10?",
        "hard 16 vs ten",
    ],
    (7, 1, 9): [
        "Т7 против 9",
        "А7 против девятки",
        "a,7 vs 9",
        "As7h 9",
        "мягкие 18 против 9",
        "7/18 против 9",
        "s18 v 9",
        "туз и семёрка против девяти",
        "что делать с т7 против 9",
    ],
    (8, 8, 1): [
        "8 8 против туза",
        "88 vs A",
        "8-8 против Т",
        "8 8 11",
        "пара восьмёрок против туза",
        "две восьмёрки против туза",
        "восьмёрки против туза",
        "a pair of 8s against an ace",
        "eights vs ace",
    ],
    (1, 1, 6): ["AA vs 6", "ТТ против 6", "два туза против 6", "тузы против шестёрки"],
    (5, 4, 3, 2): ["5 4 3 против 2", "3, 4, 5 2"],
}


@pytest.mark.parametrize(
    ("written", "points"), [(each, points) for points, ways in HANDS.items() for each in ways]
)
def test_a_hand_is_read_as_people_write_it(written, points):
    hand = parse_hand(written, "ru")
    own = sorted((POINTS[card] for card in hand.cards), reverse=True)
    assert (*own, POINTS[hand.up]) == points


@pytest.mark.parametrize(
    ("language", "written"),
    [
        ("de", "K D gegen B"),
        ("es", "veinte contra un rey"),
        ("fr", "R V contre V"),
        ("pt", "vinte contra dama"),
        ("tr", "elim 20, krupiyede papaz"),
        ("uk", "двадцять проти десятки"),
    ],
)
def test_each_language_has_its_own_cards_and_words(language, written):
    hand = parse_hand(written, language)
    assert [POINTS[card] for card in (*hand.cards, hand.up)] == [10, 10, 10]


def test_what_else_is_said_of_a_hand_is_read_too():
    assert len(parse_hand("16 из трёх карт против 10", "ru").cards) == 3
    assert parse_hand("12 против 7 после удвоения", "ru").doubled
    assert parse_hand("15 vs A after a split", "en").split
    assert parse_hand("14 против 4 в испанском", "ru").game == "spanish"
    assert [suit_of(card) for card in parse_hand("6♥ 8♥ против 5", "ru").cards] == [1, 1]


@pytest.mark.parametrize(
    "written", ["", "16", "против 10", "16 против", "3 против 5", "16 12", "0 0 0"]
)
def test_what_is_no_hand_is_not_guessed_at(written):
    assert parse_hand(written, "ru") is None


@pytest.mark.parametrize(
    ("written", "question"),
    [
        ("что такое удвоить", ("term", "double")),
        ("Что такое сплит?", ("term", "split")),
        ("а зачем страховка", ("term", "insurance")),
        ("когда сдаваться", ("term", "surrender")),
        ("что значит 7/17", ("term", "soft")),
        ("мягкая рука", ("term", "soft")),
        ("что за равные деньги", ("term", "even-money")),
        ("what does push mean", ("term", "push")),
        ("ну почему??", ("why", "")),
        ("в чём ошибка", ("why", "")),
        ("why", ("why", "")),
        ("100 50", None),
        ("100 на 2 бокса", None),
        ("удвоить", None),
        ("как дела", None),
        ("я против", None),
        ("что делать", None),
    ],
)
def test_a_question_is_told_from_a_bet_and_a_move(written, question):
    assert question_in(written, "ru") == question


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_bots_own_examples_and_terms_are_understood(language):
    t = catalog(language)
    _, *examples = without_markup(t("hint-usage")).splitlines()
    hands = [parse_hand(example.removeprefix("/hint "), language) for example in examples]
    assert [POINTS[hand.up] for hand in hands] == [10, 9, 1, 7]
    assert [hand.doubled for hand in hands] == [False, False, False, True]
    for term in Term:
        assert question_in(f"{t(f'button-term-{term}')}?", language) == ("term", term), term


@pytest.mark.parametrize(
    ("language", "written", "term"),
    [
        ("de", "Was ist ein Split", "split"),
        ("es", "qué es separar", "split"),
        ("fr", "c’est quoi un split", "split"),
        ("pt", "o que é separar", "split"),
        ("tr", "sigorta nedir", "insurance"),
        ("uk", "що таке м’яка рука", "soft"),
    ],
)
def test_a_term_can_be_asked_about_in_each_language(language, written, term):
    assert question_in(written, language) == ("term", term)


PIECES = ["16", "0", "1", "11", "88", "1010", "9999", "²", "٣", "т", "a", "s", "♠", "/", "против"]
MORE_PIECES = ["пара", "карт", "мягкие", "у дилера", "меня", "после удвоения", "туз", "vs"]


@given(st.lists(st.sampled_from(PIECES + MORE_PIECES), max_size=8), st.sampled_from(["", " "]))
def test_any_jumble_is_read_or_declined(pieces, joint):
    hand = parse_hand(joint.join(pieces), "ru")
    assert hand is None or len(hand.cards) >= 2
