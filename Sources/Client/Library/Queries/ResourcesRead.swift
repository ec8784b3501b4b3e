extension RecordQuery {
  /// The resources whose changes can alter its results, or `nil` if its types do not tell.
  ///
  /// The feed lists a link under one of its two sides, and a key under the record that holds it. A query that crosses a
  /// relationship reads both sides, and so sees either. A count is altered by entries of another resource: a new film
  /// raises its studio's `filmCount`.
  package var resourcesRead: Set<String>? {
    var resources = Set([parentResource].compactMap { $0 })
    return shape.addResources(readFrom: Element.self, to: &resources) ? resources : nil
  }
}

extension QueryShape {
  /// - Returns: Whether every type on the way lists its members.
  fileprivate func addResources(readFrom type: any CatalogValue.Type, to resources: inout Set<String>) -> Bool {
    guard let members = type.describedMembers else { return false }
    let shown = fields ?? members.filter { $0.target == nil }.map(\.apiName)
    let paths = ["id"] + shown + (test?.paths ?? []) + sortKeys.map { String($0.trimmingPrefix("-")) }
    return paths.allSatisfy { type.addResources(along: $0.split(separator: ".")[...], to: &resources) }
      && related.allSatisfy { name, shape in
        members.first { $0.apiName == name }?.target.map { shape.addResources(readFrom: $0, to: &resources) } ?? false
      }
  }
}

extension CatalogValue {
  /// - Returns: Whether every type on the way lists its members.
  fileprivate static func addResources(along path: ArraySlice<Substring>, to resources: inout Set<String>) -> Bool {
    // Changes to a part or to a link's fields are listed under the record that has them.
    if let record = Root.self as? any CatalogRecord.Type { resources.insert(record.resource) }
    guard let members = describedMembers else { return false }
    guard let name = path.first, let member = members.first(where: { $0.apiName == name }) else { return true }
    if let counted = member.countedResource { resources.insert(counted) }
    return member.target?.addResources(along: path.dropFirst(), to: &resources) ?? true
  }
}
