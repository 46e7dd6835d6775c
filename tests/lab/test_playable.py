import pytest

from fourcrowns.lab.run.batch import play_batch
from fourcrowns.lab.run.plan import Plan
from fourcrowns.lab.run.playable import card_source, playable_cards
from fourcrowns.registry import NAMES, find_game
from tests.games.thrones.published.invented import card_file, deck_file


def playable(game, *setups):
    return {name for name, can in playable_cards(game, setups).items() if can}


@pytest.mark.parametrize("name", NAMES)
def test_whatever_is_played_could_have_been(name):
    game = find_game(name)
    plan = Plan((game.prepare(),), ("random",), "s", in_depth=True)
    assert set() < set(play_batch(plan, range(3)).tally.piece_games) <= playable(game, *plan.setups)


def test_published_decks_leave_the_packs_cards_out(tmp_path):
    game, deck = find_game("thrones"), deck_file(tmp_path)
    both, one = (game.prepare(cards=card_file(tmp_path), setup=[deck] * n) for n in (2, 1))
    assert "Oak Levy" in playable(game, both)
    assert not playable(game, both) & {card.name for card in game.load_pack(None)[1].cards}
    assert [card_source(game, [setup]) for setup in (both, one, game.prepare())] == [
        "published cards",
        "pack Starter set and published cards",
        "pack Starter set",
    ]


def test_only_the_partys_skills_can_be_played():
    game = find_game("old-kings-crown")
    can = playable(game, game.prepare(1, setup=[["witch", "scout"]]))
    heroes = game.load_pack(None)[1].heroes
    assert {hero.id for hero in heroes if hero.skill in can} == {"witch", "scout"}


def test_a_level_that_never_opens_cannot_be_played():
    game = find_game("for-a-crown")
    pack = game.load_pack(None)[1]
    can = playable(game, game.prepare(pack=pack.model_dump() | {"rounds": 2}))
    assert can == {card.name for card in pack.mercenaries if card.level < 5}
