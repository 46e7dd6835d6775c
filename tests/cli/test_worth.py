import csv
import json

import pytest

WORTH = ("worth", "call-of-the-cards", "--seed", "s", "--workers", 1, "--games", 60)


def test_the_json_the_table_and_the_page_agree(cli, tmp_path):
    pack, page, table = tmp_path / "p.toml", tmp_path / "r.html", tmp_path / "r.csv"
    pack.write_text(cli("pack", "export", WORTH[1])[1].replace('"Healer"', '"=<em>Healer"'))
    code, out, _ = cli(*WORTH, "--pack", pack, "--report", page, "--csv", table, "--json")
    cards = json.loads(out)["cards"]
    rows = list(csv.DictReader(table.read_text("utf-8-sig").splitlines()))
    assert (code, len(cards), cards[0]["id"], rows[0]["name"]) == (0, 14, "healer", "'=<em>Healer")
    assert all(card["interval"][0] <= card["worth"] <= card["interval"][1] for card in cards)
    assert [float(row["worth"]) for row in rows] == [round(card["worth"], 6) for card in cards]
    assert "=&lt;em&gt;Healer" in page.read_text("utf-8")
    assert "<em>" not in page.read_text("utf-8")


def test_it_says_what_is_never_worth_its_price_and_under_which_bots(cli):
    out = " ".join(cli(*WORTH[:-1], 300, "--card", "sword", "--bots", "normal")[1].split())
    assert "With normal bots, Sword is never worth its price." in out


def test_cards_that_were_never_played_are_said_to_be_and_get_no_interval(cli, tmp_path):
    cards, page = ("--card", "sword", "--card", "crown"), tmp_path / "r.html"
    out = " ".join(cli(*WORTH[:-1], 60, *cards, "--report", page)[1].split())
    for text in (out, page.read_text("utf-8")):
        assert "They were never played." in text
        assert (text.count("never played"), " to +" in text) == (3, False)


def test_a_deck_is_told_which_cards_carry_it(cli, tmp_path):
    deck = tmp_path / "mine.txt"
    deck.write_text(cli("deck", "export", "stark")[1], "utf-8")
    cards = ("--card", "Wayside Inn", "--card", "sworn-shield")
    out = cli("worth", "thrones", *WORTH[2:-1], 150, "--deck", deck, *cards, "--json")[1]
    assert json.loads(out)["findings"][0].startswith("Wayside Inn carries Wardens of Winter")


def test_a_bot_of_ones_own_plays_without_the_card_too(cli, tmp_path):
    (tmp_path / "first.py").write_text(
        "class First:\n    def choose(self, position, seat):\n"
        "        position.view(seat)\n        return position.moves(seat)[0]\n"
    )
    for game, card in (("call-of-the-cards", "rogue"), ("for-a-crown", "page")):
        flags = ("--bots", f"{tmp_path}/first.py:First", "--card", card, "--json")
        code, out, _ = cli("worth", game, *WORTH[2:-1], 30, *flags)
        assert (code, json.loads(out)["cards"][0]["play_rate"] > 0) == (0, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("--card", "captian"), "did you mean 'captain'"),
        (("--instead", "rogue"), "--instead needs --card"),
        (("--card", "rogue", "--instead", "nobody"), "unknown card 'nobody'"),
        (("--deck", "mine.txt"), "takes no deck files"),
        (("--report", "no/such/r.html"), "there is no folder"),
    ],
)
def test_bad_usage_gets_one_line(cli, arguments, cause):
    code, out, errors = cli(*WORTH, *arguments)
    assert (code, out, errors.count("\n")) == (2, "", 1)
    assert cause in errors
