"""Files as people really save them, their mistakes, and the limits."""

import json
import unittest

from input_case import DATA, TOPOLOGY, InputCase, machine, make, node, pod, template, timeline

POD = """apiVersion: v1
kind: Pod
metadata:
  name: a
spec:
  containers:
    - name: app
      resources:
        requests:
          memory: 4Gi
"""


def line_of(text: str, part: str) -> str:
    return f"input0:{text[:text.index(part)].count(chr(10)) + 1}:"


class Forms(InputCase):
    def test_encodings_and_line_ends(self) -> None:
        for path in (DATA / "node" / "history.json", DATA / "stories" / "init-sidecar-and-finished-pods.yaml",
                     DATA / "hardware" / "lscpu.txt", DATA / "hardware" / "two-sockets.xml"):
            windows = "\ufeff" + path.read_text().replace("\n", "\r\n")
            clean = self.show(path.read_bytes())
            for encoding in ("utf-8", "utf-16-le", "utf-16-be"):
                with self.subTest(path=path.name, encoding=encoding):
                    self.assertEqual(self.show(windows.encode(encoding)), clean)

    def test_every_way_to_write_several_objects(self) -> None:
        objects = [pod("a"), pod("b")]
        texts = [json.dumps(item) for item in objects]
        bare = [{key: item[key] for key in ("metadata", "spec")} for item in objects]
        typed = {"apiVersion": "v1", "items": bare, "kind": "PodList"}
        for content in (json.dumps(objects), "\n".join(texts), "\n---\n".join(texts), typed,
                        "# as YAML\n" + json.dumps(typed), [typed],
                        f"%YAML 1.1\n---\n- {texts[0]}\n- {texts[1]}\n...\n",
                        f'{{"kind": "List", "items": [{texts[0][:-1]},}}, {texts[1]},],}}'):
            with self.subTest(content):
                self.assertEqual(self.show(content)["pending"]["pods"], 2)

    def test_an_empty_list_is_an_answer(self) -> None:
        for content in ({"kind": "List", "items": []}, "apiVersion: v1\nitems: []\nkind: List\n"):
            self.assertEqual(self.show(content)["nodes"], {})

    def test_anchors_and_merge_keys_even_from_unread_fields(self) -> None:
        text = """kind: Pod
metadata: {name: a}
spec:
  unread: [&small {cpu: 1, memory: 1Ki}, &large {cpu: 4, memory: 4Ki}]
  containers:
    - &first {name: one, resources: {requests: {<<: [*small, *large], memory: 2Ki}}}
    - {<<: *first, name: two}
"""
        self.assertEqual(self.show(text)["pending"], {"pods": 1, "cpuMilli": 2000, "memoryBytes": 4096})

    def test_standard_input(self) -> None:
        self.assertEqual(json.loads(self.call(["show", "-"], input=POD).stdout)["pending"]["pods"], 1)


