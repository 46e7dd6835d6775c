"""Lays out a table in the middle of a game, and plays it by the moves' spellings.

    game = position(side("knight squire", hand="rally", gold=2), side("guard*"), cards=[...])

In a side's `play`, `guard*` is kneeling, `guard:2` holds 2 power, and `guard+sword` has an
attachment or a duplicate. Ids are the starter set's, or those of `cards`.
"""

import re
from collections import Counter
from dataclasses import asdict
from types import SimpleNamespace

from fourcrowns.engine.chance import FastChance, seeded_rng
from fourcrowns.engine.events import NOBODY, Context
from fourcrowns.engine.log import Who
from fourcrowns.games.thrones.content.deck import DeckEntry
from fourcrowns.games.thrones.content.seat_decks import SeatDeck
from fourcrowns.games.thrones.game import GAME, RULES_VERSION, ThronesRules
from fourcrowns.games.thrones.language.card import CardEntry
from fourcrowns.games.thrones.language.words.terms import PHASES, SEASONS
from fourcrowns.games.thrones.options import PRESETS, Options
from fourcrowns.games.thrones.rules.model.frames import ROUND_FRAME
from fourcrowns.games.thrones.rules.model.vocabulary import NONE, TITLES

PACK = GAME.load_pack(None)[1]
PILES = ("hand", "deck", "discard", "dead", "shadows")


def card(card_id, card_type, *abilities, **fields):
    data = {"id": card_id, "name": card_id.title(), "type": card_type, "abilities": abilities}
    return CardEntry.model_validate(data | fields)


def character(card_id, strength, *keywords, abilities=(), **fields):
    """With all three icons, unless told otherwise."""
    fields = {"icons": ["military", "intrigue", "power"], "keywords": keywords} | fields
    return card(card_id, "character", *abilities, strength=strength, **fields)


PROPS = [
    *(character(name, n) for n, name in enumerate(["zero", "one", "two", "three", "four", "five"])),
    card("filler", "location", cost=20),
    card("well", "location", influence=2),
    card("quiet", "plot", claim=1),
    card("lull", "plot", claim=1),
    card("war", "plot", claim=2),
]


def side(play="", **more):
    """A deck is listed from the top, and lies on ten fillers."""
    piles = dict.fromkeys(PILES, "")
    usual = {"plot": "quiet", "plots": "lull lull", "house": "neutral", "gold": 0, "power": 0}
    rare = {"title": None, "agenda": None, "always_ask": False}
    return SimpleNamespace(play=play, **piles | usual | rare | more)


def _seating(laid, cards):
    listed = re.findall(r"[a-z][a-z0-9-]*", " ".join(getattr(laid, p) for p in ("play", *PILES)))
    agendas = (laid.agenda or "").split()
    deck = DeckEntry(
        name="Test",
        house=laid.house,
        agenda=agendas[0] if agendas else None,
        more_agendas=agendas[1:],
        plots=[laid.plot, *laid.plots.split()],
        cards=Counter(listed + ["filler"] * 10),
    )
    return SeatDeck(deck, laid.always_ask, [*PROPS, *cards], None)


def position(
    *sides,
    phase="challenges",
    preset="official",
    season="neither",
    cards=(),
    version=RULES_VERSION,
    **options,
):
    """Seat 0 is the first player, and the phase is about to begin."""
    readings = Options(**{**PRESETS[preset].options, **options})
    rules = ThronesRules(PACK, readings, [_seating(laid, cards) for laid in sides], version)
    table = rules.blank()
    table.round, table.season = 1, SEASONS[season].number
    table.phase = (PHASES[phase].number - 1) % 7
    for player, laid in zip(table.players, sides, strict=True):
        _lay_out(rules, table, player, laid)
    table.push(ROUND_FRAME, NOBODY)
    return Game(rules, table)


