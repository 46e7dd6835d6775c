from tests.games.thrones.invent import hero, spell
from tests.games.thrones.position import side
from tests.games.thrones.published.cast import dominance, marshalling, revealing, table
from tests.games.thrones.published.tables import choices, offered, price


def test_oldtown_advisor_cancels_events_with_two_chains():
    game = table(side(hand="boon"), "oldtown-advisor+a-chain+a-chain")
    assert game.play("play boon", "use oldtown-advisor 4").me.gold == 0
    assert table(side(hand="boon"), "oldtown-advisor+a-chain+bauble").play("play boon").me.gold == 1


def test_leyton_hightower_shields_your_maesters_and_cannot_be_saved():
    game = table(side(hand="do-kill"), "leyton-hightower+leyton-hightower a-maester").play(
        "play do-kill"
    )
    assert game.rival.dead == ["leyton-hightower"]
    assert choices(
        table(side("leyton-hightower a-maester", hand="do-kill")).play("play do-kill")
    ) == ["a-maester", "leyton-hightower"]


def test_beware_of_the_sphinx_counts_a_maesters_chains_and_draws_for_a_win():
    game = table(side("a-maester+a-chain+a-chain one+a-chain", hand="beware-of-the-sphinx"))
    game.attack("power", "a-maester").play("play beware-of-the-sphinx")
    assert (game.results, game.me.hand_size) == ([(0, 4, 0)], 2)


def test_the_citadel_of_oldtown_takes_back_a_maester_with_his_chains():
    for event in ("do-kill", "do-discard"):
        game = table(side(hand=event), "the-citadel-of-oldtown a-maester+a-chain+bauble")
        game.play(f"play {event}", "use the-citadel-of-oldtown")
        assert (sorted(game.rival.hand), game.rival.discard) == (
            ["a-chain", "a-maester"],
            ["bauble"],
        )


def test_copper_link_gives_a_card_a_trait():
    game = table("a-maester+copper-link hoster-tully-low").attack("power", "a-maester")
    game.play("use copper-link", "choose a-maester")
    options = game.view(0)["prompt"]["options"]
    game.play(next(each["move"] for each in options if each["label"] == "House Tully"))
    assert game["a-maester"].strength == 3


def test_apprentice_collar_makes_a_maester_as_strong_as_his_chain():
    game = marshalling(side("one+apprentice-collar two+a-chain", hand="tin-link", gold=1)).play(
        "marshal tin-link"
    )
    assert (game["one"].strength, game["two"].strength) == (3, 2)


def test_the_inn_of_the_kneeling_man_stands_a_weak_character_in_a_season():
    inn = "the-inn-of-the-kneeling-man"
    game = (
        table(f"{inn} two three", season="winter").attack("power", "two three").play(f"use {inn}")
    )
    assert (game["two"].kneeling, game["three"].kneeling) == (False, True)
    assert not offered(table(f"{inn} two").attack("power", "two"), f"use {inn}")


def test_called_by_the_citadel_takes_back_a_maester_with_his_chains_and_draws():
    game = table(side("a-maester+a-chain+bauble", hand="called-by-the-citadel"), "a-maester")
    game.play("play called-by-the-citadel")
    assert (sorted(game.me.hand), game.me.play) == (["a-chain", "a-maester", "filler"], [])


def test_pale_steel_link_puts_a_cheap_character_or_attachment_into_play():
    game = table(side("a-maester+pale-steel-link", hand="one a-chain a-knight well")).attack(
        "power", "a-maester"
    )
    assert choices(game.play("use pale-steel-link")) == ["a-chain", "one"]
    assert "one" in game.play("choose one").me.play


def test_called_to_arms_rewards_your_raiders_by_what_an_opponent_discards():
    for count, after in ((1, (False, 0, 2)), (2, (True, 1, 2)), (3, (True, 0, 3))):
        game = table(side("a-raider*", hand="called-to-arms"), "cragorn*").play(
            "play called-to-arms"
        )
        assert game.asked[0] == 1
        raider = game.play(f"option {count}")["a-raider"]
        assert ((raider.kneeling, game.me.power, raider.strength), len(game.rival.discard)) == (
            after,
            count,
        )
        assert (game["cragorn"].kneeling, game.rival.power) == (True, 0)


def test_archmaester_ebrose_claims_for_each_of_his_chains():
    game = table("archmaester-ebrose+a-chain+a-chain+bauble").attack("power", "archmaester-ebrose")
    assert game.play("use archmaester-ebrose")["archmaester-ebrose"].power == 2


def test_citadel_custom_and_citadel_politics_give_any_player_another_challenge():
    for event, kind in (("citadel-custom", "power"), ("citadel-politics", "intrigue")):
        game = table(side("a-maester", hand=event)).play(f"play {event}", "seat 1")
        assert (game.me.challenges_left.count(kind), game.rival.challenges_left.count(kind)) == (
            1,
            2,
        )


