import Foundation

#if canImport(FoundationNetworking)
  import FoundationNetworking
#endif

extension URLSession {
  /// Sends a request once. If the calling task is cancelled, this throws at once, and the request runs on without it.
  ///
  /// The request is not cancelled too, because on Linux that races with its end, and can crash or hang the process.
  func exchange(_ request: URLRequest, body: CatalogRequest.Body?) async throws -> (Data, URLResponse) {
    try Task.checkCancellation()
    let (answers, continuation) = AsyncThrowingStream<(Data, URLResponse), any Error>.makeStream()
    Task {
      do { continuation.yield(try await send(request, body: body)) } catch { continuation.finish(throwing: error) }
    }
    for try await answer in answers { return answer }
    throw CancellationError()
  }

  private func send(_ request: URLRequest, body: CatalogRequest.Body?) async throws -> (Data, URLResponse) {
    guard case .file(let file) = body else { return try await data(for: request) }
    // This names the file if it cannot be read, where the upload would only fail and be tried again.
    try FileHandle(forReadingFrom: file).close()
    return try await upload(for: request, fromFile: file)
  }
}
