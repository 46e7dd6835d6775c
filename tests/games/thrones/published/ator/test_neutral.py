import pytest

from tests.games.thrones.invent import make, spell
from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.acoa.epics import epic
from tests.games.thrones.published.cast import marshalling, revealing, table
from tests.games.thrones.published.tables import choices, dominance, offered

BATTLE = card("battle", "plot", traits=["Military Battle"], claim=1)
CHAMPION = character("champion", 2, unique=True)
DAYNE = character("dayne", 2, traits=["House Dayne"], cost=2)
GAMBIT = card("gambit", "plot", traits=["Intrigue Gambit"], claim=1)
IRONBORN = character("ironborn", 2, traits=["Ironborn"], cost=2)
MARTELL = character("martell", 2, house="martell", cost=2)
RAVEN = character("raven", 2, traits=["Raven"], cost=2)
REALM = card("realm", "location", traits=["Kingdom"])
RECRUITS = make(
    "recruits", "event", 'action = "any"; effects = { do = "gain_gold" }', traits=["Reinforcements"]
)
STARK = character("stark", 2, house="stark", cost=2)
STRUGGLE = card("struggle", "plot", traits=["Power Struggle"], claim=1)


def test_ser_arthur_dayne_holds_the_line_only_when_outnumbered():
    game = table("varys one", "ser-arthur-dayne").attack("power", "varys")
    assert not game.defend("ser-arthur-dayne")["ser-arthur-dayne"].kneeling
    assert (
        "bypass ser-arthur-dayne"
        in table("varys", "ser-arthur-dayne").attack("power", "varys").moves
    )
    game = table("one", "ser-arthur-dayne").attack("power", "one")
    assert game.defend("ser-arthur-dayne")["ser-arthur-dayne"].kneeling


def test_carrion_bird_shuffles_back_discarded_ravens_or_one_in_play():
    def after_a_win():
        mine = side("carrion-bird", discard="carrion-bird black-raven one")
        return table(mine, "pale-rook*").attack("military", "carrion-bird").play("use carrion-bird")

    game = after_a_win().play("option 1", "choose carrion-bird", "choose black-raven")
    assert (game.me.discard, game.me.deck_size) == (["one"], 12)
    game = after_a_win().play("option 2", "choose pale-rook").settle()
    assert (game.rival.play, game.rival.deck_size) == ([], 11)
    assert not offered(table("carrion-bird one").attack("power", "one"), "use carrion-bird")


def test_war_horn_razes_a_location_after_a_winter_victory():
    assert table("one+war-horn", "hut", season="winter").attack("military", "one").rival.play == []
    assert table("one+war-horn two", "hut", season="winter").attack(
        "military", "two"
    ).rival.play == ["hut"]
    assert table("one+war-horn", "hut").attack("military", "one").rival.play == ["hut"]


def test_thuggish_tactics_cow_the_weak_for_one_challenge():
    game = (
        table(side("ironborn", hand="thuggish-tactics"), "one", cards=[IRONBORN])
        .attack("power", "ironborn")
        .defend("one")
        .play("play thuggish-tactics")
    )
    assert (game.results, game["ironborn"].keywords) == ([(0, 2, 0)], [])


def test_dawn_is_mighty_in_ser_arthurs_hands():
    assert table("ser-arthur-dayne+dawn")["ser-arthur-dayne"].strength == 10
    assert table("dayne+dawn", cards=[DAYNE])["dayne"].strength == 2


def test_dawn_kills_when_outnumbered():
    game = (
        table("dayne+dawn", "one two", cards=[DAYNE])
        .attack("power", "dayne")
        .defend("one two")
        .play("use dawn", "choose two")
    )
    assert game.rival.dead == ["two"]
    assert not offered(
        table("dayne+dawn", "one", cards=[DAYNE]).attack("power", "dayne").defend("one"), "use dawn"
    )


def test_samwell_tarly_draws_for_anyones_raven():
    game = marshalling(side(hand="one raven", gold=2), "samwell-tarly", cards=[RAVEN])
    assert not offered(game.play("marshal one"), "use samwell-tarly")
    assert game.play("marshal raven", "use samwell-tarly").rival.hand_size == 2


def test_fights_no_sword_can_win_kneels_all_with_military_after_your_gambit():
    aide = character("aide", 1, icons=["intrigue"])
    game = revealing(
        "gambit", side("aide", hand="fights-no-sword-can-win"), "one aide", cards=[aide, GAMBIT]
    ).play("play fights-no-sword-can-win")
    assert (game.me.dominance, game["one"].kneeling, game.rival.dominance) == (0, True, 1)
    assert not offered(
        revealing(
            "lull gambit", side("one", hand="fights-no-sword-can-win"), "two", cards=[GAMBIT]
        ),
        "play fights-no-sword-can-win",
    )


