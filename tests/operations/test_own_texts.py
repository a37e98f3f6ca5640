"""TEXTS_DIR: what an operator's files change, and which of them are refused."""

import shutil
from contextlib import suppress
from itertools import product
from pathlib import Path

import pytest
from matplotlib import rc_context

from bot.demo.world import TOKEN
from bot.views import catalog as catalogs
from bot.views import pictures
from bot.views.catalog import LANGUAGES, OWN_TEXTS, Catalog, built_in_source, catalog
from bot.views.markup import MarkupError, parse_html
from bot.views.own_texts import TextsError, check_texts, read_texts
from handlers.pictures import PictureRenderer
from tests.support.conformance import parsed
from tests.support.program import DATA, run_forked
from tests.support.texts import says, text

BUILT_IN = """
-chips = { $form ->
    [many] chips
   *[one] chip
  }
    .gender = neuter
welcome = Hello
balance-line = { $balance } { -chips(form: "many") }
button-bonus = Free { -chips }
command-play = play for { -chips }
toast-saved = { -chips.gender ->
    [feminine] Saved her
   *[other] Saved it
  }
"""


@pytest.fixture(autouse=True)
def built_in_texts_afterwards():
    yield
    OWN_TEXTS.clear()


@pytest.fixture
def small_catalogs(tmp_path, monkeypatch):
    for language in ("ru", "en"):
        (tmp_path / language).mkdir()
        (tmp_path / language / "basics.ftl").write_text(BUILT_IN)
    monkeypatch.setattr(catalogs, "LOCALES", tmp_path)


def folder(source, name="ru.ftl", encoding="utf-8", newline="\n"):
    texts = Path("texts").absolute()
    texts.mkdir(exist_ok=True)
    (texts / name).write_text(source, encoding=encoding, newline=newline)
    return texts


def doubling(terms, first="я"):
    lines = [f"-t{n} = {{ -t{n - 1} }}{{ -t{n - 1} }}" for n in range(1, terms)]
    return "\n".join([f"-t0 = {first}", *lines, f"welcome = {{ -t{terms - 1} }}"])


async def test_a_file_from_notepad_replaces_its_entries_and_no_others(stopped_stage):
    stage = stopped_stage
    rules = text("rules-goal")
    source = (
        "# Наше\n-club = «Туз & Ко»\nwelcome = <b>Клуб { -club }</b> &lt;3\n    Вторая строка\n"
        "command-play = стол клуба { -club }"
    )
    await stage.start(texts_dir=folder(source, encoding="utf-8-sig", newline="\r\n"))
    player = stage.person(1)
    assert (await player.ask("/start")).startswith("Клуб «Туз & Ко» <3\nВторая строка\n")
    assert rules in await player.ask("/rules")
    assert {"command": "play", "description": "стол клуба «Туз & Ко»"} in stage.world.commands[None]
    assert stage.telegram.malformed == []


def test_a_replaced_term_reaches_the_built_in_entries(small_catalogs):
    source = "-chips = { $form ->\n [many] coins\n *[one] coin\n }\n .gender = feminine"
    t = Catalog("ru", read_texts(folder(source))["ru"])
    assert [t("balance-line", balance=5), t("button-bonus"), t("toast-saved")] == [
        "5 coins",
        "Free coin",
        "Saved her",
    ]


