// swift-tools-version: 6.2
import PackageDescription

// Every target has `Marquee` in its name, because SwiftPM refuses an app whose packages have two targets of one name.

/// A module named after its folder, so that `Server/HTTP` is imported as `MarqueeHTTP`.
func module(_ folder: String, uses dependencies: [Target.Dependency] = []) -> Target {
  let name = folder.drop { $0 != "/" }.dropFirst()
  return .target(name: "Marquee" + name, dependencies: dependencies, path: "Sources/" + folder)
}

/// A C library of the system, so that `SQLite` is imported as `CMarqueeSQLite`.
func systemLibrary(_ name: String, debianPackage: String) -> Target {
  .systemLibrary(name: "CMarquee" + name, path: "Sources/Support/C/" + name, providers: [.apt([debianPackage])])
}

let postgres = Target.Dependency.target(name: "MarqueePostgres", condition: .when(traits: ["PostgreSQL"]))
let libpq = Target.Dependency.target(name: "CMarqueeLibPQ", condition: .when(traits: ["PostgreSQL"]))

/// The modules that the command and the tests put together.
let server: [Target.Dependency] = [
  "MarqueeAPI", "MarqueeHTTPServer", "MarqueeHTTP", "MarqueeFilms", "MarqueeTMDB", "MarqueeTransfer", "MarqueeServices",
  "MarqueeModel", "MarqueeSQLite", postgres, "MarqueeSQL", "MarqueeGenerator", "MarqueeJSON", "MarqueeBudgets",
  "MarqueeCrypto",
]

