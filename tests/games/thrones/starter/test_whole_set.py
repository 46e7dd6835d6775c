from fourcrowns.games.thrones.language.words.marks import CRESTS, ICONS, KEYWORDS
from fourcrowns.games.thrones.language.words.terms import HOUSES
from tests.games.thrones.position import PACK
from tests.games.thrones.starter import (
    test_attachments,
    test_characters,
    test_events,
    test_locations,
    test_plots_and_agendas,
)


def test_every_card_with_an_ability_has_a_case():
    files = test_attachments, test_characters, test_events, test_locations, test_plots_and_agendas
    tests = [
        test for file in files for name, test in vars(file).items() if name.startswith("test_")
    ]
    covered = {name for test in tests for name in test.pytestmark[0].args[1]}
    assert covered >= {entry.id for entry in PACK.cards if entry.abilities}


def test_the_set_is_as_large_and_varied_as_promised():
    dealt = [PACK.cards_by_id[each] for deck in PACK.decks for each in deck.card_ids()]
    assert {entry.id for entry in dealt} == set(PACK.cards_by_id)
    assert len(PACK.cards) >= 120
    assert sum(entry.type == "agenda" for entry in PACK.cards) >= 3
    assert sorted(deck.house for deck in PACK.decks) == sorted([*HOUSES, "neutral"])
    keywords = {keyword for entry in dealt for keyword in entry.keywords}
    # These are later than the starter set, which never changes.
    later = {"enters_kneeling", "cannot_be_blanked", "paid_with_influence"}
    assert keywords >= {each for each in KEYWORDS if not each.startswith("immune")} - later
    assert keywords >= {"immune_to_events", "immune_to_character_abilities"}
    assert {crest for entry in dealt for crest in entry.crests} == set(CRESTS)
    assert {entry.type for entry in dealt if entry.prized} == {"character", "event", "plot"}
    assert {icon for entry in dealt for icon in entry.naval} == set(ICONS)
