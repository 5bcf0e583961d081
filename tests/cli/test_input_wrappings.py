"""Text as people paste it, and YAML as kubectl reads it."""

import json
import textwrap
import unittest

from input_case import DATA, InputCase, node, pod

POD = """apiVersion: v1
kind: Pod
metadata:
  name: a
spec:
  containers:
  - name: app
    image: app
    resources:
      requests:
        cpu: 2
"""
LSCPU = (DATA / "hardware" / "lscpu.txt").read_text()
PROMPTS = ("$ ", "% ", "# ", "", "ops@jump:~/work$ ", "[root@node-1 ~]# ", "(venv) ops@mac work % ", "sh-5.1# ",
           "node1:~ # ", "PS C:\\Users\\ops> ", "C:\\work>", "❯ ", "➜  work ", "> ")
TWO_LINE_PROMPTS = ("ops@PC MINGW64 ~/work (main)\n$ ", "┌──(ops㉿box)-[~]\n└─$ ", "work on \ue0a0 main\n❯ ",
                    "~/work\n❯ ")


def pod_named(name):
    return POD.replace("name: a\n", f"name: {name}\n")


def each_line(start, text, end=""):
    return "".join(f"{start}{line}{end}\n" for line in text.splitlines())


def wrappings(text):
    yield from (f"{prompt}kubectl get pod a -o yaml\n{text}{prompt}\n" for prompt in PROMPTS)
    for prompt in TWO_LINE_PROMPTS:
        yield f"{prompt}cat pod\n{text}\n{prompt}\n"
    yield f"$ kubectl get pod \\\n    -o yaml\n{text}"
    yield f"cat <<EOF | kubectl apply -f -\n{text}EOF\n"
    yield f"$ kubectl apply -f - <<'END'\n{each_line('> ', text)}> END\n"
    yield f"% kubectl apply -f - <<END\n{each_line('heredoc> ', text)}heredoc> END\n"
    yield f"cat <<-END > pod.yaml\n{each_line(chr(9), text)}\tEND\n"
    yield f"### The pod\n\n```yaml\n{text}```\n"
    yield textwrap.indent(f"~~~\n---\n{text}~~~\n", "    ")
    yield each_line("\x1b[36m", text, "\x1b[0m\x1b[K")
    yield f"\x1b]0;ops@jump\a\x1b[1;32mops@jump\x1b[0m:~$ cat pod\n{text}".replace("\n", "\r\n")
    yield f"Warning: v1 Endpoints is deprecated\nE0303 10:00:00.1    7 memcache.go:287] no list\n{text}"


