"""What people type, as they type it."""

import pytest


@pytest.mark.parametrize(
    ("text", "bet"),
    [
        ("/bet 50%", "500"),
        ("/bet 33 %.", "330"),
        ("/bet половина", "500"),
        ("/bet Пол", "500"),
        ("/bet half", "500"),
        ("/bet 100 + 50", "100 + 50"),
        ("/bet 100+50", "100 + 50"),
        ("/bet 100 500", "100 + 500"),
        ("/play 100", "100"),
    ],
)
async def test_bets(player, text, bet):
    await player.send(text)
    assert f"Ставка: {bet}\n" in player.sees


async def test_a_share_stops_at_the_maximum_and_is_not_raised_to_the_minimum(stage, player):
    await stage.restart(max_bet=300, min_bet=20)
    assert "за лимиты" in await player.ask("/bet 1%")
    await player.send("/bet half")
    assert "Ставка: 300\n" in player.sees


@pytest.mark.parametrize("text", ["/bet 1 500", "/bet 2\N{NO-BREAK SPACE}250 фишек", "/bet 1 000"])
async def test_thousands_written_apart_get_the_hint(player, text):
    assert "Тысячи пишутся слитно" in await player.ask(text)


@pytest.mark.parametrize("name", ["очко", "21", "Блекджек!", "jxrj", "сдфыышс"])
async def test_the_classic_game_by_its_other_names(player, name):
    await player.send("/play vegas")
    await player.send(f"/play {name}")
    assert "Классический" in player.sees
    assert "Ставка:" not in player.sees
