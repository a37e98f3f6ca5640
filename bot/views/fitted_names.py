"""Names that are cut short to fit a line or a button."""

from collections.abc import Mapping

from bot.views.catalog import Catalog
from bot.views.names import MAX_NAME, display_names, one_line
from bot.views.screen import width

_SHORTEST = 3


def fitted_names(t: Catalog, names: Mapping[int, str], room: Mapping[int, int]) -> dict[int, str]:
    """Like `display_names`, but each takes no more columns than its `room`, with any mark."""
    cut = {person: one_line(name)[: MAX_NAME + 1] for person, name in names.items()}
    while True:
        shown = display_names(t, cut)
        too_wide = [
            person
            for person, name in shown.items()
            if width(name) > room[person] and len(cut[person]) > _SHORTEST
        ]
        if not too_wide:
            return shown
        for person in too_wide:
            cut[person] = cut[person][:-2].rstrip() + "…"
