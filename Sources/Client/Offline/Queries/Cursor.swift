import Foundation
import MarqueeClient
import MarqueeText

/// A place in a sorted list: the sort values of the record before it. The server cannot read a copy's cursors.
struct Cursor {
  let values: [StoredValue]

  init(values: [StoredValue]) { self.values = values }

  init(token: String, keyCount: Int) throws {
    let parts = Data(base64Encoded: token).flatMap { try? JSON.value(in: $0) as [String] } ?? []
    values = parts.compactMap { part in
      let body = String(decoding: part.utf8.dropFirst(), as: UTF8.self)
      return switch part.unicodeScalars.first {
      case "n": .null
      case "i": Int(body).map(StoredValue.integer)
      case "d": Double(body).map(StoredValue.decimal)
      case "t": .text(body)
      default: nil
      }
    }
    guard values.count == keyCount else {
      throw InvalidValue("is not one that the copy gave for this order; start again from the first page")
    }
  }

  /// Each value has a letter for its type in front, so that no number is rounded on its way through JSON.
  func token() throws -> String {
    let parts = values.map { value in
      switch value {
      case .null: "n"
      case .integer(let number): "i\(number)"
      case .decimal(let number): "d\(number)"
      case .text(let text): "t\(text)"
      }
    }
    return try JSON.data(of: parts).base64EncodedString()
  }
}
