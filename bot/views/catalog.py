"""The Fluent catalogs. Messages are HTML: people's text must pass through `names` first."""

from decimal import Decimal
from functools import cache, lru_cache
from pathlib import Path

from babel.numbers import format_percent
from fluent.runtime import FluentBundle
from fluent.syntax import ast, parse

from bot.engine.rules import Halves, as_chips

LOCALES = Path(__file__).parent / "locales"
DEFAULT_LANGUAGE = "ru"
LANGUAGES = sorted(
    {path.parent.name for path in LOCALES.glob("*/*.ftl")},
    key=lambda code: (code != DEFAULT_LANGUAGE, code),
)
# For a client in a language that has no catalog, and for a key that a catalog lacks.
FALLBACK = "en"
# Clients in these languages have no catalog, and are likelier to read Russian than English.
NEAREST = {"be": "ru", "kk": "ru"}
# The operator's entries by language, as they were checked at the start.
OWN_TEXTS: dict[str, str] = {}


def built_in_source(language: str) -> str:
    """A language's folder has a file for each feature."""
    paths = sorted((LOCALES / language).glob("*.ftl"))
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def built_in(language: str) -> ast.Resource:
    return parse(built_in_source(language), with_spans=False)


class Catalog:
    def __init__(self, language: str, own_texts: str = "") -> None:
        self.language = language
        self._bundle = FluentBundle([language], use_isolating=False)
        self._bundle.add_resource(built_in(language))
        self._bundle.add_resource(parse(own_texts, with_spans=False), allow_overrides=True)
        # Fluent is slow for a press, and tables repeat their lines.
        self._cached = lru_cache(maxsize=8192)(self._format)

    def __call__(self, key: str, /, **arguments: str | int | Decimal) -> str:
        return self._cached(key, **arguments)

    def __reduce__(self) -> tuple[object, ...]:
        """It reaches the process that draws pictures by its name."""
        return catalog, (self.language,)

    def has(self, key: str) -> bool:
        return self._bundle.has_message(key)

    def number(self, value: int | Decimal) -> str:
        return self("number", value=value)

    def percent(self, share: Decimal) -> str:
        """With every digit that `share` has, and no space, for which a phone has no room."""
        text = format_percent(share.normalize(), locale=self.language, decimal_quantization=False)
        return "".join(text.split())

    def amount(self, amount: Halves) -> str:
        return self.number(as_chips(amount))

    def chips(self, amount: Halves) -> str:
        return self("chips", count=as_chips(amount))

    def signed(self, value: int | Decimal) -> str:
        if value == 0:
            return self.number(0)
        sign = "+" if value > 0 else "\N{MINUS SIGN}"
        return sign + self.number(value if value > 0 else -value)

    def net(self, amount: Halves) -> str:
        return self.signed(as_chips(amount))

    def estimate(self, hundredths: int) -> str:
        """An average, to a tenth of a chip."""
        return self.signed(round(Decimal(hundredths) / 100, 1))

    def duration(self, seconds: float) -> str:
        hours, minutes = divmod(max(-int(-seconds // 60), 1), 60)
        return self("duration", hours=hours, minutes=minutes)

    def _format(self, key: str, /, **arguments: str | int | Decimal) -> str:
        if not self.has(key) and self.language != DEFAULT_LANGUAGE:
            other = DEFAULT_LANGUAGE if self.language == FALLBACK else FALLBACK
            return catalog(other)(key, **arguments)
        pattern = self._bundle.get_message(key).value
        assert pattern
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise ValueError(f"message {key!r} in {self.language}: {errors[0]}")
        return str(text)


_load = cache(Catalog)


def catalog(language: str | None) -> Catalog:
    code = language or DEFAULT_LANGUAGE
    code = code if code in LANGUAGES else NEAREST.get(code, FALLBACK)
    return _load(code, OWN_TEXTS.get(code, ""))
