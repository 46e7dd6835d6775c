from collections import Counter

from fourcrowns.lab.run.plan import setups_to_play
from fourcrowns.registry import find_game


def test_every_hero_of_a_large_pack_sits_as_often_in_each_seat():
    game = find_game("old-kings-crown")
    pack = game.load_pack(None)[1].model_dump(mode="json")
    pack["heroes"] = [pack["heroes"][0] | {"id": f"hero-{n}"} for n in range(20)]
    setups = setups_to_play(game, game.prepare(seats=3, pack=pack))
    sat = Counter(place for setup in setups for place in enumerate(setup.seat_setups))
    assert (len(sat), len(set(sat.values()))) == (20 * 3, 1)
