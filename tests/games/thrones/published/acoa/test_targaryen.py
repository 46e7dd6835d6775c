from tests.games.thrones.invent import hero, make, spell
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.acoa.epics import epic
from tests.games.thrones.published.cast import dominance, table
from tests.games.thrones.published.tables import choices, marshalling, offered, price, revealing

ARMY = character("army", 2, traits=["Army"], cost=2)
BANNER = card("banner", "attachment", traits=["Banner"])
CURSE = card("curse", "attachment", traits=["Condition"])
KNIGHT = character("knight", 2, traits=["Knight"], cost=2)
MARTELL = character("martell", 2, house="martell", cost=2)
QUEEN = character("queen", 2, traits=["Queen"], cost=2)
STARK = character("stark", 2, house="stark", cost=2)
STRUGGLE = card("struggle", "plot", traits=["Power Struggle"], claim=1)
SWORD = card("sword", "attachment", traits=["Weapon"])
TARGARYEN = character("targaryen", 2, house="targaryen", cost=2)


def test_queen_daeneryss_horde_is_cheaper_for_a_queen():
    assert (
        price(
            marshalling(
                side("queen", hand="queen-daeneryss-horde", gold=8, house="targaryen"),
                cards=[QUEEN],
            ),
            "queen-daeneryss-horde",
        )
        == 4
    )


def test_queen_daeneryss_horde_alone_is_opposed_only_by_those_with_a_queen():
    assert table("queen-daeneryss-horde", "one").attack(
        "power", "queen-daeneryss-horde"
    ).results == [(0, 8, 0)]
    assert (
        "defend one"
        in table("queen-daeneryss-horde", "one queen*", cards=[QUEEN])
        .attack("power", "queen-daeneryss-horde")
        .moves
    )
    assert (
        "defend one"
        in table("queen-daeneryss-horde two", "one")
        .attack("power", "queen-daeneryss-horde two")
        .moves
    )


def test_queens_knight_leaves_when_anyone_but_a_knight_arrives():
    game = marshalling(side(hand="knight one", gold=2), "queens-knight", cards=[KNIGHT])
    assert game.play("marshal knight").rival.play == ["queens-knight"]
    assert game.play("marshal one").rival.hand == ["queens-knight"]


def test_flaming_pitch_tower_burns_a_bare_character_after_a_wide_win():
    game = (
        table("flaming-pitch-tower five", "four* one*+bauble")
        .attack("power", "five")
        .play("use flaming-pitch-tower")
    )
    assert choices(game) == ["five", "four"]
    assert game.play("choose four").rival.dead == ["four"]
    assert not offered(
        table("flaming-pitch-tower three").attack("power", "three"), "use flaming-pitch-tower"
    )


def test_dragon_thief_steals_in_to_discard_a_common_attachment():
    game = table(
        side("well", hand="dragon-thief", house="targaryen"), "stark+ice+bauble", cards=[STARK]
    ).play("ambush dragon-thief", "use dragon-thief")
    assert game.rival.discard == ["bauble"]


def test_to_be_a_dragon_needs_a_cheap_dead_targaryen():
    game = revealing(
        "",
        side("targaryen*", hand="to-be-a-dragon", dead="one targaryen stormcrows", plot="struggle"),
        "",
        cards=[STRUGGLE, TARGARYEN],
    )
    assert game.play("done", "done", "play to-be-a-dragon").me.dead == ["one", "stormcrows"]
    game = revealing(
        "",
        side("targaryen*", hand="to-be-a-dragon", dead="one stormcrows", plot="struggle"),
        "",
        cards=[STRUGGLE, TARGARYEN],
    )
    assert not offered(game.play("done", "done"), "play to-be-a-dragon")


def test_to_be_a_dragon_is_no_way_just_to_stand_a_character():
    me = side("targaryen*", hand="to-be-a-dragon", plot="struggle")
    game = revealing("", me, "", cards=[STRUGGLE, TARGARYEN], idle_moves=True)
    assert not offered(game.play("done", "done"), "play to-be-a-dragon")


def test_herald_of_the_east_shows_a_targaryen_and_leaves_it_on_top():
    game = marshalling(
        side(hand="herald-of-the-east", deck="one targaryen", gold=4), cards=[TARGARYEN]
    ).play("marshal herald-of-the-east", "use herald-of-the-east")
    assert game.moves == ["choose targaryen"]
    assert game.play("choose targaryen").view(1)["players"][0]["known_top"] == ["targaryen"]


def test_arstan_whitebeard_gives_way_to_your_ser_barristan():
    assert table("arstan-whitebeard+arstan-whitebeard ser-barristan-selmy-kl").me.play == [
        "ser-barristan-selmy-kl"
    ]
    assert table("arstan-whitebeard", "ser-barristan-selmy-kl").me.play == ["arstan-whitebeard"]


def test_arstan_whitebeard_leads_queens_in_an_epic_phase():
    game = table(
        side("arstan-whitebeard", hand="battle-of-ruby-ford"),
        "queen one",
        phase="plot",
        cards=[QUEEN],
    ).play("play battle-of-ruby-ford", "plot lull", "plot lull", "seat 0")
    assert game.until("challenge")["arstan-whitebeard"].strength == 4
    game.play("done", "done")
    assert (
        game["arstan-whitebeard"].strength,
        game["queen"].strength,
        game["one"].strength,
        game["arstan-whitebeard"].keywords,
    ) == (9, 7, 1, ["renown"])


