"""No pack may crash the rules, leak a secret or make a game endless, so we play random ones."""

import json
import random

import pytest
from pydantic import ValidationError

from fourcrowns.engine.chance import FastChance, seeded_rng
from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.engine.log import Who
from fourcrowns.games.thrones.ability_model import VERBS_BY_NAME
from fourcrowns.games.thrones.game import ThronesRules
from fourcrowns.games.thrones.options import PRESETS, Options
from fourcrowns.games.thrones.pack import CardEntry
from fourcrowns.games.thrones.rules.effects.index import EFFECTS
from fourcrowns.games.thrones.rules.language import MEASURES, PRONOUNS, STATES, WHO
from fourcrowns.games.thrones.rules.terms import (
    HAPPENINGS,
    ICONS,
    MARKS,
    PERIODS,
    PLAYER_RULES,
    SEASONS,
    TYPES,
    ZONES,
)
from fourcrowns.games.thrones.seating import Seating
from tests.games.thrones import probe
from tests.games.thrones.position import PACK

OPTIONAL = 0.15


class Inventor:
    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.pick = self.rng.choice

    def some(self, chance=OPTIONAL, **makers):
        return {name: make() for name, make in makers.items() if self.rng.random() < chance}

    def word(self, words):
        return lambda: self.pick(list(words))

    def cards(self):
        if self.rng.random() < 0.3:
            return self.pick(PRONOUNS)
        plain = self.some(0.3, zone=self.word(ZONES), controller=self.word(WHO))
        plain |= self.some(type=self.word(TYPES), state=self.word(STATES), top=self.word([1, 3]))
        nested = {"but": self.cards, "attached_to": self.cards, "max_cost": self.amount}
        return plain | self.some(0.05, **nested)

    def amount(self):
        if self.rng.random() < 0.7:
            return self.pick([-2, 0, 1, 1, 2, 3])
        measure = self.pick(MEASURES)
        counted = measure in ("cards", "strength", "cost", "card_power")
        return {"of": measure} | (
            {"cards": self.cards()} if counted else {"player": self.pick(WHO)}
        )

    def step(self, nested=False):
        effect, yes = self.pick([*EFFECTS, *[EFFECTS[VERBS_BY_NAME["modify"]]] * 6]), lambda: True
        step = {"do": effect.name} | self.some(0.3, player=self.word(WHO), amount=self.amount)
        step |= self.some(to=self.word(WHO), until=self.word(PERIODS), may=yes, then=yes, up_to=yes)
        step |= self.some(count=self.amount, unsaveable=yes, challenge=self.word(ICONS))
        if effect.on_cards and self.rng.random() < 0.7:
            step[self.pick(["cards", "choose"])] = self.cards()
        needs = {
            "modify": lambda: self.some(
                0.5, strength=self.amount, gains=self.word(MARKS), blank=yes
            ),
            "set_season": lambda: {"season": self.pick(SEASONS)},
            "divert": lambda: {"zone": self.pick(ZONES)},
            "restrict": lambda: {"rule": self.pick(PLAYER_RULES)},
            "later": lambda: {"ability": self.ability("passive")},
        }
        step |= needs.get(effect.name, dict)()
        return step if nested else step | self.some(**{"or": lambda: self.step(nested=True)})

    def ability(self, kind):
        ability = {"effects": [self.step() for _ in range(self.pick([1, 1, 2, 3]))]}
        if kind != "constant":
            ability[kind] = self.pick(["any", "challenges"] if kind == "action" else HAPPENINGS)
            ability |= self.some(0.3, target=self.cards, costs=self.step, player=self.word(WHO))
            ability |= self.some(0.6, limit=self.word([1, 2]))
        return ability | self.some(zone=self.word(ZONES), **{"if": self.word([*STATES, *ICONS])})

    def with_abilities(self, entry):
        kind = self.pick(["action", "response", "response", "passive", "passive", "constant"])
        while True:
            data = entry.model_dump(by_alias=True) | {"abilities": [self.ability(kind)]}
            try:
                return CardEntry.model_validate(data)
            except ValidationError:
                continue


def play_invented_game(seed, moves=400):
    inventor = Inventor(seed)
    decks = inventor.rng.sample(PACK.decks, inventor.pick([2, 2, 3]))
    used = sorted({each for deck in decks for each in deck.card_ids()})
    cards = [inventor.with_abilities(PACK.cards_by_id[each]) for each in used]
    options = Options(**PRESETS[inventor.pick(list(PRESETS))].options)
    rules = ThronesRules(PACK, options, [Seating(deck, False, cards, None) for deck in decks])
    rng = seeded_rng(str(seed))
    ctx = Context(FastChance(rng), listening=True)
    table = rules.start(ctx)
    pieces, normal = probe.pieces(table), rules.heuristic("normal")
    for number in range(moves):
        if (seat := table.actor()) == NOBODY:
            break
        legal = table.moves(seat)
        if number % 5 == 0:
            check_position(rules, table, seat, inventor.rng)
        sensible = len(legal) > 1 and rng.below(2)
        table.apply(
            seat, normal.choose(table, seat, legal, rng) if sensible else rng.pick(legal), ctx
        )
    assert probe.pieces(table) == pieces
    assert rules.catalogue()
    assert all(rules.narrate(event, Who("ABC", 0)).text for event in ctx.events)


def check_position(rules, table, seat, rng):
    view = rules.view(table, seat)
    assert len({option["move"] for option in view["prompt"]["options"]}) == len(table.moves(seat))
    assert rules.view(rules.decode(json.loads(json.dumps(table.encode()))), seat) == view
    viewer, twin = rng.randrange(table.seats), table.clone()
    probe.swap_secrets(twin, viewer, rng)
    deals = [each.resample(viewer, seeded_rng("same")) for each in (table, twin)]
    assert deals[0].encode() == deals[1].encode()
    assert rules.view(deals[0], viewer) == rules.view(table, viewer)
    play_on, ctx = deals[0], Context(FastChance(seeded_rng("on")))
    for _ in range(5):
        if (mover := play_on.actor()) != NOBODY:
            play_on.apply(mover, rng.choice(play_on.moves(mover)), ctx)


@pytest.mark.parametrize("seed", range(6))
def test_invented_cards_play_without_a_fault(seed):
    play_invented_game(seed)
