"""The chips on the keyboard, and all-in."""

import pytest


def chips(player):
    return " ".join(label for label in player.labels if label.startswith("+"))


@pytest.mark.parametrize(
    ("wallet", "most", "labels"),
    [
        (1000, 5000, "+10 +50 +100 +500"),
        (4000, 5000, "+50 +100 +500 +1 000"),
        (1_000_000, 5000, "+100 +500 +1 000 +5 000"),
        (1_000_000, 200, "+10 +50 +100"),
    ],
)
async def test_chips_fit_the_wallet_and_the_limits(stage, player, wallet, most, labels):
    await stage.restart(start_chips=wallet, max_bet=most)
    await player.send("/play")
    assert chips(player) == labels
    await player.press(labels.rpartition(" +")[2])
    assert f"Ставка: {labels.rpartition('+')[2]}\n" in player.sees


async def test_chips_change_only_between_rounds(stage, player):
    await stage.restart(start_chips=3900)
    await player.send("/play")
    await player.press("+10")
    await player.press("Бонус")
    await player.press("Сброс")
    assert chips(player) == "+10 +50 +100 +500"
    await player.win()
    await player.press("Другая ставка")
    assert chips(player) == "+50 +100 +500 +1 000"
    await player.lose("3000")
    await player.press("Другая ставка")
    assert chips(player) == "+10 +50 +100 +500"


async def test_all_in_says_when_it_is_only_the_maximum(stage, player):
    await stage.restart(max_bet=300)
    await player.send("/play")
    await player.press("Ва-банк: макс. 300")
    assert "максимум стола: 300 фишек" in player.sees
    await player.press("Да")
    assert "Ставка: 300\n" in player.sees

    (in_group,) = stage.group(1)
    await in_group.send("/play")
    assert await in_group.press("Ва-банк") == "Максимум: 300 фишек? Нажмите ещё раз."


async def test_all_in_asks_first_and_hides_what_cannot_be_paid(stage, player):
    await player.send("/play")
    await player.press("Ва-банк")
    assert "Раздать" not in player.labels
    await player.press("Отмена")
    await player.press("Ва-банк")
    await player.press("Да, ва-банк")
    assert player.labels[4:] == ["Сброс", "Ва-банк", "🎁 Бонус", "☰ Меню", "Раздать"]

    stage.stack("8S AH 8D")
    await player.press("Раздать")
    assert player.labels == ["Ещё", "Хватит", "Сдаться", "💡 Подсказка"]
