"""The Swift libraries, as the dependencies of a new package outside the checkout."""

import os
import re
import shutil
import subprocess
import tempfile
from pathlib import Path

from servers import free_port, marquee, require

MANIFEST = """// swift-tools-version: 6.2
import PackageDescription

let client = Target.Dependency.product(name: "MarqueeClient", package: "marquee")
let offline = Target.Dependency.product(name: "MarqueeOffline", package: "marquee")
let package = Package(
  name: "App",
  dependencies: [.package(url: "URL", from: "1.0.0")],
  targets: [
    .executableTarget(name: "App", dependencies: [client]),
    .executableTarget(name: "Diary", dependencies: [client, offline]),
  ])
"""
PASSWORD = "correct horse battery"


def build(app: Path, product: str) -> set[str]:
    """Returns the names of all the modules that have been compiled so far."""
    outcome = subprocess.run(["swift", "build", "--product", product], cwd=app, capture_output=True, text=True)
    require(outcome.returncode == 0, outcome.stdout + outcome.stderr)
    return {path.parent.stem for path in app.glob(".build/debug/*.build/*.o")}


def try_client(app: Path, example: str, port: int) -> None:
    require((built := build(app, "App")) == {"App", "MarqueeClient"}, f"the client's example built {built}")
    with marquee(":memory:", "--example", port=port):
        printed = subprocess.run([app / ".build/debug/App"], capture_output=True, text=True, check=True).stdout
    require(printed.splitlines() == re.findall("// Prints (.*)", example), f"it printed {printed}")


def try_diary(app: Path, port: int) -> None:
    modules = {"App", "Diary", "MarqueeClient", "MarqueeOffline", "MarqueeText"}
    require((built := build(app, "Diary")) == modules, f"the diary built {built}")

    def diary(*words: str, status: int = 0) -> str:
        settings = {**os.environ, "MARQUEE_URL": f"http://127.0.0.1:{port}", "DIARY_FILE": str(app / "diary.db")}
        outcome = subprocess.run(
            [app / ".build/debug/Diary", *words], input=PASSWORD, env=settings, capture_output=True, text=True
        )
        require(outcome.returncode == status, f"diary {words} ended with {outcome.returncode}: {outcome.stderr}")
        return re.sub(r"\d{4}-\d\d-\d\d", "DAY", outcome.stdout + outcome.stderr)

    with marquee(app / "catalog.db", "--example", port=port) as server:
        server.json("/v1/users", "POST", {"name": "ann", "password": PASSWORD})
        diary("signin", "ann")

    diary("log", "spirited away", "9")
    require(diary("list") == "DAY  Spirited Away  9.0/10  (unsent)\n", "the diary lacks its unsent viewing")
    require("Unsent writes: 1" in diary("sync", status=1), "a sync without a server did not say so")
    require("has not applied" in diary("signout", status=1), "signing out would have lost a write")

    with marquee(app / "catalog.db", port=port) as server:
        diary("sync")
        token = server.json("/v1/sessions", "POST", {"name": "ann", "password": PASSWORD})["token"]
        stored = server.json("/v1/viewings?userId=me&include=film", headers={"Authorization": f"Bearer {token}"})[
            "data"
        ]
    require(
        [(each["film"]["title"], each["score"]) for each in stored] == [("Spirited Away", 9)],
        f"the server has {stored}",
    )
    require(diary("list") == "DAY  Spirited Away  9.0/10\n", "the diary lacks its synced viewing")


def run(is_brief: bool) -> str:
    example = Path("docs/swift-client.md").read_text().split("```swift\n")[1].split("```")[0]
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        repository, app = Path(folder, "marquee"), Path(folder, "App")
        subprocess.run(["git", "clone", "--quiet", "--bare", ".", repository], check=True)
        # SwiftPM refuses unsafe flags only in a dependency that is named by its version.
        subprocess.run(["git", "-C", repository, "tag", "--force", "1.0.0", "HEAD"], check=True)
        shutil.copytree("Sources/Client/Diary", app / "Sources/Diary")
        (app / "Sources/App").mkdir()
        (app / "Package.swift").write_text(MANIFEST.replace("URL", repository.as_uri()))
        start = f'import Foundation\nlet url = URL(string: "http://127.0.0.1:{port}")!\n'
        (app / "Sources/App/main.swift").write_text(start + example)
        try_client(app, example, port)
        try_diary(app, port)
    return "built nothing of the server, and ran the manual's first example and the diary"
