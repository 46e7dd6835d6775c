from tests.games.thrones.invent import make
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.cast import marshalling, revealing, table
from tests.games.thrones.published.tables import dominance, offered

CROW = character("crow", 2, traits=["Night's Watch"], cost=2)
DRAGON = character("dragon", 2, traits=["Dragon"], cost=2)
GREYJOY = character("greyjoy", 2, house="greyjoy", cost=2)
MARTELL = character("martell", 2, house="martell", cost=2)
SLAY = make("slay", "event", 'action = "any"; target = "character"; effects = { do = "kill" }')


def test_fairweather_followers_answers_each_event_by_the_season():
    assert (
        not table(side(hand="boon"), "fairweather-followers*", season="summer")
        .play("play boon")["fairweather-followers"]
        .kneeling
    )
    assert (
        table(side(hand="boon"), "fairweather-followers", season="winter")
        .play("play boon")["fairweather-followers"]
        .kneeling
    )
    assert (
        not table(side(hand="boon"), "fairweather-followers")
        .play("play boon")["fairweather-followers"]
        .kneeling
    )
    assert (
        table(side(hand="boon"), "fairweather-followers*")
        .play("play boon")["fairweather-followers"]
        .kneeling
    )


def test_dragonstone_scavenger_must_rob_a_targaryen_or_a_baratheon():
    me = side(hand="dragonstone-scavenger one", gold=2, house="targaryen")
    game = marshalling(me, side(hand="two", house="baratheon")).play(
        "marshal dragonstone-scavenger", "option 2"
    )
    assert (game.me.hand, game.rival.hand) == (["one"], [])
    game = marshalling(me, side(hand="two", house="stark")).play("marshal dragonstone-scavenger")
    assert (game.me.hand, game.rival.hand) == ([], ["two"])


def test_red_warlock_kneels_in_winter_and_finds_an_attachment_in_summer():
    assert revealing("", "red-warlock", "", season="winter")["red-warlock"].kneeling
    assert not revealing("", "red-warlock", "")["red-warlock"].kneeling
    me = side(hand="red-warlock", deck="one bauble", gold=5)
    assert marshalling(me, season="summer").play(
        "marshal red-warlock", "use red-warlock", "choose bauble"
    ).me.hand == ["bauble"]
    assert not offered(marshalling(me).play("marshal red-warlock"), "use red-warlock")


def test_valyrian_spirit_dying_in_winter_renews_a_deck():
    rival = side("valyrian-spirit*", dead="two", discard="hut")
    game = table("one", rival, season="winter").attack("military", "one").play("seat 1")
    assert (game.rival.dead, game.rival.discard, game.rival.deck_size) == (
        ["valyrian-spirit"],
        [],
        12,
    )
    assert table("one", rival).attack("military", "one").rival.discard == ["hut"]


def test_the_long_summer_falls_on_one_house_and_lasts_until_winter():
    me = side(
        "martell greyjoy",
        hand="the-long-summer the-long-summer the-long-summer",
        gold=12,
        house="martell",
    )
    game = marshalling(me, season="summer", cards=[GREYJOY, MARTELL]).play(
        "marshal the-long-summer"
    )
    game.play(game.moves[0])
    assert (game["martell"].strength, game["greyjoy"].strength) == (3, 2)
    assert "marshal the-long-summer" not in game.play("marshal the-long-summer").moves
    game = marshalling(me, season="winter", cards=[GREYJOY, MARTELL]).play(
        "marshal the-long-summer"
    )
    assert game.play(game.moves[0]).me.hand_size == 3


def test_the_long_summer_is_limited_to_one_on_each_house_card():
    me = side(hand="the-long-summer " * 3, gold=12, house="martell")
    game = marshalling(me, side(house="stark"), season="summer")
    game.play("marshal the-long-summer", "attach house-card-martell", "marshal the-long-summer")
    assert (game.me.play, game.moves) == (["the-long-summer"] * 2, ["done"])


