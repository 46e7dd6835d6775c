import pytest

import fourcrowns
from fourcrowns.engine.chance import seeded_rng
from tests.games.call_of_the_cards.position import Position


def gold(count):
    return " gold" * count


def new(**wishes):
    return fourcrowns.new_match("call-of-the-cards", **{"seed": "rules", **wishes})


def test_the_box_holds_108_cards_with_the_rulebooks_numbers():
    rules = new().ruleset
    faces = rules.catalogue()
    assert 2 * len(rules.box.deck) + len(rules.quests) == 108
    assert [(card, face["cost"], face["power"]) for card, face in faces["cards"].items()] == [
        ("gold", 0, 0), ("rogue", 1, 1), ("shadow-thief", 1, 1), ("forest-scout", 2, 2),
        ("dwarven-smith", 2, 2), ("captain", 2, 3), ("siege-engineer", 3, 4), ("elf-archer", 3, 4),
        ("healer", 2, 2), ("ring", 4, 0), ("shield", 4, 0), ("crown", 4, 0), ("amulet", 3, 0),
        ("boots", 2, 0), ("sword", 6, 0),
    ]  # fmt: skip
    quests = " ".join(f"{quest['power']}/{quest['vp']}" for quest in faces["quests"].values())
    assert quests == "3/1 3/1 3/1 4/1 4/1 4/1 5/1 5/2 5/2 6/2 6/2 6/2 7/2 8/2 9/3 10/3"


def test_both_start_with_five_and_draw_on_their_first_turn():
    match = new(options={"first_player": 1})
    assert match.to_act == (1,)
    assert [player["hand_size"] for player in match.view(None)["players"]] == [5, 6]
    centre = match.view(None)["centre"]
    match.play(1, "end")
    assert [player["hand_size"] for player in match.view(None)["players"]] == [6, 6]
    assert match.view(None)["centre"] == centre
    assert len(centre) == 3


def test_the_seed_picks_who_starts():
    assert {new(seed=seed).to_act for seed in range(12)} == {(0,), (1,)}


def test_the_worked_examples_hand_takes_patrol_on_turn_one():
    game = Position(hand="rogue captain gold gold shield elf-archer")
    game.play("recruit captain", "quest patrol")
    assert (game.me["vp"], game.me["discards"]) == (1, ["gold", "gold"])


@pytest.mark.parametrize(
    ("party", "power"),
    [("healer", 3), ("healer healer", 8), ("captain rogue ring", 6), ("healer healer ring", 10)],
)
def test_power_adds_up(party, power):
    assert Position(in_play=party).me["power"] == power


def test_a_quest_uses_no_power_and_its_replacement_can_be_claimed_at_once():
    game = Position(in_play="captain", quests="village dragon").play(
        "quest patrol", "quest village"
    )
    assert (game.me["vp"], game.me["power"]) == (2, 3)
    assert game.view["centre"] == ["dragon", "assassin", "coronation"]


def test_the_game_ends_the_moment_someone_has_five():
    game = Position(in_play="captain", vp=(4, 4)).play("quest patrol")
    assert game.match.outcome == fourcrowns.Outcome((0,), (1, -1), "victory-points")


def test_steady_allows_one_quest_a_turn():
    game = Position(in_play="captain captain", preset="steady").play("quest patrol")
    with pytest.raises(fourcrowns.IllegalMove, match="only 1 quest a turn"):
        game.play("quest assassin")


def test_one_recruit_a_turn_and_two_from_the_turn_after_boots():
    game = Position(hand="boots rogue rogue rogue" + gold(6)).play("acquire boots", "recruit rogue")
    assert "recruit rogue" not in game.moves
    game.play("end", "end", "recruit rogue", "recruit rogue")
    assert "recruit rogue" not in game.moves


def test_one_artifact_a_turn_except_for_the_designer():
    hand = "boots amulet" + gold(5)
    assert "acquire amulet" not in Position(hand).play("acquire boots").moves
    assert "acquire amulet" in Position(hand, preset="designer").play("acquire boots").moves


def test_a_second_artifact_may_be_acquired_but_adds_nothing():
    game = Position(hand="ring" + gold(4), in_play="ring rogue").play("acquire ring")
    assert (game.me["artifacts"], game.me["power"]) == (["ring", "ring"], 2)


def test_the_shield_lowers_a_quest_and_the_sword_raises_its_prize():
    assert Position(in_play="forest-scout shield sword").play("quest patrol").me["vp"] == 2


