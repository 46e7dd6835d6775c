from tests.games.thrones.invent import make
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.acoa.epics import epic
from tests.games.thrones.published.tables import choices, marshalling, offered, revealing, table

SWORD = card("sword", "attachment", traits=["Weapon"])
ARMY = character("army", 2, traits=["Army"], cost=2)
BANISH = make(
    "banish", "event", 'action = "any"; target = { is = "any" }; effects = { do = "discard" }'
)
BATTLE = card("battle", "plot", traits=["Military Battle"], claim=1)
BRUTE = character("brute", 2, icons=["military"])
CHAMPION = character("champion", 2, unique=True)
CLERK = character("clerk", 2, icons=["intrigue"])
GAMBIT = card("gambit", "plot", traits=["Intrigue Gambit"], claim=1)
KING = character("king", 2, traits=["King"], cost=2)
KNIGHT = character("knight", 2, traits=["Knight"], cost=2)
LANNISTER = character("lannister", 2, house="lannister", cost=2)
PRIEST = character("priest", 2, crests=["holy"])
QUEEN = character("queen", 2, traits=["Queen"], cost=2)
STAR = character("star", 2, "renown")
STARK = character("stark", 2, house="stark", cost=2)
STRUGGLE = card("struggle", "plot", traits=["Power Struggle"], claim=1)


def test_jhalabar_xho_denies_renown_to_opponents_only():
    assert table("star", "jhalabar-xho*", cards=[STAR]).attack("power", "star")["star"].power == 0
    assert table("star jhalabar-xho", cards=[STAR]).attack("power", "star")["star"].power == 1


def test_king_joffreys_guard_comes_cheaply_for_a_queen_and_kneels_two_who_are_no_army():
    game = marshalling(
        side("queen", hand="king-joffreys-guard", gold=4, house="lannister"),
        "one two army",
        cards=[ARMY, QUEEN],
    )
    assert choices(game.play("marshal king-joffreys-guard", "use king-joffreys-guard")) == [
        "one",
        "queen",
        "two",
    ]
    game.play("choose one", "choose two")
    assert (game["one"].kneeling, game["two"].kneeling, game["queen"].kneeling) == (
        True,
        True,
        False,
    )


def test_pyromancers_cache_kneels_its_location_and_draws_more_for_a_king():
    game = marshalling(side("hut", hand="pyromancers-cache", gold=1, house="lannister")).play(
        "marshal pyromancers-cache", "use pyromancers-cache"
    )
    assert (game["hut"].kneeling, game.me.hand_size) == (True, 1)
    assert (
        marshalling("hut+pyromancers-cache king", cards=[KING])
        .play("use pyromancers-cache")
        .me.hand_size
        == 2
    )


def test_pyromancers_cache_falls_off_when_it_is_blanked():
    game = marshalling(side(hand="frozen-solid", gold=5), "hut+pyromancers-cache").play(
        "marshal frozen-solid", "attach pyromancers-cache"
    )
    assert game.rival.discard == ["pyromancers-cache"]


def test_turncloak_mercenaries_are_unopposed_under_a_battle_or_a_struggle():
    assert table("turncloak-mercenaries", side("one", plot="struggle"), cards=[STRUGGLE]).attack(
        "intrigue", "turncloak-mercenaries"
    ).results == [(0, 4, 0)]
    assert (
        "defend one"
        in table(
            side("turncloak-mercenaries", plot="battle"),
            side("one", plot="gambit"),
            cards=[BATTLE, GAMBIT],
        )
        .attack("intrigue", "turncloak-mercenaries")
        .moves
    )


def test_toll_gate_turns_back_a_participant_who_is_not_unique():
    game = (
        table("five champion", "toll-gate", cards=[CHAMPION])
        .attack("power", "five champion")
        .play("use toll-gate")
    )
    assert (game.results, game["five"].kneeling) == ([(0, 2, 0)], False)


def test_to_be_a_lion_stands_a_lannister_to_kneel_one_without_intrigue():
    game = (
        revealing(
            "",
            side("lannister", hand="to-be-a-lion", plot="gambit"),
            "brute clerk",
            cards=[BRUTE, CLERK, GAMBIT, LANNISTER],
        )
        .attack("intrigue", "lannister")
        .defend()
        .play("play to-be-a-lion")
    )
    assert (game["lannister"].kneeling, game["brute"].kneeling) == (False, True)
    assert not offered(
        table(side("lannister", hand="to-be-a-lion"), "brute", cards=[BRUTE, LANNISTER]).attack(
            "intrigue", "lannister"
        ),
        "play to-be-a-lion",
    )


