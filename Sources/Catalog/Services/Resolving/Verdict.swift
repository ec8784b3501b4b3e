import MarqueeModel

/// How sure `Resolver` is that two descriptions are of one record, and why.
package struct Verdict: Sendable {
  package enum Reason: Equatable, Sendable {
    case same(Field), differs(Field), differsInPart(Field), differsByMuch(Field), oneApart(Field), missing(Field)
    case knownRow, samePlace
    case looseName, nearName, partOfName, withoutCommonWords, otherName, otherNumbers
    case shares(String), sharesNone(String)
    case keptApart, writtenApart, otherKind, idWithoutYear, rivals
  }

  /// `nil` if the two are different.
  package private(set) var confidence: Confidence?
  package private(set) var reasons: [Reason]
  /// The highest confidence that the evidence against the pair allows.
  private(set) var ceiling = Confidence.certain
  /// Whether it is certain only because no other record comes into question.
  var needsSoleCandidate = false
  /// Whether the two have a maker or a related record in common.
  var isSupported = false

  init(_ confidence: Confidence?, because reason: Reason) {
    self.confidence = confidence
    reasons = [reason]
  }

  /// Whether it is certain whatever other records there are.
  package var isFirm: Bool { confidence == .certain && !needsSoleCandidate }

  mutating func note(_ reason: Reason) { reasons.append(reason) }

  mutating func raise(because reason: Reason) {
    confidence = confidence.map { min(ceiling, Confidence(rawValue: $0.rawValue + 1) ?? .certain) }
    reasons.append(reason)
  }

  /// Lowers the confidence for lack of evidence.
  mutating func lower(to most: Confidence) { confidence = confidence.map { min($0, most) } }

  /// Lowers the confidence because of evidence against the pair.
  mutating func limit(to most: Confidence, because reason: Reason) {
    ceiling = min(ceiling, most)
    lower(to: most)
    reasons.append(reason)
  }

  /// The verdict if other records come into question too.
  package var amongRivals: Verdict {
    guard confidence == .certain, needsSoleCandidate else { return self }
    var verdict = self
    verdict.lower(to: reasons.contains { if case .missing = $0 { true } else { false } } ? .possible : .likely)
    verdict.note(.rivals)
    return verdict
  }

  package func sentences(about resource: Resource) -> [String] { reasons.map { $0.sentence(about: resource) } }
}

extension Verdict.Reason {
  package func sentence(about resource: Resource) -> String {
    let label = resource.labelField?.name ?? "name"
    return switch self {
    case .same(let field): "The \(field.name) is the same."
    case .differs(let field): "The \(field.name) differs."
    case .differsInPart(let field): "The \(field.name) differs in part."
    case .differsByMuch(let field): "The \(field.name) differs by much."
    case .oneApart(let field): "The \(field.name) is one apart."
    case .missing(let field): "The \(field.name) is not known for both."
    case .knownRow: "The same row has led to this \(resource.singular) before."
    case .samePlace: "They have the same place in one series."
    case .looseName: "A \(label) is the same in loose form."
    case .nearName: "A \(label) is nearly the same."
    case .partOfName: "They agree only in front of their brackets."
    case .withoutCommonWords: "They agree only without words that are often left out."
    case .otherName: "The \(label) differs."
    case .otherNumbers: "The numbers or signs in the \(label) differ."
    case .shares(let name): "They share some of their \(name)."
    case .sharesNone(let name): "They share none of their \(name)."
    case .keptApart: "One file has them as two \(resource.name)."
    case .writtenApart: "The file has both, and writes them differently."
    case .otherKind: "Only one of them is known to be something other than a \(resource.singular)."
    case .idWithoutYear: "The one without a year has an id that the other lacks."
    case .rivals: "Other \(resource.name) fit as well."
    }
  }
}
