import Testing

/// The abort that OpenSSL's exit handler can cause is too rare to wait for, so this looks for the handler itself.
@Suite struct OpenSSLTests {
  static let spy = """
    #define _GNU_SOURCE
    #include <dlfcn.h>
    #include <stdio.h>
    int __cxa_atexit(void *handler, void *argument, void *library) {
      int (*next)(void *, void *, void *) = dlsym(RTLD_NEXT, "__cxa_atexit");
      fputs(handler == dlsym(RTLD_DEFAULT, "OPENSSL_cleanup") ? "OpenSSL's handler\\n" : "another handler\\n", stderr);
      return next(handler, argument, library);
    }
    """

  let folder = TemporaryFolder()

  @Test func `OpenSSL registers no exit handler, for TLS or for hashing`() throws {
    let source = folder.write("spy.c", Self.spy.utf8)
    try #require(try Program(["clang", "-shared", "-fPIC", source, "-o", folder["spy.so"]]).status == 0)
    let request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    let files = ["-keyout", folder["key"], "-out", folder["cert"]]
    try #require(try Program(["openssl"] + request.split(separator: " ").map(String.init) + files).status == 0)
    let environment = ["LD_PRELOAD": folder["spy.so"]]

    let server = try ServerProgram(
      "--db", folder["c.db"], "--tls-cert", folder["cert"], "--tls-key", folder["key"], environment: environment)
    #expect(server.program.stop() == 0)
    try #require(server.program.log.contains("another handler"))
    #expect(!server.program.log.contains("OpenSSL's handler"))
    let key = try Program.marquee("key", "a", "--role", "read", "--keys", folder["keys"], environment: environment)
    #expect(!key.log.contains("OpenSSL's handler"))
  }
}
