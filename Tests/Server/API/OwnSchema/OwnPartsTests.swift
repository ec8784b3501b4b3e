import MarqueeJSON
import MarqueeSQL
import Testing

/// What the model tests do not try on a catalog's own parts.
@Suite struct OwnPartsTests {
  let catalog: TestCatalog

  init() throws { catalog = try TestCatalog.shelf() }

  @Test func `a PUT from a program that does not know a film's own fields leaves them alone`() {
    catalog.declare(field: "shelf", ["required": true, "default": "Box"])
    #expect(catalog.put("/v1/films/1", ["title": "Toys"])["shelf"] == "A1")
    #expect(catalog.put("/v1/copies/1", ["barcode": "B1"])["format"] == .null)
  }

  @Test func `a known unique value is an upsert, and two that name two records are refused`() {
    catalog.declare(["copies": ["fields": ["serial": ["kind": "integer", "unique": true]]]])
    #expect(catalog.post("/v1/copies", ["barcode": "b1", "serial": 7]).status == 200)
    #expect(catalog.post("/v1/copies", ["serial": 7, "format": "VHS"]).id == 1)
    let answer = catalog.post("/v1/copies", ["barcode": "B2", "serial": 7])
    #expect(answer.status == 409 && answer["recordCount"] == 2)
  }

  @Test func `a label matches inside a graph unless a unique value differs`() {
    let fields: JSONValue = [
      "name": ["kind": "text", "required": true], "code": ["kind": "integer", "unique": true],
      "city": ["kind": "text", "required": true],
    ]
    catalog.declare([
      "venues": [
        "singular": "venue", "fields": fields,
        "relationships": ["films": ["to": "films", "kind": "manyToMany", "inverse": "venues"]],
      ]
    ])
    catalog.post("/v1/venues", ["name": "Rex", "code": 1, "city": "Paris"])
    #expect(catalog.post("/v1/films/1/venues", ["name": "REX"]).id == 1)
    #expect(catalog.post("/v1/films/1/venues", ["name": "Rex", "code": 2]).places == ["/city"])
    #expect(catalog.post("/v1/films/1/venues", ["name": "Rex", "code": 2, "city": "Bonn"]).id == 2)
  }

  @Test func `a one-to-one partner can be given inside a graph, from either side`() {
    catalog.declare([
      "posters": [
        "singular": "poster", "fields": ["name": ["kind": "text", "required": true]],
        "relationships": ["film": ["to": "films", "kind": "oneToOne", "inverse": "poster"]],
      ]
    ])
    #expect(catalog.patch("/v1/films/1?include=poster", ["poster": ["name": "First"]])["poster.name"] == "First")
    #expect(catalog.patch("/v1/films/1?include=poster", ["poster": ["name": "Second"]])["poster.id"] == 2)
    #expect(catalog.get("/v1/posters/1")["filmId"] == .null)
    #expect(catalog.post("/v1/posters", ["name": "Third", "film": ["title": "Toy Story"]]).code == "duplicate")
    #expect(catalog.patch("/v1/films/2", ["poster": 2]).detail.contains("Unlink those two first"))
    #expect(catalog.patch("/v1/films?id=2,3", ["poster": 1]).code == "duplicate")
    #expect(catalog.patch("/v1/posters?all=true", ["film": 5]).code == "duplicate")
  }

  @Test func `a link needs its required fields`() {
    let link: JSONValue = ["year": ["kind": "integer", "required": true]]
    catalog.declare([
      "films": [
        "relationships": [
          "lentTo": [
            "to": "people", "kind": "manyToMany", "inverse": ["name": "loans", "count": "loanCount"], "link": link,
          ]
        ]
      ]
    ])
    #expect(catalog.patch("/v1/films/1", ["lentTo": [["name": "Ann"]]]).places == ["/lentTo/0/link/year"])
    #expect(catalog.patch("/v1/films/1", ["lentTo": [["name": "Ann", "link": ["year": 2020]]]])["personCount"] == 1)
    #expect(catalog.put("/v1/films/1/lentTo/1").status == 204)
    #expect(catalog.put("/v1/films/1/lentTo/1", ["year": .null]).status == 422)
  }

