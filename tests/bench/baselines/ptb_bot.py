"""The smallest python-telegram-bot program that answers a press and then edits its message."""

import itertools
import os

from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.ext import Application, CallbackQueryHandler, CommandHandler

KEYBOARD = InlineKeyboardMarkup(
    [[InlineKeyboardButton(str(n), callback_data=str(n)) for n in range(5)]]
)
counter = itertools.count()


async def start(update, _):
    await update.message.reply_text("Ready", reply_markup=KEYBOARD)


async def press(update, _):
    await update.callback_query.answer()
    await update.callback_query.edit_message_text(f"Press {next(counter)}", reply_markup=KEYBOARD)


if __name__ == "__main__":
    builder = Application.builder().token(os.environ["BOT_TOKEN"]).concurrent_updates(8)
    application = builder.base_url(f"{os.environ['BOT_API_URL']}/bot").build()
    application.add_handlers([CommandHandler("bet", start), CallbackQueryHandler(press)])
    application.run_polling()
