"""Expected texts by catalog key, so that rewording a message breaks no test."""

import html
import re
from functools import cache

from fluent.syntax import FluentParser, ast

from bot.views.catalog import built_in_source, catalog

_ANYTHING = "\N{ASTERISK OPERATOR}"
# Stand-ins for a variable that is not given: one for each plural form.
_NUMBERS = (987_650_001, 987_650_002, 987_650_005)
_SUITS = dict(zip("SHDC", "♠♥♦♣", strict=True))


def plain(text):
    """Without the invisible differences that tests do not care about."""
    return text.replace("\N{VARIATION SELECTOR-16}", "").replace("\N{NO-BREAK SPACE}", " ")


def without_markup(markup):
    return plain(html.unescape(re.sub("<[^>]*>", "", markup)))


@cache
def variables(language="ru"):
    """Each key of a catalog, with the names of its variables."""
    source = built_in_source(language)
    return {
        entry.id.name: set(re.findall(r"\$(\w+)", source[entry.span.start : entry.span.end]))
        for entry in FluentParser().parse(source).body
        if isinstance(entry, ast.Message)
    }


def text(key, /, language="ru", **values):
    """An entry as people read it. Where it is a value for `says`, it too may leave some out."""
    return _filled(key, language, values, _ANYTHING)


def texts(*keys):
    return [text(key) for key in keys]


def chips(count):
    return text("chips", count=count)


def faces(line):
    """The line with its cards as people see them: "KS 2D — 12" has a king of spades."""

    def face(card):
        rank, suit = card.groups()
        return (rank if rank.isdigit() else text(f"rank-{rank}")) + _SUITS[suit]

    return re.sub(r"\b(10|[2-9AKQJ])([SHDC])\b", face, line)


class Search:
    """True if found. A failed assertion shows both texts."""

    MARK = "<search for"
    last = None

    def __init__(self, found, wanted, among):
        self.found = found
        self.wanted = wanted
        self.among = among
        Search.last = self

    def __bool__(self):
        return self.found

    def __repr__(self):
        return f"{self.MARK} {self.wanted!r} in {self.among!r}>"

    def in_full(self):
        return f"{self.wanted}\n-- is {'' if self.found else 'not '}in --\n{self.among}"


def says(message, key, /, language="ru", **values):
    """Whether a message or a text contains an entry. A variable left out matches anything."""
    shown = plain(message if isinstance(message, str) else message.text)
    # 100 is not the start of 1000 or of 100 000, nor the end of 1100.
    found = re.search(rf"(?<!\d)(?:{pattern(key, language, **values)})(?!(?<=\d)[ ,]?\d)", shown)
    return Search(bool(found), text(key, language, **values), shown)


def value_in(message, key, name, /, **values):
    """What a message or a text has for one variable of an entry."""
    shown = plain(message if isinstance(message, str) else message.text)
    before, _, after = _as_regex(text(key, **values | {name: "\0"})).partition("\0")
    found = re.search(f"{before}(.+{'?' * bool(after)}){after}", shown)
    assert found, says(shown, key, **values)
    return found[1]


@cache
def pattern(key, /, language="ru", **values):
    """A regular expression for an entry."""
    forms = {_filled(key, language, values, filler) for filler in (_ANYTHING, 0, 1)}
    for number in _NUMBERS:
        form = _filled(key, language, values, number)
        forms.add(form.replace(plain(catalog(language).number(number)), _ANYTHING))
    return "|".join(map(_as_regex, sorted(forms)))


def _as_regex(form):
    return re.escape(form).replace(_ANYTHING, ".*")


def _filled(key, language, values, filler):
    names = variables()[key]
    assert values.keys() <= names, f"{key} has only the variables {sorted(names)}"
    given = {name: html.escape(v) if isinstance(v, str) else v for name, v in values.items()}
    markup = catalog(language)(key, **dict.fromkeys(names, filler) | given)
    return without_markup(markup)
