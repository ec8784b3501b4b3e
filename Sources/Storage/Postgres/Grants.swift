#if PostgreSQL
  import MarqueeServices
  import MarqueeSQL
  import Synchronization

  /// What the operator of the database has allowed a connection, or has decided for it.
  struct Grants {
    /// `has_parameter_privilege` is new in version 15. So the setting is tried instead, in a block that catches a
    /// refusal.
    static let query = """
      DO $$ BEGIN
        PERFORM set_config('temp_file_limit', current_setting('temp_file_limit'), true);
        PERFORM set_config('marquee.may_limit_files', '1', true);
      EXCEPTION WHEN insufficient_privilege THEN NULL; END $$;
      SELECT CAST(current_setting('temp_file_limit') <> '-1' AS integer),
        CAST(coalesce(current_setting('marquee.may_limit_files', true), '') = '1' AS integer),
        CAST(coalesce(has_table_privilege(to_regclass('\(SchemaDocument.table)'), 'UPDATE'), false) AS integer)
      """

    private(set) var hasTemporaryFileLimit = false
    private(set) var maySetTemporaryFileLimit = false
    /// Whether the role may lock the schema's table in ROW SHARE mode, as a download does. A role that only reads may
    /// not.
    private(set) var mayTakeDownloadLock = false

    init() {}

    /// Reads the answer to `query`.
    init(_ row: any Row) throws {
      hasTemporaryFileLimit = try row.integer(at: 0) == 1
      maySetTemporaryFileLimit = try row.integer(at: 1) == 1
      mayTakeDownloadLock = try row.integer(at: 2) == 1
    }
  }

  /// Sets `temp_file_limit` for the transactions of requests, unless the operator has chosen a limit.
  final class TemporaryFileLimit: Sendable {
    private let bytes: Int
    private let log: @Sendable (String) -> Void
    private let hasWarned = Atomic(false)

    init(bytes: Int, log: @escaping @Sendable (String) -> Void) {
      self.bytes = bytes
      self.log = log
    }

    /// The statement that sets the limit, if there is one to run.
    func setting(with grants: Grants) -> String? {
      guard !grants.hasTemporaryFileLimit else { return nil }
      if grants.maySetTemporaryFileLimit { return "SET LOCAL temp_file_limit = \(bytes >> 10)" }
      if !hasWarned.exchange(true, ordering: .relaxed) {
        log(
          "PostgreSQL does not let this role limit the temporary files of its queries; "
            + "as a superuser, run GRANT SET ON PARAMETER temp_file_limit TO the role, and restart marquee")
      }
      return nil
    }
  }
#endif
