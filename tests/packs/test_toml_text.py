import pytest

from benchmarks.costly_packs import AWKWARD_TOML
from fourcrowns import BadInput
from fourcrowns.packs.toml_text import parse_toml


@pytest.mark.parametrize("name", sorted(AWKWARD_TOML.keys() - {"accents"}))
def test_a_megabyte_of_awkward_text_is_refused(name):
    with pytest.raises(BadInput, match="20 parts" if "dotted" in name else "not valid TOML"):
        parse_toml(AWKWARD_TOML[name], "pack")


def test_dots_and_capitals_inside_text_are_left_alone():
    dotted = "True" + ".a" * 50
    text = f'a = "{dotted}"\nb = """\\"""{dotted}""""\nc = True # {dotted}\nd = "e\u0301"'
    assert parse_toml(text, "pack") == {"a": dotted, "b": f'"""{dotted}"', "c": True, "d": "é"}
