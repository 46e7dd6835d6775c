"""Words for players."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from typing import Annotated

from fourcrowns.games.thrones.language.word import (
    A_CHOSEN_PLAYER,
    A_HOST,
    A_TARGET,
    Referent,
    Word,
    Words,
    one_of,
)
from fourcrowns.games.thrones.language.words.terms import HOUSES
from fourcrowns.games.thrones.rules.actions.titles import Opposed, Supported
from fourcrowns.games.thrones.rules.effects.framework import OtherTargets
from fourcrowns.games.thrones.rules.model.ability import Players
from fourcrowns.games.thrones.rules.model.vocabulary import (
    ANYTHING_CHANGED,
    CHALLENGE_CHANGED,
    COUNTS_CHANGED,
    FIXED,
    PHASE_CHANGED,
)
from fourcrowns.games.thrones.rules.queries import players as rules
from fourcrowns.games.thrones.rules.queries.pronouns import IT, THAT, THIS


@dataclass(frozen=True)
class PlayerWord(Word):
    """Its English is the subject of a sentence."""

    players: Players
    depends: int
    _: KW_ONLY
    any_one: str = ""
    """The English for one of them, if they may be several."""
    second_person: bool = False
    needs: Referent | None = None

    @property
    def someone(self) -> str:
        return self.any_one or self.english

    @property
    def whose(self) -> str:
        return "your" if isinstance(self.players, rules.You) else f"{self.someone}'s"


PLAYERS = Words(
    'action = "any"\neffects = { do = "draw", player = "WORD" }',
    PlayerWord("each", "each player", rules.Each(), FIXED, any_one="any player"),
    PlayerWord(
        "you", "you", rules.You(), FIXED, second_person=True, meaning="The ability's controller."
    ),
    PlayerWord("opponents", "each opponent", rules.Opponents(), FIXED, any_one="an opponent"),
    PlayerWord(
        "chosen",
        "the chosen player",
        rules.Chosen(),
        FIXED,
        needs=A_CHOSEN_PLAYER,
        example='action = "any"\n'
        'effects = [{ do = "choose_player" }, { do = "draw", player = "chosen" }]',
    ),
    PlayerWord(
        "you_and_chosen",
        "you and the chosen player",
        rules.YouAndChosen(),
        FIXED,
        second_person=True,
        needs=A_CHOSEN_PLAYER,
        example='action = "any"\n'
        'effects = [{ do = "choose_player" }, { do = "draw", player = "you_and_chosen" }]',
    ),
    PlayerWord("attacker", "the attacking player", rules.Attacker(), CHALLENGE_CHANGED),
    PlayerWord("defender", "the defending player", rules.Defender(), CHALLENGE_CHANGED),
    PlayerWord(
        "winner",
        "the winner",
        rules.Winner(),
        CHALLENGE_CHANGED,
        meaning="This refers to the present challenge.",
    ),
    PlayerWord(
        "loser",
        "the loser",
        rules.Loser(),
        CHALLENGE_CHANGED,
        meaning="This refers to the present challenge.",
    ),
    PlayerWord(
        "that_player",
        "that player",
        rules.ThatPlayer(),
        FIXED,
        meaning="The one whose doing set the ability off.",
    ),
    PlayerWord(
        "them", "that player", rules.Them(), FIXED, meaning="The one who is carrying out the step."
    ),
    PlayerWord(
        "not_them",
        "another player",
        rules.NotThem(),
        FIXED,
        meaning="All but the one who is carrying out the step.",
    ),
    PlayerWord(
        "host_controller",
        "the attached card's controller",
        rules.HostController(),
        FIXED,
        needs=A_HOST,
    ),
    PlayerWord(
        "target_controller",
        "its controller",
        rules.TargetController(),
        FIXED,
        needs=A_TARGET,
        example='action = "any"\ntarget = "character"\n'
        'effects = [{ do = "kneel" }, { do = "draw", player = "target_controller" }]',
    ),
    PlayerWord(
        "most_cards",
        "whoever has the most cards in hand",
        rules.MostCards(),
        COUNTS_CHANGED,
        meaning="In a tie, it means all the tied players.",
    ),
    PlayerWord(
        "more_power",
        "each player with more power than you",
        rules.MorePower(),
        COUNTS_CHANGED,
        any_one="a player with more power than you",
    ),
    PlayerWord(
        "more_characters",
        "each player with more characters than you",
        rules.MoreCharacters(),
        FIXED,
        any_one="a player with more characters than you",
    ),
    PlayerWord(
        "with_gold",
        "each player with gold",
        rules.WithGold(),
        COUNTS_CHANGED,
        any_one="a player with gold",
    ),
    *(
        PlayerWord(
            name, f"each player {clause}", players, PHASE_CHANGED, any_one=f"a player {clause}"
        )
        for name, clause, players in (
            ("opposed", "whose title yours opposes", Opposed(True)),
            ("opposers", "whose title opposes yours", Opposed(False)),
            ("supported", "whose title yours supports", Supported()),
        )
    ),
    PlayerWord(
        "other_targets",
        "each opponent who could be challenged instead",
        OtherTargets(),
        ANYTHING_CHANGED,
        any_one="an opponent who could be challenged instead",
        meaning="Their titles are ignored.",
    ),
    PlayerWord("first_player", "the first player", rules.FirstPlayer(), PHASE_CHANGED),
    PlayerWord("active_player", "the active player", rules.ActivePlayer(), ANYTHING_CHANGED),
    PlayerWord("left", "the opponent on your left", rules.OnTheLeft(), FIXED),
    PlayerWord(
        "opposing",
        "the opposing player",
        rules.Opposing(),
        CHALLENGE_CHANGED,
        meaning="The other side of a challenge that you are in.",
    ),
    PlayerWord(
        "controller",
        "this card's controller",
        rules.ControllerOf(THIS),
        FIXED,
        meaning="Use it inside steps where `you` means another player.",
    ),
    PlayerWord("that_controller", "that card's controller", rules.ControllerOf(THAT), FIXED),
    PlayerWord(
        "its_controller",
        "its controller",
        rules.ControllerOf(IT),
        FIXED,
        meaning="This refers to the card that is being tested or acted on.",
    ),
    PlayerWord(
        "its_owner",
        "its owner",
        rules.OwnerOfIt(),
        FIXED,
        meaning="This refers to the card that is being tested or acted on.",
        example='action = "any"\n'
        'effects = { do = "take_control", cards = "character", to = "its_owner" }',
    ),
    *(
        PlayerWord(
            f"{house.name}_players",
            f"each {house.english} player",
            rules.HousePlayers(house.number),
            FIXED,
            any_one=f"a {house.english} player",
        )
        for house in HOUSES.values()
    ),
)

PlayerName = Annotated[str, one_of(PLAYERS)]


def referents(*players: str | None) -> Iterator[Referent]:
    return filter(None, (PLAYERS[name].needs for name in players if name))
