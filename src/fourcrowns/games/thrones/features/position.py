"""The numbers that describe a position to one seat."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fourcrowns.engine.events import NOBODY
from fourcrowns.engine.inputs import Inputs
from fourcrowns.games.thrones.features.talents import describe_talents
from fourcrowns.games.thrones.heuristic.judgement import passives_worth
from fourcrowns.games.thrones.heuristic.worth import POWER_WORTH, piece_worth, position_worth
from fourcrowns.games.thrones.rules.actions.combat import (
    can_attack,
    can_defend,
    challenges_left,
    side_strength,
)
from fourcrowns.games.thrones.rules.model.board import Board
from fourcrowns.games.thrones.rules.model.cards import Piece
from fourcrowns.games.thrones.rules.model.moves import ASK_PLOT, QUESTIONS
from fourcrowns.games.thrones.rules.model.vocabulary import (
    ATTACKING,
    CHALLENGES_PHASE,
    CHARACTER,
    DEADLY,
    DEFENDING,
    EPIC_PHASE,
    EVENT,
    INTRIGUE,
    MARSHALLING_PHASE,
    MILITARY,
    PERMANENT,
    POWER,
    RENOWN,
    STEALTH,
)
from fourcrowns.games.thrones.rules.queries.totals import (
    claim_value,
    participants,
    power_to_win,
    total_power,
)

QUESTION_COUNT: Final = len(QUESTIONS)


@mypyc_attr(acyclic=True)
class Icons:
    """A number for each type of challenge."""

    def __init__(self) -> None:
        self.military: i64 = 0
        self.intrigue: i64 = 0
        self.power: i64 = 0

    def add(self, marks: i64, amount: i64) -> None:
        self.military += amount if marks & MILITARY else 0
        self.intrigue += amount if marks & INTRIGUE else 0
        self.power += amount if marks & POWER else 0

    def of(self, icon: i64) -> i64:
        if icon == MILITARY:
            return self.military
        return self.intrigue if icon == INTRIGUE else self.power


@mypyc_attr(acyclic=True)
class Forces:
    """What one seat has in play, added up."""

    def __init__(self, board: Board, seat: i64, talents: list[i64]) -> None:
        """`talents` has those of each card of the box."""
        self.seat = seat
        self.strength = Icons()
        self.ready = Icons()  # the STR that could still join a challenge
        self.ready_count = Icons()
        self.ready_stealth = Icons()
        self.characters: i64 = 0
        self.worth: i64 = 0
        self.cheapest: i64 = 0  # the worth of what a military claim would take
        self.standing: i64 = 0  # STR
        self.renown: i64 = 0
        self.deadly: i64 = 0
        self.carried_power: i64 = 0
        self.duplicates: i64 = 0
        self.abilities: i64 = 0
        self.others: i64 = 0
        self.income: i64 = 0
        self.influence: i64 = 0
        self.invested: i64 = 0  # the cost of locations and attachments
        self.talents: i64 = 0
        for piece in board.pieces:
            if piece.controller == seat:
                self.talents += 0 if piece.blank else talents[piece.card.number]
                if piece.kind & PERMANENT:
                    self.add(piece)

    def add(self, piece: Piece) -> None:
        card = piece.card
        self.income += card.income + piece.income
        self.influence += piece.influence()
        self.abilities += i64(bool(card.triggered or card.passives or card.constants))
        if piece.kind != CHARACTER:
            self.others += 1
            self.invested += card.printed_cost()
            return
        worth = piece_worth(piece)
        loss = 12 if piece.duplicates else worth
        self.cheapest = min(self.cheapest, loss) if self.characters else loss
        self.characters += 1
        self.worth += worth - piece.power * POWER_WORTH
        self.carried_power += piece.power
        self.duplicates += len(piece.duplicates)
        self.renown += i64(piece.marks & RENOWN != 0)
        self.deadly += i64(piece.marks & DEADLY != 0)
        self.standing += 0 if piece.kneeling else piece.strength
        self.strength.add(piece.marks, piece.strength)
        for shift in range(i64(3)):
            icon = 1 << shift
            if can_attack(piece, icon) or can_defend(piece, icon):
                self.ready.add(icon, piece.strength)
                self.ready_count.add(icon, 1)
                self.ready_stealth.add(icon, i64(piece.marks & STEALTH != 0))


def chief_rival(board: Board, seat: i64) -> i64:
    """The other side of the seat's challenge, or else the rival with most power."""
    challenge = board.challenge
    if challenge.icon and challenge.attacker != seat:
        return challenge.attacker
    if challenge.icon and challenge.defender not in (seat, NOBODY):
        return challenge.defender
    rival = board.left_of(seat)
    for other in range(board.seats if board.seats > 2 else 0):
        if other != seat and total_power(board, other) > total_power(board, rival):
            rival = other
    return rival


