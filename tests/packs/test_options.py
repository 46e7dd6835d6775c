"""A pack's own default options."""

import json

import pytest

import fourcrowns
from fourcrowns.errors import BadInput
from fourcrowns.lab.pack_diff import changes
from fourcrowns.registry import NAMES, find_game
from fourcrowns.server.games import describe
from fourcrowns.table.settings import Settings

CARDS = find_game("call-of-the-cards")


def pack_with(game, **options):
    return game.load_pack(None)[1].model_dump(mode="json", by_alias=True) | {"Options": options}


@pytest.mark.parametrize(
    ("name", "option", "value"),
    [
        ("call-of-the-cards", "discards_per_turn", 3),
        ("old-kings-crown", "hero_health", 1),
        ("thrones", "mulligan", True),
    ],
)
def test_a_pack_sets_its_own_defaults_and_its_record_replays(name, option, value):
    pack = pack_with(find_game(name), **{option.upper(): value})
    record = json.loads(json.dumps(fourcrowns.new_match(name, pack=pack).record()))
    assert record["options"][option] == value
    assert fourcrowns.replay(record).record() == record


def test_a_preset_overrides_the_pack_and_a_given_option_overrides_both():
    pack = pack_with(CARDS, quests_per_turn=2, artifacts_per_turn="No limit")

    def limits(**wishes):
        options = CARDS.prepare(pack=pack, **wishes).options
        return options["quests_per_turn"], options["artifacts_per_turn"]

    assert limits() == (2, None)
    assert limits(preset="steady") == (1, None)
    assert limits(preset="steady", options={"quests_per_turn": 3}) == (3, None)


@pytest.mark.parametrize("name", NAMES)
def test_a_pack_without_options_is_stored_without_them(name):
    game = find_game(name)
    assert "options" not in game.prepare(pack=pack_with(game)).pack


@pytest.mark.parametrize(
    ("name", "options", "why"),
    [
        ("call-of-the-cards", {"muligan": True}, "options: unknown field 'muligan'.*'mulligan'"),
        ("old-kings-crown", {"king_health": 50}, "options, king_health: should be less"),
        ("for-a-crown", {"rounds": 3}, "options: unknown field 'rounds': there are none"),
    ],
)
def test_a_bad_option_is_named(name, options, why):
    game = find_game(name)
    with pytest.raises(BadInput, match=why):
        game.prepare(pack=pack_with(game, **options))


def test_the_change_is_listed():
    (change,) = changes(CARDS, None, pack_with(CARDS, mulligan=True))
    assert change.text == "options.mulligan from false to true"


def test_a_servers_form_starts_from_its_packs_options():
    settings = Settings(packs={CARDS.name: pack_with(CARDS, quests_per_turn=2)})
    offered = {preset.name: preset.options for preset in describe(CARDS, settings).presets}
    assert offered["standard"]["quests_per_turn"] == 2
    assert offered["steady"]["quests_per_turn"] == 1