def _lay_out(rules, table, player, laid):
    faces = zip(rules.box.cards, rules.compiled.cards, strict=True)
    own = {entry.id: each for each, entry in faces if each.owner == player.seat}
    for pile in (*PILES, "plots"):
        setattr(player, pile, [own[name].number for name in getattr(laid, pile).split()])
    player.deck = [own["filler"].number] * 10 + player.deck[::-1]
    player.seen = [0] * len(player.deck)
    player.gold, player.power, player.plot = laid.gold, laid.power, own[laid.plot].number
    player.title = TITLES.index(laid.title) if laid.title else NONE
    for name in [laid.plot, *(laid.agenda or "").split()]:
        table.add_piece(own[name], player.seat)
    if (house := rules.box.decks[player.seat].house_card) != NONE:
        table.add_piece(rules.box.cards[house], player.seat)
    for word in laid.play.split():
        name, *extras = re.findall(r"[a-z][a-z0-9-]*", word)
        piece = table.add_piece(own[name], player.seat)
        piece.kneeling = "*" in word
        piece.power = sum(map(int, re.findall(r":(\d+)", word)))
        for extra in extras:
            if extra == name:
                piece.duplicates = [*piece.duplicates, own[name].number]
            else:
                table.add_piece(own[extra], player.seat).host = piece.slot


class Game:
    def __init__(self, rules, table):
        self.rules, self.table = rules, table
        self.ctx = Context(FastChance(seeded_rng("position")), listening=True)
        table.run(self.ctx)

    @property
    def asked(self):
        """The seat that must decide, and the kind of decision."""
        seat = self.table.actor()
        return seat, self.view(seat)["prompt"]["kind"] if seat != NOBODY else None

    @property
    def moves(self):
        """Those of the seat that must decide, without the slots in their refs."""
        return [spelling for spelling, _ in self._legal()]

    def _legal(self):
        seat = self.table.actor()
        assert seat != NOBODY, "the game is over"
        spelt = [(self.rules.spell(self.table, seat, m), m) for m in self.table.moves(seat)]
        return [(re.sub(r"#\d+", "", spelling), move) for spelling, move in spelt]

    def play(self, *moves):
        """Each by whoever is asked. Windows in which a move is not legal are passed."""
        for wanted in moves:
            while wanted not in self.moves:
                assert "pass" in self.moves, f"{wanted!r} is not among {self.moves}"
                self.play("pass")
            move = next(move for spelling, move in self._legal() if spelling == wanted)
            self.table.apply(self.table.actor(), move, self.ctx)
            for seat in range(self.table.seats):
                self.view(seat)  # every prompt that a test meets can be worded
        return self

    def settle(self):
        """Pass until somebody has a real decision."""
        while self.table.actor() != NOBODY and "pass" in self.moves:
            self.play("pass")
        return self

    def until(self, kind):
        """Pass, and end turns, until that kind of decision."""
        while self.asked[1] != kind:
            self.play("pass" if "pass" in self.moves else "done")
        return self

    def attack(self, kind, attackers, target=None):
        seat = self.until("challenge").asked[0]
        target = (seat + 1) % self.table.seats if target is None else target
        picks = (f"attack {name}" for name in attackers.split())
        return self.play(f"challenge {kind} {target}", *picks, "done")

    def defend(self, defenders=""):
        return self.play(*(f"defend {name}" for name in defenders.split()), "done")

    def view(self, seat=NOBODY):
        return self.rules.view(self.table, seat)

    def player(self, seat):
        own = self.view(seat)
        mine = [piece for piece in own["pieces"] if piece["controller"] == seat]
        play = [piece["card"] for piece in mine if piece["type"] not in ("plot", "agenda", "house")]
        secrets = {"hand": own["hand"], "shadows": own["shadows"], "play": play}
        return SimpleNamespace(**own["players"][seat], **secrets)

    @property
    def me(self):
        return self.player(0)

    @property
    def rival(self):
        return self.player(1)

    def __getitem__(self, card_id):
        """The oldest copy in play."""
        return next(SimpleNamespace(**p) for p in self.view()["pieces"] if p["card"] == card_id)

    @property
    def strengths(self):
        challenge = self.view()["challenge"]
        return challenge["attack"], challenge["defence"]

    @property
    def results(self):
        """Each challenge's winner and totals."""
        return [(e.seat, e.b, e.c) for e in self.ctx.events if e.kind == "result"]

    def entries(self, seat=NOBODY):
        """The log, as a table sends it."""
        who = Who(["Red", "Blue", "Green", "Gold"], seat)
        seen = filter(None, (event.seen_by(seat) for event in self.ctx.events))
        return [
            {"kind": event.kind, "seat": None if event.seat == NOBODY else event.seat}
            | asdict(self.rules.narrate(event, who))
            for event in seen
        ]

    def log(self, seat=NOBODY):
        return [entry["text"] for entry in self.entries(seat)]
