from tests.games.thrones.position import character, side
from tests.games.thrones.published.cast import marshalling, table
from tests.games.thrones.published.tables import choices, offered

LANNISTER = character("lannister", 2, house="lannister", cost=2)
NOBLE = character("noble", 2, crests=["noble"])


def test_janos_slynt_dotn_buys_a_watchman_stealth():
    assert table(side("janos-slynt-dotn one", gold=1)).play("use janos-slynt-dotn")[
        "janos-slynt-dotn"
    ].keywords == ["stealth"]


def test_pickpocket_takes_a_gold_from_the_defender_or_the_treasury():
    for option, left in (("option 1", 0), ("option 2", 1)):
        game = (
            table("one+pickpocket", side(gold=1))
            .attack("intrigue", "one")
            .play("use pickpocket", option)
        )
        assert (game.me.gold, game.rival.gold) == (1, left)
    assert not offered(table("one+pickpocket two").attack("intrigue", "two"), "use pickpocket")


def test_pickpocket_robs_a_supporter_who_defends():
    sides = (
        side("five+pickpocket", title="master-of-coin"),
        side(title="hand-of-the-king", gold=1),
        side("one", title="master-of-laws", gold=1),
    )
    game = (
        table(*sides).attack("intrigue", "five", 1).defend("one").play("use pickpocket", "option 1")
    )
    assert (game.rival.gold, game.player(2).gold) == (1, 0)


def test_lord_tywins_man_is_not_opposed_by_lannisters():
    assert choices(
        table("lord-tywins-man", "lannister one", cards=[LANNISTER]).attack(
            "power", "lord-tywins-man"
        )
    ) == ["one"]
    assert choices(
        table("lord-tywins-man two", "lannister", cards=[LANNISTER]).attack("power", "two")
    ) == ["lannister"]


def test_greedy_councilor_is_bought_back_from_the_discard_pile():
    game = table(side(discard="greedy-councilor", gold=2)).play("use greedy-councilor")
    assert (game.me.play, game.me.gold) == (["greedy-councilor"], 0)
    assert not offered(table(side(dead="greedy-councilor", gold=2)), "use greedy-councilor")


def test_ser_balon_swann_dotn_defends_an_intrigue_on_his_knees():
    assert table("one", "ser-balon-swann-dotn*").attack("intrigue", "one").defend(
        "ser-balon-swann-dotn"
    ).results == [(1, 1, 3)]
    assert table("one", "ser-balon-swann-dotn*").attack("military", "one").results == [(0, 1, 0)]
    assert table("ser-balon-swann-dotn*").moves == ["done"]


def test_treacherous_watchman_must_betray_a_lannister_if_only_himself():
    me = side(hand="treacherous-watchman", gold=3)
    assert marshalling(me, "lannister", cards=[LANNISTER]).play(
        "marshal treacherous-watchman", "choose lannister"
    ).rival.discard == ["lannister"]
    assert marshalling(me, "one").play("marshal treacherous-watchman").me.discard == [
        "treacherous-watchman"
    ]


def test_golden_tooth_vaults_sell_up_to_two_cards():
    me = side("golden-tooth-vaults", hand="one one two", discard="one")
    assert table(me).play("use golden-tooth-vaults", "choose one", "choose one").me.gold == 2
    assert table(me).play("use golden-tooth-vaults", "choose two", "done").me.gold == 1


def test_the_price_of_nobility_pays_for_its_hosts_passing():
    assert (
        table("one", "noble*+the-price-of-nobility", cards=[NOBLE])
        .attack("military", "one")
        .play("use the-price-of-nobility")
        .rival.gold
        == 3
    )
    assert not offered(
        table("one", "noble*+the-price-of-nobility two*", cards=[NOBLE])
        .attack("military", "one")
        .play("kill two"),
        "use the-price-of-nobility",
    )


def test_misinformation_wins_an_intrigue_challenge_and_can_be_answered_in_kind():
    sides = side("five", hand="misinformation"), side(hand="misinformation")
    game = table(*sides).attack("intrigue", "five").play("play misinformation")
    assert game.settle().results == [(1, 5, 0)]
    game = (
        table(*sides).attack("intrigue", "five").play("play misinformation", "play misinformation")
    )
    assert game.settle().results == [(0, 5, 0)]
    assert not offered(table(*sides).attack("power", "five"), "play misinformation")


def test_cerseis_wheelhouse_leaves_only_initiative_bonuses():
    game = table(
        side("cerseis-wheelhouse karhold-rookery", plot="lead-by-example"),
        side(plot="lead-by-example"),
    )
    assert (game.me.initiative, game.rival.initiative) == (1, 0)


def test_favors_from_on_high_turns_power_into_gold():
    game = table(side("one:2", hand="favors-from-on-high", power=1)).play(
        "play favors-from-on-high", "option 2", "option 1"
    )
    assert (game.me.gold, game.me.house_power, game["one"].power) == (2, 0, 1)
