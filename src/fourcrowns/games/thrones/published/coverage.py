"""Each published card as `fourcrowns cards` shows it: what it says, and what we make it do."""

from collections.abc import Collection, Iterator

from fourcrowns.engine.decks import PublishedCard
from fourcrowns.games.thrones.language.card import CardEntry
from fourcrowns.games.thrones.language.text import card_text
from fourcrowns.games.thrones.published.card_file import Published
from fourcrowns.games.thrones.published.sets import CYCLES
from fourcrowns.games.thrones.published.text_check import TextCheck


def coverage(pool: Collection[Published]) -> Iterator[PublishedCard]:
    check = TextCheck(each.card for each in pool)
    for each in pool:
        card, original = each.card, each.printings[0]
        differences = {} if card.unimplemented else check.differences(card)
        yield PublishedCard(
            id=card.id,
            name=card.name,
            box=original.cycle,
            box_name=CYCLES.get(original.cycle, original.set),
            stats=", ".join(filter(None, _stats(card))),
            implemented=not card.unimplemented,
            printed=card_text(card),
            generated=card_text(card.model_copy(update={"text": None})),
            differences=[
                f"Only the {where} text has {fact!r}: {each.differs.get(fact, 'a likely slip')}"
                for fact, where in differences.items()
            ],
        )


def _stats(card: CardEntry) -> Iterator[str]:
    houses = "/".join(card.house or ["neutral"]).title()
    yield f"{houses} {'unique ' * card.unique}{card.type}"
    if card.type == "plot":
        yield f"income {card.income}, initiative {card.initiative}, claim {card.claim}"
    elif card.type not in ("event", "agenda") or "shadow" in card.crests:
        yield f"cost {card.cost}"
    if card.type == "character":
        yield f"STR {card.strength}"
    yield from (f"{'naval ' * (icon in card.naval)}{icon}" for icon in card.icons)
    yield from (f"{crest.title()} crest" for crest in card.crests)
    yield " ".join(f"{trait}." for trait in card.traits)
