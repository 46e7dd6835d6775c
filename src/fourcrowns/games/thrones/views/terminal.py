"""A view as plain text."""

from fourcrowns.engine.log import Who, count
from fourcrowns.games.thrones.language.words.marks import KEYWORDS
from fourcrowns.games.thrones.views.catalogue import CardFace, ThronesCatalogue
from fourcrowns.games.thrones.views.piece_view import PieceView
from fourcrowns.games.thrones.views.player_view import PlayerView
from fourcrowns.games.thrones.views.view import ThronesView


def draw(view: ThronesView, who: Who, catalogue: ThronesCatalogue) -> str:
    cards = catalogue["cards"]
    season = "" if view["season"] == "neither" else f", {view['season'].title()}"
    lines = [f"Round {view['round']}, {view['phase']} phase{season}"]
    for seat, player in enumerate(view["players"]):
        lines += _player_lines(seat, player, who, catalogue)
        for piece in view["pieces"]:
            if piece["controller"] == seat and piece["type"] != "plot":
                lines.append(f"    {_piece_line(piece)}")
                lines += [f"        {text}" for text in cards[piece["card"]]["text"]]
    if challenge := view["challenge"]:
        lines.append(
            f"{challenge['type'].title()} challenge, claim {challenge['claim']}: "
            f"{who.within(challenge['attacker'])} {challenge['attack']} STR, "
            f"{who.within(challenge['defender'])} {challenge['defence']} STR"
        )
    prompt = view["prompt"]
    plots = (
        [str(each["card"]) for each in prompt["options"] if each["zone"] == "plots"]
        if prompt
        else []
    )
    for heading, pile in (("hand", view["hand"]), ("Shadows", view["shadows"]), ("plots", plots)):
        if pile:
            lines += [f"Your {heading}:", *(f"    {c}: {_card_line(cards[c])}" for c in pile)]
    if prompt:
        lines.append(prompt["text"])
    if prompt and prompt["picked"] and (totals := prompt["forecast"]):
        lines.append(
            f"With those picked, it is {totals['attack']} STR against {totals['defence']}."
        )
    return "\n".join(lines)


def _player_lines(seat: int, player: PlayerView, who: Who, faces: ThronesCatalogue) -> list[str]:
    title = f", {faces['titles'][player['title']]['name']}" if player["title"] else ""
    lines = [
        f"{who(seat)} (seat {seat}, {player['house'].title()}{title}): "
        f"{player['power']}/{faces['victory_power']} power, {player['gold']} gold, "
        f"{player['hand_size']} in hand, {player['deck_size']} in deck, "
        f"{player['shadows_size']} in Shadows, {len(player['dead'])} dead"
    ]
    if player["plot"]:
        plot = faces["cards"][player["plot"]]
        lines.append(f"  Plot: {plot['name']}, {_card_line(plot)}")
    return lines


def _piece_line(piece: PieceView) -> str:
    facts = [
        piece["strength"] is not None and f"STR {piece['strength']}",
        "/".join(piece["icons"]),
        *(KEYWORDS[keyword].english for keyword in piece["keywords"]),
        *piece["notes"],
        piece["host"] and f"on {piece['host']}",
        piece["power"] and f"{piece['power']} power",
        piece["gold"] and f"{piece['gold']} gold",
        piece["duplicates"] and count(piece["duplicates"], "duplicate"),
        piece["kneeling"] and "kneeling",
        piece["role"],
        piece["unimplemented"] and "ability not implemented",
    ]
    return f"{piece['ref']}  {', '.join(str(fact) for fact in facts if fact)}".rstrip()


def _card_line(card: CardFace) -> str:
    if card["type"] == "plot":
        facts = f"income {card['income']}, initiative {card['initiative']}, claim {card['claim']}"
    else:
        cost = (
            ""
            if card["cost"] is None
            else f", cost {'s' * ('shadow' in card['crests'])}{card['cost']}"
        )
        body = (
            ""
            if card["strength"] is None
            else f", STR {card['strength']} {'/'.join(card['icons'])}"
        )
        facts = card["type"] + cost + body
    return " ".join([f"{facts}.", *card["text"]])
