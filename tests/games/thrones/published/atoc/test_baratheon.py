from fourcrowns.engine.chance import seeded_rng
from tests.games.thrones.position import card, side
from tests.games.thrones.published.cast import comes_up, marshalling, table
from tests.games.thrones.published.tables import offered


def test_knight_of_flowers_atoc_claims_for_a_win_alone():
    knight = "knight-of-flowers-atoc"
    assert (
        table("one", knight)
        .attack("power", "one")
        .defend(knight)
        .play(f"use {knight}")[knight]
        .power
        == 2
    )
    assert not offered(table(f"{knight} one").attack("power", f"{knight} one"), f"use {knight}")


def test_highgarden_squire_gives_a_knight_joust():
    assert table("highgarden-squire a-knight one").play("use highgarden-squire")[
        "a-knight"
    ].keywords == ["joust"]


def test_warhammer_discards_a_participant_with_power():
    sides = "five+warhammer", "one:1 two three:1"
    assert table(*sides).attack("power", "five").defend("one two").play(
        "use warhammer"
    ).rival.discard == ["one"]
    assert not offered(table(*sides).attack("intrigue", "five").defend("one"), "use warhammer")


def test_shyra_errol_rescues_all_but_one_of_a_dead_characters_power():
    game = (
        table("five", "shyra-errol* one*:3 two*")
        .attack("military", "five")
        .play("kill one", "use shyra-errol")
    )
    assert (game["two"].power, game.rival.discard) == (2, ["shyra-errol"])
    assert not offered(
        table("five", "shyra-errol* one*").attack("military", "five").play("kill one"),
        "use shyra-errol",
    )


def test_fiery_kiss_raises_a_baratheon_for_one_phase():
    game = table(side(shadows="fiery-kiss", dead="a-baratheon roberts-loyalists one")).play(
        "reveal fiery-kiss"
    )
    assert game["a-baratheon"].keywords == ["vigilant"]
    assert game.until("plot").me.discard == ["fiery-kiss", "a-baratheon"]


def test_fiery_kiss_leaves_a_duplicate_in_play():
    game = table(side("the-baratheon", shadows="fiery-kiss", dead="the-baratheon")).play(
        "reveal fiery-kiss"
    )
    assert game.until("plot")["the-baratheon"].duplicates == 1


def test_davoss_confidant_is_immune_to_events_of_an_opponent_with_an_agenda():
    for agenda, exposed in (("an-agenda", False), (None, True)):
        assert (
            comes_up(table(side(hand="do-kill", agenda=agenda), "davoss-confidant"), "play do-kill")
            == exposed
        )


def test_the_painted_table_cancels_only_the_next_triggered_effect():
    game = table("the-painted-table", side("mint", hand="boon")).play("use the-painted-table")
    assert game.play("play boon").rival.gold == 0
    assert game.play("use mint").rival.gold == 1


def test_dragonstone_convert_is_vigilant_against_several_opponents():
    assert "vigilant" in table("dragonstone-convert", "", "")["dragonstone-convert"].keywords
    assert "vigilant" not in table("dragonstone-convert")["dragonstone-convert"].keywords


def test_highgarden_destrier_returns_a_character_in_place_of_power_claim():
    sides = side("a-baratheon+highgarden-destrier one", discard="five hut"), side(power=1)
    game = table(*sides).attack("power", "a-baratheon")
    assert (game.me.hand, game.rival.power) == (["five"], 1)
    assert table(*sides).attack("power", "a-baratheon one").rival.power == 0


def test_storms_end_tourney_grounds_kneel_your_house_to_recall_the_last_character_discarded():
    grounds = "storms-end-tourney-grounds"
    for others, hand, top in (("", [], ["two"]), ("the-baratheon", ["two"], [])):
        game = table(side(f"{grounds} a-joust a-joust {others}", discard="one two hut")).attack(
            "power", "a-joust"
        )
        assert (game.play(f"use {grounds}").me.hand, game.me.known_top) == (hand, top)
        assert not offered(game.attack("military", "a-joust"), f"use {grounds}")


def test_robert_baratheon_atoc_faces_every_opponent_and_claims_from_each():
    robert = "robert-baratheon-atoc"
    sides = f"{robert} one", side(power=2), side("one two", power=2)
    game = table(*sides).attack("power", robert)
    assert game.asked == (2, "defenders")
    assert game.play("defend two").moves == ["done"]
    game.play("done")
    assert (game.results, game.rival.power, game.player(2).power) == ([(0, 4, 2)], 1, 1)
    game = table(*sides).attack("power", f"{robert} one")
    assert (game.rival.power, game.player(2).power) == (1, 2)


def test_the_painted_table_is_wasted_on_an_effect_that_cannot_be_cancelled():
    sure = card(
        "sure", "event", {"action": "any", "uncancellable": True, "effects": {"do": "draw"}}
    )
    game = table("the-painted-table", side("mint", hand="sure"), cards=[sure])
    assert game.play("use the-painted-table", "play sure", "use mint").rival.gold == 1


def test_enemy_to_the_crown_stands_a_character_for_each_power_claimed():
    game = marshalling(
        side("one two three", hand="enemy-to-the-crown", gold=1, house="baratheon", plot="war"),
        side(power=5),
        "",
    )
    game.play("marshal enemy-to-the-crown", "attach house-card-neutral").attack(
        "power", "one two three"
    ).play("choose one", "choose two")
    assert [game[name].kneeling for name in ("one", "two", "three")] == [False, False, True]


def test_ser_davos_seaworth_atoc_takes_an_unseen_duplicate():
    game = marshalling(side(hand="ser-davos-seaworth-atoc do-kill", deck="boon", gold=9))
    game.play("marshal ser-davos-seaworth-atoc", "use ser-davos-seaworth-atoc")
    assert "Boon" not in "".join(game.log(0))
    assert (
        len(
            {game.table.resample(0, seeded_rng(str(n))).pieces[-1].duplicates[0] for n in range(40)}
        )
        == 2
    )
    assert "boon" in game.play("play do-kill", "save ser-davos-seaworth-atoc").me.discard


def test_ser_axell_florent_atoc_discards_a_duplicate():
    game = marshalling(side(hand="ser-axell-florent-atoc", gold=9), "the-stark+the-stark").play(
        "marshal ser-axell-florent-atoc", "use ser-axell-florent-atoc"
    )
    assert (game["the-stark"].duplicates, game.rival.discard) == (0, ["the-stark"])
