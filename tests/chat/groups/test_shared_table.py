"""A round that several people play at once."""

import pytest

from tests.support.keyboards import button, buttons
from tests.support.stage import deal
from tests.support.texts import chips, faces, plain, says, text, texts


def awaited(person):
    assert says(person.sees, "turn-ends")
    return ", ".join(line.partition(":")[0].rstrip(" ⏱") for line in person.lines if "▸" in line)


async def test_everyone_decides_at_once_and_the_result_stays(stage):
    first, second, third = people = stage.group()
    await first.send("/play")
    betting = first.labels
    await deal(people, "KS 5S 8S 9H QD 6D 7D KH 9D 9C")
    assert awaited(first) == "ИгрокБ, ИгрокВ, ИгрокГ"
    playing = first.labels

    taps = [second.tap("action-double"), third.tap("action-hit"), first.tap("action-stand")]
    await stage.settle()
    assert [plain(tap.toast) for tap in taps] == [
        text("toast-drew", card=faces("KH"), total=21),
        text("toast-bust", card="9♦", total=24),
        f"{text('toast-stand', total=20)} {text('toast-net', net='+100')}",
    ]
    await stage.wait(4)
    assert playing == texts(
        "action-hit",
        "action-stand",
        "action-double",
        "action-split",
        "action-surrender",
        "button-queue",
        "button-hint",
    )
    assert [person.wallet for person in people] == [1100, 1200, 900]
    await first.press("+50")
    assert f"❌ ИгрокГ: 8♠ 7♦ 9♦ — {text('brief-bust')} −100" in first.sees
    assert "ИгрокБ · 50" in first.sees
    assert first.labels == betting


async def test_the_first_bet_starts_the_timer_and_bets_can_change_until_then(stage):
    first, second = stage.group(2)
    await first.send("/play")
    stage.group_pause = 1
    started = stage.clock.time
    stage.stack("KS 9H 7D")
    assert await first.press("+100") == text("toast-bet", bets=100)
    assert await first.press("+50") == text("toast-bet", bets=150)
    await second.press("+10")
    assert first.wallet == 850
    assert second.wallet == 990
    assert await second.press("button-clear") == text("toast-bet-cleared")
    await stage.wait(15)
    assert [run.unix for run in first.table.runs if run.unix] == [int(started + 20)]
    assert first.offered("button-deal")
    await stage.wait(2.5)
    assert faces("ИгрокБ: ▸ KS 7D — 17 · 150") in first.sees
    assert second.wallet == 1000


async def test_the_deal_comes_three_seconds_after_the_regulars_have_bet_again(stage):
    first, second = people = stage.group(2)
    await deal(people, "AS AD 9H KS KD")
    await first.press("button-repeat")
    stage.stack("KS KD 9H 7D 7S")
    second.tap("button-repeat")
    await stage.wait(2.9)
    assert first.offered("button-deal")
    await stage.wait(1.5)
    assert first.offered("action-stand")


@pytest.mark.parametrize("lucky", range(5))
async def test_a_blackjack_in_each_seat(stage, lucky):
    people = stage.group(5)
    firsts = ["AS" if seat == lucky else "QS" for seat in range(5)]
    await deal(people, " ".join([*firsts, "9H", *["KD"] * 5, "9C"]))
    assert says(await people[lucky].press("action-hit"), "refusal-nothing-to-decide")
    for seat, person in enumerate(people):
        if seat != lucky:
            person.tap("action-stand")
    await stage.wait(6)
    assert [person.wallet for person in people] == [
        1150 if seat == lucky else 1100 for seat in range(5)
    ]
    await deal(people, "QS QS QS QS QS 9H KD KD KD KD KD")
    assert says(people[0].sees, "table-title", number=2)


@pytest.mark.parametrize("language", ["ru", "en"])
async def test_five_boxes_of_four_long_hands_fit(stage, language):
    await stage.restart(start_chips=10**9, max_bet=10**8)
    chat = stage.group(1)[0].chat
    people = [stage.person(n, "😀" * 64).in_chat(chat) for n in range(1, 6)]
    # Five players draw in step, so each card comes five times. A hand is 2, seven aces, 3, aces, K.
    hand = ["AD"] * 7 + ["3D"] + ["AD"] * 8 + ["KD"]
    first = hand[:-1]
    later = hand[1:-1]
    # A bust and the next hand's second card are drawn by one move.
    moves = ["2S", "2S", *first, "KD AD", *later, "KD AD", *later, "KD AD", *later, "KD"]
    draws = " ".join(cards for cards in moves for _ in people)
    await people[0].send("/play spanish")
    await deal(people, f"2S 2S 2S 2S 2S AH 2S 2S 2S 2S 2S 9H {draws}", "99999999")
    for person in people:
        person.tap("action-insure")
    await stage.wait(4)
    await people[0].send(f"/language {language}")
    for key in ["action-split"] * 3 + ["action-hit"] * 64:
        for person in people:
            person.tap(key)
        await stage.settle()
        await stage.jump_to(stage.clock.time + 4)
    assert len(stage.stored.results()) == 5
    assert people[0].sees.count(text("rank-A", language) + "♦") == 300
    for person in people:
        person.tap("button-repeat")
    await stage.wait(2.9)
    history = await people[0].private.send("/history")
    await people[0].private.press(next(iter(buttons(history))), history)
    assert says(history, "history-more-moves")
    assert {call.status for call in stage.telegram.calls} <= {200}


