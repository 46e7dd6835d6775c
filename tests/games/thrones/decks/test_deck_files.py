from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fourcrowns.errors import BadInput
from fourcrowns.games.thrones.decks.check import check_reading, with_stand_ins
from fourcrowns.games.thrones.decks.library import Library
from fourcrowns.games.thrones.decks.octgn import FIRST_EDITION, write_octgn
from fourcrowns.games.thrones.decks.read import parse_deck, read_deck
from fourcrowns.games.thrones.decks.write import write_deck
from tests.games.thrones.published.invented import CORE_DECK, FULL_DECK, LEVIES, PACK, deck_file

QUICK = settings(max_examples=100, derandomize=True, deadline=None, database=None)
CORE_ID, MOORS_ID = FIRST_EDITION[:-6] + "001001", FIRST_EDITION[:-6] + "008201"


def octgn(*cards, game=FIRST_EDITION):
    listed = "".join(f'<card qty="{n}" id="{code}">{title}</card>' for n, code, title in cards)
    return f'<?xml version="1.0"?><deck game="{game}"><section name="Any">{listed}</section></deck>'


def problems(text, library):
    return check_reading(parse_deck(text, library), library).problems


@pytest.mark.parametrize(
    "line",
    [
        "2x Ash Levy", "2 x Ash Levy", "2 Ash Levy", "2\u00d7Ash Levy", "x2 Ash Levy",
        "Ash Levy x2", "Ash Levy X 2", "Ash Levy (x2)", "Ash Levy 2x", "Ash Levy (2)",
        "Ash Levy,2", "2\tASH  levy ", "- 2x Ash Levy", "Ash Levy\nAsh Levy",
        "2x Ash Levy (Core Set)", "Ash Levy (Core) x2", "Ash Levy x2 (MoF)", "2x Ash Levy [core]",
        "[url=http://cards.example/1][b]Ash Levy[/b][/url] (Core) x2", "Characters: 2x Ash Levy",
    ],
)  # fmt: skip
def test_ways_to_type_two_copies(library, line):
    reading = parse_deck(line, library)
    assert (reading.deck.cards, reading.unread, reading.notes) == ({"ash-levy": 2}, [], [])


@pytest.mark.parametrize(
    ("text", "card"),
    [
        ("ser odo\u2019s heir (core)", "ser-odos-heir"),
        ("Ser Odos Heir (Moors of Frost)", "ser-odos-heir-low"),
        ("Cafe Sentry", "cafe-sentry"),
        ("40 Thieves", "40-thieves"),
        ("Characters (1):\nTin Duke", "tin-duke-low"),
        ("Tin Duke (KL)", "tin-duke-kl"),
        ("Tin Duke (TTG)", "tin-duke-kl"),
        (octgn((1, CORE_ID, "Ser Odo's Heir")), "ser-odos-heir"),
        (octgn((1, CORE_ID, "Elm Levy")).replace(" ", "\u00a0"), "elm-levy"),
        (octgn((1, MOORS_ID, "Ser Odo&apos;s Heir")), "ser-odos-heir-low"),
    ],
)
def test_a_title_with_its_set_or_heading_finds_one_card(library, text, card):
    reading = parse_deck(text, library)
    assert (reading.deck.card_ids(), reading.unread, reading.notes) == ([card], [], [])


