"""What everyone may see: all but the order of the three decks."""

from typing import Literal, get_args

from typing_extensions import TypedDict

from fourcrowns.engine.chance import Chance
from fourcrowns.engine.events import Context
from fourcrowns.games.old_kings_crown.catalogue import Ids
from fourcrowns.games.old_kings_crown.notation import why_not_there
from fourcrowns.games.old_kings_crown.rules.actions import dice_to_throw, wounds_of_a_hit
from fourcrowns.games.old_kings_crown.rules.barrow import LIFT_NEEDS, LOWER_HALF, TO_SPEND, TO_THROW
from fourcrowns.games.old_kings_crown.rules.box import NONE
from fourcrowns.games.old_kings_crown.rules.figures import Hero
from fourcrowns.games.old_kings_crown.rules.grid import NOWHERE, has
from fourcrowns.games.old_kings_crown.rules.monsters import monsters_act
from fourcrowns.games.old_kings_crown.rules.moves import FACES
from fourcrowns.games.old_kings_crown.rules.rounds import keep_guard_dice
from fourcrowns.games.old_kings_crown.rules.state import Delve

Phase = Literal["throw", "spend", "give-up", "escaped", "sealed", "all-down"]
PHASES: tuple[Phase, ...] = get_args(Phase)


class HeroView(TypedDict):
    id: str
    seat: int
    square: str
    health: int
    guards: int
    poisoned: bool
    items: list[str]
    uses_left: int | None
    """Of its skill. None is no limit."""


class Strike(TypedDict):
    hero: str
    wounds: int
    blocked: int
    downs: bool


class Intent(TypedDict):
    """What a monster would do if the turn ended now."""

    path: list[str]
    strike: Strike | None


class MonsterView(TypedDict):
    id: str
    square: str
    health: int
    stunned: int
    intent: Intent


class Die(TypedDict):
    face: int
    spent: bool


class Crown(TypedDict):
    square: str
    lifted: bool
    carrier: str | None


class FallenKing(TypedDict):
    square: str
    rises_after: int
    """He rises at the end of this round."""


class Aiming(TypedDict):
    """A skill or an item is under way, and its next effect needs a target."""

    effect: int
    """Its place among the catalogue's later effects."""
    subject: int | None
    """The place of the hero or monster that it was last aimed at, in the party or the catalogue."""


class OldKingsCrownView(TypedDict):
    round: int
    phase: Phase
    active: str | None
    """The hero whose turn it is."""
    dice: list[Die]
    aiming: Aiming | None
    dice_to_throw: int
    """0 unless the hero is about to throw."""
    guards_to_keep: int
    """The guard dice that the hero would gain by ending the turn now."""
    hit_wounds: list[int]
    """What a hit does with each face, from 1 to 6."""
    barred: dict[str, str]
    """While dice are spent: why one may do nothing in a square."""
    leaving_needs: int
    heroes: list[HeroView]
    """In turn order."""
    monsters: list[MonsterView]
    """In the order they act."""
    rooms: dict[str, str]
    """By square."""
    chests: list[str]
    crown: Crown | None
    steps_done: int
    """Of the way to win: find the Vault, clear it, lift the crown, and carry it out."""
    lift_needs: int
    fallen_king: FallenKing | None
    dread: int
    next_burn: int
    wanderers: int
    tiles_left: int
    tiles_above_vault: int
    """How many more are sure not to be the Vault."""
    monster_deck_size: int
    monster_discards: list[str]
    item_deck_size: int
    item_discards: list[str]


