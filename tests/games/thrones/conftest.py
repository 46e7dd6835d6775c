import pytest

from fourcrowns.games.thrones.decks.library import Library
from tests.games.thrones.published.invented import PACK, library_in
from tests.support.needs import shared


@pytest.fixture(scope="package")
def library(tmp_path_factory):
    return library_in(tmp_path_factory.mktemp("cards"))


@pytest.fixture(scope="package")
def published():
    return Library(PACK, shared("thrones/cards.json"))
