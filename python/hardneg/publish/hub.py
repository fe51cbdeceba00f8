"""Uploads one export to the Hugging Face Hub."""

from pathlib import Path

from huggingface_hub import HfApi, get_token
from huggingface_hub.errors import HTTPError  # type: ignore[attr-defined]
from huggingface_hub.repocard import metadata_load

from hardneg.errors import UserError
from hardneg.publish.card import SAMPLE_TAG

# What the Hub's own form for a new repository creates.
BLANK_FILES = {".gitattributes", "README.md"}


def push(folder: Path, repo_id: str, *, is_public: bool) -> str:
    """Makes the repository's files those of the export, and returns its address."""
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
        files = {file.rfilename for file in repository.siblings or []}
        if files - BLANK_FILES and f"hardneg-{folder.name}" not in (repository.tags or []):
            raise UserError(
                f"{url.repo_id} holds something other than hardneg's {folder.name} export, which a"
                " push would delete. Name another repository."
            )
        hub.upload_folder(
            repo_id=url.repo_id,
            repo_type="dataset",
            folder_path=folder,
            ignore_patterns=[".*", "*/.*"],
            delete_patterns=["*.parquet", "*.jsonl", "*.tsv"],
            commit_message=f"Upload hardneg's {folder.name} export",
        )
        if is_public and repository.private:
            hub.update_repo_settings(url.repo_id, repo_type="dataset", private=False)
    except (HTTPError, OSError, ValueError) as error:
        raise UserError(f"The push to {repo_id} failed. {error}") from None
    return str(url)


def is_sample(folder: Path) -> bool:
    card = folder / "README.md"
    tags = (metadata_load(card) or {}).get("tags", []) if card.is_file() else []
    if f"hardneg-{folder.name}" not in tags:
        raise UserError(f"{card} is not the card that hardneg wrote. Build the dataset again.")
    return SAMPLE_TAG in tags
