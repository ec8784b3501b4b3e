import Foundation
import PackagePlugin

/// Builds the files in a target's `Embedded` folder into it, as `embeddedFiles`, a dictionary by path, such as
/// `views/list.js`.
///
/// They become raw string literals, a PNG file in Base64. SwiftPM's own `.embedInCode` makes byte arrays, which compile
/// a hundred times slower.
@main
struct EmbedFiles: BuildToolPlugin {
  private static let script = ######"""
    output=$1
    folder=$2
    shift 2
    {
      echo 'let embeddedFiles: [String: String] = ['
      for file; do
        printf '"%s": #####"""\n' "${file#"$folder"/}"
        case $file in *.png) base64 <"$file" ;; *) cat "$file" ;; esac
        printf '\n"""#####,\n'
      done
      echo ']'
    } >"$output"
    """######

  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    let folder = target.directoryURL.appending(path: "Embedded")
    let files = try files(in: folder)
    let output = context.pluginWorkDirectoryURL.appending(path: "EmbeddedFiles.swift")
    return [
      .buildCommand(
        displayName: "Embedding the files of \(target.name)", executable: URL(fileURLWithPath: "/bin/sh"),
        arguments: ["-c", Self.script, "embed", output.path, folder.path] + files.map(\.path), inputFiles: files,
        outputFiles: [output])
    ]
  }

  /// The files in a folder and in its subfolders, in a stable order and without the hidden ones.
  private func files(in folder: URL) throws -> [URL] {
    try FileManager.default.contentsOfDirectory(atPath: folder.path).sorted().filter { !$0.hasPrefix(".") }
      .map { folder.appending(path: $0) }
      .flatMap { try $0.resourceValues(forKeys: [.isDirectoryKey]).isDirectory == true ? files(in: $0) : [$0] }
  }
}
