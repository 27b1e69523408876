"""Builds the playground, and serves it on localhost unless it is given a place for the files."""

import argparse
import functools
import subprocess
import sys
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playground.build import WORK, build


def serve(site: Path, port: int) -> None:
    handler = functools.partial(SimpleHTTPRequestHandler, directory=site)
    with ThreadingHTTPServer(("127.0.0.1", port), handler) as server:
        print(f"The playground is at http://localhost:{server.server_port}/", flush=True)
        server.serve_forever()


def main(arguments: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="dev.py playground", description=__doc__)
    parser.add_argument("--out", type=Path, metavar="DIR", help="write the site there")
    parser.add_argument("--port", type=int, default=0, help="the default is any free one")
    options = parser.parse_args(arguments)
    site = options.out or WORK / "site"
    try:
        build(site)
        if not options.out:
            serve(site, options.port)
    except KeyboardInterrupt:
        sys.exit(130)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"dev.py playground: {error}")
