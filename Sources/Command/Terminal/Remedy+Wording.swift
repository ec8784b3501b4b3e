import MarqueeAPI
import MarqueeServices

extension Remedy {
  /// Says a remedy in terms of commands and flags where there is one, and otherwise as the server would.
  static let commandWording: Wording = { remedy in
    switch remedy {
    case .discard: "To remove that data too, add --discard."
    case .listChangesets: "'marquee history' lists those that exist."
    case .skipConflicts: "Undo the later changesets first, or undo the rest with --skip-conflicts."
    default: httpWording(remedy)
    }
  }
}
