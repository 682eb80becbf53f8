from bot.courier import easel
from bot.hosting.screen import Picture, Screen
from tests.support.matches.host import MatchesHost
from tests.support.matches.table import finish, mover, start_game


async def test_a_busy_courier_serves_those_who_play_first_and_the_rest_within_a_second(
    bare, monkeypatch
):
    lea, tom, ana = everyone = await bare.meet("Léa", "Tom", "Ana")
    club = await start_game(bare, everyone)
    monkeypatch.setattr("bot.courier.courier.BUSY_SECONDS", -1)
    await bare.wait(0.1)

    await lea.tap("Take 2")
    assert mover(everyone) is tom
    assert "23 left" in lea.chat.last_text
    assert all("25 left" in chat.last_text for chat in (club, ana.chat))

    await bare.wait(1)
    assert all("23 left" in chat.last_text for chat in (club, ana.chat))
    await finish(everyone)
    assert club.last_text.startswith("🏁")


async def test_screens_that_lag_are_still_owed_after_a_restart(bare, monkeypatch):
    everyone = await bare.meet("Léa", "Tom", "Ana")
    club = await start_game(bare, everyone)
    monkeypatch.setattr("bot.courier.courier.BUSY_SECONDS", -1)
    await everyone[0].tap("Take 2")
    await bare.restart()
    assert "23 left" in club.last_text


async def test_slow_pictures_are_skipped_and_never_hold_up_a_player(bare, monkeypatch):
    painted, draw = [], MatchesHost.draw

    def paint(left):
        painted.append(left)
        raise OSError("no font")

    def with_picture(host, scene):
        screen = draw(host, scene)
        picture = Picture(paint, scene.view.left)
        return screen if scene.seat is not None else Screen(screen.text, picture=picture)

    monkeypatch.setattr(MatchesHost, "draw", with_picture)
    monkeypatch.setattr(easel.Easel, "wait_for_turn", lambda self: bare.clock.sleep(5))
    everyone = await bare.meet("Léa", "Tom", "Ana")
    club = await start_game(bare, everyone)
    await finish(everyone)
    await bare.wait(5)

    assert painted == [0]
    assert club.last_text.startswith("🏁")
    assert "could not be drawn" in bare.watcher.errors.pop()
