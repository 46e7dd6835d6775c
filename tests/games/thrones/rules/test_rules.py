"""Setup, the phases, uniques, victory and the timing structure."""

from copy import copy

import pytest

import fourcrowns
from fourcrowns.engine.chance import seeded_rng
from fourcrowns.engine.events import NOBODY
from fourcrowns.games.thrones.rules.model.frames import ROUND_FRAME, SETUP_FRAME
from tests.games.thrones.position import Game, card, character, position, side

HERO = character("hero", 2, unique=True, cost=3)
STUDY = card("study", "event", {"action": "challenges", "effects": {"do": "draw", "amount": 2}})


def setting_up(hand, cards=(), house="stark", **options):
    """Seat 0 holds these cards at setup."""
    game = position(side(hand=hand, house=house), side(), cards=cards, **options)
    table = game.rules.blank()
    for player, laid in zip(table.players, game.table.players, strict=True):
        player.hand, player.deck, player.seen = laid.hand, laid.deck, laid.seen
        player.plots = laid.plots
    table.push(ROUND_FRAME, NOBODY)
    table.push(SETUP_FRAME, NOBODY)
    return Game(game.rules, table)


def test_setup_spends_five_gold_counting_the_penalty_and_draws_back_to_seven():
    game = setting_up("mint-clerk hired-blade road-warden").play("place mint-clerk")
    assert game.moves == ["place road-warden", "done"]
    game.play("place road-warden", "done")
    assert (game.view(1)["pieces"], game.view(1)["players"][0]["hand_size"]) == ([], 3)
    game.play("done")
    assert (game.me.play, game.me.hand_size) == (["mint-clerk", "road-warden"], 7)


def test_setup_takes_no_duplicate_or_event_and_one_limited_card():
    cards = [character("hero", 2, unique=True)]
    game = setting_up("hero hero toll-bridge wayside-inn forged-orders", cards)
    assert game.play("place hero", "place toll-bridge").moves == ["done"]


def test_a_setup_attachment_needs_a_legal_host():
    game = setting_up("sworn-shield gilded-fetters hired-blade one", house="lannister")
    assert game.play("place hired-blade").moves == ["place one", "done"]
    game.play("place one", "place sworn-shield", "done", "done")
    assert game["sworn-shield"].host == game["one"].ref


def test_setup_may_put_a_card_into_shadows_and_triggers_nothing():
    boast = {"passive": "enters_play", "effects": {"do": "claim_power"}}
    game = setting_up("mother-nightjar proud", [character("proud", 1, abilities=[boast])])
    game.play("place mother-nightjar", "place proud", "done", "done")
    assert (game.me.shadows, game.me.power) == (["mother-nightjar"], 0)


def test_casual_setup_cards_do_not_block_each_other():
    match = fourcrowns.new_match("thrones", setup=["stark", "stark"], seed="any")
    lord = [n for n, c in enumerate(match.ruleset.compiled.cards) if c.id == "old-greymuzzle"]
    for player, number in zip(match.state.players, lord, strict=True):
        player.hand[0] = number
    for seat in (0, 1):
        match.play(seat, "place old-greymuzzle")
        match.play(seat, "done")
    assert [p["card"] for p in match.view(None)["pieces"]].count("old-greymuzzle") == 2


def test_the_mulligan_is_an_option_and_comes_once():
    assert "mulligan" not in setting_up("one").moves
    game = setting_up("one", mulligan=True).play("mulligan")
    assert (game.me.hand_size, "mulligan" in game.moves) == (7, False)


def test_initiative_counts_bonuses_and_a_tie_goes_to_the_least_power():
    for me, rival, winner in (
        (side("petition-hall*", power=3), side(), 0),
        (side(power=3), side(power=2), 1),
    ):
        game = position(me, rival, phase="plot").play("plot lull", "plot lull")
        assert game.asked == (winner, "first-player")


def test_a_chosen_plot_is_secret_until_all_have_chosen():
    game = position(side(plots="war lull"), side(), phase="plot").play("plot war")
    assert (game.log(1)[-1], game.view(1)["players"][0]["plots"]) == (
        "Red chose a plot.",
        ["war", "lull"],
    )


def test_the_used_plots_return_once_the_last_has_taken_effect():
    game = position(side(plots="war"), side(), phase="plot").play("plot lull", "seat 0")
    assert (game.me.plots, game.me.used_plots) == (["quiet"], [])
    assert (game.rival.plots, game.rival.used_plots) == (["lull"], ["quiet"])


