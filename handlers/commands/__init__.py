"""Every command, by feature. A menu button runs one of these too, with the button's arguments."""

from importlib import import_module

from handlers.commands.declaration import COMMANDS, Command

__all__ = ["COMMANDS", "INLINE_COMMANDS", "UNKNOWN", "Command"]

# Importing a module declares its commands. This is their order in /help and the menus.
_ORDER = (
    "table",
    "typed_words",
    "lessons",
    "questions",
    "coach",
    "daily",
    "tournaments",
    "wallet",
    "records",
    "history",
    "chats",
    "general",
    "privacy",
    "operator",
)


def _declare(feature: str) -> None:
    """Its commands go last, even if another module has imported it already."""
    module = import_module(f"{__name__}.{feature}")
    for name, declared in list(COMMANDS.items()):
        if declared.handler.__module__ == module.__name__:
            COMMANDS[name] = COMMANDS.pop(name)


for _feature in _ORDER:
    _declare(_feature)

INLINE_COMMANDS = {name: declared for name, declared in COMMANDS.items() if declared.inline}
# Nobody can type these two.
del COMMANDS["open"]
UNKNOWN = COMMANDS.pop("unknown")
