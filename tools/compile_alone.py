#!/usr/bin/env python3
"""Checks that each source compiles alone. A unity build hides a missing #include behind its neighbours' includes.

Most of the time goes into headers. So a header with which several sources begin is parsed once for all of them, which
shows the compiler the same text in the same order. A source that passed is not checked again until it, a header of
ours that it includes, or its flags change.
"""

import argparse
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
COMPILER = ("clang++-19", "-w")
INCLUDE = re.compile(r'^#include "(.+)"', re.MULTILINE)
FIRST_INCLUDE = re.compile(r'(?:#pragma once\n|//.*\n|\n)*#include "(.+)"')
# How many sources must begin with a header for it to be worth precompiling.
LEAST_SHARERS = 5

Flags = tuple[str, ...]


@cache
def text_of(path: Path) -> str:
    return path.read_text(encoding="utf-8")


@cache
def files_behind(path: Path) -> frozenset[Path]:
    """The file, and those of ours that it includes at any depth."""
    included = (ROOT / name for name in INCLUDE.findall(text_of(path)))
    return frozenset([path]).union(*(files_behind(header) for header in included if header.exists()))


def leading_headers(path: Path) -> list[Path]:
    """The header with which the file begins, the one with which that begins, and so on."""
    first = FIRST_INCLUDE.match(text_of(path))
    return [ROOT / first[1], *leading_headers(ROOT / first[1])] if first else []


@dataclass(frozen=True)
class Source:
    path: Path
    flags: Flags

    def digest(self) -> str:
        texts = [text_of(path) for path in sorted(files_behind(self.path))]
        return hashlib.sha256(repr((COMPILER, self.flags, texts)).encode()).hexdigest()


def flags_by_source(build: Path) -> dict[Path, Flags]:
    flags = {}
    for entry in json.loads(text_of(build / "compile_commands.json")):
        words, unit = shlex.split(entry["command"]), Path(entry["file"])
        for name in INCLUDE.findall(text_of(unit)) if unit.parent.name == "Unity" else [unit]:
            flags[Path(name).resolve()] = tuple(words[1:words.index("-o")])
    return flags


def grouped(sources: list[Source]) -> dict[tuple[Flags, Path | None], list[Source]]:
    """By their flags and the largest leading header that is worth precompiling."""
    sharers = Counter((source.flags, header) for source in sources for header in leading_headers(source.path))
    groups = defaultdict(list)
    for source in sources:
        shared = (header for header in leading_headers(source.path) if sharers[source.flags, header] >= LEAST_SHARERS)
        groups[source.flags, next(shared, None)].append(source)
    return groups


def compiles(*arguments: str | Path) -> bool:
    return subprocess.run([*COMPILER, *arguments], check=False).returncode == 0


def failures_in(sources: list[Source], flags: Flags, header: Path | None, passed: Path) -> list[Source]:
    failures = []
    with tempfile.TemporaryDirectory() as scratch:
        if header and len(sources) > 1:
            prefix, precompiled = Path(scratch, "prefix.h"), f"{scratch}/prefix.pch"
            prefix.write_text(f'#include "{header}"\n', encoding="utf-8")
            if not compiles(*flags, "-fpch-instantiate-templates", "-x", "c++-header", prefix, "-o", precompiled):
                return sources
            flags += ("-include-pch", precompiled)
        for source in sources:
            if compiles(*flags, "-fsyntax-only", source.path):
                (passed / source.digest()).touch()
            else:
                failures.append(source)
    return failures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a unity build in which moc has run")
    parser.add_argument("sources", type=Path, nargs="+")
    options = parser.parse_args()
    flags = flags_by_source(options.build)
    if unbuilt := [str(path) for path in options.sources if path.resolve() not in flags]:
        sys.exit(f"No target builds {', '.join(unbuilt)}")

    passed = options.build / "compiled-alone"
    passed.mkdir(exist_ok=True)
    sources = [Source(path.resolve(), flags[path.resolve()]) for path in options.sources]
    changed = [source for source in sources if not (passed / source.digest()).exists()]
    groups = sorted(grouped(changed).items(), key=lambda group: -len(group[1]))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = [pool.submit(failures_in, members, *key, passed) for key, members in groups]
    failures = [source for result in results for source in result.result()]
    for source in failures:
        print(f"{source.path.relative_to(ROOT)} does not compile alone")
    print(f"{len(sources) - len(failures)} of {len(sources)} sources compile alone; {len(changed)} had to be checked")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
