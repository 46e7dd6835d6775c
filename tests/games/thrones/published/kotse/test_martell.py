from tests.games.thrones.position import character
from tests.games.thrones.published.tables import offered, table


def test_myrcella_lannister_kotse_makes_a_spy_of_a_knight():
    myrcella = "myrcella-lannister-kotse"
    game = table(f"{myrcella} veteran-knight").play(f"use {myrcella}")
    assert "intrigue" in game["veteran-knight"].icons
    assert "stealth" in game["veteran-knight"].keywords
    queen = character("queen", 1, traits="Queen")
    assert not offered(
        table(f"{myrcella} veteran-knight", "queen", cards=[queen]), f"use {myrcella}"
    )
