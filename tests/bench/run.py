#!/usr/bin/env python3
"""Measures Numascape on 5,000 nodes and 150,000 pods. docs/performance.md explains each row.

Where NUMASCAPE_THROUGHPUT names a script that times kube-scheduler (NODES PODS [--write FILE]), the `place` row also
uses its cluster; where NUMASCAPE_KUBE_BIN names a folder with etcd, kube-apiserver and kube-scheduler, it runs them.
"""

import argparse
import json
import os
import re
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, Callable, Iterable, Optional

import clusters
import devices

Figures = dict[str, Any]

NODES, PODS = 5000, 150_000
FRAME_MS = 16
MAKE_FLEET = Path(__file__).parents[2] / "tools/make_fleet.py"


def duration(milliseconds: float) -> str:
    size, unit = (1000, "s") if milliseconds >= 1000 else (1, "ms") if milliseconds >= 1 else (0.001, "µs")
    amount = milliseconds / size
    return f"{amount:.3g} {unit}"


def cpu(cost: Figures, which: str = "median") -> float:
    return float(cost["cpu"][which])


def show(label: str, cost: Figures, remark: str = "", which: Iterable[str] = ("median",)) -> None:
    def clock(name: str) -> str:
        return " / ".join(duration(cost[name][each]) for each in which)

    print(f"  {label:<46} CPU {clock('cpu'):<29} wall {clock('wall'):<29} {remark}".rstrip(), flush=True)


def show_spread(label: str, cost: Figures, remark: str = "") -> None:
    show(f"{label} (×{cost['samples']})", cost, remark, ("median", "p95", "worst"))


def must(figure: float, most: float, what: str) -> str:
    return f"{what}: {'met' if figure <= most else 'MISSED'}"