def test_the_battle_of_astapor_lets_the_winner_discard_any_attachments():
    game = (
        epic("five+curse", "one+bauble+sword", event="the-battle-of-astapor", cards=[CURSE, SWORD])
        .attack("power", "five")
        .defend()
    )
    game.play("choose bauble", "choose sword", "done")
    assert (game.me.play, game.rival.play) == (["five", "curse"], ["one"])


def test_stormcrows_return_discarded_characters_of_the_houses():
    game = table(
        side("stormcrows one", discard="stark two"),
        side(discard="martell hut"),
        cards=[MARTELL, STARK],
    ).attack("intrigue", "one")
    assert game.me.discard == ["stark", "two"]
    assert (game.attack("power", "stormcrows").me.discard, game.rival.discard) == (["two"], ["hut"])


def test_pentos_acoa_gives_up_a_targaryen_attachment_to_save_its_bearer():
    gift = card("gift", "attachment", house="targaryen")
    game = (
        table("one", "pentos-acoa two*+gift", cards=[gift])
        .attack("military", "one")
        .play("use pentos-acoa")
    )
    assert (game.rival.play, game.rival.discard, game.rival.hand_size) == (
        ["pentos-acoa", "two"],
        ["gift"],
        0,
    )
    game = table("one", "pentos-acoa two*+gift three*+bauble", cards=[gift]).attack(
        "military", "one"
    )
    assert game.play("kill three").rival.dead == ["three"]


def test_scorched_earth_counts_only_armies_in_the_first_challenge():
    game = (
        table("army five one", "scorched-earth", cards=[ARMY])
        .attack("power", "army five")
        .attack("intrigue", "one")
    )
    assert game.results == [(0, 2, 0), (0, 1, 0)]


def test_compelled_by_the_queen_turns_an_attachment_and_stands_bannered_targaryens():
    game = table(
        side("targaryen*+banner one*+bauble", hand="compelled-by-the-queen"),
        cards=[BANNER, TARGARYEN],
    ).play("play compelled-by-the-queen", "choose bauble")
    assert [game[each].kneeling for each in ("bauble", "targaryen", "one")] == [True, False, True]


def test_banner_for_the_dragon_follows_an_ambusher_and_can_take_him_home():
    game = table(side("banner-for-the-dragon well", hand="dragon-thief", house="targaryen"))
    assert "use banner-for-the-dragon 2" not in game.moves
    assert (
        game.play("ambush dragon-thief", "use banner-for-the-dragon 1")[
            "banner-for-the-dragon"
        ].host
        == game["dragon-thief"].ref
    )
    assert (game.play("use banner-for-the-dragon 2").me.hand, game.me.discard) == (
        ["dragon-thief"],
        ["banner-for-the-dragon"],
    )


def test_disgruntled_mercenary_goes_home_as_the_first_challenge_ends():
    game = table("disgruntled-mercenary").attack("power", "disgruntled-mercenary")
    assert (game.results, game.me.hand) == ([(0, 1, 0)], ["disgruntled-mercenary"])
    game = table(
        side("one two", hand="muster", discard="disgruntled-mercenary"),
        cards=[
            make(
                "muster",
                "event",
                'action = "any"; effects = { do = "put_into_play", cards = { zone = "discard" } }',
            )
        ],
    )
    assert game.attack("power", "one").until("challenge").me.hand == ["muster"]
    assert "disgruntled-mercenary" in game.attack("intrigue", "two").play("play muster").me.play


def test_rhaegar_targaryen_ends_the_round_in_the_middle_of_a_challenge():
    doom = spell('{ do = "kill", choose = { type = "character", controller = "opponents" } }')
    mine = side("five", hand="spell", gold=2)
    fleeting = hero("five", 5, 'passive = "phase_ends"; effects = { do = "gain_gold" }')
    game = table(mine, side("rhaegar-targaryen", power=3), cards=[doom, fleeting])
    game.attack("power", "five").play("play spell", "use rhaegar-targaryen")
    assert (game.results, game.rival.power, game.asked[1]) == ([], 3, "plot")
    assert (game.me.gold, game["five"].kneeling) == (2 + 4, True)


def test_dragon_bite_kills_only_beside_a_dragon():
    assert table("a-dragon", "five+dragon-bite").attack("power", "a-dragon").defend(
        "five"
    ).rival.dead == ["five"]
    assert (
        table("two a-dragon", "five+dragon-bite").attack("power", "two").defend("five").rival.dead
        == []
    )


def test_rhaegars_harp_gives_any_trait():
    assert table(side("one+rhaegars-harp", agenda="the-last-giants"))["one"].strength == 2


def test_ascetic_follower_frees_a_banner_that_is_a_character():
    game = (
        table(side("a-stark", hand="banner-for-the-north"), "ascetic-follower one*")
        .attack("military", "a-stark")
        .play("kill one", "use banner-for-the-north 2")
    )
    game.until("challenge").play("done").until("challenge").play("done", "use ascetic-follower")
    assert (game["banner-for-the-north"].controller, game["banner-for-the-north"].type) == (
        1,
        "character",
    )


def test_ascetic_follower_discards_any_other_banner():
    game = dominance(
        "ascetic-follower", "one+flag", cards=[card("flag", "attachment", traits=["Banner"])]
    )
    assert game.play("use ascetic-follower").rival.discard == ["flag"]
