"""The baseline: python-telegram-bot as it comes, making recorded calls with no rules or database.

Run as a program with the sandbox's URL and token, a script of calls, and its concurrency.
"""

import pickle
import sys
from itertools import count
from pathlib import Path

from telegram import InlineKeyboardButton, InlineKeyboardMarkup, InputMediaPhoto
from telegram.ext import Application, CallbackQueryHandler


def keyboard(rows, data):
    buttons = [[InlineKeyboardButton(label, callback_data=data) for label in row] for row in rows]
    return InlineKeyboardMarkup(buttons) if buttons else None


def main(url, token, script_file, concurrency):
    script = pickle.loads(Path(script_file).read_bytes())
    numbers, spare = count(), {}

    async def on_tap(update, context):
        query, bot = update.callback_query, context.bot
        chat = query.message.chat.id
        await query.answer()
        for call in script[int(query.data.rpartition("m")[2]) % len(script)]:
            # Telegram refuses an edit that changes nothing.
            text, markup = f"{call.text} {next(numbers)}", keyboard(call.rows, query.data)
            look = {"parse_mode": "HTML", "reply_markup": markup}
            if call.method == "editMessageText":
                await query.edit_message_text(text, **look)
            elif call.method == "sendMessage":
                spare.setdefault(chat, []).append((await bot.send_message(chat, text, **look)).id)
            elif call.method == "deleteMessage" and spare.get(chat):
                await bot.delete_message(chat, spare[chat].pop())
            elif call.picture:
                media = InputMediaPhoto(call.picture + text.encode()[-8:], call.text, "HTML")
                await bot.edit_message_media(media, chat, query.message.id + 1, reply_markup=markup)
            else:  # a look-up, or a deletion with nothing to delete yet
                await bot.get_chat_member_count(chat)

    builder = Application.builder().token(token).base_url(f"{url}/bot")
    application = builder.concurrent_updates(int(concurrency)).build()
    application.add_handler(CallbackQueryHandler(on_tap))
    print("Serving @baseline", flush=True)
    application.run_polling()


if __name__ == "__main__":
    main(*sys.argv[1:])
