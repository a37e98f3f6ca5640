"""Rankings, statistics and achievements."""

from collections.abc import Mapping

from bot.casino.players.accuracy import LADDER, RECENT_MOVES, recent_percent
from bot.casino.players.achievements import TIERS, Achievement, games_with, tier_of
from bot.casino.players.records import Ranking, Skill
from bot.engine.cards import ACE
from bot.engine.rules import GAMES, Game
from bot.views.buttons import button, choice, link
from bot.views.catalog import Catalog
from bot.views.formats import day_text, percent
from bot.views.names import display_name, display_names
from bot.views.parsing.button_data import menu_data
from bot.views.screen import Button, Keyboard, Screen, fits_a_group, paragraphs, rows_of
from bot.views.table.lines import achievement_name
from storage.players import Player
from storage.scores import ALL_TIME, DECISIONS_TO_RANK, Score
from storage.stats import GameStats

PERIODS = ("week", "last", "ever", "rich")
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_FEWEST_LEADERS = 3


def place_mark(place: int) -> str:
    return _MEDALS.get(place, f"{place}.")


def _trophies(count: int) -> str:
    if count > 1:
        return f" 🏆×{count}"
    return " 🏆" if count else ""


def top_screen(
    t: Catalog,
    ranking: Ranking,
    player: Player,
    board: str,
    period: str,
    *,
    group: bool,
    accuracy: bool,
) -> Screen:
    """`board` is "chat" or "all"; `period` is one of `PERIODS`."""
    measure = "rich" if period == "rich" else "skill" if accuracy else "net"
    leaders = {score.player_id: score.name for score in ranking.leaders}
    names = display_names(t, {player.id: player.name} | leaders)

    def value(score: Score) -> str:
        if measure == "skill":
            return percent(t, score.decisions, score.correct)
        return t.amount(score.net) if measure == "rich" else t.net(score.net)

    def line(score: Score) -> str:
        mark = place_mark(score.place) if measure != "net" or score.net > 0 else f"{score.place}."
        name = names[score.player_id] + _trophies(score.trophies)
        text = f"{mark} {name} · {value(score)} · <i>{t(f'title-{score.title}')}</i>"
        return f"<b>{text}</b>" if score.player_id == player.id else text

    own = ranking.own
    name = names[player.id]
    needed = DECISIONS_TO_RANK - (own.decisions if own else 0)
    if own and own.place:
        standing = t("top-own", name=name, place=own.place, net=value(own))
    elif player.unlisted and board == "all":
        standing = t("top-unlisted")
    elif period == "last" or (measure == "skill" and needed <= 0):
        standing = ""
    else:
        standing = t("top-needs" if measure == "skill" else "top-unranked", name=name, count=needed)
    title = t(f"top-title-{measure}", board=t(f"top-{board}"), period=t(f"top-{period}"))
    lines = [line(score) for score in ranking.leaders] or [t("top-empty")]
    keyboard = _top_buttons(t, player, board, period, measure, group=group)
    if not group:
        return Screen(paragraphs(title, lines, standing, t(f"top-note-{measure}")), keyboard)
    # A group gets as many leaders as fit.
    counts = range(len(lines), _FEWEST_LEADERS, -1)
    brief = paragraphs([title, *lines[:_FEWEST_LEADERS], standing])
    texts = [paragraphs([title, *lines[:count], standing]) for count in counts]
    text = next((text for text in texts if fits_a_group(Screen(text, keyboard))), brief)
    return Screen(text, keyboard, brief=brief)


def _top_buttons(
    t: Catalog, player: Player, board: str, period: str, measure: str, *, group: bool
) -> Keyboard:
    shown = {"board": board, "period": "week" if period == "rich" else period, "measure": measure}

    def row(part: str, *options: str) -> list[Button]:
        return [
            choice(
                t(f"top-{each}"),
                "top",
                *(shown | {part: each}).values(),
                chosen=each == shown[part],
            )
            for each in options
        ]

    keyboard = [row("measure", "skill", "net", "rich")]
    if measure != "rich":
        keyboard.append(row("period", *PERIODS[:-1]))
    if group:
        return [*keyboard, row("board", "chat", "all")]
    wanted = "show" if player.unlisted else "hide"
    listing = button(t, f"top-{wanted}", "top", *shown.values(), wanted)
    return [*keyboard, [listing, link(t, "menu")]]


def stats_screen(t: Catalog, player: Player, games: list[GameStats], skill: Skill | None) -> Screen:
    """Without `skill`, it has each game's whole record instead."""
    name = display_name(t, player.name)
    rank = t(f"title-{player.title}")
    title = t("stats-title", name=name + _trophies(player.trophies), title=rank)
    heading = [title, _next_title(t, player)]
    if skill is None:
        records = [_game_lines(t, game) for game in games] or [[t("no-rounds")]]
        text = paragraphs(title, *records)
        return Screen(text, [[link(t, "graph"), link(t, "stats")]], in_private="stats")
    if not (games or skill.tournaments or skill.costly):
        return Screen(paragraphs(heading, t("no-rounds")), [[link(t, "play"), link(t, "menu")]])
    weeks = [_accuracy_line(t, week, *counts) for week, counts in skill.weeks.items()]
    played = skill.tournaments
    finished = skill.finished
    record = t("stats-tournaments", played=played, finished=finished, trophies=player.trophies)
    kinds = dict.fromkeys([_kind_name(t, kind) for _, kind in skill.costly])
    costly = t("stats-costly", kinds=", ".join(kinds)) if kinds else ""
    text = paragraphs(
        heading, weeks, costly, record, *[_game_lines(t, game, "-brief") for game in games]
    )
    drills = [[_drill_button(t, game, kind)] for game, kind in skill.costly]
    more = [link(t, "achievements"), link(t, "history"), button(t, "details", "stats", "games")]
    brief = paragraphs([title, *weeks[:1]])
    return Screen(
        text, [*drills, *rows_of([*more, link(t, "menu")], 2)], brief=brief, in_private="stats"
    )


def _accuracy_line(t: Catalog, week: int, decisions: int, correct: int) -> str:
    share = percent(t, decisions, correct)
    if week == ALL_TIME:
        return t("stats-accuracy", percent=share, count=decisions)
    return t("stats-week", monday=day_text(t, week), percent=share, count=decisions)


def _drill_button(t: Catalog, game: Game, kind: str) -> Button:
    label = t("button-drill", kind=_kind_name(t, kind), game=t(f"game-short-{game}"))
    return Button(label, menu_data("train", game, kind))


def _next_title(t: Catalog, player: Player) -> str:
    if player.title + 1 >= len(LADDER):
        return ""
    title = t(f"title-{player.title + 1}")
    (needed, wanted) = LADDER[player.title + 1]
    moves = {"right": min(player.right_moves, needed), "needed": needed}
    accuracy = {"recent": RECENT_MOVES, "percent": recent_percent(player), "wanted": wanted}
    return t("stats-next-title", title=title, **moves, **accuracy)


def _kind_name(t: Catalog, kind: str) -> str:
    shape, _, points = kind.partition("-")
    return t(f"kind-{shape}", points=t("rank-A") if kind == f"pair-{ACE}" else points)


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
