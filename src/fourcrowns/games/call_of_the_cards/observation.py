"""The names and bounds of the numbers that `rules/observer.py` writes."""

from fourcrowns.engine.features import Feature, features, flags
from fourcrowns.games.call_of_the_cards.rules.box import GOLD, Box
from fourcrowns.games.call_of_the_cards.rules.changes import MOST_CHANGE
from fourcrowns.games.call_of_the_cards.rules.state import MULLIGAN_CARDS


def describe(box: Box, cards: list[str], quests: list[str]) -> list[Feature]:
    copies = {name: card.copies for name, card in zip(cards, box.cards, strict=True)}
    deck = [box.cards[kind] for kind in box.deck]
    party = sum(card.copies for card in box.cards[GOLD + 1 : box.first_artifact])
    best_quest = max(quest.vp for quest in box.quests) + sum(card.quest_vp for card in deck)
    totals = {
        "vp": box.target_vp - 1 + best_quest,
        "power": sum(card.power + party * card.party_power for card in deck),
        "hand_size": len(deck),
        "deck_size": len(deck),
    }
    twins = {name: quest.copies for name, quest in zip(quests, box.quests, strict=True)}
    if box.has_abilities:
        copies["gold"] *= 2  # all the rival's may be stolen
        totals["hand_size"] = totals["deck_size"] = len(deck) + box.cards[GOLD].copies
        totals["vp"] += max(abs(ability.amount) for ability in box.abilities)
        totals["power"] += 2 * MOST_CHANGE
    left = {
        "recruits": 1 + sum(card.extra_recruits for card in deck),
        "artifacts": box.artifacts_per_turn,
        "discards": box.discards_per_turn,
        "quests": box.quests_per_turn,
        "peeks": 1,
    }
    found = features("", {"turn": box.turn_limit, "went_first": 1, "my_turn": 1})
    found += features("left", left)
    found += features("centre", twins)
    found += features("hand", copies)
    found += features("set_aside", dict.fromkeys(cards, MULLIGAN_CARDS))
    found += flags("top_card", cards)
    for player in ("me", "rival"):
        found += features(player, totals)
        found += features(f"{player}.in_play", copies)
        found += features(f"{player}.discards", copies)
        found += features(f"{player}.quests", twins)
    return found + _abilities(box) if box.has_abilities else found


def _abilities(box: Box) -> list[Feature]:
    found = flags("choice.ability", map(str, range(len(box.abilities))))
    most = max(abs(ability.amount) for ability in box.abilities)
    found += features("choice", {"left": most, "my_card": 1})
    shifted = dict.fromkeys(("power", "companion_cost", "artifact_cost"), 2 * MOST_CHANGE)
    for player in ("me", "rival"):
        for period in ("for_the_turn", "for_the_game"):
            found += features(f"{player}.{period}", shifted)
    return found
