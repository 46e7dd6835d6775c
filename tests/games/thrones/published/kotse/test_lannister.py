from tests.games.thrones.position import character, side
from tests.games.thrones.published.tables import marshalling, offered


def test_joffrey_baratheon_kotse_grows_on_the_gold_paid_for_a_character():
    joffrey = "joffrey-baratheon-kotse"
    for other, strength in (("", 4), ("viserys-targaryen-kotse", 1)):
        mine = side(other, hand="recruit recruit", gold=9)
        recruit = character("recruit", 1, cost=3)
        game = marshalling(mine, joffrey, cards=[recruit]).play("marshal recruit", f"use {joffrey}")
        assert (game[joffrey].gold, game[joffrey].strength) == (3, strength)
        assert not offered(game.play("marshal recruit"), f"use {joffrey}")
