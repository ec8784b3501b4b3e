import MarqueeModel

/// The links of one junction that a batch has read or made.
final class HeldLinks {
  private struct Ends: Hashable {
    let ownerID: Int
    let memberID: Int

    init(_ key: Link.Key) {
      ownerID = key.ownerID
      memberID = key.memberID
    }
  }

  private let junction: Junction
  private var links: [Link] = []
  private var places: [Ends: Int] = [:]
  /// By owner. It is made only when it is first asked for.
  private var membersByOwner: [Int: [Int]]?
  /// The links from this place on have yet to be written.
  private var firstUnwritten = 0
  private var firstMade = 0
  /// The owners whose stored links have all been read.
  var completeOwners: Set<Int> = []
  /// The highest position that is held for each owner.
  private(set) var highestPositions: [Int: Int] = [:]
  /// The same among the stored links, where the database has been asked.
  var highestStoredPositions: [Int: Int] = [:]

  init(_ junction: Junction) { self.junction = junction }

  subscript(key: Link.Key) -> Link? { places[Ends(key)].map { links[$0] } }

  var made: [Link] { Array(links[firstMade...]) }

  func memberIDs(of ownerID: Int) -> [Int] {
    if let membersByOwner { return membersByOwner[ownerID] ?? [] }
    var members: [Int: [Int]] = [:]
    for (place, link) in links.enumerated() where places[Ends(link.key)] == place {
      members[link.key.ownerID, default: []].append(link.key.memberID)
    }
    membersByOwner = members
    return members[ownerID] ?? []
  }

  /// It must be called before any link is added.
  func noteRead(_ stored: [Link]) {
    places.reserveCapacity(2 * (links.count + stored.count))
    stored.forEach(add)
    firstMade = links.count
    firstUnwritten = links.count
  }

  func add(_ link: Link) {
    let isNew = places.updateValue(links.count, forKey: Ends(link.key)) == nil
    links.append(link)
    if isNew { membersByOwner?[link.key.ownerID, default: []].append(link.key.memberID) }
    guard let position = junction.position.flatMap({ link[$0].integer }) else { return }
    highestPositions[link.key.ownerID] = max(position, highestPositions[link.key.ownerID] ?? 0)
  }

  /// Gives a link other values, but not another position. Returns `false`, and does nothing, if it has been written.
  func replaceUnwritten(with link: Link) -> Bool {
    guard let place = places[Ends(link.key)], place >= firstUnwritten else { return false }
    links[place] = link
    return true
  }

  func takeUnwritten() -> [Link] { Array(links[exchange(&firstUnwritten, with: links.count)...]) }
}
