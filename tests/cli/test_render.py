"""`numascape render`, run without a display."""

import json
import os
import re
import struct
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

STORY = Path("tests/data/stories/gpus-free-on-different-sockets.yaml").resolve()
FLEET = Path("tests/data/fleet/teams.yaml").resolve()
VIEWS = ("window", "cluster", "node", "scores", "why", "distance", "latency", "timeline", "history")
SVG = "{http://www.w3.org/2000/svg}"


def png_size(path: Path) -> tuple[int, int]:
    width, height = struct.unpack(">II", path.read_bytes()[16:24])
    return width, height


def texts_of(path: Path) -> list[str]:
    return [element.text or "" for element in ElementTree.parse(path).iter(SVG + "text")]


class RenderTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def run_render(self, out: str, *options: str, source: Path = STORY) -> subprocess.CompletedProcess[str]:
        environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
        command = [os.environ["NUMASCAPE"], "render", str(source), "--out", str(self.folder / out), *options]
        return subprocess.run(command, env=environment | {"LC_ALL": "C.UTF-8", "LANGUAGE": "en"},
                              capture_output=True, text=True, timeout=120, check=False)

    def render(self, out: str, *options: str, source: Path = STORY) -> Path:
        result = self.run_render(out, *options, source=source)
        self.assertEqual(result.returncode, 0, result.stderr)
        return self.folder / out

    def test_every_view_has_real_text_and_its_title(self) -> None:
        titles = ("gpus-free", "train-c", "n1", "Scores", "Why", "Distances on n1", "Latencies of", "Timeline",
                  "Requests over time")
        for view, title in zip(VIEWS, titles, strict=True):
            with self.subTest(view):
                self.assertIn(title, texts_of(self.render("v.svg", "--view", view, "--pod", "train-c"))[0])

    def test_the_node_view_names_every_cpu_and_pod(self) -> None:
        texts = texts_of(self.render("node.svg", "--view", "node"))
        for expected in [*map(str, range(24)), "train-b", "train-c-later", "gpu5", "reserved"]:
            self.assertIn(expected, texts)

    def test_a_png_has_the_size_asked_for(self) -> None:
        for view in VIEWS:
            with self.subTest(view):
                self.assertEqual(png_size(self.render("v.png", "--view", view, "--size", "801x333")), (801, 333))
        self.assertEqual(png_size(self.render("v.PNG", "--view", "node", "--size", "1000"))[0], 1000)

    def test_styles_and_colourings_differ(self) -> None:
        choices = [("--style", "light"), ("--style", "dark"), ("--style", "print"), ("--colour-by", "memory")]
        pictures = {self.render("v.svg", "--view", "cluster", *choice).read_bytes() for choice in choices}
        self.assertEqual(len(pictures), len(choices))

    def test_the_fleet_has_totals_pools_and_findings(self) -> None:
        texts = texts_of(self.render("v.svg", "--view", "fleet", source=FLEET))
        for expected in ("40 allocatable", "2 pending", "search", "general", "35%", "has a finding", "Reserved"):
            self.assertIn(expected, texts)
        for view in ("fleet", "pools"):
            picture = self.render("v.png", "--view", view, "--size", "801x333", source=FLEET)
            self.assertEqual(png_size(picture), (801, 333))

    def test_pools_take_any_resource_and_label(self) -> None:
        for option, value, expected in [("--colour-by", "gpu", "GPUs requested: 0%"),
                                        ("--colour-by", "nvidia.com/gpu", "nvidia.com/gpu requested: 0%"),
                                        ("--colour-by", "pods", "Pod slots taken: 0%"),
                                        ("--group-by", "topology.kubernetes.io/zone", "b")]:
            with self.subTest(value):
                self.assertIn(expected, texts_of(self.render("v.svg", "--view", "pools", option, value, source=FLEET)))
        for option, named in [("--colour-by", "pods"), ("--group-by", "nonsense")]:
            result = self.run_render("v.svg", "--view", "pools", option, "nonsense", source=FLEET)
            self.assertNotEqual(result.returncode, 0)
            self.assertIn(named, result.stderr)

    def test_a_pdf_is_one_page_of_text(self) -> None:
        pdf = self.render("node.pdf", "--view", "node")
        self.assertEqual(len(re.findall(rb"/Type /Page\b", pdf.read_bytes())), 1)
        self.assertIn(b"/Type /Font", pdf.read_bytes())
        self.assertNotIn(b"/Subtype /Image", pdf.read_bytes())
        self.assertIn("reserved", subprocess.check_output(["pdftotext", str(pdf), "-"], text=True))

    def test_steps_are_numbered_and_of_one_size(self) -> None:
        result = self.run_render("run.png", "--view", "node", "--steps", "--size", "600")
        files = sorted(self.folder.iterdir())
        self.assertEqual([file.name for file in files], [f"run-{step:02}.png" for step in range(7)])
        self.assertEqual(result.stdout.splitlines(), [str(file) for file in files])
        self.assertEqual(len({png_size(file) for file in files}), 1)
        self.assertEqual(len({file.read_bytes() for file in files}), 7)

    def test_names_stay_text(self) -> None:
        name = '<b a="1">&%1]]>'
        source = self.folder / "odd.yaml"
        source.write_text(STORY.read_text().replace("name: train-b", "name: " + json.dumps(name + "\x01"))
                          .replace("place: default/train-b", "place: " + json.dumps(f"default/{name}\x01")))
        svg = self.render("v.svg", "--view", "window", "--pod", name + "\x01", source=source)
        self.assertIn(name, texts_of(svg))
        self.assertFalse([element for element in ElementTree.parse(svg).iter() if element.tag == SVG + "b"])

    def test_mistakes_write_nothing(self) -> None:
        mistakes = [(2, "v.jpg", []), (2, "v.png", ["--view", "rack"]), (2, "v.png", ["--size", "99999x300"]),
                    (2, "v.png", ["--size", "300x"]), (1, "v.png", ["--node", "n9"]), (1, "v.png", ["--pod", "nobody"]),
                    (1, "absent/v.png", [])]
        for status, out, options in mistakes:
            with self.subTest(out=out, options=options):
                result = self.run_render(out, *options)
                self.assertEqual(result.returncode, status)
                self.assertTrue(result.stderr)
                self.assertEqual(list(self.folder.iterdir()), [])


if __name__ == "__main__":
    unittest.main()
