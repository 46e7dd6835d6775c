"""A network as NumPy arrays, with its gradients and the Adam optimiser."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from fourcrowns.bots.network import Layer
from fourcrowns.bots.weights import UNIT, StoredLayer

Floats = NDArray[np.float32]


class Model:
    """The first layer is the caller's to apply, since a position's part is shared by its moves."""

    def __init__(self, weights: list[Floats], biases: list[Floats]) -> None:
        self.weights, self.biases = weights, biases
        self._steps = 0
        self._means = [np.zeros_like(each) for each in (*weights, *biases)]
        self._squares = [np.zeros_like(each) for each in (*weights, *biases)]
        self._hidden: list[Floats] = []

    @classmethod
    def fresh(cls, sizes: Sequence[int], rng: np.random.Generator) -> "Model":
        """It starts with no opinion: its last layer is all but zero."""
        weights = [rng.normal(0, (1 / low) ** 0.5, (low, high)) for low, high in pairwise(sizes)]
        weights[-1] *= 0.1
        biases = [np.zeros(size, np.float32) for size in sizes[1:]]
        return cls([each.astype(np.float32) for each in weights], biases)

    @classmethod
    def from_stored(cls, layers: Sequence[StoredLayer]) -> "Model":
        return cls(
            [np.divide(each.weights, UNIT).astype(np.float32) for each in layers],
            [np.divide(each.bias, UNIT).astype(np.float32) for each in layers],
        )

    def stored(self) -> list[StoredLayer]:
        def whole(values: Floats) -> NDArray[np.int64]:
            return np.rint(values * UNIT).astype(np.int64)

        return [
            StoredLayer(weights=whole(weights).tolist(), bias=whole(bias).tolist())
            for weights, bias in zip(self.weights, self.biases, strict=True)
        ]

    def layers(self) -> list[Layer]:
        pairs = zip(self.weights, self.biases, strict=True)
        return [Layer(weights.tolist(), bias.tolist()) for weights, bias in pairs]

    def forward(self, products: Floats) -> Floats:
        """From the inputs times the first weights, to one output a row."""
        self._hidden = []
        sums = products + self.biases[0]
        for weights, bias in zip(self.weights[1:], self.biases[1:], strict=True):
            self._hidden.append(np.maximum(sums, 0, out=sums))
            sums = sums @ weights + bias
        return sums[:, 0]

    def backward(self, slope: Floats) -> tuple[Floats, list[Floats]]:
        """From the loss's slope at the last `forward`'s outputs, to its slope at the products,
        and at every parameter but the first weights."""
        slope = slope[:, None]
        ones = np.ones(len(slope), np.float32)
        of_weights: list[Floats] = []
        of_biases = [ones @ slope]
        for weights, hidden in zip(self.weights[:0:-1], self._hidden[::-1], strict=True):
            of_weights.insert(0, hidden.T @ slope)
            slope = (slope @ weights.T) * (hidden > 0)
            of_biases.insert(0, ones @ slope)
        return slope, [*of_weights, *of_biases]

    def descend(self, slopes: Sequence[Floats], rate: float) -> None:
        """One step of Adam, given a slope for each of the weights and then each of the biases."""
        self._steps += 1
        rate *= min(1.0, self._steps / 50) * (1 - 0.999**self._steps) ** 0.5
        parameters = (*self.weights, *self.biases)
        for value, slope, mean, square in zip(
            parameters, slopes, self._means, self._squares, strict=True
        ):
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            value -= rate * mean / (np.sqrt(square) + 1e-7)
