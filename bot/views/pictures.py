"""Charts and graphs. Importing this loads matplotlib, which only the picture worker does."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from functools import lru_cache
from io import BytesIO
from typing import Any
from zoneinfo import ZoneInfo

from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from bot.engine.cards import ACE
from bot.engine.hand import DOUBLE, HIT, SPLIT, STAND, SURRENDER, Action
from bot.engine.rules import HALVES, Game, Halves, Rules
from bot.strategy.chart import UP_CARDS, Cell, Row, strategy_chart
from bot.views.catalog import Catalog
from bot.views.hands import rank_label

_INK = "#1b1b1b"
_BLUE = "#0072b2"
# From Okabe and Ito's colour-blind palette, at different lightnesses; each cell has a letter too.
_COLOURS = {
    HIT: ("#f4f4f4", _INK),
    STAND: ("#f0e442", _INK),
    DOUBLE: (_BLUE, "white"),
    SPLIT: ("#e69f00", _INK),
    SURRENDER: ("#2b2b2b", "white"),
}
_LINE_COLOURS = ("#e69f00", _BLUE, "#009e73", "#cc79a7", "#2b2b2b")
_LINE_MARKERS = "os^Dv"
_BONUS_MARKS = {"any": "*", "suited": "°", "spades": "♠"}
_LABEL_COLUMNS = 1.7
_ROW_INCHES = 0.42
_WIDTH_INCHES = 9


@lru_cache(maxsize=32)
def chart_picture(t: Catalog, game: Game, rules: Rules) -> bytes:
    sections = strategy_chart(rules)
    cells = [cell for rows in sections.values() for row in rows for cell in row.cells]
    notes = _notes(t, cells)
    actions = [action for action in _COLOURS if any(cell.action is action for cell in cells)]
    height = 4.6 + len(notes) * 0.8 + sum(len(rows) + 2.2 for rows in sections.values())
    figure = Figure(figsize=(_WIDTH_INCHES, height * _ROW_INCHES))
    axes = figure.add_axes((0.02, 0, 0.96, 1), xlim=(-_LABEL_COLUMNS, 10), ylim=(height, 0))
    axes.set_axis_off()
    _text(axes, -_LABEL_COLUMNS, 0.8, t(f"game-{game}"), size=26, weight="bold", ha="left")

    tiles: list[tuple[float, float, Action, str]] = []
    for index, action in enumerate(actions):
        x = -_LABEL_COLUMNS + index % 3 * 3.9
        y = 1.6 + index // 3 * 1.1
        tiles.append((x, y, action, t(f"chart-letter-{action}")))
        _text(axes, x + 1.15, y + 0.5, t(f"action-{action}"), ha="left")
    y = 4.0
    for name, rows in sections.items():
        _text(axes, -_LABEL_COLUMNS, y + 0.7, t(f"chart-{name}"), weight="bold", ha="left")
        _text(axes, -0.85, y + 1.7, t("chart-dealer"), size=14)
        for column, up in enumerate(UP_CARDS):
            _text(axes, column + 0.5, y + 1.7, _points(t, up), weight="bold")
        y += 2.2
        for row in rows:
            _text(axes, -0.85, y + 0.5, _row_label(t, name, row), weight="bold")
            tiles += [(x, y, cell.action, _cell_label(t, cell)) for x, cell in enumerate(row.cells)]
            y += 1
    for index, note in enumerate(notes):
        _text(axes, -_LABEL_COLUMNS, y + 0.7 + index * 0.8, note, size=18, ha="left")
    _draw_tiles(axes, tiles)
    return _png(figure)


def balance_picture(t: Catalog, points: list[tuple[int, Halves]], zone: ZoneInfo) -> bytes:
    """One step a round, so that a night's sleep takes no room; the ticks give the times."""
    balances = [balance for _, balance in points]
    figure, axes = _graph_of_chips(t, t("graph-title", balance=t.chips(balances[-1])), 6)
    axes.plot(balances, color=_BLUE, linewidth=3, marker="o", markevery=[-1], markersize=10)

    def time_label(position: float, _: object) -> str:
        if not 0 <= position < len(points):
            return ""
        at = datetime.fromtimestamp(points[int(position)][0], zone)
        return at.strftime(f"{t('date-format')}\n%H:%M")

    axes.xaxis.set_major_locator(MaxNLocator(5, integer=True, min_n_ticks=1))
    axes.xaxis.set_major_formatter(FuncFormatter(time_label))
    return _png(figure)


