"""Every command, by feature. A menu button runs one of these too, with the button's arguments."""

from importlib import import_module

from handlers.commands.declaration import COMMANDS, Command

__all__ = ["COMMANDS", "INLINE_COMMANDS", "UNKNOWN", "Command"]

# Importing a module declares its commands, so this is their order in /help and the menus.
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
for _feature in _ORDER:
    import_module(f"{__name__}.{_feature}")

INLINE_COMMANDS = {name: declared for name, declared in COMMANDS.items() if declared.inline}
# Nobody can type these two.
del COMMANDS["open"]
UNKNOWN = COMMANDS.pop("unknown")
