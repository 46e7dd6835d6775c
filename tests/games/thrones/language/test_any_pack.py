"""No pack may crash the rules, leak a secret or make a game endless, so we play random ones."""

import json
import random
import tomllib

import pytest
from pydantic import ValidationError

from fourcrowns.engine.chance import FastChance, seeded_rng
from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.engine.log import Who
from fourcrowns.games.thrones.content.seat_decks import SeatDeck
from fourcrowns.games.thrones.game import ThronesRules
from fourcrowns.games.thrones.language.card import CardEntry
from fourcrowns.games.thrones.language.step import EFFECTS
from fourcrowns.games.thrones.language.words.effects.rulings import Rule
from fourcrowns.games.thrones.language.words.happenings import HAPPENINGS
from fourcrowns.games.thrones.language.words.marks import ICONS, MARKS, PLAYER_RULES
from fourcrowns.games.thrones.language.words.measures import MEASURES, OfCards
from fourcrowns.games.thrones.language.words.players import PLAYERS
from fourcrowns.games.thrones.language.words.pronouns import PRONOUNS
from fourcrowns.games.thrones.language.words.rulings import CARD_RULINGS, NUMBERS, PLAYER_RULINGS
from fourcrowns.games.thrones.language.words.states import STATES
from fourcrowns.games.thrones.language.words.terms import PERIODS, SEASONS, TYPES, ZONES
from fourcrowns.games.thrones.options import PRESETS, Options
from tests.games.thrones import probe
from tests.games.thrones.position import PACK

OPTIONAL = 0.15
KINDS = ["action", "action", "response", "response", "passive", "passive", "instead", "constant"]


class Inventor:
    def __init__(self, seed):
        self.rng = random.Random(seed)
        self.pick = lambda among: self.rng.choice(list(among))

    def some(self, chance=OPTIONAL, **makers):
        return {name: make() for name, make in makers.items() if self.rng.random() < chance}

    def word(self, words):
        return lambda: self.pick(list(words))

    def cards(self):
        if self.rng.random() < 0.3:
            return self.pick(PRONOUNS)
        plain = self.some(0.3, zone=self.word(ZONES), controller=self.word(PLAYERS))
        plain |= self.some(type=self.word(TYPES), state=self.word(STATES), top=self.word([1, 3]))
        nested = {"but": self.cards, "attached_to": self.cards, "max_cost": self.amount}
        return plain | self.some(0.05, **nested)

    def amount(self):
        if self.rng.random() < 0.7:
            return self.pick([-2, 0, 1, 1, 2, 3])
        measure = self.pick(MEASURES)
        if measure == "times":
            return {"happened": self.pick(HAPPENINGS)}
        counted = isinstance(MEASURES[measure], OfCards)
        return {"of": measure} | (
            {"cards": self.cards()} if counted else {"player": self.pick(PLAYERS)}
        )

    def step(self, nested=False):
        entry, yes = EFFECTS[self.pick([*EFFECTS, *["modify"] * 6])], lambda: True
        step = self.some(0.3, player=self.word(PLAYERS), amount=self.amount)
        step |= self.some(to=self.word(PLAYERS), until=self.word(PERIODS), may=yes, then=yes)
        step |= self.some(unsaveable=yes, challenge=self.word(ICONS))
        step |= self.some(0.5, strength=self.amount, gains=self.word(MARKS), blank=yes)
        if self.rng.random() < 0.35:
            step |= {"choose": self.cards()} | self.some(count=self.amount, up_to=yes)
        elif self.rng.random() < 0.5:
            step["cards"] = self.cards()
        step |= self.some(0.5, what=self.cards, by=self.cards, once=yes, host=self.cards)
        step = {name: value for name, value in step.items() if name in entry.model_fields}
        step = tomllib.loads(f"step = {{ {entry.example} }}")["step"] | step
        needs = {
            "season": self.word(SEASONS),
            "zone": self.word(ZONES),
            "rule": self.word(CARD_RULINGS if entry is Rule else [*PLAYER_RULES, *PLAYER_RULINGS]),
            "number": self.word(NUMBERS),
            "steps": lambda: [self.step(nested=True) for _ in range(2)],
            "options": lambda: [self.step(nested=True) for _ in range(3)],
            "ability": lambda: self.ability(self.pick(KINDS)),
        }
        step |= {name: make() for name, make in needs.items() if name in entry.model_fields}
        step["do"] = entry.word
        return step if nested else step | self.some(**{"or": lambda: self.step(nested=True)})

    def ability(self, kind):
        ability = {"effects": [self.step() for _ in range(self.pick([1, 1, 2, 3]))]}
        if kind != "constant":
            ability[kind] = self.pick(["any", "challenges"] if kind == "action" else HAPPENINGS)
            ability |= self.some(0.3, target=self.cards, costs=self.step, player=self.word(PLAYERS))
            ability |= self.some(0.6, limit=self.word([1, 2]))
        return ability | self.some(zone=self.word(ZONES), **{"if": self.word([*STATES, *ICONS])})

    def with_abilities(self, entry):
        kind = self.pick(KINDS)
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
    rules = ThronesRules(PACK, options, [SeatDeck(deck, False, cards, None) for deck in decks])
    rng = seeded_rng(str(seed))
    ctx = Context(FastChance(rng), listening=True)
    table = rules.start(ctx)
    pieces, normal = probe.pieces(table), rules.heuristic("normal")
    for number in range(moves):
        if (seat := table.actor()) == NOBODY:
            break
        legal = table.moves(seat)
        probe.check_cached_stats(table)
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


@pytest.mark.parametrize("seed", [*range(6), 24, 58, 59, 126])
def test_invented_cards_play_without_a_fault(seed):
    play_invented_game(seed)
