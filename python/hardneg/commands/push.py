"""Upload one export to the Hugging Face Hub, as a private dataset unless --public."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from hardneg.errors import UserError
from hardneg.project import REAL_WORKDIR, SAMPLE_WORKDIR

DATASETS = ("xbrl", "items", "finqa", "tatqa")


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("repo_id", metavar="REPO_ID", help="such as my-name/xbrl-hard-negatives")
    parser.add_argument("--dataset", choices=DATASETS, help="needed if several are built")
    parser.add_argument("--workdir", type=Path, metavar="DIR", help="default: ./build")
    parser.add_argument("--public", action="store_true", help="let anyone read it")


def run(arguments: Namespace) -> int:
    from hardneg.export.hub import is_sample, push

    exports = _exports(arguments.workdir, arguments.dataset)
    if len(exports) > 1 and not all(map(is_sample, exports)):
        names = ", ".join(export.name for export in exports)
        raise UserError(f"A repository holds one dataset. Choose with --dataset from {names}.")
    url = push(exports[0], arguments.repo_id, is_public=arguments.public)
    print(f"Pushed {exports[0].name} to {url} ({'public' if arguments.public else 'private'}).")
    return 0


def _exports(workdir: Path | None, dataset: str | None) -> list[Path]:
    names = [dataset] if dataset else DATASETS
    workdirs = [workdir.expanduser()] if workdir else [REAL_WORKDIR, SAMPLE_WORKDIR]
    for folder in workdirs:
        if found := [path for name in names if (path := folder / "export" / name).is_dir()]:
            return found
    sought = workdirs[0] / "export" / (dataset or "")
    raise UserError(f"There is no export in {sought}. Run `hardneg build`, or name --workdir.")
