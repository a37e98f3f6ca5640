"""Rankings, statistics and achievements."""

from collections.abc import Mapping

from bot.casino.players.achievements import Achievement, games_with, owned
from bot.casino.players.records import Ranking
from bot.engine.rules import GAMES
from bot.views.catalog import Catalog
from bot.views.names import display_name, display_names
from bot.views.parsing.button_data import menu_data
from bot.views.screen import Button, Screen, paragraphs, rows_of
from bot.views.screens.menu import choice, link
from storage.players import Player
from storage.scores import Score
from storage.stats import GameStats

PERIODS = ("week", "last", "ever", "rich")
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def place_mark(place: int) -> str:
    return _MEDALS.get(place, f"{place}.")


def _trophies(count: int) -> str:
    return "" if not count else " 🏆" if count == 1 else f" 🏆×{count}"


def top_screen(
    t: Catalog, ranking: Ranking, player: Player, board: str, period: str, group: bool
) -> Screen:
    """`board` is "chat" or "all"; `period` is one of `PERIODS`."""

    own, amount = ranking.own, t.amount if period == "rich" else t.net
    names = display_names(
        t, {player.id: player.name} | {score.player_id: score.name for score in ranking.leaders}
    )

    def line(score: Score) -> str:
        name = names[score.player_id] + _trophies(score.trophies)
        text = f"{place_mark(score.place)} {name} · {amount(score.net)}"
        return f"<b>{text}</b>" if score.player_id == player.id else text

    name = names[player.id]
    hidden = player.unlisted and board == "all"
    if own is None:
        standing = t("top-unranked", name=name)
    else:
        standing = t("top-own", name=name, place=own.place, net=amount(own.net))
    title = t("top-title", board=t(f"top-{board}").lower(), period=t(f"top-{period}").lower())
    text = paragraphs(
        title,
        [line(score) for score in ranking.leaders] or t("top-empty"),
        [standing, t("top-unlisted") if hidden else ""],
        "" if period == "rich" else t("top-note"),
    )
    periods = [choice(t(f"top-{each}"), each == period, "top", board, each) for each in PERIODS]
    keyboard = rows_of(periods, 2)
    if group:
        keyboard.append(
            [
                choice(t(f"top-{each}"), each == board, "top", each, period)
                for each in ("chat", "all")
            ]
        )
    if board == "all":
        wanted = "show" if player.unlisted else "hide"
        keyboard.append(
            [Button(t(f"button-top-{wanted}"), menu_data("top", board, period, wanted))]
        )
    brief = paragraphs([title, *[line(score) for score in ranking.leaders[:3]], standing])
    return Screen(text, [*keyboard, [link(t, "menu")]], brief=brief)


def stats_screen(t: Catalog, player: Player, games: list[GameStats]) -> Screen:
    title = t("stats-title", name=display_name(t, player.name) + _trophies(player.trophies))
    if not games:
        return Screen(paragraphs(title, t("no-rounds")), [[link(t, "play"), link(t, "menu")]])
    text = paragraphs(title, *(_game_lines(t, game) for game in games))
    return Screen(
        text, [[link(t, "graph")], [link(t, "history"), link(t, "menu")]], in_private="stats"
    )


def _game_lines(t: Catalog, game: GameStats) -> list[str]:
    lines = [
        t(
            "stats-game",
            game=t(f"game-{game.game}"),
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
    ]
    if game.decisions:
        share = 100 * (game.decisions - game.mistakes) // game.decisions
        lines.append(t("stats-decisions", percent=share))
    if game.mistake_hundredths:
        lines.append(t("stats-mistakes", cost=t.estimate(-game.mistake_hundredths)))
    return lines


def achievements_screen(
    t: Catalog, player: Player, progress: Mapping[Achievement, tuple[int, int]] | None = None
) -> Screen:
    earned = owned(player)
    title = t(
        "achievements-title",
        name=display_name(t, player.name),
        earned=len(earned),
        total=len(Achievement),
    )
    sections: dict[str, list[str]] = {}
    for name in Achievement:
        line = f"{'🏅' if name in earned else '▫️'} {t(f'achievement-{name}')}"
        if progress and name in progress and name not in earned:
            done, needed = progress[name]
            line += f" · {min(done, needed)}/{needed}"
        games = [t(f"game-short-{game}") for game in games_with(name)]
        where = t("achievements-anywhere") if len(games) == len(GAMES) else ", ".join(games)
        sections.setdefault(where, [f"<b>{where}</b>"]).append(line)
    text = paragraphs(title, *sections.values())
    return Screen(text, [[link(t, "menu")]], in_private="achievements")
