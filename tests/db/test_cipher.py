import pytest

from db.cipher import Cipher, Unreadable

OLD, NEW = "an old key", "a new key"


def test_a_value_is_hidden_and_never_sealed_the_same_way_twice():
    cipher = Cipher([NEW])
    first, second = (cipher.seal(b"my wish", "texts.value") for _ in range(2))
    assert first != second
    assert b"wish" not in first
    assert cipher.open(first, "texts.value") == cipher.open(second, "texts.value") == b"my wish"


def test_a_value_sealed_by_the_first_release_still_opens():
    sealed = bytes.fromhex(
        "01992f2bf3ea97c4847ab8f386544823f6a0ba0ba5372253c1d1b1c6c217f4a0c58222d18f056ff4"
    )
    assert Cipher([OLD]).open(sealed, "texts.value") == b"my wish"


def test_any_changed_or_missing_byte_is_noticed():
    cipher = Cipher([NEW])
    sealed = cipher.seal(b"my wish", "texts.value")
    for at in range(len(sealed)):
        for damaged in (sealed[:at], sealed[:at] + bytes([sealed[at] ^ 1]) + sealed[at + 1 :]):
            with pytest.raises(Unreadable):
                cipher.open(damaged, "texts.value")


def test_a_value_cannot_move_to_another_column():
    cipher = Cipher([NEW])
    with pytest.raises(Unreadable):
        cipher.open(cipher.seal(b"my wish", "texts.value"), "people.name")


def test_the_first_key_seals_and_any_key_opens():
    both = Cipher([NEW, OLD])
    old = Cipher([OLD]).seal(b"wish", "here")
    new = both.reseal(old, "here")
    assert (both.is_current(old), both.is_current(new)) == (False, True)
    assert Cipher([NEW]).open(new, "here") == b"wish"
    with pytest.raises(Unreadable):
        Cipher([NEW]).open(old, "here")
