"""show, explain and place, and what all commands have in common."""

import unittest

from command_line import STORIES, CommandLineCase, machine, node, pod
from input_case import needs_unix, timeline


class CommonRules(CommandLineCase):
    def test_help_names_every_command_and_each_has_its_own(self) -> None:
        overview = self.numascape("--help").stdout
        for command in ["show", "explain", "place", "fit", "drain", "size", "compare", "check", "moves"]:
            self.assertRegex(overview, rf"(?m)^  {command} ")
            self.assertIn(f"Usage: numascape {command} FILE...", self.numascape(command, "--help").stdout)

    def test_version_names_what_is_modelled(self) -> None:
        text = self.numascape("--version").stdout
        self.assertIn("kube-scheduler 1.30 to 1.37", text)
        self.assertIn("kubelet 1.30 to 1.37", text)

    def test_a_wrong_command_line_gives_status_2(self) -> None:
        file = self.write(node("n1"), machine("n1"), pod("web", 2))
        for arguments, cause in [
            (["plcae", file], "plcae"),
            (["show"], "at least one file"),
            (["show", file, "--colour"], "colour"),
            (["show", file, "-o", "xml"], "table, json"),
            (["explain", file], "--pod is needed"),
            (["explain", file, "--pod", "a", "--pod", "b"], "only once"),
            (["place", file, "--scheduler", "nomad"], "nomad"),
            (["place", file, "--numa-weight", "heavy"], "whole number"),
        ]:
            with self.subTest(arguments=arguments):
                done = self.numascape(*arguments, status=2)
                self.assertIn(cause, done.stderr)
                self.assertEqual(done.stdout, "")

    def test_input_that_cannot_be_used_gives_status_1(self) -> None:
        file = self.write(node("n1"), machine("n1"), pod("web", 2))
        for arguments, cause in [
            (["show", self.folder / "absent.yaml"], "absent.yaml"),
            (["explain", file, "--pod", "shop/web"], 'no pod "shop/web"'),
            (["explain", file, "--pod", "web", "--node", "n9"], 'no node "n9"'),
        ]:
            with self.subTest(arguments=arguments):
                self.assertIn(cause, self.numascape(*arguments, status=1).stderr)
        self.assertIn("ghost",
                      self.numascape("place", self.write(timeline({"place": "default/ghost"})), status=1).stderr)

    def test_standard_input_reads_as_a_file_does(self) -> None:
        story = STORIES / "gpus-free-on-different-sockets.yaml"
        self.assertEqual(self.answer("place", "-", stdin=story.read_text(encoding="utf-8")),
                         self.answer("place", story))

    def test_a_name_cannot_steer_the_terminal(self) -> None:
        name = "n\x1b[2J1"
        table = self.numascape("show", self.write(node(name), machine(name))).stdout
        self.assertIn("n\\u001b[2J1", table)
        self.assertNotIn("\x1b", table)


class Show(CommandLineCase):
    def test_shows_what_was_read_and_plays_nothing(self) -> None:
        objects = node("n1"), machine("n1"), pod("db", 4, on="n1"), pod("web", 1.5), timeline({"place": "default/web"})
        state = self.answer("show", self.write(*objects))
        self.assertEqual(state["nodes"], {"n1": {"machine": "box", "kubeletVersion": "1.34", "pods": 1,
                                                 "cpuMilli": 4000, "memoryBytes": 2**30}})
        self.assertEqual(state["machines"]["box"]["numaCpus"], {"0": "0-7", "1": "8-15"})
        self.assertEqual(state["running"]["default/db"]["containers"]["app"]["cpus"], "2-5")
        self.assertEqual(state["pending"], {"pods": 1, "cpuMilli": 1500, "memoryBytes": 2**30})


class Explain(CommandLineCase):
    def test_tells_the_refusal_its_steps_and_the_remedies(self) -> None:
        file = self.write(node("n1"), machine("n1"), pod("wide", 10))
        text = self.numascape("explain", file, "--pod", "wide").stdout
        self.assertTrue(text.startswith("wide passes the scheduler, but n1 refuses it with TopologyAffinityError."))
        for part in ["Lower the CPU request from 10 to 8", "Guaranteed: every container", "NUMA hints"]:
            self.assertIn(part, text)
        answer = self.answer("explain", file, "--pod", "default/wide", "--node", "n1")
        self.assertEqual(answer["best"], ["n1"])
        self.assertEqual(answer["nodes"]["n1"]["reason"], "TopologyAffinityError")
        self.assertEqual(answer["detail"]["remedies"][0]["effect"],
                         "It then gets CPUs 8-15 on NUMA 1; its memory is not pinned.")

    def test_explains_a_running_pod(self) -> None:
        file = self.write(node("n1"), node("n2"), machine("n1", "n2"), pod("db", 4, on="n2"))
        text = self.numascape("explain", file, "--pod", "db").stdout
        self.assertTrue(text.startswith("db runs on n2, with CPUs 2-5 on NUMA 0 to itself."))
        self.assertIn("Inferred", text)
        self.assertIn("1 (tie)", text)

    def test_the_scheduler_option_changes_the_scores(self) -> None:
        file = self.write(node("n1"), machine("n1"), pod("web", 2))
        scores = self.answer("explain", file, "--pod", "web", "--scheduler", "classic")["nodes"]["n1"]["scores"]
        self.assertEqual(set(scores), {"LeastRequestedPriority", "BalancedResourceAllocation"})


class Place(CommandLineCase):
    def test_tries_each_pending_pod_once(self) -> None:
        file = self.write(node("n1"), machine("n1"), pod("wide", 10), pod("huge", 99), pod("web", 2))
        steps = self.answer("place", file)["steps"]
        self.assertEqual([(step["node"], step["admitted"]) for step in steps],
                         [("n1", False), (None, False), ("n1", True)])
        self.assertIn("2 pods are left pending.", self.numascape("place", file).stdout)

    def test_an_empty_timeline_plays_nothing(self) -> None:
        file = self.write(node("n1"), machine("n1"), pod("web", 2), timeline())
        self.assertEqual(self.answer("place", file)["steps"], [])

    @needs_unix
    def test_saves_the_result_but_never_over_an_import(self) -> None:
        file = self.write(node("n1"), machine("n1"), pod("web", 2))
        before = file.read_bytes()
        link = self.folder / "link.json"
        link.symlink_to(file)
        for target in [file, link]:
            self.assertIn("would overwrite", self.numascape("place", file, "--save", target, status=2).stderr)
        self.assertEqual(file.read_bytes(), before)

        saved = self.folder / "saved.yaml"
        self.numascape("place", file, "--save", saved)
        self.assertEqual(self.answer("place", saved, "--save", saved)["steps"], [])
        self.assertEqual(self.answer("show", saved)["running"]["default/web"]["containers"]["app"]["cpus"], "2-3")

    def test_never_saves_over_hardware_that_a_machine_names(self) -> None:
        listing = self.folder / "box.txt"
        text = "available: 1 nodes (0)\nnode 0 cpus: 0 1 2 3\nnode 0 size: 8192 MB\nnode 0 free: 8000 MB\n"
        listing.write_text(text, encoding="utf-8")
        box = machine("n1")
        box["spec"]["topology"] = {"file": str(listing)}
        self.numascape("place", self.write(node("n1"), box), "--save", listing, status=2)
        self.assertEqual(listing.read_text(encoding="utf-8"), text)


if __name__ == "__main__":
    unittest.main()
