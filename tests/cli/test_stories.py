"""Plays the stories in tests/data/stories: each `# run:` line must give what the `# expect:` line after it holds."""

import json
import os
import runpy
import subprocess
import unittest
from pathlib import Path

TESTS = Path(__file__).resolve().parents[1]
difference = runpy.run_path(str(TESTS / "conformance" / "check"))["difference"]


def comments(story: Path, label: str) -> list[str]:
    prefix = f"# {label}: "
    lines = story.read_text(encoding="utf-8").splitlines()
    return [line.removeprefix(prefix) for line in lines if line.startswith(prefix)]


class Stories(unittest.TestCase):
    def test_each_run_gives_what_the_story_expects(self) -> None:
        stories = sorted((TESTS / "data" / "stories").glob("*.yaml"))
        self.assertTrue(stories)
        for story in stories:
            runs = comments(story, "run")
            self.assertTrue(runs, story.name)
            for run, expected in zip(runs, comments(story, "expect"), strict=True):
                with self.subTest(story=story.name, run=run):
                    command, *arguments = run.split()
                    done = subprocess.run(
                        [os.environ["NUMASCAPE"], command, str(story), *arguments, "-o", "json"],
                        capture_output=True,
                        encoding="utf-8",
                        timeout=60,
                    )
                    self.assertEqual(done.returncode, 0, done.stderr)
                    self.assertIsNone(difference(json.loads(expected), json.loads(done.stdout)))


if __name__ == "__main__":
    unittest.main()
