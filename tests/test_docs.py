"""The examples in the README and the docs run as they are written."""

import re
import shlex

import pytest

from tests.support.needs import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize(
    "page",
    [
        PAGES[0],
        *(ROOT / "docs" / name for name in ("python.md", "research.md", "games/thrones-moves.md")),
    ],
    ids=lambda page: page.name,
)
def test_python_examples(page):
    examples = blocks(page, "python")
    assert examples
    for example in examples:
        exec(example, {})


def test_the_readmes_commands(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = "".join(blocks(PAGES[0], "sh")).splitlines()
    # .ci/installs runs the others: pip, make and serve.
    ours = [line for line in lines if line.startswith("fourcrowns") and "serve" not in line]
    assert ours
    for line in ours:
        code, _, errors = cli(*shlex.split(line, comments=True)[1:])
        assert code == 0, (line, errors)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"
