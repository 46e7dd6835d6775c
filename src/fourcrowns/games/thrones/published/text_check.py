"""Compares the text that a card's abilities generate with the text printed on it.

Players see the printed text, so a card that does something else would look right. The two are
worded differently, but must state the same facts: timing words, numbers, names, challenge types,
keywords and limits. One reader finds the facts in both, so a new word needs nothing here.
"""

import re
from collections.abc import Iterable, Iterator

from fourcrowns.games.thrones.language.card import CardEntry
from fourcrowns.games.thrones.language.text import ability_text
from fourcrowns.games.thrones.language.words.marks import CRESTS
from fourcrowns.games.thrones.language.words.terms import HOUSES
from fourcrowns.games.thrones.published.printed_text import read_printed_text

_PHASE = "plot|draw|marshalling|challenges|dominance|standing|taxation"
_TYPES = {"military", "intrigue", "power"}
_HOUSES = set(map(str.title, HOUSES))
_NUMBERS = {"once": 1, "one": 1, "twice": 2, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_NUMBER = re.compile(rf"\b({'|'.join(_NUMBERS)})\b")
_LIMIT = re.compile(r"(?:limit |\()(\d+)(?: times?)? (?:per|a|each) (challenge|phase|round|game)")
_FIRST_EACH = re.compile(r"\bthe first [^.]*? each (phase|round)")
_BOUND = re.compile(r"\b(more|fewer|less) than (\d+)")
_SAYS_NO_MORE = re.compile(
    r"\((?:limit 1 limited response|to a minimum of 0|place this card)[^)]*\)"
    r"|(?:cannot [a-z ]*|no )more than|(?<=bypassed) (?:with|by) stealth|[+-]1 str(?= for each)"
)
_FACT = re.compile(
    "|".join(
        [
            rf"\b(?:any phase|(?:limited )?response|(?:{_PHASE})(?= or \w+:|:))(?=[^.]*:)",
            r"when revealed(?=,)",
            r"[+-]\d+ str\b|\bpay \d+ gold|\bkneel \d+ influence",
            r"\b(?:stealth|renown|deadly|vigilant|vengeful|intimidate|ambush|infamy|stalwart)\b",
            r"\b(?:melee|joust|deathbound|military|intrigue)\b",
            r"\bpower(?= (?:challenge|icon)|(?:,| or| and)+ (?:an? )?(?:military|intrigue))",
            r"\b(?:[2-9]|[1-9]\d)\b",  # 0 and 1 are often "no" and "a"
        ]
    )
)


class TextCheck:
    def __init__(self, pool: Iterable[CardEntry]) -> None:
        names = {name for card in pool for name in (card.name, *card.traits)}
        names |= {word.title() for word in (*HOUSES, *CRESTS, "summer", "winter", "shadows")}
        longest_first = sorted(map(_plain, names), key=len, reverse=True)
        self._name = re.compile(rf"\b({'|'.join(map(re.escape, longest_first))})s?\b")

    def differences(self, card: CardEntry) -> dict[str, str]:
        """Each fact that only one of the texts states, and which: `printed` or `generated`."""
        abilities = read_printed_text(card.text or "", card.type).abilities
        printed = self.facts(" ".join(abilities), card)
        deck_rules = card.deck_rules.english() if card.deck_rules else ()
        generated = self.facts(" ".join([*deck_rules, *generated_text(card)]), card)
        # An ability may repeat a keyword, and a printed line may restrict the card's hosts.
        generated -= self.facts(card.text or "", card) - printed
        if card.attach_to:
            printed -= self.facts(card.attach_to.noun(default="character"), card) - generated
        return {
            fact: "printed" if fact in printed else "generated"
            for fact in sorted(printed ^ generated)
        }

    def facts(self, text: str, card: CardEntry) -> set[str]:
        text = _plain(text)
        names = set(self._name.findall(text)) - {_plain(card.name), "Shadows"}
        found = names | set(_plain_facts(self._name.sub("it", text).lower()))
        for every in (_TYPES, _HOUSES):  # all of them are "a challenge" or "a House"
            found = found - every if found >= every else found
        return found


def generated_text(card: CardEntry) -> list[str]:
    return [ability_text(ability, card.type) for ability in card.abilities]


def _plain(text: str) -> str:
    return " ".join(re.sub(r"[\[\]]", "", text.replace("\u2019", "'")).split())


def _plain_facts(text: str) -> Iterator[str]:
    text = _NUMBER.sub(lambda word: str(_NUMBERS[word[1]]), _SAYS_NO_MORE.sub("", text))
    text = _BOUND.sub(lambda bound: str(int(bound[2]) + (1 if bound[1] == "more" else -1)), text)
    yield from (f"limit {times} per {period}" for times, period in _LIMIT.findall(text))
    yield from (f"limit 1 per {period}" for period in _FIRST_EACH.findall(text))
    yield from _FACT.findall(_LIMIT.sub("", text))