def test_at_most_three_extra_cards_are_drawn_in_a_round():
    game = position(side(hand="study study study"), side(), cards=[STUDY])
    game.play("play study", "play study")
    assert (game.me.hand.count("filler"), game.asked) == (3, (0, "challenge"))


def test_an_empty_deck_is_neither_a_loss_nor_reshuffled():
    game = position(side(discard="one"), side(), phase="plot")
    game.table.players[0].deck, game.table.players[0].seen = [], []
    game.play("plot lull", "plot lull", "seat 0")
    assert (game.asked, game.me.hand, game.me.discard) == ((0, "marshal"), [], ["one"])


def test_income_is_counted_as_the_turn_begins_from_kneeling_cards_too():
    me = side("toll-bridge*", hand="market-square", plot="harvest-tithe")
    game = position(me, side(plot="harvest-tithe"), phase="marshalling")
    assert (game.play("marshal market-square").me.gold, game.rival.gold) == (4, 0)


def test_another_houses_card_costs_two_more():
    me = side(hand="mint-clerk barrow-sentinel", gold=6, house="stark")
    game = position(me, side(), phase="marshalling")
    assert game.play("marshal mint-clerk").me.gold == 2
    assert game.play("marshal barrow-sentinel").me.gold == 0


def test_a_duplicate_is_free_and_a_dead_copy_blocks_the_card():
    game = position(side("hero", hand="hero"), side(), phase="marshalling", cards=[HERO])
    assert game.play("marshal hero")["hero"].duplicates == 1
    me = side(hand="hero", dead="hero", gold=9)
    assert position(me, side(), phase="marshalling", cards=[HERO]).moves == ["done"]


def test_a_duplicate_saves_from_a_return_to_hand():
    game = position(side("hero+hero"), side(hand="repaid-in-kind"), cards=[HERO])
    game.attack("power", "hero").play("play repaid-in-kind", "save hero")
    assert (game.me.play, game.me.hand) == (["hero"], [])


def test_attachments_are_discarded_with_their_host_or_when_it_stops_fitting():
    game = position(side("five"), side("one+thunder-maul")).attack("military", "five").defend()
    assert (game.rival.dead, game.rival.discard) == (["one"], ["thunder-maul"])
    bed = card("bed", "attachment", attach_to={"state": "standing"})
    assert position(side("one+bed"), side(), cards=[bed]).attack("power", "one").me.discard == [
        "bed"
    ]


def test_each_type_of_challenge_is_made_once_a_round_and_the_attacker_wins_ties():
    game = position(side("two two"), side("two")).attack("power", "two").defend("two")
    assert game.results == [(0, 2, 2)]
    assert game.moves == ["challenge military 1", "challenge intrigue 1", "done"]


def test_a_winning_defender_claims_nothing():
    game = position(side("one", power=2), side("two")).attack("power", "one").defend("two")
    assert (game.me.power, game.rival.power) == (2, 0)


@pytest.mark.parametrize(("gold", "powers"), [(0, (0, 1)), (1, (0, 0)), (2, (1, 0))])
def test_dominance_counts_standing_strength_and_gold(gold, powers):
    game = position(side("one five*", gold=gold), side("two"), phase="dominance")
    assert (game.me.power, game.rival.power) == powers
    assert (game["five"].kneeling, game.me.gold) == (False, 0)


def test_influence_beyond_the_cost_is_wasted():
    cards = [character("lurker", 1, "ambush", cost=1)]
    game = position(side("well market-square", hand="lurker"), side(), cards=cards)
    assert game.play("ambush lurker").moves == ["spend well", "spend market-square"]
    assert game.play("spend well").me.influence == 1


def test_taking_control_of_power_can_win_the_game():
    game = position(side("one", hand="turn-the-coat", power=12), side("hired-blade:2"))
    game.attack("intrigue", "one").play("play turn-the-coat")
    assert (game.table.ending().winners, game.table.ending().reason) == ([0], "power")


def test_the_first_player_chooses_among_simultaneous_winners():
    sides = side("five"), side("jewel"), side(power=14), side(power=14)
    game = position(*sides, cards=[character("jewel", 1, prized=1)])
    game.attack("military", "five").defend()
    assert (game.asked, game.moves) == ((0, "winner"), ["seat 2", "seat 3"])
    assert game.play("seat 3").table.ending().winners == [3]


def test_after_the_last_round_the_most_power_wins_and_a_tie_is_shared():
    game = position(side(power=4), side(power=3), side(power=4))
    game.table.round = 30
    ending = game.play("done", "done", "done").table.ending()
    assert (ending.winners, ending.reason) == ([0, 2], "round-limit")


