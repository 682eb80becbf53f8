"""`/language` and `/settings`, for a person or for a group."""

from bot.hosting.buttons import menu_button
from bot.hosting.routes import Routes
from bot.hosting.screen import Screen
from bot.hosting.visit import Visit
from bot.typed import Refusal
from bot.words import LANGUAGES, words_for
from db import chats, search
from db.games import Stage

routes = Routes()


@routes.command("language")
def language(visit: Visit, detail: str) -> None:
    if detail.lower()[:2] in LANGUAGES:
        choose_language(visit, detail.lower()[:2])
        return
    row = [menu_button(words_for(c).plain("language-name"), "language", c) for c in LANGUAGES]
    visit.reply(Screen(visit.words("language-which"), [row]))


@routes.menu("language")
def choose_language(visit: Visit, code: str) -> None:
    if code not in LANGUAGES:
        raise Refusal("button-unknown")
    work = visit.work
    if visit.group:
        visit.group.language, visit.group.keeps_language = code, True
        chats.save(work.tx, visit.group)
    else:
        visit.person.language, visit.person.chose_language = code, True
        visit.remember()
    for table in work.tables(search.unfinished_in(work.tx, visit.chat_id)):
        table.touch()
    visit.show(Screen(visit.words("language-set")))


@routes.command("settings")
def settings(visit: Visit, _detail: str) -> None:
    words = visit.words
    if visit.group is None:
        state = "on" if visit.person.wants_reminders else "off"
        button = menu_button(words.plain(f"reminders-button-{state}"), "reminders", state)
        visit.show(Screen(words(f"reminders-{state}"), [[button]]))
        return
    lines, rows = [words("settings-group")], []
    for host in visit.house.offered.values():
        if host.intimate:
            state = "off" if host.name in visit.group.games_off else "on"
            title = words.plain(f"{host.name}-title")
            lines.append(words(f"offer-{state}", title=title))
            label = words.plain(f"offer-button-{state}", title=title)
            rows.append([menu_button(label, "offer", state, host.name)])
    visit.show(Screen("\n".join(lines), rows))


@routes.menu("reminders")
def switch_reminders(visit: Visit, was: str) -> None:
    visit.person.wants_reminders = was == "off"
    visit.remember()
    settings(visit, "")


@routes.menu("offer")
def switch_game(visit: Visit, detail: str) -> None:
    was, _, name = detail.partition(":")
    work, group, host = visit.work, visit.group, visit.house.offered.get(name)
    if group is None or host is None or not host.intimate:
        raise Refusal("button-unknown")
    if not visit.is_admin():
        raise Refusal("admins-only")
    group.games_off = group.games_off - {name} if was == "off" else group.games_off | {name}
    chats.save(work.tx, group)
    for table in work.tables(search.shown_in(work.tx, group.id, name) if was != "off" else ()):
        # Its players keep the game, in their private chats.
        if table.stage is Stage.LOBBY:
            table.stop()
        table.game.chat_id, table.game.topic = None, 0
        table.desk.group_lost = table.desk.aside = False
    settings(visit, "")
