"""Times one DERA quarter, landed and joined, beside secfsdstools.

python benchmarks/join_speed.py QUARTER.zip PYTHON_WITH_SECFSDSTOOLS

secfsdstools needs NumPy 1, and so an environment of its own: secfsdstools==2.4.3 "pyarrow<22".
"""

import sys
import tempfile
from pathlib import Path

from timing import timed


def main() -> None:
    quarter, peer_python = sys.argv[1:]
    here = Path(__file__).parent
    peer = timed(here / "join_secfsdstools.py", quarter, python=peer_python)
    print(f"secfsdstools {peer}")
    ours = timed(here / "join_hardneg.py", quarter)
    print(f"hardneg      {ours}: {peer.wall / ours.wall:.1f} times as fast,", end=" ")
    print(f"{peer.cpu / ours.cpu:.1f} in CPU time")
    with tempfile.TemporaryDirectory() as workdir:
        options = ("--workdir", workdir, "--dera", quarter, "--", "--select", "+xbrl_placements")
        print(
            f"with dbt's start and the rules for facts {timed('-m', 'hardneg', 'build', *options)}"
        )


if __name__ == "__main__":
    main()
