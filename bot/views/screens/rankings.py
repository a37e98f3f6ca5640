"""/top."""

from typing import Literal, NamedTuple

from bot.casino.players.rankings import Best, Period
from bot.views.buttons import button, choice, link
from bot.views.catalog import Catalog
from bot.views.formats import percent
from bot.views.names import display_names
from bot.views.screen import Button, Keyboard, Screen, fits_a_group, paragraphs
from storage.players import Player
from storage.rankings import DEEPEST_PLACE, Measure, Ranking
from storage.scores import DECISIONS_TO_RANK, Score

PERIODS: tuple[Period, ...] = ("week", "last", "ever")
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_FEWEST_LEADERS = 3


class Choice(NamedTuple):
    """Which ranking is shown. A button carries these words."""

    board: Literal["chat", "all"]
    period: Period
    measure: Measure | Literal["rich"]


def place_mark(place: int) -> str:
    return _MEDALS.get(place, f"{place}.")


def trophies_mark(count: int) -> str:
    if count > 1:
        return f" 🏆×{count}"
    return " 🏆" if count else ""


def top_screen(
    t: Catalog, shown: Choice, ranking: Ranking, best: Best | None, player: Player, *, group: bool
) -> Screen:
    """`best` is for a group's last week."""
    people = {player.id: player.name} | {score.player_id: score.name for score in ranking.leaders}
    names = display_names(t, people | (best.names if best else {}))
    board = t(f"top-{shown.board}")
    heading = [t(f"top-title-{shown.measure}", board=board, period=t(f"top-{shown.period}"))]
    if best and best.names:
        crowned = ", ".join([names[player_id] for player_id in best.names])
        heading.append(t(f"top-best-{best.measure}", names=crowned))
    lines = []
    for score in ranking.leaders:
        line = _line(t, shown, score, names[score.player_id])
        lines.append(f"<b>{line}</b>" if score.player_id == player.id else line)
    lines = lines or [t("top-empty")]
    own = _own_line(t, shown, ranking, player, names[player.id])
    keyboard = _buttons(t, shown, player, group=group)
    if not group:
        return Screen(paragraphs(heading, lines, own, t(f"top-note-{shown.measure}")), keyboard)

    def text_with(count: int) -> str:
        # A line without a place says already how far its player has to go.
        unplaced = [score.player_id for score in ranking.leaders[:count] if not score.place]
        return paragraphs([*heading, *lines[:count], "" if player.id in unplaced else own])

    # A group gets as many leaders as fit.
    brief = text_with(_FEWEST_LEADERS)
    for count in range(len(lines), _FEWEST_LEADERS, -1):
        screen = Screen(text_with(count), keyboard, brief=brief)
        if fits_a_group(screen):
            return screen
    return Screen(brief, keyboard, brief=brief)


def _line(t: Catalog, shown: Choice, score: Score, name: str) -> str:
    name += trophies_mark(score.trophies)
    if not score.place:
        return t("top-unplaced", name=name, count=score.decisions, needed=DECISIONS_TO_RANK)
    lost = shown.measure == "net" and score.net <= 0
    mark = f"{score.place}." if lost else place_mark(score.place)
    return f"{mark} {name} · {_figure(t, shown, score)} · <i>{t(f'title-{score.title}')}</i>"


def _figure(t: Catalog, shown: Choice, score: Score) -> str:
    if shown.measure == "skill":
        return percent(t, score.decisions, score.correct)
    return t.amount(score.net) if shown.measure == "rich" else t.net(score.net)


def _own_line(t: Catalog, shown: Choice, ranking: Ranking, player: Player, name: str) -> str:
    own = ranking.own
    if own and own.place:
        place = f"{t.number(DEEPEST_PLACE)}+" if ranking.own_is_lower else t.number(own.place)
        return t("top-own", name=name, place=place, net=_figure(t, shown, own))
    if player.unlisted and shown.board == "all":
        return t("top-unlisted")
    if shown.period == "last":
        return ""
    if shown.measure != "skill":
        return t("top-unranked", name=name)
    needed = DECISIONS_TO_RANK - (own.decisions if own else 0)
    return t("top-needs", name=name, count=needed) if needed > 0 else ""


def _buttons(t: Catalog, shown: Choice, player: Player, *, group: bool) -> Keyboard:
    words = shown._asdict()

    def row(part: str, *options: str) -> list[Button]:
        return [
            choice(
                t(f"top-{each}"),
                "top",
                *(words | {part: each}).values(),
                chosen=each == words[part],
            )
            for each in options
        ]

    keyboard = [row("measure", "skill", "net", "rich")]
    if shown.measure != "rich":
        keyboard.append(row("period", *PERIODS))
    if group:
        return [*keyboard, row("board", "chat", "all")]
    wanted = "show" if player.unlisted else "hide"
    return [*keyboard, [button(t, f"top-{wanted}", "top", *shown, wanted), link(t, "menu")]]
