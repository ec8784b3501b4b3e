import MarqueeModel

/// How closely the names of two descriptions agree. The closest comes first.
enum NameAgreement: Comparable {
  /// The labels differ at most in case and accents.
  case exact
  case loose
  /// Only one has an article, only a part of a name with brackets agrees, or neither name is a label. Different films
  /// often agree in this way, as `Batman` and `The Batman` do.
  case looseInPart
  case near
  case withoutCommonWords
  /// Both have something else in brackets.
  case beforeBrackets
  /// The letters agree, but the numbers or the signs do not.
  case otherNumbers
  case none

  init(_ first: Description, _ second: Description) {
    if let one = first.label, let other = second.label, Value.text(one).isAlike(.text(other)) {
      self = .exact
      return
    }
    let triesNear = first.resource.nameKeys != nil
    let others = Dictionary(grouping: second.namedVariants) { Self.key(of: $0.variant, triesNear: triesNear) }
    self = .none
    for one in first.namedVariants {
      for other in others[Self.key(of: one.variant, triesNear: triesNear)] ?? [] {
        let agreement = Self(one.variant, other.variant)
        self = min(self, agreement == .loose && !one.isLabel && !other.isLabel ? .looseInPart : agreement)
      }
    }
  }

  /// The two variants have the same key.
  private init(_ one: LooseForm.Variant, _ other: LooseForm.Variant) {
    let isSameText = one.text == other.text
    // A near title may spell its numbers out.
    let comparesNumbers = isSameText || !(one.numbers.isEmpty || other.numbers.isEmpty)
    if one.kind == .inBrackets, other.kind == .inBrackets {
      // Lists put all kinds of remarks in brackets.
      self = .none
    } else if one.signs != other.signs || (comparesNumbers && one.numbers != other.numbers) {
      self = .otherNumbers
    } else if one.kind == .beforeBrackets, other.kind == .beforeBrackets {
      self = .beforeBrackets
    } else if one.kind == .withoutCommonWords || other.kind == .withoutCommonWords {
      self = .withoutCommonWords
    } else {
      let isWhole = one.kind == .whole && other.kind == .whole && one.hadArticle == other.hadArticle
      self = !isSameText ? .near : isWhole ? .loose : .looseInPart
    }
  }

  /// Two variants are compared only if they have the same key.
  static func key(of variant: LooseForm.Variant, triesNear: Bool) -> Int {
    triesNear ? NearForm.key(of: variant.text) : variant.text.hashValue
  }
}

extension Description {
  fileprivate var namedVariants: [(variant: LooseForm.Variant, isLabel: Bool)] {
    variants.ofLabel.map { ($0, true) } + variants.ofOthers.map { ($0, false) }
  }
}
