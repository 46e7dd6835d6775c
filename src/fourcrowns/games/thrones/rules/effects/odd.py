"""Effects that belong to one card each, where the language's parts will not do."""

from typing import Final

from fourcrowns.engine.events import Context
from fourcrowns.games.thrones.rules.effects.base import Effect, recipient
from fourcrowns.games.thrones.rules.effects.players import give_gold
from fourcrowns.games.thrones.rules.frames import Frame, Scope
from fourcrowns.games.thrones.rules.language import Step
from fourcrowns.games.thrones.rules.table import Table


class SwapHouseGold(Effect):
    def possible(self, table: Table, scope: Scope, step: Step) -> bool:
        return table.players[recipient(table, scope, step)].gold != table.players[scope.them].gold

    def perform(self, table: Table, frame: Frame, step: Step, ctx: Context) -> None:
        mine, theirs = table.players[frame.them], table.players[recipient(table, frame, step)]
        richer, poorer = (mine, theirs) if mine.gold > theirs.gold else (theirs, mine)
        give_gold(table, richer.seat, poorer.seat, richer.gold - poorer.gold, ctx)


ODD_EFFECTS: Final[list[Effect]] = [
    SwapHouseGold("swap_gold", "exchange gold pools with {to}", 15),
]
