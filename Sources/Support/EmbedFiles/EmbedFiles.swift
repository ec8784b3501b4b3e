import Foundation
import PackagePlugin

/// Builds the text files in a target's `Embedded` folder into it, as `embeddedFiles`, a dictionary by file name.
///
/// They become raw string literals. SwiftPM's own `.embedInCode` makes byte arrays, which compile a hundred times
/// slower.
@main
struct EmbedFiles: BuildToolPlugin {
  private static let script = ######"""
    output=$1
    shift
    {
      echo 'let embeddedFiles: [String: String] = ['
      for file; do
        printf '"%s": #####"""\n' "${file##*/}"
        cat "$file"
        printf '\n"""#####,\n'
      done
      echo ']'
    } >"$output"
    """######

  func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
    let folder = target.directoryURL.appending(path: "Embedded")
    let files = try FileManager.default.contentsOfDirectory(
      at: folder, includingPropertiesForKeys: nil, options: .skipsHiddenFiles
    )
    .sorted { $0.path < $1.path }
    let output = context.pluginWorkDirectoryURL.appending(path: "EmbeddedFiles.swift")
    return [
      .buildCommand(
        displayName: "Embedding the files of \(target.name)", executable: URL(fileURLWithPath: "/bin/sh"),
        arguments: ["-c", Self.script, "embed", output.path] + files.map(\.path), inputFiles: files,
        outputFiles: [output])
    ]
  }
}
