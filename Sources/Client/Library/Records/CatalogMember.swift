/// A field or a relationship. Generated types list theirs in `allMembers`.
///
///     print(Film.allMembers?.map(\.apiName) ?? [])
public protocol CatalogMember: Sendable {
  /// Its name in the API.
  var apiName: String { get }
}

/// What the library needs to know of a member. It is not public, because a public name on `ToOne` would hide a related
/// record's field of the same name.
protocol DescribedMember: CatalogMember {
  /// The type that a relationship leads to.
  var target: (any CatalogValue.Type)? { get }
  /// For a count, the other resource whose changes can alter it.
  var countedResource: String? { get }

  /// Reads the value that a `PartialRecord` holds for it.
  func partialValue(in members: Members) throws -> (any Encodable & Hashable & Sendable)?
}

extension DescribedMember {
  var target: (any CatalogValue.Type)? { nil }
  var countedResource: String? { nil }
}

extension CatalogValue {
  static var describedMembers: [any DescribedMember]? { allMembers?.compactMap { $0 as? any DescribedMember } }
}

extension Field: DescribedMember {
  func partialValue(in members: Members) throws -> (any Encodable & Hashable & Sendable)? {
    func value<Single: Scalar>(as type: Single.Type) throws -> (any Encodable & Hashable & Sendable)? {
      try members.optional(apiName) as Single?
    }
    guard let type = Value.self as? any Scalar.Type else { return try members.optional(apiName) as [String]? }
    return try value(as: type)
  }
}

extension LongText: DescribedMember {
  func partialValue(in members: Members) throws -> (any Encodable & Hashable & Sendable)? {
    try members.optional(apiName) as String?
  }
}

extension ToOne: DescribedMember {
  var target: (any CatalogValue.Type)? { Target.self }

  func partialValue(in members: Members) throws -> (any Encodable & Hashable & Sendable)? {
    try members.optional(apiName) as PartialRecord<Target>?
  }
}

extension ToMany: DescribedMember {
  var target: (any CatalogValue.Type)? { Target.self }

  func partialValue(in members: Members) throws -> (any Encodable & Hashable & Sendable)? {
    try members.optional(apiName) as Page<PartialRecord<Target>>?
  }
}
