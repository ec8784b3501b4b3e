import Foundation
import MarqueeHTTP
import MarqueeJSON
import Testing

@Suite struct SearchScriptTests {
  private static let firstResults = [
    "Ёж и мельница": ["еж и мельница", "мельница еж", "еж и мельнца"], "Старая мельница": ["старая мёльница"],
    "もりのラジオ": ["モリノラジオ", "らじお"], "カモメ通り": ["かもめ"], "أمل الطاحونة": ["امل", "أَمَل الطّاحونه"],
    "오래된 방앗간": ["오래되", "오랟", "오래ㄷ", "오래도", "오ㄹ", "오래된 방앗가", "방앗ㄱ", "방아"],
    "老磨坊的愛情": ["老磨坊的爱情", "爱情"], "ทะเลสีเงิน": ["สีเงิน", "เลสี", "ทะเล สีเงิน", "เงิน ทะเล"],
    "The Old Mill": ["old mill 1961"],
  ]

  private let catalog: TestCatalog

  init() throws { catalog = try TestCatalog() }

  private func importCases() throws {
    catalog.upload(try String(contentsOfFile: Environment.root + "/Tests/Cases/search-scripts.csv", encoding: .utf8))
  }

  @Test func `a title is found as people type its script`() throws {
    try importCases()
    for (title, texts) in Self.firstResults {
      for text in texts { #expect(catalog.found(text).first == title, "\(text)") }
    }
    #expect(try catalog.faults == [])
  }

  @Test(arguments: ["爱情故事": "愛情", "سما": "سماء", "مُحَمَّد": "محمد", "작은 달걀": "닭", "붉은 닭": "달", "ทะเล สีเงิน": "เลสี"])
  func `a stored name is forgiven as a typed one is`(title: String, text: String) {
    catalog.addFilms(titled: [title])
    #expect(catalog.found(text) == [title])
  }

  @Test func `the letters of a Thai text must follow each other in one name`() {
    catalog.post("/v1/films", ["title": "ทะเล", "originalTitle": "สีเงิน"])
    #expect(catalog.found("ลส") == [])
    #expect(catalog.found("ลท") == [])
  }

  @Test(arguments: [["Ёж", "Еж"], ["かもめ", "カモメ"], ["أمل", "امل"], ["愛", "爱"]])
  func `the name that was typed comes before one that is only forgiven`(titles: [String]) {
    catalog.addFilms(titled: titles)
    #expect(catalog.found(titles[0]) == titles)
    #expect(catalog.found(titles[1]) == titles.reversed())
  }

  @Test func `a forgiven whole name comes before a name that only starts with the text`() {
    catalog.addFilms(titled: ["Ежевика", "Ёж"])
    #expect(catalog.found("еж") == ["Ёж", "Ежевика"])
  }

  @Test func `lists and filters forgive nothing`() throws {
    try importCases()
    for text in ["котел", "かもめ", "امل", "爱情", "오랟", "สีเงิน"] {
      for name in ["q", "title"] {
        #expect(catalog.count("films", QueryString.encode([QueryItem(name, text)])) == 0, "\(name)=\(text)")
      }
    }
  }

  @Test func `a text of characters that are all forgiven away, or of very many, is answered`() {
    catalog.addFilms(titled: ["ء", "ก"])
    #expect(catalog.found("ء") == ["ء"])
    #expect(catalog.found(String(repeating: "ก", count: 1000)) == [])
  }

  @Test func `the upgrade from version 2 indexes the stored names again`() throws {
    let folder = TemporaryFolder()
    let database = try folder.databaseOfSecondVersion(
      after: """
        INSERT INTO films (id, title, title_key, sort_title_key, character_count, cast_count, version, created_at, updated_at)
        VALUES (1, 'Ёж', 'ёж', 'ёж', 0, 0, 1, 0, 0);
        UPDATE films SET original_title = 'Se7en', original_title_key = 'se7en';
        INSERT INTO film_search (rowid, document) VALUES (1, '¦ёж ¦se7en ¶ёж ¶se7en');
        UPDATE counters SET value = 1 WHERE name = 'films'
        """)
    let upgraded = try TestCatalog(on: database)
    #expect(upgraded.found("еж") == ["Ёж"])
    #expect(upgraded.found("se7ne") == ["Ёж"])
    #expect(try upgraded.faults == [])
  }
}
