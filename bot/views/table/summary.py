"""What a shared table says of its evening once play has stopped."""

from collections.abc import Mapping

from bot.engine.hand import make_hand
from bot.engine.table.evening import Decision, Evening, Tally
from bot.strategy.situation import Situation, from_code
from bot.views.catalog import Catalog
from bot.views.coach.explanations import why_button_for, wrong_move_line
from bot.views.coach.wording import matchup, move_name
from bot.views.formats import percent
from bot.views.hands import hand_text
from bot.views.screen import Button, paragraphs

_MOST_NAMES = 20


def summary_text(t: Catalog, evening: Evening, names: Mapping[int, str], *, hints: bool) -> str:
    tallies = sorted(evening.tallies, key=lambda tally: -tally.net)
    rows = [_tally_line(t, tally, names[tally.player]) for tally in tallies[:_MOST_NAMES]]
    if more := len(tallies) - len(rows):
        rows.append(t("and-more", names="…", count=more))
    if best := evening.best:
        hand = hand_text(t, make_hand(best.cards, 0), in_play=False)
        rows.append(t("evening-best", name=names[best.player], hand=hand, net=t.net(best.net)))
    lessons = _decision_lines(t, evening, names) if hints else []
    return paragraphs([t("evening-title", rounds=evening.rounds), *rows], *lessons)


def why_button(t: Catalog, mistake: Decision) -> Button:
    return why_button_for(t, _situation(mistake), mistake.made)


def _tally_line(t: Catalog, tally: Tally, name: str) -> str:
    line = f"<b>{name}</b> · {t.net(tally.net)}"
    return f"{line} · 🎯 {percent(t, tally.decisions, tally.correct)}" if tally.decisions else line


def _decision_lines(t: Catalog, evening: Evening, names: Mapping[int, str]) -> list[str]:
    blocks = []
    if hardest := evening.hardest:
        situation = _situation(hardest)
        move = move_name(t, situation, hardest.made)
        name = names[hardest.player]
        blocks.append(t("evening-hardest", name=name, matchup=matchup(t, situation), move=move))
    if worst := evening.worst:
        mistake = wrong_move_line(t, _situation(worst), worst.made, worst.best)
        blocks.append(t("evening-worst", name=names[worst.player], mistake=mistake))
    return blocks


def _situation(decision: Decision) -> Situation:
    situation = from_code(decision.situation)
    assert situation
    return situation
