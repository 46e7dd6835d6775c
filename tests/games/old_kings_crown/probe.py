from fourcrowns.games.old_kings_crown.rules.barrow import LOWER_HALF
from fourcrowns.games.old_kings_crown.rules.box import GUARDIAN, NONE, VAULT


def pieces(delve):
    laid = [tile for tile in delve.tiles if tile != NONE]
    assert delve.laid.bit_count() == len(laid)
    assert delve.dice_left == sum(die > 0 for die in delve.dice)
    assert (delve.carrier != NONE) + (delve.dropped_at != NONE) == delve.lifted
    assert VAULT not in delve.stack[LOWER_HALF:]
    assert all(0 <= hero.health <= hero.card.health for hero in delve.heroes)
    assert len({monster.number for monster in delve.monsters}) == len(delve.monsters)
    awake = [monster.card.first_copy for monster in delve.monsters if monster.number > GUARDIAN]
    held = [item for hero in delve.heroes for item in hero.items]
    return (
        sorted(laid + delve.stack),
        sorted(awake + delve.monster_deck.cards + delve.monster_deck.discards),
        sorted(held + delve.item_deck.cards + delve.item_deck.discards),
    )


def hidden_zones(delve, seat):
    return {
        "rooms": delve.stack,
        "the Vault's place": [place for place, tile in enumerate(delve.stack) if tile == VAULT],
        "monsters": delve.monster_deck.cards,
        "items": delve.item_deck.cards,
    }


def swap_secrets(delve, seat, rng):
    rng.shuffle(delve.monster_deck.cards)
    rng.shuffle(delve.item_deck.cards)
    rng.shuffle(delve.stack)
    if VAULT in delve.stack:
        delve.stack.remove(VAULT)
        delve.stack.insert(rng.randrange(min(LOWER_HALF, len(delve.stack) + 1)), VAULT)
