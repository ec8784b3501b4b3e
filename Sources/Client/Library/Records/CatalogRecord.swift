/// Something that a catalog returns: a record, a part of one, or the fields of a link.
///
/// `marquee generate swift` writes the types that conform. A value can be stored with any encoder:
///
///     let copy = try JSONDecoder().decode(Film.self, from: JSONEncoder().encode(film))
public protocol CatalogValue: Codable, Hashable, Sendable {
  /// The type that its conditions are about.
  associatedtype Root: CatalogValue = Self
  /// Its fields and relationships, as queries and drafts name them. Those that can be written are variables.
  associatedtype Fields

  static var fields: Fields { get }
  /// Every field and relationship in `fields`. If it is `nil`, a live query fetches again after any change, and fields
  /// cannot be selected.
  static var allMembers: [any CatalogMember]? { get }
}

extension CatalogValue {
  public static var allMembers: [any CatalogMember]? { nil }
}

/// A record of one of a catalog's resources, as it was when it was fetched.
///
///     let film = try await catalog.record(Film.self, id: 1)
///     try await catalog.save(film.update { $0.rating = 8.3 })
public protocol CatalogRecord: CatalogValue, Identifiable where ID == Int, Root == Self {
  /// The name in its routes, such as `films`.
  static var resource: String { get }

  var version: Int { get }
}

/// The record of a film, whether its type is the library's or was generated for your catalog. Only films can be looked
/// up at TMDB and recommended.
///
///     try await catalog.save(Film.refresh(id: 1))
public protocol FilmRecord: CatalogRecord {}

extension CatalogRecord {
  static var path: String { "/v1/\(resource)" }
  static func path(of id: Int) -> String { "\(path)/\(id)" }
}

/// A record that was reached through a many-to-many relationship, with the fields of that link.
///
///     for actor in try await catalog.fetch(film.related(\.cast)) { print(actor.name, actor.link.billing) }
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
  public static var allMembers: [any CatalogMember]? { Record.allMembers.map { $0 + [Fields().link] } }

  public let record: Record
  public let link: Link
  public var id: Int { record.id }

  public init(from decoder: any Decoder) throws {
    record = try Record(from: decoder)
    link = try Members(of: decoder).optional("link") ?? JSON.object([:]).decoded()
  }

  public func encode(to encoder: any Encoder) throws {
    try record.encode(to: encoder)
    var members = MemberWriter(for: encoder)
    try members.write(link, as: "link")
  }

  public subscript<Value>(dynamicMember member: KeyPath<Record, Value>) -> Value { record[keyPath: member] }
}

/// Holds an included record, which may be of its owner's own type. Generated types use it:
///
///     @Included public private(set) var series: Film?
@propertyWrapper
public struct Included<Value: CatalogValue>: Codable, Hashable, Sendable {
  /// An array, because a struct cannot hold its own type directly.
  private var values: [Value]

  public init(wrappedValue: Value?) { values = wrappedValue.map { [$0] } ?? [] }

  public init(from decoder: any Decoder) throws { self.init(wrappedValue: try Value?(from: decoder)) }

  public func encode(to encoder: any Encoder) throws { try wrappedValue.encode(to: encoder) }

  public var wrappedValue: Value? {
    get { values.first }
    set { self = Included(wrappedValue: newValue) }
  }
}
