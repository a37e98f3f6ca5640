import re
import shutil
from pathlib import Path

import pytest

from bot.settings import Settings, SettingsError, load_settings, reveal, with_system_proxy
from tests.support.program import DATA, ROOT, demo, run, run_forked

TOKEN = "123456:very-secret-token"
FREE_TEXT = {"database_path", "backup_dir", "support_contact", "texts_dir"}
FREE_TEXT |= {"webhook_host", "metrics_host"}


def test_env_as_people_save_it():
    lines = [
        f'export bot_token="{TOKEN} "',
        "ADMIN_IDS = 1, 2,",
        "TIMEZONE='Asia/Tokyo'  # our zone",
        "MIN_BET=",
        'MAX_BET=" "',
        "POSTGRES_PASSWORD=another program's",
        "BOT_API_URL=http://127.0.0.1:1/",
    ]
    Path(".env").write_text("\n".join(lines), encoding="utf-8-sig", newline="\r\n")
    settings = load_settings()
    assert reveal(settings.bot_token) == TOKEN
    assert (settings.admin_ids, settings.timezone.key) == ({1, 2}, "Asia/Tokyo")
    assert (settings.min_bet, settings.max_bet, settings.bot_api_url) == (
        10,
        5000,
        "http://127.0.0.1:1",
    )


@pytest.mark.parametrize("name", sorted(set(Settings.model_fields) - FREE_TEXT))
def test_a_bad_value_names_its_setting_and_is_not_repeated(monkeypatch, name):
    monkeypatch.setenv(name.upper(), f"{TOKEN} ?")
    with pytest.raises(SettingsError, match=f"^{name.upper()}: ") as refusal:
        load_settings()
    assert "very-secret" not in str(refusal.value)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"turn_seconds": 4}, "TURN_SECONDS: Input should be greater than or equal to 5"),
        ({"min_bet": 6000}, "MIN_BET is above MAX_BET"),
        ({"webhook_url": "https://127.0.0.1/hook"}, "WEBHOOK_SECRET is required with WEBHOOK_URL"),
    ],
)
def test_the_program_gives_one_line_and_no_traceback(settings, message):
    outcome = run("run", bot_token=TOKEN, bot_api_url="http://127.0.0.1:1", **settings)
    assert outcome == (2, f"blackjack-bot: {message}\n")


def test_a_file_in_another_encoding_is_named():
    Path(".env").write_text("MIN_BET=5", encoding="utf-16")
    with pytest.raises(SettingsError, match="save it as UTF-8"):
        load_settings()


def test_without_a_token_run_says_how_to_get_one():
    status, output = run("run")
    assert (status, "@BotFather" in output) == (2, True)


def test_the_example_and_the_docs_give_every_setting_and_its_default():
    example = re.sub(r"^#(?=[A-Z])", "", (ROOT / ".env.example").read_text(), flags=re.MULTILINE)
    defaults = load_settings()
    Path(".env").write_text(example)
    assert load_settings() == defaults
    docs = (ROOT / "docs" / "settings.md").read_text()
    for name in map(str.upper, Settings.model_fields):
        assert f"\n{name}=" in example or name == "PORT"
        assert f"`{name}`" in docs


@pytest.mark.parametrize(
    ("variables", "proxy"),
    [
        ({}, "http://127.0.0.1:1"),
        ({"HTTPS_PROXY": '"http://127.0.0.1:3"'}, "http://127.0.0.1:3"),
        ({"NO_PROXY": "example.org, .telegram.org"}, ""),
        ({"BOT_PROXY": "socks5://127.0.0.1:2"}, "socks5://127.0.0.1:2"),
    ],
)
def test_the_systems_proxy_is_the_default(monkeypatch, variables, proxy):
    for name, value in ({"HTTPS_PROXY": "127.0.0.1:1"} | variables).items():
        monkeypatch.setenv(name, value)
    assert reveal(with_system_proxy(load_settings()).bot_proxy) == proxy


@pytest.mark.parametrize(
    ("variable", "address"),
    [
        ("ALL_PROXY", "socks4://user:hidden@127.0.0.1:1"),
        ("all_proxy", "socks://127.0.0.1:1/"),
        ("HTTPS_PROXY", "socks5://127.0.0.1"),
    ],
)
def test_a_system_proxy_that_cannot_be_used_is_named(monkeypatch, variable, address):
    monkeypatch.setenv(variable, address)
    with pytest.raises(SettingsError, match=f"^{variable}: .*BOT_PROXY") as refusal:
        with_system_proxy(load_settings())
    assert "hidden" not in str(refusal.value)


