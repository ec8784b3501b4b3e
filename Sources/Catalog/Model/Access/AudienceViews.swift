import Synchronization

/// Keeps the forms that an object has for members and for strangers, each of which is made when it is first needed.
package struct AudienceViews<Value: AnyObject & Sendable>: ~Copyable, Sendable {
  /// A value of `nil` stands for the whole, which must not keep itself alive.
  private let views = Mutex<[Visibility: Value?]>([:])

  package init() {}

  /// - Parameter make: Returns `nil` if nothing is hidden from the audience.
  package func view(of whole: Value, for audience: Visibility, make: () throws -> Value?) rethrows -> Value {
    guard audience != .staff else { return whole }
    return try views.withLock { views in
      if let known = views[audience] { return known ?? whole }
      let view = try make()
      views[audience] = .some(view)
      return view ?? whole
    }
  }
}
