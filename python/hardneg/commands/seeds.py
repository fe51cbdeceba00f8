"""Write out the word lists, patterns and wordings to edit for --seeds. With no DIR, list them."""

import shlex
from argparse import ArgumentParser, Namespace
from pathlib import Path

from hardneg.errors import UserError, did_you_mean


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("folder", nargs="?", type=Path, metavar="DIR")
    parser.add_argument("names", nargs="*", metavar="SEED", help="default: all")


def run(arguments: Namespace) -> int:
    from hardneg.seeds.bundled import bundled_files, properties
    from hardneg.terminal import table_text

    files = bundled_files()
    if arguments.folder is None:
        rows = [(name, properties().get(name, {}).get("description", "").strip()) for name in files]
        print(table_text(["seed", "description"], rows))
        return 0
    names = [name.removesuffix(".csv") for name in arguments.names] or list(files)
    for name in names:
        if name not in files:
            raise UserError(f"There is no seed named {name}.{did_you_mean(name, files)}")
    folder = arguments.folder.expanduser()
    folder.mkdir(parents=True, exist_ok=True)
    written = 0
    for name in names:
        try:
            # Without the byte order mark, Excel would misread the dashes in the patterns.
            with (folder / files[name].name).open("x", encoding="utf-8-sig") as file:
                file.write(files[name].read_text("utf-8-sig"))
            written += 1
        except FileExistsError as error:
            print(f"{error.filename} is already there, and is left as it is.")
    print(
        f"Wrote {written} of {len(names)} seeds. Edit them, then build with"
        f" --seeds {shlex.quote(str(folder))}"
    )
    return 0
