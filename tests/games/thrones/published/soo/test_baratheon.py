from tests.games.thrones.invent import spell
from tests.games.thrones.position import character, side
from tests.games.thrones.published.cast import marshalling, table
from tests.games.thrones.published.tables import offered


def test_lucky_bones_draw_one_card_or_two_for_davos():
    for host, drawn in (("a-baratheon", 1), ("ser-davos-seaworth", 2)):
        game = table(f"{host}+lucky-bones").attack("power", host).play("use lucky-bones")
        assert (game.me.hand_size, len(game.me.discard)) == (drawn, 2)
    assert not offered(
        table("a-baratheon+lucky-bones").attack("military", "a-baratheon"), "use lucky-bones"
    )


def test_cleansing_light_counts_the_shadows_and_spends_one_for_deadly():
    game = table(side("a-asshai+cleansing-light", shadows="a-shadow"), side(shadows="a-shadow"))
    assert game["a-asshai"].strength == 4
    host = game.play("use cleansing-light", "choose a-shadow")["a-asshai"]
    assert (host.strength, host.keywords, game.me.discard) == (3, ["deadly"], ["a-shadow"])


def test_maester_lomys_shields_those_who_give_up_a_power():
    game = table("maester-lomys one:2 two:1 three:1").play(
        "use maester-lomys", "choose one", "choose two", "done"
    )
    assert (game["one"].power, game["two"].power, game["three"].power) == (1, 0, 1)
    assert [game[each].notes for each in ("one", "two", "three")] == [["cannot be killed"]] * 2 + [
        []
    ]


def test_tower_library_answers_anyones_renown_with_a_learned_characters():
    game = table("a-renown a-learned", "tower-library maester-lomys* maester-creylen*").attack(
        "power", "a-renown"
    )
    assert game.play("use tower-library")["maester-creylen"].keywords == ["renown"]


def test_stormlands_bastard_lends_a_unique_baratheon_renown_for_a_challenge():
    game = table("stormlands-bastard the-baratheon a-baratheon").attack("power", "the-baratheon")
    game.play("use stormlands-bastard")
    assert (game["the-baratheon"].power, game["the-baratheon"].keywords) == (1, [])


def test_ser_jon_fossoway_kneels_for_as_much_gold_as_he_has_power():
    assert marshalling("ser-jon-fossoway:3 one:1").play("use ser-jon-fossoway").me.gold == 3


def test_rotten_bastard_caps_everyones_extra_draws_at_two_however_many_there_are():
    game = table(side(hand="do-draw do-draw"), "rotten-bastard rotten-bastard").play("play do-draw")
    assert (game.me.hand.count("filler"), game.asked[1]) == (2, "challenge")


def test_the_laughing_storm_guards_the_hand_while_he_stands():
    game = table("five", side("the-laughing-storm", hand="one")).attack("intrigue", "five")
    assert game.settle().rival.hand == ["one"]
    game = table("five", side("the-laughing-storm*", hand="one")).attack("intrigue", "five")
    assert game.settle().rival.hand == []


def test_shireen_baratheon_soo_denies_one_character_its_renown():
    famous = character("famous", 2, "renown")
    game = table("a-renown famous", "shireen-baratheon-soo", cards=[famous])
    game.play("use shireen-baratheon-soo", "choose famous").attack("military", "a-renown famous")
    assert (game.settle()["a-renown"].power, game["famous"].power) == (1, 0)


def test_conflict_of_interest_gives_everyone_one_plots_claim():
    game = table(side("a-learned", hand="conflict-of-interest"), side(plot="war")).play(
        "play conflict-of-interest", "seat 1"
    )
    assert (game.me.claim, game.rival.claim) == (2, 2)


def test_dragonstone_watchtower_claims_power_for_a_right_guess_or_stands():
    def after(guess):
        game = table("dragonstone-watchtower", side(hand="boon one")).play(
            "use dragonstone-watchtower", f"choose {guess}@1", "play boon"
        )
        return game.me.power, [entry["kind"] for entry in game.until("plot").entries()].count(
            "stand"
        )

    assert (after("boon"), after("one")) == ((1, 0), (0, 1))


def test_maesters_tower_copies_a_return_from_the_dead():
    game = table(
        side("maesters-tower a-learned", hand="spell", dead="one two"),
        cards=[spell('{ do = "to_hand" }', 'target = { zone = "dead" }; ')],
    )
    assert game.play("play spell", "choose one", "use maesters-tower").me.hand == ["one", "two"]
