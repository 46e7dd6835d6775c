from tests.games.thrones.invent import make, spell
from tests.games.thrones.position import character, side
from tests.games.thrones.published.cast import comes_up, dominance, marshalling, revealing, table
from tests.games.thrones.published.tables import choices, offered, price

LANNISTER = character("lannister", 2, house="lannister", cost=2)
BANISH = make(
    "banish", "event", 'action = "any"; target = { is = "any" }; effects = { do = "discard" }'
)
BEAST = character("beast", 2, traits=["Creature"], cost=2)
CLERK = character("clerk", 2, icons=["intrigue"])
CROW = character("crow", 2, traits=["Night's Watch"], cost=2)
KNIGHT = character("knight", 2, traits=["Knight"], cost=2)
SLAY = make("slay", "event", 'action = "any"; target = "character"; effects = { do = "kill" }')
STUDY = make("study", "event", 'action = "any"; effects = { do = "draw" }')
WILDLING = character("wildling", 2, traits=["Wildling"], cost=2)


def test_the_wildling_horde_cost_less_for_each_northern_agenda():
    me = side(hand="the-wildling-horde", gold=9, house="stark", agenda="the-rangers the-builders")
    assert price(marshalling(me, side(agenda="the-stewards")), "the-wildling-horde") == 5


def test_defenders_of_the_north_cost_less_for_each_northern_agenda():
    me = side(
        hand="defenders-of-the-north", gold=9, house="stark", agenda="the-rangers the-builders"
    )
    assert price(marshalling(me, side(agenda="the-stewards")), "defenders-of-the-north") == 5


def test_longclaw_gives_renown_and_suits_jon_snow():
    assert (table("one+longclaw")["one"].keywords, table("one+longclaw")["one"].strength) == (
        ["renown"],
        1,
    )
    assert table("jon-snow-dotn+longclaw")["jon-snow-dotn"].strength == 5


def test_longclaw_passes_to_a_watchman():
    assert table(side("one+longclaw two crow", hand="slay"), cards=[CROW, SLAY]).play(
        "play slay", "choose one", "yes"
    )["crow"].keywords == ["renown"]
    assert (
        "longclaw"
        in table(side("one+longclaw two", hand="slay"), cards=[SLAY])
        .play("play slay", "choose one")
        .me.discard
    )


def test_ranger_of_the_watch_is_stealthy_in_military_challenges():
    assert (
        table("ranger-of-the-watch one", "two")
        .attack("military", "one")["ranger-of-the-watch"]
        .keywords[0]
        == "stealth"
    )
    assert (
        "stealth"
        not in table("ranger-of-the-watch one", "two")
        .attack("power", "one")["ranger-of-the-watch"]
        .keywords
    )


def test_septon_cellador_shuffles_any_deck():
    game = table("septon-cellador observation-point", side(deck="one")).play(
        "use observation-point", "seat 1"
    )
    assert game.view(0)["players"][1]["known_top"] == ["one"]
    assert game.play("use septon-cellador", "seat 1").view(0)["players"][1]["known_top"] == []


def test_castle_black_cheapens_the_next_crow():
    game = marshalling(
        side("castle-black", hand="one crow crow knight", gold=5), cards=[CROW, KNIGHT]
    )
    assert not offered(game.play("marshal one"), "use castle-black")
    game.play("marshal crow", "use castle-black")
    assert (price(game, "crow"), price(game, "knight")) == (1, 2)


def test_crasters_keep_cheapens_the_next_wildling():
    game = marshalling(
        side("crasters-keep", hand="one wildling wildling knight", gold=5), cards=[KNIGHT, WILDLING]
    )
    assert not offered(game.play("marshal one"), "use crasters-keep")
    game.play("marshal wildling", "use crasters-keep")
    assert (price(game, "wildling"), price(game, "knight")) == (1, 2)


def test_skinchanger_takes_one_icon_a_phase():
    game = table("skinchanger").play("use skinchanger", "option 2")
    assert (game["skinchanger"].icons, offered(game, "use skinchanger")) == (["intrigue"], False)


def test_craster_feeds_whoever_beats_him():
    assert (
        table("craster", "five one")
        .attack("intrigue", "craster")
        .defend("five one")
        .rival.hand_size
        == 2
    )
    assert (
        table("craster two", "five").attack("intrigue", "two").defend("five").rival.hand_size == 0
    )