def test_maester_aemon_ator_saves_a_watchman_but_not_in_winter():
    me = side("maester-aemon-ator crow one", hand="slay")
    assert (
        table(me, cards=[CROW, SLAY])
        .play("play slay", "choose crow", "use maester-aemon-ator")
        .me.dead
        == []
    )
    assert table(me, cards=[CROW, SLAY]).play("play slay", "choose one").me.dead == ["one"]
    assert table(me, season="winter", cards=[CROW, SLAY]).play(
        "play slay", "choose crow"
    ).me.dead == ["crow"]


def test_dragon_attack_burns_for_two():
    game = table(side("dragon", hand="dragon-attack"), "two", cards=[DRAGON]).play(
        "play dragon-attack", "choose two"
    )
    assert (game.rival.dead, game["dragon"].kneeling) == (["two"], True)
    assert not offered(
        table(side("dragon*", hand="dragon-attack"), "two", cards=[DRAGON]), "play dragon-attack"
    )


def test_qartheen_rookery_changes_plots_after_a_wide_power_win():
    me = side("qartheen-rookery three four", gold=1, plots="lull war")
    game = table(me).attack("power", "four").play("use qartheen-rookery", "plot war")
    assert (game.me.plot, game.me.gold, game.me.discard) == ("war", 0, ["qartheen-rookery"])
    assert not offered(table(me).attack("power", "three"), "use qartheen-rookery")


def test_refugee_of_the_plains_must_be_paid_unless_you_win_dominance():
    assert dominance("refugee-of-the-plains").me.play == ["refugee-of-the-plains"]
    assert dominance("refugee-of-the-plains", "five").me.discard == ["refugee-of-the-plains"]
    assert dominance(side("refugee-of-the-plains", gold=1), "five").play("option 1").me.play == [
        "refugee-of-the-plains"
    ]


def test_bandit_of_summer_sacks_a_keep_in_the_right_season():
    keep = card("keep", "location", house="martell")
    for season, left in (("summer", ["hut"]), ("winter", ["keep", "hut"])):
        game = marshalling(
            side(hand="bandit-of-summer", gold=4), "keep hut", season=season, cards=[keep]
        )
        assert game.play("marshal bandit-of-summer").rival.play == left


def test_summer_encampment_recalls_your_character_in_summer():
    assert table("summer-encampment one", "two", season="summer").play(
        "use summer-encampment"
    ).me.hand == ["one"]
    assert not offered(table("summer-encampment one"), "use summer-encampment")


def test_dragon_sight_has_defenders_declared_first_in_summer():
    sides = side("one five", hand="dragon-sight", gold=4), "two three"
    game = marshalling(*sides, season="summer").play("marshal dragon-sight").until("challenge")
    assert game.play("challenge power 1").asked == (1, "defenders")
    assert game.defend("two").play("attack five", "done").results == [(0, 5, 2)]
    game = marshalling(*sides).play("marshal dragon-sight").until("challenge")
    assert game.play("challenge power 1").asked == (0, "attackers")


def test_kraznys_mo_nakloz_buys_each_attachment_once_a_phase():
    game = table(
        side("kraznys-mo-nakloz", gold=3),
        side("kraznys-mo-nakloz one+a-chain", gold=3),
        season="summer",
    )
    game.play("use kraznys-mo-nakloz", "attach kraznys-mo-nakloz")
    assert (game["a-chain"].controller, game.me.gold) == (0, 2)
    game.play("use kraznys-mo-nakloz", "attach one")
    assert (game["a-chain"].controller, offered(game, "use kraznys-mo-nakloz")) == (1, False)


def test_destitute_horde_takes_what_it_can_hold_and_discards_the_rest():
    def after(attachment):
        game = table(side("destitute-horde", hand="retreat-and-regroup"), f"one+{attachment}")
        return game.play("play retreat-and-regroup", "use destitute-horde")

    assert after("a-weapon")["a-weapon"].host.startswith("destitute-horde")
    assert after("bauble").rival.discard == ["bauble"]
