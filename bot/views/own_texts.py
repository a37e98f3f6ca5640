"""Reads the operator's files in TEXTS_DIR, and refuses whatever would fail in a chat."""

import re
from difflib import get_close_matches
from fnmatch import fnmatchcase
from pathlib import Path
from typing import TypeAlias

from fluent.runtime import FluentResource
from fluent.syntax import ast

from bot.views.catalog import FALLBACK, LANGUAGES, built_in
from bot.views.markup import MarkupError, length, parse_html

_Entries: TypeAlias = dict[str, ast.Message | ast.Term]

# Entries that Telegram or a picture shows as typed, by their greatest length. Most also go into
# HTML messages, so neither a tag nor an escape would look right everywhere.
_PLAIN = {
    512: "bot-description",
    256: "command-*",
    120: "bot-short_description",
    200: """toast-* refusal-* advice-* rescue-* button-* action-* game-short-* setting-* rank-*
        achievement-* plot-* chart-letter-* chart-note-* graph-title chips number -chips *-only
        admins-anonymous admins-unknown too-fast banned anonymous other-topic not-yours no-rounds
        no-such-game drawing-busy storage-unavailable internal-error forget-in-play proof-none
        proof-missing language-name language-yours tournament-lasts-* tournament-barred
        tournament-chat-closed kick-usage kick-with-my-name word-ambiguous puzzle-boast title-?
        tournament-unknown tournament-ended tournament-running tournament-not-yours
        tournament-above tournament-begun tournament-closing tournament-*following
        why-* hand-name-* pair-of-* up-with-* kind-* theme-* lesson-title-* mastery-note-*
        admins-code-*""",
}
# A caption's limit, and Fluent's for a piece of text, which leaves room for the rest of a message.
_HTML = {1024: "*-caption proof-*", 2500: "*"}


class TextsError(Exception):
    """Names the file, the line and the cause."""


def read_texts(folder: Path | None) -> dict[str, str]:
    """Each language's checked source."""
    texts = {}
    try:
        paths = sorted(folder.iterdir()) if folder else []
        for path in paths:
            language = path.name.partition(".")[0].lower()
            proper = path.parent / f"{language}.ftl"
            if language in LANGUAGES and path.name == proper.name:
                texts[language] = path.read_text(encoding="utf-8-sig")
                _Check(path, texts[language]).check_file()
            elif language in LANGUAGES and proper not in paths:
                raise TextsError(f"{path} would not be read; rename it to {proper.name}")
            elif language and path.suffix.lower() == ".ftl":
                raise TextsError(f"{path} is not named for a language: {', '.join(LANGUAGES)}")
    except UnicodeDecodeError:
        raise TextsError(f"{path} is not UTF-8 text; save it as UTF-8") from None
    except OSError as error:
        raise TextsError(f"TEXTS_DIR: cannot read {error.filename}: {error.strerror}") from None
    return texts


