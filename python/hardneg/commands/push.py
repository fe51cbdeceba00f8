"""Upload one export to the Hugging Face Hub, as a private dataset unless --public."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from hardneg.errors import UserError
from hardneg.invocation import add_workdir_argument
from hardneg.manifest import export_files, users_files
from hardneg.project import REAL_WORKDIR, SAMPLE_WORKDIR


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("repo_id", metavar="REPO_ID", help="such as my-name/xbrl-hard-negatives")
    parser.add_argument(
        "--dataset", metavar="NAME", help="a folder of export/, such as xbrl, if there are several"
    )
    add_workdir_argument(parser)
    parser.add_argument("--public", action="store_true", help="let anyone read it")


def run(arguments: Namespace) -> int:
    from hardneg.publish.hub import is_sample, push

    built = _exports(arguments.workdir)
    names = ", ".join(export.name for export in built)
    chosen = [export for export in built if arguments.dataset in (None, export.name)]
    if not chosen:
        raise UserError(
            f"There is no {arguments.dataset} export in {built[0].parent}: only {names}."
        )
    if len(chosen) > 1 and not all(map(is_sample, chosen)):
        raise UserError(f"A repository holds one dataset. Choose with --dataset from {names}.")
    url = push(chosen[0], arguments.repo_id, is_public=arguments.public)
    print(f"Pushed {chosen[0].name} to {url} ({'public' if arguments.public else 'private'}).")
    if others := users_files(chosen[0]):
        print(f"hardneg did not write these, so it did not upload them: {', '.join(others)}")
    return 0


def _exports(workdir: Path | None) -> list[Path]:
    """Exports outlive their warehouse, so they are looked for on their own."""
    workdirs = [workdir.expanduser()] if workdir else [REAL_WORKDIR, SAMPLE_WORKDIR]
    for folder in workdirs:
        if found := sorted(filter(export_files, folder.glob("export/[!.]*/"))):
            return found
    raise UserError(f"There is no export in {workdirs[0]}. Run `hardneg build`, or name --workdir.")