def test_wildling_mead_stands_its_host():
    game = table("wildling*+wildling-mead", cards=[WILDLING]).play("use wildling-mead")
    assert (game["wildling"].kneeling, game["wildling-mead"].kneeling) == (False, True)


def test_traitorous_crow_must_betray_someone_if_only_himself():
    me = side(shadows="traitorous-crow", gold=1)
    assert table(me, "wildling", cards=[WILDLING]).play(
        "reveal traitorous-crow", "choose wildling"
    ).rival.discard == ["wildling"]
    assert table(me, "one").play("reveal traitorous-crow").me.discard == ["traitorous-crow"]


def test_yorens_task_trades_a_watchman_for_another():
    game = table(side("crow", hand="yorens-task", deck="crow one lost-ranger"), cards=[CROW]).play(
        "play yorens-task"
    )
    assert game.moves == ["choose lost-ranger"]
    assert (game.play("choose lost-ranger").me.hand, game.me.play) == (["lost-ranger"], [])


def test_mammoth_riders_are_your_last_card_and_go_home_after_challenges():
    game = marshalling(side(hand="mammoth-riders one boon", gold=3)).play("marshal mammoth-riders")
    assert (game.moves, game.until("challenge").me.play) == (["done"], ["mammoth-riders"])
    assert "mammoth-riders" in game.play("done", "done").me.hand


def test_beyond_the_wall_turns_wildlings_to_the_attack():
    game = table("beyond-the-wall wildling one", cards=[WILDLING]).attack("power", "wildling one")
    assert (game["wildling"].kneeling, game["one"].kneeling) == (False, True)
    assert choices(
        table("two", "beyond-the-wall wildling one", cards=[WILDLING]).attack("power", "two")
    ) == ["one"]


def test_the_feast_of_the_crows_takes_three_characters_in_order():
    me, three = (
        side("the-red-keep", hand="the-feast-of-the-crows"),
        "crow lost-ranger jon-snow-dotn",
    )
    game = table(me, "crow lost-ranger jon-snow-dotn", cards=[CROW]).play(
        "play the-feast-of-the-crows", *(f"choose {each}" for each in three.split()[:2])
    )
    assert [game[each].keywords for each in three.split()] == [["stealth"], ["deadly"], ["renown"]]
    assert not offered(
        table(me, "crow lost-ranger one", cards=[CROW]), "play the-feast-of-the-crows"
    )


def test_builder_of_the_watch_buries_two_discards_and_lets_an_opponent_shuffle():
    game = table(side("builder-of-the-watch", discard="one two three")).play(
        "use builder-of-the-watch"
    )
    assert (game.me.discard, game.me.deck_size, game.asked) == (["one"], 12, (1, "may"))
    assert [each.seat for each in game.play("yes").ctx.events if each.kind == "shuffle"] == [0]


def test_the_sword_in_the_darkness_draws_after_a_battle_with_a_watchman_in_it():
    me = side("crow one", hand="the-sword-in-the-darkness")
    assert (
        table(me, cards=[CROW])
        .attack("military", "crow")
        .play("play the-sword-in-the-darkness")
        .me.hand_size
        == 2
    )
    assert not offered(
        table(me, cards=[CROW]).attack("military", "one"), "play the-sword-in-the-darkness"
    )


def test_crow_killers_leave_after_an_unopposed_win():
    assert table("crow-killers").attack("military", "crow-killers").me.discard == ["crow-killers"]
    assert (
        table("crow-killers", "one").attack("military", "crow-killers").defend("one").me.discard
        == []
    )


def test_over_the_wall_seizes_a_location_and_sends_it_home():
    game = marshalling(side(hand="over-the-wall one wildling", gold=2), "hut", cards=[WILDLING])
    assert not offered(game.play("marshal one"), "play over-the-wall")
    assert game.play("marshal wildling", "play over-the-wall")["hut"].controller == 0
    assert game.until("challenge").rival.hand == ["hut"]


def test_dolorous_edd_raises_the_draw_cap_for_each_northern_agenda():
    game = table(side("dolorous-edd", hand="study " * 5, agenda="the-rangers"), cards=[STUDY]).play(
        *["play study"] * 4
    )
    assert (game.me.hand.count("filler"), "play study" in game.moves) == (4, False)


