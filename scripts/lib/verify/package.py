"""The Swift client, as the dependency of a new package outside the checkout."""

import re
import subprocess
import tempfile
from pathlib import Path

from servers import marquee, require

MANIFEST = """// swift-tools-version: 6.2
import PackageDescription

let package = Package(
  name: "App",
  dependencies: [.package(url: "URL", from: "1.0.0")],
  targets: [.executableTarget(name: "App", dependencies: [.product(name: "MarqueeClient", package: "marquee")])])
"""


def run(is_brief: bool) -> str:
    example = Path("docs/swift-client.md").read_text().split("```swift\n")[1].split("```")[0]
    with tempfile.TemporaryDirectory() as folder, marquee(":memory:", "--example") as server:
        repository, app = Path(folder, "marquee"), Path(folder, "App")
        subprocess.run(["git", "clone", "--quiet", "--bare", ".", repository], check=True)
        # SwiftPM refuses unsafe flags only in a dependency that is named by its version.
        subprocess.run(["git", "-C", repository, "tag", "--force", "1.0.0", "HEAD"], check=True)
        (app / "Sources/App").mkdir(parents=True)
        (app / "Package.swift").write_text(MANIFEST.replace("URL", repository.as_uri()))
        (app / "Sources/App/main.swift").write_text(
            f'import Foundation\nlet url = URL(string: "{server.url}")!\n{example}'
        )
        outcome = subprocess.run(["swift", "run"], cwd=app, capture_output=True, text=True)
        require(outcome.returncode == 0, outcome.stdout + outcome.stderr)
        built = {path.parent.name for path in app.glob(".build/debug/*.build/*.o")}
    require(outcome.stdout.splitlines() == re.findall("// Prints (.*)", example), f"it printed {outcome.stdout}")
    require(built == {"App.build", "MarqueeClient.build"}, f"it built {built}")
    return "built only the client, and ran the manual's first example"
