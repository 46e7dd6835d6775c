"""Lists the public interface, one promise a line, so that a release's list can be kept."""

import inspect
from collections.abc import Mapping

import typer

import fourcrowns
from fourcrowns.adapters import gymnasium, openspiel, pettingzoo
from fourcrowns.bots.bot import LEVELS
from fourcrowns.cli import app
from fourcrowns.engine.lesson import lessons_of
from fourcrowns.games.thrones.decks.ready import ready_decks
from fourcrowns.games.thrones.language.step import EFFECTS
from fourcrowns.registry import all_games
from fourcrowns.server.app import routes
from fourcrowns.table.settings import Limits

FUNCTIONS = {
    "fourcrowns": (fourcrowns, "new_match replay bot simulate tournament"),
    "gymnasium": (gymnasium, "env vector_env"),
    "pettingzoo": (pettingzoo, "env parallel_env"),
    "openspiel": (openspiel, "game bot"),
}
ANSWER_DEPTH = 2
"""Deeper keys are mostly those of views, which the golden games pin."""


def defaults():
    for owner, (module, names) in FUNCTIONS.items():
        for name in names.split():
            for each in inspect.signature(getattr(module, name)).parameters.values():
                if each.default is not each.empty:
                    default = getattr(each.default, "value", each.default)
                    yield f"python {owner}.{name} {each.name} = {default!r}"


def commands(command, name="fourcrowns"):
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    yield from (f"{name} takes argument {n}" for n in range(1, len(arguments) + 1))
    for option in (each for each in command.params if each not in arguments):
        for flag in (*option.opts, *option.secondary_opts):
            yield f"{name} {flag}"
            yield from [f"{name} {flag} repeats"] * option.multiple
            yield from (f"{name} {flag} {word}" for word in option.type_descriptor.choices or ())
    for word, inner in getattr(command, "commands", {}).items():
        yield f"{name} {word}"
        yield from commands(inner, f"{name} {word}")


def fields(schema, whole, path, depth):
    """Each field of a JSON schema by its path, with its fixed words."""
    if reference := schema.get("$ref"):
        schema = whole
        for key in reference.split("/")[1:]:
            schema = schema[key]
    yield from (f"{path} = {word}" for word in schema.get("enum", ()))
    for part in (*schema.get("anyOf", ()), *schema.get("oneOf", ()), schema.get("items")):
        if isinstance(part, Mapping):
            yield from fields(part, whole, path, depth)
    for name, part in schema.get("properties", {}).items() if depth else ():
        yield f"{path}.{name}"
        yield from fields(part, whole, f"{path}.{name}", depth - 1)


def http():
    whole = routes().openapi()

    def json_of(message):
        return message.get("content", {}).get("application/json", {}).get("schema", {})

    for path, verbs in whole["paths"].items():
        for verb, route in verbs.items():
            yield (name := f"{verb.upper()} {path}")
            asked = route.get("parameters", ())
            yield from (f"{name} ?{each['name']}" for each in asked if each["in"] == "query")
            yield from fields(json_of(route.get("requestBody", {})), whole, f"{name} body", 1)
            answer = json_of(route["responses"]["200"])
            yield from fields(answer, whole, f"{name} answer", ANSWER_DEPTH)


def content():
    for game in all_games():
        yield from (f"{game.name} seats {seats}" for seats in game.seat_counts)
        yield from (f"{game.name} preset {name}" for name in game.presets)
        yield from (f"{game.name} built-in pack {name}" for name in game.builtin_packs())
        yield from (f"{game.name} lesson {name}" for name in lessons_of(game))
        for name, field in game.options_type.model_fields.items():
            yield f"{game.name} option {name} = {field.default!r}"
        if game.name != "thrones":  # its golden pack has an example of every word
            schema = game.pack_type.model_json_schema()
            yield from fields(schema, schema, f"{game.name} pack", depth=4)
    for word, effect in EFFECTS.items():
        names = (field.alias or name for name, field in effect.model_fields.items())
        yield from (f"thrones effect {word}.{name}" for name in names)
    yield from (f"thrones ready deck {name}" for name in ready_decks())


def promises():
    return {
        *defaults(),
        *commands(typer.main.get_command(app)),
        *(f"fourcrowns serve --limit {name}" for name in Limits.model_fields),
        *(f"bot {level}" for level in LEVELS),
        *http(),
        *content(),
    }
