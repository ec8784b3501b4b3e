import MarqueeBudgets

/// When work on the catalog must stop: at its deadline, or as soon as nobody wants its result any more.
package struct TimeLimit: Sendable {
  package enum Kind: Sendable {
    case read, write
    /// A read on an event loop, which starts again on a worker if it runs out of time.
    case firstTry
    /// A whole download, with the time that it waits for its client.
    case download
  }

  package static var none: TimeLimit { TimeLimit(.read, until: nil) }

  package let kind: Kind
  private let deadline: Instant?
  private let cancellation: Cancellation?

  package init(_ kind: Kind, until deadline: Instant?, cancellation: Cancellation? = nil) {
    self.kind = kind
    self.deadline = deadline
    self.cancellation = cancellation
  }

  /// Why the work must stop now, if it must.
  package var violation: CatalogError? {
    if cancellation?.isCancelled == true { return kind == .write ? .stopping : .abandoned }
    guard let deadline, .now >= deadline else { return nil }
    switch kind {
    case .read, .firstTry: return .readTimedOut
    case .write: return .writeTimedOut
    case .download:
      return CatalogError(.readTimedOut, "The download ran past its limit of one hour. Download it in parts.")
    }
  }

  /// Whether `TemporaryFileLimits` apply, as they do wherever the read or the write timeout does. An export, an import
  /// or a schema change needs files in proportion to the catalog, and no narrower request could replace it.
  package var limitsTemporaryFiles: Bool { deadline != nil && kind != .download }

  package func check() throws(CatalogError) {
    if let violation { throw violation }
  }

  /// This limit, or the given one if that ends sooner.
  package func shortened(to duration: Duration, as kind: Kind) -> TimeLimit {
    let sooner = Instant.now + duration
    return deadline.map { $0 <= sooner } == true ? self : TimeLimit(kind, until: sooner, cancellation: cancellation)
  }
}
