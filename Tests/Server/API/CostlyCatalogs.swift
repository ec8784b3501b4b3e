import MarqueeJSON
import Testing

/// One film with so many people and characters that grouping by both makes a row for each combination.
enum CrowdedFilm {
  static let statistics = "/v1/films/stats?by=cast.name,characters.name"

  /// - Parameter size: The number of people, and of characters.
  static func fill(_ client: any Client, size: Int) throws {
    func named(_ word: String) -> JSONValue { .array((1...size).map { ["name": .string("\(word) number \($0)")] }) }
    let answer = client.post(
      "/v1/films", ["title": "Crowd", "cast": named("Person"), "characters": named("Character")])
    try #require(answer.status == 201, "\(answer.text)")
  }
}

/// Films in groups that share a title and a year. The ids of a group are spread over the whole catalog.
enum AlikeFilms {
  static let duplicates = "/v1/films/duplicates"

  static func fill(_ client: any Client, films: Int, groupSize: Int = 25) throws {
    let rows = (0..<films).map { "\($0 + 1),Film \($0 % (films / groupSize)),1999\n" }
    let answer = client.upload("id,title,releaseYear\n" + rows.joined(), "raw=true")
    try #require(answer["created.films"].integer == films, "\(answer.text)")
  }
}
