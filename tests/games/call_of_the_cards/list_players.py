"""The fixed players that the designer's reference figures were measured with."""

QUESTS = """coronation starfall throne dragon haunted-keep enchanted-forest storm-fortress
bandit-raid assassin courier library troll-hunt scout-ruins goblin-market village patrol"""


def spelt(verb, subjects):
    return [f"{verb} {subject}" for subject in subjects.split()]


COMPANIONS = spelt("quest", QUESTS) + spelt(
    "recruit",
    "siege-engineer elf-archer healer captain dwarven-smith forest-scout shadow-thief rogue",
)
ARTIFACTS = (
    spelt("quest", QUESTS)
    + spelt("acquire", "ring shield amulet boots")
    + spelt("recruit", "healer captain siege-engineer elf-archer")
)


def list_player(rules, wishes):
    """Makes the first legal move on its list, and otherwise ends the turn."""
    rank = {rules.numbers[move]: place for place, move in enumerate([*wishes, "end"])}
    return lambda moves: min(filter(rank.__contains__, moves), key=rank.__getitem__)
