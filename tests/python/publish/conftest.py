import re
import threading

import pytest
from filelock import FileLock
from tokenizers import Tokenizer, models, pre_tokenizers

from builds import build, hardneg
from hub_server import TOKEN, HubServer


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory, worker_id):
    """One for all of xdist's workers."""
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "export"
    folder.mkdir(exist_ok=True)
    return folder


@pytest.fixture(scope="session")
def export_vars(shared_folder):
    return {
        "formats": ["parquet", "sentence-transformers", "reranker", "flagembedding", "beir"],
        "batch_size": 4,
        "ntuple_negatives": 5,
        "ntuple_token_limit": 40,
        "ntuple_tokenizer": shared_folder / "words.json",
    }


@pytest.fixture(scope="session")
def built(shared_folder, export_vars):
    """The sample in every format. A token is what stands between spaces."""
    with FileLock(shared_folder / "lock"):
        if not (shared_folder / "done").exists():
            tokenizer = Tokenizer(models.WordLevel({"?": 0}, unk_token="?"))
            tokenizer.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
            tokenizer.enable_truncation(10)  # as published tokenizers do
            tokenizer.save(str(export_vars["ntuple_tokenizer"]))
            build(shared_folder / "work", **export_vars)
            (shared_folder / "done").touch()
    return shared_folder / "work"


@pytest.fixture
def offline(monkeypatch, tmp_path):
    monkeypatch.setattr("datasets.config.HF_HUB_OFFLINE", True)
    monkeypatch.setattr("datasets.config.HF_DATASETS_CACHE", tmp_path / "cache")
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def run_card(offline):
    """Runs the Python of an export's card, and returns its variables."""

    def run(folder, blocks=None):
        card = (folder / "README.md").read_text("utf-8")
        variables = {"PATH_OR_REPO_ID": str(folder)}
        exec("".join(re.findall(r"```python\n(.*?)```", card, re.DOTALL)[:blocks]), variables)
        return variables

    return run


@pytest.fixture
def hub():
    with HubServer() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def push(hub, tmp_path):
    def run(workdir, *arguments, **env):
        stand_in = {"HF_ENDPOINT": hub.url, "HF_TOKEN": TOKEN, "HF_HOME": str(tmp_path / "hf")}
        env = {**stand_in, "HF_HUB_DISABLE_XET": "0", **env}
        return hardneg("push", *arguments, "--workdir", workdir, env=env)

    return run
