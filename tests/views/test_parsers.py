from zlib import crc32

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.hand import Action
from bot.engine.rules import HouseRule
from bot.engine.table.double_tap import Spot
from bot.engine.table.state import Press, Terms, Verb
from bot.views.catalog import LANGUAGES, catalog
from bot.views.parsing import button_data
from bot.views.parsing.arguments import BadBet, parse_bets, parse_game, parse_number
from bot.views.parsing.button_data import MenuButton, TableButton
from bot.views.parsing.terms import packed, unpacked

presses = st.builds(
    Press, st.sampled_from([*Verb, *Action]), st.integers(0, 5 * 10**10), st.integers(0, 10**10)
)
table_ids = st.integers(1, 10**10)


def data_of(table_id, press):
    return button_data.table_data(table_id, press.revision, press.verb, press.amount)


@given(table_ids, presses)
def test_button_data_fits_and_comes_back(table_id, press):
    data = data_of(table_id, press)
    assert len(data.encode()) <= 64
    assert button_data.parse(data) == TableButton(table_id, press)


@given(table_ids, presses, st.integers(0, 63), st.characters())
def test_any_altered_character_is_noticed(table_id, press, position, character):
    data = data_of(table_id, press)
    position %= len(data)
    altered = data[:position] + character + data[position + 1 :]
    assert altered == data or button_data.parse(altered) is None


@given(st.text() | st.from_regex(r"[tmn](:(hit|chip|-?[0-9]{0,25}|²|x)){0,5}", fullmatch=True))
def test_forged_data_with_a_good_checksum_parses_or_is_refused(body):
    parsed = button_data.parse(f"{body}:{crc32(body.encode()):08x}")
    assert parsed is None or isinstance(parsed, MenuButton) or 0 <= parsed.table_id < 2**63


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1К", (1000,)),
        ("1 k", (1000,)),
        ("1,5к 2.25k", (1500, 2250)),
        ("1.025k", (1025,)),
        ("100, 50", (100, 50)),
        ("+100 фишек", (100,)),
        ("Все\N{COMBINING DIAERESIS}", None),
        ("ALL IN!", None),
        ("1\N{NO-BREAK SPACE}000", (1000,)),
        ("100\N{NO-BREAK SPACE}50", (100, 50)),
        ("1 050", BadBet.THOUSANDS_APART),
        ("1,000", BadBet.THOUSANDS_APART),
        ("1.500", BadBet.NOT_WHOLE),
        ("1e3", BadBet.NOT_WHOLE),
        ("10²", BadBet.NOT_WHOLE),
        ("сто", BadBet.NOT_WHOLE),
    ],
)
def test_bets(text, expected):
    assert parse_bets(text, "ru") == expected


@given(
    st.lists(st.integers(1, 10**9), min_size=1, max_size=5),
    st.sampled_from([" ", "   ", "\n", ", "]),
)
def test_any_bets_come_back(bets, separator):
    assert parse_bets(separator.join(map(str, bets)), "ru") == tuple(bets)


@settings(max_examples=500)
@given(st.text() | st.text("0123456789 .,+-кk"))
def test_any_text_gives_positive_whole_bets_or_a_cause(text):
    bets = parse_bets(text, "ru")
    if isinstance(bets, tuple):
        assert 1 <= len(bets) <= 5
        assert all(isinstance(bet, int) and bet > 0 for bet in bets)
    else:
        assert bets is None or isinstance(bets, BadBet)
    assert parse_number(text) is None or 0 <= parse_number(text) < 2**63


def test_games_by_any_of_their_names():
    assert [parse_game(name) for name in ("SPANISH_casino", "Вегас", "poker")] == [
        "spanish-casino",
        "vegas",
        None,
    ]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("bet", [1500, 25_000, 1_250_000])
def test_a_bet_can_be_typed_as_the_bot_prints_it(language, bet):
    printed = catalog(language).number(bet)
    assert parse_bets(f"{printed} {printed}", language) == (bet, bet)


def test_terms_come_back_from_a_link():
    terms = Terms("spanish-casino", (HouseRule.NO_SURRENDER, HouseRule.PEEK), 10**9, 10**9, 0, 0)
    assert unpacked(packed(terms)) == terms
    button = button_data.owned(button_data.menu_data("rules", packed(terms), "+"), 2**52)
    assert len(button_data.placed(button, Spot(1, 1, 2))) <= 64
    assert unpacked("t9500-a-a") is None
