"""For each game, a pack with an overpowered card, a blank, and a twin of an ordinary card."""

from dataclasses import dataclass
from typing import Any

from fourcrowns.registry import find_game


@dataclass(frozen=True)
class Planted:
    pack: dict[str, Any]
    original: str
    """The card that `twin` copies. No deck holds the twin until it is swapped in."""
    setup: tuple[str, ...] = ()


def planted(name: str) -> Planted:
    """The cards' ids are `mighty`, `dud` and `twin`."""
    pack = find_game(name).load_pack(None)[1].model_dump(mode="json", by_alias=True)

    def plant(field: str, mighty: dict[str, Any], dud: dict[str, Any], original: str) -> None:
        twin = next(card for card in pack[field] if card["id"] == original)
        twin = twin if name == "thrones" else twin | {"copies": 0}
        for card_id, card in (("mighty", mighty), ("dud", dud), ("twin", twin)):
            pack[field].append(card | {"id": card_id, "name": card_id.title()})

    if name == "call-of-the-cards":
        plain = {"copies": 3, "cost": 1}
        plant("companions", plain | {"power": 7}, plain | {"power": 0}, "captain")
        return Planted(pack, "captain")
    if name == "for-a-crown":
        mighty: dict[str, Any] = {"level": 2, "copies": 2, "effects": ["ruby"] * 4}
        # Every Mercenary has an effect, so the dud gains a Coin and then loses it.
        dud = {"level": 3, "copies": 2, "effects": ["coin", {"do": "coin", "amount": -1}]}
        plant("mercenaries", mighty, dud, "jeweller")
        return Planted(pack, "jeweller")
    if name == "old-kings-crown":
        mighty = {"copies": 5, "effect": "blast", "amount": 20, "reach": 8}
        mighty["then"] = [{"effect": "heal", "amount": 20, "reach": 8, "target": "all"}]
        mighty["then"].append({"effect": "relight", "amount": 5})
        plant("items", mighty, {"copies": 3, "effect": "heal", "toll": 20}, "draught")
        return Planted(pack, "draught")
    mighty = {"type": "character", "strength": 12, "icons": ["military", "intrigue", "power"]}
    plant("cards", mighty | {"keywords": ["renown"]}, {"type": "event"}, "hired-blade")
    pack["decks"][0]["cards"] |= {"mighty": 3, "dud": 3}
    return Planted(pack, "hired-blade", (pack["decks"][0]["id"],))
