"""Settings, from the environment or from `.env` in the current folder."""

import logging
import os
import re
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass
from zoneinfo import ZoneInfo

from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, DotEnvSettingsSource, NoDecode, SettingsConfigDict

from bot.casino.policy import Policy
from bot.views.catalog import DEFAULT_LANGUAGE, LANGUAGES

logger = logging.getLogger(__name__)

# START_CHIP and MIN_BTE reach this; NO_PROXY and WEBHOOK_PATH do not.
_NEARLY = 0.85
_MOST_CHIPS = 10**9
_BACKUP_DAYS = 7
# A value in quotes, and perhaps a comment after it.
_QUOTED = re.compile(r"""(["'])((?:(?!\1).)*)\1(\s+#.*)?""")
_STRAY_QUOTE = re.compile(r"""^["'«“‘]|["'»”’]$""")
# A name with a dot in it, or an IPv6 address.
_BUTTON_HOST = re.compile(r"[\w-]+(\.[\w-]+)+\.?|[0-9a-f]*:[0-9a-f:.]+")
Chips = Annotated[int, Field(gt=0, le=_MOST_CHIPS)]
Seconds = Annotated[int, Field(ge=5, le=3600)]
Port = Annotated[int, Field(gt=0, le=65535)]


class SettingsError(Exception):
    """Names the setting and the cause, and never repeats the value."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
        frozen=True,
    )

    bot_token: SecretStr | None = None
    bot_api_url: str = "https://api.telegram.org"
    bot_proxy: SecretStr | None = None
    database_path: Path = Path("data/blackjack.db")
    backup_dir: Path | None = None
    backup_keep: Annotated[int, Field(ge=0, le=1000)] = _BACKUP_DAYS
    support_contact: Annotated[str, Field(max_length=200)] = ""
    admin_ids: Annotated[frozenset[int], NoDecode] = frozenset()
    timezone: ZoneInfo = ZoneInfo("Europe/Moscow")
    default_language: str = DEFAULT_LANGUAGE
    texts_dir: Path | None = None
    verify_url: str | None = None

    start_chips: Annotated[int, Field(ge=0, le=_MOST_CHIPS)] = 1000
    daily_bonus: Chips = 200
    rescue_chips: Chips = 100
    min_bet: Chips = 10
    max_bet: Chips = 5000
    betting_seconds: Seconds = 20
    turn_seconds: Seconds = 30
    reminder_hour: Annotated[int, Field(ge=0, le=23)] = 12

    port: Port | None = None
    webhook_url: str | None = None
    webhook_secret: SecretStr | None = None
    webhook_host: str = "127.0.0.1"
    webhook_port: Port = 8080
    metrics_host: str = "127.0.0.1"
    metrics_port: Port | None = None
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = "INFO"

    @model_validator(mode="before")
    @classmethod
    def _trim(cls, values: dict[str, object]) -> dict[str, object]:
        trimmed = {name: _unquoted(v) if isinstance(v, str) else v for name, v in values.items()}
        return {name: value for name, value in trimmed.items() if value != ""}

    @field_validator("bot_token")
    @classmethod
    def _token_shape(cls, token: SecretStr | None) -> SecretStr | None:
        if token and not re.fullmatch(r"[0-9]+:[A-Za-z0-9_-]+", token.get_secret_value()):
            raise ValueError("should be a token from @BotFather: digits, a colon, then letters")
        return token

    @field_validator("bot_api_url")
    @classmethod
    def _api_url(cls, url: str) -> str:
        return _checked_url(url, "http", "https").rstrip("/")

    @field_validator("webhook_url", "verify_url")
    @classmethod
    def _public_url(cls, url: str | None) -> str | None:
        if url and re.search(r"[\s#]", url):
            raise ValueError("should have no spaces and no #")
        return url and _checked_url(url, "https", "http")

    @field_validator("verify_url")
    @classmethod
    def _button_url(cls, url: str | None) -> str | None:
        if url and not _BUTTON_HOST.fullmatch(urlsplit(url).hostname or ""):
            raise ValueError(
                "should have a host such as example.org: Telegram refuses any other in a button"
            )
        return url

    @field_validator("bot_proxy")
    @classmethod
    def _proxy_url(cls, url: SecretStr | None) -> SecretStr | None:
        return url and _checked_proxy(url.get_secret_value())

    @field_validator("webhook_secret")
    @classmethod
    def _secret_shape(cls, secret: SecretStr | None) -> SecretStr | None:
        if secret and not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret.get_secret_value()):
            raise ValueError("should be up to 256 Latin letters, digits, _ and -")
        return secret

    @field_validator("database_path", "backup_dir", "texts_dir")
    @classmethod
    def _home(cls, path: Path | None) -> Path | None:
        if path and _STRAY_QUOTE.search(str(path)):
            raise ValueError("has a stray quotation mark; write the path without quotes")
        return path and path.expanduser()

    @field_validator("admin_ids", mode="before")
    @classmethod
    def _ids(cls, ids: object) -> object:
        return re.findall(r"[^\s,;\[\]]+", ids) if isinstance(ids, str) else ids

    @field_validator("timezone", mode="before")
    @classmethod
    def _zone(cls, name: object) -> ZoneInfo:
        try:
            return ZoneInfo(str(name))
        except (KeyError, ValueError, OSError):
            raise ValueError("should be a zone's name, such as Europe/Moscow") from None

    @field_validator("default_language")
    @classmethod
    def _language(cls, code: str) -> str:
        if code.lower() not in (*LANGUAGES, "auto"):
            raise ValueError(f"should be {', '.join(LANGUAGES)} or auto")
        return code.lower()

    @field_validator("log_level", mode="before")
    @classmethod
    def _level(cls, level: object) -> str:
        return str(level).upper()

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.min_bet > self.max_bet:
            raise ValueError("MIN_BET is above MAX_BET")
        if self.webhook_url and not self.webhook_secret:
            raise ValueError("WEBHOOK_SECRET is required with WEBHOOK_URL")
        return self

    @property
    def policy(self) -> Policy:
        numbers = {name: getattr(self, name) for name in Policy._fields if hasattr(self, name)}
        language = None if self.default_language == "auto" else self.default_language
        return Policy(**numbers, zone=self.timezone, language=language)

    @property
    def backup_days(self) -> int:
        """How long the bot keeps any copy that it makes of the database."""
        return self.backup_keep or _BACKUP_DAYS

    @property
    def backups(self) -> Path:
        return self.backup_dir or self.database_path.resolve().parent / "backups"

    @property
    def secrets(self) -> list[str]:
        """What must never be printed."""
        token = reveal(self.bot_token)
        proxy = reveal(self.bot_proxy)
        found = (
            token,
            token.partition(":")[2],
            reveal(self.webhook_secret),
            urlsplit(proxy).password,
        )
        return [secret for secret in found if secret]


def reveal(secret: SecretStr | None) -> str:
    return secret.get_secret_value() if secret else ""


def load_settings() -> Settings:
    try:
        _warn_of_slips()
        # A PORT in .env is likely to be another program's.
        return Settings(port=os.environ.get("PORT", ""))  # type: ignore[arg-type]
    except ValidationError as error:
        problems = [
            ": ".join([*(str(name).upper() for name in problem["loc"][:1]), problem["msg"]])
            for problem in error.errors()
        ]
        raise SettingsError("; ".join(problems).replace("Value error, ", "")) from None
    except UnicodeDecodeError:
        raise SettingsError(".env is not UTF-8 text; save it as UTF-8") from None
    except OSError as error:
        raise SettingsError(f"cannot read .env: {error.strerror}") from None


def _unquoted(value: str) -> str:
    """`docker run --env-file` passes a value's quotes on, where other readers of .env drop them."""
    quoted = _QUOTED.fullmatch(value.strip())
    return (quoted[2] if quoted else value).strip()


