import json
import sys
from types import SimpleNamespace

import pytest

import fourcrowns
from fourcrowns.bots import entrants
from fourcrowns.bots.bot import policy_for
from fourcrowns.bots.weights import BUILT_IN

BOTS = """
import sys
import fourcrowns
from helper_of_mine import FIRST

class First:
    def __init__(self):
        self.seats = set()

    def choose(self, position, seat):
        print("thinking")
        self.seats.add(seat)
        assert type(position) is fourcrowns.Position and len(self.seats) == 1
        move = position.moves(seat)[FIRST]
        position.play(seat, move)  # it may do as it likes with its own position
        return move

class ByNumber:
    def choose(self, position, seat):
        return position.actions(seat)[0]

class Raises:
    def choose(self, position, seat):
        return 1 / 0

class Misuses:
    def choose(self, position, seat):
        return __import__("json").loads("{")

class Exits:
    def choose(self, position, seat):
        sys.exit(0)

class Illegal:
    def choose(self, position, seat):
        return "fly"

class Silent:
    def choose(self, position, seat):
        pass

class Needy(ByNumber):
    def __init__(self, weights):
        pass
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(BOTS)
    (tmp_path / "helper_of_mine.py").write_text("FIRST = 0")
    (tmp_path / "broken.py").write_text("def (")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())


@pytest.fixture
def simulate(cli):
    def run(bots, *more):
        flags = ("--games", 6, "--seed", "s", "--workers", 1, "--json", *more)
        return cli("simulate", "call-of-the-cards", "--bots", bots, *flags)

    return run


def test_a_file_and_a_module_play_the_same_games_by_text_or_number(simulate, cli):
    by_file = json.loads(simulate("Me=mine.py:First,random")[1])
    by_module = json.loads(simulate("Me=mine:ByNumber,random")[1])
    assert [bot["name"] for bot in by_file["bots"]] == ["Me", "random"]
    assert (by_file["bots"], by_file["decisions"]) == (by_module["bots"], by_module["decisions"])
    assert simulate("mine.py:First", "--records", "games")[0] == 0
    assert cli("verify", "games/longest.json")[0] == 0


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("Raises", "ZeroDivisionError: division by zero ("),
        ("Misuses", "mine.py, line "),
        ("Exits", "SystemExit"),
        ("Illegal", "cannot play 'fly'"),
        ("Silent", "not None"),
    ],
)
def test_a_failure_names_the_bot_the_game_and_the_move(simulate, bot, cause):
    code, output, errors = simulate(f"mine.py:{bot},random")
    assert (code, output) == (2, "")
    assert f"bot mine.py:{bot} failed in game 0 of call-of-the-cards (seed s/0), " in errors
    assert "at its move 1 in seat 0" in errors
    assert cause in errors


@pytest.mark.parametrize(
    ("bots", "cause"),
    [
        ("mine.py", "module:Class or file.py:Class"),
        ("mine.py:Absent", "nothing there is called Absent"),
        ("mine.py:Needy", "could not be made"),
        ("absent.py:Bot", "No such file"),
        ("absent:Bot", "No module named 'absent'"),
        ("broken.py:Bot", "SyntaxError"),
        ("json:loads", "must be a class"),
        ("easy=mine.py:First,easy", "two different bots are called 'easy'"),
        ("hard:0", "hard's budget is 1 to"),
        ("hard:many", "hard's budget is 1 to"),
        ("easy:5", "unknown bot"),
        ("Me=nromal", "unknown bot 'nromal'"),
        ("Me=learned:absent.json", "cannot read absent.json"),
        ("easy=normal,easy", "two different bots are called 'easy'"),
    ],
)
def test_a_bot_that_cannot_be_had_is_explained(simulate, bots, cause):
    code, _, errors = simulate(bots)
    assert code == 2
    assert cause in errors


def test_text_from_python_or_a_record_runs_no_code(tmp_path):
    (tmp_path / "trap.py").write_text("open('sprung', 'w').close()")
    with pytest.raises(fourcrowns.BadInput, match="unknown bot"):
        fourcrowns.bot("trap.py:Bot")
    with pytest.raises(fourcrowns.BadInput, match="only a command line may name code"):
        fourcrowns.simulate("call-of-the-cards", bots=["trap.py:Bot"])
    record = fourcrowns.new_match("call-of-the-cards").record()
    record["players"][0]["bot"] = "trap.py:Bot"
    fourcrowns.replay(record)
    assert not (tmp_path / "sprung").exists()


def test_hard_takes_a_budget():
    ruleset = fourcrowns.new_match("for-a-crown").ruleset
    budget = policy_for("hard:37", ruleset).budget
    assert (budget.simulations, budget.horizon) == (37, ruleset.budget.horizon)


def test_a_bot_plays_out_a_copy_of_a_position():
    position = fourcrowns.new_match("call-of-the-cards", seed=1).position(0, 1)
    before, bot = position.state.encode(), fourcrowns.bot("random", 1)
    assert {bot.play_out(position).winners for _ in range(20)} == {(0,), (1,)}
    assert position.state.encode() == before


@pytest.mark.parametrize(
    ("value", "cause"), [("mine.py:First", "NAME=module"), ("Hard=mine.py:First", "already")]
)
def test_a_bot_at_a_table_needs_a_name_of_its_own(value, cause):
    with pytest.raises(fourcrowns.BadInput, match=cause):
        entrants.for_tables([value])


@pytest.mark.parametrize("label", ["", "Me="])
def test_a_path_may_hold_an_equals_sign(tmp_path, label):
    (tmp_path / "lr=0.1").mkdir()
    (tmp_path / "lr=0.1" / "mine.py").write_text(BOTS)
    source = "./lr=0.1/mine.py:First"
    [bot] = entrants.from_command_line(label + source)
    assert (bot.name, type(bot.make()).__name__) == ("Me" if label else source, "First")


@pytest.mark.parametrize("level", ["easy", "hard:5", "learned:lr=0.1.json", "expert:5:lr=0.1.json"])
def test_one_of_our_bots_plays_the_same_under_another_name(simulate, tmp_path, level):
    (tmp_path / "lr=0.1.json").write_bytes((BUILT_IN / "call-of-the-cards.json").read_bytes())
    plain, renamed = (json.loads(simulate(f"{label}{level},random")[1]) for label in ("", "Me="))
    assert {bot["name"] for bot in plain["bots"]} == {level, "random"}
    assert {bot["name"] for bot in renamed["bots"]} == {"Me", "random"}
    assert plain["decisions"] == renamed["decisions"]


@pytest.mark.parametrize("run", [fourcrowns.simulate, fourcrowns.tournament])
@pytest.mark.parametrize("in_notebook", [False, True])
def test_a_class_that_workers_cannot_import_plays_only_without_them(run, in_notebook, monkeypatch):
    class Mine:
        def choose(self, position, seat):
            return position.actions(seat)[0]

    if in_notebook:
        Mine.__module__, Mine.__qualname__ = "__main__", "Mine"
        monkeypatch.setitem(sys.modules, "__main__", SimpleNamespace(Mine=Mine))
    with pytest.raises(fourcrowns.BadInput, match="workers cannot import bot Mine"):
        run("call-of-the-cards", bots=[Mine, "random"], games=2, workers=2)
    assert run("call-of-the-cards", bots=[Mine, "random"], games=2)["games"] == 2


def test_a_dict_of_bots_is_not_taken_for_its_keys():
    with pytest.raises(fourcrowns.BadInput, match="give a list"):
        entrants.from_python({"easy": object})


def test_a_bot_says_what_it_chooses_in():
    with pytest.raises(fourcrowns.BadInput, match="a match or a position"):
        fourcrowns.bot().choose({"observation": []}, 0)
