"""Prints the licence of every crate that goes into a download, each text once. It may be given a manifest."""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

SHIPPED = {"sternhalma-cli", "sternhalma-wasm", "sternhalma-python"}
TARGETS = ["x86_64-unknown-linux-gnu", "aarch64-apple-darwin", "x86_64-pc-windows-msvc", "wasm32-unknown-unknown"]
NOTICE = re.compile(r"licen[cs]e|copying|copyright|notice|unlicense", re.IGNORECASE)
HEADING = """Sternhalma contains the software of others, under the licences below. It also contains Rust's
standard library (MIT or Apache-2.0, copyright The Rust Project Contributors). The program
also contains SQLite (public domain).
"""


Package = dict[str, Any]


def dependencies(manifest: str = "Cargo.toml") -> list[Package]:
    platforms = [f"--filter-platform={target}" for target in TARGETS]
    command = ["cargo", "metadata", "--locked", "--format-version=1", f"--manifest-path={manifest}", *platforms]
    metadata = json.loads(subprocess.check_output(command))
    packages = {package["id"]: package for package in metadata["packages"]}
    needs = {node["id"]: node["deps"] for node in metadata["resolve"]["nodes"]}
    waiting = [key for key, package in packages.items() if package["name"] in SHIPPED]
    found = set()
    while waiting:
        key = waiting.pop()
        if key not in found:
            found.add(key)
            waiting += [need["pkg"] for need in needs[key] if any(use["kind"] is None for use in need["dep_kinds"])]
    return [packages[key] for key in sorted(found) if packages[key]["source"]]


def notices(package: Package) -> list[str]:
    folder = Path(package["manifest_path"]).parent
    named = [path for path in sorted(folder.iterdir()) if NOTICE.match(path.name)]
    files = [file for path in named for file in (sorted(path.iterdir()) if path.is_dir() else [path])]
    if files:
        return [file.read_text(encoding="utf-8").strip() for file in files]
    if not package["license"]:
        sys.exit(f"error: {package['name']} states no licence")
    authors = ", ".join(package["authors"]) or "its authors"
    return [f"Copyright {authors}. Licensed under {package['license']}; the crate includes no text of its own."]


def main() -> None:
    users: dict[str, list[str]] = {}
    for package in dependencies(*sys.argv[1:]):
        for text in notices(package):
            users.setdefault(text, []).append(f"{package['name']} {package['version']}")
    rule = "=" * 78
    sections = [f"{rule}\n{', '.join(names)}\n{rule}\n\n{text}\n" for text, names in users.items()]
    sys.stdout.buffer.write("\n".join([HEADING, *sections]).encode())


main()
