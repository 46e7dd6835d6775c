"""Setting abilities off and resolving them. None sets off another, so every move ends."""

from mypy_extensions import i64

from fourcrowns.engine.bits import lowest, only, without_lowest
from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.games.call_of_the_cards.rules import ability as a
from fourcrowns.games.call_of_the_cards.rules.ability import NOTHING, Ability
from fourcrowns.games.call_of_the_cards.rules.box import GOLD
from fourcrowns.games.call_of_the_cards.rules.changes import Changes
from fourcrowns.games.call_of_the_cards.rules.contest import Contest


def in_force(race: Contest, seat: i64) -> list[Ability]:
    """Those of a player's companions, artifacts and completed quests, in that order."""
    box, player = race.box, race.players[seat]
    found: list[Ability] = []
    for kind in range(box.kinds):
        copies = player.in_play[kind]
        for _ in range(min(copies, i64(1)) if box.is_artifact(kind) else copies):
            found.extend(box.cards[kind].abilities)
    for quest in race.quests_of(seat):
        found.extend(box.quests[quest].abilities)
    return found


def trigger(race: Contest, abilities: list[Ability], when: i64) -> None:
    for ability in abilities:
        if ability.when == when:
            race.triggered.append(ability.number)


def resolve(race: Contest, ctx: Context) -> None:
    """Work through what has been triggered, until a player must choose a card."""
    while race.active != NOBODY:
        if race.picks:
            if must_ask(race):
                return
            pick_unasked(race, ctx)
        elif race.triggered:
            begin(race, race.box.abilities[race.triggered.pop(0)], ctx)
        else:
            break
    race.triggered.clear()
    race.resolving = NOTHING


def holds(race: Contest, ability: Ability, owner: i64) -> bool:
    condition = ability.condition
    if condition is None:
        return True
    seat = 1 - owner if condition.of_rival else owner
    return condition.least <= measured(race, condition.measure, seat) <= condition.most


def measured(race: Contest, measure: i64, seat: i64) -> i64:
    player = race.players[seat]
    if measure == a.GOLD_IN_HAND:
        return player.hand[GOLD]
    if measure == a.HAND:
        return player.hand_size
    if measure == a.COMPANIONS:
        return player.party_size
    if measure == a.ARTIFACTS:
        return sum(player.in_play[race.box.first_artifact :])
    if measure == a.POWER:
        return player.power()
    if measure == a.QUESTS_COMPLETED:
        return len(race.quests_of(seat))
    return player.vp if measure == a.VP else player.vp - race.players[1 - seat].vp


def begin(race: Contest, ability: Ability, ctx: Context) -> None:
    owner, condition = race.active, ability.condition
    if condition is not None and condition.measure == a.GOLD_IN_HAND:
        ctx.reveal()
    if not holds(race, ability, owner):
        return
    ctx.announce("ability", owner, ability.number)
    race.resolving = ability.number
    for seat in ability.seats(owner):
        if ability.needs_choices():
            race.picks += [seat] * ability.amount
        elif race.active != NOBODY:
            affect(race, ability, seat, ctx)


def affect(race: Contest, ability: Ability, seat: i64, ctx: Context) -> None:
    player, deed, amount = race.players[seat], ability.deed, ability.amount
    if deed == a.DRAW:
        race.draw(seat, amount, ctx)
    elif deed == a.DISCARD_AT_RANDOM:
        for _ in range(amount):
            race.discard_at_random(seat, ctx)
    elif deed == a.STEAL_GOLD:
        steal_gold(race, 1 - seat, amount, ctx)
    elif deed == a.CHANGE_POWER:
        player.change(Changes(amount, 0, 0), ability.lasting)
        ctx.announce("power", seat, ability.number, player.power())
    elif deed == a.CHANGE_COST:
        companions = amount if ability.kinds & race.box.companions != 0 else 0
        artifacts = amount if ability.kinds & race.box.artifacts != 0 else 0
        player.change(Changes(0, companions, artifacts), ability.lasting)
        ctx.announce("cost", seat, ability.number)
    else:
        gained = max(amount, -player.vp)
        race.gain_vp(player, gained)
        ctx.announce("vp", seat, gained, player.vp)


def steal_gold(race: Contest, thief: i64, amount: i64, ctx: Context) -> None:
    victim = race.players[1 - thief]
    stolen = min(amount, victim.hand[GOLD])
    for _ in range(stolen):
        victim.give_up(GOLD)
        race.players[thief].take_openly(GOLD)
    ctx.announce("steal", thief, stolen)
    ctx.reveal()  # even finding none says something of a hand


# Choosing cards


def chooser(race: Contest) -> i64:
    """An ability's owner picks the companion to remove. Other cards are picked by their holder."""
    if race.box.abilities[race.resolving].deed == a.REMOVE_COMPANION:
        return race.active
    return race.picks[0]


def choices(race: Contest, ability: Ability, seat: i64) -> i64:
    """The set of kinds, among that seat's cards, that may be chosen."""
    player = race.players[seat]
    if ability.deed == a.DISCARD_CHOSEN:
        return player.held
    kinds: i64 = 0
    if ability.deed == a.TAKE_FROM_DISCARDS:
        for card in player.discards:
            kinds |= only(card)
    else:
        for card in range(race.box.first_artifact):
            if player.in_play[card] > 0:
                kinds |= only(card)
    return kinds & ability.kinds


def on_offer(race: Contest) -> i64:
    return choices(race, race.box.abilities[race.resolving], race.picks[0])


def must_ask(race: Contest) -> bool:
    """Whether a player is asked never depends on which cards are in their hand."""
    if race.box.abilities[race.resolving].deed == a.DISCARD_CHOSEN:
        seat = race.picks[0]
        return race.players[seat].hand_size > race.picks.count(seat)
    return without_lowest(on_offer(race)) != 0


def pick_unasked(race: Contest, ctx: Context) -> None:
    kinds, seat = on_offer(race), race.picks[0]
    if kinds != 0:
        pick(race, lowest(kinds), ctx)
    else:
        ctx.announce("nothing-to-choose", seat, race.resolving)
        race.picks = [other for other in race.picks if other != seat]


def pick(race: Contest, card: i64, ctx: Context) -> None:
    deed, seat = race.box.abilities[race.resolving].deed, race.picks.pop(0)
    player = race.players[seat]
    if deed == a.DISCARD_CHOSEN:
        player.discard(card)
        ctx.announce("forced-discard", seat, card)
        ctx.reveal()
    elif deed == a.TAKE_FROM_DISCARDS:
        player.discards.remove(card)
        player.take_openly(card)
        ctx.announce("take", seat, card)
    else:
        player.remove_from_play(race.box, card)
        ctx.announce("removed", seat, card, player.power())
