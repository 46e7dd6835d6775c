"""Things that a machine may lack. Their tests skip there, but fail in CI."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def missing(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def chromium():
    names = (os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
    found = next(filter(None, map(shutil.which, filter(None, names))), None)
    return found or missing("Chromium is not on PATH, and CHROMIUM does not name it")


def shared(relative):
    path = ROOT.parent / "shared" / relative
    return path if path.exists() else missing(f"../shared/{relative} is not here")
