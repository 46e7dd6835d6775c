"""A release, built from its revision and run in a process of its own."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from hashlib import sha256
from pathlib import Path

from benchmarks.release_comparison.deals import PINNED, ROOT, Series
from benchmarks.release_comparison.recording import stored_at

BUILDS = ROOT / "build/releases"


def build(revision: str) -> Path:
    """The folder that holds the revision's wheel, unpacked. It is built once."""
    found = subprocess.run(
        ["git", "rev-parse", "--verify", "--quiet", f"{revision}^{{commit}}"],
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    if found.returncode:
        sys.exit(f"This repository has no revision {revision}. If it is shallow, fetch the rest.")
    commit = found.stdout.strip()
    if not (BUILDS / commit).exists():
        print(f"Building {revision}. This takes a few minutes ...", flush=True)
        BUILDS.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=BUILDS) as folder:
            _build_in(Path(folder), commit).rename(BUILDS / commit)
    return BUILDS / commit


def _build_in(work: Path, commit: str) -> Path:
    subprocess.run(["git", "archive", "-o", work / "source.tar", commit], cwd=ROOT, check=True)
    shutil.unpack_archive(work / "source.tar", work / "source")
    pip = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", "wheel"]
    pip += ["--build-constraint", "constraints.txt", "--no-deps", "--wheel-dir", str(work), "."]
    # CI makes a failure to compile fatal, where it would otherwise give plain Python.
    environment = os.environ | {"CI": "1", "PYTHONPATH": ""}
    subprocess.run(pip, cwd=work / "source", env=environment, check=True)
    shutil.unpack_archive(next(work.glob("*.whl")), work / "unpacked", "zip")
    return work / "unpacked"


def environment_of(release: Path) -> dict[str, str]:
    return os.environ | {"PYTHONPATH": str(release)}


def transcripts(
    release: Path, games: list[tuple[Series, int]], cards: Path, cache: Path
) -> list[Path]:
    """A file for each game. The release plays only those that the cache lacks."""
    folder = cache / _digest_of_inputs(release, cards)
    folder.mkdir(parents=True, exist_ok=True)
    named = [(series.name, number) for series, number in games]
    if missing := [game for game in named if not stored_at(folder, *game).exists()]:
        print(f"The release plays {len(missing):,} games, to be kept in {folder} ...", flush=True)
        command = [sys.executable, "-m", f"{__package__}.recording", release, folder, cards]
        done = subprocess.run(
            list(map(str, command)),
            input=json.dumps(missing).encode(),
            cwd=ROOT,
            env=environment_of(release),
        )
        if done.returncode:
            sys.exit("The release could not play its games.")
    return [stored_at(folder, *game) for game in named]


def _digest_of_inputs(release: Path, cards: Path) -> str:
    scripts = [Path(__file__).with_name(f"{n}.py") for n in ("deals", "recording", "transcript")]
    inputs = [*scripts, *sorted(PINNED.glob("packs/*")), *sorted(release.rglob("*.py")), cards]
    return sha256(b"".join(path.read_bytes() for path in inputs if path.exists())).hexdigest()[:16]
