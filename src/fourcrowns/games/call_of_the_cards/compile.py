"""Turns a pack and the options into the numbers that the rules run on."""

from typing import get_args

from fourcrowns.engine.bits import only
from fourcrowns.games.call_of_the_cards.ability import AbilityEntry, Deed, Measure, Trigger
from fourcrowns.games.call_of_the_cards.options import Options
from fourcrowns.games.call_of_the_cards.pack import CallOfTheCardsPack, CardEntry
from fourcrowns.games.call_of_the_cards.rules import ability as a
from fourcrowns.games.call_of_the_cards.rules.ability import Ability, Condition
from fourcrowns.games.call_of_the_cards.rules.box import GOLD, NO_LIMIT, Box, Card, Quest


def fill_box(pack: CallOfTheCardsPack, options: Options) -> Box:
    cards = [
        Card(pack.gold, 0, 0),
        *(_card(entry, entry.power) for entry in pack.companions),
        *(_card(entry, 0) for entry in pack.artifacts),
    ]
    quests = [Quest(quest.copies, quest.power, quest.vp) for quest in pack.quests]
    box = Box(cards, 1 + len(pack.companions), quests)
    for card, entry in zip(cards[1:], (*pack.companions, *pack.artifacts), strict=True):
        card.abilities = [_add_ability(box, each, each.when) for each in entry.abilities]
    for quest, listed in zip(quests, pack.quests, strict=True):
        quest.abilities = [_add_ability(box, each, _on_a_quest(each)) for each in listed.abilities]
    box.has_abilities = bool(box.abilities)
    box.target_vp = pack.target_vp
    box.starting_hands = list(pack.starting_hand)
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


def _on_a_quest(entry: AbilityEntry) -> Trigger:
    """A quest heeds no completion but its own."""
    return "played" if entry.when == "quest_completed" else entry.when


def _add_ability(box: Box, entry: AbilityEntry, when: Trigger) -> Ability:
    trigger, deed = get_args(Trigger).index(when), get_args(Deed).index(entry.do)
    ability = Ability(len(box.abilities), trigger, deed, entry.amount)
    ability.condition = _condition(entry)
    ability.on_owner = entry.aimed_at != "rival"
    ability.on_rival = entry.aimed_at != "you"
    ability.lasting = entry.lasts == "game"
    kinds = {"gold": only(GOLD), "companion": box.companions, "artifact": box.artifacts}
    ability.kinds = kinds.get(entry.card, sum(kinds.values()))
    if entry.max_cost is not None:
        ability.kinds &= box.kinds_within(entry.max_cost)
    box.abilities.append(ability)
    return ability


def _condition(entry: AbilityEntry) -> Condition | None:
    if entry.condition is None:
        return None
    if entry.condition in ("behind", "ahead"):
        return Condition(a.VP_AHEAD, entry.condition == "behind", 1, a.UNBOUNDED)
    measure = entry.condition.removeprefix("rival_")
    most = a.UNBOUNDED if entry.at_most is None else entry.at_most
    return Condition(
        get_args(Measure).index(measure), measure != entry.condition, entry.least, most
    )
