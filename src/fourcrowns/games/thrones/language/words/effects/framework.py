"""Effects on the course of a challenge or of the round."""

from fourcrowns.games.thrones.language.compile import Compiler
from fourcrowns.games.thrones.language.english import either
from fourcrowns.games.thrones.language.log_line import WEIGHTY, LogLine, Telling
from fourcrowns.games.thrones.language.step import Aimed, AnyStep, OnCards, Setting, StepEntry
from fourcrowns.games.thrones.language.word import Some
from fourcrowns.games.thrones.language.words import log
from fourcrowns.games.thrones.language.words.marks import ICONS, IconName
from fourcrowns.games.thrones.rules.effects import framework as rules
from fourcrowns.games.thrones.rules.model.ability import Effect, Step
from fourcrowns.games.thrones.rules.model.vocabulary import THIS_ROUND, TITLES


class SatisfyClaim(StepEntry):
    """The player suffers the winner's claim, as for a `challenge` of that type if one is given."""

    word = "satisfy_claim"
    phrase = "suffer the {challenge}claim"
    log = (
        log.LEAVE,
        log.RANDOM_DISCARD,
        log.POWER_LOST,
        log.POWER,
    )
    worth = -30
    example = 'player = "loser", challenge = "intrigue"'
    example_timing = 'response = "won_challenge"'
    challenge: IconName | None = None

    def blanks(self, setting: Setting) -> dict[str, str]:
        return {"challenge": f"{self.challenge} " if self.challenge else ""}

    def build(self, compiler: Compiler) -> Effect:
        return rules.SatisfyClaim(ICONS[self.challenge].number if self.challenge else 0)


class WinChallenge(StepEntry):
    """The player wins in place of the one who would, whatever the totals."""

    word = "win_challenge"
    phrase = "win the challenge instead"
    log = (LogLine("overturned", "{who} now stood to win the challenge."),)
    worth = 60
    example_timing = 'response = "would_win_challenge"'

    def build(self, compiler: Compiler) -> Effect:
        return rules.WinChallenge()


class BecomeFirstPlayer(StepEntry):
    """The player becomes the first player. This gives nobody a second turn in the phase."""

    word = "become_first_player"
    phrase = "become the first player"
    log = (log.FIRST_PLAYER,)
    worth = 2

    def build(self, compiler: Compiler) -> Effect:
        return rules.BecomeFirstPlayer()


class EpicPhase(StepEntry):
    """Adds a phase after dominance, for one `challenge` each. Its `steps` are carried out as it
    begins. An event that adds one is held on its player's plot until that phase ends."""

    word = "epic_phase"
    phrase = (
        "after the dominance phase this round, there is an epic phase in "
        "which each player may initiate a single {challenge}challenge{steps}"
    )
    log = (log.LASTING,)
    worth = 10
    example = 'challenge = "military", steps = { do = "change_claim", player = "each" }'
    example_timing = 'action = "plot"'
    is_a_deed = False
    challenge: Some[IconName] = ()
    steps: Some[AnyStep] = ()

    def blanks(self, setting: Setting) -> dict[str, str]:
        steps = "".join(f"; in it, {step.english(setting)}" for step in self.steps)
        return {"challenge": f"{either(self.challenge)} ".lstrip(), "steps": steps}

    def in_force(self, setting: Setting, card: str, amount: int) -> str:
        return f"have the epic phase of {card} after dominance, as will everyone"

    def configure(self, step: Step, compiler: Compiler, setting: Setting) -> None:
        super().configure(step, compiler, setting)
        step.icons, step.until = ICONS.bits(self.challenge or ICONS), THIS_ROUND
        step.blocks = [compiler.block(self.steps, step)] if self.steps else []

    def build(self, compiler: Compiler) -> Effect:
        return rules.EpicPhase()


