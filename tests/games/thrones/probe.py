from collections import Counter

from fourcrowns.games.thrones.rules.abilities.modifiers import refresh
from fourcrowns.games.thrones.rules.model.cards import card_of
from fourcrowns.games.thrones.rules.model.vocabulary import SHADOW

DERIVED = [
    "timing", "claim_change", "income_change", "initiative_change", "extra_challenges", "tolls",
    "barred", "event_toll", "rules",
]  # fmt: skip


def pieces(table):
    cards = Counter(piece.card.number for piece in table.pieces)
    for piece in table.pieces:
        cards.update(piece.duplicates)
        assert piece.power >= 0
    for player in table.players:
        cards.update(player.deck + player.hand + player.discard + player.dead + player.shadows)
        cards.update(
            player.plots + player.used_plots + player.removed + player.held + player.lifted
        )
        cards.update(player.stowed)
        assert len(player.seen) == len(player.deck)
        assert min(player.gold, player.power) >= 0
    assert len({piece.slot for piece in table.pieces}) == len(table.pieces)
    return cards


def hidden_zones(table, seat):
    rival = table.players[(seat + 1) % table.seats]
    return {
        "own deck": table.players[seat].deck,
        "rival's deck": rival.deck,
        "rival's hand": rival.hand,
    }


def swap_secrets(table, seat, rng):
    for player in table.players:
        unseen = [index for index, seats in enumerate(player.seen) if not seats >> seat & 1]
        shuffled = rng.sample([player.deck[index] for index in unseen], len(unseen))
        for index, card in zip(unseen, shuffled, strict=True):
            player.deck[index] = card
        if not player.lifted_seen >> seat & 1:
            for index, place in zip(range(len(player.lifted)), unseen, strict=False):
                player.lifted[index], player.deck[place] = player.deck[place], player.lifted[index]
        if player.seat != seat:
            _swap_with_deck(table, player, seat, player.hand, unseen, 0)
            _swap_with_deck(table, player, seat, player.shadows, unseen, SHADOW)
            _swap_with_deck(table, player, seat, player.stowed, unseen[::-1], 0)
            if player.planned:
                player.planned = [rng.choice(player.plots if table.round else player.hand)]


def _swap_with_deck(table, player, seat, pile, unseen, mark):
    known = {card_of(ref) for ref in player.known_to(seat)}
    places = [i for i in unseen if table.box.cards[player.deck[i]].marks & mark == mark]
    for index, place in zip(range(len(pile)), places, strict=False):
        if pile[index] not in known:
            pile[index], player.deck[place] = player.deck[place], pile[index]


def check_cached_stats(table):
    """What the board remembers of its cards' and players' numbers is what it would work out now."""

    def stats(board):
        cards = [(each.strength, each.marks, each.traits, each.blank) for each in board.pieces]
        return cards, [[getattr(player, name) for name in DERIVED] for player in board.players]

    fresh = table.clone()
    refresh(fresh)
    assert stats(table) == stats(fresh)
