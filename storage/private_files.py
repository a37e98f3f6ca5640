"""The database and its copies hold names and secret seeds, so only their owner may read them."""

import logging
import os
import re
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

logger = logging.getLogger(__name__)

FILE_MODE = 0o600
_FOLDER_MODE = 0o700
# What is kept before a migration or a restore.
SAFETY_COPIES = r"\.format-\d+\.backup|\.replaced-[\d-]+(-wal|-shm)?|-wal\.replaced"
EVERYTHING = rf"|-wal|-shm|\.lock|\.generation|{SAFETY_COPIES}"


def create(path: Path, database: Path) -> None:
    """An empty file, unless it exists. SQLite gives its -wal and -shm the database's mode."""
    if not path.exists():
        _make_folder(path.parent)
        path.touch(FILE_MODE)
        hand_over(path, database)


def beside(database: Path, endings: str) -> list[Path]:
    """The files named as the database is, with an ending that matches this pattern."""
    name = re.compile(f"{re.escape(database.name)}({endings})")
    return [file for file in database.parent.iterdir() if name.fullmatch(file.name)]


def restrict(paths: Iterable[Path]) -> None:
    """Takes away others' rights to files that exist."""
    for path in paths:
        try:
            mode = path.stat().st_mode
            if stat.S_ISREG(mode) and mode & (stat.S_IRWXG | stat.S_IRWXO):
                path.chmod(mode & stat.S_IRWXU)
        except FileNotFoundError:
            continue
        except OSError as error:
            logger.warning("Other users may be able to read %s: %s", path, error.strerror)


def _make_folder(folder: Path) -> None:
    if not folder.exists():
        _make_folder(folder.parent)
        folder.mkdir(_FOLDER_MODE, exist_ok=True)
        hand_over(folder, folder.parent)


def hand_over(path: Path, model: Path) -> None:
    """What root makes goes to the owner of `model`, or of its folder, for the service to use."""
    owner = next(place for place in (model, *model.parents) if place != path and place.exists())
    status = owner.stat()
    if path.stat().st_uid != status.st_uid:
        # Only root may give a file away, and anyone else's is rightly their own.
        with suppress(PermissionError):
            os.chown(path, status.st_uid, status.st_gid, follow_symlinks=False)
