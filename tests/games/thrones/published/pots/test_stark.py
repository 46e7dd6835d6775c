from tests.games.thrones.invent import spell
from tests.games.thrones.position import side
from tests.games.thrones.published.tables import table


def test_brienne_of_tarth_pots_silences_opponents_while_she_fights():
    for attacker in ("brienne-of-tarth-pots", "one"):
        game = table("brienne-of-tarth-pots one", side("two", hand="boon")).attack(
            "power", attacker
        )
        assert ("play boon" in game.moves) == (attacker == "one")


def test_ser_jorah_mormont_pots_weakens_those_he_leaves():
    game = table("five", "ser-jorah-mormont-pots* three*").attack("military", "five")
    game.play("kill ser-jorah-mormont-pots")
    assert (game["three"].strength, game["five"].strength) == (2, 5)


def test_theon_greyjoy_pots_makes_a_heavy_loser_discard():
    def lost(attacker):
        return table("theon-greyjoy-pots four", "one* hut").attack("power", attacker)

    assert lost("four").play("option 1").rival.discard == ["one"]
    assert lost("four").play("option 2").rival.discard == ["hut"]
    assert lost("theon-greyjoy-pots").asked[1] != "option"


def test_the_hound_pots_leaves_when_any_strength_is_lowered():
    for change, hand in ((-1, ["the-hound-pots"]), (1, [])):
        sap = spell(f'{{ do = "modify", choose = "character", strength = {change} }}')
        game = table(side("two", hand="spell"), "the-hound-pots", cards=[sap])
        assert game.play("play spell", "choose two").rival.hand == hand