def test_recruiter_for_the_watch_makes_a_watchman():
    assert table(side("recruiter-for-the-watch clerk", agenda="the-rangers"), cards=[CLERK]).play(
        "use recruiter-for-the-watch", "choose clerk"
    )["clerk"].icons == ["military", "intrigue"]


def test_the_shadow_tower_adds_two_beside_a_watchman():
    game = (
        table("the-shadow-tower crow one", cards=[CROW])
        .attack("power", "crow")
        .play("use the-shadow-tower")
        .attack("military", "one")
    )
    assert game.results == [(0, 4, 0), (0, 1, 0)]
    assert not offered(
        table("the-shadow-tower crow one", cards=[CROW]).attack("power", "one"),
        "use the-shadow-tower",
    )


def test_frostfang_peaks_wear_down_decks_faster_in_winter():
    for season, lost in (("summer", 1), ("winter", 2)):
        game = revealing("", "frostfang-peaks", "", season=season).play("use frostfang-peaks")
        assert (len(game.rival.discard), game.me.discard, offered(game, "use frostfang-peaks")) == (
            lost,
            [],
            False,
        )


def test_steward_of_the_watch_has_each_opponent_give_up_a_card():
    game = marshalling(side(hand="steward-of-the-watch", gold=2), side(hand="one two")).play(
        "marshal steward-of-the-watch", "use steward-of-the-watch"
    )
    assert game.asked[0] == 1
    assert game.play("choose one").rival.hand == ["two"]


def test_varamyr_sixskins_changes_skins_for_a_phase():
    game = table(side("varamyr-sixskins", hand="beast one"), cards=[BEAST]).play(
        "use varamyr-sixskins", "choose beast"
    )
    assert (game.me.play, sorted(game.me.hand)) == (["beast"], ["one", "varamyr-sixskins"])
    assert game.until("plot").me.discard == ["beast"]
    assert not offered(table(side("varamyr-sixskins", hand="one")), "use varamyr-sixskins")


def test_rattleshirts_raiders_leave_unless_they_attack():
    assert table("rattleshirts-raiders").until("plot").me.discard == ["rattleshirts-raiders"]
    assert table("rattleshirts-raiders rattleshirts-raiders").attack(
        "power", "rattleshirts-raiders"
    ).until("plot").me.play == ["rattleshirts-raiders"]


def test_climbing_spikes_blank_a_location_for_one_wildling_and_hold_fast_for_two():
    assert (
        table("well+climbing-spikes").me.influence,
        table("well+climbing-spikes wildling", cards=[WILDLING]).me.influence,
    ) == (2, 0)
    assert "climbing-spikes" in choices(
        table(side(hand="banish"), "well+climbing-spikes wildling", cards=[BANISH, WILDLING]).play(
            "play banish"
        )
    )
    assert "climbing-spikes" not in choices(
        table(
            side(hand="banish"), "well+climbing-spikes wildling wildling", cards=[BANISH, WILDLING]
        ).play("play banish")
    )


def test_the_wall_dotn_mans_itself_with_one_watchman_a_challenge():
    game = (
        table("one", side("the-wall-dotn", hand="crow crow two"), cards=[CROW])
        .attack("power", "one")
        .play("use the-wall-dotn", "choose crow")
    )
    assert (game.results, game["crow"].kneeling) == ([(1, 1, 2)], True)
    assert game.until("plot").rival.play == ["the-wall-dotn"]
    assert not offered(
        table(side("the-wall-dotn one", hand="crow"), cards=[CROW]).attack("power", "one"),
        "use the-wall-dotn",
    )


def test_lost_ranger_stays_only_for_a_northern_discard():
    for seat, play in ((0, ["lost-ranger"]), (1, [])):
        assert (
            dominance(side("lost-ranger", deck="crow"), side(deck="one"), cards=[CROW])
            .play(f"seat {seat}")
            .me.play
            == play
        )


def test_mance_rayder_dotn_blanks_a_northern_agenda_or_location():
    game = table("mance-rayder-dotn", side("castle-black hut", agenda="the-rangers")).play(
        "use mance-rayder-dotn"
    )
    assert choices(game) == ["castle-black", "the-rangers"]
    assert game.play("choose the-rangers").rival.power_to_win == 15


