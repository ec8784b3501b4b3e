import Foundation

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

extension URLSession {
  /// Sends a request once. If the calling task is cancelled, this throws at once, and the request runs on without it.
  ///
  /// The request is not cancelled too, because on Linux that races with its end, and can crash or hang the process.
  func exchange(_ request: URLRequest, body: CatalogRequest.Body?, redirects: Redirects) async throws -> (
    Data, URLResponse
  ) {
    try Task.checkCancellation()
    let (answers, continuation) = AsyncThrowingStream<(Data, URLResponse), any Error>.makeStream()
    let task = try task(for: request, body: body) { data, response, error in
      guard let response, error == nil else {
        return continuation.finish(throwing: error ?? URLError(.badServerResponse))
      }
      continuation.yield((data ?? Data(), response))
    }
    // On Linux, the delegate that `data(for:delegate:)` takes is not asked about redirects.
    task.delegate = redirects
    task.resume()
    for try await answer in answers { return answer }
    throw CancellationError()
  }

  private func task(
    for request: URLRequest, body: CatalogRequest.Body?,
    completion: @escaping @Sendable (Data?, URLResponse?, (any Error)?) -> Void
  ) throws -> URLSessionTask {
    guard case .file(let file) = body else { return dataTask(with: request, completionHandler: completion) }
    // This names the file if it cannot be read, where the upload would only fail and be tried again.
    try FileHandle(forReadingFrom: file).close()
    return uploadTask(with: request, fromFile: file, completionHandler: completion)
  }
}
