"""The released layout, worked out from the view alone. The compiled observer is held to it."""

from fourcrowns.games.thrones.language.words.marks import ICONS
from fourcrowns.games.thrones.language.words.terms import PHASES, SEASONS
from fourcrowns.games.thrones.rules.model.moves import QUESTIONS
from fourcrowns.games.thrones.rules.model.vocabulary import TITLES

PIECE_NUMBERS = 13


def observe(ruleset, view, seat):
    compiled = ruleset.compiled
    seats, prompt, challenge = len(view["players"]), view["prompt"], view["challenge"]

    def place(other):
        return 0 if other is None else 1 + (other - seat) % seats

    numbers = [view["round"], PHASES[view["phase"]].number, SEASONS[view["season"]].number]
    numbers += [place(view["first"]), place(view["active"])]
    numbers += [1 + QUESTIONS.index(prompt["kind"]) if prompt else 0]
    if challenge:
        numbers += [
            ICONS[challenge["type"]].number.bit_length(),
            challenge["attack"],
            challenge["defence"],
        ]
        numbers += map(place, (challenge["attacker"], challenge["target"], challenge["defender"]))
    else:
        numbers += [0] * 6
    for offset in range(seats):
        numbers += _player_numbers(view["players"][(seat + offset) % seats])
    numbering = {}
    for card, entry in zip(compiled.box.cards, compiled.cards, strict=True):
        numbering[card.owner, entry.id] = card.number
        numbers += (pile.count(entry.id) for pile in _piles(view, card.owner, seat))
    slots = [[0] * PIECE_NUMBERS] * compiled.box.slot_count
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


def _slot(ref):
    return int(ref.partition("#")[2])


def _player_numbers(player):
    return [
        player["power"], player["house_power"], player["gold"], player["income"], player["claim"],
        player["influence"], player["hand_size"], player["deck_size"], player["shadows_size"],
        1 + TITLES.index(player["title"]) if player["title"] else 0,
        *(sum(left == icon for left in player["challenges_left"]) for icon in ICONS),
    ]  # fmt: skip


def _piles(view, owner, seat):
    player = view["players"][owner]
    public = [player["plots"] + player["discard"], player["dead"]]
    if owner == seat:
        return [view["hand"] or [], view["shadows"] or [], view["planned"], *public]
    return [player["known_hand"], player["known_shadows"], [], *public]
