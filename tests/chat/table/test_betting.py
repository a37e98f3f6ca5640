"""The chips on the keyboard, and all-in."""

import pytest

from tests.support.texts import chips, says, text, texts


def chip_labels(player):
    return " ".join(label for label in player.labels if label.startswith("+"))


@pytest.mark.parametrize(
    ("wallet", "most", "labels"),
    [
        (1000, 5000, "+10 +50 +100 +500"),
        (4000, 5000, "+10 +100 +500 +1 000"),
        (1_000_000, 5000, "+10 +500 +1 000 +5 000"),
        (1_000_000, 200, "+10 +50 +100"),
    ],
)
async def test_chips_fit_the_wallet_and_the_limits(stage, player, wallet, most, labels):
    await stage.restart(start_chips=wallet, max_bet=most)
    await player.send("/play")
    assert chip_labels(player) == labels
    await player.press(labels.rpartition(" +")[2])
    assert text("your-bet", bets=labels.rpartition("+")[2]) in player.lines


async def test_chips_change_only_between_rounds(stage, player):
    await stage.restart(start_chips=3900)
    await player.send("/play")
    await player.press("+10")
    await player.press("button-bonus")
    await player.press("button-clear")
    assert chip_labels(player) == "+10 +50 +100 +500"
    await player.win()
    await player.press("button-edit")
    assert chip_labels(player) == "+10 +100 +500 +1 000"
    await player.lose("3000")
    await player.press("button-edit")
    assert chip_labels(player) == "+10 +50 +100 +500"


async def test_all_in_says_when_it_is_only_the_maximum(stage, player):
    await stage.restart(max_bet=300)
    await player.send("/play")
    await player.press("button-all-in-capped", bet=300)
    assert says(player.sees, "maximum-question", chips=chips(300))
    await player.press("button-sure-capped")
    assert text("your-bet", bets=300) in player.lines

    (in_group,) = stage.group(1)
    await in_group.send("/play")
    assert await in_group.press("button-all-in") == text("toast-maximum", chips=chips(300))


async def test_all_in_asks_first_and_hides_what_cannot_be_paid(stage, player):
    await player.send("/play")
    await player.press("button-all-in")
    assert not player.offered("button-deal")
    await player.press("button-cancel")
    await player.press("button-all-in")
    await player.press("button-sure")
    offered = ("halve", "clear", "all-in", "bonus", "menu", "deal")
    assert player.labels[4:] == [text(f"button-{name}") for name in offered]

    stage.stack("8S AH 8D")
    await player.press("button-deal")
    assert player.labels == texts("action-hit", "action-stand", "action-surrender", "button-hint")