def test_cardgamedb_text(library):
    reading = parse_deck(
        "Deck Created with CardGameDB.com Deckbuilder\n\nTotal Cards: (3)\n\nHouse:\nHouse Stark\n"
        "Agenda: (1)\n1x Frost Pact (Moors of Frost)\nPlot: (1)\n1x Noon Scheme (Core Set)\n"
        "Character: (3)\n3x Elm Levy (Core Set)\nEvent: (0)\n",
        library,
    )
    deck = reading.deck
    assert (deck.house, deck.agenda, deck.plots) == ("stark", "frost-pact", ["noon-scheme"])
    assert (deck.cards, reading.unread, reading.notes) == ({"elm-levy": 3}, [], [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_encodings_and_line_endings(library, tmp_path, encoding):
    typed = "Café Sentry x2\r\nSer Odo\u2019s Heir (Core)\r\n"
    tagged = octgn((2, MOORS_ID, "Café Sentry"), (1, CORE_ID, "Ser Odo\u2019s Heir"))
    for text in (typed, tagged):
        (tmp_path / "deck").write_bytes(text.encode(encoding))
        cards = read_deck(tmp_path / "deck", library).deck.cards
        assert cards == {"cafe-sentry": 2, "ser-odos-heir": 1}


def test_unknown_and_ambiguous_titles_are_reported_and_not_guessed(library):
    reading = parse_deck("Junipr Levy\n\n2x Ser Odo's Heir\nZzyzx x3\nTin Duke (Nowhere)", library)
    assert reading.deck.card_ids() == []
    assert [each.message for each in reading.unread] == [
        "line 1: 'Junipr Levy' is not a known card: did you mean Juniper Levy (Core)?",
        "line 3: \"Ser Odo's Heir\" names several cards: write Ser Odo's Heir (Core) or "
        "Ser Odo's Heir (Moors of Frost)",
        "line 4: 'Zzyzx' is not a known card",
        "line 5: 'Tin Duke' names several cards: write Tin Duke (Moors of Frost) or "
        "Tin Duke (The Tin Gate)",
    ]


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Rush 2\nElm Levy", "line 1: 'Rush 2' is taken as the deck's name"),
        ("Moor Witch\nHouse Stark\nElm Levy", "line 1: 'Moor Witch' is taken as the deck's name"),
        ("Elm Levy\n# to do", "line 2: '# to do' is taken as a comment"),
        ("Elm Levy (MoF)", "line 1: 'Elm Levy (MoF)' is taken as Elm Levy (Core)"),
        (octgn((1, CORE_ID, "Elm Levey")), "card 1: 'Elm Levey' is taken as Elm Levy (Core)"),
        ("Cards\nCharacters (4)\nElm Levy",
         "line 2: the heading says 'Characters (4)', but the list under it has 1"),
    ],
)  # fmt: skip
def test_a_doubtful_line_is_never_taken_silently(library, text, note):
    reading = parse_deck(text, library)
    assert (reading.deck.cards, reading.notes) == ({"elm-levy": 1}, [note])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("\n \n", "lists no cards"),
        ("x" * 70_000, "too long"),
        ("Elm Levy\n" * 300, "too long"),
        ("Elm Levy, " * 60, "line 1 is too long"),
        ('<!DOCTYPE d [<!ENTITY a "aaaa">]><deck>&a;</deck>', "no DOCTYPE or entities"),
        (octgn((1, CORE_ID, "Elm Levy"))[:-9], "damaged"),
        ("<a>" * 9000 + "</a>" * 9000, "not an OCTGN deck"),
        (octgn((-1, CORE_ID, "Elm Levy")), "'-1' for its quantity"),
        (octgn(game="other"), "another game"),
        ("Format: draft\nElm Levy", "format: 'draft' is unknown"),
    ],
    ids=range(10),
)
def test_what_is_no_deck_is_refused(library, text, said):
    with pytest.raises(BadInput, match=said):
        parse_deck(text, library)


def test_published_cards_without_a_card_file_get_one_line():
    with pytest.raises(BadInput, match="need a card file"):
        parse_deck(CORE_DECK, Library(PACK))


def test_all_problems_come_at_once(library):
    text = CORE_DECK.replace("House Stark", "House Martell\nHouse Stark")
    text += "Ash Levy (MoF)\nMoor Witch\n2x Lone Bridge\n2x Frost Pact\n999x Oak Levy\nNoon Scheme"
    assert problems(text, library) == [
        "line 2: 'House Stark' is a second House, and a deck has one",
        "line 28: 'Frost Pact' makes a second agenda, and a deck has at most one",
        "line 29: 'Oak Levy' cannot have 999 copies",
        "it has 49 cards and needs at least 60",
        "it has 8 plots and needs 7",
        "Moor Witch is only for House Stark",
        "it has 4 copies of Ash Levy and may have 3",
        "it has 2 copies of Lone Bridge and may have 1",
        "it has 2 copies of Noon Scheme and may have 1",
    ]
    barred = FULL_DECK + "Wolf Bane"
    assert problems(barred, library) == ["Wolf Bane may not be in a Stark deck"]


def test_a_misspelt_line_is_one_problem_and_not_a_short_deck_too(library):
    text = CORE_DECK.replace("Noon", "Nooon").replace("Oak", "Oakk")
    assert [each[:7] for each in problems(text, library)] == ["line 4:", "line 22"]


def test_only_a_deck_of_core_cards_may_be_small(library):
    assert problems(CORE_DECK + "Format: core\nMoor Witch", library) == [
        "with Moor Witch from outside the Core Set, it needs at least 60 cards"
    ]
    assert problems(FULL_DECK + "Format: core\nMoor Witch", library) == []


def test_the_core_format_settles_a_shared_title(library):
    reading = parse_deck(CORE_DECK + "Ser Odo's Heir\nFormat: core", library)
    assert check_reading(reading, library).problems == []
    assert "ser-odos-heir" in reading.deck.cards