async def test_insurance_is_its_own_timed_phase(stage):
    first, second = people = stage.group(2)
    await deal(people, "KS KD AH QS 9D 7C")
    assert first.labels == texts("action-insure", "action-decline", "button-queue", "button-hint")
    await first.press("action-insure")
    assert awaited(first) == "ИгрокВ"
    await stage.wait(22)
    assert awaited(first) == "ИгрокБ, ИгрокВ"
    await second.press("action-stand")
    await stage.wait(25)
    assert first.wallet == 1050
    assert second.wallet == 1100


async def test_a_refused_move_says_why(stage):
    first, second, spectator = stage.group()
    await deal([first, second], "KS 2S 9H 6D 3D 2C", bet="600")
    before = first.sees
    assert says(await spectator.press("action-hit"), "refusal-not-seated")
    assert says(await first.press("action-split"), "refusal-not-a-pair")
    assert says(await first.press("action-double"), "refusal-no-funds", balance=chips(400))
    assert first.sees == before


async def test_other_players_moves_make_no_button_stale(stage):
    first, second = people = stage.group(2)
    await deal(people, "2S 2H 9H 3D 3C 4S 5S KD")
    hit = button(first.table, "action-hit")
    stand = button(first.table, "action-stand")
    assert says(await first.press_data(hit), "toast-drew", total=9)
    assert says(await second.press_data(hit), "toast-drew", total=10)
    assert await first.press_data(stand) == text("toast-stand", total=9)


async def test_a_double_tap_on_stand_leaves_the_next_hand_alone(stage):
    (player,) = stage.group(1)
    await deal([player], "KS 2H 9H QD 3C", bet="10 10")
    player.tap("action-stand")
    player.tap("action-stand")
    await stage.wait(4)
    assert faces("▸ 2H 3C") in player.sees


async def test_a_double_tap_on_all_in_does_not_confirm_it(stage):
    (player,) = stage.group(1)
    await player.send("/play")
    for key in ("+100", "button-all-in", "button-all-in"):
        player.tap(key)
    await stage.wait(1)
    assert player.wallet == 900
    assert await player.press("button-all-in") == text("toast-bet", bets=1000)


async def test_idle_and_departed_players_stand_and_an_empty_table_goes_quiet(stage):
    idle, leaver, quitter = people = stage.group()
    await deal(people, "KS KD KH 9H QS 2D 2C 9C")
    await leaver.send("/leave")
    stage.telegram.service_message(idle.chat, left_chat_member=quitter.user.to_json())
    await stage.wait(6)
    assert awaited(idle) == "ИгрокБ"
    await stage.wait(100)
    assert [person.wallet for person in people] == [1100, 900, 900]
    await stage.jump_to(stage.clock.time + 120)
    assert says(idle.from_bot[-1], "evening-title", rounds=1)
    writes = len(stage.telegram.writes(idle.chat))
    await stage.jump_to(stage.clock.time + 10**6)
    assert len(stage.telegram.writes(idle.chat)) == writes


async def test_one_wallet_cannot_be_overspent_at_two_tables(stage):
    (here,) = stage.group(1)
    (there,) = stage.group(1, chat_id=-200)
    await here.private.send("/bet 700")
    here.type("/bet 600")
    there.type("/bet 600")
    await stage.wait(2)
    assert says(there.from_bot[-1], "refusal-no-funds", balance=chips(400))
    assert says(await here.private.press("button-deal"), "refusal-no-funds")
    assert not here.private.offered("button-deal")
    assert here.wallet == 400


async def test_a_balance_change_elsewhere_leaves_the_round_alone(stage):
    (player,) = stage.group(1)
    await deal([player], "5S 9H 6D 9C", bet="500")
    await player.private.lose("500")
    assert says(await player.press("action-double"), "refusal-no-funds")
    await player.press("action-stand")
    assert player.wallet == 0


async def test_each_forum_topic_has_its_own_table(stage):
    (general,) = stage.group(1, forum=True)
    topic = general.in_chat(general.chat, 7)
    await topic.send("/play spanish")
    await general.send("/play classic", message_thread_id=99)
    await deal([topic], "KS 9H QD 9C")
    assert says(topic.sees, "game-spanish")
    assert topic.offered("action-stand")
    assert says(general.sees, "game-classic")
    assert general.offered("button-deal")

    query = topic.tap("action-stand")
    inaccessible = {"chat": topic.chat.to_json(), "message_id": topic.table.id, "date": 0}
    query.update["callback_query"]["message"] = inaccessible
    await stage.wait(4)
    assert topic.wallet == 1100


async def test_the_question_about_all_in_expires(stage):
    (player,) = stage.group(1)
    await player.send("/play")
    await player.press("button-all-in")
    await stage.wait(15)
    assert says(await player.press("button-all-in"), "toast-all-in")
    assert player.wallet == 1000


async def test_each_of_a_players_boxes_is_paid(stage):
    (player,) = stage.group(1)
    await deal([player], "AS AD 9H KS KD", bet="100 20")
    assert player.wallet == 1180
