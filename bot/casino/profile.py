"""What players choose for themselves, and erasing them."""

from dataclasses import replace

from bot.casino.dealer import change_table, redraw
from bot.casino.session import Visit
from storage import history, players, scores, stats, tables
from storage.players import Player
from storage.tables import Place

MAX_PHRASE = 64


def set_language(visit: Visit, language: str) -> None:
    visit.player.language = language
    visit.save_player()
    if not visit.place.group and (stored := visit.stored_table()):
        redraw(visit, stored)


def set_phrase(visit: Visit, phrase: str) -> None:
    visit.player.phrase = phrase
    visit.save_player()


def set_unlisted(visit: Visit, unlisted: bool) -> None:
    visit.player.unlisted = unlisted
    visit.save_player()
    scores.set_unlisted(visit.sql, visit.player)


def forget(visit: Visit) -> bool:
    """False while a bet is in play. The wallet and gift dates stay, so nothing is paid twice."""
    player = visit.player
    if player.escrow:
        return False
    for records in (history, stats, scores):
        records.forget(visit.sql, player.id)
    blank = Player(player.id, "", bonus_day=player.bonus_day, rescued_at=player.rescued_at)
    blank.unlisted, blank.language = player.unlisted, player.language
    players.save(visit.sql, blank)
    if stored := tables.at(visit.sql, Place(player.id)):
        change_table(
            visit,
            stored,
            lambda table, at: replace(table, last=None, seats=(), surprise=None).reopened(at.now),
        )
    return True