def test_the_ravens_message_kneels_all_with_intrigue_after_your_struggle():
    aide = character("aide", 1, icons=["power"])
    game = revealing(
        "struggle", side("aide", hand="the-ravens-message"), "one aide", cards=[aide, STRUGGLE]
    ).play("play the-ravens-message")
    assert (game.me.dominance, game["one"].kneeling, game.rival.dominance) == (0, True, 1)
    assert not offered(
        revealing("lull struggle", side("one", hand="the-ravens-message"), "two", cards=[STRUGGLE]),
        "play the-ravens-message",
    )


def test_at_the_point_of_a_blade_kneels_all_with_power_after_your_battle():
    aide = character("aide", 1, icons=["military"])
    game = revealing(
        "battle", side("aide", hand="at-the-point-of-a-blade"), "one aide", cards=[aide, BATTLE]
    ).play("play at-the-point-of-a-blade")
    assert (game.me.dominance, game["one"].kneeling, game.rival.dominance) == (0, True, 1)
    assert not offered(
        revealing(
            "lull battle", side("one", hand="at-the-point-of-a-blade"), "two", cards=[BATTLE]
        ),
        "play at-the-point-of-a-blade",
    )


def test_vale_rookery_changes_plots_after_an_opponent_wins_dominance():
    me = side("vale-rookery*", gold=1, plots="lull lull war")
    assert dominance(me, "five").play("use vale-rookery", "plot war").me.plot == "war"
    assert not offered(dominance(me), "use vale-rookery")


def test_heart_of_the_kingdom_kneels_kingdoms_for_strength():
    game = (
        table("heart-of-the-kingdom realm hut one", cards=[REALM])
        .attack("power", "one")
        .play("use heart-of-the-kingdom", "choose realm", "use heart-of-the-kingdom")
    )
    assert (game.results, game["hut"].kneeling) == ([(0, 3, 0)], False)


def test_the_tower_of_joy_kills_after_a_win_against_the_odds():
    assert table("the-tower-of-joy five", "one two").attack("power", "five").defend("one two").play(
        "use the-tower-of-joy", "choose two"
    ).rival.dead == ["two"]
    assert not offered(
        table("the-tower-of-joy five", "one two").attack("power", "five").defend("one"),
        "use the-tower-of-joy",
    )


def test_vale_refugee_must_be_paid_unless_you_win_dominance():
    assert dominance("vale-refugee").me.play == ["vale-refugee"]
    assert dominance("vale-refugee", "five").me.discard == ["vale-refugee"]
    assert dominance(side("vale-refugee", gold=1), "five").play("option 1").me.play == [
        "vale-refugee"
    ]


def test_gilly_blooms_in_summer_and_leaves_in_winter():
    game = table("gilly", season="summer").attack("power", "gilly")
    assert (game.results, game.me.hand_size) == ([(0, 3, 0)], 1)
    assert table("gilly").attack("intrigue", "gilly").me.hand_size == 0
    assert table("gilly", season="winter").me.discard == ["gilly"]


def test_men_with_no_king_buy_a_card_that_is_not_of_its_owners_house():
    game = table(
        side("stark martell hut", hand="recruits", house="stark"),
        side("men-with-no-king", gold=2),
        cards=[MARTELL, RECRUITS, STARK],
    ).play("play recruits", "use men-with-no-king")
    assert choices(game) == ["hut", "martell"]
    assert (game.play("choose hut")["hut"].controller, game.rival.gold) == (1, 0)


def test_retreat_and_regroup_recovers_common_characters_as_a_phase_of_two_losses_ends():
    rival = side(hand="retreat-and-regroup", discard="three four champion hut")
    game = (
        table("one two", rival, cards=[CHAMPION])
        .play("play retreat-and-regroup")
        .attack("power", "one")
        .attack("military", "two")
    )
    assert game.rival.hand == []
    assert choices(game.play("done", "done")) == ["four", "three"]
    assert game.play("choose four", "done").rival.hand == ["four"]
    assert (
        table("one", rival, cards=[CHAMPION])
        .play("play retreat-and-regroup")
        .attack("power", "one")
        .until("plot")
        .rival.hand
        == []
    )
    assert not offered(
        table("one", rival, cards=[CHAMPION]).attack("power", "one"), "play retreat-and-regroup"
    )


def test_missing_recruit_arrives_after_a_loss_at_military():
    game = table("one two", side(hand="missing-recruit missing-recruit", gold=1)).attack(
        "power", "one"
    )
    assert not offered(game, "play missing-recruit")
    new = (
        game.attack("military", "two").play("play missing-recruit").until("plot")["missing-recruit"]
    )
    assert (new.strength, new.icons, new.keywords) == (3, ["military"], ["stealth", "renown"])


def test_spy_in_their_midst_arrives_after_a_loss_at_intrigue():
    game = table("one two", side(hand="spy-in-their-midst spy-in-their-midst", gold=1)).attack(
        "power", "one"
    )
    assert not offered(game, "play spy-in-their-midst")
    new = (
        game.attack("intrigue", "two")
        .play("play spy-in-their-midst")
        .until("plot")["spy-in-their-midst"]
    )
    assert (new.strength, new.icons, new.keywords) == (3, ["intrigue"], ["stealth", "renown"])


