"""Follows one Fluent entry through all of its variants, and finds what would fail in a chat."""

import re
from collections.abc import Callable
from typing import TypeAlias

from fluent.syntax import ast

from bot.views.markup import MarkupError, parse_html
from bot.views.names import one_line

Entry: TypeAlias = ast.Message | ast.Term
Entries: TypeAlias = dict[str, Entry]
# The parameters that a term was given. A message has None, and takes the bot's variables.
_Given: TypeAlias = set[str] | None

_LONGEST_TRAIL = 10
# Fluent's own limits: on the placeables in a message, and on the length of each.
_MOST_PLACEABLES = 1000
_LONGEST_PLACEABLE = 2500


class EntryError(Exception):
    """`at` is an offset in the operator's file."""

    def __init__(self, cause: str, at: int, lines_down: int = 0) -> None:
        super().__init__(cause)
        self.at = at
        self.lines_down = lines_down


class OutdatedError(EntryError):
    """It needs a key or a variable that the bot does not have, perhaps since an upgrade."""


class EntryCheck:
    """Only the operator's nodes have spans, so a fault is laid at the last one that was read."""

    def __init__(self, entries: Entries, *, plain: bool) -> None:
        self._entries = entries
        self._plain = plain
        self._at = 0
        self._trail: list[str] = []
        self._placeables = 0
        self._choose: Callable[[list[str]], str] = _longest
        # The variables and functions that were met, and where.
        self.variables: dict[str, int] = {}

    def longest_text(self, key: str) -> str:
        return self._shown_text(key, _longest)

    def can_be_blank(self, key: str) -> bool:
        return not one_line(self._shown_text(key, _blankest))

    def fault_in(self, key: str, cause: str) -> EntryError:
        self._note(self._entries[key].id)
        return EntryError(cause, self._at)

    def _shown_text(self, key: str, choose: Callable[[list[str]], str]) -> str:
        self._choose = choose
        self._placeables = 0
        return _without_tags(self._follow(key, None, None))

    def _follow(self, key: str, part: ast.Identifier | None, given: _Given) -> str:
        name = f"{key}.{part.name}" if part else key
        if name in self._trail:
            raise EntryError(f"{name} refers to itself", self._at)
        if len(self._trail) > _LONGEST_TRAIL:
            raise EntryError(f"entries refer to others more than {_LONGEST_TRAIL} deep", self._at)
        if key not in self._entries:
            raise OutdatedError(f"{name} is unknown", self._at)
        entry = self._entries[key]
        self._note(entry.id)
        parts = {each.id.name: each.value for each in entry.attributes}
        pattern = parts.get(part.name) if part else entry.value
        if not pattern:
            error = OutdatedError if part else EntryError
            raise error(f"{name} has no text", self._at)
        self._trail.append(name)
        text = self._text(pattern, given)
        self._trail.pop()
        return text

    def _text(self, node: ast.SyntaxNode, given: _Given) -> str:
        """Checks every variant, and gives the chosen one. A variable stands as one character."""
        self._note(node)
        match node:
            case ast.TextElement():
                return node.value
            case ast.StringLiteral():
                return node.parse()["value"]
            case ast.Placeable():
                return self._placed(node, given)
            case ast.Pattern():
                return self._joined(node, [self._text(each, given) for each in node.elements])
            case ast.SelectExpression():
                # Without its parameter, a term takes its default variant.
                if given is None or not isinstance(node.selector, ast.VariableReference):
                    self._text(node.selector, given)
                return self._choose([self._text(each.value, given) for each in node.variants])
            case ast.MessageReference():
                return self._follow(node.id.name, node.attribute, given)
            case ast.TermReference():
                if node.arguments and node.arguments.positional:
                    raise EntryError('a parameter needs a name, as in form: "genitive"', self._at)
                named = {each.name.name for each in node.arguments.named} if node.arguments else ()
                return self._follow(f"-{node.id.name}", node.attribute, set(named))
            case ast.VariableReference() if node.id.name not in (given or ()):
                where = "" if given is None else " in a term"
                self.variables[f"${node.id.name}{where}"] = self._at
            case ast.FunctionReference():
                self.variables[f"{node.id.name}()"] = self._at
                for argument in node.arguments.positional:
                    self._text(argument, given)
        return "0"

    def _placed(self, placeable: ast.Placeable, given: _Given) -> str:
        self._placeables += 1
        if self._placeables > _MOST_PLACEABLES:
            raise EntryError(f"it grows to more than {_MOST_PLACEABLES} pieces", self._at)
        text = self._text(placeable.expression, given)
        if len(text) > _LONGEST_PLACEABLE:
            self._note(placeable)
            raise EntryError(f"a piece in braces is over {_LONGEST_PLACEABLE} characters", self._at)
        return text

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
                    lines_down = piece.count("\n", 0, offset) if written_here else 0
                offset -= len(piece)
            hint = "" if self._plain else '. To show "<", write &lt;'
            raise EntryError(f"{error}{hint}", self._at, lines_down) from None
        return text

    def _note(self, node: ast.SyntaxNode) -> None:
        self._at = node.span.start if node.span else self._at


def _longest(variants: list[str]) -> str:
    return max(variants, key=len)


def _blankest(variants: list[str]) -> str:
    return min(variants, key=lambda variant: len(one_line(_without_tags(variant))))


def _without_tags(markup: str) -> str:
    return "".join(run.text for run in parse_html(markup)[0])
