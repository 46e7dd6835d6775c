from collections import Counter

from fourcrowns.games.for_a_crown.rules.deck import kind_of, owner_of, sleeve


def pieces(court):
    deck, square = court.deck, court.square
    assert not Counter(deck.unseen) - Counter(deck.cards)
    hung = {seat: space for space, seat in enumerate(court.gallery.spaces) if seat >= 0}
    assert hung == {family.seat: family.space for family in court.families if not family.out}
    assert all(min(f.coins, f.rubies, f.bandits) >= 0 for f in court.families)
    cards = [kind_of(card) for card in deck.cards + deck.revealed]
    cards += [kind for pile in (square.slots, *square.piles) for kind in pile if kind >= 0]
    return sorted(cards)


def hidden_zones(court, seat):
    return {
        "shared deck": court.deck.cards,
        "event stack": court.square.piles[0],
        "blind recruits and the new event": court.deck.secrets_from(seat),
        **{f"level {level}": court.square.piles[level] for level in range(2, 6)},
    }


def swap_secrets(court, seat, rng):
    """Chests stay as they are, since public play gives them away to anyone who counts."""
    deck, piles = court.deck, court.square.piles
    for level in (0, 2, 3, 4, 5):
        rng.shuffle(piles[level])
    for place, card in enumerate(deck.unseen):
        pile = piles[court.box.cards[kind_of(card)].level]
        if pile and (owner_of(card) != seat or seat < 0):
            other = sleeve(pile.pop(), owner_of(card))
            pile.insert(0, kind_of(card))
            deck.unseen[place] = deck.cards[deck.cards.index(card)] = other
    rng.shuffle(deck.cards)
