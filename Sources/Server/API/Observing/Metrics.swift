import MarqueeHTTP
import Synchronization

/// Counts requests by route template, and reports them and other figures in Prometheus's text format.
package final class Metrics: Sendable {
  static let mediaType = "text/plain; version=0.0.4; charset=utf-8"
  private static let bucketMicroseconds = [250, 1000, 2500, 10_000, 25_000, 100_000, 250_000, 1_000_000, 10_000_000]

  private struct Series {
    let labels: String
    var statuses: [(status: Status, count: Int)] = []
    /// The last is for whatever is slower than every bound.
    var buckets = [Int](repeating: 0, count: bucketMicroseconds.count + 1)
    var microseconds = 0
  }

  /// A single number, which is asked for when the metrics are read.
  private struct Reading: Sendable {
    let name: String
    var type = "gauge"
    let help: String
    let value: @Sendable () -> Int?
  }

  /// One for the requests that matched no route, then one for each route. A place that is free has no labels.
  private let series = Mutex([Series(labels: #"method="other",route="unmatched""#)])
  private let readings = Mutex<[Reading]>([])

  /// Returns the place of each route's series. A route keeps its series for as long as the schema has it.
  func tags(for routes: [Route]) -> [Int] {
    let wanted = routes.map { "method=\"\($0.method.name)\",route=\"\($0.pattern)\"" }
    let isWanted = Set(wanted).contains
    return series.withLock { series in
      var places: [String: Int] = [:]
      var free: [Int] = []
      for place in series.indices.dropFirst() {
        if isWanted(series[place].labels) {
          places[series[place].labels] = place
        } else {
          series[place] = Series(labels: "")
          free.append(place)
        }
      }
      return wanted.map { labels in
        if let place = places[labels] { return place }
        let place = free.popLast() ?? series.count
        if place == series.count {
          series.append(Series(labels: labels))
        } else {
          series[place] = Series(labels: labels)
        }
        return place
      }
    }
  }

  package func addGauge(_ name: String, _ help: String, value: @escaping @Sendable () -> Int?) {
    readings.withLock { $0.append(Reading(name: name, help: help, value: value)) }
  }

  package func addCounter(_ name: String, _ help: String, value: @escaping @Sendable () -> Int) {
    readings.withLock { $0.append(Reading(name: name, type: "counter", help: help, value: value)) }
  }

  func count(_ exchange: Exchange) {
    let (seconds, attoseconds) = exchange.duration.components
    let microseconds = Int(seconds * 1_000_000 + attoseconds / 1_000_000_000_000)
    let bucket = Self.bucketMicroseconds.firstIndex { microseconds <= $0 } ?? Self.bucketMicroseconds.count
    let index = exchange.response.tag ?? 0
    let status = exchange.response.status
    series.withLock { series in
      series[index].buckets[bucket] += 1
      series[index].microseconds += microseconds
      if let known = series[index].statuses.firstIndex(where: { $0.status == status }) {
        series[index].statuses[known].count += 1
      } else {
        series[index].statuses.append((status, 1))
      }
    }
  }

  func text(for api: API) -> String {
    let used = series.withLock { $0 }.filter { !$0.labels.isEmpty && !$0.statuses.isEmpty }.map { ($0.labels, $0) }
    var lines = Self.header("requests_total", "counter", "Requests answered.")
    for (labels, series) in used {
      lines += series.statuses.map { "marquee_requests_total{\(labels),status=\"\($0.status.rawValue)\"} \($0.count)" }
    }
    lines += Self.header(
      "request_duration_seconds", "histogram", "From a request's first byte to the start of its answer.")
    for (labels, series) in used {
      var total = 0
      for (bound, count) in zip(Self.bucketMicroseconds.map { "\(Double($0) / 1e6)" } + ["+Inf"], series.buckets) {
        total += count
        lines.append("marquee_request_duration_seconds_bucket{\(labels),le=\"\(bound)\"} \(total)")
      }
      lines.append("marquee_request_duration_seconds_sum{\(labels)} \(Double(series.microseconds) / 1e6)")
      lines.append("marquee_request_duration_seconds_count{\(labels)} \(total)")
    }
    let own = [
      Reading(name: "cache_hits_total", type: "counter", help: "Answers that were sent from the cache.") {
        api.answers.hits.load(ordering: .relaxed)
      },
      Reading(name: "cache_misses_total", type: "counter", help: "Answers that could be cached, but had to be read.") {
        api.answers.misses.load(ordering: .relaxed)
      },
      Reading(name: "cache_bytes", help: "Memory held by the cache of answers.") { api.answers.size },
      Reading(name: "write_queue_length", help: "Writes waiting for their turn.") { api.store.waitingWrites },
      Reading(name: "event_streams", help: "Open event streams.") { api.feed.streamCount },
      Reading(name: "downloads", help: "Downloads under way.") { api.downloads.count },
      Reading(name: "sessions_in_use", help: "Sessions that have been used in the last ten minutes.") {
        api.sessions.count
      },
      Reading(name: "password_queue_length", help: "Requests waiting for a password to be hashed.") {
        api.passwords.count
      },
    ]
    for reading in own + readings.withLock({ $0 }) {
      if let value = reading.value() {
        lines += Self.header(reading.name, reading.type, reading.help) + ["marquee_\(reading.name) \(value)"]
      }
    }
    return lines.joined(separator: "\n") + "\n"
  }

  private static func header(_ name: String, _ type: String, _ help: String) -> [String] {
    ["# HELP marquee_\(name) \(help)", "# TYPE marquee_\(name) \(type)"]
  }
}
