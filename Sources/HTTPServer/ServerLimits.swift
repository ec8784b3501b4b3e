/// What one client, and all of them together, may take of the server.
package struct ServerLimits: Sendable {
  package var bodyBytes = 16 << 20
  /// All request bodies in memory at one time.
  package var bufferedBytes = 256 << 20
  package var connections = 10_000
  /// From a request's first byte to the end of its headers.
  package var headerTimeout = Duration.seconds(10)
  /// Without progress on a body, in or out.
  package var stallTimeout = Duration.seconds(30)
  package var idleTimeout = Duration.seconds(60)
  /// How long unread input is discarded before a close, which would otherwise reset the connection.
  package var lingerTimeout = Duration.seconds(2)
  /// How long requests under way may take once the server is told to stop.
  package var stopTimeout = Duration.seconds(8)
  package var workers = 16
  package var queuedJobs = 1024

  package init() {}
}
