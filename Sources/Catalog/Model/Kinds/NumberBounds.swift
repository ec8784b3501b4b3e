import MarqueeJSON

/// The options `minimum` and `maximum`, which both whole numbers and decimals have. `nil` means that there is no bound
/// besides the limit of `Int` or `Double`.
struct NumberBounds {
  static let optionNames = ["minimum", "maximum"]

  let minimum: JSONNumber?
  let maximum: JSONNumber?

  var options: JSONObject {
    var options: JSONObject = [:]
    options["minimum"] = minimum.map(JSONValue.number)
    options["maximum"] = maximum.map(JSONValue.number)
    return options
  }

  /// The words that follow "a number" in a message, such as " from 0 to 10".
  var phrase: String {
    let start = minimum.map { " from \($0.literal)" }
    return (start ?? "") + (maximum.map { " \(start == nil ? "up " : "")to \($0.literal)" } ?? "")
  }

  var example: JSONValue { .number(minimum ?? maximum ?? JSONNumber(1)) }

  /// Reads the bounds of a declaration. A bound that is refused is left open.
  static func range<Number: Comparable>(
    in options: JSONObject, within widest: ClosedRange<Number>, of expectation: String,
    reading read: (JSONValue) -> Number?, at pointer: JSONPointer, refuse: (JSONPointer, String) -> Void
  ) -> ClosedRange<Number> {
    var bounds = [widest.lowerBound, widest.upperBound]
    for (place, name) in optionNames.enumerated() {
      guard let json = options[name] else { continue }
      if let number = read(json) {
        bounds[place] = number
      } else {
        refuse(pointer[name], "'\(name)' must be \(expectation), not \(json.excerpt).")
      }
    }
    guard bounds[0] <= bounds[1] else {
      refuse(pointer["maximum"], "'maximum' must not be below 'minimum', which is \(options["minimum"]?.text ?? "").")
      return bounds[0]...widest.upperBound
    }
    return bounds[0]...bounds[1]
  }
}

extension JSONNumber {
  /// Converts a boolean, a number or a text to a number. JSON allows no leading zeros, so a code such as `007` gives
  /// `nil`.
  init?(converting json: JSONValue) {
    if case .bool(let isTrue) = json {
      self.init(isTrue ? 1 : 0)
      return
    }
    guard case .number(let number)? = try? JSONParser.parse(json.asText) else { return nil }
    self = number
  }
}
