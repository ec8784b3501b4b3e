/// A place inside a JSON document (RFC 6901).
package struct JSONPointer: Hashable, Sendable {
  package static let root = JSONPointer(text: "")

  package let text: String

  package subscript(index: Int) -> JSONPointer { JSONPointer(text: "\(text)/\(index)") }

  package subscript(key: String) -> JSONPointer {
    var text = text + "/"
    for scalar in key.unicodeScalars {
      switch scalar {
      case "~": text += "~0"
      case "/": text += "~1"
      default: text.unicodeScalars.append(scalar)
      }
    }
    return JSONPointer(text: text)
  }
}
