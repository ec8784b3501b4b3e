/// What one field of one record holds.
package enum Value: Hashable, Sendable {
  case null
  /// Also a timestamp, as seconds since 1970, and a boolean, as 0 or 1.
  case integer(Int)
  case decimal(Double)
  case text(String)
  case list([String])

  package var integer: Int? { if case .integer(let value) = self { value } else { nil } }
  package var text: String? { if case .text(let value) = self { value } else { nil } }
  package var list: [String] { if case .list(let values) = self { values } else { [] } }

  /// The text, or the entries of the list.
  package var texts: [String] { text.map { [$0] } ?? list }

  package var isSet: Bool {
    switch self {
    case .null: false
    case .list(let values): !values.isEmpty
    case .integer, .decimal, .text: true
    }
  }

  /// Text is equal byte for byte: respelling `é` as `e` and an accent is a change, though `String` would see none.
  package static func == (left: Value, right: Value) -> Bool {
    switch (left, right) {
    case (.null, .null): true
    case (.integer(let left), .integer(let right)): left == right
    case (.decimal(let left), .decimal(let right)): left == right
    case (.text(let left), .text(let right)): left.hasSameBytes(as: right)
    case (.list(let left), .list(let right)): left.map(Value.text) == right.map(Value.text)
    default: false
    }
  }
}

/// One record of a resource, with all its fields.
///
///     var film = try store.existing(films, id: 1)
///     film[year] = .integer(1995)  // This changes only the copy. A `Mutation` changes what is stored.
package struct Record: Equatable, Sendable {
  package let resource: Resource
  package let id: Int
  /// In the order of `resource.fields`.
  package private(set) var values: [Value]

  package init(_ resource: Resource, id: Int, values: [Value]) {
    self.resource = resource
    self.id = id
    self.values = values
  }

  /// A new record, with only its defaults set and nothing related.
  package init(_ resource: Resource, id: Int, createdAt now: Int) {
    let values = resource.fields.map { field -> Value in
      if field.isWritable { return field.defaultValue ?? field.unset }
      if field == .id { return .integer(id) }
      if field == .version { return .integer(1) }
      return .integer(field == .createdAt || field == .updatedAt ? now : 0)
    }
    self.init(resource, id: id, values: values)
  }

  package subscript(field: Field) -> Value {
    get { values[resource.fields.place(of: field)] }
    set { values[resource.fields.place(of: field)] = newValue }
  }

  /// The value of the resource's label field, if it has one.
  package var label: String? { resource.labelField.flatMap { self[$0].text } }

  /// The record as a message names it: its id, and its label in quotes.
  package var mention: String { label.map { "\(id) \($0.quoted)" } ?? String(id) }
}

extension [Field] {
  /// Names that clients give are looked up among a resource's fields, so only a mistake in the code can fail here.
  func place(of field: Field) -> Int {
    guard let place = firstIndex(where: { $0 === field }) else {
      preconditionFailure("'\(field.name)' is a field of another resource")
    }
    return place
  }
}

/// Values for some fields. An absent field differs from one that is given as `null`.
package struct Assignments: Equatable, Sendable {
  package private(set) var fields: [Field] = []
  package private(set) var values: [Value] = []

  package init(_ pairs: [(Field, Value)] = []) {
    for (field, value) in pairs { self[field] = value }
  }

  package var isEmpty: Bool { fields.isEmpty }
  package var pairs: Zip2Sequence<[Field], [Value]> { zip(fields, values) }

  package subscript(field: Field) -> Value? {
    get { fields.firstIndex { $0 === field }.map { values[$0] } }
    set {
      switch (fields.firstIndex { $0 === field }, newValue) {
      case (let index?, let value?): values[index] = value
      case (let index?, nil):
        fields.remove(at: index)
        values.remove(at: index)
      case (nil, let value?):
        if fields.isEmpty {
          fields.reserveCapacity(4)
          values.reserveCapacity(4)
        }
        fields.append(field)
        values.append(value)
      case (nil, nil): break
      }
    }
  }

  /// The field's value, if one is given and it is not `null`.
  package func given(_ field: Field) -> Value? { self[field].flatMap { $0.isSet ? $0 : nil } }
}

extension String {
  fileprivate func hasSameBytes(as other: String) -> Bool {
    if utf8Span.isKnownASCII, other.utf8Span.isKnownASCII { return self == other }
    let own = utf8.span
    let others = other.utf8.span
    return own.withUnsafeBytes { own in others.withUnsafeBytes { own.elementsEqual($0) } }
  }
}
