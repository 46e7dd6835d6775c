import pytest

from tests.games.thrones.position import side
from tests.games.thrones.published.tables import (
    choices,
    dominance,
    marshalling,
    offered,
    revealing,
    table,
)


def test_blood_of_the_dragon_makes_a_dragon_for_the_challenge():
    game = table("one+blood-of-the-dragon qartheen-fanatic", "two")
    assert (game["one"].strength, game["qartheen-fanatic"].strength) == (1, 2)
    game.attack("power", "one")
    assert (game["one"].strength, game["qartheen-fanatic"].strength) == (7, 3)


def test_poisoned_wine_moves_for_influence():
    game = table("three+poisoned-wine well", "five")
    assert game["three"].strength == 1
    game.play("use poisoned-wine")
    assert (game["three"].strength, game["five"].strength) == (3, 3)


def test_aegons_blade_gives_something_for_each_icon():
    game = table("one+aegons-blade", "shae+aegons-blade")
    assert (game["one"].strength, game["one"].keywords) == (3, ["stealth", "renown"])
    assert (game["shae"].strength, game["shae"].keywords) == (1, ["stealth"])


def test_flame_kissed_burns_a_character_with_no_other_attachment():
    game = table("two+flame-kissed three+flame-kissed one+flame-kissed+bauble")
    assert (game.me.dead, game["three"].strength, game["one"].strength) == (["two"], 1, 1)


def test_bones_of_a_child_lower_a_claim_for_one_challenge():
    game = table("five four", side("one*+bones-of-a-child", power=1)).attack("military", "five")
    game.play("use bones-of-a-child").attack("power", "four")
    assert (game.rival.dead, game.rival.power) == ([], 0)


def test_captain_groleo_claims_once_a_phase_for_a_rivals_attachment():
    game = marshalling(side(hand="bauble bauble"), "captain-groleo")
    game.play("marshal bauble", "use captain-groleo", "marshal bauble")
    assert (offered(game, "use captain-groleo"), game.rival.power) == (False, 1)


def test_captain_groleo_claims_for_a_revealed_attachment():
    game = table(side("winterfell-kennels", gold=1, deck="nymeria"), "captain-groleo")
    assert (
        game.play("use winterfell-kennels", "choose nymeria", "use captain-groleo").rival.power == 1
    )


@pytest.mark.parametrize(
    ("attackers", "gold"), [("daenerys-targaryen", (3, 0)), ("daenerys-targaryen one", (0, 3))]
)
def test_daenerys_takes_the_gold_if_she_wins_alone(attackers, gold):
    game = table("daenerys-targaryen one", side(gold=3)).attack("power", attackers)
    assert (game.me.gold, game.rival.gold) == gold


def test_khal_drogo_rides_in_until_the_phase_ends():
    game = table(side("one", hand="khal-drogo")).attack("power", "one").play("use khal-drogo")
    assert game.me.play == ["one", "khal-drogo"]
    assert game.until("plot").me.hand == ["khal-drogo"]


def test_a_khal_drogo_who_becomes_a_duplicate_stays():
    game = table(side("one khal-drogo", hand="khal-drogo")).attack("power", "one")
    assert game.play("use khal-drogo").until("plot")["khal-drogo"].duplicates == 1


def test_viserys_saves_himself_and_goes_home():
    game = table("five", "viserys-targaryen").attack("military", "five")
    assert game.play("use viserys-targaryen").rival.hand == ["viserys-targaryen"]


def test_rhaegal_fetches_a_duplicate():
    game = table(side("rhaegal", gold=1, deck="drogon rhaegal")).play(
        "use rhaegal", "choose rhaegal"
    )
    assert (game["rhaegal"].duplicates, game.me.gold) == (1, 0)


def test_drogon_burns_once_a_phase():
    game = table(side("drogon", gold=4), "one").play("use drogon", "choose one")
    assert (game.rival.dead, game.me.gold, offered(game, "use drogon")) == (["one"], 2, False)


def test_viserion_kills_one_kneeling_character_a_phase():
    game = dominance(side("viserion", gold=8), "five* four* three").play("use viserion")
    assert choices(game) == ["five", "four"]
    assert game.play("choose five").rival.dead == ["five"]
    assert (game.asked[1], "Red returned 4 unspent gold." in game.log()) == ("plot", True)


