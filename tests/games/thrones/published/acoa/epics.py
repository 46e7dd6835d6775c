"""A position in an epic phase."""

from tests.games.thrones.position import side
from tests.games.thrones.published.tables import table

ANY_CHALLENGE = "battle-of-ruby-ford"


def epic(mine, theirs, event=ANY_CHALLENGE, **more):
    """Seat 0 plays the Epic Battle, and the round passes quietly. Each side draws two cards."""
    mine = side(mine) if isinstance(mine, str) else mine
    mine.hand += f" {event}"
    game = table(mine, theirs, phase="plot", **more)
    game.play(f"play {event}", "plot lull", "plot lull", "seat 0")
    while game.view()["phase"] != "epic":
        game.play("pass" if "pass" in game.moves else "done")
    return game