async def test_the_picture_process_has_them_too():
    OWN_TEXTS.update(read_texts(folder("plot-stacks = Стеки, $ и $")))
    arguments = (catalog("ru"), [("Игрок", [2000, 2200])])
    renderer = PictureRenderer()
    try:
        own = await renderer.draw(1, "stacks_picture", *arguments)
    finally:
        await renderer.close()
    with rc_context({"text.parse_math": False}):
        assert own.content == pictures.stacks_picture(*arguments)
        assert own.content != pictures.stacks_picture(Catalog("ru"), arguments[1])


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        ("welcome Привет", 1, "syntax error"),
        ("welcome = Привет\nвторая строка без отступа", 2, "syntax error"),
        ("welcome\u00a0= Привет", 1, "a no-break space"),
        ("welcome = Привет { $", 1, "syntax error"),
        ("welcome = A\nwelcome = B", 1, "given again"),
        ("welcome =\n    .title = A", 1, "welcome has no text"),
        ('welcome = { -chips("many") }', 1, "a parameter needs a name"),
        ("-club = { welcome }\nwelcome = { -club }", 1, "welcome refers to itself"),
        ("welcome = Привет <3", 1, '"<3". To show "<", write &lt;'),
        ("welcome =\n    <b>A</b>\n\n    B\n    <b>C\n    D", 5, 'Unclosed tag "<b>"'),
        ("welcome = A<br>B", 1, '"<br>"'),
        ('welcome = { "<" }', 1, "Unsupported tag"),
        ("welcome = <b><i>A</b></i>", 1, 'Unmatched end tag "</b>"'),
        ("welcome = <a href=https://example.org>A</a>", 1, "Unsupported tag"),
        ("balance-line = { $balance ->\n [one] <i>\n *[other] longer\n }", 2, "Unclosed"),
        ("balance-line = { $balance ->\n [one] A\n *[other] B\n } <3", 4, '"<3"'),
        ("button-bonus = <b>Бонус</b>", 1, "plain text"),
        ("button-bonus = Туз &amp; Ко", 1, "plain text"),
        ("\n-chips = <b>coin</b>\n .gender = x", 2, "plain text"),
        ('button-bonus = { "" }', 1, "0 characters"),
        ('welcome = { "" }', 1, "0 characters"),
        ('welcome = <b> </b>{ "\\u200B" }', 1, "0 characters"),
        ('balance-line = { $balance ->\n [0] { "" }\n *[other] A\n }', 1, "0 characters"),
        (doubling(30), 21, "more than 10 deep"),
        (doubling(10, '{ "" }'), 3, "more than 1000 pieces"),
        (doubling(5, "я" * 2000), 3, "over 2500 characters"),
        (f"\nwelcome = {'{' * 2000} 1 {'}' * 2000}", 2, "nested more than 8 deep"),
        (f"\n-unused = {{ {'F(' * 2000}1{')' * 2000} }}", 2, "nested more than 8 deep"),
        (f"toast-saved = {'🎉' * 101}", 1, "202 characters, and takes 1 to 200"),
        (f"command-play = A\n    {'я' * 255}", 1, "257 characters, and takes 1 to 256"),
        (f"welcome = {'я' * 2501}", 1, "takes 1 to 2500"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_fault_is_given_with_its_file_line_and_cause(small_catalogs, source, line, cause):
    with pytest.raises(TextsError) as refusal:
        read_texts(folder(source, newline="\r\n"))
    assert f"ru.ftl, line {line}: " in str(refusal.value)
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("name", "encoding", "cause"),
    [
        ("ru.ftl", "utf-16", "save it as UTF-8"),
        ("ru.ftl", "cp1251", "save it as UTF-8"),
        ("ru.ftl.txt", "utf-8", "rename it to ru.ftl"),
        ("RU.ftl", "utf-8", "rename it to ru.ftl"),
        ("russian.ftl", "utf-8", "not named for a language: ru, "),
    ],
)
def test_a_file_that_was_saved_wrongly_is_named(name, encoding, cause):
    with pytest.raises(TextsError, match=f"{name} .*{cause}"):
        read_texts(folder("welcome = Привет", name, encoding))


