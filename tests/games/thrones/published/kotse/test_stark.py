from tests.games.thrones.invent import spell
from tests.games.thrones.position import side
from tests.games.thrones.published.tables import marshalling, price


def test_robb_stark_kotse_raises_an_army_for_nothing_as_the_only_king():
    mine = side("robb-stark-kotse", hand="edmures-host osha", gold=9, house="stark")
    game = marshalling(mine).play("use robb-stark-kotse")
    assert (price(game, "edmures-host"), price(game, "osha")) == (0, 2)
    assert "use robb-stark-kotse" not in marshalling(mine, "balon-greyjoy-kotse").moves


def test_robb_stark_kotse_must_be_a_king_himself():
    depose = spell('{ do = "modify", cards = "character", loses_traits = "King" }')
    game = marshalling(side("robb-stark-kotse", hand="spell"), cards=[depose])
    assert "use robb-stark-kotse" in game.moves
    assert "use robb-stark-kotse" not in game.play("play spell").moves
