import pytest

from tests.games.thrones.position import character, side
from tests.games.thrones.published.tables import choices, marshalling, offered, table


def test_blood_for_blood_kills_one_no_stronger_than_the_fallen():
    game = table("four three two", side("harmen-uller*", hand="blood-for-blood")).attack(
        "military", "four"
    )
    assert choices(game.play("play blood-for-blood")) == ["three", "two"]
    assert game.play("choose three").settle().me.dead == ["three"]


def test_parting_blow_kneels_an_enemy_and_draws():
    game = table("five two", side("one*", hand="parting-blow")).attack("military", "five")
    game.play("play parting-blow")
    assert (game["two"].kneeling, game.rival.hand) == (True, ["filler"])


def test_make_an_example_needs_eight_strength():
    mine = side("five three two", hand="make-an-example")
    assert table(mine).attack("intrigue", "five three").play("play make-an-example").me.power == 4
    assert not offered(table(mine).attack("intrigue", "five two"), "play make-an-example")


GUARD = character("guard", 2, icons=[])


def test_wars_are_won_with_quills_shuts_the_loser_out_of_a_type():
    event = "wars-are-won-with-quills"
    game = table(side("four one", hand=event), "five").attack("intrigue", "four").defend()
    game.play(f"play {event}", "option 3").attack("power", "one")
    assert game.results[-1] == (0, 1, 0)
    assert game.play("done").moves == ["challenge military 0", "challenge intrigue 0", "done"]
    assert not offered(
        table(side("three", hand=event)).attack("intrigue", "three"), f"play {event}"
    )


def test_the_dragons_tail_draws_for_two_players():
    game = marshalling(side(hand="the-dragons-tail"), "", "").play(
        "play the-dragons-tail", "seat 2"
    )
    assert [game.player(seat).hand_size for seat in range(3)] == [2, 0, 2]


def test_formal_petition_lowers_its_players_goal():
    game = marshalling(side(hand="formal-petition", gold=3)).play("marshal formal-petition")
    assert (game.me.power_to_win, game.rival.power_to_win) == (13, 15)


def test_court_advisor_draws_and_gives_an_icon():
    game = marshalling(side("guard", hand="court-advisor", gold=1), cards=[GUARD]).play(
        "marshal court-advisor"
    )
    assert (game.me.hand, game["guard"].icons) == (["filler"], ["intrigue"])


def test_the_art_of_diplomacy_is_strong_under_a_power_struggle():
    for plot, strength in (("quiet", 2), ("an-empty-throne", 6)):
        knight = table("guard+the-art-of-diplomacy", side(plot=plot), cards=[GUARD])["guard"]
        assert (knight.strength, knight.icons) == (strength, ["power"])


def test_rusted_sword_goes_on_your_character_for_influence():
    game = table(side("guard well", hand="rusted-sword"), "one", cards=[GUARD]).play(
        "use rusted-sword"
    )
    assert (game["guard"].strength, game["guard"].icons) == (4, ["military"])


@pytest.mark.parametrize("name", ["denys-mallister", "mag-the-mighty"])
def test_a_leader_strengthens_one_of_his_own_kind(name):
    game = table(f"{name} well one")
    strength = game[name].strength
    assert game.play(f"use {name}")[name].strength == strength + 1


def test_kingsguard_squire_stands_a_kingsguard():
    game = table("kingsguard-squire knight-of-flowers* one*").play("use kingsguard-squire")
    assert (game["knight-of-flowers"].kneeling, game["one"].kneeling) == (False, True)


def test_when_i_woke_has_the_loser_send_a_participant_to_the_deck():
    game = table(side("one well", hand="when-i-woke"), "five").attack("military", "one")
    game.defend("five").play("play when-i-woke")
    assert game.asked == (0, "cards")
    assert game.play("choose five").rival.known_top == ["five"]


def test_former_champion_trades_strength_for_cunning():
    seen = [table(f"former-champion:{power}")["former-champion"] for power in range(3)]
    assert [(each.strength, len(each.icons)) for each in seen] == [(5, 1), (3, 2), (1, 3)]
    assert [each.keywords for each in seen][1:] == [
        ["renown", "deadly"],
        ["stealth", "renown", "deadly"],
    ]


def test_a_pinch_of_powder_returns_its_host_and_may_hide_again():
    for answer, shadows in (("yes", ["a-pinch-of-powder"]), ("no", [])):
        game = table(side("three well well", shadows="a-pinch-of-powder"), "five*")
        game.play("reveal a-pinch-of-powder", "attach five").attack("power", "three")
        game.play("use a-pinch-of-powder", answer, *["spend well"] * len(shadows))
        assert (game.rival.hand, game.me.shadows) == (["five"], shadows)
