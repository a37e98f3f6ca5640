"""The smallest aiogram program that answers a press and then edits its message."""

import itertools
import os

from aiogram import Bot, Dispatcher
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.filters import Command
from aiogram.types import InlineKeyboardButton, InlineKeyboardMarkup

KEYBOARD = InlineKeyboardMarkup(
    inline_keyboard=[[InlineKeyboardButton(text=str(n), callback_data=str(n)) for n in range(5)]]
)
counter = itertools.count()
dispatcher = Dispatcher()


@dispatcher.message(Command("bet"))
async def start(message):
    await message.answer("Ready", reply_markup=KEYBOARD)


@dispatcher.callback_query()
async def press(query):
    await query.answer()
    await query.message.edit_text(f"Press {next(counter)}", reply_markup=KEYBOARD)


if __name__ == "__main__":
    session = AiohttpSession(api=TelegramAPIServer.from_base(os.environ["BOT_API_URL"]))
    dispatcher.run_polling(Bot(os.environ["BOT_TOKEN"], session))
