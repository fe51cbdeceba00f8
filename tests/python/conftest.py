import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def real_data():
    """The folder of real filings and answer keys that HARDNEG_DATA names."""
    folder = os.environ.get("HARDNEG_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("HARDNEG_DATA does not name a folder of real filings")
    return Path(folder).resolve()
