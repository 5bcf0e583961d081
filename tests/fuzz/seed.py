"""Writes the fuzzer's seeds that tests/data cannot hold as text: archives, and several files in one paste."""

import gzip
import shutil
import sys
from pathlib import Path

DATA = Path(__file__).resolve().parents[1] / "data"


def main() -> None:
    corpus = Path(sys.argv[1])
    corpus.mkdir(parents=True, exist_ok=True)
    stories = DATA / "faults" / "inputs"
    for story in [DATA / "pastes", *(path for path in sorted(stories.iterdir()) if path.is_dir())]:
        files = [path for path in sorted(story.rglob("*")) if path.is_file() and path.name != "case.json"]
        paste = b"".join(b"$ cat " + path.name.encode() + b"\n" + path.read_bytes() + b"\n" for path in files)
        (corpus / f"{story.name}.txt").write_bytes(paste)
    # Figures of use count only beside their pods.
    fleet = (DATA / "fleet" / "week-1.yaml").read_bytes()
    for path in sorted((DATA / "use").iterdir()):
        (corpus / f"use-{path.name}").write_bytes(b"$ cat pods\n" + fleet + b"$ cat use\n" + path.read_bytes())
    for packing in ("tar", "gztar", "zip"):
        shutil.make_archive(str(corpus / "bundle"), packing, stories / "objects-without-kind-1")
    for name in ("nvidia-smi-topo/host.txt", "kubelet-flags-1/flags.txt"):
        # At this size, load_fuzzer also pastes an input onto a cluster.
        text = (stories / name).read_bytes()
        (corpus / f"for-a-pool-{Path(name).name}").write_bytes(text + b"\n" * ((1 - len(text)) % 8))
    (corpus / "bare.gz").write_bytes(gzip.compress((DATA / "hardware" / "lscpu.txt").read_bytes()))


if __name__ == "__main__":
    main()
