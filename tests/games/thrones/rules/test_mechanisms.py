"""Each general mechanism of the card language, on invented cards."""

from tests.games.thrones.invent import hero, make, spell
from tests.games.thrones.position import card, character, position, side

SLAY = make("slay", "event", 'action = "any"; target = "character"; effects = { do = "kill" }')


def test_a_happening_carries_its_cause_and_its_source():
    mourner = make(
        "mourner", "location",
        'passive = "killed"; card = "character"; cause = "claim"; effects = { do = "gain_power" }',
        'passive = "killed"; card = "character"; by = "event"; effects = { do = "draw" }',
    )  # fmt: skip
    game = position(side("three mourner", hand="slay"), side("one two"), cards=[mourner, SLAY])
    game.play("play slay", "choose one")
    assert (game.me.hand_size, game.me.power) == (1, 0)
    game.attack("military", "three").defend()
    assert (game.me.hand_size, game.me.power) == (1, 2)


def test_a_happening_carries_its_amount():
    echo = make(
        "echo",
        "location",
        'passive = "claims_power"; effects = { do = "gain_gold", amount = "that_amount" }',
    )
    gain = spell('{ do = "gain_power", amount = 3 }')
    assert (
        position(side("echo", hand="spell"), side(), cards=[echo, gain]).play("play spell").me.gold
        == 3
    )


def test_one_happening_serves_any_change_of_zone():
    porter = make(
        "porter",
        "location",
        'passive = "moved"; card = "character"; from = '
        '"dead"; to = "hand"; effects = { do = "gain_gold" }',
    )
    fetch = spell('{ do = "to_hand", cards = { zone = "dead", also = "discard" } }')
    game = position(
        side("porter", hand="spell", dead="one", discard="two"), side(), cards=[porter, fetch]
    )
    assert (sorted(game.play("play spell").me.hand), game.me.gold) == (["one", "two"], 1)


def test_history_tells_copies_apart():
    back = spell('{ do = "put_into_play", cards = { zone = "dead", was = "killed" } }')
    game = position(side("one", hand="slay spell", dead="one one two"), side(), cards=[SLAY, back])
    assert "play spell" not in game.moves
    game.play("play slay", "play spell")
    assert (game.me.play, game.me.dead) == (["one"], ["one", "one", "two"])


def test_history_counts_by_challenge_type_and_ends_with_its_period():
    won = '{ happened = { what = "won_challenge", player = "you", challenge = "power" } }'
    proud = hero("proud", 1, f'if = {won}; effects = {{ do = "modify", strength = 5 }}')
    game = position(side("one two proud"), side(), cards=[proud]).attack("intrigue", "one")
    assert game["proud"].strength == 1
    assert game.attack("power", "two")["proud"].strength == 6
    assert game.until("plot")["proud"].strength == 1


def test_an_immunity_names_its_sources():
    wall = hero(
        "wall",
        1,
        'effects = { do = "rule", rule = "immune", by '
        '= { type = "event", controller = "opponents" } }',
    )
    theirs = position(side(hand="slay"), side("wall"), cards=[wall, SLAY])
    assert "play slay" not in theirs.moves
    assert position(side("wall", hand="slay"), side(), cards=[wall, SLAY]).play(
        "play slay"
    ).me.dead == ["wall"]


def test_a_prohibition_names_who_and_what():
    hush = make(
        "hush",
        "location",
        'effects = { do = "restrict", player = "opponents", '
        'rule = "cannot_trigger", what = "character" }',
    )
    sage = hero("sage", 1, 'action = "any"; limit = 1; effects = { do = "draw" }')
    game = position(side("sage", hand="slay"), side("hush"), cards=[hush, sage, SLAY])
    assert game.moves == ["play slay", "pass"]
    assert "use sage" in position(side("sage hush"), side(), cards=[hush, sage]).moves


def test_a_prohibition_may_hold_only_for_a_time_and_a_type():
    won = '{ happened = { what = "won_challenge", player = "them" }, not = true }'
    law = make(
        "law",
        "location",
        "effects = "
        '{ do = "restrict", player = "each", rule = "cannot_initiate", '
        f'challenge = "military", while = {won} }}',
    )
    game = position(side("one two law"), side(), cards=[law]).until("challenge")
    assert "challenge military 1" not in game.moves
    assert "challenge military 1" in game.attack("power", "one").moves