def has_turn_to_come(board: Board, seat: i64, phase: i64) -> bool:
    """In this round, at marshalling or at challenges. A turn that is under way counts."""
    if board.phase != phase or board.active == NOBODY:
        return board.phase <= phase
    seats = board.seats
    return (seat - board.first + seats) % seats >= (board.active - board.first + seats) % seats


def describe_position(
    board: Board, mine: Forces, theirs: Forces, talents: list[i64], out: Inputs
) -> None:
    seat, rival = mine.seat, theirs.seat
    out.flag(board.box.options.claim_from_reserve)
    out.flag(board.box.options.stealth_for_each)
    out.one_of(board.phase, EPIC_PHASE + 1)
    out.one_of(board.question, QUESTION_COUNT)
    out.count(min(board.round, 10), 5.0)
    out.flag(board.first == seat)
    out.flag(board.active == seat)
    out.count(position_worth(board, seat) - position_worth(board, rival), 200.0)
    describe_side(board, mine, theirs, out)
    describe_side(board, theirs, mine, out)
    describe_hand(board, seat, talents, out)
    if out.section(board.question == ASK_PLOT, 10):
        describe_plot_deck(board, seat, seat, out)
        describe_plot_deck(board, rival, seat, out)
    if out.section(board.challenge.icon != 0, 15):
        describe_challenge(board, mine, theirs, out)
    if out.section(board.seats > 2, 3):
        power: i64 = 0
        worth: i64 = 0
        for other in range(board.seats):
            if other not in (seat, rival):
                power = max(power, total_power(board, other))
                worth = max(worth, position_worth(board, other))
        out.count(board.seats - 2)
        out.count(power, 8.0)
        out.count(worth - position_worth(board, seat), 200.0)


def describe_side(board: Board, side: Forces, other: Forces, out: Inputs) -> None:
    seat = side.seat
    player = board.players[seat]
    needed = power_to_win(board, seat) - total_power(board, seat)
    marshals = has_turn_to_come(board, seat, MARSHALLING_PHASE)
    attacks = has_turn_to_come(board, seat, CHALLENGES_PHASE)
    out.count(needed, 8.0)
    out.count(max(6 - needed, 0), 3.0)
    out.count(min(player.power, 3), 2.0)
    out.count(player.gold, 4.0)
    out.count(claim_value(board, seat) if attacks else 0)
    out.flag(marshals)
    out.flag(attacks)
    planned = marshals and board.active != seat and player.plot >= 0
    out.count(board.box.cards[player.plot].income if planned else 0, 4.0)
    out.count(len(player.hand), 4.0)
    out.flag(not player.hand)
    out.count(len(player.shadows), 2.0)
    out.count(len(player.used_plots), 5.0)
    out.flag(len(player.deck) < 5)
    out.count(side.characters, 4.0)
    out.count(max(3 - side.characters, 0), 2.0)
    out.count(side.worth, 150.0)
    out.count(side.cheapest, 30.0)
    out.count(side.standing, 8.0)
    out.flag(side.standing + player.gold > other.standing + board.players[other.seat].gold)
    out.count(side.renown, 2.0)
    out.count(side.deadly, 2.0)
    out.count(side.carried_power, 4.0)
    out.count(side.duplicates, 2.0)
    out.count(side.abilities, 4.0)
    out.count(side.others, 4.0)
    out.count(side.income, 3.0)
    out.count(side.influence, 3.0)
    out.count(side.invested, 6.0)
    describe_talents(side.talents, 3.0, out)
    for shift in range(i64(3)):
        icon = 1 << shift
        ready, against = side.ready.of(icon), other.ready.of(icon)
        may = attacks and ready > 0 and challenges_left(board, player, icon) > 0
        out.count(side.strength.of(icon), 8.0)
        out.count(ready, 6.0)
        out.count(side.ready_count.of(icon), 3.0)
        out.count(side.ready_stealth.of(icon), 2.0)
        out.flag(may)
        out.flag(may and ready >= against)
        out.flag(may and side.ready_stealth.of(icon) >= other.ready_count.of(icon))


