"""An effect that stays in force, in words, for the view and the log."""

from fourcrowns.games.thrones.ability_model import AmountEntry
from fourcrowns.games.thrones.boxing import Boxer
from fourcrowns.games.thrones.card_text import change_text, deed_text


def lasting_text(boxer: Boxer, number: int, amount: int) -> str:
    step, ability = boxer.steps[number]
    if step.do == "modify":
        return change_text(step, amount) + ("" if step.until == "game" else f" this {step.until}")
    if step.amount:
        step = step.model_copy(update={"amount": AmountEntry.model_construct(plus=amount)})
    card = boxer.cards[boxer.box.abilities[ability].card]
    if step.do == "ward":
        return f"is guarded by {card.name} this {step.until}"
    text = deed_text(step, boxer.abilities[ability], card.type)
    if step.do in ("levy", "bar_challenge"):  # whoever reads this is not the card's "you"
        return text.replace("this card", card.name).replace(" you ", f" {card.name}'s player ")
    return text
