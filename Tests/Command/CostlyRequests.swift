import MarqueeArchives
import MarqueeHTTP
import MarqueeJSON
import Testing

/// Small requests and files that ask for a great deal of work or memory, for `OverloadTests`.
struct CostlyRequests {
  /// Sends an admin's key with every request.
  struct Admin: Client {
    let server: ServerProgram
    let key: String

    func send(_ method: String, _ target: String, bytes: [UInt8], headers: Headers) -> Answer {
      var headers = headers
      headers["Authorization"] = "Bearer \(key)"
      return server.send(method, target, bytes: bytes, headers: headers)
    }
  }

  struct Request: Sendable {
    let name: String
    /// What it may get from a server that has nothing else to do.
    let statuses: Set<Int>
    let send: @Sendable () -> [Answer]
  }

  let all: [Request]

  /// Adds the records and the declarations that make the requests costly.
  init(preparing admin: Admin) throws {
    try AlikeFilms.fill(admin, films: 50_000)
    try CrowdedFilm.fill(admin, size: 5000)
    try admin.addLinkedBoxes(side: 1000)
    let workbooks = SwellingFiles.workbooks(count: 12, textBytes: 110_000_000)
    let library = SwellingFiles.kodiLibrary(films: 6000, nameSize: 100_000)
    let sharedText = SwellingFiles.workbook(textSize: 4_000_000, uses: 1000)
    let list = SwellingFiles.listToKeep(films: 100_000)
    let note: JSONValue = ["kind": "text", "default": "New"]
    all = [
      Request(name: "statistics across two links", statuses: [400, 503]) {
        [admin.get(CrowdedFilm.statistics + "&format=csv")]
      },
      Request(name: "eight pages of duplicates", statuses: [200]) {
        inParallel(8) { _ in admin.get(AlikeFilms.duplicates) }
      },
      Request(name: "an archive of workbooks", statuses: [200]) { [admin.upload(bytes: workbooks, "dryRun=true")] },
      Request(name: "long element names", statuses: [413, 422]) { [admin.upload(bytes: library)] },
      Request(name: "a long shared text", statuses: [413, 422]) { [admin.upload(bytes: sharedText)] },
      Request(name: "an import that adds a field", statuses: [200]) { [admin.upload(bytes: list, "keep=true")] },
      Request(name: "a field for a million links, beside an unread download", statuses: [200]) {
        let download = Wire(port: admin.server.port, receiveBuffer: 2048).request("GET", "/v1/films?format=jsonl")
        defer { withExtendedLifetime(download) {} }
        return [
          download.answer(hasBody: false), admin.declare(boxTags: ["link": ["note": note]]),
          admin.declare(boxTags: ["link": ["note": .null]], "discard=true"),
        ]
      },
    ]
  }

  /// Takes the schema to its limits, and returns the request for its OpenAPI documents.
  static func largestDocuments(preparing admin: Admin) throws -> Request {
    // This leaves room for the two resources of the other requests.
    try #require(admin.declareLargestSchema(resources: 98).status == 200)
    return Request(name: "the documents of the largest schema", statuses: [200]) {
      [admin.get("/openapi.yaml"), admin.get("/openapi.json")]
    }
  }
}
