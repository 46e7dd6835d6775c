"""Words for the numbers that an amount may read. Their English names {cards} or {whose}."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

from fourcrowns.games.thrones.language.word import Word, Words
from fourcrowns.games.thrones.rules.abilities.shadows import ShadowsPrice
from fourcrowns.games.thrones.rules.effects.framework import SideStrength
from fourcrowns.games.thrones.rules.effects.players import CardsToDraw
from fourcrowns.games.thrones.rules.model.ability import Measure, Players, Selector
from fourcrowns.games.thrones.rules.model.vocabulary import (
    ANYTHING_CHANGED,
    ATTACKING,
    CHALLENGE_CHANGED,
    COUNTS_CHANGED,
    DEFENDING,
    FIXED,
    HISTORY_CHANGED,
    PHASE_CHANGED,
    READS_STRENGTH,
)
from fourcrowns.games.thrones.rules.queries import measures as rules


@dataclass(frozen=True)
class MeasureWord(Word):
    depends: int


@dataclass(frozen=True)
class OfBoard(MeasureWord):
    measure: Measure | None


@dataclass(frozen=True)
class OfCards(MeasureWord):
    build: Callable[[Selector], Measure]
    _: KW_ONLY
    example: str = (
        'action = "any"\n'
        'effects = { do = "gain_gold", amount = { of = "WORD", cards = "character" } }'
    )


@dataclass(frozen=True)
class OfPlayers(MeasureWord):
    build: Callable[[Players], Measure]


@dataclass(frozen=True)
class OfHistory(MeasureWord):
    pass


MEASURES: Words[OfBoard | OfCards | OfPlayers | OfHistory] = Words(
    'action = "any"\neffects = { do = "gain_gold", amount = { of = "WORD" } }',
    OfBoard(
        "number",
        "a number",
        FIXED,
        None,
        meaning="The default: just `plus`.",
        example='action = "any"\neffects = { do = "gain_gold", amount = 2 }',
    ),
    OfBoard(
        "x",
        "X",
        FIXED,
        rules.ValueOfX(),
        meaning="What `pay_x_gold`, `choose_number` or `remember` made it.",
        example='action = "any"\ncosts = { do = "pay_x_gold" }\n'
        'effects = { do = "draw", amount = "x" }',
    ),
    OfBoard("margin", "the winning margin", CHALLENGE_CHANGED, rules.Margin()),
    OfCards(
        "cards",
        "the number of {cards}",
        FIXED,
        rules.CardCount,
        meaning="The default, given `cards`.",
    ),
    OfCards("strength", "the STR of {cards}", READS_STRENGTH, rules.Strength),
    OfCards("cost", "the printed cost of {cards}", FIXED, rules.PrintedCost),
    OfCards("card_power", "the power on {cards}", COUNTS_CHANGED, rules.CardPower),
    OfPlayers("gold", "{whose} gold", COUNTS_CHANGED, rules.Gold, meaning="In the gold pool."),
    OfPlayers(
        "spendable_gold",
        "{whose} gold to spend",
        COUNTS_CHANGED,
        rules.SpendableGold,
        meaning="With what `hoard` put on cards.",
    ),
    OfPlayers(
        "power",
        "{whose} power",
        COUNTS_CHANGED,
        rules.TotalPower,
        meaning="All that counts for victory.",
    ),
    OfPlayers("hand", "{whose} hand size", COUNTS_CHANGED, rules.HandSize),
    OfPlayers(
        "shadows", "the number of {whose} cards in Shadows", COUNTS_CHANGED, rules.CardsInShadows
    ),
    OfPlayers("used_plots", "the number of {whose} used plots", FIXED, rules.UsedPlots),
    OfPlayers(
        "chosen_plots",
        "the number of {whose} plots waiting face down",
        PHASE_CHANGED,
        rules.ChosenPlots,
    ),
    OfPlayers("claim", "{whose} claim", FIXED, rules.ClaimValue),
    OfPlayers("income", "{whose} plot's income", FIXED, rules.PlotIncome),
    OfPlayers(
        "players",
        "the number of {players}",
        FIXED,
        rules.PlayerCount,
        example='action = "any"\n'
        'effects = { do = "gain_gold", amount = { of = "players", player = "opponents" } }',
    ),
    OfBoard(
        "that_amount",
        "that much",
        FIXED,
        rules.ThatAmount(),
        meaning="Of what set the ability off: the power claimed, gold paid or cards drawn.",
    ),
    OfHistory(
        "times",
        "the number of times that {past}",
        HISTORY_CHANGED,
        meaning="The default, given `happened`.",
        example='action = "any"\n'
        'effects = { do = "draw", amount = { of = "times", happened = "killed" } }',
    ),
    OfHistory(
        "total",
        "the total amount when {past}",
        HISTORY_CHANGED,
        meaning="The amounts of the happenings named in `happened`, added up.",
        example='action = "any"\n'
        'effects = { do = "gain_gold", amount = { of = "total", happened = "drew" } }',
    ),
    OfBoard("attack", "the attack's present STR", ANYTHING_CHANGED, SideStrength(ATTACKING)),
    OfBoard("defence", "the defence's present STR", ANYTHING_CHANGED, SideStrength(DEFENDING)),
    OfBoard(
        "cards_to_draw",
        "the number of cards that it would draw",
        FIXED,
        CardsToDraw(),
        meaning="This refers to the ability that may be cancelled.",
    ),
    OfPlayers("plot_claim", "the base claim of {whose} plot", ANYTHING_CHANGED, rules.PlotClaim),
    OfCards(
        "different_houses",
        "the number of Houses among {cards}, each counting for one",
        FIXED,
        rules.DifferentHouses,
    ),
    OfCards(
        "shadows_price",
        "the rest of the cost of {cards}",
        ANYTHING_CHANGED,
        ShadowsPrice,
        meaning="What it takes to bring a card out of Shadows, with any penalty or toll.",
    ),
    OfCards("printed_strength", "the printed STR of {cards}", FIXED, rules.PrintedStrength),
    OfCards("tokens", "the gold tokens on {cards}", COUNTS_CHANGED, rules.Tokens),
    OfCards(
        "duplicates", "the number of duplicates on {cards}", ANYTHING_CHANGED, rules.Duplicates
    ),
    OfCards("prized", "the Prized value of {cards}", ANYTHING_CHANGED, rules.PrizedValue),
    OfCards("printed_claim", "the printed claim of {cards}", FIXED, rules.PrintedClaim),
    OfCards(
        "printed_initiative", "the printed initiative of {cards}", FIXED, rules.PrintedInitiative
    ),
    OfCards("income_bonus", "the income that {cards} provides", FIXED, rules.IncomeBonus),
    OfCards("houses", "the number of Houses among {cards}", FIXED, rules.HouseCount),
    OfPlayers(
        "spendable_influence",
        "{whose} influence to spend",
        ANYTHING_CHANGED,
        rules.SpendableInfluence,
    ),
    OfCards("icons", "the number of icons on {cards}", FIXED, rules.IconCount),
    OfCards("crests", "the number of crests on {cards}", FIXED, rules.CrestCount),
    OfCards("influence", "the influence that {cards} provides", FIXED, rules.Influence),
    OfPlayers("house_power", "the power on {whose} House", COUNTS_CHANGED, rules.HousePower),
    OfPlayers("initiative", "{whose} initiative", ANYTHING_CHANGED, rules.Initiative),
    OfPlayers("deck", "{whose} deck size", COUNTS_CHANGED, rules.DeckSize),
    OfPlayers(
        "command", "the number of cards at {whose} command", COUNTS_CHANGED, rules.CardsAtCommand
    ),
    OfPlayers(
        "counted_strength",
        "{whose} total STR in the challenge",
        CHALLENGE_CHANGED,
        rules.CountedStrength,
        meaning="It is known only once STR has been counted.",
    ),
)
