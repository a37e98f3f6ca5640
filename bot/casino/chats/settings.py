"""/settings: what a chat's admins may change."""

from dataclasses import replace
from typing import NamedTuple

from bot.casino import eligibility
from bot.casino.chats.options import OPTIONS, Number, Scene, Switch
from bot.casino.session import Visit
from bot.casino.snapshot import Closure
from bot.casino.table.apply import change_table, redraw
from bot.casino.table.message_position import forget_message, post_anew
from bot.engine.rules import GAMES, Game
from bot.engine.table import lifecycle
from bot.engine.table.state import Moment, Table, Terms
from storage import command_lists, pending_deletes, pins, tables
from storage.chats import ChatSettings
from storage.tables import StoredTable

# A closed table says which of these has closed it.
_CLOSING = ("close", "opens", "closes", "always", "tournaments_only")


class Configuration(NamedTuple):
    settings: ChatSettings
    # What the next bet will be placed under.
    terms: Terms
    # The values that each numeric setting may take, by its field's name.
    steps: dict[str, list[int]]
    topic_id: int
    zone: str
    closure: Closure | None
    # The table should be pinned, but the bot lacks the right.
    pin_refused: bool


def configuration(visit: Visit) -> Configuration:
    stored = tables.at(visit.sql, visit.place)
    terms = visit.policy.terms(visit.settings, stored.table.game if stored else visit.settings.game)
    numbers = {name: option for name, option in OPTIONS.items() if isinstance(option, Number)}
    steps = {name: number.steps(visit.policy, terms) for name, number in numbers.items()}
    return Configuration(
        settings=visit.settings,
        terms=terms,
        steps=steps,
        topic_id=visit.place.topic_id,
        zone=visit.policy.zone.key,
        closure=eligibility.closure(visit, visit.place.chat_id),
        pin_refused=visit.settings.pinned and pins.any_refused(visit.sql, visit.place.chat_id),
    )


def configure(visit: Visit, name: str, value: str, seen_game: str) -> Configuration:
    """Apply a settings button. Each carries the value it sets, so a double tap acts once.

    `seen_game` is the game that the pressed screen showed, which is the one that a lock keeps.
    """
    shown = configuration(visit)
    settings = _changed(shown, name, value, seen_game)
    if settings.closed != shown.settings.closed:
        settings = replace(settings, told_closed_at=0)
    visit.save_settings(visit.place.chat_id, settings)
    if settings.closure_answer and not eligibility.closure(visit, visit.place.chat_id):
        _withdraw_closure_answer(visit)
    if not settings.tidy:
        pending_deletes.keep_all(visit.sql, visit.place.chat_id)
    for stored in tables.in_group(visit.sql, visit.place.chat_id):
        table = stored.table
        place = stored.place
        if place == visit.place and name in ("game", "game_locked"):
            change_table(visit, stored, lambda table, _: replace(table, game=settings.game))
        if settings.pinned != shown.settings.pinned and stored.message_id:
            _start_a_new_message(visit, stored)
        elif table.closed:
            if settings != shown.settings and name in _CLOSING:
                redraw(visit, stored)
        elif not place.inline and settings.only_topic not in (None, place.topic_id):
            change_table(visit, stored, _close_at_once)
        else:
            # Any change brings a table in line with its chat's terms and hours.
            change_table(visit, stored, lambda table, _: table)
    return configuration(visit)


def _withdraw_closure_answer(visit: Visit) -> None:
    chat_id = visit.place.chat_id
    pending_deletes.add(visit.sql, chat_id, visit.settings.closure_answer, visit.now)
    visit.save_settings(chat_id, replace(visit.settings, closure_answer=0, told_closed_at=0))


def _close_at_once(table: Table, moment: Moment) -> Table:
    """Its players get no chance to finish, so the moves made for them count nothing."""
    return lifecycle.close(table, moment._replace(visible=False))


def set_group_language(visit: Visit, language: str) -> None:
    visit.save_settings(visit.place.chat_id, replace(visit.settings, language=language))
    command_lists.check_soon(visit.sql, visit.place.chat_id)
    for stored in tables.in_chat(visit.sql, visit.place.chat_id):
        redraw(visit, stored)


def _changed(shown: Configuration, name: str, value: str, seen_game: str) -> ChatSettings:
    """Nothing changes for a name or a value that no button offers."""
    option = OPTIONS.get(name)
    settings = shown.settings
    terms = shown.terms
    if isinstance(option, Number) and value in map(str, shown.steps[name]):
        return option.write(settings, int(value))
    if isinstance(option, Switch):
        seen = terms._replace(game=_game_named(seen_game) or terms.game)
        return option.write(Scene(settings, seen, shown.topic_id), on=value == "on")
    game = _game_named(value) if name == "game" else None
    return replace(settings, game=game) if game else settings


def _game_named(name: str) -> Game | None:
    """By its name or, where a button has no room for that, its number."""
    return next((game for n, game in enumerate(GAMES) if name in (game, str(n))), None)


def _start_a_new_message(visit: Visit, stored: StoredTable) -> None:
    """A new message is pinned as it is sent, and only deleting the old one takes its pin away."""
    if stored.table.closed and visit.settings.pinned:
        forget_message(stored)
    else:
        post_anew(stored, stored.table.revision + 1)
    redraw(visit, stored)


def set_own_language(visit: Visit, language: str) -> None:
    visit.player.language = language
    command_lists.check_soon(visit.sql, visit.player.id)
    stored = None if visit.place.group else visit.stored_table()
    if stored:
        redraw(visit, stored)
