import Foundation
import MarqueeClient
import MarqueeOffline

/// A film diary on the command line, which works with no network. It shows all that an app needs of `MarqueeOffline`.
@main struct Diary {
  static let usage = """
    usage: diary signin NAME        reads the password from its input
           diary log TITLE [SCORE]  notes that you saw a film today
           diary list
           diary sync
           diary signout
    MARQUEE_URL names the server, and DIARY_FILE the file that holds the copy.
    """

  struct Mistake: LocalizedError { let errorDescription: String? }

  let catalog: OfflineCatalog

  static func main() async {
    do {
      let settings = ProcessInfo.processInfo.environment
      guard let url = URL(string: settings["MARQUEE_URL"] ?? "http://localhost:8080") else {
        throw Mistake(errorDescription: "MARQUEE_URL must be an address such as http://localhost:8080.")
      }
      // An app that keeps running would leave `syncsAutomatically` on.
      let catalog = try await OfflineCatalog(
        url: url, file: URL(fileURLWithPath: settings["DIARY_FILE"] ?? "diary.db"),
        keeping: [.all(Viewing.self), .all(Film.self)], syncsAutomatically: false)
      try await Diary(catalog: catalog).run(Array(CommandLine.arguments.dropFirst()))
      await catalog.close()
    } catch {
      FileHandle.standardError.write(Data("\(error.localizedDescription)\n".utf8))
      exit(1)
    }
  }

  func run(_ words: [String]) async throws {
    switch (words.first, words.count) {
    case ("signin", 2):
      try await catalog.signIn(name: words[1], password: readLine() ?? "")
      try await sync()
    case ("log", 2...3): try await log(words[1], score: words.dropFirst(2).first)
    case ("list", 1): try await list()
    case ("sync", 1): try await sync()
    case ("signout", 1): try await catalog.signOut()
    default: throw Mistake(errorDescription: Self.usage)
    }
  }

  func log(_ title: String, score text: String?) async throws {
    let score = text.flatMap(Double.init)
    guard text == nil || score?.isFinite == true else {
      throw Mistake(errorDescription: "Give the score as a number, such as 7.5.")
    }
    // The title may end in a year, to choose among films of one name.
    let year = title.wholeMatch(of: /(.+) \((\d{4})\)/).map { (title: String($0.1), number: Int($0.2)) }
    let films = try await catalog.fetch(
      Film.query.where { film in
        year.map { film.title == title || (film.title == $0.title && film.releaseYear == $0.number) }
          ?? (film.title == title)
      })
    guard films.count == 1, let film = films.first else {
      let choices = films.map { "'\($0.title) (\($0.releaseYear.map(String.init) ?? "no year"))'" }.joined(
        separator: " or ")
      throw Mistake(
        errorDescription: films.isEmpty ? "No film is called '\(title)'." : "Say which you mean: \(choices).")
    }
    let today = Calendar(identifier: .gregorian).dateComponents([.year, .month, .day], from: Date())
    try await catalog.save(
      Viewing.create {
        $0.filmId = film.id
        $0.watchedOn = Day(year: today.year ?? 0, month: today.month ?? 0, day: today.day ?? 0)
        $0.score = score
      })
    print("Logged \(film.title).")
  }

  func list() async throws {
    let diary = Viewing.query.where { $0.userId == .me }.sorted(by: \.watchedOn, .reverse).including(\.film)
    for viewing in try await catalog.fetch(diary) {
      let columns = [
        viewing.watchedOn?.description, viewing.film?.title, viewing.score.map { "\($0)/10" },
        viewing.id < 0 ? "(unsent)" : nil,
      ]
      print(columns.compactMap { $0 }.joined(separator: "  "))
    }
  }

  func sync() async throws {
    do {
      try await catalog.sync()
    } catch is URLError {
      let unsent = try await catalog.state().unsentCount
      throw Mistake(errorDescription: "The server cannot be reached. Unsent writes: \(unsent). Sync again later.")
    }
    // A fuller app would let its user mend a refused write, or retry it.
    for write in try await catalog.state().refused {
      print("Refused \(String(decoding: write.body, as: UTF8.self)): \(write.problem)")
      try await catalog.discard(write)
    }
    print("Up to date.")
  }
}
