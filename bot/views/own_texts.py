"""Reads the operator's files in TEXTS_DIR, and refuses whatever would fail in a chat."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from fnmatch import fnmatchcase
from pathlib import Path
from typing import NamedTuple

from fluent.syntax import FluentParser, ast
from fluent.syntax.stream import FluentParserStream

from bot.views.catalog import FALLBACK, LANGUAGES, built_in
from bot.views.entry_check import Entries, Entry, EntryCheck, EntryError, OutdatedError
from bot.views.markup import length

logger = logging.getLogger(__name__)

# Entries that Telegram or a picture shows as typed, by their greatest length. Most also go into
# HTML messages, so neither a tag nor an escape would look right everywhere.
_PLAIN = {
    512: "bot-description",
    256: "command-*",
    120: "bot-short_description",
    200: """toast-* refusal-* advice-* rescue-* button-* action-* game-short-* setting-* rank-*
        achievement-* plot-* chart-letter-* chart-note-* graph-title chips number -chips *-only
        admins-anonymous admins-unknown too-fast banned anonymous other-topic not-yours no-rounds
        no-such-game drawing-busy storage-unavailable internal-error proof-none
        proof-missing language-name language-yours tournament-lasts-* tournament-barred
        tournament-chat-closed kick-usage kick-with-my-name word-ambiguous puzzle-boast title-?
        tournament-unknown tournament-ended tournament-running tournament-not-yours
        tournament-above tournament-begun tournament-closing tournament-*following
        why-* hand-name-* pair-of-* up-with-* kind-* theme-* lesson-title-* mastery-note-*
        admins-code-* place-* streak-* text-too-long not-text""",
}
# A caption's limit, and Fluent's for a piece of text, which leaves room for the rest of a message.
_HTML = {1024: "*-caption proof-*", 2500: "*"}
# Well within what Python's recursion can follow.
_DEEPEST_NESTING = 8


class TextsError(Exception):
    """Names the file, the line and the cause."""


class Texts(NamedTuple):
    # By language, without the outdated entries.
    sources: dict[str, str]
    # What is wrong with each of those.
    outdated: list[str]


def read_texts(folder: Path | None) -> dict[str, str]:
    """Each language's checked source. An outdated entry must not keep the bot from starting."""
    texts = check_texts(folder)
    for problem in texts.outdated:
        logger.warning("%s. This entry is ignored, and the built-in text is used", problem)
    return texts.sources


def check_texts(folder: Path | None) -> Texts:
    texts = Texts({}, [])
    try:
        paths = sorted(folder.iterdir()) if folder else []
        for path in paths:
            language = path.name.partition(".")[0].lower()
            proper = path.parent / f"{language}.ftl"
            if language in LANGUAGES and path.name == proper.name:
                file = _FileCheck(path, path.read_text(encoding="utf-8-sig"))
                texts.sources[language] = file.usable_source()
                texts.outdated.extend(file.outdated)
            elif language in LANGUAGES and proper not in paths:
                raise TextsError(f"{path} would not be read; rename it to {proper.name}")
            elif language and path.suffix.lower() == ".ftl":
                raise TextsError(f"{path} is not named for a language: {', '.join(LANGUAGES)}")
    except UnicodeDecodeError:
        raise TextsError(f"{path} is not UTF-8 text; save it as UTF-8") from None
    except OSError as error:
        raise TextsError(f"TEXTS_DIR: cannot read {error.filename}: {error.strerror}") from None
    return texts


