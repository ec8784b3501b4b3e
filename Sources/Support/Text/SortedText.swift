/// Texts are sorted by the start of their folded form, which is short enough for any index.
package enum SortedText {
  @inlinable
  package static var keyLength: Int { 512 }

  /// The first `keyLength` bytes of the text, extended to the end of a Unicode scalar.
  @inlinable
  package static func key(of folded: String) -> String {
    guard folded.utf8.count > keyLength else { return folded }
    let cut = folded.utf8.dropFirst(keyLength).prefix(while: UTF8.isContinuation).count
    return String(decoding: folded.utf8.prefix(keyLength + cut), as: UTF8.self)
  }
}