def _warn_of_slips() -> None:
    ours = {name.upper() for name in Settings.model_fields}
    given = {name.upper() for name in (*os.environ, *DotEnvSettingsSource(Settings).env_vars)}
    for name in sorted(given - ours):
        for meant in get_close_matches(name, ours - {"PORT"}, 1, _NEARLY):
            logger.warning("Warning: %s is not a setting. Did you mean %s?", name, meant)


def with_system_proxy(settings: Settings) -> Settings:
    """From HTTPS_PROXY and its relatives, unless BOT_PROXY is set or NO_PROXY has this host."""
    address = urlsplit(settings.bot_api_url)
    proxies = getproxies()
    scheme = address.scheme if address.scheme in proxies else "all"
    proxy = proxies.get(scheme)
    if settings.bot_proxy or not proxy or proxy_bypass(address.netloc):
        return settings
    url = _unquoted(proxy)
    try:
        checked = _checked_proxy(url if "://" in url else f"http://{url}")
    except ValueError as error:
        names = [n for n, v in os.environ.items() if (n.lower(), v) == (f"{scheme}_proxy", proxy)]
        source = " and ".join(names) or "The system's proxy"
        raise SettingsError(f"{source}: {error}; correct it, or set BOT_PROXY instead") from None
    return settings.model_copy(update={"bot_proxy": checked})


def _checked_proxy(url: str) -> SecretStr:
    address = urlsplit(_checked_url(url, "http", "https", "socks5", "socks5h"))
    if address.scheme.startswith("socks") and not address.port:
        raise ValueError("should have a port")
    return SecretStr(url)


def _checked_url(url: str, *schemes: str) -> str:
    try:
        address = urlsplit(url)
        if address.scheme in schemes and address.hostname and address.port != 0:
            return url
    except ValueError:
        pass
    raise ValueError(
        f"should be an address that starts with {' or '.join(f'{s}://' for s in schemes)}"
    )
