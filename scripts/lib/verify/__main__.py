"""Tries the binary with outside tools. Exits with 1 at the first failure."""

import argparse
import os

from servers import require
from verify import browser, contract, package, proxy

PARTS = {
    "schemathesis": contract.schemathesis,
    "client": contract.generated_client,
    "package": package.run,
    "browser": browser.run,
    "nginx": proxy.behind_nginx,
    "replicas": proxy.replicas,
}

parser = argparse.ArgumentParser(prog="scripts/verify", description=__doc__)
parser.add_argument("parts", nargs="*", metavar="PART", help=f"some of {', '.join(PARTS)}; all unless given")
parser.add_argument("--brief", action="store_true", help="fewer examples, and shorter loads")
arguments = parser.parse_args()
require(set(arguments.parts) <= set(PARTS), f"the parts are {', '.join(PARTS)}")

for part in arguments.parts or PARTS:
    if part == "replicas" and "MARQUEE_TEST_POSTGRES" not in os.environ:
        require(not arguments.parts, "run the replicas under scripts/postgres")
        print("replicas: skipped, as they run under scripts/postgres")
    else:
        print(f"{part}: {PARTS[part](arguments.brief)}", flush=True)
