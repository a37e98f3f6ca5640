"""What an older release left in chats still works."""

import shutil
from zlib import crc32

from tests.support.program import DATA
from tests.support.texts import says


async def test_buttons_that_the_first_release_left_in_chats_still_work(stopped_stage):
    stage = stopped_stage
    shutil.copy(DATA / "format-1.db", stage.path)
    before = [row for row in stage.stored.rows("tables") if row.due]
    await stage.start()
    assert stage.path.with_name("bot.db.format-1.backup").exists()
    first, second = stage.group(2)
    for row in before:
        person = second if row.chat_id < 0 else first.private
        message = stage.world.post(person.chat, None, [])
        message.id, body = row.message_id, f"t:{row.id}:{row.revision}:stand:0"
        assert says(
            await person.press_data(f"{body}:{crc32(body.encode()):08x}", message), "toast-stand"
        )
    assert len(before) == 2
    assert first.wallet == 1135
    assert second.wallet == 1050
    assert stage.problems() == []
