"""Where words typed in a private chat go: to the wallet's table, a tournament's, or the quiz.

The player cannot see a cursor, so a word acts only when the one that they last opened or pressed
is also the lowest in the chat. Each is known by its slot; a tournament's is its id.
"""

from bot.casino.origin import Link
from bot.casino.session import QUIZ, Session, Visit
from storage import tables


def is_in_sight(visit: Visit) -> bool:
    """Whether the one last touched is the lowest. A phone can show it before its send returns."""
    player = visit.player
    origin = visit.origin
    if player.slot != QUIZ and origin.slot_sent not in (None, player.slot):
        # That one may have landed below this table, even if Telegram never said so.
        return False
    if player.called_down_at and (player.slot == QUIZ or player.slot != player.lowest_slot):
        sent = origin.slot_sent == player.slot and origin.posted_at >= player.called_down_at
        return sent and player.id not in visit.unreachable
    if player.slot == QUIZ:
        # A chat can hold several quizzes' messages, which share the slot.
        return player.lowest_slot == QUIZ and player.quiz_message_id == player.lowest_message_id
    return player.slot == player.lowest_slot


def turn_to_quiz(visit: Visit) -> None:
    """A typed answer brings a new question, which the next word must not answer unseen."""
    if visit.origin.date or visit.player.slot != QUIZ:
        visit.turn_to(QUIZ)


def touch_message(visit: Visit, link: Link) -> None:
    """A press on a link to another screen counts as touching the table or quiz that has it."""
    slot = link.slot
    if slot is None:
        slot = tables.slot_of_message(visit.sql, visit.place.chat_id, link.message_id)
    if slot == QUIZ:
        visit.player.quiz_message_id = link.message_id
    if slot is not None:
        visit.touch(slot)


def note_new_message(session: Session, player_id: int, slot: int, message_id: int) -> None:
    player = session.known_player(player_id)
    player.lowest_slot = slot
    player.lowest_message_id = message_id
    if slot == player.slot:
        player.called_down_at = 0


def note_quiz_message(player_id: int, session: Session, message_id: int, *, new: bool) -> None:
    """A quiz that takes the place of a menu may stand above a table."""
    player = session.known_player(player_id)
    player.quiz_message_id = message_id
    if new or message_id >= player.lowest_message_id:
        note_new_message(session, player_id, QUIZ, message_id)
    elif player.slot == QUIZ:
        player.called_down_at = 0
