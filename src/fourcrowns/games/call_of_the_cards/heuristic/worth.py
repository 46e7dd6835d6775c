"""What cards and their abilities are worth, in points of Power. No secret is consulted."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.bits import lowest, only, without_lowest
from fourcrowns.games.call_of_the_cards.rules import ability as a
from fourcrowns.games.call_of_the_cards.rules.abilities import choices, holds, in_force
from fourcrowns.games.call_of_the_cards.rules.ability import Ability
from fourcrowns.games.call_of_the_cards.rules.box import GOLD
from fourcrowns.games.call_of_the_cards.rules.contest import Contest

VP_WORTH: Final = 1.5
GOLD_WORTH: Final = 1.05
CARD_WORTH: Final = 0.35

TURNS_IN_A_GAME: Final = 9.0
QUESTS_IN_A_GAME: Final = 2.0
CONDITION_HOLDS: Final = 0.5
"""The share of its later chances on which a conditional ability is expected to work."""


def game_left(race: Contest, seat: i64) -> float:
    return max(0.0, 1.0 - float(race.players[seat].power()) / 9.0)


def lasting_worth(race: Contest, seat: i64, kind: i64) -> float:
    """What a card will bring beyond the Power and VP that it gives this turn."""
    card = race.box.cards[kind]
    if race.box.is_artifact(kind) and race.players[seat].in_play[kind] > 0:
        return 0.0
    later = 1.6 * float(card.party_power) + 4.5 * float(card.extra_draws)
    later += 0.3 * float(card.extra_recruits)
    once = CARD_WORTH * float(card.draws) + 0.3 * float(card.rival_discards)
    worth = once + later * game_left(race, seat) + 2.0 * float(card.quest_vp)
    if race.box.has_abilities:
        worth += worth_now(race, seat, card.abilities, a.PLAYED)
        worth += worth_later(race, seat, card.abilities)
    return worth


def worth_of_playing(race: Contest, seat: i64, kind: i64) -> float:
    """What a card would add, less the Gold that it costs."""
    box, me = race.box, race.players[seat]
    card = box.cards[kind]
    power = card.quest_discount + card.party_power * me.party_size
    if not box.is_artifact(kind):
        power += card.power + card.party_power + me.party_power
    elif me.in_play[kind] > 0:
        power = 0
    return float(power) + lasting_worth(race, seat, kind) - GOLD_WORTH * float(me.cost(box, kind))


def worth_of_keeping(race: Contest, seat: i64, kind: i64) -> float:
    """What its owner would lose with a companion in play."""
    card, owner = race.box.cards[kind], race.players[seat]
    power = card.power + owner.party_power + card.party_power * (owner.party_size - 1)
    return float(power + card.quest_discount + 2 * (card.quest_vp + card.extra_draws))


def worth_of_cycling(race: Contest, seat: i64) -> float:
    return worth_now(race, seat, in_force(race, seat), a.CARD_CYCLED)


def worth_of_completing(race: Contest, seat: i64, quest: i64) -> float:
    abilities = race.box.quests[quest].abilities
    worth = worth_now(race, seat, abilities, a.PLAYED) + worth_later(race, seat, abilities)
    return VP_WORTH * float(race.box.quests[quest].vp) + worth


def worth_now(race: Contest, owner: i64, abilities: list[Ability], when: i64) -> float:
    """Of those that this trigger would set off, as the table stands."""
    worth = 0.0
    for ability in abilities:
        if ability.when == when and holds(race, ability, owner):
            worth += worth_once(race, owner, ability)
    return worth


def worth_later(race: Contest, owner: i64, abilities: list[Ability]) -> float:
    """Of those that will be set off again and again."""
    worth = 0.0
    for ability in abilities:
        if ability.when == a.TURN_STARTS or ability.when == a.CARD_CYCLED:
            times = 1.0 + TURNS_IN_A_GAME * game_left(race, owner)
        else:
            times = QUESTS_IN_A_GAME if ability.when == a.QUEST_COMPLETED else 0.0
        if ability.condition is not None:
            times *= CONDITION_HOLDS
        worth += times * worth_once(race, owner, ability)
    return worth


def worth_once(race: Contest, owner: i64, ability: Ability) -> float:
    worth = 0.0
    for seat in ability.seats(owner):
        gain = float(ability.amount) * gain_for(race, ability, seat, seat == owner)
        worth += gain if seat == owner else -gain
    return worth


def gain_for(race: Contest, ability: Ability, seat: i64, own: bool) -> float:
    """What each point of the amount does for the player whom it happens to."""
    deed = ability.deed
    if deed == a.DRAW:
        return CARD_WORTH
    if deed == a.DISCARD_AT_RANDOM:
        return -CARD_WORTH
    if deed == a.DISCARD_CHOSEN:
        return -0.5 * CARD_WORTH
    if deed == a.STEAL_GOLD:
        return -GOLD_WORTH  # it counts for both players, but a hand has some only half the time
    if deed == a.CHANGE_POWER:
        return 1.0 if ability.lasting else 0.25
    if deed == a.CHANGE_COST:
        return -GOLD_WORTH * (1.0 + 3.0 * game_left(race, seat) if ability.lasting else 0.3)
    if deed == a.CHANGE_VP:
        return VP_WORTH if ability.amount > 0 or race.players[seat].vp > 0 else 0.0
    if deed == a.TAKE_FROM_DISCARDS:
        return GOLD_WORTH if ability.kinds & only(GOLD) != 0 else CARD_WORTH
    return -removal(race, ability, seat, own)


def removal(race: Contest, ability: Ability, seat: i64, own: bool) -> float:
    """The worth of the companion that would go: one's own least, or a rival's best."""
    kinds = choices(race, ability, seat)
    if kinds == 0:
        return 1.0 if own else 0.0  # one's own may be the card that is being played
    worth = worth_of_keeping(race, seat, lowest(kinds))
    while kinds != 0:
        other = worth_of_keeping(race, seat, lowest(kinds))
        worth = min(worth, other) if own else max(worth, other)
        kinds = without_lowest(kinds)
    return worth
