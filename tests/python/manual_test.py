# The examples of the manual and of the docstrings.
# Time: 5 s

import doctest
import re
from pathlib import Path

import pytest
from program import REPOSITORY

import polya

PAGES = [REPOSITORY / "README.md", *sorted(REPOSITORY.glob("docs/*.md"))]


@pytest.mark.parametrize("page", [page for page in PAGES if "```py" in page.read_text()])
def test_the_examples_show_real_output(page):
    Path("docs").mkdir()
    Path("docs/records").symlink_to(REPOSITORY / "docs/records")
    blocks = re.findall(r"^```py\w*\n(.*?)^```$", page.read_text(), re.S | re.M)
    assert all(block.startswith(">>> ") for block in blocks)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, page.name, None, 0)
    flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    failed, attempted = doctest.DocTestRunner(optionflags=flags).run(examples)
    assert attempted and not failed


def test_the_example_of_the_package_is_right():
    assert tuple(doctest.testmod(polya)) == (0, 2)
