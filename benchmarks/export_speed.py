"""Times each step from XBRL's rows to their export, on a work folder that is already built.

python benchmarks/export_speed.py WORKDIR [--vars '{formats: [beir]}']

It replaces that folder's export.
"""

import argparse
import json
import time
from pathlib import Path
from typing import Any

import yaml
from dbt.cli.main import dbtRunner
from dbt_common.events.base_types import EventMsg

from hardneg.project import PROJECT_DIR
from hardneg.warehouse import connect, records

STEPS = ("xbrl.contract", "xbrl.export")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workdir", type=Path)
    parser.add_argument("--vars", default="{}", type=yaml.safe_load)
    arguments = parser.parse_args()
    with connect(arguments.workdir) as warehouse:
        [last] = records(warehouse, "select vars from builds where dataset = 'xbrl'")
    chosen = json.loads(last["vars"]) | arguments.vars | {"workdir": str(arguments.workdir)}
    seconds: dict[str, float] = {}

    def on_event(event: EventMsg) -> None:
        data: Any = event.data
        if event.info.name in ("NodeStart", "NodeFinished"):
            name = data.node_info.node_name
            seconds[name] = time.process_time() - seconds.get(name, 0)

    own_files = str(arguments.workdir / "dbt")
    result = dbtRunner(callbacks=[on_event]).invoke(
        [
            *("run", "--quiet", "--threads", "1", "--vars", yaml.safe_dump(chosen)),
            *("--project-dir", str(PROJECT_DIR), "--profiles-dir", str(PROJECT_DIR)),
            *("--target-path", own_files, "--log-path", own_files, "--select", *STEPS),
        ]
    )
    for name, spent in [*seconds.items(), ("in all", sum(seconds.values()))]:
        print(f"{spent:6.1f} CPU s  {name}")
    raise SystemExit(not result.success)


if __name__ == "__main__":
    main()
