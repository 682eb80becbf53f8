"""What becomes of a game when a message cannot be delivered, and trying again would not help."""

from bot.courier.screens import Overheard
from bot.hosting.work import Work
from bot.room import reach
from bot.wire import faults


def remedy(trouble: Exception, chat_id: int, game_id: str | None, work: Work) -> None:
    table = work.table(game_id) if game_id else None
    match trouble:
        case faults.Moved():
            reach.group_moved(work, chat_id, trouble.chat_id)
        case faults.Shut() if chat_id > 0:
            reach.person_lost(work, chat_id, for_good=isinstance(trouble, faults.Deactivated))
        case faults.Shut() if table and table.game.chat_id == chat_id:
            table.desk.group_lost = True
        case faults.NoPictures() if table:
            table.desk.text_only = True
        case Overheard() if table:
            table.desk.overheard = True
            table.touch()
