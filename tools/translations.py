#!/usr/bin/env python3
"""Bring translations/*.ts up to date with the sources and the lessons, or check that they are and are complete."""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

import yaml

ROOT = Path(__file__).resolve().parents[1]
LAYERS = [ROOT / "app", ROOT / "core", ROOT / "ui"]
PHRASE = re.compile(r'\bphrase\(\s*("[^"]*"),\s*((?:"(?:[^"\\]|\\.)*"\s*)+)(?:(,\s*nullptr)|\))')
# The fields of a lesson and of the glossary that people read.
SPOKEN = {"title", "say", "ask", "options", "reveal", "task", "hint", "term", "forms", "definition",
          "more", "option", "why", "lacks", "done", "takeaway"}


def spoken_texts(value: object, spoken: bool = False) -> Iterator[str]:
    if isinstance(value, dict):
        for key, field in value.items():
            yield from spoken_texts(field, key in SPOKEN)
    elif isinstance(value, list):
        for item in value:
            yield from spoken_texts(item, spoken)
    elif spoken and isinstance(value, str) and re.search("[A-Za-z]", value):
        yield value


def lesson_marks() -> Iterator[str]:
    for file in sorted((ROOT / "resources/lessons").glob("*.yaml")) + [ROOT / "resources/glossary.yaml"]:
        for text in spoken_texts(list(yaml.safe_load_all(file.read_text("utf-8")))):
            yield f'QT_TRANSLATE_NOOP("lessons", {json.dumps(text, ensure_ascii=False)});'


def phrase_marks() -> Iterator[str]:
    """lupdate could take `phrase` as an alias, but that of Qt 6.4 hangs on some expressions that give a count."""
    for file in sorted(file for layer in LAYERS for file in layer.rglob("*.*") if file.name != "phrase.h"):
        source = file.read_text("utf-8")
        calls = PHRASE.findall(source)
        if len(calls) != len(re.findall(r"\bphrase\(", source)):
            sys.exit(f"{file}: a phrase is not written with two literals")
        for context, text, counted in calls:
            yield f"QT_TRANSLATE{'_N' if counted else ''}_NOOP({context}, {text});"


def update(catalogues: list[Path]) -> None:
    tools = subprocess.run(["qtpaths6", "--query", "QT_HOST_BINS"], check=True, capture_output=True, text=True)
    with tempfile.TemporaryDirectory() as folder:
        marks = Path(folder, "marks.cpp")
        marks.write_text("\n".join([*phrase_marks(), *lesson_marks()]), "utf-8")
        subprocess.run([Path(tools.stdout.strip(), "lupdate"), "-silent", "-no-obsolete", "-locations", "none",
                        "-disable-heuristic", "sametext", "-disable-heuristic", "similartext", "-I", ROOT,
                        "-extensions", "cpp,h", *LAYERS, marks, "-ts", *catalogues], check=True, timeout=300)


def operands(text: str) -> set[str]:
    return set(re.findall(r"%[1-9]", text))


def faults(catalogue: Path) -> Iterator[str]:
    for message in ElementTree.parse(catalogue).iter("message"):
        source = message.findtext("source", "")
        elements = message.findall("translation/numerusform") or message.findall("translation")
        forms = [form.text or "" for form in elements]
        if message.find("translation[@type='unfinished']") is not None or not all(forms):
            yield f"{catalogue.name}: unfinished: {source}"
        elif any(operands(form) != operands(source) for form in forms):
            yield f"{catalogue.name}: other operands than the source: {source}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["update", "check"])
    catalogues = sorted((ROOT / "translations").glob("*.ts"))
    if parser.parse_args().action == "update":
        update(catalogues)
        return 0
    with tempfile.TemporaryDirectory() as folder:
        copies = [Path(shutil.copy(catalogue, folder)) for catalogue in catalogues]
        update(copies)
        found = [fault for copy in copies for fault in faults(copy)]
    for fault in found:
        print(fault, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