def describe_plot_deck(board: Board, owner: i64, seat: i64, out: Inputs) -> None:
    """The plots still to come. Even a rival's are weighed as if the seat revealed them, since
    their worth to the rival may depend on a hidden hand."""
    income: i64 = 0
    claim: i64 = 0
    best: i64 = 0
    worst: i64 = 0
    plots = board.players[owner].plots
    for number in plots:
        plot = board.box.cards[number]
        income, claim = max(income, plot.income), max(claim, plot.claim)
        worth = passives_worth(board, seat, plot)
        best, worst = max(best, worth), min(worst, worth)
    out.count(income - 5, 2.0)
    out.count(claim - 1)
    out.count(best, 80.0)
    out.count(worst, 80.0)
    out.flag(len(plots) == 1)


def describe_hand(board: Board, seat: i64, talents: list[i64], out: Inputs) -> None:
    player = board.players[seat]
    characters: i64 = 0
    cost: i64 = 0
    affordable: i64 = 0
    events: i64 = 0
    income: i64 = 0
    cheap: i64 = 0
    surprises: i64 = 0  # the talents of its events
    for number in player.hand:
        card = board.box.cards[number]
        events += i64(card.kind == EVENT)
        surprises += talents[number] if card.kind == EVENT else 0
        income += card.income
        if card.kind == CHARACTER:
            characters, cost = characters + 1, cost + card.printed_cost()
            affordable += i64(card.printed_cost() <= player.gold)
            cheap += i64(card.printed_cost() <= 2)
    out.count(characters, 3.0)
    out.count(cost, 8.0)
    out.count(affordable, 2.0)
    out.count(cheap, 2.0)
    out.count(events, 2.0)
    out.count(income, 2.0)
    describe_talents(surprises, 2.0, out)


def lead_of(board: Board, seat: i64) -> i64:
    """By how much the seat's side would win the challenge now: 0 or less if it would lose."""
    lead = side_strength(board, ATTACKING) - side_strength(board, DEFENDING)
    return lead + 1 if board.challenge.attacker == seat else -lead


def describe_challenge(board: Board, mine: Forces, theirs: Forces, out: Inputs) -> None:
    challenge, seat = board.challenge, mine.seat
    attacking = challenge.attacker == seat
    role, other_role = (ATTACKING, DEFENDING) if attacking else (DEFENDING, ATTACKING)
    lead, open_yet = lead_of(board, seat), not challenge.decided
    out.one_of((challenge.icon >> 1) + (0 if attacking else 3), 6)
    out.count(lead if open_yet else 0, 4.0)
    out.flag(lead > 0 if open_yet else challenge.winner == seat)
    out.flag(open_yet and lead > theirs.ready.of(challenge.icon))
    out.flag(open_yet and lead + mine.ready.of(challenge.icon) > 0)
    out.flag(participants(board, DEFENDING, 0) > 0)
    out.flag(challenge.decided)
    out.count(participants(board, role, RENOWN))
    out.count(participants(board, other_role, RENOWN))
    out.count(participants(board, role, DEADLY) - participants(board, other_role, DEADLY))
