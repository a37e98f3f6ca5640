"""Charts and graphs. Importing this loads matplotlib, which only the picture worker does."""

from collections.abc import Callable, Sequence
from datetime import date, datetime, timedelta
from functools import lru_cache
from io import BytesIO
from typing import Any, Literal, NamedTuple
from zoneinfo import ZoneInfo

from matplotlib.axes import Axes
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.ticker import FuncFormatter, MaxNLocator

from bot.casino.coach.course import Mastery, combined
from bot.engine.hand import DOUBLE, HIT, SPLIT, STAND, SURRENDER
from bot.engine.rules import HALVES, Game, Halves, Rules
from bot.strategy.chart import UP_CARDS, Cell, Row, SectionName, strategy_chart
from bot.views.catalog import Catalog
from bot.views.coach.charts import chart_text, row_label
from bot.views.coach.wording import points_label


class _Tile(NamedTuple):
    label: str
    fill: str
    ink: str
    weight: Literal["normal", "bold"] = "bold"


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
# Each level has its own sign and its own lightness.
_MASTERY = {
    Mastery.MASTERED: _Tile("✓", "#8fd3bd", _INK),
    Mastery.BEGUN: _Tile("•", "#dcdcdc", _INK),
    Mastery.MISSED: _Tile("!", "#2b2b2b", "white"),
}
_UNMET = _Tile("", "#f7f7f7", "#8a8a8a", "normal")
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
    actions = [action for action in _COLOURS if any(cell.action is action for cell in cells)]
    legend = {t(f"action-{action}"): _move_tile(t, Cell(action)) for action in actions}
    return _grid(
        t,
        game,
        rules,
        legend,
        _notes(t, cells),
        lambda _section, row, column: _move_tile(t, row.cells[column]),
    )


def chart_in_words(t: Catalog, game: Game, rules: Rules) -> bytes:
    """It is no picture, but working a chart out takes too long for the bot's own process."""
    return chart_text(t, game, rules).encode()


def mastery_picture(
    t: Catalog, game: Game, rules: Rules, levels: dict[tuple[str, int], Mastery]
) -> bytes:
    """The same chart, with a sign on each cell that the player has met."""

    def tile(section: SectionName, row: Row, column: int) -> _Tile:
        letter = t(f"chart-letter-{row.cells[column].action}")
        shape = "pair" if section == "pairs" else section.partition("-")[0]
        cells = [(f"{shape}-{total}", UP_CARDS[column]) for total in range(row.low, row.high + 1)]
        met = [levels[cell] for cell in cells if cell in levels]
        if not met:
            return _UNMET._replace(label=letter)
        marked = _MASTERY[combined(met)]
        return marked._replace(label=letter + marked.label)

    legend = {t(f"mastery-note-{level.name.lower()}"): _MASTERY[level] for level in _MASTERY}
    legend[t("mastery-note-unmet")] = _UNMET
    moves = [f"{t(f'chart-letter-{action}')} — {t(f'action-{action}')}" for action in _COLOURS]
    notes = [", ".join(moves[:3]), ", ".join(moves[3:])]
    return _grid(t, game, rules, legend, notes, tile)


def _grid(
    t: Catalog,
    game: Game,
    rules: Rules,
    legend: dict[str, _Tile],
    notes: list[str],
    tile_at: Callable[[SectionName, Row, int], _Tile],
) -> bytes:
    sections = strategy_chart(rules)
    height = 4.6 + len(notes) * 0.8 + sum(len(rows) + 2.2 for rows in sections.values())
    figure = Figure(figsize=(_WIDTH_INCHES, height * _ROW_INCHES))
    axes = figure.add_axes((0.02, 0, 0.96, 1), xlim=(-_LABEL_COLUMNS, 10), ylim=(height, 0))
    axes.set_axis_off()
    _text(axes, -_LABEL_COLUMNS, 0.8, t(f"game-{game}"), size=26, weight="bold", ha="left")

    tiles: dict[tuple[float, float], _Tile] = {}
    for index, (meaning, tile) in enumerate(legend.items()):
        x = -_LABEL_COLUMNS + index % 3 * 3.9
        y = 1.6 + index // 3 * 1.1
        tiles[x, y] = tile
        _text(axes, x + 1.15, y + 0.5, meaning, ha="left")
    y = 4.0
    for name, rows in sections.items():
        _text(axes, -_LABEL_COLUMNS, y + 0.7, t(f"chart-{name}"), weight="bold", ha="left")
        _text(axes, -0.85, y + 1.7, t("chart-dealer"), size=14)
        for column, up in enumerate(UP_CARDS):
            _text(axes, column + 0.5, y + 1.7, points_label(t, up), weight="bold")
        y += 2.2
        for row in rows:
            _text(axes, -0.85, y + 0.5, row_label(t, name, row), weight="bold")
            for column in range(len(UP_CARDS)):
                tiles[column, y] = tile_at(name, row, column)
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
    numbers = [(today - timedelta(back)).day for back in reversed(range(len(days)))]
    weekly = range(len(days) - 1, -1, -7)
    names = ("players", "newcomers", "rounds", "groups")
    for column, (name, axes) in enumerate(zip(names, figure.subplots(2, 2).flat, strict=True)):
        counts = [day[column] for day in days]
        axes.bar(range(len(days)), counts, color=_BLUE)
        axes.set_title(t(f"plot-{name}"), fontsize=20, loc="left", pad=14)
        axes.set_xticks(weekly, [str(numbers[index]) for index in weekly])
        axes.set_ylim(0, max(*counts, 1))
        axes.yaxis.set_major_locator(MaxNLocator(4, integer=True))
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


def _move_tile(t: Catalog, cell: Cell) -> _Tile:
    label = t(f"chart-letter-{cell.action}")
    if cell.else_stand:
        label += t(f"chart-letter-{STAND}").lower()
    label += f"{cell.hit_from or ''}{_BONUS_MARKS.get(cell.hit_for_bonus or '', '')}"
    fill, ink = _COLOURS[cell.action]
    return _Tile(label, fill, ink, "normal" if cell.action is HIT else "bold")


def _draw_tiles(axes: Axes, tiles: dict[tuple[float, float], _Tile]) -> None:
    corners = [[(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)] for x, y in tiles]
    fills = [tile.fill for tile in tiles.values()]
    axes.add_collection(PolyCollection(corners, facecolors=fills, edgecolors="white", linewidths=2))
    for (x, y), tile in tiles.items():
        _text(axes, x + 0.5, y + 0.53, tile.label, weight=tile.weight, color=tile.ink)


def _text(axes: Axes, x: float, y: float, text: str, **style: Any) -> None:
    usual: dict[str, Any] = {"size": 18, "color": _INK, "ha": "center", "va": "center"}
    axes.text(x, y, text, **usual | style)


def _png(figure: Figure) -> bytes:
    picture = BytesIO()
    figure.savefig(picture, format="png", dpi=100)
    return picture.getvalue()
