import pytest

from fourcrowns.table.refusals import Failed
from tests.table.scenes import end_turn, started, until


class Faulty:
    """A state whose next so many moves raise."""

    def __init__(self, state, faults):
        self.state, self.faults = state, faults

    def __getattr__(self, name):
        return getattr(self.state, name)

    def clone(self):
        return Faulty(self.state.clone(), self.faults)

    def apply(self, *move):
        self.state.apply(*move)
        if self.faults:
            raise self.faults.pop()


def make_faulty(monkeypatch, match):
    """For the next move only. Compiled rules take no stand-in, so it is unwrapped for them."""
    match.state = Faulty(match.state, [RuntimeError("a secret")])
    spell = match.ruleset.spell
    monkeypatch.setattr(
        match.ruleset, "spell", lambda state, *rest: spell(getattr(state, "state", state), *rest)
    )


def test_a_move_that_raises_is_not_stored_and_the_table_plays_on(in_a_hall, monkeypatch, caplog):
    async def scene(hall):
        live = await started(hall)
        match, stored = live.table.match, await hall.store.read(live.table.id)
        before = match.state.encode(), match.record(), match.log(0)
        make_faulty(monkeypatch, match)
        with pytest.raises(Failed, match="nothing was changed"):
            await live.do(end_turn)
        match.state = match.state.state
        assert (match.state.encode(), match.record(), match.log(0)) == before
        assert await hall.store.read(live.table.id) == stored
        await live.do(end_turn)
        assert (live.table.status, match.to_act) == ("playing", (1,))

    in_a_hall(scene)
    assert [(each.message, each.error) for each in caplog.records] == [
        ("rules failed", "RuntimeError")
    ]


def test_a_bot_whose_move_raises_plays_the_safe_one(in_a_hall):
    async def scene(hall):
        async def first_move(match, seat, *_):
            rehearse = match.rehearse
            match.rehearse = lambda seat, move: rehearse(seat, move if move == "end" else None)
            return match.moves(seat)[0]

        hall.pool.choose = first_move
        live = await started(hall, people=1, first=1)
        await until(lambda: live.table.match.to_act == (0,))
        assert live.table.match.record()["moves"] == [{"seat": 1, "move": "end", "by": "bot"}]

    in_a_hall(scene)
