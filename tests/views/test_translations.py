"""Every catalog keeps to Telegram's limits, its own plural rules, and words that can be typed."""

import re

import pytest
from babel import Locale

from bot.engine.hand import Action
from bot.views.catalog import LANGUAGES, LOCALES, built_in_source, catalog
from handlers.incoming.words import Asked, meanings_of
from tests.support.conformance import parsed
from tests.support.texts import variables

# A language that is added later may be partial.
COMPLETE_LANGUAGES = ("de", "es", "fr", "pt", "tr", "uk")

# What fits a button as wide as a 360-pixel phone, one of two or three in a row, and one of four.
WIDE_BUTTON = 36
NARROW_BUTTON = 18
QUARTER_BUTTON = 9


@pytest.fixture(params=LANGUAGES)
def language(request):
    return request.param


def rendered(language, prefixes="", number=5):
    t = catalog(language)
    return {
        key: t(key, **dict.fromkeys(names, number))
        for key, names in variables().items()
        if key.startswith(prefixes)
    }


def too_long(texts, most):
    return [text for text in texts.values() if len(text) > most]


def keys_in(language, feature):
    source = (LOCALES / language / f"{feature}.ftl").read_text(encoding="utf-8")
    return set(re.findall(r"^([\w-]+) =", source, flags=re.MULTILINE))


@pytest.mark.parametrize("language", COMPLETE_LANGUAGES)
def test_a_finished_translation_has_every_key(language):
    for feature in [path.stem for path in (LOCALES / "en").iterdir()]:
        assert keys_in(language, feature) == keys_in("en", feature), feature


@pytest.mark.parametrize("number", [0, 1, 2, 5])
def test_telegrams_parser_takes_every_entry(language, number):
    texts = rendered(language, number=number)
    assert [key for key in texts if parsed(texts[key])["@type"] == "error"] == []


def test_labels_fit_their_buttons(language):
    assert too_long(rendered(language, ("button-", "setting-")), WIDE_BUTTON) == []
    assert too_long(rendered(language, ("action-", "game-short-")), NARROW_BUTTON) == []
    assert too_long(rendered(language, ("button-box", "button-clear")), QUARTER_BUTTON) == []


def test_commands_have_one_short_line_each(language):
    descriptions = rendered(language, "command-")
    assert too_long(descriptions, 80) == []
    assert [text for text in descriptions.values() if "\n" in text] == []


def test_plural_forms_are_the_languages_own(language):
    source = built_in_source(language)
    messages = re.sub(r"^-chips = .*?\n\s*}\n", "", source, flags=re.DOTALL | re.MULTILINE)
    used = set(re.findall(r"^\s*\*?\[([a-z]+)]", messages, flags=re.MULTILINE))
    assert used <= {*Locale(language).plural_form.tags, "other"}


def test_what_a_move_is_called_can_be_typed(language):
    for action in Action:
        assert meanings_of(catalog(language)(f"action-{action}"), language) == [action]


def test_a_commands_words_mean_nothing_else(language):
    for key, words in rendered(language, "words-command-").items():
        for word in words.split(", "):
            assert meanings_of(word, language) == [Asked(key.removeprefix("words-command-"))], word


def test_a_filler_is_never_a_move(language):
    for word in catalog(language)("words-filler").split(", "):
        moves = [each for each in meanings_of(word, language) if not isinstance(each, Asked)]
        assert moves == [], word


def test_what_the_help_suggests_typing_is_understood(language):
    examples = re.findall(r"[«„“]\s*(.+?)\s*[»“”]", catalog(language)("help-words"))
    *_, about_a_hand, about_a_term = [meanings_of(each, language) for each in examples]
    assert [asked.command for asked in about_a_hand + about_a_term] == ["hint", "term"]


def test_russian_and_english_words_work_too(language):
    assert meanings_of("хватит", language) == [Action.STAND]
    assert meanings_of("stand", language) == [Action.STAND]


def test_a_translation_says_that_a_model_made_it(language):
    for path in (LOCALES / language).iterdir():
        first_line = path.read_text(encoding="utf-8").partition("\n")[0]
        assert ("odel-translated" in first_line) is (language not in ("ru", "en")), path
