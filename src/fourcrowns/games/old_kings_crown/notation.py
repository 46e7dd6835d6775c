"""How moves are spelt, and why one was refused."""

from fourcrowns.games.old_kings_crown.catalogue import Ids
from fourcrowns.games.old_kings_crown.rules import barrow as rules
from fourcrowns.games.old_kings_crown.rules import moves
from fourcrowns.games.old_kings_crown.rules.barrow import Barrow
from fourcrowns.games.old_kings_crown.rules.box import NONE, Box, Effect
from fourcrowns.games.old_kings_crown.rules.grid import beside, has, only, spread

WORDS = {
    moves.THROW: "throw",
    moves.END: "end",
    moves.TAKE: "take",
    moves.PASS: "pass",
    moves.STEP: "step",
    moves.EXPLORE: "explore",
    moves.SEARCH: "search",
    moves.LIFT: "lift",
    moves.GIVE_UP: "give-up",
    moves.REVIVE: "revive",
    moves.FIGHT: "fight",
    moves.SKILL: "skill",
    moves.USE: "use",
    moves.AIM: "aim",
}
WAYS = ("north", "east", "south", "west")
PAID = {word for verb, word in WORDS.items() if moves.die_of(verb)}


def spell(barrow: Barrow, move: int, ids: Ids) -> str:
    """The verb, then its die or item, then its target: `fight 5 ghoul`, `use salve knight`."""
    verb, die, target = moves.verb_of(move), moves.die_of(move), moves.target_of(move)
    words = [WORDS[verb], str(die)] if die else [WORDS[verb]]
    if verb in (moves.STEP, moves.EXPLORE):
        words.append(ids.squares[beside(barrow.hero.square, target)])
    elif verb in (moves.PASS, moves.REVIVE):
        words.append(ids.heroes[target])
    elif verb == moves.FIGHT:
        words.append(ids.monsters[target])
    elif verb == moves.SKILL:
        words += _target(barrow.hero.card.skill, target, ids)
    elif verb == moves.USE:
        item = moves.item_of(move)
        words += [ids.items[item], *_target(barrow.box.items[item], target, ids)]
    elif verb == moves.AIM:
        words += _target(barrow.box.later_effects[barrow.aiming], target, ids)
    return " ".join(words)


def move_name(box: Box, move: int, ids: Ids) -> str | None:
    """Like its spelling, but for any hero anywhere: `step 3 north`, `skill 4 target 0`."""
    verb, die, target = moves.verb_of(move), moves.die_of(move), moves.target_of(move)
    words = [WORDS[verb], str(die)] if die else [WORDS[verb]]
    try:
        if verb in (moves.STEP, moves.EXPLORE):
            words.append(WAYS[target])
        elif verb in (moves.PASS, moves.REVIVE):
            words.append(ids.heroes[target])
        elif verb == moves.FIGHT:
            words.append(ids.monsters[target])
        elif verb in (moves.SKILL, moves.AIM):
            words.append(f"target {target}")
        elif verb == moves.USE:
            item = moves.item_of(move)
            aim = _target(box.items[item], target, ids)
            if target and not aim:
                return None
            words += [ids.items[item], *aim]
    except IndexError:  # there is no such hero or monster
        return None
    return " ".join(words)


def _target(effect: Effect, target: int, ids: Ids) -> list[str]:
    if not effect.aimed:
        return []
    if effect.targets_a_hero():
        return [ids.heroes[target]]
    if effect.targets_a_monster():
        return [ids.monsters[target]]
    return [ids.squares[target]]


