"""A view as numbers, for learning agents. Cards and slots are in the order of the moves."""

from fourcrowns.games.thrones.boxing import Boxer
from fourcrowns.games.thrones.player_view import PlayerView
from fourcrowns.games.thrones.rules.moves import QUESTIONS
from fourcrowns.games.thrones.rules.terms import ICONS, PHASES, SEASONS, TITLES
from fourcrowns.games.thrones.view import ThronesView

PIECE_NUMBERS = 13


def observe(view: ThronesView, seat: int, boxer: Boxer) -> list[int]:
    seats, prompt, challenge = len(view["players"]), view["prompt"], view["challenge"]

    def place(other: int | None) -> int:
        return 0 if other is None else 1 + (other - seat) % seats

    numbers = [view["round"], PHASES.index(view["phase"]), SEASONS.index(view["season"])]
    numbers += [place(view["first"]), place(view["active"])]
    numbers += [1 + QUESTIONS.index(prompt["kind"]) if prompt else 0]
    if challenge:
        numbers += [1 + ICONS.index(challenge["type"]), challenge["attack"], challenge["defence"]]
        numbers += map(place, (challenge["attacker"], challenge["target"], challenge["defender"]))
    else:
        numbers += [0] * 6
    for offset in range(seats):
        numbers += _player_numbers(view["players"][(seat + offset) % seats])
    numbering = {}
    for card, entry in zip(boxer.box.cards, boxer.cards, strict=True):
        numbering[card.owner, entry.id] = card.number
        numbers += (pile.count(entry.id) for pile in _piles(view, card.owner, seat))
    slots = [[0] * PIECE_NUMBERS] * boxer.box.slot_count
    for piece in view["pieces"]:
        slots[_slot(piece["ref"])] = [
            1 + numbering[piece["owner"], piece["card"]],
            place(piece["controller"]),
            int(piece["kneeling"]),
            piece["strength"] or 0,
            piece["power"],
            piece["gold"],
            piece["duplicates"],
            *(int(icon in piece["icons"]) for icon in ICONS),
            (None, "attacker", "defender").index(piece["role"]),
            _slot(piece["host"]) if piece["host"] else 0,
            int(bool(prompt and piece["ref"] in prompt["picked"])),
        ]
    return numbers + [number for slot in slots for number in slot]


def _slot(ref: str) -> int:
    return int(ref.partition("#")[2])


def _player_numbers(player: PlayerView) -> list[int]:
    return [
        player["power"], player["house_power"], player["gold"], player["income"], player["claim"],
        player["influence"], player["hand_size"], player["deck_size"], player["shadows_size"],
        1 + TITLES.index(player["title"]) if player["title"] else 0,
        *(sum(left == icon for left in player["challenges_left"]) for icon in ICONS),
    ]  # fmt: skip


def _piles(view: ThronesView, owner: int, seat: int) -> list[list[str]]:
    player = view["players"][owner]
    public = [player["plots"] + player["discard"], player["dead"]]
    if owner == seat:
        return [view["hand"] or [], view["shadows"] or [], view["planned"], *public]
    return [player["known_hand"], player["known_shadows"], [], *public]