def test_beguiled_bodyguard_arrives_after_a_loss_at_power():
    game = table("one two", side(hand="beguiled-bodyguard beguiled-bodyguard", gold=1)).attack(
        "intrigue", "one"
    )
    assert not offered(game, "play beguiled-bodyguard")
    new = (
        game.attack("power", "two")
        .play("play beguiled-bodyguard")
        .until("plot")["beguiled-bodyguard"]
    )
    assert (new.strength, new.icons, new.keywords) == (3, ["power"], ["stealth", "renown"])


def test_winter_reserves_arrive_after_a_loss_in_winter():
    rival = side(hand="winter-reserves", gold=1)
    game = table("one", rival, season="winter")
    assert not offered(game, "play winter-reserves")
    new = game.attack("power", "one").play("play winter-reserves")["winter-reserves"]
    assert (new.strength, len(new.icons), new.keywords) == (4, 3, ["deadly"])
    assert not offered(table("one", rival).attack("power", "one"), "play winter-reserves")


def test_retreat_and_regroup_lies_aside_until_the_phase_ends():
    game = table(side(hand="retreat-and-regroup")).play("play retreat-and-regroup")
    assert (game.me.discard, game.me.held) == ([], ["retreat-and-regroup"])
    assert (game.until("plot").me.discard, game.me.held) == (["retreat-and-regroup"], [])


def test_demons_dance_kills_when_a_season_arrives():
    game = marshalling(
        side(hand="black-raven", gold=1), "champion+champion+demons-dance", cards=[CHAMPION]
    )
    assert not offered(game, "use demons-dance")
    assert game.play("marshal black-raven", "use demons-dance").rival.dead == ["champion"]


def test_war_of_five_kings_costs_a_beaten_defender_the_choice_of_one_plot_in_place_of_claim():
    game = epic(
        side("one", plots="lull war rich calm"),
        side("two*", plots="lull war rich calm"),
        event="war-of-five-kings",
    ).attack("military", "one")
    assert game.rival.dead == []
    assert (game.until("plot").me.choosing, game.rival.choosing) == (True, False)
    game.play("plot calm", "seat 0").until("plot")
    assert (game.me.choosing, game.rival.choosing) == (True, True)


def test_den_of_the_wolf_removes_immunities():
    game = table(side("den-of-the-wolf", hand="nightmares"), "galbart-glover")
    assert game.play("play nightmares", "choose galbart-glover")["galbart-glover"].blank


def test_den_of_the_wolf_repeats_a_phase_once_a_game():
    game = dominance("den-of-the-wolf den-of-the-wolf one well well well well")
    game.play("use den-of-the-wolf", "spend well", "spend well")
    assert (game.asked[1], game.me.power) == ("plot", 2)


def test_summer_reserves_fight_after_a_loss_and_narrow_escape_does_not_bring_them_back():
    rival = side(hand="summer-reserves narrow-escape", gold=1)
    assert not offered(table("one five", rival, season="summer"), "play summer-reserves")
    game = (
        table("one five", rival, season="summer")
        .attack("power", "one")
        .play("play summer-reserves")
    )
    assert (game["summer-reserves"].strength, game["summer-reserves"].keywords) == (4, ["deadly"])
    game.attack("military", "five").defend()
    assert game.rival.discard == ["summer-reserves"]
    assert not offered(game, "play narrow-escape")


@pytest.mark.parametrize(
    ("raven", "other", "season", "gold"),
    [("black-raven", "white-raven", "summer", 6), ("white-raven", "black-raven", "winter", 4)],
)
def test_a_raven_drives_off_the_other_and_sets_the_season(raven, other, season, gold):
    rust = spell('{ do = "discard", cards = "attachment" }')
    mine = side(hand=f"{other} {raven} spell", gold=2)
    game = marshalling(mine, side(plot="rich"), cards=[rust]).play(
        f"marshal {other}", f"marshal {raven}"
    )
    assert (game.me.discard, game.view()["season"], game.moves) == ([other], season, ["done"])
    assert game.play("done").rival.gold == gold


def test_mance_rayder_ator_takes_a_kingdom_whose_power_counts_while_he_stays():
    land = card("land", "location", traits=["Kingdom"])
    game = table(side("mance-rayder-ator", hand="do-kill"), "land", cards=[land], season="winter")
    game.attack("intrigue", "mance-rayder-ator").play("use mance-rayder-ator")
    assert (game["land"].controller, game.me.power) == (0, 2)
    assert game.play("play do-kill").me.power == 1


def test_walder_frey_joins_whoever_is_winning():
    assert table("two walder-frey", "three").attack("power", "two").defend("three").results == [
        (1, 2, 7)
    ]
    assert table("two", "two walder-frey").attack("power", "two").defend("two").results == [
        (0, 6, 2)
    ]
    assert table("two walder-frey", "two").attack("power", "two").defend().results == [(0, 2, 0)]