def test_the_conclave_is_cheaper_among_maesters_and_picks_a_keyword():
    game = marshalling(side("a-maester a-maester", hand="the-conclave", gold=5), "a-maester")
    assert price(game, "the-conclave") == 3
    game = table("one", "the-conclave").attack("power", "one").defend("the-conclave")
    assert game.play("use the-conclave", "option 2")["the-conclave"].power == 1


def test_tin_link_discards_an_attachment_that_is_no_chain():
    game = table("a-maester+tin-link", "one*+bauble+a-chain").attack("power", "a-maester")
    assert game.play("use tin-link").rival.discard == ["bauble"]


def test_lead_link_weakens_a_character_by_the_length_of_the_chain():
    game = table("a-maester+lead-link+a-chain", "five+a-chain").play("use lead-link", "choose five")
    assert (game["five"].strength, game["a-maester"].kneeling) == (3, True)


def test_litany_of_light_teaches_your_asshai():
    game = table(side("a-asshai", hand="litany-of-light"), "wicked-seductress").play(
        "play litany-of-light"
    )
    assert (
        game["a-asshai"].strength,
        game["a-asshai"].crests,
        game["wicked-seductress"].crests,
    ) == (3, ["learned"], [])


def test_oldtown_raven_takes_a_gold_and_the_penalty_off_one_maester_or_chain():
    me = side(
        "oldtown-raven one",
        hand="maester-lomys maester-creylen a-chain a-knight",
        gold=9,
        house="stark",
    )
    game = marshalling(me).play("use oldtown-raven")
    assert [price(game, each) for each in ("maester-lomys", "a-chain", "a-knight")] == [2, 0, 2]
    assert price(game.play("marshal maester-lomys"), "maester-creylen") == 5


def test_the_isle_of_ravens_catches_a_lost_chain():
    game = table("one", "the-isle-of-ravens a-maester*+a-chain+bauble").attack("military", "one")
    assert (game.play("use the-isle-of-ravens").rival.hand, game.rival.discard) == (
        ["a-chain"],
        ["bauble"],
    )


def test_old_intrigues_returns_a_citadel_event():
    game = table(side("a-maester", hand="old-intrigues", discard="citadel-law boon")).play(
        "play old-intrigues"
    )
    assert (game.me.hand, game["a-maester"].kneeling) == (["citadel-law"], True)


def test_steel_link_stands_a_location_once_a_phase():
    game = table(side("a-maester+steel-link hut* well*", hand="do-stand")).attack(
        "power", "a-maester"
    )
    assert not game.play("use steel-link", "choose hut")["hut"].kneeling
    assert not offered(game.play("play do-stand").attack("military", "a-maester"), "use steel-link")


def test_gold_link_earns_by_the_length_of_the_chain():
    assert table("a-maester+gold-link+a-chain+bauble").play("use gold-link").me.gold == 2


def test_the_mad_mouse_collects_if_his_quarry_dies_by_the_end_of_the_challenges():
    def hunting():
        game = marshalling(side(hand="the-mad-mouse do-kill", gold=3), "one* two*")
        return game.play("marshal the-mad-mouse", "use the-mad-mouse", "choose one")

    for victim, power in (("one", 3), ("two", 0)):
        game = hunting().attack("military", "the-mad-mouse").play(f"kill {victim}")
        assert game["the-mad-mouse"].power == power
    game = hunting().until("challenge").play("done", "done", "play do-kill", "choose one")
    assert game["the-mad-mouse"].power == 0


def test_archmaester_marwyn_soo_repeats_a_used_plot_as_he_dies():
    me = side(hand="do-kill", plot="relentless-persecution")
    game = revealing("war", me, "archmaester-marwyn-soo one").play(
        "play do-kill", "choose archmaester-marwyn-soo"
    )
    assert game.play("use archmaester-marwyn-soo")["one"].kneeling


def test_citadel_law_makes_a_player_reveal_another_plot():
    game = revealing("war war", side("a-maester", hand="citadel-law"), "").play(
        "play citadel-law", "seat 1", "plot calm"
    )
    assert (game.me.plot, game.rival.plot) == ("war", "calm")


def test_we_light_the_way_keeps_maesters_standing_in_one_type_of_challenge():
    me = side("a-maester maester-lomys one", hand="we-light-the-way")
    game = table(me).play("play we-light-the-way", "choose maester-lomys", "option 3")
    assert not game.attack("power", "a-maester")["a-maester"].kneeling
    assert game.attack("military", "a-maester")["a-maester"].kneeling
    assert not offered(table(me).attack("power", "one"), "play we-light-the-way")


