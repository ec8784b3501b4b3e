/// Writes of records, links and rules.
extension Script {
  static let allowCharactersWithoutFilms = Step.send(
    "PATCH /v1/relationships/character.films", #"{"minimum":0}"#)

  static let records: [Step] = [
    allowCharactersWithoutFilms,
    .send("POST /v1/studios", #"{"name":"  North Gate ","country":"","foundedYear":2200}"#),
    .send("POST /v1/studios", #"{"name":"north gate","country":"Canada","foundedYear":null}"#),
    .send("PUT /v1/studios/8", #"{"name":"North Gate"}"#), .send("PATCH /v1/studios/8", #"{"country":"Chile"}"#),
    .send("DELETE /v1/studios/8"),
    .send("POST /v1/films", #"{"title":"Tin Sky","releaseDate":"2020-02-29","imdbId":"tt42","genres":["A","B"]}"#),
    .send("POST /v1/films?fields=title,rating,genres", #"{"imdbId":"tt0000042","rating":8.5,"genres":["C"]}"#),
    .send("PATCH /v1/films/15", #"{"rating":null,"studioId":5}"#), .send("PATCH /v1/films/15", #"{"studioId":5}"#),
    .send("PUT /v1/films/15", #"{"id":15,"title":"Tin Sky","castCount":9,"runtimeMinutes":90.0}"#),
    .send("PUT /v1/films/1?include=cast,characters,artwork", #"{"title":"Only a title"}"#),
    .send("DELETE /v1/films/15"),
    .send("POST /v1/characters", #"{"name":"Moth","voiceActor":"Pia Lund","description":"Small."}"#),
    .send("PUT /v1/characters/8", #"{"name":"Moth"}"#), .send("PATCH /v1/characters/8", #"{"description":"Grey."}"#),
    .send("DELETE /v1/characters/8"),
    .send("POST /v1/people", #"{"name":"Pia Lund","birthYear":1800}"#),
    .send("PUT /v1/people/10", #"{"name":"Pia Lind"}"#), .send("PATCH /v1/people/10", #"{"birthYear":1990}"#),
    .send("DELETE /v1/people/10"), .send("POST /v1/people?dryRun=true", #"{"name":"Never Stored"}"#),
    .send("POST /v1/people", #"{"name":"By Curl"}"#, headers: ["Content-Type": "application/x-www-form-urlencoded"]),
    .send("PATCH /v1/people/11", #"{"birthYear":1970}"#, headers: ["Content-Type": "application/merge-patch+json"]),
  ]

  static let graphs: [Step] = [
    .send(
      "POST /v1/studios?include=films.cast,films.characters",
      """
      {"name":"Blue Kiln","films":[{"title":"Paper Moons","releaseYear":1961,"rating":1,"director":"Ada Roe"},\
      {"title":"Glaze","cast":[{"name":"ines varga","link":{"role":"Potter"}},{"name":"Uma Dray"}],\
      "characters":[{"name":"Odile","voiceActor":"Inès Varga"},{"name":"Bruno"}]}]}
      """),
    .send("PATCH /v1/films/2?include=cast,studio&fields=title", #"{"cast":[4],"studio":{"name":"Quiet Harbour"}}"#),
    .send("PATCH /v1/films/2?include=artwork,studio&fields=title", #"{"artwork":null,"studio":null}"#),
  ]

  static let conditions: [Step] = [
    .get("/v1/people/6"), .get("/v1/people/6", headers: ["If-None-Match": "{etag}"]),
    .send("PATCH /v1/people/6", #"{"birthYear":1991}"#, headers: ["If-Match": "{etag}"]),
    .send("PATCH /v1/people/6", #"{"birthYear":1992}"#, headers: ["If-Match": "\"2\""]),
    .send("PUT /v1/people/6", #"{"name":"Too Late"}"#, headers: ["If-Match": "\"2\""]),
    .send("DELETE /v1/people/7", headers: ["If-Match": "\"9\""]),
    .send("DELETE /v1/people/7", headers: ["If-Match": "*"]),
    .get("/v1/people/6", headers: ["If-None-Match": "\"1-0\""]),
    .get("/v1/studios?fields=id"), .get("/v1/studios?fields=id", headers: ["If-None-Match": "{etag}"]),
    .send("PUT /v1/films/5/cast/1", headers: ["If-Match": "\"9\""]),
    .send("PUT /v1/films/5/cast/1", headers: ["If-Match": "\"1\""]),
    .get("/v1/films/5/cast"), .send("PUT /v1/films/5/cast", "[2]", headers: ["If-Match": "{etag}"]),
    .send("PUT /v1/studios/5/films?fields=title", "[5]", headers: ["If-Match": "\"1\""]),
  ]

  static let links: [Step] = [
    allowCharactersWithoutFilms,
    .send("POST /v1/studios/5/films?fields=title,studioId", #"{"title":"Harbour Lights"}"#),
    .send("PUT /v1/studios/5/films/5"), .send("DELETE /v1/studios/5/films/5"),
    .send("PUT /v1/studios/5/films?fields=title", #"[8,{"id":9}]"#),
    .send("PUT /v1/films/5/studio", #"{"id":2}"#), .send("PUT /v1/films/5/studio", #"{"name":"Made Here"}"#),
    .send("DELETE /v1/films/5/studio"),
    .send("PUT /v1/films/5/artwork", #"{"posterUrl":"https://example.com/5.jpg"}"#),
    .send("PUT /v1/films/1/artwork", #"{"backdropUrl":"https://example.com/1.jpg"}"#),
    .send("DELETE /v1/films/4/artwork"),
    .send("POST /v1/films/5/characters", #"{"name":"Apprentice","link":{"billing":3}}"#),
    .send("POST /v1/films/5/characters", #"{"name":"apprentice","voiceActor":"Pia Lund"}"#),
    .send("PUT /v1/films/5/characters/1"), .send("DELETE /v1/films/5/characters/1"),
    .send("PUT /v1/films/5/characters", #"[2,{"id":4,"link":{"billing":9}}]"#),
    .send("POST /v1/films/5/cast", #"{"name":"Pia Lund","link":{"role":"Apprentice"}}"#),
    .send("PUT /v1/films/5/cast/1", #"{"role":"Cameo"}"#), .send("PUT /v1/films/5/cast/1", #"{"billing":7}"#),
    .send("PUT /v1/films/5/cast", #"[1,{"name":"Ivo Marsh"}]"#), .send("DELETE /v1/films/5/cast/1"),
    .send("POST /v1/characters/2/films?fields=title", #"{"title":"Bruno Alone"}"#),
    .send("PUT /v1/characters/2/films/8", #"{"billing":4}"#), .send("DELETE /v1/characters/2/films/1"),
    .send("PUT /v1/characters/1/films?fields=title", "[1,9]"),
    .send("POST /v1/people/7/films?fields=title", #"{"id":8,"link":{"role":"Moon"}}"#),
    .send("PUT /v1/people/7/films/9"), .send("DELETE /v1/people/7/films/8"),
    .send("PUT /v1/people/2/films?fields=title", "[]"),
    .send("PATCH /v1/relationships/film.cast", #"{"maximum":1}"#), .send("PUT /v1/films/1/cast/7"),
    .send("PATCH /v1/relationships/film.cast", #"{"maximum":null}"#),
    .send("PATCH /v1/relationships/studio.films", #"{"maximum":1}"#),
  ]

  static let deletes: [Step] =
    [allowCharactersWithoutFilms]
    + ["studios/1", "films/1", "characters/1", "actors/1"].flatMap { record in
      ["", "&rule=deny", "&rule=nullify", "&rule=cascade", "&rule=noAction"].map {
        Step.send("DELETE /v1/\(record)?dryRun=true\($0)")
      }
    } + [
      .send("DELETE /v1/studios/1?rule=cascade"), .send("DELETE /v1/people/2?rule=nullify"),
      .send("PATCH /v1/relationships/studio.films", #"{"deleteRule":"nullify"}"#), .send("DELETE /v1/studios/2"),
    ]

  static let bulkWrites: [Step] = [
    allowCharactersWithoutFilms,
    .send("PATCH /v1/films?genres=drama", #"{"status":"released"}"#),
    .send("PATCH /v1/films?q=moons&dryRun=true", #"{"rating":5}"#),
    .send("PATCH /v1/studios?country.null=false&id.lt=3", #"{"foundedYear":1921}"#),
    .send("PATCH /v1/characters?filter=name = 'Bruno'", #"{"voiceActor":"Tomas Øberg"}"#),
    .send("PATCH /v1/people?all=true&dryRun=true", #"{"birthYear":1961}"#),
    .send("DELETE /v1/films?title=paper moons"), .send("DELETE /v1/studios?filmCount=0"),
    .send("DELETE /v1/characters?name=ミナ"), .send("DELETE /v1/people?id=6,7&rule=nullify"),
    .send("DELETE /v1/films?all=true&dryRun=true"),
  ]

  static let batches: [Step] = [
    .send(
      "POST /v1/batch",
      """
      {"operations":[{"method":"POST","path":"/v1/studios","body":{"name":"Heir"},"ref":"new"},\
      {"method":"DELETE","path":"/v1/studios/1?rule=noAction"},\
      {"method":"PATCH","path":"/v1/films?studioId=1","body":{"studioId":"$new"}},\
      {"method":"PATCH","path":"/v1/studios/$new","body":{"country":"Peru"},"ifMatch":"1"},\
      {"method":"PUT","path":"/v1/films/5/cast/1"},{"method":"DELETE","path":"/v1/films/5/cast/1"},\
      {"method":"GET","path":"/v1/films?studioId=$new&fields=title&limit=1"},\
      {"method":"GET","path":"/v1/films/count"}]}
      """),
    .send("POST /v1/batch?dryRun=true", #"{"operations":[{"method":"DELETE","path":"/v1/films/5"}]}"#),
    .send(
      "POST /v1/batch",
      #"{"operations":[{"method":"DELETE","path":"/v1/films/5"},{"method":"GET","path":"/v1/films/5"}]}"#),
    .send("POST /v1/batch", #"{"operations":[{"method":"DELETE","path":"/v1/studios/2?rule=noAction"}]}"#),
    .send("POST /v1/batch", #"{"operations":[{"method":"GET","path":"/v1/films/$unknown"}]}"#),
    .send("POST /v1/batch", #"{"operations":[{"path":"/v1/films"}]}"#),
  ]

  static let retries: [Step] = ["?dryRun=true", "", "", "?fields=name"].map {
    .send("POST /v1/people\($0)", #"{"name":"Only Once"}"#, headers: ["Idempotency-Key": "once"])
  }
}