def why_not(barrow: Barrow, move: str, ids: Ids) -> str | None:
    verb, first, target = [*move.split(" ", 2), "", ""][:3]
    if verb not in WORDS.values():
        return None
    if barrow.aiming != NONE:
        return None if verb == "aim" else "first aim the effect that is under way"
    if verb == "aim":
        return "no effect is waiting to be aimed"
    if (barrow.phase == rules.TO_GIVE_UP) != (verb == "give-up"):
        heavy = barrow.phase == rules.TO_GIVE_UP
        return "first give up a die for the crown" if heavy else "you need not give up a die"
    if barrow.phase == rules.TO_THROW and (verb in PAID or verb == "end"):
        return "throw the dice first"
    if verb not in PAID:
        return _why_not_free(barrow, verb, first, ids)
    if first not in ("1", "2", "3", "4", "5", "6"):
        return None
    if int(first) not in barrow.dice:
        return f"you have no unspent {first}"
    return _why_not_paid(barrow, verb, int(first), target, ids)


def _why_not_free(barrow: Barrow, verb: str, subject: str, ids: Ids) -> str | None:
    me = barrow.hero
    match verb:
        case "throw" if barrow.phase != rules.TO_THROW:
            return "you have already thrown this turn"
        case "take" if barrow.dropped_at != me.square:
            return "no dropped crown lies in your room"
        case "pass" if barrow.carrier != me.number:
            return "you do not carry the crown"
        case "pass" if subject in ids.heroes:
            return "the crown passes only to another standing hero in your room"
        case "use" if subject in ids.items and ids.items.index(subject) not in me.items:
            return "you do not have that item"
    return None


def _why_not_paid(barrow: Barrow, verb: str, die: int, target: str, ids: Ids) -> str | None:
    me = barrow.hero
    here = {ids.monsters[foe.number]: foe for foe in barrow.monsters if foe.square == me.square}
    match verb:
        case "step" | "explore" if target in ids.squares:
            return _why_not_go(barrow, verb, ids.squares.index(target), bool(here))
        case "fight" if target in here:
            return f"its Guard needs a {here[target].card.guard} or more"
        case "fight" if target in ids.monsters:
            return "that monster is not in your room"
        case "search" if not has(barrow.chests, me.square):
            return "there is no chest in your room"
        case "lift" if barrow.lifted:
            return "the crown has already been lifted"
        case "lift" if me.square != barrow.vault:
            return "you are not in the Crown Vault"
        case "search" | "lift" if here:
            return "a monster is in your room"
        case "skill" if not me.has_skill_left():
            return "your skill is used up for this game"
        case "revive" if die >= rules.REVIVE_NEEDS and target in ids.heroes:
            return "that hero does not lie downed in your room"
    needs = {
        "search": rules.SEARCH_NEEDS,
        "lift": rules.LIFT_NEEDS,
        "revive": rules.REVIVE_NEEDS,
        "skill": me.card.skill_needs,
    }.get(verb, 1)
    return f"it needs a {needs} or more" if die < needs else None


def _why_not_go(barrow: Barrow, verb: str, square: int, monster_here: bool) -> str:
    me = barrow.hero
    if square == me.square or not has(spread(only(me.square)), square):
        return "that square is not next to yours"
    if has(barrow.laid, square) != (verb == "step"):
        return "that square is empty: explore it" if verb == "step" else "that room is already laid"
    cause = "leaving a monster's room" if monster_here else "the Old King's pull on the crown"
    return f"{cause} needs a {barrow.leaving_needs(me, monster_here)} or more"


def why_not_there(barrow: Barrow, square: int) -> str | None:
    """What stands in the way of a low die, in a square of the acting hero's choosing."""
    me = barrow.hero
    foes = [foe for foe in barrow.monsters if foe.square == me.square]
    if square != me.square:
        if has(spread(only(me.square)), square) and barrow.leaving_needs(me, bool(foes)) == 1:
            return None
        return _why_not_go(
            barrow, "step" if has(barrow.laid, square) else "explore", square, bool(foes)
        )
    if foes:
        return f"a hit here needs a {min(foe.card.guard for foe in foes)} or more"
    if any(hero.square == square and hero.health == 0 for hero in barrow.heroes):
        return f"reviving needs a {rules.REVIVE_NEEDS} or more"
    if has(barrow.chests, square):
        return f"searching needs a {rules.SEARCH_NEEDS} or more"
    if square == barrow.vault and not barrow.lifted:
        return f"lifting needs a {rules.LIFT_NEEDS} or more"
    return None