def test_a_cancel_can_be_cancelled_and_costs_stay_paid():
    game = position(
        side(hand="called-in-debt forged-orders", gold=1), side("five", hand="forged-orders")
    )
    game.play("play called-in-debt", "play forged-orders")
    countered = copy(game)
    countered.table = game.table.clone()
    assert (game.play("pass")["five"].kneeling, game.me.gold) == (False, 0)
    assert countered.play("play forged-orders")["five"].kneeling


def test_passives_come_before_responses_and_each_response_answers_once():
    gain = {"do": "gain_gold"}
    cards = [
        character("eager", 1, abilities=[{"response": "won_challenge", "effects": gain}]),
        character("sure", 1, abilities=[{"passive": "won_challenge", "effects": gain}]),
    ]
    game = position(side("eager sure"), side(), cards=cards).attack("power", "eager")
    assert (game.asked, game.me.gold) == ((0, "response"), 1)
    assert (game.play("use eager").asked, game.me.gold) == ((0, "challenge"), 2)


def test_a_save_chooses_among_cards_that_die_together():
    rival = side("priest-of-the-tides scarred-reaver")
    game = position(side("five", plot="war"), rival).attack("military", "five").defend()
    assert game.play("use priest-of-the-tides").asked == (1, "subject")
    assert game.play("choose scarred-reaver").rival.dead == ["priest-of-the-tides"]


def test_lasting_effects_end_with_their_period():
    def lift(until):
        effect = {"do": "modify", "strength": 1, "until": until}
        return card(until, "event", {"action": "challenges", "target": {}, "effects": effect})

    periods = ["challenge", "phase", "round"]
    me = side("one", hand=" ".join(periods), always_ask=True)
    game = position(me, side(), cards=list(map(lift, periods))).attack("power", "one")
    seen = [game.play(*(f"play {period}" for period in periods)).until("action")["one"].strength]
    seen.append(game.until("challenge")["one"].strength)
    seen.append(game.play("done", "done", "pass")["one"].strength)
    assert [*seen, game.until("plot")["one"].strength] == [4, 3, 2, 1]


def test_an_ability_is_used_at_most_twenty_times_in_a_window():
    mint = card("mint", "location", {"action": "challenges", "effects": {"do": "gain_gold"}})
    game = position(side("mint"), side(), cards=[mint]).play(*["use mint"] * 20)
    assert (game.me.gold, game.asked) == (20, (0, "challenge"))


def test_passives_that_feed_each_other_stop():
    abilities = [
        {"passive": "knelt", "effects": {"do": "stand"}},
        {"passive": "stood", "effects": {"do": "kneel"}},
    ]
    game = position(side("loop"), side(), cards=[character("loop", 1, abilities=abilities)])
    assert game.attack("power", "loop").results == [(0, 1, 0)]


def test_nothing_shows_who_is_asked_in_a_window_or_that_they_passed():
    holding, bluffing = (
        position(side("one"), side(hand=hand), side()).attack("power", "one")
        for hand in ("shifting-sands", "five")
    )
    assert holding.asked == (1, "action")
    assert holding.rules.waiting_for(holding.table) == []
    assert holding.view(0)["prompt"] is None
    assert holding.settle().log(2) == bluffing.log(2)


def test_a_seat_may_be_asked_in_every_window():
    game = position(side("one"), side(always_ask=True))
    assert (game.asked, game.moves) == ((1, "action"), ["pass"])
    kinds = set()
    game.attack("military", "one")
    while game.moves == ["pass"]:
        kinds.add(game.asked)
        game.play("pass")
    assert kinds == {(1, "action"), (1, "response")}


def test_what_a_seat_has_seen_survives_a_new_deal():
    rival = side("barrow-sentinel one", hand="five repaid-in-kind", deck="two three")
    game = position(side("four", hand="well", deck="one two"), rival)
    game.attack("military", "four").defend().play("kill barrow-sentinel", "play repaid-in-kind")
    for seed in "abcdef":
        for seat in (0, 1):
            dealt = game.rules.view(game.table.resample(seat, seeded_rng(seed)), 1 - seat)
            assert dealt["players"][1]["known_top"] == ["barrow-sentinel"]
            assert seat == 0 or "four" in dealt["hand"]


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("attack two#4", "it is kneeling"),
        ("attack hired-blade#3", "it has no power icon"),
        ("marshal five", "cards are marshalled in your own marshalling turn"),
        ("play study", "that card is not in your hand"),
    ],
)
def test_a_refusal_names_its_rule(move, why):
    game = position(side("one hired-blade two*", hand="five"), side()).play("challenge power 1")
    assert game.rules.why_not(game.table, 0, move) == why
