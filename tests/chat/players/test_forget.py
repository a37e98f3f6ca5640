"""/forget erases what it says, and is no way out of a loss or a ban."""

from tests.support.stage import deal


async def forget(person):
    question = await person.private.send("/forget")
    await person.private.press("Да, удалить", question)
    assert "удалены" in question.text


async def test_playing_again_brings_the_true_score_back(stage):
    (player,) = stage.group(1)
    await player.lose("500")
    await forget(player)
    for person in (player, player.private):
        assert "никого" in await person.ask("/top")
        assert "сыграйте раздачу" in await person.ask("/top ever")
    await deal([player], "KS 9H QD 9C")
    await player.press("Хватит")
    for person in (player, player.private):
        assert "🥇 ИгрокБ · −400" in await person.ask("/top")
        assert "🥇 ИгрокБ · −400" in await person.ask("/top ever")


async def test_a_shared_round_goes_with_the_last_of_its_players(stage):
    first, second, other = stage.group(3)
    await first.private.send("/seed первая")
    await second.private.send("/seed вторая")
    await deal([first, second], "AS AD 9H KS KD")
    await forget(first)
    assert "первая" in await other.ask("/verify")
    await forget(second)
    await stage.wait(6)
    assert "Дилер" not in other.sees
    assert "нечего" in await other.ask("/verify")
    await stage.restart()
    assert not any(text.encode() in stage.path.read_bytes() for text in ("первая", "вторая"))
    await other.win()
    assert other.wallet == 1100


async def test_the_question_says_that_the_streak_goes(player):
    assert "серия бонусов" in await player.ask("/forget")


async def test_a_banned_player_is_unranked_and_can_forget_but_stays_banned(stage, player):
    await stage.restart(admin_ids="2")
    admin = stage.person(2)
    await player.win()
    await player.deal("KS 9H QD 9C")
    await admin.send("/ban 1")
    assert "ИгрокБ" not in await admin.ask("/top")
    await admin.send("/unban 1")
    assert "🥇 ИгрокБ" in await admin.ask("/top")

    await admin.send("/ban 1")
    await player.send("/leave")
    for period in ("week", "ever", "rich"):
        assert "ИгрокБ" not in await admin.ask(f"/top {period}")
    await forget(player)
    assert "закрыт" in await player.ask("/play")
    assert stage.sql("SELECT name, banned FROM players WHERE id = 1") == [("", 1)]
    assert stage.sql("SELECT * FROM results") == []


async def test_forget_does_not_bring_the_next_rescue_closer(player):
    await player.lose("всё")
    await player.send("/rescue")
    await player.lose("всё")
    await player.press("Да, удалить", await player.send("/forget"))
    assert "Приходите через" in await player.ask("/rescue")
    assert player.wallet == 0


async def test_forget_erases_a_player_and_pays_nothing_twice(stage):
    player, friend = stage.person(3, "Забудьменя"), stage.person(4)
    chat = stage.group(1)[0].chat
    await deal([player.in_chat(chat), friend.in_chat(chat)], "AS AD 9H KS KD")
    await player.send("/seed тайнаяфраза")
    await player.send("/bonus")
    await player.deal("KS 9H 7D KC", bet="50")
    question = await player.send("/forget")
    assert "ставка в игре" in await player.press("Да, удалить", question)
    await player.press("Хватит")
    assert "для другого игрока" in await friend.press("Да, удалить", question)
    await player.press("Да, удалить", question)
    assert "удалены" in question.text

    await stage.restart()
    assert not any(
        text.encode() in stage.path.read_bytes() for text in ("Забудьменя", "тайнаяфраза")
    )
    assert "Забудьменя" not in await friend.ask("/top")
    assert (await friend.send("/verify")).file
    for command in ("/history", "/stats"):
        assert "пока нет" in await player.ask(command)
    assert "нечего" in await player.ask("/verify")
    await player.send("/bonus")
    assert player.wallet == 1300
