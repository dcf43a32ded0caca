"""The long fault test: `python -m benchmarks.faults`. It raises at the first broken promise."""

import argparse
import logging
import tempfile
from pathlib import Path

from tests.harness.faults import break_one_node, break_two_nodes

SET_UPS = {"cluster": break_two_nodes, "node": break_one_node}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.faults", description=__doc__)
    parser.add_argument("--faults", type=int, default=200, help="for each set-up (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", choices=SET_UPS, help="two nodes with PostgreSQL and Redis, or one with SQLite")
    options = parser.parse_args()
    logging.getLogger("websockets").setLevel(logging.CRITICAL)  # it complains of the sockets that we cut
    for name in [options.only] if options.only else SET_UPS:
        with tempfile.TemporaryDirectory() as folder:
            tally = SET_UPS[name](Path(folder), options.faults, options.seed)
        print(name, *(f"{count:8,}  {what}" for what, count in sorted(tally.items())), sep="\n", flush=True)


if __name__ == "__main__":
    main()
