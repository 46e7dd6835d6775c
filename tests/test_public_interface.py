"""What is released must keep working. Add to these lists; never change or remove.

tests/records/release-*/interface.txt pins the defaults, and every flag and field, by release.
"""

import dataclasses
import importlib.metadata
import inspect

import pytest
import typer

import fourcrowns
from fourcrowns.adapters import gymnasium, openspiel, pettingzoo
from fourcrowns.cli import app
from fourcrowns.server.app import routes

ARGUMENTS = {
    fourcrowns.new_match: "game seats seed preset options pack cards setup",
    fourcrowns.replay: "record",
    fourcrowns.bot: "level seed",
    fourcrowns.bot().choose: "match seat",
    pettingzoo.env: "game seats preset options pack cards setup render_mode",
    pettingzoo.parallel_env: "game seats preset options pack cards setup render_mode",
    pettingzoo.Environment.seat: "self agent",
    pettingzoo.Environment.move_of: "self action agent",
    pettingzoo.Environment.action_of: "self move agent",
    fourcrowns.bot().play_out: "position",
    fourcrowns.simulate: (
        "game games bots seats seed preset options pack cards setup workers scheduler findings "
        "events"
    ),
    fourcrowns.tournament: (
        "game bots games seats seed preset options pack cards setup workers scheduler"
    ),
    gymnasium.env: (
        "game rivals seats seed preset options pack cards setup seat illegal render_mode"
    ),
    gymnasium.vector_env: (
        "game num_envs rivals seats seed preset options pack cards setup seat illegal "
        "autoreset_mode"
    ),
    openspiel.game: "game seats seed preset options pack cards setup",
    openspiel.bot: "level seed",
    openspiel.SpielGame.seed: "self seed",
    openspiel.SpielState.resample_from_infostate: "self player sampler",
    gymnasium.OneGame.action_masks: "self",
    gymnasium.OneGame.position: "self seed",
    gymnasium.ManyGames.action_masks: "self",
    gymnasium.ManyGames.position: "self index seed",
    fourcrowns.Match.moves: "self seat",
    fourcrowns.Match.play: "self seat move",
    fourcrowns.Match.undo: "self seat",
    fourcrowns.Match.concede: "self seat",
    fourcrowns.Match.view: "self seat",
    fourcrowns.Match.log: "self seat",
    fourcrowns.Match.record: "self",
    fourcrowns.Match.position: "self seat seed",
    fourcrowns.Position.moves: "self seat",
    fourcrowns.Position.actions: "self seat",
    fourcrowns.Position.play: "self seat move",
    fourcrowns.Position.view: "self seat",
    fourcrowns.Position.observation: "self seat",
    fourcrowns.Position.clone: "self",
    fourcrowns.Position.resample: "self seat seed",
}
FLAGS = {
    "serve": (
        "--host --port --database --browser --no-browser --pack --cards --pace "
        "--limit --origin --log-level --bot"
    ),
    "play": ("--seats --bots --seed --preset --option --pack --setup --cards --deck --record"),
    "simulate": (
        "--games --seats --bots --seed --workers --scheduler --preset --option "
        "--pack --setup --cards --deck --report --csv --records --findings "
        "--events --json --game --set"
    ),
    "compare": (
        "--against-pack --against-option --against-preset --against-setup --against-deck "
        "--vary --games "
        "--independent --seats --bots --seed --workers --scheduler --preset "
        "--option --pack --setup --cards --deck --json --set --report --csv"
    ),
    "worth": (
        "--games --bots --card --instead --independent --seed --workers --scheduler --report "
        "--csv --json --seats --preset --option --pack --setup --cards --deck --set"
    ),
    "tune": (
        "--vary --target --output --games --trials --minutes --bots --seed --workers --scheduler "
        "--force --report --csv --json --seats --preset --option --pack --setup --cards --deck "
        "--set"
    ),
    "train": (
        "--output --from --rounds --seed --force --json --seats --preset --option --pack --setup "
        "--cards --deck"
    ),
    "tournament": (
        "--bots --games --seed --workers --scheduler --report --json --seats --preset --option "
        "--pack --setup --cards --deck"
    ),
    "print": (
        "--output --paper --changed --only --seats --preset --option --pack --setup --cards --deck "
        "--format --backs --back-image --bleed --version-mark --against-pack --images-at"
    ),
    "verify": (""),
    "replay": ("--seat"),
    "review": ("--seat --json"),
    "feedback": ("--database --csv"),
    "pack export": ("--output --force --pack"),
    "pack merge": ("--output --list --force"),
    "pack check": (""),
    "deck check": ("--cards --pack --format --json"),
    "deck export": ("--pack --cards --output --force"),
    "cards fetch": "--url",
    "cards list": ("--cards"),
    "cards show": ("--cards --missing"),
    "tables list": ("--database"),
    "tables export": ("--output --database"),
    "tables close": ("--database"),
    "tables clean": ("--days --dry-run --database"),
    "tables backup": ("--database"),
    "tables restore": ("--database"),
}
ROUTES = """
GET /api/tables/{table}
GET /api/tables/{table}/summary
GET /api/tables/{table}/pieces
POST /api/tables/{table}/reveal
POST /api/tables/{table}/moves
POST /api/tables/{table}/preview
POST /api/tables/{table}/undo
POST /api/tables/{table}/concede
POST /api/tables/{table}/hint
POST /api/tables/{table}/feedback
GET /api/tables/{table}/record
GET /api/tables/{table}/export
POST /api/tables
POST /api/tables/{table}/join
POST /api/tables/{table}/choice
POST /api/tables/{table}/code
POST /api/tables/{table}/claim
POST /api/tables/{table}/leave
POST /api/tables/{table}/back
POST /api/tables/{table}/chat
POST /api/tables/{table}/rematch
POST /api/tables/{table}/start
POST /api/tables/{table}/take-over
POST /api/tables/{table}/pause
POST /api/tables/{table}/timer
POST /api/tables/{table}/seats
POST /api/tables/{table}/close
POST /api/lessons
POST /api/tables/{table}/next
GET /api/games
GET /api/games/{game}/catalogue
GET /api/games/thrones/cards
GET /api/games/thrones/decks/ready
POST /api/games/thrones/decks/read
POST /api/games/thrones/decks/check
POST /api/games/thrones/decks/write
POST /api/replays
POST /api/reviews
POST /api/records/read
POST /api/records/verify
GET /api/health
GET /api/address
"""


