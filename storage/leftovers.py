"""Raw copies that may hold an erased player's name or phrase, outside any feature's tables."""

from storage.database import Sql
from storage.players import Player


def forget(sql: Sql, player: Player) -> None:
    """Must run while the player still has their phrase and their results."""
    sql.execute(
        """DELETE FROM inbox WHERE ? IN (
               json_extract(content, '$.message.from.id'),
               json_extract(content, '$.edited_message.from.id'),
               json_extract(content, '$.callback_query.from.id')
           )""",
        (player.id,),
    )
    # An unreadable row cannot be edited, so all of its content goes if it may be about them.
    sql.execute(
        """UPDATE set_aside SET content = NULL
           WHERE source = 'tables' AND CAST(content AS TEXT) GLOB '*[^0-9]' || ?1 || '[^0-9]*'
               OR source = 'rounds' AND id IN (SELECT round_id FROM results WHERE player_id = ?1)
               OR ?2 != '' AND instr(CAST(content AS TEXT), ?2)""",
        (player.id, player.phrase),
    )
