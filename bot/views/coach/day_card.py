"""The day's card in a group. It shows no hand and no answer, and fits twelve lines."""

from bot.casino.coach.day_card import DayCard, Member
from bot.views.catalog import Catalog
from bot.views.coach.quizzes import marks_row
from bot.views.formats import day_text
from bot.views.names import display_names
from bot.views.screen import Button, Screen, fits_a_group, paragraphs

# So many get two lines each. More get one, which has room for little of a name.
_MOST_IN_FULL = 5
_NAME_IN_FULL = 18
_NAME_IN_BRIEF = 7


def day_card_screen(t: Catalog, card: DayCard, url: str) -> Screen:
    screen = _screen(t, card, url)
    # Long numbers, or the marks that tell namesakes apart, can make a line wrap.
    while card.members and not fits_a_group(screen):
        card = card._replace(members=card.members[:-1], has_more=True)
        screen = _screen(t, card, url)
    return screen


def _screen(t: Catalog, card: DayCard, url: str) -> Screen:
    in_full = len(card.members) <= _MOST_IN_FULL
    longest = _NAME_IN_FULL if in_full else _NAME_IN_BRIEF
    names = display_names(t, {each.player_id: each.name[:longest] for each in card.members})
    lines = [t("day-card-title", date=day_text(t, card.day), game=t(f"game-short-{card.game}"))]
    for member in card.members:
        name = names[member.player_id]
        lines += _in_full(t, member, name) if in_full else [_in_brief(member, name)]
    if card.has_more:
        lines.append(t("day-card-more"))
    if not card.members:
        lines.append(t("day-card-empty"))
    play = Button(t("button-solve-puzzle"), "", "primary", url)
    return Screen(paragraphs(lines), [[play]], for_everyone=True)


def _in_full(t: Catalog, member: Member, name: str) -> list[str]:
    place = t("day-card-place", place=member.place) if member.place else ""
    heading = " · ".join(filter(None, [f"<b>{name}</b>", place]))
    if not member.marks:
        return [heading, t("day-card-unsolved")]
    return [heading, f"{marks_row(member.marks)} {t('day-card-streak', days=member.streak)}"]


def _in_brief(member: Member, name: str) -> str:
    streak = f"🔥{member.streak}" if member.streak else ""
    place = f"🏆{member.place}" if member.place else ""
    return " ".join(filter(None, [marks_row(member.marks), name, streak + place]))
