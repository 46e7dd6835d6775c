"""Effects that belong to one card each, where the language's parts will not do."""

from typing import Final

from mypy_extensions import i64

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.cards import PILED, Piece, pile_ref
from fourcrowns.games.thrones.rules.effects.base import CardEffect, Effect, recipient, tell
from fourcrowns.games.thrones.rules.effects.players import give_gold
from fourcrowns.games.thrones.rules.frames import ABILITY_FRAME, FIRST_STEP, Frame, Scope
from fourcrowns.games.thrones.rules.language import Ability, Selector, Step
from fourcrowns.games.thrones.rules.queries import all_hold, matches
from fourcrowns.games.thrones.rules.table import Table
from fourcrowns.games.thrones.rules.terms import DECK, REVEALED


class SwapHouseGold(Effect):
    def possible(self, table: Table, scope: Scope, step: Step) -> bool:
        return table.players[recipient(table, scope, step)].gold != table.players[scope.them].gold

    def perform(self, table: Table, frame: Frame, step: Step, ctx: Context) -> None:
        mine, theirs = table.players[frame.them], table.players[recipient(table, frame, step)]
        richer, poorer = (mine, theirs) if mine.gold > theirs.gold else (theirs, mine)
        give_gold(table, richer.seat, poorer.seat, richer.gold - poorer.gold, ctx)


class NameCard(CardEffect):
    """Any card on a deck list, as those are open. Its title becomes the ability's X."""

    def candidates(self, table: Table, scope: Scope, selector: Selector) -> list[i64]:
        refs: list[i64] = []
        titles: set[int] = set()
        for piece in table.box.printed:
            ref = pile_ref(DECK, piece.card.owner, piece.card.number)
            if piece.card.title not in titles and matches(table, scope, selector, ref, piece):
                titles.add(piece.card.title)
                refs.append(ref)
        return refs

    def affects(self, table: Table, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        return True

    def act(self, table: Table, frame: Frame, step: Step, refs: list[i64], ctx: Context) -> None:
        card = table.piece(refs[0]).card
        frame.x = card.title
        ctx.announce("name", frame.them, card.number)


class CopyPlot(CardEffect):
    """Carries out a plot's when-revealed ability as this card's own. A copier is not copied."""

    def affects(self, table: Table, scope: Scope, step: Step, ref: i64, piece: Piece) -> bool:
        return ref < PILED and len(_when_revealed(piece, step.verb)) > 0

    def act_on(self, table: Table, frame: Frame, step: Step, ref: i64, ctx: Context) -> None:
        piece = table.piece(ref)
        tell("copy", frame.seat, piece, ctx)
        for ability in _when_revealed(piece, step.verb)[::-1]:
            if all_hold(table, frame, ability.conditions):
                copy = table.push(ABILITY_FRAME, frame.seat)
                copy.source = frame.source
                copy.ability = ability.number
                copy.stage = FIRST_STEP


def _when_revealed(piece: Piece, copying: i64) -> list[Ability]:
    abilities: list[Ability] = []
    for ability in piece.card.passives:
        verbs = [step.verb for step in ability.steps]
        verbs += [step.alternative.verb for step in ability.steps if step.alternative is not None]
        if ability.timing & REVEALED and not piece.blank and copying not in verbs:
            abilities.append(ability)
    return abilities


ODD_EFFECTS: Final[list[Effect]] = [
    SwapHouseGold("swap_gold", "exchange gold pools with {to}", 15),
    NameCard("name", "name {cards}", 10),
    CopyPlot("copy_plot", "copy the when-revealed ability of {cards}", 0),
]
