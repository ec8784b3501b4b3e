import Foundation
import MarqueeHTTP
import MarqueeJSON
import Testing

@Suite struct ReleaseComparisonTests {
  typealias Change = (format: OutputFormat, old: String, new: String)

  private let observer = Observer()

  private func differences(_ change: Change, comparesWording: Bool = false) throws -> [String] {
    let results = try [change.old, change.new].map {
      try observer.result(of: Answer(status: 200, headers: [:], bytes: Array($0.utf8)), as: change.format)
    }
    return Comparison(comparesWording: comparesWording).differences(from: results[0], to: results[1])
  }

  private func differences(from old: Headers, to new: Headers, status: Int = 200) throws -> [String] {
    Comparison().differences(
      from: try observer.result(of: Answer(status: 200, headers: old, bytes: [])),
      to: try observer.result(of: Answer(status: status, headers: new, bytes: [])))
  }

  static let breaks: [Change] = [
    (.json, #"{"a":{"b":null}}"#, #"{"a":{}}"#), (.json, #"{"a":[{"b":1}]}"#, #"{"a":[{"b":2}]}"#),
    (.json, #"{"a":1}"#, #"{"a":"1"}"#), (.json, #"{"a":null}"#, #"{"a":{}}"#), (.json, "[1,2]", "[2,1]"),
    (.json, "[1]", "[1,2]"), (.json, "{}", ""), (.json, "{\n}", "{}"), (.json, "\"e\u{301}\"", "\"\u{E9}\""),
    (.json, #"{"detail":"Wrong."}"#, #"{"detail":""}"#),
    (.json, #"{"next":"/a?cursor=x"}"#, #"{"next":"/b?cursor=x"}"#),
    (.json, #"{"at":"2001-02-03T04:05:06Z"}"#, #"{"at":"2001-02-03T04:05:07Z"}"#),
    (.jsonLines, "{}\n{}\n", "{}\n"), (.text, "ok\n", "ok\nmore\n"), (.text, "", "more"), (.anything, "a", ""),
    (.csv, "a,b\n1,2\n", "a,c,b\n1,3,2\n"), (.csv, "a,b\n1,2\n", "a\n1\n"), (.csv, "a,b\n1,2\n", "a,b\n1,2,3\n"),
    (.csv, "a\n\"1,2\"\n", "a\n\"1,3\"\n"), (.csv, "a\n1\n", "a\n1\n2\n"), (.csv, "a\r\n", "a\n"),
    (.events, "id: 1\ndata: {}\n\n", "id: 2\ndata: {}\n\n"), (.events, "data: {}\n\n", "event: a\ndata: {}\n\n"),
    (.help, "  --db FILE  A\n  --port N  B\n", "  --db FILE  A\n"), (.metrics, "a{b=\"c\"} 1\n", "a{d=\"c\"} 1\n"),
    (.relationships, #"[{"name":"a","minimum":1}]"#, #"[{"name":"a","minimum":0},{"name":"b","minimum":1}]"#),
    (.export, #"{"resource":"films","record":{"id":1}}"#, #"{"resource":"movies","record":{"id":1}}"#),
  ]

  static let additions: [Change] = [
    (.json, #"{"a":[{"b":1}]}"#, #"{"c":2,"a":[{"d":3,"b":1}]}"#),
    (.json, #"{"detail":"Wrong."}"#, #"{"detail":"Not right."}"#),
    (.json, #"{"next":"/a?cursor=x"}"#, #"{"next":"/a?cursor=y"}"#), (.csv, "a,b\n1,2\n", "a,b,c\n1,2,\"3,\n4\"\n"),
    (.events, "data: {}\n\n", "retry: 5\n\n:\n\ndata: {\"a\":1}\n\n"),
    (.help, "  --db FILE  A\n", "  --new  B\n  --db FILE  C\n"),
    (.migrations, "the catalog is up to date\n", "applied 2: recount\n"),
    (.export, #"{"resource":"films"}"#, #"{"resource":"collections"}"# + "\n" + #"{"resource":"films"}"#),
  ]

  @Test(arguments: breaks)
  func `a removed, changed or moved part of a body is a difference`(change: Change) throws {
    #expect(try !differences(change).isEmpty)
  }

  @Test(arguments: additions)
  func `an allowed addition or rewording is no difference`(change: Change) throws {
    #expect(try differences(change) == [])
  }

  @Test func `a reworded detail is a difference when wording is compared`() throws {
    #expect(try differences((.json, #"{"detail":"A"}"#, #"{"detail":"B"}"#), comparesWording: true).count == 1)
  }

  @Test func `a stored time that becomes the current time is a difference`() throws {
    let now = Date.now.formatted(.iso8601)
    #expect(try differences((.json, #""2001-02-03T04:05:06Z""#, "\"\(now)\"")).count == 1)
  }

  @Test func `a changed status or a lost header is a difference`() throws {
    #expect(try differences(from: [:], to: [:], status: 201).count == 1)
    #expect(try differences(from: ["Location": "/a"], to: [:]).count == 1)
    #expect(try differences(from: ["Vary": "Accept, Origin"], to: ["Vary": "Origin"]).count == 1)
  }

  @Test func `an answer may gain headers and entries of Vary`() throws {
    #expect(try differences(from: ["Vary": "Origin"], to: ["Vary": "Accept, Origin", "Changeset": "1"]) == [])
  }

  @Test func `only the version in an ETag is compared`() throws {
    #expect(try differences(from: ["ETag": "\"1-aa\""], to: ["ETag": "\"1-bb\""]) == [])
    #expect(try differences(from: ["ETag": "\"1-aa\""], to: ["ETag": "\"2-aa\""]).count == 1)
  }
}
