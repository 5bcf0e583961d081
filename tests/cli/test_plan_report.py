"""--pdf on the planning commands."""

import subprocess
import unittest
from pathlib import Path

from input_case import DATA, Input, InputCase, machine, node, pod

SMALL = DATA / "plan" / "three-nodes.yaml"
QUESTIONS = (
    ["fit", "--pod", "a", "--curve"],
    ["drain", "--node", "n1"],
    ["drain", "--all"],
    ["size"],
    ["compare", "--variant", "scheduler=bin-packing"],
    ["check"],
    ["moves", "--pod", "wanted"],
)


def pages_of(path: Path) -> list[str]:
    text = subprocess.run(["pdftotext", "-layout", path, "-"], capture_output=True, encoding="utf-8", check=True).stdout
    return [" ".join(page.split()) for page in text.split("\f")[:-1]]


class PlanReportTest(InputCase):
    def report(self, question: list[str], cluster: Input) -> tuple[Path, str]:
        path = self.folder / "plan.pdf"
        path.unlink(missing_ok=True)
        return path, self.answer([*question, "--pdf", str(path)], cluster)["headline"]

    def test_every_question_writes_one_without_a_display(self) -> None:
        for question in QUESTIONS:
            with self.subTest(question):
                path, headline = self.report(question, SMALL)
                self.assertTrue(path.read_bytes().startswith(b"%PDF"))
                self.assertTrue(headline)
                self.assertIn(headline, pages_of(path)[0])

    def test_a_long_table_repeats_its_header_and_says_what_is_left_out(self) -> None:
        nodes = [node(f"n{number:03}") for number in range(100)]
        path, _ = self.report(["fit", "--pod", "p"], [machine("m", nodeSelector={}), *nodes, pod("p")])
        pages = pages_of(path)
        with_rows = [page for page in pages if "not enough CPU 0" in page]
        self.assertGreater(len(with_rows), 1)
        for page in with_rows:
            self.assertIn("Limit", page)
        self.assertIn("40 more rows", pages[-1])
        self.assertIn(f"Page {len(pages)} of {len(pages)}", pages[-1])

    def test_it_never_replaces_an_input(self) -> None:
        cluster = self.write("cluster.yaml", SMALL.read_text())
        self.assertNotEqual(self.call(["check", "--pdf", str(cluster)], cluster).returncode, 0)
        self.assertEqual(cluster.read_text(), SMALL.read_text())


if __name__ == "__main__":
    unittest.main()
