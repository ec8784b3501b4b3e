/// Some of a record's fields, as `selecting` fetches them. A field is `nil` if it is not set or was not selected.
///
///     for film in try await catalog.fetch(Film.query.selecting(\.title)) { print(film.id, film.title ?? "") }
@dynamicMemberLookup
public struct PartialRecord<Whole: CatalogValue>: CatalogValue {
  public typealias Root = Whole.Root

  private struct Entry: Hashable, Sendable {
    let value: any Encodable & Hashable & Sendable

    static func == (left: Entry, right: Entry) -> Bool { AnyHashable(left.value) == AnyHashable(right.value) }
    func hash(into hasher: inout Hasher) { value.hash(into: &hasher) }
  }

  public static var fields: Whole.Fields { Whole.fields }
  public static var allMembers: [any CatalogMember]? { Whole.allMembers }

  private var entries: [String: Entry] = [:]

  public init(from decoder: any Decoder) throws {
    guard let known = Whole.describedMembers else {
      let advice = "\(Whole.self) does not list its members. Write it again with `marquee generate swift`."
      throw DecodingError.typeMismatch(Whole.self, .init(codingPath: decoder.codingPath, debugDescription: advice))
    }
    let members = try Members(of: decoder)
    for member in known { entries[member.apiName] = try member.partialValue(in: members).map(Entry.init) }
    if Whole.self is any Identifiable.Type { entries["id"] = Entry(value: try members.required("id") as Int) }
  }

  public func encode(to encoder: any Encoder) throws {
    var members = MemberWriter(for: encoder)
    func write(_ value: some Encodable, as name: String) throws { try members.write(value, as: name) }
    for (name, entry) in entries { try write(entry.value, as: name) }
  }

  public subscript<Value: Scalar>(dynamicMember field: KeyPath<Whole.Fields, Field<Root, Value>>) -> Value.Present? {
    value(of: field)
  }

  public subscript(dynamicMember field: KeyPath<Whole.Fields, Field<Root, [String]>>) -> [String]? { value(of: field) }

  public subscript<Value>(dynamicMember field: KeyPath<Whole.Fields, LongText<Root, Value>>) -> String? {
    value(of: field)
  }

  public subscript<Target>(dynamicMember relation: KeyPath<Whole.Fields, ToOne<Root, Target>>) -> PartialRecord<Target>?
  {
    value(of: relation)
  }

  public subscript<Target>(dynamicMember relation: KeyPath<Whole.Fields, ToMany<Root, Target>>) -> Page<
    PartialRecord<Target>
  >? {
    value(of: relation)
  }

  private func value<Value>(of member: KeyPath<Whole.Fields, some CatalogMember>) -> Value? {
    entries[Whole.fields[keyPath: member].apiName]?.value as? Value
  }
}

extension PartialRecord: Identifiable where Whole: Identifiable {
  /// Every selection has the id, and decoding fails without it.
  public var id: Int { entries["id"]?.value as? Int ?? 0 }
}
