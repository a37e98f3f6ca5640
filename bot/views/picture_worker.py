"""A process that draws pictures for the bot: pickled requests in, PNGs with their lengths out."""

import os
import pickle
import sys
from contextlib import suppress

LENGTH_BYTES = 4
_NICENESS = 10


def _draw_until_closed() -> None:
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    from matplotlib import rcParams

    from bot.views import catalog, pictures

    # An operator's text with two dollar signs is not a formula.
    rcParams["text.parse_math"] = False
    catalog.OWN_TEXTS.update(pickle.load(sys.stdin.buffer))
    while True:
        name, arguments = pickle.load(sys.stdin.buffer)
        png = getattr(pictures, name)(*arguments)
        sys.stdout.buffer.write(len(png).to_bytes(LENGTH_BYTES) + png)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    # Windows has no sessions, so there Ctrl+C reaches this process too.
    with suppress(EOFError, KeyboardInterrupt):
        _draw_until_closed()
