from tests.games.thrones.invent import spell
from tests.games.thrones.position import side
from tests.games.thrones.published.cast import marshalling, table
from tests.games.thrones.published.tables import choices, offered


def test_edric_dayne_bwb_kneels_new_influence_and_takes_some_to_his_grave():
    game = marshalling(side(hand="hut well", gold=2), "edric-dayne-bwb").play("marshal hut")
    assert "use edric-dayne-bwb" not in game.moves
    assert game.play("marshal well", "use edric-dayne-bwb")["well"].kneeling
    game = table("five well* hut", "edric-dayne-bwb").attack("military", "five").settle()
    assert (game.rival.dead, game.me.discard) == (["edric-dayne-bwb"], ["well"])


def test_southron_vessel_carries_gold_to_a_dayne_and_back():
    game = marshalling(side("southron-vessel southron-vessel a-dayne one", gold=1))
    assert (game.play("use southron-vessel").me.gold, game["a-dayne"].gold) == (0, 1)
    assert (game.play("use southron-vessel").me.gold, game["a-dayne"].gold) == (1, 0)


def test_lost_spearman_is_sent_back_by_the_first_opponent_who_pays():
    sides = side(hand="lost-spearman", gold=1, house="martell"), "well", "well"
    game = marshalling(*sides).play("marshal lost-spearman", "yes")
    assert (game.me.hand, game.rival.influence, game.player(2).influence) == (
        ["lost-spearman"],
        0,
        2,
    )
    assert marshalling(*sides).play("marshal lost-spearman", "no", "no").me.play == [
        "lost-spearman"
    ]


def test_patience_returns_a_character_of_yours():
    assert table(side("one", hand="patience"), "two").play("play patience").me.hand == ["one"]


def test_silent_assassin_takes_the_place_of_an_attacker():
    game = table("silent-assassin five")
    assert not offered(game, "use silent-assassin")
    game.attack("power", "five").play("use silent-assassin")
    assert (game.results, game["five"].kneeling) == ([(0, 1, 0)], False)


def test_tyene_sand_bwb_and_nymeria_sand_bwb_and_obella_sand_bwb_teach_your_sand_snakes():
    game = table("tyene-sand-bwb nymeria-sand-bwb obella-sand-bwb one", "a-sand-snake")
    for sister in ("tyene-sand-bwb", "obella-sand-bwb"):
        assert (len(game[sister].icons), game[sister].keywords) == (
            3,
            ["stealth", "deadly", "vengeful"],
        )
    assert game["one"].keywords == game["a-sand-snake"].keywords == []


def test_bastard_daughter_gives_way_to_a_unique_sister_after_a_loss():
    rival = side("bastard-daughter*", hand="tyene-sand-bwb a-sand-snake", discard="obella-sand-bwb")
    game = table("one", rival).attack("power", "one").play("use bastard-daughter")
    assert choices(game) == ["obella-sand-bwb", "tyene-sand-bwb"]
    assert game.play("choose obella-sand-bwb").rival.play == ["obella-sand-bwb"]


def test_alchemists_shop_poisons_your_weapons():
    game = table("alchemists-shop one+a-weapon two+bauble", "four+a-weapon")
    assert [game[each].strength for each in ("one", "two", "four")] == [3, 2, 4]
    assert game["one"].keywords == ["deadly"]


def test_his_viper_eyes_discards_an_event_after_a_sand_snake_loses():
    sides = side("five", hand="boon one"), side("a-sand-snake well", hand="his-viper-eyes")
    game = table(*sides).attack("power", "five").defend("a-sand-snake").play("play his-viper-eyes")
    assert game.moves == ["choose boon@0"]
    assert game.play("choose boon@0").me.hand == ["one"]
    assert not offered(table(*sides).attack("power", "five").defend(), "play his-viper-eyes")


def test_no_use_for_grief_finds_one_sister_or_all_of_them_for_the_viper():
    def slain(victims):
        rival = side(
            f"{victims} well well", hand="no-use-for-grief", deck="tyene-sand-bwb obella-sand-bwb"
        )
        return table(side("one", plot="war"), rival).attack("military", "one")

    game = slain("a-sand-snake*").play(
        "play no-use-for-grief 1", "spend well", "choose tyene-sand-bwb"
    )
    assert game.rival.hand == ["tyene-sand-bwb"]
    game = slain("a-sand-snake* the-red-viper-pots*")
    assert game.moves == ["play no-use-for-grief 2", "pass"]
    game.play(
        "play no-use-for-grief 2",
        "spend well",
        "choose tyene-sand-bwb",
        "choose obella-sand-bwb",
        "done",
    )
    assert game.rival.play == ["well", "well", "tyene-sand-bwb", "obella-sand-bwb"]
    assert not offered(slain("the-red-viper-pots*"), "play no-use-for-grief 2")


def test_blood_of_the_viper_makes_a_sand_snake_who_strengthens_your_others():
    game = table("a-martell+blood-of-the-viper tyene-sand-bwb one", "a-sand-snake")
    assert [
        game[each].strength for each in ("a-martell", "tyene-sand-bwb", "one", "a-sand-snake")
    ] == [3, 3, 1, 2]


def test_blood_of_the_viper_shares_in_the_gifts_of_an_older_sister():

    assert (
        "power" in table("obella-sand-bwb lost-spearman+blood-of-the-viper")["lost-spearman"].icons
    )


def test_starfall_merchant_leaves_once_he_has_paid():
    dear = spell('{ do = "draw" }', 'costs = { do = "pay_influence", amount = 3 }; ')
    game = table(side("starfall-merchant", hand="spell"), cards=[dear]).play("play spell")
    assert (game.me.play, game.me.hand) == ([], ["filler"])
    game = table("starfall-merchant").attack("intrigue", "starfall-merchant")
    assert game.me.play == ["starfall-merchant"]


def test_poisoned_knife_discards_the_bypassed_unless_paid_for():
    def after(gold):
        game = table("one+poisoned-knife", side("five", gold=gold)).attack("power", "one")
        return game.play("bypass five", "use poisoned-knife")

    assert after(0).rival.discard == ["five"]
    assert after(1).play("yes").rival.play == ["five"]
