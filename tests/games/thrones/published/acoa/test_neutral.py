from tests.games.thrones.position import card, character, side
from tests.games.thrones.published.acoa.epics import epic
from tests.games.thrones.published.tables import (
    choices,
    dominance,
    marshalling,
    offered,
    price,
    revealing,
    table,
)

RAVEN = character("raven", 2, traits=["Raven"], cost=2)
BEAST = character("beast", 2, traits=["Creature"], cost=2)
CROW = character("crow", 2, traits=["Night's Watch"], cost=2)
KNIGHT = character("knight", 2, traits=["Knight"], cost=2)
WILDLING = character("wildling", 2, traits=["Wildling"], cost=2)
ARMY = character("army", 2, traits=["Army"], cost=2)
BANNER = card("banner", "attachment", traits=["Banner"])
BATTLE = card("battle", "plot", traits=["Military Battle"], claim=1)
CLERK = character("clerk", 2, icons=["intrigue"])
GAMBIT = card("gambit", "plot", traits=["Intrigue Gambit"], claim=1)
KING = character("king", 2, traits=["King"], cost=2)
LORD = character("lord", 2, traits=["Lord"], cost=2)
QUEEN = character("queen", 2, traits=["Queen"], cost=2)
STARK = character("stark", 2, house="stark", cost=2)
STRUGGLE = card("struggle", "plot", traits=["Power Struggle"], claim=1)


def test_kill_for_your_king_follows_your_own_military_battle():
    assert revealing(
        "battle", side(hand="kill-for-your-king"), "one clerk", cards=[BATTLE, CLERK]
    ).play("play kill-for-your-king").rival.dead == ["clerk"]
    assert not offered(
        revealing(
            "gambit battle", side(hand="kill-for-your-king"), "clerk", cards=[BATTLE, CLERK, GAMBIT]
        ),
        "play kill-for-your-king",
    )


def test_die_for_your_king_trades_a_death_for_a_king_or_queen():
    game = (
        table(
            "one",
            side("two*", hand="die-for-your-king", dead="king lord", discard="queen"),
            cards=[KING, LORD, QUEEN],
        )
        .attack("military", "one")
        .play("play die-for-your-king")
    )
    assert choices(game) == ["king", "queen"]
    assert game.play("choose king").rival.hand == ["king"]
    assert not offered(
        table("one", side("king*", hand="die-for-your-king"), cards=[KING]).attack(
            "military", "one"
        ),
        "play die-for-your-king",
    )


def test_questioned_claim_holds_a_player_with_no_king_to_one_kind_of_challenge():
    game = table("one", side("king", hand="questioned-claim"), cards=[KING]).play(
        "play questioned-claim", "option 2"
    )
    assert game.moves == ["challenge intrigue 1", "done"]
    assert len(game.play("done").moves) == 4


def test_bringers_of_law_never_attack_and_rise_to_defend():
    assert table("bringers-of-law").moves == ["done"]
    assert (
        "defend bringers-of-law"
        in table("one", "bringers-of-law*").attack("power", "one").play("use bringers-of-law").moves
    )
    assert not offered(
        table("one", "", "bringers-of-law*").attack("power", "one"), "use bringers-of-law"
    )


def test_jaqen_hghar_acoa_buys_a_keyword_but_never_an_immunity():
    game = table(side("jaqen-hghar-acoa", power=1)).play("use jaqen-hghar-acoa")
    assert not any("mmune" in each["label"] for each in game.view(0)["prompt"]["options"])
    assert (game.play("option 3")["jaqen-hghar-acoa"].keywords, game.me.power) == (["deadly"], 0)
    assert not offered(table("jaqen-hghar-acoa"), "use jaqen-hghar-acoa")


def test_too_proud_to_bow_discards_all_neutrals_for_an_influence_each():
    game = dominance(side("well one", hand="too-proud-to-bow"), "two stark", cards=[STARK]).play(
        "play too-proud-to-bow"
    )
    assert (game.me.play, game.rival.play) == (["well"], ["stark"])
    assert not offered(
        dominance(side("well one", hand="too-proud-to-bow"), "two three"), "play too-proud-to-bow"
    )


def test_battle_of_ruby_ford_allows_one_challenge_of_any_kind_with_two_claim():
    game = epic("one two", side(power=5))
    assert (len(game.moves), game.me.held) == (4, ["battle-of-ruby-ford"])
    assert (game.attack("power", "one").rival.power, game.moves) == (3, ["done"])
    assert game.play("done", "done").me.dead == ["battle-of-ruby-ford"]


def test_battle_of_ruby_ford_is_barred_by_a_dead_copy():
    me = side(hand="battle-of-ruby-ford", dead="battle-of-ruby-ford")
    assert not offered(table(me, phase="plot"), "play battle-of-ruby-ford")


