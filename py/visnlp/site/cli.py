"""The command `visnlp`."""

import argparse
import contextlib
import io
import os
import sys
import threading
import webbrowser
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NoReturn

from visnlp import __version__
from visnlp.api import Lab
from visnlp.corpus.loading import Loaded
from visnlp.corpus.options import IMPORT_KINDS, import_options
from visnlp.corpus.paths import read_paths
from visnlp.errors import InputError
from visnlp.setting_kinds import Kind, parsed
from visnlp.settings import KINDS
from visnlp.site.builder import Site, site, write_site
from visnlp.site.server import make_server
from visnlp.views.catalogue import TABLES, table_named
from visnlp.views.tables import write_csv

# Saved work belongs to an address, so the port stays the same from one run to the next.
USUAL_PORTS = range(8642, 8662)


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def main(arguments: Sequence[str] | None = None) -> int:
    try:
        parser = _parser()
        args, rest = parser.parse_known_args(arguments)
        if unknown := [item for item in rest if item.startswith("-")]:
            parser.error(f"unknown option {unknown[0]}")
        args.files += map(Path, rest)  # files that follow an option
        args.run(args)
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (InputError, OSError) as error:
        print("visnlp:", " ".join(str(error).split()), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0


def serve(args: argparse.Namespace) -> None:
    files = _site(args)
    ports = USUAL_PORTS if args.port is None else [args.port]
    for port in ports:
        try:
            server = make_server(files, port)
            break
        except (OSError, OverflowError) as error:
            if port == ports[-1]:
                raise InputError(
                    f"Cannot use port {port}: {error}. Choose another with --port."
                ) from None
    address = f"http://127.0.0.1:{server.server_port}/"
    print(f"VisNLP is at {address} (Ctrl+C stops it)", flush=True)
    if not args.no_open:
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    with server, contextlib.suppress(KeyboardInterrupt):
        server.serve_forever()


def build(args: argparse.Namespace) -> None:
    write_site(_site(args), args.out)
    print(f"Wrote {args.out / 'index.html'}. Put the folder on any web host.")


def table(args: argparse.Namespace) -> None:
    table_named(args.name)
    kinds = KINDS | IMPORT_KINDS
    settings = {key: value for key, value in _pairs(args, kinds).items() if key in KINDS}
    loaded = _load(args, kinds)
    saved = {key: value for key, value in loaded.settings.items() if key in KINDS and key != "step"}
    lab = Lab(loaded.documents, **saved | settings)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", newline="")
    write_csv(lab.stream(args.name), sys.stdout)
    sys.stdout.flush()


def _pairs(args: argparse.Namespace, kinds: Mapping[str, Kind]) -> dict[str, str]:
    pairs = {}
    for item in args.set:
        key, equals, value = item.partition("=")
        if not equals:
            raise InputError(f"--set takes KEY=VALUE, not {item!r}.")
        parsed(kinds, key.strip(), value)
        pairs[key.strip()] = value
    return pairs


def _site(args: argparse.Namespace) -> Site:
    _pairs(args, IMPORT_KINDS)
    return site(_load(args, IMPORT_KINDS).documents if args.files else None)


def _load(args: argparse.Namespace, kinds: Mapping[str, Kind]) -> Loaded:
    chosen = {key: value for key, value in _pairs(args, kinds).items() if key in IMPORT_KINDS}
    named = {key: value for key in ("text", "category") if (value := getattr(args, key))}
    loaded = read_paths(args.files, import_options(chosen | named))
    for note in loaded.notes:
        print("visnlp:", note, file=sys.stderr)
    return loaded


def _parser() -> Parser:
    parser = Parser(prog="visnlp", description="A glass-box NLP lab that runs in the browser.")
    parser.add_argument("--version", action="version", version=f"visnlp {__version__}")
    commands = parser.add_subparsers(required=True, metavar="serve|build|table")

    serving = commands.add_parser("serve", help="run the app on this computer")
    serving.add_argument("--port", type=int, help=f"default: the first free from {USUAL_PORTS[0]}")
    serving.add_argument("--no-open", action="store_true", help="do not open a browser")
    building = commands.add_parser("build", help="write the app as a static site")
    building.add_argument("out", type=Path, metavar="OUT", help="the folder to write")
    building.add_argument("--format", choices=["site"], default="site")
    printing = commands.add_parser("table", help="print a table as CSV")
    printing.add_argument("name", metavar="NAME", help=", ".join(TABLES))

    for command, run in ((serving, serve), (building, build), (printing, table)):
        command.set_defaults(run=run)
        count = "+" if run is table else "*"
        command.add_argument(
            "files", type=Path, nargs=count, metavar="FILE", help="or a folder or zip"
        )
        command.add_argument("--text", metavar="COLUMN", help="a table's text column")
        command.add_argument("--category", metavar="COLUMN", help="a table's category column")
        keys = ", ".join(KINDS | IMPORT_KINDS if run is table else IMPORT_KINDS)
        command.add_argument("--set", action="append", default=[], metavar="KEY=VALUE", help=keys)
    return parser