class _Check:
    """Only the operator's nodes have spans, so a fault is laid at the last one that was read."""

    def __init__(self, path: Path, source: str) -> None:
        self._path = path
        self._source = source
        self._at = 0
        self._key = ""
        self._plain = False
        self._entries: _Entries = {}
        self._variables: dict[str, int] = {}

    def check_file(self) -> None:
        originals = _by_key(built_in(self._path.stem))
        fallback = _by_key(built_in(FALLBACK))
        known = fallback | originals
        resource = FluentResource(self._source)
        own = _by_key(resource)
        for entry in resource.body:
            if isinstance(entry, ast.Junk):
                self._note(entry.annotations[0])
                raise self._fault(f"syntax error: {entry.annotations[0].message}")
            if isinstance(entry, ast.Message | ast.Term):
                self._note(entry.id)
                key = _key_of(entry)
                near = [] if key in known else get_close_matches(key, known, 1, 0.8)
                # A term of the operator's own is welcome, unless it looks like a slip.
                used = len(re.findall(rf"{key}(?![\w-])", self._source)) > 1
                if key not in known and (key[0] != "-" or (near and not used)):
                    hint = f"; did you mean {near[0]}?" if near else ""
                    raise self._fault(f"unknown key {key}{hint}")
                if own[key] is not entry:
                    raise self._fault(f"{key} is given again further down")
        # Built-in entries too, since they may use a term that was replaced.
        merged = originals | own
        for key in filter(known.__contains__, merged):
            allowed = self._check_entry(key, originals if key in originals else fallback)
            for name, at in self._check_entry(key, merged).items():
                if name not in allowed:
                    self._at = at
                    has = ", ".join(allowed) or "no variables"
                    raise self._fault(f"unknown variable or function {name}; it has {has}")

    def _check_entry(self, key: str, entries: _Entries) -> dict[str, int]:
        """Gives the variables and functions that it uses, and where."""
        plain = _limits(key, _PLAIN)
        self._key = key
        self._entries = entries
        self._plain = bool(plain)
        self._variables = {}
        text = "".join(run.text for run in parse_html(self._follow(key, None, None, ()))[0])
        most = min(plain or _limits(key, _HTML))
        if length(text) > most or (plain and not text.strip()):
            self._note(entries[key].id)
            raise self._fault(f"it has {length(text.strip())} characters, and takes 1 to {most}")
        return self._variables

    def _follow(
        self, key: str, part: ast.Identifier | None, given: set[str] | None, trail: tuple[str, ...]
    ) -> str:
        name = f"{key}.{part.name}" if part else key
        if name in trail or key not in self._entries:
            raise self._fault(f"{name} " + ("refers to itself" if name in trail else "is unknown"))
        entry = self._entries[key]
        self._note(entry.id)
        parts = {each.id.name: each.value for each in entry.attributes}
        pattern = parts.get(part.name) if part else entry.value
        if not pattern:
            raise self._fault(f"{name} has no text")
        return self._longest(pattern, given, (*trail, name))

    def _longest(self, node: ast.SyntaxNode, given: set[str] | None, trail: tuple[str, ...]) -> str:
        """Checks every variant, and gives the longest. A term has only the parameters `given`."""
        self._note(node)
        match node:
            case ast.TextElement():
                return node.value
            case ast.StringLiteral():
                return node.parse()["value"]
            case ast.Placeable():
                return self._longest(node.expression, given, trail)
            case ast.Pattern():
                return self._joined(node, [self._longest(e, given, trail) for e in node.elements])
            case ast.SelectExpression():
                # Without its parameter, a term takes its default variant.
                if given is None or not isinstance(node.selector, ast.VariableReference):
                    self._longest(node.selector, given, trail)
                return max((self._longest(v.value, given, trail) for v in node.variants), key=len)
            case ast.MessageReference():
                return self._follow(node.id.name, node.attribute, given, trail)
            case ast.TermReference():
                if node.arguments and node.arguments.positional:
                    raise self._fault('a parameter needs a name, as in form: "genitive"')
                named = {each.name.name for each in node.arguments.named} if node.arguments else ()
                return self._follow(f"-{node.id.name}", node.attribute, set(named), trail)
            case ast.VariableReference() if node.id.name not in (given or ()):
                where = "" if given is None else " in a term"
                self._variables[f"${node.id.name}{where}"] = self._at
            case ast.FunctionReference():
                self._variables[f"{node.id.name}()"] = self._at
                for argument in node.arguments.positional:
                    self._longest(argument, given, trail)
        return "0"

    def _joined(self, pattern: ast.Pattern, pieces: list[str]) -> str:
        """Each variant closes its own tags, so any choice of variants is sound."""
        text = "".join(pieces)
        try:
            found = re.search(r"<|&(lt|gt|amp|quot|#\w+)\b", text)
            if self._plain and found:
                raise MarkupError(f'it is plain text, and cannot have "{found[0]}"', found.start())
            parse_html(text)
        except MarkupError as error:
            offset = error.offset
            for element, piece in zip(pattern.elements, pieces, strict=True):
                if 0 <= offset < len(piece):
                    self._note(element)
                    written_here = isinstance(element, ast.TextElement)
                    down = piece.count("\n", 0, offset) if written_here else 0
                offset -= len(piece)
            hint = "" if self._plain else '. To show "<", write &lt;'
            raise self._fault(f"{error}{hint}", down) from None
        return text

    def _note(self, node: ast.SyntaxNode) -> None:
        self._at = node.span.start if node.span else self._at

    def _fault(self, cause: str, lines_down: int = 0) -> TextsError:
        line = self._source.count("\n", 0, self._at) + 1 + lines_down
        return TextsError(": ".join(filter(None, [f"{self._path}, line {line}", self._key, cause])))


def _limits(key: str, kinds: dict[int, str]) -> list[int]:
    return [most for most, keys in kinds.items() if any(fnmatchcase(key, k) for k in keys.split())]


def _by_key(resource: ast.Resource) -> _Entries:
    return {_key_of(e): e for e in resource.body if isinstance(e, ast.Message | ast.Term)}


def _key_of(entry: ast.Message | ast.Term) -> str:
    return ("-" if isinstance(entry, ast.Term) else "") + entry.id.name
