"""The barrow with another skill, item or monster in the place of one."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from fourcrowns.engine.choices import names_in
from fourcrowns.engine.events import Context
from fourcrowns.engine.game import AnyGame
from fourcrowns.engine.setup import Setup
from fourcrowns.engine.swaps import Holding, Swapped, Swaps
from fourcrowns.errors import unknown
from fourcrowns.games.old_kings_crown.catalogue import OldKingsCrownCatalogue
from fourcrowns.games.old_kings_crown.compile import fill_box
from fourcrowns.games.old_kings_crown.pack import Entry, OldKingsCrownPack
from fourcrowns.games.old_kings_crown.rules.state import Delve, new_delve

UNPAYABLE = 1000
"""A toll that makes a skill or an item a blank, since no hero has so much health."""


class BarrowSwaps(Swaps):
    """A hero stays in the party, and only the skill is swapped."""

    def __init__(self, game: AnyGame, setup: Setup) -> None:
        self.game, self.setup = game, setup
        self.pack: OldKingsCrownPack = game.pack_of(setup)
        self.party = [hero for choice in setup.seat_setups for hero in names_in(choice)]

    def cards(self) -> list[Holding]:
        pack = self.pack
        heroes = [hero for hero in pack.heroes if hero.id in self.party]
        found = [Holding(h.id, f"{h.name}: {h.skill}", "skill", 1, h.skill) for h in heroes]
        found += [Holding(i.id, i.name, "item", i.copies, i.name) for i in pack.items]
        found += [Holding(m.id, m.name, "monster", m.copies, None, True) for m in pack.monsters]
        return [card for card in found if card.copies]

    def swap(self, card: Holding, instead: str | None) -> Swapped:
        if instead and card.kind != "item":
            return self._rewritten(card, instead)
        ruleset = self.game.ruleset(self.setup)
        faces = cast(OldKingsCrownCatalogue, ruleset.catalogue())
        seats = [hero.seat for hero in ruleset.blank().box.heroes]
        box = fill_box(self.pack, faces, list(zip(seats, self.party, strict=True)))
        if card.kind == "skill":
            box.heroes[self.party.index(card.id)].skill.toll = UNPAYABLE
        elif card.kind == "monster":
            first_copy = list(faces["monsters"]).index(card.id)
            for monster in box.monsters[first_copy : first_copy + card.copies]:
                monster.damage, monster.speed, monster.health, monster.guard = 0, 0, 1, 1
        elif instead:
            old, new = (_place(self.pack.items, each, "item") for each in (card.id, instead))
            box.item_deck = [new if item == old else item for item in box.item_deck]
        else:
            box.items[_place(self.pack.items, card.id, "item")].toll = UNPAYABLE

        def start(ctx: Context) -> Delve:
            delve = new_delve(box)
            delve.deal(ctx)
            return delve

        return Swapped(self.setup, start)

    def _rewritten(self, card: Holding, instead: str) -> Swapped:
        """Each hero and monster is a figure of its own, so it takes on the other's numbers."""
        field, noun = ("heroes", "hero") if card.kind == "skill" else ("monsters", "monster")
        kept = ("id", "name", "health" if card.kind == "skill" else "copies")
        data = self.pack.model_dump(mode="json", by_alias=True)
        old, new = (_place(getattr(self.pack, field), each, noun) for each in (card.id, instead))
        data[field][old] = data[field][new] | {key: data[field][old][key] for key in kept}
        setup = replace(self.setup, pack=self.game.load_pack(data)[0])
        return Swapped(setup, self.game.ruleset(setup).start)


def _place(entries: Sequence[Entry], wanted: str, noun: str) -> int:
    ids = [entry.id for entry in entries]
    if wanted not in ids:
        raise unknown(noun, wanted, ids)
    return ids.index(wanted)
