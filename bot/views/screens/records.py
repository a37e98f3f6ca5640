"""Statistics and achievements."""

from collections.abc import Mapping

from bot.casino.players.accuracy import LADDER, RECENT_MOVES, recent_percent
from bot.casino.players.achievements import TIERS, Achievement, games_with, tier_of
from bot.casino.players.records import Skill
from bot.engine.rules import GAMES, Game
from bot.views.buttons import button, link
from bot.views.catalog import Catalog
from bot.views.coach.wording import kind_name
from bot.views.formats import day_text, percent
from bot.views.names import display_name
from bot.views.parsing.button_data import menu_data
from bot.views.screen import Button, Screen, paragraphs, rows_of
from bot.views.screens.rankings import trophies_mark
from bot.views.table.lines import achievement_name
from storage.players import Player
from storage.scores import ALL_TIME
from storage.stats import GameStats


def stats_screen(t: Catalog, player: Player, games: list[GameStats], skill: Skill | None) -> Screen:
    """Without `skill`, it has each game's whole record instead."""
    title = _title_line(t, player)
    heading = [title, _next_title(t, player)]
    if skill is None:
        records = [_game_lines(t, game) for game in games] or [[t("no-rounds")]]
        text = paragraphs(title, *records)
        return Screen(text, [[link(t, "graph"), link(t, "stats")]], in_private="stats")
    if not (games or skill.tournaments or skill.costly):
        return Screen(paragraphs(heading, t("no-rounds")), [[link(t, "play"), link(t, "menu")]])
    weeks = [_accuracy_line(t, week, *counts) for week, counts in skill.weeks.items()]
    hinted = sum([game.hinted for game in games])
    all_time = [*weeks[:1], t("stats-hinted", count=hinted) if hinted else ""]
    played = skill.tournaments
    finished = skill.finished
    record = t("stats-tournaments", played=played, finished=finished, trophies=player.trophies)
    kinds = dict.fromkeys([kind_name(t, kind) for _, kind in skill.costly])
    costly = t("stats-costly", kinds=", ".join(kinds)) if kinds else ""
    text = paragraphs(
        heading,
        [*all_time, *weeks[1:]],
        costly,
        record,
        *[_game_lines(t, game, "-brief") for game in games],
    )
    drills = [[_drill_button(t, game, kind)] for game, kind in skill.costly]
    more = [link(t, "achievements"), link(t, "history"), button(t, "details", "stats", "games")]
    brief = paragraphs([title, *all_time])
    return Screen(
        text, [*drills, *rows_of([*more, link(t, "menu")], 2)], brief=brief, in_private="stats"
    )


def public_stats_screen(t: Catalog, player: Player, decisions: int, correct: int) -> Screen:
    """What anyone in a group may ask about a player."""
    accuracy = _accuracy_line(t, ALL_TIME, decisions, correct) if decisions else t("stats-no-moves")
    return Screen(paragraphs([_title_line(t, player), accuracy]))


def _title_line(t: Catalog, player: Player) -> str:
    name = display_name(t, player.name) + trophies_mark(player.trophies)
    return t("stats-title", name=name, title=t(f"title-{player.title}"))


def _accuracy_line(t: Catalog, week: int, decisions: int, correct: int) -> str:
    share = percent(t, decisions, correct)
    if week == ALL_TIME:
        return t("stats-accuracy", percent=share, count=decisions)
    return t("stats-week", monday=day_text(t, week), percent=share, count=decisions)


def _drill_button(t: Catalog, game: Game, kind: str) -> Button:
    label = t("button-drill", kind=kind_name(t, kind), game=t(f"game-short-{game}"))
    return Button(label, menu_data("train", game, kind))


def _next_title(t: Catalog, player: Player) -> str:
    if player.title + 1 >= len(LADDER):
        return ""
    title = t(f"title-{player.title + 1}")
    needed, wanted = LADDER[player.title + 1]
    moves = {"right": min(player.right_moves, needed), "needed": needed}
    accuracy = {"recent": RECENT_MOVES, "percent": recent_percent(player), "wanted": wanted}
    return t("stats-next-title", title=title, **moves, **accuracy)


def _game_lines(t: Catalog, game: GameStats, form: str = "") -> list[str]:
    summary = t(
        f"stats-game{form}",
        game=t(f"game-short-{game.game}"),
        rounds=game.rounds,
        wins=game.wins,
        pushes=game.rounds - game.wins - game.losses,
        losses=game.losses,
        blackjacks=game.blackjacks,
        bonuses=game.bonuses,
        net=t.net(game.net),
        best=t.net(game.best_win),
        streak=game.best_streak,
    )
    cost = t("stats-mistakes", cost=t.estimate(-game.mistake_hundredths))
    return [summary, cost if game.mistake_hundredths else ""]


def achievements_screen(
    t: Catalog, player: Player, progress: Mapping[Achievement, tuple[int, int]]
) -> Screen:
    tiers = {name: tier_of(player, name) for name in (*TIERS, *Achievement)}
    owner = display_name(t, player.name)
    earned = sum(map(bool, tiers.values()))
    title = t("achievements-title", name=owner, earned=earned, total=len(Achievement))
    sections: dict[str, list[str]] = {}
    for name, tier in tiers.items():
        done, needed = progress.get(name, (0, 0))
        under_way = f"{t.number(done)}/{t.number(needed)}" if done < needed else ""
        line = achievement_name(t, f"{name}:{tier}", under_way)
        games = [t(f"game-short-{game}") for game in games_with(name)]
        where = t("achievements-anywhere") if len(games) == len(GAMES) else ", ".join(games)
        sections.setdefault(where, [f"<b>{where}</b>"]).append(line)
    text = paragraphs(title, *sections.values())
    return Screen(text, [[link(t, "menu")]], brief=title, in_private="achievements")
