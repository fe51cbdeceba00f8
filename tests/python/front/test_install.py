"""Installs hardneg beside the dependencies already here, and uses it from an empty folder."""

import os
import re
import shutil
import subprocess
import sys
import tomllib

import pytest
from packaging.specifiers import SpecifierSet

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


def install(package, site):
    """Installs it, and gives the content of each file of the package."""
    run(*PIP, "install", "--no-deps", "--no-compile", "--target", site, package)
    return {
        path.relative_to(site): path.read_bytes()
        for path in (site / "hardneg").rglob("*")
        if path.is_file()
    }


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
def test_a_wheel_and_a_git_install_are_the_same_and_work(tmp_path):
    site, home = tmp_path / "site packages", tmp_path / "home"
    from_git = install(git_url(tmp_path / "repository"), tmp_path / "other site")
    assert install(wheel(tmp_path / "wheels"), site) == from_git
    installed = sorted(site.rglob("*"))
    home.mkdir()
    command = site / "bin" / "hardneg"
    options = {"cwd": home, "env": {**os.environ, "PYTHONPATH": str(site)}}
    options["env"]["PYTHONDONTWRITEBYTECODE"] = "1"

    run(command, "build", **options)
    run(command, "report", **options)
    assert "superseded_filing" in run(command, "sql", "drops_by_reason", **options)
    source = run(command, "sql", "select source_file from dera_quarters", **options)
    assert str(site) in source
    assert all((home / "build/sample/export" / name / "README.md").exists() for name in DATASETS)
    assert [path.name for path in home.iterdir()] == ["build"]
    assert sorted(site.rglob("*")) == installed


@pytest.mark.parametrize(
    ("minor", "is_supported"), [(10, False), (11, True), (13, True), (14, False)]
)
def test_pip_and_make_refuse_the_same_pythons(minor, is_supported):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert (f"3.{minor}.0" in SpecifierSet(project["requires-python"])) == is_supported
    [guard] = re.findall(r"\$\(PYTHON\) -c '(.*?)'", (ROOT / "Makefile").read_text(), re.DOTALL)
    program = f"import sys; sys.version_info = (3, {minor}, 0); {guard}"
    refusal = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stderr
    assert refusal == "" if is_supported else f"3.12 or 3.13, not 3.{minor}." in refusal
