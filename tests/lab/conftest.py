import pytest

from fourcrowns.lab.run.plan import Plan
from fourcrowns.registry import find_game


@pytest.fixture
def plan():
    """Makes a plan for Call of the Cards."""

    def make(bots=("easy",), seed="s", pack=None, options=None, **more):
        setup = find_game("call-of-the-cards").prepare(pack=pack, options=options)
        return Plan((setup,), bots, seed, **more)

    return make


@pytest.fixture
def pack():
    """The built-in pack of Call of the Cards, as data to change."""
    return find_game("call-of-the-cards").load_pack(None)[1].model_dump(mode="json")
