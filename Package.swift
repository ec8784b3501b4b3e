// swift-tools-version: 6.2
import PackageDescription

let package = Package(
  name: "Marquee",
  targets: [
    .target(name: "HTTPServer", dependencies: ["HTTP", "CLinux"]),
    .target(name: "HTTP"),
    .target(name: "CatalogSQLite", dependencies: ["CatalogSQL", "CSQLite"]),
    .target(name: "CatalogSQL", dependencies: ["Catalog", "JSON"]),
    .systemLibrary(name: "CSQLite"),
    .target(name: "Catalog", dependencies: ["JSON"]),
    .target(name: "JSON"),
    .systemLibrary(name: "CLinux"),
  ]
)
