"""A process that draws pictures for the bot: pickled requests in, PNGs with their lengths out."""

import os
import pickle
import sys

LENGTH_BYTES = 4
_NICENESS = 10


def _draw_until_closed() -> None:
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    from bot.views import pictures

    while True:
        try:
            name, arguments = pickle.load(sys.stdin.buffer)
        except EOFError:
            return
        png = getattr(pictures, name)(*arguments)
        sys.stdout.buffer.write(len(png).to_bytes(LENGTH_BYTES) + png)
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    _draw_until_closed()
