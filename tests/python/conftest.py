import os
from pathlib import Path

import pytest
from filelock import FileLock

from builds import hardneg


@pytest.fixture(scope="session")
def real_data():
    """The folder of real filings and answer keys that HARDNEG_DATA names."""
    folder = os.environ.get("HARDNEG_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("HARDNEG_DATA does not name a folder of real filings")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def sample_build(tmp_path_factory):
    """A folder in which a bare `hardneg build` has run, and what that printed."""
    shared = tmp_path_factory.getbasetemp()
    folder = (shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared) / "home"
    printed = folder.with_suffix(".txt")
    with FileLock(folder.with_suffix(".lock")):  # one build serves all of xdist's workers
        if not printed.exists():
            folder.mkdir(exist_ok=True)
            result = hardneg("build", cwd=folder)
            assert result.returncode == 0, result.stdout
            printed.write_text(result.stdout)
    return folder, printed.read_text()


@pytest.fixture(scope="session")
def sample(sample_build):
    return sample_build[0] / "build" / "sample"
