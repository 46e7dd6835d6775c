from tests.games.thrones.invent import make, spell
from tests.games.thrones.position import side
from tests.games.thrones.published.cast import marshalling, table
from tests.games.thrones.published.tables import offered, price


def test_ambitious_oarsman_or_a_warship_kneels_for_a_cheaper_raider():
    game = marshalling(side("ambitious-oarsman a-warship", hand="a-raider a-knight", gold=2))
    game.play("use ambitious-oarsman", "option 2")
    assert (price(game, "a-raider"), price(game, "a-knight"), game["a-warship"].kneeling) == (
        1,
        2,
        True,
    )
    assert price(game.play("use ambitious-oarsman"), "a-raider") == 0


def test_driftwood_crown_gives_a_crest_with_its_icon():
    game = table("ambitious-oarsman+driftwood-crown").play("use driftwood-crown", "option 3")
    host = game["ambitious-oarsman"]
    assert (host.crests, host.icons) == (["holy"], ["intrigue", "power"])


def test_euron_crows_eye_bwb_attacks_with_stealth_and_stops_events():
    game = table("euron-crows-eye-bwb a-raider", side("one", hand="boon"))
    assert (game["a-raider"].keywords, game.moves) == ([], ["play boon", "pass"])
    game.attack("power", "euron-crows-eye-bwb")
    assert (game["a-raider"].keywords, game.moves) == (["stealth"], ["bypass one", "done"])


def test_cragorn_goes_home_with_an_opponents_gold():
    game = table("cragorn", side(gold=2)).play("use cragorn")
    assert (game.me.hand, game.me.gold, game.rival.gold) == (["cragorn"], 1, 1)


def test_eurons_mongrel_discards_a_copy_of_a_card_discarded_from_a_deck():
    game = table(
        side("eurons-mongrel a-warship", hand="do-mill"), side("hut one two", deck="hut one")
    )
    game.play("play do-mill", "use eurons-mongrel", "choose hut@1", "option 1")
    assert game.rival.play == ["one", "two"]
    assert not offered(game, "use eurons-mongrel")


def test_horn_of_dragons_strengthens_and_borrows_a_dragon():
    game = table("the-greyjoy+horn-of-dragons", "a-dragon one").play("use horn-of-dragons")
    assert (game["the-greyjoy"].strength, game.rival.play) == (6, ["one"])
    assert game.until("plot")["a-dragon"].controller == 1


def test_longship_silence_gives_a_raider_stealth_and_draws_for_a_win():
    game = table("longship-silence a-raider", "five").attack("power", "a-raider")
    game.play("use longship-silence", "bypass five")
    assert (game.me.hand_size, game["a-raider"].keywords) == (1, [])
    assert not offered(table("longship-silence one").attack("power", "one"), "use longship-silence")


def test_river_raid_borrows_a_character_discarded_from_an_opponents_deck():
    game = table(side(hand="do-mill river-raid"), side(deck="hut five"))
    assert game.play("play do-mill", "play river-raid").me.play == ["five"]
    assert (game.until("plot").me.play, game.rival.discard) == ([], ["hut", "five"])


def test_bloodthirsty_crew_discards_from_the_deck_when_unopposed():
    game = table("bloodthirsty-crew").attack("military", "bloodthirsty-crew")
    assert game.play("use bloodthirsty-crew").rival.discard == ["filler"] * 2
    assert not offered(
        table("bloodthirsty-crew one").attack("military", "one"), "use bloodthirsty-crew"
    )


def test_refurbished_hulk_makes_a_location_cheaper():
    game = marshalling(side("refurbished-hulk", hand="hut a-raider", gold=2)).play(
        "use refurbished-hulk"
    )
    assert (price(game, "hut"), price(game, "a-raider")) == (0, 2)


def test_eurons_enforcers_count_your_raiders_and_themselves():
    assert table("eurons-enforcers a-raider one", "a-raider")["eurons-enforcers"].strength == 5


def test_we_take_westeros_discards_by_the_margin_of_a_raiders_win():
    sides = side("a-raider two", hand="we-take-westeros"), "one"
    game = table(*sides).attack("power", "a-raider two").defend("one")
    assert game.play("play we-take-westeros").rival.discard == ["filler"] * 3
    assert not offered(table(*sides).attack("power", "two").defend("one"), "play we-take-westeros")


def test_river_blockade_cancels_only_the_first_location_of_an_opponent_however_many_you_have():
    game = table("mint mint minter", "river-blockade river-blockade mint")
    assert (game.play("use minter", "use mint").me.gold, game.rival.gold) == (1, 1)
    assert game.play("use mint").me.gold == 1
    assert game.play("use mint").me.gold == 2


def test_motley_crewman_adds_a_card_to_an_opponents_loss():
    game = table(side("motley-crewman", hand="do-mill"), side(hand="do-mill")).play(
        "play do-mill", "play do-mill"
    )
    assert (game.rival.deck_size, game.me.deck_size) == (7, 8)


def test_ours_for_the_taking_copies_a_location_and_pays_its_other_costs():
    press = make(
        "press",
        "location",
        'action = "any"; costs = [{ do = "kneel" }, { do = "pay_gold" }]; '
        'effects = { do = "gain_power" }',
    )
    game = table(side(hand="ours-for-the-taking", gold=1), "press mint", cards=[press]).play(
        "play ours-for-the-taking"
    )
    assert (game.me.power, game.me.gold, game["press"].kneeling) == (1, 0, False)
    assert not offered(
        table(side(hand="ours-for-the-taking"), "press", cards=[press]), "play ours-for-the-taking"
    )


def test_island_smuggler_cancels_a_return_from_the_dead():
    game = table(
        side(hand="spell boon", dead="one"),
        "island-smuggler",
        cards=[spell('{ do = "to_hand" }', 'target = { zone = "dead" }; ')],
    )
    assert "use island-smuggler" not in game.play("play boon").moves
    assert game.play("play spell", "use island-smuggler").me.dead == ["one"]
