/// Something that a catalog returns: a record, a part of one, or the fields of a link.
///
/// `marquee generate swift` writes the types that conform.
public protocol CatalogValue: Decodable, Hashable, Sendable {
  /// The type that its conditions are about.
  associatedtype Root: CatalogValue = Self
  /// Its fields and relationships, as queries and drafts name them. Those that can be written are variables.
  associatedtype Fields

  static var fields: Fields { get }
}

/// A record of one of a catalog's resources, as it was when it was fetched.
public protocol CatalogRecord: CatalogValue, Identifiable where ID == Int, Root == Self {
  /// The name in its routes, such as `films`.
  static var resource: String { get }

  var version: Int { get }
}

extension CatalogRecord {
  static var path: String { "/v1/\(resource)" }
  static func path(of id: Int) -> String { "\(path)/\(id)" }
}

/// A record that was reached through a many-to-many relationship, with the fields of that link.
@dynamicMemberLookup
public struct Linked<Record: CatalogRecord, Link: CatalogValue>: CatalogValue, Identifiable {
  public typealias Root = Record

  /// The record's fields, and under `link` the link's.
  @dynamicMemberLookup
  public struct Fields {
    public let link = ToOne<Record, Link>("link")

    public subscript<Member>(dynamicMember member: KeyPath<Record.Fields, Member>) -> Member {
      Record.fields[keyPath: member]
    }
  }

  public static var fields: Fields { Fields() }

  public let record: Record
  public let link: Link
  public var id: Int { record.id }

  public init(from decoder: any Decoder) throws {
    record = try Record(from: decoder)
    link = try Members(of: decoder).optional("link") ?? JSON.object([:]).decoded()
  }

  public subscript<Value>(dynamicMember member: KeyPath<Record, Value>) -> Value { record[keyPath: member] }
}

/// Holds an included record, which may be of its owner's own type. Generated types use it.
@propertyWrapper
public struct Included<Value: CatalogValue>: Hashable, Sendable {
  /// An array, because a struct cannot hold its own type directly.
  private var values: [Value]

  public init(wrappedValue: Value?) { values = wrappedValue.map { [$0] } ?? [] }

  public var wrappedValue: Value? {
    get { values.first }
    set { self = Included(wrappedValue: newValue) }
  }
}