let package = Package(
  name: "Marquee",
  // These are for MarqueeClient and MarqueeOffline. The server runs only on Linux.
  platforms: [.macOS(.v14), .iOS(.v17), .tvOS(.v17), .visionOS(.v1)],
  products: [
    .executable(name: "marquee", targets: ["marquee"]),
    .library(name: "MarqueeClient", targets: ["MarqueeClient"]),
    .library(name: "MarqueeOffline", targets: ["MarqueeOffline"]),
    // libFuzzer brings its own `main`, so it is linked with a library.
    .library(name: "MarqueeFuzz", type: .static, targets: ["MarqueeFuzz"]),
  ],
  traits: [.trait(name: "PostgreSQL", description: "Takes a postgres:// URL as --db. Needs libpq.")],
  targets: [
    .executableTarget(
      name: "marquee", dependencies: server + ["MarqueeWebPage", "CMarqueeBusError"], path: "Sources/Command",
      exclude: ["Embedded"], plugins: ["MarqueeEmbedFiles"]),

    module(
      "Server/API",
      uses: [
        "MarqueeHTTP", "MarqueeSimilar", "MarqueeTMDB", "MarqueeTransfer", "MarqueeServices", "MarqueeModel",
        "MarqueeJSON", "MarqueeCrypto", "MarqueeGzip", "MarqueeBudgets",
      ]),
    .target(
      name: "MarqueeWebPage", dependencies: ["MarqueeHTTP", "MarqueeBudgets"], path: "Sources/Server/WebPage",
      exclude: ["Embedded"], plugins: ["MarqueeEmbedFiles"]),
    module("Server/HTTPServer", uses: ["MarqueeHTTP", "MarqueeBudgets", "CMarqueeLinux", "CMarqueeOpenSSL"]),
    module("Server/HTTP", uses: ["MarqueeBudgets"]),

    module("Catalog/Films", uses: ["MarqueeSQL", "MarqueeModel"]),
    module("Catalog/Similar", uses: ["MarqueeServices", "MarqueeModel", "MarqueeJSON"]),
    module(
      "Catalog/TMDB",
      uses: [
        "MarqueeTransfer", "MarqueeServices", "MarqueeModel", "MarqueeHTTP", "MarqueeCurl", "MarqueeJSON",
        "MarqueeBudgets",
      ]),
    module(
      "Catalog/Transfer",
      uses: [
        "MarqueeServices", "MarqueeModel", "MarqueeJSON", "MarqueeBudgets", "MarqueeCrypto", "MarqueeGzip",
        "CMarqueeZip", "CMarqueeExpat", "CMarqueeLinux",
      ]),
    module("Catalog/Services", uses: ["MarqueeModel", "MarqueeJSON", "MarqueeBudgets"]),
    module("Catalog/Model", uses: ["MarqueeJSON", "MarqueeText"]),

    module(
      "Storage/SQLite", uses: ["MarqueeSQL", "MarqueeServices", "MarqueeModel", "MarqueeBudgets", "CMarqueeSQLite"]),
    module("Storage/Postgres", uses: ["MarqueeSQL", "MarqueeServices", "MarqueeModel", "MarqueeBudgets", libpq]),
    module("Storage/SQL", uses: ["MarqueeServices", "MarqueeModel", "MarqueeJSON", "MarqueeBudgets"]),

    .target(name: "MarqueeClient", path: "Sources/Client/Library"),
    module("Client/Offline", uses: ["MarqueeClient", "MarqueeText", "CMarqueeSQLite"]),
    .executableTarget(
      name: "marquee-diary", dependencies: ["MarqueeClient", "MarqueeOffline"], path: "Sources/Client/Diary"),
    module("Client/Generator", uses: ["MarqueeModel"]),

    module("Support/JSON", uses: ["MarqueeBudgets"]),
    module("Support/Text"),
    module("Support/Budgets", uses: ["CMarqueeLinux"]),
    module("Support/Gzip", uses: ["MarqueeBudgets", "CMarqueeDeflate", "CMarqueeZlib"]),
    module("Support/Crypto", uses: ["MarqueeBudgets", "CMarqueeOpenSSL", "CMarqueeSodium"]),
    module("Support/Curl", uses: ["CMarqueeCurl"]),
    .plugin(name: "MarqueeEmbedFiles", capability: .buildTool(), path: "Sources/Support/EmbedFiles"),
    // Valgrind 3.19, which the benchmark uses, cannot read the debug information that clang writes by default.
    .target(name: "CMarqueeBusError", path: "Sources/Support/C/BusError", cSettings: [.unsafeFlags(["-gdwarf-4"])]),
    systemLibrary("Curl", debianPackage: "libcurl4-openssl-dev"),
    systemLibrary("Deflate", debianPackage: "libdeflate-dev"),
    systemLibrary("Expat", debianPackage: "libexpat1-dev"),
    systemLibrary("LibPQ", debianPackage: "libpq-dev"),
    systemLibrary("Linux", debianPackage: "libc6-dev"),
    systemLibrary("OpenSSL", debianPackage: "libssl-dev"),
    systemLibrary("Sodium", debianPackage: "libsodium-dev"),
    systemLibrary("SQLite", debianPackage: "libsqlite3-dev"),
    systemLibrary("Zip", debianPackage: "libzip-dev"),
    systemLibrary("Zlib", debianPackage: "zlib1g-dev"),

    .testTarget(
      name: "MarqueeTests",
      dependencies: server + [
        "MarqueeClient", "MarqueeOffline", "MarqueeGzip", "MarqueeArchives", "MarqueeStandIn", "CMarqueeSQLite",
      ],
      path: "Tests",
      exclude: ["Archives", "Cases", "Device", "Fuzz", "Releases/Fixtures", "StandIn"]),
    .target(
      name: "MarqueeFuzz",
      dependencies: [
        "MarqueeHTTP", "MarqueeFilms", "MarqueeTransfer", "MarqueeServices", "MarqueeModel", "MarqueeSQLite",
        "MarqueeSQL", "MarqueeJSON", "MarqueeBudgets", "MarqueeArchives",
      ],
      path: "Tests/Fuzz"),
    .executableTarget(
      name: "marquee-test-device", dependencies: ["MarqueeClient", "MarqueeOffline"], path: "Tests/Device"),
    .target(name: "MarqueeArchives", dependencies: ["CMarqueeZlib"], path: "Tests/Archives"),
    .target(
      name: "MarqueeStandIn", dependencies: ["MarqueeGzip", "MarqueeHTTP", "MarqueeJSON", "MarqueeModel"],
      path: "Tests/StandIn/Library"),
    .executableTarget(
      name: "marquee-tmdb-stand-in", dependencies: ["MarqueeStandIn", "MarqueeJSON"], path: "Tests/StandIn/Program"),
  ]
)

// In each of these modules, the checks of exclusive access cost from 1% to 4% of the instructions of an import or of one
// of the benchmark's requests. Elsewhere they cost next to nothing. The debug build, which the tests run, keeps them all.
let unchecked = ["HTTPServer", "Model", "Services", "SQL", "SQLite", "Transfer"].map { "Marquee" + $0 }
for target in package.targets where unchecked.contains(target.name) {
  target.swiftSettings = [.unsafeFlags(["-enforce-exclusivity=unchecked"], .when(configuration: .release))]
}
