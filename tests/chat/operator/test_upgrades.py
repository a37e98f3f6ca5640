"""What an older release left in chats still works."""

import shutil
from zlib import crc32

from tests.support.program import DATA


async def test_buttons_that_the_first_release_left_in_chats_still_work(stopped_stage):
    stage = stopped_stage
    shutil.copy(DATA / "format-1.db", stage.path)
    before = stage.sql("SELECT id, chat_id, revision, message_id FROM tables WHERE due")
    await stage.start()
    assert stage.path.with_name("bot.db.format-1.backup").exists()
    first, second = stage.group(2)
    for table_id, chat_id, revision, message_id in before:
        person = second if chat_id < 0 else first.private
        message = stage.world.post(person.chat, None, [])
        message.id, body = message_id, f"t:{table_id}:{revision}:stand:0"
        assert "Остаётесь" in await person.press_data(f"{body}:{crc32(body.encode()):08x}", message)
    assert (len(before), first.wallet, second.wallet, stage.problems()) == (2, 1135, 1050, [])
