"""Turns a pack and the options into the numbers that the rules run on."""

from fourcrowns.games.call_of_the_cards.options import Options
from fourcrowns.games.call_of_the_cards.pack import CallOfTheCardsPack, CardEntry
from fourcrowns.games.call_of_the_cards.rules.box import NO_LIMIT, Box, Card, Quest


def fill_box(pack: CallOfTheCardsPack, options: Options) -> Box:
    cards = [
        Card(pack.gold, 0, 0),
        *(_card(entry, entry.power) for entry in pack.companions),
        *(_card(entry, 0) for entry in pack.artifacts),
    ]
    box = Box(cards, 1 + len(pack.companions), [Quest(q.power, q.vp) for q in pack.quests])
    box.target_vp = pack.target_vp
    box.starting_hand = pack.starting_hand
    box.quests_in_centre = pack.quests_in_centre
    box.underdog_gap = pack.underdog_gap
    box.turn_limit = pack.turn_limit
    box.quests_per_turn = _limit(options.quests_per_turn)
    box.artifacts_per_turn = _limit(options.artifacts_per_turn)
    box.discards_per_turn = _limit(options.discards_per_turn)
    box.cycle_draws = options.cycle_draws
    box.reshuffle = options.reshuffle
    box.underdog = options.underdog
    box.mulligan = options.mulligan
    box.first_player = -1 if options.first_player is None else options.first_player
    return box


def _limit(option: int | None) -> int:
    return NO_LIMIT if option is None else option


def _card(entry: CardEntry, power: int) -> Card:
    card = Card(entry.copies, entry.cost, power)
    card.draws = entry.draws
    card.rival_discards = entry.rival_discards
    card.party_power = entry.party_power
    card.quest_discount = entry.quest_discount
    card.quest_vp = entry.quest_vp
    card.extra_draws = entry.extra_draws
    card.extra_recruits = entry.extra_recruits
    card.peek = entry.peek
    return card
