"""Uploads one export to the Hugging Face Hub."""

import glob
from pathlib import Path

from huggingface_hub import DatasetInfo, HfApi, get_token
from huggingface_hub.errors import HTTPError  # type: ignore[attr-defined]
from huggingface_hub.hf_api import RepoFile
from huggingface_hub.repocard import metadata_load

from hardneg.errors import UserError
from hardneg.manifest import export_files, has_export_name
from hardneg.publish.card import SAMPLE_TAG

ATTRIBUTES = ".gitattributes"  # the Hub itself writes it, in every repository


def push(folder: Path, repo_id: str, *, is_public: bool) -> str:
    """Replaces what earlier pushes wrote with the export, and returns the address."""
    if is_sample(folder):
        raise UserError(f"{folder} holds the fictional sample, which is never uploaded.")
    if not get_token():
        raise UserError("There is no token for the Hub. Run `hf auth login`, or set HF_TOKEN.")
    hub = HfApi()
    try:
        url = hub.create_repo(repo_id, repo_type="dataset", private=not is_public, exist_ok=True)
        repository = hub.dataset_info(url.repo_id)
        if not (repository.private or is_public):
            raise UserError(f"{url.repo_id} is public. Add --public, or name another repository.")
        files = export_files(folder)
        pushed, owners = _sort_files(hub, repository, folder.name)
        if taken := sorted(owners & files):
            raise UserError(
                f"{url.repo_id} has its owner's own {', '.join(taken)}, which a push would"
                " overwrite. Rename or delete that on the Hub, or name another repository."
            )
        if owners and not pushed:
            raise UserError(
                f"{url.repo_id} holds something other than hardneg's {folder.name} export."
                " Name another repository."
            )
        hub.upload_folder(
            repo_id=url.repo_id,
            repo_type="dataset",
            folder_path=folder,
            allow_patterns=[glob.escape(file) for file in files],
            delete_patterns=[glob.escape(file) for file in pushed - files] or None,
            commit_message=_commit_title(folder.name),
        )
        if is_public and repository.private:
            hub.update_repo_settings(url.repo_id, repo_type="dataset", private=False)
    except (HTTPError, OSError, ValueError) as error:
        raise UserError(f"The push to {repo_id} failed. {error}") from None
    return str(url)


def _commit_title(dataset: str) -> str:
    """This must never change, since it is how later pushes know the files of earlier ones."""
    return f"Upload hardneg's {dataset} export"


def _sort_files(hub: HfApi, repository: DatasetInfo, dataset: str) -> tuple[set[str], set[str]]:
    """The files as an earlier push left them, and those that the owner has added or edited."""

    def is_pushed(file: RepoFile) -> bool:
        if file.last_commit:  # a large upload adds " (part 2)" to the title
            return file.last_commit.title.startswith(_commit_title(dataset))
        # The API leaves the commit optional. Without it, the card's tag and the name decide.
        return f"hardneg-{dataset}" in (repository.tags or []) and has_export_name(file.path)

    tree = hub.list_repo_tree(repository.id, repo_type="dataset", recursive=True, expand=True)
    files = [file for file in tree if isinstance(file, RepoFile) and file.path != ATTRIBUTES]
    pushed = {file.path for file in files if is_pushed(file)}
    return pushed, {file.path for file in files} - pushed


def is_sample(folder: Path) -> bool:
    card = folder / "README.md"
    tags = (metadata_load(card) or {}).get("tags", []) if card.is_file() else []
    if f"hardneg-{folder.name}" not in tags:
        raise UserError(f"{card} is not the card that hardneg wrote. Build the dataset again.")
    return SAMPLE_TAG in tags
