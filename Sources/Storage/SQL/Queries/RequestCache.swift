import MarqueeBudgets
import MarqueeModel

/// What a reader works out once for a request's includes, and uses for each parent. It holds the caller's values and
/// ids that were read from one snapshot, so it is dropped before the next request.
final class RequestCache {
  struct PlanKey: Hashable {
    let filter: IncludeFilter
    let viewer: Viewer
  }

  /// The listings whose shapes hold filters or seeds. They would push the common ones out of the reader's own cache.
  var listings = BoundedCache<Listing.Form, Listing>(generationSize: QueryLimits.comparisons)
  var plans = BoundedCache<PlanKey, Plan>(generationSize: QueryLimits.comparisons)
}
