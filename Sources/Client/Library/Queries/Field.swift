/// Something that records can be sorted by.
///
///     Film.query.sorted(by: \.studio.name).sorted(by: \.sortTitle)
public protocol SortKey<Root> {
  associatedtype Root

  /// Its name in the API's parameters.
  var apiName: String { get }
}

/// A field that `selecting` can name, which is any member but a relationship.
///
///     Film.query.selecting(\.title, \.genres, \.overview)
public protocol SelectableField: CatalogMember {}

/// The user who sends a query, for comparing with a user's id.
///
///     Viewing.query.where { $0.userId == .me }
public enum CurrentUser: Sendable {
  case me
}

/// A field, as a query names it. Texts are compared without regard to case and accents, and times to the second.
///
///     Film.query.where { $0.title.hasPrefix("toy") && $0.releaseYear >= 1999 }
public struct Field<Root, Value>: SelectableField {
  public let apiName: String
  let countedResource: String?

  /// - Parameter countedResource: For a count, the other resource whose changes can alter it.
  public init(_ apiName: String, counting countedResource: String? = nil) {
    self.apiName = apiName
    self.countedResource = countedResource
  }

  fileprivate func compared(_ symbol: String, _ value: some Encodable & Sendable) -> Condition<Root> {
    Condition(.compare(field: apiName, operator: symbol, value: value))
  }
}

extension Field: SortKey where Value: Scalar {}

extension Field where Value: Scalar {
  public static func == (field: Self, value: Value) -> Condition<Root> { field.compared("=", value) }
  public static func != (field: Self, value: Value) -> Condition<Root> { field.compared("!=", value) }

  /// Holds when the field has one of the values.
  public func isIn(_ values: some Sequence<Value.Present>) -> Condition<Root> {
    Condition(.isIn(field: apiName, values: Array(values)))
  }
}

/// The server refuses these for a field that is not a user's id.
extension Field where Value == Int {
  public static func == (field: Self, _: CurrentUser) -> Condition<Root> {
    Condition(.compareWithCaller(field: field.apiName, operator: "="))
  }

  public static func != (field: Self, _: CurrentUser) -> Condition<Root> {
    Condition(.compareWithCaller(field: field.apiName, operator: "!="))
  }
}

/// These are false for a field that is not set.
extension Field where Value: Scalar, Value.Present: Comparable {
  public static func < (field: Self, value: Value.Present) -> Condition<Root> { field.compared("<", value) }
  public static func <= (field: Self, value: Value.Present) -> Condition<Root> { field.compared("<=", value) }
  public static func > (field: Self, value: Value.Present) -> Condition<Root> { field.compared(">", value) }
  public static func >= (field: Self, value: Value.Present) -> Condition<Root> { field.compared(">=", value) }
}

extension Field where Value: Scalar, Value.Present == String {
  public func contains(_ text: String) -> Condition<Root> { compared("contains", text) }
  public func hasPrefix(_ text: String) -> Condition<Root> { compared("startsWith", text) }
  public func hasSuffix(_ text: String) -> Condition<Root> { compared("endsWith", text) }

  /// Unlike `==`, this tells case and accents apart.
  public func isExactly(_ text: String) -> Condition<Root> { compared("exact", text) }
}

extension Field where Value == [String] {
  /// Holds when the list has this entry.
  public func contains(_ entry: String) -> Condition<Root> { compared("=", entry) }

  public var isEmpty: Condition<Root> { Condition(.isSet(apiName, false)) }
}

/// A long text, such as an overview. It can be looked through, but not compared or sorted by.
///
///     Film.query.where { $0.overview.contains("cowboy") }
public struct LongText<Root, Value>: SelectableField {
  public let apiName: String

  public init(_ apiName: String) { self.apiName = apiName }

  public func contains(_ text: String) -> Condition<Root> {
    Condition(.compare(field: apiName, operator: "contains", value: text))
  }

  public static func == (field: Self, _: Never?) -> Condition<Root> { Condition(.isSet(field.apiName, false)) }
  public static func != (field: Self, _: Never?) -> Condition<Root> { Condition(.isSet(field.apiName, true)) }
}

/// An order that is no field, such as that of titles on a shelf.
///
///     Film.query.sorted(by: \.sortTitle)
public struct ShelfOrder<Root>: SortKey, Sendable {
  public let apiName: String

  public init(_ apiName: String) { self.apiName = apiName }
}
