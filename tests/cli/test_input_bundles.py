"""Folders and archives."""

import bz2
import gzip
import io
import json
import lzma
import os
import tarfile
import unittest
import zipfile

from input_case import DATA, InputCase, needs_unix, node, pod

FILES = {
    "nodes/n1/lscpu": (DATA / "hardware" / "lscpu.txt").read_bytes(),
    "pods/b.json.gz": gzip.compress(json.dumps(pod("b", 2)).encode()),
    "pods/a.json": json.dumps(pod("a")).encode(),
    "pods/a/current.log": json.dumps(pod("logged")).encode(),
    "README.md": f"```\n{json.dumps(pod('example'))}\n```\n".encode(),
    "analysis.json": b'[{"name": "check", "involvedObject": {"apiVersion": "v1", "kind": "Pod"}}]',
    "timestamp": b"2026-03-03 10:00:00: started: yes\n",
    "logo.png": b"\x89PNG\r\n\x1a\n\0\0",
    "empty": b"",
}


def tar_of(files, mode="w"):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode=mode) as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return packed.getvalue()


def zip_of(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


class Bundles(InputCase):
    def folder_of(self, files):
        for name, content in files.items():
            path = self.folder / "dump" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        return self.folder / "dump"

    def test_every_packing_gives_the_same(self):
        state = self.show(self.folder_of(FILES))
        self.assertEqual((state["pending"]["cpuMilli"], list(state["machines"])), (3000, ["n1"]))
        self.assert_noted(state, "6 logs or other files in dump skipped")
        for packed in (tar_of(FILES), tar_of(FILES, "w:gz"), zip_of(FILES), zip_of({"in.tgz": tar_of(FILES, "w:gz")})):
            self.assertEqual(json.dumps(self.show(packed)).replace("input0", "dump"), json.dumps(state))
            self.assertEqual(list(self.placed(packed)), ["a", "b"])

    def test_an_archive_on_standard_input(self):
        with self.write("in", tar_of(FILES, "w:gz")).open("rb") as stream:
            self.assertEqual(json.loads(self.call(["show", "-"], stdin=stream).stdout)["pending"]["pods"], 2)

    def test_one_compressed_file_is_as_the_file(self):
        self.assertEqual(self.show(gzip.compress(json.dumps(node("n1")).encode())), self.show(node("n1")))
        self.assert_refused(gzip.compress(b"hello"), "input0:1:", "not a Kubernetes object")

    def test_one_object_in_two_files(self):
        files = {"b.json": json.dumps(pod("a", 2)).encode(), "a.json": json.dumps(pod("a", 1)).encode()}
        state = self.show(tar_of(files))
        self.assertEqual(state["pending"]["cpuMilli"], 1000)
        self.assert_noted(state, "the first file by name counts: Pod default/a")
        self.assert_refused(tar_of({"both.json": b"".join(files.values())}), "different content")

    def test_a_mistake_names_its_member(self):
        self.assert_refused(zip_of({**FILES, "pods/c.json": json.dumps(pod("c", "2x")).encode()}),
                            "input0/pods/c.json:1:", "2x")
        self.assert_refused(zip_of({**FILES, "c.json": json.dumps(pod("c")).encode()[:-9]}), "input0/c.json", "cut off")

    def test_a_bundle_with_nothing_to_read(self):
        self.assert_refused(self.folder_of({"logs.txt": b"ready"}), "no file in it", "kubectl get")

    def test_a_damaged_archive(self):
        packed = tar_of({"a.json": json.dumps(pod("a")).encode(), "noise": os.urandom(200_000)}, "w:gz")
        self.assert_refused(packed[:len(packed) // 2], "cut off")

    @needs_unix
    def test_links_to_folders_and_pipes_are_passed_over(self):
        folder = self.folder_of({"a.json": json.dumps(pod("a")).encode()})
        (folder / "loop").symlink_to(folder)
        (folder / "self").symlink_to("self")
        (folder / "b.json").symlink_to(self.write("outside", pod("b")))
        os.mkfifo(folder / "pipe")
        state = self.show(folder)
        self.assertEqual(state["pending"]["pods"], 2)
        self.assert_noted(state, "3 logs or other files")

    def test_limits(self):
        blanks = b" " * (128 << 20)
        for bomb in (gzip.compress(blanks), zip_of({"quiet.log": blanks})):
            self.assert_refused(bomb, "limit of 300 times its size")
        nested = json.dumps(pod("a")).encode()
        for _ in range(3):
            nested = zip_of({"inner": nested})
        self.assertEqual(self.show(nested)["pending"]["pods"], 1)
        self.assert_refused(zip_of({"inner": nested}), "limit of 3 levels")

    def test_an_object_without_a_kind_must_be_evident(self):
        self.assert_refused({"metadata": {"name": "web"}, "spec": {"template": pod("a")}}, '"kind"')

    def test_another_packing_is_refused_by_name(self) -> None:
        self.assert_refused(lzma.compress(b"kind: Node"), "xz -d")
        self.assert_refused(bz2.compress(b"kind: Node", 1), "bzip2 -d")


if __name__ == "__main__":
    unittest.main()
