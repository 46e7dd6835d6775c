"""Parts of the lab that need more than the plain install."""

from importlib.util import find_spec

from fourcrowns.errors import BadInput

MODULES = {
    "lab": ("jinja2", "matplotlib", "numpy", "optuna", "scipy", "threadpoolctl"),
    "print": ("typst", "PIL"),
    "cluster": ("distributed",),
}


def require(extra: str, purpose: str) -> None:
    if not all(map(find_spec, MODULES[extra])):
        raise BadInput(
            f"{purpose} needs the {extra} extra: in the checkout, run pip install '.[{extra}]'"
        )
