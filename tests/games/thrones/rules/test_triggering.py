"""Who may trigger an ability and from where, what it chooses, and what a cancel sees of it."""

from tests.games.thrones.invent import SLAY, make, spell
from tests.games.thrones.position import character, position, side


def test_groups_keep_targets_apart():
    picks = (
        'targets = [{ do = "choose", choose = "character", as = "the weak" }, { do = '
        '"choose", choose = { type = "character", but = "the weak" }, as = "the strong" }]; '
    )
    shift = spell(
        '[{ do = "modify", cards = "the weak", strength = -1 }, '
        '{ do = "modify", cards = "the strong", strength = 1 }]',
        picks,
    )
    game = position(side("one two three", hand="spell"), side(), cards=[shift]).play(
        "play spell", "choose two"
    )
    assert game.moves == ["choose one", "choose three"]
    game.play("choose three")
    assert [game[name].strength for name in ("one", "two", "three")] == [1, 1, 4]


def test_only_options_that_would_do_something_are_offered():
    pick = spell(
        '{ do = "choose_one", options = [{ do = "draw" }, { do = "kill", '
        'cards = "character" }, [{ do = "gain_gold" }, { do = "gain_power" }]] }'
    )
    game = position(side(hand="spell"), side(), cards=[pick]).play("play spell")
    labels = [option["label"] for option in game.view(0)["prompt"]["options"]]
    assert (game.moves, labels[0]) == (["option 1", "option 3"], "Draw 1 card")
    assert (game.play("option 3").me.gold, game.me.power) == (1, 1)


def test_a_trait_can_be_named_among_more_than_a_mask_holds():
    crowd = [
        character(f"extra-{n}", 0, traits=[f"Trait {n}{m}" for m in "abcdefghij"]) for n in range(8)
    ]
    rally = spell(
        '[{ do = "name_trait" }, { do = "modify", cards = { named_trait = true }, strength = 2 }]'
    )
    game = position(
        side(" ".join(each.id for each in crowd), hand="spell"), side(), cards=[rally, *crowd]
    )
    assert game.play("play spell").view(0)["prompt"]["options"][-1]["label"] == "Trait 7j"
    game.play("option 80")
    assert (game["extra-7"].strength, game["extra-6"].strength) == (2, 0)


def test_a_cancel_sees_the_costs_and_targets_of_an_effect():
    guard = make(
        "guard",
        "event",
        'response = "triggered"; if = [{ effect_chooses = { controller = "you" '
        '} }, { effect_costs = "gold", not = true }]; effects = { do = "cancel" }',
    )
    paid = spell('{ do = "kill" }', 'costs = { do = "pay_gold" }; target = "character"; ')
    for moves, offered in (
        (("slay", "two"), True),
        (("slay", "one"), False),
        (("spell", "two"), False),
    ):
        game = position(
            side("one", hand="slay spell", gold=1),
            side("two", hand="guard"),
            cards=[SLAY, paid, guard],
        )
        assert (
            "play guard" in game.play(f"play {moves[0]}", f"choose {moves[1]}").moves
        ) == offered


def test_a_passive_can_be_cancelled():
    tithe = make("tithe", "location", 'passive = "won_challenge"; effects = { do = "gain_gold" }')
    veto = make("veto", "event", 'response = "passive_begins"; effects = { do = "cancel" }')
    game = position(side("one tithe"), side(hand="veto"), cards=[tithe, veto]).attack(
        "power", "one"
    )
    assert game.play("play veto").me.gold == 0


def test_a_card_can_be_played_from_another_pile():
    loot = make(
        "loot",
        "location",
        'limit = 1; effects = { do = "restrict", rule = "may_play", '
        'what = { zone = "discard", controller = "opponents", top = 1 } }',
    )
    game = position(side("loot"), side(discard="one two"), phase="marshalling", cards=[loot])
    assert game.moves == ["marshal two@1", "done"]
    assert (game.play("marshal two@1").me.play, game.moves) == (["loot", "two"], ["done"])


def test_any_player_may_trigger_some_abilities():
    well = make(
        "font", "location", 'action = "any"; anyone = true; limit = 1; effects = { do = "draw" }'
    )
    assert position(side(), side("font"), cards=[well]).play("use font").me.hand_size == 1
