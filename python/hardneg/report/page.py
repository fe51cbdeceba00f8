"""Renders the report as one file that runs no script and fetches nothing."""

from pathlib import Path

import duckdb
from jinja2 import Environment, PackageLoader, StrictUndefined

from hardneg.errors import UserError
from hardneg.files import atomic_path
from hardneg.ownership import check_report
from hardneg.report.comparison import read_comparison
from hardneg.report.sections import read_sections
from hardneg.warehouse import connect, holds_sample, unfinished_warning


def write_report(workdir: Path, output: Path) -> None:
    if output.is_dir() or output.suffix.lower() not in (".html", ".htm"):
        raise UserError(f"--output must name an .html file, and {output} is not one.")
    check_report(output)
    with connect(workdir) as warehouse:
        warning = unfinished_warning(warehouse)
        try:
            sections = read_sections(warehouse, workdir)
        except duckdb.Error as error:
            cause = warning or str(error).splitlines()[0]
            raise UserError(f"The warehouse cannot be read. {cause} Build again.") from None
        comparison = read_comparison(warehouse)
        is_sample = holds_sample(warehouse)
    if not (sections or comparison):
        raise UserError(f"{workdir} holds no dataset yet. {warning or 'Run `hardneg build`.'}")
    templates = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,  # filing text stays text
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["commas"] = "{:,}".format
    page = templates.get_template("page.html").render(
        sections=sections, comparison=comparison, is_sample=is_sample, warning=warning
    )
    with atomic_path(output) as path:
        path.write_text(page, encoding="utf-8")