class EndRound(StepEntry):
    """A challenge ends unresolved, and each phase that is left only ends."""

    word = "end_round"
    phrase = "end the round"
    log = (LogLine("round-ended", "{who} ended the round.", beats=WEIGHTY),)
    worth = 0

    def build(self, compiler: Compiler) -> Effect:
        return rules.EndRound(True)


def _exchange(told: Telling) -> str:
    return f"{told.who} exchanged titles with {told.names.within(told.a)}."


def _wins_instead(told: Telling) -> str:
    return f"{told.who} now stood to win {'dominance' if told.a else 'the initiative'}."


class ExchangeTitles(Aimed):
    """The player and `to` exchange their titles."""

    word = "exchange_titles"
    phrase = "exchange titles with {to}"
    log = (LogLine("exchange-titles", _exchange),)
    worth = 0
    usually_to = "opponents"

    def build(self, compiler: Compiler) -> Effect:
        return rules.ExchangeTitles()


class WinInstead(StepEntry):
    """The player wins initiative or dominance in place of the one who would."""

    word = "win_instead"
    phrase = "win it instead"
    log = (LogLine("wins-instead", _wins_instead),)
    worth = 20
    example_timing = 'response = "would_win_dominance"'

    def build(self, compiler: Compiler) -> Effect:
        return rules.WinInstead()


class VoidChallenge(StepEntry):
    """Nobody wins the challenge, whatever the totals."""

    word = "void_challenge"
    phrase = "have nobody win the challenge"
    log = (LogLine("voided", "{who} left the challenge with no winner."),)
    worth = 35
    example_timing = 'response = "would_win_challenge"'

    def build(self, compiler: Compiler) -> Effect:
        return rules.VoidChallenge()


class EndPhase(StepEntry):
    """A challenge ends unresolved, and nobody takes any more turns in the phase."""

    word = "end_phase"
    phrase = "end the phase"
    log = (LogLine("phase-ended", "{who} ended the phase.", beats=WEIGHTY),)
    worth = 0

    def build(self, compiler: Compiler) -> Effect:
        return rules.EndRound(False)


class TakeTitle(StepEntry):
    """In a melee, the player picks one of the titles that are left, and holds both this round."""

    word = "take_title"
    phrase = "choose a second title"
    log = (log.LASTING,)
    worth = 15
    example_timing = 'passive = "titles_chosen"'

    def in_force(self, setting: Setting, card: str, amount: int) -> str:
        return f"hold a second title this round: {TITLES[amount].replace('-', ' ')}"

    def configure(self, step: Step, compiler: Compiler, setting: Setting) -> None:
        super().configure(step, compiler, setting)
        step.until = THIS_ROUND

    def build(self, compiler: Compiler) -> Effect:
        return rules.TakeTitle()


class Redirect(Aimed):
    """The challenge is now against `to`."""

    word = "redirect"
    phrase = "turn the challenge against {to}"
    log = (log.LASTING,)
    worth = 15
    example = 'to = "other_targets"'
    example_timing = 'response = "challenge_initiated"\nplayer = "opponents"'

    def build(self, compiler: Compiler) -> Effect:
        return rules.Redirect()


class Counterattack(OnCards):
    """When the challenge is over, the defender initiates one of its type against the attacker.
    These characters are the attackers, kneeling or not, and are not declared."""

    word = "counterattack"
    phrase = "challenge the attacker back once this challenge is over, with {cards}"
    log = (log.LASTING,)
    worth = 14
    example = 'cards = { state = "defending" }'
    example_timing = 'response = "won_challenge"'
    reaches_hidden_cards = False

    def in_force(self, setting: Setting, card: str, amount: int) -> str:
        return "attacks back once this challenge is over"

    def configure(self, step: Step, compiler: Compiler, setting: Setting) -> None:
        super().configure(step, compiler, setting)
        step.topic = rules.COUNTERATTACKS

    def build(self, compiler: Compiler) -> Effect:
        return rules.Counterattack()
