"""A view as plain text."""

from fourcrowns.engine.log import Who, count
from fourcrowns.games.old_kings_crown.catalogue import OldKingsCrownCatalogue
from fourcrowns.games.old_kings_crown.view import HeroView, MonsterView, OldKingsCrownView

FILES = "abcde"
WIDTH = 13


def draw(view: OldKingsCrownView, who: Who, faces: OldKingsCrownCatalogue) -> str:
    candle = "#" * (faces["last_notch"] - view["dread"]) + "." * view["dread"]
    lines = [
        f"Round {view['round']}   Candle [{candle}] burns {view['next_burn']} next   "
        f"{count(view['tiles_left'], 'tile')} left",
        *_map(view, faces),
    ]
    for hero in view["heroes"]:
        lines += _hero(hero, view, who, faces)
    for monster in view["monsters"]:
        lines += _monster(monster, faces)
    if king := view["fallen_king"]:
        lines.append(f"The King lies in {king['square']} until round {king['rises_after']} ends.")
    if dice := [str(die["face"]) for die in view["dice"] if not die["spent"]]:
        lines.append(f"Dice: {' '.join(dice)}")
    if aiming := view["aiming"]:
        effect = faces["later_effects"][aiming["effect"]]
        lines.append(f"{effect['source']}: {effect['text']}")
    return "\n".join(line.rstrip() for line in lines)


def _map(view: OldKingsCrownView, faces: OldKingsCrownCatalogue) -> list[str]:
    rule = "  +" + ("-" * WIDTH + "+") * len(FILES)
    lines = [rule]
    for rank in "54321":
        cells = [_cell(file + rank, view, faces) for file in FILES]
        for margin, row in zip((rank, " "), zip(*cells, strict=True), strict=True):
            lines.append(f"{margin} |" + "".join(f"{text:<{WIDTH}.{WIDTH}}|" for text in row))
        lines.append(rule)
    return [*lines, "   " + " ".join(file.center(WIDTH) for file in FILES)]


def _cell(square: str, view: OldKingsCrownView, faces: OldKingsCrownCatalogue) -> tuple[str, str]:
    """What the room is, and who is in it: heroes by two letters, and a ! for each monster."""
    if square not in view["rooms"]:
        return "", ""
    kind = faces["rooms"][view["rooms"][square]]["kind"]
    words: list[str] = [kind if kind in ("entrance", "vault") else "room"]
    words += ["chest"] * (square in view["chests"])
    if view["crown"] and view["crown"]["square"] == square:
        words.insert(1, "crown")
    heroes = [faces["heroes"][h["id"]]["name"][:2] for h in view["heroes"] if h["square"] == square]
    monsters = "!" * sum(monster["square"] == square for monster in view["monsters"])
    return " ".join(words), monsters + " ".join(heroes)


def _hero(
    hero: HeroView, view: OldKingsCrownView, who: Who, faces: OldKingsCrownCatalogue
) -> list[str]:
    face = faces["heroes"][hero["id"]]
    facts = [f"{hero['health']}/{face['health']} health" if hero["health"] else "down"]
    facts += [count(hero["guards"], "guard die", "guard dice")] * (hero["guards"] > 0)
    facts += ["poisoned"] * hero["poisoned"]
    if hero["uses_left"] is not None:
        facts.append(f"{count(hero['uses_left'], 'use')} of {face['skill']} left")
    if view["crown"] and view["crown"]["carrier"] == hero["id"]:
        facts.append("carries the crown")
    acts = hero["id"] == view["active"]
    name = f"{'>' if acts else ' '} {face['name']} ({who.within(hero['seat'])})"
    lines = [f"{name} in {hero['square']}: {', '.join(facts)}"] + [f"    {face['text']}"] * acts
    items = (faces["items"][item] for item in hero["items"])
    return lines + [f"    {item['name']}: {item['text']}" for item in items]


def _monster(monster: MonsterView, faces: OldKingsCrownCatalogue) -> list[str]:
    face, intent = faces["monsters"][monster["id"]], monster["intent"]
    plans = [f"walk to {square}" for square in intent["path"][-1:]]
    if strike := intent["strike"]:
        plans.append(f"strike the {faces['heroes'][strike['hero']]['name']} for {strike['wounds']}")
    lines = [
        f"! {face['name']} in {monster['square']}: {monster['health']}/{face['health']} health, "
        f"Guard {face['guard']}, damage {face['damage']}, speed {face['speed']}",
        f"    It would {' and '.join(plans) or 'do nothing'}.",
    ]
    return lines + [f"    {face['text']}"] * bool(face["text"])
