from collections import Counter
from hashlib import blake2b
from itertools import permutations

from rules.chance import Draws


def test_a_draw_is_the_hash_of_seed_purpose_and_count_so_saved_games_replay():
    draws = Draws(b"seed", "pick", 7)
    for count in (1, 2, 3):
        digest = blake2b(b"seedpick/7\0\0\0" + bytes([count]), digest_size=16).digest()
        assert draws.below(1000) == int.from_bytes(digest, "big") % 1000


def test_a_shuffle_never_changes():
    assert Draws(b"seed", "deal").shuffled(range(10)) == [1, 7, 8, 4, 5, 6, 2, 3, 0, 9]


def test_another_seed_or_purpose_draws_otherwise():
    streams = [Draws(b"a", "pick", 1), Draws(b"b", "pick", 1), Draws(b"a", "pick", 2), Draws(b"a")]
    assert len({draws.below(2**64) for draws in streams}) == 4


def test_every_order_is_as_likely_as_another():
    draws = Draws(b"fair")
    counts = Counter(tuple(draws.shuffled("abc")) for _ in range(6000))
    assert set(counts) == set(permutations("abc"))
    assert all(900 < count < 1100 for count in counts.values())


def test_one_of_reaches_every_item():
    draws = Draws(b"fair")
    assert {draws.one_of("abcd") for _ in range(100)} == set("abcd")


def test_a_shuffle_leaves_its_input_alone_and_takes_an_empty_one():
    items = [1, 2, 3, 4, 5]
    Draws(b"seed").shuffled(items)
    assert items == [1, 2, 3, 4, 5]
    assert Draws(b"seed").shuffled([]) == []
