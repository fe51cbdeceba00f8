"""One row per section of each 10-K that is kept."""

from hardneg.errors import UserError
from hardneg.tenk.landed import read_sections


def model(dbt, session):
    kept = dbt.ref("tenk_files").filter("is_kept and input = 'tenk'").order("checksum")
    paths = [path for (path,) in kept.select("landed_path").fetchall()]
    lost = dbt.ref("tenk_drops").order("reason = 'skipped_file', subject")
    drops = lost.select("subject", "detail").limit(3).fetchall()
    if drops and not paths:
        causes = " ".join(f"{subject}: {detail}" for subject, detail in drops)
        raise UserError(f"No file gave a 10-K with Items; tenk_drops lists them all. {causes}")
    return read_sections(paths)
