"""What a card's abilities are good for, in a few broad kinds that fit any card."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.inputs import Inputs
from fourcrowns.games.thrones.heuristic.deeds import is_discount
from fourcrowns.games.thrones.rules.actions.combat import SIDE_STRENGTH
from fourcrowns.games.thrones.rules.effects.counters import ClaimPower
from fourcrowns.games.thrones.rules.effects.in_play import Save, Stand
from fourcrowns.games.thrones.rules.effects.moving import PutIntoPlay, Send
from fourcrowns.games.thrones.rules.effects.players import Draw, DrawUncapped, GainGold, GainPower
from fourcrowns.games.thrones.rules.model.ability import (
    ACTION,
    CONSTANT,
    STRENGTH_LAYER,
    Ability,
    Step,
)
from fourcrowns.games.thrones.rules.model.cards import Card
from fourcrowns.games.thrones.rules.model.vocabulary import CHALLENGE_CHANGED, HAND, PLAY
from fourcrowns.games.thrones.rules.phases.results import LOST_CHALLENGE, WON_CHALLENGE

TALENTS: Final = 10
WIDTH: Final = 6
"""Each talent has so many bits of one number, so that adding up cards counts all ten at once."""

ANSWERS_A_WIN: Final = 1
ANSWERS_A_LOSS: Final = 1 << WIDTH
CHANGES_IN_CHALLENGES: Final = 1 << 2 * WIDTH
SWAYS_STRENGTH: Final = 1 << 3 * WIDTH  # as an action
BRINGS_GOLD: Final = 1 << 4 * WIDTH
BRINGS_CARDS: Final = 1 << 5 * WIDTH
BRINGS_POWER: Final = 1 << 6 * WIDTH
REMOVES_CARDS: Final = 1 << 7 * WIDTH
HINDERS_CARDS: Final = 1 << 8 * WIDTH
PROTECTS_CARDS: Final = 1 << 9 * WIDTH


def talents_of(card: Card) -> i64:
    talents: i64 = 0
    for ability in card.triggered + card.passives + card.constants:
        talents |= _talents_in(ability)
    if card.constants and card.depends & CHALLENGE_CHANGED:
        talents |= CHANGES_IN_CHALLENGES
    return talents


def _talents_in(ability: Ability) -> i64:
    talents: i64 = 0
    if WON_CHALLENGE in ability.happenings:
        talents |= ANSWERS_A_WIN
    if LOST_CHALLENGE in ability.happenings:
        talents |= ANSWERS_A_LOSS
    for step in ability.steps:
        talents |= 0 if step.is_cost else _talent_of_step(ability, step)
        for block in step.blocks:
            talents |= _talents_in(block)
    return talents


def _talent_of_step(ability: Ability, step: Step) -> i64:
    effect, cards = step.effect, step.cards
    if is_discount(step) or isinstance(effect, GainGold):
        return BRINGS_GOLD
    if isinstance(effect, (Draw, DrawUncapped, PutIntoPlay)):
        return BRINGS_CARDS
    if isinstance(effect, (GainPower, ClaimPower)):
        return BRINGS_POWER
    if isinstance(effect, (Save, Stand)):
        return PROTECTS_CARDS
    if isinstance(effect, Send) and cards is not None:
        if cards.zone == PLAY:
            return REMOVES_CARDS
        return BRINGS_CARDS if effect.zone == HAND else 0
    if step.topic is SIDE_STRENGTH:
        return CHANGES_IN_CHALLENGES
    if step.layers & STRENGTH_LAYER and ability.kind == ACTION:
        return SWAYS_STRENGTH
    return HINDERS_CARDS if step.worth < 0 and ability.kind != CONSTANT else 0


def describe_talents(talents: i64, scale: float, out: Inputs) -> None:
    """Of one card, or of the sum of several. Each count is divided by `scale`, sign and all."""
    if out.section(talents != 0, TALENTS):
        for place in range(i64(TALENTS)):
            out.count(talents >> place * WIDTH & (1 << WIDTH) - 1, scale)
