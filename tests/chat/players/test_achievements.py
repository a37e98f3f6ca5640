"""Achievements: when they are earned, and how they are shown."""

import pytest


@pytest.mark.parametrize(
    ("game", "cards", "moves", "achievement"),
    [
        ("classic", "AS 9H KD", [], "Первый блэкджек"),
        ("classic", "KS 9H KD KC KH AS AS AS AS 9D", ["Разделить"] * 3, "Четыре руки"),
        ("spanish", "2S 7H 3D KC 6S KD", ["Удвоить"] * 2, "повторным удвоением"),
        ("spanish", "2S 9H 3D 9C 4S 5D 7C", ["Ещё"] * 3, "из пяти карт"),
        ("spanish", "2S 9H 3D 9C 4S 2D 3C 7C", ["Ещё"] * 4, "из шести карт"),
        ("spanish", "2S 9H 3D 9C 2D 2C 3C 4H 5H", ["Ещё"] * 5, "из семи карт"),
        ("spanish", "6S 9H 7D 9C 8S", ["Ещё"], "Бонус за 6-7-8"),
        ("spanish", "6H 9H 7H 9C 8H", ["Ещё"], "6-7-8 одной масти"),
        ("spanish", "7S 9H 7D 9C 7S", ["Ещё"], "Бонус за 7-7-7"),
        ("spanish-casino", "7S 9H 7S 9C 7S", ["Ещё"], "7-7-7 одной масти"),
        ("spanish", "7H 7H 7H 9C 7H", ["Ещё"], "Супербонус"),
    ],
)
async def test_an_achievement_is_announced_once_inside_the_result(
    stage, player, game, cards, moves, achievement
):
    await player.send(f"/play {game}")
    for first_time in (True, False):
        await player.deal(cards, bet="10")
        messages = len(player.from_bot)
        for move in moves:
            await player.press(move)
        announced = [line for line in player.sees.splitlines() if "Достижение" in line]
        assert [achievement in line for line in announced] == [True] * first_time
        assert len(player.from_bot) == messages


async def test_an_achievement_is_announced_on_a_group_table(stage):
    (player,) = stage.group(1)
    await player.send("/play")
    await player.deal("AS 9H KD")
    assert "Первый блэкджек" in player.sees
    assert player.from_bot == [player.table]


async def test_achievements_for_a_run_of_wins_and_for_a_hundred_rounds(stage, player):
    for _ in range(5):
        await player.win("10")
    assert "Пять побед подряд" in player.sees
    stage.sql("UPDATE stats SET rounds = 99")
    await player.lose("10")
    assert "Сто раздач" in player.sees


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
