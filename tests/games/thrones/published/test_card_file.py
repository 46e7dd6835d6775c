import json
import re
import tomllib

import pytest

from fourcrowns.errors import BadInput
from fourcrowns.games.thrones.published import card_file as reader
from fourcrowns.games.thrones.published.card_file import read_card_file
from fourcrowns.games.thrones.published.pictures import BY_TRAIT, BY_TYPE
from fourcrowns.lab.pack_check import icon_warnings
from tests.games.thrones.published.invented import RECORDS, card_file, record
from tests.support.needs import shared


def read_one(folder, card_type="Character", **fields):
    path = card_file(folder, [record("kl_1", "Odo", card_type, **fields)])
    return read_card_file(path).cards["odo"]


def test_ids_are_titles_with_a_suffix_only_where_a_later_card_shares_one(library):
    assert {"ser-odos-heir", "ser-odos-heir-low", "tin-duke-low", "cafe-sentry"} < set(
        library.cards
    )
    assert len(library.published) == len(RECORDS) - 2  # the House and the reprint
    assert [each.id for each in library.published["ash-levy"].printings] == ["core_1", "low_2"]


def test_stats_icons_and_crests(tmp_path):
    stats = {"cost": 1, "strength": 4, "icons": ["Intrigue", "Power (Naval)"], "crest": ["Shadow"]}
    card = read_one(tmp_path, **stats, house=["Stark", "Martell"], traits=["Ally"], influence=2)
    assert (card.cost, card.strength, card.influence, card.traits) == (1, 4, 2, ("Ally",))
    assert (card.icons, card.naval, card.crests) == (("intrigue", "power"), ("power",), ("shadow",))
    assert (card.house, card.house_only) == (("stark", "martell"), False)


@pytest.mark.parametrize(
    ("text", "keywords", "unimplemented"),
    [
        (None, (), False),
        ("Stealth. Renown\nNo Attachments.", ("stealth", "renown", "no_attachments"), False),
        ("House Stark or House Martell Only.\nLimited. [+1 Income]", ("limited",), False),
        ("Immune to opponent\u2019s character abilities.",
         ("immune_to_opponents_character_abilities",), False),
        ("Deadly.Odo yodels.", ("deadly",), True),
        ("Other yodellers gain stealth.", (), True),
        ("Immune to yodelling.", (), True),
        ("[+X Gold]", (), True),
    ],
)  # fmt: skip
def test_a_card_is_unimplemented_if_its_text_is_more_than_keywords(
    tmp_path, text, keywords, unimplemented
):
    card = read_one(tmp_path, rules_text=text)
    assert (card.keywords, card.unimplemented, card.text) == (keywords, unimplemented, text or "")


def test_keywords_that_are_qualified(tmp_path):
    card = read_one(tmp_path, rules_text="Prized 2. No attachments except Hat or Boot.")
    assert (card.prized, card.allows_attachments) == (2, ("Hat", "Boot"))
    hat = read_one(tmp_path, "Attachment", rules_text="Unique House Stark character only.")
    host = hat.attach_to.model_dump()
    assert (host["house"], host["state"]) == (("stark",), ("unique",))


def test_our_behaviour_overrides_the_file(tmp_path, monkeypatch):
    ours = {"odo": {"id": "odo", "strength": 5}}
    monkeypatch.setattr(reader, "behaviours", lambda: ours)
    card = read_one(tmp_path, rules_text="Odo yodels.")
    assert (card.strength, card.unimplemented) == (5, False)


def test_a_garbled_title_is_corrected_before_it_becomes_an_id(tmp_path):
    title = "\u221e Command the Winds"
    garbled = record("core_25", title.encode().decode("cp1252"), "Event") | {"id": "w_25"}
    path = card_file(tmp_path, [garbled])
    assert read_card_file(path).cards["command-the-winds"].name == title


def test_every_picture_is_a_known_icon():
    icons = " ".join([*BY_TRAIT.values(), *BY_TYPE.values()]).split()
    assert list(icon_warnings({"cards": [{"id": icon, "icon": icon} for icon in icons]})) == []


def test_the_file_is_read_again_only_once_it_changes(tmp_path):
    path = card_file(tmp_path)
    assert read_card_file(path) is read_card_file(path)
    assert len(read_card_file(card_file(tmp_path, RECORDS[:3])).cards) == 3


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("<html>", "not a card file, which is JSON"),
        ("[" * 100_000, "not a card file"),
        ("[" + "9" * 5000 + "]", "not a card file"),
        ('{"cards": []}', "a list of"),
        ('[{"id": "a"}]', "card 1: name"),
        ('[{"id": "a", "name": "Odo", "card_type": "Hat", "set": "S"}]', "'Odo': type"),
    ],
    ids=range(6),
)
def test_a_bad_card_file_is_refused_in_a_line(tmp_path, content, said):
    (tmp_path / "cards.json").write_text(content)
    with pytest.raises(BadInput, match=said):
        read_card_file(tmp_path / "cards.json")


def test_every_correction_still_finds_its_slip():
    records = {each["id"]: each for each in json.loads(shared("thrones/cards.json").read_bytes())}
    for card_id, fields in tomllib.loads(reader.CORRECTIONS.read_text("utf-8")).items():
        respelt = fields.pop("respell", {})
        assert all(wrong in records[card_id]["rules_text"] for wrong in respelt), card_id
        assert all(records[card_id][name] != value for name, value in fields.items()), card_id


def test_the_corrected_pool_has_clean_traits_symbols_and_house_limits(published):
    cards = [each.card for each in published.published.values()]
    traits = {trait for card in cards for trait in card.traits}
    assert not traits & {"Ally, Qartheen", "Quartheen", "Trator"}
    assert sum("Castle" in card.traits for card in cards) == 5
    for card in cards:
        assert not re.search(r"\[(Combat|Millitary|Shadows)\]|^Castle\.", card.text), card.id
        limited = re.search(r"(?m)(^|\. )House \w+( or (House )?\w+)? [Oo]nly", card.text)
        assert card.house_only or not limited, card.id
