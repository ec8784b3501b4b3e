import Foundation
import MarqueeBudgets
import MarqueeHTTP

/// The files of the web page, which are built in from the `Embedded` folder.
///
/// `main.js` chooses a screen from `views/`. The screens are put together from `components/`, and reach the server
/// through `api/`.
package enum WebPage {
  private static let types = [
    "html": "text/html; charset=utf-8", "css": "text/css; charset=utf-8", "js": "text/javascript; charset=utf-8",
    "svg": "image/svg+xml", "png": "image/png", "webmanifest": "application/manifest+json",
  ]

  /// Only the page's own files may run or style it. Posters come from wherever the catalog says.
  private static let policy = """
    default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self' https: http:; \
    manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'
    """

  /// TMDB's terms of use ask for these words.
  private static let tmdbNotice = """
    <footer class="credit">This application uses <a href="https://www.themoviedb.org/" rel="noreferrer">TMDB</a> and the \
    TMDB APIs but is not endorsed, certified, or otherwise approved by TMDB.</footer>
    """

  /// Returns `nil` if the page has no such file.
  /// - Parameter name: A path inside `Embedded`, such as `main.js` or `views/list.js`.
  package static func file(named name: String, showingTMDBNotice: Bool = false) -> Response? {
    guard var text = embeddedFiles[name], let type = name.split(separator: ".").last.flatMap({ types[String($0)] })
    else { return nil }
    if showingTMDBNotice, name == "index.html" { text = text.replacing("</main>", with: "</main>\n" + tmdbNotice) }
    let headers: Headers = [
      "Content-Type": type, "Cache-Control": "no-cache", "Content-Security-Policy": policy,
      "X-Content-Type-Options": "nosniff",
      "Referrer-Policy": "no-referrer",
    ]
    let bytes = name.hasSuffix(".png") ? Data(base64Encoded: text, options: .ignoreUnknownCharacters) : Data(text.utf8)
    return bytes.map { Response(.ok, headers: headers, body: .bytes(Bytes(Array($0)))) }
  }
}
