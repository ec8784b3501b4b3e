import Foundation

/// Something that records can be sorted by.
public protocol SortKey<Root> {
  associatedtype Root

  /// Its name in the API's parameters.
  var apiName: String { get }
}

/// A field, as a query names it. Texts are compared without regard to case and accents.
public struct Field<Root, Value>: Sendable {
  public let apiName: String

  public init(_ apiName: String) { self.apiName = apiName }

  fileprivate func compared(_ symbol: String, _ value: some Encodable & Sendable) -> Condition<Root> {
    // Times are stored and sent in whole seconds. These two tests keep their meaning only if a time is rounded up.
    if let time = value as? Date, symbol == "<" || symbol == ">=" {
      let rounded = Date(timeIntervalSince1970: time.timeIntervalSince1970.rounded(.up))
      return Condition(.compare(field: apiName, operator: symbol, value: rounded))
    }
    return Condition(.compare(field: apiName, operator: symbol, value: value))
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
public struct LongText<Root, Value>: Sendable {
  let apiName: String

  public init(_ apiName: String) { self.apiName = apiName }

  public func contains(_ text: String) -> Condition<Root> {
    Condition(.compare(field: apiName, operator: "contains", value: text))
  }

  public static func == (field: Self, _: Never?) -> Condition<Root> { Condition(.isSet(field.apiName, false)) }
  public static func != (field: Self, _: Never?) -> Condition<Root> { Condition(.isSet(field.apiName, true)) }
}

/// An order that is no field, such as that of titles on a shelf.
public struct ShelfOrder<Root>: SortKey, Sendable {
  public let apiName: String

  public init(_ apiName: String) { self.apiName = apiName }
}
