"""The readings of the rules that a table may choose between. The defaults are `casual`."""

from typing import Annotated

from fourcrowns.engine.game import Preset
from fourcrowns.packs.content import Content, StoredIfGiven


class Options(Content):
    claim_from_reserve: bool = True
    """Power claim that the defender's House card cannot pay comes from the reserve."""
    attacker_keeps_discards: bool = True
    """Cards lost to intrigue claim go to the attacker's discard pile."""
    winning_needs_strength: bool = False
    """Winning a challenge takes at least 1 STR, so 0 against 0 has no winner."""
    uniques_block_everyone: bool = True
    """A unique card in play blocks every other player's copy."""
    stealth_for_each: bool = False
    """Each attacker with Stealth bypasses a character, instead of one in all."""
    deadly_kills_defenders: bool = False
    """Deadly must kill a defending character, instead of any."""
    intimidate_bars_defenders: bool = True
    """Intimidate keeps weaker characters from defending, instead of voiding their STR."""
    only_participants_stand: bool = True
    """Vigilant and Vengeful stand only characters that took part."""
    house_keywords: bool = True
    """Ambush is only for Targaryen players, Infamy for Lannister and Stalwart for Stark."""
    stalwart_from_deck: bool = True
    """Stalwart applies to a discard from the deck, instead of one from play."""
    joust_only_alone: bool = False
    """Joust works only while the character attacks alone."""
    melee_needs_two: bool = True
    """Melee works only against two or more characters."""
    prized_plots_and_events: bool = False
    """Prized also pays when a plot is used up or an event is played."""
    neutral_penalty: bool = False
    """The Neutral House pays the out-of-House penalty, 1 less on characters."""
    plots_in_chosen_order: bool = False
    """The first player orders when-revealed plots, instead of their going clockwise."""
    actions_after_takeover: bool = False
    """There is an action window after the Lord Commander takes over a challenge."""
    commander_takes_power: bool = False
    """The Lord Commander takes 1 power from the attacker by winning a challenge taken over."""
    mulligan: bool = False
    """Each player may redraw their setup hand once."""
    idle_moves: Annotated[bool, StoredIfGiven] = False
    """Also offer legal moves that achieve nothing, and naval characters for the other side."""
    allow_unimplemented: bool = False
    """Take decks with published cards whose abilities are not implemented, marked as such."""


IN_NEITHER_PRESET = ("mulligan", "idle_moves", "allow_unimplemented")
OFFICIAL = {name: not value for name, value in Options() if name not in IN_NEITHER_PRESET}

PRESETS = {
    "casual": Preset("Casual", "The simpler rules of the short rulebook, for a first game."),
    "official": Preset("Official", "The publisher's rules and FAQ, as tournaments play.", OFFICIAL),
}
