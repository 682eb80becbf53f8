"""Typed answers and files, in private. A person has one open question, so none is ambiguous."""

from bot.hosting.codec import decode
from bot.hosting.letters import Remove
from bot.hosting.routes import FileReader, Routes, Where
from bot.hosting.screen import Attachment
from bot.hosting.visit import Question, Visit, close_question
from bot.limits import FILE_BYTES
from bot.typed import Refusal, clean_text
from bot.wire.updates import Document, Message
from db import letters, questions, screens
from db.questions import Asked

routes = Routes()


@routes.command("cancel", Where.PRIVATE, listed=False)
def cancel(visit: Visit, _detail: str) -> None:
    close_question(visit.work, visit.person.id)
    visit.tell("question-cancelled")


def delete_if_secret(visit: Visit, message: Message) -> None:
    asked = None if visit.group else questions.find(visit.work.tx, visit.person.id)
    if asked and decode(asked.content, Question).secret:
        visit.work.post(visit.chat_id, Remove(message.message_id, ours=False))


def take(visit: Visit, message: Message) -> bool:
    """False if the bot was waiting for nothing of the kind."""
    work, handlers = visit.work, visit.house.routes
    asked = questions.find(work.tx, visit.person.id)
    question: Question | None = decode(asked.content, Question) if asked else None
    wants_file = question is not None and question.name in handlers.files
    if (
        message.document
        and handlers.files
        and not wants_file
        and not (question and question.secret)
    ):
        close_question(work, visit.person.id)
        _read_unasked(visit, message.document)
        return True
    if asked is None or question is None:
        return False
    delete_if_secret(visit, message)
    questions.close(work.tx, visit.person.id)
    letters.drop(work.tx, asked.letter_id)
    if question.name not in handlers.questions and not wants_file:
        return False
    spent = question.secret
    try:
        _answer(visit, message, asked, question)
    except Refusal as refusal:
        visit.pose(question, preface=visit.words(refusal.key, **refusal.arguments))
        spent = True
    if spent and asked.message_id is not None:
        work.post(visit.chat_id, Remove(asked.message_id))
    return True


def _answer(visit: Visit, message: Message, asked: Asked, question: Question) -> None:
    handlers = visit.house.routes
    if _replies_elsewhere(visit, message, asked, question):
        raise Refusal("answer-elsewhere")
    if message.document and question.name in handlers.files:
        file = _download(visit, message.document)
        handlers.files[question.name].handle(visit, question.detail, file)
        return
    if question.name not in handlers.questions:
        raise Refusal("answer-needs-file")
    if not (text := clean_text(message.text or "")):
        raise Refusal("answer-needs-text")
    if len(text) > question.longest:
        raise Refusal("answer-too-long", length=len(text), longest=question.longest)
    handlers.questions[question.name](visit, question.detail, text)


def _replies_elsewhere(visit: Visit, message: Message, asked: Asked, question: Question) -> bool:
    """Whether it was meant for an earlier question, or for another game's screen."""
    if message.reply_to_message is None:
        return False
    quoted = message.reply_to_message.message_id
    if asked.message_id is None:
        return quoted == question.follows
    own_screen = screens.live_message(visit.work.tx, question.game_id or "", visit.chat_id)
    return quoted not in (asked.message_id, own_screen)


def _download(visit: Visit, document: Document) -> Attachment:
    if document.file_size > FILE_BYTES:
        raise Refusal("upload-too-large", megabytes=FILE_BYTES // 2**20)
    content = visit.work.need("file", lambda outside: outside.telegram.download(document.file_id))
    if content is None:
        raise Refusal("upload-failed")
    return Attachment(document.file_name, content)


def _read_unasked(visit: Visit, document: Document) -> None:
    file = _download(visit, document)
    readers = list(visit.house.routes.files.values())

    def choose() -> FileReader:
        sure = [reader for reader in readers if reader.recognises and reader.recognises(file)]
        return (sure or [reader for reader in readers if not reader.recognises] or readers)[0]

    visit.work.need("reader", lambda outside: outside.in_thread(choose)).handle(visit, "", file)
