/// Prints `message` and exits with 1 when a page of a mapped file cannot be read. Later calls do nothing.
void marquee_report_unreadable_mapping(const char *message);
