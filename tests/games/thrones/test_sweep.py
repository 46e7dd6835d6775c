from benchmarks.thrones_sweep import uses
from fourcrowns.engine.events import Event
from tests.games.thrones.position import position, side


def test_a_constant_ability_counts_as_used_only_when_its_card_is_played():
    rules = position(side("pinewatch-keep"), side()).rules
    keep = [card.id for card in rules.boxer.cards].index("pinewatch-keep")
    assert list(uses(rules, [Event("marshal", 0, keep, 0, 0, 0)])) == [("pinewatch-keep", 0)]
    assert list(uses(rules, [Event("draw", 0, keep, 0, 0, 0)])) == []
    # Asked about any event, `piece_played` would read this amount of gold as a card's number.
    assert list(uses(rules, [Event("gold", 0, len(rules.boxer.cards), -1, 0, 0)])) == []