def test_lion_herald_shows_a_lannister_and_leaves_it_on_top():
    game = marshalling(
        side(hand="lion-herald", deck="one lannister", gold=4), cards=[LANNISTER]
    ).play("marshal lion-herald", "use lion-herald")
    assert game.moves == ["choose lannister"]
    assert game.play("choose lannister").view(1)["players"][0]["known_top"] == ["lannister"]


def test_vendor_of_venoms_cannot_be_discarded_with_two_power():
    assert (
        "play banish" not in table(side(hand="banish"), "vendor-of-venoms:2", cards=[BANISH]).moves
    )
    assert table(side(hand="banish"), "vendor-of-venoms:1", cards=[BANISH]).play(
        "play banish"
    ).rival.discard == ["vendor-of-venoms"]


def test_the_battle_of_the_blackwater_lets_the_winner_bring_in_a_card_of_their_house():
    game = epic(
        "one",
        side("five", hand="stark lannister", house="stark"),
        event="the-battle-of-the-blackwater",
        cards=[LANNISTER, STARK],
    )
    assert game.moves == ["challenge intrigue 1", "done"]
    assert choices(game.attack("intrigue", "one").defend("five").play("yes")) == ["stark"]
    assert game.play("choose stark").rival.play == ["five", "stark"]


def test_hornvale_kneels_one_of_a_beaten_attackers_characters():
    game = (
        table("one two", "five hornvale").attack("power", "one").defend("five").play("use hornvale")
    )
    assert (game["two"].kneeling, game.rival.hand_size) == (True, 0)
    assert (
        epic("one two", "five hornvale")
        .attack("power", "one")
        .defend("five")
        .play("use hornvale")
        .rival.hand_size
        == 3
    )
    assert not offered(
        table("five hornvale", "one").attack("power", "five").defend(), "use hornvale"
    )


def test_castellan_of_the_rock_kneels_a_bare_character_once_a_round():
    game = marshalling(
        side("castellan-of-the-rock*", hand="zero lannister lannister", gold=8),
        "one two three+bauble",
        cards=[LANNISTER],
    )
    assert not offered(game.play("marshal zero"), "use castellan-of-the-rock")
    assert choices(game.play("marshal lannister", "use castellan-of-the-rock")) == [
        "lannister",
        "one",
        "two",
        "zero",
    ]
    assert game.play("choose one")["one"].kneeling
    assert not offered(game.play("marshal lannister"), "use castellan-of-the-rock")


def test_devious_intentions_turns_power_into_strength():
    brute = table("brute:2+devious-intentions", cards=[BRUTE])["brute"]
    assert (brute.strength, brute.icons, set(brute.keywords)) == (
        4,
        ["military", "intrigue"],
        {"stealth", "infamy"},
    )


def test_ser_lancel_lannister_acoa_brushes_cheap_defenders_aside():
    assert choices(
        table(
            "ser-lancel-lannister-acoa lannister", "one knight", cards=[KNIGHT, LANNISTER]
        ).attack("power", "ser-lancel-lannister-acoa lannister")
    ) == ["knight"]
    assert choices(
        table(
            "ser-lancel-lannister-acoa lannister", "one knight", cards=[KNIGHT, LANNISTER]
        ).attack("power", "lannister")
    ) == ["knight", "one"]


def test_practical_believer_turns_another_holy_character_as_he_comes_and_goes():
    assert (
        marshalling(side("one", hand="practical-believer", gold=4), "priest", cards=[PRIEST])
        .play("marshal practical-believer", "use practical-believer")["priest"]
        .kneeling
    )
    assert (
        not table("priest", "practical-believer*", cards=[PRIEST])
        .attack("military", "priest")
        .play("use practical-believer")["priest"]
        .kneeling
    )


def test_compelled_by_the_rock_moves_an_attachment_among_your_cards():
    game = marshalling(
        side("one+bauble two hut", hand="compelled-by-the-rock"), "three+sword four", cards=[SWORD]
    ).play("play compelled-by-the-rock")
    assert game["bauble"].host == game["two"].ref
