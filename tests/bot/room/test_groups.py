import pytest

from tests.support.matches.table import HOSTS, finish, mover, start_game


@pytest.mark.parametrize(
    ("lose", "regain"), [("remove_bot", "add_bot"), ("mute_bot", "unmute_bot")]
)
async def test_a_game_goes_on_in_private_while_the_bot_cannot_write_in_its_group(
    bare, lose, regain
):
    lea, tom = await bare.meet("Léa", "Tom")
    club = await start_game(bare, [lea, tom])
    await bare.after(getattr(club, lose)())
    await lea.tap("Take 1")
    assert "I can no longer write in the group" in tom.chat.last_text

    await bare.after(getattr(club, regain)())
    assert any("24 left" in message.text for message in club.from_bot[-2:])
    assert "no longer" not in tom.chat.last_text


@pytest.mark.parametrize("told_by", ["a service message", "the error of a send"])
async def test_a_game_follows_its_group_when_it_becomes_a_supergroup(bare, told_by):
    lea, tom = await bare.meet("Léa", "Tom")
    club = await start_game(bare, [lea, tom], bare.group("Club", [lea, tom], kind="group"))
    if told_by == "a service message":
        await bare.after(club.upgrade())
    else:
        await bare.stop()
        club.upgrade()
        await bare.restart(days=2)
        await bare.table_of(lea, lambda table: table.summon(None))
        await bare.settle()

    assert "25 left" in club.last_text
    await finish([lea, tom])
    await lea.say("/stats", club)
    assert "1 game" in club.last_text


async def test_each_topic_has_its_table_and_one_scoreboard_compares_them(bare):
    lea, tom, ana = everyone = await bare.meet("Léa", "Tom", "Ana")
    school = bare.group("School", everyone, kind="forum")
    topics = [school.add_topic(name) for name in "ABC"]
    for player, topic in zip(everyone, topics, strict=True):
        await start_game(bare, [player], school, topic=topic)

    await finish([lea, tom])
    assert not [message for message in school.in_topic(None) if message.from_bot]
    await finish([ana])

    for topic in topics:
        assert [m.text[0] for m in school.in_topic(topic) if m.from_bot] == ["🏁"]
    (scoreboard,) = [message for message in school.in_topic(None) if message.from_bot]
    assert "the 3 tables compared" in scoreboard.text
    assert all(player.name in scoreboard.text for player in everyone)


async def test_a_game_whose_topic_is_deleted_can_be_resumed_in_another(bare):
    (lea,) = await bare.meet("Léa")
    school = bare.group("School", [lea], kind="forum")
    old, new = school.add_topic("A"), school.add_topic("B")
    await start_game(bare, [lea], school, topic=old)
    school.delete_topic(old)
    await lea.tap("Take 1")
    assert "no longer write in the group" in lea.chat.last_text

    await lea.say("/resume", school, topic=new)
    assert (school.last.topic, mover([lea])) == (new, lea)
    assert "22 left" in school.last_text


async def test_a_reply_thread_is_not_a_topic(bare):
    lea, tom = await bare.meet("Léa", "Tom")
    club = await start_game(bare, [lea, tom])
    await tom.say("/matches", club, reply_to=club.last)
    assert "A game is in play here" in club.last_text


async def test_adding_the_bot_by_its_link_brings_one_message_that_offers_the_games(bare):
    (lea,) = await bare.meet("Léa", language="fr-CA")
    club = bare.group("Club", [lea], with_bot=False)
    await lea.say("/start")
    await lea.open_link(lea.chat.last.button("👥").url, club)
    assert [message.text[:9] for message in club.from_bot] == ["👋 Bonjour"]
    await lea.tap("🪵", club)
    assert "1. Léa" in club.last_text


async def test_help_fits_the_moment(bare):
    (lea,) = await bare.meet("Léa")
    club, said = bare.group("Club", [lea]), []
    for act in (
        lambda: bare.settle(),
        lambda: lea.say("/matches", club),
        lambda: lea.tap("▶️", club),
    ):
        await act()
        await lea.say("/help", club)
        said.append(club.last_text.splitlines()[-1][:15])
    assert said == ["No game is in p", "A table is open", "On your turn, c"]
    assert "/forget" not in club.last_text


async def test_commands_for_another_bot_and_the_groups_own_talk_get_no_answer(bare):
    (lea,) = await bare.meet("Léa")
    club = bare.group("Club", [lea])
    club.add_bot(admin=True)
    for text in ("/matches@OtherBot", "/weather", "hello /matches"):
        await bare.after(lea.person.say(text, club))
    assert club.from_bot == []


async def test_a_private_command_typed_in_a_group_leads_to_the_private_chat(bare):
    (lea,) = await bare.meet("Léa")
    club = bare.group("Club", [lea])
    await lea.say("/password", club)
    await lea.tap("💬", club)
    assert lea.chat.last.marked("spoiler") == [lea.password]


async def test_a_school_serves_its_own_groups_and_those_who_play_in_them(bare):
    pupil, stranger = bare.player("Pupil"), bare.player("Stranger")
    school, other = bare.group("School", [pupil], kind="group"), bare.group("Other", [stranger])
    await bare.restart(allowed_chats=frozenset([school.id]))

    for chat in (None, other, None, other):
        await stranger.say("/matches", chat)
    for chat in (stranger.chat, other):
        assert [message.text[:5] for message in chat.from_bot] == ["Sorry"]

    await pupil.say("/help", school)
    await bare.after(school.upgrade())
    await start_game(bare, [pupil], school)
    assert mover([pupil]) is pupil


async def test_a_group_has_one_language_and_each_private_chat_its_own(bare):
    (lea,), (tom,) = await bare.meet("Léa", language="fr"), await bare.meet("Tom", language="de")
    club = await start_game(bare, [lea, tom])
    assert "Il en reste 25" in club.last_text
    assert "25 left" in tom.chat.last_text

    await tom.say("/language", club)
    await tom.tap("🇬🇧", club)
    assert "25 left" in club.from_bot[0].text
    assert "Il en reste 25" in lea.chat.last_text


async def test_the_command_menus_are_registered_in_both_languages(start_rig):
    rig = await start_rig(hosts=HOSTS, language="fr")
    lea, tom, kim = rig.player("Léa", "fr"), rig.player("Tom", "en"), rig.player("Kim", "ko")
    described = [player.person.menu()[0].description for player in (lea, tom, kim)]
    assert described == ["Jouer aux allumettes", "Play Matches", "Jouer aux allumettes"]
    in_group = {command.command for command in tom.person.menu(rig.group("Club", [tom]))}
    assert {"resume", "stop"} <= in_group
    assert "forget" not in in_group


async def test_a_group_takes_the_language_of_whoever_opens_its_first_game(bare):
    (tom,), (lea,) = await bare.meet("Tom"), await bare.meet("Léa", language="fr")
    club = bare.group("Club", [tom, lea], with_bot=False)
    await bare.after(club.add_bot())
    await lea.say("/matches", club)
    await tom.say("/help", club)
    assert "Une table est ouverte" in club.last_text


async def test_a_teacher_who_takes_no_seat_is_no_stranger_at_their_school(bare):
    teacher = bare.player("Teacher")
    school = bare.group("School", [teacher])
    await bare.restart(allowed_chats=frozenset([school.id]))
    await teacher.say("/games", school)
    await teacher.tap("💬", school)
    assert "no game under way" in teacher.chat.last_text
