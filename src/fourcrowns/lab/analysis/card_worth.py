"""Each card's worth, from games with and without it, and the verdict that it earns."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import median

from fourcrowns.engine.swaps import Holding
from fourcrowns.lab.analysis.card_stats import ENOUGH_GAMES, WORTH_NAMING
from fourcrowns.lab.analysis.statistics import Figures, Moments, z_for
from fourcrowns.lab.run.rows import Row, as_text
from fourcrowns.lab.run.swapped import ALL_BOTS, CardKey, Counts
from fourcrowns.lab.run.tally import WHOLE_WIN

NEGLIGIBLE = 0.01
"""A card that may add nothing, and surely adds less than this, is no better than a blank."""
NEVER_PLAYED = 300
"""A card that is played in one deal of 100 shows up within so many, 19 times in 20."""
FEWEST_PEERS = 4
"""It takes so many cards to have a typical one."""
VERDICTS = {
    "strong": "too strong",
    "maybe_strong": "maybe too strong",
    "weak": "too weak",
    "worthless": "worthless",
    "unplayed": "not played",
    "better": "better",
    "worse": "worse",
}
COLUMNS = "id,name,kind,copies,bot,games,play_rate,win_rate,worth,low,high,typical,verdict"


def worth_figures(
    cards: Mapping[CardKey, Holding],
    bots: Sequence[str],
    counts: Counts,
    swapped: bool,
    sides: int = 2,
) -> list[Figures]:
    """The best first. A card's own figures are the mean over the bots.

    `sides` is how many share the wins: the seats, or a team and the game itself.
    """
    measured = {key: card for key, card in cards.items() if (key, ALL_BOTS) in counts.gains}
    z = z_for(len(measured) * len(bots))
    overall = _judged(measured, counts, ALL_BOTS, len(bots), z, swapped, sides)
    by_bot = [_judged(measured, counts, place, 1, z, swapped, sides) for place in range(len(bots))]
    rows = [
        {"id": card.id, "name": card.name, "kind": card.kind, "copies": card.copies}
        | {"hostile": card.hostile, **overall[key]}
        | {"bots": [{"name": bot, **each[key]} for bot, each in zip(bots, by_bot, strict=True)]}
        for key, card in measured.items()
    ]
    return sorted(rows, key=lambda row: (-row["worth"], row["id"]))


def _judged(
    cards: Mapping[CardKey, Holding],
    counts: Counts,
    bot: int,
    bots: int,
    z: float,
    swapped: bool,
    sides: int,
) -> dict[CardKey, Figures]:
    rows: dict[CardKey, Figures] = {}
    whole = WHOLE_WIN * bots
    for key, card in cards.items():
        gains = Moments.of(counts.gains[key, bot])
        rows[key] = {
            "games": gains.size,
            "play_rate": counts.played[key, bot] / gains.size / bots if card.played_as else None,
            "win_rate": counts.wins[key, bot] / gains.size / whole,
            "worth": gains.mean / whole,
            "interval": list(gains.share_interval(whole, floor=-1.0)),
            "wide_interval": list(gains.share_interval(whole, z, floor=-1.0)),
        }
    for key, card in cards.items():
        side = [other for other in cards if cards[other].hostile == card.hostile]
        kin = [other for other in side if cards[other].kind == card.kind]
        peers = [rows[other]["worth"] for other in (kin if len(kin) >= FEWEST_PEERS else side)]
        row = rows[key]
        row["typical"] = median(peers) if len(peers) >= FEWEST_PEERS and not swapped else None
        row["verdict"] = _against_another(row) if swapped else _verdict(row, card.hostile, sides)
    return rows


def _against_another(row: Figures) -> str | None:
    low, high = row["wide_interval"]
    return "better" if low > 0 else "worse" if high < 0 else None


def _verdict(row: Figures, hostile: bool, sides: int) -> str | None:
    if row["games"] < ENOUGH_GAMES:
        return None
    sign = -1 if hostile else 1
    low, high = sorted(sign * bound for bound in row["wide_interval"])
    if low <= 0 and row["play_rate"] == 0:
        return "worthless" if row["games"] >= NEVER_PLAYED else "unplayed"
    if low <= 0 and high < NEGLIGIBLE:
        return "worthless"
    if row["typical"] is None:
        return None
    typical = max(0.0, sign * row["typical"])
    # A point counts for more where a fair share of the wins is smaller.
    too_much = typical + max(typical, WORTH_NAMING * 2 / sides)
    if low > too_much:
        return "strong"
    if low > typical and sign * row["worth"] > too_much:
        return "maybe_strong"
    return "weak" if high < typical / 2 else None


def table(result: Figures) -> Iterator[Row]:
    """A row for each card under each bot."""
    yield list(COLUMNS.split(","))
    for card in result["cards"]:
        for row in card["bots"]:
            rates = (row["play_rate"], row["win_rate"], row["worth"], *row["interval"])
            yield [
                *(card["id"], as_text(card["name"]), card["kind"], card["copies"]),
                *(as_text(row["name"]), row["games"]),
                *("" if each is None else round(each, 6) for each in (*rates, row["typical"])),
                VERDICTS.get(row["verdict"], ""),
            ]
