extension Script {
  private static let filmsFile = """
    Movie;Year;Runtime;Star;Genre;Company;IMDb Rating;Const;Character;Zzz
    Ember Road;1998;1h 21m;Lio Brandt;Crime|Drama;Fernlicht;7,5;tt9900002;Courier;x
    Winter Ferry;1926;long;;(no genres listed);N/A;;;;y
    ;2001;90;;;;;;;z

    """

  /// Only dry runs name a director, so that an import may one day store directors without moving the actors' ids.
  static let imports: [Step] = [
    .send("POST /v1/import?dryRun=true", filmsFile), .send("POST /v1/import?strict=true", filmsFile),
    .send("POST /v1/import", filmsFile), .send("POST /v1/import", filmsFile),
    .send("POST /v1/import?dryRun=true", "title,director,plot\nHollow Bell,Ada Roe,A bell is cast.\n"),
    .send("POST /v1/import", "title\tyear\truntime\nEmber Road\t1998\t99\n"),
    .send("POST /v1/import?overwrite=true", "title\tyear\truntime\nEmber Road\t1998\t99\n"),
    .send("POST /v1/import?map=Zzz:title&map=Year:&set=status:released", "Zzz,Year\nMapped Out,1999\n"),
    .send("POST /v1/import?headerLine=2&encoding=utf-8", "My list\ntitle,poster\nKestrel,https://example.com/k.jpg\n"),
    .send("POST /v1/import", "title,released\nDusk Market,01/02/2003\n"),
    .send("POST /v1/import?dateOrder=dmy", "title,released\nDusk Market,01/02/2003\n"),
    .send("POST /v1/import", "title\nGranite Choir (1977)\n"),
    .send("POST /v1/import", #"[{"title":"Array Film","year":2011,"genres":["Noir"],"cast":["Pia Lund"]}]"#),
    .send("POST /v1/import", #"{"movies":[{"title":"Wrapped Film","studio":{"name":"Wrap","country":"Fiji"}}]}"#),
    .send("POST /v1/import", "{\"title\":\"First Line\"}\n{\"title\":\"Second Line\",\"studioId\":1}\n"),
    .send("POST /v1/import", "title\n\"Never closed\n"), .send("POST /v1/import"),
    .send("POST /v1/import?map=Title:zzz", "title\nA\n"),
    .send("POST /v1/import", "title\nA\n", headers: ["Content-Type": "multipart/form-data; boundary=x"]),
    .get("/v1/films?id.gt=13&include=studio,artwork,cast,characters"), .get("/v1/changes?after=\(lastStoredChange)"),
    .stop, .run("check --db {catalog}"),
  ]
}
