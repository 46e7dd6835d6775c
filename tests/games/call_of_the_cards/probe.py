from collections import Counter

from fourcrowns.games.call_of_the_cards.rules.box import GOLD


def pieces(race):
    decks = []
    for seat, player in enumerate(race.players):
        cards = Counter(player.deck + player.discards)
        cards.update(race.set_aside if seat == race.active else [])
        cards.update(dict(enumerate(player.hand)))
        cards.update(dict(enumerate(player.in_play)))
        assert player.hand_size == sum(player.hand)
        assert player.held == sum(1 << card for card, copies in enumerate(player.hand) if copies)
        decks.append(cards)
    gold = sum(cards.pop(GOLD) for cards in decks)  # which may be stolen
    return (
        gold,
        decks,
        sorted(race.quest_deck + race.centre + [claim // 2 for claim in race.claims]),
    )


def hidden_zones(race, seat):
    rival = race.players[1 - seat]
    return {
        "quest deck": race.quest_deck,
        "own deck": race.players[seat].deck,
        "rival's deck": rival.deck,
        "rival's hand": rival.hand,
    }


def swap_secrets(race, seat, rng):
    me, rival = race.players[seat], race.players[1 - seat]
    rng.shuffle(race.quest_deck)
    unknown = len(me.deck) - me.knows_top
    me.deck[:unknown] = rng.sample(me.deck[:unknown], unknown)
    rng.shuffle(rival.deck)
    for card, copies in enumerate(rival.hand):
        if rival.deck and copies > rival.exposed[card]:
            rival.hand[card] -= 1
            rival.hand[rival.deck.pop()] += 1
            rival.deck.insert(0, card)
    rival.hold(rival.hand)
    if race.set_aside and race.active != seat:
        race.set_aside[0], rival.deck[-1] = rival.deck[-1], race.set_aside[0]
