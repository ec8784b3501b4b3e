import MarqueeModel
import MarqueeServices

/// Stores the answers to requests that have an idempotency key.
///
/// An answer that is dropped for lack of room leaves its row behind, with an empty head. So a retry never writes twice.
extension SQLWriter {
  func answer(forKey key: String) throws -> StoredAnswer? {
    let answer = try connection.rows(
      "SELECT fingerprint, head, body, created_at FROM stored_answers WHERE name = \(key)"
    ) {
      try StoredAnswer(
        fingerprint: $0.text(at: 0), head: $0.text(at: 1), body: $0.text(at: 2), createdAt: $0.integer(at: 3))
    }.first
    guard answer?.head != "" else {
      throw CatalogError(
        .duplicate,
        "A request with this idempotency key has succeeded already, but its answer is no longer kept. "
          + "Nothing was stored again. Read the records to see its result.")
    }
    return answer
  }

  func save(_ answer: StoredAnswer, forKey key: String) throws {
    if let limit = reachedKeyLimit {
      throw CatalogError(
        .busy,
        "The limit of \(limit) idempotency keys in 24 hours is reached. Nothing was stored. Try again later, or without a key."
      )
    }
    try connection.run("DELETE FROM stored_answers WHERE name = \(key)")
    try connection.run(
      """
      INSERT INTO stored_answers (name, created_at, fingerprint, head, body, shows_owned) \
      VALUES (\(key), \(answer.createdAt), \(answer.fingerprint), \(answer.head), \(answer.body), \(mayHaveReadShared ? 1 : nil))
      """
    )
  }

  func forgetAnswers(before time: Int) throws {
    try connection.run("DELETE FROM stored_answers WHERE created_at < \(time)")
  }

  func trimAnswers(to limits: StorageLimits, now: Int) throws -> Bool {
    let connection = try connection
    // More answers may yet be stored in this second.
    let isMeasured = try answerSizes.update(below: now, on: connection)
    reachedKeyLimit = answerSizes.rowCount >= limits.idempotencyKeys ? limits.idempotencyKeys : nil
    guard isMeasured else { return true }
    for index in answerSizes.runs.indices where answerSizes.runs[index].bytes > 0 {
      guard answerSizes.bytes > limits.storedAnswers else { break }
      // Another replica may have dropped these answers already.
      try answerSizes.measureAgain(run: index, on: connection)
      let keys = answerSizes.runs[index].keys
      let answers = try connection.rows(
        """
        SELECT name, \(answerSizes.rowSize(in: dialect)) FROM stored_answers \
        WHERE created_at BETWEEN \(keys.lowerBound) AND \(keys.upperBound) AND head <> '' ORDER BY created_at
        """
      ) { (key: try $0.text(at: 0), size: try $0.integer(at: 1)) }
      var excess = answerSizes.bytes - limits.storedAnswers
      let dropped = answers.prefix { answer in
        defer { excess -= answer.size }
        return excess > 0
      }
      if dropped.isEmpty { continue }
      for names in dropped.map({ Value.text($0.key) }).chunks() {
        try connection.run("UPDATE stored_answers SET head = '', body = '' WHERE name IN (\(names))")
      }
      try answerSizes.measureAgain(run: index, on: connection)
    }
    return false
  }
}

extension SizeLedger {
  static var answers: SizeLedger {
    SizeLedger(of: "stored_answers", by: "created_at", texts: ["head", "body"], overhead: 0)
  }
}