def test_a_replacement_happens_in_place_of_a_kill():
    shy = hero(
        "shy", 1, 'instead = "killed"; effects = [{ do = "to_deck_bottom" }, { do = "draw" }]'
    )
    mourner = make(
        "mourner",
        "location",
        'passive = "killed"; card = "character"; effects = { do = "gain_power" }',
    )
    game = position(side("shy mourner", hand="slay"), side(), cards=[shy, mourner, SLAY]).play(
        "play slay"
    )
    assert (game.me.dead, game.me.hand, game.me.power) == ([], ["filler"], 0)
    assert game.rules.compiled.cards[game.table.players[0].deck[0]].id == "shy"


def test_a_card_can_replace_its_own_discard():
    eager = hero(
        "eager",
        1,
        'instead = "discarded_from_hand"; zone = "discard"; effects = { do = "put_into_play" }',
    )
    game = position(side("one"), side(hand="eager"), cards=[eager]).attack("intrigue", "one")
    assert (game.rival.play, game.rival.discard) == (["eager"], [])


def test_claim_can_be_replaced_and_a_replacement_can_do_what_it_replaces():
    bluff = make(
        "bluff",
        "location",
        'instead = "satisfies_claim"; player = "opponents"; effects = { do '
        '= "satisfy_claim", player = "that_player", challenge = "power" }',
    )
    game = position(side("two bluff"), side("one*", power=3), cards=[bluff]).attack(
        "military", "two"
    )
    assert (game.rival.play, game.rival.power, game.me.power) == (["one"], 2, 2)


def test_claim_can_be_cancelled():
    parry = make("parry", "event", 'response = "would_satisfy_claim"; effects = { do = "cancel" }')
    game = position(side("two"), side("one*", hand="parry"), cards=[parry]).attack(
        "military", "two"
    )
    assert game.view(1)["prompt"]["text"] == "You may cancel the claim."
    assert game.play("play parry").rival.play == ["one"]


def test_the_winner_can_be_overturned_and_overturned_again():
    lie = make(
        "lie", "event", 'response = "would_win_challenge"; effects = { do = "win_challenge" }'
    )
    for answer, winner in (("pass", 1), ("play lie", 0)):
        game = position(side("two", hand="lie"), side(hand="lie"), cards=[lie]).attack(
            "power", "two"
        )
        assert game.play("play lie", answer).results == [(winner, 2, 0)]


def test_a_card_removed_from_the_game_can_be_brought_back():
    later = (
        '{ do = "later", ability = { passive = "phase_ends", '
        'effects = { do = "put_into_play", cards = "target" } } }'
    )
    banish = spell(f'[{{ do = "remove_from_game" }}, {later}]', 'target = "character"; ')
    game = position(side("one", hand="spell"), side(), cards=[banish]).play("play spell")
    assert (game.me.play, game.me.removed) == ([], ["one"])
    assert (game.until("plot").me.play, game.me.removed) == (["one"], [])


def test_cards_lie_on_a_card_and_go_when_it_does():
    shelf = make(
        "shelf",
        "location",
        'action = "any"; effects = { do = "place_on", choose = { zone = "dead" }, onto = "this" }',
    )
    raze = spell('{ do = "discard", cards = "location" }')
    game = position(side("shelf", hand="spell", dead="one"), side(), cards=[shelf, raze]).play(
        "use shelf"
    )
    assert (game.me.held, game.me.dead) == (["one"], [])
    assert (game.play("play spell").me.held, "one" in game.me.discard) == ([], True)


def test_the_house_card_is_a_piece_only_if_a_card_refers_to_it():
    seal = make(
        "seal",
        "attachment",
        'effects = { do = "provide", bonus = "influence", amount = 2 }',
        attach_to={"type": "house", "controller": "you"},
    )
    game = position(side("one", hand="seal"), side(), phase="marshalling", cards=[seal]).play(
        "marshal seal"
    )
    assert (game["seal"].host.split("#")[0], game.me.influence) == ("house-card-neutral", 2)
    assert "house-card-neutral" in game.rules.catalogue()["cards"]
    assert "house" not in {piece["type"] for piece in position(side(), side()).view()["pieces"]}


SORT = spell(
    '[{ do = "look_at_top", amount = 3 }, { do = "to_hand", choose = { zone = "lifted" } },'
    ' { do = "to_deck_top", choose = { zone = "lifted" }, count = 2 }]'
)


