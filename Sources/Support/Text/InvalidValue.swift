/// Why one value was refused, worded to follow the field's name: "must be a whole number".
package struct InvalidValue: Error {
  package let reason: String

  package init(_ reason: String) { self.reason = reason }

  /// The reason as a whole sentence about `subject`.
  package func sentence(about subject: String) -> String {
    "\(subject.quoted) \(reason)\(reason.hasSuffix("?") || reason.hasSuffix(".") ? "" : ".")"
  }
}

extension Bool {
  package init(flag: String) throws(InvalidValue) {
    guard let value = Bool(flag) else { throw InvalidValue("must be true or false, not \(flag.quoted)") }
    self = value
  }
}

extension Int {
  package init(_ text: String, in range: ClosedRange<Int>) throws(InvalidValue) {
    guard let value = Int(digits: text.utf8), range.contains(value) else {
      let end = range.upperBound == .max ? "" : " to \(range.upperBound)"
      throw InvalidValue("must be a whole number from \(range.lowerBound)\(end), not \(text.quoted)")
    }
    self = value
  }
}
