"""The coach's front door, its lessons, and the charts."""

from bot.casino.coach import course, progress, quizzes
from bot.casino.session import Visit
from bot.casino.table import play
from bot.engine.rules import Game
from bot.engine.table.state import Terms
from bot.views.buttons import button_below, link
from bot.views.coach import charts
from bot.views.coach import lessons as views
from bot.views.parsing.arguments import parse_game, says
from bot.views.parsing.terms import packed
from bot.views.screen import Attachment, Screen
from handlers.commands.coach import link_to_private, screen_of
from handlers.commands.declaration import command
from handlers.limits import PICTURE_COST
from handlers.request import Request

_UNDRAWN = Attachment("photo", "", b"")


@command("learn", correctable=True, link="with argument", in_menu=True, listed="private")
async def learn(request: Request) -> Screen:
    named = await request.named_game()
    if request.group:
        return await link_to_private(request, "learn", named)

    def look(visit: Visit) -> tuple[course.Progress, int]:
        return _progress(visit, named), progress.due_count(visit, visit.player.id)

    standing, due = await request.do(look)
    return views.learn_screen(request.t, standing, due)


@command("lessons", correctable=True, in_help=False)
async def lessons(request: Request) -> Screen:
    named = await request.named_game()
    if request.group:
        return await link_to_private(request, "learn", named)
    standing = await request.do(lambda visit: _progress(visit, named))
    return views.lessons_screen(request.t, standing)


@command("lesson", chats="private", reads_text=True, in_help=False)
async def lesson(request: Request) -> Screen:
    """A button gives the game, the lesson's name, and "try" or "skip". Typed, it gives the next."""
    game_name, name, verb = request.padded_words(3)
    game = parse_game(game_name)
    chosen = course.lesson_named(game, name) if game else None
    if game and chosen and verb == "try":
        state = await request.do(lambda visit: quizzes.open_lesson(visit, game, chosen))
        return screen_of(request, request.t, state)
    skipping = chosen is not None and verb == "skip"

    def look(visit: Visit) -> course.Progress:
        if game and skipping:
            course.note_done(visit, game, name, skipped=True)
        return _progress(visit, game)

    standing = await request.do(look)
    shown = chosen if chosen and not skipping else standing.next_lesson
    if shown is None:
        return views.lessons_screen(request.t, standing)
    return views.lesson_screen(request.t, standing.game, shown)


@command("themes", chats="private", correctable=True, in_help=False)
async def themes(request: Request) -> Screen:
    terms = await request.terms(request.text)
    return views.themes_screen(request.t, terms.game, terms.rules)


@command("mastery", chats="private", correctable=True, in_help=False, cost=PICTURE_COST)
async def mastery(request: Request) -> Screen:
    named = await request.named_game()

    def look(visit: Visit) -> tuple[Terms, dict[tuple[str, int], course.Mastery]]:
        terms = play.terms_of(visit, named)
        return terms, course.mastery(visit, terms.game)

    terms, levels = await request.do(look)
    t = request.t
    picture = await request.draw("mastery_picture", terms.game, terms.rules, levels)
    keyboard = [
        [
            button_below(t, "learn", "learn", terms.game),
            button_below(t, "chart", "chart", terms.game),
        ]
    ]
    return Screen(charts.mastery_caption(t, terms.game, levels), keyboard, picture)


@command("chart", needs_wallet=False, correctable=True, cost=PICTURE_COST, link="with argument")
async def chart(request: Request) -> Screen:
    # A link has an underscore for a space.
    words = request.text.replace("_", " ").split()
    others = [word for word in words if word != "text" and not says(word, "words-chart-text")]
    in_words = others != words
    terms = await request.terms(" ".join(others) if in_words else request.text)
    t = request.t
    context = packed(terms)
    caption = t("chart-caption", game=t(f"game-{terms.game}"))
    if request.group:
        # Either form is too tall for a group, which gets only a link to the private chat.
        linked = f"chart {context} text" if in_words else f"chart {context}"
        return Screen(caption, attachment=_UNDRAWN, in_private=linked)
    if in_words:
        worded = await request.draw("chart_in_words", terms.game, terms.rules)
        return Screen(worded.content.decode(), [[link(t, "learn")]])
    picture = await request.draw("chart_picture", terms.game, terms.rules)
    return Screen(caption, [[button_below(t, "chart-text", "chart", context, "text")]], picture)


def _progress(visit: Visit, named: Game | None) -> course.Progress:
    return course.progress_in(visit, play.terms_of(visit, named).game)
