openapi: "3.1.0"
info:
  title: Marquee
  version: "0.1.0"
  description: "A film catalog: studios, films, characters, actors and the relationships between them. Later versions may add fields, values and routes."
servers: [{url: /}]
tags:
  - {name: studios, description: A company that makes films.}
  - {name: films, description: A film.}
  - {name: characters, description: "A character, who may appear in several films."}
  - {name: actors, description: "An actor, who may be in the cast of several films."}
  - {name: relationships, description: Delete rules and bounds.}
  - {name: schema, description: "The catalog's own fields, resources and relationships."}
  - {name: catalog, description: The catalog as a whole.}
  - {name: server, description: The server itself.}
paths:
  /v1/studios:
    get:
      operationId: listStudios
      tags: [studios]
      summary: List studios
      description: "All filters must hold. A filter's path may cross up to four relationships, and filters on one path bind to one related record."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/limit"}
        - {$ref: "#/components/parameters/cursor"}
        - {$ref: "#/components/parameters/offset"}
        - {$ref: "#/components/parameters/page"}
        - {$ref: "#/components/parameters/total"}
        - {$ref: "#/components/parameters/sort"}
        - {$ref: "#/components/parameters/format"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/studios.id"}
        - {$ref: "#/components/parameters/studios.id.ne"}
        - {$ref: "#/components/parameters/studios.id.lt"}
        - {$ref: "#/components/parameters/studios.id.lte"}
        - {$ref: "#/components/parameters/studios.id.gt"}
        - {$ref: "#/components/parameters/studios.id.gte"}
        - {$ref: "#/components/parameters/studios.id.null"}
        - {$ref: "#/components/parameters/studios.name"}
        - {$ref: "#/components/parameters/studios.name.ne"}
        - {$ref: "#/components/parameters/studios.name.lt"}
        - {$ref: "#/components/parameters/studios.name.lte"}
        - {$ref: "#/components/parameters/studios.name.gt"}
        - {$ref: "#/components/parameters/studios.name.gte"}
        - {$ref: "#/components/parameters/studios.name.contains"}
        - {$ref: "#/components/parameters/studios.name.startsWith"}
        - {$ref: "#/components/parameters/studios.name.endsWith"}
        - {$ref: "#/components/parameters/studios.name.exact"}
        - {$ref: "#/components/parameters/studios.name.null"}
        - {$ref: "#/components/parameters/studios.country"}
        - {$ref: "#/components/parameters/studios.country.ne"}
        - {$ref: "#/components/parameters/studios.country.lt"}
        - {$ref: "#/components/parameters/studios.country.lte"}
        - {$ref: "#/components/parameters/studios.country.gt"}
        - {$ref: "#/components/parameters/studios.country.gte"}
        - {$ref: "#/components/parameters/studios.country.contains"}
        - {$ref: "#/components/parameters/studios.country.startsWith"}
        - {$ref: "#/components/parameters/studios.country.endsWith"}
        - {$ref: "#/components/parameters/studios.country.exact"}
        - {$ref: "#/components/parameters/studios.country.null"}
        - {$ref: "#/components/parameters/studios.foundedYear"}
        - {$ref: "#/components/parameters/studios.foundedYear.ne"}
        - {$ref: "#/components/parameters/studios.foundedYear.lt"}
        - {$ref: "#/components/parameters/studios.foundedYear.lte"}
        - {$ref: "#/components/parameters/studios.foundedYear.gt"}
        - {$ref: "#/components/parameters/studios.foundedYear.gte"}
        - {$ref: "#/components/parameters/studios.foundedYear.null"}
        - {$ref: "#/components/parameters/studios.filmCount"}
        - {$ref: "#/components/parameters/studios.filmCount.ne"}
        - {$ref: "#/components/parameters/studios.filmCount.lt"}
        - {$ref: "#/components/parameters/studios.filmCount.lte"}
        - {$ref: "#/components/parameters/studios.filmCount.gt"}
        - {$ref: "#/components/parameters/studios.filmCount.gte"}
        - {$ref: "#/components/parameters/studios.filmCount.null"}
        - {$ref: "#/components/parameters/studios.version"}
        - {$ref: "#/components/parameters/studios.version.ne"}
        - {$ref: "#/components/parameters/studios.version.lt"}
        - {$ref: "#/components/parameters/studios.version.lte"}
        - {$ref: "#/components/parameters/studios.version.gt"}
        - {$ref: "#/components/parameters/studios.version.gte"}
        - {$ref: "#/components/parameters/studios.version.null"}
        - {$ref: "#/components/parameters/studios.createdAt"}
        - {$ref: "#/components/parameters/studios.createdAt.ne"}
        - {$ref: "#/components/parameters/studios.createdAt.lt"}
        - {$ref: "#/components/parameters/studios.createdAt.lte"}
        - {$ref: "#/components/parameters/studios.createdAt.gt"}
        - {$ref: "#/components/parameters/studios.createdAt.gte"}
        - {$ref: "#/components/parameters/studios.createdAt.null"}
        - {$ref: "#/components/parameters/studios.updatedAt"}
        - {$ref: "#/components/parameters/studios.updatedAt.ne"}
        - {$ref: "#/components/parameters/studios.updatedAt.lt"}
        - {$ref: "#/components/parameters/studios.updatedAt.lte"}
        - {$ref: "#/components/parameters/studios.updatedAt.gt"}
        - {$ref: "#/components/parameters/studios.updatedAt.gte"}
        - {$ref: "#/components/parameters/studios.updatedAt.null"}
        - {$ref: "#/components/parameters/studios.films.id"}
        - {$ref: "#/components/parameters/studios.films.title"}
        - {$ref: "#/components/parameters/studios.films.originalTitle"}
        - {$ref: "#/components/parameters/studios.films.releaseYear"}
        - {$ref: "#/components/parameters/studios.films.releaseDate"}
        - {$ref: "#/components/parameters/studios.films.imdbId"}
        - {$ref: "#/components/parameters/studios.films.runtimeMinutes"}
        - {$ref: "#/components/parameters/studios.films.rating"}
        - {$ref: "#/components/parameters/studios.films.contentRating"}
        - {$ref: "#/components/parameters/studios.films.status"}
        - {$ref: "#/components/parameters/studios.films.director"}
        - {$ref: "#/components/parameters/studios.films.genres"}
        - {$ref: "#/components/parameters/studios.films.studioId"}
        - {$ref: "#/components/parameters/studios.films.characterCount"}
        - {$ref: "#/components/parameters/studios.films.castCount"}
        - {$ref: "#/components/parameters/studios.films.version"}
        - {$ref: "#/components/parameters/studios.films.createdAt"}
        - {$ref: "#/components/parameters/studios.films.updatedAt"}
      responses:
        "200":
          description: "A page, or every match in another format."
          content:
            application/json: {schema: {$ref: "#/components/schemas/StudioPage"}}
            text/csv: {schema: {type: string}}
            application/x-ndjson: {schema: {}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: createStudio
      tags: [studios]
      summary: Create a studio
      description: "The body may hold related records, three deep. With a known `name` it updates that record instead, and needs no other field."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/onConflict"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/StudioInput"}
            example: {name: Pixar, country: USA, foundedYear: 1986}
      responses:
        "200":
          description: "The known record, updated."
          content: {application/json: {schema: {$ref: "#/components/schemas/Studio"}}}
        "201":
          description: The new record.
          content: {application/json: {schema: {$ref: "#/components/schemas/Studio"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
    patch:
      operationId: updateStudios
      tags: [studios]
      summary: Change all studios that match
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/all"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/studios.id"}
        - {$ref: "#/components/parameters/studios.id.ne"}
        - {$ref: "#/components/parameters/studios.id.lt"}
        - {$ref: "#/components/parameters/studios.id.lte"}
        - {$ref: "#/components/parameters/studios.id.gt"}
        - {$ref: "#/components/parameters/studios.id.gte"}
        - {$ref: "#/components/parameters/studios.id.null"}
        - {$ref: "#/components/parameters/studios.name"}
        - {$ref: "#/components/parameters/studios.name.ne"}
        - {$ref: "#/components/parameters/studios.name.lt"}
        - {$ref: "#/components/parameters/studios.name.lte"}
        - {$ref: "#/components/parameters/studios.name.gt"}
        - {$ref: "#/components/parameters/studios.name.gte"}
        - {$ref: "#/components/parameters/studios.name.contains"}
        - {$ref: "#/components/parameters/studios.name.startsWith"}
        - {$ref: "#/components/parameters/studios.name.endsWith"}
        - {$ref: "#/components/parameters/studios.name.exact"}
        - {$ref: "#/components/parameters/studios.name.null"}
        - {$ref: "#/components/parameters/studios.country"}
        - {$ref: "#/components/parameters/studios.country.ne"}
        - {$ref: "#/components/parameters/studios.country.lt"}
        - {$ref: "#/components/parameters/studios.country.lte"}
        - {$ref: "#/components/parameters/studios.country.gt"}
        - {$ref: "#/components/parameters/studios.country.gte"}
        - {$ref: "#/components/parameters/studios.country.contains"}
        - {$ref: "#/components/parameters/studios.country.startsWith"}
        - {$ref: "#/components/parameters/studios.country.endsWith"}
        - {$ref: "#/components/parameters/studios.country.exact"}
        - {$ref: "#/components/parameters/studios.country.null"}
        - {$ref: "#/components/parameters/studios.foundedYear"}
        - {$ref: "#/components/parameters/studios.foundedYear.ne"}
        - {$ref: "#/components/parameters/studios.foundedYear.lt"}
        - {$ref: "#/components/parameters/studios.foundedYear.lte"}
        - {$ref: "#/components/parameters/studios.foundedYear.gt"}
        - {$ref: "#/components/parameters/studios.foundedYear.gte"}
        - {$ref: "#/components/parameters/studios.foundedYear.null"}
        - {$ref: "#/components/parameters/studios.filmCount"}
        - {$ref: "#/components/parameters/studios.filmCount.ne"}
        - {$ref: "#/components/parameters/studios.filmCount.lt"}
        - {$ref: "#/components/parameters/studios.filmCount.lte"}
        - {$ref: "#/components/parameters/studios.filmCount.gt"}
        - {$ref: "#/components/parameters/studios.filmCount.gte"}
        - {$ref: "#/components/parameters/studios.filmCount.null"}
        - {$ref: "#/components/parameters/studios.version"}
        - {$ref: "#/components/parameters/studios.version.ne"}
        - {$ref: "#/components/parameters/studios.version.lt"}
        - {$ref: "#/components/parameters/studios.version.lte"}
        - {$ref: "#/components/parameters/studios.version.gt"}
        - {$ref: "#/components/parameters/studios.version.gte"}
        - {$ref: "#/components/parameters/studios.version.null"}
        - {$ref: "#/components/parameters/studios.createdAt"}
        - {$ref: "#/components/parameters/studios.createdAt.ne"}
        - {$ref: "#/components/parameters/studios.createdAt.lt"}
        - {$ref: "#/components/parameters/studios.createdAt.lte"}
        - {$ref: "#/components/parameters/studios.createdAt.gt"}
        - {$ref: "#/components/parameters/studios.createdAt.gte"}
        - {$ref: "#/components/parameters/studios.createdAt.null"}
        - {$ref: "#/components/parameters/studios.updatedAt"}
        - {$ref: "#/components/parameters/studios.updatedAt.ne"}
        - {$ref: "#/components/parameters/studios.updatedAt.lt"}
        - {$ref: "#/components/parameters/studios.updatedAt.lte"}
        - {$ref: "#/components/parameters/studios.updatedAt.gt"}
        - {$ref: "#/components/parameters/studios.updatedAt.gte"}
        - {$ref: "#/components/parameters/studios.updatedAt.null"}
        - {$ref: "#/components/parameters/studios.films.id"}
        - {$ref: "#/components/parameters/studios.films.title"}
        - {$ref: "#/components/parameters/studios.films.originalTitle"}
        - {$ref: "#/components/parameters/studios.films.releaseYear"}
        - {$ref: "#/components/parameters/studios.films.releaseDate"}
        - {$ref: "#/components/parameters/studios.films.imdbId"}
        - {$ref: "#/components/parameters/studios.films.runtimeMinutes"}
        - {$ref: "#/components/parameters/studios.films.rating"}
        - {$ref: "#/components/parameters/studios.films.contentRating"}
        - {$ref: "#/components/parameters/studios.films.status"}
        - {$ref: "#/components/parameters/studios.films.director"}
        - {$ref: "#/components/parameters/studios.films.genres"}
        - {$ref: "#/components/parameters/studios.films.studioId"}
        - {$ref: "#/components/parameters/studios.films.characterCount"}
        - {$ref: "#/components/parameters/studios.films.castCount"}
        - {$ref: "#/components/parameters/studios.films.version"}
        - {$ref: "#/components/parameters/studios.films.createdAt"}
        - {$ref: "#/components/parameters/studios.films.updatedAt"}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/StudioInput"}, example: {country: USA}}}
      responses:
        "200":
          description: "How many matched, and how many of them changed."
          content: {application/json: {schema: {$ref: "#/components/schemas/BulkUpdate"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
    delete:
      operationId: deleteStudios
      tags: [studios]
      summary: Delete all studios that match
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/all"}
        - {$ref: "#/components/parameters/studios.rule"}
        - {$ref: "#/components/parameters/studios.rule-films"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/studios.id"}
        - {$ref: "#/components/parameters/studios.id.ne"}
        - {$ref: "#/components/parameters/studios.id.lt"}
        - {$ref: "#/components/parameters/studios.id.lte"}
        - {$ref: "#/components/parameters/studios.id.gt"}
        - {$ref: "#/components/parameters/studios.id.gte"}
        - {$ref: "#/components/parameters/studios.id.null"}
        - {$ref: "#/components/parameters/studios.name"}
        - {$ref: "#/components/parameters/studios.name.ne"}
        - {$ref: "#/components/parameters/studios.name.lt"}
        - {$ref: "#/components/parameters/studios.name.lte"}
        - {$ref: "#/components/parameters/studios.name.gt"}
        - {$ref: "#/components/parameters/studios.name.gte"}
        - {$ref: "#/components/parameters/studios.name.contains"}
        - {$ref: "#/components/parameters/studios.name.startsWith"}
        - {$ref: "#/components/parameters/studios.name.endsWith"}
        - {$ref: "#/components/parameters/studios.name.exact"}
        - {$ref: "#/components/parameters/studios.name.null"}
        - {$ref: "#/components/parameters/studios.country"}
        - {$ref: "#/components/parameters/studios.country.ne"}
        - {$ref: "#/components/parameters/studios.country.lt"}
        - {$ref: "#/components/parameters/studios.country.lte"}
        - {$ref: "#/components/parameters/studios.country.gt"}
        - {$ref: "#/components/parameters/studios.country.gte"}
        - {$ref: "#/components/parameters/studios.country.contains"}
        - {$ref: "#/components/parameters/studios.country.startsWith"}
        - {$ref: "#/components/parameters/studios.country.endsWith"}
        - {$ref: "#/components/parameters/studios.country.exact"}
        - {$ref: "#/components/parameters/studios.country.null"}
        - {$ref: "#/components/parameters/studios.foundedYear"}
        - {$ref: "#/components/parameters/studios.foundedYear.ne"}
        - {$ref: "#/components/parameters/studios.foundedYear.lt"}
        - {$ref: "#/components/parameters/studios.foundedYear.lte"}
        - {$ref: "#/components/parameters/studios.foundedYear.gt"}
        - {$ref: "#/components/parameters/studios.foundedYear.gte"}
        - {$ref: "#/components/parameters/studios.foundedYear.null"}
        - {$ref: "#/components/parameters/studios.filmCount"}
        - {$ref: "#/components/parameters/studios.filmCount.ne"}
        - {$ref: "#/components/parameters/studios.filmCount.lt"}
        - {$ref: "#/components/parameters/studios.filmCount.lte"}
        - {$ref: "#/components/parameters/studios.filmCount.gt"}
        - {$ref: "#/components/parameters/studios.filmCount.gte"}
        - {$ref: "#/components/parameters/studios.filmCount.null"}
        - {$ref: "#/components/parameters/studios.version"}
        - {$ref: "#/components/parameters/studios.version.ne"}
        - {$ref: "#/components/parameters/studios.version.lt"}
        - {$ref: "#/components/parameters/studios.version.lte"}
        - {$ref: "#/components/parameters/studios.version.gt"}
        - {$ref: "#/components/parameters/studios.version.gte"}
        - {$ref: "#/components/parameters/studios.version.null"}
        - {$ref: "#/components/parameters/studios.createdAt"}
        - {$ref: "#/components/parameters/studios.createdAt.ne"}
        - {$ref: "#/components/parameters/studios.createdAt.lt"}
        - {$ref: "#/components/parameters/studios.createdAt.lte"}
        - {$ref: "#/components/parameters/studios.createdAt.gt"}
        - {$ref: "#/components/parameters/studios.createdAt.gte"}
        - {$ref: "#/components/parameters/studios.createdAt.null"}
        - {$ref: "#/components/parameters/studios.updatedAt"}
        - {$ref: "#/components/parameters/studios.updatedAt.ne"}
        - {$ref: "#/components/parameters/studios.updatedAt.lt"}
        - {$ref: "#/components/parameters/studios.updatedAt.lte"}
        - {$ref: "#/components/parameters/studios.updatedAt.gt"}
        - {$ref: "#/components/parameters/studios.updatedAt.gte"}
        - {$ref: "#/components/parameters/studios.updatedAt.null"}
        - {$ref: "#/components/parameters/studios.films.id"}
        - {$ref: "#/components/parameters/studios.films.title"}
        - {$ref: "#/components/parameters/studios.films.originalTitle"}
        - {$ref: "#/components/parameters/studios.films.releaseYear"}
        - {$ref: "#/components/parameters/studios.films.releaseDate"}
        - {$ref: "#/components/parameters/studios.films.imdbId"}
        - {$ref: "#/components/parameters/studios.films.runtimeMinutes"}
        - {$ref: "#/components/parameters/studios.films.rating"}
        - {$ref: "#/components/parameters/studios.films.contentRating"}
        - {$ref: "#/components/parameters/studios.films.status"}
        - {$ref: "#/components/parameters/studios.films.director"}
        - {$ref: "#/components/parameters/studios.films.genres"}
        - {$ref: "#/components/parameters/studios.films.studioId"}
        - {$ref: "#/components/parameters/studios.films.characterCount"}
        - {$ref: "#/components/parameters/studios.films.castCount"}
        - {$ref: "#/components/parameters/studios.films.version"}
        - {$ref: "#/components/parameters/studios.films.createdAt"}
        - {$ref: "#/components/parameters/studios.films.updatedAt"}
      responses:
        "200":
          description: What was deleted and unlinked.
          content: {application/json: {schema: {$ref: "#/components/schemas/DeletionReport"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  /v1/studios/count:
    get:
      operationId: countStudios
      tags: [studios]
      summary: Count studios
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/studios.by"}
        - {$ref: "#/components/parameters/groupLimit"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/studios.id"}
        - {$ref: "#/components/parameters/studios.id.ne"}
        - {$ref: "#/components/parameters/studios.id.lt"}
        - {$ref: "#/components/parameters/studios.id.lte"}
        - {$ref: "#/components/parameters/studios.id.gt"}
        - {$ref: "#/components/parameters/studios.id.gte"}
        - {$ref: "#/components/parameters/studios.id.null"}
        - {$ref: "#/components/parameters/studios.name"}
        - {$ref: "#/components/parameters/studios.name.ne"}
        - {$ref: "#/components/parameters/studios.name.lt"}
        - {$ref: "#/components/parameters/studios.name.lte"}
        - {$ref: "#/components/parameters/studios.name.gt"}
        - {$ref: "#/components/parameters/studios.name.gte"}
        - {$ref: "#/components/parameters/studios.name.contains"}
        - {$ref: "#/components/parameters/studios.name.startsWith"}
        - {$ref: "#/components/parameters/studios.name.endsWith"}
        - {$ref: "#/components/parameters/studios.name.exact"}
        - {$ref: "#/components/parameters/studios.name.null"}
        - {$ref: "#/components/parameters/studios.country"}
        - {$ref: "#/components/parameters/studios.country.ne"}
        - {$ref: "#/components/parameters/studios.country.lt"}
        - {$ref: "#/components/parameters/studios.country.lte"}
        - {$ref: "#/components/parameters/studios.country.gt"}
        - {$ref: "#/components/parameters/studios.country.gte"}
        - {$ref: "#/components/parameters/studios.country.contains"}
        - {$ref: "#/components/parameters/studios.country.startsWith"}
        - {$ref: "#/components/parameters/studios.country.endsWith"}
        - {$ref: "#/components/parameters/studios.country.exact"}
        - {$ref: "#/components/parameters/studios.country.null"}
        - {$ref: "#/components/parameters/studios.foundedYear"}
        - {$ref: "#/components/parameters/studios.foundedYear.ne"}
        - {$ref: "#/components/parameters/studios.foundedYear.lt"}
        - {$ref: "#/components/parameters/studios.foundedYear.lte"}
        - {$ref: "#/components/parameters/studios.foundedYear.gt"}
        - {$ref: "#/components/parameters/studios.foundedYear.gte"}
        - {$ref: "#/components/parameters/studios.foundedYear.null"}
        - {$ref: "#/components/parameters/studios.filmCount"}
        - {$ref: "#/components/parameters/studios.filmCount.ne"}
        - {$ref: "#/components/parameters/studios.filmCount.lt"}
        - {$ref: "#/components/parameters/studios.filmCount.lte"}
        - {$ref: "#/components/parameters/studios.filmCount.gt"}
        - {$ref: "#/components/parameters/studios.filmCount.gte"}
        - {$ref: "#/components/parameters/studios.filmCount.null"}
        - {$ref: "#/components/parameters/studios.version"}
        - {$ref: "#/components/parameters/studios.version.ne"}
        - {$ref: "#/components/parameters/studios.version.lt"}
        - {$ref: "#/components/parameters/studios.version.lte"}
        - {$ref: "#/components/parameters/studios.version.gt"}
        - {$ref: "#/components/parameters/studios.version.gte"}
        - {$ref: "#/components/parameters/studios.version.null"}
        - {$ref: "#/components/parameters/studios.createdAt"}
        - {$ref: "#/components/parameters/studios.createdAt.ne"}
        - {$ref: "#/components/parameters/studios.createdAt.lt"}
        - {$ref: "#/components/parameters/studios.createdAt.lte"}
        - {$ref: "#/components/parameters/studios.createdAt.gt"}
        - {$ref: "#/components/parameters/studios.createdAt.gte"}
        - {$ref: "#/components/parameters/studios.createdAt.null"}
        - {$ref: "#/components/parameters/studios.updatedAt"}
        - {$ref: "#/components/parameters/studios.updatedAt.ne"}
        - {$ref: "#/components/parameters/studios.updatedAt.lt"}
        - {$ref: "#/components/parameters/studios.updatedAt.lte"}
        - {$ref: "#/components/parameters/studios.updatedAt.gt"}
        - {$ref: "#/components/parameters/studios.updatedAt.gte"}
        - {$ref: "#/components/parameters/studios.updatedAt.null"}
        - {$ref: "#/components/parameters/studios.films.id"}
        - {$ref: "#/components/parameters/studios.films.title"}
        - {$ref: "#/components/parameters/studios.films.originalTitle"}
        - {$ref: "#/components/parameters/studios.films.releaseYear"}
        - {$ref: "#/components/parameters/studios.films.releaseDate"}
        - {$ref: "#/components/parameters/studios.films.imdbId"}
        - {$ref: "#/components/parameters/studios.films.runtimeMinutes"}
        - {$ref: "#/components/parameters/studios.films.rating"}
        - {$ref: "#/components/parameters/studios.films.contentRating"}
        - {$ref: "#/components/parameters/studios.films.status"}
        - {$ref: "#/components/parameters/studios.films.director"}
        - {$ref: "#/components/parameters/studios.films.genres"}
        - {$ref: "#/components/parameters/studios.films.studioId"}
        - {$ref: "#/components/parameters/studios.films.characterCount"}
        - {$ref: "#/components/parameters/studios.films.castCount"}
        - {$ref: "#/components/parameters/studios.films.version"}
        - {$ref: "#/components/parameters/studios.films.createdAt"}
        - {$ref: "#/components/parameters/studios.films.updatedAt"}
      responses:
        "200": {description: The count., content: {application/json: {schema: {$ref: "#/components/schemas/Count"}}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  "/v1/studios/{id}":
    get:
      operationId: getStudio
      tags: [studios]
      summary: Read a studio
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      responses:
        "200": {description: The record., content: {application/json: {schema: {$ref: "#/components/schemas/Studio"}}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    put:
      operationId: replaceStudio
      tags: [studios]
      summary: Replace a studio
      description: "Fields that are left out become unset, or get their defaults. Those that a catalog or a later version has added stay. Relationships that are named are replaced."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/StudioInput"}
            example: {name: Pixar, country: USA, foundedYear: 1986}
      responses:
        "200": {description: The record., content: {application/json: {schema: {$ref: "#/components/schemas/Studio"}}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
    patch:
      operationId: updateStudio
      tags: [studios]
      summary: Change a studio
      description: "A merge patch: what is left out stays, and `null` clears. Relationships that are named are replaced."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/StudioInput"}, example: {country: USA}}}
      responses:
        "200": {description: The record., content: {application/json: {schema: {$ref: "#/components/schemas/Studio"}}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
    delete:
      operationId: deleteStudio
      tags: [studios]
      summary: Delete a studio
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
        - {$ref: "#/components/parameters/studios.rule"}
        - {$ref: "#/components/parameters/studios.rule-films"}
      responses:
        "200":
          description: What was deleted and unlinked.
          content: {application/json: {schema: {$ref: "#/components/schemas/DeletionReport"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  "/v1/studios/{id}/films":
    get:
      operationId: listStudioFilms
      tags: [studios]
      summary: List a studio's films
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/limit"}
        - {$ref: "#/components/parameters/cursor"}
        - {$ref: "#/components/parameters/offset"}
        - {$ref: "#/components/parameters/page"}
        - {$ref: "#/components/parameters/total"}
        - {$ref: "#/components/parameters/sort"}
        - {$ref: "#/components/parameters/format"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/films.id"}
        - {$ref: "#/components/parameters/films.id.ne"}
        - {$ref: "#/components/parameters/films.id.lt"}
        - {$ref: "#/components/parameters/films.id.lte"}
        - {$ref: "#/components/parameters/films.id.gt"}
        - {$ref: "#/components/parameters/films.id.gte"}
        - {$ref: "#/components/parameters/films.id.null"}
        - {$ref: "#/components/parameters/films.title"}
        - {$ref: "#/components/parameters/films.title.ne"}
        - {$ref: "#/components/parameters/films.title.lt"}
        - {$ref: "#/components/parameters/films.title.lte"}
        - {$ref: "#/components/parameters/films.title.gt"}
        - {$ref: "#/components/parameters/films.title.gte"}
        - {$ref: "#/components/parameters/films.title.contains"}
        - {$ref: "#/components/parameters/films.title.startsWith"}
        - {$ref: "#/components/parameters/films.title.endsWith"}
        - {$ref: "#/components/parameters/films.title.exact"}
        - {$ref: "#/components/parameters/films.title.null"}
        - {$ref: "#/components/parameters/films.originalTitle"}
        - {$ref: "#/components/parameters/films.originalTitle.ne"}
        - {$ref: "#/components/parameters/films.originalTitle.lt"}
        - {$ref: "#/components/parameters/films.originalTitle.lte"}
        - {$ref: "#/components/parameters/films.originalTitle.gt"}
        - {$ref: "#/components/parameters/films.originalTitle.gte"}
        - {$ref: "#/components/parameters/films.originalTitle.contains"}
        - {$ref: "#/components/parameters/films.originalTitle.startsWith"}
        - {$ref: "#/components/parameters/films.originalTitle.endsWith"}
        - {$ref: "#/components/parameters/films.originalTitle.exact"}
        - {$ref: "#/components/parameters/films.originalTitle.null"}
        - {$ref: "#/components/parameters/films.releaseYear"}
        - {$ref: "#/components/parameters/films.releaseYear.ne"}
        - {$ref: "#/components/parameters/films.releaseYear.lt"}
        - {$ref: "#/components/parameters/films.releaseYear.lte"}
        - {$ref: "#/components/parameters/films.releaseYear.gt"}
        - {$ref: "#/components/parameters/films.releaseYear.gte"}
        - {$ref: "#/components/parameters/films.releaseYear.null"}
        - {$ref: "#/components/parameters/films.releaseDate"}
        - {$ref: "#/components/parameters/films.releaseDate.ne"}
        - {$ref: "#/components/parameters/films.releaseDate.lt"}
        - {$ref: "#/components/parameters/films.releaseDate.lte"}
        - {$ref: "#/components/parameters/films.releaseDate.gt"}
        - {$ref: "#/components/parameters/films.releaseDate.gte"}
        - {$ref: "#/components/parameters/films.releaseDate.contains"}
        - {$ref: "#/components/parameters/films.releaseDate.startsWith"}
        - {$ref: "#/components/parameters/films.releaseDate.endsWith"}
        - {$ref: "#/components/parameters/films.releaseDate.exact"}
        - {$ref: "#/components/parameters/films.releaseDate.null"}
        - {$ref: "#/components/parameters/films.imdbId"}
        - {$ref: "#/components/parameters/films.imdbId.ne"}
        - {$ref: "#/components/parameters/films.imdbId.lt"}
        - {$ref: "#/components/parameters/films.imdbId.lte"}
        - {$ref: "#/components/parameters/films.imdbId.gt"}
        - {$ref: "#/components/parameters/films.imdbId.gte"}
        - {$ref: "#/components/parameters/films.imdbId.contains"}
        - {$ref: "#/components/parameters/films.imdbId.startsWith"}
        - {$ref: "#/components/parameters/films.imdbId.endsWith"}
        - {$ref: "#/components/parameters/films.imdbId.exact"}
        - {$ref: "#/components/parameters/films.imdbId.null"}
        - {$ref: "#/components/parameters/films.runtimeMinutes"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.ne"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.lt"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.lte"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.gt"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.gte"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.null"}
        - {$ref: "#/components/parameters/films.rating"}
        - {$ref: "#/components/parameters/films.rating.ne"}
        - {$ref: "#/components/parameters/films.rating.lt"}
        - {$ref: "#/components/parameters/films.rating.lte"}
        - {$ref: "#/components/parameters/films.rating.gt"}
        - {$ref: "#/components/parameters/films.rating.gte"}
        - {$ref: "#/components/parameters/films.rating.null"}
        - {$ref: "#/components/parameters/films.contentRating"}
        - {$ref: "#/components/parameters/films.contentRating.ne"}
        - {$ref: "#/components/parameters/films.contentRating.lt"}
        - {$ref: "#/components/parameters/films.contentRating.lte"}
        - {$ref: "#/components/parameters/films.contentRating.gt"}
        - {$ref: "#/components/parameters/films.contentRating.gte"}
        - {$ref: "#/components/parameters/films.contentRating.contains"}
        - {$ref: "#/components/parameters/films.contentRating.startsWith"}
        - {$ref: "#/components/parameters/films.contentRating.endsWith"}
        - {$ref: "#/components/parameters/films.contentRating.exact"}
        - {$ref: "#/components/parameters/films.contentRating.null"}
        - {$ref: "#/components/parameters/films.status"}
        - {$ref: "#/components/parameters/films.status.ne"}
        - {$ref: "#/components/parameters/films.status.lt"}
        - {$ref: "#/components/parameters/films.status.lte"}
        - {$ref: "#/components/parameters/films.status.gt"}
        - {$ref: "#/components/parameters/films.status.gte"}
        - {$ref: "#/components/parameters/films.status.contains"}
        - {$ref: "#/components/parameters/films.status.startsWith"}
        - {$ref: "#/components/parameters/films.status.endsWith"}
        - {$ref: "#/components/parameters/films.status.exact"}
        - {$ref: "#/components/parameters/films.status.null"}
        - {$ref: "#/components/parameters/films.director"}
        - {$ref: "#/components/parameters/films.director.ne"}
        - {$ref: "#/components/parameters/films.director.lt"}
        - {$ref: "#/components/parameters/films.director.lte"}
        - {$ref: "#/components/parameters/films.director.gt"}
        - {$ref: "#/components/parameters/films.director.gte"}
        - {$ref: "#/components/parameters/films.director.contains"}
        - {$ref: "#/components/parameters/films.director.startsWith"}
        - {$ref: "#/components/parameters/films.director.endsWith"}
        - {$ref: "#/components/parameters/films.director.exact"}
        - {$ref: "#/components/parameters/films.director.null"}
        - {$ref: "#/components/parameters/films.overview.contains"}
        - {$ref: "#/components/parameters/films.overview.null"}
        - {$ref: "#/components/parameters/films.genres"}
        - {$ref: "#/components/parameters/films.genres.ne"}
        - {$ref: "#/components/parameters/films.genres.lt"}
        - {$ref: "#/components/parameters/films.genres.lte"}
        - {$ref: "#/components/parameters/films.genres.gt"}
        - {$ref: "#/components/parameters/films.genres.gte"}
        - {$ref: "#/components/parameters/films.genres.contains"}
        - {$ref: "#/components/parameters/films.genres.startsWith"}
        - {$ref: "#/components/parameters/films.genres.endsWith"}
        - {$ref: "#/components/parameters/films.genres.exact"}
        - {$ref: "#/components/parameters/films.genres.null"}
        - {$ref: "#/components/parameters/films.studioId"}
        - {$ref: "#/components/parameters/films.studioId.ne"}
        - {$ref: "#/components/parameters/films.studioId.lt"}
        - {$ref: "#/components/parameters/films.studioId.lte"}
        - {$ref: "#/components/parameters/films.studioId.gt"}
        - {$ref: "#/components/parameters/films.studioId.gte"}
        - {$ref: "#/components/parameters/films.studioId.null"}
        - {$ref: "#/components/parameters/films.characterCount"}
        - {$ref: "#/components/parameters/films.characterCount.ne"}
        - {$ref: "#/components/parameters/films.characterCount.lt"}
        - {$ref: "#/components/parameters/films.characterCount.lte"}
        - {$ref: "#/components/parameters/films.characterCount.gt"}
        - {$ref: "#/components/parameters/films.characterCount.gte"}
        - {$ref: "#/components/parameters/films.characterCount.null"}
        - {$ref: "#/components/parameters/films.castCount"}
        - {$ref: "#/components/parameters/films.castCount.ne"}
        - {$ref: "#/components/parameters/films.castCount.lt"}
        - {$ref: "#/components/parameters/films.castCount.lte"}
        - {$ref: "#/components/parameters/films.castCount.gt"}
        - {$ref: "#/components/parameters/films.castCount.gte"}
        - {$ref: "#/components/parameters/films.castCount.null"}
        - {$ref: "#/components/parameters/films.version"}
        - {$ref: "#/components/parameters/films.version.ne"}
        - {$ref: "#/components/parameters/films.version.lt"}
        - {$ref: "#/components/parameters/films.version.lte"}
        - {$ref: "#/components/parameters/films.version.gt"}
        - {$ref: "#/components/parameters/films.version.gte"}
        - {$ref: "#/components/parameters/films.version.null"}
        - {$ref: "#/components/parameters/films.createdAt"}
        - {$ref: "#/components/parameters/films.createdAt.ne"}
        - {$ref: "#/components/parameters/films.createdAt.lt"}
        - {$ref: "#/components/parameters/films.createdAt.lte"}
        - {$ref: "#/components/parameters/films.createdAt.gt"}
        - {$ref: "#/components/parameters/films.createdAt.gte"}
        - {$ref: "#/components/parameters/films.createdAt.null"}
        - {$ref: "#/components/parameters/films.updatedAt"}
        - {$ref: "#/components/parameters/films.updatedAt.ne"}
        - {$ref: "#/components/parameters/films.updatedAt.lt"}
        - {$ref: "#/components/parameters/films.updatedAt.lte"}
        - {$ref: "#/components/parameters/films.updatedAt.gt"}
        - {$ref: "#/components/parameters/films.updatedAt.gte"}
        - {$ref: "#/components/parameters/films.updatedAt.null"}
        - {$ref: "#/components/parameters/films.studio.id"}
        - {$ref: "#/components/parameters/films.studio.name"}
        - {$ref: "#/components/parameters/films.studio.country"}
        - {$ref: "#/components/parameters/films.studio.foundedYear"}
        - {$ref: "#/components/parameters/films.studio.filmCount"}
        - {$ref: "#/components/parameters/films.studio.version"}
        - {$ref: "#/components/parameters/films.studio.createdAt"}
        - {$ref: "#/components/parameters/films.studio.updatedAt"}
        - {$ref: "#/components/parameters/films.characters.id"}
        - {$ref: "#/components/parameters/films.characters.name"}
        - {$ref: "#/components/parameters/films.characters.voiceActor"}
        - {$ref: "#/components/parameters/films.characters.filmCount"}
        - {$ref: "#/components/parameters/films.characters.version"}
        - {$ref: "#/components/parameters/films.characters.createdAt"}
        - {$ref: "#/components/parameters/films.characters.updatedAt"}
        - {$ref: "#/components/parameters/films.cast.id"}
        - {$ref: "#/components/parameters/films.cast.name"}
        - {$ref: "#/components/parameters/films.cast.birthYear"}
        - {$ref: "#/components/parameters/films.cast.filmCount"}
        - {$ref: "#/components/parameters/films.cast.version"}
        - {$ref: "#/components/parameters/films.cast.createdAt"}
        - {$ref: "#/components/parameters/films.cast.updatedAt"}
        - {$ref: "#/components/parameters/films.artwork.posterUrl"}
        - {$ref: "#/components/parameters/films.artwork.backdropUrl"}
        - {$ref: "#/components/parameters/film.characters-characters.link.billing"}
        - {$ref: "#/components/parameters/film.cast-cast.link.billing"}
        - {$ref: "#/components/parameters/film.cast-cast.link.role"}
      responses:
        "200":
          description: "A page, or every match in another format."
          content:
            application/json: {schema: {$ref: "#/components/schemas/FilmPage"}}
            text/csv: {schema: {type: string}}
            application/x-ndjson: {schema: {}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: addToStudioFilms
      tags: [studios]
      summary: Add to a studio's films
      description: "An id links that record. An object is matched, or else created."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
            example:
              title: Toy Story
              originalTitle: Toy Story
              releaseYear: 1995
              releaseDate: "1995-11-22"
              imdbId: tt0114709
              runtimeMinutes: 81
              rating: 8.3
              contentRating: G
              status: released
              director: John Lasseter
              overview: A cowboy doll meets his replacement.
              genres: [Animation, Comedy]
      responses:
        "200":
          description: "The record, which existed."
          content: {application/json: {schema: {$ref: "#/components/schemas/Film"}}}
        "201":
          description: The new record.
          content: {application/json: {schema: {$ref: "#/components/schemas/Film"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
    put:
      operationId: replaceStudioFilms
      tags: [studios]
      summary: Replace a studio's films
      description: "Records that are left out are unlinked, not deleted."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
        - {$ref: "#/components/parameters/limit"}
        - {$ref: "#/components/parameters/total"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
            example: [1, 2]
      responses:
        "200":
          description: The first page.
          content: {application/json: {schema: {$ref: "#/components/schemas/FilmPage"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  "/v1/studios/{id}/films/{otherId}":
    put:
      operationId: linkStudioFilms
      tags: [studios]
      summary: Link a film to a studio
      description: Linking again changes only the attributes given.
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/otherId"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
      responses:
        "204": {description: They are linked.}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
    delete:
      operationId: unlinkStudioFilms
      tags: [studios]
      summary: Unlink a film from a studio
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/otherId"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
      responses:
        "204": {description: Both records stay.}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  /v1/films:
    get:
      operationId: listFilms
      tags: [films]
      summary: List films
      description: "All filters must hold. A filter's path may cross up to four relationships, and filters on one path bind to one related record."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/limit"}
        - {$ref: "#/components/parameters/cursor"}
        - {$ref: "#/components/parameters/offset"}
        - {$ref: "#/components/parameters/page"}
        - {$ref: "#/components/parameters/total"}
        - {$ref: "#/components/parameters/sort"}
        - {$ref: "#/components/parameters/format"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/films.id"}
        - {$ref: "#/components/parameters/films.id.ne"}
        - {$ref: "#/components/parameters/films.id.lt"}
        - {$ref: "#/components/parameters/films.id.lte"}
        - {$ref: "#/components/parameters/films.id.gt"}
        - {$ref: "#/components/parameters/films.id.gte"}
        - {$ref: "#/components/parameters/films.id.null"}
        - {$ref: "#/components/parameters/films.title"}
        - {$ref: "#/components/parameters/films.title.ne"}
        - {$ref: "#/components/parameters/films.title.lt"}
        - {$ref: "#/components/parameters/films.title.lte"}
        - {$ref: "#/components/parameters/films.title.gt"}
        - {$ref: "#/components/parameters/films.title.gte"}
        - {$ref: "#/components/parameters/films.title.contains"}
        - {$ref: "#/components/parameters/films.title.startsWith"}
        - {$ref: "#/components/parameters/films.title.endsWith"}
        - {$ref: "#/components/parameters/films.title.exact"}
        - {$ref: "#/components/parameters/films.title.null"}
        - {$ref: "#/components/parameters/films.originalTitle"}
        - {$ref: "#/components/parameters/films.originalTitle.ne"}
        - {$ref: "#/components/parameters/films.originalTitle.lt"}
        - {$ref: "#/components/parameters/films.originalTitle.lte"}
        - {$ref: "#/components/parameters/films.originalTitle.gt"}
        - {$ref: "#/components/parameters/films.originalTitle.gte"}
        - {$ref: "#/components/parameters/films.originalTitle.contains"}
        - {$ref: "#/components/parameters/films.originalTitle.startsWith"}
        - {$ref: "#/components/parameters/films.originalTitle.endsWith"}
        - {$ref: "#/components/parameters/films.originalTitle.exact"}
        - {$ref: "#/components/parameters/films.originalTitle.null"}
        - {$ref: "#/components/parameters/films.releaseYear"}
        - {$ref: "#/components/parameters/films.releaseYear.ne"}
        - {$ref: "#/components/parameters/films.releaseYear.lt"}
        - {$ref: "#/components/parameters/films.releaseYear.lte"}
        - {$ref: "#/components/parameters/films.releaseYear.gt"}
        - {$ref: "#/components/parameters/films.releaseYear.gte"}
        - {$ref: "#/components/parameters/films.releaseYear.null"}
        - {$ref: "#/components/parameters/films.releaseDate"}
        - {$ref: "#/components/parameters/films.releaseDate.ne"}
        - {$ref: "#/components/parameters/films.releaseDate.lt"}
        - {$ref: "#/components/parameters/films.releaseDate.lte"}
        - {$ref: "#/components/parameters/films.releaseDate.gt"}
        - {$ref: "#/components/parameters/films.releaseDate.gte"}
        - {$ref: "#/components/parameters/films.releaseDate.contains"}
        - {$ref: "#/components/parameters/films.releaseDate.startsWith"}
        - {$ref: "#/components/parameters/films.releaseDate.endsWith"}
        - {$ref: "#/components/parameters/films.releaseDate.exact"}
        - {$ref: "#/components/parameters/films.releaseDate.null"}
        - {$ref: "#/components/parameters/films.imdbId"}
        - {$ref: "#/components/parameters/films.imdbId.ne"}
        - {$ref: "#/components/parameters/films.imdbId.lt"}
        - {$ref: "#/components/parameters/films.imdbId.lte"}
        - {$ref: "#/components/parameters/films.imdbId.gt"}
        - {$ref: "#/components/parameters/films.imdbId.gte"}
        - {$ref: "#/components/parameters/films.imdbId.contains"}
        - {$ref: "#/components/parameters/films.imdbId.startsWith"}
        - {$ref: "#/components/parameters/films.imdbId.endsWith"}
        - {$ref: "#/components/parameters/films.imdbId.exact"}
        - {$ref: "#/components/parameters/films.imdbId.null"}
        - {$ref: "#/components/parameters/films.runtimeMinutes"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.ne"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.lt"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.lte"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.gt"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.gte"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.null"}
        - {$ref: "#/components/parameters/films.rating"}
        - {$ref: "#/components/parameters/films.rating.ne"}
        - {$ref: "#/components/parameters/films.rating.lt"}
        - {$ref: "#/components/parameters/films.rating.lte"}
        - {$ref: "#/components/parameters/films.rating.gt"}
        - {$ref: "#/components/parameters/films.rating.gte"}
        - {$ref: "#/components/parameters/films.rating.null"}
        - {$ref: "#/components/parameters/films.contentRating"}
        - {$ref: "#/components/parameters/films.contentRating.ne"}
        - {$ref: "#/components/parameters/films.contentRating.lt"}
        - {$ref: "#/components/parameters/films.contentRating.lte"}
        - {$ref: "#/components/parameters/films.contentRating.gt"}
        - {$ref: "#/components/parameters/films.contentRating.gte"}
        - {$ref: "#/components/parameters/films.contentRating.contains"}
        - {$ref: "#/components/parameters/films.contentRating.startsWith"}
        - {$ref: "#/components/parameters/films.contentRating.endsWith"}
        - {$ref: "#/components/parameters/films.contentRating.exact"}
        - {$ref: "#/components/parameters/films.contentRating.null"}
        - {$ref: "#/components/parameters/films.status"}
        - {$ref: "#/components/parameters/films.status.ne"}
        - {$ref: "#/components/parameters/films.status.lt"}
        - {$ref: "#/components/parameters/films.status.lte"}
        - {$ref: "#/components/parameters/films.status.gt"}
        - {$ref: "#/components/parameters/films.status.gte"}
        - {$ref: "#/components/parameters/films.status.contains"}
        - {$ref: "#/components/parameters/films.status.startsWith"}
        - {$ref: "#/components/parameters/films.status.endsWith"}
        - {$ref: "#/components/parameters/films.status.exact"}
        - {$ref: "#/components/parameters/films.status.null"}
        - {$ref: "#/components/parameters/films.director"}
        - {$ref: "#/components/parameters/films.director.ne"}
        - {$ref: "#/components/parameters/films.director.lt"}
        - {$ref: "#/components/parameters/films.director.lte"}
        - {$ref: "#/components/parameters/films.director.gt"}
        - {$ref: "#/components/parameters/films.director.gte"}
        - {$ref: "#/components/parameters/films.director.contains"}
        - {$ref: "#/components/parameters/films.director.startsWith"}
        - {$ref: "#/components/parameters/films.director.endsWith"}
        - {$ref: "#/components/parameters/films.director.exact"}
        - {$ref: "#/components/parameters/films.director.null"}
        - {$ref: "#/components/parameters/films.overview.contains"}
        - {$ref: "#/components/parameters/films.overview.null"}
        - {$ref: "#/components/parameters/films.genres"}
        - {$ref: "#/components/parameters/films.genres.ne"}
        - {$ref: "#/components/parameters/films.genres.lt"}
        - {$ref: "#/components/parameters/films.genres.lte"}
        - {$ref: "#/components/parameters/films.genres.gt"}
        - {$ref: "#/components/parameters/films.genres.gte"}
        - {$ref: "#/components/parameters/films.genres.contains"}
        - {$ref: "#/components/parameters/films.genres.startsWith"}
        - {$ref: "#/components/parameters/films.genres.endsWith"}
        - {$ref: "#/components/parameters/films.genres.exact"}
        - {$ref: "#/components/parameters/films.genres.null"}
        - {$ref: "#/components/parameters/films.studioId"}
        - {$ref: "#/components/parameters/films.studioId.ne"}
        - {$ref: "#/components/parameters/films.studioId.lt"}
        - {$ref: "#/components/parameters/films.studioId.lte"}
        - {$ref: "#/components/parameters/films.studioId.gt"}
        - {$ref: "#/components/parameters/films.studioId.gte"}
        - {$ref: "#/components/parameters/films.studioId.null"}
        - {$ref: "#/components/parameters/films.characterCount"}
        - {$ref: "#/components/parameters/films.characterCount.ne"}
        - {$ref: "#/components/parameters/films.characterCount.lt"}
        - {$ref: "#/components/parameters/films.characterCount.lte"}
        - {$ref: "#/components/parameters/films.characterCount.gt"}
        - {$ref: "#/components/parameters/films.characterCount.gte"}
        - {$ref: "#/components/parameters/films.characterCount.null"}
        - {$ref: "#/components/parameters/films.castCount"}
        - {$ref: "#/components/parameters/films.castCount.ne"}
        - {$ref: "#/components/parameters/films.castCount.lt"}
        - {$ref: "#/components/parameters/films.castCount.lte"}
        - {$ref: "#/components/parameters/films.castCount.gt"}
        - {$ref: "#/components/parameters/films.castCount.gte"}
        - {$ref: "#/components/parameters/films.castCount.null"}
        - {$ref: "#/components/parameters/films.version"}
        - {$ref: "#/components/parameters/films.version.ne"}
        - {$ref: "#/components/parameters/films.version.lt"}
        - {$ref: "#/components/parameters/films.version.lte"}
        - {$ref: "#/components/parameters/films.version.gt"}
        - {$ref: "#/components/parameters/films.version.gte"}
        - {$ref: "#/components/parameters/films.version.null"}
        - {$ref: "#/components/parameters/films.createdAt"}
        - {$ref: "#/components/parameters/films.createdAt.ne"}
        - {$ref: "#/components/parameters/films.createdAt.lt"}
        - {$ref: "#/components/parameters/films.createdAt.lte"}
        - {$ref: "#/components/parameters/films.createdAt.gt"}
        - {$ref: "#/components/parameters/films.createdAt.gte"}
        - {$ref: "#/components/parameters/films.createdAt.null"}
        - {$ref: "#/components/parameters/films.updatedAt"}
        - {$ref: "#/components/parameters/films.updatedAt.ne"}
        - {$ref: "#/components/parameters/films.updatedAt.lt"}
        - {$ref: "#/components/parameters/films.updatedAt.lte"}
        - {$ref: "#/components/parameters/films.updatedAt.gt"}
        - {$ref: "#/components/parameters/films.updatedAt.gte"}
        - {$ref: "#/components/parameters/films.updatedAt.null"}
        - {$ref: "#/components/parameters/films.studio.id"}
        - {$ref: "#/components/parameters/films.studio.name"}
        - {$ref: "#/components/parameters/films.studio.country"}
        - {$ref: "#/components/parameters/films.studio.foundedYear"}
        - {$ref: "#/components/parameters/films.studio.filmCount"}
        - {$ref: "#/components/parameters/films.studio.version"}
        - {$ref: "#/components/parameters/films.studio.createdAt"}
        - {$ref: "#/components/parameters/films.studio.updatedAt"}
        - {$ref: "#/components/parameters/films.characters.id"}
        - {$ref: "#/components/parameters/films.characters.name"}
        - {$ref: "#/components/parameters/films.characters.voiceActor"}
        - {$ref: "#/components/parameters/films.characters.filmCount"}
        - {$ref: "#/components/parameters/films.characters.version"}
        - {$ref: "#/components/parameters/films.characters.createdAt"}
        - {$ref: "#/components/parameters/films.characters.updatedAt"}
        - {$ref: "#/components/parameters/films.cast.id"}
        - {$ref: "#/components/parameters/films.cast.name"}
        - {$ref: "#/components/parameters/films.cast.birthYear"}
        - {$ref: "#/components/parameters/films.cast.filmCount"}
        - {$ref: "#/components/parameters/films.cast.version"}
        - {$ref: "#/components/parameters/films.cast.createdAt"}
        - {$ref: "#/components/parameters/films.cast.updatedAt"}
        - {$ref: "#/components/parameters/films.artwork.posterUrl"}
        - {$ref: "#/components/parameters/films.artwork.backdropUrl"}
        - {$ref: "#/components/parameters/film.characters-characters.link.billing"}
        - {$ref: "#/components/parameters/film.cast-cast.link.billing"}
        - {$ref: "#/components/parameters/film.cast-cast.link.role"}
      responses:
        "200":
          description: "A page, or every match in another format."
          content:
            application/json: {schema: {$ref: "#/components/schemas/FilmPage"}}
            text/csv: {schema: {type: string}}
            application/x-ndjson: {schema: {}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: createFilm
      tags: [films]
      summary: Create a film
      description: "The body may hold related records, three deep. With a known `imdbId` it updates that record instead, and needs no other field."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/onConflict"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/FilmInput"}
            example:
              title: Toy Story
              originalTitle: Toy Story
              releaseYear: 1995
              releaseDate: "1995-11-22"
              imdbId: tt0114709
              runtimeMinutes: 81
              rating: 8.3
              contentRating: G
              status: released
              director: John Lasseter
              overview: A cowboy doll meets his replacement.
              genres: [Animation, Comedy]
      responses:
        "200":
          description: "The known record, updated."
          content: {application/json: {schema: {$ref: "#/components/schemas/Film"}}}
        "201":
          description: The new record.
          content: {application/json: {schema: {$ref: "#/components/schemas/Film"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
    patch:
      operationId: updateFilms
      tags: [films]
      summary: Change all films that match
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/all"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/films.id"}
        - {$ref: "#/components/parameters/films.id.ne"}
        - {$ref: "#/components/parameters/films.id.lt"}
        - {$ref: "#/components/parameters/films.id.lte"}
        - {$ref: "#/components/parameters/films.id.gt"}
        - {$ref: "#/components/parameters/films.id.gte"}
        - {$ref: "#/components/parameters/films.id.null"}
        - {$ref: "#/components/parameters/films.title"}
        - {$ref: "#/components/parameters/films.title.ne"}
        - {$ref: "#/components/parameters/films.title.lt"}
        - {$ref: "#/components/parameters/films.title.lte"}
        - {$ref: "#/components/parameters/films.title.gt"}
        - {$ref: "#/components/parameters/films.title.gte"}
        - {$ref: "#/components/parameters/films.title.contains"}
        - {$ref: "#/components/parameters/films.title.startsWith"}
        - {$ref: "#/components/parameters/films.title.endsWith"}
        - {$ref: "#/components/parameters/films.title.exact"}
        - {$ref: "#/components/parameters/films.title.null"}
        - {$ref: "#/components/parameters/films.originalTitle"}
        - {$ref: "#/components/parameters/films.originalTitle.ne"}
        - {$ref: "#/components/parameters/films.originalTitle.lt"}
        - {$ref: "#/components/parameters/films.originalTitle.lte"}
        - {$ref: "#/components/parameters/films.originalTitle.gt"}
        - {$ref: "#/components/parameters/films.originalTitle.gte"}
        - {$ref: "#/components/parameters/films.originalTitle.contains"}
        - {$ref: "#/components/parameters/films.originalTitle.startsWith"}
        - {$ref: "#/components/parameters/films.originalTitle.endsWith"}
        - {$ref: "#/components/parameters/films.originalTitle.exact"}
        - {$ref: "#/components/parameters/films.originalTitle.null"}
        - {$ref: "#/components/parameters/films.releaseYear"}
        - {$ref: "#/components/parameters/films.releaseYear.ne"}
        - {$ref: "#/components/parameters/films.releaseYear.lt"}
        - {$ref: "#/components/parameters/films.releaseYear.lte"}
        - {$ref: "#/components/parameters/films.releaseYear.gt"}
        - {$ref: "#/components/parameters/films.releaseYear.gte"}
        - {$ref: "#/components/parameters/films.releaseYear.null"}
        - {$ref: "#/components/parameters/films.releaseDate"}
        - {$ref: "#/components/parameters/films.releaseDate.ne"}
        - {$ref: "#/components/parameters/films.releaseDate.lt"}
        - {$ref: "#/components/parameters/films.releaseDate.lte"}
        - {$ref: "#/components/parameters/films.releaseDate.gt"}
        - {$ref: "#/components/parameters/films.releaseDate.gte"}
        - {$ref: "#/components/parameters/films.releaseDate.contains"}
        - {$ref: "#/components/parameters/films.releaseDate.startsWith"}
        - {$ref: "#/components/parameters/films.releaseDate.endsWith"}
        - {$ref: "#/components/parameters/films.releaseDate.exact"}
        - {$ref: "#/components/parameters/films.releaseDate.null"}
        - {$ref: "#/components/parameters/films.imdbId"}
        - {$ref: "#/components/parameters/films.imdbId.ne"}
        - {$ref: "#/components/parameters/films.imdbId.lt"}
        - {$ref: "#/components/parameters/films.imdbId.lte"}
        - {$ref: "#/components/parameters/films.imdbId.gt"}
        - {$ref: "#/components/parameters/films.imdbId.gte"}
        - {$ref: "#/components/parameters/films.imdbId.contains"}
        - {$ref: "#/components/parameters/films.imdbId.startsWith"}
        - {$ref: "#/components/parameters/films.imdbId.endsWith"}
        - {$ref: "#/components/parameters/films.imdbId.exact"}
        - {$ref: "#/components/parameters/films.imdbId.null"}
        - {$ref: "#/components/parameters/films.runtimeMinutes"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.ne"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.lt"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.lte"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.gt"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.gte"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.null"}
        - {$ref: "#/components/parameters/films.rating"}
        - {$ref: "#/components/parameters/films.rating.ne"}
        - {$ref: "#/components/parameters/films.rating.lt"}
        - {$ref: "#/components/parameters/films.rating.lte"}
        - {$ref: "#/components/parameters/films.rating.gt"}
        - {$ref: "#/components/parameters/films.rating.gte"}
        - {$ref: "#/components/parameters/films.rating.null"}
        - {$ref: "#/components/parameters/films.contentRating"}
        - {$ref: "#/components/parameters/films.contentRating.ne"}
        - {$ref: "#/components/parameters/films.contentRating.lt"}
        - {$ref: "#/components/parameters/films.contentRating.lte"}
        - {$ref: "#/components/parameters/films.contentRating.gt"}
        - {$ref: "#/components/parameters/films.contentRating.gte"}
        - {$ref: "#/components/parameters/films.contentRating.contains"}
        - {$ref: "#/components/parameters/films.contentRating.startsWith"}
        - {$ref: "#/components/parameters/films.contentRating.endsWith"}
        - {$ref: "#/components/parameters/films.contentRating.exact"}
        - {$ref: "#/components/parameters/films.contentRating.null"}
        - {$ref: "#/components/parameters/films.status"}
        - {$ref: "#/components/parameters/films.status.ne"}
        - {$ref: "#/components/parameters/films.status.lt"}
        - {$ref: "#/components/parameters/films.status.lte"}
        - {$ref: "#/components/parameters/films.status.gt"}
        - {$ref: "#/components/parameters/films.status.gte"}
        - {$ref: "#/components/parameters/films.status.contains"}
        - {$ref: "#/components/parameters/films.status.startsWith"}
        - {$ref: "#/components/parameters/films.status.endsWith"}
        - {$ref: "#/components/parameters/films.status.exact"}
        - {$ref: "#/components/parameters/films.status.null"}
        - {$ref: "#/components/parameters/films.director"}
        - {$ref: "#/components/parameters/films.director.ne"}
        - {$ref: "#/components/parameters/films.director.lt"}
        - {$ref: "#/components/parameters/films.director.lte"}
        - {$ref: "#/components/parameters/films.director.gt"}
        - {$ref: "#/components/parameters/films.director.gte"}
        - {$ref: "#/components/parameters/films.director.contains"}
        - {$ref: "#/components/parameters/films.director.startsWith"}
        - {$ref: "#/components/parameters/films.director.endsWith"}
        - {$ref: "#/components/parameters/films.director.exact"}
        - {$ref: "#/components/parameters/films.director.null"}
        - {$ref: "#/components/parameters/films.overview.contains"}
        - {$ref: "#/components/parameters/films.overview.null"}
        - {$ref: "#/components/parameters/films.genres"}
        - {$ref: "#/components/parameters/films.genres.ne"}
        - {$ref: "#/components/parameters/films.genres.lt"}
        - {$ref: "#/components/parameters/films.genres.lte"}
        - {$ref: "#/components/parameters/films.genres.gt"}
        - {$ref: "#/components/parameters/films.genres.gte"}
        - {$ref: "#/components/parameters/films.genres.contains"}
        - {$ref: "#/components/parameters/films.genres.startsWith"}
        - {$ref: "#/components/parameters/films.genres.endsWith"}
        - {$ref: "#/components/parameters/films.genres.exact"}
        - {$ref: "#/components/parameters/films.genres.null"}
        - {$ref: "#/components/parameters/films.studioId"}
        - {$ref: "#/components/parameters/films.studioId.ne"}
        - {$ref: "#/components/parameters/films.studioId.lt"}
        - {$ref: "#/components/parameters/films.studioId.lte"}
        - {$ref: "#/components/parameters/films.studioId.gt"}
        - {$ref: "#/components/parameters/films.studioId.gte"}
        - {$ref: "#/components/parameters/films.studioId.null"}
        - {$ref: "#/components/parameters/films.characterCount"}
        - {$ref: "#/components/parameters/films.characterCount.ne"}
        - {$ref: "#/components/parameters/films.characterCount.lt"}
        - {$ref: "#/components/parameters/films.characterCount.lte"}
        - {$ref: "#/components/parameters/films.characterCount.gt"}
        - {$ref: "#/components/parameters/films.characterCount.gte"}
        - {$ref: "#/components/parameters/films.characterCount.null"}
        - {$ref: "#/components/parameters/films.castCount"}
        - {$ref: "#/components/parameters/films.castCount.ne"}
        - {$ref: "#/components/parameters/films.castCount.lt"}
        - {$ref: "#/components/parameters/films.castCount.lte"}
        - {$ref: "#/components/parameters/films.castCount.gt"}
        - {$ref: "#/components/parameters/films.castCount.gte"}
        - {$ref: "#/components/parameters/films.castCount.null"}
        - {$ref: "#/components/parameters/films.version"}
        - {$ref: "#/components/parameters/films.version.ne"}
        - {$ref: "#/components/parameters/films.version.lt"}
        - {$ref: "#/components/parameters/films.version.lte"}
        - {$ref: "#/components/parameters/films.version.gt"}
        - {$ref: "#/components/parameters/films.version.gte"}
        - {$ref: "#/components/parameters/films.version.null"}
        - {$ref: "#/components/parameters/films.createdAt"}
        - {$ref: "#/components/parameters/films.createdAt.ne"}
        - {$ref: "#/components/parameters/films.createdAt.lt"}
        - {$ref: "#/components/parameters/films.createdAt.lte"}
        - {$ref: "#/components/parameters/films.createdAt.gt"}
        - {$ref: "#/components/parameters/films.createdAt.gte"}
        - {$ref: "#/components/parameters/films.createdAt.null"}
        - {$ref: "#/components/parameters/films.updatedAt"}
        - {$ref: "#/components/parameters/films.updatedAt.ne"}
        - {$ref: "#/components/parameters/films.updatedAt.lt"}
        - {$ref: "#/components/parameters/films.updatedAt.lte"}
        - {$ref: "#/components/parameters/films.updatedAt.gt"}
        - {$ref: "#/components/parameters/films.updatedAt.gte"}
        - {$ref: "#/components/parameters/films.updatedAt.null"}
        - {$ref: "#/components/parameters/films.studio.id"}
        - {$ref: "#/components/parameters/films.studio.name"}
        - {$ref: "#/components/parameters/films.studio.country"}
        - {$ref: "#/components/parameters/films.studio.foundedYear"}
        - {$ref: "#/components/parameters/films.studio.filmCount"}
        - {$ref: "#/components/parameters/films.studio.version"}
        - {$ref: "#/components/parameters/films.studio.createdAt"}
        - {$ref: "#/components/parameters/films.studio.updatedAt"}
        - {$ref: "#/components/parameters/films.characters.id"}
        - {$ref: "#/components/parameters/films.characters.name"}
        - {$ref: "#/components/parameters/films.characters.voiceActor"}
        - {$ref: "#/components/parameters/films.characters.filmCount"}
        - {$ref: "#/components/parameters/films.characters.version"}
        - {$ref: "#/components/parameters/films.characters.createdAt"}
        - {$ref: "#/components/parameters/films.characters.updatedAt"}
        - {$ref: "#/components/parameters/films.cast.id"}
        - {$ref: "#/components/parameters/films.cast.name"}
        - {$ref: "#/components/parameters/films.cast.birthYear"}
        - {$ref: "#/components/parameters/films.cast.filmCount"}
        - {$ref: "#/components/parameters/films.cast.version"}
        - {$ref: "#/components/parameters/films.cast.createdAt"}
        - {$ref: "#/components/parameters/films.cast.updatedAt"}
        - {$ref: "#/components/parameters/films.artwork.posterUrl"}
        - {$ref: "#/components/parameters/films.artwork.backdropUrl"}
        - {$ref: "#/components/parameters/film.characters-characters.link.billing"}
        - {$ref: "#/components/parameters/film.cast-cast.link.billing"}
        - {$ref: "#/components/parameters/film.cast-cast.link.role"}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/FilmInput"}, example: {originalTitle: Toy Story}}
      responses:
        "200":
          description: "How many matched, and how many of them changed."
          content: {application/json: {schema: {$ref: "#/components/schemas/BulkUpdate"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
    delete:
      operationId: deleteFilms
      tags: [films]
      summary: Delete all films that match
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/all"}
        - {$ref: "#/components/parameters/films.rule"}
        - {$ref: "#/components/parameters/films.rule-characters"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/films.id"}
        - {$ref: "#/components/parameters/films.id.ne"}
        - {$ref: "#/components/parameters/films.id.lt"}
        - {$ref: "#/components/parameters/films.id.lte"}
        - {$ref: "#/components/parameters/films.id.gt"}
        - {$ref: "#/components/parameters/films.id.gte"}
        - {$ref: "#/components/parameters/films.id.null"}
        - {$ref: "#/components/parameters/films.title"}
        - {$ref: "#/components/parameters/films.title.ne"}
        - {$ref: "#/components/parameters/films.title.lt"}
        - {$ref: "#/components/parameters/films.title.lte"}
        - {$ref: "#/components/parameters/films.title.gt"}
        - {$ref: "#/components/parameters/films.title.gte"}
        - {$ref: "#/components/parameters/films.title.contains"}
        - {$ref: "#/components/parameters/films.title.startsWith"}
        - {$ref: "#/components/parameters/films.title.endsWith"}
        - {$ref: "#/components/parameters/films.title.exact"}
        - {$ref: "#/components/parameters/films.title.null"}
        - {$ref: "#/components/parameters/films.originalTitle"}
        - {$ref: "#/components/parameters/films.originalTitle.ne"}
        - {$ref: "#/components/parameters/films.originalTitle.lt"}
        - {$ref: "#/components/parameters/films.originalTitle.lte"}
        - {$ref: "#/components/parameters/films.originalTitle.gt"}
        - {$ref: "#/components/parameters/films.originalTitle.gte"}
        - {$ref: "#/components/parameters/films.originalTitle.contains"}
        - {$ref: "#/components/parameters/films.originalTitle.startsWith"}
        - {$ref: "#/components/parameters/films.originalTitle.endsWith"}
        - {$ref: "#/components/parameters/films.originalTitle.exact"}
        - {$ref: "#/components/parameters/films.originalTitle.null"}
        - {$ref: "#/components/parameters/films.releaseYear"}
        - {$ref: "#/components/parameters/films.releaseYear.ne"}
        - {$ref: "#/components/parameters/films.releaseYear.lt"}
        - {$ref: "#/components/parameters/films.releaseYear.lte"}
        - {$ref: "#/components/parameters/films.releaseYear.gt"}
        - {$ref: "#/components/parameters/films.releaseYear.gte"}
        - {$ref: "#/components/parameters/films.releaseYear.null"}
        - {$ref: "#/components/parameters/films.releaseDate"}
        - {$ref: "#/components/parameters/films.releaseDate.ne"}
        - {$ref: "#/components/parameters/films.releaseDate.lt"}
        - {$ref: "#/components/parameters/films.releaseDate.lte"}
        - {$ref: "#/components/parameters/films.releaseDate.gt"}
        - {$ref: "#/components/parameters/films.releaseDate.gte"}
        - {$ref: "#/components/parameters/films.releaseDate.contains"}
        - {$ref: "#/components/parameters/films.releaseDate.startsWith"}
        - {$ref: "#/components/parameters/films.releaseDate.endsWith"}
        - {$ref: "#/components/parameters/films.releaseDate.exact"}
        - {$ref: "#/components/parameters/films.releaseDate.null"}
        - {$ref: "#/components/parameters/films.imdbId"}
        - {$ref: "#/components/parameters/films.imdbId.ne"}
        - {$ref: "#/components/parameters/films.imdbId.lt"}
        - {$ref: "#/components/parameters/films.imdbId.lte"}
        - {$ref: "#/components/parameters/films.imdbId.gt"}
        - {$ref: "#/components/parameters/films.imdbId.gte"}
        - {$ref: "#/components/parameters/films.imdbId.contains"}
        - {$ref: "#/components/parameters/films.imdbId.startsWith"}
        - {$ref: "#/components/parameters/films.imdbId.endsWith"}
        - {$ref: "#/components/parameters/films.imdbId.exact"}
        - {$ref: "#/components/parameters/films.imdbId.null"}
        - {$ref: "#/components/parameters/films.runtimeMinutes"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.ne"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.lt"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.lte"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.gt"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.gte"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.null"}
        - {$ref: "#/components/parameters/films.rating"}
        - {$ref: "#/components/parameters/films.rating.ne"}
        - {$ref: "#/components/parameters/films.rating.lt"}
        - {$ref: "#/components/parameters/films.rating.lte"}
        - {$ref: "#/components/parameters/films.rating.gt"}
        - {$ref: "#/components/parameters/films.rating.gte"}
        - {$ref: "#/components/parameters/films.rating.null"}
        - {$ref: "#/components/parameters/films.contentRating"}
        - {$ref: "#/components/parameters/films.contentRating.ne"}
        - {$ref: "#/components/parameters/films.contentRating.lt"}
        - {$ref: "#/components/parameters/films.contentRating.lte"}
        - {$ref: "#/components/parameters/films.contentRating.gt"}
        - {$ref: "#/components/parameters/films.contentRating.gte"}
        - {$ref: "#/components/parameters/films.contentRating.contains"}
        - {$ref: "#/components/parameters/films.contentRating.startsWith"}
        - {$ref: "#/components/parameters/films.contentRating.endsWith"}
        - {$ref: "#/components/parameters/films.contentRating.exact"}
        - {$ref: "#/components/parameters/films.contentRating.null"}
        - {$ref: "#/components/parameters/films.status"}
        - {$ref: "#/components/parameters/films.status.ne"}
        - {$ref: "#/components/parameters/films.status.lt"}
        - {$ref: "#/components/parameters/films.status.lte"}
        - {$ref: "#/components/parameters/films.status.gt"}
        - {$ref: "#/components/parameters/films.status.gte"}
        - {$ref: "#/components/parameters/films.status.contains"}
        - {$ref: "#/components/parameters/films.status.startsWith"}
        - {$ref: "#/components/parameters/films.status.endsWith"}
        - {$ref: "#/components/parameters/films.status.exact"}
        - {$ref: "#/components/parameters/films.status.null"}
        - {$ref: "#/components/parameters/films.director"}
        - {$ref: "#/components/parameters/films.director.ne"}
        - {$ref: "#/components/parameters/films.director.lt"}
        - {$ref: "#/components/parameters/films.director.lte"}
        - {$ref: "#/components/parameters/films.director.gt"}
        - {$ref: "#/components/parameters/films.director.gte"}
        - {$ref: "#/components/parameters/films.director.contains"}
        - {$ref: "#/components/parameters/films.director.startsWith"}
        - {$ref: "#/components/parameters/films.director.endsWith"}
        - {$ref: "#/components/parameters/films.director.exact"}
        - {$ref: "#/components/parameters/films.director.null"}
        - {$ref: "#/components/parameters/films.overview.contains"}
        - {$ref: "#/components/parameters/films.overview.null"}
        - {$ref: "#/components/parameters/films.genres"}
        - {$ref: "#/components/parameters/films.genres.ne"}
        - {$ref: "#/components/parameters/films.genres.lt"}
        - {$ref: "#/components/parameters/films.genres.lte"}
        - {$ref: "#/components/parameters/films.genres.gt"}
        - {$ref: "#/components/parameters/films.genres.gte"}
        - {$ref: "#/components/parameters/films.genres.contains"}
        - {$ref: "#/components/parameters/films.genres.startsWith"}
        - {$ref: "#/components/parameters/films.genres.endsWith"}
        - {$ref: "#/components/parameters/films.genres.exact"}
        - {$ref: "#/components/parameters/films.genres.null"}
        - {$ref: "#/components/parameters/films.studioId"}
        - {$ref: "#/components/parameters/films.studioId.ne"}
        - {$ref: "#/components/parameters/films.studioId.lt"}
        - {$ref: "#/components/parameters/films.studioId.lte"}
        - {$ref: "#/components/parameters/films.studioId.gt"}
        - {$ref: "#/components/parameters/films.studioId.gte"}
        - {$ref: "#/components/parameters/films.studioId.null"}
        - {$ref: "#/components/parameters/films.characterCount"}
        - {$ref: "#/components/parameters/films.characterCount.ne"}
        - {$ref: "#/components/parameters/films.characterCount.lt"}
        - {$ref: "#/components/parameters/films.characterCount.lte"}
        - {$ref: "#/components/parameters/films.characterCount.gt"}
        - {$ref: "#/components/parameters/films.characterCount.gte"}
        - {$ref: "#/components/parameters/films.characterCount.null"}
        - {$ref: "#/components/parameters/films.castCount"}
        - {$ref: "#/components/parameters/films.castCount.ne"}
        - {$ref: "#/components/parameters/films.castCount.lt"}
        - {$ref: "#/components/parameters/films.castCount.lte"}
        - {$ref: "#/components/parameters/films.castCount.gt"}
        - {$ref: "#/components/parameters/films.castCount.gte"}
        - {$ref: "#/components/parameters/films.castCount.null"}
        - {$ref: "#/components/parameters/films.version"}
        - {$ref: "#/components/parameters/films.version.ne"}
        - {$ref: "#/components/parameters/films.version.lt"}
        - {$ref: "#/components/parameters/films.version.lte"}
        - {$ref: "#/components/parameters/films.version.gt"}
        - {$ref: "#/components/parameters/films.version.gte"}
        - {$ref: "#/components/parameters/films.version.null"}
        - {$ref: "#/components/parameters/films.createdAt"}
        - {$ref: "#/components/parameters/films.createdAt.ne"}
        - {$ref: "#/components/parameters/films.createdAt.lt"}
        - {$ref: "#/components/parameters/films.createdAt.lte"}
        - {$ref: "#/components/parameters/films.createdAt.gt"}
        - {$ref: "#/components/parameters/films.createdAt.gte"}
        - {$ref: "#/components/parameters/films.createdAt.null"}
        - {$ref: "#/components/parameters/films.updatedAt"}
        - {$ref: "#/components/parameters/films.updatedAt.ne"}
        - {$ref: "#/components/parameters/films.updatedAt.lt"}
        - {$ref: "#/components/parameters/films.updatedAt.lte"}
        - {$ref: "#/components/parameters/films.updatedAt.gt"}
        - {$ref: "#/components/parameters/films.updatedAt.gte"}
        - {$ref: "#/components/parameters/films.updatedAt.null"}
        - {$ref: "#/components/parameters/films.studio.id"}
        - {$ref: "#/components/parameters/films.studio.name"}
        - {$ref: "#/components/parameters/films.studio.country"}
        - {$ref: "#/components/parameters/films.studio.foundedYear"}
        - {$ref: "#/components/parameters/films.studio.filmCount"}
        - {$ref: "#/components/parameters/films.studio.version"}
        - {$ref: "#/components/parameters/films.studio.createdAt"}
        - {$ref: "#/components/parameters/films.studio.updatedAt"}
        - {$ref: "#/components/parameters/films.characters.id"}
        - {$ref: "#/components/parameters/films.characters.name"}
        - {$ref: "#/components/parameters/films.characters.voiceActor"}
        - {$ref: "#/components/parameters/films.characters.filmCount"}
        - {$ref: "#/components/parameters/films.characters.version"}
        - {$ref: "#/components/parameters/films.characters.createdAt"}
        - {$ref: "#/components/parameters/films.characters.updatedAt"}
        - {$ref: "#/components/parameters/films.cast.id"}
        - {$ref: "#/components/parameters/films.cast.name"}
        - {$ref: "#/components/parameters/films.cast.birthYear"}
        - {$ref: "#/components/parameters/films.cast.filmCount"}
        - {$ref: "#/components/parameters/films.cast.version"}
        - {$ref: "#/components/parameters/films.cast.createdAt"}
        - {$ref: "#/components/parameters/films.cast.updatedAt"}
        - {$ref: "#/components/parameters/films.artwork.posterUrl"}
        - {$ref: "#/components/parameters/films.artwork.backdropUrl"}
        - {$ref: "#/components/parameters/film.characters-characters.link.billing"}
        - {$ref: "#/components/parameters/film.cast-cast.link.billing"}
        - {$ref: "#/components/parameters/film.cast-cast.link.role"}
      responses:
        "200":
          description: What was deleted and unlinked.
          content: {application/json: {schema: {$ref: "#/components/schemas/DeletionReport"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  /v1/films/count:
    get:
      operationId: countFilms
      tags: [films]
      summary: Count films
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/films.by"}
        - {$ref: "#/components/parameters/groupLimit"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/films.id"}
        - {$ref: "#/components/parameters/films.id.ne"}
        - {$ref: "#/components/parameters/films.id.lt"}
        - {$ref: "#/components/parameters/films.id.lte"}
        - {$ref: "#/components/parameters/films.id.gt"}
        - {$ref: "#/components/parameters/films.id.gte"}
        - {$ref: "#/components/parameters/films.id.null"}
        - {$ref: "#/components/parameters/films.title"}
        - {$ref: "#/components/parameters/films.title.ne"}
        - {$ref: "#/components/parameters/films.title.lt"}
        - {$ref: "#/components/parameters/films.title.lte"}
        - {$ref: "#/components/parameters/films.title.gt"}
        - {$ref: "#/components/parameters/films.title.gte"}
        - {$ref: "#/components/parameters/films.title.contains"}
        - {$ref: "#/components/parameters/films.title.startsWith"}
        - {$ref: "#/components/parameters/films.title.endsWith"}
        - {$ref: "#/components/parameters/films.title.exact"}
        - {$ref: "#/components/parameters/films.title.null"}
        - {$ref: "#/components/parameters/films.originalTitle"}
        - {$ref: "#/components/parameters/films.originalTitle.ne"}
        - {$ref: "#/components/parameters/films.originalTitle.lt"}
        - {$ref: "#/components/parameters/films.originalTitle.lte"}
        - {$ref: "#/components/parameters/films.originalTitle.gt"}
        - {$ref: "#/components/parameters/films.originalTitle.gte"}
        - {$ref: "#/components/parameters/films.originalTitle.contains"}
        - {$ref: "#/components/parameters/films.originalTitle.startsWith"}
        - {$ref: "#/components/parameters/films.originalTitle.endsWith"}
        - {$ref: "#/components/parameters/films.originalTitle.exact"}
        - {$ref: "#/components/parameters/films.originalTitle.null"}
        - {$ref: "#/components/parameters/films.releaseYear"}
        - {$ref: "#/components/parameters/films.releaseYear.ne"}
        - {$ref: "#/components/parameters/films.releaseYear.lt"}
        - {$ref: "#/components/parameters/films.releaseYear.lte"}
        - {$ref: "#/components/parameters/films.releaseYear.gt"}
        - {$ref: "#/components/parameters/films.releaseYear.gte"}
        - {$ref: "#/components/parameters/films.releaseYear.null"}
        - {$ref: "#/components/parameters/films.releaseDate"}
        - {$ref: "#/components/parameters/films.releaseDate.ne"}
        - {$ref: "#/components/parameters/films.releaseDate.lt"}
        - {$ref: "#/components/parameters/films.releaseDate.lte"}
        - {$ref: "#/components/parameters/films.releaseDate.gt"}
        - {$ref: "#/components/parameters/films.releaseDate.gte"}
        - {$ref: "#/components/parameters/films.releaseDate.contains"}
        - {$ref: "#/components/parameters/films.releaseDate.startsWith"}
        - {$ref: "#/components/parameters/films.releaseDate.endsWith"}
        - {$ref: "#/components/parameters/films.releaseDate.exact"}
        - {$ref: "#/components/parameters/films.releaseDate.null"}
        - {$ref: "#/components/parameters/films.imdbId"}
        - {$ref: "#/components/parameters/films.imdbId.ne"}
        - {$ref: "#/components/parameters/films.imdbId.lt"}
        - {$ref: "#/components/parameters/films.imdbId.lte"}
        - {$ref: "#/components/parameters/films.imdbId.gt"}
        - {$ref: "#/components/parameters/films.imdbId.gte"}
        - {$ref: "#/components/parameters/films.imdbId.contains"}
        - {$ref: "#/components/parameters/films.imdbId.startsWith"}
        - {$ref: "#/components/parameters/films.imdbId.endsWith"}
        - {$ref: "#/components/parameters/films.imdbId.exact"}
        - {$ref: "#/components/parameters/films.imdbId.null"}
        - {$ref: "#/components/parameters/films.runtimeMinutes"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.ne"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.lt"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.lte"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.gt"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.gte"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.null"}
        - {$ref: "#/components/parameters/films.rating"}
        - {$ref: "#/components/parameters/films.rating.ne"}
        - {$ref: "#/components/parameters/films.rating.lt"}
        - {$ref: "#/components/parameters/films.rating.lte"}
        - {$ref: "#/components/parameters/films.rating.gt"}
        - {$ref: "#/components/parameters/films.rating.gte"}
        - {$ref: "#/components/parameters/films.rating.null"}
        - {$ref: "#/components/parameters/films.contentRating"}
        - {$ref: "#/components/parameters/films.contentRating.ne"}
        - {$ref: "#/components/parameters/films.contentRating.lt"}
        - {$ref: "#/components/parameters/films.contentRating.lte"}
        - {$ref: "#/components/parameters/films.contentRating.gt"}
        - {$ref: "#/components/parameters/films.contentRating.gte"}
        - {$ref: "#/components/parameters/films.contentRating.contains"}
        - {$ref: "#/components/parameters/films.contentRating.startsWith"}
        - {$ref: "#/components/parameters/films.contentRating.endsWith"}
        - {$ref: "#/components/parameters/films.contentRating.exact"}
        - {$ref: "#/components/parameters/films.contentRating.null"}
        - {$ref: "#/components/parameters/films.status"}
        - {$ref: "#/components/parameters/films.status.ne"}
        - {$ref: "#/components/parameters/films.status.lt"}
        - {$ref: "#/components/parameters/films.status.lte"}
        - {$ref: "#/components/parameters/films.status.gt"}
        - {$ref: "#/components/parameters/films.status.gte"}
        - {$ref: "#/components/parameters/films.status.contains"}
        - {$ref: "#/components/parameters/films.status.startsWith"}
        - {$ref: "#/components/parameters/films.status.endsWith"}
        - {$ref: "#/components/parameters/films.status.exact"}
        - {$ref: "#/components/parameters/films.status.null"}
        - {$ref: "#/components/parameters/films.director"}
        - {$ref: "#/components/parameters/films.director.ne"}
        - {$ref: "#/components/parameters/films.director.lt"}
        - {$ref: "#/components/parameters/films.director.lte"}
        - {$ref: "#/components/parameters/films.director.gt"}
        - {$ref: "#/components/parameters/films.director.gte"}
        - {$ref: "#/components/parameters/films.director.contains"}
        - {$ref: "#/components/parameters/films.director.startsWith"}
        - {$ref: "#/components/parameters/films.director.endsWith"}
        - {$ref: "#/components/parameters/films.director.exact"}
        - {$ref: "#/components/parameters/films.director.null"}
        - {$ref: "#/components/parameters/films.overview.contains"}
        - {$ref: "#/components/parameters/films.overview.null"}
        - {$ref: "#/components/parameters/films.genres"}
        - {$ref: "#/components/parameters/films.genres.ne"}
        - {$ref: "#/components/parameters/films.genres.lt"}
        - {$ref: "#/components/parameters/films.genres.lte"}
        - {$ref: "#/components/parameters/films.genres.gt"}
        - {$ref: "#/components/parameters/films.genres.gte"}
        - {$ref: "#/components/parameters/films.genres.contains"}
        - {$ref: "#/components/parameters/films.genres.startsWith"}
        - {$ref: "#/components/parameters/films.genres.endsWith"}
        - {$ref: "#/components/parameters/films.genres.exact"}
        - {$ref: "#/components/parameters/films.genres.null"}
        - {$ref: "#/components/parameters/films.studioId"}
        - {$ref: "#/components/parameters/films.studioId.ne"}
        - {$ref: "#/components/parameters/films.studioId.lt"}
        - {$ref: "#/components/parameters/films.studioId.lte"}
        - {$ref: "#/components/parameters/films.studioId.gt"}
        - {$ref: "#/components/parameters/films.studioId.gte"}
        - {$ref: "#/components/parameters/films.studioId.null"}
        - {$ref: "#/components/parameters/films.characterCount"}
        - {$ref: "#/components/parameters/films.characterCount.ne"}
        - {$ref: "#/components/parameters/films.characterCount.lt"}
        - {$ref: "#/components/parameters/films.characterCount.lte"}
        - {$ref: "#/components/parameters/films.characterCount.gt"}
        - {$ref: "#/components/parameters/films.characterCount.gte"}
        - {$ref: "#/components/parameters/films.characterCount.null"}
        - {$ref: "#/components/parameters/films.castCount"}
        - {$ref: "#/components/parameters/films.castCount.ne"}
        - {$ref: "#/components/parameters/films.castCount.lt"}
        - {$ref: "#/components/parameters/films.castCount.lte"}
        - {$ref: "#/components/parameters/films.castCount.gt"}
        - {$ref: "#/components/parameters/films.castCount.gte"}
        - {$ref: "#/components/parameters/films.castCount.null"}
        - {$ref: "#/components/parameters/films.version"}
        - {$ref: "#/components/parameters/films.version.ne"}
        - {$ref: "#/components/parameters/films.version.lt"}
        - {$ref: "#/components/parameters/films.version.lte"}
        - {$ref: "#/components/parameters/films.version.gt"}
        - {$ref: "#/components/parameters/films.version.gte"}
        - {$ref: "#/components/parameters/films.version.null"}
        - {$ref: "#/components/parameters/films.createdAt"}
        - {$ref: "#/components/parameters/films.createdAt.ne"}
        - {$ref: "#/components/parameters/films.createdAt.lt"}
        - {$ref: "#/components/parameters/films.createdAt.lte"}
        - {$ref: "#/components/parameters/films.createdAt.gt"}
        - {$ref: "#/components/parameters/films.createdAt.gte"}
        - {$ref: "#/components/parameters/films.createdAt.null"}
        - {$ref: "#/components/parameters/films.updatedAt"}
        - {$ref: "#/components/parameters/films.updatedAt.ne"}
        - {$ref: "#/components/parameters/films.updatedAt.lt"}
        - {$ref: "#/components/parameters/films.updatedAt.lte"}
        - {$ref: "#/components/parameters/films.updatedAt.gt"}
        - {$ref: "#/components/parameters/films.updatedAt.gte"}
        - {$ref: "#/components/parameters/films.updatedAt.null"}
        - {$ref: "#/components/parameters/films.studio.id"}
        - {$ref: "#/components/parameters/films.studio.name"}
        - {$ref: "#/components/parameters/films.studio.country"}
        - {$ref: "#/components/parameters/films.studio.foundedYear"}
        - {$ref: "#/components/parameters/films.studio.filmCount"}
        - {$ref: "#/components/parameters/films.studio.version"}
        - {$ref: "#/components/parameters/films.studio.createdAt"}
        - {$ref: "#/components/parameters/films.studio.updatedAt"}
        - {$ref: "#/components/parameters/films.characters.id"}
        - {$ref: "#/components/parameters/films.characters.name"}
        - {$ref: "#/components/parameters/films.characters.voiceActor"}
        - {$ref: "#/components/parameters/films.characters.filmCount"}
        - {$ref: "#/components/parameters/films.characters.version"}
        - {$ref: "#/components/parameters/films.characters.createdAt"}
        - {$ref: "#/components/parameters/films.characters.updatedAt"}
        - {$ref: "#/components/parameters/films.cast.id"}
        - {$ref: "#/components/parameters/films.cast.name"}
        - {$ref: "#/components/parameters/films.cast.birthYear"}
        - {$ref: "#/components/parameters/films.cast.filmCount"}
        - {$ref: "#/components/parameters/films.cast.version"}
        - {$ref: "#/components/parameters/films.cast.createdAt"}
        - {$ref: "#/components/parameters/films.cast.updatedAt"}
        - {$ref: "#/components/parameters/films.artwork.posterUrl"}
        - {$ref: "#/components/parameters/films.artwork.backdropUrl"}
        - {$ref: "#/components/parameters/film.characters-characters.link.billing"}
        - {$ref: "#/components/parameters/film.cast-cast.link.billing"}
        - {$ref: "#/components/parameters/film.cast-cast.link.role"}
      responses:
        "200": {description: The count., content: {application/json: {schema: {$ref: "#/components/schemas/Count"}}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  "/v1/films/{id}":
    get:
      operationId: getFilm
      tags: [films]
      summary: Read a film
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      responses:
        "200": {description: The record., content: {application/json: {schema: {$ref: "#/components/schemas/Film"}}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    put:
      operationId: replaceFilm
      tags: [films]
      summary: Replace a film
      description: "Fields that are left out become unset, or get their defaults. Those that a catalog or a later version has added stay. Relationships that are named are replaced."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/FilmInput"}
            example:
              title: Toy Story
              originalTitle: Toy Story
              releaseYear: 1995
              releaseDate: "1995-11-22"
              imdbId: tt0114709
              runtimeMinutes: 81
              rating: 8.3
              contentRating: G
              status: released
              director: John Lasseter
              overview: A cowboy doll meets his replacement.
              genres: [Animation, Comedy]
      responses:
        "200": {description: The record., content: {application/json: {schema: {$ref: "#/components/schemas/Film"}}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
    patch:
      operationId: updateFilm
      tags: [films]
      summary: Change a film
      description: "A merge patch: what is left out stays, and `null` clears. Relationships that are named are replaced."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/FilmInput"}, example: {originalTitle: Toy Story}}
      responses:
        "200": {description: The record., content: {application/json: {schema: {$ref: "#/components/schemas/Film"}}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
    delete:
      operationId: deleteFilm
      tags: [films]
      summary: Delete a film
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
        - {$ref: "#/components/parameters/films.rule"}
        - {$ref: "#/components/parameters/films.rule-characters"}
      responses:
        "200":
          description: What was deleted and unlinked.
          content: {application/json: {schema: {$ref: "#/components/schemas/DeletionReport"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  "/v1/films/{id}/studio":
    get:
      operationId: getFilmStudio
      tags: [films]
      summary: Read a film's studio
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      responses:
        "200": {description: The record., content: {application/json: {schema: {$ref: "#/components/schemas/Studio"}}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    put:
      operationId: setFilmStudio
      tags: [films]
      summary: Set a film's studio
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/StudioInput"}]}
            example: {name: Pixar, country: USA, foundedYear: 1986}
      responses:
        "200": {description: The record., content: {application/json: {schema: {$ref: "#/components/schemas/Studio"}}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
    delete:
      operationId: clearFilmStudio
      tags: [films]
      summary: Unlink a film's studio
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
      responses:
        "204": {description: It has none now.}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  "/v1/films/{id}/characters":
    get:
      operationId: listFilmCharacters
      tags: [films]
      summary: List a film's characters
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/limit"}
        - {$ref: "#/components/parameters/cursor"}
        - {$ref: "#/components/parameters/offset"}
        - {$ref: "#/components/parameters/page"}
        - {$ref: "#/components/parameters/total"}
        - {$ref: "#/components/parameters/sort"}
        - {$ref: "#/components/parameters/format"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/characters.id"}
        - {$ref: "#/components/parameters/characters.id.ne"}
        - {$ref: "#/components/parameters/characters.id.lt"}
        - {$ref: "#/components/parameters/characters.id.lte"}
        - {$ref: "#/components/parameters/characters.id.gt"}
        - {$ref: "#/components/parameters/characters.id.gte"}
        - {$ref: "#/components/parameters/characters.id.null"}
        - {$ref: "#/components/parameters/characters.name"}
        - {$ref: "#/components/parameters/characters.name.ne"}
        - {$ref: "#/components/parameters/characters.name.lt"}
        - {$ref: "#/components/parameters/characters.name.lte"}
        - {$ref: "#/components/parameters/characters.name.gt"}
        - {$ref: "#/components/parameters/characters.name.gte"}
        - {$ref: "#/components/parameters/characters.name.contains"}
        - {$ref: "#/components/parameters/characters.name.startsWith"}
        - {$ref: "#/components/parameters/characters.name.endsWith"}
        - {$ref: "#/components/parameters/characters.name.exact"}
        - {$ref: "#/components/parameters/characters.name.null"}
        - {$ref: "#/components/parameters/characters.voiceActor"}
        - {$ref: "#/components/parameters/characters.voiceActor.ne"}
        - {$ref: "#/components/parameters/characters.voiceActor.lt"}
        - {$ref: "#/components/parameters/characters.voiceActor.lte"}
        - {$ref: "#/components/parameters/characters.voiceActor.gt"}
        - {$ref: "#/components/parameters/characters.voiceActor.gte"}
        - {$ref: "#/components/parameters/characters.voiceActor.contains"}
        - {$ref: "#/components/parameters/characters.voiceActor.startsWith"}
        - {$ref: "#/components/parameters/characters.voiceActor.endsWith"}
        - {$ref: "#/components/parameters/characters.voiceActor.exact"}
        - {$ref: "#/components/parameters/characters.voiceActor.null"}
        - {$ref: "#/components/parameters/characters.description.contains"}
        - {$ref: "#/components/parameters/characters.description.null"}
        - {$ref: "#/components/parameters/characters.filmCount"}
        - {$ref: "#/components/parameters/characters.filmCount.ne"}
        - {$ref: "#/components/parameters/characters.filmCount.lt"}
        - {$ref: "#/components/parameters/characters.filmCount.lte"}
        - {$ref: "#/components/parameters/characters.filmCount.gt"}
        - {$ref: "#/components/parameters/characters.filmCount.gte"}
        - {$ref: "#/components/parameters/characters.filmCount.null"}
        - {$ref: "#/components/parameters/characters.version"}
        - {$ref: "#/components/parameters/characters.version.ne"}
        - {$ref: "#/components/parameters/characters.version.lt"}
        - {$ref: "#/components/parameters/characters.version.lte"}
        - {$ref: "#/components/parameters/characters.version.gt"}
        - {$ref: "#/components/parameters/characters.version.gte"}
        - {$ref: "#/components/parameters/characters.version.null"}
        - {$ref: "#/components/parameters/characters.createdAt"}
        - {$ref: "#/components/parameters/characters.createdAt.ne"}
        - {$ref: "#/components/parameters/characters.createdAt.lt"}
        - {$ref: "#/components/parameters/characters.createdAt.lte"}
        - {$ref: "#/components/parameters/characters.createdAt.gt"}
        - {$ref: "#/components/parameters/characters.createdAt.gte"}
        - {$ref: "#/components/parameters/characters.createdAt.null"}
        - {$ref: "#/components/parameters/characters.updatedAt"}
        - {$ref: "#/components/parameters/characters.updatedAt.ne"}
        - {$ref: "#/components/parameters/characters.updatedAt.lt"}
        - {$ref: "#/components/parameters/characters.updatedAt.lte"}
        - {$ref: "#/components/parameters/characters.updatedAt.gt"}
        - {$ref: "#/components/parameters/characters.updatedAt.gte"}
        - {$ref: "#/components/parameters/characters.updatedAt.null"}
        - {$ref: "#/components/parameters/characters.films.id"}
        - {$ref: "#/components/parameters/characters.films.title"}
        - {$ref: "#/components/parameters/characters.films.originalTitle"}
        - {$ref: "#/components/parameters/characters.films.releaseYear"}
        - {$ref: "#/components/parameters/characters.films.releaseDate"}
        - {$ref: "#/components/parameters/characters.films.imdbId"}
        - {$ref: "#/components/parameters/characters.films.runtimeMinutes"}
        - {$ref: "#/components/parameters/characters.films.rating"}
        - {$ref: "#/components/parameters/characters.films.contentRating"}
        - {$ref: "#/components/parameters/characters.films.status"}
        - {$ref: "#/components/parameters/characters.films.director"}
        - {$ref: "#/components/parameters/characters.films.genres"}
        - {$ref: "#/components/parameters/characters.films.studioId"}
        - {$ref: "#/components/parameters/characters.films.characterCount"}
        - {$ref: "#/components/parameters/characters.films.castCount"}
        - {$ref: "#/components/parameters/characters.films.version"}
        - {$ref: "#/components/parameters/characters.films.createdAt"}
        - {$ref: "#/components/parameters/characters.films.updatedAt"}
        - {$ref: "#/components/parameters/film.characters-link.billing"}
        - {$ref: "#/components/parameters/film.characters-films.link.billing"}
      responses:
        "200":
          description: "A page, or every match in another format."
          content:
            application/json: {schema: {$ref: "#/components/schemas/CharacterPage"}}
            text/csv: {schema: {type: string}}
            application/x-ndjson: {schema: {}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: addToFilmCharacters
      tags: [films]
      summary: Add to a film's characters
      description: "An id links that record. An object is matched, or else created."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/CharacterInput"}]}
            example: {name: Woody, voiceActor: Tom Hanks, description: A pull-string cowboy doll.}
      responses:
        "200":
          description: "The record, which existed."
          content: {application/json: {schema: {$ref: "#/components/schemas/Character"}}}
        "201":
          description: The new record.
          content: {application/json: {schema: {$ref: "#/components/schemas/Character"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
    put:
      operationId: replaceFilmCharacters
      tags: [films]
      summary: Replace a film's characters
      description: "Records that are left out are unlinked, not deleted."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
        - {$ref: "#/components/parameters/limit"}
        - {$ref: "#/components/parameters/total"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/CharacterInput"}]}
            example: [1, 2]
      responses:
        "200":
          description: The first page.
          content: {application/json: {schema: {$ref: "#/components/schemas/CharacterPage"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  "/v1/films/{id}/characters/{otherId}":
    put:
      operationId: linkFilmCharacters
      tags: [films]
      summary: Link a character to a film
      description: Linking again changes only the attributes given.
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/otherId"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
      requestBody:
        required: false
        content: {application/json: {schema: {$ref: "#/components/schemas/Link"}, example: {billing: 1}}}
      responses:
        "204": {description: They are linked.}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
    delete:
      operationId: unlinkFilmCharacters
      tags: [films]
      summary: Unlink a character from a film
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/otherId"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
      responses:
        "204": {description: Both records stay.}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  "/v1/films/{id}/cast":
    get:
      operationId: listFilmCast
      tags: [films]
      summary: List a film's cast
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/limit"}
        - {$ref: "#/components/parameters/cursor"}
        - {$ref: "#/components/parameters/offset"}
        - {$ref: "#/components/parameters/page"}
        - {$ref: "#/components/parameters/total"}
        - {$ref: "#/components/parameters/sort"}
        - {$ref: "#/components/parameters/format"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/actors.id"}
        - {$ref: "#/components/parameters/actors.id.ne"}
        - {$ref: "#/components/parameters/actors.id.lt"}
        - {$ref: "#/components/parameters/actors.id.lte"}
        - {$ref: "#/components/parameters/actors.id.gt"}
        - {$ref: "#/components/parameters/actors.id.gte"}
        - {$ref: "#/components/parameters/actors.id.null"}
        - {$ref: "#/components/parameters/actors.name"}
        - {$ref: "#/components/parameters/actors.name.ne"}
        - {$ref: "#/components/parameters/actors.name.lt"}
        - {$ref: "#/components/parameters/actors.name.lte"}
        - {$ref: "#/components/parameters/actors.name.gt"}
        - {$ref: "#/components/parameters/actors.name.gte"}
        - {$ref: "#/components/parameters/actors.name.contains"}
        - {$ref: "#/components/parameters/actors.name.startsWith"}
        - {$ref: "#/components/parameters/actors.name.endsWith"}
        - {$ref: "#/components/parameters/actors.name.exact"}
        - {$ref: "#/components/parameters/actors.name.null"}
        - {$ref: "#/components/parameters/actors.birthYear"}
        - {$ref: "#/components/parameters/actors.birthYear.ne"}
        - {$ref: "#/components/parameters/actors.birthYear.lt"}
        - {$ref: "#/components/parameters/actors.birthYear.lte"}
        - {$ref: "#/components/parameters/actors.birthYear.gt"}
        - {$ref: "#/components/parameters/actors.birthYear.gte"}
        - {$ref: "#/components/parameters/actors.birthYear.null"}
        - {$ref: "#/components/parameters/actors.filmCount"}
        - {$ref: "#/components/parameters/actors.filmCount.ne"}
        - {$ref: "#/components/parameters/actors.filmCount.lt"}
        - {$ref: "#/components/parameters/actors.filmCount.lte"}
        - {$ref: "#/components/parameters/actors.filmCount.gt"}
        - {$ref: "#/components/parameters/actors.filmCount.gte"}
        - {$ref: "#/components/parameters/actors.filmCount.null"}
        - {$ref: "#/components/parameters/actors.version"}
        - {$ref: "#/components/parameters/actors.version.ne"}
        - {$ref: "#/components/parameters/actors.version.lt"}
        - {$ref: "#/components/parameters/actors.version.lte"}
        - {$ref: "#/components/parameters/actors.version.gt"}
        - {$ref: "#/components/parameters/actors.version.gte"}
        - {$ref: "#/components/parameters/actors.version.null"}
        - {$ref: "#/components/parameters/actors.createdAt"}
        - {$ref: "#/components/parameters/actors.createdAt.ne"}
        - {$ref: "#/components/parameters/actors.createdAt.lt"}
        - {$ref: "#/components/parameters/actors.createdAt.lte"}
        - {$ref: "#/components/parameters/actors.createdAt.gt"}
        - {$ref: "#/components/parameters/actors.createdAt.gte"}
        - {$ref: "#/components/parameters/actors.createdAt.null"}
        - {$ref: "#/components/parameters/actors.updatedAt"}
        - {$ref: "#/components/parameters/actors.updatedAt.ne"}
        - {$ref: "#/components/parameters/actors.updatedAt.lt"}
        - {$ref: "#/components/parameters/actors.updatedAt.lte"}
        - {$ref: "#/components/parameters/actors.updatedAt.gt"}
        - {$ref: "#/components/parameters/actors.updatedAt.gte"}
        - {$ref: "#/components/parameters/actors.updatedAt.null"}
        - {$ref: "#/components/parameters/actors.films.id"}
        - {$ref: "#/components/parameters/actors.films.title"}
        - {$ref: "#/components/parameters/actors.films.originalTitle"}
        - {$ref: "#/components/parameters/actors.films.releaseYear"}
        - {$ref: "#/components/parameters/actors.films.releaseDate"}
        - {$ref: "#/components/parameters/actors.films.imdbId"}
        - {$ref: "#/components/parameters/actors.films.runtimeMinutes"}
        - {$ref: "#/components/parameters/actors.films.rating"}
        - {$ref: "#/components/parameters/actors.films.contentRating"}
        - {$ref: "#/components/parameters/actors.films.status"}
        - {$ref: "#/components/parameters/actors.films.director"}
        - {$ref: "#/components/parameters/actors.films.genres"}
        - {$ref: "#/components/parameters/actors.films.studioId"}
        - {$ref: "#/components/parameters/actors.films.characterCount"}
        - {$ref: "#/components/parameters/actors.films.castCount"}
        - {$ref: "#/components/parameters/actors.films.version"}
        - {$ref: "#/components/parameters/actors.films.createdAt"}
        - {$ref: "#/components/parameters/actors.films.updatedAt"}
        - {$ref: "#/components/parameters/film.cast-link.billing"}
        - {$ref: "#/components/parameters/film.cast-link.role"}
        - {$ref: "#/components/parameters/film.cast-films.link.billing"}
        - {$ref: "#/components/parameters/film.cast-films.link.role"}
      responses:
        "200":
          description: "A page, or every match in another format."
          content:
            application/json: {schema: {$ref: "#/components/schemas/ActorPage"}}
            text/csv: {schema: {type: string}}
            application/x-ndjson: {schema: {}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: addToFilmCast
      tags: [films]
      summary: Add to a film's cast
      description: "An id links that record. An object is matched, or else created."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/ActorInput"}]}
            example: {name: Tom Hanks, birthYear: 1956}
      responses:
        "200":
          description: "The record, which existed."
          content: {application/json: {schema: {$ref: "#/components/schemas/Actor"}}}
        "201":
          description: The new record.
          content: {application/json: {schema: {$ref: "#/components/schemas/Actor"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
    put:
      operationId: replaceFilmCast
      tags: [films]
      summary: Replace a film's cast
      description: "Records that are left out are unlinked, not deleted."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
        - {$ref: "#/components/parameters/limit"}
        - {$ref: "#/components/parameters/total"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/ActorInput"}]}
            example: [1, 2]
      responses:
        "200":
          description: The first page.
          content: {application/json: {schema: {$ref: "#/components/schemas/ActorPage"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  "/v1/films/{id}/cast/{otherId}":
    put:
      operationId: linkFilmCast
      tags: [films]
      summary: Link an actor to a film
      description: Linking again changes only the attributes given.
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/otherId"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
      requestBody:
        required: false
        content: {application/json: {schema: {$ref: "#/components/schemas/Link"}, example: {billing: 1}}}
      responses:
        "204": {description: They are linked.}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
    delete:
      operationId: unlinkFilmCast
      tags: [films]
      summary: Unlink an actor from a film
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/otherId"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
      responses:
        "204": {description: Both records stay.}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  "/v1/films/{id}/artwork":
    get:
      operationId: getFilmArtwork
      tags: [films]
      summary: Read a film's artwork
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      responses:
        "200": {description: The record., content: {application/json: {schema: {$ref: "#/components/schemas/Artwork"}}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    put:
      operationId: setFilmArtwork
      tags: [films]
      summary: Set a film's artwork
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ArtworkInput"}
            example: {posterUrl: "https://example.com/poster.jpg", backdropUrl: "https://example.com/backdrop.jpg"}
      responses:
        "200": {description: The record., content: {application/json: {schema: {$ref: "#/components/schemas/Artwork"}}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
    delete:
      operationId: clearFilmArtwork
      tags: [films]
      summary: Delete a film's artwork
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
      responses:
        "204": {description: It has none now.}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  /v1/characters:
    get:
      operationId: listCharacters
      tags: [characters]
      summary: List characters
      description: "All filters must hold. A filter's path may cross up to four relationships, and filters on one path bind to one related record."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/limit"}
        - {$ref: "#/components/parameters/cursor"}
        - {$ref: "#/components/parameters/offset"}
        - {$ref: "#/components/parameters/page"}
        - {$ref: "#/components/parameters/total"}
        - {$ref: "#/components/parameters/sort"}
        - {$ref: "#/components/parameters/format"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/characters.id"}
        - {$ref: "#/components/parameters/characters.id.ne"}
        - {$ref: "#/components/parameters/characters.id.lt"}
        - {$ref: "#/components/parameters/characters.id.lte"}
        - {$ref: "#/components/parameters/characters.id.gt"}
        - {$ref: "#/components/parameters/characters.id.gte"}
        - {$ref: "#/components/parameters/characters.id.null"}
        - {$ref: "#/components/parameters/characters.name"}
        - {$ref: "#/components/parameters/characters.name.ne"}
        - {$ref: "#/components/parameters/characters.name.lt"}
        - {$ref: "#/components/parameters/characters.name.lte"}
        - {$ref: "#/components/parameters/characters.name.gt"}
        - {$ref: "#/components/parameters/characters.name.gte"}
        - {$ref: "#/components/parameters/characters.name.contains"}
        - {$ref: "#/components/parameters/characters.name.startsWith"}
        - {$ref: "#/components/parameters/characters.name.endsWith"}
        - {$ref: "#/components/parameters/characters.name.exact"}
        - {$ref: "#/components/parameters/characters.name.null"}
        - {$ref: "#/components/parameters/characters.voiceActor"}
        - {$ref: "#/components/parameters/characters.voiceActor.ne"}
        - {$ref: "#/components/parameters/characters.voiceActor.lt"}
        - {$ref: "#/components/parameters/characters.voiceActor.lte"}
        - {$ref: "#/components/parameters/characters.voiceActor.gt"}
        - {$ref: "#/components/parameters/characters.voiceActor.gte"}
        - {$ref: "#/components/parameters/characters.voiceActor.contains"}
        - {$ref: "#/components/parameters/characters.voiceActor.startsWith"}
        - {$ref: "#/components/parameters/characters.voiceActor.endsWith"}
        - {$ref: "#/components/parameters/characters.voiceActor.exact"}
        - {$ref: "#/components/parameters/characters.voiceActor.null"}
        - {$ref: "#/components/parameters/characters.description.contains"}
        - {$ref: "#/components/parameters/characters.description.null"}
        - {$ref: "#/components/parameters/characters.filmCount"}
        - {$ref: "#/components/parameters/characters.filmCount.ne"}
        - {$ref: "#/components/parameters/characters.filmCount.lt"}
        - {$ref: "#/components/parameters/characters.filmCount.lte"}
        - {$ref: "#/components/parameters/characters.filmCount.gt"}
        - {$ref: "#/components/parameters/characters.filmCount.gte"}
        - {$ref: "#/components/parameters/characters.filmCount.null"}
        - {$ref: "#/components/parameters/characters.version"}
        - {$ref: "#/components/parameters/characters.version.ne"}
        - {$ref: "#/components/parameters/characters.version.lt"}
        - {$ref: "#/components/parameters/characters.version.lte"}
        - {$ref: "#/components/parameters/characters.version.gt"}
        - {$ref: "#/components/parameters/characters.version.gte"}
        - {$ref: "#/components/parameters/characters.version.null"}
        - {$ref: "#/components/parameters/characters.createdAt"}
        - {$ref: "#/components/parameters/characters.createdAt.ne"}
        - {$ref: "#/components/parameters/characters.createdAt.lt"}
        - {$ref: "#/components/parameters/characters.createdAt.lte"}
        - {$ref: "#/components/parameters/characters.createdAt.gt"}
        - {$ref: "#/components/parameters/characters.createdAt.gte"}
        - {$ref: "#/components/parameters/characters.createdAt.null"}
        - {$ref: "#/components/parameters/characters.updatedAt"}
        - {$ref: "#/components/parameters/characters.updatedAt.ne"}
        - {$ref: "#/components/parameters/characters.updatedAt.lt"}
        - {$ref: "#/components/parameters/characters.updatedAt.lte"}
        - {$ref: "#/components/parameters/characters.updatedAt.gt"}
        - {$ref: "#/components/parameters/characters.updatedAt.gte"}
        - {$ref: "#/components/parameters/characters.updatedAt.null"}
        - {$ref: "#/components/parameters/characters.films.id"}
        - {$ref: "#/components/parameters/characters.films.title"}
        - {$ref: "#/components/parameters/characters.films.originalTitle"}
        - {$ref: "#/components/parameters/characters.films.releaseYear"}
        - {$ref: "#/components/parameters/characters.films.releaseDate"}
        - {$ref: "#/components/parameters/characters.films.imdbId"}
        - {$ref: "#/components/parameters/characters.films.runtimeMinutes"}
        - {$ref: "#/components/parameters/characters.films.rating"}
        - {$ref: "#/components/parameters/characters.films.contentRating"}
        - {$ref: "#/components/parameters/characters.films.status"}
        - {$ref: "#/components/parameters/characters.films.director"}
        - {$ref: "#/components/parameters/characters.films.genres"}
        - {$ref: "#/components/parameters/characters.films.studioId"}
        - {$ref: "#/components/parameters/characters.films.characterCount"}
        - {$ref: "#/components/parameters/characters.films.castCount"}
        - {$ref: "#/components/parameters/characters.films.version"}
        - {$ref: "#/components/parameters/characters.films.createdAt"}
        - {$ref: "#/components/parameters/characters.films.updatedAt"}
        - {$ref: "#/components/parameters/film.characters-films.link.billing"}
      responses:
        "200":
          description: "A page, or every match in another format."
          content:
            application/json: {schema: {$ref: "#/components/schemas/CharacterPage"}}
            text/csv: {schema: {type: string}}
            application/x-ndjson: {schema: {}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: createCharacter
      tags: [characters]
      summary: Create a character
      description: "The body may hold related records, three deep."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/onConflict"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CharacterInput"}
            example: {name: Woody, voiceActor: Tom Hanks, description: A pull-string cowboy doll.}
      responses:
        "201":
          description: The new record.
          content: {application/json: {schema: {$ref: "#/components/schemas/Character"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
    patch:
      operationId: updateCharacters
      tags: [characters]
      summary: Change all characters that match
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/all"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/characters.id"}
        - {$ref: "#/components/parameters/characters.id.ne"}
        - {$ref: "#/components/parameters/characters.id.lt"}
        - {$ref: "#/components/parameters/characters.id.lte"}
        - {$ref: "#/components/parameters/characters.id.gt"}
        - {$ref: "#/components/parameters/characters.id.gte"}
        - {$ref: "#/components/parameters/characters.id.null"}
        - {$ref: "#/components/parameters/characters.name"}
        - {$ref: "#/components/parameters/characters.name.ne"}
        - {$ref: "#/components/parameters/characters.name.lt"}
        - {$ref: "#/components/parameters/characters.name.lte"}
        - {$ref: "#/components/parameters/characters.name.gt"}
        - {$ref: "#/components/parameters/characters.name.gte"}
        - {$ref: "#/components/parameters/characters.name.contains"}
        - {$ref: "#/components/parameters/characters.name.startsWith"}
        - {$ref: "#/components/parameters/characters.name.endsWith"}
        - {$ref: "#/components/parameters/characters.name.exact"}
        - {$ref: "#/components/parameters/characters.name.null"}
        - {$ref: "#/components/parameters/characters.voiceActor"}
        - {$ref: "#/components/parameters/characters.voiceActor.ne"}
        - {$ref: "#/components/parameters/characters.voiceActor.lt"}
        - {$ref: "#/components/parameters/characters.voiceActor.lte"}
        - {$ref: "#/components/parameters/characters.voiceActor.gt"}
        - {$ref: "#/components/parameters/characters.voiceActor.gte"}
        - {$ref: "#/components/parameters/characters.voiceActor.contains"}
        - {$ref: "#/components/parameters/characters.voiceActor.startsWith"}
        - {$ref: "#/components/parameters/characters.voiceActor.endsWith"}
        - {$ref: "#/components/parameters/characters.voiceActor.exact"}
        - {$ref: "#/components/parameters/characters.voiceActor.null"}
        - {$ref: "#/components/parameters/characters.description.contains"}
        - {$ref: "#/components/parameters/characters.description.null"}
        - {$ref: "#/components/parameters/characters.filmCount"}
        - {$ref: "#/components/parameters/characters.filmCount.ne"}
        - {$ref: "#/components/parameters/characters.filmCount.lt"}
        - {$ref: "#/components/parameters/characters.filmCount.lte"}
        - {$ref: "#/components/parameters/characters.filmCount.gt"}
        - {$ref: "#/components/parameters/characters.filmCount.gte"}
        - {$ref: "#/components/parameters/characters.filmCount.null"}
        - {$ref: "#/components/parameters/characters.version"}
        - {$ref: "#/components/parameters/characters.version.ne"}
        - {$ref: "#/components/parameters/characters.version.lt"}
        - {$ref: "#/components/parameters/characters.version.lte"}
        - {$ref: "#/components/parameters/characters.version.gt"}
        - {$ref: "#/components/parameters/characters.version.gte"}
        - {$ref: "#/components/parameters/characters.version.null"}
        - {$ref: "#/components/parameters/characters.createdAt"}
        - {$ref: "#/components/parameters/characters.createdAt.ne"}
        - {$ref: "#/components/parameters/characters.createdAt.lt"}
        - {$ref: "#/components/parameters/characters.createdAt.lte"}
        - {$ref: "#/components/parameters/characters.createdAt.gt"}
        - {$ref: "#/components/parameters/characters.createdAt.gte"}
        - {$ref: "#/components/parameters/characters.createdAt.null"}
        - {$ref: "#/components/parameters/characters.updatedAt"}
        - {$ref: "#/components/parameters/characters.updatedAt.ne"}
        - {$ref: "#/components/parameters/characters.updatedAt.lt"}
        - {$ref: "#/components/parameters/characters.updatedAt.lte"}
        - {$ref: "#/components/parameters/characters.updatedAt.gt"}
        - {$ref: "#/components/parameters/characters.updatedAt.gte"}
        - {$ref: "#/components/parameters/characters.updatedAt.null"}
        - {$ref: "#/components/parameters/characters.films.id"}
        - {$ref: "#/components/parameters/characters.films.title"}
        - {$ref: "#/components/parameters/characters.films.originalTitle"}
        - {$ref: "#/components/parameters/characters.films.releaseYear"}
        - {$ref: "#/components/parameters/characters.films.releaseDate"}
        - {$ref: "#/components/parameters/characters.films.imdbId"}
        - {$ref: "#/components/parameters/characters.films.runtimeMinutes"}
        - {$ref: "#/components/parameters/characters.films.rating"}
        - {$ref: "#/components/parameters/characters.films.contentRating"}
        - {$ref: "#/components/parameters/characters.films.status"}
        - {$ref: "#/components/parameters/characters.films.director"}
        - {$ref: "#/components/parameters/characters.films.genres"}
        - {$ref: "#/components/parameters/characters.films.studioId"}
        - {$ref: "#/components/parameters/characters.films.characterCount"}
        - {$ref: "#/components/parameters/characters.films.castCount"}
        - {$ref: "#/components/parameters/characters.films.version"}
        - {$ref: "#/components/parameters/characters.films.createdAt"}
        - {$ref: "#/components/parameters/characters.films.updatedAt"}
        - {$ref: "#/components/parameters/film.characters-films.link.billing"}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/CharacterInput"}, example: {voiceActor: Tom Hanks}}
      responses:
        "200":
          description: "How many matched, and how many of them changed."
          content: {application/json: {schema: {$ref: "#/components/schemas/BulkUpdate"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
    delete:
      operationId: deleteCharacters
      tags: [characters]
      summary: Delete all characters that match
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/all"}
        - {$ref: "#/components/parameters/characters.rule"}
        - {$ref: "#/components/parameters/characters.rule-films"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/characters.id"}
        - {$ref: "#/components/parameters/characters.id.ne"}
        - {$ref: "#/components/parameters/characters.id.lt"}
        - {$ref: "#/components/parameters/characters.id.lte"}
        - {$ref: "#/components/parameters/characters.id.gt"}
        - {$ref: "#/components/parameters/characters.id.gte"}
        - {$ref: "#/components/parameters/characters.id.null"}
        - {$ref: "#/components/parameters/characters.name"}
        - {$ref: "#/components/parameters/characters.name.ne"}
        - {$ref: "#/components/parameters/characters.name.lt"}
        - {$ref: "#/components/parameters/characters.name.lte"}
        - {$ref: "#/components/parameters/characters.name.gt"}
        - {$ref: "#/components/parameters/characters.name.gte"}
        - {$ref: "#/components/parameters/characters.name.contains"}
        - {$ref: "#/components/parameters/characters.name.startsWith"}
        - {$ref: "#/components/parameters/characters.name.endsWith"}
        - {$ref: "#/components/parameters/characters.name.exact"}
        - {$ref: "#/components/parameters/characters.name.null"}
        - {$ref: "#/components/parameters/characters.voiceActor"}
        - {$ref: "#/components/parameters/characters.voiceActor.ne"}
        - {$ref: "#/components/parameters/characters.voiceActor.lt"}
        - {$ref: "#/components/parameters/characters.voiceActor.lte"}
        - {$ref: "#/components/parameters/characters.voiceActor.gt"}
        - {$ref: "#/components/parameters/characters.voiceActor.gte"}
        - {$ref: "#/components/parameters/characters.voiceActor.contains"}
        - {$ref: "#/components/parameters/characters.voiceActor.startsWith"}
        - {$ref: "#/components/parameters/characters.voiceActor.endsWith"}
        - {$ref: "#/components/parameters/characters.voiceActor.exact"}
        - {$ref: "#/components/parameters/characters.voiceActor.null"}
        - {$ref: "#/components/parameters/characters.description.contains"}
        - {$ref: "#/components/parameters/characters.description.null"}
        - {$ref: "#/components/parameters/characters.filmCount"}
        - {$ref: "#/components/parameters/characters.filmCount.ne"}
        - {$ref: "#/components/parameters/characters.filmCount.lt"}
        - {$ref: "#/components/parameters/characters.filmCount.lte"}
        - {$ref: "#/components/parameters/characters.filmCount.gt"}
        - {$ref: "#/components/parameters/characters.filmCount.gte"}
        - {$ref: "#/components/parameters/characters.filmCount.null"}
        - {$ref: "#/components/parameters/characters.version"}
        - {$ref: "#/components/parameters/characters.version.ne"}
        - {$ref: "#/components/parameters/characters.version.lt"}
        - {$ref: "#/components/parameters/characters.version.lte"}
        - {$ref: "#/components/parameters/characters.version.gt"}
        - {$ref: "#/components/parameters/characters.version.gte"}
        - {$ref: "#/components/parameters/characters.version.null"}
        - {$ref: "#/components/parameters/characters.createdAt"}
        - {$ref: "#/components/parameters/characters.createdAt.ne"}
        - {$ref: "#/components/parameters/characters.createdAt.lt"}
        - {$ref: "#/components/parameters/characters.createdAt.lte"}
        - {$ref: "#/components/parameters/characters.createdAt.gt"}
        - {$ref: "#/components/parameters/characters.createdAt.gte"}
        - {$ref: "#/components/parameters/characters.createdAt.null"}
        - {$ref: "#/components/parameters/characters.updatedAt"}
        - {$ref: "#/components/parameters/characters.updatedAt.ne"}
        - {$ref: "#/components/parameters/characters.updatedAt.lt"}
        - {$ref: "#/components/parameters/characters.updatedAt.lte"}
        - {$ref: "#/components/parameters/characters.updatedAt.gt"}
        - {$ref: "#/components/parameters/characters.updatedAt.gte"}
        - {$ref: "#/components/parameters/characters.updatedAt.null"}
        - {$ref: "#/components/parameters/characters.films.id"}
        - {$ref: "#/components/parameters/characters.films.title"}
        - {$ref: "#/components/parameters/characters.films.originalTitle"}
        - {$ref: "#/components/parameters/characters.films.releaseYear"}
        - {$ref: "#/components/parameters/characters.films.releaseDate"}
        - {$ref: "#/components/parameters/characters.films.imdbId"}
        - {$ref: "#/components/parameters/characters.films.runtimeMinutes"}
        - {$ref: "#/components/parameters/characters.films.rating"}
        - {$ref: "#/components/parameters/characters.films.contentRating"}
        - {$ref: "#/components/parameters/characters.films.status"}
        - {$ref: "#/components/parameters/characters.films.director"}
        - {$ref: "#/components/parameters/characters.films.genres"}
        - {$ref: "#/components/parameters/characters.films.studioId"}
        - {$ref: "#/components/parameters/characters.films.characterCount"}
        - {$ref: "#/components/parameters/characters.films.castCount"}
        - {$ref: "#/components/parameters/characters.films.version"}
        - {$ref: "#/components/parameters/characters.films.createdAt"}
        - {$ref: "#/components/parameters/characters.films.updatedAt"}
        - {$ref: "#/components/parameters/film.characters-films.link.billing"}
      responses:
        "200":
          description: What was deleted and unlinked.
          content: {application/json: {schema: {$ref: "#/components/schemas/DeletionReport"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  /v1/characters/count:
    get:
      operationId: countCharacters
      tags: [characters]
      summary: Count characters
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/characters.by"}
        - {$ref: "#/components/parameters/groupLimit"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/characters.id"}
        - {$ref: "#/components/parameters/characters.id.ne"}
        - {$ref: "#/components/parameters/characters.id.lt"}
        - {$ref: "#/components/parameters/characters.id.lte"}
        - {$ref: "#/components/parameters/characters.id.gt"}
        - {$ref: "#/components/parameters/characters.id.gte"}
        - {$ref: "#/components/parameters/characters.id.null"}
        - {$ref: "#/components/parameters/characters.name"}
        - {$ref: "#/components/parameters/characters.name.ne"}
        - {$ref: "#/components/parameters/characters.name.lt"}
        - {$ref: "#/components/parameters/characters.name.lte"}
        - {$ref: "#/components/parameters/characters.name.gt"}
        - {$ref: "#/components/parameters/characters.name.gte"}
        - {$ref: "#/components/parameters/characters.name.contains"}
        - {$ref: "#/components/parameters/characters.name.startsWith"}
        - {$ref: "#/components/parameters/characters.name.endsWith"}
        - {$ref: "#/components/parameters/characters.name.exact"}
        - {$ref: "#/components/parameters/characters.name.null"}
        - {$ref: "#/components/parameters/characters.voiceActor"}
        - {$ref: "#/components/parameters/characters.voiceActor.ne"}
        - {$ref: "#/components/parameters/characters.voiceActor.lt"}
        - {$ref: "#/components/parameters/characters.voiceActor.lte"}
        - {$ref: "#/components/parameters/characters.voiceActor.gt"}
        - {$ref: "#/components/parameters/characters.voiceActor.gte"}
        - {$ref: "#/components/parameters/characters.voiceActor.contains"}
        - {$ref: "#/components/parameters/characters.voiceActor.startsWith"}
        - {$ref: "#/components/parameters/characters.voiceActor.endsWith"}
        - {$ref: "#/components/parameters/characters.voiceActor.exact"}
        - {$ref: "#/components/parameters/characters.voiceActor.null"}
        - {$ref: "#/components/parameters/characters.description.contains"}
        - {$ref: "#/components/parameters/characters.description.null"}
        - {$ref: "#/components/parameters/characters.filmCount"}
        - {$ref: "#/components/parameters/characters.filmCount.ne"}
        - {$ref: "#/components/parameters/characters.filmCount.lt"}
        - {$ref: "#/components/parameters/characters.filmCount.lte"}
        - {$ref: "#/components/parameters/characters.filmCount.gt"}
        - {$ref: "#/components/parameters/characters.filmCount.gte"}
        - {$ref: "#/components/parameters/characters.filmCount.null"}
        - {$ref: "#/components/parameters/characters.version"}
        - {$ref: "#/components/parameters/characters.version.ne"}
        - {$ref: "#/components/parameters/characters.version.lt"}
        - {$ref: "#/components/parameters/characters.version.lte"}
        - {$ref: "#/components/parameters/characters.version.gt"}
        - {$ref: "#/components/parameters/characters.version.gte"}
        - {$ref: "#/components/parameters/characters.version.null"}
        - {$ref: "#/components/parameters/characters.createdAt"}
        - {$ref: "#/components/parameters/characters.createdAt.ne"}
        - {$ref: "#/components/parameters/characters.createdAt.lt"}
        - {$ref: "#/components/parameters/characters.createdAt.lte"}
        - {$ref: "#/components/parameters/characters.createdAt.gt"}
        - {$ref: "#/components/parameters/characters.createdAt.gte"}
        - {$ref: "#/components/parameters/characters.createdAt.null"}
        - {$ref: "#/components/parameters/characters.updatedAt"}
        - {$ref: "#/components/parameters/characters.updatedAt.ne"}
        - {$ref: "#/components/parameters/characters.updatedAt.lt"}
        - {$ref: "#/components/parameters/characters.updatedAt.lte"}
        - {$ref: "#/components/parameters/characters.updatedAt.gt"}
        - {$ref: "#/components/parameters/characters.updatedAt.gte"}
        - {$ref: "#/components/parameters/characters.updatedAt.null"}
        - {$ref: "#/components/parameters/characters.films.id"}
        - {$ref: "#/components/parameters/characters.films.title"}
        - {$ref: "#/components/parameters/characters.films.originalTitle"}
        - {$ref: "#/components/parameters/characters.films.releaseYear"}
        - {$ref: "#/components/parameters/characters.films.releaseDate"}
        - {$ref: "#/components/parameters/characters.films.imdbId"}
        - {$ref: "#/components/parameters/characters.films.runtimeMinutes"}
        - {$ref: "#/components/parameters/characters.films.rating"}
        - {$ref: "#/components/parameters/characters.films.contentRating"}
        - {$ref: "#/components/parameters/characters.films.status"}
        - {$ref: "#/components/parameters/characters.films.director"}
        - {$ref: "#/components/parameters/characters.films.genres"}
        - {$ref: "#/components/parameters/characters.films.studioId"}
        - {$ref: "#/components/parameters/characters.films.characterCount"}
        - {$ref: "#/components/parameters/characters.films.castCount"}
        - {$ref: "#/components/parameters/characters.films.version"}
        - {$ref: "#/components/parameters/characters.films.createdAt"}
        - {$ref: "#/components/parameters/characters.films.updatedAt"}
        - {$ref: "#/components/parameters/film.characters-films.link.billing"}
      responses:
        "200": {description: The count., content: {application/json: {schema: {$ref: "#/components/schemas/Count"}}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  "/v1/characters/{id}":
    get:
      operationId: getCharacter
      tags: [characters]
      summary: Read a character
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      responses:
        "200":
          description: The record.
          content: {application/json: {schema: {$ref: "#/components/schemas/Character"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    put:
      operationId: replaceCharacter
      tags: [characters]
      summary: Replace a character
      description: "Fields that are left out become unset, or get their defaults. Those that a catalog or a later version has added stay. Relationships that are named are replaced."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CharacterInput"}
            example: {name: Woody, voiceActor: Tom Hanks, description: A pull-string cowboy doll.}
      responses:
        "200":
          description: The record.
          content: {application/json: {schema: {$ref: "#/components/schemas/Character"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
    patch:
      operationId: updateCharacter
      tags: [characters]
      summary: Change a character
      description: "A merge patch: what is left out stays, and `null` clears. Relationships that are named are replaced."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/CharacterInput"}, example: {voiceActor: Tom Hanks}}
      responses:
        "200":
          description: The record.
          content: {application/json: {schema: {$ref: "#/components/schemas/Character"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
    delete:
      operationId: deleteCharacter
      tags: [characters]
      summary: Delete a character
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
        - {$ref: "#/components/parameters/characters.rule"}
        - {$ref: "#/components/parameters/characters.rule-films"}
      responses:
        "200":
          description: What was deleted and unlinked.
          content: {application/json: {schema: {$ref: "#/components/schemas/DeletionReport"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  "/v1/characters/{id}/films":
    get:
      operationId: listCharacterFilms
      tags: [characters]
      summary: List a character's films
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/limit"}
        - {$ref: "#/components/parameters/cursor"}
        - {$ref: "#/components/parameters/offset"}
        - {$ref: "#/components/parameters/page"}
        - {$ref: "#/components/parameters/total"}
        - {$ref: "#/components/parameters/sort"}
        - {$ref: "#/components/parameters/format"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/films.id"}
        - {$ref: "#/components/parameters/films.id.ne"}
        - {$ref: "#/components/parameters/films.id.lt"}
        - {$ref: "#/components/parameters/films.id.lte"}
        - {$ref: "#/components/parameters/films.id.gt"}
        - {$ref: "#/components/parameters/films.id.gte"}
        - {$ref: "#/components/parameters/films.id.null"}
        - {$ref: "#/components/parameters/films.title"}
        - {$ref: "#/components/parameters/films.title.ne"}
        - {$ref: "#/components/parameters/films.title.lt"}
        - {$ref: "#/components/parameters/films.title.lte"}
        - {$ref: "#/components/parameters/films.title.gt"}
        - {$ref: "#/components/parameters/films.title.gte"}
        - {$ref: "#/components/parameters/films.title.contains"}
        - {$ref: "#/components/parameters/films.title.startsWith"}
        - {$ref: "#/components/parameters/films.title.endsWith"}
        - {$ref: "#/components/parameters/films.title.exact"}
        - {$ref: "#/components/parameters/films.title.null"}
        - {$ref: "#/components/parameters/films.originalTitle"}
        - {$ref: "#/components/parameters/films.originalTitle.ne"}
        - {$ref: "#/components/parameters/films.originalTitle.lt"}
        - {$ref: "#/components/parameters/films.originalTitle.lte"}
        - {$ref: "#/components/parameters/films.originalTitle.gt"}
        - {$ref: "#/components/parameters/films.originalTitle.gte"}
        - {$ref: "#/components/parameters/films.originalTitle.contains"}
        - {$ref: "#/components/parameters/films.originalTitle.startsWith"}
        - {$ref: "#/components/parameters/films.originalTitle.endsWith"}
        - {$ref: "#/components/parameters/films.originalTitle.exact"}
        - {$ref: "#/components/parameters/films.originalTitle.null"}
        - {$ref: "#/components/parameters/films.releaseYear"}
        - {$ref: "#/components/parameters/films.releaseYear.ne"}
        - {$ref: "#/components/parameters/films.releaseYear.lt"}
        - {$ref: "#/components/parameters/films.releaseYear.lte"}
        - {$ref: "#/components/parameters/films.releaseYear.gt"}
        - {$ref: "#/components/parameters/films.releaseYear.gte"}
        - {$ref: "#/components/parameters/films.releaseYear.null"}
        - {$ref: "#/components/parameters/films.releaseDate"}
        - {$ref: "#/components/parameters/films.releaseDate.ne"}
        - {$ref: "#/components/parameters/films.releaseDate.lt"}
        - {$ref: "#/components/parameters/films.releaseDate.lte"}
        - {$ref: "#/components/parameters/films.releaseDate.gt"}
        - {$ref: "#/components/parameters/films.releaseDate.gte"}
        - {$ref: "#/components/parameters/films.releaseDate.contains"}
        - {$ref: "#/components/parameters/films.releaseDate.startsWith"}
        - {$ref: "#/components/parameters/films.releaseDate.endsWith"}
        - {$ref: "#/components/parameters/films.releaseDate.exact"}
        - {$ref: "#/components/parameters/films.releaseDate.null"}
        - {$ref: "#/components/parameters/films.imdbId"}
        - {$ref: "#/components/parameters/films.imdbId.ne"}
        - {$ref: "#/components/parameters/films.imdbId.lt"}
        - {$ref: "#/components/parameters/films.imdbId.lte"}
        - {$ref: "#/components/parameters/films.imdbId.gt"}
        - {$ref: "#/components/parameters/films.imdbId.gte"}
        - {$ref: "#/components/parameters/films.imdbId.contains"}
        - {$ref: "#/components/parameters/films.imdbId.startsWith"}
        - {$ref: "#/components/parameters/films.imdbId.endsWith"}
        - {$ref: "#/components/parameters/films.imdbId.exact"}
        - {$ref: "#/components/parameters/films.imdbId.null"}
        - {$ref: "#/components/parameters/films.runtimeMinutes"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.ne"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.lt"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.lte"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.gt"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.gte"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.null"}
        - {$ref: "#/components/parameters/films.rating"}
        - {$ref: "#/components/parameters/films.rating.ne"}
        - {$ref: "#/components/parameters/films.rating.lt"}
        - {$ref: "#/components/parameters/films.rating.lte"}
        - {$ref: "#/components/parameters/films.rating.gt"}
        - {$ref: "#/components/parameters/films.rating.gte"}
        - {$ref: "#/components/parameters/films.rating.null"}
        - {$ref: "#/components/parameters/films.contentRating"}
        - {$ref: "#/components/parameters/films.contentRating.ne"}
        - {$ref: "#/components/parameters/films.contentRating.lt"}
        - {$ref: "#/components/parameters/films.contentRating.lte"}
        - {$ref: "#/components/parameters/films.contentRating.gt"}
        - {$ref: "#/components/parameters/films.contentRating.gte"}
        - {$ref: "#/components/parameters/films.contentRating.contains"}
        - {$ref: "#/components/parameters/films.contentRating.startsWith"}
        - {$ref: "#/components/parameters/films.contentRating.endsWith"}
        - {$ref: "#/components/parameters/films.contentRating.exact"}
        - {$ref: "#/components/parameters/films.contentRating.null"}
        - {$ref: "#/components/parameters/films.status"}
        - {$ref: "#/components/parameters/films.status.ne"}
        - {$ref: "#/components/parameters/films.status.lt"}
        - {$ref: "#/components/parameters/films.status.lte"}
        - {$ref: "#/components/parameters/films.status.gt"}
        - {$ref: "#/components/parameters/films.status.gte"}
        - {$ref: "#/components/parameters/films.status.contains"}
        - {$ref: "#/components/parameters/films.status.startsWith"}
        - {$ref: "#/components/parameters/films.status.endsWith"}
        - {$ref: "#/components/parameters/films.status.exact"}
        - {$ref: "#/components/parameters/films.status.null"}
        - {$ref: "#/components/parameters/films.director"}
        - {$ref: "#/components/parameters/films.director.ne"}
        - {$ref: "#/components/parameters/films.director.lt"}
        - {$ref: "#/components/parameters/films.director.lte"}
        - {$ref: "#/components/parameters/films.director.gt"}
        - {$ref: "#/components/parameters/films.director.gte"}
        - {$ref: "#/components/parameters/films.director.contains"}
        - {$ref: "#/components/parameters/films.director.startsWith"}
        - {$ref: "#/components/parameters/films.director.endsWith"}
        - {$ref: "#/components/parameters/films.director.exact"}
        - {$ref: "#/components/parameters/films.director.null"}
        - {$ref: "#/components/parameters/films.overview.contains"}
        - {$ref: "#/components/parameters/films.overview.null"}
        - {$ref: "#/components/parameters/films.genres"}
        - {$ref: "#/components/parameters/films.genres.ne"}
        - {$ref: "#/components/parameters/films.genres.lt"}
        - {$ref: "#/components/parameters/films.genres.lte"}
        - {$ref: "#/components/parameters/films.genres.gt"}
        - {$ref: "#/components/parameters/films.genres.gte"}
        - {$ref: "#/components/parameters/films.genres.contains"}
        - {$ref: "#/components/parameters/films.genres.startsWith"}
        - {$ref: "#/components/parameters/films.genres.endsWith"}
        - {$ref: "#/components/parameters/films.genres.exact"}
        - {$ref: "#/components/parameters/films.genres.null"}
        - {$ref: "#/components/parameters/films.studioId"}
        - {$ref: "#/components/parameters/films.studioId.ne"}
        - {$ref: "#/components/parameters/films.studioId.lt"}
        - {$ref: "#/components/parameters/films.studioId.lte"}
        - {$ref: "#/components/parameters/films.studioId.gt"}
        - {$ref: "#/components/parameters/films.studioId.gte"}
        - {$ref: "#/components/parameters/films.studioId.null"}
        - {$ref: "#/components/parameters/films.characterCount"}
        - {$ref: "#/components/parameters/films.characterCount.ne"}
        - {$ref: "#/components/parameters/films.characterCount.lt"}
        - {$ref: "#/components/parameters/films.characterCount.lte"}
        - {$ref: "#/components/parameters/films.characterCount.gt"}
        - {$ref: "#/components/parameters/films.characterCount.gte"}
        - {$ref: "#/components/parameters/films.characterCount.null"}
        - {$ref: "#/components/parameters/films.castCount"}
        - {$ref: "#/components/parameters/films.castCount.ne"}
        - {$ref: "#/components/parameters/films.castCount.lt"}
        - {$ref: "#/components/parameters/films.castCount.lte"}
        - {$ref: "#/components/parameters/films.castCount.gt"}
        - {$ref: "#/components/parameters/films.castCount.gte"}
        - {$ref: "#/components/parameters/films.castCount.null"}
        - {$ref: "#/components/parameters/films.version"}
        - {$ref: "#/components/parameters/films.version.ne"}
        - {$ref: "#/components/parameters/films.version.lt"}
        - {$ref: "#/components/parameters/films.version.lte"}
        - {$ref: "#/components/parameters/films.version.gt"}
        - {$ref: "#/components/parameters/films.version.gte"}
        - {$ref: "#/components/parameters/films.version.null"}
        - {$ref: "#/components/parameters/films.createdAt"}
        - {$ref: "#/components/parameters/films.createdAt.ne"}
        - {$ref: "#/components/parameters/films.createdAt.lt"}
        - {$ref: "#/components/parameters/films.createdAt.lte"}
        - {$ref: "#/components/parameters/films.createdAt.gt"}
        - {$ref: "#/components/parameters/films.createdAt.gte"}
        - {$ref: "#/components/parameters/films.createdAt.null"}
        - {$ref: "#/components/parameters/films.updatedAt"}
        - {$ref: "#/components/parameters/films.updatedAt.ne"}
        - {$ref: "#/components/parameters/films.updatedAt.lt"}
        - {$ref: "#/components/parameters/films.updatedAt.lte"}
        - {$ref: "#/components/parameters/films.updatedAt.gt"}
        - {$ref: "#/components/parameters/films.updatedAt.gte"}
        - {$ref: "#/components/parameters/films.updatedAt.null"}
        - {$ref: "#/components/parameters/films.studio.id"}
        - {$ref: "#/components/parameters/films.studio.name"}
        - {$ref: "#/components/parameters/films.studio.country"}
        - {$ref: "#/components/parameters/films.studio.foundedYear"}
        - {$ref: "#/components/parameters/films.studio.filmCount"}
        - {$ref: "#/components/parameters/films.studio.version"}
        - {$ref: "#/components/parameters/films.studio.createdAt"}
        - {$ref: "#/components/parameters/films.studio.updatedAt"}
        - {$ref: "#/components/parameters/films.characters.id"}
        - {$ref: "#/components/parameters/films.characters.name"}
        - {$ref: "#/components/parameters/films.characters.voiceActor"}
        - {$ref: "#/components/parameters/films.characters.filmCount"}
        - {$ref: "#/components/parameters/films.characters.version"}
        - {$ref: "#/components/parameters/films.characters.createdAt"}
        - {$ref: "#/components/parameters/films.characters.updatedAt"}
        - {$ref: "#/components/parameters/films.cast.id"}
        - {$ref: "#/components/parameters/films.cast.name"}
        - {$ref: "#/components/parameters/films.cast.birthYear"}
        - {$ref: "#/components/parameters/films.cast.filmCount"}
        - {$ref: "#/components/parameters/films.cast.version"}
        - {$ref: "#/components/parameters/films.cast.createdAt"}
        - {$ref: "#/components/parameters/films.cast.updatedAt"}
        - {$ref: "#/components/parameters/films.artwork.posterUrl"}
        - {$ref: "#/components/parameters/films.artwork.backdropUrl"}
        - {$ref: "#/components/parameters/film.characters-link.billing"}
        - {$ref: "#/components/parameters/film.characters-characters.link.billing"}
        - {$ref: "#/components/parameters/film.cast-cast.link.billing"}
        - {$ref: "#/components/parameters/film.cast-cast.link.role"}
      responses:
        "200":
          description: "A page, or every match in another format."
          content:
            application/json: {schema: {$ref: "#/components/schemas/FilmPage"}}
            text/csv: {schema: {type: string}}
            application/x-ndjson: {schema: {}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: addToCharacterFilms
      tags: [characters]
      summary: Add to a character's films
      description: "An id links that record. An object is matched, or else created."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
            example:
              title: Toy Story
              originalTitle: Toy Story
              releaseYear: 1995
              releaseDate: "1995-11-22"
              imdbId: tt0114709
              runtimeMinutes: 81
              rating: 8.3
              contentRating: G
              status: released
              director: John Lasseter
              overview: A cowboy doll meets his replacement.
              genres: [Animation, Comedy]
      responses:
        "200":
          description: "The record, which existed."
          content: {application/json: {schema: {$ref: "#/components/schemas/Film"}}}
        "201":
          description: The new record.
          content: {application/json: {schema: {$ref: "#/components/schemas/Film"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
    put:
      operationId: replaceCharacterFilms
      tags: [characters]
      summary: Replace a character's films
      description: "Records that are left out are unlinked, not deleted."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
        - {$ref: "#/components/parameters/limit"}
        - {$ref: "#/components/parameters/total"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
            example: [1, 2]
      responses:
        "200":
          description: The first page.
          content: {application/json: {schema: {$ref: "#/components/schemas/FilmPage"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  "/v1/characters/{id}/films/{otherId}":
    put:
      operationId: linkCharacterFilms
      tags: [characters]
      summary: Link a film to a character
      description: Linking again changes only the attributes given.
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/otherId"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
      requestBody:
        required: false
        content: {application/json: {schema: {$ref: "#/components/schemas/Link"}, example: {billing: 1}}}
      responses:
        "204": {description: They are linked.}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
    delete:
      operationId: unlinkCharacterFilms
      tags: [characters]
      summary: Unlink a film from a character
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/otherId"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
      responses:
        "204": {description: Both records stay.}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  /v1/actors:
    get:
      operationId: listActors
      tags: [actors]
      summary: List actors
      description: "All filters must hold. A filter's path may cross up to four relationships, and filters on one path bind to one related record."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/limit"}
        - {$ref: "#/components/parameters/cursor"}
        - {$ref: "#/components/parameters/offset"}
        - {$ref: "#/components/parameters/page"}
        - {$ref: "#/components/parameters/total"}
        - {$ref: "#/components/parameters/sort"}
        - {$ref: "#/components/parameters/format"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/actors.id"}
        - {$ref: "#/components/parameters/actors.id.ne"}
        - {$ref: "#/components/parameters/actors.id.lt"}
        - {$ref: "#/components/parameters/actors.id.lte"}
        - {$ref: "#/components/parameters/actors.id.gt"}
        - {$ref: "#/components/parameters/actors.id.gte"}
        - {$ref: "#/components/parameters/actors.id.null"}
        - {$ref: "#/components/parameters/actors.name"}
        - {$ref: "#/components/parameters/actors.name.ne"}
        - {$ref: "#/components/parameters/actors.name.lt"}
        - {$ref: "#/components/parameters/actors.name.lte"}
        - {$ref: "#/components/parameters/actors.name.gt"}
        - {$ref: "#/components/parameters/actors.name.gte"}
        - {$ref: "#/components/parameters/actors.name.contains"}
        - {$ref: "#/components/parameters/actors.name.startsWith"}
        - {$ref: "#/components/parameters/actors.name.endsWith"}
        - {$ref: "#/components/parameters/actors.name.exact"}
        - {$ref: "#/components/parameters/actors.name.null"}
        - {$ref: "#/components/parameters/actors.birthYear"}
        - {$ref: "#/components/parameters/actors.birthYear.ne"}
        - {$ref: "#/components/parameters/actors.birthYear.lt"}
        - {$ref: "#/components/parameters/actors.birthYear.lte"}
        - {$ref: "#/components/parameters/actors.birthYear.gt"}
        - {$ref: "#/components/parameters/actors.birthYear.gte"}
        - {$ref: "#/components/parameters/actors.birthYear.null"}
        - {$ref: "#/components/parameters/actors.filmCount"}
        - {$ref: "#/components/parameters/actors.filmCount.ne"}
        - {$ref: "#/components/parameters/actors.filmCount.lt"}
        - {$ref: "#/components/parameters/actors.filmCount.lte"}
        - {$ref: "#/components/parameters/actors.filmCount.gt"}
        - {$ref: "#/components/parameters/actors.filmCount.gte"}
        - {$ref: "#/components/parameters/actors.filmCount.null"}
        - {$ref: "#/components/parameters/actors.version"}
        - {$ref: "#/components/parameters/actors.version.ne"}
        - {$ref: "#/components/parameters/actors.version.lt"}
        - {$ref: "#/components/parameters/actors.version.lte"}
        - {$ref: "#/components/parameters/actors.version.gt"}
        - {$ref: "#/components/parameters/actors.version.gte"}
        - {$ref: "#/components/parameters/actors.version.null"}
        - {$ref: "#/components/parameters/actors.createdAt"}
        - {$ref: "#/components/parameters/actors.createdAt.ne"}
        - {$ref: "#/components/parameters/actors.createdAt.lt"}
        - {$ref: "#/components/parameters/actors.createdAt.lte"}
        - {$ref: "#/components/parameters/actors.createdAt.gt"}
        - {$ref: "#/components/parameters/actors.createdAt.gte"}
        - {$ref: "#/components/parameters/actors.createdAt.null"}
        - {$ref: "#/components/parameters/actors.updatedAt"}
        - {$ref: "#/components/parameters/actors.updatedAt.ne"}
        - {$ref: "#/components/parameters/actors.updatedAt.lt"}
        - {$ref: "#/components/parameters/actors.updatedAt.lte"}
        - {$ref: "#/components/parameters/actors.updatedAt.gt"}
        - {$ref: "#/components/parameters/actors.updatedAt.gte"}
        - {$ref: "#/components/parameters/actors.updatedAt.null"}
        - {$ref: "#/components/parameters/actors.films.id"}
        - {$ref: "#/components/parameters/actors.films.title"}
        - {$ref: "#/components/parameters/actors.films.originalTitle"}
        - {$ref: "#/components/parameters/actors.films.releaseYear"}
        - {$ref: "#/components/parameters/actors.films.releaseDate"}
        - {$ref: "#/components/parameters/actors.films.imdbId"}
        - {$ref: "#/components/parameters/actors.films.runtimeMinutes"}
        - {$ref: "#/components/parameters/actors.films.rating"}
        - {$ref: "#/components/parameters/actors.films.contentRating"}
        - {$ref: "#/components/parameters/actors.films.status"}
        - {$ref: "#/components/parameters/actors.films.director"}
        - {$ref: "#/components/parameters/actors.films.genres"}
        - {$ref: "#/components/parameters/actors.films.studioId"}
        - {$ref: "#/components/parameters/actors.films.characterCount"}
        - {$ref: "#/components/parameters/actors.films.castCount"}
        - {$ref: "#/components/parameters/actors.films.version"}
        - {$ref: "#/components/parameters/actors.films.createdAt"}
        - {$ref: "#/components/parameters/actors.films.updatedAt"}
        - {$ref: "#/components/parameters/film.cast-films.link.billing"}
        - {$ref: "#/components/parameters/film.cast-films.link.role"}
      responses:
        "200":
          description: "A page, or every match in another format."
          content:
            application/json: {schema: {$ref: "#/components/schemas/ActorPage"}}
            text/csv: {schema: {type: string}}
            application/x-ndjson: {schema: {}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: createActor
      tags: [actors]
      summary: Create an actor
      description: "The body may hold related records, three deep."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/onConflict"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ActorInput"}
            example: {name: Tom Hanks, birthYear: 1956}
      responses:
        "201":
          description: The new record.
          content: {application/json: {schema: {$ref: "#/components/schemas/Actor"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
    patch:
      operationId: updateActors
      tags: [actors]
      summary: Change all actors that match
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/all"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/actors.id"}
        - {$ref: "#/components/parameters/actors.id.ne"}
        - {$ref: "#/components/parameters/actors.id.lt"}
        - {$ref: "#/components/parameters/actors.id.lte"}
        - {$ref: "#/components/parameters/actors.id.gt"}
        - {$ref: "#/components/parameters/actors.id.gte"}
        - {$ref: "#/components/parameters/actors.id.null"}
        - {$ref: "#/components/parameters/actors.name"}
        - {$ref: "#/components/parameters/actors.name.ne"}
        - {$ref: "#/components/parameters/actors.name.lt"}
        - {$ref: "#/components/parameters/actors.name.lte"}
        - {$ref: "#/components/parameters/actors.name.gt"}
        - {$ref: "#/components/parameters/actors.name.gte"}
        - {$ref: "#/components/parameters/actors.name.contains"}
        - {$ref: "#/components/parameters/actors.name.startsWith"}
        - {$ref: "#/components/parameters/actors.name.endsWith"}
        - {$ref: "#/components/parameters/actors.name.exact"}
        - {$ref: "#/components/parameters/actors.name.null"}
        - {$ref: "#/components/parameters/actors.birthYear"}
        - {$ref: "#/components/parameters/actors.birthYear.ne"}
        - {$ref: "#/components/parameters/actors.birthYear.lt"}
        - {$ref: "#/components/parameters/actors.birthYear.lte"}
        - {$ref: "#/components/parameters/actors.birthYear.gt"}
        - {$ref: "#/components/parameters/actors.birthYear.gte"}
        - {$ref: "#/components/parameters/actors.birthYear.null"}
        - {$ref: "#/components/parameters/actors.filmCount"}
        - {$ref: "#/components/parameters/actors.filmCount.ne"}
        - {$ref: "#/components/parameters/actors.filmCount.lt"}
        - {$ref: "#/components/parameters/actors.filmCount.lte"}
        - {$ref: "#/components/parameters/actors.filmCount.gt"}
        - {$ref: "#/components/parameters/actors.filmCount.gte"}
        - {$ref: "#/components/parameters/actors.filmCount.null"}
        - {$ref: "#/components/parameters/actors.version"}
        - {$ref: "#/components/parameters/actors.version.ne"}
        - {$ref: "#/components/parameters/actors.version.lt"}
        - {$ref: "#/components/parameters/actors.version.lte"}
        - {$ref: "#/components/parameters/actors.version.gt"}
        - {$ref: "#/components/parameters/actors.version.gte"}
        - {$ref: "#/components/parameters/actors.version.null"}
        - {$ref: "#/components/parameters/actors.createdAt"}
        - {$ref: "#/components/parameters/actors.createdAt.ne"}
        - {$ref: "#/components/parameters/actors.createdAt.lt"}
        - {$ref: "#/components/parameters/actors.createdAt.lte"}
        - {$ref: "#/components/parameters/actors.createdAt.gt"}
        - {$ref: "#/components/parameters/actors.createdAt.gte"}
        - {$ref: "#/components/parameters/actors.createdAt.null"}
        - {$ref: "#/components/parameters/actors.updatedAt"}
        - {$ref: "#/components/parameters/actors.updatedAt.ne"}
        - {$ref: "#/components/parameters/actors.updatedAt.lt"}
        - {$ref: "#/components/parameters/actors.updatedAt.lte"}
        - {$ref: "#/components/parameters/actors.updatedAt.gt"}
        - {$ref: "#/components/parameters/actors.updatedAt.gte"}
        - {$ref: "#/components/parameters/actors.updatedAt.null"}
        - {$ref: "#/components/parameters/actors.films.id"}
        - {$ref: "#/components/parameters/actors.films.title"}
        - {$ref: "#/components/parameters/actors.films.originalTitle"}
        - {$ref: "#/components/parameters/actors.films.releaseYear"}
        - {$ref: "#/components/parameters/actors.films.releaseDate"}
        - {$ref: "#/components/parameters/actors.films.imdbId"}
        - {$ref: "#/components/parameters/actors.films.runtimeMinutes"}
        - {$ref: "#/components/parameters/actors.films.rating"}
        - {$ref: "#/components/parameters/actors.films.contentRating"}
        - {$ref: "#/components/parameters/actors.films.status"}
        - {$ref: "#/components/parameters/actors.films.director"}
        - {$ref: "#/components/parameters/actors.films.genres"}
        - {$ref: "#/components/parameters/actors.films.studioId"}
        - {$ref: "#/components/parameters/actors.films.characterCount"}
        - {$ref: "#/components/parameters/actors.films.castCount"}
        - {$ref: "#/components/parameters/actors.films.version"}
        - {$ref: "#/components/parameters/actors.films.createdAt"}
        - {$ref: "#/components/parameters/actors.films.updatedAt"}
        - {$ref: "#/components/parameters/film.cast-films.link.billing"}
        - {$ref: "#/components/parameters/film.cast-films.link.role"}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/ActorInput"}, example: {birthYear: 1956}}}
      responses:
        "200":
          description: "How many matched, and how many of them changed."
          content: {application/json: {schema: {$ref: "#/components/schemas/BulkUpdate"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
    delete:
      operationId: deleteActors
      tags: [actors]
      summary: Delete all actors that match
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/all"}
        - {$ref: "#/components/parameters/actors.rule"}
        - {$ref: "#/components/parameters/actors.rule-films"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/actors.id"}
        - {$ref: "#/components/parameters/actors.id.ne"}
        - {$ref: "#/components/parameters/actors.id.lt"}
        - {$ref: "#/components/parameters/actors.id.lte"}
        - {$ref: "#/components/parameters/actors.id.gt"}
        - {$ref: "#/components/parameters/actors.id.gte"}
        - {$ref: "#/components/parameters/actors.id.null"}
        - {$ref: "#/components/parameters/actors.name"}
        - {$ref: "#/components/parameters/actors.name.ne"}
        - {$ref: "#/components/parameters/actors.name.lt"}
        - {$ref: "#/components/parameters/actors.name.lte"}
        - {$ref: "#/components/parameters/actors.name.gt"}
        - {$ref: "#/components/parameters/actors.name.gte"}
        - {$ref: "#/components/parameters/actors.name.contains"}
        - {$ref: "#/components/parameters/actors.name.startsWith"}
        - {$ref: "#/components/parameters/actors.name.endsWith"}
        - {$ref: "#/components/parameters/actors.name.exact"}
        - {$ref: "#/components/parameters/actors.name.null"}
        - {$ref: "#/components/parameters/actors.birthYear"}
        - {$ref: "#/components/parameters/actors.birthYear.ne"}
        - {$ref: "#/components/parameters/actors.birthYear.lt"}
        - {$ref: "#/components/parameters/actors.birthYear.lte"}
        - {$ref: "#/components/parameters/actors.birthYear.gt"}
        - {$ref: "#/components/parameters/actors.birthYear.gte"}
        - {$ref: "#/components/parameters/actors.birthYear.null"}
        - {$ref: "#/components/parameters/actors.filmCount"}
        - {$ref: "#/components/parameters/actors.filmCount.ne"}
        - {$ref: "#/components/parameters/actors.filmCount.lt"}
        - {$ref: "#/components/parameters/actors.filmCount.lte"}
        - {$ref: "#/components/parameters/actors.filmCount.gt"}
        - {$ref: "#/components/parameters/actors.filmCount.gte"}
        - {$ref: "#/components/parameters/actors.filmCount.null"}
        - {$ref: "#/components/parameters/actors.version"}
        - {$ref: "#/components/parameters/actors.version.ne"}
        - {$ref: "#/components/parameters/actors.version.lt"}
        - {$ref: "#/components/parameters/actors.version.lte"}
        - {$ref: "#/components/parameters/actors.version.gt"}
        - {$ref: "#/components/parameters/actors.version.gte"}
        - {$ref: "#/components/parameters/actors.version.null"}
        - {$ref: "#/components/parameters/actors.createdAt"}
        - {$ref: "#/components/parameters/actors.createdAt.ne"}
        - {$ref: "#/components/parameters/actors.createdAt.lt"}
        - {$ref: "#/components/parameters/actors.createdAt.lte"}
        - {$ref: "#/components/parameters/actors.createdAt.gt"}
        - {$ref: "#/components/parameters/actors.createdAt.gte"}
        - {$ref: "#/components/parameters/actors.createdAt.null"}
        - {$ref: "#/components/parameters/actors.updatedAt"}
        - {$ref: "#/components/parameters/actors.updatedAt.ne"}
        - {$ref: "#/components/parameters/actors.updatedAt.lt"}
        - {$ref: "#/components/parameters/actors.updatedAt.lte"}
        - {$ref: "#/components/parameters/actors.updatedAt.gt"}
        - {$ref: "#/components/parameters/actors.updatedAt.gte"}
        - {$ref: "#/components/parameters/actors.updatedAt.null"}
        - {$ref: "#/components/parameters/actors.films.id"}
        - {$ref: "#/components/parameters/actors.films.title"}
        - {$ref: "#/components/parameters/actors.films.originalTitle"}
        - {$ref: "#/components/parameters/actors.films.releaseYear"}
        - {$ref: "#/components/parameters/actors.films.releaseDate"}
        - {$ref: "#/components/parameters/actors.films.imdbId"}
        - {$ref: "#/components/parameters/actors.films.runtimeMinutes"}
        - {$ref: "#/components/parameters/actors.films.rating"}
        - {$ref: "#/components/parameters/actors.films.contentRating"}
        - {$ref: "#/components/parameters/actors.films.status"}
        - {$ref: "#/components/parameters/actors.films.director"}
        - {$ref: "#/components/parameters/actors.films.genres"}
        - {$ref: "#/components/parameters/actors.films.studioId"}
        - {$ref: "#/components/parameters/actors.films.characterCount"}
        - {$ref: "#/components/parameters/actors.films.castCount"}
        - {$ref: "#/components/parameters/actors.films.version"}
        - {$ref: "#/components/parameters/actors.films.createdAt"}
        - {$ref: "#/components/parameters/actors.films.updatedAt"}
        - {$ref: "#/components/parameters/film.cast-films.link.billing"}
        - {$ref: "#/components/parameters/film.cast-films.link.role"}
      responses:
        "200":
          description: What was deleted and unlinked.
          content: {application/json: {schema: {$ref: "#/components/schemas/DeletionReport"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  /v1/actors/count:
    get:
      operationId: countActors
      tags: [actors]
      summary: Count actors
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/actors.by"}
        - {$ref: "#/components/parameters/groupLimit"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/actors.id"}
        - {$ref: "#/components/parameters/actors.id.ne"}
        - {$ref: "#/components/parameters/actors.id.lt"}
        - {$ref: "#/components/parameters/actors.id.lte"}
        - {$ref: "#/components/parameters/actors.id.gt"}
        - {$ref: "#/components/parameters/actors.id.gte"}
        - {$ref: "#/components/parameters/actors.id.null"}
        - {$ref: "#/components/parameters/actors.name"}
        - {$ref: "#/components/parameters/actors.name.ne"}
        - {$ref: "#/components/parameters/actors.name.lt"}
        - {$ref: "#/components/parameters/actors.name.lte"}
        - {$ref: "#/components/parameters/actors.name.gt"}
        - {$ref: "#/components/parameters/actors.name.gte"}
        - {$ref: "#/components/parameters/actors.name.contains"}
        - {$ref: "#/components/parameters/actors.name.startsWith"}
        - {$ref: "#/components/parameters/actors.name.endsWith"}
        - {$ref: "#/components/parameters/actors.name.exact"}
        - {$ref: "#/components/parameters/actors.name.null"}
        - {$ref: "#/components/parameters/actors.birthYear"}
        - {$ref: "#/components/parameters/actors.birthYear.ne"}
        - {$ref: "#/components/parameters/actors.birthYear.lt"}
        - {$ref: "#/components/parameters/actors.birthYear.lte"}
        - {$ref: "#/components/parameters/actors.birthYear.gt"}
        - {$ref: "#/components/parameters/actors.birthYear.gte"}
        - {$ref: "#/components/parameters/actors.birthYear.null"}
        - {$ref: "#/components/parameters/actors.filmCount"}
        - {$ref: "#/components/parameters/actors.filmCount.ne"}
        - {$ref: "#/components/parameters/actors.filmCount.lt"}
        - {$ref: "#/components/parameters/actors.filmCount.lte"}
        - {$ref: "#/components/parameters/actors.filmCount.gt"}
        - {$ref: "#/components/parameters/actors.filmCount.gte"}
        - {$ref: "#/components/parameters/actors.filmCount.null"}
        - {$ref: "#/components/parameters/actors.version"}
        - {$ref: "#/components/parameters/actors.version.ne"}
        - {$ref: "#/components/parameters/actors.version.lt"}
        - {$ref: "#/components/parameters/actors.version.lte"}
        - {$ref: "#/components/parameters/actors.version.gt"}
        - {$ref: "#/components/parameters/actors.version.gte"}
        - {$ref: "#/components/parameters/actors.version.null"}
        - {$ref: "#/components/parameters/actors.createdAt"}
        - {$ref: "#/components/parameters/actors.createdAt.ne"}
        - {$ref: "#/components/parameters/actors.createdAt.lt"}
        - {$ref: "#/components/parameters/actors.createdAt.lte"}
        - {$ref: "#/components/parameters/actors.createdAt.gt"}
        - {$ref: "#/components/parameters/actors.createdAt.gte"}
        - {$ref: "#/components/parameters/actors.createdAt.null"}
        - {$ref: "#/components/parameters/actors.updatedAt"}
        - {$ref: "#/components/parameters/actors.updatedAt.ne"}
        - {$ref: "#/components/parameters/actors.updatedAt.lt"}
        - {$ref: "#/components/parameters/actors.updatedAt.lte"}
        - {$ref: "#/components/parameters/actors.updatedAt.gt"}
        - {$ref: "#/components/parameters/actors.updatedAt.gte"}
        - {$ref: "#/components/parameters/actors.updatedAt.null"}
        - {$ref: "#/components/parameters/actors.films.id"}
        - {$ref: "#/components/parameters/actors.films.title"}
        - {$ref: "#/components/parameters/actors.films.originalTitle"}
        - {$ref: "#/components/parameters/actors.films.releaseYear"}
        - {$ref: "#/components/parameters/actors.films.releaseDate"}
        - {$ref: "#/components/parameters/actors.films.imdbId"}
        - {$ref: "#/components/parameters/actors.films.runtimeMinutes"}
        - {$ref: "#/components/parameters/actors.films.rating"}
        - {$ref: "#/components/parameters/actors.films.contentRating"}
        - {$ref: "#/components/parameters/actors.films.status"}
        - {$ref: "#/components/parameters/actors.films.director"}
        - {$ref: "#/components/parameters/actors.films.genres"}
        - {$ref: "#/components/parameters/actors.films.studioId"}
        - {$ref: "#/components/parameters/actors.films.characterCount"}
        - {$ref: "#/components/parameters/actors.films.castCount"}
        - {$ref: "#/components/parameters/actors.films.version"}
        - {$ref: "#/components/parameters/actors.films.createdAt"}
        - {$ref: "#/components/parameters/actors.films.updatedAt"}
        - {$ref: "#/components/parameters/film.cast-films.link.billing"}
        - {$ref: "#/components/parameters/film.cast-films.link.role"}
      responses:
        "200": {description: The count., content: {application/json: {schema: {$ref: "#/components/schemas/Count"}}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  "/v1/actors/{id}":
    get:
      operationId: getActor
      tags: [actors]
      summary: Read an actor
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      responses:
        "200": {description: The record., content: {application/json: {schema: {$ref: "#/components/schemas/Actor"}}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    put:
      operationId: replaceActor
      tags: [actors]
      summary: Replace an actor
      description: "Fields that are left out become unset, or get their defaults. Those that a catalog or a later version has added stay. Relationships that are named are replaced."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ActorInput"}
            example: {name: Tom Hanks, birthYear: 1956}
      responses:
        "200": {description: The record., content: {application/json: {schema: {$ref: "#/components/schemas/Actor"}}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
    patch:
      operationId: updateActor
      tags: [actors]
      summary: Change an actor
      description: "A merge patch: what is left out stays, and `null` clears. Relationships that are named are replaced."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/ActorInput"}, example: {birthYear: 1956}}}
      responses:
        "200": {description: The record., content: {application/json: {schema: {$ref: "#/components/schemas/Actor"}}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
    delete:
      operationId: deleteActor
      tags: [actors]
      summary: Delete an actor
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
        - {$ref: "#/components/parameters/actors.rule"}
        - {$ref: "#/components/parameters/actors.rule-films"}
      responses:
        "200":
          description: What was deleted and unlinked.
          content: {application/json: {schema: {$ref: "#/components/schemas/DeletionReport"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  "/v1/actors/{id}/films":
    get:
      operationId: listActorFilms
      tags: [actors]
      summary: List an actor's films
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/limit"}
        - {$ref: "#/components/parameters/cursor"}
        - {$ref: "#/components/parameters/offset"}
        - {$ref: "#/components/parameters/page"}
        - {$ref: "#/components/parameters/total"}
        - {$ref: "#/components/parameters/sort"}
        - {$ref: "#/components/parameters/format"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/films.id"}
        - {$ref: "#/components/parameters/films.id.ne"}
        - {$ref: "#/components/parameters/films.id.lt"}
        - {$ref: "#/components/parameters/films.id.lte"}
        - {$ref: "#/components/parameters/films.id.gt"}
        - {$ref: "#/components/parameters/films.id.gte"}
        - {$ref: "#/components/parameters/films.id.null"}
        - {$ref: "#/components/parameters/films.title"}
        - {$ref: "#/components/parameters/films.title.ne"}
        - {$ref: "#/components/parameters/films.title.lt"}
        - {$ref: "#/components/parameters/films.title.lte"}
        - {$ref: "#/components/parameters/films.title.gt"}
        - {$ref: "#/components/parameters/films.title.gte"}
        - {$ref: "#/components/parameters/films.title.contains"}
        - {$ref: "#/components/parameters/films.title.startsWith"}
        - {$ref: "#/components/parameters/films.title.endsWith"}
        - {$ref: "#/components/parameters/films.title.exact"}
        - {$ref: "#/components/parameters/films.title.null"}
        - {$ref: "#/components/parameters/films.originalTitle"}
        - {$ref: "#/components/parameters/films.originalTitle.ne"}
        - {$ref: "#/components/parameters/films.originalTitle.lt"}
        - {$ref: "#/components/parameters/films.originalTitle.lte"}
        - {$ref: "#/components/parameters/films.originalTitle.gt"}
        - {$ref: "#/components/parameters/films.originalTitle.gte"}
        - {$ref: "#/components/parameters/films.originalTitle.contains"}
        - {$ref: "#/components/parameters/films.originalTitle.startsWith"}
        - {$ref: "#/components/parameters/films.originalTitle.endsWith"}
        - {$ref: "#/components/parameters/films.originalTitle.exact"}
        - {$ref: "#/components/parameters/films.originalTitle.null"}
        - {$ref: "#/components/parameters/films.releaseYear"}
        - {$ref: "#/components/parameters/films.releaseYear.ne"}
        - {$ref: "#/components/parameters/films.releaseYear.lt"}
        - {$ref: "#/components/parameters/films.releaseYear.lte"}
        - {$ref: "#/components/parameters/films.releaseYear.gt"}
        - {$ref: "#/components/parameters/films.releaseYear.gte"}
        - {$ref: "#/components/parameters/films.releaseYear.null"}
        - {$ref: "#/components/parameters/films.releaseDate"}
        - {$ref: "#/components/parameters/films.releaseDate.ne"}
        - {$ref: "#/components/parameters/films.releaseDate.lt"}
        - {$ref: "#/components/parameters/films.releaseDate.lte"}
        - {$ref: "#/components/parameters/films.releaseDate.gt"}
        - {$ref: "#/components/parameters/films.releaseDate.gte"}
        - {$ref: "#/components/parameters/films.releaseDate.contains"}
        - {$ref: "#/components/parameters/films.releaseDate.startsWith"}
        - {$ref: "#/components/parameters/films.releaseDate.endsWith"}
        - {$ref: "#/components/parameters/films.releaseDate.exact"}
        - {$ref: "#/components/parameters/films.releaseDate.null"}
        - {$ref: "#/components/parameters/films.imdbId"}
        - {$ref: "#/components/parameters/films.imdbId.ne"}
        - {$ref: "#/components/parameters/films.imdbId.lt"}
        - {$ref: "#/components/parameters/films.imdbId.lte"}
        - {$ref: "#/components/parameters/films.imdbId.gt"}
        - {$ref: "#/components/parameters/films.imdbId.gte"}
        - {$ref: "#/components/parameters/films.imdbId.contains"}
        - {$ref: "#/components/parameters/films.imdbId.startsWith"}
        - {$ref: "#/components/parameters/films.imdbId.endsWith"}
        - {$ref: "#/components/parameters/films.imdbId.exact"}
        - {$ref: "#/components/parameters/films.imdbId.null"}
        - {$ref: "#/components/parameters/films.runtimeMinutes"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.ne"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.lt"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.lte"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.gt"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.gte"}
        - {$ref: "#/components/parameters/films.runtimeMinutes.null"}
        - {$ref: "#/components/parameters/films.rating"}
        - {$ref: "#/components/parameters/films.rating.ne"}
        - {$ref: "#/components/parameters/films.rating.lt"}
        - {$ref: "#/components/parameters/films.rating.lte"}
        - {$ref: "#/components/parameters/films.rating.gt"}
        - {$ref: "#/components/parameters/films.rating.gte"}
        - {$ref: "#/components/parameters/films.rating.null"}
        - {$ref: "#/components/parameters/films.contentRating"}
        - {$ref: "#/components/parameters/films.contentRating.ne"}
        - {$ref: "#/components/parameters/films.contentRating.lt"}
        - {$ref: "#/components/parameters/films.contentRating.lte"}
        - {$ref: "#/components/parameters/films.contentRating.gt"}
        - {$ref: "#/components/parameters/films.contentRating.gte"}
        - {$ref: "#/components/parameters/films.contentRating.contains"}
        - {$ref: "#/components/parameters/films.contentRating.startsWith"}
        - {$ref: "#/components/parameters/films.contentRating.endsWith"}
        - {$ref: "#/components/parameters/films.contentRating.exact"}
        - {$ref: "#/components/parameters/films.contentRating.null"}
        - {$ref: "#/components/parameters/films.status"}
        - {$ref: "#/components/parameters/films.status.ne"}
        - {$ref: "#/components/parameters/films.status.lt"}
        - {$ref: "#/components/parameters/films.status.lte"}
        - {$ref: "#/components/parameters/films.status.gt"}
        - {$ref: "#/components/parameters/films.status.gte"}
        - {$ref: "#/components/parameters/films.status.contains"}
        - {$ref: "#/components/parameters/films.status.startsWith"}
        - {$ref: "#/components/parameters/films.status.endsWith"}
        - {$ref: "#/components/parameters/films.status.exact"}
        - {$ref: "#/components/parameters/films.status.null"}
        - {$ref: "#/components/parameters/films.director"}
        - {$ref: "#/components/parameters/films.director.ne"}
        - {$ref: "#/components/parameters/films.director.lt"}
        - {$ref: "#/components/parameters/films.director.lte"}
        - {$ref: "#/components/parameters/films.director.gt"}
        - {$ref: "#/components/parameters/films.director.gte"}
        - {$ref: "#/components/parameters/films.director.contains"}
        - {$ref: "#/components/parameters/films.director.startsWith"}
        - {$ref: "#/components/parameters/films.director.endsWith"}
        - {$ref: "#/components/parameters/films.director.exact"}
        - {$ref: "#/components/parameters/films.director.null"}
        - {$ref: "#/components/parameters/films.overview.contains"}
        - {$ref: "#/components/parameters/films.overview.null"}
        - {$ref: "#/components/parameters/films.genres"}
        - {$ref: "#/components/parameters/films.genres.ne"}
        - {$ref: "#/components/parameters/films.genres.lt"}
        - {$ref: "#/components/parameters/films.genres.lte"}
        - {$ref: "#/components/parameters/films.genres.gt"}
        - {$ref: "#/components/parameters/films.genres.gte"}
        - {$ref: "#/components/parameters/films.genres.contains"}
        - {$ref: "#/components/parameters/films.genres.startsWith"}
        - {$ref: "#/components/parameters/films.genres.endsWith"}
        - {$ref: "#/components/parameters/films.genres.exact"}
        - {$ref: "#/components/parameters/films.genres.null"}
        - {$ref: "#/components/parameters/films.studioId"}
        - {$ref: "#/components/parameters/films.studioId.ne"}
        - {$ref: "#/components/parameters/films.studioId.lt"}
        - {$ref: "#/components/parameters/films.studioId.lte"}
        - {$ref: "#/components/parameters/films.studioId.gt"}
        - {$ref: "#/components/parameters/films.studioId.gte"}
        - {$ref: "#/components/parameters/films.studioId.null"}
        - {$ref: "#/components/parameters/films.characterCount"}
        - {$ref: "#/components/parameters/films.characterCount.ne"}
        - {$ref: "#/components/parameters/films.characterCount.lt"}
        - {$ref: "#/components/parameters/films.characterCount.lte"}
        - {$ref: "#/components/parameters/films.characterCount.gt"}
        - {$ref: "#/components/parameters/films.characterCount.gte"}
        - {$ref: "#/components/parameters/films.characterCount.null"}
        - {$ref: "#/components/parameters/films.castCount"}
        - {$ref: "#/components/parameters/films.castCount.ne"}
        - {$ref: "#/components/parameters/films.castCount.lt"}
        - {$ref: "#/components/parameters/films.castCount.lte"}
        - {$ref: "#/components/parameters/films.castCount.gt"}
        - {$ref: "#/components/parameters/films.castCount.gte"}
        - {$ref: "#/components/parameters/films.castCount.null"}
        - {$ref: "#/components/parameters/films.version"}
        - {$ref: "#/components/parameters/films.version.ne"}
        - {$ref: "#/components/parameters/films.version.lt"}
        - {$ref: "#/components/parameters/films.version.lte"}
        - {$ref: "#/components/parameters/films.version.gt"}
        - {$ref: "#/components/parameters/films.version.gte"}
        - {$ref: "#/components/parameters/films.version.null"}
        - {$ref: "#/components/parameters/films.createdAt"}
        - {$ref: "#/components/parameters/films.createdAt.ne"}
        - {$ref: "#/components/parameters/films.createdAt.lt"}
        - {$ref: "#/components/parameters/films.createdAt.lte"}
        - {$ref: "#/components/parameters/films.createdAt.gt"}
        - {$ref: "#/components/parameters/films.createdAt.gte"}
        - {$ref: "#/components/parameters/films.createdAt.null"}
        - {$ref: "#/components/parameters/films.updatedAt"}
        - {$ref: "#/components/parameters/films.updatedAt.ne"}
        - {$ref: "#/components/parameters/films.updatedAt.lt"}
        - {$ref: "#/components/parameters/films.updatedAt.lte"}
        - {$ref: "#/components/parameters/films.updatedAt.gt"}
        - {$ref: "#/components/parameters/films.updatedAt.gte"}
        - {$ref: "#/components/parameters/films.updatedAt.null"}
        - {$ref: "#/components/parameters/films.studio.id"}
        - {$ref: "#/components/parameters/films.studio.name"}
        - {$ref: "#/components/parameters/films.studio.country"}
        - {$ref: "#/components/parameters/films.studio.foundedYear"}
        - {$ref: "#/components/parameters/films.studio.filmCount"}
        - {$ref: "#/components/parameters/films.studio.version"}
        - {$ref: "#/components/parameters/films.studio.createdAt"}
        - {$ref: "#/components/parameters/films.studio.updatedAt"}
        - {$ref: "#/components/parameters/films.characters.id"}
        - {$ref: "#/components/parameters/films.characters.name"}
        - {$ref: "#/components/parameters/films.characters.voiceActor"}
        - {$ref: "#/components/parameters/films.characters.filmCount"}
        - {$ref: "#/components/parameters/films.characters.version"}
        - {$ref: "#/components/parameters/films.characters.createdAt"}
        - {$ref: "#/components/parameters/films.characters.updatedAt"}
        - {$ref: "#/components/parameters/films.cast.id"}
        - {$ref: "#/components/parameters/films.cast.name"}
        - {$ref: "#/components/parameters/films.cast.birthYear"}
        - {$ref: "#/components/parameters/films.cast.filmCount"}
        - {$ref: "#/components/parameters/films.cast.version"}
        - {$ref: "#/components/parameters/films.cast.createdAt"}
        - {$ref: "#/components/parameters/films.cast.updatedAt"}
        - {$ref: "#/components/parameters/films.artwork.posterUrl"}
        - {$ref: "#/components/parameters/films.artwork.backdropUrl"}
        - {$ref: "#/components/parameters/film.cast-link.billing"}
        - {$ref: "#/components/parameters/film.cast-link.role"}
        - {$ref: "#/components/parameters/film.characters-characters.link.billing"}
        - {$ref: "#/components/parameters/film.cast-cast.link.billing"}
        - {$ref: "#/components/parameters/film.cast-cast.link.role"}
      responses:
        "200":
          description: "A page, or every match in another format."
          content:
            application/json: {schema: {$ref: "#/components/schemas/FilmPage"}}
            text/csv: {schema: {type: string}}
            application/x-ndjson: {schema: {}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: addToActorFilms
      tags: [actors]
      summary: Add to an actor's films
      description: "An id links that record. An object is matched, or else created."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
            example:
              title: Toy Story
              originalTitle: Toy Story
              releaseYear: 1995
              releaseDate: "1995-11-22"
              imdbId: tt0114709
              runtimeMinutes: 81
              rating: 8.3
              contentRating: G
              status: released
              director: John Lasseter
              overview: A cowboy doll meets his replacement.
              genres: [Animation, Comedy]
      responses:
        "200":
          description: "The record, which existed."
          content: {application/json: {schema: {$ref: "#/components/schemas/Film"}}}
        "201":
          description: The new record.
          content: {application/json: {schema: {$ref: "#/components/schemas/Film"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
    put:
      operationId: replaceActorFilms
      tags: [actors]
      summary: Replace an actor's films
      description: "Records that are left out are unlinked, not deleted."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
        - {$ref: "#/components/parameters/limit"}
        - {$ref: "#/components/parameters/total"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
            example: [1, 2]
      responses:
        "200":
          description: The first page.
          content: {application/json: {schema: {$ref: "#/components/schemas/FilmPage"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  "/v1/actors/{id}/films/{otherId}":
    put:
      operationId: linkActorFilms
      tags: [actors]
      summary: Link a film to an actor
      description: Linking again changes only the attributes given.
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/otherId"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
      requestBody:
        required: false
        content: {application/json: {schema: {$ref: "#/components/schemas/Link"}, example: {billing: 1}}}
      responses:
        "204": {description: They are linked.}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
    delete:
      operationId: unlinkActorFilms
      tags: [actors]
      summary: Unlink a film from an actor
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/otherId"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
      responses:
        "204": {description: Both records stay.}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  /v1/relationships:
    get:
      operationId: listRelationships
      tags: [relationships]
      summary: List the relationships and their rules
      security: [{key: []}, {}]
      parameters: [{$ref: "#/components/parameters/pretty"}]
      responses:
        "200":
          description: All of them.
          content:
            application/json:
              schema:
                type: object
                required: [data, next]
                properties:
                  data: {type: array, items: {$ref: "#/components/schemas/Relationship"}}
                  next: {type: [string, "null"]}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  "/v1/relationships/{name}":
    get:
      operationId: getRelationship
      tags: [relationships]
      summary: Read a relationship's rules
      security: [{key: []}, {}]
      parameters: [{$ref: "#/components/parameters/relationship"}, {$ref: "#/components/parameters/pretty"}]
      responses:
        "200":
          description: Its rules.
          content: {application/json: {schema: {$ref: "#/components/schemas/Relationship"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    patch:
      operationId: updateRelationship
      tags: [relationships]
      summary: Change a relationship's delete rule or bounds
      description: "Bounds that today's records break are refused. `null` restores a setting's first value. It needs the role `admin`."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/relationship"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/RelationshipInput"}, example: {deleteRule: nullify}}
      responses:
        "200":
          description: Its new rules.
          content: {application/json: {schema: {$ref: "#/components/schemas/Relationship"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  /v1/schema:
    get:
      operationId: getSchema
      tags: [schema]
      summary: Read the schema
      description: "Every resource, field and relationship. `builtIn` marks the parts that every catalog has, and `derived` those that follow from a declaration."
      security: [{key: []}, {}]
      parameters: [{$ref: "#/components/parameters/pretty"}, {$ref: "#/components/parameters/own"}]
      responses:
        "200":
          description: The schema.
          content: {application/json: {schema: {$ref: "#/components/schemas/SchemaDocument"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    patch:
      operationId: updateSchema
      tags: [schema]
      summary: Change the catalog's own schema
      description: "A merge patch, in which `null` removes a part. It is one transaction, and is refused if stored records conflict with it. It needs the role `admin`."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/discard"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/schemaVersion"}
        - {$ref: "#/components/parameters/pretty"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/SchemaDocument"}
            example: {resources: {notes: {singular: note, fields: {text: {kind: text, required: true}}}}}
      responses:
        "200":
          description: What was done.
          content: {application/json: {schema: {$ref: "#/components/schemas/SchemaChange"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
    put:
      operationId: replaceSchema
      tags: [schema]
      summary: Replace the catalog's own schema
      description: "Own parts that are left out are removed. It is one transaction, and is refused if stored records conflict with it. It needs the role `admin`."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/discard"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/schemaVersion"}
        - {$ref: "#/components/parameters/pretty"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/SchemaDocument"}
            example: {resources: {notes: {singular: note, fields: {text: {kind: text, required: true}}}}}
      responses:
        "200":
          description: What was done.
          content: {application/json: {schema: {$ref: "#/components/schemas/SchemaChange"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  /v1/batch:
    post:
      operationId: runBatch
      tags: [catalog]
      summary: Run several requests in one transaction
      description: "Each sees those before it. After `\"ref\": \"a\"`, `$a` stands for that record's id. The first failure is the answer, with its index as `operation`, and nothing is stored."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/Batch"}
            example:
              operations:
                - {method: POST, path: /v1/studios, body: {name: Laika}, ref: laika}
                - {method: POST, path: /v1/films, body: {title: Coraline, studioId: $laika}}
      responses:
        "200":
          description: An answer for each operation.
          content: {application/json: {schema: {$ref: "#/components/schemas/BatchResults"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  /v1/changes:
    get:
      operationId: listChanges
      tags: [catalog]
      summary: Follow the changes
      description: "In commit order. With `Accept: text/event-stream` it stays open and sends each change as it is committed."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/after"}
        - {$ref: "#/components/parameters/limit"}
        - {$ref: "#/components/parameters/resource"}
        - {$ref: "#/components/parameters/changedId"}
        - {$ref: "#/components/parameters/Last-Event-ID"}
      responses:
        "200":
          description: "A page, or a stream."
          content:
            application/json: {schema: {$ref: "#/components/schemas/ChangePage"}}
            text/event-stream: {schema: {type: string}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "410":
          description: "The position is over 30 days old, or from before a restore."
          content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  /v1/import:
    post:
      operationId: importFile
      tags: [catalog]
      summary: Import a file
      description: "The body is the file: CSV, TSV, a JSON array, JSON Lines or an export, perhaps gzipped. It is one transaction. It needs the role `admin`."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/map"}
        - {$ref: "#/components/parameters/set"}
        - {$ref: "#/components/parameters/encoding"}
        - {$ref: "#/components/parameters/headerLine"}
        - {$ref: "#/components/parameters/dateOrder"}
        - {$ref: "#/components/parameters/overwrite"}
        - {$ref: "#/components/parameters/strict"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/pretty"}
      requestBody: {required: true, content: {application/octet-stream: {schema: {type: string, format: binary}}}}
      responses:
        "200":
          description: What the import did.
          content: {application/json: {schema: {$ref: "#/components/schemas/ImportReport"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  /v1/export:
    get:
      operationId: exportCatalog
      tags: [catalog]
      summary: Export the whole catalog
      description: "Imported into an empty catalog, it gives this one back exactly. It needs the role `admin`."
      security: [{key: []}, {}]
      responses:
        "200": {description: "JSON Lines, from one snapshot.", content: {application/x-ndjson: {schema: {}}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  /v1/backup:
    get:
      operationId: backUpCatalog
      tags: [catalog]
      summary: Download a backup
      description: "`marquee restore` puts it back. It needs the role `admin`."
      security: [{key: []}, {}]
      responses:
        "200":
          description: "A SQLite file, from one snapshot."
          content: {application/vnd.sqlite3: {schema: {type: string, format: binary}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404":
          description: The catalog is not in SQLite.
          content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  /healthz:
    get:
      operationId: getHealth
      tags: [server]
      summary: Ask whether the process is alive
      security: []
      responses:
        "200":
          description: It is.
          content:
            application/json: {schema: {type: object, required: [status], properties: {status: {type: string}}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  /readyz:
    get:
      operationId: getReadiness
      tags: [server]
      summary: Ask whether it can serve the catalog
      description: It fails while the server stops or its database is away.
      security: []
      responses:
        "200":
          description: It can.
          content:
            application/json: {schema: {type: object, required: [status], properties: {status: {type: string}}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  /metrics:
    get:
      operationId: getMetrics
      tags: [server]
      summary: Read the metrics
      description: "It needs the role `admin`."
      security: [{key: []}, {}]
      responses:
        "200": {description: In Prometheus's text format., content: {text/plain: {schema: {type: string}}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  /openapi.yaml:
    get:
      operationId: getOpenAPIYAML
      tags: [server]
      summary: Read this document as YAML
      security: [{key: []}, {}]
      responses:
        "200": {description: The document., content: {application/yaml: {schema: {}}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  /openapi.json:
    get:
      operationId: getOpenAPIJSON
      tags: [server]
      summary: Read this document as JSON
      security: [{key: []}, {}]
      responses:
        "200": {description: The document., content: {application/json: {schema: {}}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  /:
    get:
      operationId: getIndex
      tags: [server]
      summary: "List the routes, or open the web page"
      security: []
      responses:
        "200":
          description: "The web page for a browser; otherwise the routes."
          content: {application/json: {schema: {type: object}}, text/html: {schema: {type: string}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  "/assets/{name}":
    get:
      operationId: getAsset
      tags: [server]
      summary: Read a file of the web page
      security: []
      parameters: [{$ref: "#/components/parameters/asset"}]
      responses:
        "200":
          description: The file.
          content:
            image/svg+xml: {schema: {type: string}}
            text/css: {schema: {type: string}}
            text/html: {schema: {type: string}}
            text/javascript: {schema: {type: string}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "404": {$ref: "#/components/responses/NotFound"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
components:
  securitySchemes: {key: {type: http, scheme: bearer, description: "A key with the role read, write or admin."}}
  schemas:
    Studio:
      type: object
      required: [id]
      properties:
        id: {type: integer, minimum: 1, description: Identifies the record. Never reused., examples: [1]}
        name:
          type: string
          maxLength: 1000
          description: "The studio's name, unique whatever its case and accents."
          examples: [Pixar]
        country: {type: [string, "null"], maxLength: 1000, description: Where the studio is based., examples: [USA]}
        foundedYear:
          type: [integer, "null"]
          minimum: 1800
          maximum: 2200
          description: The year it was founded.
          examples: [1986]
        filmCount: {type: integer, minimum: 0, description: How many films the studio has., examples: [3]}
        version: {type: integer, minimum: 1, description: Rises by one with each change to the record., examples: [1]}
        createdAt:
          type: string
          format: date-time
          description: When the record was created.
          examples: ["2026-01-02T03:04:05Z"]
        updatedAt:
          type: string
          format: date-time
          description: When the record last changed.
          examples: ["2026-01-02T03:04:05Z"]
        films: {$ref: "#/components/schemas/FilmPage"}
      description: "A company that makes films. Every field is present unless `fields` narrows it; relationships only when included."
    StudioInput:
      type: object
      properties:
        name:
          type: [string, "null"]
          maxLength: 1000
          description: "The studio's name, unique whatever its case and accents."
          examples: [Pixar]
        country: {type: [string, "null"], maxLength: 1000, description: Where the studio is based., examples: [USA]}
        foundedYear:
          type: [integer, "null"]
          minimum: 1800
          maximum: 2200
          description: The year it was founded.
          examples: [1986]
        films:
          type: [array, "null"]
          items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
        id: {description: "In a related record, names the one to link. Elsewhere it is ignored."}
        link:
          description: "In a related record, the fields of the link. The schemas that end in `Link` describe them."
      description: "A new record needs `name`. Read-only fields are ignored, and unknown ones refused."
    StudioPage:
      type: object
      required: [data, next]
      properties:
        data: {type: array, items: {$ref: "#/components/schemas/Studio"}}
        next: {type: [string, "null"], description: "The path of the next page, if there is one."}
        total: {type: integer, minimum: 0}
    Film:
      type: object
      required: [id]
      properties:
        id: {type: integer, minimum: 1, description: Identifies the record. Never reused., examples: [1]}
        title: {type: string, maxLength: 1000, description: The film's title., examples: [Toy Story]}
        originalTitle:
          type: [string, "null"]
          maxLength: 1000
          description: The title in its own language.
          examples: [Toy Story]
        releaseYear:
          type: [integer, "null"]
          minimum: 1800
          maximum: 2200
          description: The year of release.
          examples: [1995]
        releaseDate:
          type: [string, "null"]
          format: date
          description: The day of release. It fills an empty releaseYear.
          examples: ["1995-11-22"]
        imdbId: {type: [string, "null"], maxLength: 1000, description: Its IMDb identifier., examples: [tt0114709]}
        runtimeMinutes:
          type: [integer, "null"]
          minimum: 0
          maximum: 1000000
          description: Its length in minutes.
          examples: [81]
        rating: {type: [number, "null"], minimum: 0, maximum: 10, description: A score out of ten., examples: [8.3]}
        contentRating:
          type: [string, "null"]
          maxLength: 1000
          description: The audience it is rated for.
          examples: [G]
        status:
          type: [string, "null"]
          enum: [announced, inProduction, released, cancelled, null]
          description: How far it has come.
          examples: [released]
        director: {type: [string, "null"], maxLength: 1000, description: Who directed it., examples: [John Lasseter]}
        overview:
          type: [string, "null"]
          maxLength: 20000
          description: What it is about.
          examples: [A cowboy doll meets his replacement.]
        genres:
          type: array
          items: {type: string, maxLength: 1000}
          maxItems: 100
          uniqueItems: true
          description: "Its genres in order, without repeats."
          examples: [[Animation, Comedy]]
        studioId: {type: [integer, "null"], minimum: 1, description: The id of its studio., examples: [1]}
        characterCount: {type: integer, minimum: 0, description: How many characters it has., examples: [3]}
        castCount: {type: integer, minimum: 0, description: How many actors are in its cast., examples: [3]}
        version: {type: integer, minimum: 1, description: Rises by one with each change to the record., examples: [1]}
        createdAt:
          type: string
          format: date-time
          description: When the record was created.
          examples: ["2026-01-02T03:04:05Z"]
        updatedAt:
          type: string
          format: date-time
          description: When the record last changed.
          examples: ["2026-01-02T03:04:05Z"]
        studio: {oneOf: [{$ref: "#/components/schemas/Studio"}, {type: "null"}]}
        characters: {$ref: "#/components/schemas/CharacterPage"}
        artwork: {oneOf: [{$ref: "#/components/schemas/Artwork"}, {type: "null"}]}
        link: {$ref: "#/components/schemas/Link"}
      patternProperties: {"^cast$": {$ref: "#/components/schemas/ActorPage"}}
      description: "A film. Every field is present unless `fields` narrows it; relationships only when included."
    FilmInput:
      type: object
      properties:
        title: {type: [string, "null"], maxLength: 1000, description: The film's title., examples: [Toy Story]}
        originalTitle:
          type: [string, "null"]
          maxLength: 1000
          description: The title in its own language.
          examples: [Toy Story]
        releaseYear:
          type: [integer, "null"]
          minimum: 1800
          maximum: 2200
          description: The year of release.
          examples: [1995]
        releaseDate:
          type: [string, "null"]
          format: date
          description: The day of release. It fills an empty releaseYear.
          examples: ["1995-11-22"]
        imdbId: {type: [string, "null"], maxLength: 1000, description: Its IMDb identifier., examples: [tt0114709]}
        runtimeMinutes:
          type: [integer, "null"]
          minimum: 0
          maximum: 1000000
          description: Its length in minutes.
          examples: [81]
        rating: {type: [number, "null"], minimum: 0, maximum: 10, description: A score out of ten., examples: [8.3]}
        contentRating:
          type: [string, "null"]
          maxLength: 1000
          description: The audience it is rated for.
          examples: [G]
        status:
          type: [string, "null"]
          enum: [announced, inProduction, released, cancelled, null]
          description: How far it has come.
          examples: [released]
        director: {type: [string, "null"], maxLength: 1000, description: Who directed it., examples: [John Lasseter]}
        overview:
          type: [string, "null"]
          maxLength: 20000
          description: What it is about.
          examples: [A cowboy doll meets his replacement.]
        genres:
          type: [array, "null"]
          items: {type: string, maxLength: 1000}
          maxItems: 100
          uniqueItems: true
          description: "Its genres in order, without repeats."
          examples: [[Animation, Comedy]]
        studioId: {type: [integer, "null"], minimum: 1, description: The id of its studio., examples: [1]}
        studio: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/StudioInput"}, {type: "null"}]}
        characters:
          type: [array, "null"]
          items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/CharacterInput"}]}
        artwork: {anyOf: [{$ref: "#/components/schemas/ArtworkInput"}, {type: "null"}]}
        id: {description: "In a related record, names the one to link. Elsewhere it is ignored."}
        link:
          description: "In a related record, the fields of the link. The schemas that end in `Link` describe them."
      patternProperties:
        "^cast$":
          type: [array, "null"]
          items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/ActorInput"}]}
      description: "A new record needs `title`. Read-only fields are ignored, and unknown ones refused."
    FilmPage:
      type: object
      required: [data, next]
      properties:
        data: {type: array, items: {$ref: "#/components/schemas/Film"}}
        next: {type: [string, "null"], description: "The path of the next page, if there is one."}
        total: {type: integer, minimum: 0}
    Character:
      type: object
      required: [id]
      properties:
        id: {type: integer, minimum: 1, description: Identifies the record. Never reused., examples: [1]}
        name: {type: string, maxLength: 1000, description: The character's name., examples: [Woody]}
        voiceActor:
          type: [string, "null"]
          maxLength: 1000
          description: Who voices or plays the character.
          examples: [Tom Hanks]
        description:
          type: [string, "null"]
          maxLength: 20000
          description: Who the character is.
          examples: [A pull-string cowboy doll.]
        filmCount: {type: integer, minimum: 0, description: How many films the character is in., examples: [3]}
        version: {type: integer, minimum: 1, description: Rises by one with each change to the record., examples: [1]}
        createdAt:
          type: string
          format: date-time
          description: When the record was created.
          examples: ["2026-01-02T03:04:05Z"]
        updatedAt:
          type: string
          format: date-time
          description: When the record last changed.
          examples: ["2026-01-02T03:04:05Z"]
        films: {$ref: "#/components/schemas/FilmPage"}
        link: {$ref: "#/components/schemas/Link"}
      description: "A character, who may appear in several films. Every field is present unless `fields` narrows it; relationships only when included."
    CharacterInput:
      type: object
      properties:
        name: {type: [string, "null"], maxLength: 1000, description: The character's name., examples: [Woody]}
        voiceActor:
          type: [string, "null"]
          maxLength: 1000
          description: Who voices or plays the character.
          examples: [Tom Hanks]
        description:
          type: [string, "null"]
          maxLength: 20000
          description: Who the character is.
          examples: [A pull-string cowboy doll.]
        films:
          type: [array, "null"]
          items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
        id: {description: "In a related record, names the one to link. Elsewhere it is ignored."}
        link:
          description: "In a related record, the fields of the link. The schemas that end in `Link` describe them."
      description: "A new record needs `name`. Read-only fields are ignored, and unknown ones refused."
    CharacterPage:
      type: object
      required: [data, next]
      properties:
        data: {type: array, items: {$ref: "#/components/schemas/Character"}}
        next: {type: [string, "null"], description: "The path of the next page, if there is one."}
        total: {type: integer, minimum: 0}
    Actor:
      type: object
      required: [id]
      properties:
        id: {type: integer, minimum: 1, description: Identifies the record. Never reused., examples: [1]}
        name: {type: string, maxLength: 1000, description: The actor's name., examples: [Tom Hanks]}
        birthYear:
          type: [integer, "null"]
          minimum: 1800
          maximum: 2200
          description: The year of the actor's birth.
          examples: [1956]
        filmCount: {type: integer, minimum: 0, description: How many films the actor is in., examples: [3]}
        version: {type: integer, minimum: 1, description: Rises by one with each change to the record., examples: [1]}
        createdAt:
          type: string
          format: date-time
          description: When the record was created.
          examples: ["2026-01-02T03:04:05Z"]
        updatedAt:
          type: string
          format: date-time
          description: When the record last changed.
          examples: ["2026-01-02T03:04:05Z"]
        films: {$ref: "#/components/schemas/FilmPage"}
        link: {$ref: "#/components/schemas/Link"}
      description: "An actor, who may be in the cast of several films. Every field is present unless `fields` narrows it; relationships only when included."
    ActorInput:
      type: object
      properties:
        name: {type: [string, "null"], maxLength: 1000, description: The actor's name., examples: [Tom Hanks]}
        birthYear:
          type: [integer, "null"]
          minimum: 1800
          maximum: 2200
          description: The year of the actor's birth.
          examples: [1956]
        films:
          type: [array, "null"]
          items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
        id: {description: "In a related record, names the one to link. Elsewhere it is ignored."}
        link:
          description: "In a related record, the fields of the link. The schemas that end in `Link` describe them."
      description: "A new record needs `name`. Read-only fields are ignored, and unknown ones refused."
    ActorPage:
      type: object
      required: [data, next]
      properties:
        data: {type: array, items: {$ref: "#/components/schemas/Actor"}}
        next: {type: [string, "null"], description: "The path of the next page, if there is one."}
        total: {type: integer, minimum: 0}
    Artwork:
      type: object
      properties:
        posterUrl:
          type: [string, "null"]
          maxLength: 1000
          description: The address of its poster.
          examples: ["https://example.com/poster.jpg"]
        backdropUrl:
          type: [string, "null"]
          maxLength: 1000
          description: The address of a wide still.
          examples: ["https://example.com/backdrop.jpg"]
      description: "A film's pictures. They belong to it, and go when it goes. Every field is present unless `fields` narrows it; relationships only when included."
    ArtworkInput:
      type: object
      properties:
        posterUrl:
          type: [string, "null"]
          maxLength: 1000
          description: The address of its poster.
          examples: ["https://example.com/poster.jpg"]
        backdropUrl:
          type: [string, "null"]
          maxLength: 1000
          description: The address of a wide still.
          examples: ["https://example.com/backdrop.jpg"]
      description: "Read-only fields are ignored, and unknown ones refused."
    Link:
      type: object
      properties:
        billing:
          type: [integer, "null"]
          minimum: 1
          maximum: 1000000000
          description: "The place in the film's credits, from 1."
          examples: [1]
        role: {type: [string, "null"], maxLength: 1000, description: The part played in this film., examples: [Woody]}
      description: The fields of a link. Each relationship has only some of them.
    Relationship:
      type: object
      required: [name, inverse, kind, deleteRule, minimum, maximum]
      properties:
        name: {type: string}
        inverse: {type: [string, "null"]}
        kind: {type: string, enum: [oneToMany, manyToOne, manyToMany, oneToOne]}
        deleteRule: {type: string, enum: [deny, nullify, cascade, noAction]}
        minimum: {type: integer, minimum: 0}
        maximum: {type: [integer, "null"], minimum: 0}
    RelationshipInput:
      type: object
      properties:
        deleteRule: {type: [string, "null"], enum: [deny, nullify, cascade, noAction, null]}
        minimum: {type: [integer, "null"], minimum: 0}
        maximum: {type: [integer, "null"], minimum: 0}
    SchemaDocument:
      type: object
      required: [resources]
      properties:
        version: {type: integer, minimum: 1}
        resources:
          type: object
          additionalProperties: {oneOf: [{$ref: "#/components/schemas/SchemaResource"}, {type: "null"}]}
    SchemaResource:
      type: object
      properties:
        builtIn: {type: [boolean, "null"]}
        singular: {type: [string, "null"]}
        label: {type: [string, "null"], description: The text field that stands for a record.}
        description: {type: [string, "null"]}
        originalName: {type: [string, "null"], description: "Its name until now, if it is to be renamed."}
        fields:
          type: [object, "null"]
          additionalProperties: {oneOf: [{$ref: "#/components/schemas/SchemaField"}, {type: "null"}]}
        relationships:
          type: [object, "null"]
          additionalProperties: {oneOf: [{$ref: "#/components/schemas/SchemaRelationship"}, {type: "null"}]}
      description: "A resource. A new one needs `singular`."
    SchemaField:
      type: object
      properties:
        builtIn: {type: [boolean, "null"]}
        derived: {type: [boolean, "null"]}
        kind:
          type: [string, "null"]
          enum: [text, longText, textList, integer, decimal, boolean, date, timestamp, url, choice, null]
        required: {type: [boolean, "null"]}
        unique: {type: [boolean, "null"]}
        indexed: {type: [boolean, "null"]}
        searched: {type: [boolean, "null"]}
        default: {description: What a new record gets if the field is left out.}
        minimum: {type: [number, "null"]}
        maximum: {type: [number, "null"]}
        choices: {type: [array, "null"], items: {type: string}}
        description: {type: [string, "null"]}
        originalName: {type: [string, "null"], description: "Its name until now, if it is to be renamed."}
        values: {type: [object, "null"], description: Maps stored values to new ones.}
      description: "A field of a record or a link. A new one needs `kind`."
    SchemaRelationship:
      type: object
      properties:
        builtIn: {type: [boolean, "null"]}
        derived: {type: [boolean, "null"]}
        to: {type: [string, "null"]}
        kind: {type: [string, "null"], enum: [manyToOne, oneToMany, manyToMany, oneToOne, null]}
        inverse: {anyOf: [{type: string}, {$ref: "#/components/schemas/SchemaInverse"}]}
        ordered: {type: [boolean, "null"]}
        link:
          type: [object, "null"]
          additionalProperties: {oneOf: [{$ref: "#/components/schemas/SchemaField"}, {type: "null"}]}
        originalName: {type: [string, "null"], description: "Its name until now, if it is to be renamed."}
        deleteRule: {type: [string, "null"], enum: [deny, nullify, cascade, noAction, null]}
        minimum: {type: [integer, "null"], minimum: 0}
        maximum: {type: [integer, "null"], minimum: 0}
        count: {type: [string, "null"], description: The name of the field that counts a to-many side.}
      description: "A relationship. A new one needs `to`, `kind` and `inverse`."
    SchemaInverse:
      type: object
      properties:
        name: {type: [string, "null"]}
        deleteRule: {type: [string, "null"], enum: [deny, nullify, cascade, noAction, null]}
        minimum: {type: [integer, "null"], minimum: 0}
        maximum: {type: [integer, "null"], minimum: 0}
        count: {type: [string, "null"], description: The name of the field that counts a to-many side.}
      description: The other side of a relationship.
    SchemaChange:
      type: object
      required: [version, steps]
      properties:
        version: {type: integer, minimum: 1}
        steps:
          type: array
          items:
            type: object
            required: [action, path, records]
            properties:
              action: {type: string, description: "One of add, rename, change, convert, remove."}
              path: {type: string, description: A JSON pointer to the part.}
              records:
                type: integer
                minimum: 0
                description: "How many records or links hold the values that it renames, writes or removes."
    Count:
      type: object
      required: [total]
      properties:
        total: {type: integer, minimum: 0}
        groups:
          type: array
          items: {type: object, required: [value, count], properties: {value: {}, count: {type: integer, minimum: 0}}}
        groupCount: {type: integer, minimum: 0}
    BulkUpdate:
      type: object
      required: [matched, updated]
      properties: {matched: {type: integer, minimum: 0}, updated: {type: integer, minimum: 0}}
    DeletionReport:
      type: object
      required: [deleted, unlinked]
      properties:
        deleted:
          type: object
          required: [studios, films, characters, actors]
          properties:
            studios: {type: integer, minimum: 0}
            films: {type: integer, minimum: 0}
            characters: {type: integer, minimum: 0}
            actors: {type: integer, minimum: 0}
        unlinked:
          type: object
          required: [films, characters, cast]
          properties:
            films: {type: integer, minimum: 0}
            characters: {type: integer, minimum: 0}
            cast: {type: integer, minimum: 0}
          description: "Records that lost their parent, and links removed."
    Batch:
      type: object
      required: [operations]
      properties:
        operations:
          type: array
          items:
            type: object
            required: [method, path]
            properties:
              method: {type: string, enum: [GET, POST, PUT, PATCH, DELETE]}
              path: {type: string}
              body: {description: As the request would have it alone.}
              ifMatch: {type: [string, integer, "null"]}
              ref: {type: [string, "null"]}
            additionalProperties: false
          maxItems: 1000
      additionalProperties: false
    BatchResults:
      type: object
      required: [results]
      properties:
        results:
          type: array
          items: {type: object, required: [status, body], properties: {status: {type: integer}, body: {}}}
    ImportReport:
      type: object
      required: [rows, skipped, conflicts, created, updated, linked, columns, ignoredColumns, warnings, warningCount]
      properties:
        rows: {type: integer, minimum: 0}
        skipped: {type: integer, minimum: 0}
        conflicts: {type: integer, minimum: 0, description: "Values that differed from stored ones, which stayed."}
        created:
          type: object
          required: [studios, films, characters, actors]
          properties:
            studios: {type: integer, minimum: 0}
            films: {type: integer, minimum: 0}
            characters: {type: integer, minimum: 0}
            actors: {type: integer, minimum: 0}
        updated:
          type: object
          required: [studios, films, characters, actors]
          properties:
            studios: {type: integer, minimum: 0}
            films: {type: integer, minimum: 0}
            characters: {type: integer, minimum: 0}
            actors: {type: integer, minimum: 0}
        linked:
          type: object
          required: [characters, cast]
          properties: {characters: {type: integer, minimum: 0}, cast: {type: integer, minimum: 0}}
        columns: {type: object, additionalProperties: {type: string}, description: The field that each column filled.}
        ignoredColumns: {type: array, items: {type: string}}
        warnings:
          type: array
          items:
            type: object
            required: [line, column, value, detail]
            properties:
              line: {type: integer, minimum: 0}
              column: {type: [string, "null"]}
              value: {type: [string, "null"]}
              detail: {type: string}
          description: The first 100.
        warningCount: {type: integer, minimum: 0}
    Change:
      type: object
      required: [seq, at, resource, id, action, before, after]
      properties:
        seq: {type: integer, minimum: 0, description: "Rises, and may jump."}
        at: {type: string, format: date-time}
        resource: {type: [string, "null"]}
        id: {type: [integer, "null"], minimum: 0}
        action: {type: string, description: "One of created, updated, deleted, linked, unlinked, imported."}
        before: {type: [object, "null"]}
        after: {type: [object, "null"]}
    ChangePage:
      type: object
      required: [data, next, latest]
      properties:
        data: {type: array, items: {$ref: "#/components/schemas/Change"}}
        next: {type: [string, "null"], description: "The path of the next page, if there is one."}
        latest: {type: integer, minimum: 0, description: "The newest `seq`."}
    Problem:
      type: object
      required: [type, title, status, detail, code]
      properties:
        type: {type: string}
        title: {type: string}
        status: {type: integer}
        detail: {type: string, description: "The cause, and how to mend it."}
        code:
          type: string
          description: "Stable. One of malformedRequest, malformedJson, invalidParameter, tooManyRecords, unauthorized, forbidden, notFound, unknownRoute, methodNotAllowed, requestTimeout, duplicate, ambiguousMatch, deleteDenied, danglingReference, cardinality, schemaConflict, changesExpired, versionMismatch, bodyTooLarge, uriTooLong, unsupportedMediaType, expectationFailed, invalidBody, invalidImport, idempotencyKeyReused, rateLimited, headersTooLarge, internalError, notImplemented, readTimedOut, writeTimedOut, busy, unavailable, versionNotSupported, storageFull."
        errors:
          type: array
          items:
            type: object
            required: [detail]
            properties: {pointer: {type: string}, parameter: {type: string}, detail: {type: string}}
        operation: {type: integer, minimum: 0, description: "In a batch, the index of the operation that failed."}
      description: "An error (RFC 9457)."
  responses:
    BadRequest:
      description: "The request, its JSON or a parameter is malformed."
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    Unauthorized:
      description: "It needs a key, or the key is unknown."
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    Forbidden:
      description: The key's role is too low.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    NotFound:
      description: There is no such record or link.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    Conflict:
      description: "It would break a delete rule, a bound or a unique value, several records match, or stored records conflict with a schema."
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    PreconditionFailed:
      description: The record or the schema is at another version.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    ContentTooLarge:
      description: The body is over its limit.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    UnsupportedMediaType:
      description: The body has a type that this route does not take.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    UnprocessableContent:
      description: "It is well-formed but invalid. `errors` points at each fault."
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    TooManyRequests:
      description: The rate limit is reached.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    ServiceUnavailable:
      description: "It ran out of time, or the server is busy or stopping."
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    InsufficientStorage:
      description: The disk is full.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
  parameters:
    pretty: {name: pretty, in: query, description: Indents the JSON., schema: {type: boolean}}
    limit:
      name: limit
      in: query
      description: "The page's size; 20 unless given."
      schema: {type: integer, minimum: 1, maximum: 1000}
    cursor:
      name: cursor
      in: query
      description: "From the `next` of a page. Not with `offset` or `page`."
      schema: {type: string}
    offset: {name: offset, in: query, description: How many records to pass over., schema: {type: integer, minimum: 0}}
    page: {name: page, in: query, description: The page's number., schema: {type: integer, minimum: 1}}
    total: {name: total, in: query, description: Adds the exact number of matches., schema: {type: boolean}}
    sort:
      name: sort
      in: query
      description: "Up to four fields or to-one paths, `-` for descending. For example: `-releaseYear,studio.name`."
      schema: {type: string}
    format:
      name: format
      in: query
      description: "`csv` and `jsonl` stream every match, and take no paging parameter."
      schema: {type: string, enum: [json, csv, jsonl]}
    fields:
      name: fields
      in: query
      description: "The fields to show besides `id`, separated by commas."
      schema: {type: string}
    include:
      name: include
      in: query
      description: "Relationships to put in place, separated by commas, up to three deep. `limit.PATH`, `sort.PATH` and `fields.PATH` shape each for every parent. For example: `characters.films`."
      schema: {type: string}
    q:
      name: q
      in: query
      description: "Words that must all occur. `word*` is a prefix, and `\"two words\"` a phrase."
      schema: {type: string}
    filter:
      name: filter
      in: query
      description: "An expression of comparisons, `and`, `or` and `not`. For example: `releaseYear >= 2000 and characters.any(name = 'Woody')`."
      schema: {type: string}
    studios.id:
      name: id
      in: query
      description: "`id` is any of these."
      schema: {type: array, items: {type: integer}}
    studios.id.ne:
      name: id.ne
      in: query
      description: "`id` is none of these, or is unset."
      schema: {type: array, items: {type: integer}}
    studios.id.lt: {name: id.lt, in: query, description: "`id` is below this.", schema: {type: integer}}
    studios.id.lte: {name: id.lte, in: query, description: "`id` is at most this.", schema: {type: integer}}
    studios.id.gt: {name: id.gt, in: query, description: "`id` is above this.", schema: {type: integer}}
    studios.id.gte: {name: id.gte, in: query, description: "`id` is at least this.", schema: {type: integer}}
    studios.id.null:
      name: id.null
      in: query
      description: "`id` is unset, or with `false` is set."
      schema: {type: boolean}
    studios.name:
      name: name
      in: query
      description: "`name` is any of these."
      schema: {type: array, items: {type: string}}
    studios.name.ne:
      name: name.ne
      in: query
      description: "`name` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    studios.name.lt: {name: name.lt, in: query, description: "`name` is below this.", schema: {type: string}}
    studios.name.lte: {name: name.lte, in: query, description: "`name` is at most this.", schema: {type: string}}
    studios.name.gt: {name: name.gt, in: query, description: "`name` is above this.", schema: {type: string}}
    studios.name.gte: {name: name.gte, in: query, description: "`name` is at least this.", schema: {type: string}}
    studios.name.contains:
      name: name.contains
      in: query
      description: "`name` contains this."
      schema: {type: string}
    studios.name.startsWith:
      name: name.startsWith
      in: query
      description: "`name` starts with this."
      schema: {type: string}
    studios.name.endsWith:
      name: name.endsWith
      in: query
      description: "`name` ends with this."
      schema: {type: string}
    studios.name.exact:
      name: name.exact
      in: query
      description: "`name` is this, with the same case and accents."
      schema: {type: string}
    studios.name.null:
      name: name.null
      in: query
      description: "`name` is unset, or with `false` is set."
      schema: {type: boolean}
    studios.country:
      name: country
      in: query
      description: "`country` is any of these."
      schema: {type: array, items: {type: string}}
    studios.country.ne:
      name: country.ne
      in: query
      description: "`country` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    studios.country.lt: {name: country.lt, in: query, description: "`country` is below this.", schema: {type: string}}
    studios.country.lte:
      name: country.lte
      in: query
      description: "`country` is at most this."
      schema: {type: string}
    studios.country.gt: {name: country.gt, in: query, description: "`country` is above this.", schema: {type: string}}
    studios.country.gte:
      name: country.gte
      in: query
      description: "`country` is at least this."
      schema: {type: string}
    studios.country.contains:
      name: country.contains
      in: query
      description: "`country` contains this."
      schema: {type: string}
    studios.country.startsWith:
      name: country.startsWith
      in: query
      description: "`country` starts with this."
      schema: {type: string}
    studios.country.endsWith:
      name: country.endsWith
      in: query
      description: "`country` ends with this."
      schema: {type: string}
    studios.country.exact:
      name: country.exact
      in: query
      description: "`country` is this, with the same case and accents."
      schema: {type: string}
    studios.country.null:
      name: country.null
      in: query
      description: "`country` is unset, or with `false` is set."
      schema: {type: boolean}
    studios.foundedYear:
      name: foundedYear
      in: query
      description: "`foundedYear` is any of these."
      schema: {type: array, items: {type: integer}}
    studios.foundedYear.ne:
      name: foundedYear.ne
      in: query
      description: "`foundedYear` is none of these, or is unset."
      schema: {type: array, items: {type: integer}}
    studios.foundedYear.lt:
      name: foundedYear.lt
      in: query
      description: "`foundedYear` is below this."
      schema: {type: integer}
    studios.foundedYear.lte:
      name: foundedYear.lte
      in: query
      description: "`foundedYear` is at most this."
      schema: {type: integer}
    studios.foundedYear.gt:
      name: foundedYear.gt
      in: query
      description: "`foundedYear` is above this."
      schema: {type: integer}
    studios.foundedYear.gte:
      name: foundedYear.gte
      in: query
      description: "`foundedYear` is at least this."
      schema: {type: integer}
    studios.foundedYear.null:
      name: foundedYear.null
      in: query
      description: "`foundedYear` is unset, or with `false` is set."
      schema: {type: boolean}
    studios.filmCount:
      name: filmCount
      in: query
      description: "`filmCount` is any of these."
      schema: {type: array, items: {type: integer}}
    studios.filmCount.ne:
      name: filmCount.ne
      in: query
      description: "`filmCount` is none of these, or is unset."
      schema: {type: array, items: {type: integer}}
    studios.filmCount.lt:
      name: filmCount.lt
      in: query
      description: "`filmCount` is below this."
      schema: {type: integer}
    studios.filmCount.lte:
      name: filmCount.lte
      in: query
      description: "`filmCount` is at most this."
      schema: {type: integer}
    studios.filmCount.gt:
      name: filmCount.gt
      in: query
      description: "`filmCount` is above this."
      schema: {type: integer}
    studios.filmCount.gte:
      name: filmCount.gte
      in: query
      description: "`filmCount` is at least this."
      schema: {type: integer}
    studios.filmCount.null:
      name: filmCount.null
      in: query
      description: "`filmCount` is unset, or with `false` is set."
      schema: {type: boolean}
    studios.version:
      name: version
      in: query
      description: "`version` is any of these."
      schema: {type: array, items: {type: integer}}
    studios.version.ne:
      name: version.ne
      in: query
      description: "`version` is none of these, or is unset."
      schema: {type: array, items: {type: integer}}
    studios.version.lt: {name: version.lt, in: query, description: "`version` is below this.", schema: {type: integer}}
    studios.version.lte:
      name: version.lte
      in: query
      description: "`version` is at most this."
      schema: {type: integer}
    studios.version.gt: {name: version.gt, in: query, description: "`version` is above this.", schema: {type: integer}}
    studios.version.gte:
      name: version.gte
      in: query
      description: "`version` is at least this."
      schema: {type: integer}
    studios.version.null:
      name: version.null
      in: query
      description: "`version` is unset, or with `false` is set."
      schema: {type: boolean}
    studios.createdAt:
      name: createdAt
      in: query
      description: "`createdAt` is any of these."
      schema: {type: array, items: {type: string}}
    studios.createdAt.ne:
      name: createdAt.ne
      in: query
      description: "`createdAt` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    studios.createdAt.lt:
      name: createdAt.lt
      in: query
      description: "`createdAt` is below this."
      schema: {type: string}
    studios.createdAt.lte:
      name: createdAt.lte
      in: query
      description: "`createdAt` is at most this."
      schema: {type: string}
    studios.createdAt.gt:
      name: createdAt.gt
      in: query
      description: "`createdAt` is above this."
      schema: {type: string}
    studios.createdAt.gte:
      name: createdAt.gte
      in: query
      description: "`createdAt` is at least this."
      schema: {type: string}
    studios.createdAt.null:
      name: createdAt.null
      in: query
      description: "`createdAt` is unset, or with `false` is set."
      schema: {type: boolean}
    studios.updatedAt:
      name: updatedAt
      in: query
      description: "`updatedAt` is any of these."
      schema: {type: array, items: {type: string}}
    studios.updatedAt.ne:
      name: updatedAt.ne
      in: query
      description: "`updatedAt` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    studios.updatedAt.lt:
      name: updatedAt.lt
      in: query
      description: "`updatedAt` is below this."
      schema: {type: string}
    studios.updatedAt.lte:
      name: updatedAt.lte
      in: query
      description: "`updatedAt` is at most this."
      schema: {type: string}
    studios.updatedAt.gt:
      name: updatedAt.gt
      in: query
      description: "`updatedAt` is above this."
      schema: {type: string}
    studios.updatedAt.gte:
      name: updatedAt.gte
      in: query
      description: "`updatedAt` is at least this."
      schema: {type: string}
    studios.updatedAt.null:
      name: updatedAt.null
      in: query
      description: "`updatedAt` is unset, or with `false` is set."
      schema: {type: boolean}
    studios.films.id:
      name: films.id
      in: query
      description: "A related record's `id` is any of these."
      schema: {type: array, items: {type: integer}}
    studios.films.title:
      name: films.title
      in: query
      description: "A related record's `title` is any of these."
      schema: {type: array, items: {type: string}}
    studios.films.originalTitle:
      name: films.originalTitle
      in: query
      description: "A related record's `originalTitle` is any of these."
      schema: {type: array, items: {type: string}}
    studios.films.releaseYear:
      name: films.releaseYear
      in: query
      description: "A related record's `releaseYear` is any of these."
      schema: {type: array, items: {type: integer}}
    studios.films.releaseDate:
      name: films.releaseDate
      in: query
      description: "A related record's `releaseDate` is any of these."
      schema: {type: array, items: {type: string, format: date}}
    studios.films.imdbId:
      name: films.imdbId
      in: query
      description: "A related record's `imdbId` is any of these."
      schema: {type: array, items: {type: string}}
    studios.films.runtimeMinutes:
      name: films.runtimeMinutes
      in: query
      description: "A related record's `runtimeMinutes` is any of these."
      schema: {type: array, items: {type: integer}}
    studios.films.rating:
      name: films.rating
      in: query
      description: "A related record's `rating` is any of these."
      schema: {type: array, items: {type: number}}
    studios.films.contentRating:
      name: films.contentRating
      in: query
      description: "A related record's `contentRating` is any of these."
      schema: {type: array, items: {type: string}}
    studios.films.status:
      name: films.status
      in: query
      description: "A related record's `status` is any of these."
      schema: {type: array, items: {type: string}}
    studios.films.director:
      name: films.director
      in: query
      description: "A related record's `director` is any of these."
      schema: {type: array, items: {type: string}}
    studios.films.genres:
      name: films.genres
      in: query
      description: "A related record's `genres` is any of these."
      schema: {type: array, items: {type: string}}
    studios.films.studioId:
      name: films.studioId
      in: query
      description: "A related record's `studioId` is any of these."
      schema: {type: array, items: {type: integer}}
    studios.films.characterCount:
      name: films.characterCount
      in: query
      description: "A related record's `characterCount` is any of these."
      schema: {type: array, items: {type: integer}}
    studios.films.castCount:
      name: films.castCount
      in: query
      description: "A related record's `castCount` is any of these."
      schema: {type: array, items: {type: integer}}
    studios.films.version:
      name: films.version
      in: query
      description: "A related record's `version` is any of these."
      schema: {type: array, items: {type: integer}}
    studios.films.createdAt:
      name: films.createdAt
      in: query
      description: "A related record's `createdAt` is any of these."
      schema: {type: array, items: {type: string}}
    studios.films.updatedAt:
      name: films.updatedAt
      in: query
      description: "A related record's `updatedAt` is any of these."
      schema: {type: array, items: {type: string}}
    dryRun:
      name: dryRun
      in: query
      description: "Runs the write in full and answers as it would, but stores nothing."
      schema: {type: boolean}
    Idempotency-Key:
      name: Idempotency-Key
      in: header
      description: "A retry with the same key gets the first successful answer again, for 24 hours."
      schema: {type: string, minLength: 1, maxLength: 255}
    onConflict:
      name: onConflict
      in: query
      description: What to do with a record that is known by its unique field.
      schema: {type: string, enum: [update, error]}
    all: {name: all, in: query, description: Allows a bulk write without a filter., schema: {type: boolean}}
    studios.rule:
      name: rule
      in: query
      description: "What happens across `studio.films`. Without it, the catalog's own rule applies."
      schema: {type: string, enum: [deny, nullify, cascade, noAction]}
    studios.rule-films:
      name: rule.films
      in: query
      description: "What happens across `studio.films`, whatever `rule` says."
      schema: {type: string, enum: [deny, nullify, cascade, noAction]}
    studios.by:
      name: by
      in: query
      description: Also counts the records for each value of this field.
      schema: {type: string, enum: [id, name, country, foundedYear, filmCount, version, createdAt, updatedAt]}
    groupLimit:
      name: limit
      in: query
      description: The most groups to show.
      schema: {type: integer, minimum: 1, maximum: 1000}
    id:
      name: id
      in: path
      description: The record's id.
      schema: {type: integer, minimum: 1}
      required: true
      example: 1
    If-Match:
      name: If-Match
      in: header
      description: "An ETag or a version of the record in the path. If it has changed, 412."
      schema: {type: string}
    films.id: {name: id, in: query, description: "`id` is any of these.", schema: {type: array, items: {type: integer}}}
    films.id.ne:
      name: id.ne
      in: query
      description: "`id` is none of these, or is unset."
      schema: {type: array, items: {type: integer}}
    films.id.lt: {name: id.lt, in: query, description: "`id` is below this.", schema: {type: integer}}
    films.id.lte: {name: id.lte, in: query, description: "`id` is at most this.", schema: {type: integer}}
    films.id.gt: {name: id.gt, in: query, description: "`id` is above this.", schema: {type: integer}}
    films.id.gte: {name: id.gte, in: query, description: "`id` is at least this.", schema: {type: integer}}
    films.id.null:
      name: id.null
      in: query
      description: "`id` is unset, or with `false` is set."
      schema: {type: boolean}
    films.title:
      name: title
      in: query
      description: "`title` is any of these."
      schema: {type: array, items: {type: string}}
    films.title.ne:
      name: title.ne
      in: query
      description: "`title` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    films.title.lt: {name: title.lt, in: query, description: "`title` is below this.", schema: {type: string}}
    films.title.lte: {name: title.lte, in: query, description: "`title` is at most this.", schema: {type: string}}
    films.title.gt: {name: title.gt, in: query, description: "`title` is above this.", schema: {type: string}}
    films.title.gte: {name: title.gte, in: query, description: "`title` is at least this.", schema: {type: string}}
    films.title.contains:
      name: title.contains
      in: query
      description: "`title` contains this."
      schema: {type: string}
    films.title.startsWith:
      name: title.startsWith
      in: query
      description: "`title` starts with this."
      schema: {type: string}
    films.title.endsWith:
      name: title.endsWith
      in: query
      description: "`title` ends with this."
      schema: {type: string}
    films.title.exact:
      name: title.exact
      in: query
      description: "`title` is this, with the same case and accents."
      schema: {type: string}
    films.title.null:
      name: title.null
      in: query
      description: "`title` is unset, or with `false` is set."
      schema: {type: boolean}
    films.originalTitle:
      name: originalTitle
      in: query
      description: "`originalTitle` is any of these."
      schema: {type: array, items: {type: string}}
    films.originalTitle.ne:
      name: originalTitle.ne
      in: query
      description: "`originalTitle` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    films.originalTitle.lt:
      name: originalTitle.lt
      in: query
      description: "`originalTitle` is below this."
      schema: {type: string}
    films.originalTitle.lte:
      name: originalTitle.lte
      in: query
      description: "`originalTitle` is at most this."
      schema: {type: string}
    films.originalTitle.gt:
      name: originalTitle.gt
      in: query
      description: "`originalTitle` is above this."
      schema: {type: string}
    films.originalTitle.gte:
      name: originalTitle.gte
      in: query
      description: "`originalTitle` is at least this."
      schema: {type: string}
    films.originalTitle.contains:
      name: originalTitle.contains
      in: query
      description: "`originalTitle` contains this."
      schema: {type: string}
    films.originalTitle.startsWith:
      name: originalTitle.startsWith
      in: query
      description: "`originalTitle` starts with this."
      schema: {type: string}
    films.originalTitle.endsWith:
      name: originalTitle.endsWith
      in: query
      description: "`originalTitle` ends with this."
      schema: {type: string}
    films.originalTitle.exact:
      name: originalTitle.exact
      in: query
      description: "`originalTitle` is this, with the same case and accents."
      schema: {type: string}
    films.originalTitle.null:
      name: originalTitle.null
      in: query
      description: "`originalTitle` is unset, or with `false` is set."
      schema: {type: boolean}
    films.releaseYear:
      name: releaseYear
      in: query
      description: "`releaseYear` is any of these."
      schema: {type: array, items: {type: integer}}
    films.releaseYear.ne:
      name: releaseYear.ne
      in: query
      description: "`releaseYear` is none of these, or is unset."
      schema: {type: array, items: {type: integer}}
    films.releaseYear.lt:
      name: releaseYear.lt
      in: query
      description: "`releaseYear` is below this."
      schema: {type: integer}
    films.releaseYear.lte:
      name: releaseYear.lte
      in: query
      description: "`releaseYear` is at most this."
      schema: {type: integer}
    films.releaseYear.gt:
      name: releaseYear.gt
      in: query
      description: "`releaseYear` is above this."
      schema: {type: integer}
    films.releaseYear.gte:
      name: releaseYear.gte
      in: query
      description: "`releaseYear` is at least this."
      schema: {type: integer}
    films.releaseYear.null:
      name: releaseYear.null
      in: query
      description: "`releaseYear` is unset, or with `false` is set."
      schema: {type: boolean}
    films.releaseDate:
      name: releaseDate
      in: query
      description: "`releaseDate` is any of these."
      schema: {type: array, items: {type: string, format: date}}
    films.releaseDate.ne:
      name: releaseDate.ne
      in: query
      description: "`releaseDate` is none of these, or is unset."
      schema: {type: array, items: {type: string, format: date}}
    films.releaseDate.lt:
      name: releaseDate.lt
      in: query
      description: "`releaseDate` is below this."
      schema: {type: string, format: date}
    films.releaseDate.lte:
      name: releaseDate.lte
      in: query
      description: "`releaseDate` is at most this."
      schema: {type: string, format: date}
    films.releaseDate.gt:
      name: releaseDate.gt
      in: query
      description: "`releaseDate` is above this."
      schema: {type: string, format: date}
    films.releaseDate.gte:
      name: releaseDate.gte
      in: query
      description: "`releaseDate` is at least this."
      schema: {type: string, format: date}
    films.releaseDate.contains:
      name: releaseDate.contains
      in: query
      description: "`releaseDate` contains this."
      schema: {type: string}
    films.releaseDate.startsWith:
      name: releaseDate.startsWith
      in: query
      description: "`releaseDate` starts with this."
      schema: {type: string}
    films.releaseDate.endsWith:
      name: releaseDate.endsWith
      in: query
      description: "`releaseDate` ends with this."
      schema: {type: string}
    films.releaseDate.exact:
      name: releaseDate.exact
      in: query
      description: "`releaseDate` is this, with the same case and accents."
      schema: {type: string}
    films.releaseDate.null:
      name: releaseDate.null
      in: query
      description: "`releaseDate` is unset, or with `false` is set."
      schema: {type: boolean}
    films.imdbId:
      name: imdbId
      in: query
      description: "`imdbId` is any of these."
      schema: {type: array, items: {type: string}}
    films.imdbId.ne:
      name: imdbId.ne
      in: query
      description: "`imdbId` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    films.imdbId.lt: {name: imdbId.lt, in: query, description: "`imdbId` is below this.", schema: {type: string}}
    films.imdbId.lte: {name: imdbId.lte, in: query, description: "`imdbId` is at most this.", schema: {type: string}}
    films.imdbId.gt: {name: imdbId.gt, in: query, description: "`imdbId` is above this.", schema: {type: string}}
    films.imdbId.gte: {name: imdbId.gte, in: query, description: "`imdbId` is at least this.", schema: {type: string}}
    films.imdbId.contains:
      name: imdbId.contains
      in: query
      description: "`imdbId` contains this."
      schema: {type: string}
    films.imdbId.startsWith:
      name: imdbId.startsWith
      in: query
      description: "`imdbId` starts with this."
      schema: {type: string}
    films.imdbId.endsWith:
      name: imdbId.endsWith
      in: query
      description: "`imdbId` ends with this."
      schema: {type: string}
    films.imdbId.exact:
      name: imdbId.exact
      in: query
      description: "`imdbId` is this, with the same case and accents."
      schema: {type: string}
    films.imdbId.null:
      name: imdbId.null
      in: query
      description: "`imdbId` is unset, or with `false` is set."
      schema: {type: boolean}
    films.runtimeMinutes:
      name: runtimeMinutes
      in: query
      description: "`runtimeMinutes` is any of these."
      schema: {type: array, items: {type: integer}}
    films.runtimeMinutes.ne:
      name: runtimeMinutes.ne
      in: query
      description: "`runtimeMinutes` is none of these, or is unset."
      schema: {type: array, items: {type: integer}}
    films.runtimeMinutes.lt:
      name: runtimeMinutes.lt
      in: query
      description: "`runtimeMinutes` is below this."
      schema: {type: integer}
    films.runtimeMinutes.lte:
      name: runtimeMinutes.lte
      in: query
      description: "`runtimeMinutes` is at most this."
      schema: {type: integer}
    films.runtimeMinutes.gt:
      name: runtimeMinutes.gt
      in: query
      description: "`runtimeMinutes` is above this."
      schema: {type: integer}
    films.runtimeMinutes.gte:
      name: runtimeMinutes.gte
      in: query
      description: "`runtimeMinutes` is at least this."
      schema: {type: integer}
    films.runtimeMinutes.null:
      name: runtimeMinutes.null
      in: query
      description: "`runtimeMinutes` is unset, or with `false` is set."
      schema: {type: boolean}
    films.rating:
      name: rating
      in: query
      description: "`rating` is any of these."
      schema: {type: array, items: {type: number}}
    films.rating.ne:
      name: rating.ne
      in: query
      description: "`rating` is none of these, or is unset."
      schema: {type: array, items: {type: number}}
    films.rating.lt: {name: rating.lt, in: query, description: "`rating` is below this.", schema: {type: number}}
    films.rating.lte: {name: rating.lte, in: query, description: "`rating` is at most this.", schema: {type: number}}
    films.rating.gt: {name: rating.gt, in: query, description: "`rating` is above this.", schema: {type: number}}
    films.rating.gte: {name: rating.gte, in: query, description: "`rating` is at least this.", schema: {type: number}}
    films.rating.null:
      name: rating.null
      in: query
      description: "`rating` is unset, or with `false` is set."
      schema: {type: boolean}
    films.contentRating:
      name: contentRating
      in: query
      description: "`contentRating` is any of these."
      schema: {type: array, items: {type: string}}
    films.contentRating.ne:
      name: contentRating.ne
      in: query
      description: "`contentRating` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    films.contentRating.lt:
      name: contentRating.lt
      in: query
      description: "`contentRating` is below this."
      schema: {type: string}
    films.contentRating.lte:
      name: contentRating.lte
      in: query
      description: "`contentRating` is at most this."
      schema: {type: string}
    films.contentRating.gt:
      name: contentRating.gt
      in: query
      description: "`contentRating` is above this."
      schema: {type: string}
    films.contentRating.gte:
      name: contentRating.gte
      in: query
      description: "`contentRating` is at least this."
      schema: {type: string}
    films.contentRating.contains:
      name: contentRating.contains
      in: query
      description: "`contentRating` contains this."
      schema: {type: string}
    films.contentRating.startsWith:
      name: contentRating.startsWith
      in: query
      description: "`contentRating` starts with this."
      schema: {type: string}
    films.contentRating.endsWith:
      name: contentRating.endsWith
      in: query
      description: "`contentRating` ends with this."
      schema: {type: string}
    films.contentRating.exact:
      name: contentRating.exact
      in: query
      description: "`contentRating` is this, with the same case and accents."
      schema: {type: string}
    films.contentRating.null:
      name: contentRating.null
      in: query
      description: "`contentRating` is unset, or with `false` is set."
      schema: {type: boolean}
    films.status:
      name: status
      in: query
      description: "`status` is any of these."
      schema: {type: array, items: {type: string}}
    films.status.ne:
      name: status.ne
      in: query
      description: "`status` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    films.status.lt: {name: status.lt, in: query, description: "`status` is below this.", schema: {type: string}}
    films.status.lte: {name: status.lte, in: query, description: "`status` is at most this.", schema: {type: string}}
    films.status.gt: {name: status.gt, in: query, description: "`status` is above this.", schema: {type: string}}
    films.status.gte: {name: status.gte, in: query, description: "`status` is at least this.", schema: {type: string}}
    films.status.contains:
      name: status.contains
      in: query
      description: "`status` contains this."
      schema: {type: string}
    films.status.startsWith:
      name: status.startsWith
      in: query
      description: "`status` starts with this."
      schema: {type: string}
    films.status.endsWith:
      name: status.endsWith
      in: query
      description: "`status` ends with this."
      schema: {type: string}
    films.status.exact:
      name: status.exact
      in: query
      description: "`status` is this, with the same case and accents."
      schema: {type: string}
    films.status.null:
      name: status.null
      in: query
      description: "`status` is unset, or with `false` is set."
      schema: {type: boolean}
    films.director:
      name: director
      in: query
      description: "`director` is any of these."
      schema: {type: array, items: {type: string}}
    films.director.ne:
      name: director.ne
      in: query
      description: "`director` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    films.director.lt: {name: director.lt, in: query, description: "`director` is below this.", schema: {type: string}}
    films.director.lte:
      name: director.lte
      in: query
      description: "`director` is at most this."
      schema: {type: string}
    films.director.gt: {name: director.gt, in: query, description: "`director` is above this.", schema: {type: string}}
    films.director.gte:
      name: director.gte
      in: query
      description: "`director` is at least this."
      schema: {type: string}
    films.director.contains:
      name: director.contains
      in: query
      description: "`director` contains this."
      schema: {type: string}
    films.director.startsWith:
      name: director.startsWith
      in: query
      description: "`director` starts with this."
      schema: {type: string}
    films.director.endsWith:
      name: director.endsWith
      in: query
      description: "`director` ends with this."
      schema: {type: string}
    films.director.exact:
      name: director.exact
      in: query
      description: "`director` is this, with the same case and accents."
      schema: {type: string}
    films.director.null:
      name: director.null
      in: query
      description: "`director` is unset, or with `false` is set."
      schema: {type: boolean}
    films.overview.contains:
      name: overview.contains
      in: query
      description: "`overview` contains this."
      schema: {type: string}
    films.overview.null:
      name: overview.null
      in: query
      description: "`overview` is unset, or with `false` is set."
      schema: {type: boolean}
    films.genres:
      name: genres
      in: query
      description: "`genres` is any of these."
      schema: {type: array, items: {type: string}}
    films.genres.ne:
      name: genres.ne
      in: query
      description: "`genres` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    films.genres.lt: {name: genres.lt, in: query, description: "`genres` is below this.", schema: {type: string}}
    films.genres.lte: {name: genres.lte, in: query, description: "`genres` is at most this.", schema: {type: string}}
    films.genres.gt: {name: genres.gt, in: query, description: "`genres` is above this.", schema: {type: string}}
    films.genres.gte: {name: genres.gte, in: query, description: "`genres` is at least this.", schema: {type: string}}
    films.genres.contains:
      name: genres.contains
      in: query
      description: "`genres` contains this."
      schema: {type: string}
    films.genres.startsWith:
      name: genres.startsWith
      in: query
      description: "`genres` starts with this."
      schema: {type: string}
    films.genres.endsWith:
      name: genres.endsWith
      in: query
      description: "`genres` ends with this."
      schema: {type: string}
    films.genres.exact:
      name: genres.exact
      in: query
      description: "`genres` is this, with the same case and accents."
      schema: {type: string}
    films.genres.null:
      name: genres.null
      in: query
      description: "`genres` is unset, or with `false` is set."
      schema: {type: boolean}
    films.studioId:
      name: studioId
      in: query
      description: "`studioId` is any of these."
      schema: {type: array, items: {type: integer}}
    films.studioId.ne:
      name: studioId.ne
      in: query
      description: "`studioId` is none of these, or is unset."
      schema: {type: array, items: {type: integer}}
    films.studioId.lt: {name: studioId.lt, in: query, description: "`studioId` is below this.", schema: {type: integer}}
    films.studioId.lte:
      name: studioId.lte
      in: query
      description: "`studioId` is at most this."
      schema: {type: integer}
    films.studioId.gt: {name: studioId.gt, in: query, description: "`studioId` is above this.", schema: {type: integer}}
    films.studioId.gte:
      name: studioId.gte
      in: query
      description: "`studioId` is at least this."
      schema: {type: integer}
    films.studioId.null:
      name: studioId.null
      in: query
      description: "`studioId` is unset, or with `false` is set."
      schema: {type: boolean}
    films.characterCount:
      name: characterCount
      in: query
      description: "`characterCount` is any of these."
      schema: {type: array, items: {type: integer}}
    films.characterCount.ne:
      name: characterCount.ne
      in: query
      description: "`characterCount` is none of these, or is unset."
      schema: {type: array, items: {type: integer}}
    films.characterCount.lt:
      name: characterCount.lt
      in: query
      description: "`characterCount` is below this."
      schema: {type: integer}
    films.characterCount.lte:
      name: characterCount.lte
      in: query
      description: "`characterCount` is at most this."
      schema: {type: integer}
    films.characterCount.gt:
      name: characterCount.gt
      in: query
      description: "`characterCount` is above this."
      schema: {type: integer}
    films.characterCount.gte:
      name: characterCount.gte
      in: query
      description: "`characterCount` is at least this."
      schema: {type: integer}
    films.characterCount.null:
      name: characterCount.null
      in: query
      description: "`characterCount` is unset, or with `false` is set."
      schema: {type: boolean}
    films.castCount:
      name: castCount
      in: query
      description: "`castCount` is any of these."
      schema: {type: array, items: {type: integer}}
    films.castCount.ne:
      name: castCount.ne
      in: query
      description: "`castCount` is none of these, or is unset."
      schema: {type: array, items: {type: integer}}
    films.castCount.lt:
      name: castCount.lt
      in: query
      description: "`castCount` is below this."
      schema: {type: integer}
    films.castCount.lte:
      name: castCount.lte
      in: query
      description: "`castCount` is at most this."
      schema: {type: integer}
    films.castCount.gt:
      name: castCount.gt
      in: query
      description: "`castCount` is above this."
      schema: {type: integer}
    films.castCount.gte:
      name: castCount.gte
      in: query
      description: "`castCount` is at least this."
      schema: {type: integer}
    films.castCount.null:
      name: castCount.null
      in: query
      description: "`castCount` is unset, or with `false` is set."
      schema: {type: boolean}
    films.version:
      name: version
      in: query
      description: "`version` is any of these."
      schema: {type: array, items: {type: integer}}
    films.version.ne:
      name: version.ne
      in: query
      description: "`version` is none of these, or is unset."
      schema: {type: array, items: {type: integer}}
    films.version.lt: {name: version.lt, in: query, description: "`version` is below this.", schema: {type: integer}}
    films.version.lte:
      name: version.lte
      in: query
      description: "`version` is at most this."
      schema: {type: integer}
    films.version.gt: {name: version.gt, in: query, description: "`version` is above this.", schema: {type: integer}}
    films.version.gte:
      name: version.gte
      in: query
      description: "`version` is at least this."
      schema: {type: integer}
    films.version.null:
      name: version.null
      in: query
      description: "`version` is unset, or with `false` is set."
      schema: {type: boolean}
    films.createdAt:
      name: createdAt
      in: query
      description: "`createdAt` is any of these."
      schema: {type: array, items: {type: string}}
    films.createdAt.ne:
      name: createdAt.ne
      in: query
      description: "`createdAt` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    films.createdAt.lt:
      name: createdAt.lt
      in: query
      description: "`createdAt` is below this."
      schema: {type: string}
    films.createdAt.lte:
      name: createdAt.lte
      in: query
      description: "`createdAt` is at most this."
      schema: {type: string}
    films.createdAt.gt:
      name: createdAt.gt
      in: query
      description: "`createdAt` is above this."
      schema: {type: string}
    films.createdAt.gte:
      name: createdAt.gte
      in: query
      description: "`createdAt` is at least this."
      schema: {type: string}
    films.createdAt.null:
      name: createdAt.null
      in: query
      description: "`createdAt` is unset, or with `false` is set."
      schema: {type: boolean}
    films.updatedAt:
      name: updatedAt
      in: query
      description: "`updatedAt` is any of these."
      schema: {type: array, items: {type: string}}
    films.updatedAt.ne:
      name: updatedAt.ne
      in: query
      description: "`updatedAt` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    films.updatedAt.lt:
      name: updatedAt.lt
      in: query
      description: "`updatedAt` is below this."
      schema: {type: string}
    films.updatedAt.lte:
      name: updatedAt.lte
      in: query
      description: "`updatedAt` is at most this."
      schema: {type: string}
    films.updatedAt.gt:
      name: updatedAt.gt
      in: query
      description: "`updatedAt` is above this."
      schema: {type: string}
    films.updatedAt.gte:
      name: updatedAt.gte
      in: query
      description: "`updatedAt` is at least this."
      schema: {type: string}
    films.updatedAt.null:
      name: updatedAt.null
      in: query
      description: "`updatedAt` is unset, or with `false` is set."
      schema: {type: boolean}
    films.studio.id:
      name: studio.id
      in: query
      description: "A related record's `id` is any of these."
      schema: {type: array, items: {type: integer}}
    films.studio.name:
      name: studio.name
      in: query
      description: "A related record's `name` is any of these."
      schema: {type: array, items: {type: string}}
    films.studio.country:
      name: studio.country
      in: query
      description: "A related record's `country` is any of these."
      schema: {type: array, items: {type: string}}
    films.studio.foundedYear:
      name: studio.foundedYear
      in: query
      description: "A related record's `foundedYear` is any of these."
      schema: {type: array, items: {type: integer}}
    films.studio.filmCount:
      name: studio.filmCount
      in: query
      description: "A related record's `filmCount` is any of these."
      schema: {type: array, items: {type: integer}}
    films.studio.version:
      name: studio.version
      in: query
      description: "A related record's `version` is any of these."
      schema: {type: array, items: {type: integer}}
    films.studio.createdAt:
      name: studio.createdAt
      in: query
      description: "A related record's `createdAt` is any of these."
      schema: {type: array, items: {type: string}}
    films.studio.updatedAt:
      name: studio.updatedAt
      in: query
      description: "A related record's `updatedAt` is any of these."
      schema: {type: array, items: {type: string}}
    films.characters.id:
      name: characters.id
      in: query
      description: "A related record's `id` is any of these."
      schema: {type: array, items: {type: integer}}
    films.characters.name:
      name: characters.name
      in: query
      description: "A related record's `name` is any of these."
      schema: {type: array, items: {type: string}}
    films.characters.voiceActor:
      name: characters.voiceActor
      in: query
      description: "A related record's `voiceActor` is any of these."
      schema: {type: array, items: {type: string}}
    films.characters.filmCount:
      name: characters.filmCount
      in: query
      description: "A related record's `filmCount` is any of these."
      schema: {type: array, items: {type: integer}}
    films.characters.version:
      name: characters.version
      in: query
      description: "A related record's `version` is any of these."
      schema: {type: array, items: {type: integer}}
    films.characters.createdAt:
      name: characters.createdAt
      in: query
      description: "A related record's `createdAt` is any of these."
      schema: {type: array, items: {type: string}}
    films.characters.updatedAt:
      name: characters.updatedAt
      in: query
      description: "A related record's `updatedAt` is any of these."
      schema: {type: array, items: {type: string}}
    films.cast.id:
      name: cast.id
      in: query
      description: "A related record's `id` is any of these."
      schema: {type: array, items: {type: integer}}
    films.cast.name:
      name: cast.name
      in: query
      description: "A related record's `name` is any of these."
      schema: {type: array, items: {type: string}}
    films.cast.birthYear:
      name: cast.birthYear
      in: query
      description: "A related record's `birthYear` is any of these."
      schema: {type: array, items: {type: integer}}
    films.cast.filmCount:
      name: cast.filmCount
      in: query
      description: "A related record's `filmCount` is any of these."
      schema: {type: array, items: {type: integer}}
    films.cast.version:
      name: cast.version
      in: query
      description: "A related record's `version` is any of these."
      schema: {type: array, items: {type: integer}}
    films.cast.createdAt:
      name: cast.createdAt
      in: query
      description: "A related record's `createdAt` is any of these."
      schema: {type: array, items: {type: string}}
    films.cast.updatedAt:
      name: cast.updatedAt
      in: query
      description: "A related record's `updatedAt` is any of these."
      schema: {type: array, items: {type: string}}
    films.artwork.posterUrl:
      name: artwork.posterUrl
      in: query
      description: "A related record's `posterUrl` is any of these."
      schema: {type: array, items: {type: string}}
    films.artwork.backdropUrl:
      name: artwork.backdropUrl
      in: query
      description: "A related record's `backdropUrl` is any of these."
      schema: {type: array, items: {type: string}}
    film.characters-characters.link.billing:
      name: characters.link.billing
      in: query
      description: "The link's `billing` is any of these."
      schema: {type: array, items: {type: integer}}
    film.cast-cast.link.billing:
      name: cast.link.billing
      in: query
      description: "The link's `billing` is any of these."
      schema: {type: array, items: {type: integer}}
    film.cast-cast.link.role:
      name: cast.link.role
      in: query
      description: "The link's `role` is any of these."
      schema: {type: array, items: {type: string}}
    otherId:
      name: otherId
      in: path
      description: The related record's id.
      schema: {type: integer, minimum: 1}
      required: true
      example: 2
    films.rule:
      name: rule
      in: query
      description: "What happens across `film.characters`. Without it, the catalog's own rule applies."
      schema: {type: string, enum: [nullify, deny, cascade, noAction]}
    films.rule-characters:
      name: rule.characters
      in: query
      description: "What happens across `film.characters`, whatever `rule` says."
      schema: {type: string, enum: [nullify, deny, cascade, noAction]}
    films.by:
      name: by
      in: query
      description: Also counts the records for each value of this field.
      schema:
        type: string
        enum:
          - id
          - title
          - originalTitle
          - releaseYear
          - releaseDate
          - imdbId
          - runtimeMinutes
          - rating
          - contentRating
          - status
          - director
          - genres
          - studioId
          - characterCount
          - castCount
          - version
          - createdAt
          - updatedAt
          - studio.id
          - studio.name
          - studio.country
          - studio.foundedYear
          - studio.filmCount
          - studio.version
          - studio.createdAt
          - studio.updatedAt
          - artwork.posterUrl
          - artwork.backdropUrl
    characters.id:
      name: id
      in: query
      description: "`id` is any of these."
      schema: {type: array, items: {type: integer}}
    characters.id.ne:
      name: id.ne
      in: query
      description: "`id` is none of these, or is unset."
      schema: {type: array, items: {type: integer}}
    characters.id.lt: {name: id.lt, in: query, description: "`id` is below this.", schema: {type: integer}}
    characters.id.lte: {name: id.lte, in: query, description: "`id` is at most this.", schema: {type: integer}}
    characters.id.gt: {name: id.gt, in: query, description: "`id` is above this.", schema: {type: integer}}
    characters.id.gte: {name: id.gte, in: query, description: "`id` is at least this.", schema: {type: integer}}
    characters.id.null:
      name: id.null
      in: query
      description: "`id` is unset, or with `false` is set."
      schema: {type: boolean}
    characters.name:
      name: name
      in: query
      description: "`name` is any of these."
      schema: {type: array, items: {type: string}}
    characters.name.ne:
      name: name.ne
      in: query
      description: "`name` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    characters.name.lt: {name: name.lt, in: query, description: "`name` is below this.", schema: {type: string}}
    characters.name.lte: {name: name.lte, in: query, description: "`name` is at most this.", schema: {type: string}}
    characters.name.gt: {name: name.gt, in: query, description: "`name` is above this.", schema: {type: string}}
    characters.name.gte: {name: name.gte, in: query, description: "`name` is at least this.", schema: {type: string}}
    characters.name.contains:
      name: name.contains
      in: query
      description: "`name` contains this."
      schema: {type: string}
    characters.name.startsWith:
      name: name.startsWith
      in: query
      description: "`name` starts with this."
      schema: {type: string}
    characters.name.endsWith:
      name: name.endsWith
      in: query
      description: "`name` ends with this."
      schema: {type: string}
    characters.name.exact:
      name: name.exact
      in: query
      description: "`name` is this, with the same case and accents."
      schema: {type: string}
    characters.name.null:
      name: name.null
      in: query
      description: "`name` is unset, or with `false` is set."
      schema: {type: boolean}
    characters.voiceActor:
      name: voiceActor
      in: query
      description: "`voiceActor` is any of these."
      schema: {type: array, items: {type: string}}
    characters.voiceActor.ne:
      name: voiceActor.ne
      in: query
      description: "`voiceActor` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    characters.voiceActor.lt:
      name: voiceActor.lt
      in: query
      description: "`voiceActor` is below this."
      schema: {type: string}
    characters.voiceActor.lte:
      name: voiceActor.lte
      in: query
      description: "`voiceActor` is at most this."
      schema: {type: string}
    characters.voiceActor.gt:
      name: voiceActor.gt
      in: query
      description: "`voiceActor` is above this."
      schema: {type: string}
    characters.voiceActor.gte:
      name: voiceActor.gte
      in: query
      description: "`voiceActor` is at least this."
      schema: {type: string}
    characters.voiceActor.contains:
      name: voiceActor.contains
      in: query
      description: "`voiceActor` contains this."
      schema: {type: string}
    characters.voiceActor.startsWith:
      name: voiceActor.startsWith
      in: query
      description: "`voiceActor` starts with this."
      schema: {type: string}
    characters.voiceActor.endsWith:
      name: voiceActor.endsWith
      in: query
      description: "`voiceActor` ends with this."
      schema: {type: string}
    characters.voiceActor.exact:
      name: voiceActor.exact
      in: query
      description: "`voiceActor` is this, with the same case and accents."
      schema: {type: string}
    characters.voiceActor.null:
      name: voiceActor.null
      in: query
      description: "`voiceActor` is unset, or with `false` is set."
      schema: {type: boolean}
    characters.description.contains:
      name: description.contains
      in: query
      description: "`description` contains this."
      schema: {type: string}
    characters.description.null:
      name: description.null
      in: query
      description: "`description` is unset, or with `false` is set."
      schema: {type: boolean}
    characters.filmCount:
      name: filmCount
      in: query
      description: "`filmCount` is any of these."
      schema: {type: array, items: {type: integer}}
    characters.filmCount.ne:
      name: filmCount.ne
      in: query
      description: "`filmCount` is none of these, or is unset."
      schema: {type: array, items: {type: integer}}
    characters.filmCount.lt:
      name: filmCount.lt
      in: query
      description: "`filmCount` is below this."
      schema: {type: integer}
    characters.filmCount.lte:
      name: filmCount.lte
      in: query
      description: "`filmCount` is at most this."
      schema: {type: integer}
    characters.filmCount.gt:
      name: filmCount.gt
      in: query
      description: "`filmCount` is above this."
      schema: {type: integer}
    characters.filmCount.gte:
      name: filmCount.gte
      in: query
      description: "`filmCount` is at least this."
      schema: {type: integer}
    characters.filmCount.null:
      name: filmCount.null
      in: query
      description: "`filmCount` is unset, or with `false` is set."
      schema: {type: boolean}
    characters.version:
      name: version
      in: query
      description: "`version` is any of these."
      schema: {type: array, items: {type: integer}}
    characters.version.ne:
      name: version.ne
      in: query
      description: "`version` is none of these, or is unset."
      schema: {type: array, items: {type: integer}}
    characters.version.lt:
      name: version.lt
      in: query
      description: "`version` is below this."
      schema: {type: integer}
    characters.version.lte:
      name: version.lte
      in: query
      description: "`version` is at most this."
      schema: {type: integer}
    characters.version.gt:
      name: version.gt
      in: query
      description: "`version` is above this."
      schema: {type: integer}
    characters.version.gte:
      name: version.gte
      in: query
      description: "`version` is at least this."
      schema: {type: integer}
    characters.version.null:
      name: version.null
      in: query
      description: "`version` is unset, or with `false` is set."
      schema: {type: boolean}
    characters.createdAt:
      name: createdAt
      in: query
      description: "`createdAt` is any of these."
      schema: {type: array, items: {type: string}}
    characters.createdAt.ne:
      name: createdAt.ne
      in: query
      description: "`createdAt` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    characters.createdAt.lt:
      name: createdAt.lt
      in: query
      description: "`createdAt` is below this."
      schema: {type: string}
    characters.createdAt.lte:
      name: createdAt.lte
      in: query
      description: "`createdAt` is at most this."
      schema: {type: string}
    characters.createdAt.gt:
      name: createdAt.gt
      in: query
      description: "`createdAt` is above this."
      schema: {type: string}
    characters.createdAt.gte:
      name: createdAt.gte
      in: query
      description: "`createdAt` is at least this."
      schema: {type: string}
    characters.createdAt.null:
      name: createdAt.null
      in: query
      description: "`createdAt` is unset, or with `false` is set."
      schema: {type: boolean}
    characters.updatedAt:
      name: updatedAt
      in: query
      description: "`updatedAt` is any of these."
      schema: {type: array, items: {type: string}}
    characters.updatedAt.ne:
      name: updatedAt.ne
      in: query
      description: "`updatedAt` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    characters.updatedAt.lt:
      name: updatedAt.lt
      in: query
      description: "`updatedAt` is below this."
      schema: {type: string}
    characters.updatedAt.lte:
      name: updatedAt.lte
      in: query
      description: "`updatedAt` is at most this."
      schema: {type: string}
    characters.updatedAt.gt:
      name: updatedAt.gt
      in: query
      description: "`updatedAt` is above this."
      schema: {type: string}
    characters.updatedAt.gte:
      name: updatedAt.gte
      in: query
      description: "`updatedAt` is at least this."
      schema: {type: string}
    characters.updatedAt.null:
      name: updatedAt.null
      in: query
      description: "`updatedAt` is unset, or with `false` is set."
      schema: {type: boolean}
    characters.films.id:
      name: films.id
      in: query
      description: "A related record's `id` is any of these."
      schema: {type: array, items: {type: integer}}
    characters.films.title:
      name: films.title
      in: query
      description: "A related record's `title` is any of these."
      schema: {type: array, items: {type: string}}
    characters.films.originalTitle:
      name: films.originalTitle
      in: query
      description: "A related record's `originalTitle` is any of these."
      schema: {type: array, items: {type: string}}
    characters.films.releaseYear:
      name: films.releaseYear
      in: query
      description: "A related record's `releaseYear` is any of these."
      schema: {type: array, items: {type: integer}}
    characters.films.releaseDate:
      name: films.releaseDate
      in: query
      description: "A related record's `releaseDate` is any of these."
      schema: {type: array, items: {type: string, format: date}}
    characters.films.imdbId:
      name: films.imdbId
      in: query
      description: "A related record's `imdbId` is any of these."
      schema: {type: array, items: {type: string}}
    characters.films.runtimeMinutes:
      name: films.runtimeMinutes
      in: query
      description: "A related record's `runtimeMinutes` is any of these."
      schema: {type: array, items: {type: integer}}
    characters.films.rating:
      name: films.rating
      in: query
      description: "A related record's `rating` is any of these."
      schema: {type: array, items: {type: number}}
    characters.films.contentRating:
      name: films.contentRating
      in: query
      description: "A related record's `contentRating` is any of these."
      schema: {type: array, items: {type: string}}
    characters.films.status:
      name: films.status
      in: query
      description: "A related record's `status` is any of these."
      schema: {type: array, items: {type: string}}
    characters.films.director:
      name: films.director
      in: query
      description: "A related record's `director` is any of these."
      schema: {type: array, items: {type: string}}
    characters.films.genres:
      name: films.genres
      in: query
      description: "A related record's `genres` is any of these."
      schema: {type: array, items: {type: string}}
    characters.films.studioId:
      name: films.studioId
      in: query
      description: "A related record's `studioId` is any of these."
      schema: {type: array, items: {type: integer}}
    characters.films.characterCount:
      name: films.characterCount
      in: query
      description: "A related record's `characterCount` is any of these."
      schema: {type: array, items: {type: integer}}
    characters.films.castCount:
      name: films.castCount
      in: query
      description: "A related record's `castCount` is any of these."
      schema: {type: array, items: {type: integer}}
    characters.films.version:
      name: films.version
      in: query
      description: "A related record's `version` is any of these."
      schema: {type: array, items: {type: integer}}
    characters.films.createdAt:
      name: films.createdAt
      in: query
      description: "A related record's `createdAt` is any of these."
      schema: {type: array, items: {type: string}}
    characters.films.updatedAt:
      name: films.updatedAt
      in: query
      description: "A related record's `updatedAt` is any of these."
      schema: {type: array, items: {type: string}}
    film.characters-link.billing:
      name: link.billing
      in: query
      description: "The link's `billing` is any of these."
      schema: {type: array, items: {type: integer}}
    film.characters-films.link.billing:
      name: films.link.billing
      in: query
      description: "The link's `billing` is any of these."
      schema: {type: array, items: {type: integer}}
    actors.id:
      name: id
      in: query
      description: "`id` is any of these."
      schema: {type: array, items: {type: integer}}
    actors.id.ne:
      name: id.ne
      in: query
      description: "`id` is none of these, or is unset."
      schema: {type: array, items: {type: integer}}
    actors.id.lt: {name: id.lt, in: query, description: "`id` is below this.", schema: {type: integer}}
    actors.id.lte: {name: id.lte, in: query, description: "`id` is at most this.", schema: {type: integer}}
    actors.id.gt: {name: id.gt, in: query, description: "`id` is above this.", schema: {type: integer}}
    actors.id.gte: {name: id.gte, in: query, description: "`id` is at least this.", schema: {type: integer}}
    actors.id.null:
      name: id.null
      in: query
      description: "`id` is unset, or with `false` is set."
      schema: {type: boolean}
    actors.name:
      name: name
      in: query
      description: "`name` is any of these."
      schema: {type: array, items: {type: string}}
    actors.name.ne:
      name: name.ne
      in: query
      description: "`name` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    actors.name.lt: {name: name.lt, in: query, description: "`name` is below this.", schema: {type: string}}
    actors.name.lte: {name: name.lte, in: query, description: "`name` is at most this.", schema: {type: string}}
    actors.name.gt: {name: name.gt, in: query, description: "`name` is above this.", schema: {type: string}}
    actors.name.gte: {name: name.gte, in: query, description: "`name` is at least this.", schema: {type: string}}
    actors.name.contains: {name: name.contains, in: query, description: "`name` contains this.", schema: {type: string}}
    actors.name.startsWith:
      name: name.startsWith
      in: query
      description: "`name` starts with this."
      schema: {type: string}
    actors.name.endsWith:
      name: name.endsWith
      in: query
      description: "`name` ends with this."
      schema: {type: string}
    actors.name.exact:
      name: name.exact
      in: query
      description: "`name` is this, with the same case and accents."
      schema: {type: string}
    actors.name.null:
      name: name.null
      in: query
      description: "`name` is unset, or with `false` is set."
      schema: {type: boolean}
    actors.birthYear:
      name: birthYear
      in: query
      description: "`birthYear` is any of these."
      schema: {type: array, items: {type: integer}}
    actors.birthYear.ne:
      name: birthYear.ne
      in: query
      description: "`birthYear` is none of these, or is unset."
      schema: {type: array, items: {type: integer}}
    actors.birthYear.lt:
      name: birthYear.lt
      in: query
      description: "`birthYear` is below this."
      schema: {type: integer}
    actors.birthYear.lte:
      name: birthYear.lte
      in: query
      description: "`birthYear` is at most this."
      schema: {type: integer}
    actors.birthYear.gt:
      name: birthYear.gt
      in: query
      description: "`birthYear` is above this."
      schema: {type: integer}
    actors.birthYear.gte:
      name: birthYear.gte
      in: query
      description: "`birthYear` is at least this."
      schema: {type: integer}
    actors.birthYear.null:
      name: birthYear.null
      in: query
      description: "`birthYear` is unset, or with `false` is set."
      schema: {type: boolean}
    actors.filmCount:
      name: filmCount
      in: query
      description: "`filmCount` is any of these."
      schema: {type: array, items: {type: integer}}
    actors.filmCount.ne:
      name: filmCount.ne
      in: query
      description: "`filmCount` is none of these, or is unset."
      schema: {type: array, items: {type: integer}}
    actors.filmCount.lt:
      name: filmCount.lt
      in: query
      description: "`filmCount` is below this."
      schema: {type: integer}
    actors.filmCount.lte:
      name: filmCount.lte
      in: query
      description: "`filmCount` is at most this."
      schema: {type: integer}
    actors.filmCount.gt:
      name: filmCount.gt
      in: query
      description: "`filmCount` is above this."
      schema: {type: integer}
    actors.filmCount.gte:
      name: filmCount.gte
      in: query
      description: "`filmCount` is at least this."
      schema: {type: integer}
    actors.filmCount.null:
      name: filmCount.null
      in: query
      description: "`filmCount` is unset, or with `false` is set."
      schema: {type: boolean}
    actors.version:
      name: version
      in: query
      description: "`version` is any of these."
      schema: {type: array, items: {type: integer}}
    actors.version.ne:
      name: version.ne
      in: query
      description: "`version` is none of these, or is unset."
      schema: {type: array, items: {type: integer}}
    actors.version.lt: {name: version.lt, in: query, description: "`version` is below this.", schema: {type: integer}}
    actors.version.lte:
      name: version.lte
      in: query
      description: "`version` is at most this."
      schema: {type: integer}
    actors.version.gt: {name: version.gt, in: query, description: "`version` is above this.", schema: {type: integer}}
    actors.version.gte:
      name: version.gte
      in: query
      description: "`version` is at least this."
      schema: {type: integer}
    actors.version.null:
      name: version.null
      in: query
      description: "`version` is unset, or with `false` is set."
      schema: {type: boolean}
    actors.createdAt:
      name: createdAt
      in: query
      description: "`createdAt` is any of these."
      schema: {type: array, items: {type: string}}
    actors.createdAt.ne:
      name: createdAt.ne
      in: query
      description: "`createdAt` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    actors.createdAt.lt:
      name: createdAt.lt
      in: query
      description: "`createdAt` is below this."
      schema: {type: string}
    actors.createdAt.lte:
      name: createdAt.lte
      in: query
      description: "`createdAt` is at most this."
      schema: {type: string}
    actors.createdAt.gt:
      name: createdAt.gt
      in: query
      description: "`createdAt` is above this."
      schema: {type: string}
    actors.createdAt.gte:
      name: createdAt.gte
      in: query
      description: "`createdAt` is at least this."
      schema: {type: string}
    actors.createdAt.null:
      name: createdAt.null
      in: query
      description: "`createdAt` is unset, or with `false` is set."
      schema: {type: boolean}
    actors.updatedAt:
      name: updatedAt
      in: query
      description: "`updatedAt` is any of these."
      schema: {type: array, items: {type: string}}
    actors.updatedAt.ne:
      name: updatedAt.ne
      in: query
      description: "`updatedAt` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    actors.updatedAt.lt:
      name: updatedAt.lt
      in: query
      description: "`updatedAt` is below this."
      schema: {type: string}
    actors.updatedAt.lte:
      name: updatedAt.lte
      in: query
      description: "`updatedAt` is at most this."
      schema: {type: string}
    actors.updatedAt.gt:
      name: updatedAt.gt
      in: query
      description: "`updatedAt` is above this."
      schema: {type: string}
    actors.updatedAt.gte:
      name: updatedAt.gte
      in: query
      description: "`updatedAt` is at least this."
      schema: {type: string}
    actors.updatedAt.null:
      name: updatedAt.null
      in: query
      description: "`updatedAt` is unset, or with `false` is set."
      schema: {type: boolean}
    actors.films.id:
      name: films.id
      in: query
      description: "A related record's `id` is any of these."
      schema: {type: array, items: {type: integer}}
    actors.films.title:
      name: films.title
      in: query
      description: "A related record's `title` is any of these."
      schema: {type: array, items: {type: string}}
    actors.films.originalTitle:
      name: films.originalTitle
      in: query
      description: "A related record's `originalTitle` is any of these."
      schema: {type: array, items: {type: string}}
    actors.films.releaseYear:
      name: films.releaseYear
      in: query
      description: "A related record's `releaseYear` is any of these."
      schema: {type: array, items: {type: integer}}
    actors.films.releaseDate:
      name: films.releaseDate
      in: query
      description: "A related record's `releaseDate` is any of these."
      schema: {type: array, items: {type: string, format: date}}
    actors.films.imdbId:
      name: films.imdbId
      in: query
      description: "A related record's `imdbId` is any of these."
      schema: {type: array, items: {type: string}}
    actors.films.runtimeMinutes:
      name: films.runtimeMinutes
      in: query
      description: "A related record's `runtimeMinutes` is any of these."
      schema: {type: array, items: {type: integer}}
    actors.films.rating:
      name: films.rating
      in: query
      description: "A related record's `rating` is any of these."
      schema: {type: array, items: {type: number}}
    actors.films.contentRating:
      name: films.contentRating
      in: query
      description: "A related record's `contentRating` is any of these."
      schema: {type: array, items: {type: string}}
    actors.films.status:
      name: films.status
      in: query
      description: "A related record's `status` is any of these."
      schema: {type: array, items: {type: string}}
    actors.films.director:
      name: films.director
      in: query
      description: "A related record's `director` is any of these."
      schema: {type: array, items: {type: string}}
    actors.films.genres:
      name: films.genres
      in: query
      description: "A related record's `genres` is any of these."
      schema: {type: array, items: {type: string}}
    actors.films.studioId:
      name: films.studioId
      in: query
      description: "A related record's `studioId` is any of these."
      schema: {type: array, items: {type: integer}}
    actors.films.characterCount:
      name: films.characterCount
      in: query
      description: "A related record's `characterCount` is any of these."
      schema: {type: array, items: {type: integer}}
    actors.films.castCount:
      name: films.castCount
      in: query
      description: "A related record's `castCount` is any of these."
      schema: {type: array, items: {type: integer}}
    actors.films.version:
      name: films.version
      in: query
      description: "A related record's `version` is any of these."
      schema: {type: array, items: {type: integer}}
    actors.films.createdAt:
      name: films.createdAt
      in: query
      description: "A related record's `createdAt` is any of these."
      schema: {type: array, items: {type: string}}
    actors.films.updatedAt:
      name: films.updatedAt
      in: query
      description: "A related record's `updatedAt` is any of these."
      schema: {type: array, items: {type: string}}
    film.cast-link.billing:
      name: link.billing
      in: query
      description: "The link's `billing` is any of these."
      schema: {type: array, items: {type: integer}}
    film.cast-link.role:
      name: link.role
      in: query
      description: "The link's `role` is any of these."
      schema: {type: array, items: {type: string}}
    film.cast-films.link.billing:
      name: films.link.billing
      in: query
      description: "The link's `billing` is any of these."
      schema: {type: array, items: {type: integer}}
    film.cast-films.link.role:
      name: films.link.role
      in: query
      description: "The link's `role` is any of these."
      schema: {type: array, items: {type: string}}
    characters.rule:
      name: rule
      in: query
      description: "What happens across `character.films`. Without it, the catalog's own rule applies."
      schema: {type: string, enum: [nullify, deny, noAction]}
    characters.rule-films:
      name: rule.films
      in: query
      description: "What happens across `character.films`, whatever `rule` says."
      schema: {type: string, enum: [nullify, deny, noAction]}
    characters.by:
      name: by
      in: query
      description: Also counts the records for each value of this field.
      schema: {type: string, enum: [id, name, voiceActor, filmCount, version, createdAt, updatedAt]}
    actors.rule:
      name: rule
      in: query
      description: "What happens across `actor.films`. Without it, the catalog's own rule applies."
      schema: {type: string, enum: [nullify, deny, noAction]}
    actors.rule-films:
      name: rule.films
      in: query
      description: "What happens across `actor.films`, whatever `rule` says."
      schema: {type: string, enum: [nullify, deny, noAction]}
    actors.by:
      name: by
      in: query
      description: Also counts the records for each value of this field.
      schema: {type: string, enum: [id, name, birthYear, filmCount, version, createdAt, updatedAt]}
    relationship:
      name: name
      in: path
      description: The relationship.
      schema:
        type: string
        enum: [studio.films, film.studio, film.characters, film.cast, film.artwork, character.films, actor.films]
      required: true
      example: studio.films
    own:
      name: own
      in: query
      description: "Shows only the catalog's own declarations, in the form that a PUT takes."
      schema: {type: boolean}
    discard:
      name: discard
      in: query
      description: Allows the removal of parts that hold data.
      schema: {type: boolean}
    schemaVersion:
      name: If-Match
      in: header
      description: "An ETag or a version of the schema. If it has changed, 412."
      schema: {type: string}
    after:
      name: after
      in: query
      description: "The last `seq` already seen. Without it the feed starts at the oldest change kept."
      schema: {type: integer, minimum: 0}
    resource:
      name: resource
      in: query
      description: Only changes to this kind of record.
      schema: {type: string, enum: [studios, films, characters, actors]}
    changedId:
      name: id
      in: query
      description: Only changes to records with this id.
      schema: {type: integer, minimum: 1}
    Last-Event-ID:
      name: Last-Event-ID
      in: header
      description: "Where an event stream resumes, in place of `after`."
      schema: {type: string}
    map:
      name: map
      in: query
      description: "`COLUMN:field`, or `COLUMN:` to ignore it. The fields: title, originalTitle, releaseYear, releaseDate, imdbId, runtimeMinutes, rating, contentRating, status, director, overview, genres, posterUrl, backdropUrl, character, voiceActor, studio, cast."
      schema:
        type: array
        items: {type: string}
        x-fields:
          - title
          - originalTitle
          - releaseYear
          - releaseDate
          - imdbId
          - runtimeMinutes
          - rating
          - contentRating
          - status
          - director
          - overview
          - genres
          - posterUrl
          - backdropUrl
          - character
          - voiceActor
          - studio
          - cast
    set:
      name: set
      in: query
      description: "`field:value`, for the rows that lack it."
      schema: {type: array, items: {type: string}}
    encoding:
      name: encoding
      in: query
      description: "The file's encoding, such as `gb18030`, where it cannot be told."
      schema: {type: string}
    headerLine:
      name: headerLine
      in: query
      description: The number of the header's line.
      schema: {type: integer, minimum: 1}
    dateOrder:
      name: dateOrder
      in: query
      description: "Whether the day or the month comes first in `01/02/2003`."
      schema: {type: string, enum: [dmy, mdy]}
    overwrite:
      name: overwrite
      in: query
      description: Lets the file's values replace stored ones that differ.
      schema: {type: boolean}
    strict: {name: strict, in: query, description: Makes any warning a failure., schema: {type: boolean}}
    asset:
      name: name
      in: path
      description: The file's name.
      schema: {type: string}
      required: true
      example: index.html
