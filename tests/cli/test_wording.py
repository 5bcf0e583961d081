"""Faults of wording that can be seen in the sources."""

import re
import sys
import unittest

from input_case import ROOT

sys.path.insert(0, str(ROOT / "tools"))
import translations  # noqa: E402

NOUNS = """CPUs GPUs NICs VMs vCPUs columns containers copies cores days devices domains entries fields
files hours levels machines minutes mistakes months nodes objects options orders parts pieces pods points pools replicas
rows seconds sockets steps threads types values volumes workloads zones""".split()
ADJECTIVES = "NUMA exclusive extra free matching more other pending real reserved running shared such whole".split()
COUNT = re.compile(rf"(?P<bound>(?:limit of|more than|at most|\d to) )?%[1-9n] (?:(?:{'|'.join(ADJECTIVES)}) )*"
                   rf"(?:{'|'.join(NOUNS)})\b(?![^{{]*}})")


def says_one_cpus(text: str) -> bool:
    """Whether a number stands before a noun that is always plural. A fixed bound is never 1."""
    return any(not match["bound"] for match in COUNT.finditer(text))


class WordingTest(unittest.TestCase):
    def test_the_rule_knows_a_fixed_plural(self) -> None:
        for text in ("%1 CPUs", "It has %n node(s), with %2 free CPUs.", "%n NUMA nodes"):
            self.assertTrue(says_one_cpus(text), text)
        for text in ("%n CPU(s)", "%1 {CPU|CPUs}", "{a node|%n nodes} lost", "CPUs %1", "the limit of %1 pods"):
            self.assertFalse(says_one_cpus(text), text)

    def test_no_number_stands_before_a_fixed_plural(self) -> None:
        texts = [re.sub(r'"\s*"', "", mark) for mark in translations.phrase_marks()]
        self.assertGreater(len(texts), 1000)
        self.assertEqual([text for text in texts if says_one_cpus(text)], [])


if __name__ == "__main__":
    unittest.main()
