"""Installs hardneg beside the dependencies already here, and uses it from an empty folder."""

import os
import shutil
import subprocess
import sys

import pytest

from builds import ROOT
from hardneg.project import DATASETS

PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")


def run(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def wheel(folder):
    run(*PIP, "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    """Of the working tree, less what git ignores."""
    git = ("git", "--git-dir", folder / ".git", "--work-tree", ROOT)
    run("git", "init", folder)
    run(*git, "add", "--all")
    run(*git, "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-nm", "test")
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_an_install_builds_and_audits_the_sample(tmp_path, package):
    if package is git_url and not shutil.which("git"):
        pytest.skip("git is not installed")
    site, home = tmp_path / "site packages", tmp_path / "home"
    run(*PIP, "install", "--no-deps", "--target", site, package(tmp_path / "package"))
    installed = sorted(site.rglob("*"))
    home.mkdir()
    command = site / "bin" / "hardneg"
    options = {"cwd": home, "env": {**os.environ, "PYTHONPATH": str(site)}}

    run(command, "build", **options)
    run(command, "report", **options)
    assert "superseded_filing" in run(command, "sql", "drops_by_reason", **options)
    source = run(command, "sql", "select source_file from dera_quarters", **options)
    assert str(site) in source
    assert all((home / "build/sample/export" / name / "README.md").exists() for name in DATASETS)
    assert [path.name for path in home.iterdir()] == ["build"]
    assert sorted(site.rglob("*")) == installed
