"""`/reclaim`: a password moves a seat to another Telegram account."""

from typing import Any

from msgspec import Struct, structs

from bot.account import passwords as password_rules
from bot.clock import DAY
from bot.hosting.buttons import menu_button
from bot.hosting.desk import News
from bot.hosting.routes import Routes
from bot.hosting.screen import Screen
from bot.hosting.table import Table
from bot.hosting.visit import Visit, close_question
from bot.hosting.work import Work
from bot.room.lobby import check_room_for
from bot.typed import Refusal
from db import passwords, people, search, texts
from db.games import SavedSeat, Stage
from db.people import Person
from rules.game import Seat

routes = Routes()

WAIT_AFTER_RESET = DAY
CLAIM_SECONDS = 7 * DAY
MOST_LISTED = 12


class Claim(Struct, frozen=True):
    """Kept by the partner who must agree."""

    seat: Seat
    made_at: float


@routes.command("reclaim")
def reclaim(visit: Visit, _detail: str) -> None:
    """In a group, the seats to choose from. In private, links to pass on to other players."""
    words = visit.words
    others = [
        (words.plain(f"{table.game.kind}-title"), table.names(words)[seat], table.id, seat)
        for table in visit.work.tables(search.unfinished_in(visit.work.tx, visit.chat_id))
        if table.stage is not Stage.LOBBY and not (visit.group is None and table.has_group)
        for seat, person in table.people()
        if person.id != visit.person.id
    ][:MOST_LISTED]
    if visit.group is None:
        links = [
            words("reclaim-link", title=title, name=name, link=visit.house.link("claim", id, seat))
            for title, name, id, seat in others
        ]
        visit.reply(Screen("\n\n".join([words("reclaim-how"), *links])))
    elif others:
        rows = [[menu_button(f"{t} · {name}", "claim", id, seat)] for t, name, id, seat in others]
        visit.reply(Screen(words("reclaim-which"), rows))
    else:
        raise Refusal("reclaim-nothing")


@routes.menu("claim")
def choose_seat(visit: Visit, detail: str) -> None:
    table, seat = _claimed(visit, detail.replace(":", "_"))
    visit.remember()
    visit.open_link("claim", table.id, seat)


def _claimed(visit: Visit, detail: str) -> tuple[Table[Any], Seat]:
    game_id, _, number = detail.partition("_")
    for table in visit.work.tables([game_id]):
        if table.seat_of(visit.person.id) is not None:
            raise Refusal("lobby-already-seated")
        if table.unfinished and table.stage is not Stage.LOBBY:
            for seat, _ in table.people():
                if str(seat) == number:
                    return table, seat
    raise Refusal("link-unknown")


@routes.link("claim")
def ask_for_password(visit: Visit, detail: str) -> None:
    table, seat = _claimed(visit, detail)
    check_room_for(visit, visit.person)
    password_rules.ask(visit, "claim", "reclaim-ask", detail, player=table.names(visit.words)[seat])


@routes.question("claim")
def check_claim(visit: Visit, detail: str, typed: str) -> None:
    work = visit.work
    try:
        table, seat = _claimed(visit, detail)
    except Refusal as refusal:
        visit.tell(refusal.key)
        return
    old = table.person(seat)
    password = passwords.find(work.tx, old.id)
    if password is None or password.reset_at + WAIT_AFTER_RESET > work.now:
        visit.tell("reclaim-too-soon")
    elif not password_rules.check(visit, password, typed):
        return
    elif not table.host.intimate:
        _move_seat(work, table, seat, visit.person)
    else:
        for other, partner in table.people():
            if other != seat:
                _ask_partner(visit, table, partner, Claim(seat, work.now))
        visit.tell("reclaim-wait")


def _ask_partner(visit: Visit, table: Table[Any], partner: Person, claim: Claim) -> None:
    work, words = visit.work, visit.work.words(partner)
    work.records(partner.id).write(f"claim:{table.id}", claim, about=visit.person.id)
    text = words(
        "reclaim-agree",
        new=visit.person.name,
        old=table.names(words)[claim.seat],
        title=words(f"{table.game.kind}-title"),
    )
    row = [
        menu_button(words.plain(f"reclaim-{answer}"), "agree", answer, table.id, visit.person.id)
        for answer in ("yes", "no")
    ]
    work.say(partner.id, Screen(text, [row]))


@routes.menu("agree")
def partner_answers(visit: Visit, detail: str) -> None:
    answer, _, rest = detail.partition(":")
    game_id, _, claimant = rest.partition(":")
    work, name = visit.work, f"claim:{game_id}"
    table, _ = visit.seated_at(game_id)
    new = (
        people.find(work.tx, int(claimant)) if claimant.isdecimal() and len(claimant) < 19 else None
    )
    claim = visit.records.read(name, Claim, about=new.id) if new else None
    if new is None or claim is None:
        raise Refusal("button-old")
    visit.records.drop(name, about=new.id)
    visit.dismiss()
    still_good = (
        table.unfinished
        and table.seat_of(new.id) is None
        and work.now < claim.made_at + CLAIM_SECONDS
    )
    if answer == "yes" and still_good:
        _move_seat(work, table, claim.seat, new)
    else:
        work.say(new.id, Screen(work.words(new)("reclaim-refused")))


def _move_seat(work: Work, table: Table[Any], seat: Seat, new: Person) -> None:
    old = table.person(seat)
    close_question(work, old.id, table.id)
    table.replace_seat(seat, SavedSeat(new), News.RECLAIMED)
    table.summon(seat)
    texts.hand_over(work.tx, table.id, old.id, new.id)
    if passwords.find(work.tx, new.id) is None and (password := passwords.find(work.tx, old.id)):
        passwords.save(work.tx, structs.replace(password, person_id=new.id))
    table.host.reclaimed(table, seat)
    for person, key in ((old, "reclaim-lost"), (new, "reclaim-done")):
        words = work.words(person)
        title = words(f"{table.game.kind}-title")
        work.say(person.id, Screen(words(key, title=title, name=new.name)))
