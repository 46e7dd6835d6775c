"""A small neural network, evaluated without any library. Compiled."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from fourcrowns.engine.inputs import Inputs

LANES: Final = 8


@mypyc_attr(acyclic=True)
class Eight:
    """Compiled code keeps an object's floats unboxed, as it does not a list's."""

    def __init__(self, values: list[float]) -> None:
        self.a = values[0]
        self.b = values[1]
        self.c = values[2]
        self.d = values[3]
        self.e = values[4]
        self.f = values[5]
        self.g = values[6]
        self.h = values[7]

    def become(self, other: "Eight") -> None:
        self.a, self.b, self.c, self.d = other.a, other.b, other.c, other.d
        self.e, self.f, self.g, self.h = other.e, other.f, other.g, other.h

    def add(self, other: "Eight", times: float) -> None:
        a, b, c, d = other.a * times, other.b * times, other.c * times, other.d * times
        e, f, g, h = other.e * times, other.f * times, other.g * times, other.h * times
        self.a, self.b, self.c, self.d = self.a + a, self.b + b, self.c + c, self.d + d
        self.e, self.f, self.g, self.h = self.e + e, self.f + f, self.g + g, self.h + h

    def add_rectified(self, rows: list["Eight"], first: i64, inputs: "Eight") -> None:
        """Add eight rows, each times its input if that is positive."""
        self.add(rows[first], rectified(inputs.a))
        self.add(rows[first + 1], rectified(inputs.b))
        self.add(rows[first + 2], rectified(inputs.c))
        self.add(rows[first + 3], rectified(inputs.d))
        self.add(rows[first + 4], rectified(inputs.e))
        self.add(rows[first + 5], rectified(inputs.f))
        self.add(rows[first + 6], rectified(inputs.g))
        self.add(rows[first + 7], rectified(inputs.h))


def rectified(value: float) -> float:
    return 0.5 * (value + abs(value))  # with no branch to mispredict


def in_eights(values: list[float]) -> list[Eight]:
    padded = values + [0.0] * (-len(values) % LANES)
    return [Eight(padded[start : start + LANES]) for start in range(0, len(padded), LANES)]


class Layer:
    """Never changed once made, so any number of networks share it."""

    def __init__(self, weights: list[list[float]], bias: list[float]) -> None:
        """A row of weights for each input."""
        rows = [in_eights(row) for row in weights]
        self.inputs: i64 = len(weights)
        self.bias = in_eights(bias)
        self.blocks: i64 = len(self.bias)
        self.by_input = [block for row in rows for block in row]
        self.by_block = [row[block] for block in range(len(self.bias)) for row in rows]


class Network(Inputs):
    """Layers with ReLU between them, and one output. Inputs are summed as they are put."""

    def __init__(self, layers: list[Layer]) -> None:
        super().__init__()
        self.layers = layers
        self.first = layers[0]
        self.sums = [in_eights([0.0] * (LANES * layer.blocks)) for layer in layers]
        self.first_sums = self.sums[0]

    def clear(self) -> None:
        self.next = 0
        copy_blocks(self.first.bias, self.first_sums)

    def take(self, index: i64, value: float) -> None:
        blocks, weights, sums = self.first.blocks, self.first.by_input, self.first_sums
        for block in range(blocks):
            sums[block].add(weights[index * blocks + block], value)

    def output(self) -> float:
        for depth in range(i64(1), i64(len(self.layers))):
            layer, below, sums = self.layers[depth], self.sums[depth - 1], self.sums[depth]
            for block in range(layer.blocks):
                total = sums[block]
                total.become(layer.bias[block])
                for lower in range(i64(len(below))):
                    first = block * layer.inputs + lower * LANES
                    total.add_rectified(layer.by_block, first, below[lower])
        return self.sums[-1][0].a


class MoveNetwork(Network):
    """Takes a position and then each move, and scores the moves. The position is summed once."""

    def __init__(self, layers: list[Layer]) -> None:
        super().__init__(layers)
        self.position_sums = in_eights([0.0] * (LANES * self.first.blocks))
        self.position_size: i64 = 0
        self.scores: list[float] = []

    def end_position(self) -> None:
        copy_blocks(self.first_sums, self.position_sums)
        self.position_size = self.next
        self.scores = []

    def end_move(self) -> None:
        self.scores.append(self.output())
        copy_blocks(self.position_sums, self.first_sums)
        self.next = self.position_size


def copy_blocks(source: list[Eight], target: list[Eight]) -> None:
    for block in range(i64(len(source))):
        target[block].become(source[block])
