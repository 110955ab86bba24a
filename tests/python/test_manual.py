"""The `pycon` blocks of the manual are run as doctests, in one folder and namespace for each page."""

import doctest
import re

import pytest
from conftest import ROOT

PAGES = [
    page for page in [*ROOT.glob("*.md"), *sorted(ROOT.glob("docs/*.md"))] if "```pycon" in page.read_text()
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_print_what_they_show(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = re.sub(r"^```.*", "", page.read_text(), flags=re.MULTILINE)
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, attempted > 0) == (0, True)
