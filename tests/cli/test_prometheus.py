"""--prometheus, against small servers of its own on loopback."""

import http.server
import json
import os
import threading
import time
import unittest
import urllib.parse
from collections.abc import Callable
from unittest import mock

from input_case import DATA, InputCase

FLEET = DATA / "fleet" / "week-1.yaml"
BASKET = "basket-7d9f8b6c5-x2k4b"
Reply = tuple[int, dict[str, str], object]


def as_prometheus(path: str) -> Reply:
    if "/label/namespace/" in path:
        return 200, {}, {"status": "success", "data": ["shop"]}
    if "/label/pod/" in path:
        return 200, {}, {"status": "success", "data": [BASKET, *(f"gone-{number}" for number in range(59))]}
    values = [[int(time.time()) - 300 * back, "0.25" if "rate" in path else "1048576"] for back in (2, 1)]
    series = {"metric": {"namespace": "shop", "pod": BASKET, "container": "app"}, "values": values}
    return 200, {}, {"status": "success", "data": {"resultType": "matrix", "result": [series] * (BASKET in path)}}


class PrometheusTest(InputCase):
    def serve(self, reply: Callable[[str], Reply]) -> tuple[str, list[tuple[str, str | None]]]:
        """Gives the server's address, and the list that gains the path and the authorization of each request."""
        seen: list[tuple[str, str | None]] = []

        class Handler(http.server.BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                seen.append((urllib.parse.unquote_plus(self.path), self.headers["Authorization"]))
                status, headers, body = reply(seen[-1][0])
                content = json.dumps(body).encode()
                self.send_response(status)
                for name, value in ({"Content-Length": str(len(content)), "Connection": "close"} | headers).items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(content)

            def log_message(self, *arguments: object) -> None:
                pass

        server = http.server.HTTPServer(("127.0.0.1", 0), Handler)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        return f"http://127.0.0.1:{server.server_port}", seen

    def failure(self, url: str, *options: str) -> str:
        result = self.call(["summary", "--prometheus", url, *options], FLEET)
        self.assertEqual((result.returncode, result.stdout), (1, ""), result.stderr)
        return result.stderr

    def test_it_is_read_in_pieces_below_the_path_given(self) -> None:
        url, seen = self.serve(as_prometheus)
        answer = self.answer(["summary", "--prometheus", url + "/prom/", "--prometheus-match", 'site=~"a+"'], FLEET)
        self.assertEqual(answer["total"]["used"], {"cpuMilli": 250, "memoryBytes": 1048576})
        self.assertEqual(sum("/query_range?" in path for path, _ in seen), 6)
        for path, authorization in seen:
            self.assertTrue(path.startswith("/prom/api/v1/") and 'site=~"a+"' in path, path)
            self.assertIsNone(authorization)

    def test_the_token_is_sent_and_not_saved(self) -> None:
        url, seen = self.serve(as_prometheus)
        saved = self.folder / "saved.yaml"
        token = self.write("token", "\ufefffrom-file\r\n")
        with mock.patch.dict(os.environ, NUMASCAPE_PROMETHEUS_TOKEN="from-environment"):
            for options in ([], ["--prometheus-token-file", str(token)]):
                self.answer(["summary", "--prometheus", url, "--save", str(saved), *options], FLEET)
                self.assertNotRegex(saved.read_text(), "from-file|from-environment|127.0.0.1")
        self.assertEqual({header for _, header in seen}, {"Bearer from-environment", "Bearer from-file"})
        self.assertEqual(seen[-1][1], "Bearer from-file")

    def test_no_redirect_or_proxy_is_followed(self) -> None:
        other, reached = self.serve(as_prometheus)
        url, seen = self.serve(lambda path: (302, {"Location": other + "/api"}, {}))
        with mock.patch.dict(os.environ, http_proxy=other, all_proxy=other, no_proxy=""):
            self.assertIn(f"redirects to {other}/api, which is not followed", self.failure(url))
        self.assertEqual((len(seen), reached), (1, []))

    def test_each_failure_names_its_cause(self) -> None:
        replies: list[tuple[Reply, str]] = [
            ((401, {}, {}), "NUMASCAPE_PROMETHEUS_TOKEN"),
            ((404, {}, "no such page"), "status 404"),
            ((200, {}, "a login page"), "not the API of Prometheus"),
            ((200, {}, {"status": "success", "data": []}), "cAdvisor"),
            ((422, {}, {"status": "error", "error": "too many samples"}), "too many samples"),
            ((200, {"Content-Length": "999"}, {"status": "success", "data": []}), "cannot be read"),
        ]
        for reply, expected in replies:
            url, _ = self.serve(lambda path: reply)
            self.assertIn(expected, self.failure(url))

    def test_a_wrong_address_or_token_sends_nothing(self) -> None:
        url, seen = self.serve(as_prometheus)
        self.assertIn("must look like", self.failure(url.removeprefix("http://")))
        self.assertNotIn("secret", self.failure(url.replace("//", "//me:secret@")))
        self.assertIn("cannot be read", self.failure(url, "--prometheus-token-file", str(self.folder / "absent")))
        self.assertNotIn("two", self.failure(url, "--prometheus-token-file", str(self.write("t", "two\nlines"))))
        self.assertEqual(seen, [])


if __name__ == "__main__":
    unittest.main()