def test_other_files_in_the_folder_are_left_alone(small_catalogs):
    for name in ("README.md", "ru.ftl.bak", "._ru.ftl"):
        folder("<3", name)
    assert read_texts(folder("welcome = Привет")) == {"ru": "welcome = Привет"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_copy_of_a_built_in_catalog_passes(language):
    source = built_in_source(language)
    assert read_texts(folder(source, f"{language}.ftl")) == {language: source}


def test_tdlib_takes_all_markup_that_the_check_takes():
    tags = ("a", "b", "strong", "del", "code", "pre", "blockquote", "tg-spoiler", "span", "br")
    attributes = ("", " ", "/", " x", " x=", ' href="https://example.org/?a>1&b"', " expandable")
    insides = ("я", "", "&", "&amp", "&nbsp;", "&#65;", "&#xD800;", "&#55357;", ">", "<", "<i></i>")
    taken = []
    for tag, opening, inside, closing in product(tags, attributes, insides, attributes):
        markup = f"<{tag}{opening}>{inside}</{tag}{closing}>"
        with suppress(MarkupError):
            parse_html(markup)
            taken.append(markup)
    assert '<a href="https://example.org/?a>1&b">&</a>' in taken
    assert [markup for markup in taken if parsed(markup)["@type"] == "error"] == []


@pytest.mark.parametrize("missing", [False, True])
def test_bad_texts_stop_only_the_commands_that_need_them(missing):
    texts = Path("nowhere").absolute() if missing else folder("\nwelcome = Привет <3")
    cause = "TEXTS_DIR: cannot read" if missing else "ru.ftl, line 2: welcome: "
    database = shutil.copy(DATA / "format-1.db", Path("bot.db").absolute())
    given = {"bot_token": TOKEN, "bot_api_url": "http://127.0.0.1:1", "database_path": database}
    for command in ("run", "demo"):
        status, output = run_forked(command, texts_dir=texts, **given)
        assert (status, cause in output, output.count("\n")) == (2, True, 1)
    status, output = run_forked("doctor", texts_dir=texts, **given)
    assert (status, "FAIL texts: " in output, cause in output) == (1, True, True)
    copy = Path("copy.db").absolute()
    for command in (["audit"], ["backup", copy], ["restore", copy]):
        assert run_forked(*command, texts_dir=texts, **given)[0] == 0


def test_belarusian_and_kazakh_clients_get_russian():
    assert [catalog(code).language for code in ("be", "kk", "ja")] == ["ru", "ru", "en"]


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        ("# Наше\nwelcom = Привет", 2, "unknown key welcom; did you mean welcome?"),
        ("-chip = coin", 1, "did you mean -chips?"),
        ("welcome = A\n    { $name }", 2, "$name; it has no variables"),
        ("balance-line = { $sum ->\n *[other] A\n }", 1, "$sum; it has $balance"),
        ("\nwelcome = { balance-line }", 2, "$balance"),
        ("balance-line = { NUMBER($balance) }", 1, "NUMBER()"),
        ("-sum = { $balance }\nbalance-line = { -sum }", 1, "$balance in a term"),
        ("-chips = { $from ->\n *[one] coin\n }\n .gender = x", 1, "$from; it has $form"),
        ("welcome = { hello }", 1, "hello is unknown"),
        ("welcome = { -club }", 1, "-club is unknown"),
        ("\n-chips = coin", 2, "-chips.gender has no text"),
        ("-sum = A\n .x = { gone }\n-chips = { gone }\nbutton-bonus = { -club }", 3, "gone"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_an_outdated_entry_gives_way_to_the_built_in_text(small_catalogs, source, line, cause):
    texts = check_texts(folder(f"{source}\ncommand-play = ours", newline="\r\n"))
    assert f"ru.ftl, line {line}: " in texts.outdated[0]
    assert cause in texts.outdated[0]
    t = Catalog("ru", texts.sources["ru"])
    assert t("welcome") == "Hello"
    assert t("balance-line", balance=5) == "5 chips"
    assert t("button-bonus") == "Free chip"
    assert t("command-play") == "ours"


async def test_a_retired_key_or_variable_is_a_warning_but_fails_doctor(stopped_stage, caplog):
    stage = stopped_stage
    texts = folder("retired-key = А\nprivacy = { $retired }\nforget-question = Стереть?")
    await stage.start(texts_dir=texts)
    assert says(await stage.person(1).ask("/privacy"), "privacy")
    assert await stage.person(1).ask("/forget") == "Стереть?"
    assert "line 1: unknown key retired-key" in caplog.text
    assert "line 2: privacy: unknown variable or function $retired" in caplog.text
    status, output = run_forked("doctor", texts_dir=texts)
    assert status == 1
    assert output.count("FAIL texts: ") == 2