def test_the_package_exports_only_what_is_documented():
    names = [
        "BadInput",
        "IllegalMove",
        "Match",
        "Outcome",
        "Position",
        "adapters",
        "bot",
        "new_match",
        "replay",
        "simulate",
        "tournament",
    ]
    assert fourcrowns.__all__ == names
    fields = [field.name for field in dataclasses.fields(fourcrowns.Outcome)]
    assert fields == ["winners", "returns", "reason"]
    assert issubclass(fourcrowns.IllegalMove, fourcrowns.BadInput)
    assert issubclass(fourcrowns.BadInput, ValueError)


def test_objects_keep_their_attributes():
    game, names = "call-of-the-cards", "observation_names action_names"
    match, env = fourcrowns.new_match(game), pettingzoo.env(game)
    env.reset()
    pinned = [
        (match, "to_act outcome"),
        (match.position(0), f"to_act outcome {names}"),
        (env, f"match {names}"),
        (pettingzoo.parallel_env(game), names),
        (gymnasium.env(game), names),
        (gymnasium.vector_env(game, 1), names),
        (openspiel.game(game), f"layout_version {names}"),
    ]
    for each, attributes in pinned:
        assert [name for name in attributes.split() if not hasattr(each, name)] == []


def test_the_version_is_the_installed_one(cli):
    assert fourcrowns.__version__ == importlib.metadata.version("fourcrowns")
    assert cli("--version")[:2] == (0, f"fourcrowns {fourcrowns.__version__}\n")


@pytest.mark.parametrize("function", ARGUMENTS, ids=lambda function: function.__name__)
def test_arguments_keep_their_names_and_order_and_new_ones_have_defaults(function):
    pinned, found = ARGUMENTS[function].split(), inspect.signature(function).parameters
    assert list(found)[: len(pinned)] == pinned
    assert all(
        found[new].default is not inspect.Parameter.empty for new in list(found)[len(pinned) :]
    )


@pytest.mark.parametrize("name", FLAGS)
def test_commands_keep_their_flags(name):
    command = typer.main.get_command(app)
    for word in name.split():
        command = command.commands[word]
    flags = {flag for option in command.params for flag in (*option.opts, *option.secondary_opts)}
    assert set(FLAGS[name].split()) <= flags


def test_routes_stay():
    paths = routes().openapi()["paths"]
    found = {f"{verb.upper()} {path}" for path, verbs in paths.items() for verb in verbs}
    assert set(ROUTES.strip().splitlines()) <= found
