import json
import random

import pytest

import fourcrowns
from fourcrowns.engine.chance import seeded_rng
from fourcrowns.games.for_a_crown.view import QUESTIONS
from tests.games.for_a_crown.position import LION, STAG, SWAN, Position
from tests.support.playing import play_with_bots, random_steps

OTHERS = (STAG, SWAN, None)


def sent_to(game, seat):
    moves = [] if seat is None else game.match.moves(seat)
    return json.dumps([game.match.view(seat), game.match.log(seat), moves, game.match.to_act])


def with_top_card(level, name, **more):
    game = Position(**more)
    game.court.square.piles[level][-1] = game.kind(name)
    return game


def test_another_seats_chest_reaches_no_view_or_log():
    cards = ("scandal", "lion jeweller", "stag highwayman", "bribery", "mercenary-mages")
    script = ("rob lion", "bandit lion", "spend coin", "pass", "pass", "pass")
    script += ("recruit blind 3", "pay 3 rubies")
    games = [
        Position(spaces=(8, 7, 6), coins=(coins, 0, 0), rubies=(rubies, 9, 9)).reveal(*cards)
        for coins, rubies in ((0, 6), (7, 14))
    ]
    for move in script:
        for game in games:
            game.play(move)
        for seat in OTHERS:
            assert sent_to(games[0], seat) == sent_to(games[1], seat)
    assert sent_to(games[0], LION) != sent_to(games[1], LION)


def test_chests_open_at_the_end():
    view = Position(rubies=(1, 2, 3), coins=(4, 5, 6)).score().view
    assert [(chest["rubies"], chest["coins"]) for chest in view["scores"]] == [
        (1, 4),
        (2, 5),
        (3, 6),
    ]


@pytest.mark.parametrize("by", ["person", "timeout"])
def test_a_blind_recruit_is_seen_by_its_buyer_alone_and_only_after_paying(by):
    games = [with_top_card(3, name).recruiting() for name in ("jeweller", "envoy")]
    for game in games:
        game.match.play(LION, "recruit blind 3", by=by)
    assert sent_to(games[0], LION) == sent_to(games[1], LION)
    for game in games:
        game.match.play(LION, game.match.safe_move(LION), by=by)
    for seat in OTHERS:
        assert sent_to(games[0], seat) == sent_to(games[1], seat)
    match = games[0].match
    assert match.log(LION)[-1]["text"] == "You recruited the top card of level 3: Jeweller."
    assert {"card": "jeweller", "level": 3, "seat": LION} in match.view(LION)["deck"]
    assert {"card": None, "level": 3, "seat": LION} in match.view(STAG)["deck"]
    assert not match.can_undo(LION)


def test_a_new_event_is_seen_by_nobody_until_it_turns_up():
    games = [with_top_card(0, name).reveal("scandal") for name in ("scandal", "bribery")]
    for move in ["recruit page"] * 3 + ["gain coin"] * 3:
        for seat in (LION, *OTHERS):
            assert sent_to(games[0], seat) == sent_to(games[1], seat)
        assert {"card": None, "level": 0, "seat": None} in games[0].view["deck"]
        for game in games:
            game.play(move)
    assert {"card": "bribery", "level": 0, "seat": None} in games[1].view["deck"]


def test_a_card_cannot_be_followed_by_an_id():
    """Of two Heralds, one bought blind, nobody can tell which has turned up."""
    games = [with_top_card(2, name, round=3) for name in ("herald", "jester")]
    for game in games:
        game.court.deck.cards = [game.sleeved("lion herald")]
        game.recruiting().play("recruit blind 2", "recruit page")
    # The blind Herald comes up in one game, and the known one in the other.
    games[1].court.deck.cards[:2] = games[1].court.deck.cards[1::-1]
    for game in games:
        game.play("recruit page", "gain coin", "gain coin")
    assert games[0].view["revealed"][-1] == {"card": "herald", "level": 2, "seat": LION}
    for seat in OTHERS:
        views = [game.match.view(seat) for game in games]
        lines = [game.match.log(seat)[-1] for game in games]
        assert (views[0], lines[0]) == (views[1], lines[1])


def test_resampling_keeps_the_chests_and_deals_a_rivals_blind_recruit_afresh():
    game = Position(coins=(3, 4, 5)).recruiting().play("recruit blind 2", "pay 3 coins")
    deals = {
        seat: [game.court.resample(seat, seeded_rng(str(n))) for n in range(20)]
        for seat in (LION, STAG)
    }
    assert len({deal.deck.unseen[0] for deal in deals[LION]}) == 1
    assert len({deal.deck.unseen[0] for deal in deals[STAG]}) > 2
    assert all([family.coins for family in deal.families] == [0, 4, 5] for deal in deals[STAG])


@pytest.mark.parametrize("seats", [2, 3, 5])
@pytest.mark.parametrize("question", QUESTIONS.values())
def test_conceding_at_any_prompt_leaves_someone_to_act(question, seats):
    for seed in range(20):
        match = fourcrowns.new_match("for-a-crown", seats, str(seed))
        steps = random_steps(match, seed)
        seat = next((s for s in steps if match.view(s)["question"] == question), None)
        if seat is not None:
            break
    match.concede(seat)
    if seats == 2:
        assert match.outcome.winners == (1 - seat,)
    else:
        assert match.to_act == (seat,)
        assert match.left_to_a_bot(seat)
        assert play_with_bots(match).outcome.reason != "conceded"


def test_poor_families_fall_to_every_kind_of_blow_and_none_is_asked_again():
    rng, causes = random.Random(0), set()
    for _ in range(150):
        game = Position(spaces=(9, 6, 5, 3), rubies=[rng.randrange(3) for _ in range(4)])
        game.ctx.chance.faces["magic-die"] = [rng.randint(1, 6) for _ in range(99)]
        for family in game.families:
            family.heirloom = 0
        cards = [
            "scandal",
            "burglary",
            "bribery",
            "mercenary-mages",
            "helping-hand",
            "lion assassin",
        ]
        cards += ["stag cutpurse", "swan hedge-witch", "raven highwayman"]
        game.court.round = 4
        game.reveal(*rng.sample(cards, len(cards)))
        while game.match.to_act:
            assert not game.families[game.actor].out
            game.play(rng.choice(game.moves))
        in_play = None
        for entry in game.match.log(None):
            in_play = entry["data"]["card"] if entry["kind"] == "reveal" else in_play
            if entry["kind"] == "eliminated":
                causes.add(in_play)
        assert len(game.match.outcome.winners) == 1
    assert causes >= {"scandal", "burglary", "mercenary-mages", "helping-hand"}
    assert causes >= {"assassin", "highwayman"}


@pytest.mark.parametrize("seats", [2, 3, 5])
def test_the_public_log_accounts_for_every_token_and_portrait(seats):
    """This is why `resample` may keep the chests, and how the board shows an earlier moment."""

    def holdings():
        families = match.state.families
        return [
            {name: getattr(f, name) for name in ("coins", "rubies", "bandits")} for f in families
        ]

    for seed in range(5):
        match = fourcrowns.new_match("for-a-crown", seats, str(seed))
        start, spaces = holdings(), [family["space"] for family in match.view(None)["families"]]
        list(random_steps(match, seed))
        counted, hung = holdings(), [family["space"] for family in match.view(None)["families"]]
        for facts in (entry["data"] for entry in reversed(match.log(None))):
            if (seat := facts.get("target")) is not None:
                counted[seat] = {name: n - facts.get(name, 0) for name, n in counted[seat].items()}
                hung[seat] = facts.get("from", hung[seat])
        assert (counted, hung) == (start, spaces)
