import re
import subprocess
import sys
from pathlib import Path

import pytest
import sternhalma

ROOT = Path(__file__).parents[2]
EXAMPLES = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(encoding="utf-8"), re.DOTALL)


def run(folder, *arguments):
    return subprocess.run(
        [sys.executable, *arguments], cwd=folder, check=True, stdout=subprocess.PIPE, text=True
    ).stdout


@pytest.mark.parametrize("example", EXAMPLES)
def test_each_example_in_the_manual_prints_something(example, tmp_path):
    assert run(tmp_path, "-c", example)


def test_the_training_example_runs(tmp_path):
    printed = run(tmp_path, ROOT / "python/examples/train.py", "--generations=1", "--games=2")
    assert re.search(r"level 5: won \d of 2", printed)


def test_the_stubs_match_the_module(tmp_path):
    assert "Success" in run(tmp_path, "-m", "mypy.stubtest", "sternhalma._native")


def test_the_version_is_the_programs():
    assert f'\nversion = "{sternhalma.__version__}"' in (ROOT / "Cargo.toml").read_text()