def test_old_bear_mormont_dies_to_cancel_a_plot_as_it_is_revealed():
    game = revealing("winter-festival", "", "old-bear-mormont").play("use old-bear-mormont")
    assert (game.me.power, game.rival.dead) == (0, ["old-bear-mormont"])
    assert dominance(side("five", plot="the-minstrels-muse"), "old-bear-mormont").me.power == 4


def test_wildling_wisewoman_stops_an_opponents_draw():
    assert (
        table(side(hand="study"), "wildling-wisewoman", cards=[STUDY])
        .play("play study", "use wildling-wisewoman")
        .me.hand
        == []
    )
    assert table(side("wildling-wisewoman", hand="study"), cards=[STUDY]).play(
        "play study"
    ).me.hand == ["filler"]


def test_wildling_wisewoman_stops_a_passive_draw():
    game = marshalling(side(hand="rhllors-blessing", gold=3), "wildling-wisewoman")
    assert game.play("marshal rhllors-blessing", "use wildling-wisewoman").me.hand == []


def test_wildling_wisewoman_cannot_stop_a_draw_that_comes_later():
    game = (
        table(side("lannister", hand="insidious-ways"), "wildling-wisewoman", cards=[LANNISTER])
        .attack("intrigue", "lannister")
        .defend()
        .play("play insidious-ways")
    )
    assert (game.me.hand_size, game["wildling-wisewoman"].kneeling) == (2, False)


def test_val_draws_a_card_that_must_be_played_next():
    game = marshalling(side("val", deck="hut", hand="one", gold=2)).play("use val")
    assert (game.moves, game.view(1)["players"][0]["known_hand"]) == (["marshal hut"], ["hut"])
    assert game.play("marshal hut").moves == ["marshal one", "use val", "done"]


def test_val_discards_what_cannot_be_played_and_stops_at_the_draw_cap():
    game = table(side("val", deck="hut misinformation boon one")).play("use val", "use val")
    assert game.me.discard == ["hut", "misinformation"]
    assert game.play("use val").moves == ["play boon"]
    assert not offered(game.play("play boon"), "use val")


def test_stonesnake_bypasses_stealth():
    game = table(side("stonesnake", agenda="the-rangers"), "a-stealth").attack(
        "military", "stonesnake"
    )
    assert game.play("bypass a-stealth").results == [(0, 2, 0)]


def test_orell_the_eagle_is_met_by_two_defenders_or_none():
    assert table("orell-the-eagle", "five").attack("power", "orell-the-eagle").results == [
        (0, 3, 0)
    ]
    game = table("orell-the-eagle", "five one").attack("power", "orell-the-eagle")
    assert "done" in game.moves
    assert game.play("defend five").moves == ["defend one"]


def test_return_of_the_kraken_saves_a_location_and_duplicates_it():
    game = table(
        side("corpse-lake", hand="spell return-of-the-kraken"),
        cards=[spell('{ do = "discard", cards = "location" }')],
    )
    assert game.play("play spell", "play return-of-the-kraken")["corpse-lake"].duplicates == 1


def test_coldhands_dotn_has_the_benefit_of_anybodys_agendas():
    game = table(
        side("coldhands-dotn", agenda="the-rangers", hand="do-kill"), side(agenda="the-last-giants")
    )
    assert (game["coldhands-dotn"].icons, game["coldhands-dotn"].strength) == (["military"], 5)
    assert not comes_up(game, "play do-kill")
    game = marshalling(side(hand="coldhands-dotn", gold=9), side(agenda="blood-of-the-first-men"))
    assert price(game, "coldhands-dotn") == 3


def test_coldhands_dotn_must_join_the_first_challenge_that_he_can():
    game = (
        table("one", side("coldhands-dotn two", agenda="the-rangers"))
        .attack("military", "one")
        .defend()
    )
    assert game.results == [(1, 1, 4)]


def test_nightmares_in_the_north_mills_by_the_dead_and_rewards_the_fewest():
    game = dominance(side(hand="nightmares-in-the-north", dead="one"), side(dead="one two")).play(
        "play nightmares-in-the-north"
    )
    assert (len(game.rival.discard), len(game.me.hand), game.rival.hand) == (2, 1, [])
