/// Another catalog's id, such as `tt0114709`: a prefix of letters, and a number.
package enum ExternalID {
  /// The id with at least seven digits, or `nil` if the text is not the prefix and up to twelve digits.
  package static func storedForm(of text: String, prefix: String) -> String? {
    let digits = text.utf8.dropFirst(prefix.utf8.count)
    guard text.hasPrefix(prefix), digits.count <= 12, let number = Int(digits: digits) else { return nil }
    return prefix + number.padded(to: 7)
  }
}
