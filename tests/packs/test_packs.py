import pytest

import fourcrowns
from fourcrowns.registry import find_game

GAME = find_game("call-of-the-cards")
TEXT = GAME.builtin_packs()[GAME.default_pack].read_text()


def test_a_record_carries_a_users_pack_whole(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(TEXT.replace('"Captain"', '"Admiral"'))
    record = fourcrowns.new_match(GAME.name, pack=path).record()
    path.unlink()
    assert fourcrowns.replay(record).ruleset.catalogue()["cards"]["captain"]["name"] == "Admiral"


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("cost =", "COST  =").replace('"captain"', '" Captain "').encode(),
    ],
    ids=["bom", "utf-16", "crlf", "case-and-spaces"],
)
def test_a_pack_reads_the_same_however_it_was_saved(saved, tmp_path):
    (tmp_path / "mine.toml").write_bytes(saved)
    assert GAME.read_pack(tmp_path / "mine.toml") == GAME.load_pack(None)[1]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (
            "power = 3\nicon",
            "powr = 3\nicon",
            "companions 'captain': unknown field 'powr': did you mean 'power'",
        ),
        ("cost = 6", "cost = -6", "artifacts 'sword', cost: .* not -6"),
        ('id = "rogue"', 'id = "captain"', "two cards have the id 'captain'"),
        ("format = 1", "format = 2", "pack format 2 needs a newer"),
        ("gold = 10", "gold = ", "not valid TOML.*line 11"),
    ],
)
def test_a_mistake_names_the_file_the_card_and_the_field(old, new, message, tmp_path):
    (tmp_path / "mine.toml").write_text(TEXT.replace(old, new))
    with pytest.raises(fourcrowns.BadInput, match=f"mine.toml: {message}"):
        GAME.read_pack(tmp_path / "mine.toml")