class Bench:
    def __init__(self, build: Path, folder: Path) -> None:
        self.program, self.empty_window, self.folder = build / "numascape_bench", build / "empty_window", folder
        self.command = build / "numascape"
        self.scheduler_ms: Optional[float] = None

    def measure(self, benchmark: str, path: Path) -> Figures:
        with tempfile.TemporaryDirectory() as home:
            output = subprocess.run([self.program, benchmark, path], stdout=subprocess.PIPE, check=True,
                                    env=environment(home)).stdout
        return {name: figure for line in output.splitlines() for name, figure in json.loads(line).items()}

    def file(self, name: str, items: Iterable[str]) -> Path:
        path = self.folder / name
        if not path.exists():
            clusters.write_list(draft := path.with_name(f"draft-{name}"), items)
            draft.rename(path)
        return path

    def running(self) -> Path:
        return self.file("running.json", clusters.two_socket_cluster(NODES, PODS, True, False, json.dumps))

    def pending(self, pods: int = PODS) -> Path:
        return self.file(f"pending-{pods}.json", clusters.two_socket_cluster(NODES, pods, False, False, json.dumps))

    def mixture(self, running: bool) -> Path:
        return self.file(f"mixed-{'running' if running else 'pending'}.json", clusters.mixed_cluster(NODES, running))

    def time_command(self, name: str, path: Path, *options: str) -> Figures:
        spent = time_process([str(self.command), name, str(path), *options], dict(os.environ), subprocess.DEVNULL)
        return {clock: {"median": milliseconds} for clock, milliseconds in spent.items()}

    def throughput(self, script: str, pods: int) -> Path:
        path = self.folder / f"throughput-{pods}.json"
        if not path.exists():
            subprocess.run([sys.executable, script, str(NODES), str(pods), "--write", path], check=True)
        return path

    def time_kube_scheduler(self, script: str, programs: str) -> None:
        pods = 500
        output = subprocess.run([sys.executable, script, str(NODES), str(pods)],
                                stdout=subprocess.PIPE, text=True, check=True,
                                env=os.environ | {"PATH": programs + os.pathsep + os.environ["PATH"]}).stdout
        self.scheduler_ms = float(re.findall(r"NodesToScore 100:.*CPU ([\d.]+) ms/pod", output)[0])
        print(f"  {f'kube-scheduler judging every node, {pods} pods':<46} CPU {duration(self.scheduler_ms)}",
              flush=True)

    def gain(self, cost: Figures, least: int) -> str:
        if not self.scheduler_ms:
            return ""
        times = self.scheduler_ms / cpu(cost)
        return f"; {times:,.0f} times faster; " + must(least, times, f"{least:,} times")

    def place_each(self, label: str, files: dict[int, Path]) -> None:
        results = {pods: self.measure("place", path) for pods, path in files.items()}
        for pods, result in results.items():
            remark = f"{result['placed']:,} placed"
            if pods == PODS:
                growth = cpu(result["pod"]) / cpu(results[PODS // 10]["pod"])
                remark += f"; {growth:.2f} times the last; " + must(growth, 1.5, "1.5 times")
            elif pods == 2000:
                remark += self.gain(result["pod"], 1000)
            show(f"{label}, {pods:,} pods", result["pod"], remark)

    def place(self) -> None:
        """Placing every pending pod, for each pod"""
        script, programs = os.environ.get("NUMASCAPE_THROUGHPUT"), os.environ.get("NUMASCAPE_KUBE_BIN")
        if script and programs:
            self.time_kube_scheduler(script, programs)
        mixed = self.measure("place", self.mixture(False))
        show("small applications, shuffled", mixed["pod"], f"{mixed['placed']:,} placed" + self.gain(mixed["pod"], 500))
        if script:
            self.place_each("replicas, nodes by totals",
                            {pods: self.throughput(script, pods) for pods in (2000, PODS // 10, PODS)})
        self.place_each("replicas, two-socket nodes",
                        {pods: self.pending(pods) for pods in (PODS // 10, PODS)})

    def verdicts(self) -> None:
        """Both verdicts on every node for a pinned pod with spread and anti-affinity (median / 95% / worst)"""
        result = self.measure("verdicts", self.running())
        most = min(FRAME_MS, self.scheduler_ms or FRAME_MS)
        show_spread("each pod", result["later"], must(cpu(result["later"], "p95"), most, duration(most)))
        show("the first, which builds the indexes", result["first"])

    def claims(self) -> None:
        """Both verdicts on 1,000 nodes of 8 GPUs and 8 NICs, of which one NIC is seldom usable (median of 5)"""
        result = self.measure("claims", self.file("claims.json", map(json.dumps, devices.cluster(1000))))
        for name in devices.PODS:
            show(f"{name}, the first time", result[f"{name} first"], f"{result[name + ' feasible']:,} nodes pass")
            show(f"{name}, again", result[f"{name} later"], must(cpu(result[f"{name} later"]), FRAME_MS, "16 ms"))
        show("fit, a GPU with its NIC", result["fit"], f"{result['fit copies']:,} copies")

    def admit(self) -> None:
        """One admission with CPU, memory, hugepage and GPU hints (median / 95% / worst)"""
        for count, most in ((8, 1), (16, 10)):
            result = self.measure("admit",
                                  self.file(f"numa-{count}.json", map(json.dumps, clusters.many_numa_nodes(count))))
            show_spread(f"{count} NUMA nodes, {result['admitted']} admitted", result["admission"],
                        must(cpu(result["admission"], "worst"), most, duration(most)))

    def open(self) -> None:
        """Opening a full kubectl dump"""
        for name, parser, share, spell in (("dump.json", "simdjson", 1, clusters.indented_json),
                                           ("dump.yaml", "libyaml", 10, clusters.yaml_item)):
            path = self.file(name, clusters.two_socket_cluster(NODES // share, PODS // share, True, True, spell))
            reference, ours = self.measure(parser, path), self.measure("open", path)
            megabytes, ratio = path.stat().st_size / 1e6, cpu(ours["open"]) / cpu(reference["read and parse"])
            for how, cost in reference.items():
                show(f"{parser}: {how}", cost)
            show(f"{name}, {PODS // share:,} pods, {megabytes:,.0f} MB", ours["open"],
                 f"{ratio:.2f} times; " + must(ratio, 3, "3 times"))
            print(f"  memory: peak {ours['peak']:,.0f} MB; {must(ours['peak'], 2 * megabytes, 'twice the file')}; "
                  f"{ours['resident']:,.0f} MB once open; {must(ours['resident'], 500, '500 MB')}")

    def window(self) -> None:
        """The GUI thread at 1920x1080, for each frame (median / 95% / worst)"""
        for label, path in (("running", self.running()), ("pending", self.pending())):
            print(f" {PODS:,} pods {label}")
            for name, cost in self.measure("window", path).items():
                if name in ("open", "place all"):
                    show(f"{name}: the longest hold", cost, must(cpu(cost, "worst"), 100, "100 ms"), ["worst"])
                else:
                    usual, worst = must(cpu(cost, "p95"), FRAME_MS, "16 ms"), must(cpu(cost, "worst"), 100, "100 ms")
                    show_spread(name, cost, f"{usual}; {worst}")

    def fleet(self) -> None:
        """A planner's week on 300 nodes at 1366x768, from each input to its painted answer (median / 95% / worst)"""
        for week in ("1", "2"):
            with (self.folder / f"week-{week}.json").open("w") as dump:
                subprocess.run([sys.executable, MAKE_FLEET, "--week", week], stdout=dump, stderr=subprocess.DEVNULL,
                               check=True)
        for name, cost in self.measure("fleet", self.folder).items():
            show_spread(name, cost, must(cost["wall"]["median"], 100, "100 ms"))

    def plan(self) -> None:
        """The planner's questions"""
        result = self.measure("plan", self.running())
        for name, label in (("fit", "fit, a pinned pod"), ("fit constrained", "fit, with spread and anti-affinity")):
            show(label, result[name], f"{result[name + ' copies']:,} copies; " + must(cpu(result[name]), 1000, "1 s"))
        show("N+1 for every node", result["losses"], must(cpu(result["losses"]), 30_000, "30 s"))

    def size(self) -> None:
        """The command `size`, reading its input included"""
        fleet = self.folder / "fleet.json"
        fleet.write_bytes(subprocess.run([sys.executable, MAKE_FLEET], capture_output=True, check=True).stdout)
        cost = self.time_command("size", fleet)
        show("300 nodes in seven pools", cost, must(cpu(cost), 2000, "2 s"))
        for options in (["--spare", "1"], ["--lose-zone"], ["--monthly-growth", "5"]):
            show(f"with {' '.join(options)}", self.time_command("size", fleet, *options))
        show(f"{NODES:,} nodes, in one order", self.time_command("size", self.running(), "--orders", "1"))
        cost = self.time_command("size", self.file("spread.json", clusters.spread_replicas(6000)))
        show("6,000 replicas, spread over zones", cost, must(cpu(cost), 1000, "1 s"))

    def mixed(self) -> None:
        """The planner's commands on 75,000 running pods of small applications, reading them included"""
        for label, seconds, (name, *options) in (
                ("size, in one order", 4, ["size", "--orders", "1"]),
                ("compare, one variant in one order", 4,
                 ["compare", "--variant", "topologyManagerPolicy=restricted", "--orders", "1"]),
                ("N+1 for every node", 3, ["drain", "--all"])):
            cost = self.time_command(name, self.mixture(True), *options)
            show(label, cost, must(cpu(cost), 1000 * seconds, f"{seconds} s"))

    def start(self) -> None:
        """From starting the process to its first picture (median of 9)"""
        commands = {"an empty Qt window": [str(self.empty_window)], "Numascape": [str(self.program), "start"]}
        with subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0",
                               "1920x1080x24"],
                              stdout=subprocess.PIPE, text=True) as server, tempfile.TemporaryDirectory() as home:
            # With some setting there, the window shows the example, and not the lighter page of a first start.
            Path(home, "numascape").mkdir()
            Path(home, "numascape", "numascape.conf").write_text("[General]\ntheme=light\n")
            try:
                assert server.stdout
                variables = environment(home) | {"DISPLAY": f":{server.stdout.readline().strip()}",
                                                 "QT_QPA_PLATFORM": "xcb"}
                rounds = [[time_process(command, variables) for command in commands.values()] for _ in range(9)]
            finally:
                server.terminate()
        empty, ours = ({clock: {"median": statistics.median(run[clock] for run in runs)} for clock in ("cpu", "wall")}
                       for runs in zip(*rounds))
        show("an empty Qt window", empty)
        show("Numascape", ours, f"{cpu(ours) / cpu(empty):.2f} times; " + must(cpu(ours) / cpu(empty), 3, "3 times"))


def environment(home: str) -> dict[str, str]:
    """Keeps the window away from the user's settings and recovery files."""
    return os.environ | {f"XDG_{name}": home for name in ("CONFIG_HOME", "DATA_HOME", "STATE_HOME", "RUNTIME_DIR")}


def time_process(command: list[str], variables: dict[str, str], output: Optional[int] = None) -> dict[str, float]:
    def spent() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before, started = spent(), time.monotonic()
    subprocess.run(command, env=variables, stdout=output, check=True)
    return {"cpu": 1000 * (spent() - before), "wall": 1000 * (time.monotonic() - started)}


def main() -> None:
    rows: dict[str, Callable[[Bench], None]] = {
        row.__name__: row
        for row in (Bench.place, Bench.verdicts, Bench.claims, Bench.admit, Bench.open, Bench.window, Bench.fleet,
                    Bench.plan, Bench.size, Bench.mixed, Bench.start)}
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__,
                                     formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of: {' '.join(rows)}; by default all")
    parser.add_argument("--build", type=Path, default=Path(__file__).parents[2] / "build",
                        help="where the programs are")
    parser.add_argument("--keep", type=Path, metavar="FOLDER",
                        help="keep the clusters here (2 GB), and use those that it holds")
    options = parser.parse_args()
    if unknown := set(options.rows) - set(rows):
        parser.error(f"there is no row {unknown.pop()}")
    with tempfile.TemporaryDirectory() as scratch:
        folder: Path = options.keep or Path(scratch)
        folder.mkdir(parents=True, exist_ok=True)
        bench = Bench(options.build, folder)
        for name in options.rows or rows:
            print(f"{name}: {rows[name].__doc__}", flush=True)
            rows[name](bench)


if __name__ == "__main__":
    main()
