from tests.games.thrones.position import side
from tests.games.thrones.published.tables import offered, table

ROBERT = "robert-baratheon-kotse"


def test_robert_baratheon_kotse_plays_an_event_again_and_shuffles_it_back():
    game = table(side(ROBERT, discard="boon")).play(f"use {ROBERT}")
    assert (game.me.gold, game.me.discard, game.me.deck_size) == (1, [], 11)


def test_robert_baratheon_kotse_needs_an_any_phase_event_and_no_rival_king():
    assert not offered(table(side(f"{ROBERT} well", discard="the-princes-wrath")), f"use {ROBERT}")
    assert not offered(
        table(side(ROBERT, discard="boon"), "viserys-targaryen-kotse"), f"use {ROBERT}"
    )