class _FileCheck:
    def __init__(self, path: Path, source: str) -> None:
        self._path = path
        self._source = source
        self._originals = _by_key(built_in(path.stem))
        self._fallback = _by_key(built_in(FALLBACK))
        self._known = self._fallback | self._originals
        self._own: Entries = {}
        self._dropped: list[Entry] = []
        self.outdated: list[str] = []

    def usable_source(self) -> str:
        try:
            self._read_entries()
        except EntryError as error:
            raise TextsError(self._describe(error)) from None
        # Leaving an entry out can leave another without a term that it uses.
        while self._drop_outdated():
            pass
        source = self._source
        for start, end in sorted(map(_extent, self._dropped), reverse=True):
            source = source[:start] + source[end:]
        return source

    def _read_entries(self) -> None:
        for entry in _ShallowParser().parse(self._source).body:
            if isinstance(entry, ast.Junk):
                problem = entry.annotations[0]
                has_one = "\N{NO-BREAK SPACE}" in (entry.content or "")
                hint = "; a no-break space does not count as a space" if has_one else ""
                raise EntryError(f"syntax error: {problem.message}{hint}", _extent(problem)[0])
            if isinstance(entry, ast.Message | ast.Term):
                key = _key_of(entry)
                if key in self._own:
                    first = _extent(self._own[key].id)[0]
                    raise EntryError(f"{key} is given again further down", first)
                self._own[key] = entry
        for key in [key for key in self._own if key not in self._known]:
            self._check_unknown_key(key)

    def _check_unknown_key(self, key: str) -> None:
        """A term of the operator's own is welcome, unless it looks like a slip."""
        is_term = key.startswith("-")
        if is_term and len(re.findall(rf"{key}(?![\w-])", self._source)) > 1:
            return
        near = get_close_matches(key, self._known, 1, 0.8)
        if near or not is_term:
            hint = f"; did you mean {near[0]}?" if near else ""
            self._drop(
                key, OutdatedError(f"unknown key {key}{hint}", _extent(self._own[key].id)[0])
            )

    def _drop_outdated(self) -> bool:
        """Whether any was. Built-in entries are checked too: they may use a replaced term."""
        before = len(self._own)
        # Terms come first, so that the fault of one is not laid on the entries that use it.
        for key in sorted(self._known):
            try:
                self._check_entry(key)
            except OutdatedError as error:
                self._drop(key if key in self._own else self._own_key_at(error.at), error, key)
            except EntryError as error:
                raise TextsError(self._describe(error, key)) from None
        return len(self._own) < before

    def _check_entry(self, key: str) -> None:
        merged = self._originals | self._own
        if key not in merged:
            return
        plain_limits = _limits(key, _PLAIN)
        plain = bool(plain_limits)
        originals = self._originals if key in self._originals else self._fallback
        original = EntryCheck(originals, plain=plain)
        may_be_blank = original.can_be_blank(key)
        check = EntryCheck(merged, plain=plain)
        longest = length(check.longest_text(key))
        for name, at in check.variables.items():
            if name not in original.variables:
                has = ", ".join(original.variables) or "no variables"
                raise OutdatedError(f"unknown variable or function {name}; it has {has}", at)
        most = min(plain_limits or _limits(key, _HTML))
        if longest > most:
            raise check.fault_in(key, f"it has {longest} characters, and takes 1 to {most}")
        if check.can_be_blank(key) and not may_be_blank:
            raise check.fault_in(key, f"it can have 0 characters, and takes 1 to {most}")

    def _own_key_at(self, offset: int) -> str:
        return next(key for key, entry in self._own.items() if offset in range(*_extent(entry)))

    def _drop(self, key: str, error: OutdatedError, checked_key: str = "") -> None:
        self._dropped.append(self._own.pop(key))
        self.outdated.append(self._describe(error, checked_key))

    def _describe(self, error: EntryError, key: str = "") -> str:
        line = self._source.count("\n", 0, error.at) + 1 + error.lines_down
        return ": ".join(filter(None, [f"{self._path}, line {line}", key, str(error)]))


class _ShallowParser(FluentParser):
    """Fluent's parser recurses without a limit."""

    _depth = 0

    def get_placeable(self, ps: FluentParserStream) -> ast.Placeable:
        with self._deeper(ps):
            return super().get_placeable(ps)

    def get_call_arguments(self, ps: FluentParserStream) -> ast.CallArguments:
        with self._deeper(ps):
            return super().get_call_arguments(ps)

    @contextmanager
    def _deeper(self, stream: FluentParserStream) -> Iterator[None]:
        if self._depth == _DEEPEST_NESTING:
            raise EntryError(f"brackets are nested more than {_DEEPEST_NESTING} deep", stream.index)
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1


def _limits(key: str, kinds: dict[int, str]) -> list[int]:
    return [most for most, keys in kinds.items() if any(fnmatchcase(key, k) for k in keys.split())]


def _extent(node: ast.SyntaxNode) -> tuple[int, int]:
    assert node.span
    return node.span.start, node.span.end


def _by_key(resource: ast.Resource) -> Entries:
    return {_key_of(e): e for e in resource.body if isinstance(e, ast.Message | ast.Term)}


def _key_of(entry: Entry) -> str:
    return ("-" if isinstance(entry, ast.Term) else "") + entry.id.name
