"""Achievements: when they are earned, and how they are shown."""

import pytest

from bot.casino.players.achievements import Achievement, games_with
from tests.support.texts import says, text, texts


@pytest.mark.parametrize(
    ("game", "cards", "moves", "achievement"),
    [
        ("classic", "AS 9H KD", [], "blackjack"),
        ("classic", "KS 9H KD KC KH AS AS AS AS 9D", ["split"] * 3, "four-hands"),
        ("spanish", "2S 7H 3D KC 6S KD", ["double"] * 2, "redouble"),
        ("spanish", "2S 9H 3D 9C 4S 5D 7C", ["hit"] * 3, "five-cards"),
        ("spanish", "2S 9H 3D 9C 4S 2D 3C 7C", ["hit"] * 4, "six-cards"),
        ("spanish", "2S 9H 3D 9C 2D 2C 3C 4H 5H", ["hit"] * 5, "seven-cards"),
        ("spanish", "6S 9H 7D 9C 8S", ["hit"], "mixed-678"),
        ("spanish", "6H 9H 7H 9C 8H", ["hit"], "suited-678"),
        ("spanish", "7S 9H 7D 9C 7S", ["hit"], "mixed-777"),
        ("spanish-casino", "7S 9H 7S 9C 7S", ["hit"], "suited-777"),
        ("spanish", "7H 7H 7H 9C 7H", ["hit"], "super-777"),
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
            await player.press(f"action-{move}")
        announced = [line for line in player.lines if says(line, "achievement-unlocked")]
        naming_it = [line for line in announced if says(line, f"achievement-{achievement}")]
        assert len(naming_it) == first_time
        assert bool(announced) == first_time
        assert len(player.from_bot) == messages


async def test_an_achievement_is_announced_on_a_group_table(stage):
    (player,) = stage.group(1)
    await player.send("/play")
    await player.deal("AS 9H KD")
    assert says(player.sees, "achievement-blackjack")
    assert player.from_bot == [player.table]


async def test_achievements_for_a_run_of_wins_and_for_a_hundred_rounds(stage, player):
    for _ in range(5):
        await player.win("10")
    assert says(player.sees, "achievement-five-wins")
    stage.sql("UPDATE stats SET rounds = 99")
    await player.lose("10")
    assert says(player.sees, "achievement-veteran")


async def test_a_run_of_wins_goes_on_across_games_and_ends_at_a_loss(player):
    await player.win()
    await player.lose()
    for _ in range(3):
        await player.win()
    await player.send("/play vegas")
    await player.win()
    assert text("achievement-five-wins", count="4/5") in await player.ask("/achievements")
    await player.win()
    assert says(
        player.sees, "achievement-unlocked", name=f"🥉 {text('achievement-five-wins', count=5)}"
    )


async def test_achievements_show_their_progress_and_their_games(player):
    await player.win()
    await player.send("/bonus")
    anywhere, *special = (await player.ask("/achievements")).split("\n\n")[1:]
    assert text("achievement-veteran", count="1/100") in anywhere
    assert text("achievement-week-streak", count="1/7") in anywhere
    spanish, casino = texts("game-short-spanish", "game-short-spanish-casino")
    assert special[0].startswith(f"{spanish}\n▫ {text('achievement-redouble')}")
    assert special[1].startswith(f"{spanish}, {casino}\n")
    assert says(special[1], "achievement-super-777")
    await player.stage.jump_to(player.stage.clock.time + 3 * 24 * 3600)
    assert text("achievement-week-streak", count="0/7") in await player.ask("/achievements")


async def test_each_tier_is_announced_once_and_the_next_is_shown(stage, player):
    await player.deal("AS 9H KD")
    stage.sql("UPDATE stats SET blackjacks = 24")
    await player.deal("AS 9H KD")
    silver = f"🥈 {text('achievement-blackjack', count=25)}"
    assert says(player.sees, "achievement-unlocked", name=silver)
    await player.deal("AS 9H KD")
    assert not says(player.sees, "achievement-unlocked")
    assert f"🥈 {text('achievement-blackjack', count='26/250')}" in await player.ask(
        "/achievements"
    )
    assert stage.stored.player(player).achievements == "blackjack blackjack:2"


async def test_a_hint_ends_a_run_of_right_moves(stage, player):
    await player.win()
    stage.sql("UPDATE players SET recent_moves = ?", "1" * 19)
    await player.deal("KS 9H QD 9C")
    await player.press("button-hint")
    await player.press("action-stand")
    assert stage.stored.player(player).achievements == ""
    stage.sql("UPDATE players SET recent_moves = ?", "1" * 19)
    await player.win()
    assert says(player.sees, "achievement-right-run", count=20)


async def test_a_won_double_and_a_won_split(stage, player):
    await player.deal("5S 6C 6H 2D KS 4H")
    await player.press("action-double")
    assert stage.stored.player(player).achievements == ""
    await player.deal("5S 6C 6H KD KS KH")
    await player.press("action-double")
    await player.deal("8S 7H 8D KC 2C KD")
    for move in ("split", "stand", "stand"):
        await player.press(f"action-{move}")
    assert stage.stored.player(player).achievements == "double-won"
    await player.deal("8S 7H 8D KC KH KD")
    for move in ("split", "stand", "stand"):
        await player.press(f"action-{move}")
    assert stage.stored.player(player).achievements == "double-won split-won"


def test_at_least_twelve_can_be_had_in_the_default_game():
    assert sum("classic" in games_with(each) for each in Achievement) >= 12


async def test_a_tier_that_earlier_rounds_have_earned_is_given_when_the_list_is_opened(
    stage, player
):
    await player.win()
    stage.sql("UPDATE stats SET blackjacks = 30")
    await player.press("action-stand", await player.send("/puzzle"))
    assert stage.stored.player(player).achievements == ""
    shown = await player.ask("/achievements")
    assert f"🥈 {text('achievement-blackjack', count='30/250')}" in shown
    assert stage.stored.player(player).achievements == "blackjack blackjack:2"


async def test_a_won_split_counts_though_another_box_lost(stage, player):
    await player.deal("8S KS 7H 8D 2D KC KH KD", "10 10")
    for move in ("split", "stand", "stand", "stand"):
        await player.press(f"action-{move}")
    assert stage.stored.player(player).achievements == "split-won"