def test_desperate_tactics_swaps_an_army_for_a_smaller_one_for_the_phase():
    game = table(
        side("stormcrows", hand="desperate-tactics army turncloak-mercenaries one"), cards=[ARMY]
    ).play("play desperate-tactics")
    assert choices(game) == ["army"]
    assert game.play("choose army").me.play == ["army"]
    assert {"army", "stormcrows"} <= set(game.until("plot").me.hand)


def test_lie_for_your_king_recovers_an_event_after_your_gambit():
    assert (
        "boon"
        in revealing(
            "gambit", side(hand="lie-for-your-king", discard="boon one"), "", cards=[GAMBIT]
        )
        .play("play lie-for-your-king")
        .me.hand
    )
    assert not offered(
        revealing(
            "battle gambit",
            side(hand="lie-for-your-king", discard="boon"),
            "",
            cards=[BATTLE, GAMBIT],
        ),
        "play lie-for-your-king",
    )


def test_starve_for_your_king_adds_four_income_after_your_struggle():
    assert (
        revealing("struggle", side(hand="starve-for-your-king"), "", cards=[STRUGGLE])
        .play("play starve-for-your-king")
        .me.gold
        == 4
    )
    assert not offered(
        revealing(
            "battle struggle", side(hand="starve-for-your-king"), "", cards=[BATTLE, STRUGGLE]
        ),
        "play starve-for-your-king",
    )


def test_for_family_and_honor_gives_renown_and_rest_to_the_bannered():
    game = (
        table(side("one+banner two+bauble", hand="for-family-and-honor"), cards=[BANNER])
        .play("play for-family-and-honor")
        .attack("power", "one two")
    )
    assert [(game[each].power, game[each].kneeling) for each in ("one", "two")] == [
        (1, False),
        (0, True),
    ]


def test_the_gift_cheapens_a_crow():
    game = marshalling(side("the-gift", hand="crow knight", gold=2), cards=[CROW, KNIGHT]).play(
        "use the-gift"
    )
    assert (price(game, "crow"), price(game, "knight")) == (1, 2)
    assert game.play("marshal crow").me.hand == ["knight"]


def test_the_gift_draws_beside_an_epic_battle_once_the_discount_is_used():
    game = table(
        side("the-gift", hand="battle-of-ruby-ford crow", plots="rich calm"),
        phase="plot",
        cards=[CROW],
    )
    game.play("play battle-of-ruby-ford", "plot rich", "plot lull", "seat 0", "use the-gift")
    assert game.me.hand.count("filler") == 2
    assert game.play("marshal crow").me.hand.count("filler") == 3


def test_the_land_beyond_the_wall_cheapens_a_wildling():
    game = marshalling(
        side("the-land-beyond-the-wall", hand="wildling knight", gold=2), cards=[KNIGHT, WILDLING]
    ).play("use the-land-beyond-the-wall")
    assert (price(game, "wildling"), price(game, "knight")) == (1, 2)
    assert game.play("marshal wildling").me.hand == ["knight"]


def test_the_land_beyond_the_wall_draws_beside_an_epic_battle_once_the_discount_is_used():
    game = table(
        side("the-land-beyond-the-wall", hand="battle-of-ruby-ford wildling", plots="rich calm"),
        phase="plot",
        cards=[WILDLING],
    )
    game.play(
        "play battle-of-ruby-ford",
        "plot rich",
        "plot lull",
        "seat 0",
        "use the-land-beyond-the-wall",
    )
    assert game.me.hand.count("filler") == 2
    assert game.play("marshal wildling").me.hand.count("filler") == 3


def test_the_neck_cheapens_a_beast():
    game = marshalling(side("the-neck", hand="beast knight", gold=2), cards=[BEAST, KNIGHT]).play(
        "use the-neck"
    )
    assert (price(game, "beast"), price(game, "knight")) == (1, 2)
    assert game.play("marshal beast").me.hand == ["knight"]


def test_the_neck_draws_beside_an_epic_battle_once_the_discount_is_used():
    game = table(
        side("the-neck", hand="battle-of-ruby-ford beast", plots="rich calm"),
        phase="plot",
        cards=[BEAST],
    )
    game.play("play battle-of-ruby-ford", "plot rich", "plot lull", "seat 0", "use the-neck")
    assert game.me.hand.count("filler") == 2
    assert game.play("marshal beast").me.hand.count("filler") == 3


def test_herald_of_the_king_stops_a_search_unless_a_plot_makes_it():
    game = table(side("jeyne-westerling", deck="king"), "herald-of-the-king", cards=[KING]).play(
        "use jeyne-westerling", "use herald-of-the-king"
    )
    assert (game.me.hand, game.rival.discard, game.asked) == (
        [],
        ["herald-of-the-king"],
        (0, "challenge"),
    )
    assert table(side(hand="boon"), "herald-of-the-king").play("play boon").me.gold == 1
    assert revealing(
        "a-time-for-ravens", side(deck="raven"), "herald-of-the-king", cards=[RAVEN]
    ).moves == ["choose raven"]
