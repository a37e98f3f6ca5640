"""Where words typed in a private chat go: to the wallet's table, a tournament's, or the quiz.

The player cannot see a cursor, so a word acts only when the one that they last opened or pressed
is also the lowest in the chat. Each is known by its slot; a tournament's is its id.
"""

from bot.casino.session import Session, Visit
from storage.players import Player

WALLET = 0
QUIZ = -1


def is_in_sight(player: Player) -> bool:
    if player.slot == QUIZ and not player.quiz_message_id:
        return False
    return player.slot == player.lowest_slot


def turn_to_quiz(visit: Visit) -> None:
    visit.touch(QUIZ)


def await_next_question(player: Player) -> None:
    """The next word must not answer a question that is still on its way."""
    player.quiz_message_id = 0


def note_new_message(session: Session, player_id: int, slot: int, message_id: int) -> None:
    player = session.known_player(player_id)
    player.lowest_slot = slot
    player.lowest_message_id = message_id


def note_quiz_message(player_id: int, session: Session, message_id: int, *, new: bool) -> None:
    """A quiz that takes the place of a menu may stand above a table."""
    player = session.known_player(player_id)
    player.quiz_message_id = message_id
    if new or message_id >= player.lowest_message_id:
        note_new_message(session, player_id, QUIZ, message_id)