def test_strong_belwas_saves_a_noble():
    game = revealing("valar-morghulis", side("strong-belwas daenerys-targaryen one", gold=4), "")
    game.play("use strong-belwas")
    assert (game.me.play, game.me.gold) == (["daenerys-targaryen"], 4 - 2 + game.me.income)


def test_daario_naharis_is_paid_from_any_pool_or_leaves():
    def daario(gold):
        return dominance("daario-naharis", side(gold=gold))

    assert daario(0).me.discard == daario(1).play("no").me.discard == ["daario-naharis"]
    game = daario(1).play("yes")
    assert game.me.play == ["daario-naharis"]
    assert "Blue paid 1 gold." in game.log()


@pytest.mark.parametrize(("extra", "open_to_it"), [("", True), ("+bauble", False)])
def test_quaithe_of_the_shadow_cannot_be_chosen_while_she_has_an_attachment(extra, open_to_it):
    game = marshalling(side(hand="distraction"), f"quaithe-of-the-shadow{extra}")
    assert ("play distraction" in game.moves) == open_to_it


def test_xaro_xoan_daxos_sends_one_of_yours_home():
    game = marshalling(side("one", hand="xaro-xoan-daxos", gold=5), "two")
    assert choices(game.play("marshal xaro-xoan-daxos")) == ["one", "xaro-xoan-daxos"]
    assert game.play("choose one").me.hand == ["one"]


def test_jhogo_is_stronger_with_a_weapon():
    assert [table(f"jhogo+{each}")["jhogo"].strength for each in ("bauble", "aegons-blade")] == [
        3,
        7,
    ]


def test_the_titans_bastard_follows_the_dead():
    bastard = "the-titans-bastard"
    game = table(side("five", hand=f"forever-burning {bastard}"), "one*")
    game.play("play forever-burning 1", "choose one", f"use {bastard} 1")
    assert game.me.play == ["five", bastard]
    assert game.attack("military", "five").play(f"use {bastard} 2").me.hand == [bastard]


def test_the_titans_bastard_ignores_a_kill_that_fills_no_dead_pile():
    game = table("five the-titans-bastard", "the-hound*").attack("military", "five")
    assert not offered(game, "use the-titans-bastard 2")


@pytest.mark.parametrize("victim", ["daenerys-targaryen", "danys-handmaiden"])
def test_danys_handmaiden_discards_an_attachment(victim):
    game = table("five+bauble", "daenerys-targaryen danys-handmaiden").attack("military", "five")
    assert game.play(f"kill {victim}", "use danys-handmaiden").me.discard == ["bauble"]


def test_the_qartheen_fanatic_fights_for_anybodys_dragon():
    fanatic = table("qartheen-fanatic", "drogon")["qartheen-fanatic"]
    assert (fanatic.strength, fanatic.icons) == (3, ["military", "intrigue"])


@pytest.mark.parametrize(("answer", "pile", "gold"), [("yes", "play", 0), ("no", "hand", 3)])
def test_the_pentoshi_guildmaster_returns_after_a_big_win(answer, pile, gold):
    game = table(side("four", discard="pentoshi-guildmaster", gold=3)).attack("power", "four")
    game.play("use pentoshi-guildmaster", answer)
    assert (getattr(game.me, pile)[-1], game.me.gold) == ("pentoshi-guildmaster", gold)


def test_xaros_home_draws_for_an_attachment():
    game = marshalling(side("xaros-home well one", hand="bauble"))
    game.play("marshal bauble", "use xaros-home")
    assert (game.me.hand, game["well"].kneeling) == (["filler"], True)


def test_lady_daeneryss_chambers_recover_an_attachment_no_dearer_than_the_character():
    discard = "poisoned-wine blood-of-the-dragon aegons-blade"
    game = marshalling(
        side("lady-daeneryss-chambers", hand="qartheen-fanatic", gold=4, discard=discard)
    )
    game.play("marshal qartheen-fanatic", "use lady-daeneryss-chambers")
    assert choices(game) == ["aegons-blade", "poisoned-wine"]
    assert game.play("choose poisoned-wine").me.hand == ["poisoned-wine"]


def test_forever_burning_weakens_and_comes_back():
    game = table(side(hand="forever-burning", gold=2), "five").play("play forever-burning 1")
    assert (game["five"].strength, game.me.dead) == (4, ["forever-burning"])
    game.until("action").play("use forever-burning 2")
    assert (game.me.hand, game.me.gold) == (["forever-burning"], 0)
