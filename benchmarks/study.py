"""Runs the commands of docs/study.md, and checks that they give its figures and its pack.

With --update, the pack that they make replaces the one in examples.
"""

import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[1]
PACK = Path("examples/study/fair-race.toml")
COMMANDS = re.compile(r"^```sh\n(.*?)^```", re.S | re.M)
FIGURE = re.compile(r"(?<![\w.])[-+]?\d+\.\d+%?")


def main() -> None:
    page, printed = (ROOT / "docs/study.md").read_text("utf-8"), ""
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(ROOT / "examples", Path(folder, "examples"))
        for line in "".join(COMMANDS.findall(page)).replace("\\\n", "").splitlines():
            words = [sys.executable, "-m", *shlex.split(line, comments=True)]
            done = subprocess.run(words, cwd=folder, stdout=subprocess.PIPE, text=True)
            print(f"$ {line}\n{done.stdout}", flush=True)
            done.check_returncode()
            printed += done.stdout
        made = Path(folder, PACK.name).read_text("utf-8")
    if "--update" in sys.argv:
        (ROOT / PACK).write_text(made, "utf-8")
    quoted = set(FIGURE.findall(COMMANDS.sub("", page).replace("\N{MINUS SIGN}", "-")))
    if missing := sorted(quoted - set(FIGURE.findall(printed))):
        sys.exit(f"No command printed {', '.join(missing)}.")
    if made != (ROOT / PACK).read_text("utf-8"):
        sys.exit(f"The commands made another pack than {PACK}.")
    print(f"The commands made {PACK}, and printed all {len(quoted)} figures.")


if __name__ == "__main__":
    main()
