/// A relationship, as a query names it.
///
///     Film.query.including(\.studio).including(\.cast)
public protocol Relation<Root>: CatalogMember {
  associatedtype Root
  associatedtype Target: CatalogValue
}

/// A relationship to at most one record, whose fields can be named through it. A comparison through it is false when
/// there is no such record.
///
///     Film.query.where { $0.studio.name == "Pixar" }
@dynamicMemberLookup
public struct ToOne<Root, Target: CatalogValue>: Relation {
  public let apiName: String

  public init(_ apiName: String) { self.apiName = apiName }

  public static func == (relation: Self, _: Never?) -> Condition<Root> { Condition(.isSet(relation.apiName, false)) }
  public static func != (relation: Self, _: Never?) -> Condition<Root> { Condition(.isSet(relation.apiName, true)) }

  public subscript<Value>(dynamicMember member: KeyPath<Target.Fields, Field<Target, Value>>) -> Field<Root, Value> {
    Field("\(apiName).\(Target.fields[keyPath: member].apiName)")
  }

  public subscript<Value>(dynamicMember member: KeyPath<Target.Fields, LongText<Target, Value>>) -> LongText<
    Root, Value
  > {
    LongText("\(apiName).\(Target.fields[keyPath: member].apiName)")
  }

  public subscript<Next>(dynamicMember member: KeyPath<Target.Fields, ToOne<Target, Next>>) -> ToOne<Root, Next> {
    ToOne<Root, Next>("\(apiName).\(Target.fields[keyPath: member].apiName)")
  }

  public subscript<Next>(dynamicMember member: KeyPath<Target.Fields, ToMany<Target, Next>>) -> ToMany<Root, Next> {
    ToMany("\(apiName).\(Target.fields[keyPath: member].apiName)")
  }
}

/// A relationship to any number of records.
///
///     Film.query.where { $0.cast.any { $0.name == "Tom Hanks" } }
public struct ToMany<Root, Target: CatalogValue>: Relation {
  public let apiName: String

  public init(_ apiName: String) { self.apiName = apiName }

  /// Holds when some related record meets the condition.
  public func any(_ condition: (Target.Fields) -> Condition<Target.Root>) -> Condition<Root> {
    quantified("any", condition(Target.fields).test)
  }

  /// Holds when every related record meets the condition, and so also when there are none.
  public func all(_ condition: (Target.Fields) -> Condition<Target.Root>) -> Condition<Root> {
    quantified("all", condition(Target.fields).test)
  }

  /// Holds when no related record meets the condition.
  public func none(_ condition: (Target.Fields) -> Condition<Target.Root>) -> Condition<Root> {
    quantified("none", condition(Target.fields).test)
  }

  public var isEmpty: Condition<Root> { quantified("none", nil) }

  private func quantified(_ quantifier: String, _ test: Test?) -> Condition<Root> {
    Condition(.quantified(relationship: apiName, quantifier: quantifier, test))
  }
}
