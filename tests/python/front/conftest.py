import pytest

from builds import hardneg


@pytest.fixture(scope="session")
def sample_build(tmp_path_factory):
    """A folder in which a bare `hardneg build` has run, and what that printed."""
    folder = tmp_path_factory.mktemp("home")
    result = hardneg("build", cwd=folder)
    assert result.returncode == 0, result.stdout
    return folder, result.stdout


@pytest.fixture(scope="session")
def sample(sample_build):
    return sample_build[0] / "build" / "sample"
