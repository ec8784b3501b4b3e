import MarqueeModel

/// A cache that stays small however many different keys clients cause. It holds two generations of entries. When the
/// recent generation is full, the older one is dropped.
package struct BoundedCache<Key: Hashable, Value> {
  private let generationSize: Int
  private var recent: [Key: Value] = [:]
  private var older: [Key: Value] = [:]

  package init(generationSize: Int) { self.generationSize = generationSize }

  package mutating func value(for key: Key, orMake make: () throws -> Value) rethrows -> Value {
    if let value = recent[key] { return value }
    let value = try older.removeValue(forKey: key) ?? make()
    if recent.count == generationSize {
      older = recent
      recent = [:]
    }
    recent[key] = value
    return value
  }
}
