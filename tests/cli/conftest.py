import pytest

ICE_SPY = """
[[cards]]
id = "ice-spy"
name = "Ice Spy"
type = "character"
cost = 3
"""


@pytest.fixture
def spy_pack(cli, tmp_path):
    """The Thrones pack, with a new card that is in no deck."""
    path = tmp_path / "spy.toml"
    path.write_text(cli("pack", "export", "thrones")[1] + ICE_SPY, "utf-8")
    return path