class Wrappings(InputCase):
    def test_a_wrapped_text_is_read_as_the_clean_one(self):
        for text in (POD + "---\n" + pod_named("b"), json.dumps(pod("a"), indent=2) + "\n", LSCPU,
                     (DATA / "pastes" / "describe-node.txt").read_text()):
            clean = self.show(text)
            for wrapped in wrappings(text):
                with self.subTest(wrapped[:70]):
                    self.assertEqual(self.show(wrapped), clean)

    def test_a_command_gives_its_namespace_only_to_what_it_submits(self):
        for command, key in (("kubectl -n shop apply -f - <<EOF", "shop/a"), ("head -n 50 pod", "default/a"),
                             ("cat <<EOF | oc create --namespace=shop -f -", "shop/a")):
            self.assertEqual(self.answer(["place"], f"$ {command}\n{POD}")["steps"][0]["place"], key)

    def test_lines_are_counted_in_the_pasted_text(self):
        for text in (POD.replace("cpu: 2", "cpu: 2x"), json.dumps(pod("a", "2x"), indent=2) + "\n"):
            for wrapped in list(wrappings(text))[len(PROMPTS) - 1:]:
                wrapped = json.dumps(node("n1"), indent=1) + "\n" + wrapped
                with self.subTest(wrapped[-70:]):
                    self.assert_refused(wrapped, f"input0:{wrapped[:wrapped.index('2x')].count(chr(10)) + 1}:")

    def test_several_commands_in_one_paste(self):
        outputs = (("kubectl get node -o json", json.dumps(node("n1"))), ("kubectl get pod a -o yaml", POD),
                   ("kubectl get pod b -o yaml", pod_named("b")), ("lscpu", LSCPU))
        apart = self.show(*(text for _, text in outputs))
        for prompt in ("$ ", "# ", "[root@n1 ~]# "):
            together = self.show("".join(f"{prompt}{command}\n{text}" for command, text in outputs))
            self.assertEqual(json.dumps(together).replace("input0", "input3"), json.dumps(apart))

    def test_carriage_returns_alone_and_no_break_spaces(self):
        dump = (DATA / "faults" / "inputs" / "cluster-info-dump-1" / "dump.txt").read_text()
        for text in (dump, "$ cat pod\n" + POD):
            self.assertEqual(self.show(text.replace("\n", "\r")), self.show(text))
        self.assert_refused("apiVersion:\u00a0v1\nkind:\u00a0Pod\n", "no-break space")

    def test_outputs_without_prompts_between_them(self):
        state = self.show(LSCPU + POD + json.dumps(pod("b")) + "\n"
                          + (DATA / "pastes" / "describe-node.txt").read_text() + pod_named("c"))
        self.assertEqual((state["pending"]["pods"], len(state["machines"]), state["nodes"]["n1"]["pods"]), (3, 1, 3))

    def test_helms_header_values_and_notes(self):
        state = self.show(DATA / "pastes" / "helm.txt")
        self.assertEqual(state["pending"]["cpuMilli"], 1000)
        self.assertNotIn("not understood", str(state["notes"]))

    def test_what_is_not_understood_is_named(self):
        state = self.show("$ kubectl get pods\nNAME  READY\na     0/1\n$ kubectl get nodes,pods -o yaml\n"
                          f"{POD}Error from server (Forbidden): nodes is forbidden\n")
        self.assertEqual(state["pending"]["pods"], 1)
        self.assert_noted(state, '2 parts of "input0" not understood: line 2 ("NAME READY"), line 16 ("Error from')
        self.assert_refused("$ kubectl get pods\nNAME  READY\na     0/1\n", "input0:2:", "kubectl get nodes,pods -A")

    def test_a_broken_object_beside_a_good_one_is_a_mistake(self):
        self.assert_refused(f"$ cat a\n{POD}$ cat b\n{pod_named('[b')}", "not valid YAML")
        self.assert_refused(json.dumps(pod("a")) + ', "status": {}}', "input0:1:")

    def test_a_manifest_keeps_what_only_looks_like_a_wrapping(self):
        quoted = "  annotations:\n    how: |\n      $ kubectl get pods\n      ```\n      EOF\n      Name: x\n"
        for text in (POD.replace("spec:", quoted + "spec:"), POD.replace("spec:", "# kubectl apply -f this\nspec:"),
                     POD.replace("    resources", "# kubectl top pod shows 2\n    resources")):
            self.assertEqual(self.show(text), self.show(POD))

    def test_a_shortened_object(self):
        state = self.show(POD.replace("spec:", "...\nspec:"))
        self.assertEqual(state["pending"]["cpuMilli"], 2000)
        self.assert_noted(state, '"..." on line 5')
        self.assertEqual(self.show(POD + "...\n"), self.show(POD))
        self.assert_refused(POD.replace("    image", "    ...\n    image"), "input0:8:", "left out")

    def test_what_follows_an_output_without_a_prompt_is_read_or_named(self) -> None:
        described = (DATA / "pastes" / "describe-node.txt").read_text().split("Events:")[0]
        for output in (LSCPU, described):
            self.assertNotIn("not understood", "".join(self.show(output)["notes"]))
            line = len(output.splitlines()) + 2
            self.assert_noted(self.show(f"{output}\nNAME READY\nweb 0/1\n"), f'line {line} ("NAME READY")')
        flags = "--cpu-manager-policy=static --reserved-cpus=0 --topology-manager-policy=single-numa-node\n"
        self.assertEqual(self.placed(LSCPU + flags, pod("wide", 6))["wide"]["reason"], "TopologyAffinityError")


class AsKubectlReadsIt(InputCase):
    """The expected values are what `kubectl label --local -o json` 1.34.3 prints for these spellings."""

    def test_numbers(self):
        for spelling, cpus in (("010", 8), ("08", 8), ("0o17", 15), ("0x1F", 31), ("0b101", 5), ("1_000", 1000),
                               ("1_0.5", 10.5), ("+5", 5), (".5", 0.5), ("5.", 5), ("01.5", 1.5), ("'010'", 10)):
            with self.subTest(spelling):
                self.assertEqual(self.show(POD.replace("2", spelling))["pending"]["cpuMilli"], cpus * 1000)
        for spelling in ("1:30", "0x", "1_Gi", "0b2", "._5"):
            self.assert_refused(POD.replace("2", spelling), f'"{spelling}"')

    def test_booleans(self):
        for spelling, feasible in (("yes", False), ("Y", False), ("ON", False), ("off", True), ("No", True)):
            text = json.dumps(node("n1", unschedulable=True)).replace("true", spelling)
            answer = self.answer(["explain", "--pod", "a"], "--- " + text, POD)
            self.assertEqual(answer["nodes"]["n1"]["feasible"], feasible, spelling)

    def test_keys_become_text(self):
        text = POD.replace("spec:\n", "spec:\n  nodeSelector: {on: a, 010: b, 'off': c}\n")
        labelled = node("n1", labels={"true": "a", "8": "b", "off": "c"})
        self.assertEqual(self.answer(["explain", "--pod", "a"], labelled, text)["best"], ["n1"])

    def test_the_last_of_repeated_and_merged_keys_wins(self):
        for requests, cpus in (("{cpu: 1, cpu: 3}", 3), ("{cpu: 1, <<: *four}", 4), ("{<<: *four, cpu: 1}", 1),
                               ("{<<: [*four, *five]}", 4), ("{<<: *four, <<: *five}", 5)):
            text = "unread: [&four {cpu: 4}, &five {cpu: 5}]\n" + POD.replace("\n        cpu: 2", " " + requests)
            self.assertEqual(self.show(text)["pending"]["cpuMilli"], cpus * 1000, requests)
        repeated = json.dumps(pod("a", 1)).replace('"cpu": 1', '"cpu": 1, "cpu": 3')
        self.assertEqual(self.show(repeated)["pending"]["cpuMilli"], 3000)


if __name__ == "__main__":
    unittest.main()
