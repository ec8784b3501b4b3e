/// A catalog's own fields and resources: those that the fixtures store, and the requests that use and change them.
extension Script {
  private static func declare(_ resources: String, _ query: String = "") -> Step {
    .send("PATCH /v1/schema\(query)", #"{"resources":\#(resources)}"#)
  }

  /// Every kind of field and of relationship, with a rename and a conversion after values have been stored.
  static let ownWrites: [Step] = [
    declare(
      """
      {"films":{"fields":{"place":{"kind":"text","indexed":true,"searched":true}}},\
      "copies":{"singular":"copy","fields":{"barcode":{"kind":"text","required":true,"unique":true},\
      "medium":{"kind":"text"},"price":{"kind":"decimal","minimum":0},"discs":{"kind":"integer","default":1},\
      "lent":{"kind":"boolean"},"boughtOn":{"kind":"date"},"checkedAt":{"kind":"timestamp"},"shop":{"kind":"url"},\
      "marks":{"kind":"textList"},"remark":{"kind":"longText","searched":true,"description":"Its état."}},\
      "relationships":{"film":{"to":"films","kind":"manyToOne","inverse":{"name":"copies","deleteRule":"cascade"}}}},\
      "rooms":{"singular":"room","fields":{"name":{"kind":"text","required":true}},\
      "relationships":{"parent":{"to":"rooms","kind":"manyToOne","inverse":"children"},\
      "showpiece":{"to":"copies","kind":"oneToOne","inverse":"shownIn"}}},\
      "evenings":{"singular":"evening","fields":{"theme":{"kind":"text","required":true}},\
      "relationships":{"films":{"to":"films","kind":"manyToMany","inverse":"evenings","ordered":true,\
      "link":{"snack":{"kind":"text"}}}}}}
      """),
    .send(
      "PATCH /v1/films/2",
      """
      {"place":"Top shelf","copies":[{"barcode":"5017","medium":"DVD","price":7.5,"discs":2,"lent":true,\
      "boughtOn":"2019-12-24","checkedAt":"2020-01-02T03:04:05Z","shop":"https://example.com/boutique",\
      "marks":["signé","boxed"],"remark":"A scratch near the rim."},{"barcode":"5024","medium":"Blu-Ray"}]}
      """),
    .send("POST /v1/copies", #"{"barcode":"5031","filmId":4}"#),
    .send("POST /v1/rooms", #"{"name":"House","children":[{"name":"Attic","showpiece":1},{"name":"Cellar"}]}"#),
    .send("POST /v1/rooms", #"{"name":"House"}"#),
    .send("POST /v1/evenings", #"{"theme":"Kites","films":[{"id":4,"link":{"snack":"Mochi"}},2]}"#),
    .send("POST /v1/evenings", #"{"theme":"kites","films":[5]}"#),
    .send("PATCH /v1/films/4", #"{"place":"Floor"}"#),
    declare(
      """
      {"films":{"fields":{"shelf":{"originalName":"place"}}},\
      "copies":{"fields":{"medium":{"kind":"choice","choices":["dvd","bluray"],"values":{"Blu-Ray":"bluray"}}}}}
      """),
  ]

  static let storedOwnParts: [Step] = [
    "/v1/schema?own=true", "/v1/copies", "/v1/rooms?include=children,showpiece&fields.children=id&fields.showpiece=id",
    "/v1/evenings?include=films&fields.films=title", "/v1/films?shelf=top shelf&fields=shelf,copyCount,eveningCount",
    "/v1/films?copies.medium=bluray&fields=id", "/v1/copies?q=scratch&fields=id", "/v1/copies?marks=signe&fields=id",
    "/v1/search?q=atic&in=rooms",
  ].map { .get($0) }

  static let ownRecords: [Step] = [
    .send("POST /v1/copies", #"{"barcode":"5017","price":9}"#), .send("POST /v1/copies", #"{"barcode":"5048"}"#),
    .send("POST /v1/copies", #"{"barcode":"5055","medium":"tape","price":-1}"#),
    .send("PUT /v1/copies/1", #"{"barcode":"5017"}"#), .send("PUT /v1/films/2?fields=shelf", #"{"title":"Short"}"#),
    .send("PATCH /v1/copies?all=true", #"{"marks":{"add":["checked"]}}"#),
    .send("PUT /v1/rooms/3/showpiece", "1"), .send("PUT /v1/rooms/3/parent", "2"),
    .send("POST /v1/evenings/1/films?fields=title", #"{"id":1,"link":{"snack":"Olives"}}"#),
    .send("POST /v1/import?into=copies", "barcode,medium,film\n5062,dvd,tt9900001\n"),
    .send("DELETE /v1/rooms/1?rule=cascade"), .send("DELETE /v1/films/4"),
  ]

  static let schemaChanges: [Step] = [
    .get("/v1/schema", as: .relationships), declare(#"{"films":{"fields":{"title":{"kind":"text"}}}}"#),
    declare(#"{"copies":{"fields":{"barcode":{"kind":"integer"}}}}"#, "?dryRun=true"),
    declare(#"{"copies":{"fields":{"remark":{"kind":"integer"}}}}"#), declare(#"{"evenings":null}"#),
    declare(#"{"evenings":null}"#, "?discard=true"),
    declare(#"{"copies":{"relationships":{"film":{"kind":"manyToMany"}}}}"#), .get("/v1/copies?include=film&fields=id"),
    .send("POST /v1/import?keep=true", "Title,Year,Watched on\nKept Column,1998,2024-03-01\n"),
    .send("PUT /v1/schema?discard=true", #"{"resources":{}}"#),
  ]

  static let schemaCommands: [Step] = [
    .run("schema --db {catalog}", as: .json), .run("schema - --db {catalog}", input: #"{"resources":{}}"#),
    .run("schema - --db {catalog} --discard --dry-run --json", input: #"{"resources":{}}"#, as: .json),
    .run("generate swift --db {catalog}", as: .anything),
  ]
}
