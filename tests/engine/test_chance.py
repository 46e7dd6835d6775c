import hmac
from collections import Counter

import pytest

from fourcrowns.engine.chance import FastChance, Stream, seeded_rng
from fourcrowns.engine.fairness import VerifiableChance, Words, derive_key, fingerprint

DICE, DECK = Stream("dice", 0), Stream("deck", 1)
KEY = derive_key("seed", fingerprint("setup"), ["one", "two"])


def verifiable():
    return VerifiableChance(KEY, lambda stream, card: "abcdefgh"[card])


def fast():
    return FastChance(seeded_rng("seed"))


def test_the_vectors_in_the_docs():
    message = b"\0\0\0\x40" + fingerprint("setup").encode() + b"\0\0\0\3one\0\0\0\3two"
    assert hmac.digest(b"seed", message, "sha256") == KEY
    assert KEY.hex() == "ee042bc62b974557fb7707f6a168e8aee733c28fbaba63107f0385f4339f5355"
    chance, cards = verifiable(), list(range(8))
    assert [chance.roll(DICE, 6) + 1 for _ in range(10)] == [6, 2, 6, 2, 1, 6, 1, 6, 5, 5]
    chance.shuffle(DECK, cards)
    assert "".join("abcdefgh"[card] for card in reversed(cards)) == "eabgfhdc"


def test_the_fast_generator_gives_these_numbers_on_either_build():
    rng = seeded_rng("seed")
    assert [rng.bits() for _ in range(3)] == [3902379813, 2446402409, 421472330]


def test_rejection_sampling_skips_the_words_that_would_bias():
    count = 2**31 + 1
    words = Words(KEY, "dice")
    fair = [word for word in (words.next() for _ in range(40)) if word < count]
    again = Words(KEY, "dice")
    assert [again.below(count) for _ in fair] == fair


def test_the_order_going_into_a_shuffle_does_not_matter():
    forwards, backwards = list(range(8)), list(range(8))[::-1]
    verifiable().shuffle(DECK, forwards)
    verifiable().shuffle(DECK, backwards)
    assert forwards == backwards


def test_contributions_cannot_be_recut():
    assert derive_key("s", "h", ["ab", "c"]) != derive_key("s", "h", ["a", "bc"])


@pytest.mark.parametrize("make", [verifiable, fast])
def test_one_stream_does_not_disturb_another(make):
    alone, busy = make(), make()
    busy.shuffle(DECK, list(range(8)))
    assert [alone.roll(DICE, 6) for _ in range(9)] == [busy.roll(DICE, 6) for _ in range(9)]


@pytest.mark.parametrize("make", [verifiable, fast])
def test_every_order_is_equally_likely(make):
    chance, orders = make(), Counter()
    for _ in range(12_000):
        cards = [0, 1, 2, 3]
        chance.shuffle(DECK, cards)
        orders[tuple(cards)] += 1
    assert len(orders) == 24
    assert sum((seen - 500) ** 2 / 500 for seen in orders.values()) < 49.7  # chi-squared, p = 0.001
