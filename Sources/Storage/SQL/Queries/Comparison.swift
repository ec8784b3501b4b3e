import MarqueeModel

extension Column {
  /// SQL that is true when the value passes. For an unset value it may be null, which must count as false.
  func passes(_ test: Test, dialect: any Dialect) -> SQL {
    switch test {
    case .isSet: return "\(indexedValue) IS NOT NULL"
    case .exact(let text):
      guard field.isFolded else { return "\(value) = \(text)" }
      return "(\(key) = \(Self.key(of: text.folded)) AND \(value) = \(text))"
    case .oneOf(let values): return isOne(of: values, dialect: dialect)
    case .ordered(let order, let bound):
      guard field.isFolded, let text = bound.text?.folded else { return "\(value) \(raw: order.rawValue) \(bound)" }
      return "\(comparable(to: text)) \(raw: order.rawValue) \(text)"
    case .contains(let text): return "\(raw: dialect.positionFunction)(\(folded), \(text.folded)) > 0"
    case .startsWith(let text): return starts(with: text.folded)
    case .endsWith(let text):
      let suffix = text.folded
      return "substr(\(folded), length(\(folded)) + 1 - CAST(\(suffix.unicodeScalars.count) AS INTEGER)) = \(suffix)"
    }
  }

  /// A column that is null exactly when the field is unset, and that an index may cover.
  var indexedValue: SQL { field.isLongText ? value : key }

  /// The column to compare a text with. The `_key` column may be indexed, and is enough for any text shorter than
  /// `keyLength`. Otherwise the whole folded value is needed.
  private func comparable(to text: String) -> SQL { field.isFolded && text.utf8.count < Self.keyLength ? key : folded }

  private func isOne(of values: [Value], dialect: any Dialect) -> SQL {
    guard field.isFolded else {
      let integers = values.compactMap(\.integer)
      return integers.count == values.count ? dialect.test(value, isIn: integers) : "\(value) IN (\(values))"
    }
    guard !field.isLongText else {
      return "\(folded) IN (\(values.compactMap { $0.text.map { Value.text($0.folded) } }))"
    }
    if values.count == 1, let text = values[0].text?.folded, text.utf8.count < Self.keyLength {
      return "\(key) = \(text)"
    }
    let texts = values.compactMap { $0.text?.folded }
    let byKey: SQL = "\(key) IN (\(texts.map { Value.text(Self.key(of: $0)) }))"
    guard texts.contains(where: { $0.utf8.count >= Self.keyLength }) else { return byKey }
    return "(\(byKey) AND \(folded) IN (\(texts.map(Value.text))))"
  }

  /// Tests a prefix as a range, which an index can seek. For `abc`, the range is from `abc` up to, but not including,
  /// `abd`.
  private func starts(with prefix: String) -> SQL {
    var scalars = Array(prefix.unicodeScalars)
    while let last = scalars.popLast() {
      guard let next = Unicode.Scalar(last.value == 0xD7FF ? 0xE000 : last.value + 1) else { continue }
      let end = String(String.UnicodeScalarView(scalars + [next]))
      return "(\(comparable(to: prefix)) >= \(prefix) AND \(comparable(to: end)) < \(end))"
    }
    return "\(comparable(to: prefix)) >= \(prefix)"
  }
}
