/// One answered request, for logs and metrics.
package struct Exchange: Sendable {
  /// `nil` when the request was refused before its head could be read.
  package let request: RequestHead?
  package let response: Response
  package let peer: Peer
  package let duration: Duration

  package init(request: RequestHead?, response: Response, peer: Peer, duration: Duration) {
    self.request = request
    self.response = response
    self.peer = peer
    self.duration = duration
  }
}
