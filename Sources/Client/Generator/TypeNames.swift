import MarqueeModel

/// Names the generated types. A name that Swift or the client uses gets the prefix `Catalog`, as in `CatalogSet`.
struct TypeNames {
  /// Names that generated code uses, that Swift forbids, or that an app would not want hidden.
  private static let reserved = Set(
    """
    AllCases AllRecords Any AnyObject App Array Batch Bool BooleanLiteralType Button CaseIterable CatalogMember \
    CatalogRecord CatalogRequest CatalogValue Changeset Character Choice Client Codable CodingKeys Collection Color \
    Comparable Condition CurrentUser Data Date Day Decodable Decoder DeleteRule DeletionReport Dictionary Double \
    Draft Duration Encodable Encoder Equatable Error ExternalTitleID Field Fields FilmRecord FilmSuggestion \
    FloatLiteralType Foundation Group Grouping Hashable Hasher ID Identifiable Image ImportReport Include Included \
    Int IntegerLiteralType KeptResource KeyPair Label Linked List LiveQuery LongText LookUpCandidate MarqueeClient \
    MarqueeOffline MemberWriter Members Never OfflineCatalog OfflineQuery Optional Page PartialRecord Problem \
    Protocol Range RawValue RecordQuery RecordSource RefreshReport RefusedWrite Relation Result Root Saved Scalar \
    Scene SearchHit Section SelectableField Self Sendable Sequence Set ShelfOrder SortKey State Statistics StorageError String \
    StringLiteralType Swift SyncState Task Text ToMany ToOne Type URL UnsentWrites UpdateReport UploadedPicture UserAccount \
    UserSession View Void Write
    """.split(separator: " ").map(String.init))

  private var resources: [Resource: String] = [:]
  private var junctions: [Junction: String] = [:]
  private var choices: [Field: String] = [:]

  init(for schema: Schema) {
    var topLevel = Self.reserved
    for resource in schema.generatedResources { resources[resource] = topLevel.claim(resource.singular) }
    for resource in schema.allResources {
      // A type that is declared inside another must not hide a resource's.
      var inner = topLevel
      let owned = schema.junctions.filter { $0.resource(at: .owner) == resource }
      for junction in owned { junctions[junction] = inner.claim(junction.name + "Link") }
      for fields in [resource.fields] + owned.map(\.fields) {
        var taken = inner
        for field in fields where field.kind.choices != nil { choices[field] = taken.claim(field.name) }
      }
    }
  }

  func name(of resource: Resource) -> String { resources[resource, default: ""] }
  func name(of junction: Junction) -> String { junctions[junction, default: ""] }
  func name(ofChoice field: Field) -> String { choices[field, default: ""] }
  func qualifiedName(of junction: Junction) -> String {
    "\(name(of: junction.resource(at: .owner))).\(name(of: junction))"
  }
}

extension Set<String> {
  fileprivate mutating func claim(_ word: String) -> String {
    var name = word.titled
    while !insert(name).inserted { name = "Catalog" + name }
    return name
  }
}

extension Schema {
  /// The resources that get a type. The built-in ones come first, and so keep their names in every catalog.
  var generatedResources: [Resource] {
    let users = resources.contains(where: \.isOwned) ? [Resource.users] : []
    return allResources.filter { !$0.isOwn } + users + allResources.filter(\.isOwn)
  }
}
