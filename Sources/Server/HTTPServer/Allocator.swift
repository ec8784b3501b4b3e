import CMarqueeLinux

/// Settings of glibc's allocator for a server whose threads differ in priority.
enum Allocator {
  static func configure() {
    // Each thread gets a heap of its own, so that an event loop never waits for a slow thread's hold on a shared one.
    mallopt(M_ARENA_MAX, 256)
    // By default the heaps learn to keep blocks of up to 32 MiB, which then lie unused while other heaps grow.
    mallopt(M_MMAP_THRESHOLD, 1 << 20)
    mallopt(M_TRIM_THRESHOLD, 4 << 20)
    // Small blocks are merged as they are freed, so that a heap can shrink after a large request.
    mallopt(M_MXFAST, 0)
  }
}
