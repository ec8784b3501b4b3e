/// What one client, and all of them together, may take of the server.
package struct ServerLimits: Sendable {
  package var bodyBytes = 16 << 20
  /// All requests in memory at one time, with what has been decoded from their bodies.
  package var requestMemory = 256 << 20
  /// All answers that are being built or wait to be sent.
  package var answerMemory = 336 << 20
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
  /// For each kind of workload.
  package var queuedJobs = 1024

  package init() {}
}
