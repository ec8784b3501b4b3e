/// Finds the endpoint for a method and a path. In a pattern, a segment like `{id}` matches any one segment.
package struct Router<Endpoint: Sendable>: Sendable {
  package enum Match {
    case found(Endpoint, captures: [String])
    case wrongMethod(allowed: [Method])
    case unknownPath
  }

  private let paths: PathTree
  private let methods: [[(method: Method, endpoint: Endpoint)]]

  package init(_ routes: [(method: Method, pattern: String, endpoint: Endpoint)]) {
    var paths = PathTree()
    let nodes = routes.map { paths.insert($0.pattern) }
    var methods = [[(method: Method, endpoint: Endpoint)]](repeating: [], count: paths.count)
    for (node, route) in zip(nodes, routes) { methods[node].append((route.method, route.endpoint)) }
    self.paths = paths
    self.methods = methods
  }

  /// HEAD finds the GET endpoint. OPTIONS finds none: its answer is the `allowed` list.
  package func match(_ method: Method, path: String) -> Match {
    guard let (node, captures) = paths.find(path), !methods[node].isEmpty else { return .unknownPath }
    let wanted = method == .head ? .get : method
    for entry in methods[node] where entry.method == wanted { return .found(entry.endpoint, captures: captures) }
    return .wrongMethod(
      allowed: methods[node].flatMap { $0.method == .get ? [.get, .head] : [$0.method] } + [.options])
  }
}

/// The patterns, apart from `Router` so that the search is compiled for concrete types.
private struct PathTree {
  private struct Node {
    var literals: [(segment: String, node: Int)] = []
    var wildcard: Int?

    func child(_ segment: String) -> Int? { literals.first { $0.segment == segment }?.node }
  }

  private var nodes = [Node()]

  var count: Int { nodes.count }

  mutating func insert(_ pattern: String) -> Int {
    pattern.split(separator: "/").map(String.init).reduce(0) { node, segment in
      let isWildcard = segment.hasPrefix("{")
      if let child = isWildcard ? nodes[node].wildcard : nodes[node].child(segment) { return child }
      if isWildcard { nodes[node].wildcard = nodes.count } else { nodes[node].literals.append((segment, nodes.count)) }
      nodes.append(Node())
      return nodes.count - 1
    }
  }

  /// One trailing slash is ignored. Any other empty segment matches nothing, since `/films//` with an id left out
  /// must not address every film.
  func find(_ path: String) -> (node: Int, captures: [String])? {
    var rest = Array(path.utf8)[...]
    guard rest.popFirst() == UInt8(ascii: "/") else { return nil }
    var node = 0
    var captures: [String] = []
    while !rest.isEmpty {
      let end = rest.firstIndex(of: UInt8(ascii: "/")) ?? rest.endIndex
      guard end > rest.startIndex, let segment = QueryString.decode(rest[..<end]) else { return nil }
      if let child = nodes[node].child(segment) {
        node = child
      } else if let child = nodes[node].wildcard {
        node = child
        captures.append(segment)
      } else {
        return nil
      }
      rest = rest[end...].dropFirst()
    }
    return (node, captures)
  }
}
