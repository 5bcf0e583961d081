"""A saved scenario holds only what the model uses, opens again, and never replaces a good file by a bad one."""

import resource
import signal
import subprocess
import unittest
from pathlib import Path

from input_case import DATA, PROGRAM, Input, InputCase, make, node, pod, timeline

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

    def test_a_newer_format_is_refused_by_name(self) -> None:
        newer = self.save(HISTORY).read_text().replace("format: 1", "format: 7").replace("NodeState", "Novelty")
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

    def test_a_full_disk_loses_nothing(self) -> None:
        result = self.save_with_little_room(signal.SIG_IGN)
        self.assertEqual(result.returncode, 1)
        self.assertIn("saved.yaml", result.stderr)
        self.assertEqual({path.name for path in self.folder.iterdir()}, {"input0", "saved.yaml"})

    def test_a_kill_in_mid_save_loses_nothing(self) -> None:
        self.assertEqual(self.save_with_little_room(signal.SIG_DFL).returncode, -signal.SIGXFSZ)


if __name__ == "__main__":
    unittest.main()
