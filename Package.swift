// swift-tools-version: 6.2
import PackageDescription

let postgres = Target.Dependency.target(name: "CatalogPostgres", condition: .when(traits: ["PostgreSQL"]))

let package = Package(
  name: "Marquee",
  // These are for MarqueeClient. The server runs only on Linux.
  platforms: [.macOS(.v14), .iOS(.v17), .tvOS(.v17), .visionOS(.v1)],
  products: [
    .executable(name: "marquee", targets: ["marquee"]),
    .library(name: "MarqueeClient", targets: ["MarqueeClient"]),
    // libFuzzer brings its own `main`, so it is linked with a library.
    .library(name: "Fuzz", type: .static, targets: ["Fuzz"]),
  ],
  traits: [.trait(name: "PostgreSQL", description: "Takes a postgres:// URL as --db. Needs libpq.")],
  targets: [
    .executableTarget(
      name: "marquee",
      dependencies: [
        "CatalogAPI", "CatalogSQL", "CatalogSQLite", "CatalogTransfer", "Catalog", "CatalogModel", "HTTPServer", "HTTP",
        "JSON",
        "Budgets", "Crypto", "CBusError", "WebPage", "FilmCatalog", "SwiftGenerator", postgres,
      ],
      exclude: ["Embedded"], plugins: ["EmbedFiles"]),
    .target(
      name: "CatalogAPI",
      dependencies: ["Catalog", "CatalogModel", "CatalogTransfer", "HTTP", "JSON", "Crypto", "Gzip", "Budgets"]),
    .target(name: "MarqueeClient"),
    .target(name: "SwiftGenerator", dependencies: ["CatalogModel"]),
    .target(name: "FilmCatalog", dependencies: ["CatalogModel", "CatalogSQL"]),
    .target(name: "WebPage", dependencies: ["HTTP", "Budgets"], exclude: ["Embedded"], plugins: ["EmbedFiles"]),
    .target(name: "CatalogTransfer", dependencies: ["Catalog", "CatalogModel", "JSON", "Gzip", "CZip", "CExpat"]),
    .target(name: "CatalogSQLite", dependencies: ["CatalogSQL", "Catalog", "CatalogModel", "Budgets", "CSQLite"]),
    .target(
      name: "CatalogPostgres",
      dependencies: [
        "CatalogSQL", "Catalog", "CatalogModel", "Budgets",
        .target(name: "CLibPQ", condition: .when(traits: ["PostgreSQL"])),
      ]),
    .target(name: "CatalogSQL", dependencies: ["Catalog", "CatalogModel", "JSON", "Budgets"]),
    .target(name: "Catalog", dependencies: ["CatalogModel", "JSON", "Budgets"]),
    .target(name: "CatalogModel", dependencies: ["JSON"]),
    .target(name: "HTTPServer", dependencies: ["HTTP", "Budgets", "CLinux", "COpenSSL"]),
    .target(name: "HTTP", dependencies: ["Budgets"]),
    .target(name: "JSON", dependencies: ["Budgets"]),
    .target(name: "Budgets", dependencies: ["CLinux"]),
    .target(name: "Gzip", dependencies: ["CZlib"]),
    .target(name: "Crypto", dependencies: ["COpenSSL"]),
    // Valgrind 3.19, which the benchmark uses, cannot read the debug information that clang writes by default.
    .target(name: "CBusError", cSettings: [.unsafeFlags(["-gdwarf-4"])]),

    .testTarget(
      name: "MarqueeTests",
      dependencies: [
        "CatalogAPI", "CatalogSQL", "CatalogSQLite", "CatalogTransfer", "Catalog", "CatalogModel", "HTTPServer", "HTTP",
        "JSON", "Gzip",
        "Budgets", "Crypto", "CSQLite", "FilmCatalog", "Archives", "MarqueeClient", "SwiftGenerator", postgres,
      ],
      path: "Tests", exclude: ["Archives", "Fuzz", "Releases/Fixtures"]),
    .target(
      name: "Fuzz",
      dependencies: [
        "CatalogSQLite", "CatalogSQL", "CatalogTransfer", "Catalog", "CatalogModel", "HTTP", "JSON", "Budgets",
        "FilmCatalog", "Archives",
      ],
      path: "Tests/Fuzz"),
    .target(name: "Archives", dependencies: ["CZlib"], path: "Tests/Archives"),

    .systemLibrary(name: "CExpat", providers: [.apt(["libexpat1-dev"])]),
    .systemLibrary(name: "CLibPQ", providers: [.apt(["libpq-dev"])]),
    .systemLibrary(name: "CLinux"),
    .systemLibrary(name: "COpenSSL", providers: [.apt(["libssl-dev"])]),
    .systemLibrary(name: "CSQLite", providers: [.apt(["libsqlite3-dev"])]),
    .systemLibrary(name: "CZip", providers: [.apt(["libzip-dev"])]),
    .systemLibrary(name: "CZlib", providers: [.apt(["zlib1g-dev"])]),
    .plugin(name: "EmbedFiles", capability: .buildTool(), path: "Sources/EmbedFiles"),
  ]
)

// The debug build, which the tests run, keeps the exclusivity checks. They are a twentieth of a read by id.
// The client is left out, because SwiftPM refuses a dependency that has unsafe flags.
for target in package.targets where [.regular, .executable].contains(target.type) && target.name != "MarqueeClient" {
  target.swiftSettings = [
    .unsafeFlags(["-enforce-exclusivity=unchecked"], .when(configuration: .release))
  ]
}
