"""A teacher's commands: lesson check, handout, mark and slides."""

import csv
import io
import re
import unittest
from pathlib import Path

from command_line import CommandLineCase
from input_case import DATA

LESSON = DATA / "lessons/pinning.yaml"
ANSWERS = DATA / "lessons/answers-format-1.yaml"


class Lessons(CommandLineCase):
    def file(self, name: str, text: str, encoding: str = "utf-8") -> Path:
        path = self.folder / name
        path.parent.mkdir(exist_ok=True, parents=True)
        path.write_bytes(text.encode(encoding))
        return path

    def homework(self) -> Path:
        return self.file("mine.yaml", LESSON.read_text("utf-8").replace("\nsteps:", "\nhomework: true\nsteps:"))

    def marks(self) -> dict[str, dict[str, str]]:
        done = self.numascape("lesson", "mark", self.homework(), self.folder / "class")
        return {row["file"]: row for row in csv.DictReader(io.StringIO(done.stdout))}

    def test_check_names_a_mistake_in_a_lesson(self) -> None:
        self.assertIn("4 steps", self.numascape("lesson", "check", LESSON).stdout)
        wrong = self.file("wrong.yaml", LESSON.read_text("utf-8").replace("answer: 1", "answer: 2"))
        self.assertRegex(self.numascape("lesson", "check", wrong, status=1).stderr, r'wrong.yaml:\d+: pinned is "0"')

    def test_check_fails_on_a_students_wrong_task(self) -> None:
        self.assertIn("for the teacher to mark", self.numascape("lesson", "check", ANSWERS).stdout)
        wrong = self.file("wrong.yaml", ANSWERS.read_text("utf-8").replace("best-effort", "single-numa-node"))
        self.assertIn("large is not running", self.numascape("lesson", "check", wrong, status=1).stdout)

    def test_a_handout_holds_no_answer_and_cannot_mark(self) -> None:
        handout = self.folder / "handout.yaml"
        self.assertIn("homework: true", self.numascape("lesson", "handout", LESSON, "--out", handout, status=1).stderr)
        self.numascape("lesson", "handout", self.homework(), "--out", self.homework(), status=2)
        self.numascape("lesson", "handout", self.homework(), "--out", handout)
        self.assertNotRegex(handout.read_text("utf-8"), r"answer|means|reveal|why:|solution|done|takeaway|best-effort")
        self.numascape("lesson", "check", handout)
        self.assertIn("its handout", self.numascape("lesson", "mark", handout, self.folder, status=1).stderr)

    def test_every_file_gets_a_row(self) -> None:
        text = ANSWERS.read_text("utf-8")
        self.file("class/plain.yaml", text)
        self.file("class/sub/windows.txt", text.replace("\n", "\r\n"), "utf-8-sig")
        self.file("class/=sum.yaml", text.replace('"A. Student"', '"@cmd, \\"x\\""'))
        self.file("class/cut.yaml", text[: text.index("kind: Answers")])
        self.file("class/other.yaml", text.replace("Who is pinned", "Another"))
        self.file("class/reads.yaml", re.sub(r"(?m)^(\s{8,})topology:$", r"\1topology:\n\1  file: plain.yaml", text))
        self.file("class/notes.pdf", "%PDF\0\1")
        marks = self.marks()
        self.assertEqual(len(marks), 7)
        for name in ("plain.yaml", "sub/windows.txt"):
            cells = list(marks[name].values())
            self.assertEqual(cells[1:], ["A. Student", "2", "3", "0", "1", "1", "Step 2: Chose “1”."])
        self.assertEqual(marks["'=sum.yaml"]["student"], "'@cmd, \"x\"")
        for name, cause in {"cut.yaml": "Answers", "other.yaml": "another lesson", "reads.yaml": "other files",
                            "notes.pdf": "Not marked"}.items():
            self.assertEqual(marks[name]["points"], "")
            self.assertIn(cause, marks[name]["notes"])

    def test_slides_have_a_page_for_each_step_and_the_takeaway(self) -> None:
        def pages(*arguments: object) -> int:
            self.numascape("lesson", "slides", *arguments, "--out", self.folder / "slides.pdf")
            return len(re.findall(rb"/Type /Page\b", (self.folder / "slides.pdf").read_bytes()))

        self.assertEqual([pages(LESSON), pages(self.homework()), pages(self.homework(), "--answers")], [5, 4, 5])

    def test_a_wrong_command_line_is_told(self) -> None:
        self.assertIn("lesson mark", self.numascape("lesson", "--help").stdout)
        self.assertNotIn("--context", self.numascape("lesson", "mark", "--help").stdout)
        for arguments in ([], ["grade"], ["check"], ["mark", LESSON], ["check", LESSON, "--context", "x"]):
            self.numascape("lesson", *arguments, status=2)
        self.assertIn("no such folder", self.numascape("lesson", "mark", LESSON, self.folder / "no", status=1).stderr)


if __name__ == "__main__":
    unittest.main()