def test_the_archmaesters_wrath_costs_each_player_a_character_for_each_maester():
    game = dominance(
        side("a-maester maester-lomys one", hand="the-archmaesters-wrath"), "two three four"
    )
    game.play("play the-archmaesters-wrath", "choose a-maester", "choose maester-lomys")
    game.play("choose one", "choose a-maester", "choose two", "choose three")
    assert (game.me.play, game.rival.play) == (["maester-lomys"], ["four"])
    assert not offered(
        dominance(side("one", hand="the-archmaesters-wrath"), "two"), "play the-archmaesters-wrath"
    )


def test_iron_link_arms_a_character():
    game = (
        table("a-maester+iron-link no-icons")
        .attack("power", "a-maester")
        .play("use iron-link", "choose no-icons")
    )
    assert (game["no-icons"].strength, game["no-icons"].icons) == (4, ["military"])


def test_black_iron_link_gives_or_takes_an_intrigue_icon():
    for chosen, option, icons in (("no-icons", 1, ["intrigue"]), ("only-intrigue", 2, [])):
        game = table("a-maester+black-iron-link", chosen).attack("power", "a-maester")
        assert (
            game.play("use black-iron-link", f"choose {chosen}", f"option {option}")[chosen].icons
            == icons
        )


def test_ser_bryndens_guile_helps_a_stark_and_finds_a_tully_among_four_cards():
    game = table(side("a-stark", hand="ser-bryndens-guile", deck="one one one a-tully riverrun"))
    assert choices(game.attack("power", "a-stark").play("play ser-bryndens-guile")) == ["a-tully"]
    assert (game.play("choose a-tully").me.hand, game.results) == (["a-tully"], [(0, 3, 0)])


def test_faceless_man_borrows_from_each_crest_that_you_control():
    crests = "a-war a-shadow a-holy a-noble"
    man = table(f"faceless-man {crests}")["faceless-man"]
    assert (man.strength, man.keywords, len(man.icons)) == (4, ["stealth", "deadly"], 3)
    man = table("faceless-man", crests)["faceless-man"]
    assert (man.strength, man.keywords, len(man.icons)) == (2, [], 2)


def test_ser_gerold_hightower_has_a_kingsguard_save_a_king():
    game = table(side(hand="do-kill do-kill"), "ser-gerold-hightower* a-kingsguard a-king one")
    assert game.play("play do-kill", "choose one").rival.dead == ["one"]
    game.play("play do-kill", "choose a-king", "use ser-gerold-hightower")
    assert (game.rival.dead, game["a-kingsguard"].kneeling) == (["one"], True)


def test_valyrian_steel_link_draws_twice_with_three_chains():
    for chains, drawn in (("+a-chain", 1), ("+a-chain+a-chain", 2)):
        assert (
            table(f"a-maester+valyrian-steel-link{chains}")
            .play("use valyrian-steel-link")
            .me.hand_size
            == drawn
        )


def test_brass_link_discards_from_any_deck_by_the_length_of_the_chain():
    game = table("a-maester+brass-link+a-chain").play("use brass-link", "seat 0")
    assert (game.me.discard, game.rival.discard) == (["filler"] * 2, [])


def test_bronze_link_returns_your_last_discarded_attachment():
    game = table(side("a-maester+bronze-link", discard="bauble a-chain one")).attack(
        "power", "a-maester"
    )
    assert game.play("use bronze-link").me.hand == ["a-chain"]


JAQEN = "jaqen-hghar-soo"


def test_jaqen_hghar_soo_takes_a_dead_characters_face_until_it_is_spent():
    victim = hero(
        "victim",
        3,
        'effects = { do = "change_claim" }',
        'effects = { do = "modify", strength = 5 }',
        keywords=["renown"],
    )
    mine = side("five", shadows=JAQEN, gold=2)
    game = table(mine, side("victim* four", dead="two"), cards=[victim])
    game.attack("military", "five").defend().play("kill victim", f"use {JAQEN}")
    jaqen = game[JAQEN]
    assert (jaqen.strength, len(jaqen.icons), jaqen.keywords) == (3, 3, ["renown"])
    assert (game.me.claim, game.me.gold, game.rival.dead) == (2, 0, ["two"])
    game.play("done").attack("military", "four").defend().play(f"kill {JAQEN}", f"save {JAQEN}")
    assert (game.me.shadows, game.rival.discard) == ([JAQEN], ["victim"])


def test_prolific_statesman_has_the_crests_printed_on_his_own_side():
    count = spell(
        '{ do = "gain_gold", amount = { of = "crests", cards = { name = "Prolific Statesman" } } }'
    )
    mine = side("prolific-statesman a-war a-learned one+fanatic", hand="spell")
    assert table(mine, "a-noble", cards=[count]).play("play spell").me.gold == 2
