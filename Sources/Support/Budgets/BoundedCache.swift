/// A cache that stays small however many different keys clients cause. It holds two generations of entries. When the
/// recent generation is full, the older one is dropped. An entry that is used moves to the recent generation.
///
/// It can be inlined, so that each module has it compiled for its own types.
@usableFromInline
package struct BoundedCache<Key: Hashable, Value> {
  @usableFromInline
  struct Generation {
    @usableFromInline var values = [Key: Value]()
    @usableFromInline var size = 0

    @inlinable init() {}
  }

  @usableFromInline let generationSize: Int
  @usableFromInline let sizeOfValue: (Value) -> Int
  @usableFromInline var recent = Generation()
  @usableFromInline var older = Generation()

  /// - Parameter sizeOfValue: How much of a generation a value takes. By default the size is a number of entries.
  @inlinable
  package init(generationSize: Int, sizeOfValue: @escaping (Value) -> Int = { _ in 1 }) {
    self.generationSize = generationSize
    self.sizeOfValue = sizeOfValue
  }

  package var size: Int { recent.size + older.size }

  @inlinable
  package mutating func value(for key: Key, orMake make: () throws -> Value) rethrows -> Value {
    if let value = value(for: key) { return value }
    let value = try make()
    add(value, for: key)
    return value
  }

  @inlinable
  package mutating func value(for key: Key) -> Value? {
    if let value = recent.values[key] { return value }
    guard let value = older.values[key] else { return nil }
    set(value, for: key)
    return value
  }

  @inlinable
  package mutating func set(_ value: Value, for key: Key) {
    removeValue(for: key)
    add(value, for: key)
  }

  @inlinable
  package mutating func removeValue(for key: Key) {
    if let value = recent.values.removeValue(forKey: key) { recent.size -= sizeOfValue(value) }
    if let value = older.values.removeValue(forKey: key) { older.size -= sizeOfValue(value) }
  }

  @inlinable
  mutating func add(_ value: Value, for key: Key) {
    let size = sizeOfValue(value)
    if recent.size + size > generationSize { older = exchange(&recent, with: Generation()) }
    recent.values[key] = value
    recent.size += size
  }
}
