from tests.games.thrones.position import side
from tests.games.thrones.published.cast import dominance, marshalling, table
from tests.games.thrones.published.tables import choices, offered


def test_roose_bolton_schemes_standing_and_sends_characters_home():
    assert table("roose-bolton").attack("military", "roose-bolton")["roose-bolton"].kneeling
    game = table(side("roose-bolton", hand="winterfell-honor-guard"))
    assert game.play("use winterfell-honor-guard").rival.play == ["winterfell-honor-guard"]
    game.attack("intrigue", "roose-bolton").play("use roose-bolton")
    assert (game["roose-bolton"].kneeling, game.rival.play) == (False, [])


def test_the_bastards_elite_desert_after_a_military_loss():
    game = table("four five", "the-bastards-elite* one*").attack("power", "four")
    assert game["the-bastards-elite"].controller == 1
    assert game.attack("military", "five").play("kill one")["the-bastards-elite"].controller == 0


def test_the_bastard_of_bolton_arrives_when_a_character_changes_hands():
    game = table(side(hand="do-steal"), side("one", hand="the-bastard-of-bolton"))
    assert game.play("play do-steal", "use the-bastard-of-bolton").rival.play == [
        "the-bastard-of-bolton"
    ]


def test_dubious_loyalties_makes_a_bolton_and_wins_it_over():
    game = marshalling(
        side("five the-dreadfort", hand="dubious-loyalties", gold=1, house="stark"), "three"
    )
    game.play("marshal dubious-loyalties", "attach three").attack("power", "five").defend("three")
    game.play("use dubious-loyalties", "use the-dreadfort")
    assert (game["three"].controller, game.me.hand_size) == (0, 1)


def test_abandoned_fort_sends_an_attacking_bolton_home():
    game = table("a-bolton one", "abandoned-fort")
    assert not offered(game, "use abandoned-fort")
    assert game.attack("power", "a-bolton one").play("use abandoned-fort").me.hand == ["a-bolton"]


def test_reek_is_exchanged_for_a_character_of_the_defenders():
    game = table("reek", "five*").attack("intrigue", "reek").play("use reek", "choose five")
    assert (game.me.play, game.rival.play) == (["five"], ["reek"])
    assert not offered(table("reek", "five*").attack("power", "reek"), "use reek")


def test_reek_goes_to_a_supporter_who_defended():
    game = table(
        "reek", side("five*", title="master-of-whispers"), side("one", title="hand-of-the-king")
    )
    game.attack("intrigue", "reek").defend("one").play("use reek", "choose one")
    assert (game.me.play, game.player(2).play) == (["one"], ["reek"])


def test_in_ramsays_name_rewards_each_turn_of_a_boltons_coat():
    game = table(
        side("one two", hand="in-ramsays-name do-steal"), "the-flayed-men* bolton-loyalist* five*"
    )
    game.play("play in-ramsays-name", "play do-steal", "choose five")
    game.attack("power", "one").attack("intrigue", "two")
    assert [game[each].power for each in ("the-flayed-men", "bolton-loyalist", "five")] == [1, 1, 0]


def test_steelshanks_walton_follows_the_winner_of_dominance():
    assert dominance("steelshanks-walton", "five").play("use steelshanks-walton").me.play == []
    assert not offered(dominance("steelshanks-walton", "three"), "use steelshanks-walton")


def test_the_flayed_men_and_bolton_loyalist_desert_after_their_kind_of_loss():
    for kind, left in (("power", "bolton-loyalist"), ("intrigue", "the-flayed-men")):
        game = table("one", "the-flayed-men* bolton-loyalist*").attack(kind, "one")
        assert (game.rival.play, len(game.me.play)) == ([left], 2)


def test_bloody_scourge_discards_a_kneeling_character_after_its_host_wins():
    sides = "a-bolton+bloody-scourge one", "two* no-icons"
    game = table(*sides).attack("power", "a-bolton").play("use bloody-scourge")
    assert (choices(game), game.play("choose two").rival.discard) == (["a-bolton", "two"], ["two"])
    assert not offered(table(*sides).attack("power", "one"), "use bloody-scourge")


def test_the_dreadfort_reads_a_played_boltons_strength_with_its_bonuses():
    def played(locations):
        me = side(locations, hand="bolton-refugee", gold=2, house="stark")
        return marshalling(me).play("marshal bolton-refugee")

    assert played("the-dreadfort winterfell-castle").play("use the-dreadfort").me.hand_size == 1
    assert not offered(played("the-dreadfort"), "use the-dreadfort")


def test_terror_in_the_dungeons_kills_a_turncoat_and_one_no_dearer_beside_it():
    game = table(
        side("a-knight the-stark", hand="do-steal"),
        side("a-bolton one well", hand="terror-in-the-dungeons"),
    )
    game.play("play do-steal", "choose a-bolton", "play terror-in-the-dungeons")
    assert (game.me.dead, game.rival.dead) == (["a-knight"], ["a-bolton"])


def test_the_weeping_water_returns_the_last_bolton_and_stands_when_a_coat_is_turned():
    game = table(side("the-weeping-water", hand="do-steal", discard="a-bolton reek one"), "two")
    assert game.play("use the-weeping-water").me.known_top == ["reek"]
    assert not game.play("play do-steal")["the-weeping-water"].kneeling


def test_imposter_counts_each_other_house_once():
    game = table(side("one+imposter a-stark a-martell the-martell", house="stark"), "a-greyjoy")
    assert game["one"].strength == 2
    assert table(side("one+imposter a-martell", house="greyjoy"))["one"].strength == 3


def test_imposter_takes_a_house_for_the_phase():
    game = table(side("one+imposter well", house="stark")).play("use imposter", "option 2")
    assert (game["one"].strength, game["well"].kneeling) == (2, True)
    assert game.until("plot")["one"].strength == 1


def test_steelshanks_reserves_serve_whoever_is_making_challenges():
    game = marshalling("", "steelshanks-reserves").until("marshal")
    assert game["steelshanks-reserves"].controller == 1
    assert game.until("challenge")["steelshanks-reserves"].controller == 0
    assert game.play("done")["steelshanks-reserves"].controller == 1
