"""The circumstances of a happening, and questions about what has happened."""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import BeforeValidator, Field

from fourcrowns.games.thrones.language.english import either, with_article
from fourcrowns.games.thrones.language.selector import Cards
from fourcrowns.games.thrones.language.word import Part, Referent, Small, Some, one_of
from fourcrowns.games.thrones.language.words.happenings import HAPPENINGS, HappeningName
from fourcrowns.games.thrones.language.words.marks import ICONS, IconName
from fourcrowns.games.thrones.language.words.players import PLAYERS, PlayerName, referents
from fourcrowns.games.thrones.language.words.terms import (
    CAUSES,
    PERIODS,
    ZONES,
    CauseName,
    ZoneName,
)
from fourcrowns.games.thrones.rules.model.ability import Circumstances
from fourcrowns.games.thrones.rules.model.vocabulary import (
    ATTACKING,
    CHALLENGE_CHANGED,
    DEFENDING,
    HISTORY_CHANGED,
    THIS_ACTION,
)
from fourcrowns.games.thrones.rules.queries.history import Past

if TYPE_CHECKING:
    from fourcrowns.games.thrones.language.compile import Compiler

ROLES = {"attacker": ATTACKING, "defender": DEFENDING}
RoleName = Annotated[str, one_of(ROLES)]


class WithCircumstances(Part):
    cause: Some[CauseName] = ()
    origin: Some[ZoneName] = Field(default=(), alias="from")
    destination: Some[ZoneName] = Field(default=(), alias="to")

    def circumstances(self) -> Circumstances:
        wanted = Circumstances()
        wanted.causes = sum({1 << CAUSES[name].number for name in self.cause})
        wanted.origins = sum({1 << ZONES[name].number for name in self.origin})
        wanted.destinations = sum({1 << ZONES[name].number for name in self.destination})
        return wanted

    def circumstances_english(self) -> str:
        origins, ends = (
            either(ZONES[z].english for z in zs) for zs in (self.origin, self.destination)
        )
        causes = either(CAUSES[name].english for name in self.cause)
        return (
            (origins and f" from {origins}") + (ends and f" to {ends}") + (causes and f" {causes}")
        )


class PastEntry(WithCircumstances):
    what: Some[HappeningName]
    within: Annotated[str, one_of(("action", "challenge", "phase", "round"))] = "phase"
    player: PlayerName = "each"
    card: Cards | None = None
    by: Cards | None = None
    challenge: Some[IconName] = ()
    role: RoleName | None = None
    against: PlayerName | None = None
    unopposed: bool = False
    margin: Small = 0
    """The least by which the challenge was won or lost."""

    def needs(self) -> Iterator[Referent]:
        return referents(self.player, self.against)

    def build(self, compiler: "Compiler") -> Past:
        happenings = [HAPPENINGS[name].happening for name in self.what]
        for name in self.what:
            compiler.listen_for(HAPPENINGS[name])
        compiler.box.remembered += happenings
        compiler.depends |= HISTORY_CHANGED | CHALLENGE_CHANGED * (self.within == "challenge")
        period = THIS_ACTION if self.within == "action" else PERIODS[self.within].number
        past = Past(happenings, period, self.circumstances())
        past.how.by = self.by.build(compiler) if self.by else None
        past.who = None if self.player == "each" else compiler.players(self.player)
        past.cards = self.card.build(compiler) if self.card else None
        past.icons, past.role = ICONS.bits(self.challenge), ROLES[self.role] if self.role else 0
        past.against = compiler.players(self.against) if self.against else None
        past.unopposed, past.least = self.unopposed, self.margin
        return past

    def english(self, card: str = "a card") -> str:
        words = ("unopposed" * self.unopposed, either(self.challenge), "challenge")
        kind = with_article(" ".join(filter(None, words)))
        kind += f" against {PLAYERS[self.against].someone}" if self.against else ""
        kind += f" by {self.margin} or more" if self.margin else ""
        blanks = {
            "phase": "a phase",
            "challenge": kind + (f" as the {self.role}" if self.role else ""),
            "card": self.card.one_card() if self.card else card,
            "player": PLAYERS[self.player].someone,
            "s": "" if self.player == "you" else "s",
        }
        told = either(HAPPENINGS[name].english.format_map(blanks) for name in self.what)
        told += f" by {self.by.one_card()}" if self.by else ""
        return f"{told}{self.circumstances_english()} this {self.within}"


def _spelt_out(value: Any) -> Any:
    return value if isinstance(value, Mapping) else {"what": value}


Happened = Annotated[PastEntry, BeforeValidator(_spelt_out)]
"""Happenings of this phase, or a table."""
