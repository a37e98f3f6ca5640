"""Drills, typed answers to them, and mistakes that come back until they are learnt."""

from tests.support.keyboards import has_button
from tests.support.quizzes import answer, attempts, latest_attempt, move_for, open_question
from tests.support.stage import START
from tests.support.texts import says, text

DAY = 24 * 60 * 60


async def stand_on_11(player):
    await player.deal("5S 6C 6H KD KS")
    await player.press("action-stand")


def missed(stage):
    return [spot for spot in stage.stored.rows("spots") if spot.missed]


async def test_a_drill_is_ten_different_hands_and_a_score_that_survives_a_restart(stage, player):
    drill = await answer(player, await player.send("/train"), "11011")
    await stage.restart()
    earlier = drill.keyboard[0][0]["callback_data"]
    await answer(player, drill, "11111")
    assert says(drill, "drill-score", right=9, hands=10)
    assert drill.text.endswith("✅✅❌✅✅✅✅✅✅✅")
    assert says(await player.press_data(earlier, drill), "refusal-stale")
    (attempt,) = attempts(stage)
    assert attempt.marks == "1101111111"
    assert len({question.spot for question in attempt.questions}) == 10
    assert [transfer.kind for transfer in stage.stored.transfers()] == ["start"]
    assert stage.stored.player(player).right_moves == 0


async def test_a_drill_keeps_its_theme_and_its_place(stage, player):
    await player.press("button-train", await player.send("/learn"))
    drill = player.from_bot[-1]
    await player.press("theme-pairs", drill)
    await answer(player, drill, "111")
    await player.send("/play spanish")
    drill = await player.send("/train")
    assert says(drill, "drill-number", number=4)
    assert says(drill, "game-short-classic")
    await answer(player, drill, "1" * 7)
    await player.press("button-train-again", drill)
    assert says(drill, "drill-topic", topic=text("theme-pairs"))
    (attempt,) = attempts(stage)
    assert attempt.marks == ""
    assert all(question.pair for question in attempt.questions)
    assert len(stage.stored.rows("quizzes")) == 1


async def test_a_drill_in_another_game_leaves_the_table_alone(player):
    assert says(await answer(player, await player.send("/train vegas"), "1"), "game-short-vegas")
    assert says(await player.ask("/play"), "game-classic")
    assert says(await player.ask("/train покер"), "refusal-no-such-drill")
    drill = await player.send("/train испанский после удвоения")
    assert says(drill, "quiz-doubled")


async def test_a_split_hand_that_was_misplayed_is_drilled_as_a_split_hand(stage, player):
    await player.deal("8S AH 8D 7C KS 9D")
    for move in ("decline", "split", "stand", "stand"):
        await player.press(f"action-{move}")
    kind = text("kind-hard", points="15")
    stats = await player.send("/stats")
    await player.press("button-drill", stats, kind=kind)
    assert says(stats, "quiz-split")
    assert not has_button(stats, "action-surrender")
    await player.press("action-hit", stats)
    assert latest_attempt(player).marks == "1"


async def test_a_typed_move_answers_the_question_and_leaves_the_real_hand_alone(stage, player):
    await player.deal("KS 9H 2D", bet="500")
    for command in ("/train", "/puzzle"):
        await player.send(command)
        verdict = await player.send(text(f"action-{move_for(player, '1')}"))
        assert says(verdict, "drill-right")
        assert latest_attempt(player).marks == "1"
    assert says(await player.send("раздать"), "quiz-not-a-move")
    assert says(await player.send("подсказка"), "quiz-no-hints")
    assert latest_attempt(player).marks == "1"
    assert stage.stored.moves() == []


async def test_a_word_after_the_last_question_stakes_nothing_and_leads_on(stage, player):
    await player.send("/bet 500")
    await answer(player, await player.send("/train"), "1" * 10)
    over = await player.send("раздать")
    assert says(over, "quiz-over")
    assert has_button(over, "button-play")
    assert player.wallet == 1000


async def test_a_mistake_comes_back_at_longer_and_longer_waits_until_it_is_learnt(stage, player):
    await stand_on_11(player)
    day = 0
    for wait in (1, 3, 7, 14, 30, None):
        await stage.jump_to(START + day * DAY + 3600)
        screen = await player.send("/learn")
        assert screen.keyboard[0][0]["text"] == text("button-review", count=1)
        await player.press("button-review", screen)
        assert open_question(player).spot == "hard-11 6 2"
        await player.press("action-double", screen)
        assert screen.keyboard[0][0]["text"] == text("button-next")
        (spot,) = missed(stage)
        assert spot.due_day == (wait and stage.settings.policy.day(stage.clock.time) + wait)
        assert not has_button(await player.send("/learn"), "button-review")
        day += wait or 0


async def test_only_an_unhinted_right_move_when_it_is_due_puts_a_mistake_off(stage, player):
    async def double_11(*, hinted):
        await player.deal("7S 6D 4H KD KS KH")
        if hinted:
            await player.press("button-hint")
        await player.press("action-double")
        return missed(stage)[0].step

    await stand_on_11(player)
    assert await double_11(hinted=True) == 0
    assert await double_11(hinted=False) == 1
    assert await double_11(hinted=False) == 1
    await stand_on_11(player)
    assert missed(stage)[0].step == 0
    assert has_button(await player.send("/learn"), "button-review")


async def test_mistakes_in_practice_are_due_but_cost_nothing_in_the_statistics(stage, player):
    await player.win()
    await answer(player, await player.send("/puzzle"), "000")
    assert [spot.cost for spot in missed(stage)] == [0, 0, 0]
    assert says(await player.send("/learn"), "learn-due", count=3)
    assert not says(await player.send("/stats"), "stats-costly")
