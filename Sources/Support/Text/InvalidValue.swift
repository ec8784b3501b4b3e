/// Why one value was refused, worded to follow the field's name: "must be a whole number".
package struct InvalidValue: Error {
  package let reason: String

  package init(_ reason: String) { self.reason = reason }
}

extension Bool {

  package init(flag: String) throws(InvalidValue) {
    guard let value = Bool(flag) else { throw InvalidValue("must be true or false, not \(flag.quoted)") }
    self = value
  }
}