def test_restricted_and_banned_cards_are_warnings(library):
    reading = parse_deck(FULL_DECK + "Cafe Sentry\nTin Duke (MoF)", library)
    verdict = check_reading(reading, library)
    assert verdict.problems == []
    assert verdict.warnings == [
        "a joust tournament allows only one of the restricted Café Sentry and Tin Duke",
        "a melee tournament bans Tin Duke",
    ]


def test_a_deck_is_exported_without_its_card_file_and_reads_back_with_it(library):
    deck = parse_deck(FULL_DECK, library).deck
    reading = parse_deck(write_deck(deck, Library(PACK, None)), library)
    assert (reading.deck.cards, sorted(reading.deck.plots)) == (deck.cards, sorted(deck.plots))
    assert (reading.deck.agenda, reading.unread) == (deck.agenda, [])


@pytest.mark.parametrize("deck", PACK.decks, ids=lambda deck: deck.id)
def test_an_exported_deck_reads_back(library, deck):
    reading = parse_deck(write_deck(deck, library), library)
    read = reading.deck
    assert (read.name, read.house, read.agenda) == (deck.name, deck.house, deck.agenda)
    assert (read.cards, sorted(read.plots)) == (deck.cards, sorted(deck.plots))
    assert (reading.unread, reading.notes) == ([], [])


@QUICK
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["{n}x {title}", "{title} x{n}", "{n} {title}", "{title} (Core) x{n}"]),
            st.integers(1, 3),
            st.sampled_from(LEVIES) | st.text("qzjk", min_size=3, max_size=9),
            st.sampled_from([str, str.upper, str.lower]),
        ),
        min_size=1,
        max_size=20,
    )
)
def test_no_copy_is_ever_dropped(library, lines):
    text = "\n".join(case(form.format(n=n, title=title)) for form, n, title, case in lines)
    deck, _ = with_stand_ins(parse_deck(text, library))
    assert sum(deck.cards.values()) == sum(n for _, n, _, _ in lines)


SCRAPS = ["Plots", "House", "Stark", "Agenda", "Deck", "Elm Levy", "Noon Scheme", "Frost Pact"]
SCRAPS += [*"x30:()[]#<> \n\n", "<deck>", "</deck>", "<card>", "</card>", "Core", "\u0663"]


@QUICK
@given(st.lists(st.sampled_from(SCRAPS) | st.text(max_size=4), max_size=30).map("".join))
def test_any_text_is_read_or_refused(library, text):
    with suppress(BadInput):
        assert problems(text, library)  # it is too short to be legal


@pytest.mark.parametrize(
    "line",
    [
        "2 Elm Levy - cheap, and I want it by turn 3", "Elm Levy (Core) x2 %",
        "2x Elm Levy // soak", "Elm Levy x2 \u2013 or Fir Levy", "2x Elm Levy # maybe three",
        "Elm Levy - 2", "2x elm-levy", "core_5 | 2 | Elm Levy", "gone_9|2|Elm Levy",
        "2,Elm Levy", '"2";"Elm Levy";;', "Elm Levy,2,",
    ],
)  # fmt: skip
def test_comments_ids_and_a_sheets_rows_are_read(library, line):
    reading = parse_deck(f"HOUSE: Stark,\nQty,Card\n-----\n{line}", library)
    assert (reading.deck.house, reading.deck.cards) == ("stark", {"elm-levy": 2})
    assert (reading.unread, reading.notes) == ([], [])


def test_an_id_settles_a_shared_title_and_a_comment_hides_no_slip(library):
    text = "low_1 | 1 | Ser Odo's Heir\n2x tin-duke-low\n3 Elm Levvy - cheap"
    reading = parse_deck(text, library)
    assert reading.deck.cards == {"ser-odos-heir-low": 1, "tin-duke-low": 2}
    assert [(each.entry.copies, each.choices[0].id) for each in reading.unread] == [(3, "elm-levy")]


def test_an_octgn_deck_may_carry_its_sleeve(library, tmp_path):
    sleeve = f"<sleeve>custom:Wolves:{'QUJD' * 110_000}</sleeve></deck>"
    text = octgn((2, CORE_ID, "Elm Levy")).replace("</deck>", sleeve)
    assert read_deck(deck_file(tmp_path, text, "a.o8d"), library).deck.cards == {"elm-levy": 2}


def test_a_deck_written_for_octgn_reads_back(library):
    text = FULL_DECK + "Frost Pact\nSer Odo's Heir (MoF)\nSer Odo's Heir (Core)\nCafe Sentry"
    deck = parse_deck(text, library).deck
    reading = parse_deck(write_octgn(deck, library), library)
    assert (reading.deck.house, reading.deck.copies()) == ("stark", deck.copies())
    assert (reading.unread, reading.notes) == ([], [])