def view(delve: Delve, ids: Ids) -> OldKingsCrownView:
    squares, intents = ids.squares, foresee(delve, ids)
    monster_here = has(delve.monster_squares(), delve.hero.square)
    return {
        "round": delve.round,
        "phase": PHASES[delve.phase],
        "active": None if delve.is_over() else ids.heroes[delve.hero.number],
        "dice": [{"face": abs(die), "spent": die < 0} for die in sorted(delve.dice, key=abs)],
        "aiming": _aiming(delve),
        "dice_to_throw": dice_to_throw(delve) if delve.phase == TO_THROW else 0,
        "guards_to_keep": delve.dice_left,
        "hit_wounds": [wounds_of_a_hit(face) for face in range(1, FACES + 1)],
        "barred": {
            name: why
            for square, name in enumerate(squares)
            if delve.phase == TO_SPEND and (why := why_not_there(delve, square))
        },
        "leaving_needs": delve.leaving_needs(delve.hero, monster_here),
        "heroes": [_hero(hero, ids) for hero in sorted(delve.heroes, key=delve.turn_order)],
        "monsters": [
            {
                "id": ids.monsters[monster.number],
                "square": squares[monster.square],
                "health": monster.health,
                "stunned": monster.stunned,
                "intent": intents[monster.number],
            }
            for monster in delve.monsters
        ],
        "rooms": {
            squares[n]: ids.rooms[room] for n, room in enumerate(delve.tiles) if room != NONE
        },
        "chests": [name for square, name in enumerate(squares) if has(delve.chests, square)],
        "crown": _crown(delve, ids),
        "steps_done": _steps_done(delve),
        "lift_needs": LIFT_NEEDS,
        "fallen_king": None
        if delve.king_lies_at == NOWHERE
        else {"square": squares[delve.king_lies_at], "rises_after": delve.king_rises_after},
        "dread": delve.dread,
        "next_burn": delve.next_burn(),
        "wanderers": delve.wanderers,
        "tiles_left": len(delve.stack),
        "tiles_above_vault": max(0, len(delve.stack) - LOWER_HALF),
        "monster_deck_size": len(delve.monster_deck.cards),
        "monster_discards": [ids.monsters[card] for card in delve.monster_deck.discards],
        "item_deck_size": len(delve.item_deck.cards),
        "item_discards": [ids.items[card] for card in delve.item_deck.discards],
    }


def _hero(hero: Hero, ids: Ids) -> HeroView:
    return {
        "id": ids.heroes[hero.number],
        "seat": hero.seat,
        "square": ids.squares[hero.square],
        "health": hero.health,
        "guards": hero.guards,
        "poisoned": hero.poisoned,
        "items": [ids.items[item] for item in hero.items],
        "uses_left": hero.card.skill_uses - hero.skills_used if hero.card.skill_uses else None,
    }


def _aiming(delve: Delve) -> Aiming | None:
    if delve.aiming == NONE:
        return None
    return {"effect": delve.aiming, "subject": None if delve.subject == NONE else delve.subject}


def _crown(delve: Delve, ids: Ids) -> Crown | None:
    if delve.vault == NOWHERE:
        return None
    return {
        "square": ids.squares[delve.crown_square()],
        "lifted": delve.lifted,
        "carrier": None if delve.carrier == NONE else ids.heroes[delve.carrier],
    }


def _steps_done(delve: Delve) -> int:
    if delve.lifted:
        return 4 if PHASES[delve.phase] == "escaped" else 3
    if delve.vault == NOWHERE:
        return 0
    return 1 if has(delve.monster_squares(), delve.vault) else 2


def foresee(delve: Delve, ids: Ids) -> dict[int, Intent]:
    """Lets the monsters act on a copy, so the forecast cannot differ from the rules."""
    intents = {monster.number: Intent(path=[], strike=None) for monster in delve.monsters}
    copy, ctx = delve.clone(), Context(Chance(), listening=True)
    if copy.phase == TO_THROW:
        copy.hero.guards = 0  # the throw will clear them before any monster acts
    keep_guard_dice(copy, ctx)
    monsters_act(copy, ctx)
    for event in ctx.events:
        if event.kind == "walk":
            intents[event.a]["path"].append(ids.squares[event.b])
        elif event.kind == "strike":
            strike = Strike(hero=ids.heroes[event.b], wounds=event.c, blocked=event.d, downs=False)
            intents[event.a]["strike"] = strike
        elif event.kind == "down":
            strike["downs"] = True
    return intents