class Mistakes(InputCase):
    def test_a_bad_quantity_names_its_line_in_yaml_and_json(self) -> None:
        dump = json.dumps({"kind": "List", "items": [node("n1"), pod("a")]}, indent=4)
        for text in (POD.replace("4Gi", "4GB"),
                     POD.replace("name: a\n", "name: b\n") + "---\n" + POD.replace("4Gi", "4GB"),
                     dump.replace('"1Gi"', '"4GB"')):
            self.assert_refused(text, line_of(text, "4GB"), "Pod default/a", "memory", '"4GB"')

    def test_a_misspelt_field_is_named_with_the_right_one(self) -> None:
        for wrong, right, spec in (("kublet", "kubelet", {"kublet": {}}),
                                   ("numaNode", "numaNodes", {"topology": {**TOPOLOGY, "numaNode": []}}),
                                   ("cpuManagerPolicey", "cpuManagerPolicy",
                                    {"kubelet": {"cpuManagerPolicey": "static"}})):
            text = json.dumps(machine("m", **spec), indent=1)
            self.assert_refused(text, line_of(text, f'"{wrong}"'), "Machine m", f"did you mean {right}?")
        self.assert_refused(POD.replace("requests", "request"), "input0:9:", "did you mean requests?")

    def test_mistakes_in_a_machine(self) -> None:
        self.assert_refused(machine("m", topology={**TOPOLOGY, "cores": ["0-1", "1-3", "4-7"]}), "Machine m", "overlap")
        self.assert_refused([node("n1"), machine("m", nodes=["n1"], kubelet={"cpuManagerPolicy": "static"})],
                            "Machine m")

    def test_a_step_on_what_is_not_there(self) -> None:
        for step in ({"place": "a", "node": "ghost"}, {"remove": "default/ghost"}):
            text = "\n---\n".join(json.dumps(item) for item in (node("n1"), pod("a"), timeline(step)))
            self.assert_refused(text, "input0:5:", "ghost")

    def test_one_object_twice(self) -> None:
        self.assertEqual(self.show([pod("a", 1), pod("a", "1000m")])["pending"]["pods"], 1)
        self.assert_refused([pod("a", 1), pod("a", 2)], "Pod default/a", "different content")

    def test_a_forgotten_separator(self) -> None:
        self.assert_refused(POD + POD.replace("name: a\n", "name: b\n"), "input0:13:", "---")

    def test_cut_off_files(self) -> None:
        dump = json.dumps({"apiVersion": "v1", "items": [node("n1"), pod("a")], "kind": "List"}, indent=1)
        for length in range(20, len(dump), 37):
            with self.subTest(dump[:length][-30:]):
                self.assert_refused(dump[:length], "input0:", "cut off")
        self.assert_refused(f"apiVersion: v1\nitems:\n- {json.dumps(pod('a'))}\n", "cut off")

    def test_what_is_no_input_at_all(self) -> None:
        for content, cause in (("", "empty"), ("# nothing\n---\n", "empty"), ("hello", "not a Kubernetes object"),
                               (b"\x89PNG\r\n\x1a\n\0\0", "not text"), (b"kind: Pod # caf\xe9 au lait\n", "not text"),
                               (POD.replace("  name: a", "\tname: a"), "tab"), ("metadata: {name: a}", '"kind"'),
                               (POD.replace("name: a\n", "name: {{ .Values.name }}\n"), "helm template"),
                               ('{\n// why\n"kind": "Pod"}', "comments"),
                               (POD.replace("      resources", "      \u00a0resources"), "no-break space"),
                               (POD.replace("kind: ", "kind:\u00a0"), "no-break space"),
                               (self.folder / "absent", "cannot be read")):
            with self.subTest(content):
                self.assert_refused(content, cause)


class Limits(InputCase):
    def test_nesting(self) -> None:
        for start in ('{"a": ', "a: "):
            self.assert_refused(start + "[" * 100_000 + "]" * 100_000 + "}", "limit of 100 levels")

    def test_aliases(self) -> None:
        levels = "".join(f"a{i + 1}: &a{i + 1} [{', '.join([f'*a{i}'] * 9)}]\n" for i in range(12))
        self.assert_refused("a0: &a0 text\n" + levels, "aliases")

    def test_replicas_and_total_pods(self) -> None:
        def deployments(*counts: int) -> list[dict[str, object]]:
            return [make("apps/v1", "Deployment", f"d{i}", spec={"replicas": count, "template": template()})
                    for i, count in enumerate(counts)]

        self.assert_refused(deployments(2_000_000_000), "replicas must be")
        self.assert_refused(deployments(-1), "replicas must be")
        self.assert_refused(deployments(600_000, 600_000), "Deployment default/d1", "limit")

    def test_amounts_and_their_sums(self) -> None:
        self.assert_refused(POD.replace("4Gi", "7Ei"), "memory must be from 0")
        self.assert_refused(POD.replace("4Gi", "-1"), "memory must be from 0")
        self.assert_refused("---\n".join(POD.replace("4Gi", "16Pi").replace("name: a\n", f"name: p{i}\n")
                                         for i in range(300)), "total")

    def test_file_size(self) -> None:
        with (self.folder / "sparse").open("wb") as sparse:
            sparse.truncate(9 << 30)
        self.assert_refused(self.folder / "sparse", "larger than the limit")


if __name__ == "__main__":
    unittest.main()
