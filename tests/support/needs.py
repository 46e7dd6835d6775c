"""Things that a machine may lack. Their tests skip there, but fail in CI."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
THOROUGH = bool(os.environ.get("THOROUGH"))
"""Set in CI: sweeps run whole, and browsers play whole games. Otherwise a part stands for them."""


def missing(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def chromium():
    """The headless shell opens a page in half the time."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return _program("Chromium", *names)


def firefox():
    return _program("Firefox", "firefox-esr", "firefox")


def _program(title, *names):
    names = (os.environ.get(title.upper()), *names)
    found = next(filter(None, map(shutil.which, filter(None, names))), None)
    return found or missing(f"{title} is not on PATH, and {title.upper()} does not name it")


def program(name):
    return shutil.which(name) or missing(f"{name} is not on PATH")


def shared(relative):
    path = ROOT.parent / "shared" / relative
    return path if path.exists() else missing(f"../shared/{relative} is not here")