def test_the_top_of_a_deck_is_sorted_in_secret():
    game = position(side(hand="spell", deck="one two three"), side(), cards=[SORT]).play(
        "play spell"
    )
    assert [game.view(seat)["players"][0]["lifted"] for seat in (0, 1)] == [
        ["one", "two", "three"],
        [],
    ]
    game.play("choose two", "choose one", "choose three")
    assert (game.me.hand, game.me.known_top) == (["two"], ["three", "one"])
    assert (game.view(1)["players"][0]["known_top"], game.view(1)["players"][0]["known_hand"]) == (
        [],
        [],
    )
    assert not any(name in line for line in game.log(1) for name in ("One", "Two", "Three"))


def test_revealed_cards_that_are_left_go_back_in_order():
    show = spell('{ do = "reveal_top", amount = 2 }')
    game = position(side(hand="spell", deck="one two"), side(), cards=[show]).play("play spell")
    assert game.view(1)["players"][0]["known_top"] == ["one", "two"]


def test_a_hand_that_one_seat_looked_at_stays_hidden_from_the_rest():
    spy = spell(
        '[{ do = "look_at_hand", to = "left" }, { do = "discard", '
        'choose = { zone = "hand", controller = "left" } }]'
    )
    game = position(side(hand="spell"), side(hand="one two"), side(), cards=[spy]).play(
        "play spell", "choose one@1"
    )
    assert [game.view(seat)["players"][1]["known_hand"] for seat in (0, 2)] == [["two"], []]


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


def test_a_number_is_set_then_added_to_then_capped():
    def changing(how, amount):
        return make(
            how,
            "location",
            f'effects = {{ do = "change", number = "income", how = "{how}", amount = {amount} }}',
        )

    cards = [changing("cap", 6), changing("add", 3), changing("set", 2)]
    assert position(side("cap add set"), side(), cards=cards).me.income == 5
    assert position(side("cap add add set"), side(), cards=cards).me.income == 6


def test_each_player_has_their_own_victory_total():
    plea = make(
        "plea",
        "location",
        'effects = { do = "change", number = "power_to_win", amount = -9, minimum = 10 }',
    )
    game = position(side("one plea", power=9), side(power=12), cards=[plea])
    assert (game.me.power_to_win, game.rival.power_to_win) == (10, 15)
    assert game.attack("intrigue", "one").table.winners == 0b01


def test_a_constant_with_a_limit_changes_so_many_prices():
    sale = make(
        "sale",
        "location",
        'limit = 1; per = "round"; effects = { do = "change", '
        'number = "price", amount = -2, what = "character" }',
    )
    dear = character("dear", 1, cost=3)
    game = position(
        side("sale", hand="dear dear", gold=4), side(), phase="marshalling", cards=[sale, dear]
    )
    assert game.play("marshal dear").me.gold == 3
    assert game.play("marshal dear").me.gold == 0


def test_tokens_are_counted_but_cannot_be_spent():
    mint = make(
        "mint",
        "location",
        'action = "any"; limit = 1; effects = { do = "place_tokens", amount = 3 }',
        'action = "any"; effects = { do = "take_tokens", amount = 2 }',
    )
    dear = spell('{ do = "draw" }', 'costs = { do = "pay_gold" }; ')
    game = position(side("mint", hand="spell"), side(), cards=[mint, dear]).play("use mint 1")
    assert (game["mint"].gold, "play spell" in game.moves) == (3, False)
    assert (game.play("use mint 2")["mint"].gold, game.me.gold) == (1, 2)


def test_a_location_can_be_a_character_for_a_time():
    wake = spell(
        '{ do = "modify", cards = "location", type = "character", strength = 3, gains = "power" }'
    )
    game = position(side("well", hand="spell"), side(), cards=[wake]).play("play spell")
    assert game.attack("power", "well").results == [(0, 3, 0)]
    assert game.until("plot")["well"].type == "location"


def test_a_character_becomes_an_agenda_only_for_a_player_without_one():
    heir = hero(
        "heir",
        1,
        'instead = "killed"; if = { cards = { type = "agenda", controller = '
        '"you" }, not = true }; effects = { do = "become", type = "agenda" }',
    )
    cards = [heir, SLAY, card("cause", "agenda")]
    assert (
        position(side("heir", hand="slay"), side(), cards=cards).play("play slay")["heir"].type
        == "agenda"
    )
    assert position(side("heir", hand="slay", agenda="cause"), side(), cards=cards).play(
        "play slay"
    ).me.dead == ["heir"]


