"""A saved scenario holds only what the model uses, opens again, and never replaces a good file by a bad one."""

import os
import re
import signal
import subprocess
import sys
import unittest
from pathlib import Path

from input_case import DATA, PROGRAM, Input, InputCase, machine, make, needs_linux, needs_unix, node, pod, timeline

if sys.platform != "win32":
    import fcntl
    import resource

HISTORY = DATA / "node" / "history.json"


class Saving(InputCase):
    def save(self, *inputs: Input, name: str = "saved.yaml") -> Path:
        self.answer(["place", "--save", str(self.folder / name)], *inputs)
        return self.folder / name

    def test_opening_plays_nothing_again(self) -> None:
        state = self.show(self.save(HISTORY))
        self.assertEqual(state["running"]["default/redis"]["containers"]["app"]["cpus"], "1,33,43")
        self.assertEqual(state["pending"]["pods"], 1)

    def test_saving_again_changes_nothing(self) -> None:
        first = self.save(HISTORY)
        self.assertEqual(self.save(first, timeline(), name="again.yaml").read_text(), first.read_text())

    def test_more_files_add_to_a_saved_one(self) -> None:
        steps = self.placed(pod("late", 2), self.save(HISTORY), timeline({"place": "late"}))
        self.assertEqual(steps["late"]["containers"]["app"]["cpus"], "2,34")

    def test_secrets_never_reach_the_file(self) -> None:
        leaky = pod("a", metadata={"annotations": {"note": "hunter2"}},
                    volumes=[{"name": "v", "secret": {"secretName": "hunter2"}}])
        leaky["spec"]["containers"][0].update(env=[{"name": "P", "value": "hunter2"}], args=["hunter2"],
                                              command=["hunter2"])
        annotated = {"annotations": {"note": "hunter2"}}
        profile = {"schedulerName": "default-scheduler", "pluginConfig": [{"name": "Own", "args": {"key": "hunter2"}}]}
        text = self.save(
            [{**node("n1"), "metadata": {"name": "n1", **annotated}}, leaky,
             make("apps/v1", "DaemonSet", "d", annotated, spec={"template": leaky}),
             make("v1", "Secret", "hunter2", stringData={"key": "hunter2"}),
             make("v1", "ConfigMap", "c", data={"key": "hunter2"}),
             make("kubelet.config.k8s.io/v1beta1", "KubeletConfiguration", "k",
                  staticPodURLHeader={"key": ["hunter2"]}),
             make("kubescheduler.config.k8s.io/v1", "KubeSchedulerConfiguration", "s", profiles=[profile]),
             make("numascape/v1", "Machine", "m", annotated, spec={"nodes": ["n1"], "topology": {"preset": "tiny-4"}}),
             timeline({"place": "a"}, {"update": "a", **annotated})]).read_text()
        self.assertIn("default/a", text)
        self.assertNotIn("hunter2", text)

    def test_only_modelled_settings_reach_the_file(self) -> None:
        secret = {"token": "hunter2"}
        strategy = {"type": "MostAllocated", "resources": [{"name": "cpu", "weight": 7, **secret}], **secret}
        config = {"plugins": {"score": {"enabled": [{"name": "ImageLocality", **secret}]}}, "numaWeight": 9, **secret,
                  "pluginConfig": [{"name": "TargetLoadPacking", "args": secret}, {"name": "NodePorts", "args": secret},
                                   {"name": "NodeResourcesFit", "args": {"scoringStrategy": strategy, **secret}}]}
        kubelet = {"reservedMemory": [{"numaNode": 0, "limits": {"memory": "100Mi"}, **secret}], **secret}
        machines = [node("n1"), node("n2"), machine("a", nodes=["n1"], kubelet=kubelet),
                    machine("b", nodes=["n2"], agent="katalyst", katalyst={"enhancementDefaults": secret})]
        for schedulers in (make("numascape/v1", "Schedulers", "s", profiles=[{"name": "own", "config": config}]),
                           make("kubescheduler.config.k8s.io/v1", "KubeSchedulerConfiguration", "s",
                                profiles=[config])):
            text = self.save([*machines, schedulers]).read_text()
            self.assertNotIn("hunter2", text)
            for kept in ("MostAllocated", "weight: 7", "100Mi"):
                self.assertIn(kept, text)

    def test_our_former_plugin_argument_still_opens(self) -> None:
        config = {"pluginConfig": [{"name": "NodeResourceTopologyMatch", "args": {"skipUnpinnedResources": True}}]}
        state = self.show([node("n1"), make("numascape/v1", "Schedulers", "s",
                                            profiles=[{"name": "default-scheduler", "config": config}])])
        self.assert_noted(state, "skipUnpinnedResources is ignored")

    def test_additions_are_not_saved_over(self) -> None:
        saved = self.save(HISTORY)
        text = saved.read_text()
        lesson = "---\napiVersion: numascape/v1\nkind: Lesson\ntitle: Mine\n"
        manifest = "---\napiVersion: v1\nkind: ConfigMap\nmetadata: {name: mine}\n"
        uncounted = (DATA / "saved" / "format-1.yaml").read_text()
        for edited in (text + lesson, lesson + text, text + manifest, text + "# mine\n",
                       *(whole[:whole.rindex("---")] + manifest + whole[whole.rindex("---"):]
                         for whole in (text, uncounted))):
            saved.write_text(edited)
            result = self.call(["place", "--save", str(saved)], saved)
            self.assertEqual((result.returncode, saved.read_text()), (2, edited))
            self.assertIn("what was added", result.stderr)
        for plain in (text, uncounted, text.replace("\n", "\r\n")):
            saved.write_text(plain)
            self.save(saved)

    def run_in_folder(self, *arguments: str) -> subprocess.CompletedProcess[bytes]:
        return subprocess.run([PROGRAM, *arguments], capture_output=True, cwd=self.folder, timeout=300, check=False)

    def test_additions_are_kept_also_where_the_scenario_is_no_input(self) -> None:
        text = self.save(node("n1")).read_text(encoding="utf-8") + "# mine\n"
        saved = self.write("other.yaml", text)
        for command in "place", "summary":
            self.assertEqual(self.call([command, "--save", str(saved)], node("other")).returncode, 2)
        self.assertEqual(saved.read_text(encoding="utf-8"), text)

    def test_a_dash_is_standard_output(self) -> None:
        expected = self.save(HISTORY).read_bytes()
        self.assertEqual(self.run_in_folder("place", str(HISTORY), "--save", "-").stdout, expected)
        self.assertEqual(self.run_in_folder("check", str(HISTORY), "--pdf", "-").stdout[:4], b"%PDF")
        self.assertEqual(self.run_in_folder("check", str(HISTORY), "--pdf", "a", "--save", "./a").returncode, 2)
        self.assertEqual([path.name for path in self.folder.iterdir()], ["saved.yaml"])

    @needs_unix
    def test_a_pipe_is_written_to(self) -> None:
        for name, start, command in (("a.yaml", b"---", ["place", "--save"]), ("a.pdf", b"%PDF", ["check", "--pdf"]),
                                     ("a.svg", b"<?xml", ["render", "--view", "node", "--out"])):
            pipe = self.folder / name
            os.mkfifo(pipe)
            with (self.folder / "got").open("wb") as got, subprocess.Popen(["cat", pipe], stdout=got) as reader:
                try:
                    self.run_in_folder(*command, name, str(HISTORY))
                    reader.wait(60)
                finally:
                    reader.kill()
            self.assertTrue(pipe.is_fifo())
            self.assertTrue((self.folder / "got").read_bytes().startswith(start), name)

    @needs_unix
    def test_links_and_permissions_survive(self) -> None:
        real = self.write("real.yaml", "old")
        real.chmod(0o640)
        (self.folder / "saved.yaml").symlink_to("real.yaml")
        self.assertTrue(self.save(HISTORY).is_symlink())
        self.assertEqual((real.stat().st_mode & 0o777, real.read_text()[:3]), (0o640, "---"))

    def test_impossible_states_are_named(self) -> None:
        static = {"cpuManagerPolicy": "static", "topologyManagerPolicy": "best-effort", "reservedSystemCPUs": "0"}
        memory = {"memoryManagerPolicy": "Static", "reservedMemory": [{"numaNode": 0, "limits": {"memory": "100Mi"}}]}
        native = {"agent": "katalyst", "katalyst": {"cpuPolicy": "native"}, "kubelet": {"reservedSystemCPUs": "0"}}
        for spec, old, new, said in (
                ({"kubelet": static}, "Policy: static", "Policy: none", "needs cpuManagerPolicy: static"),
                ({"kubelet": {"cpuManagerPolicy": "none", "reservedSystemCPUs": "0"}}, "Policy: none", "Policy: static",
                 "holds 0 for itself"),
                ({"kubelet": static}, 'cpu: "2"', 'cpu: "3"', "this kubelet gives it 3"),
                ({"kubelet": static}, 'CPUs: "0"', 'CPUs: "2"', "which are reserved"),
                ({"kubelet": memory}, 'sharedCpus: "0-7"', 'sharedCpus: "0-6"', "CPUs 7 are not shared"),
                ({"kubelet": memory}, "taken: {memory: 1Gi}", "taken: {}", "record as taken"),
                ({"kubelet": static}, "nodes: [n1]", "nodes: []", "no Machine serves"),
                ({"agent": "volcano", "kubelet": static}, "Policy: static", "Policy: none", "has a booking"),
                ({"agent": "cloudpods"}, "vms: {default/a: running}", "vms: {}", "lacks the VM"),
                (native, "native", "dynamic", "another cpuPolicy"),
                (native, 'cpu: "2"', 'cpu: "3"', "fewer than it requests"),
                (native, 'cpu: "2"', "cpu: 1500m", "gives to no such pod")):
            with self.subTest(said):
                saved = self.save([node("n1"), machine("m", nodes=["n1"], **spec), pod("a", 2),
                                   timeline({"place": "a", "node": "n1"})])
                self.show(saved)
                self.assert_refused(saved.read_text().replace(old, new), said)

    def test_a_newer_format_is_refused_by_name(self) -> None:
        newer = self.save(HISTORY).read_text().replace("NodeState", "Novelty")
        newer = re.sub(r"(?m)^format: \d+$", "format: 7", newer)
        result = self.call(["show"], newer)
        self.assertEqual((result.returncode, len(result.stderr.splitlines())), (1, 1))
        self.assertIn("format 7", result.stderr)

    def test_a_file_cut_between_objects_is_noticed(self) -> None:
        text = self.save([node("n1"), pod("a"), timeline()]).read_text()
        self.assert_refused(text[:text.index("---\napiVersion: v1\nkind: Pod")], "cut off")

    def save_with_little_room(self, on_overflow: signal.Handlers) -> subprocess.CompletedProcess[str]:
        """Saves over a good file in a process whose files cannot pass 2,000 bytes."""
        def restrict() -> None:
            signal.signal(signal.SIGXFSZ, on_overflow)
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

        good = self.save([node("n1")]).read_bytes()
        result = subprocess.run([PROGRAM, "place", str(HISTORY), "--save", str(self.folder / "saved.yaml")],
                                capture_output=True, text=True, preexec_fn=restrict, check=False)
        self.assertEqual((self.folder / "saved.yaml").read_bytes(), good)
        return result

    @needs_unix
    def test_a_full_disk_loses_nothing(self) -> None:
        result = self.save_with_little_room(signal.SIG_IGN)
        self.assertEqual(result.returncode, 1)
        self.assertIn("saved.yaml", result.stderr)
        self.assertEqual({path.name for path in self.folder.iterdir()}, {"input0", "saved.yaml"})

    @needs_unix
    def test_a_kill_in_mid_save_loses_nothing(self) -> None:
        self.assertEqual(self.save_with_little_room(signal.SIG_DFL).returncode, -signal.SIGXFSZ)

    def test_a_file_in_an_imported_folder_is_not_written_over(self) -> None:
        inside = self.write("dump/nodes.json", [node("n1")])
        before = inside.read_bytes()
        result = self.call(["place", "--save", str(inside)], inside.parent)
        self.assertEqual((result.returncode, inside.read_bytes()), (2, before))
        self.assertIn("would overwrite the input", result.stderr)
        self.answer(["place", "--save", str(inside.parent / "new.yaml")], inside.parent)

    @needs_linux
    def test_a_file_that_changed_since_it_was_read_is_not_written_over(self) -> None:
        # A note that is longer than its pipe holds the program between reading and writing.
        saved = self.save([node("n1"), pod("a", schedulerName="s" * 20_000)])
        reader, writer = os.pipe()
        fcntl.fcntl(writer, fcntl.F_SETPIPE_SZ, 4096)
        with open(reader, "rb", buffering=0) as notes, subprocess.Popen(
                [PROGRAM, "place", str(saved), "--save", str(saved)], stdout=subprocess.PIPE, stderr=writer,
                env={**os.environ, "LANGUAGE": "en"}) as program:
            os.close(writer)
            notes.read(1)
            saved.write_text("someone else's work")
            self.assertIn(b"has changed since it was read", notes.read())
            program.communicate()
        self.assertEqual((program.returncode, saved.read_text()), (1, "someone else's work"))


if __name__ == "__main__":
    unittest.main()
