from tests.games.thrones.invent import hero, make
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import dominance, marshalling, table
from tests.games.thrones.published.tables import choices, offered, price, revealing

ARCHER = hero(
    "archer", 2, 'action = "any"; costs = { do = "kneel" }; effects = { do = "gain_gold" }'
)
CREED = card("creed", "agenda")
LADY = character("lady", 2, traits=["Lady"])
MUTE = character("mute", 2, icons=[])
SAILOR = character("sailor", 2, naval=["power"], cost=3)
SEPTON = character("septon", 2, crests=["holy"])
TIRE = make("tire", "event", 'action = "any"; target = "character"; effects = { do = "kneel" }')
TYRELL = character("tyrell", 2, traits=["House Tyrell"])


def test_little_bird_gives_one_of_three_gifts():
    game = table("little-bird mute", cards=[MUTE]).play(
        "use little-bird", "choose mute", "option 2"
    )
    assert (game["mute"].keywords, game["mute"].icons) == (["stealth"], [])


def test_blackwater_bay_veteran_sails_while_it_has_power():
    assert table("blackwater-bay-veteran:1")["blackwater-bay-veteran"].naval == ["military"]
    assert table("blackwater-bay-veteran")["blackwater-bay-veteran"].naval == []


def test_paxter_redwyne_earns_gold_for_initiative():
    assert (
        revealing("selmys-scheme", "paxter-redwyne", "").play("use paxter-redwyne").me.gold == 2 + 4
    )
    assert revealing("lull selmys-scheme", "paxter-redwyne", "").until("marshal").me.gold == 0


def test_arbor_queen_counts_your_gold_once():
    game = marshalling(side("arbor-queen one", hand="hut", gold=3)).play(
        "use arbor-queen", "marshal hut"
    )
    assert (game["one"].strength, game.me.gold) == (4, 1)


def test_ser_lancel_lannister_asots_counts_all_holy_characters():
    assert (
        table("ser-lancel-lannister-asots one", "septon", cards=[SEPTON])[
            "ser-lancel-lannister-asots"
        ].strength
        == 4
    )


def test_the_bear_and_the_maiden_fair_takes_two_more_cards_once():
    game = table(
        side("four", hand="the-bear-and-the-maiden-fair the-bear-and-the-maiden-fair"),
        side(hand="one one one one"),
    ).attack("intrigue", "four")
    assert (
        game.play("play the-bear-and-the-maiden-fair", "choose one", "choose one").rival.hand_size
        == 1
    )
    assert not offered(game, "play the-bear-and-the-maiden-fair")


def test_house_clegane_brigands_stand_after_intrigue_unless_you_run_an_agenda():
    assert (
        not table("house-clegane-brigands")
        .attack("intrigue", "house-clegane-brigands")
        .play("use house-clegane-brigands")["house-clegane-brigands"]
        .kneeling
    )
    assert not offered(
        table(side("house-clegane-brigands", agenda="creed"), cards=[CREED]).attack(
            "intrigue", "house-clegane-brigands"
        ),
        "use house-clegane-brigands",
    )


def test_sitting_the_iron_throne_buys_power_and_comes_back_for_the_dominant():
    game = dominance(side("one", hand="sitting-the-iron-throne", gold=2)).play(
        "play sitting-the-iron-throne 1", "use sitting-the-iron-throne 2"
    )
    assert (game["one"].power, game.me.hand) == (1, ["sitting-the-iron-throne"])
    assert not offered(
        dominance(side(dead="sitting-the-iron-throne", gold=2), "five"),
        "use sitting-the-iron-throne 2",
    )


def test_arbor_guardsman_pays_for_a_character_knelt_by_your_effect():
    assert (
        table(side("arbor-guardsman", hand="tire"), "one", cards=[TIRE])
        .play("play tire", "choose one", "use arbor-guardsman")
        .me.gold
        == 2
    )
    assert not offered(
        table("arbor-guardsman archer", cards=[ARCHER]).play("use archer"), "use arbor-guardsman"
    )
    assert not offered(
        table("arbor-guardsman", side(hand="tire"), cards=[TIRE]).play("play tire"),
        "use arbor-guardsman",
    )


def test_margaery_tyrell_asots_has_melee_against_a_lady():
    assert table("margaery-tyrell-asots", "lady", cards=[LADY])[
        "margaery-tyrell-asots"
    ].keywords == ["melee"]
    assert table("margaery-tyrell-asots lady", cards=[LADY])["margaery-tyrell-asots"].keywords == []


def test_margaery_tyrell_asots_drags_a_defender_in():
    game = (
        table("margaery-tyrell-asots", "mute", cards=[MUTE])
        .attack("power", "margaery-tyrell-asots")
        .play("use margaery-tyrell-asots")
    )
    assert (game["mute"].kneeling, game.results) == (True, [(0, 3, 2)])


def test_randyll_tarly_asots_makes_tyrells_vigilant():
    game = (
        table("randyll-tarly-asots tyrell one", cards=[TYRELL])
        .attack("power", "randyll-tarly-asots tyrell one")
        .play("use randyll-tarly-asots")
    )
    assert choices(game) == ["tyrell"]
    assert not game.play("choose tyrell", "stand tyrell")["tyrell"].kneeling


def test_blackwater_rush_makes_a_naval_character_deadly():
    assert table("blackwater-rush sailor one", cards=[SAILOR]).play("use blackwater-rush")[
        "sailor"
    ].keywords == ["deadly"]
    assert not offered(table("blackwater-rush one"), "use blackwater-rush")


def test_fleet_from_the_arbor_is_cheaper_against_an_agenda():
    for agenda, cost in (("creed", 4), (None, 7)):
        assert (
            price(
                marshalling(
                    side(hand="fleet-from-the-arbor", gold=7, house="lannister"),
                    side(agenda=agenda),
                    cards=[CREED],
                ),
                "fleet-from-the-arbor",
            )
            == cost
        )


def test_fleet_from_the_arbor_relieves_an_attacker():
    game = (
        table("fleet-from-the-arbor one")
        .attack("intrigue", "one")
        .play("naval fleet-from-the-arbor", "use fleet-from-the-arbor")
    )
    assert (game["one"].kneeling, game.results) == (False, [(0, 7, 0)])
    assert not offered(
        table("fleet-from-the-arbor one").attack("intrigue", "fleet-from-the-arbor one"),
        "use fleet-from-the-arbor",
    )


def test_kings_landing_dromon_rewards_a_character_who_sailed_in():
    assert (
        table("kings-landing-dromon one sailor", cards=[SAILOR])
        .attack("power", "one")
        .play("naval sailor", "use kings-landing-dromon")["sailor"]
        .power
        == 1
    )
    assert not offered(
        table("kings-landing-dromon sailor", cards=[SAILOR]).attack("power", "sailor"),
        "use kings-landing-dromon",
    )


def test_lionstar_keeps_two_gold_for_later():
    game = dominance(side("lionstar", gold=5)).play("use lionstar 1")
    assert game.moves == ["option 1", "option 2"]
    game.play("option 2").until("action")
    while game.view()["phase"] != "plot":
        game.play("pass")
    assert (game.play("use lionstar 2", "option 1").me.gold, game["lionstar"].gold) == (1, 1)


def test_lionstar_keeps_any_amount_after_a_naval_win():
    game = table(
        side("lionstar one sailor", gold=5), cards=[character("sailor", 1, naval=["power"])]
    )
    game.attack("power", "one").play("naval sailor").until("challenge").play("done").until(
        "challenge"
    ).play("done", "use lionstar 1")
    assert len(game.moves) == 5
