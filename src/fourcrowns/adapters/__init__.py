"""Gymnasium, PettingZoo and OpenSpiel. Each needs an extra, so is imported only if asked for."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType


def __getattr__(name: str) -> ModuleType:
    if name not in ("gymnasium", "pettingzoo", "openspiel"):
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module(f"{__name__}.{name}")


def require(module: str, extra: str) -> None:
    if find_spec(module) is None:
        advice = (
            f"this adapter needs the {extra} extra: in the checkout, run pip install '.[{extra}]'"
        )
        raise ModuleNotFoundError(advice, name=module)
