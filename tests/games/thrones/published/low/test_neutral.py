from tests.games.thrones.position import character, side
from tests.games.thrones.published.tables import marshalling, offered, table


def test_die_by_the_sword_kills_after_a_war_character_wins():
    mine = side("jory-cassel five", hand="die-by-the-sword")
    game = table(mine, "one* two*").attack("military", "jory-cassel").play("kill one")
    assert game.play("play die-by-the-sword").settle().rival.play == []
    game = table(mine, "one* two*").attack("military", "five").play("kill one")
    assert not offered(game, "play die-by-the-sword")


def test_wolf_dreams_finds_a_direwolf():
    game = marshalling(side(hand="wolf-dreams", deck="one summer-low")).play("play wolf-dreams")
    assert game.moves == ["choose summer-low"]
    assert game.play("choose summer-low").me.hand == ["summer-low"]


def test_fear_cuts_deeper_than_swords_shields_a_stark():
    event = "fear-cuts-deeper-than-swords"
    sides = side(hand="nightmares"), side("one summer-low", hand=event)
    game = table(*sides).play("play nightmares", "choose summer-low", f"play {event}")
    assert not game["summer-low"].blank
    assert not offered(table(*sides).play("play nightmares", "choose one"), f"play {event}")


def test_at_night_they_howl_stands_creatures():
    game = table(side("summer-low* one*", hand="at-night-they-howl")).play(
        "play at-night-they-howl"
    )
    assert (game["summer-low"].kneeling, game["one"].kneeling) == (False, True)


def test_qhorin_halfhand_kills_by_printed_strength():
    game = table(side("qhorin-halfhand four", plot="calm"), "three*+knighted four* jojen-reed*")
    assert game.attack("military", "four").play("use qhorin-halfhand").rival.dead == ["three"]


def test_rorge_raises_the_claim_of_the_rounds_first_challenge():
    game = table("one two", side("rorge*", power=5, hand="one one one")).attack("power", "one")
    assert (game.rival.power, game.attack("intrigue", "two").rival.hand_size) == (3, 2)


def test_bowl_of_brown_stops_abilities_and_payments():
    assert not offered(table("well mag-the-mighty+bowl-of-brown"), "use mag-the-mighty")
    rich = character("lender", 1, influence=2)
    assert table("lender+bowl-of-brown", cards=[rich]).me.influence == 0


def test_training_grounds_keep_armies_standing_in_military_attacks():
    for kind in ("military", "power"):
        game = table("training-grounds stanniss-cavalry").attack(kind, "stanniss-cavalry")
        assert game["stanniss-cavalry"].kneeling == (kind == "power")


def test_nightmares_blank_a_card_for_the_phase():
    game = table(side(hand="nightmares"), "well").play("play nightmares")
    assert (game.rival.influence, game.until("plot").rival.influence) == (0, 2)
