"""What the bot says about the past is true, and agrees with itself."""

import re


async def test_a_mistake_after_a_hint_costs_the_same_in_history_and_statistics(player):
    await player.deal("5S 6C 6H KD KS")
    await player.press("Подсказка")
    await player.press("Хватит")
    history = await player.send("/history")
    await player.press("⚠", history)
    cost = re.search(r"Хватит \((\S+)\)", history.text)[1]
    assert f"Цена ошибок в фишках: {cost}" in await player.ask("/stats")


async def test_a_run_of_wins_goes_on_across_games_and_ends_at_a_loss(player):
    await player.win()
    await player.lose()
    for _ in range(3):
        await player.win()
    await player.send("/play vegas")
    await player.win()
    assert "Пять побед подряд · 4/5" in await player.ask("/achievements")
    await player.win()
    assert "Достижение: Пять побед подряд" in player.sees


async def test_achievements_show_their_progress_and_their_games(player):
    await player.win()
    await player.send("/bonus")
    anywhere, *special = (await player.ask("/achievements")).split("\n\n")[1:]
    assert "в одной игре · 1/100" in anywhere
    assert "дней подряд · 1/7" in anywhere
    assert special[0].startswith("Испанский\n▫ Победа с повторным удвоением")
    assert special[1].startswith("Испанский, Казино 21\n")
    assert "Супербонус" in special[1]
    await player.stage.jump_to(player.stage.clock.time + 2 * 24 * 3600)
    assert "дней подряд · 0/7" in await player.ask("/achievements")
