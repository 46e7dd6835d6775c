from itertools import islice

from benchmarks import thrones_totals
from benchmarks.thrones_sweep import play, starter_tables, uses
from fourcrowns.engine.events import Event
from tests.games.thrones.position import position, side


def test_a_constant_ability_counts_as_used_only_when_its_card_is_played():
    rules = position(side("pinewatch-keep"), side()).rules
    keep = [card.id for card in rules.compiled.cards].index("pinewatch-keep")
    assert list(uses(rules, [Event("marshal", 0, keep, 0, 0, 0)])) == [("pinewatch-keep", 0)]
    assert list(uses(rules, [Event("draw", 0, keep, 0, 0, 0)])) == []
    # Asked about any event, `piece_played` would read this amount of gold as a card's number.
    assert list(uses(rules, [Event("gold", 0, len(rules.compiled.cards), -1, 0, 0)])) == []


def test_the_totals_shown_at_a_declaration_are_those_that_resolve():
    tally = thrones_totals.sweep(list(islice(starter_tables(), 0, None, 16)), 4)
    assert tally["were compared"] > 20
    assert tally[thrones_totals.WRONG] == 0


def test_a_sweep_shows_each_viewer_every_position(monkeypatch):
    rules, viewers = next(starter_tables()), []
    monkeypatch.setattr(rules, "view", lambda state, seat: viewers.append(seat))
    decisions, _ = play(rules, "shown", viewed=True)
    assert viewers == [-1, 0, 1] * (decisions + 1)