def test_such_a_proxy_stops_only_what_calls_telegram(monkeypatch, tmp_path):
    monkeypatch.setenv("ALL_PROXY", "socks4://127.0.0.1:1")
    shutil.copy(DATA / "format-1.db", "bot.db")
    settings = {"bot_token": TOKEN, "bot_api_url": "http://127.0.0.1:1", "database_path": "bot.db"}
    for command in (["audit"], ["backup", "copy.db"], ["restore", "copy.db"]):
        assert run_forked(*command, **settings)[0] == 0
    with demo(tmp_path) as address:
        assert address.startswith("http://127.0.0.1:")

    status, output = run_forked("run", **settings)
    assert status == 2
    assert output.startswith("blackjack-bot: ALL_PROXY: ")
    status, output = run_forked("doctor", **settings)
    assert status == 1
    assert "ok   database" in output
    assert "FAIL proxy: ALL_PROXY: " in output


def test_port_is_read_from_the_environment_only(monkeypatch):
    Path(".env").write_text("PORT=another program's")
    assert load_settings().port is None
    monkeypatch.setenv("PORT", "10000")
    assert load_settings().port == 10000


def test_verify_url_reaches_the_policy_and_leaves_the_fragment_to_the_round(monkeypatch):
    monkeypatch.setenv("VERIFY_URL", "https://example.org/verify.html")
    assert load_settings().policy.verify_url == "https://example.org/verify.html"
    for url in ("example.org/verify.html", "https://example.org/verify.html#top"):
        monkeypatch.setenv("VERIFY_URL", url)
        with pytest.raises(SettingsError, match=r"^VERIFY_URL: should"):
            load_settings()


@pytest.mark.parametrize("command", ["run", "doctor"])
def test_a_slip_in_a_name_is_pointed_out_without_its_value(command):
    Path(".env").write_text(f"bot_tokn={TOKEN}\nMIN_BTE=777")
    _, output = run(command, start_chip=777)
    assert re.findall(r"(\w+) is not a setting. Did you mean (\w+)", output) == [
        ("BOT_TOKN", "BOT_TOKEN"),
        ("MIN_BTE", "MIN_BET"),
        ("START_CHIP", "START_CHIPS"),
    ]
    assert ("very-secret" in output, "777" in output) == (False, False)


def test_common_variables_raise_no_false_alarm(caplog):
    names = """PATH HOME TZ LANG LANGUAGE DATABASE_URL DATABASE_HOST DATABASE_PORT DATABASE_NAME
        LOG_DIR LOG_FILE HOST HOSTNAME PORTS NO_PROXY GOPROXY HTTP_PROXY GH_TOKEN BOT_NAME TEMP_DIR
        WEBHOOK_PATH METRICS_PATH METRICS_PORT_9090_TCP NPM_CONFIG_LOGLEVEL START_CHIPS""".split()  # noqa: SIM905
    Path(".env").write_text("\n".join(f"{name}=1" for name in names))
    load_settings()
    assert caplog.messages == []


@pytest.mark.parametrize("host", ["localhost:8000", "nas", "example..org", "ex^mple.org", "org."])
def test_a_verify_url_that_telegram_would_refuse_stops_the_start(monkeypatch, host):
    monkeypatch.setenv("VERIFY_URL", f"http://{host}/verify.html")
    with pytest.raises(SettingsError, match=r"^VERIFY_URL: .*Telegram refuses"):
        load_settings()


@pytest.mark.parametrize("form", ['"{}"', "'{}'", '"{}"  # ours'])
def test_quotes_that_docker_passes_on_are_dropped_from_every_setting(monkeypatch, form):
    example = (ROOT / ".env.example").read_text()
    values = dict(re.findall(r"^#?([A-Z_]+)=(.*)", example, flags=re.MULTILINE)) | {
        "BOT_TOKEN": TOKEN,
        "BOT_PROXY": "socks5://127.0.0.1:2",
        "BACKUP_DIR": "/data/copies",
        "SUPPORT_CONTACT": "@help #1",
        "ADMIN_IDS": "1,2",
        "VERIFY_URL": "https://пример.рф/verify.html",
        "PORT": "80",
    }
    for name, value in values.items():
        monkeypatch.setenv(name, value)
    bare = load_settings()
    for name, value in values.items():
        monkeypatch.setenv(name, form.format(value))
    assert load_settings() == bare


@pytest.mark.parametrize("path", ['"/data/bot.db', "/data/bot.db'", "“/data/bot.db”"])
def test_a_path_with_a_stray_quote_is_refused(monkeypatch, path):
    monkeypatch.setenv("DATABASE_PATH", path)
    with pytest.raises(SettingsError, match=r"^DATABASE_PATH: has a stray quotation mark"):
        load_settings()
