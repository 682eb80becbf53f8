"""`/privacy` and `/forget`."""

from bot.hosting.buttons import menu_button
from bot.hosting.codec import decode
from bot.hosting.letters import Letter, Remove
from bot.hosting.routes import Routes, Where
from bot.hosting.screen import Screen
from bot.hosting.visit import Visit, open_questions
from bot.room import ending, seats
from bot.typed import Refusal
from db import letters, people, screens, search, texts

routes = Routes()


@routes.command("privacy")
def privacy(visit: Visit, _detail: str) -> None:
    words = visit.words
    games = [
        words("privacy-intimate", title=words(f"{host.name}-title"))
        for host in visit.hosts
        if host.intimate
    ]
    visit.reply(Screen("\n\n".join([words("privacy-kept"), *games, words("privacy-who")])))


@routes.command("forget", Where.PRIVATE)
def ask_to_forget(visit: Visit, _detail: str) -> None:
    words = visit.words
    row = [
        menu_button(words.plain("forget-yes"), "forget"),
        menu_button(words.plain("button-cancel"), "dismiss"),
    ]
    visit.reply(Screen(words("forget-confirm"), [row]))


@routes.menu("forget")
def forget(visit: Visit, _detail: str) -> None:
    if visit.group:
        raise Refusal("button-unknown")
    work, person_id = visit.work, visit.person.id
    written_in = texts.games_with_texts_of(work.tx, person_id)
    messages = [asked.message_id for asked in open_questions(work, person_id)]
    for table in filter(None, map(work.table, {*search.all_of(work.tx, person_id), *written_in})):
        seat = table.seat_of(person_id)
        needs_them = table.host.intimate or table.id in written_in
        if table.unfinished or needs_them:
            messages.append(screens.live_message(work.tx, table.id, person_id))
        if needs_them:
            if table.unfinished:
                table.stop()
            ending.erase(table)
        elif table.unfinished and seat is not None:
            seats.vacate(table, seat)
        else:
            continue
        for sitter in table.seats:
            if sitter.person and sitter.person.id == person_id:
                sitter.person = None
        table.save()
    waiting = [decode(letter.content, Letter) for letter in letters.for_chat(work.tx, person_id)]
    messages += [letter.message_id for letter in waiting if isinstance(letter, Remove)]
    people.erase(work.tx, person_id)
    for message_id in filter(None, messages):
        work.post(person_id, Remove(message_id))
    visit.show(Screen(visit.words("forget-done")))
