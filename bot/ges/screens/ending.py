"""After the last pick: the count, then the debrief and the quiz as pages under one picture."""

from babel.lists import format_list

from bot.ges.screens.drawing import count_picture, fits_caption, room_beside
from bot.ges.screens.group import live_table
from bot.ges.screens.narration import narrated, story
from bot.ges.screens.quiz import QUIZ, quiz_page
from bot.ges.screens.voice import Voice, lines, paragraphs
from bot.hosting.screen import Button, Rows, Screen, in_rows
from bot.words import Html
from rules.game import Seat
from rules.ges.cards import SEATS
from rules.ges.debrief import Debrief, Saving, debrief

_DEBRIEF = "debrief"
_HABITS = {f"habits.{seat}": seat for seat in range(SEATS)}
_CULPRITS_SHOWN = 3


def ending(voice: Voice) -> Screen:
    scene, words = voice.scene, voice.words
    findings = debrief(scene.view)
    back = scene.turn_to(words.plain("button-back"))
    quiz = scene.turn_to(words.plain("ges-button-quiz"), QUIZ)
    if scene.page == _DEBRIEF:
        return _page(voice, _lessons(voice, findings), [*_players(voice, None), [quiz, back]])
    if (seat := _HABITS.get(scene.page)) is not None:
        back = scene.turn_to(back.label, _DEBRIEF)
        return _page(voice, _habits(voice, findings, seat), [*_players(voice, seat), [quiz, back]])
    if question := quiz_page(voice):
        return _page(voice, *question)

    count = _count(voice, findings)
    told = scene.told if scene.seat is None else scene.last_move
    news = story(narrated(voice, scene.history), told, room_beside(voice, count), 2)
    if news.told is not None:
        # The group has fallen behind: it hears of every card before it sees the count.
        earlier = [entry for entry in scene.history if entry.move < scene.last_move]
        table = live_table(voice, earlier)
        reached = scene.last_move - 1 if table.told is None else table.told
        return Screen(table.text, picture=table.picture, told=reached)
    rows = [[scene.turn_to(words.plain("ges-button-debrief"), _DEBRIEF), quiz]]
    return _page(voice, paragraphs(count, news.text), rows)


def _page(voice: Voice, text: Html, rows: Rows) -> Screen:
    return Screen(text, rows, picture=count_picture(voice) if fits_caption(voice, text) else None)


def _count(voice: Voice, findings: Debrief) -> Html:
    words, view = voice.words, voice.scene.view
    figures = {"total": findings.total, "threshold": view.setup.threshold}
    if findings.winners:
        names = format_list([voice.name(seat) for seat in findings.winners], locale=voice.language)
        verdict = words("ges-won", names=names, count=len(findings.winners))
        table = words("ges-table-under", margin=findings.margin, **figures)
    else:
        verdict = words("ges-void")
        table = words("ges-table-over", excess=-findings.margin, **figures)
    ranking = sorted(range(SEATS), key=lambda seat: findings.players[seat].score)
    scores = (
        words(
            "ges-score",
            medal="🏆 " * (seat in findings.winners),
            name=voice.name(seat),
            points=findings.players[seat].score,
        )
        for seat in ranking
    )
    return paragraphs(verdict, lines(*scores), table)


def _lessons(voice: Voice, findings: Debrief) -> Html:
    words = voice.words
    won = 0 < len(findings.winners) < SEATS
    themes = (
        words(
            "ges-theme-gap" if won else "ges-theme-total",
            theme=voice.theme(weight.theme),
            points=weight.points,
        )
        for weight in findings.deciding_themes
    )
    heading = words("ges-themes-decided" if won else "ges-themes-heaviest")
    return paragraphs(
        words("ges-debrief"),
        words("ges-won-by", points=findings.won_by) if findings.won_by else None,
        lines(heading, *themes) if findings.deciding_themes else None,
        _culprits(voice, findings),
        words("ges-not-a-footprint"),
    )


def _culprits(voice: Voice, findings: Debrief) -> Html | None:
    if not findings.sank_it:
        return None
    words, shown = voice.words, findings.sank_it[:_CULPRITS_SHOWN]
    rest = findings.sank_it[_CULPRITS_SHOWN:]
    saves = sum(change.saves for change in findings.sank_it)
    return lines(
        words("ges-sank-it"),
        voice.listed(change.card for change in shown),
        words("ges-sank-also", cards=voice.board(tuple(c.card for c in rest))) if rest else None,
        words("ges-sank-saving", count=len(findings.sank_it), total=findings.total - saves),
    )


def _habits(voice: Voice, findings: Debrief, seat: Seat) -> Html:
    player, words = findings.players[seat], voice.words
    return paragraphs(
        words("ges-habits", name=voice.name(seat), points=player.score),
        voice.listed(player.cards),
        lines(
            _saving(voice, "ges-best-swap", player.best_swap) or words("ges-no-better-swap"),
            _saving(voice, "ges-best-change", player.best_change),
        ),
    )


def _saving(voice: Voice, key: str, saving: Saving | None) -> Html | None:
    if saving is None:
        return None
    return voice.words(
        key,
        chip=voice.chip(saving.card),
        instead=voice.chip(saving.instead),
        habit=voice.habit(saving.instead),
        saves=saving.saves,
    )


def _players(voice: Voice, shown: Seat | None) -> Rows:
    buttons: list[Button] = [
        voice.scene.turn_to(f"👤 {voice.name(seat)}", page)
        for page, seat in _HABITS.items()
        if seat != shown
    ]
    return in_rows(buttons, 2)