def test_a_borrowed_card_goes_back():
    lure = spell('{ do = "borrow", choose = "character" }')
    game = position(side(hand="spell"), side("one"), cards=[lure]).play("play spell")
    assert (game.me.play, game.until("plot").me.play) == (["one"], [])


def test_a_granted_ability_has_a_move_and_is_the_new_holders_own():
    tutor = make(
        "tutor",
        "location",
        'effects = { do = "grant", cards = { type = "character", controller = "you" }, '
        'ability = { action = "any", costs = { do = "kneel" }, effects = { do = "draw" } } }',
    )
    game = position(side("one tutor"), side("two"), cards=[tutor])
    assert game.moves == ["use one 4", "pass"]
    assert max(game.table.moves(0)) < game.rules.move_count
    assert (game.play("use one 4")["one"].kneeling, game["tutor"].kneeling, game.me.hand_size) == (
        True,
        False,
        1,
    )


def test_a_condition_can_be_watched_at_all_times():
    miser = hero(
        "miser",
        1,
        'passive = "at_any_time"; if = { of = "gold", at_most = 0 }; effects = { do = "discard" }',
    )
    waste = spell('{ do = "lose_gold" }')
    game = position(side("miser", hand="spell", gold=1), side(), cards=[miser, waste])
    assert (game.me.play, game.play("play spell").me.play) == (["miser"], [])


def test_a_season_holds_only_while_its_card_says_so():
    raven = hero("raven", 1, 'effects = { do = "hold_season", season = "winter" }')
    game = position(side("raven", hand="slay"), side(), cards=[raven, SLAY])
    assert (game.view()["season"], game.play("play slay").view()["season"]) == ("winter", "neither")


def test_an_epic_phase_follows_dominance_with_one_challenge_each():
    battle = spell(
        '{ do = "epic_phase", challenge = "power", steps = { do = "change_claim", amount = 2 } }'
    )
    game = position(
        side("one two", hand="spell"), side(power=5), phase="dominance", cards=[battle]
    ).play("play spell")
    assert (game.until("challenge").view()["phase"], game.moves) == (
        "epic",
        ["challenge power 1", "done"],
    )
    assert (game.attack("power", "one").rival.power, game.moves) == (2, ["done"])
    assert game.until("plot").view()["round"] == 2


def test_a_phase_can_be_skipped():
    sloth = spell(
        '{ do = "restrict", rule = "skips_phase", while = { phase = "standing" }, until = "round" }'
    )
    game = position(side("one*", hand="spell"), side(), cards=[sloth]).play("play spell")
    assert game.until("plot")["one"].kneeling


def test_a_phase_can_be_repeated():
    again = spell('{ do = "restrict", rule = "repeats_phase" }')
    game = position(side("one", hand="spell"), side(), phase="dominance", cards=[again]).play(
        "play spell"
    )
    assert game.until("plot").me.power == 2


def test_a_round_can_end_in_the_middle_of_a_challenge():
    doom = make(
        "doom", "event", 'response = "attacks"; card = "character"; effects = { do = "end_round" }'
    )
    tithe = make("tithe", "location", 'passive = "phase_ends"; effects = { do = "gain_gold" }')
    game = (
        position(side("one tithe"), side(hand="doom"), cards=[doom, tithe])
        .attack("power", "one")
        .play("play doom")
    )
    assert (game.asked[1], game.results, game["one"].kneeling, game.me.gold) == (
        "plot",
        [],
        True,
        4,
    )
    assert (game.view()["challenge"], game.rival.discard) == (None, ["doom"])


def test_a_challenge_can_be_made_out_of_turn():
    raid = spell('{ do = "restrict", rule = "may_challenge", challenge = "power", once = true }')
    game = position(side("one two", hand="spell"), side(), phase="draw", cards=[raid]).play(
        "play spell"
    )
    game.play("challenge power 1", "attack one", "done")
    assert game.results == [(0, 1, 0)]
    assert game.until("challenge").me.challenges_left == ["military", "intrigue", "power"]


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