@pytest.mark.parametrize(
    ("in_play", "behind", "underdog", "drawn"),
    [
        ("", 1, True, 1),
        ("", 2, True, 2),
        ("amulet", 0, True, 2),
        ("amulet", 2, True, 3),
        ("", 3, False, 1),
    ],
)
def test_the_amulet_and_underdogs_resolve_stack(in_play, behind, underdog, drawn):
    game = Position(in_play=in_play, vp=(0, behind), underdog=underdog).play("end", "end")
    assert game.me["hand_size"] == drawn


def test_the_smith_draws_a_card():
    game = Position(hand="dwarven-smith gold gold", deck="sword").play("recruit dwarven-smith")
    assert game.view["hand"] == ["sword"]


def test_the_thief_can_hit_gold():
    game = Position(hand="shadow-thief gold", rival_hand="gold healer")
    game.chance.faces["thief"] = [1]
    assert game.play("recruit shadow-thief").rival["discards"] == ["gold"]


def test_the_thief_does_nothing_to_an_empty_hand():
    assert Position(hand="shadow-thief gold").play("recruit shadow-thief").rival["discards"] == []


def test_the_crown_shows_its_owner_the_top_card_once_a_turn():
    game = Position(in_play="crown", deck="sword gold").play("peek")
    assert game.view["top_card"] == "sword"
    assert "peek" not in game.moves
    for other in (1, None):
        assert "sword" not in str([game.match.view(other), game.match.log(other)]).lower()
    game.play("end", "end")
    assert (game.view["hand"], game.view["top_card"]) == (["sword"], None)
    assert "peek" in game.moves


def test_a_discard_draws_a_replacement_once_a_turn():
    game = Position(hand="sword boots", deck="gold").play("discard sword")
    assert game.view["hand"] == ["gold", "boots"]
    assert "discard boots" not in game.moves


def test_the_designers_discards_draw_nothing_and_have_no_limit():
    game = Position(hand="sword boots", preset="designer").play("discard sword", "discard boots")
    assert game.view["hand"] == []


def test_an_empty_deck_is_remade_from_the_discards_except_for_the_designer():
    hand, turn = "rogue gold", ("recruit rogue", "end", "end")
    game = Position(hand, deck="").play(*turn)
    assert (game.view["hand"], game.chance.shuffled) == (["gold"], ["deck-0"])
    assert Position(hand, deck="", preset="designer").play(*turn).view["hand"] == []


def test_a_rival_who_counts_cards_knows_the_hand_held_at_a_reshuffle():
    game = Position(hand="captain sword gold gold", deck="").play("recruit captain", "end", "end")
    sword = game.rules.cards.index("sword")
    for seed in range(20):
        assert game.race.resample(1, seeded_rng(str(seed))).players[0].hand[sword] == 1


@pytest.mark.parametrize("picks", [0, 1, 2])
def test_the_second_player_may_mulligan_up_to_two_in_secret(picks):
    match = new(preset="tournament", options={"first_player": 0})
    for _ in range(picks):
        match.play(1, match.moves(1)[0])
    if picks < 2:
        match.play(1, "done")
    assert match.to_act == (0,)
    assert [player["hand_size"] for player in match.view(0)["players"]] == [6, 5]
    told = [entry["text"] for entry in match.log(0) if entry["kind"] == "mulligan"]
    assert told == ["Player 2 set aside a card."] * picks


@pytest.mark.parametrize(
    ("vp", "moves", "winners", "reason"),
    [
        ((1, 2), [], (1,), "turn-limit"),
        ((0, 1), ["quest patrol"], (0,), "last-quest"),
        ((0, 0), [], (), "draw"),
    ],
)
def test_turn_200_ends_the_game(vp, moves, winners, reason):
    game = Position(in_play="captain", vp=vp)
    game.race.turn = 199
    outcome = game.play(*moves, "end", "end").match.outcome
    assert (outcome.winners, outcome.reason) == (winners, reason)


def test_the_safe_move_is_a_quest_or_else_end():
    assert Position(in_play="captain captain").match.safe_move(0) == "quest assassin"
    assert Position(hand="rogue gold").match.safe_move(0) == "end"


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("recruit captain", "costs 2 Gold and you have 1"),
        ("recruit healer", "not in your hand"),
        ("quest patrol", "needs 3 Power and you have 0"),
        ("quest dragon", "not in the centre"),
        ("peek", "no card in play"),
        ("discard captian", "did you mean 'discard captain'"),
    ],
)
def test_a_refusal_says_why(move, why):
    with pytest.raises(fourcrowns.IllegalMove, match=why):
        Position(hand="captain gold").play(move)
