"""What players choose for themselves."""

from bot.casino.session import Session, Visit
from storage import (
    players,
    scores,
)

MAX_PHRASE = 64


def chosen_languages(session: Session) -> dict[int, str]:
    return players.chosen_languages(session.sql)


def set_phrase(visit: Visit, phrase: str) -> None:
    visit.player.phrase = phrase


def set_unlisted(visit: Visit, *, unlisted: bool) -> None:
    visit.player.unlisted = unlisted
    scores.set_unlisted(visit.sql, visit.player)


def set_announcements(visit: Visit, *, wanted: bool) -> None:
    visit.player.announcements = wanted