def stacks_picture(t: Catalog, lines: Sequence[tuple[str, Sequence[Halves]]]) -> bytes:
    """Each leader's name, and their stack from the start through each round."""
    figure, axes = _graph_of_chips(t, t("plot-stacks"), 7)
    for (_, stacks), colour, marker in zip(lines, _LINE_COLOURS, _LINE_MARKERS, strict=False):
        axes.plot(stacks, color=colour, marker=marker, linewidth=3, markersize=8)
    names = [name for name, _ in lines]
    look = {"ncols": 2, "fontsize": 19, "frameon": False}
    legend = figure.legend(axes.lines, names, loc="outside lower center", **look)
    for label in legend.get_texts():
        label.set_parse_math(False)
    axes.xaxis.set_major_locator(MaxNLocator(10, integer=True))
    return _png(figure)


def _graph_of_chips(t: Catalog, title: str, inches: int) -> tuple[Figure, Axes]:
    """It is plotted in half chips and labelled in chips."""
    figure = Figure(figsize=(_WIDTH_INCHES, inches), layout="constrained")
    axes = figure.subplots()
    axes.set_title(title, fontsize=22, loc="left", pad=14)
    axes.yaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, HALVES, 4, 10]))
    axes.yaxis.set_major_formatter(FuncFormatter(lambda value, _: t.amount(int(value))))
    axes.tick_params(labelsize=17, length=0, pad=8)
    axes.grid(axis="y", color="#dddddd")
    axes.spines[:].set_visible(False)
    return figure, axes


def usage_picture(t: Catalog, days: Sequence[Sequence[int]], today: date) -> bytes:
    """`days` end today; each has its players, newcomers, rounds and groups."""
    figure = Figure(figsize=(_WIDTH_INCHES, 7), layout="constrained")
    labels = [f"{(today - timedelta(back)).day}" for back in reversed(range(len(days)))]
    names = ("players", "newcomers", "rounds", "groups")
    for column, (name, axes) in enumerate(zip(names, figure.subplots(2, 2).flat, strict=True)):
        counts = [day[column] for day in days]
        axes.bar_label(axes.bar(labels, counts, color=_BLUE), fontsize=14)
        axes.set_title(t(f"plot-{name}"), fontsize=20, loc="left", pad=14)
        axes.set(yticks=[], ylim=(0, max(*counts, 1) * 1.15))
        axes.tick_params(labelsize=16, length=0)
        axes.spines[:].set_visible(False)
    return _png(figure)


def _notes(t: Catalog, cells: list[Cell]) -> list[str]:
    notes = [t("chart-note-otherwise")]
    if any(cell.else_stand for cell in cells):
        notes.append(t("chart-note-else-stand"))
    if any(cell.hit_from for cell in cells):
        notes.append(t("chart-note-cards"))
    for suits, mark in _BONUS_MARKS.items():
        if any(cell.hit_for_bonus == suits for cell in cells):
            notes.append(f"{mark} {t(f'chart-note-{suits}')}")
    return [*notes, t("chart-note-insurance")]


def _points(t: Catalog, points: int) -> str:
    return rank_label(t, "A") if points == ACE else str(points)


def _row_label(t: Catalog, section: str, row: Row) -> str:
    if section == "pairs":
        return f"{_points(t, row.low)}-{_points(t, row.low)}"
    return str(row.low) if row.low == row.high else f"{row.low}\N{EN DASH}{row.high}"


def _cell_label(t: Catalog, cell: Cell) -> str:
    label = t(f"chart-letter-{cell.action}")
    if cell.else_stand:
        label += t(f"chart-letter-{STAND}").lower()
    return f"{label}{cell.hit_from or ''}{_BONUS_MARKS.get(cell.hit_for_bonus or '', '')}"


def _draw_tiles(axes: Axes, tiles: list[tuple[float, float, Action, str]]) -> None:
    corners = [[(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)] for x, y, _, _ in tiles]
    fills = [_COLOURS[action][0] for _, _, action, _ in tiles]
    axes.add_collection(PolyCollection(corners, facecolors=fills, edgecolors="white", linewidths=2))
    for x, y, action, label in tiles:
        weight = "normal" if action is HIT else "bold"
        _text(axes, x + 0.5, y + 0.53, label, weight=weight, color=_COLOURS[action][1])


def _text(axes: Axes, x: float, y: float, text: str, **style: Any) -> None:
    usual: dict[str, Any] = {"size": 18, "color": _INK, "ha": "center", "va": "center"}
    axes.text(x, y, text, **usual | style)


def _png(figure: Figure) -> bytes:
    picture = BytesIO()
    figure.savefig(picture, format="png", dpi=100)
    return picture.getvalue()
