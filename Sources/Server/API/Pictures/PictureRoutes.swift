import Foundation
import MarqueeBudgets
import MarqueeHTTP
import MarqueeJSON
import MarqueeModel
import MarqueeServices
import MarqueeTransfer

/// `/v1/images`: uploading pictures and serving them.
enum PictureRoutes {
  static let path = "/v1/images"

  @RouteList static var all: [Route] {
    Route(.post, path, access: .role(.member)) {
      let types = ["jpeg", "png", "webp", "heic"].map { ("image/\($0)", JSONValue.binary) }
      let file = Parameter<FileHandle>(InputDescription(body: .types(JSONObject(types)))) {
        try $0.call.upload(like: "poster.jpg", ifEmpty: .invalidBody)
      }
      return .custom(
        id: "uploadImage", tag: "pictures", summary: "Upload a picture",
        description:
          "It is encoded again, upright and without its metadata. Any `url` field takes its address. It needs the role `member`.",
        takes: .all(file, .writeGuards, .call),
        answers: [
          Answer(.created, "The picture.", .json(.shape(["url": .anyText, "width": .count, "height": .count]))),
          Answer(.notImplemented, "libvips is not installed.", .problem),
        ]
      ) { file, guards, call in
        call.reply(in: call.api.uploads, of: "pictures") { try upload(file, guards: guards, for: call) }
      }
    }

    Route(.get, "\(path)/{name}", access: .anyone) {
      let widths = Picture.widths.map(String.init)
      let schema: JSONValue = ["type": "integer", "enum": .array(Picture.widths.map { JSONValue($0) })]
      let width = Parameter<Int?>.value("width", "Scales a wider picture down.", schema: schema) {
        text throws(InvalidValue) in
        guard widths.contains(text), let width = Int(text) else {
          throw InvalidValue("must be one of \(widths.joined(separator: ", ")), not \(text.quoted)")
        }
        return width
      }
      let name = Parameter<String>.segment(
        "name", "The end of the picture's `url`.",
        example: .string(String(repeating: "0", count: PictureAddress.idLength)))
      return .custom(
        id: "getImage", tag: "pictures", summary: "Read a picture", takes: .all(name, width, .call),
        answers: [
          Answer(.ok, "The picture, which never changes.", .types(["image/jpeg": .binary, "image/png": .binary]))
        ]
      ) { id, width, call in
        guard PictureAddress.isID(id) else { throw missing }
        let key = RecentPictures.Key(id: id, width: width)
        if let response = call.api.recentPictures.response(for: key) { return .ready(response) }
        let start = Instant.now
        let read = Read(isSlow: true) { store in
          let response = try response(for: key, in: store)
          call.api.recentPictures.keep(response, for: key, readAt: start)
          return Outcome(.response(response))
        }
        return call.api.reply(reading: read, for: call)
      }
    }
  }

  private static let missing = Problem(
    .notFound, "No picture has this address. One that no record has used for 30 days is removed. Upload it again.")

  private static func upload(_ file: FileHandle, guards: WriteGuards, for call: Call) throws -> Reply {
    // A retry must get its first answer, even if that upload has used up the quota.
    if guards.idempotency == nil { try call.read(as: call.caller.viewer) { try $0.checkHasRoom(forPictureOf: 1) } }
    var converted = try PictureConverter(temporaryFolder: call.api.options.temporaryFolder).convert(file)
    converted.picture.userID = call.caller.viewer.userID
    let step: WriteStep = { [converted] work in
      try converted.store(in: work)
      let picture = converted.picture
      var response = Response(
        .created,
        json: ["url": .string(picture.address), "width": JSONValue(picture.width), "height": JSONValue(picture.height)])
      response.headers.append("Location", picture.address)
      return Outcome(.response(response))
    }
    var guards = guards
    guards.dependsOnSchema = false
    return call.api.reply(writing: step, guards: guards, for: call, mode: .large)
  }

  private static func response(for key: RecentPictures.Key, in store: any CatalogReader) throws -> Response {
    guard let picture = try store.picture(key.id), let size = picture.size(forWidth: key.width) else { throw missing }
    var buffer = ByteBuffer(capacity: 1, budget: store.answerMemory)
    buffer.makeRoom(for: size.byteCount)
    if let shortage = buffer.shortage { throw shortage }
    try store.forEachPiece(ofPicture: key.id, width: size.width) { buffer.append($0) }
    let headers: Headers = [
      "Content-Type": "image/\(picture.format.rawValue)", "ETag": "\"\(key.id.prefix(8))-\(size.width)\"",
      // A shared cache would go on serving a picture that has been removed.
      "Cache-Control": "private, max-age=31536000, immutable",
      "X-Content-Type-Options": "nosniff", "Content-Security-Policy": "default-src 'none'; sandbox",
    ]
    return Response(.ok, headers: headers, body: .bytes(try Bytes(buffer)))
  }
}
