import MarqueeJSON
import Testing

@Suite struct LinkFilterTests {
  let catalog: TestCatalog

  init() throws {
    catalog = try TestCatalog.sample()
    catalog.put(
      "/v1/films/1/cast", [["name": "Tom", "link": ["role": "Woody"]], ["name": "Tim", "link": ["role": "Buzz"]]])
    catalog.put("/v1/films/2/cast", [["name": "Tim", "link": ["role": "Wöody"]], ["name": "Tom"]])
  }

  @Test(arguments: [
    ("/v1/films?cast.link.role=woody", [1, 2]), ("/v1/films?cast.name=Tom&cast.link.role=Woody", [1]),
    ("/v1/films?filter=cast.any(link.role+%3D+null)", [2]),
    ("/v1/films?castCount.gt=0&filter=cast.all(link.role+!%3D+null)", [1]),
    ("/v1/studios?films.cast.link.billing=2&films.cast.link.role=Buzz", [1]),
    ("/v1/people/2/films?link.role.startsWith=wo", [2]),
    ("/v1/films/1/cast?sort=link.role", [2, 1]),
  ])
  func `a filter on a link binds to the same link as the filters beside it`(target: String, ids: [Int]) {
    #expect(catalog.walkIDs("\(target)&limit=1") == ids)
  }

  @Test(arguments: [
    ("/v1/films?link.role=x", "where there is none"), ("/v1/films?cast.link.rol=x", "Did you mean 'role'?"),
  ])
  func `a filter on a link that is not there says so`(target: String, remedy: String) {
    #expect(catalog.get(target).detail.contains(remedy))
  }

  @Test func `a rule for one relationship wins over the plain rule`() {
    let report = catalog.delete("/v1/films/3?rule=deny&rule.characters=cascade")
    #expect(report["deleted.characters"] == 1, "\(report.text)")
    #expect(catalog.delete("/v1/films/1?rule.character=cascade").detail.contains("Did you mean 'characters'?"))
  }

  @Test func `a bound on a link's position holds beside a filter that collects ids`() throws {
    let catalog = try TestCatalog.sample()
    catalog.patch("/v1/films?all=true", ["genres": ["Comedy"]])
    #expect(catalog.get("/v1/characters/2/films?genres.gte=a&link.billing.lte=1").ids == [])
    #expect(catalog.get("/v1/characters/2/films?genres.gte=a&link.billing.lte=2").ids == [1, 2])
  }
}
