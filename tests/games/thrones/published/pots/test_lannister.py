from tests.games.thrones.invent import make
from tests.games.thrones.position import side
from tests.games.thrones.published.tables import table


def test_joffrey_baratheon_pots_discards_a_character_after_a_small_council_event():
    council = make(
        "council", "event", 'action = "any"; effects = { do = "draw" }', traits="Small Council"
    )
    mine = side("joffrey-baratheon-pots well well", hand="boon council")
    game = table(mine, "one two:1", cards=[council])
    assert "use joffrey-baratheon-pots" not in game.play("play boon").moves
    game.play("play council", "use joffrey-baratheon-pots", "spend well")
    assert game.rival.discard == ["two"]