  @Test func `a delete reports each relationship under a key of its own`() {
    catalog.declare([
      "shops": [
        "singular": "shop", "relationships": ["films": ["to": "films", "kind": "manyToMany", "inverse": "shops"]],
      ]
    ])
    catalog.post("/v1/shops", ["films": [1]])
    let report = catalog.delete("/v1/films/1?rule=nullify")
    #expect(report["deleted.copies"] == 2)
    #expect(
      report["unlinked"].without(["crew", "collections", "coStudios", "episodes"]) == [
        "films": 0, "copies": 0, "characters": 2, "cast": 0, "shop.films": 1,
      ])
    #expect(catalog.delete("/v1/films/2?rule.copies=nullify")["unlinked.copies"] == 1)
  }

  @Test func `a field that is named like a parameter is filtered with its operator`() {
    #expect(catalog.get("/v1/copies?format.eq=dvd").ids == [1])
    #expect(catalog.get("/v1/copies?format=dvd").detail.contains("format.eq=VALUE"))
    #expect(catalog.delete("/v1/copies?format=dvd").detail.contains("format.eq=VALUE"))
  }

  @Test func `an import fills own fields and relationships, and says what it cannot read`() {
    catalog.declare([
      "films": [
        "fields": [
          "lent": ["kind": "boolean"], "price": ["kind": "decimal"],
          "distributor": ["kind": "choice", "choices": ["None", "Gaumont"]],
          "owner": ["kind": "text", "required": true, "default": "Me"],
        ]
      ]
    ])
    let report = catalog.upload(
      "title,Shelf,Watched on,lent,price,distributor,copies\nUp,C3,31/01/2020,Yes,-2.50,None,U1|U2\nCars,,02/03/2020,maybe,\"1,234\",gaumont,\n"
    )
    #expect(report["warnings"].array?.map { $0.at("value") } == ["maybe", "1,234"], "\(report.text)")
    let names = "shelf,watchedOn,lent,price,distributor,owner,copyCount"
    #expect(
      catalog.get("/v1/films?id.gt=8&format=csv&fields=\(names)").text
        == "id,shelf,watchedOn,lent,price,distributor,owner,copyCount\r\n9,C3,2020-01-31,true,-2.5,None,Me,2\r\n10,,2020-03-02,,,Gaumont,Me,0\r\n"
    )
    #expect(catalog.upload(#"[{"title": "Brave", "lent": false}]"#)["warningCount"] == 0)
    catalog.declare(field: "owner", ["default": .null])
    #expect(catalog.upload("title\nCoco\n")["warnings.0.detail"].string?.hasPrefix("The row has no owner") == true)
  }

  @Test func `a CSV list has its own columns after the built-in fields, and can be imported again`() throws {
    let (plain, list) = (
      try TestCatalog.sample().get("/v1/films?format=csv").text, catalog.get("/v1/films?format=csv").text
    )
    let header = plain.prefix { $0 != "\r\n" }.replacing(",studioId", with: ",shelf,watchedOn,studioId")
    #expect(list.hasPrefix(header.replacing(",version", with: ",copyCount,version")))
    let other = try TestCatalog()
    other.declare(TestCatalog.shelfSchema)
    #expect(other.upload(list, "strict=true").status == 200 && other.count("films", "shelf=a1") == 2)
  }

  @Test func `an export removes no declaration of the catalog that it is loaded into`() throws {
    let prepared = try TestCatalog()
    prepared.declare(field: "lent", ["kind": "boolean", "default": false])
    #expect(prepared.upload(catalog.get("/v1/export").text).detail.contains("/resources/films/fields/lent"))
    #expect(prepared.upload(try TestCatalog.sample().get("/v1/export").text).status == 200)
    #expect(prepared.count("films", "lent=false") == 8)
  }

  @Test(arguments: [
    ("UPDATE films SET own_2_key = 'x' WHERE id = 1", "text:"),
    ("UPDATE films SET own_3 = 'soon' WHERE id = 1", "values:"),
    ("UPDATE films SET own_6_inverse_count = 9", "counts:"), ("DELETE FROM own_1_search", "search index:"),
  ])
  func `the audit finds faults in own parts`(damage: String, fault: String) throws {
    #expect(try catalog.faults == [])
    try catalog.database.connect(as: .migrator).run(script: damage)
    #expect(try catalog.faults.map { $0.hasPrefix(fault) } == [true])
  }

  @Test func `a column that an own field takes still tells films apart`() {
    catalog.declare(["films": ["fields": ["year": ["kind": "integer"], "name": ["kind": "text"]]]])
    #expect(catalog.upload("Name,Year\nDune,1984\nDune,2021\n")["created.films"] == 2)
    #expect(catalog.count("films", "title=Dune&name=Dune&releaseYear=2021&year=2021") == 1)
  }
}
