/// Finds the route for a method and a path. In a pattern, a segment like `{id}` matches any one segment.
package struct Router: Sendable {
  package enum Match {
    /// The route's place in the list that the router was made from.
    case found(Int, captures: [String])
    case wrongMethod(allowed: [Method])
    case unknownPath
  }

  private struct Node {
    var literals: [(segment: String, node: Int)] = []
    var wildcard: Int?
    var routes: [(method: Method, index: Int)] = []

    func child(_ segment: String) -> Int? { literals.first { $0.segment == segment }?.node }
  }

  private var nodes = [Node()]

  package init(_ routes: [(method: Method, pattern: String)]) {
    for (index, route) in routes.enumerated() {
      let node = insert(route.pattern)
      nodes[node].routes.append((route.method, index))
    }
  }

  /// HEAD finds the GET route. OPTIONS finds none: its answer is the `allowed` list.
  package func match(_ method: Method, path: String) -> Match {
    guard let (node, captures) = find(path), !nodes[node].routes.isEmpty else { return .unknownPath }
    let wanted = method == .head ? .get : method
    for route in nodes[node].routes where route.method == wanted { return .found(route.index, captures: captures) }
    return .wrongMethod(
      allowed: nodes[node].routes.flatMap { $0.method == .get ? [.get, .head] : [$0.method] } + [.options])
  }

  private mutating func insert(_ pattern: String) -> Int {
    pattern.split(separator: "/").map(String.init).reduce(0) { node, segment in
      let isWildcard = segment.hasPrefix("{")
      if let child = isWildcard ? nodes[node].wildcard : nodes[node].child(segment) { return child }
      if isWildcard { nodes[node].wildcard = nodes.count } else { nodes[node].literals.append((segment, nodes.count)) }
      nodes.append(Node())
      return nodes.count - 1
    }
  }

  /// One trailing slash is ignored. Any other empty segment matches nothing, since `/books//` with an id left out
  /// must not address every book.
  private func find(_ path: String) -> (node: Int, captures: [String])? {
    var path = path
    return path.withUTF8 { bytes in
      guard bytes.first == UInt8(ascii: "/") else { return nil }
      var node = 0
      var start = 1
      var captures: [String] = []
      while start < bytes.count {
        let end = bytes[start...].firstIndex(of: UInt8(ascii: "/")) ?? bytes.count
        guard end > start, let segment = Self.decode(UnsafeBufferPointer(rebasing: bytes[start..<end])) else {
          return nil
        }
        if let child = nodes[node].child(segment) {
          node = child
        } else if let child = nodes[node].wildcard {
          node = child
          captures.append(segment)
        } else {
          return nil
        }
        start = end + 1
      }
      return (node, captures)
    }
  }

  private static func decode(_ segment: UnsafeBufferPointer<UInt8>) -> String? {
    let isEncoded = segment.contains { $0 == UInt8(ascii: "%") || $0 == UInt8(ascii: "+") }
    return isEncoded ? QueryString.decode(ArraySlice(segment)) : String(decoding: segment, as: UTF8.self)
  }
}
