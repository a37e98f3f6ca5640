"""The strategy chart in words, and what stands under its pictures."""

from collections import Counter

from bot.casino.coach.course import Mastery
from bot.engine.cards import ACE
from bot.engine.rules import Game, Rules
from bot.strategy.chart import UP_CARDS, Cell, Row, strategy_chart
from bot.strategy.hands import HIGH_ACE
from bot.views.catalog import Catalog
from bot.views.coach.lessons import dealer_text
from bot.views.coach.wording import kind_name, points_label
from bot.views.screen import paragraphs

_MOST_KINDS_NAMED = 8


def chart_text(t: Catalog, game: Game, rules: Rules) -> str:
    sections = [
        [f"<b>{t(f'chart-{name}')}</b>", *(_row_text(t, name, row) for row in rows)]
        for name, rows in strategy_chart(rules).items()
    ]
    notes = [t("chart-text-otherwise"), t("chart-note-insurance")]
    return paragraphs(t("chart-text-title", game=t(f"game-{game}")), *sections, notes)


def row_label(t: Catalog, section: str, row: Row) -> str:
    if section == "pairs":
        return f"{points_label(t, row.low)}-{points_label(t, row.low)}"
    return str(row.low) if row.low == row.high else f"{row.low}\N{EN DASH}{row.high}"


def mastery_caption(t: Catalog, game: Game, cells: dict[tuple[str, int], Mastery]) -> str:
    """It names the missed hands, for those who cannot see the picture."""
    counts = Counter(cells.values())
    missed = Counter(kind for (kind, _), level in cells.items() if level is Mastery.MISSED)
    kinds = [kind_name(t, kind) for kind, _ in missed.most_common(_MOST_KINDS_NAMED)]
    caption = t(
        "mastery-caption",
        game=t(f"game-{game}"),
        mastered=counts[Mastery.MASTERED],
        missed=counts[Mastery.MISSED],
    )
    return paragraphs([caption, t("mastery-missed", kinds=", ".join(kinds)) if kinds else ""])


def _row_text(t: Catalog, section: str, row: Row) -> str:
    """The commonest advice comes last, as what to do otherwise."""
    against: dict[Cell, list[int]] = {}
    for up, cell in zip(UP_CARDS, row.cells, strict=True):
        against.setdefault(cell, []).append(HIGH_ACE if up == ACE else up)
    usual = max(against, key=lambda cell: len(against[cell]))
    parts = [
        t("chart-text-against", up=dealer_text(t, ups), advice=_advice(t, cell))
        for cell, ups in against.items()
        if cell != usual
    ]
    parts.append(t("chart-text-else" if parts else "chart-text-always", advice=_advice(t, usual)))
    return f"{row_label(t, section, row)}: {'; '.join(parts)}."


def _advice(t: Catalog, cell: Cell) -> str:
    exceptions = []
    if cell.else_stand:
        exceptions.append(t("chart-text-else-stand"))
    if cell.hit_from:
        exceptions.append(t("chart-text-cards", cards=cell.hit_from))
    if cell.hit_for_bonus:
        exceptions.append(t(f"chart-text-{cell.hit_for_bonus}"))
    move = t("why-move", move=t(f"action-{cell.action}"))
    return f"{move} ({', '.join(exceptions)})" if exceptions else move
