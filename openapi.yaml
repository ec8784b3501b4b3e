openapi: "3.1.0"
info:
  title: Marquee
  version: "0.3.0"
  description: "A film catalog: studios, films, characters, people, collections and the relationships between them. Later versions may add fields, values and routes."
servers: [{url: /}]
tags:
  - {name: studios, description: A company that makes films.}
  - {name: films, description: A film.}
  - {name: characters, description: "A character, who may appear in several films."}
  - {name: people, description: Someone who acts in films or works on them.}
  - {name: collections, description: "Films in an order, such as a franchise or a programme."}
  - {name: relationships, description: Delete rules and bounds.}
  - {name: schema, description: "The catalog's own fields, resources and relationships."}
  - {name: history, description: "Who changed what, and undoing it."}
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
        - {$ref: "#/components/parameters/studios.aliases"}
        - {$ref: "#/components/parameters/studios.aliases.ne"}
        - {$ref: "#/components/parameters/studios.aliases.lt"}
        - {$ref: "#/components/parameters/studios.aliases.lte"}
        - {$ref: "#/components/parameters/studios.aliases.gt"}
        - {$ref: "#/components/parameters/studios.aliases.gte"}
        - {$ref: "#/components/parameters/studios.aliases.contains"}
        - {$ref: "#/components/parameters/studios.aliases.startsWith"}
        - {$ref: "#/components/parameters/studios.aliases.endsWith"}
        - {$ref: "#/components/parameters/studios.aliases.exact"}
        - {$ref: "#/components/parameters/studios.aliases.null"}
        - {$ref: "#/components/parameters/studios.filmCount"}
        - {$ref: "#/components/parameters/studios.filmCount.ne"}
        - {$ref: "#/components/parameters/studios.filmCount.lt"}
        - {$ref: "#/components/parameters/studios.filmCount.lte"}
        - {$ref: "#/components/parameters/studios.filmCount.gt"}
        - {$ref: "#/components/parameters/studios.filmCount.gte"}
        - {$ref: "#/components/parameters/studios.filmCount.null"}
        - {$ref: "#/components/parameters/studios.coProductionCount"}
        - {$ref: "#/components/parameters/studios.coProductionCount.ne"}
        - {$ref: "#/components/parameters/studios.coProductionCount.lt"}
        - {$ref: "#/components/parameters/studios.coProductionCount.lte"}
        - {$ref: "#/components/parameters/studios.coProductionCount.gt"}
        - {$ref: "#/components/parameters/studios.coProductionCount.gte"}
        - {$ref: "#/components/parameters/studios.coProductionCount.null"}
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
        - {$ref: "#/components/parameters/studios.films.titleType"}
        - {$ref: "#/components/parameters/studios.films.tagline"}
        - {$ref: "#/components/parameters/studios.films.alternativeTitles"}
        - {$ref: "#/components/parameters/studios.films.countries"}
        - {$ref: "#/components/parameters/studios.films.languages"}
        - {$ref: "#/components/parameters/studios.films.keywords"}
        - {$ref: "#/components/parameters/studios.films.budget"}
        - {$ref: "#/components/parameters/studios.films.gross"}
        - {$ref: "#/components/parameters/studios.films.voteCount"}
        - {$ref: "#/components/parameters/studios.films.tmdbId"}
        - {$ref: "#/components/parameters/studios.films.studioId"}
        - {$ref: "#/components/parameters/studios.films.characterCount"}
        - {$ref: "#/components/parameters/studios.films.castCount"}
        - {$ref: "#/components/parameters/studios.films.crewCount"}
        - {$ref: "#/components/parameters/studios.films.coStudioCount"}
        - {$ref: "#/components/parameters/studios.films.collectionCount"}
        - {$ref: "#/components/parameters/studios.films.version"}
        - {$ref: "#/components/parameters/studios.films.createdAt"}
        - {$ref: "#/components/parameters/studios.films.updatedAt"}
        - {$ref: "#/components/parameters/studios.coProductions.id"}
        - {$ref: "#/components/parameters/studios.coProductions.title"}
        - {$ref: "#/components/parameters/studios.coProductions.originalTitle"}
        - {$ref: "#/components/parameters/studios.coProductions.releaseYear"}
        - {$ref: "#/components/parameters/studios.coProductions.releaseDate"}
        - {$ref: "#/components/parameters/studios.coProductions.imdbId"}
        - {$ref: "#/components/parameters/studios.coProductions.runtimeMinutes"}
        - {$ref: "#/components/parameters/studios.coProductions.rating"}
        - {$ref: "#/components/parameters/studios.coProductions.contentRating"}
        - {$ref: "#/components/parameters/studios.coProductions.status"}
        - {$ref: "#/components/parameters/studios.coProductions.director"}
        - {$ref: "#/components/parameters/studios.coProductions.genres"}
        - {$ref: "#/components/parameters/studios.coProductions.titleType"}
        - {$ref: "#/components/parameters/studios.coProductions.tagline"}
        - {$ref: "#/components/parameters/studios.coProductions.alternativeTitles"}
        - {$ref: "#/components/parameters/studios.coProductions.countries"}
        - {$ref: "#/components/parameters/studios.coProductions.languages"}
        - {$ref: "#/components/parameters/studios.coProductions.keywords"}
        - {$ref: "#/components/parameters/studios.coProductions.budget"}
        - {$ref: "#/components/parameters/studios.coProductions.gross"}
        - {$ref: "#/components/parameters/studios.coProductions.voteCount"}
        - {$ref: "#/components/parameters/studios.coProductions.tmdbId"}
        - {$ref: "#/components/parameters/studios.coProductions.studioId"}
        - {$ref: "#/components/parameters/studios.coProductions.characterCount"}
        - {$ref: "#/components/parameters/studios.coProductions.castCount"}
        - {$ref: "#/components/parameters/studios.coProductions.crewCount"}
        - {$ref: "#/components/parameters/studios.coProductions.coStudioCount"}
        - {$ref: "#/components/parameters/studios.coProductions.collectionCount"}
        - {$ref: "#/components/parameters/studios.coProductions.version"}
        - {$ref: "#/components/parameters/studios.coProductions.createdAt"}
        - {$ref: "#/components/parameters/studios.coProductions.updatedAt"}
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
            example: {name: Pixar, country: USA, foundedYear: 1986, aliases: [Pixar Animation Studios]}
      responses:
        "200":
          description: "The known record, updated."
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholeStudio"}, {$ref: "#/components/schemas/Studio"}]}
        "201":
          description: The new record.
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholeStudio"}, {$ref: "#/components/schemas/Studio"}]}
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
        - {$ref: "#/components/parameters/studios.aliases"}
        - {$ref: "#/components/parameters/studios.aliases.ne"}
        - {$ref: "#/components/parameters/studios.aliases.lt"}
        - {$ref: "#/components/parameters/studios.aliases.lte"}
        - {$ref: "#/components/parameters/studios.aliases.gt"}
        - {$ref: "#/components/parameters/studios.aliases.gte"}
        - {$ref: "#/components/parameters/studios.aliases.contains"}
        - {$ref: "#/components/parameters/studios.aliases.startsWith"}
        - {$ref: "#/components/parameters/studios.aliases.endsWith"}
        - {$ref: "#/components/parameters/studios.aliases.exact"}
        - {$ref: "#/components/parameters/studios.aliases.null"}
        - {$ref: "#/components/parameters/studios.filmCount"}
        - {$ref: "#/components/parameters/studios.filmCount.ne"}
        - {$ref: "#/components/parameters/studios.filmCount.lt"}
        - {$ref: "#/components/parameters/studios.filmCount.lte"}
        - {$ref: "#/components/parameters/studios.filmCount.gt"}
        - {$ref: "#/components/parameters/studios.filmCount.gte"}
        - {$ref: "#/components/parameters/studios.filmCount.null"}
        - {$ref: "#/components/parameters/studios.coProductionCount"}
        - {$ref: "#/components/parameters/studios.coProductionCount.ne"}
        - {$ref: "#/components/parameters/studios.coProductionCount.lt"}
        - {$ref: "#/components/parameters/studios.coProductionCount.lte"}
        - {$ref: "#/components/parameters/studios.coProductionCount.gt"}
        - {$ref: "#/components/parameters/studios.coProductionCount.gte"}
        - {$ref: "#/components/parameters/studios.coProductionCount.null"}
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
        - {$ref: "#/components/parameters/studios.films.titleType"}
        - {$ref: "#/components/parameters/studios.films.tagline"}
        - {$ref: "#/components/parameters/studios.films.alternativeTitles"}
        - {$ref: "#/components/parameters/studios.films.countries"}
        - {$ref: "#/components/parameters/studios.films.languages"}
        - {$ref: "#/components/parameters/studios.films.keywords"}
        - {$ref: "#/components/parameters/studios.films.budget"}
        - {$ref: "#/components/parameters/studios.films.gross"}
        - {$ref: "#/components/parameters/studios.films.voteCount"}
        - {$ref: "#/components/parameters/studios.films.tmdbId"}
        - {$ref: "#/components/parameters/studios.films.studioId"}
        - {$ref: "#/components/parameters/studios.films.characterCount"}
        - {$ref: "#/components/parameters/studios.films.castCount"}
        - {$ref: "#/components/parameters/studios.films.crewCount"}
        - {$ref: "#/components/parameters/studios.films.coStudioCount"}
        - {$ref: "#/components/parameters/studios.films.collectionCount"}
        - {$ref: "#/components/parameters/studios.films.version"}
        - {$ref: "#/components/parameters/studios.films.createdAt"}
        - {$ref: "#/components/parameters/studios.films.updatedAt"}
        - {$ref: "#/components/parameters/studios.coProductions.id"}
        - {$ref: "#/components/parameters/studios.coProductions.title"}
        - {$ref: "#/components/parameters/studios.coProductions.originalTitle"}
        - {$ref: "#/components/parameters/studios.coProductions.releaseYear"}
        - {$ref: "#/components/parameters/studios.coProductions.releaseDate"}
        - {$ref: "#/components/parameters/studios.coProductions.imdbId"}
        - {$ref: "#/components/parameters/studios.coProductions.runtimeMinutes"}
        - {$ref: "#/components/parameters/studios.coProductions.rating"}
        - {$ref: "#/components/parameters/studios.coProductions.contentRating"}
        - {$ref: "#/components/parameters/studios.coProductions.status"}
        - {$ref: "#/components/parameters/studios.coProductions.director"}
        - {$ref: "#/components/parameters/studios.coProductions.genres"}
        - {$ref: "#/components/parameters/studios.coProductions.titleType"}
        - {$ref: "#/components/parameters/studios.coProductions.tagline"}
        - {$ref: "#/components/parameters/studios.coProductions.alternativeTitles"}
        - {$ref: "#/components/parameters/studios.coProductions.countries"}
        - {$ref: "#/components/parameters/studios.coProductions.languages"}
        - {$ref: "#/components/parameters/studios.coProductions.keywords"}
        - {$ref: "#/components/parameters/studios.coProductions.budget"}
        - {$ref: "#/components/parameters/studios.coProductions.gross"}
        - {$ref: "#/components/parameters/studios.coProductions.voteCount"}
        - {$ref: "#/components/parameters/studios.coProductions.tmdbId"}
        - {$ref: "#/components/parameters/studios.coProductions.studioId"}
        - {$ref: "#/components/parameters/studios.coProductions.characterCount"}
        - {$ref: "#/components/parameters/studios.coProductions.castCount"}
        - {$ref: "#/components/parameters/studios.coProductions.crewCount"}
        - {$ref: "#/components/parameters/studios.coProductions.coStudioCount"}
        - {$ref: "#/components/parameters/studios.coProductions.collectionCount"}
        - {$ref: "#/components/parameters/studios.coProductions.version"}
        - {$ref: "#/components/parameters/studios.coProductions.createdAt"}
        - {$ref: "#/components/parameters/studios.coProductions.updatedAt"}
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
        "412": {$ref: "#/components/responses/PreconditionFailed"}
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
        - {$ref: "#/components/parameters/studios.rule-coProductions"}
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
        - {$ref: "#/components/parameters/studios.aliases"}
        - {$ref: "#/components/parameters/studios.aliases.ne"}
        - {$ref: "#/components/parameters/studios.aliases.lt"}
        - {$ref: "#/components/parameters/studios.aliases.lte"}
        - {$ref: "#/components/parameters/studios.aliases.gt"}
        - {$ref: "#/components/parameters/studios.aliases.gte"}
        - {$ref: "#/components/parameters/studios.aliases.contains"}
        - {$ref: "#/components/parameters/studios.aliases.startsWith"}
        - {$ref: "#/components/parameters/studios.aliases.endsWith"}
        - {$ref: "#/components/parameters/studios.aliases.exact"}
        - {$ref: "#/components/parameters/studios.aliases.null"}
        - {$ref: "#/components/parameters/studios.filmCount"}
        - {$ref: "#/components/parameters/studios.filmCount.ne"}
        - {$ref: "#/components/parameters/studios.filmCount.lt"}
        - {$ref: "#/components/parameters/studios.filmCount.lte"}
        - {$ref: "#/components/parameters/studios.filmCount.gt"}
        - {$ref: "#/components/parameters/studios.filmCount.gte"}
        - {$ref: "#/components/parameters/studios.filmCount.null"}
        - {$ref: "#/components/parameters/studios.coProductionCount"}
        - {$ref: "#/components/parameters/studios.coProductionCount.ne"}
        - {$ref: "#/components/parameters/studios.coProductionCount.lt"}
        - {$ref: "#/components/parameters/studios.coProductionCount.lte"}
        - {$ref: "#/components/parameters/studios.coProductionCount.gt"}
        - {$ref: "#/components/parameters/studios.coProductionCount.gte"}
        - {$ref: "#/components/parameters/studios.coProductionCount.null"}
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
        - {$ref: "#/components/parameters/studios.films.titleType"}
        - {$ref: "#/components/parameters/studios.films.tagline"}
        - {$ref: "#/components/parameters/studios.films.alternativeTitles"}
        - {$ref: "#/components/parameters/studios.films.countries"}
        - {$ref: "#/components/parameters/studios.films.languages"}
        - {$ref: "#/components/parameters/studios.films.keywords"}
        - {$ref: "#/components/parameters/studios.films.budget"}
        - {$ref: "#/components/parameters/studios.films.gross"}
        - {$ref: "#/components/parameters/studios.films.voteCount"}
        - {$ref: "#/components/parameters/studios.films.tmdbId"}
        - {$ref: "#/components/parameters/studios.films.studioId"}
        - {$ref: "#/components/parameters/studios.films.characterCount"}
        - {$ref: "#/components/parameters/studios.films.castCount"}
        - {$ref: "#/components/parameters/studios.films.crewCount"}
        - {$ref: "#/components/parameters/studios.films.coStudioCount"}
        - {$ref: "#/components/parameters/studios.films.collectionCount"}
        - {$ref: "#/components/parameters/studios.films.version"}
        - {$ref: "#/components/parameters/studios.films.createdAt"}
        - {$ref: "#/components/parameters/studios.films.updatedAt"}
        - {$ref: "#/components/parameters/studios.coProductions.id"}
        - {$ref: "#/components/parameters/studios.coProductions.title"}
        - {$ref: "#/components/parameters/studios.coProductions.originalTitle"}
        - {$ref: "#/components/parameters/studios.coProductions.releaseYear"}
        - {$ref: "#/components/parameters/studios.coProductions.releaseDate"}
        - {$ref: "#/components/parameters/studios.coProductions.imdbId"}
        - {$ref: "#/components/parameters/studios.coProductions.runtimeMinutes"}
        - {$ref: "#/components/parameters/studios.coProductions.rating"}
        - {$ref: "#/components/parameters/studios.coProductions.contentRating"}
        - {$ref: "#/components/parameters/studios.coProductions.status"}
        - {$ref: "#/components/parameters/studios.coProductions.director"}
        - {$ref: "#/components/parameters/studios.coProductions.genres"}
        - {$ref: "#/components/parameters/studios.coProductions.titleType"}
        - {$ref: "#/components/parameters/studios.coProductions.tagline"}
        - {$ref: "#/components/parameters/studios.coProductions.alternativeTitles"}
        - {$ref: "#/components/parameters/studios.coProductions.countries"}
        - {$ref: "#/components/parameters/studios.coProductions.languages"}
        - {$ref: "#/components/parameters/studios.coProductions.keywords"}
        - {$ref: "#/components/parameters/studios.coProductions.budget"}
        - {$ref: "#/components/parameters/studios.coProductions.gross"}
        - {$ref: "#/components/parameters/studios.coProductions.voteCount"}
        - {$ref: "#/components/parameters/studios.coProductions.tmdbId"}
        - {$ref: "#/components/parameters/studios.coProductions.studioId"}
        - {$ref: "#/components/parameters/studios.coProductions.characterCount"}
        - {$ref: "#/components/parameters/studios.coProductions.castCount"}
        - {$ref: "#/components/parameters/studios.coProductions.crewCount"}
        - {$ref: "#/components/parameters/studios.coProductions.coStudioCount"}
        - {$ref: "#/components/parameters/studios.coProductions.collectionCount"}
        - {$ref: "#/components/parameters/studios.coProductions.version"}
        - {$ref: "#/components/parameters/studios.coProductions.createdAt"}
        - {$ref: "#/components/parameters/studios.coProductions.updatedAt"}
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
        - {$ref: "#/components/parameters/studios.aliases"}
        - {$ref: "#/components/parameters/studios.aliases.ne"}
        - {$ref: "#/components/parameters/studios.aliases.lt"}
        - {$ref: "#/components/parameters/studios.aliases.lte"}
        - {$ref: "#/components/parameters/studios.aliases.gt"}
        - {$ref: "#/components/parameters/studios.aliases.gte"}
        - {$ref: "#/components/parameters/studios.aliases.contains"}
        - {$ref: "#/components/parameters/studios.aliases.startsWith"}
        - {$ref: "#/components/parameters/studios.aliases.endsWith"}
        - {$ref: "#/components/parameters/studios.aliases.exact"}
        - {$ref: "#/components/parameters/studios.aliases.null"}
        - {$ref: "#/components/parameters/studios.filmCount"}
        - {$ref: "#/components/parameters/studios.filmCount.ne"}
        - {$ref: "#/components/parameters/studios.filmCount.lt"}
        - {$ref: "#/components/parameters/studios.filmCount.lte"}
        - {$ref: "#/components/parameters/studios.filmCount.gt"}
        - {$ref: "#/components/parameters/studios.filmCount.gte"}
        - {$ref: "#/components/parameters/studios.filmCount.null"}
        - {$ref: "#/components/parameters/studios.coProductionCount"}
        - {$ref: "#/components/parameters/studios.coProductionCount.ne"}
        - {$ref: "#/components/parameters/studios.coProductionCount.lt"}
        - {$ref: "#/components/parameters/studios.coProductionCount.lte"}
        - {$ref: "#/components/parameters/studios.coProductionCount.gt"}
        - {$ref: "#/components/parameters/studios.coProductionCount.gte"}
        - {$ref: "#/components/parameters/studios.coProductionCount.null"}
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
        - {$ref: "#/components/parameters/studios.films.titleType"}
        - {$ref: "#/components/parameters/studios.films.tagline"}
        - {$ref: "#/components/parameters/studios.films.alternativeTitles"}
        - {$ref: "#/components/parameters/studios.films.countries"}
        - {$ref: "#/components/parameters/studios.films.languages"}
        - {$ref: "#/components/parameters/studios.films.keywords"}
        - {$ref: "#/components/parameters/studios.films.budget"}
        - {$ref: "#/components/parameters/studios.films.gross"}
        - {$ref: "#/components/parameters/studios.films.voteCount"}
        - {$ref: "#/components/parameters/studios.films.tmdbId"}
        - {$ref: "#/components/parameters/studios.films.studioId"}
        - {$ref: "#/components/parameters/studios.films.characterCount"}
        - {$ref: "#/components/parameters/studios.films.castCount"}
        - {$ref: "#/components/parameters/studios.films.crewCount"}
        - {$ref: "#/components/parameters/studios.films.coStudioCount"}
        - {$ref: "#/components/parameters/studios.films.collectionCount"}
        - {$ref: "#/components/parameters/studios.films.version"}
        - {$ref: "#/components/parameters/studios.films.createdAt"}
        - {$ref: "#/components/parameters/studios.films.updatedAt"}
        - {$ref: "#/components/parameters/studios.coProductions.id"}
        - {$ref: "#/components/parameters/studios.coProductions.title"}
        - {$ref: "#/components/parameters/studios.coProductions.originalTitle"}
        - {$ref: "#/components/parameters/studios.coProductions.releaseYear"}
        - {$ref: "#/components/parameters/studios.coProductions.releaseDate"}
        - {$ref: "#/components/parameters/studios.coProductions.imdbId"}
        - {$ref: "#/components/parameters/studios.coProductions.runtimeMinutes"}
        - {$ref: "#/components/parameters/studios.coProductions.rating"}
        - {$ref: "#/components/parameters/studios.coProductions.contentRating"}
        - {$ref: "#/components/parameters/studios.coProductions.status"}
        - {$ref: "#/components/parameters/studios.coProductions.director"}
        - {$ref: "#/components/parameters/studios.coProductions.genres"}
        - {$ref: "#/components/parameters/studios.coProductions.titleType"}
        - {$ref: "#/components/parameters/studios.coProductions.tagline"}
        - {$ref: "#/components/parameters/studios.coProductions.alternativeTitles"}
        - {$ref: "#/components/parameters/studios.coProductions.countries"}
        - {$ref: "#/components/parameters/studios.coProductions.languages"}
        - {$ref: "#/components/parameters/studios.coProductions.keywords"}
        - {$ref: "#/components/parameters/studios.coProductions.budget"}
        - {$ref: "#/components/parameters/studios.coProductions.gross"}
        - {$ref: "#/components/parameters/studios.coProductions.voteCount"}
        - {$ref: "#/components/parameters/studios.coProductions.tmdbId"}
        - {$ref: "#/components/parameters/studios.coProductions.studioId"}
        - {$ref: "#/components/parameters/studios.coProductions.characterCount"}
        - {$ref: "#/components/parameters/studios.coProductions.castCount"}
        - {$ref: "#/components/parameters/studios.coProductions.crewCount"}
        - {$ref: "#/components/parameters/studios.coProductions.coStudioCount"}
        - {$ref: "#/components/parameters/studios.coProductions.collectionCount"}
        - {$ref: "#/components/parameters/studios.coProductions.version"}
        - {$ref: "#/components/parameters/studios.coProductions.createdAt"}
        - {$ref: "#/components/parameters/studios.coProductions.updatedAt"}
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
        "200":
          description: The record.
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholeStudio"}, {$ref: "#/components/schemas/Studio"}]}
        "308": {description: "The record has been merged into the one at `Location`."}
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
      description: "Fields that are left out become unset, or get their defaults. Those that the catalog has added stay. Relationships that are named are replaced."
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
            example: {name: Pixar, country: USA, foundedYear: 1986, aliases: [Pixar Animation Studios]}
      responses:
        "200":
          description: The record.
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholeStudio"}, {$ref: "#/components/schemas/Studio"}]}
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
        "200":
          description: The record.
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholeStudio"}, {$ref: "#/components/schemas/Studio"}]}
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
        - {$ref: "#/components/parameters/studios.rule-coProductions"}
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
  /v1/studios/duplicates:
    get:
      operationId: findStudioDuplicates
      tags: [studios]
      summary: Find duplicates among studios
      description: "The surest come first. At least one record of a pair meets the filters, which are those of the list."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/confidence"}
        - {$ref: "#/components/parameters/limit"}
        - {$ref: "#/components/parameters/offset"}
        - {$ref: "#/components/parameters/total"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      responses:
        "200":
          description: A page.
          content:
            application/json:
              schema:
                type: object
                required: [data, next]
                properties:
                  data:
                    type: array
                    items:
                      type: object
                      required: [records, confidence, reasons]
                      properties:
                        records:
                          type: array
                          items:
                            anyOf: [{$ref: "#/components/schemas/WholeStudio"}, {$ref: "#/components/schemas/Studio"}]
                        confidence: {type: string, enum: [possible, likely, certain]}
                        reasons: {type: array, items: {type: string}}
                  next: {type: [string, "null"]}
                  total: {type: integer, minimum: 0}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  /v1/studios/duplicates/merge:
    post:
      operationId: mergeStudioDuplicates
      tags: [studios]
      summary: Merge all duplicates among studios
      description: "Each group goes into its oldest record, unless it disagrees within itself or cannot be merged."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/confidence"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
      responses:
        "200":
          description: "How many records were merged, and how many were skipped."
          content:
            application/json:
              schema:
                allOf:
                  - type: object
                    required: [merged, skipped, skippedGroups]
                    properties:
                      merged: {type: integer, minimum: 0}
                      skipped: {type: integer, minimum: 0}
                      skippedGroups:
                        type: array
                        items:
                          type: object
                          required: [ids, detail]
                          properties: {ids: {type: array, items: {type: integer, minimum: 1}}, detail: {type: string}}
                        description: The first 100.
                  - {$ref: "#/components/schemas/MergeLosses"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  /v1/studios/duplicates/dismiss:
    post:
      operationId: dismissStudioDuplicates
      tags: [studios]
      summary: Say that two studios differ
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ids]
              properties: {ids: {type: array, items: {type: integer, minimum: 1}, minItems: 2, maxItems: 2}}
              additionalProperties: false
            example: {ids: [1, 2]}
      responses:
        "204": {description: The pair is not offered again.}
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
  "/v1/studios/{id}/merge":
    post:
      operationId: mergeStudio
      tags: [studios]
      summary: Merge other studios into one
      description: "It keeps its values, and takes over their links, their lists and the values that it lacks."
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
            schema:
              type: object
              required: [from]
              properties:
                from: {type: array, items: {type: integer, minimum: 1}, minItems: 1, maxItems: 1000}
                set: {$ref: "#/components/schemas/StudioInput"}
              additionalProperties: false
            example: {from: [2]}
      responses:
        "200":
          description: "The record, and what it could not keep."
          content:
            application/json:
              schema: {allOf: [{$ref: "#/components/schemas/Studio"}, {$ref: "#/components/schemas/MergeLosses"}]}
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
  /v1/studios/stats:
    get:
      operationId: getStudioStatistics
      tags: [studios]
      summary: "Group studios, and sum or average their numbers"
      description: It takes the filters of the list. A record counts once in each of its groups.
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/groupings"}
        - {$ref: "#/components/parameters/minCount"}
        - {$ref: "#/components/parameters/groupOrder"}
        - {$ref: "#/components/parameters/groupLimit"}
        - {$ref: "#/components/parameters/groupFormat"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/sum"}
        - {$ref: "#/components/parameters/avg"}
        - {$ref: "#/components/parameters/min"}
        - {$ref: "#/components/parameters/max"}
      responses:
        "200":
          description: The groups.
          content:
            application/json:
              schema:
                type: object
                required: [data, groupCount]
                properties:
                  data:
                    type: array
                    items:
                      type: object
                      required: [by, count]
                      properties:
                        by: {type: object}
                        count: {type: integer, minimum: 0}
                        sum: {type: object, additionalProperties: {type: [number, "null"]}}
                        avg: {type: object, additionalProperties: {type: [number, "null"]}}
                        min: {type: object, additionalProperties: {type: [number, "null"]}}
                        max: {type: object, additionalProperties: {type: [number, "null"]}}
                  groupCount: {type: integer, minimum: 0}
            text/csv: {schema: {type: string}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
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
        - {$ref: "#/components/parameters/films.titleType"}
        - {$ref: "#/components/parameters/films.titleType.ne"}
        - {$ref: "#/components/parameters/films.titleType.lt"}
        - {$ref: "#/components/parameters/films.titleType.lte"}
        - {$ref: "#/components/parameters/films.titleType.gt"}
        - {$ref: "#/components/parameters/films.titleType.gte"}
        - {$ref: "#/components/parameters/films.titleType.contains"}
        - {$ref: "#/components/parameters/films.titleType.startsWith"}
        - {$ref: "#/components/parameters/films.titleType.endsWith"}
        - {$ref: "#/components/parameters/films.titleType.exact"}
        - {$ref: "#/components/parameters/films.titleType.null"}
        - {$ref: "#/components/parameters/films.tagline"}
        - {$ref: "#/components/parameters/films.tagline.ne"}
        - {$ref: "#/components/parameters/films.tagline.lt"}
        - {$ref: "#/components/parameters/films.tagline.lte"}
        - {$ref: "#/components/parameters/films.tagline.gt"}
        - {$ref: "#/components/parameters/films.tagline.gte"}
        - {$ref: "#/components/parameters/films.tagline.contains"}
        - {$ref: "#/components/parameters/films.tagline.startsWith"}
        - {$ref: "#/components/parameters/films.tagline.endsWith"}
        - {$ref: "#/components/parameters/films.tagline.exact"}
        - {$ref: "#/components/parameters/films.tagline.null"}
        - {$ref: "#/components/parameters/films.alternativeTitles"}
        - {$ref: "#/components/parameters/films.alternativeTitles.ne"}
        - {$ref: "#/components/parameters/films.alternativeTitles.lt"}
        - {$ref: "#/components/parameters/films.alternativeTitles.lte"}
        - {$ref: "#/components/parameters/films.alternativeTitles.gt"}
        - {$ref: "#/components/parameters/films.alternativeTitles.gte"}
        - {$ref: "#/components/parameters/films.alternativeTitles.contains"}
        - {$ref: "#/components/parameters/films.alternativeTitles.startsWith"}
        - {$ref: "#/components/parameters/films.alternativeTitles.endsWith"}
        - {$ref: "#/components/parameters/films.alternativeTitles.exact"}
        - {$ref: "#/components/parameters/films.alternativeTitles.null"}
        - {$ref: "#/components/parameters/films.countries"}
        - {$ref: "#/components/parameters/films.countries.ne"}
        - {$ref: "#/components/parameters/films.countries.lt"}
        - {$ref: "#/components/parameters/films.countries.lte"}
        - {$ref: "#/components/parameters/films.countries.gt"}
        - {$ref: "#/components/parameters/films.countries.gte"}
        - {$ref: "#/components/parameters/films.countries.contains"}
        - {$ref: "#/components/parameters/films.countries.startsWith"}
        - {$ref: "#/components/parameters/films.countries.endsWith"}
        - {$ref: "#/components/parameters/films.countries.exact"}
        - {$ref: "#/components/parameters/films.countries.null"}
        - {$ref: "#/components/parameters/films.languages"}
        - {$ref: "#/components/parameters/films.languages.ne"}
        - {$ref: "#/components/parameters/films.languages.lt"}
        - {$ref: "#/components/parameters/films.languages.lte"}
        - {$ref: "#/components/parameters/films.languages.gt"}
        - {$ref: "#/components/parameters/films.languages.gte"}
        - {$ref: "#/components/parameters/films.languages.contains"}
        - {$ref: "#/components/parameters/films.languages.startsWith"}
        - {$ref: "#/components/parameters/films.languages.endsWith"}
        - {$ref: "#/components/parameters/films.languages.exact"}
        - {$ref: "#/components/parameters/films.languages.null"}
        - {$ref: "#/components/parameters/films.keywords"}
        - {$ref: "#/components/parameters/films.keywords.ne"}
        - {$ref: "#/components/parameters/films.keywords.lt"}
        - {$ref: "#/components/parameters/films.keywords.lte"}
        - {$ref: "#/components/parameters/films.keywords.gt"}
        - {$ref: "#/components/parameters/films.keywords.gte"}
        - {$ref: "#/components/parameters/films.keywords.contains"}
        - {$ref: "#/components/parameters/films.keywords.startsWith"}
        - {$ref: "#/components/parameters/films.keywords.endsWith"}
        - {$ref: "#/components/parameters/films.keywords.exact"}
        - {$ref: "#/components/parameters/films.keywords.null"}
        - {$ref: "#/components/parameters/films.budget"}
        - {$ref: "#/components/parameters/films.budget.ne"}
        - {$ref: "#/components/parameters/films.budget.lt"}
        - {$ref: "#/components/parameters/films.budget.lte"}
        - {$ref: "#/components/parameters/films.budget.gt"}
        - {$ref: "#/components/parameters/films.budget.gte"}
        - {$ref: "#/components/parameters/films.budget.null"}
        - {$ref: "#/components/parameters/films.gross"}
        - {$ref: "#/components/parameters/films.gross.ne"}
        - {$ref: "#/components/parameters/films.gross.lt"}
        - {$ref: "#/components/parameters/films.gross.lte"}
        - {$ref: "#/components/parameters/films.gross.gt"}
        - {$ref: "#/components/parameters/films.gross.gte"}
        - {$ref: "#/components/parameters/films.gross.null"}
        - {$ref: "#/components/parameters/films.voteCount"}
        - {$ref: "#/components/parameters/films.voteCount.ne"}
        - {$ref: "#/components/parameters/films.voteCount.lt"}
        - {$ref: "#/components/parameters/films.voteCount.lte"}
        - {$ref: "#/components/parameters/films.voteCount.gt"}
        - {$ref: "#/components/parameters/films.voteCount.gte"}
        - {$ref: "#/components/parameters/films.voteCount.null"}
        - {$ref: "#/components/parameters/films.tmdbId"}
        - {$ref: "#/components/parameters/films.tmdbId.ne"}
        - {$ref: "#/components/parameters/films.tmdbId.lt"}
        - {$ref: "#/components/parameters/films.tmdbId.lte"}
        - {$ref: "#/components/parameters/films.tmdbId.gt"}
        - {$ref: "#/components/parameters/films.tmdbId.gte"}
        - {$ref: "#/components/parameters/films.tmdbId.null"}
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
        - {$ref: "#/components/parameters/films.crewCount"}
        - {$ref: "#/components/parameters/films.crewCount.ne"}
        - {$ref: "#/components/parameters/films.crewCount.lt"}
        - {$ref: "#/components/parameters/films.crewCount.lte"}
        - {$ref: "#/components/parameters/films.crewCount.gt"}
        - {$ref: "#/components/parameters/films.crewCount.gte"}
        - {$ref: "#/components/parameters/films.crewCount.null"}
        - {$ref: "#/components/parameters/films.coStudioCount"}
        - {$ref: "#/components/parameters/films.coStudioCount.ne"}
        - {$ref: "#/components/parameters/films.coStudioCount.lt"}
        - {$ref: "#/components/parameters/films.coStudioCount.lte"}
        - {$ref: "#/components/parameters/films.coStudioCount.gt"}
        - {$ref: "#/components/parameters/films.coStudioCount.gte"}
        - {$ref: "#/components/parameters/films.coStudioCount.null"}
        - {$ref: "#/components/parameters/films.collectionCount"}
        - {$ref: "#/components/parameters/films.collectionCount.ne"}
        - {$ref: "#/components/parameters/films.collectionCount.lt"}
        - {$ref: "#/components/parameters/films.collectionCount.lte"}
        - {$ref: "#/components/parameters/films.collectionCount.gt"}
        - {$ref: "#/components/parameters/films.collectionCount.gte"}
        - {$ref: "#/components/parameters/films.collectionCount.null"}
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
        - {$ref: "#/components/parameters/films.studio.aliases"}
        - {$ref: "#/components/parameters/films.studio.filmCount"}
        - {$ref: "#/components/parameters/films.studio.coProductionCount"}
        - {$ref: "#/components/parameters/films.studio.version"}
        - {$ref: "#/components/parameters/films.studio.createdAt"}
        - {$ref: "#/components/parameters/films.studio.updatedAt"}
        - {$ref: "#/components/parameters/films.characters.id"}
        - {$ref: "#/components/parameters/films.characters.name"}
        - {$ref: "#/components/parameters/films.characters.voiceActor"}
        - {$ref: "#/components/parameters/films.characters.aliases"}
        - {$ref: "#/components/parameters/films.characters.filmCount"}
        - {$ref: "#/components/parameters/films.characters.version"}
        - {$ref: "#/components/parameters/films.characters.createdAt"}
        - {$ref: "#/components/parameters/films.characters.updatedAt"}
        - {$ref: "#/components/parameters/films.cast.id"}
        - {$ref: "#/components/parameters/films.cast.name"}
        - {$ref: "#/components/parameters/films.cast.birthYear"}
        - {$ref: "#/components/parameters/films.cast.imdbId"}
        - {$ref: "#/components/parameters/films.cast.tmdbId"}
        - {$ref: "#/components/parameters/films.cast.aliases"}
        - {$ref: "#/components/parameters/films.cast.photoUrl"}
        - {$ref: "#/components/parameters/films.cast.filmCount"}
        - {$ref: "#/components/parameters/films.cast.crewFilmCount"}
        - {$ref: "#/components/parameters/films.cast.version"}
        - {$ref: "#/components/parameters/films.cast.createdAt"}
        - {$ref: "#/components/parameters/films.cast.updatedAt"}
        - {$ref: "#/components/parameters/films.artwork.posterUrl"}
        - {$ref: "#/components/parameters/films.artwork.backdropUrl"}
        - {$ref: "#/components/parameters/films.crew.id"}
        - {$ref: "#/components/parameters/films.crew.name"}
        - {$ref: "#/components/parameters/films.crew.birthYear"}
        - {$ref: "#/components/parameters/films.crew.imdbId"}
        - {$ref: "#/components/parameters/films.crew.tmdbId"}
        - {$ref: "#/components/parameters/films.crew.aliases"}
        - {$ref: "#/components/parameters/films.crew.photoUrl"}
        - {$ref: "#/components/parameters/films.crew.filmCount"}
        - {$ref: "#/components/parameters/films.crew.crewFilmCount"}
        - {$ref: "#/components/parameters/films.crew.version"}
        - {$ref: "#/components/parameters/films.crew.createdAt"}
        - {$ref: "#/components/parameters/films.crew.updatedAt"}
        - {$ref: "#/components/parameters/films.coStudios.id"}
        - {$ref: "#/components/parameters/films.coStudios.name"}
        - {$ref: "#/components/parameters/films.coStudios.country"}
        - {$ref: "#/components/parameters/films.coStudios.foundedYear"}
        - {$ref: "#/components/parameters/films.coStudios.aliases"}
        - {$ref: "#/components/parameters/films.coStudios.filmCount"}
        - {$ref: "#/components/parameters/films.coStudios.coProductionCount"}
        - {$ref: "#/components/parameters/films.coStudios.version"}
        - {$ref: "#/components/parameters/films.coStudios.createdAt"}
        - {$ref: "#/components/parameters/films.coStudios.updatedAt"}
        - {$ref: "#/components/parameters/films.collections.id"}
        - {$ref: "#/components/parameters/films.collections.name"}
        - {$ref: "#/components/parameters/films.collections.filmCount"}
        - {$ref: "#/components/parameters/films.collections.version"}
        - {$ref: "#/components/parameters/films.collections.createdAt"}
        - {$ref: "#/components/parameters/films.collections.updatedAt"}
        - {$ref: "#/components/parameters/film.characters-characters.link.billing"}
        - {$ref: "#/components/parameters/film.cast-cast.link.billing"}
        - {$ref: "#/components/parameters/film.cast-cast.link.role"}
        - {$ref: "#/components/parameters/film.crew-crew.link.billing"}
        - {$ref: "#/components/parameters/film.crew-crew.link.jobs"}
        - {$ref: "#/components/parameters/collection.films-collections.link.position"}
      responses:
        "200":
          description: "A page, or every match in another format."
          content:
            application/json: {schema: {$ref: "#/components/schemas/FilmPage"}}
            text/csv: {schema: {type: string}}
            application/x-ndjson: {schema: {}}
        "308": {description: "The record has been merged into the one at `Location`."}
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
              titleType: film
              tagline: "The adventure takes off!"
              alternativeTitles: [Histoire de jouets]
              countries: [USA]
              languages: [English]
              keywords: [toys, friendship]
              budget: 30000000
              gross: 373554033
              voteCount: 1000
              tmdbId: 862
      responses:
        "200":
          description: "The record, which existed."
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholeFilm"}, {$ref: "#/components/schemas/Film"}]}
        "201":
          description: The new record.
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholeFilm"}, {$ref: "#/components/schemas/Film"}]}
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
  "/v1/studios/{id}/coProductions":
    get:
      operationId: listStudioCoProductions
      tags: [studios]
      summary: List a studio's coProductions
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
        - {$ref: "#/components/parameters/films.titleType"}
        - {$ref: "#/components/parameters/films.titleType.ne"}
        - {$ref: "#/components/parameters/films.titleType.lt"}
        - {$ref: "#/components/parameters/films.titleType.lte"}
        - {$ref: "#/components/parameters/films.titleType.gt"}
        - {$ref: "#/components/parameters/films.titleType.gte"}
        - {$ref: "#/components/parameters/films.titleType.contains"}
        - {$ref: "#/components/parameters/films.titleType.startsWith"}
        - {$ref: "#/components/parameters/films.titleType.endsWith"}
        - {$ref: "#/components/parameters/films.titleType.exact"}
        - {$ref: "#/components/parameters/films.titleType.null"}
        - {$ref: "#/components/parameters/films.tagline"}
        - {$ref: "#/components/parameters/films.tagline.ne"}
        - {$ref: "#/components/parameters/films.tagline.lt"}
        - {$ref: "#/components/parameters/films.tagline.lte"}
        - {$ref: "#/components/parameters/films.tagline.gt"}
        - {$ref: "#/components/parameters/films.tagline.gte"}
        - {$ref: "#/components/parameters/films.tagline.contains"}
        - {$ref: "#/components/parameters/films.tagline.startsWith"}
        - {$ref: "#/components/parameters/films.tagline.endsWith"}
        - {$ref: "#/components/parameters/films.tagline.exact"}
        - {$ref: "#/components/parameters/films.tagline.null"}
        - {$ref: "#/components/parameters/films.alternativeTitles"}
        - {$ref: "#/components/parameters/films.alternativeTitles.ne"}
        - {$ref: "#/components/parameters/films.alternativeTitles.lt"}
        - {$ref: "#/components/parameters/films.alternativeTitles.lte"}
        - {$ref: "#/components/parameters/films.alternativeTitles.gt"}
        - {$ref: "#/components/parameters/films.alternativeTitles.gte"}
        - {$ref: "#/components/parameters/films.alternativeTitles.contains"}
        - {$ref: "#/components/parameters/films.alternativeTitles.startsWith"}
        - {$ref: "#/components/parameters/films.alternativeTitles.endsWith"}
        - {$ref: "#/components/parameters/films.alternativeTitles.exact"}
        - {$ref: "#/components/parameters/films.alternativeTitles.null"}
        - {$ref: "#/components/parameters/films.countries"}
        - {$ref: "#/components/parameters/films.countries.ne"}
        - {$ref: "#/components/parameters/films.countries.lt"}
        - {$ref: "#/components/parameters/films.countries.lte"}
        - {$ref: "#/components/parameters/films.countries.gt"}
        - {$ref: "#/components/parameters/films.countries.gte"}
        - {$ref: "#/components/parameters/films.countries.contains"}
        - {$ref: "#/components/parameters/films.countries.startsWith"}
        - {$ref: "#/components/parameters/films.countries.endsWith"}
        - {$ref: "#/components/parameters/films.countries.exact"}
        - {$ref: "#/components/parameters/films.countries.null"}
        - {$ref: "#/components/parameters/films.languages"}
        - {$ref: "#/components/parameters/films.languages.ne"}
        - {$ref: "#/components/parameters/films.languages.lt"}
        - {$ref: "#/components/parameters/films.languages.lte"}
        - {$ref: "#/components/parameters/films.languages.gt"}
        - {$ref: "#/components/parameters/films.languages.gte"}
        - {$ref: "#/components/parameters/films.languages.contains"}
        - {$ref: "#/components/parameters/films.languages.startsWith"}
        - {$ref: "#/components/parameters/films.languages.endsWith"}
        - {$ref: "#/components/parameters/films.languages.exact"}
        - {$ref: "#/components/parameters/films.languages.null"}
        - {$ref: "#/components/parameters/films.keywords"}
        - {$ref: "#/components/parameters/films.keywords.ne"}
        - {$ref: "#/components/parameters/films.keywords.lt"}
        - {$ref: "#/components/parameters/films.keywords.lte"}
        - {$ref: "#/components/parameters/films.keywords.gt"}
        - {$ref: "#/components/parameters/films.keywords.gte"}
        - {$ref: "#/components/parameters/films.keywords.contains"}
        - {$ref: "#/components/parameters/films.keywords.startsWith"}
        - {$ref: "#/components/parameters/films.keywords.endsWith"}
        - {$ref: "#/components/parameters/films.keywords.exact"}
        - {$ref: "#/components/parameters/films.keywords.null"}
        - {$ref: "#/components/parameters/films.budget"}
        - {$ref: "#/components/parameters/films.budget.ne"}
        - {$ref: "#/components/parameters/films.budget.lt"}
        - {$ref: "#/components/parameters/films.budget.lte"}
        - {$ref: "#/components/parameters/films.budget.gt"}
        - {$ref: "#/components/parameters/films.budget.gte"}
        - {$ref: "#/components/parameters/films.budget.null"}
        - {$ref: "#/components/parameters/films.gross"}
        - {$ref: "#/components/parameters/films.gross.ne"}
        - {$ref: "#/components/parameters/films.gross.lt"}
        - {$ref: "#/components/parameters/films.gross.lte"}
        - {$ref: "#/components/parameters/films.gross.gt"}
        - {$ref: "#/components/parameters/films.gross.gte"}
        - {$ref: "#/components/parameters/films.gross.null"}
        - {$ref: "#/components/parameters/films.voteCount"}
        - {$ref: "#/components/parameters/films.voteCount.ne"}
        - {$ref: "#/components/parameters/films.voteCount.lt"}
        - {$ref: "#/components/parameters/films.voteCount.lte"}
        - {$ref: "#/components/parameters/films.voteCount.gt"}
        - {$ref: "#/components/parameters/films.voteCount.gte"}
        - {$ref: "#/components/parameters/films.voteCount.null"}
        - {$ref: "#/components/parameters/films.tmdbId"}
        - {$ref: "#/components/parameters/films.tmdbId.ne"}
        - {$ref: "#/components/parameters/films.tmdbId.lt"}
        - {$ref: "#/components/parameters/films.tmdbId.lte"}
        - {$ref: "#/components/parameters/films.tmdbId.gt"}
        - {$ref: "#/components/parameters/films.tmdbId.gte"}
        - {$ref: "#/components/parameters/films.tmdbId.null"}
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
        - {$ref: "#/components/parameters/films.crewCount"}
        - {$ref: "#/components/parameters/films.crewCount.ne"}
        - {$ref: "#/components/parameters/films.crewCount.lt"}
        - {$ref: "#/components/parameters/films.crewCount.lte"}
        - {$ref: "#/components/parameters/films.crewCount.gt"}
        - {$ref: "#/components/parameters/films.crewCount.gte"}
        - {$ref: "#/components/parameters/films.crewCount.null"}
        - {$ref: "#/components/parameters/films.coStudioCount"}
        - {$ref: "#/components/parameters/films.coStudioCount.ne"}
        - {$ref: "#/components/parameters/films.coStudioCount.lt"}
        - {$ref: "#/components/parameters/films.coStudioCount.lte"}
        - {$ref: "#/components/parameters/films.coStudioCount.gt"}
        - {$ref: "#/components/parameters/films.coStudioCount.gte"}
        - {$ref: "#/components/parameters/films.coStudioCount.null"}
        - {$ref: "#/components/parameters/films.collectionCount"}
        - {$ref: "#/components/parameters/films.collectionCount.ne"}
        - {$ref: "#/components/parameters/films.collectionCount.lt"}
        - {$ref: "#/components/parameters/films.collectionCount.lte"}
        - {$ref: "#/components/parameters/films.collectionCount.gt"}
        - {$ref: "#/components/parameters/films.collectionCount.gte"}
        - {$ref: "#/components/parameters/films.collectionCount.null"}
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
        - {$ref: "#/components/parameters/films.studio.aliases"}
        - {$ref: "#/components/parameters/films.studio.filmCount"}
        - {$ref: "#/components/parameters/films.studio.coProductionCount"}
        - {$ref: "#/components/parameters/films.studio.version"}
        - {$ref: "#/components/parameters/films.studio.createdAt"}
        - {$ref: "#/components/parameters/films.studio.updatedAt"}
        - {$ref: "#/components/parameters/films.characters.id"}
        - {$ref: "#/components/parameters/films.characters.name"}
        - {$ref: "#/components/parameters/films.characters.voiceActor"}
        - {$ref: "#/components/parameters/films.characters.aliases"}
        - {$ref: "#/components/parameters/films.characters.filmCount"}
        - {$ref: "#/components/parameters/films.characters.version"}
        - {$ref: "#/components/parameters/films.characters.createdAt"}
        - {$ref: "#/components/parameters/films.characters.updatedAt"}
        - {$ref: "#/components/parameters/films.cast.id"}
        - {$ref: "#/components/parameters/films.cast.name"}
        - {$ref: "#/components/parameters/films.cast.birthYear"}
        - {$ref: "#/components/parameters/films.cast.imdbId"}
        - {$ref: "#/components/parameters/films.cast.tmdbId"}
        - {$ref: "#/components/parameters/films.cast.aliases"}
        - {$ref: "#/components/parameters/films.cast.photoUrl"}
        - {$ref: "#/components/parameters/films.cast.filmCount"}
        - {$ref: "#/components/parameters/films.cast.crewFilmCount"}
        - {$ref: "#/components/parameters/films.cast.version"}
        - {$ref: "#/components/parameters/films.cast.createdAt"}
        - {$ref: "#/components/parameters/films.cast.updatedAt"}
        - {$ref: "#/components/parameters/films.artwork.posterUrl"}
        - {$ref: "#/components/parameters/films.artwork.backdropUrl"}
        - {$ref: "#/components/parameters/films.crew.id"}
        - {$ref: "#/components/parameters/films.crew.name"}
        - {$ref: "#/components/parameters/films.crew.birthYear"}
        - {$ref: "#/components/parameters/films.crew.imdbId"}
        - {$ref: "#/components/parameters/films.crew.tmdbId"}
        - {$ref: "#/components/parameters/films.crew.aliases"}
        - {$ref: "#/components/parameters/films.crew.photoUrl"}
        - {$ref: "#/components/parameters/films.crew.filmCount"}
        - {$ref: "#/components/parameters/films.crew.crewFilmCount"}
        - {$ref: "#/components/parameters/films.crew.version"}
        - {$ref: "#/components/parameters/films.crew.createdAt"}
        - {$ref: "#/components/parameters/films.crew.updatedAt"}
        - {$ref: "#/components/parameters/films.coStudios.id"}
        - {$ref: "#/components/parameters/films.coStudios.name"}
        - {$ref: "#/components/parameters/films.coStudios.country"}
        - {$ref: "#/components/parameters/films.coStudios.foundedYear"}
        - {$ref: "#/components/parameters/films.coStudios.aliases"}
        - {$ref: "#/components/parameters/films.coStudios.filmCount"}
        - {$ref: "#/components/parameters/films.coStudios.coProductionCount"}
        - {$ref: "#/components/parameters/films.coStudios.version"}
        - {$ref: "#/components/parameters/films.coStudios.createdAt"}
        - {$ref: "#/components/parameters/films.coStudios.updatedAt"}
        - {$ref: "#/components/parameters/films.collections.id"}
        - {$ref: "#/components/parameters/films.collections.name"}
        - {$ref: "#/components/parameters/films.collections.filmCount"}
        - {$ref: "#/components/parameters/films.collections.version"}
        - {$ref: "#/components/parameters/films.collections.createdAt"}
        - {$ref: "#/components/parameters/films.collections.updatedAt"}
        - {$ref: "#/components/parameters/film.characters-characters.link.billing"}
        - {$ref: "#/components/parameters/film.cast-cast.link.billing"}
        - {$ref: "#/components/parameters/film.cast-cast.link.role"}
        - {$ref: "#/components/parameters/film.crew-crew.link.billing"}
        - {$ref: "#/components/parameters/film.crew-crew.link.jobs"}
        - {$ref: "#/components/parameters/collection.films-collections.link.position"}
      responses:
        "200":
          description: "A page, or every match in another format."
          content:
            application/json: {schema: {$ref: "#/components/schemas/FilmPage"}}
            text/csv: {schema: {type: string}}
            application/x-ndjson: {schema: {}}
        "308": {description: "The record has been merged into the one at `Location`."}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: addToStudioCoProductions
      tags: [studios]
      summary: Add to a studio's coProductions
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
              titleType: film
              tagline: "The adventure takes off!"
              alternativeTitles: [Histoire de jouets]
              countries: [USA]
              languages: [English]
              keywords: [toys, friendship]
              budget: 30000000
              gross: 373554033
              voteCount: 1000
              tmdbId: 862
      responses:
        "200":
          description: "The record, which existed."
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholeFilm"}, {$ref: "#/components/schemas/Film"}]}
        "201":
          description: The new record.
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholeFilm"}, {$ref: "#/components/schemas/Film"}]}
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
      operationId: replaceStudioCoProductions
      tags: [studios]
      summary: Replace a studio's coProductions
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
  "/v1/studios/{id}/coProductions/{otherId}":
    put:
      operationId: linkStudioCoProductions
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
      requestBody: {required: false, content: {application/json: {schema: {$ref: "#/components/schemas/Link"}}}}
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
      operationId: unlinkStudioCoProductions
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
        - {$ref: "#/components/parameters/films.titleType"}
        - {$ref: "#/components/parameters/films.titleType.ne"}
        - {$ref: "#/components/parameters/films.titleType.lt"}
        - {$ref: "#/components/parameters/films.titleType.lte"}
        - {$ref: "#/components/parameters/films.titleType.gt"}
        - {$ref: "#/components/parameters/films.titleType.gte"}
        - {$ref: "#/components/parameters/films.titleType.contains"}
        - {$ref: "#/components/parameters/films.titleType.startsWith"}
        - {$ref: "#/components/parameters/films.titleType.endsWith"}
        - {$ref: "#/components/parameters/films.titleType.exact"}
        - {$ref: "#/components/parameters/films.titleType.null"}
        - {$ref: "#/components/parameters/films.tagline"}
        - {$ref: "#/components/parameters/films.tagline.ne"}
        - {$ref: "#/components/parameters/films.tagline.lt"}
        - {$ref: "#/components/parameters/films.tagline.lte"}
        - {$ref: "#/components/parameters/films.tagline.gt"}
        - {$ref: "#/components/parameters/films.tagline.gte"}
        - {$ref: "#/components/parameters/films.tagline.contains"}
        - {$ref: "#/components/parameters/films.tagline.startsWith"}
        - {$ref: "#/components/parameters/films.tagline.endsWith"}
        - {$ref: "#/components/parameters/films.tagline.exact"}
        - {$ref: "#/components/parameters/films.tagline.null"}
        - {$ref: "#/components/parameters/films.alternativeTitles"}
        - {$ref: "#/components/parameters/films.alternativeTitles.ne"}
        - {$ref: "#/components/parameters/films.alternativeTitles.lt"}
        - {$ref: "#/components/parameters/films.alternativeTitles.lte"}
        - {$ref: "#/components/parameters/films.alternativeTitles.gt"}
        - {$ref: "#/components/parameters/films.alternativeTitles.gte"}
        - {$ref: "#/components/parameters/films.alternativeTitles.contains"}
        - {$ref: "#/components/parameters/films.alternativeTitles.startsWith"}
        - {$ref: "#/components/parameters/films.alternativeTitles.endsWith"}
        - {$ref: "#/components/parameters/films.alternativeTitles.exact"}
        - {$ref: "#/components/parameters/films.alternativeTitles.null"}
        - {$ref: "#/components/parameters/films.countries"}
        - {$ref: "#/components/parameters/films.countries.ne"}
        - {$ref: "#/components/parameters/films.countries.lt"}
        - {$ref: "#/components/parameters/films.countries.lte"}
        - {$ref: "#/components/parameters/films.countries.gt"}
        - {$ref: "#/components/parameters/films.countries.gte"}
        - {$ref: "#/components/parameters/films.countries.contains"}
        - {$ref: "#/components/parameters/films.countries.startsWith"}
        - {$ref: "#/components/parameters/films.countries.endsWith"}
        - {$ref: "#/components/parameters/films.countries.exact"}
        - {$ref: "#/components/parameters/films.countries.null"}
        - {$ref: "#/components/parameters/films.languages"}
        - {$ref: "#/components/parameters/films.languages.ne"}
        - {$ref: "#/components/parameters/films.languages.lt"}
        - {$ref: "#/components/parameters/films.languages.lte"}
        - {$ref: "#/components/parameters/films.languages.gt"}
        - {$ref: "#/components/parameters/films.languages.gte"}
        - {$ref: "#/components/parameters/films.languages.contains"}
        - {$ref: "#/components/parameters/films.languages.startsWith"}
        - {$ref: "#/components/parameters/films.languages.endsWith"}
        - {$ref: "#/components/parameters/films.languages.exact"}
        - {$ref: "#/components/parameters/films.languages.null"}
        - {$ref: "#/components/parameters/films.keywords"}
        - {$ref: "#/components/parameters/films.keywords.ne"}
        - {$ref: "#/components/parameters/films.keywords.lt"}
        - {$ref: "#/components/parameters/films.keywords.lte"}
        - {$ref: "#/components/parameters/films.keywords.gt"}
        - {$ref: "#/components/parameters/films.keywords.gte"}
        - {$ref: "#/components/parameters/films.keywords.contains"}
        - {$ref: "#/components/parameters/films.keywords.startsWith"}
        - {$ref: "#/components/parameters/films.keywords.endsWith"}
        - {$ref: "#/components/parameters/films.keywords.exact"}
        - {$ref: "#/components/parameters/films.keywords.null"}
        - {$ref: "#/components/parameters/films.budget"}
        - {$ref: "#/components/parameters/films.budget.ne"}
        - {$ref: "#/components/parameters/films.budget.lt"}
        - {$ref: "#/components/parameters/films.budget.lte"}
        - {$ref: "#/components/parameters/films.budget.gt"}
        - {$ref: "#/components/parameters/films.budget.gte"}
        - {$ref: "#/components/parameters/films.budget.null"}
        - {$ref: "#/components/parameters/films.gross"}
        - {$ref: "#/components/parameters/films.gross.ne"}
        - {$ref: "#/components/parameters/films.gross.lt"}
        - {$ref: "#/components/parameters/films.gross.lte"}
        - {$ref: "#/components/parameters/films.gross.gt"}
        - {$ref: "#/components/parameters/films.gross.gte"}
        - {$ref: "#/components/parameters/films.gross.null"}
        - {$ref: "#/components/parameters/films.voteCount"}
        - {$ref: "#/components/parameters/films.voteCount.ne"}
        - {$ref: "#/components/parameters/films.voteCount.lt"}
        - {$ref: "#/components/parameters/films.voteCount.lte"}
        - {$ref: "#/components/parameters/films.voteCount.gt"}
        - {$ref: "#/components/parameters/films.voteCount.gte"}
        - {$ref: "#/components/parameters/films.voteCount.null"}
        - {$ref: "#/components/parameters/films.tmdbId"}
        - {$ref: "#/components/parameters/films.tmdbId.ne"}
        - {$ref: "#/components/parameters/films.tmdbId.lt"}
        - {$ref: "#/components/parameters/films.tmdbId.lte"}
        - {$ref: "#/components/parameters/films.tmdbId.gt"}
        - {$ref: "#/components/parameters/films.tmdbId.gte"}
        - {$ref: "#/components/parameters/films.tmdbId.null"}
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
        - {$ref: "#/components/parameters/films.crewCount"}
        - {$ref: "#/components/parameters/films.crewCount.ne"}
        - {$ref: "#/components/parameters/films.crewCount.lt"}
        - {$ref: "#/components/parameters/films.crewCount.lte"}
        - {$ref: "#/components/parameters/films.crewCount.gt"}
        - {$ref: "#/components/parameters/films.crewCount.gte"}
        - {$ref: "#/components/parameters/films.crewCount.null"}
        - {$ref: "#/components/parameters/films.coStudioCount"}
        - {$ref: "#/components/parameters/films.coStudioCount.ne"}
        - {$ref: "#/components/parameters/films.coStudioCount.lt"}
        - {$ref: "#/components/parameters/films.coStudioCount.lte"}
        - {$ref: "#/components/parameters/films.coStudioCount.gt"}
        - {$ref: "#/components/parameters/films.coStudioCount.gte"}
        - {$ref: "#/components/parameters/films.coStudioCount.null"}
        - {$ref: "#/components/parameters/films.collectionCount"}
        - {$ref: "#/components/parameters/films.collectionCount.ne"}
        - {$ref: "#/components/parameters/films.collectionCount.lt"}
        - {$ref: "#/components/parameters/films.collectionCount.lte"}
        - {$ref: "#/components/parameters/films.collectionCount.gt"}
        - {$ref: "#/components/parameters/films.collectionCount.gte"}
        - {$ref: "#/components/parameters/films.collectionCount.null"}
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
        - {$ref: "#/components/parameters/films.studio.aliases"}
        - {$ref: "#/components/parameters/films.studio.filmCount"}
        - {$ref: "#/components/parameters/films.studio.coProductionCount"}
        - {$ref: "#/components/parameters/films.studio.version"}
        - {$ref: "#/components/parameters/films.studio.createdAt"}
        - {$ref: "#/components/parameters/films.studio.updatedAt"}
        - {$ref: "#/components/parameters/films.characters.id"}
        - {$ref: "#/components/parameters/films.characters.name"}
        - {$ref: "#/components/parameters/films.characters.voiceActor"}
        - {$ref: "#/components/parameters/films.characters.aliases"}
        - {$ref: "#/components/parameters/films.characters.filmCount"}
        - {$ref: "#/components/parameters/films.characters.version"}
        - {$ref: "#/components/parameters/films.characters.createdAt"}
        - {$ref: "#/components/parameters/films.characters.updatedAt"}
        - {$ref: "#/components/parameters/films.cast.id"}
        - {$ref: "#/components/parameters/films.cast.name"}
        - {$ref: "#/components/parameters/films.cast.birthYear"}
        - {$ref: "#/components/parameters/films.cast.imdbId"}
        - {$ref: "#/components/parameters/films.cast.tmdbId"}
        - {$ref: "#/components/parameters/films.cast.aliases"}
        - {$ref: "#/components/parameters/films.cast.photoUrl"}
        - {$ref: "#/components/parameters/films.cast.filmCount"}
        - {$ref: "#/components/parameters/films.cast.crewFilmCount"}
        - {$ref: "#/components/parameters/films.cast.version"}
        - {$ref: "#/components/parameters/films.cast.createdAt"}
        - {$ref: "#/components/parameters/films.cast.updatedAt"}
        - {$ref: "#/components/parameters/films.artwork.posterUrl"}
        - {$ref: "#/components/parameters/films.artwork.backdropUrl"}
        - {$ref: "#/components/parameters/films.crew.id"}
        - {$ref: "#/components/parameters/films.crew.name"}
        - {$ref: "#/components/parameters/films.crew.birthYear"}
        - {$ref: "#/components/parameters/films.crew.imdbId"}
        - {$ref: "#/components/parameters/films.crew.tmdbId"}
        - {$ref: "#/components/parameters/films.crew.aliases"}
        - {$ref: "#/components/parameters/films.crew.photoUrl"}
        - {$ref: "#/components/parameters/films.crew.filmCount"}
        - {$ref: "#/components/parameters/films.crew.crewFilmCount"}
        - {$ref: "#/components/parameters/films.crew.version"}
        - {$ref: "#/components/parameters/films.crew.createdAt"}
        - {$ref: "#/components/parameters/films.crew.updatedAt"}
        - {$ref: "#/components/parameters/films.coStudios.id"}
        - {$ref: "#/components/parameters/films.coStudios.name"}
        - {$ref: "#/components/parameters/films.coStudios.country"}
        - {$ref: "#/components/parameters/films.coStudios.foundedYear"}
        - {$ref: "#/components/parameters/films.coStudios.aliases"}
        - {$ref: "#/components/parameters/films.coStudios.filmCount"}
        - {$ref: "#/components/parameters/films.coStudios.coProductionCount"}
        - {$ref: "#/components/parameters/films.coStudios.version"}
        - {$ref: "#/components/parameters/films.coStudios.createdAt"}
        - {$ref: "#/components/parameters/films.coStudios.updatedAt"}
        - {$ref: "#/components/parameters/films.collections.id"}
        - {$ref: "#/components/parameters/films.collections.name"}
        - {$ref: "#/components/parameters/films.collections.filmCount"}
        - {$ref: "#/components/parameters/films.collections.version"}
        - {$ref: "#/components/parameters/films.collections.createdAt"}
        - {$ref: "#/components/parameters/films.collections.updatedAt"}
        - {$ref: "#/components/parameters/film.characters-characters.link.billing"}
        - {$ref: "#/components/parameters/film.cast-cast.link.billing"}
        - {$ref: "#/components/parameters/film.cast-cast.link.role"}
        - {$ref: "#/components/parameters/film.crew-crew.link.billing"}
        - {$ref: "#/components/parameters/film.crew-crew.link.jobs"}
        - {$ref: "#/components/parameters/collection.films-collections.link.position"}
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
      description: "The body may hold related records, three deep. With a known `imdbId` it updates that record instead, and needs no other field. With a known `tmdbId` it updates that record instead, and needs no other field."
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
              titleType: film
              tagline: "The adventure takes off!"
              alternativeTitles: [Histoire de jouets]
              countries: [USA]
              languages: [English]
              keywords: [toys, friendship]
              budget: 30000000
              gross: 373554033
              voteCount: 1000
              tmdbId: 862
      responses:
        "200":
          description: "The known record, updated."
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholeFilm"}, {$ref: "#/components/schemas/Film"}]}
        "201":
          description: The new record.
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholeFilm"}, {$ref: "#/components/schemas/Film"}]}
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
        - {$ref: "#/components/parameters/films.titleType"}
        - {$ref: "#/components/parameters/films.titleType.ne"}
        - {$ref: "#/components/parameters/films.titleType.lt"}
        - {$ref: "#/components/parameters/films.titleType.lte"}
        - {$ref: "#/components/parameters/films.titleType.gt"}
        - {$ref: "#/components/parameters/films.titleType.gte"}
        - {$ref: "#/components/parameters/films.titleType.contains"}
        - {$ref: "#/components/parameters/films.titleType.startsWith"}
        - {$ref: "#/components/parameters/films.titleType.endsWith"}
        - {$ref: "#/components/parameters/films.titleType.exact"}
        - {$ref: "#/components/parameters/films.titleType.null"}
        - {$ref: "#/components/parameters/films.tagline"}
        - {$ref: "#/components/parameters/films.tagline.ne"}
        - {$ref: "#/components/parameters/films.tagline.lt"}
        - {$ref: "#/components/parameters/films.tagline.lte"}
        - {$ref: "#/components/parameters/films.tagline.gt"}
        - {$ref: "#/components/parameters/films.tagline.gte"}
        - {$ref: "#/components/parameters/films.tagline.contains"}
        - {$ref: "#/components/parameters/films.tagline.startsWith"}
        - {$ref: "#/components/parameters/films.tagline.endsWith"}
        - {$ref: "#/components/parameters/films.tagline.exact"}
        - {$ref: "#/components/parameters/films.tagline.null"}
        - {$ref: "#/components/parameters/films.alternativeTitles"}
        - {$ref: "#/components/parameters/films.alternativeTitles.ne"}
        - {$ref: "#/components/parameters/films.alternativeTitles.lt"}
        - {$ref: "#/components/parameters/films.alternativeTitles.lte"}
        - {$ref: "#/components/parameters/films.alternativeTitles.gt"}
        - {$ref: "#/components/parameters/films.alternativeTitles.gte"}
        - {$ref: "#/components/parameters/films.alternativeTitles.contains"}
        - {$ref: "#/components/parameters/films.alternativeTitles.startsWith"}
        - {$ref: "#/components/parameters/films.alternativeTitles.endsWith"}
        - {$ref: "#/components/parameters/films.alternativeTitles.exact"}
        - {$ref: "#/components/parameters/films.alternativeTitles.null"}
        - {$ref: "#/components/parameters/films.countries"}
        - {$ref: "#/components/parameters/films.countries.ne"}
        - {$ref: "#/components/parameters/films.countries.lt"}
        - {$ref: "#/components/parameters/films.countries.lte"}
        - {$ref: "#/components/parameters/films.countries.gt"}
        - {$ref: "#/components/parameters/films.countries.gte"}
        - {$ref: "#/components/parameters/films.countries.contains"}
        - {$ref: "#/components/parameters/films.countries.startsWith"}
        - {$ref: "#/components/parameters/films.countries.endsWith"}
        - {$ref: "#/components/parameters/films.countries.exact"}
        - {$ref: "#/components/parameters/films.countries.null"}
        - {$ref: "#/components/parameters/films.languages"}
        - {$ref: "#/components/parameters/films.languages.ne"}
        - {$ref: "#/components/parameters/films.languages.lt"}
        - {$ref: "#/components/parameters/films.languages.lte"}
        - {$ref: "#/components/parameters/films.languages.gt"}
        - {$ref: "#/components/parameters/films.languages.gte"}
        - {$ref: "#/components/parameters/films.languages.contains"}
        - {$ref: "#/components/parameters/films.languages.startsWith"}
        - {$ref: "#/components/parameters/films.languages.endsWith"}
        - {$ref: "#/components/parameters/films.languages.exact"}
        - {$ref: "#/components/parameters/films.languages.null"}
        - {$ref: "#/components/parameters/films.keywords"}
        - {$ref: "#/components/parameters/films.keywords.ne"}
        - {$ref: "#/components/parameters/films.keywords.lt"}
        - {$ref: "#/components/parameters/films.keywords.lte"}
        - {$ref: "#/components/parameters/films.keywords.gt"}
        - {$ref: "#/components/parameters/films.keywords.gte"}
        - {$ref: "#/components/parameters/films.keywords.contains"}
        - {$ref: "#/components/parameters/films.keywords.startsWith"}
        - {$ref: "#/components/parameters/films.keywords.endsWith"}
        - {$ref: "#/components/parameters/films.keywords.exact"}
        - {$ref: "#/components/parameters/films.keywords.null"}
        - {$ref: "#/components/parameters/films.budget"}
        - {$ref: "#/components/parameters/films.budget.ne"}
        - {$ref: "#/components/parameters/films.budget.lt"}
        - {$ref: "#/components/parameters/films.budget.lte"}
        - {$ref: "#/components/parameters/films.budget.gt"}
        - {$ref: "#/components/parameters/films.budget.gte"}
        - {$ref: "#/components/parameters/films.budget.null"}
        - {$ref: "#/components/parameters/films.gross"}
        - {$ref: "#/components/parameters/films.gross.ne"}
        - {$ref: "#/components/parameters/films.gross.lt"}
        - {$ref: "#/components/parameters/films.gross.lte"}
        - {$ref: "#/components/parameters/films.gross.gt"}
        - {$ref: "#/components/parameters/films.gross.gte"}
        - {$ref: "#/components/parameters/films.gross.null"}
        - {$ref: "#/components/parameters/films.voteCount"}
        - {$ref: "#/components/parameters/films.voteCount.ne"}
        - {$ref: "#/components/parameters/films.voteCount.lt"}
        - {$ref: "#/components/parameters/films.voteCount.lte"}
        - {$ref: "#/components/parameters/films.voteCount.gt"}
        - {$ref: "#/components/parameters/films.voteCount.gte"}
        - {$ref: "#/components/parameters/films.voteCount.null"}
        - {$ref: "#/components/parameters/films.tmdbId"}
        - {$ref: "#/components/parameters/films.tmdbId.ne"}
        - {$ref: "#/components/parameters/films.tmdbId.lt"}
        - {$ref: "#/components/parameters/films.tmdbId.lte"}
        - {$ref: "#/components/parameters/films.tmdbId.gt"}
        - {$ref: "#/components/parameters/films.tmdbId.gte"}
        - {$ref: "#/components/parameters/films.tmdbId.null"}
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
        - {$ref: "#/components/parameters/films.crewCount"}
        - {$ref: "#/components/parameters/films.crewCount.ne"}
        - {$ref: "#/components/parameters/films.crewCount.lt"}
        - {$ref: "#/components/parameters/films.crewCount.lte"}
        - {$ref: "#/components/parameters/films.crewCount.gt"}
        - {$ref: "#/components/parameters/films.crewCount.gte"}
        - {$ref: "#/components/parameters/films.crewCount.null"}
        - {$ref: "#/components/parameters/films.coStudioCount"}
        - {$ref: "#/components/parameters/films.coStudioCount.ne"}
        - {$ref: "#/components/parameters/films.coStudioCount.lt"}
        - {$ref: "#/components/parameters/films.coStudioCount.lte"}
        - {$ref: "#/components/parameters/films.coStudioCount.gt"}
        - {$ref: "#/components/parameters/films.coStudioCount.gte"}
        - {$ref: "#/components/parameters/films.coStudioCount.null"}
        - {$ref: "#/components/parameters/films.collectionCount"}
        - {$ref: "#/components/parameters/films.collectionCount.ne"}
        - {$ref: "#/components/parameters/films.collectionCount.lt"}
        - {$ref: "#/components/parameters/films.collectionCount.lte"}
        - {$ref: "#/components/parameters/films.collectionCount.gt"}
        - {$ref: "#/components/parameters/films.collectionCount.gte"}
        - {$ref: "#/components/parameters/films.collectionCount.null"}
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
        - {$ref: "#/components/parameters/films.studio.aliases"}
        - {$ref: "#/components/parameters/films.studio.filmCount"}
        - {$ref: "#/components/parameters/films.studio.coProductionCount"}
        - {$ref: "#/components/parameters/films.studio.version"}
        - {$ref: "#/components/parameters/films.studio.createdAt"}
        - {$ref: "#/components/parameters/films.studio.updatedAt"}
        - {$ref: "#/components/parameters/films.characters.id"}
        - {$ref: "#/components/parameters/films.characters.name"}
        - {$ref: "#/components/parameters/films.characters.voiceActor"}
        - {$ref: "#/components/parameters/films.characters.aliases"}
        - {$ref: "#/components/parameters/films.characters.filmCount"}
        - {$ref: "#/components/parameters/films.characters.version"}
        - {$ref: "#/components/parameters/films.characters.createdAt"}
        - {$ref: "#/components/parameters/films.characters.updatedAt"}
        - {$ref: "#/components/parameters/films.cast.id"}
        - {$ref: "#/components/parameters/films.cast.name"}
        - {$ref: "#/components/parameters/films.cast.birthYear"}
        - {$ref: "#/components/parameters/films.cast.imdbId"}
        - {$ref: "#/components/parameters/films.cast.tmdbId"}
        - {$ref: "#/components/parameters/films.cast.aliases"}
        - {$ref: "#/components/parameters/films.cast.photoUrl"}
        - {$ref: "#/components/parameters/films.cast.filmCount"}
        - {$ref: "#/components/parameters/films.cast.crewFilmCount"}
        - {$ref: "#/components/parameters/films.cast.version"}
        - {$ref: "#/components/parameters/films.cast.createdAt"}
        - {$ref: "#/components/parameters/films.cast.updatedAt"}
        - {$ref: "#/components/parameters/films.artwork.posterUrl"}
        - {$ref: "#/components/parameters/films.artwork.backdropUrl"}
        - {$ref: "#/components/parameters/films.crew.id"}
        - {$ref: "#/components/parameters/films.crew.name"}
        - {$ref: "#/components/parameters/films.crew.birthYear"}
        - {$ref: "#/components/parameters/films.crew.imdbId"}
        - {$ref: "#/components/parameters/films.crew.tmdbId"}
        - {$ref: "#/components/parameters/films.crew.aliases"}
        - {$ref: "#/components/parameters/films.crew.photoUrl"}
        - {$ref: "#/components/parameters/films.crew.filmCount"}
        - {$ref: "#/components/parameters/films.crew.crewFilmCount"}
        - {$ref: "#/components/parameters/films.crew.version"}
        - {$ref: "#/components/parameters/films.crew.createdAt"}
        - {$ref: "#/components/parameters/films.crew.updatedAt"}
        - {$ref: "#/components/parameters/films.coStudios.id"}
        - {$ref: "#/components/parameters/films.coStudios.name"}
        - {$ref: "#/components/parameters/films.coStudios.country"}
        - {$ref: "#/components/parameters/films.coStudios.foundedYear"}
        - {$ref: "#/components/parameters/films.coStudios.aliases"}
        - {$ref: "#/components/parameters/films.coStudios.filmCount"}
        - {$ref: "#/components/parameters/films.coStudios.coProductionCount"}
        - {$ref: "#/components/parameters/films.coStudios.version"}
        - {$ref: "#/components/parameters/films.coStudios.createdAt"}
        - {$ref: "#/components/parameters/films.coStudios.updatedAt"}
        - {$ref: "#/components/parameters/films.collections.id"}
        - {$ref: "#/components/parameters/films.collections.name"}
        - {$ref: "#/components/parameters/films.collections.filmCount"}
        - {$ref: "#/components/parameters/films.collections.version"}
        - {$ref: "#/components/parameters/films.collections.createdAt"}
        - {$ref: "#/components/parameters/films.collections.updatedAt"}
        - {$ref: "#/components/parameters/film.characters-characters.link.billing"}
        - {$ref: "#/components/parameters/film.cast-cast.link.billing"}
        - {$ref: "#/components/parameters/film.cast-cast.link.role"}
        - {$ref: "#/components/parameters/film.crew-crew.link.billing"}
        - {$ref: "#/components/parameters/film.crew-crew.link.jobs"}
        - {$ref: "#/components/parameters/collection.films-collections.link.position"}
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
        "412": {$ref: "#/components/responses/PreconditionFailed"}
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
        - {$ref: "#/components/parameters/films.rule-crew"}
        - {$ref: "#/components/parameters/films.rule-coStudios"}
        - {$ref: "#/components/parameters/films.rule-collections"}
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
        - {$ref: "#/components/parameters/films.titleType"}
        - {$ref: "#/components/parameters/films.titleType.ne"}
        - {$ref: "#/components/parameters/films.titleType.lt"}
        - {$ref: "#/components/parameters/films.titleType.lte"}
        - {$ref: "#/components/parameters/films.titleType.gt"}
        - {$ref: "#/components/parameters/films.titleType.gte"}
        - {$ref: "#/components/parameters/films.titleType.contains"}
        - {$ref: "#/components/parameters/films.titleType.startsWith"}
        - {$ref: "#/components/parameters/films.titleType.endsWith"}
        - {$ref: "#/components/parameters/films.titleType.exact"}
        - {$ref: "#/components/parameters/films.titleType.null"}
        - {$ref: "#/components/parameters/films.tagline"}
        - {$ref: "#/components/parameters/films.tagline.ne"}
        - {$ref: "#/components/parameters/films.tagline.lt"}
        - {$ref: "#/components/parameters/films.tagline.lte"}
        - {$ref: "#/components/parameters/films.tagline.gt"}
        - {$ref: "#/components/parameters/films.tagline.gte"}
        - {$ref: "#/components/parameters/films.tagline.contains"}
        - {$ref: "#/components/parameters/films.tagline.startsWith"}
        - {$ref: "#/components/parameters/films.tagline.endsWith"}
        - {$ref: "#/components/parameters/films.tagline.exact"}
        - {$ref: "#/components/parameters/films.tagline.null"}
        - {$ref: "#/components/parameters/films.alternativeTitles"}
        - {$ref: "#/components/parameters/films.alternativeTitles.ne"}
        - {$ref: "#/components/parameters/films.alternativeTitles.lt"}
        - {$ref: "#/components/parameters/films.alternativeTitles.lte"}
        - {$ref: "#/components/parameters/films.alternativeTitles.gt"}
        - {$ref: "#/components/parameters/films.alternativeTitles.gte"}
        - {$ref: "#/components/parameters/films.alternativeTitles.contains"}
        - {$ref: "#/components/parameters/films.alternativeTitles.startsWith"}
        - {$ref: "#/components/parameters/films.alternativeTitles.endsWith"}
        - {$ref: "#/components/parameters/films.alternativeTitles.exact"}
        - {$ref: "#/components/parameters/films.alternativeTitles.null"}
        - {$ref: "#/components/parameters/films.countries"}
        - {$ref: "#/components/parameters/films.countries.ne"}
        - {$ref: "#/components/parameters/films.countries.lt"}
        - {$ref: "#/components/parameters/films.countries.lte"}
        - {$ref: "#/components/parameters/films.countries.gt"}
        - {$ref: "#/components/parameters/films.countries.gte"}
        - {$ref: "#/components/parameters/films.countries.contains"}
        - {$ref: "#/components/parameters/films.countries.startsWith"}
        - {$ref: "#/components/parameters/films.countries.endsWith"}
        - {$ref: "#/components/parameters/films.countries.exact"}
        - {$ref: "#/components/parameters/films.countries.null"}
        - {$ref: "#/components/parameters/films.languages"}
        - {$ref: "#/components/parameters/films.languages.ne"}
        - {$ref: "#/components/parameters/films.languages.lt"}
        - {$ref: "#/components/parameters/films.languages.lte"}
        - {$ref: "#/components/parameters/films.languages.gt"}
        - {$ref: "#/components/parameters/films.languages.gte"}
        - {$ref: "#/components/parameters/films.languages.contains"}
        - {$ref: "#/components/parameters/films.languages.startsWith"}
        - {$ref: "#/components/parameters/films.languages.endsWith"}
        - {$ref: "#/components/parameters/films.languages.exact"}
        - {$ref: "#/components/parameters/films.languages.null"}
        - {$ref: "#/components/parameters/films.keywords"}
        - {$ref: "#/components/parameters/films.keywords.ne"}
        - {$ref: "#/components/parameters/films.keywords.lt"}
        - {$ref: "#/components/parameters/films.keywords.lte"}
        - {$ref: "#/components/parameters/films.keywords.gt"}
        - {$ref: "#/components/parameters/films.keywords.gte"}
        - {$ref: "#/components/parameters/films.keywords.contains"}
        - {$ref: "#/components/parameters/films.keywords.startsWith"}
        - {$ref: "#/components/parameters/films.keywords.endsWith"}
        - {$ref: "#/components/parameters/films.keywords.exact"}
        - {$ref: "#/components/parameters/films.keywords.null"}
        - {$ref: "#/components/parameters/films.budget"}
        - {$ref: "#/components/parameters/films.budget.ne"}
        - {$ref: "#/components/parameters/films.budget.lt"}
        - {$ref: "#/components/parameters/films.budget.lte"}
        - {$ref: "#/components/parameters/films.budget.gt"}
        - {$ref: "#/components/parameters/films.budget.gte"}
        - {$ref: "#/components/parameters/films.budget.null"}
        - {$ref: "#/components/parameters/films.gross"}
        - {$ref: "#/components/parameters/films.gross.ne"}
        - {$ref: "#/components/parameters/films.gross.lt"}
        - {$ref: "#/components/parameters/films.gross.lte"}
        - {$ref: "#/components/parameters/films.gross.gt"}
        - {$ref: "#/components/parameters/films.gross.gte"}
        - {$ref: "#/components/parameters/films.gross.null"}
        - {$ref: "#/components/parameters/films.voteCount"}
        - {$ref: "#/components/parameters/films.voteCount.ne"}
        - {$ref: "#/components/parameters/films.voteCount.lt"}
        - {$ref: "#/components/parameters/films.voteCount.lte"}
        - {$ref: "#/components/parameters/films.voteCount.gt"}
        - {$ref: "#/components/parameters/films.voteCount.gte"}
        - {$ref: "#/components/parameters/films.voteCount.null"}
        - {$ref: "#/components/parameters/films.tmdbId"}
        - {$ref: "#/components/parameters/films.tmdbId.ne"}
        - {$ref: "#/components/parameters/films.tmdbId.lt"}
        - {$ref: "#/components/parameters/films.tmdbId.lte"}
        - {$ref: "#/components/parameters/films.tmdbId.gt"}
        - {$ref: "#/components/parameters/films.tmdbId.gte"}
        - {$ref: "#/components/parameters/films.tmdbId.null"}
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
        - {$ref: "#/components/parameters/films.crewCount"}
        - {$ref: "#/components/parameters/films.crewCount.ne"}
        - {$ref: "#/components/parameters/films.crewCount.lt"}
        - {$ref: "#/components/parameters/films.crewCount.lte"}
        - {$ref: "#/components/parameters/films.crewCount.gt"}
        - {$ref: "#/components/parameters/films.crewCount.gte"}
        - {$ref: "#/components/parameters/films.crewCount.null"}
        - {$ref: "#/components/parameters/films.coStudioCount"}
        - {$ref: "#/components/parameters/films.coStudioCount.ne"}
        - {$ref: "#/components/parameters/films.coStudioCount.lt"}
        - {$ref: "#/components/parameters/films.coStudioCount.lte"}
        - {$ref: "#/components/parameters/films.coStudioCount.gt"}
        - {$ref: "#/components/parameters/films.coStudioCount.gte"}
        - {$ref: "#/components/parameters/films.coStudioCount.null"}
        - {$ref: "#/components/parameters/films.collectionCount"}
        - {$ref: "#/components/parameters/films.collectionCount.ne"}
        - {$ref: "#/components/parameters/films.collectionCount.lt"}
        - {$ref: "#/components/parameters/films.collectionCount.lte"}
        - {$ref: "#/components/parameters/films.collectionCount.gt"}
        - {$ref: "#/components/parameters/films.collectionCount.gte"}
        - {$ref: "#/components/parameters/films.collectionCount.null"}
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
        - {$ref: "#/components/parameters/films.studio.aliases"}
        - {$ref: "#/components/parameters/films.studio.filmCount"}
        - {$ref: "#/components/parameters/films.studio.coProductionCount"}
        - {$ref: "#/components/parameters/films.studio.version"}
        - {$ref: "#/components/parameters/films.studio.createdAt"}
        - {$ref: "#/components/parameters/films.studio.updatedAt"}
        - {$ref: "#/components/parameters/films.characters.id"}
        - {$ref: "#/components/parameters/films.characters.name"}
        - {$ref: "#/components/parameters/films.characters.voiceActor"}
        - {$ref: "#/components/parameters/films.characters.aliases"}
        - {$ref: "#/components/parameters/films.characters.filmCount"}
        - {$ref: "#/components/parameters/films.characters.version"}
        - {$ref: "#/components/parameters/films.characters.createdAt"}
        - {$ref: "#/components/parameters/films.characters.updatedAt"}
        - {$ref: "#/components/parameters/films.cast.id"}
        - {$ref: "#/components/parameters/films.cast.name"}
        - {$ref: "#/components/parameters/films.cast.birthYear"}
        - {$ref: "#/components/parameters/films.cast.imdbId"}
        - {$ref: "#/components/parameters/films.cast.tmdbId"}
        - {$ref: "#/components/parameters/films.cast.aliases"}
        - {$ref: "#/components/parameters/films.cast.photoUrl"}
        - {$ref: "#/components/parameters/films.cast.filmCount"}
        - {$ref: "#/components/parameters/films.cast.crewFilmCount"}
        - {$ref: "#/components/parameters/films.cast.version"}
        - {$ref: "#/components/parameters/films.cast.createdAt"}
        - {$ref: "#/components/parameters/films.cast.updatedAt"}
        - {$ref: "#/components/parameters/films.artwork.posterUrl"}
        - {$ref: "#/components/parameters/films.artwork.backdropUrl"}
        - {$ref: "#/components/parameters/films.crew.id"}
        - {$ref: "#/components/parameters/films.crew.name"}
        - {$ref: "#/components/parameters/films.crew.birthYear"}
        - {$ref: "#/components/parameters/films.crew.imdbId"}
        - {$ref: "#/components/parameters/films.crew.tmdbId"}
        - {$ref: "#/components/parameters/films.crew.aliases"}
        - {$ref: "#/components/parameters/films.crew.photoUrl"}
        - {$ref: "#/components/parameters/films.crew.filmCount"}
        - {$ref: "#/components/parameters/films.crew.crewFilmCount"}
        - {$ref: "#/components/parameters/films.crew.version"}
        - {$ref: "#/components/parameters/films.crew.createdAt"}
        - {$ref: "#/components/parameters/films.crew.updatedAt"}
        - {$ref: "#/components/parameters/films.coStudios.id"}
        - {$ref: "#/components/parameters/films.coStudios.name"}
        - {$ref: "#/components/parameters/films.coStudios.country"}
        - {$ref: "#/components/parameters/films.coStudios.foundedYear"}
        - {$ref: "#/components/parameters/films.coStudios.aliases"}
        - {$ref: "#/components/parameters/films.coStudios.filmCount"}
        - {$ref: "#/components/parameters/films.coStudios.coProductionCount"}
        - {$ref: "#/components/parameters/films.coStudios.version"}
        - {$ref: "#/components/parameters/films.coStudios.createdAt"}
        - {$ref: "#/components/parameters/films.coStudios.updatedAt"}
        - {$ref: "#/components/parameters/films.collections.id"}
        - {$ref: "#/components/parameters/films.collections.name"}
        - {$ref: "#/components/parameters/films.collections.filmCount"}
        - {$ref: "#/components/parameters/films.collections.version"}
        - {$ref: "#/components/parameters/films.collections.createdAt"}
        - {$ref: "#/components/parameters/films.collections.updatedAt"}
        - {$ref: "#/components/parameters/film.characters-characters.link.billing"}
        - {$ref: "#/components/parameters/film.cast-cast.link.billing"}
        - {$ref: "#/components/parameters/film.cast-cast.link.role"}
        - {$ref: "#/components/parameters/film.crew-crew.link.billing"}
        - {$ref: "#/components/parameters/film.crew-crew.link.jobs"}
        - {$ref: "#/components/parameters/collection.films-collections.link.position"}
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
        - {$ref: "#/components/parameters/films.titleType"}
        - {$ref: "#/components/parameters/films.titleType.ne"}
        - {$ref: "#/components/parameters/films.titleType.lt"}
        - {$ref: "#/components/parameters/films.titleType.lte"}
        - {$ref: "#/components/parameters/films.titleType.gt"}
        - {$ref: "#/components/parameters/films.titleType.gte"}
        - {$ref: "#/components/parameters/films.titleType.contains"}
        - {$ref: "#/components/parameters/films.titleType.startsWith"}
        - {$ref: "#/components/parameters/films.titleType.endsWith"}
        - {$ref: "#/components/parameters/films.titleType.exact"}
        - {$ref: "#/components/parameters/films.titleType.null"}
        - {$ref: "#/components/parameters/films.tagline"}
        - {$ref: "#/components/parameters/films.tagline.ne"}
        - {$ref: "#/components/parameters/films.tagline.lt"}
        - {$ref: "#/components/parameters/films.tagline.lte"}
        - {$ref: "#/components/parameters/films.tagline.gt"}
        - {$ref: "#/components/parameters/films.tagline.gte"}
        - {$ref: "#/components/parameters/films.tagline.contains"}
        - {$ref: "#/components/parameters/films.tagline.startsWith"}
        - {$ref: "#/components/parameters/films.tagline.endsWith"}
        - {$ref: "#/components/parameters/films.tagline.exact"}
        - {$ref: "#/components/parameters/films.tagline.null"}
        - {$ref: "#/components/parameters/films.alternativeTitles"}
        - {$ref: "#/components/parameters/films.alternativeTitles.ne"}
        - {$ref: "#/components/parameters/films.alternativeTitles.lt"}
        - {$ref: "#/components/parameters/films.alternativeTitles.lte"}
        - {$ref: "#/components/parameters/films.alternativeTitles.gt"}
        - {$ref: "#/components/parameters/films.alternativeTitles.gte"}
        - {$ref: "#/components/parameters/films.alternativeTitles.contains"}
        - {$ref: "#/components/parameters/films.alternativeTitles.startsWith"}
        - {$ref: "#/components/parameters/films.alternativeTitles.endsWith"}
        - {$ref: "#/components/parameters/films.alternativeTitles.exact"}
        - {$ref: "#/components/parameters/films.alternativeTitles.null"}
        - {$ref: "#/components/parameters/films.countries"}
        - {$ref: "#/components/parameters/films.countries.ne"}
        - {$ref: "#/components/parameters/films.countries.lt"}
        - {$ref: "#/components/parameters/films.countries.lte"}
        - {$ref: "#/components/parameters/films.countries.gt"}
        - {$ref: "#/components/parameters/films.countries.gte"}
        - {$ref: "#/components/parameters/films.countries.contains"}
        - {$ref: "#/components/parameters/films.countries.startsWith"}
        - {$ref: "#/components/parameters/films.countries.endsWith"}
        - {$ref: "#/components/parameters/films.countries.exact"}
        - {$ref: "#/components/parameters/films.countries.null"}
        - {$ref: "#/components/parameters/films.languages"}
        - {$ref: "#/components/parameters/films.languages.ne"}
        - {$ref: "#/components/parameters/films.languages.lt"}
        - {$ref: "#/components/parameters/films.languages.lte"}
        - {$ref: "#/components/parameters/films.languages.gt"}
        - {$ref: "#/components/parameters/films.languages.gte"}
        - {$ref: "#/components/parameters/films.languages.contains"}
        - {$ref: "#/components/parameters/films.languages.startsWith"}
        - {$ref: "#/components/parameters/films.languages.endsWith"}
        - {$ref: "#/components/parameters/films.languages.exact"}
        - {$ref: "#/components/parameters/films.languages.null"}
        - {$ref: "#/components/parameters/films.keywords"}
        - {$ref: "#/components/parameters/films.keywords.ne"}
        - {$ref: "#/components/parameters/films.keywords.lt"}
        - {$ref: "#/components/parameters/films.keywords.lte"}
        - {$ref: "#/components/parameters/films.keywords.gt"}
        - {$ref: "#/components/parameters/films.keywords.gte"}
        - {$ref: "#/components/parameters/films.keywords.contains"}
        - {$ref: "#/components/parameters/films.keywords.startsWith"}
        - {$ref: "#/components/parameters/films.keywords.endsWith"}
        - {$ref: "#/components/parameters/films.keywords.exact"}
        - {$ref: "#/components/parameters/films.keywords.null"}
        - {$ref: "#/components/parameters/films.budget"}
        - {$ref: "#/components/parameters/films.budget.ne"}
        - {$ref: "#/components/parameters/films.budget.lt"}
        - {$ref: "#/components/parameters/films.budget.lte"}
        - {$ref: "#/components/parameters/films.budget.gt"}
        - {$ref: "#/components/parameters/films.budget.gte"}
        - {$ref: "#/components/parameters/films.budget.null"}
        - {$ref: "#/components/parameters/films.gross"}
        - {$ref: "#/components/parameters/films.gross.ne"}
        - {$ref: "#/components/parameters/films.gross.lt"}
        - {$ref: "#/components/parameters/films.gross.lte"}
        - {$ref: "#/components/parameters/films.gross.gt"}
        - {$ref: "#/components/parameters/films.gross.gte"}
        - {$ref: "#/components/parameters/films.gross.null"}
        - {$ref: "#/components/parameters/films.voteCount"}
        - {$ref: "#/components/parameters/films.voteCount.ne"}
        - {$ref: "#/components/parameters/films.voteCount.lt"}
        - {$ref: "#/components/parameters/films.voteCount.lte"}
        - {$ref: "#/components/parameters/films.voteCount.gt"}
        - {$ref: "#/components/parameters/films.voteCount.gte"}
        - {$ref: "#/components/parameters/films.voteCount.null"}
        - {$ref: "#/components/parameters/films.tmdbId"}
        - {$ref: "#/components/parameters/films.tmdbId.ne"}
        - {$ref: "#/components/parameters/films.tmdbId.lt"}
        - {$ref: "#/components/parameters/films.tmdbId.lte"}
        - {$ref: "#/components/parameters/films.tmdbId.gt"}
        - {$ref: "#/components/parameters/films.tmdbId.gte"}
        - {$ref: "#/components/parameters/films.tmdbId.null"}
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
        - {$ref: "#/components/parameters/films.crewCount"}
        - {$ref: "#/components/parameters/films.crewCount.ne"}
        - {$ref: "#/components/parameters/films.crewCount.lt"}
        - {$ref: "#/components/parameters/films.crewCount.lte"}
        - {$ref: "#/components/parameters/films.crewCount.gt"}
        - {$ref: "#/components/parameters/films.crewCount.gte"}
        - {$ref: "#/components/parameters/films.crewCount.null"}
        - {$ref: "#/components/parameters/films.coStudioCount"}
        - {$ref: "#/components/parameters/films.coStudioCount.ne"}
        - {$ref: "#/components/parameters/films.coStudioCount.lt"}
        - {$ref: "#/components/parameters/films.coStudioCount.lte"}
        - {$ref: "#/components/parameters/films.coStudioCount.gt"}
        - {$ref: "#/components/parameters/films.coStudioCount.gte"}
        - {$ref: "#/components/parameters/films.coStudioCount.null"}
        - {$ref: "#/components/parameters/films.collectionCount"}
        - {$ref: "#/components/parameters/films.collectionCount.ne"}
        - {$ref: "#/components/parameters/films.collectionCount.lt"}
        - {$ref: "#/components/parameters/films.collectionCount.lte"}
        - {$ref: "#/components/parameters/films.collectionCount.gt"}
        - {$ref: "#/components/parameters/films.collectionCount.gte"}
        - {$ref: "#/components/parameters/films.collectionCount.null"}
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
        - {$ref: "#/components/parameters/films.studio.aliases"}
        - {$ref: "#/components/parameters/films.studio.filmCount"}
        - {$ref: "#/components/parameters/films.studio.coProductionCount"}
        - {$ref: "#/components/parameters/films.studio.version"}
        - {$ref: "#/components/parameters/films.studio.createdAt"}
        - {$ref: "#/components/parameters/films.studio.updatedAt"}
        - {$ref: "#/components/parameters/films.characters.id"}
        - {$ref: "#/components/parameters/films.characters.name"}
        - {$ref: "#/components/parameters/films.characters.voiceActor"}
        - {$ref: "#/components/parameters/films.characters.aliases"}
        - {$ref: "#/components/parameters/films.characters.filmCount"}
        - {$ref: "#/components/parameters/films.characters.version"}
        - {$ref: "#/components/parameters/films.characters.createdAt"}
        - {$ref: "#/components/parameters/films.characters.updatedAt"}
        - {$ref: "#/components/parameters/films.cast.id"}
        - {$ref: "#/components/parameters/films.cast.name"}
        - {$ref: "#/components/parameters/films.cast.birthYear"}
        - {$ref: "#/components/parameters/films.cast.imdbId"}
        - {$ref: "#/components/parameters/films.cast.tmdbId"}
        - {$ref: "#/components/parameters/films.cast.aliases"}
        - {$ref: "#/components/parameters/films.cast.photoUrl"}
        - {$ref: "#/components/parameters/films.cast.filmCount"}
        - {$ref: "#/components/parameters/films.cast.crewFilmCount"}
        - {$ref: "#/components/parameters/films.cast.version"}
        - {$ref: "#/components/parameters/films.cast.createdAt"}
        - {$ref: "#/components/parameters/films.cast.updatedAt"}
        - {$ref: "#/components/parameters/films.artwork.posterUrl"}
        - {$ref: "#/components/parameters/films.artwork.backdropUrl"}
        - {$ref: "#/components/parameters/films.crew.id"}
        - {$ref: "#/components/parameters/films.crew.name"}
        - {$ref: "#/components/parameters/films.crew.birthYear"}
        - {$ref: "#/components/parameters/films.crew.imdbId"}
        - {$ref: "#/components/parameters/films.crew.tmdbId"}
        - {$ref: "#/components/parameters/films.crew.aliases"}
        - {$ref: "#/components/parameters/films.crew.photoUrl"}
        - {$ref: "#/components/parameters/films.crew.filmCount"}
        - {$ref: "#/components/parameters/films.crew.crewFilmCount"}
        - {$ref: "#/components/parameters/films.crew.version"}
        - {$ref: "#/components/parameters/films.crew.createdAt"}
        - {$ref: "#/components/parameters/films.crew.updatedAt"}
        - {$ref: "#/components/parameters/films.coStudios.id"}
        - {$ref: "#/components/parameters/films.coStudios.name"}
        - {$ref: "#/components/parameters/films.coStudios.country"}
        - {$ref: "#/components/parameters/films.coStudios.foundedYear"}
        - {$ref: "#/components/parameters/films.coStudios.aliases"}
        - {$ref: "#/components/parameters/films.coStudios.filmCount"}
        - {$ref: "#/components/parameters/films.coStudios.coProductionCount"}
        - {$ref: "#/components/parameters/films.coStudios.version"}
        - {$ref: "#/components/parameters/films.coStudios.createdAt"}
        - {$ref: "#/components/parameters/films.coStudios.updatedAt"}
        - {$ref: "#/components/parameters/films.collections.id"}
        - {$ref: "#/components/parameters/films.collections.name"}
        - {$ref: "#/components/parameters/films.collections.filmCount"}
        - {$ref: "#/components/parameters/films.collections.version"}
        - {$ref: "#/components/parameters/films.collections.createdAt"}
        - {$ref: "#/components/parameters/films.collections.updatedAt"}
        - {$ref: "#/components/parameters/film.characters-characters.link.billing"}
        - {$ref: "#/components/parameters/film.cast-cast.link.billing"}
        - {$ref: "#/components/parameters/film.cast-cast.link.role"}
        - {$ref: "#/components/parameters/film.crew-crew.link.billing"}
        - {$ref: "#/components/parameters/film.crew-crew.link.jobs"}
        - {$ref: "#/components/parameters/collection.films-collections.link.position"}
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
        "200":
          description: The record.
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholeFilm"}, {$ref: "#/components/schemas/Film"}]}
        "308": {description: "The record has been merged into the one at `Location`."}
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
      description: "Fields that are left out become unset, or get their defaults. Those that the catalog has added stay. Relationships that are named are replaced."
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
              titleType: film
              tagline: "The adventure takes off!"
              alternativeTitles: [Histoire de jouets]
              countries: [USA]
              languages: [English]
              keywords: [toys, friendship]
              budget: 30000000
              gross: 373554033
              voteCount: 1000
              tmdbId: 862
      responses:
        "200":
          description: The record.
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholeFilm"}, {$ref: "#/components/schemas/Film"}]}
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
        "200":
          description: The record.
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholeFilm"}, {$ref: "#/components/schemas/Film"}]}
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
        - {$ref: "#/components/parameters/films.rule-crew"}
        - {$ref: "#/components/parameters/films.rule-coStudios"}
        - {$ref: "#/components/parameters/films.rule-collections"}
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
  /v1/films/duplicates:
    get:
      operationId: findFilmDuplicates
      tags: [films]
      summary: Find duplicates among films
      description: "The surest come first. At least one record of a pair meets the filters, which are those of the list."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/confidence"}
        - {$ref: "#/components/parameters/limit"}
        - {$ref: "#/components/parameters/offset"}
        - {$ref: "#/components/parameters/total"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      responses:
        "200":
          description: A page.
          content:
            application/json:
              schema:
                type: object
                required: [data, next]
                properties:
                  data:
                    type: array
                    items:
                      type: object
                      required: [records, confidence, reasons]
                      properties:
                        records:
                          type: array
                          items:
                            anyOf: [{$ref: "#/components/schemas/WholeFilm"}, {$ref: "#/components/schemas/Film"}]
                        confidence: {type: string, enum: [possible, likely, certain]}
                        reasons: {type: array, items: {type: string}}
                  next: {type: [string, "null"]}
                  total: {type: integer, minimum: 0}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  /v1/films/duplicates/merge:
    post:
      operationId: mergeFilmDuplicates
      tags: [films]
      summary: Merge all duplicates among films
      description: "Each group goes into its oldest record, unless it disagrees within itself or cannot be merged."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/confidence"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
      responses:
        "200":
          description: "How many records were merged, and how many were skipped."
          content:
            application/json:
              schema:
                allOf:
                  - type: object
                    required: [merged, skipped, skippedGroups]
                    properties:
                      merged: {type: integer, minimum: 0}
                      skipped: {type: integer, minimum: 0}
                      skippedGroups:
                        type: array
                        items:
                          type: object
                          required: [ids, detail]
                          properties: {ids: {type: array, items: {type: integer, minimum: 1}}, detail: {type: string}}
                        description: The first 100.
                  - {$ref: "#/components/schemas/MergeLosses"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  /v1/films/duplicates/dismiss:
    post:
      operationId: dismissFilmDuplicates
      tags: [films]
      summary: Say that two films differ
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ids]
              properties: {ids: {type: array, items: {type: integer, minimum: 1}, minItems: 2, maxItems: 2}}
              additionalProperties: false
            example: {ids: [1, 2]}
      responses:
        "204": {description: The pair is not offered again.}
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
  "/v1/films/{id}/merge":
    post:
      operationId: mergeFilm
      tags: [films]
      summary: Merge other films into one
      description: "It keeps its values, and takes over their links, their lists and the values that it lacks."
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
            schema:
              type: object
              required: [from]
              properties:
                from: {type: array, items: {type: integer, minimum: 1}, minItems: 1, maxItems: 1000}
                set: {$ref: "#/components/schemas/FilmInput"}
              additionalProperties: false
            example: {from: [2]}
      responses:
        "200":
          description: "The record, and what it could not keep."
          content:
            application/json:
              schema: {allOf: [{$ref: "#/components/schemas/Film"}, {$ref: "#/components/schemas/MergeLosses"}]}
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
  /v1/films/stats:
    get:
      operationId: getFilmStatistics
      tags: [films]
      summary: "Group films, and sum or average their numbers"
      description: It takes the filters of the list. A record counts once in each of its groups.
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/groupings"}
        - {$ref: "#/components/parameters/minCount"}
        - {$ref: "#/components/parameters/groupOrder"}
        - {$ref: "#/components/parameters/groupLimit"}
        - {$ref: "#/components/parameters/groupFormat"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/sum"}
        - {$ref: "#/components/parameters/avg"}
        - {$ref: "#/components/parameters/min"}
        - {$ref: "#/components/parameters/max"}
      responses:
        "200":
          description: The groups.
          content:
            application/json:
              schema:
                type: object
                required: [data, groupCount]
                properties:
                  data:
                    type: array
                    items:
                      type: object
                      required: [by, count]
                      properties:
                        by: {type: object}
                        count: {type: integer, minimum: 0}
                        sum: {type: object, additionalProperties: {type: [number, "null"]}}
                        avg: {type: object, additionalProperties: {type: [number, "null"]}}
                        min: {type: object, additionalProperties: {type: [number, "null"]}}
                        max: {type: object, additionalProperties: {type: [number, "null"]}}
                  groupCount: {type: integer, minimum: 0}
            text/csv: {schema: {type: string}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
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
        "200":
          description: The record.
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholeStudio"}, {$ref: "#/components/schemas/Studio"}]}
        "308": {description: "The record has been merged into the one at `Location`."}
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
            example: {name: Pixar, country: USA, foundedYear: 1986, aliases: [Pixar Animation Studios]}
      responses:
        "200":
          description: The record.
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholeStudio"}, {$ref: "#/components/schemas/Studio"}]}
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
        - {$ref: "#/components/parameters/characters.aliases"}
        - {$ref: "#/components/parameters/characters.aliases.ne"}
        - {$ref: "#/components/parameters/characters.aliases.lt"}
        - {$ref: "#/components/parameters/characters.aliases.lte"}
        - {$ref: "#/components/parameters/characters.aliases.gt"}
        - {$ref: "#/components/parameters/characters.aliases.gte"}
        - {$ref: "#/components/parameters/characters.aliases.contains"}
        - {$ref: "#/components/parameters/characters.aliases.startsWith"}
        - {$ref: "#/components/parameters/characters.aliases.endsWith"}
        - {$ref: "#/components/parameters/characters.aliases.exact"}
        - {$ref: "#/components/parameters/characters.aliases.null"}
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
        - {$ref: "#/components/parameters/characters.films.titleType"}
        - {$ref: "#/components/parameters/characters.films.tagline"}
        - {$ref: "#/components/parameters/characters.films.alternativeTitles"}
        - {$ref: "#/components/parameters/characters.films.countries"}
        - {$ref: "#/components/parameters/characters.films.languages"}
        - {$ref: "#/components/parameters/characters.films.keywords"}
        - {$ref: "#/components/parameters/characters.films.budget"}
        - {$ref: "#/components/parameters/characters.films.gross"}
        - {$ref: "#/components/parameters/characters.films.voteCount"}
        - {$ref: "#/components/parameters/characters.films.tmdbId"}
        - {$ref: "#/components/parameters/characters.films.studioId"}
        - {$ref: "#/components/parameters/characters.films.characterCount"}
        - {$ref: "#/components/parameters/characters.films.castCount"}
        - {$ref: "#/components/parameters/characters.films.crewCount"}
        - {$ref: "#/components/parameters/characters.films.coStudioCount"}
        - {$ref: "#/components/parameters/characters.films.collectionCount"}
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
        "308": {description: "The record has been merged into the one at `Location`."}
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
            example:
              name: Woody
              voiceActor: Tom Hanks
              description: A pull-string cowboy doll.
              aliases: [Sheriff Woody]
      responses:
        "200":
          description: "The record, which existed."
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholeCharacter"}, {$ref: "#/components/schemas/Character"}]}
        "201":
          description: The new record.
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholeCharacter"}, {$ref: "#/components/schemas/Character"}]}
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
        - {$ref: "#/components/parameters/people.id"}
        - {$ref: "#/components/parameters/people.id.ne"}
        - {$ref: "#/components/parameters/people.id.lt"}
        - {$ref: "#/components/parameters/people.id.lte"}
        - {$ref: "#/components/parameters/people.id.gt"}
        - {$ref: "#/components/parameters/people.id.gte"}
        - {$ref: "#/components/parameters/people.id.null"}
        - {$ref: "#/components/parameters/people.name"}
        - {$ref: "#/components/parameters/people.name.ne"}
        - {$ref: "#/components/parameters/people.name.lt"}
        - {$ref: "#/components/parameters/people.name.lte"}
        - {$ref: "#/components/parameters/people.name.gt"}
        - {$ref: "#/components/parameters/people.name.gte"}
        - {$ref: "#/components/parameters/people.name.contains"}
        - {$ref: "#/components/parameters/people.name.startsWith"}
        - {$ref: "#/components/parameters/people.name.endsWith"}
        - {$ref: "#/components/parameters/people.name.exact"}
        - {$ref: "#/components/parameters/people.name.null"}
        - {$ref: "#/components/parameters/people.birthYear"}
        - {$ref: "#/components/parameters/people.birthYear.ne"}
        - {$ref: "#/components/parameters/people.birthYear.lt"}
        - {$ref: "#/components/parameters/people.birthYear.lte"}
        - {$ref: "#/components/parameters/people.birthYear.gt"}
        - {$ref: "#/components/parameters/people.birthYear.gte"}
        - {$ref: "#/components/parameters/people.birthYear.null"}
        - {$ref: "#/components/parameters/people.imdbId"}
        - {$ref: "#/components/parameters/people.imdbId.ne"}
        - {$ref: "#/components/parameters/people.imdbId.lt"}
        - {$ref: "#/components/parameters/people.imdbId.lte"}
        - {$ref: "#/components/parameters/people.imdbId.gt"}
        - {$ref: "#/components/parameters/people.imdbId.gte"}
        - {$ref: "#/components/parameters/people.imdbId.contains"}
        - {$ref: "#/components/parameters/people.imdbId.startsWith"}
        - {$ref: "#/components/parameters/people.imdbId.endsWith"}
        - {$ref: "#/components/parameters/people.imdbId.exact"}
        - {$ref: "#/components/parameters/people.imdbId.null"}
        - {$ref: "#/components/parameters/people.tmdbId"}
        - {$ref: "#/components/parameters/people.tmdbId.ne"}
        - {$ref: "#/components/parameters/people.tmdbId.lt"}
        - {$ref: "#/components/parameters/people.tmdbId.lte"}
        - {$ref: "#/components/parameters/people.tmdbId.gt"}
        - {$ref: "#/components/parameters/people.tmdbId.gte"}
        - {$ref: "#/components/parameters/people.tmdbId.null"}
        - {$ref: "#/components/parameters/people.aliases"}
        - {$ref: "#/components/parameters/people.aliases.ne"}
        - {$ref: "#/components/parameters/people.aliases.lt"}
        - {$ref: "#/components/parameters/people.aliases.lte"}
        - {$ref: "#/components/parameters/people.aliases.gt"}
        - {$ref: "#/components/parameters/people.aliases.gte"}
        - {$ref: "#/components/parameters/people.aliases.contains"}
        - {$ref: "#/components/parameters/people.aliases.startsWith"}
        - {$ref: "#/components/parameters/people.aliases.endsWith"}
        - {$ref: "#/components/parameters/people.aliases.exact"}
        - {$ref: "#/components/parameters/people.aliases.null"}
        - {$ref: "#/components/parameters/people.biography.contains"}
        - {$ref: "#/components/parameters/people.biography.null"}
        - {$ref: "#/components/parameters/people.photoUrl"}
        - {$ref: "#/components/parameters/people.photoUrl.ne"}
        - {$ref: "#/components/parameters/people.photoUrl.lt"}
        - {$ref: "#/components/parameters/people.photoUrl.lte"}
        - {$ref: "#/components/parameters/people.photoUrl.gt"}
        - {$ref: "#/components/parameters/people.photoUrl.gte"}
        - {$ref: "#/components/parameters/people.photoUrl.contains"}
        - {$ref: "#/components/parameters/people.photoUrl.startsWith"}
        - {$ref: "#/components/parameters/people.photoUrl.endsWith"}
        - {$ref: "#/components/parameters/people.photoUrl.exact"}
        - {$ref: "#/components/parameters/people.photoUrl.null"}
        - {$ref: "#/components/parameters/people.filmCount"}
        - {$ref: "#/components/parameters/people.filmCount.ne"}
        - {$ref: "#/components/parameters/people.filmCount.lt"}
        - {$ref: "#/components/parameters/people.filmCount.lte"}
        - {$ref: "#/components/parameters/people.filmCount.gt"}
        - {$ref: "#/components/parameters/people.filmCount.gte"}
        - {$ref: "#/components/parameters/people.filmCount.null"}
        - {$ref: "#/components/parameters/people.crewFilmCount"}
        - {$ref: "#/components/parameters/people.crewFilmCount.ne"}
        - {$ref: "#/components/parameters/people.crewFilmCount.lt"}
        - {$ref: "#/components/parameters/people.crewFilmCount.lte"}
        - {$ref: "#/components/parameters/people.crewFilmCount.gt"}
        - {$ref: "#/components/parameters/people.crewFilmCount.gte"}
        - {$ref: "#/components/parameters/people.crewFilmCount.null"}
        - {$ref: "#/components/parameters/people.version"}
        - {$ref: "#/components/parameters/people.version.ne"}
        - {$ref: "#/components/parameters/people.version.lt"}
        - {$ref: "#/components/parameters/people.version.lte"}
        - {$ref: "#/components/parameters/people.version.gt"}
        - {$ref: "#/components/parameters/people.version.gte"}
        - {$ref: "#/components/parameters/people.version.null"}
        - {$ref: "#/components/parameters/people.createdAt"}
        - {$ref: "#/components/parameters/people.createdAt.ne"}
        - {$ref: "#/components/parameters/people.createdAt.lt"}
        - {$ref: "#/components/parameters/people.createdAt.lte"}
        - {$ref: "#/components/parameters/people.createdAt.gt"}
        - {$ref: "#/components/parameters/people.createdAt.gte"}
        - {$ref: "#/components/parameters/people.createdAt.null"}
        - {$ref: "#/components/parameters/people.updatedAt"}
        - {$ref: "#/components/parameters/people.updatedAt.ne"}
        - {$ref: "#/components/parameters/people.updatedAt.lt"}
        - {$ref: "#/components/parameters/people.updatedAt.lte"}
        - {$ref: "#/components/parameters/people.updatedAt.gt"}
        - {$ref: "#/components/parameters/people.updatedAt.gte"}
        - {$ref: "#/components/parameters/people.updatedAt.null"}
        - {$ref: "#/components/parameters/people.films.id"}
        - {$ref: "#/components/parameters/people.films.title"}
        - {$ref: "#/components/parameters/people.films.originalTitle"}
        - {$ref: "#/components/parameters/people.films.releaseYear"}
        - {$ref: "#/components/parameters/people.films.releaseDate"}
        - {$ref: "#/components/parameters/people.films.imdbId"}
        - {$ref: "#/components/parameters/people.films.runtimeMinutes"}
        - {$ref: "#/components/parameters/people.films.rating"}
        - {$ref: "#/components/parameters/people.films.contentRating"}
        - {$ref: "#/components/parameters/people.films.status"}
        - {$ref: "#/components/parameters/people.films.director"}
        - {$ref: "#/components/parameters/people.films.genres"}
        - {$ref: "#/components/parameters/people.films.titleType"}
        - {$ref: "#/components/parameters/people.films.tagline"}
        - {$ref: "#/components/parameters/people.films.alternativeTitles"}
        - {$ref: "#/components/parameters/people.films.countries"}
        - {$ref: "#/components/parameters/people.films.languages"}
        - {$ref: "#/components/parameters/people.films.keywords"}
        - {$ref: "#/components/parameters/people.films.budget"}
        - {$ref: "#/components/parameters/people.films.gross"}
        - {$ref: "#/components/parameters/people.films.voteCount"}
        - {$ref: "#/components/parameters/people.films.tmdbId"}
        - {$ref: "#/components/parameters/people.films.studioId"}
        - {$ref: "#/components/parameters/people.films.characterCount"}
        - {$ref: "#/components/parameters/people.films.castCount"}
        - {$ref: "#/components/parameters/people.films.crewCount"}
        - {$ref: "#/components/parameters/people.films.coStudioCount"}
        - {$ref: "#/components/parameters/people.films.collectionCount"}
        - {$ref: "#/components/parameters/people.films.version"}
        - {$ref: "#/components/parameters/people.films.createdAt"}
        - {$ref: "#/components/parameters/people.films.updatedAt"}
        - {$ref: "#/components/parameters/people.crewFilms.id"}
        - {$ref: "#/components/parameters/people.crewFilms.title"}
        - {$ref: "#/components/parameters/people.crewFilms.originalTitle"}
        - {$ref: "#/components/parameters/people.crewFilms.releaseYear"}
        - {$ref: "#/components/parameters/people.crewFilms.releaseDate"}
        - {$ref: "#/components/parameters/people.crewFilms.imdbId"}
        - {$ref: "#/components/parameters/people.crewFilms.runtimeMinutes"}
        - {$ref: "#/components/parameters/people.crewFilms.rating"}
        - {$ref: "#/components/parameters/people.crewFilms.contentRating"}
        - {$ref: "#/components/parameters/people.crewFilms.status"}
        - {$ref: "#/components/parameters/people.crewFilms.director"}
        - {$ref: "#/components/parameters/people.crewFilms.genres"}
        - {$ref: "#/components/parameters/people.crewFilms.titleType"}
        - {$ref: "#/components/parameters/people.crewFilms.tagline"}
        - {$ref: "#/components/parameters/people.crewFilms.alternativeTitles"}
        - {$ref: "#/components/parameters/people.crewFilms.countries"}
        - {$ref: "#/components/parameters/people.crewFilms.languages"}
        - {$ref: "#/components/parameters/people.crewFilms.keywords"}
        - {$ref: "#/components/parameters/people.crewFilms.budget"}
        - {$ref: "#/components/parameters/people.crewFilms.gross"}
        - {$ref: "#/components/parameters/people.crewFilms.voteCount"}
        - {$ref: "#/components/parameters/people.crewFilms.tmdbId"}
        - {$ref: "#/components/parameters/people.crewFilms.studioId"}
        - {$ref: "#/components/parameters/people.crewFilms.characterCount"}
        - {$ref: "#/components/parameters/people.crewFilms.castCount"}
        - {$ref: "#/components/parameters/people.crewFilms.crewCount"}
        - {$ref: "#/components/parameters/people.crewFilms.coStudioCount"}
        - {$ref: "#/components/parameters/people.crewFilms.collectionCount"}
        - {$ref: "#/components/parameters/people.crewFilms.version"}
        - {$ref: "#/components/parameters/people.crewFilms.createdAt"}
        - {$ref: "#/components/parameters/people.crewFilms.updatedAt"}
        - {$ref: "#/components/parameters/film.cast-link.billing"}
        - {$ref: "#/components/parameters/film.cast-link.role"}
        - {$ref: "#/components/parameters/film.cast-films.link.billing"}
        - {$ref: "#/components/parameters/film.cast-films.link.role"}
        - {$ref: "#/components/parameters/film.crew-crewFilms.link.billing"}
        - {$ref: "#/components/parameters/film.crew-crewFilms.link.jobs"}
      responses:
        "200":
          description: "A page, or every match in another format."
          content:
            application/json: {schema: {$ref: "#/components/schemas/PersonPage"}}
            text/csv: {schema: {type: string}}
            application/x-ndjson: {schema: {}}
        "308": {description: "The record has been merged into the one at `Location`."}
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
            schema: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/PersonInput"}]}
            example:
              name: Tom Hanks
              birthYear: 1956
              imdbId: nm0000158
              tmdbId: 31
              aliases: [Thomas Jeffrey Hanks]
              biography: An American actor.
              photoUrl: "https://example.com/portrait.jpg"
      responses:
        "200":
          description: "The record, which existed."
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholePerson"}, {$ref: "#/components/schemas/Person"}]}
        "201":
          description: The new record.
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholePerson"}, {$ref: "#/components/schemas/Person"}]}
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
              items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/PersonInput"}]}
            example: [1, 2]
      responses:
        "200":
          description: The first page.
          content: {application/json: {schema: {$ref: "#/components/schemas/PersonPage"}}}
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
      summary: Link a person to a film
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
      summary: Unlink a person from a film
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
        "308": {description: "The record has been merged into the one at `Location`."}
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
  "/v1/films/{id}/crew":
    get:
      operationId: listFilmCrew
      tags: [films]
      summary: List a film's crew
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
        - {$ref: "#/components/parameters/people.id"}
        - {$ref: "#/components/parameters/people.id.ne"}
        - {$ref: "#/components/parameters/people.id.lt"}
        - {$ref: "#/components/parameters/people.id.lte"}
        - {$ref: "#/components/parameters/people.id.gt"}
        - {$ref: "#/components/parameters/people.id.gte"}
        - {$ref: "#/components/parameters/people.id.null"}
        - {$ref: "#/components/parameters/people.name"}
        - {$ref: "#/components/parameters/people.name.ne"}
        - {$ref: "#/components/parameters/people.name.lt"}
        - {$ref: "#/components/parameters/people.name.lte"}
        - {$ref: "#/components/parameters/people.name.gt"}
        - {$ref: "#/components/parameters/people.name.gte"}
        - {$ref: "#/components/parameters/people.name.contains"}
        - {$ref: "#/components/parameters/people.name.startsWith"}
        - {$ref: "#/components/parameters/people.name.endsWith"}
        - {$ref: "#/components/parameters/people.name.exact"}
        - {$ref: "#/components/parameters/people.name.null"}
        - {$ref: "#/components/parameters/people.birthYear"}
        - {$ref: "#/components/parameters/people.birthYear.ne"}
        - {$ref: "#/components/parameters/people.birthYear.lt"}
        - {$ref: "#/components/parameters/people.birthYear.lte"}
        - {$ref: "#/components/parameters/people.birthYear.gt"}
        - {$ref: "#/components/parameters/people.birthYear.gte"}
        - {$ref: "#/components/parameters/people.birthYear.null"}
        - {$ref: "#/components/parameters/people.imdbId"}
        - {$ref: "#/components/parameters/people.imdbId.ne"}
        - {$ref: "#/components/parameters/people.imdbId.lt"}
        - {$ref: "#/components/parameters/people.imdbId.lte"}
        - {$ref: "#/components/parameters/people.imdbId.gt"}
        - {$ref: "#/components/parameters/people.imdbId.gte"}
        - {$ref: "#/components/parameters/people.imdbId.contains"}
        - {$ref: "#/components/parameters/people.imdbId.startsWith"}
        - {$ref: "#/components/parameters/people.imdbId.endsWith"}
        - {$ref: "#/components/parameters/people.imdbId.exact"}
        - {$ref: "#/components/parameters/people.imdbId.null"}
        - {$ref: "#/components/parameters/people.tmdbId"}
        - {$ref: "#/components/parameters/people.tmdbId.ne"}
        - {$ref: "#/components/parameters/people.tmdbId.lt"}
        - {$ref: "#/components/parameters/people.tmdbId.lte"}
        - {$ref: "#/components/parameters/people.tmdbId.gt"}
        - {$ref: "#/components/parameters/people.tmdbId.gte"}
        - {$ref: "#/components/parameters/people.tmdbId.null"}
        - {$ref: "#/components/parameters/people.aliases"}
        - {$ref: "#/components/parameters/people.aliases.ne"}
        - {$ref: "#/components/parameters/people.aliases.lt"}
        - {$ref: "#/components/parameters/people.aliases.lte"}
        - {$ref: "#/components/parameters/people.aliases.gt"}
        - {$ref: "#/components/parameters/people.aliases.gte"}
        - {$ref: "#/components/parameters/people.aliases.contains"}
        - {$ref: "#/components/parameters/people.aliases.startsWith"}
        - {$ref: "#/components/parameters/people.aliases.endsWith"}
        - {$ref: "#/components/parameters/people.aliases.exact"}
        - {$ref: "#/components/parameters/people.aliases.null"}
        - {$ref: "#/components/parameters/people.biography.contains"}
        - {$ref: "#/components/parameters/people.biography.null"}
        - {$ref: "#/components/parameters/people.photoUrl"}
        - {$ref: "#/components/parameters/people.photoUrl.ne"}
        - {$ref: "#/components/parameters/people.photoUrl.lt"}
        - {$ref: "#/components/parameters/people.photoUrl.lte"}
        - {$ref: "#/components/parameters/people.photoUrl.gt"}
        - {$ref: "#/components/parameters/people.photoUrl.gte"}
        - {$ref: "#/components/parameters/people.photoUrl.contains"}
        - {$ref: "#/components/parameters/people.photoUrl.startsWith"}
        - {$ref: "#/components/parameters/people.photoUrl.endsWith"}
        - {$ref: "#/components/parameters/people.photoUrl.exact"}
        - {$ref: "#/components/parameters/people.photoUrl.null"}
        - {$ref: "#/components/parameters/people.filmCount"}
        - {$ref: "#/components/parameters/people.filmCount.ne"}
        - {$ref: "#/components/parameters/people.filmCount.lt"}
        - {$ref: "#/components/parameters/people.filmCount.lte"}
        - {$ref: "#/components/parameters/people.filmCount.gt"}
        - {$ref: "#/components/parameters/people.filmCount.gte"}
        - {$ref: "#/components/parameters/people.filmCount.null"}
        - {$ref: "#/components/parameters/people.crewFilmCount"}
        - {$ref: "#/components/parameters/people.crewFilmCount.ne"}
        - {$ref: "#/components/parameters/people.crewFilmCount.lt"}
        - {$ref: "#/components/parameters/people.crewFilmCount.lte"}
        - {$ref: "#/components/parameters/people.crewFilmCount.gt"}
        - {$ref: "#/components/parameters/people.crewFilmCount.gte"}
        - {$ref: "#/components/parameters/people.crewFilmCount.null"}
        - {$ref: "#/components/parameters/people.version"}
        - {$ref: "#/components/parameters/people.version.ne"}
        - {$ref: "#/components/parameters/people.version.lt"}
        - {$ref: "#/components/parameters/people.version.lte"}
        - {$ref: "#/components/parameters/people.version.gt"}
        - {$ref: "#/components/parameters/people.version.gte"}
        - {$ref: "#/components/parameters/people.version.null"}
        - {$ref: "#/components/parameters/people.createdAt"}
        - {$ref: "#/components/parameters/people.createdAt.ne"}
        - {$ref: "#/components/parameters/people.createdAt.lt"}
        - {$ref: "#/components/parameters/people.createdAt.lte"}
        - {$ref: "#/components/parameters/people.createdAt.gt"}
        - {$ref: "#/components/parameters/people.createdAt.gte"}
        - {$ref: "#/components/parameters/people.createdAt.null"}
        - {$ref: "#/components/parameters/people.updatedAt"}
        - {$ref: "#/components/parameters/people.updatedAt.ne"}
        - {$ref: "#/components/parameters/people.updatedAt.lt"}
        - {$ref: "#/components/parameters/people.updatedAt.lte"}
        - {$ref: "#/components/parameters/people.updatedAt.gt"}
        - {$ref: "#/components/parameters/people.updatedAt.gte"}
        - {$ref: "#/components/parameters/people.updatedAt.null"}
        - {$ref: "#/components/parameters/people.films.id"}
        - {$ref: "#/components/parameters/people.films.title"}
        - {$ref: "#/components/parameters/people.films.originalTitle"}
        - {$ref: "#/components/parameters/people.films.releaseYear"}
        - {$ref: "#/components/parameters/people.films.releaseDate"}
        - {$ref: "#/components/parameters/people.films.imdbId"}
        - {$ref: "#/components/parameters/people.films.runtimeMinutes"}
        - {$ref: "#/components/parameters/people.films.rating"}
        - {$ref: "#/components/parameters/people.films.contentRating"}
        - {$ref: "#/components/parameters/people.films.status"}
        - {$ref: "#/components/parameters/people.films.director"}
        - {$ref: "#/components/parameters/people.films.genres"}
        - {$ref: "#/components/parameters/people.films.titleType"}
        - {$ref: "#/components/parameters/people.films.tagline"}
        - {$ref: "#/components/parameters/people.films.alternativeTitles"}
        - {$ref: "#/components/parameters/people.films.countries"}
        - {$ref: "#/components/parameters/people.films.languages"}
        - {$ref: "#/components/parameters/people.films.keywords"}
        - {$ref: "#/components/parameters/people.films.budget"}
        - {$ref: "#/components/parameters/people.films.gross"}
        - {$ref: "#/components/parameters/people.films.voteCount"}
        - {$ref: "#/components/parameters/people.films.tmdbId"}
        - {$ref: "#/components/parameters/people.films.studioId"}
        - {$ref: "#/components/parameters/people.films.characterCount"}
        - {$ref: "#/components/parameters/people.films.castCount"}
        - {$ref: "#/components/parameters/people.films.crewCount"}
        - {$ref: "#/components/parameters/people.films.coStudioCount"}
        - {$ref: "#/components/parameters/people.films.collectionCount"}
        - {$ref: "#/components/parameters/people.films.version"}
        - {$ref: "#/components/parameters/people.films.createdAt"}
        - {$ref: "#/components/parameters/people.films.updatedAt"}
        - {$ref: "#/components/parameters/people.crewFilms.id"}
        - {$ref: "#/components/parameters/people.crewFilms.title"}
        - {$ref: "#/components/parameters/people.crewFilms.originalTitle"}
        - {$ref: "#/components/parameters/people.crewFilms.releaseYear"}
        - {$ref: "#/components/parameters/people.crewFilms.releaseDate"}
        - {$ref: "#/components/parameters/people.crewFilms.imdbId"}
        - {$ref: "#/components/parameters/people.crewFilms.runtimeMinutes"}
        - {$ref: "#/components/parameters/people.crewFilms.rating"}
        - {$ref: "#/components/parameters/people.crewFilms.contentRating"}
        - {$ref: "#/components/parameters/people.crewFilms.status"}
        - {$ref: "#/components/parameters/people.crewFilms.director"}
        - {$ref: "#/components/parameters/people.crewFilms.genres"}
        - {$ref: "#/components/parameters/people.crewFilms.titleType"}
        - {$ref: "#/components/parameters/people.crewFilms.tagline"}
        - {$ref: "#/components/parameters/people.crewFilms.alternativeTitles"}
        - {$ref: "#/components/parameters/people.crewFilms.countries"}
        - {$ref: "#/components/parameters/people.crewFilms.languages"}
        - {$ref: "#/components/parameters/people.crewFilms.keywords"}
        - {$ref: "#/components/parameters/people.crewFilms.budget"}
        - {$ref: "#/components/parameters/people.crewFilms.gross"}
        - {$ref: "#/components/parameters/people.crewFilms.voteCount"}
        - {$ref: "#/components/parameters/people.crewFilms.tmdbId"}
        - {$ref: "#/components/parameters/people.crewFilms.studioId"}
        - {$ref: "#/components/parameters/people.crewFilms.characterCount"}
        - {$ref: "#/components/parameters/people.crewFilms.castCount"}
        - {$ref: "#/components/parameters/people.crewFilms.crewCount"}
        - {$ref: "#/components/parameters/people.crewFilms.coStudioCount"}
        - {$ref: "#/components/parameters/people.crewFilms.collectionCount"}
        - {$ref: "#/components/parameters/people.crewFilms.version"}
        - {$ref: "#/components/parameters/people.crewFilms.createdAt"}
        - {$ref: "#/components/parameters/people.crewFilms.updatedAt"}
        - {$ref: "#/components/parameters/film.crew-link.billing"}
        - {$ref: "#/components/parameters/film.crew-link.jobs"}
        - {$ref: "#/components/parameters/film.cast-films.link.billing"}
        - {$ref: "#/components/parameters/film.cast-films.link.role"}
        - {$ref: "#/components/parameters/film.crew-crewFilms.link.billing"}
        - {$ref: "#/components/parameters/film.crew-crewFilms.link.jobs"}
      responses:
        "200":
          description: "A page, or every match in another format."
          content:
            application/json: {schema: {$ref: "#/components/schemas/PersonPage"}}
            text/csv: {schema: {type: string}}
            application/x-ndjson: {schema: {}}
        "308": {description: "The record has been merged into the one at `Location`."}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: addToFilmCrew
      tags: [films]
      summary: Add to a film's crew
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
            schema: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/PersonInput"}]}
            example:
              name: Tom Hanks
              birthYear: 1956
              imdbId: nm0000158
              tmdbId: 31
              aliases: [Thomas Jeffrey Hanks]
              biography: An American actor.
              photoUrl: "https://example.com/portrait.jpg"
      responses:
        "200":
          description: "The record, which existed."
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholePerson"}, {$ref: "#/components/schemas/Person"}]}
        "201":
          description: The new record.
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholePerson"}, {$ref: "#/components/schemas/Person"}]}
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
      operationId: replaceFilmCrew
      tags: [films]
      summary: Replace a film's crew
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
              items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/PersonInput"}]}
            example: [1, 2]
      responses:
        "200":
          description: The first page.
          content: {application/json: {schema: {$ref: "#/components/schemas/PersonPage"}}}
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
  "/v1/films/{id}/crew/{otherId}":
    put:
      operationId: linkFilmCrew
      tags: [films]
      summary: Link a person to a film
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
      operationId: unlinkFilmCrew
      tags: [films]
      summary: Unlink a person from a film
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
  "/v1/films/{id}/coStudios":
    get:
      operationId: listFilmCoStudios
      tags: [films]
      summary: List a film's coStudios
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
        - {$ref: "#/components/parameters/studios.aliases"}
        - {$ref: "#/components/parameters/studios.aliases.ne"}
        - {$ref: "#/components/parameters/studios.aliases.lt"}
        - {$ref: "#/components/parameters/studios.aliases.lte"}
        - {$ref: "#/components/parameters/studios.aliases.gt"}
        - {$ref: "#/components/parameters/studios.aliases.gte"}
        - {$ref: "#/components/parameters/studios.aliases.contains"}
        - {$ref: "#/components/parameters/studios.aliases.startsWith"}
        - {$ref: "#/components/parameters/studios.aliases.endsWith"}
        - {$ref: "#/components/parameters/studios.aliases.exact"}
        - {$ref: "#/components/parameters/studios.aliases.null"}
        - {$ref: "#/components/parameters/studios.filmCount"}
        - {$ref: "#/components/parameters/studios.filmCount.ne"}
        - {$ref: "#/components/parameters/studios.filmCount.lt"}
        - {$ref: "#/components/parameters/studios.filmCount.lte"}
        - {$ref: "#/components/parameters/studios.filmCount.gt"}
        - {$ref: "#/components/parameters/studios.filmCount.gte"}
        - {$ref: "#/components/parameters/studios.filmCount.null"}
        - {$ref: "#/components/parameters/studios.coProductionCount"}
        - {$ref: "#/components/parameters/studios.coProductionCount.ne"}
        - {$ref: "#/components/parameters/studios.coProductionCount.lt"}
        - {$ref: "#/components/parameters/studios.coProductionCount.lte"}
        - {$ref: "#/components/parameters/studios.coProductionCount.gt"}
        - {$ref: "#/components/parameters/studios.coProductionCount.gte"}
        - {$ref: "#/components/parameters/studios.coProductionCount.null"}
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
        - {$ref: "#/components/parameters/studios.films.titleType"}
        - {$ref: "#/components/parameters/studios.films.tagline"}
        - {$ref: "#/components/parameters/studios.films.alternativeTitles"}
        - {$ref: "#/components/parameters/studios.films.countries"}
        - {$ref: "#/components/parameters/studios.films.languages"}
        - {$ref: "#/components/parameters/studios.films.keywords"}
        - {$ref: "#/components/parameters/studios.films.budget"}
        - {$ref: "#/components/parameters/studios.films.gross"}
        - {$ref: "#/components/parameters/studios.films.voteCount"}
        - {$ref: "#/components/parameters/studios.films.tmdbId"}
        - {$ref: "#/components/parameters/studios.films.studioId"}
        - {$ref: "#/components/parameters/studios.films.characterCount"}
        - {$ref: "#/components/parameters/studios.films.castCount"}
        - {$ref: "#/components/parameters/studios.films.crewCount"}
        - {$ref: "#/components/parameters/studios.films.coStudioCount"}
        - {$ref: "#/components/parameters/studios.films.collectionCount"}
        - {$ref: "#/components/parameters/studios.films.version"}
        - {$ref: "#/components/parameters/studios.films.createdAt"}
        - {$ref: "#/components/parameters/studios.films.updatedAt"}
        - {$ref: "#/components/parameters/studios.coProductions.id"}
        - {$ref: "#/components/parameters/studios.coProductions.title"}
        - {$ref: "#/components/parameters/studios.coProductions.originalTitle"}
        - {$ref: "#/components/parameters/studios.coProductions.releaseYear"}
        - {$ref: "#/components/parameters/studios.coProductions.releaseDate"}
        - {$ref: "#/components/parameters/studios.coProductions.imdbId"}
        - {$ref: "#/components/parameters/studios.coProductions.runtimeMinutes"}
        - {$ref: "#/components/parameters/studios.coProductions.rating"}
        - {$ref: "#/components/parameters/studios.coProductions.contentRating"}
        - {$ref: "#/components/parameters/studios.coProductions.status"}
        - {$ref: "#/components/parameters/studios.coProductions.director"}
        - {$ref: "#/components/parameters/studios.coProductions.genres"}
        - {$ref: "#/components/parameters/studios.coProductions.titleType"}
        - {$ref: "#/components/parameters/studios.coProductions.tagline"}
        - {$ref: "#/components/parameters/studios.coProductions.alternativeTitles"}
        - {$ref: "#/components/parameters/studios.coProductions.countries"}
        - {$ref: "#/components/parameters/studios.coProductions.languages"}
        - {$ref: "#/components/parameters/studios.coProductions.keywords"}
        - {$ref: "#/components/parameters/studios.coProductions.budget"}
        - {$ref: "#/components/parameters/studios.coProductions.gross"}
        - {$ref: "#/components/parameters/studios.coProductions.voteCount"}
        - {$ref: "#/components/parameters/studios.coProductions.tmdbId"}
        - {$ref: "#/components/parameters/studios.coProductions.studioId"}
        - {$ref: "#/components/parameters/studios.coProductions.characterCount"}
        - {$ref: "#/components/parameters/studios.coProductions.castCount"}
        - {$ref: "#/components/parameters/studios.coProductions.crewCount"}
        - {$ref: "#/components/parameters/studios.coProductions.coStudioCount"}
        - {$ref: "#/components/parameters/studios.coProductions.collectionCount"}
        - {$ref: "#/components/parameters/studios.coProductions.version"}
        - {$ref: "#/components/parameters/studios.coProductions.createdAt"}
        - {$ref: "#/components/parameters/studios.coProductions.updatedAt"}
      responses:
        "200":
          description: "A page, or every match in another format."
          content:
            application/json: {schema: {$ref: "#/components/schemas/StudioPage"}}
            text/csv: {schema: {type: string}}
            application/x-ndjson: {schema: {}}
        "308": {description: "The record has been merged into the one at `Location`."}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: addToFilmCoStudios
      tags: [films]
      summary: Add to a film's coStudios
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
            schema: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/StudioInput"}]}
            example: {name: Pixar, country: USA, foundedYear: 1986, aliases: [Pixar Animation Studios]}
      responses:
        "200":
          description: "The record, which existed."
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholeStudio"}, {$ref: "#/components/schemas/Studio"}]}
        "201":
          description: The new record.
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholeStudio"}, {$ref: "#/components/schemas/Studio"}]}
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
      operationId: replaceFilmCoStudios
      tags: [films]
      summary: Replace a film's coStudios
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
              items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/StudioInput"}]}
            example: [1, 2]
      responses:
        "200":
          description: The first page.
          content: {application/json: {schema: {$ref: "#/components/schemas/StudioPage"}}}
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
  "/v1/films/{id}/coStudios/{otherId}":
    put:
      operationId: linkFilmCoStudios
      tags: [films]
      summary: Link a studio to a film
      description: Linking again changes only the attributes given.
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/otherId"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
      requestBody: {required: false, content: {application/json: {schema: {$ref: "#/components/schemas/Link"}}}}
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
      operationId: unlinkFilmCoStudios
      tags: [films]
      summary: Unlink a studio from a film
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
  "/v1/films/{id}/collections":
    get:
      operationId: listFilmCollections
      tags: [films]
      summary: List a film's collections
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
        - {$ref: "#/components/parameters/collections.id"}
        - {$ref: "#/components/parameters/collections.id.ne"}
        - {$ref: "#/components/parameters/collections.id.lt"}
        - {$ref: "#/components/parameters/collections.id.lte"}
        - {$ref: "#/components/parameters/collections.id.gt"}
        - {$ref: "#/components/parameters/collections.id.gte"}
        - {$ref: "#/components/parameters/collections.id.null"}
        - {$ref: "#/components/parameters/collections.name"}
        - {$ref: "#/components/parameters/collections.name.ne"}
        - {$ref: "#/components/parameters/collections.name.lt"}
        - {$ref: "#/components/parameters/collections.name.lte"}
        - {$ref: "#/components/parameters/collections.name.gt"}
        - {$ref: "#/components/parameters/collections.name.gte"}
        - {$ref: "#/components/parameters/collections.name.contains"}
        - {$ref: "#/components/parameters/collections.name.startsWith"}
        - {$ref: "#/components/parameters/collections.name.endsWith"}
        - {$ref: "#/components/parameters/collections.name.exact"}
        - {$ref: "#/components/parameters/collections.name.null"}
        - {$ref: "#/components/parameters/collections.description.contains"}
        - {$ref: "#/components/parameters/collections.description.null"}
        - {$ref: "#/components/parameters/collections.filmCount"}
        - {$ref: "#/components/parameters/collections.filmCount.ne"}
        - {$ref: "#/components/parameters/collections.filmCount.lt"}
        - {$ref: "#/components/parameters/collections.filmCount.lte"}
        - {$ref: "#/components/parameters/collections.filmCount.gt"}
        - {$ref: "#/components/parameters/collections.filmCount.gte"}
        - {$ref: "#/components/parameters/collections.filmCount.null"}
        - {$ref: "#/components/parameters/collections.version"}
        - {$ref: "#/components/parameters/collections.version.ne"}
        - {$ref: "#/components/parameters/collections.version.lt"}
        - {$ref: "#/components/parameters/collections.version.lte"}
        - {$ref: "#/components/parameters/collections.version.gt"}
        - {$ref: "#/components/parameters/collections.version.gte"}
        - {$ref: "#/components/parameters/collections.version.null"}
        - {$ref: "#/components/parameters/collections.createdAt"}
        - {$ref: "#/components/parameters/collections.createdAt.ne"}
        - {$ref: "#/components/parameters/collections.createdAt.lt"}
        - {$ref: "#/components/parameters/collections.createdAt.lte"}
        - {$ref: "#/components/parameters/collections.createdAt.gt"}
        - {$ref: "#/components/parameters/collections.createdAt.gte"}
        - {$ref: "#/components/parameters/collections.createdAt.null"}
        - {$ref: "#/components/parameters/collections.updatedAt"}
        - {$ref: "#/components/parameters/collections.updatedAt.ne"}
        - {$ref: "#/components/parameters/collections.updatedAt.lt"}
        - {$ref: "#/components/parameters/collections.updatedAt.lte"}
        - {$ref: "#/components/parameters/collections.updatedAt.gt"}
        - {$ref: "#/components/parameters/collections.updatedAt.gte"}
        - {$ref: "#/components/parameters/collections.updatedAt.null"}
        - {$ref: "#/components/parameters/collections.films.id"}
        - {$ref: "#/components/parameters/collections.films.title"}
        - {$ref: "#/components/parameters/collections.films.originalTitle"}
        - {$ref: "#/components/parameters/collections.films.releaseYear"}
        - {$ref: "#/components/parameters/collections.films.releaseDate"}
        - {$ref: "#/components/parameters/collections.films.imdbId"}
        - {$ref: "#/components/parameters/collections.films.runtimeMinutes"}
        - {$ref: "#/components/parameters/collections.films.rating"}
        - {$ref: "#/components/parameters/collections.films.contentRating"}
        - {$ref: "#/components/parameters/collections.films.status"}
        - {$ref: "#/components/parameters/collections.films.director"}
        - {$ref: "#/components/parameters/collections.films.genres"}
        - {$ref: "#/components/parameters/collections.films.titleType"}
        - {$ref: "#/components/parameters/collections.films.tagline"}
        - {$ref: "#/components/parameters/collections.films.alternativeTitles"}
        - {$ref: "#/components/parameters/collections.films.countries"}
        - {$ref: "#/components/parameters/collections.films.languages"}
        - {$ref: "#/components/parameters/collections.films.keywords"}
        - {$ref: "#/components/parameters/collections.films.budget"}
        - {$ref: "#/components/parameters/collections.films.gross"}
        - {$ref: "#/components/parameters/collections.films.voteCount"}
        - {$ref: "#/components/parameters/collections.films.tmdbId"}
        - {$ref: "#/components/parameters/collections.films.studioId"}
        - {$ref: "#/components/parameters/collections.films.characterCount"}
        - {$ref: "#/components/parameters/collections.films.castCount"}
        - {$ref: "#/components/parameters/collections.films.crewCount"}
        - {$ref: "#/components/parameters/collections.films.coStudioCount"}
        - {$ref: "#/components/parameters/collections.films.collectionCount"}
        - {$ref: "#/components/parameters/collections.films.version"}
        - {$ref: "#/components/parameters/collections.films.createdAt"}
        - {$ref: "#/components/parameters/collections.films.updatedAt"}
        - {$ref: "#/components/parameters/collection.films-link.position"}
        - {$ref: "#/components/parameters/collection.films-films.link.position"}
      responses:
        "200":
          description: "A page, or every match in another format."
          content:
            application/json: {schema: {$ref: "#/components/schemas/CollectionPage"}}
            text/csv: {schema: {type: string}}
            application/x-ndjson: {schema: {}}
        "308": {description: "The record has been merged into the one at `Location`."}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: addToFilmCollections
      tags: [films]
      summary: Add to a film's collections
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
            schema: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/CollectionInput"}]}
            example: {name: Toy Story, description: Andy's toys.}
      responses:
        "200":
          description: "The record, which existed."
          content:
            application/json:
              schema:
                anyOf: [{$ref: "#/components/schemas/WholeCollection"}, {$ref: "#/components/schemas/Collection"}]
        "201":
          description: The new record.
          content:
            application/json:
              schema:
                anyOf: [{$ref: "#/components/schemas/WholeCollection"}, {$ref: "#/components/schemas/Collection"}]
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
      operationId: replaceFilmCollections
      tags: [films]
      summary: Replace a film's collections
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
              items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/CollectionInput"}]}
            example: [1, 2]
      responses:
        "200":
          description: The first page.
          content: {application/json: {schema: {$ref: "#/components/schemas/CollectionPage"}}}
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
  "/v1/films/{id}/collections/{otherId}":
    put:
      operationId: linkFilmCollections
      tags: [films]
      summary: Link a collection to a film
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
        content: {application/json: {schema: {$ref: "#/components/schemas/Link"}, example: {position: 1}}}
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
      operationId: unlinkFilmCollections
      tags: [films]
      summary: Unlink a collection from a film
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
        - {$ref: "#/components/parameters/characters.aliases"}
        - {$ref: "#/components/parameters/characters.aliases.ne"}
        - {$ref: "#/components/parameters/characters.aliases.lt"}
        - {$ref: "#/components/parameters/characters.aliases.lte"}
        - {$ref: "#/components/parameters/characters.aliases.gt"}
        - {$ref: "#/components/parameters/characters.aliases.gte"}
        - {$ref: "#/components/parameters/characters.aliases.contains"}
        - {$ref: "#/components/parameters/characters.aliases.startsWith"}
        - {$ref: "#/components/parameters/characters.aliases.endsWith"}
        - {$ref: "#/components/parameters/characters.aliases.exact"}
        - {$ref: "#/components/parameters/characters.aliases.null"}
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
        - {$ref: "#/components/parameters/characters.films.titleType"}
        - {$ref: "#/components/parameters/characters.films.tagline"}
        - {$ref: "#/components/parameters/characters.films.alternativeTitles"}
        - {$ref: "#/components/parameters/characters.films.countries"}
        - {$ref: "#/components/parameters/characters.films.languages"}
        - {$ref: "#/components/parameters/characters.films.keywords"}
        - {$ref: "#/components/parameters/characters.films.budget"}
        - {$ref: "#/components/parameters/characters.films.gross"}
        - {$ref: "#/components/parameters/characters.films.voteCount"}
        - {$ref: "#/components/parameters/characters.films.tmdbId"}
        - {$ref: "#/components/parameters/characters.films.studioId"}
        - {$ref: "#/components/parameters/characters.films.characterCount"}
        - {$ref: "#/components/parameters/characters.films.castCount"}
        - {$ref: "#/components/parameters/characters.films.crewCount"}
        - {$ref: "#/components/parameters/characters.films.coStudioCount"}
        - {$ref: "#/components/parameters/characters.films.collectionCount"}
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
            example:
              name: Woody
              voiceActor: Tom Hanks
              description: A pull-string cowboy doll.
              aliases: [Sheriff Woody]
      responses:
        "201":
          description: The new record.
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholeCharacter"}, {$ref: "#/components/schemas/Character"}]}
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
        - {$ref: "#/components/parameters/characters.aliases"}
        - {$ref: "#/components/parameters/characters.aliases.ne"}
        - {$ref: "#/components/parameters/characters.aliases.lt"}
        - {$ref: "#/components/parameters/characters.aliases.lte"}
        - {$ref: "#/components/parameters/characters.aliases.gt"}
        - {$ref: "#/components/parameters/characters.aliases.gte"}
        - {$ref: "#/components/parameters/characters.aliases.contains"}
        - {$ref: "#/components/parameters/characters.aliases.startsWith"}
        - {$ref: "#/components/parameters/characters.aliases.endsWith"}
        - {$ref: "#/components/parameters/characters.aliases.exact"}
        - {$ref: "#/components/parameters/characters.aliases.null"}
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
        - {$ref: "#/components/parameters/characters.films.titleType"}
        - {$ref: "#/components/parameters/characters.films.tagline"}
        - {$ref: "#/components/parameters/characters.films.alternativeTitles"}
        - {$ref: "#/components/parameters/characters.films.countries"}
        - {$ref: "#/components/parameters/characters.films.languages"}
        - {$ref: "#/components/parameters/characters.films.keywords"}
        - {$ref: "#/components/parameters/characters.films.budget"}
        - {$ref: "#/components/parameters/characters.films.gross"}
        - {$ref: "#/components/parameters/characters.films.voteCount"}
        - {$ref: "#/components/parameters/characters.films.tmdbId"}
        - {$ref: "#/components/parameters/characters.films.studioId"}
        - {$ref: "#/components/parameters/characters.films.characterCount"}
        - {$ref: "#/components/parameters/characters.films.castCount"}
        - {$ref: "#/components/parameters/characters.films.crewCount"}
        - {$ref: "#/components/parameters/characters.films.coStudioCount"}
        - {$ref: "#/components/parameters/characters.films.collectionCount"}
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
        "412": {$ref: "#/components/responses/PreconditionFailed"}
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
        - {$ref: "#/components/parameters/characters.aliases"}
        - {$ref: "#/components/parameters/characters.aliases.ne"}
        - {$ref: "#/components/parameters/characters.aliases.lt"}
        - {$ref: "#/components/parameters/characters.aliases.lte"}
        - {$ref: "#/components/parameters/characters.aliases.gt"}
        - {$ref: "#/components/parameters/characters.aliases.gte"}
        - {$ref: "#/components/parameters/characters.aliases.contains"}
        - {$ref: "#/components/parameters/characters.aliases.startsWith"}
        - {$ref: "#/components/parameters/characters.aliases.endsWith"}
        - {$ref: "#/components/parameters/characters.aliases.exact"}
        - {$ref: "#/components/parameters/characters.aliases.null"}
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
        - {$ref: "#/components/parameters/characters.films.titleType"}
        - {$ref: "#/components/parameters/characters.films.tagline"}
        - {$ref: "#/components/parameters/characters.films.alternativeTitles"}
        - {$ref: "#/components/parameters/characters.films.countries"}
        - {$ref: "#/components/parameters/characters.films.languages"}
        - {$ref: "#/components/parameters/characters.films.keywords"}
        - {$ref: "#/components/parameters/characters.films.budget"}
        - {$ref: "#/components/parameters/characters.films.gross"}
        - {$ref: "#/components/parameters/characters.films.voteCount"}
        - {$ref: "#/components/parameters/characters.films.tmdbId"}
        - {$ref: "#/components/parameters/characters.films.studioId"}
        - {$ref: "#/components/parameters/characters.films.characterCount"}
        - {$ref: "#/components/parameters/characters.films.castCount"}
        - {$ref: "#/components/parameters/characters.films.crewCount"}
        - {$ref: "#/components/parameters/characters.films.coStudioCount"}
        - {$ref: "#/components/parameters/characters.films.collectionCount"}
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
        - {$ref: "#/components/parameters/characters.aliases"}
        - {$ref: "#/components/parameters/characters.aliases.ne"}
        - {$ref: "#/components/parameters/characters.aliases.lt"}
        - {$ref: "#/components/parameters/characters.aliases.lte"}
        - {$ref: "#/components/parameters/characters.aliases.gt"}
        - {$ref: "#/components/parameters/characters.aliases.gte"}
        - {$ref: "#/components/parameters/characters.aliases.contains"}
        - {$ref: "#/components/parameters/characters.aliases.startsWith"}
        - {$ref: "#/components/parameters/characters.aliases.endsWith"}
        - {$ref: "#/components/parameters/characters.aliases.exact"}
        - {$ref: "#/components/parameters/characters.aliases.null"}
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
        - {$ref: "#/components/parameters/characters.films.titleType"}
        - {$ref: "#/components/parameters/characters.films.tagline"}
        - {$ref: "#/components/parameters/characters.films.alternativeTitles"}
        - {$ref: "#/components/parameters/characters.films.countries"}
        - {$ref: "#/components/parameters/characters.films.languages"}
        - {$ref: "#/components/parameters/characters.films.keywords"}
        - {$ref: "#/components/parameters/characters.films.budget"}
        - {$ref: "#/components/parameters/characters.films.gross"}
        - {$ref: "#/components/parameters/characters.films.voteCount"}
        - {$ref: "#/components/parameters/characters.films.tmdbId"}
        - {$ref: "#/components/parameters/characters.films.studioId"}
        - {$ref: "#/components/parameters/characters.films.characterCount"}
        - {$ref: "#/components/parameters/characters.films.castCount"}
        - {$ref: "#/components/parameters/characters.films.crewCount"}
        - {$ref: "#/components/parameters/characters.films.coStudioCount"}
        - {$ref: "#/components/parameters/characters.films.collectionCount"}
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
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholeCharacter"}, {$ref: "#/components/schemas/Character"}]}
        "308": {description: "The record has been merged into the one at `Location`."}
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
      description: "Fields that are left out become unset, or get their defaults. Those that the catalog has added stay. Relationships that are named are replaced."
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
            example:
              name: Woody
              voiceActor: Tom Hanks
              description: A pull-string cowboy doll.
              aliases: [Sheriff Woody]
      responses:
        "200":
          description: The record.
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholeCharacter"}, {$ref: "#/components/schemas/Character"}]}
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
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholeCharacter"}, {$ref: "#/components/schemas/Character"}]}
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
  /v1/characters/duplicates:
    get:
      operationId: findCharacterDuplicates
      tags: [characters]
      summary: Find duplicates among characters
      description: "The surest come first. At least one record of a pair meets the filters, which are those of the list."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/confidence"}
        - {$ref: "#/components/parameters/limit"}
        - {$ref: "#/components/parameters/offset"}
        - {$ref: "#/components/parameters/total"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      responses:
        "200":
          description: A page.
          content:
            application/json:
              schema:
                type: object
                required: [data, next]
                properties:
                  data:
                    type: array
                    items:
                      type: object
                      required: [records, confidence, reasons]
                      properties:
                        records:
                          type: array
                          items:
                            anyOf:
                              - {$ref: "#/components/schemas/WholeCharacter"}
                              - {$ref: "#/components/schemas/Character"}
                        confidence: {type: string, enum: [possible, likely, certain]}
                        reasons: {type: array, items: {type: string}}
                  next: {type: [string, "null"]}
                  total: {type: integer, minimum: 0}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  /v1/characters/duplicates/merge:
    post:
      operationId: mergeCharacterDuplicates
      tags: [characters]
      summary: Merge all duplicates among characters
      description: "Each group goes into its oldest record, unless it disagrees within itself or cannot be merged."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/confidence"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
      responses:
        "200":
          description: "How many records were merged, and how many were skipped."
          content:
            application/json:
              schema:
                allOf:
                  - type: object
                    required: [merged, skipped, skippedGroups]
                    properties:
                      merged: {type: integer, minimum: 0}
                      skipped: {type: integer, minimum: 0}
                      skippedGroups:
                        type: array
                        items:
                          type: object
                          required: [ids, detail]
                          properties: {ids: {type: array, items: {type: integer, minimum: 1}}, detail: {type: string}}
                        description: The first 100.
                  - {$ref: "#/components/schemas/MergeLosses"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  /v1/characters/duplicates/dismiss:
    post:
      operationId: dismissCharacterDuplicates
      tags: [characters]
      summary: Say that two characters differ
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ids]
              properties: {ids: {type: array, items: {type: integer, minimum: 1}, minItems: 2, maxItems: 2}}
              additionalProperties: false
            example: {ids: [1, 2]}
      responses:
        "204": {description: The pair is not offered again.}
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
  "/v1/characters/{id}/merge":
    post:
      operationId: mergeCharacter
      tags: [characters]
      summary: Merge other characters into one
      description: "It keeps its values, and takes over their links, their lists and the values that it lacks."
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
            schema:
              type: object
              required: [from]
              properties:
                from: {type: array, items: {type: integer, minimum: 1}, minItems: 1, maxItems: 1000}
                set: {$ref: "#/components/schemas/CharacterInput"}
              additionalProperties: false
            example: {from: [2]}
      responses:
        "200":
          description: "The record, and what it could not keep."
          content:
            application/json:
              schema: {allOf: [{$ref: "#/components/schemas/Character"}, {$ref: "#/components/schemas/MergeLosses"}]}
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
  /v1/characters/stats:
    get:
      operationId: getCharacterStatistics
      tags: [characters]
      summary: "Group characters, and sum or average their numbers"
      description: It takes the filters of the list. A record counts once in each of its groups.
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/groupings"}
        - {$ref: "#/components/parameters/minCount"}
        - {$ref: "#/components/parameters/groupOrder"}
        - {$ref: "#/components/parameters/groupLimit"}
        - {$ref: "#/components/parameters/groupFormat"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/sum"}
        - {$ref: "#/components/parameters/avg"}
        - {$ref: "#/components/parameters/min"}
        - {$ref: "#/components/parameters/max"}
      responses:
        "200":
          description: The groups.
          content:
            application/json:
              schema:
                type: object
                required: [data, groupCount]
                properties:
                  data:
                    type: array
                    items:
                      type: object
                      required: [by, count]
                      properties:
                        by: {type: object}
                        count: {type: integer, minimum: 0}
                        sum: {type: object, additionalProperties: {type: [number, "null"]}}
                        avg: {type: object, additionalProperties: {type: [number, "null"]}}
                        min: {type: object, additionalProperties: {type: [number, "null"]}}
                        max: {type: object, additionalProperties: {type: [number, "null"]}}
                  groupCount: {type: integer, minimum: 0}
            text/csv: {schema: {type: string}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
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
        - {$ref: "#/components/parameters/films.titleType"}
        - {$ref: "#/components/parameters/films.titleType.ne"}
        - {$ref: "#/components/parameters/films.titleType.lt"}
        - {$ref: "#/components/parameters/films.titleType.lte"}
        - {$ref: "#/components/parameters/films.titleType.gt"}
        - {$ref: "#/components/parameters/films.titleType.gte"}
        - {$ref: "#/components/parameters/films.titleType.contains"}
        - {$ref: "#/components/parameters/films.titleType.startsWith"}
        - {$ref: "#/components/parameters/films.titleType.endsWith"}
        - {$ref: "#/components/parameters/films.titleType.exact"}
        - {$ref: "#/components/parameters/films.titleType.null"}
        - {$ref: "#/components/parameters/films.tagline"}
        - {$ref: "#/components/parameters/films.tagline.ne"}
        - {$ref: "#/components/parameters/films.tagline.lt"}
        - {$ref: "#/components/parameters/films.tagline.lte"}
        - {$ref: "#/components/parameters/films.tagline.gt"}
        - {$ref: "#/components/parameters/films.tagline.gte"}
        - {$ref: "#/components/parameters/films.tagline.contains"}
        - {$ref: "#/components/parameters/films.tagline.startsWith"}
        - {$ref: "#/components/parameters/films.tagline.endsWith"}
        - {$ref: "#/components/parameters/films.tagline.exact"}
        - {$ref: "#/components/parameters/films.tagline.null"}
        - {$ref: "#/components/parameters/films.alternativeTitles"}
        - {$ref: "#/components/parameters/films.alternativeTitles.ne"}
        - {$ref: "#/components/parameters/films.alternativeTitles.lt"}
        - {$ref: "#/components/parameters/films.alternativeTitles.lte"}
        - {$ref: "#/components/parameters/films.alternativeTitles.gt"}
        - {$ref: "#/components/parameters/films.alternativeTitles.gte"}
        - {$ref: "#/components/parameters/films.alternativeTitles.contains"}
        - {$ref: "#/components/parameters/films.alternativeTitles.startsWith"}
        - {$ref: "#/components/parameters/films.alternativeTitles.endsWith"}
        - {$ref: "#/components/parameters/films.alternativeTitles.exact"}
        - {$ref: "#/components/parameters/films.alternativeTitles.null"}
        - {$ref: "#/components/parameters/films.countries"}
        - {$ref: "#/components/parameters/films.countries.ne"}
        - {$ref: "#/components/parameters/films.countries.lt"}
        - {$ref: "#/components/parameters/films.countries.lte"}
        - {$ref: "#/components/parameters/films.countries.gt"}
        - {$ref: "#/components/parameters/films.countries.gte"}
        - {$ref: "#/components/parameters/films.countries.contains"}
        - {$ref: "#/components/parameters/films.countries.startsWith"}
        - {$ref: "#/components/parameters/films.countries.endsWith"}
        - {$ref: "#/components/parameters/films.countries.exact"}
        - {$ref: "#/components/parameters/films.countries.null"}
        - {$ref: "#/components/parameters/films.languages"}
        - {$ref: "#/components/parameters/films.languages.ne"}
        - {$ref: "#/components/parameters/films.languages.lt"}
        - {$ref: "#/components/parameters/films.languages.lte"}
        - {$ref: "#/components/parameters/films.languages.gt"}
        - {$ref: "#/components/parameters/films.languages.gte"}
        - {$ref: "#/components/parameters/films.languages.contains"}
        - {$ref: "#/components/parameters/films.languages.startsWith"}
        - {$ref: "#/components/parameters/films.languages.endsWith"}
        - {$ref: "#/components/parameters/films.languages.exact"}
        - {$ref: "#/components/parameters/films.languages.null"}
        - {$ref: "#/components/parameters/films.keywords"}
        - {$ref: "#/components/parameters/films.keywords.ne"}
        - {$ref: "#/components/parameters/films.keywords.lt"}
        - {$ref: "#/components/parameters/films.keywords.lte"}
        - {$ref: "#/components/parameters/films.keywords.gt"}
        - {$ref: "#/components/parameters/films.keywords.gte"}
        - {$ref: "#/components/parameters/films.keywords.contains"}
        - {$ref: "#/components/parameters/films.keywords.startsWith"}
        - {$ref: "#/components/parameters/films.keywords.endsWith"}
        - {$ref: "#/components/parameters/films.keywords.exact"}
        - {$ref: "#/components/parameters/films.keywords.null"}
        - {$ref: "#/components/parameters/films.budget"}
        - {$ref: "#/components/parameters/films.budget.ne"}
        - {$ref: "#/components/parameters/films.budget.lt"}
        - {$ref: "#/components/parameters/films.budget.lte"}
        - {$ref: "#/components/parameters/films.budget.gt"}
        - {$ref: "#/components/parameters/films.budget.gte"}
        - {$ref: "#/components/parameters/films.budget.null"}
        - {$ref: "#/components/parameters/films.gross"}
        - {$ref: "#/components/parameters/films.gross.ne"}
        - {$ref: "#/components/parameters/films.gross.lt"}
        - {$ref: "#/components/parameters/films.gross.lte"}
        - {$ref: "#/components/parameters/films.gross.gt"}
        - {$ref: "#/components/parameters/films.gross.gte"}
        - {$ref: "#/components/parameters/films.gross.null"}
        - {$ref: "#/components/parameters/films.voteCount"}
        - {$ref: "#/components/parameters/films.voteCount.ne"}
        - {$ref: "#/components/parameters/films.voteCount.lt"}
        - {$ref: "#/components/parameters/films.voteCount.lte"}
        - {$ref: "#/components/parameters/films.voteCount.gt"}
        - {$ref: "#/components/parameters/films.voteCount.gte"}
        - {$ref: "#/components/parameters/films.voteCount.null"}
        - {$ref: "#/components/parameters/films.tmdbId"}
        - {$ref: "#/components/parameters/films.tmdbId.ne"}
        - {$ref: "#/components/parameters/films.tmdbId.lt"}
        - {$ref: "#/components/parameters/films.tmdbId.lte"}
        - {$ref: "#/components/parameters/films.tmdbId.gt"}
        - {$ref: "#/components/parameters/films.tmdbId.gte"}
        - {$ref: "#/components/parameters/films.tmdbId.null"}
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
        - {$ref: "#/components/parameters/films.crewCount"}
        - {$ref: "#/components/parameters/films.crewCount.ne"}
        - {$ref: "#/components/parameters/films.crewCount.lt"}
        - {$ref: "#/components/parameters/films.crewCount.lte"}
        - {$ref: "#/components/parameters/films.crewCount.gt"}
        - {$ref: "#/components/parameters/films.crewCount.gte"}
        - {$ref: "#/components/parameters/films.crewCount.null"}
        - {$ref: "#/components/parameters/films.coStudioCount"}
        - {$ref: "#/components/parameters/films.coStudioCount.ne"}
        - {$ref: "#/components/parameters/films.coStudioCount.lt"}
        - {$ref: "#/components/parameters/films.coStudioCount.lte"}
        - {$ref: "#/components/parameters/films.coStudioCount.gt"}
        - {$ref: "#/components/parameters/films.coStudioCount.gte"}
        - {$ref: "#/components/parameters/films.coStudioCount.null"}
        - {$ref: "#/components/parameters/films.collectionCount"}
        - {$ref: "#/components/parameters/films.collectionCount.ne"}
        - {$ref: "#/components/parameters/films.collectionCount.lt"}
        - {$ref: "#/components/parameters/films.collectionCount.lte"}
        - {$ref: "#/components/parameters/films.collectionCount.gt"}
        - {$ref: "#/components/parameters/films.collectionCount.gte"}
        - {$ref: "#/components/parameters/films.collectionCount.null"}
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
        - {$ref: "#/components/parameters/films.studio.aliases"}
        - {$ref: "#/components/parameters/films.studio.filmCount"}
        - {$ref: "#/components/parameters/films.studio.coProductionCount"}
        - {$ref: "#/components/parameters/films.studio.version"}
        - {$ref: "#/components/parameters/films.studio.createdAt"}
        - {$ref: "#/components/parameters/films.studio.updatedAt"}
        - {$ref: "#/components/parameters/films.characters.id"}
        - {$ref: "#/components/parameters/films.characters.name"}
        - {$ref: "#/components/parameters/films.characters.voiceActor"}
        - {$ref: "#/components/parameters/films.characters.aliases"}
        - {$ref: "#/components/parameters/films.characters.filmCount"}
        - {$ref: "#/components/parameters/films.characters.version"}
        - {$ref: "#/components/parameters/films.characters.createdAt"}
        - {$ref: "#/components/parameters/films.characters.updatedAt"}
        - {$ref: "#/components/parameters/films.cast.id"}
        - {$ref: "#/components/parameters/films.cast.name"}
        - {$ref: "#/components/parameters/films.cast.birthYear"}
        - {$ref: "#/components/parameters/films.cast.imdbId"}
        - {$ref: "#/components/parameters/films.cast.tmdbId"}
        - {$ref: "#/components/parameters/films.cast.aliases"}
        - {$ref: "#/components/parameters/films.cast.photoUrl"}
        - {$ref: "#/components/parameters/films.cast.filmCount"}
        - {$ref: "#/components/parameters/films.cast.crewFilmCount"}
        - {$ref: "#/components/parameters/films.cast.version"}
        - {$ref: "#/components/parameters/films.cast.createdAt"}
        - {$ref: "#/components/parameters/films.cast.updatedAt"}
        - {$ref: "#/components/parameters/films.artwork.posterUrl"}
        - {$ref: "#/components/parameters/films.artwork.backdropUrl"}
        - {$ref: "#/components/parameters/films.crew.id"}
        - {$ref: "#/components/parameters/films.crew.name"}
        - {$ref: "#/components/parameters/films.crew.birthYear"}
        - {$ref: "#/components/parameters/films.crew.imdbId"}
        - {$ref: "#/components/parameters/films.crew.tmdbId"}
        - {$ref: "#/components/parameters/films.crew.aliases"}
        - {$ref: "#/components/parameters/films.crew.photoUrl"}
        - {$ref: "#/components/parameters/films.crew.filmCount"}
        - {$ref: "#/components/parameters/films.crew.crewFilmCount"}
        - {$ref: "#/components/parameters/films.crew.version"}
        - {$ref: "#/components/parameters/films.crew.createdAt"}
        - {$ref: "#/components/parameters/films.crew.updatedAt"}
        - {$ref: "#/components/parameters/films.coStudios.id"}
        - {$ref: "#/components/parameters/films.coStudios.name"}
        - {$ref: "#/components/parameters/films.coStudios.country"}
        - {$ref: "#/components/parameters/films.coStudios.foundedYear"}
        - {$ref: "#/components/parameters/films.coStudios.aliases"}
        - {$ref: "#/components/parameters/films.coStudios.filmCount"}
        - {$ref: "#/components/parameters/films.coStudios.coProductionCount"}
        - {$ref: "#/components/parameters/films.coStudios.version"}
        - {$ref: "#/components/parameters/films.coStudios.createdAt"}
        - {$ref: "#/components/parameters/films.coStudios.updatedAt"}
        - {$ref: "#/components/parameters/films.collections.id"}
        - {$ref: "#/components/parameters/films.collections.name"}
        - {$ref: "#/components/parameters/films.collections.filmCount"}
        - {$ref: "#/components/parameters/films.collections.version"}
        - {$ref: "#/components/parameters/films.collections.createdAt"}
        - {$ref: "#/components/parameters/films.collections.updatedAt"}
        - {$ref: "#/components/parameters/film.characters-link.billing"}
        - {$ref: "#/components/parameters/film.characters-characters.link.billing"}
        - {$ref: "#/components/parameters/film.cast-cast.link.billing"}
        - {$ref: "#/components/parameters/film.cast-cast.link.role"}
        - {$ref: "#/components/parameters/film.crew-crew.link.billing"}
        - {$ref: "#/components/parameters/film.crew-crew.link.jobs"}
        - {$ref: "#/components/parameters/collection.films-collections.link.position"}
      responses:
        "200":
          description: "A page, or every match in another format."
          content:
            application/json: {schema: {$ref: "#/components/schemas/FilmPage"}}
            text/csv: {schema: {type: string}}
            application/x-ndjson: {schema: {}}
        "308": {description: "The record has been merged into the one at `Location`."}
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
              titleType: film
              tagline: "The adventure takes off!"
              alternativeTitles: [Histoire de jouets]
              countries: [USA]
              languages: [English]
              keywords: [toys, friendship]
              budget: 30000000
              gross: 373554033
              voteCount: 1000
              tmdbId: 862
      responses:
        "200":
          description: "The record, which existed."
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholeFilm"}, {$ref: "#/components/schemas/Film"}]}
        "201":
          description: The new record.
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholeFilm"}, {$ref: "#/components/schemas/Film"}]}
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
  /v1/people:
    get:
      operationId: listPeople
      tags: [people]
      summary: List people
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
        - {$ref: "#/components/parameters/people.id"}
        - {$ref: "#/components/parameters/people.id.ne"}
        - {$ref: "#/components/parameters/people.id.lt"}
        - {$ref: "#/components/parameters/people.id.lte"}
        - {$ref: "#/components/parameters/people.id.gt"}
        - {$ref: "#/components/parameters/people.id.gte"}
        - {$ref: "#/components/parameters/people.id.null"}
        - {$ref: "#/components/parameters/people.name"}
        - {$ref: "#/components/parameters/people.name.ne"}
        - {$ref: "#/components/parameters/people.name.lt"}
        - {$ref: "#/components/parameters/people.name.lte"}
        - {$ref: "#/components/parameters/people.name.gt"}
        - {$ref: "#/components/parameters/people.name.gte"}
        - {$ref: "#/components/parameters/people.name.contains"}
        - {$ref: "#/components/parameters/people.name.startsWith"}
        - {$ref: "#/components/parameters/people.name.endsWith"}
        - {$ref: "#/components/parameters/people.name.exact"}
        - {$ref: "#/components/parameters/people.name.null"}
        - {$ref: "#/components/parameters/people.birthYear"}
        - {$ref: "#/components/parameters/people.birthYear.ne"}
        - {$ref: "#/components/parameters/people.birthYear.lt"}
        - {$ref: "#/components/parameters/people.birthYear.lte"}
        - {$ref: "#/components/parameters/people.birthYear.gt"}
        - {$ref: "#/components/parameters/people.birthYear.gte"}
        - {$ref: "#/components/parameters/people.birthYear.null"}
        - {$ref: "#/components/parameters/people.imdbId"}
        - {$ref: "#/components/parameters/people.imdbId.ne"}
        - {$ref: "#/components/parameters/people.imdbId.lt"}
        - {$ref: "#/components/parameters/people.imdbId.lte"}
        - {$ref: "#/components/parameters/people.imdbId.gt"}
        - {$ref: "#/components/parameters/people.imdbId.gte"}
        - {$ref: "#/components/parameters/people.imdbId.contains"}
        - {$ref: "#/components/parameters/people.imdbId.startsWith"}
        - {$ref: "#/components/parameters/people.imdbId.endsWith"}
        - {$ref: "#/components/parameters/people.imdbId.exact"}
        - {$ref: "#/components/parameters/people.imdbId.null"}
        - {$ref: "#/components/parameters/people.tmdbId"}
        - {$ref: "#/components/parameters/people.tmdbId.ne"}
        - {$ref: "#/components/parameters/people.tmdbId.lt"}
        - {$ref: "#/components/parameters/people.tmdbId.lte"}
        - {$ref: "#/components/parameters/people.tmdbId.gt"}
        - {$ref: "#/components/parameters/people.tmdbId.gte"}
        - {$ref: "#/components/parameters/people.tmdbId.null"}
        - {$ref: "#/components/parameters/people.aliases"}
        - {$ref: "#/components/parameters/people.aliases.ne"}
        - {$ref: "#/components/parameters/people.aliases.lt"}
        - {$ref: "#/components/parameters/people.aliases.lte"}
        - {$ref: "#/components/parameters/people.aliases.gt"}
        - {$ref: "#/components/parameters/people.aliases.gte"}
        - {$ref: "#/components/parameters/people.aliases.contains"}
        - {$ref: "#/components/parameters/people.aliases.startsWith"}
        - {$ref: "#/components/parameters/people.aliases.endsWith"}
        - {$ref: "#/components/parameters/people.aliases.exact"}
        - {$ref: "#/components/parameters/people.aliases.null"}
        - {$ref: "#/components/parameters/people.biography.contains"}
        - {$ref: "#/components/parameters/people.biography.null"}
        - {$ref: "#/components/parameters/people.photoUrl"}
        - {$ref: "#/components/parameters/people.photoUrl.ne"}
        - {$ref: "#/components/parameters/people.photoUrl.lt"}
        - {$ref: "#/components/parameters/people.photoUrl.lte"}
        - {$ref: "#/components/parameters/people.photoUrl.gt"}
        - {$ref: "#/components/parameters/people.photoUrl.gte"}
        - {$ref: "#/components/parameters/people.photoUrl.contains"}
        - {$ref: "#/components/parameters/people.photoUrl.startsWith"}
        - {$ref: "#/components/parameters/people.photoUrl.endsWith"}
        - {$ref: "#/components/parameters/people.photoUrl.exact"}
        - {$ref: "#/components/parameters/people.photoUrl.null"}
        - {$ref: "#/components/parameters/people.filmCount"}
        - {$ref: "#/components/parameters/people.filmCount.ne"}
        - {$ref: "#/components/parameters/people.filmCount.lt"}
        - {$ref: "#/components/parameters/people.filmCount.lte"}
        - {$ref: "#/components/parameters/people.filmCount.gt"}
        - {$ref: "#/components/parameters/people.filmCount.gte"}
        - {$ref: "#/components/parameters/people.filmCount.null"}
        - {$ref: "#/components/parameters/people.crewFilmCount"}
        - {$ref: "#/components/parameters/people.crewFilmCount.ne"}
        - {$ref: "#/components/parameters/people.crewFilmCount.lt"}
        - {$ref: "#/components/parameters/people.crewFilmCount.lte"}
        - {$ref: "#/components/parameters/people.crewFilmCount.gt"}
        - {$ref: "#/components/parameters/people.crewFilmCount.gte"}
        - {$ref: "#/components/parameters/people.crewFilmCount.null"}
        - {$ref: "#/components/parameters/people.version"}
        - {$ref: "#/components/parameters/people.version.ne"}
        - {$ref: "#/components/parameters/people.version.lt"}
        - {$ref: "#/components/parameters/people.version.lte"}
        - {$ref: "#/components/parameters/people.version.gt"}
        - {$ref: "#/components/parameters/people.version.gte"}
        - {$ref: "#/components/parameters/people.version.null"}
        - {$ref: "#/components/parameters/people.createdAt"}
        - {$ref: "#/components/parameters/people.createdAt.ne"}
        - {$ref: "#/components/parameters/people.createdAt.lt"}
        - {$ref: "#/components/parameters/people.createdAt.lte"}
        - {$ref: "#/components/parameters/people.createdAt.gt"}
        - {$ref: "#/components/parameters/people.createdAt.gte"}
        - {$ref: "#/components/parameters/people.createdAt.null"}
        - {$ref: "#/components/parameters/people.updatedAt"}
        - {$ref: "#/components/parameters/people.updatedAt.ne"}
        - {$ref: "#/components/parameters/people.updatedAt.lt"}
        - {$ref: "#/components/parameters/people.updatedAt.lte"}
        - {$ref: "#/components/parameters/people.updatedAt.gt"}
        - {$ref: "#/components/parameters/people.updatedAt.gte"}
        - {$ref: "#/components/parameters/people.updatedAt.null"}
        - {$ref: "#/components/parameters/people.films.id"}
        - {$ref: "#/components/parameters/people.films.title"}
        - {$ref: "#/components/parameters/people.films.originalTitle"}
        - {$ref: "#/components/parameters/people.films.releaseYear"}
        - {$ref: "#/components/parameters/people.films.releaseDate"}
        - {$ref: "#/components/parameters/people.films.imdbId"}
        - {$ref: "#/components/parameters/people.films.runtimeMinutes"}
        - {$ref: "#/components/parameters/people.films.rating"}
        - {$ref: "#/components/parameters/people.films.contentRating"}
        - {$ref: "#/components/parameters/people.films.status"}
        - {$ref: "#/components/parameters/people.films.director"}
        - {$ref: "#/components/parameters/people.films.genres"}
        - {$ref: "#/components/parameters/people.films.titleType"}
        - {$ref: "#/components/parameters/people.films.tagline"}
        - {$ref: "#/components/parameters/people.films.alternativeTitles"}
        - {$ref: "#/components/parameters/people.films.countries"}
        - {$ref: "#/components/parameters/people.films.languages"}
        - {$ref: "#/components/parameters/people.films.keywords"}
        - {$ref: "#/components/parameters/people.films.budget"}
        - {$ref: "#/components/parameters/people.films.gross"}
        - {$ref: "#/components/parameters/people.films.voteCount"}
        - {$ref: "#/components/parameters/people.films.tmdbId"}
        - {$ref: "#/components/parameters/people.films.studioId"}
        - {$ref: "#/components/parameters/people.films.characterCount"}
        - {$ref: "#/components/parameters/people.films.castCount"}
        - {$ref: "#/components/parameters/people.films.crewCount"}
        - {$ref: "#/components/parameters/people.films.coStudioCount"}
        - {$ref: "#/components/parameters/people.films.collectionCount"}
        - {$ref: "#/components/parameters/people.films.version"}
        - {$ref: "#/components/parameters/people.films.createdAt"}
        - {$ref: "#/components/parameters/people.films.updatedAt"}
        - {$ref: "#/components/parameters/people.crewFilms.id"}
        - {$ref: "#/components/parameters/people.crewFilms.title"}
        - {$ref: "#/components/parameters/people.crewFilms.originalTitle"}
        - {$ref: "#/components/parameters/people.crewFilms.releaseYear"}
        - {$ref: "#/components/parameters/people.crewFilms.releaseDate"}
        - {$ref: "#/components/parameters/people.crewFilms.imdbId"}
        - {$ref: "#/components/parameters/people.crewFilms.runtimeMinutes"}
        - {$ref: "#/components/parameters/people.crewFilms.rating"}
        - {$ref: "#/components/parameters/people.crewFilms.contentRating"}
        - {$ref: "#/components/parameters/people.crewFilms.status"}
        - {$ref: "#/components/parameters/people.crewFilms.director"}
        - {$ref: "#/components/parameters/people.crewFilms.genres"}
        - {$ref: "#/components/parameters/people.crewFilms.titleType"}
        - {$ref: "#/components/parameters/people.crewFilms.tagline"}
        - {$ref: "#/components/parameters/people.crewFilms.alternativeTitles"}
        - {$ref: "#/components/parameters/people.crewFilms.countries"}
        - {$ref: "#/components/parameters/people.crewFilms.languages"}
        - {$ref: "#/components/parameters/people.crewFilms.keywords"}
        - {$ref: "#/components/parameters/people.crewFilms.budget"}
        - {$ref: "#/components/parameters/people.crewFilms.gross"}
        - {$ref: "#/components/parameters/people.crewFilms.voteCount"}
        - {$ref: "#/components/parameters/people.crewFilms.tmdbId"}
        - {$ref: "#/components/parameters/people.crewFilms.studioId"}
        - {$ref: "#/components/parameters/people.crewFilms.characterCount"}
        - {$ref: "#/components/parameters/people.crewFilms.castCount"}
        - {$ref: "#/components/parameters/people.crewFilms.crewCount"}
        - {$ref: "#/components/parameters/people.crewFilms.coStudioCount"}
        - {$ref: "#/components/parameters/people.crewFilms.collectionCount"}
        - {$ref: "#/components/parameters/people.crewFilms.version"}
        - {$ref: "#/components/parameters/people.crewFilms.createdAt"}
        - {$ref: "#/components/parameters/people.crewFilms.updatedAt"}
        - {$ref: "#/components/parameters/film.cast-films.link.billing"}
        - {$ref: "#/components/parameters/film.cast-films.link.role"}
        - {$ref: "#/components/parameters/film.crew-crewFilms.link.billing"}
        - {$ref: "#/components/parameters/film.crew-crewFilms.link.jobs"}
      responses:
        "200":
          description: "A page, or every match in another format."
          content:
            application/json: {schema: {$ref: "#/components/schemas/PersonPage"}}
            text/csv: {schema: {type: string}}
            application/x-ndjson: {schema: {}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: createPerson
      tags: [people]
      summary: Create a person
      description: "The body may hold related records, three deep. With a known `imdbId` it updates that record instead, and needs no other field. With a known `tmdbId` it updates that record instead, and needs no other field."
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
            schema: {$ref: "#/components/schemas/PersonInput"}
            example:
              name: Tom Hanks
              birthYear: 1956
              imdbId: nm0000158
              tmdbId: 31
              aliases: [Thomas Jeffrey Hanks]
              biography: An American actor.
              photoUrl: "https://example.com/portrait.jpg"
      responses:
        "200":
          description: "The known record, updated."
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholePerson"}, {$ref: "#/components/schemas/Person"}]}
        "201":
          description: The new record.
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholePerson"}, {$ref: "#/components/schemas/Person"}]}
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
      operationId: updatePeople
      tags: [people]
      summary: Change all people that match
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/all"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/people.id"}
        - {$ref: "#/components/parameters/people.id.ne"}
        - {$ref: "#/components/parameters/people.id.lt"}
        - {$ref: "#/components/parameters/people.id.lte"}
        - {$ref: "#/components/parameters/people.id.gt"}
        - {$ref: "#/components/parameters/people.id.gte"}
        - {$ref: "#/components/parameters/people.id.null"}
        - {$ref: "#/components/parameters/people.name"}
        - {$ref: "#/components/parameters/people.name.ne"}
        - {$ref: "#/components/parameters/people.name.lt"}
        - {$ref: "#/components/parameters/people.name.lte"}
        - {$ref: "#/components/parameters/people.name.gt"}
        - {$ref: "#/components/parameters/people.name.gte"}
        - {$ref: "#/components/parameters/people.name.contains"}
        - {$ref: "#/components/parameters/people.name.startsWith"}
        - {$ref: "#/components/parameters/people.name.endsWith"}
        - {$ref: "#/components/parameters/people.name.exact"}
        - {$ref: "#/components/parameters/people.name.null"}
        - {$ref: "#/components/parameters/people.birthYear"}
        - {$ref: "#/components/parameters/people.birthYear.ne"}
        - {$ref: "#/components/parameters/people.birthYear.lt"}
        - {$ref: "#/components/parameters/people.birthYear.lte"}
        - {$ref: "#/components/parameters/people.birthYear.gt"}
        - {$ref: "#/components/parameters/people.birthYear.gte"}
        - {$ref: "#/components/parameters/people.birthYear.null"}
        - {$ref: "#/components/parameters/people.imdbId"}
        - {$ref: "#/components/parameters/people.imdbId.ne"}
        - {$ref: "#/components/parameters/people.imdbId.lt"}
        - {$ref: "#/components/parameters/people.imdbId.lte"}
        - {$ref: "#/components/parameters/people.imdbId.gt"}
        - {$ref: "#/components/parameters/people.imdbId.gte"}
        - {$ref: "#/components/parameters/people.imdbId.contains"}
        - {$ref: "#/components/parameters/people.imdbId.startsWith"}
        - {$ref: "#/components/parameters/people.imdbId.endsWith"}
        - {$ref: "#/components/parameters/people.imdbId.exact"}
        - {$ref: "#/components/parameters/people.imdbId.null"}
        - {$ref: "#/components/parameters/people.tmdbId"}
        - {$ref: "#/components/parameters/people.tmdbId.ne"}
        - {$ref: "#/components/parameters/people.tmdbId.lt"}
        - {$ref: "#/components/parameters/people.tmdbId.lte"}
        - {$ref: "#/components/parameters/people.tmdbId.gt"}
        - {$ref: "#/components/parameters/people.tmdbId.gte"}
        - {$ref: "#/components/parameters/people.tmdbId.null"}
        - {$ref: "#/components/parameters/people.aliases"}
        - {$ref: "#/components/parameters/people.aliases.ne"}
        - {$ref: "#/components/parameters/people.aliases.lt"}
        - {$ref: "#/components/parameters/people.aliases.lte"}
        - {$ref: "#/components/parameters/people.aliases.gt"}
        - {$ref: "#/components/parameters/people.aliases.gte"}
        - {$ref: "#/components/parameters/people.aliases.contains"}
        - {$ref: "#/components/parameters/people.aliases.startsWith"}
        - {$ref: "#/components/parameters/people.aliases.endsWith"}
        - {$ref: "#/components/parameters/people.aliases.exact"}
        - {$ref: "#/components/parameters/people.aliases.null"}
        - {$ref: "#/components/parameters/people.biography.contains"}
        - {$ref: "#/components/parameters/people.biography.null"}
        - {$ref: "#/components/parameters/people.photoUrl"}
        - {$ref: "#/components/parameters/people.photoUrl.ne"}
        - {$ref: "#/components/parameters/people.photoUrl.lt"}
        - {$ref: "#/components/parameters/people.photoUrl.lte"}
        - {$ref: "#/components/parameters/people.photoUrl.gt"}
        - {$ref: "#/components/parameters/people.photoUrl.gte"}
        - {$ref: "#/components/parameters/people.photoUrl.contains"}
        - {$ref: "#/components/parameters/people.photoUrl.startsWith"}
        - {$ref: "#/components/parameters/people.photoUrl.endsWith"}
        - {$ref: "#/components/parameters/people.photoUrl.exact"}
        - {$ref: "#/components/parameters/people.photoUrl.null"}
        - {$ref: "#/components/parameters/people.filmCount"}
        - {$ref: "#/components/parameters/people.filmCount.ne"}
        - {$ref: "#/components/parameters/people.filmCount.lt"}
        - {$ref: "#/components/parameters/people.filmCount.lte"}
        - {$ref: "#/components/parameters/people.filmCount.gt"}
        - {$ref: "#/components/parameters/people.filmCount.gte"}
        - {$ref: "#/components/parameters/people.filmCount.null"}
        - {$ref: "#/components/parameters/people.crewFilmCount"}
        - {$ref: "#/components/parameters/people.crewFilmCount.ne"}
        - {$ref: "#/components/parameters/people.crewFilmCount.lt"}
        - {$ref: "#/components/parameters/people.crewFilmCount.lte"}
        - {$ref: "#/components/parameters/people.crewFilmCount.gt"}
        - {$ref: "#/components/parameters/people.crewFilmCount.gte"}
        - {$ref: "#/components/parameters/people.crewFilmCount.null"}
        - {$ref: "#/components/parameters/people.version"}
        - {$ref: "#/components/parameters/people.version.ne"}
        - {$ref: "#/components/parameters/people.version.lt"}
        - {$ref: "#/components/parameters/people.version.lte"}
        - {$ref: "#/components/parameters/people.version.gt"}
        - {$ref: "#/components/parameters/people.version.gte"}
        - {$ref: "#/components/parameters/people.version.null"}
        - {$ref: "#/components/parameters/people.createdAt"}
        - {$ref: "#/components/parameters/people.createdAt.ne"}
        - {$ref: "#/components/parameters/people.createdAt.lt"}
        - {$ref: "#/components/parameters/people.createdAt.lte"}
        - {$ref: "#/components/parameters/people.createdAt.gt"}
        - {$ref: "#/components/parameters/people.createdAt.gte"}
        - {$ref: "#/components/parameters/people.createdAt.null"}
        - {$ref: "#/components/parameters/people.updatedAt"}
        - {$ref: "#/components/parameters/people.updatedAt.ne"}
        - {$ref: "#/components/parameters/people.updatedAt.lt"}
        - {$ref: "#/components/parameters/people.updatedAt.lte"}
        - {$ref: "#/components/parameters/people.updatedAt.gt"}
        - {$ref: "#/components/parameters/people.updatedAt.gte"}
        - {$ref: "#/components/parameters/people.updatedAt.null"}
        - {$ref: "#/components/parameters/people.films.id"}
        - {$ref: "#/components/parameters/people.films.title"}
        - {$ref: "#/components/parameters/people.films.originalTitle"}
        - {$ref: "#/components/parameters/people.films.releaseYear"}
        - {$ref: "#/components/parameters/people.films.releaseDate"}
        - {$ref: "#/components/parameters/people.films.imdbId"}
        - {$ref: "#/components/parameters/people.films.runtimeMinutes"}
        - {$ref: "#/components/parameters/people.films.rating"}
        - {$ref: "#/components/parameters/people.films.contentRating"}
        - {$ref: "#/components/parameters/people.films.status"}
        - {$ref: "#/components/parameters/people.films.director"}
        - {$ref: "#/components/parameters/people.films.genres"}
        - {$ref: "#/components/parameters/people.films.titleType"}
        - {$ref: "#/components/parameters/people.films.tagline"}
        - {$ref: "#/components/parameters/people.films.alternativeTitles"}
        - {$ref: "#/components/parameters/people.films.countries"}
        - {$ref: "#/components/parameters/people.films.languages"}
        - {$ref: "#/components/parameters/people.films.keywords"}
        - {$ref: "#/components/parameters/people.films.budget"}
        - {$ref: "#/components/parameters/people.films.gross"}
        - {$ref: "#/components/parameters/people.films.voteCount"}
        - {$ref: "#/components/parameters/people.films.tmdbId"}
        - {$ref: "#/components/parameters/people.films.studioId"}
        - {$ref: "#/components/parameters/people.films.characterCount"}
        - {$ref: "#/components/parameters/people.films.castCount"}
        - {$ref: "#/components/parameters/people.films.crewCount"}
        - {$ref: "#/components/parameters/people.films.coStudioCount"}
        - {$ref: "#/components/parameters/people.films.collectionCount"}
        - {$ref: "#/components/parameters/people.films.version"}
        - {$ref: "#/components/parameters/people.films.createdAt"}
        - {$ref: "#/components/parameters/people.films.updatedAt"}
        - {$ref: "#/components/parameters/people.crewFilms.id"}
        - {$ref: "#/components/parameters/people.crewFilms.title"}
        - {$ref: "#/components/parameters/people.crewFilms.originalTitle"}
        - {$ref: "#/components/parameters/people.crewFilms.releaseYear"}
        - {$ref: "#/components/parameters/people.crewFilms.releaseDate"}
        - {$ref: "#/components/parameters/people.crewFilms.imdbId"}
        - {$ref: "#/components/parameters/people.crewFilms.runtimeMinutes"}
        - {$ref: "#/components/parameters/people.crewFilms.rating"}
        - {$ref: "#/components/parameters/people.crewFilms.contentRating"}
        - {$ref: "#/components/parameters/people.crewFilms.status"}
        - {$ref: "#/components/parameters/people.crewFilms.director"}
        - {$ref: "#/components/parameters/people.crewFilms.genres"}
        - {$ref: "#/components/parameters/people.crewFilms.titleType"}
        - {$ref: "#/components/parameters/people.crewFilms.tagline"}
        - {$ref: "#/components/parameters/people.crewFilms.alternativeTitles"}
        - {$ref: "#/components/parameters/people.crewFilms.countries"}
        - {$ref: "#/components/parameters/people.crewFilms.languages"}
        - {$ref: "#/components/parameters/people.crewFilms.keywords"}
        - {$ref: "#/components/parameters/people.crewFilms.budget"}
        - {$ref: "#/components/parameters/people.crewFilms.gross"}
        - {$ref: "#/components/parameters/people.crewFilms.voteCount"}
        - {$ref: "#/components/parameters/people.crewFilms.tmdbId"}
        - {$ref: "#/components/parameters/people.crewFilms.studioId"}
        - {$ref: "#/components/parameters/people.crewFilms.characterCount"}
        - {$ref: "#/components/parameters/people.crewFilms.castCount"}
        - {$ref: "#/components/parameters/people.crewFilms.crewCount"}
        - {$ref: "#/components/parameters/people.crewFilms.coStudioCount"}
        - {$ref: "#/components/parameters/people.crewFilms.collectionCount"}
        - {$ref: "#/components/parameters/people.crewFilms.version"}
        - {$ref: "#/components/parameters/people.crewFilms.createdAt"}
        - {$ref: "#/components/parameters/people.crewFilms.updatedAt"}
        - {$ref: "#/components/parameters/film.cast-films.link.billing"}
        - {$ref: "#/components/parameters/film.cast-films.link.role"}
        - {$ref: "#/components/parameters/film.crew-crewFilms.link.billing"}
        - {$ref: "#/components/parameters/film.crew-crewFilms.link.jobs"}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/PersonInput"}, example: {birthYear: 1956}}}
      responses:
        "200":
          description: "How many matched, and how many of them changed."
          content: {application/json: {schema: {$ref: "#/components/schemas/BulkUpdate"}}}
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
    delete:
      operationId: deletePeople
      tags: [people]
      summary: Delete all people that match
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/all"}
        - {$ref: "#/components/parameters/people.rule"}
        - {$ref: "#/components/parameters/people.rule-films"}
        - {$ref: "#/components/parameters/people.rule-crewFilms"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/people.id"}
        - {$ref: "#/components/parameters/people.id.ne"}
        - {$ref: "#/components/parameters/people.id.lt"}
        - {$ref: "#/components/parameters/people.id.lte"}
        - {$ref: "#/components/parameters/people.id.gt"}
        - {$ref: "#/components/parameters/people.id.gte"}
        - {$ref: "#/components/parameters/people.id.null"}
        - {$ref: "#/components/parameters/people.name"}
        - {$ref: "#/components/parameters/people.name.ne"}
        - {$ref: "#/components/parameters/people.name.lt"}
        - {$ref: "#/components/parameters/people.name.lte"}
        - {$ref: "#/components/parameters/people.name.gt"}
        - {$ref: "#/components/parameters/people.name.gte"}
        - {$ref: "#/components/parameters/people.name.contains"}
        - {$ref: "#/components/parameters/people.name.startsWith"}
        - {$ref: "#/components/parameters/people.name.endsWith"}
        - {$ref: "#/components/parameters/people.name.exact"}
        - {$ref: "#/components/parameters/people.name.null"}
        - {$ref: "#/components/parameters/people.birthYear"}
        - {$ref: "#/components/parameters/people.birthYear.ne"}
        - {$ref: "#/components/parameters/people.birthYear.lt"}
        - {$ref: "#/components/parameters/people.birthYear.lte"}
        - {$ref: "#/components/parameters/people.birthYear.gt"}
        - {$ref: "#/components/parameters/people.birthYear.gte"}
        - {$ref: "#/components/parameters/people.birthYear.null"}
        - {$ref: "#/components/parameters/people.imdbId"}
        - {$ref: "#/components/parameters/people.imdbId.ne"}
        - {$ref: "#/components/parameters/people.imdbId.lt"}
        - {$ref: "#/components/parameters/people.imdbId.lte"}
        - {$ref: "#/components/parameters/people.imdbId.gt"}
        - {$ref: "#/components/parameters/people.imdbId.gte"}
        - {$ref: "#/components/parameters/people.imdbId.contains"}
        - {$ref: "#/components/parameters/people.imdbId.startsWith"}
        - {$ref: "#/components/parameters/people.imdbId.endsWith"}
        - {$ref: "#/components/parameters/people.imdbId.exact"}
        - {$ref: "#/components/parameters/people.imdbId.null"}
        - {$ref: "#/components/parameters/people.tmdbId"}
        - {$ref: "#/components/parameters/people.tmdbId.ne"}
        - {$ref: "#/components/parameters/people.tmdbId.lt"}
        - {$ref: "#/components/parameters/people.tmdbId.lte"}
        - {$ref: "#/components/parameters/people.tmdbId.gt"}
        - {$ref: "#/components/parameters/people.tmdbId.gte"}
        - {$ref: "#/components/parameters/people.tmdbId.null"}
        - {$ref: "#/components/parameters/people.aliases"}
        - {$ref: "#/components/parameters/people.aliases.ne"}
        - {$ref: "#/components/parameters/people.aliases.lt"}
        - {$ref: "#/components/parameters/people.aliases.lte"}
        - {$ref: "#/components/parameters/people.aliases.gt"}
        - {$ref: "#/components/parameters/people.aliases.gte"}
        - {$ref: "#/components/parameters/people.aliases.contains"}
        - {$ref: "#/components/parameters/people.aliases.startsWith"}
        - {$ref: "#/components/parameters/people.aliases.endsWith"}
        - {$ref: "#/components/parameters/people.aliases.exact"}
        - {$ref: "#/components/parameters/people.aliases.null"}
        - {$ref: "#/components/parameters/people.biography.contains"}
        - {$ref: "#/components/parameters/people.biography.null"}
        - {$ref: "#/components/parameters/people.photoUrl"}
        - {$ref: "#/components/parameters/people.photoUrl.ne"}
        - {$ref: "#/components/parameters/people.photoUrl.lt"}
        - {$ref: "#/components/parameters/people.photoUrl.lte"}
        - {$ref: "#/components/parameters/people.photoUrl.gt"}
        - {$ref: "#/components/parameters/people.photoUrl.gte"}
        - {$ref: "#/components/parameters/people.photoUrl.contains"}
        - {$ref: "#/components/parameters/people.photoUrl.startsWith"}
        - {$ref: "#/components/parameters/people.photoUrl.endsWith"}
        - {$ref: "#/components/parameters/people.photoUrl.exact"}
        - {$ref: "#/components/parameters/people.photoUrl.null"}
        - {$ref: "#/components/parameters/people.filmCount"}
        - {$ref: "#/components/parameters/people.filmCount.ne"}
        - {$ref: "#/components/parameters/people.filmCount.lt"}
        - {$ref: "#/components/parameters/people.filmCount.lte"}
        - {$ref: "#/components/parameters/people.filmCount.gt"}
        - {$ref: "#/components/parameters/people.filmCount.gte"}
        - {$ref: "#/components/parameters/people.filmCount.null"}
        - {$ref: "#/components/parameters/people.crewFilmCount"}
        - {$ref: "#/components/parameters/people.crewFilmCount.ne"}
        - {$ref: "#/components/parameters/people.crewFilmCount.lt"}
        - {$ref: "#/components/parameters/people.crewFilmCount.lte"}
        - {$ref: "#/components/parameters/people.crewFilmCount.gt"}
        - {$ref: "#/components/parameters/people.crewFilmCount.gte"}
        - {$ref: "#/components/parameters/people.crewFilmCount.null"}
        - {$ref: "#/components/parameters/people.version"}
        - {$ref: "#/components/parameters/people.version.ne"}
        - {$ref: "#/components/parameters/people.version.lt"}
        - {$ref: "#/components/parameters/people.version.lte"}
        - {$ref: "#/components/parameters/people.version.gt"}
        - {$ref: "#/components/parameters/people.version.gte"}
        - {$ref: "#/components/parameters/people.version.null"}
        - {$ref: "#/components/parameters/people.createdAt"}
        - {$ref: "#/components/parameters/people.createdAt.ne"}
        - {$ref: "#/components/parameters/people.createdAt.lt"}
        - {$ref: "#/components/parameters/people.createdAt.lte"}
        - {$ref: "#/components/parameters/people.createdAt.gt"}
        - {$ref: "#/components/parameters/people.createdAt.gte"}
        - {$ref: "#/components/parameters/people.createdAt.null"}
        - {$ref: "#/components/parameters/people.updatedAt"}
        - {$ref: "#/components/parameters/people.updatedAt.ne"}
        - {$ref: "#/components/parameters/people.updatedAt.lt"}
        - {$ref: "#/components/parameters/people.updatedAt.lte"}
        - {$ref: "#/components/parameters/people.updatedAt.gt"}
        - {$ref: "#/components/parameters/people.updatedAt.gte"}
        - {$ref: "#/components/parameters/people.updatedAt.null"}
        - {$ref: "#/components/parameters/people.films.id"}
        - {$ref: "#/components/parameters/people.films.title"}
        - {$ref: "#/components/parameters/people.films.originalTitle"}
        - {$ref: "#/components/parameters/people.films.releaseYear"}
        - {$ref: "#/components/parameters/people.films.releaseDate"}
        - {$ref: "#/components/parameters/people.films.imdbId"}
        - {$ref: "#/components/parameters/people.films.runtimeMinutes"}
        - {$ref: "#/components/parameters/people.films.rating"}
        - {$ref: "#/components/parameters/people.films.contentRating"}
        - {$ref: "#/components/parameters/people.films.status"}
        - {$ref: "#/components/parameters/people.films.director"}
        - {$ref: "#/components/parameters/people.films.genres"}
        - {$ref: "#/components/parameters/people.films.titleType"}
        - {$ref: "#/components/parameters/people.films.tagline"}
        - {$ref: "#/components/parameters/people.films.alternativeTitles"}
        - {$ref: "#/components/parameters/people.films.countries"}
        - {$ref: "#/components/parameters/people.films.languages"}
        - {$ref: "#/components/parameters/people.films.keywords"}
        - {$ref: "#/components/parameters/people.films.budget"}
        - {$ref: "#/components/parameters/people.films.gross"}
        - {$ref: "#/components/parameters/people.films.voteCount"}
        - {$ref: "#/components/parameters/people.films.tmdbId"}
        - {$ref: "#/components/parameters/people.films.studioId"}
        - {$ref: "#/components/parameters/people.films.characterCount"}
        - {$ref: "#/components/parameters/people.films.castCount"}
        - {$ref: "#/components/parameters/people.films.crewCount"}
        - {$ref: "#/components/parameters/people.films.coStudioCount"}
        - {$ref: "#/components/parameters/people.films.collectionCount"}
        - {$ref: "#/components/parameters/people.films.version"}
        - {$ref: "#/components/parameters/people.films.createdAt"}
        - {$ref: "#/components/parameters/people.films.updatedAt"}
        - {$ref: "#/components/parameters/people.crewFilms.id"}
        - {$ref: "#/components/parameters/people.crewFilms.title"}
        - {$ref: "#/components/parameters/people.crewFilms.originalTitle"}
        - {$ref: "#/components/parameters/people.crewFilms.releaseYear"}
        - {$ref: "#/components/parameters/people.crewFilms.releaseDate"}
        - {$ref: "#/components/parameters/people.crewFilms.imdbId"}
        - {$ref: "#/components/parameters/people.crewFilms.runtimeMinutes"}
        - {$ref: "#/components/parameters/people.crewFilms.rating"}
        - {$ref: "#/components/parameters/people.crewFilms.contentRating"}
        - {$ref: "#/components/parameters/people.crewFilms.status"}
        - {$ref: "#/components/parameters/people.crewFilms.director"}
        - {$ref: "#/components/parameters/people.crewFilms.genres"}
        - {$ref: "#/components/parameters/people.crewFilms.titleType"}
        - {$ref: "#/components/parameters/people.crewFilms.tagline"}
        - {$ref: "#/components/parameters/people.crewFilms.alternativeTitles"}
        - {$ref: "#/components/parameters/people.crewFilms.countries"}
        - {$ref: "#/components/parameters/people.crewFilms.languages"}
        - {$ref: "#/components/parameters/people.crewFilms.keywords"}
        - {$ref: "#/components/parameters/people.crewFilms.budget"}
        - {$ref: "#/components/parameters/people.crewFilms.gross"}
        - {$ref: "#/components/parameters/people.crewFilms.voteCount"}
        - {$ref: "#/components/parameters/people.crewFilms.tmdbId"}
        - {$ref: "#/components/parameters/people.crewFilms.studioId"}
        - {$ref: "#/components/parameters/people.crewFilms.characterCount"}
        - {$ref: "#/components/parameters/people.crewFilms.castCount"}
        - {$ref: "#/components/parameters/people.crewFilms.crewCount"}
        - {$ref: "#/components/parameters/people.crewFilms.coStudioCount"}
        - {$ref: "#/components/parameters/people.crewFilms.collectionCount"}
        - {$ref: "#/components/parameters/people.crewFilms.version"}
        - {$ref: "#/components/parameters/people.crewFilms.createdAt"}
        - {$ref: "#/components/parameters/people.crewFilms.updatedAt"}
        - {$ref: "#/components/parameters/film.cast-films.link.billing"}
        - {$ref: "#/components/parameters/film.cast-films.link.role"}
        - {$ref: "#/components/parameters/film.crew-crewFilms.link.billing"}
        - {$ref: "#/components/parameters/film.crew-crewFilms.link.jobs"}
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
  /v1/people/count:
    get:
      operationId: countPeople
      tags: [people]
      summary: Count people
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/people.by"}
        - {$ref: "#/components/parameters/groupLimit"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/people.id"}
        - {$ref: "#/components/parameters/people.id.ne"}
        - {$ref: "#/components/parameters/people.id.lt"}
        - {$ref: "#/components/parameters/people.id.lte"}
        - {$ref: "#/components/parameters/people.id.gt"}
        - {$ref: "#/components/parameters/people.id.gte"}
        - {$ref: "#/components/parameters/people.id.null"}
        - {$ref: "#/components/parameters/people.name"}
        - {$ref: "#/components/parameters/people.name.ne"}
        - {$ref: "#/components/parameters/people.name.lt"}
        - {$ref: "#/components/parameters/people.name.lte"}
        - {$ref: "#/components/parameters/people.name.gt"}
        - {$ref: "#/components/parameters/people.name.gte"}
        - {$ref: "#/components/parameters/people.name.contains"}
        - {$ref: "#/components/parameters/people.name.startsWith"}
        - {$ref: "#/components/parameters/people.name.endsWith"}
        - {$ref: "#/components/parameters/people.name.exact"}
        - {$ref: "#/components/parameters/people.name.null"}
        - {$ref: "#/components/parameters/people.birthYear"}
        - {$ref: "#/components/parameters/people.birthYear.ne"}
        - {$ref: "#/components/parameters/people.birthYear.lt"}
        - {$ref: "#/components/parameters/people.birthYear.lte"}
        - {$ref: "#/components/parameters/people.birthYear.gt"}
        - {$ref: "#/components/parameters/people.birthYear.gte"}
        - {$ref: "#/components/parameters/people.birthYear.null"}
        - {$ref: "#/components/parameters/people.imdbId"}
        - {$ref: "#/components/parameters/people.imdbId.ne"}
        - {$ref: "#/components/parameters/people.imdbId.lt"}
        - {$ref: "#/components/parameters/people.imdbId.lte"}
        - {$ref: "#/components/parameters/people.imdbId.gt"}
        - {$ref: "#/components/parameters/people.imdbId.gte"}
        - {$ref: "#/components/parameters/people.imdbId.contains"}
        - {$ref: "#/components/parameters/people.imdbId.startsWith"}
        - {$ref: "#/components/parameters/people.imdbId.endsWith"}
        - {$ref: "#/components/parameters/people.imdbId.exact"}
        - {$ref: "#/components/parameters/people.imdbId.null"}
        - {$ref: "#/components/parameters/people.tmdbId"}
        - {$ref: "#/components/parameters/people.tmdbId.ne"}
        - {$ref: "#/components/parameters/people.tmdbId.lt"}
        - {$ref: "#/components/parameters/people.tmdbId.lte"}
        - {$ref: "#/components/parameters/people.tmdbId.gt"}
        - {$ref: "#/components/parameters/people.tmdbId.gte"}
        - {$ref: "#/components/parameters/people.tmdbId.null"}
        - {$ref: "#/components/parameters/people.aliases"}
        - {$ref: "#/components/parameters/people.aliases.ne"}
        - {$ref: "#/components/parameters/people.aliases.lt"}
        - {$ref: "#/components/parameters/people.aliases.lte"}
        - {$ref: "#/components/parameters/people.aliases.gt"}
        - {$ref: "#/components/parameters/people.aliases.gte"}
        - {$ref: "#/components/parameters/people.aliases.contains"}
        - {$ref: "#/components/parameters/people.aliases.startsWith"}
        - {$ref: "#/components/parameters/people.aliases.endsWith"}
        - {$ref: "#/components/parameters/people.aliases.exact"}
        - {$ref: "#/components/parameters/people.aliases.null"}
        - {$ref: "#/components/parameters/people.biography.contains"}
        - {$ref: "#/components/parameters/people.biography.null"}
        - {$ref: "#/components/parameters/people.photoUrl"}
        - {$ref: "#/components/parameters/people.photoUrl.ne"}
        - {$ref: "#/components/parameters/people.photoUrl.lt"}
        - {$ref: "#/components/parameters/people.photoUrl.lte"}
        - {$ref: "#/components/parameters/people.photoUrl.gt"}
        - {$ref: "#/components/parameters/people.photoUrl.gte"}
        - {$ref: "#/components/parameters/people.photoUrl.contains"}
        - {$ref: "#/components/parameters/people.photoUrl.startsWith"}
        - {$ref: "#/components/parameters/people.photoUrl.endsWith"}
        - {$ref: "#/components/parameters/people.photoUrl.exact"}
        - {$ref: "#/components/parameters/people.photoUrl.null"}
        - {$ref: "#/components/parameters/people.filmCount"}
        - {$ref: "#/components/parameters/people.filmCount.ne"}
        - {$ref: "#/components/parameters/people.filmCount.lt"}
        - {$ref: "#/components/parameters/people.filmCount.lte"}
        - {$ref: "#/components/parameters/people.filmCount.gt"}
        - {$ref: "#/components/parameters/people.filmCount.gte"}
        - {$ref: "#/components/parameters/people.filmCount.null"}
        - {$ref: "#/components/parameters/people.crewFilmCount"}
        - {$ref: "#/components/parameters/people.crewFilmCount.ne"}
        - {$ref: "#/components/parameters/people.crewFilmCount.lt"}
        - {$ref: "#/components/parameters/people.crewFilmCount.lte"}
        - {$ref: "#/components/parameters/people.crewFilmCount.gt"}
        - {$ref: "#/components/parameters/people.crewFilmCount.gte"}
        - {$ref: "#/components/parameters/people.crewFilmCount.null"}
        - {$ref: "#/components/parameters/people.version"}
        - {$ref: "#/components/parameters/people.version.ne"}
        - {$ref: "#/components/parameters/people.version.lt"}
        - {$ref: "#/components/parameters/people.version.lte"}
        - {$ref: "#/components/parameters/people.version.gt"}
        - {$ref: "#/components/parameters/people.version.gte"}
        - {$ref: "#/components/parameters/people.version.null"}
        - {$ref: "#/components/parameters/people.createdAt"}
        - {$ref: "#/components/parameters/people.createdAt.ne"}
        - {$ref: "#/components/parameters/people.createdAt.lt"}
        - {$ref: "#/components/parameters/people.createdAt.lte"}
        - {$ref: "#/components/parameters/people.createdAt.gt"}
        - {$ref: "#/components/parameters/people.createdAt.gte"}
        - {$ref: "#/components/parameters/people.createdAt.null"}
        - {$ref: "#/components/parameters/people.updatedAt"}
        - {$ref: "#/components/parameters/people.updatedAt.ne"}
        - {$ref: "#/components/parameters/people.updatedAt.lt"}
        - {$ref: "#/components/parameters/people.updatedAt.lte"}
        - {$ref: "#/components/parameters/people.updatedAt.gt"}
        - {$ref: "#/components/parameters/people.updatedAt.gte"}
        - {$ref: "#/components/parameters/people.updatedAt.null"}
        - {$ref: "#/components/parameters/people.films.id"}
        - {$ref: "#/components/parameters/people.films.title"}
        - {$ref: "#/components/parameters/people.films.originalTitle"}
        - {$ref: "#/components/parameters/people.films.releaseYear"}
        - {$ref: "#/components/parameters/people.films.releaseDate"}
        - {$ref: "#/components/parameters/people.films.imdbId"}
        - {$ref: "#/components/parameters/people.films.runtimeMinutes"}
        - {$ref: "#/components/parameters/people.films.rating"}
        - {$ref: "#/components/parameters/people.films.contentRating"}
        - {$ref: "#/components/parameters/people.films.status"}
        - {$ref: "#/components/parameters/people.films.director"}
        - {$ref: "#/components/parameters/people.films.genres"}
        - {$ref: "#/components/parameters/people.films.titleType"}
        - {$ref: "#/components/parameters/people.films.tagline"}
        - {$ref: "#/components/parameters/people.films.alternativeTitles"}
        - {$ref: "#/components/parameters/people.films.countries"}
        - {$ref: "#/components/parameters/people.films.languages"}
        - {$ref: "#/components/parameters/people.films.keywords"}
        - {$ref: "#/components/parameters/people.films.budget"}
        - {$ref: "#/components/parameters/people.films.gross"}
        - {$ref: "#/components/parameters/people.films.voteCount"}
        - {$ref: "#/components/parameters/people.films.tmdbId"}
        - {$ref: "#/components/parameters/people.films.studioId"}
        - {$ref: "#/components/parameters/people.films.characterCount"}
        - {$ref: "#/components/parameters/people.films.castCount"}
        - {$ref: "#/components/parameters/people.films.crewCount"}
        - {$ref: "#/components/parameters/people.films.coStudioCount"}
        - {$ref: "#/components/parameters/people.films.collectionCount"}
        - {$ref: "#/components/parameters/people.films.version"}
        - {$ref: "#/components/parameters/people.films.createdAt"}
        - {$ref: "#/components/parameters/people.films.updatedAt"}
        - {$ref: "#/components/parameters/people.crewFilms.id"}
        - {$ref: "#/components/parameters/people.crewFilms.title"}
        - {$ref: "#/components/parameters/people.crewFilms.originalTitle"}
        - {$ref: "#/components/parameters/people.crewFilms.releaseYear"}
        - {$ref: "#/components/parameters/people.crewFilms.releaseDate"}
        - {$ref: "#/components/parameters/people.crewFilms.imdbId"}
        - {$ref: "#/components/parameters/people.crewFilms.runtimeMinutes"}
        - {$ref: "#/components/parameters/people.crewFilms.rating"}
        - {$ref: "#/components/parameters/people.crewFilms.contentRating"}
        - {$ref: "#/components/parameters/people.crewFilms.status"}
        - {$ref: "#/components/parameters/people.crewFilms.director"}
        - {$ref: "#/components/parameters/people.crewFilms.genres"}
        - {$ref: "#/components/parameters/people.crewFilms.titleType"}
        - {$ref: "#/components/parameters/people.crewFilms.tagline"}
        - {$ref: "#/components/parameters/people.crewFilms.alternativeTitles"}
        - {$ref: "#/components/parameters/people.crewFilms.countries"}
        - {$ref: "#/components/parameters/people.crewFilms.languages"}
        - {$ref: "#/components/parameters/people.crewFilms.keywords"}
        - {$ref: "#/components/parameters/people.crewFilms.budget"}
        - {$ref: "#/components/parameters/people.crewFilms.gross"}
        - {$ref: "#/components/parameters/people.crewFilms.voteCount"}
        - {$ref: "#/components/parameters/people.crewFilms.tmdbId"}
        - {$ref: "#/components/parameters/people.crewFilms.studioId"}
        - {$ref: "#/components/parameters/people.crewFilms.characterCount"}
        - {$ref: "#/components/parameters/people.crewFilms.castCount"}
        - {$ref: "#/components/parameters/people.crewFilms.crewCount"}
        - {$ref: "#/components/parameters/people.crewFilms.coStudioCount"}
        - {$ref: "#/components/parameters/people.crewFilms.collectionCount"}
        - {$ref: "#/components/parameters/people.crewFilms.version"}
        - {$ref: "#/components/parameters/people.crewFilms.createdAt"}
        - {$ref: "#/components/parameters/people.crewFilms.updatedAt"}
        - {$ref: "#/components/parameters/film.cast-films.link.billing"}
        - {$ref: "#/components/parameters/film.cast-films.link.role"}
        - {$ref: "#/components/parameters/film.crew-crewFilms.link.billing"}
        - {$ref: "#/components/parameters/film.crew-crewFilms.link.jobs"}
      responses:
        "200": {description: The count., content: {application/json: {schema: {$ref: "#/components/schemas/Count"}}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  "/v1/people/{id}":
    get:
      operationId: getPerson
      tags: [people]
      summary: Read a person
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      responses:
        "200":
          description: The record.
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholePerson"}, {$ref: "#/components/schemas/Person"}]}
        "308": {description: "The record has been merged into the one at `Location`."}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    put:
      operationId: replacePerson
      tags: [people]
      summary: Replace a person
      description: "Fields that are left out become unset, or get their defaults. Those that the catalog has added stay. Relationships that are named are replaced."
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
            schema: {$ref: "#/components/schemas/PersonInput"}
            example:
              name: Tom Hanks
              birthYear: 1956
              imdbId: nm0000158
              tmdbId: 31
              aliases: [Thomas Jeffrey Hanks]
              biography: An American actor.
              photoUrl: "https://example.com/portrait.jpg"
      responses:
        "200":
          description: The record.
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholePerson"}, {$ref: "#/components/schemas/Person"}]}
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
      operationId: updatePerson
      tags: [people]
      summary: Change a person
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
        content: {application/json: {schema: {$ref: "#/components/schemas/PersonInput"}, example: {birthYear: 1956}}}
      responses:
        "200":
          description: The record.
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholePerson"}, {$ref: "#/components/schemas/Person"}]}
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
      operationId: deletePerson
      tags: [people]
      summary: Delete a person
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
        - {$ref: "#/components/parameters/people.rule"}
        - {$ref: "#/components/parameters/people.rule-films"}
        - {$ref: "#/components/parameters/people.rule-crewFilms"}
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
  /v1/people/duplicates:
    get:
      operationId: findPersonDuplicates
      tags: [people]
      summary: Find duplicates among people
      description: "The surest come first. At least one record of a pair meets the filters, which are those of the list."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/confidence"}
        - {$ref: "#/components/parameters/limit"}
        - {$ref: "#/components/parameters/offset"}
        - {$ref: "#/components/parameters/total"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      responses:
        "200":
          description: A page.
          content:
            application/json:
              schema:
                type: object
                required: [data, next]
                properties:
                  data:
                    type: array
                    items:
                      type: object
                      required: [records, confidence, reasons]
                      properties:
                        records:
                          type: array
                          items:
                            anyOf: [{$ref: "#/components/schemas/WholePerson"}, {$ref: "#/components/schemas/Person"}]
                        confidence: {type: string, enum: [possible, likely, certain]}
                        reasons: {type: array, items: {type: string}}
                  next: {type: [string, "null"]}
                  total: {type: integer, minimum: 0}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  /v1/people/duplicates/merge:
    post:
      operationId: mergePersonDuplicates
      tags: [people]
      summary: Merge all duplicates among people
      description: "Each group goes into its oldest record, unless it disagrees within itself or cannot be merged."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/confidence"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
      responses:
        "200":
          description: "How many records were merged, and how many were skipped."
          content:
            application/json:
              schema:
                allOf:
                  - type: object
                    required: [merged, skipped, skippedGroups]
                    properties:
                      merged: {type: integer, minimum: 0}
                      skipped: {type: integer, minimum: 0}
                      skippedGroups:
                        type: array
                        items:
                          type: object
                          required: [ids, detail]
                          properties: {ids: {type: array, items: {type: integer, minimum: 1}}, detail: {type: string}}
                        description: The first 100.
                  - {$ref: "#/components/schemas/MergeLosses"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  /v1/people/duplicates/dismiss:
    post:
      operationId: dismissPersonDuplicates
      tags: [people]
      summary: Say that two people differ
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ids]
              properties: {ids: {type: array, items: {type: integer, minimum: 1}, minItems: 2, maxItems: 2}}
              additionalProperties: false
            example: {ids: [1, 2]}
      responses:
        "204": {description: The pair is not offered again.}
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
  "/v1/people/{id}/merge":
    post:
      operationId: mergePerson
      tags: [people]
      summary: Merge other people into one
      description: "It keeps its values, and takes over their links, their lists and the values that it lacks."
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
            schema:
              type: object
              required: [from]
              properties:
                from: {type: array, items: {type: integer, minimum: 1}, minItems: 1, maxItems: 1000}
                set: {$ref: "#/components/schemas/PersonInput"}
              additionalProperties: false
            example: {from: [2]}
      responses:
        "200":
          description: "The record, and what it could not keep."
          content:
            application/json:
              schema: {allOf: [{$ref: "#/components/schemas/Person"}, {$ref: "#/components/schemas/MergeLosses"}]}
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
  /v1/people/stats:
    get:
      operationId: getPersonStatistics
      tags: [people]
      summary: "Group people, and sum or average their numbers"
      description: It takes the filters of the list. A record counts once in each of its groups.
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/groupings"}
        - {$ref: "#/components/parameters/minCount"}
        - {$ref: "#/components/parameters/groupOrder"}
        - {$ref: "#/components/parameters/groupLimit"}
        - {$ref: "#/components/parameters/groupFormat"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/sum"}
        - {$ref: "#/components/parameters/avg"}
        - {$ref: "#/components/parameters/min"}
        - {$ref: "#/components/parameters/max"}
      responses:
        "200":
          description: The groups.
          content:
            application/json:
              schema:
                type: object
                required: [data, groupCount]
                properties:
                  data:
                    type: array
                    items:
                      type: object
                      required: [by, count]
                      properties:
                        by: {type: object}
                        count: {type: integer, minimum: 0}
                        sum: {type: object, additionalProperties: {type: [number, "null"]}}
                        avg: {type: object, additionalProperties: {type: [number, "null"]}}
                        min: {type: object, additionalProperties: {type: [number, "null"]}}
                        max: {type: object, additionalProperties: {type: [number, "null"]}}
                  groupCount: {type: integer, minimum: 0}
            text/csv: {schema: {type: string}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  "/v1/people/{id}/films":
    get:
      operationId: listPersonFilms
      tags: [people]
      summary: List a person's films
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
        - {$ref: "#/components/parameters/films.titleType"}
        - {$ref: "#/components/parameters/films.titleType.ne"}
        - {$ref: "#/components/parameters/films.titleType.lt"}
        - {$ref: "#/components/parameters/films.titleType.lte"}
        - {$ref: "#/components/parameters/films.titleType.gt"}
        - {$ref: "#/components/parameters/films.titleType.gte"}
        - {$ref: "#/components/parameters/films.titleType.contains"}
        - {$ref: "#/components/parameters/films.titleType.startsWith"}
        - {$ref: "#/components/parameters/films.titleType.endsWith"}
        - {$ref: "#/components/parameters/films.titleType.exact"}
        - {$ref: "#/components/parameters/films.titleType.null"}
        - {$ref: "#/components/parameters/films.tagline"}
        - {$ref: "#/components/parameters/films.tagline.ne"}
        - {$ref: "#/components/parameters/films.tagline.lt"}
        - {$ref: "#/components/parameters/films.tagline.lte"}
        - {$ref: "#/components/parameters/films.tagline.gt"}
        - {$ref: "#/components/parameters/films.tagline.gte"}
        - {$ref: "#/components/parameters/films.tagline.contains"}
        - {$ref: "#/components/parameters/films.tagline.startsWith"}
        - {$ref: "#/components/parameters/films.tagline.endsWith"}
        - {$ref: "#/components/parameters/films.tagline.exact"}
        - {$ref: "#/components/parameters/films.tagline.null"}
        - {$ref: "#/components/parameters/films.alternativeTitles"}
        - {$ref: "#/components/parameters/films.alternativeTitles.ne"}
        - {$ref: "#/components/parameters/films.alternativeTitles.lt"}
        - {$ref: "#/components/parameters/films.alternativeTitles.lte"}
        - {$ref: "#/components/parameters/films.alternativeTitles.gt"}
        - {$ref: "#/components/parameters/films.alternativeTitles.gte"}
        - {$ref: "#/components/parameters/films.alternativeTitles.contains"}
        - {$ref: "#/components/parameters/films.alternativeTitles.startsWith"}
        - {$ref: "#/components/parameters/films.alternativeTitles.endsWith"}
        - {$ref: "#/components/parameters/films.alternativeTitles.exact"}
        - {$ref: "#/components/parameters/films.alternativeTitles.null"}
        - {$ref: "#/components/parameters/films.countries"}
        - {$ref: "#/components/parameters/films.countries.ne"}
        - {$ref: "#/components/parameters/films.countries.lt"}
        - {$ref: "#/components/parameters/films.countries.lte"}
        - {$ref: "#/components/parameters/films.countries.gt"}
        - {$ref: "#/components/parameters/films.countries.gte"}
        - {$ref: "#/components/parameters/films.countries.contains"}
        - {$ref: "#/components/parameters/films.countries.startsWith"}
        - {$ref: "#/components/parameters/films.countries.endsWith"}
        - {$ref: "#/components/parameters/films.countries.exact"}
        - {$ref: "#/components/parameters/films.countries.null"}
        - {$ref: "#/components/parameters/films.languages"}
        - {$ref: "#/components/parameters/films.languages.ne"}
        - {$ref: "#/components/parameters/films.languages.lt"}
        - {$ref: "#/components/parameters/films.languages.lte"}
        - {$ref: "#/components/parameters/films.languages.gt"}
        - {$ref: "#/components/parameters/films.languages.gte"}
        - {$ref: "#/components/parameters/films.languages.contains"}
        - {$ref: "#/components/parameters/films.languages.startsWith"}
        - {$ref: "#/components/parameters/films.languages.endsWith"}
        - {$ref: "#/components/parameters/films.languages.exact"}
        - {$ref: "#/components/parameters/films.languages.null"}
        - {$ref: "#/components/parameters/films.keywords"}
        - {$ref: "#/components/parameters/films.keywords.ne"}
        - {$ref: "#/components/parameters/films.keywords.lt"}
        - {$ref: "#/components/parameters/films.keywords.lte"}
        - {$ref: "#/components/parameters/films.keywords.gt"}
        - {$ref: "#/components/parameters/films.keywords.gte"}
        - {$ref: "#/components/parameters/films.keywords.contains"}
        - {$ref: "#/components/parameters/films.keywords.startsWith"}
        - {$ref: "#/components/parameters/films.keywords.endsWith"}
        - {$ref: "#/components/parameters/films.keywords.exact"}
        - {$ref: "#/components/parameters/films.keywords.null"}
        - {$ref: "#/components/parameters/films.budget"}
        - {$ref: "#/components/parameters/films.budget.ne"}
        - {$ref: "#/components/parameters/films.budget.lt"}
        - {$ref: "#/components/parameters/films.budget.lte"}
        - {$ref: "#/components/parameters/films.budget.gt"}
        - {$ref: "#/components/parameters/films.budget.gte"}
        - {$ref: "#/components/parameters/films.budget.null"}
        - {$ref: "#/components/parameters/films.gross"}
        - {$ref: "#/components/parameters/films.gross.ne"}
        - {$ref: "#/components/parameters/films.gross.lt"}
        - {$ref: "#/components/parameters/films.gross.lte"}
        - {$ref: "#/components/parameters/films.gross.gt"}
        - {$ref: "#/components/parameters/films.gross.gte"}
        - {$ref: "#/components/parameters/films.gross.null"}
        - {$ref: "#/components/parameters/films.voteCount"}
        - {$ref: "#/components/parameters/films.voteCount.ne"}
        - {$ref: "#/components/parameters/films.voteCount.lt"}
        - {$ref: "#/components/parameters/films.voteCount.lte"}
        - {$ref: "#/components/parameters/films.voteCount.gt"}
        - {$ref: "#/components/parameters/films.voteCount.gte"}
        - {$ref: "#/components/parameters/films.voteCount.null"}
        - {$ref: "#/components/parameters/films.tmdbId"}
        - {$ref: "#/components/parameters/films.tmdbId.ne"}
        - {$ref: "#/components/parameters/films.tmdbId.lt"}
        - {$ref: "#/components/parameters/films.tmdbId.lte"}
        - {$ref: "#/components/parameters/films.tmdbId.gt"}
        - {$ref: "#/components/parameters/films.tmdbId.gte"}
        - {$ref: "#/components/parameters/films.tmdbId.null"}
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
        - {$ref: "#/components/parameters/films.crewCount"}
        - {$ref: "#/components/parameters/films.crewCount.ne"}
        - {$ref: "#/components/parameters/films.crewCount.lt"}
        - {$ref: "#/components/parameters/films.crewCount.lte"}
        - {$ref: "#/components/parameters/films.crewCount.gt"}
        - {$ref: "#/components/parameters/films.crewCount.gte"}
        - {$ref: "#/components/parameters/films.crewCount.null"}
        - {$ref: "#/components/parameters/films.coStudioCount"}
        - {$ref: "#/components/parameters/films.coStudioCount.ne"}
        - {$ref: "#/components/parameters/films.coStudioCount.lt"}
        - {$ref: "#/components/parameters/films.coStudioCount.lte"}
        - {$ref: "#/components/parameters/films.coStudioCount.gt"}
        - {$ref: "#/components/parameters/films.coStudioCount.gte"}
        - {$ref: "#/components/parameters/films.coStudioCount.null"}
        - {$ref: "#/components/parameters/films.collectionCount"}
        - {$ref: "#/components/parameters/films.collectionCount.ne"}
        - {$ref: "#/components/parameters/films.collectionCount.lt"}
        - {$ref: "#/components/parameters/films.collectionCount.lte"}
        - {$ref: "#/components/parameters/films.collectionCount.gt"}
        - {$ref: "#/components/parameters/films.collectionCount.gte"}
        - {$ref: "#/components/parameters/films.collectionCount.null"}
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
        - {$ref: "#/components/parameters/films.studio.aliases"}
        - {$ref: "#/components/parameters/films.studio.filmCount"}
        - {$ref: "#/components/parameters/films.studio.coProductionCount"}
        - {$ref: "#/components/parameters/films.studio.version"}
        - {$ref: "#/components/parameters/films.studio.createdAt"}
        - {$ref: "#/components/parameters/films.studio.updatedAt"}
        - {$ref: "#/components/parameters/films.characters.id"}
        - {$ref: "#/components/parameters/films.characters.name"}
        - {$ref: "#/components/parameters/films.characters.voiceActor"}
        - {$ref: "#/components/parameters/films.characters.aliases"}
        - {$ref: "#/components/parameters/films.characters.filmCount"}
        - {$ref: "#/components/parameters/films.characters.version"}
        - {$ref: "#/components/parameters/films.characters.createdAt"}
        - {$ref: "#/components/parameters/films.characters.updatedAt"}
        - {$ref: "#/components/parameters/films.cast.id"}
        - {$ref: "#/components/parameters/films.cast.name"}
        - {$ref: "#/components/parameters/films.cast.birthYear"}
        - {$ref: "#/components/parameters/films.cast.imdbId"}
        - {$ref: "#/components/parameters/films.cast.tmdbId"}
        - {$ref: "#/components/parameters/films.cast.aliases"}
        - {$ref: "#/components/parameters/films.cast.photoUrl"}
        - {$ref: "#/components/parameters/films.cast.filmCount"}
        - {$ref: "#/components/parameters/films.cast.crewFilmCount"}
        - {$ref: "#/components/parameters/films.cast.version"}
        - {$ref: "#/components/parameters/films.cast.createdAt"}
        - {$ref: "#/components/parameters/films.cast.updatedAt"}
        - {$ref: "#/components/parameters/films.artwork.posterUrl"}
        - {$ref: "#/components/parameters/films.artwork.backdropUrl"}
        - {$ref: "#/components/parameters/films.crew.id"}
        - {$ref: "#/components/parameters/films.crew.name"}
        - {$ref: "#/components/parameters/films.crew.birthYear"}
        - {$ref: "#/components/parameters/films.crew.imdbId"}
        - {$ref: "#/components/parameters/films.crew.tmdbId"}
        - {$ref: "#/components/parameters/films.crew.aliases"}
        - {$ref: "#/components/parameters/films.crew.photoUrl"}
        - {$ref: "#/components/parameters/films.crew.filmCount"}
        - {$ref: "#/components/parameters/films.crew.crewFilmCount"}
        - {$ref: "#/components/parameters/films.crew.version"}
        - {$ref: "#/components/parameters/films.crew.createdAt"}
        - {$ref: "#/components/parameters/films.crew.updatedAt"}
        - {$ref: "#/components/parameters/films.coStudios.id"}
        - {$ref: "#/components/parameters/films.coStudios.name"}
        - {$ref: "#/components/parameters/films.coStudios.country"}
        - {$ref: "#/components/parameters/films.coStudios.foundedYear"}
        - {$ref: "#/components/parameters/films.coStudios.aliases"}
        - {$ref: "#/components/parameters/films.coStudios.filmCount"}
        - {$ref: "#/components/parameters/films.coStudios.coProductionCount"}
        - {$ref: "#/components/parameters/films.coStudios.version"}
        - {$ref: "#/components/parameters/films.coStudios.createdAt"}
        - {$ref: "#/components/parameters/films.coStudios.updatedAt"}
        - {$ref: "#/components/parameters/films.collections.id"}
        - {$ref: "#/components/parameters/films.collections.name"}
        - {$ref: "#/components/parameters/films.collections.filmCount"}
        - {$ref: "#/components/parameters/films.collections.version"}
        - {$ref: "#/components/parameters/films.collections.createdAt"}
        - {$ref: "#/components/parameters/films.collections.updatedAt"}
        - {$ref: "#/components/parameters/film.cast-link.billing"}
        - {$ref: "#/components/parameters/film.cast-link.role"}
        - {$ref: "#/components/parameters/film.characters-characters.link.billing"}
        - {$ref: "#/components/parameters/film.cast-cast.link.billing"}
        - {$ref: "#/components/parameters/film.cast-cast.link.role"}
        - {$ref: "#/components/parameters/film.crew-crew.link.billing"}
        - {$ref: "#/components/parameters/film.crew-crew.link.jobs"}
        - {$ref: "#/components/parameters/collection.films-collections.link.position"}
      responses:
        "200":
          description: "A page, or every match in another format."
          content:
            application/json: {schema: {$ref: "#/components/schemas/FilmPage"}}
            text/csv: {schema: {type: string}}
            application/x-ndjson: {schema: {}}
        "308": {description: "The record has been merged into the one at `Location`."}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: addToPersonFilms
      tags: [people]
      summary: Add to a person's films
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
              titleType: film
              tagline: "The adventure takes off!"
              alternativeTitles: [Histoire de jouets]
              countries: [USA]
              languages: [English]
              keywords: [toys, friendship]
              budget: 30000000
              gross: 373554033
              voteCount: 1000
              tmdbId: 862
      responses:
        "200":
          description: "The record, which existed."
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholeFilm"}, {$ref: "#/components/schemas/Film"}]}
        "201":
          description: The new record.
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholeFilm"}, {$ref: "#/components/schemas/Film"}]}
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
      operationId: replacePersonFilms
      tags: [people]
      summary: Replace a person's films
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
  "/v1/people/{id}/films/{otherId}":
    put:
      operationId: linkPersonFilms
      tags: [people]
      summary: Link a film to a person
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
      operationId: unlinkPersonFilms
      tags: [people]
      summary: Unlink a film from a person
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
  "/v1/people/{id}/crewFilms":
    get:
      operationId: listPersonCrewFilms
      tags: [people]
      summary: List a person's crewFilms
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
        - {$ref: "#/components/parameters/films.titleType"}
        - {$ref: "#/components/parameters/films.titleType.ne"}
        - {$ref: "#/components/parameters/films.titleType.lt"}
        - {$ref: "#/components/parameters/films.titleType.lte"}
        - {$ref: "#/components/parameters/films.titleType.gt"}
        - {$ref: "#/components/parameters/films.titleType.gte"}
        - {$ref: "#/components/parameters/films.titleType.contains"}
        - {$ref: "#/components/parameters/films.titleType.startsWith"}
        - {$ref: "#/components/parameters/films.titleType.endsWith"}
        - {$ref: "#/components/parameters/films.titleType.exact"}
        - {$ref: "#/components/parameters/films.titleType.null"}
        - {$ref: "#/components/parameters/films.tagline"}
        - {$ref: "#/components/parameters/films.tagline.ne"}
        - {$ref: "#/components/parameters/films.tagline.lt"}
        - {$ref: "#/components/parameters/films.tagline.lte"}
        - {$ref: "#/components/parameters/films.tagline.gt"}
        - {$ref: "#/components/parameters/films.tagline.gte"}
        - {$ref: "#/components/parameters/films.tagline.contains"}
        - {$ref: "#/components/parameters/films.tagline.startsWith"}
        - {$ref: "#/components/parameters/films.tagline.endsWith"}
        - {$ref: "#/components/parameters/films.tagline.exact"}
        - {$ref: "#/components/parameters/films.tagline.null"}
        - {$ref: "#/components/parameters/films.alternativeTitles"}
        - {$ref: "#/components/parameters/films.alternativeTitles.ne"}
        - {$ref: "#/components/parameters/films.alternativeTitles.lt"}
        - {$ref: "#/components/parameters/films.alternativeTitles.lte"}
        - {$ref: "#/components/parameters/films.alternativeTitles.gt"}
        - {$ref: "#/components/parameters/films.alternativeTitles.gte"}
        - {$ref: "#/components/parameters/films.alternativeTitles.contains"}
        - {$ref: "#/components/parameters/films.alternativeTitles.startsWith"}
        - {$ref: "#/components/parameters/films.alternativeTitles.endsWith"}
        - {$ref: "#/components/parameters/films.alternativeTitles.exact"}
        - {$ref: "#/components/parameters/films.alternativeTitles.null"}
        - {$ref: "#/components/parameters/films.countries"}
        - {$ref: "#/components/parameters/films.countries.ne"}
        - {$ref: "#/components/parameters/films.countries.lt"}
        - {$ref: "#/components/parameters/films.countries.lte"}
        - {$ref: "#/components/parameters/films.countries.gt"}
        - {$ref: "#/components/parameters/films.countries.gte"}
        - {$ref: "#/components/parameters/films.countries.contains"}
        - {$ref: "#/components/parameters/films.countries.startsWith"}
        - {$ref: "#/components/parameters/films.countries.endsWith"}
        - {$ref: "#/components/parameters/films.countries.exact"}
        - {$ref: "#/components/parameters/films.countries.null"}
        - {$ref: "#/components/parameters/films.languages"}
        - {$ref: "#/components/parameters/films.languages.ne"}
        - {$ref: "#/components/parameters/films.languages.lt"}
        - {$ref: "#/components/parameters/films.languages.lte"}
        - {$ref: "#/components/parameters/films.languages.gt"}
        - {$ref: "#/components/parameters/films.languages.gte"}
        - {$ref: "#/components/parameters/films.languages.contains"}
        - {$ref: "#/components/parameters/films.languages.startsWith"}
        - {$ref: "#/components/parameters/films.languages.endsWith"}
        - {$ref: "#/components/parameters/films.languages.exact"}
        - {$ref: "#/components/parameters/films.languages.null"}
        - {$ref: "#/components/parameters/films.keywords"}
        - {$ref: "#/components/parameters/films.keywords.ne"}
        - {$ref: "#/components/parameters/films.keywords.lt"}
        - {$ref: "#/components/parameters/films.keywords.lte"}
        - {$ref: "#/components/parameters/films.keywords.gt"}
        - {$ref: "#/components/parameters/films.keywords.gte"}
        - {$ref: "#/components/parameters/films.keywords.contains"}
        - {$ref: "#/components/parameters/films.keywords.startsWith"}
        - {$ref: "#/components/parameters/films.keywords.endsWith"}
        - {$ref: "#/components/parameters/films.keywords.exact"}
        - {$ref: "#/components/parameters/films.keywords.null"}
        - {$ref: "#/components/parameters/films.budget"}
        - {$ref: "#/components/parameters/films.budget.ne"}
        - {$ref: "#/components/parameters/films.budget.lt"}
        - {$ref: "#/components/parameters/films.budget.lte"}
        - {$ref: "#/components/parameters/films.budget.gt"}
        - {$ref: "#/components/parameters/films.budget.gte"}
        - {$ref: "#/components/parameters/films.budget.null"}
        - {$ref: "#/components/parameters/films.gross"}
        - {$ref: "#/components/parameters/films.gross.ne"}
        - {$ref: "#/components/parameters/films.gross.lt"}
        - {$ref: "#/components/parameters/films.gross.lte"}
        - {$ref: "#/components/parameters/films.gross.gt"}
        - {$ref: "#/components/parameters/films.gross.gte"}
        - {$ref: "#/components/parameters/films.gross.null"}
        - {$ref: "#/components/parameters/films.voteCount"}
        - {$ref: "#/components/parameters/films.voteCount.ne"}
        - {$ref: "#/components/parameters/films.voteCount.lt"}
        - {$ref: "#/components/parameters/films.voteCount.lte"}
        - {$ref: "#/components/parameters/films.voteCount.gt"}
        - {$ref: "#/components/parameters/films.voteCount.gte"}
        - {$ref: "#/components/parameters/films.voteCount.null"}
        - {$ref: "#/components/parameters/films.tmdbId"}
        - {$ref: "#/components/parameters/films.tmdbId.ne"}
        - {$ref: "#/components/parameters/films.tmdbId.lt"}
        - {$ref: "#/components/parameters/films.tmdbId.lte"}
        - {$ref: "#/components/parameters/films.tmdbId.gt"}
        - {$ref: "#/components/parameters/films.tmdbId.gte"}
        - {$ref: "#/components/parameters/films.tmdbId.null"}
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
        - {$ref: "#/components/parameters/films.crewCount"}
        - {$ref: "#/components/parameters/films.crewCount.ne"}
        - {$ref: "#/components/parameters/films.crewCount.lt"}
        - {$ref: "#/components/parameters/films.crewCount.lte"}
        - {$ref: "#/components/parameters/films.crewCount.gt"}
        - {$ref: "#/components/parameters/films.crewCount.gte"}
        - {$ref: "#/components/parameters/films.crewCount.null"}
        - {$ref: "#/components/parameters/films.coStudioCount"}
        - {$ref: "#/components/parameters/films.coStudioCount.ne"}
        - {$ref: "#/components/parameters/films.coStudioCount.lt"}
        - {$ref: "#/components/parameters/films.coStudioCount.lte"}
        - {$ref: "#/components/parameters/films.coStudioCount.gt"}
        - {$ref: "#/components/parameters/films.coStudioCount.gte"}
        - {$ref: "#/components/parameters/films.coStudioCount.null"}
        - {$ref: "#/components/parameters/films.collectionCount"}
        - {$ref: "#/components/parameters/films.collectionCount.ne"}
        - {$ref: "#/components/parameters/films.collectionCount.lt"}
        - {$ref: "#/components/parameters/films.collectionCount.lte"}
        - {$ref: "#/components/parameters/films.collectionCount.gt"}
        - {$ref: "#/components/parameters/films.collectionCount.gte"}
        - {$ref: "#/components/parameters/films.collectionCount.null"}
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
        - {$ref: "#/components/parameters/films.studio.aliases"}
        - {$ref: "#/components/parameters/films.studio.filmCount"}
        - {$ref: "#/components/parameters/films.studio.coProductionCount"}
        - {$ref: "#/components/parameters/films.studio.version"}
        - {$ref: "#/components/parameters/films.studio.createdAt"}
        - {$ref: "#/components/parameters/films.studio.updatedAt"}
        - {$ref: "#/components/parameters/films.characters.id"}
        - {$ref: "#/components/parameters/films.characters.name"}
        - {$ref: "#/components/parameters/films.characters.voiceActor"}
        - {$ref: "#/components/parameters/films.characters.aliases"}
        - {$ref: "#/components/parameters/films.characters.filmCount"}
        - {$ref: "#/components/parameters/films.characters.version"}
        - {$ref: "#/components/parameters/films.characters.createdAt"}
        - {$ref: "#/components/parameters/films.characters.updatedAt"}
        - {$ref: "#/components/parameters/films.cast.id"}
        - {$ref: "#/components/parameters/films.cast.name"}
        - {$ref: "#/components/parameters/films.cast.birthYear"}
        - {$ref: "#/components/parameters/films.cast.imdbId"}
        - {$ref: "#/components/parameters/films.cast.tmdbId"}
        - {$ref: "#/components/parameters/films.cast.aliases"}
        - {$ref: "#/components/parameters/films.cast.photoUrl"}
        - {$ref: "#/components/parameters/films.cast.filmCount"}
        - {$ref: "#/components/parameters/films.cast.crewFilmCount"}
        - {$ref: "#/components/parameters/films.cast.version"}
        - {$ref: "#/components/parameters/films.cast.createdAt"}
        - {$ref: "#/components/parameters/films.cast.updatedAt"}
        - {$ref: "#/components/parameters/films.artwork.posterUrl"}
        - {$ref: "#/components/parameters/films.artwork.backdropUrl"}
        - {$ref: "#/components/parameters/films.crew.id"}
        - {$ref: "#/components/parameters/films.crew.name"}
        - {$ref: "#/components/parameters/films.crew.birthYear"}
        - {$ref: "#/components/parameters/films.crew.imdbId"}
        - {$ref: "#/components/parameters/films.crew.tmdbId"}
        - {$ref: "#/components/parameters/films.crew.aliases"}
        - {$ref: "#/components/parameters/films.crew.photoUrl"}
        - {$ref: "#/components/parameters/films.crew.filmCount"}
        - {$ref: "#/components/parameters/films.crew.crewFilmCount"}
        - {$ref: "#/components/parameters/films.crew.version"}
        - {$ref: "#/components/parameters/films.crew.createdAt"}
        - {$ref: "#/components/parameters/films.crew.updatedAt"}
        - {$ref: "#/components/parameters/films.coStudios.id"}
        - {$ref: "#/components/parameters/films.coStudios.name"}
        - {$ref: "#/components/parameters/films.coStudios.country"}
        - {$ref: "#/components/parameters/films.coStudios.foundedYear"}
        - {$ref: "#/components/parameters/films.coStudios.aliases"}
        - {$ref: "#/components/parameters/films.coStudios.filmCount"}
        - {$ref: "#/components/parameters/films.coStudios.coProductionCount"}
        - {$ref: "#/components/parameters/films.coStudios.version"}
        - {$ref: "#/components/parameters/films.coStudios.createdAt"}
        - {$ref: "#/components/parameters/films.coStudios.updatedAt"}
        - {$ref: "#/components/parameters/films.collections.id"}
        - {$ref: "#/components/parameters/films.collections.name"}
        - {$ref: "#/components/parameters/films.collections.filmCount"}
        - {$ref: "#/components/parameters/films.collections.version"}
        - {$ref: "#/components/parameters/films.collections.createdAt"}
        - {$ref: "#/components/parameters/films.collections.updatedAt"}
        - {$ref: "#/components/parameters/film.crew-link.billing"}
        - {$ref: "#/components/parameters/film.crew-link.jobs"}
        - {$ref: "#/components/parameters/film.characters-characters.link.billing"}
        - {$ref: "#/components/parameters/film.cast-cast.link.billing"}
        - {$ref: "#/components/parameters/film.cast-cast.link.role"}
        - {$ref: "#/components/parameters/film.crew-crew.link.billing"}
        - {$ref: "#/components/parameters/film.crew-crew.link.jobs"}
        - {$ref: "#/components/parameters/collection.films-collections.link.position"}
      responses:
        "200":
          description: "A page, or every match in another format."
          content:
            application/json: {schema: {$ref: "#/components/schemas/FilmPage"}}
            text/csv: {schema: {type: string}}
            application/x-ndjson: {schema: {}}
        "308": {description: "The record has been merged into the one at `Location`."}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: addToPersonCrewFilms
      tags: [people]
      summary: Add to a person's crewFilms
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
              titleType: film
              tagline: "The adventure takes off!"
              alternativeTitles: [Histoire de jouets]
              countries: [USA]
              languages: [English]
              keywords: [toys, friendship]
              budget: 30000000
              gross: 373554033
              voteCount: 1000
              tmdbId: 862
      responses:
        "200":
          description: "The record, which existed."
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholeFilm"}, {$ref: "#/components/schemas/Film"}]}
        "201":
          description: The new record.
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholeFilm"}, {$ref: "#/components/schemas/Film"}]}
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
      operationId: replacePersonCrewFilms
      tags: [people]
      summary: Replace a person's crewFilms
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
  "/v1/people/{id}/crewFilms/{otherId}":
    put:
      operationId: linkPersonCrewFilms
      tags: [people]
      summary: Link a film to a person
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
      operationId: unlinkPersonCrewFilms
      tags: [people]
      summary: Unlink a film from a person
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
  /v1/collections:
    get:
      operationId: listCollections
      tags: [collections]
      summary: List collections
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
        - {$ref: "#/components/parameters/collections.id"}
        - {$ref: "#/components/parameters/collections.id.ne"}
        - {$ref: "#/components/parameters/collections.id.lt"}
        - {$ref: "#/components/parameters/collections.id.lte"}
        - {$ref: "#/components/parameters/collections.id.gt"}
        - {$ref: "#/components/parameters/collections.id.gte"}
        - {$ref: "#/components/parameters/collections.id.null"}
        - {$ref: "#/components/parameters/collections.name"}
        - {$ref: "#/components/parameters/collections.name.ne"}
        - {$ref: "#/components/parameters/collections.name.lt"}
        - {$ref: "#/components/parameters/collections.name.lte"}
        - {$ref: "#/components/parameters/collections.name.gt"}
        - {$ref: "#/components/parameters/collections.name.gte"}
        - {$ref: "#/components/parameters/collections.name.contains"}
        - {$ref: "#/components/parameters/collections.name.startsWith"}
        - {$ref: "#/components/parameters/collections.name.endsWith"}
        - {$ref: "#/components/parameters/collections.name.exact"}
        - {$ref: "#/components/parameters/collections.name.null"}
        - {$ref: "#/components/parameters/collections.description.contains"}
        - {$ref: "#/components/parameters/collections.description.null"}
        - {$ref: "#/components/parameters/collections.filmCount"}
        - {$ref: "#/components/parameters/collections.filmCount.ne"}
        - {$ref: "#/components/parameters/collections.filmCount.lt"}
        - {$ref: "#/components/parameters/collections.filmCount.lte"}
        - {$ref: "#/components/parameters/collections.filmCount.gt"}
        - {$ref: "#/components/parameters/collections.filmCount.gte"}
        - {$ref: "#/components/parameters/collections.filmCount.null"}
        - {$ref: "#/components/parameters/collections.version"}
        - {$ref: "#/components/parameters/collections.version.ne"}
        - {$ref: "#/components/parameters/collections.version.lt"}
        - {$ref: "#/components/parameters/collections.version.lte"}
        - {$ref: "#/components/parameters/collections.version.gt"}
        - {$ref: "#/components/parameters/collections.version.gte"}
        - {$ref: "#/components/parameters/collections.version.null"}
        - {$ref: "#/components/parameters/collections.createdAt"}
        - {$ref: "#/components/parameters/collections.createdAt.ne"}
        - {$ref: "#/components/parameters/collections.createdAt.lt"}
        - {$ref: "#/components/parameters/collections.createdAt.lte"}
        - {$ref: "#/components/parameters/collections.createdAt.gt"}
        - {$ref: "#/components/parameters/collections.createdAt.gte"}
        - {$ref: "#/components/parameters/collections.createdAt.null"}
        - {$ref: "#/components/parameters/collections.updatedAt"}
        - {$ref: "#/components/parameters/collections.updatedAt.ne"}
        - {$ref: "#/components/parameters/collections.updatedAt.lt"}
        - {$ref: "#/components/parameters/collections.updatedAt.lte"}
        - {$ref: "#/components/parameters/collections.updatedAt.gt"}
        - {$ref: "#/components/parameters/collections.updatedAt.gte"}
        - {$ref: "#/components/parameters/collections.updatedAt.null"}
        - {$ref: "#/components/parameters/collections.films.id"}
        - {$ref: "#/components/parameters/collections.films.title"}
        - {$ref: "#/components/parameters/collections.films.originalTitle"}
        - {$ref: "#/components/parameters/collections.films.releaseYear"}
        - {$ref: "#/components/parameters/collections.films.releaseDate"}
        - {$ref: "#/components/parameters/collections.films.imdbId"}
        - {$ref: "#/components/parameters/collections.films.runtimeMinutes"}
        - {$ref: "#/components/parameters/collections.films.rating"}
        - {$ref: "#/components/parameters/collections.films.contentRating"}
        - {$ref: "#/components/parameters/collections.films.status"}
        - {$ref: "#/components/parameters/collections.films.director"}
        - {$ref: "#/components/parameters/collections.films.genres"}
        - {$ref: "#/components/parameters/collections.films.titleType"}
        - {$ref: "#/components/parameters/collections.films.tagline"}
        - {$ref: "#/components/parameters/collections.films.alternativeTitles"}
        - {$ref: "#/components/parameters/collections.films.countries"}
        - {$ref: "#/components/parameters/collections.films.languages"}
        - {$ref: "#/components/parameters/collections.films.keywords"}
        - {$ref: "#/components/parameters/collections.films.budget"}
        - {$ref: "#/components/parameters/collections.films.gross"}
        - {$ref: "#/components/parameters/collections.films.voteCount"}
        - {$ref: "#/components/parameters/collections.films.tmdbId"}
        - {$ref: "#/components/parameters/collections.films.studioId"}
        - {$ref: "#/components/parameters/collections.films.characterCount"}
        - {$ref: "#/components/parameters/collections.films.castCount"}
        - {$ref: "#/components/parameters/collections.films.crewCount"}
        - {$ref: "#/components/parameters/collections.films.coStudioCount"}
        - {$ref: "#/components/parameters/collections.films.collectionCount"}
        - {$ref: "#/components/parameters/collections.films.version"}
        - {$ref: "#/components/parameters/collections.films.createdAt"}
        - {$ref: "#/components/parameters/collections.films.updatedAt"}
        - {$ref: "#/components/parameters/collection.films-films.link.position"}
      responses:
        "200":
          description: "A page, or every match in another format."
          content:
            application/json: {schema: {$ref: "#/components/schemas/CollectionPage"}}
            text/csv: {schema: {type: string}}
            application/x-ndjson: {schema: {}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: createCollection
      tags: [collections]
      summary: Create a collection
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
            schema: {$ref: "#/components/schemas/CollectionInput"}
            example: {name: Toy Story, description: Andy's toys.}
      responses:
        "200":
          description: "The known record, updated."
          content:
            application/json:
              schema:
                anyOf: [{$ref: "#/components/schemas/WholeCollection"}, {$ref: "#/components/schemas/Collection"}]
        "201":
          description: The new record.
          content:
            application/json:
              schema:
                anyOf: [{$ref: "#/components/schemas/WholeCollection"}, {$ref: "#/components/schemas/Collection"}]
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
      operationId: updateCollections
      tags: [collections]
      summary: Change all collections that match
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/all"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/collections.id"}
        - {$ref: "#/components/parameters/collections.id.ne"}
        - {$ref: "#/components/parameters/collections.id.lt"}
        - {$ref: "#/components/parameters/collections.id.lte"}
        - {$ref: "#/components/parameters/collections.id.gt"}
        - {$ref: "#/components/parameters/collections.id.gte"}
        - {$ref: "#/components/parameters/collections.id.null"}
        - {$ref: "#/components/parameters/collections.name"}
        - {$ref: "#/components/parameters/collections.name.ne"}
        - {$ref: "#/components/parameters/collections.name.lt"}
        - {$ref: "#/components/parameters/collections.name.lte"}
        - {$ref: "#/components/parameters/collections.name.gt"}
        - {$ref: "#/components/parameters/collections.name.gte"}
        - {$ref: "#/components/parameters/collections.name.contains"}
        - {$ref: "#/components/parameters/collections.name.startsWith"}
        - {$ref: "#/components/parameters/collections.name.endsWith"}
        - {$ref: "#/components/parameters/collections.name.exact"}
        - {$ref: "#/components/parameters/collections.name.null"}
        - {$ref: "#/components/parameters/collections.description.contains"}
        - {$ref: "#/components/parameters/collections.description.null"}
        - {$ref: "#/components/parameters/collections.filmCount"}
        - {$ref: "#/components/parameters/collections.filmCount.ne"}
        - {$ref: "#/components/parameters/collections.filmCount.lt"}
        - {$ref: "#/components/parameters/collections.filmCount.lte"}
        - {$ref: "#/components/parameters/collections.filmCount.gt"}
        - {$ref: "#/components/parameters/collections.filmCount.gte"}
        - {$ref: "#/components/parameters/collections.filmCount.null"}
        - {$ref: "#/components/parameters/collections.version"}
        - {$ref: "#/components/parameters/collections.version.ne"}
        - {$ref: "#/components/parameters/collections.version.lt"}
        - {$ref: "#/components/parameters/collections.version.lte"}
        - {$ref: "#/components/parameters/collections.version.gt"}
        - {$ref: "#/components/parameters/collections.version.gte"}
        - {$ref: "#/components/parameters/collections.version.null"}
        - {$ref: "#/components/parameters/collections.createdAt"}
        - {$ref: "#/components/parameters/collections.createdAt.ne"}
        - {$ref: "#/components/parameters/collections.createdAt.lt"}
        - {$ref: "#/components/parameters/collections.createdAt.lte"}
        - {$ref: "#/components/parameters/collections.createdAt.gt"}
        - {$ref: "#/components/parameters/collections.createdAt.gte"}
        - {$ref: "#/components/parameters/collections.createdAt.null"}
        - {$ref: "#/components/parameters/collections.updatedAt"}
        - {$ref: "#/components/parameters/collections.updatedAt.ne"}
        - {$ref: "#/components/parameters/collections.updatedAt.lt"}
        - {$ref: "#/components/parameters/collections.updatedAt.lte"}
        - {$ref: "#/components/parameters/collections.updatedAt.gt"}
        - {$ref: "#/components/parameters/collections.updatedAt.gte"}
        - {$ref: "#/components/parameters/collections.updatedAt.null"}
        - {$ref: "#/components/parameters/collections.films.id"}
        - {$ref: "#/components/parameters/collections.films.title"}
        - {$ref: "#/components/parameters/collections.films.originalTitle"}
        - {$ref: "#/components/parameters/collections.films.releaseYear"}
        - {$ref: "#/components/parameters/collections.films.releaseDate"}
        - {$ref: "#/components/parameters/collections.films.imdbId"}
        - {$ref: "#/components/parameters/collections.films.runtimeMinutes"}
        - {$ref: "#/components/parameters/collections.films.rating"}
        - {$ref: "#/components/parameters/collections.films.contentRating"}
        - {$ref: "#/components/parameters/collections.films.status"}
        - {$ref: "#/components/parameters/collections.films.director"}
        - {$ref: "#/components/parameters/collections.films.genres"}
        - {$ref: "#/components/parameters/collections.films.titleType"}
        - {$ref: "#/components/parameters/collections.films.tagline"}
        - {$ref: "#/components/parameters/collections.films.alternativeTitles"}
        - {$ref: "#/components/parameters/collections.films.countries"}
        - {$ref: "#/components/parameters/collections.films.languages"}
        - {$ref: "#/components/parameters/collections.films.keywords"}
        - {$ref: "#/components/parameters/collections.films.budget"}
        - {$ref: "#/components/parameters/collections.films.gross"}
        - {$ref: "#/components/parameters/collections.films.voteCount"}
        - {$ref: "#/components/parameters/collections.films.tmdbId"}
        - {$ref: "#/components/parameters/collections.films.studioId"}
        - {$ref: "#/components/parameters/collections.films.characterCount"}
        - {$ref: "#/components/parameters/collections.films.castCount"}
        - {$ref: "#/components/parameters/collections.films.crewCount"}
        - {$ref: "#/components/parameters/collections.films.coStudioCount"}
        - {$ref: "#/components/parameters/collections.films.collectionCount"}
        - {$ref: "#/components/parameters/collections.films.version"}
        - {$ref: "#/components/parameters/collections.films.createdAt"}
        - {$ref: "#/components/parameters/collections.films.updatedAt"}
        - {$ref: "#/components/parameters/collection.films-films.link.position"}
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CollectionInput"}
            example: {description: Andy's toys.}
      responses:
        "200":
          description: "How many matched, and how many of them changed."
          content: {application/json: {schema: {$ref: "#/components/schemas/BulkUpdate"}}}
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
    delete:
      operationId: deleteCollections
      tags: [collections]
      summary: Delete all collections that match
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/all"}
        - {$ref: "#/components/parameters/collections.rule"}
        - {$ref: "#/components/parameters/collections.rule-films"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/collections.id"}
        - {$ref: "#/components/parameters/collections.id.ne"}
        - {$ref: "#/components/parameters/collections.id.lt"}
        - {$ref: "#/components/parameters/collections.id.lte"}
        - {$ref: "#/components/parameters/collections.id.gt"}
        - {$ref: "#/components/parameters/collections.id.gte"}
        - {$ref: "#/components/parameters/collections.id.null"}
        - {$ref: "#/components/parameters/collections.name"}
        - {$ref: "#/components/parameters/collections.name.ne"}
        - {$ref: "#/components/parameters/collections.name.lt"}
        - {$ref: "#/components/parameters/collections.name.lte"}
        - {$ref: "#/components/parameters/collections.name.gt"}
        - {$ref: "#/components/parameters/collections.name.gte"}
        - {$ref: "#/components/parameters/collections.name.contains"}
        - {$ref: "#/components/parameters/collections.name.startsWith"}
        - {$ref: "#/components/parameters/collections.name.endsWith"}
        - {$ref: "#/components/parameters/collections.name.exact"}
        - {$ref: "#/components/parameters/collections.name.null"}
        - {$ref: "#/components/parameters/collections.description.contains"}
        - {$ref: "#/components/parameters/collections.description.null"}
        - {$ref: "#/components/parameters/collections.filmCount"}
        - {$ref: "#/components/parameters/collections.filmCount.ne"}
        - {$ref: "#/components/parameters/collections.filmCount.lt"}
        - {$ref: "#/components/parameters/collections.filmCount.lte"}
        - {$ref: "#/components/parameters/collections.filmCount.gt"}
        - {$ref: "#/components/parameters/collections.filmCount.gte"}
        - {$ref: "#/components/parameters/collections.filmCount.null"}
        - {$ref: "#/components/parameters/collections.version"}
        - {$ref: "#/components/parameters/collections.version.ne"}
        - {$ref: "#/components/parameters/collections.version.lt"}
        - {$ref: "#/components/parameters/collections.version.lte"}
        - {$ref: "#/components/parameters/collections.version.gt"}
        - {$ref: "#/components/parameters/collections.version.gte"}
        - {$ref: "#/components/parameters/collections.version.null"}
        - {$ref: "#/components/parameters/collections.createdAt"}
        - {$ref: "#/components/parameters/collections.createdAt.ne"}
        - {$ref: "#/components/parameters/collections.createdAt.lt"}
        - {$ref: "#/components/parameters/collections.createdAt.lte"}
        - {$ref: "#/components/parameters/collections.createdAt.gt"}
        - {$ref: "#/components/parameters/collections.createdAt.gte"}
        - {$ref: "#/components/parameters/collections.createdAt.null"}
        - {$ref: "#/components/parameters/collections.updatedAt"}
        - {$ref: "#/components/parameters/collections.updatedAt.ne"}
        - {$ref: "#/components/parameters/collections.updatedAt.lt"}
        - {$ref: "#/components/parameters/collections.updatedAt.lte"}
        - {$ref: "#/components/parameters/collections.updatedAt.gt"}
        - {$ref: "#/components/parameters/collections.updatedAt.gte"}
        - {$ref: "#/components/parameters/collections.updatedAt.null"}
        - {$ref: "#/components/parameters/collections.films.id"}
        - {$ref: "#/components/parameters/collections.films.title"}
        - {$ref: "#/components/parameters/collections.films.originalTitle"}
        - {$ref: "#/components/parameters/collections.films.releaseYear"}
        - {$ref: "#/components/parameters/collections.films.releaseDate"}
        - {$ref: "#/components/parameters/collections.films.imdbId"}
        - {$ref: "#/components/parameters/collections.films.runtimeMinutes"}
        - {$ref: "#/components/parameters/collections.films.rating"}
        - {$ref: "#/components/parameters/collections.films.contentRating"}
        - {$ref: "#/components/parameters/collections.films.status"}
        - {$ref: "#/components/parameters/collections.films.director"}
        - {$ref: "#/components/parameters/collections.films.genres"}
        - {$ref: "#/components/parameters/collections.films.titleType"}
        - {$ref: "#/components/parameters/collections.films.tagline"}
        - {$ref: "#/components/parameters/collections.films.alternativeTitles"}
        - {$ref: "#/components/parameters/collections.films.countries"}
        - {$ref: "#/components/parameters/collections.films.languages"}
        - {$ref: "#/components/parameters/collections.films.keywords"}
        - {$ref: "#/components/parameters/collections.films.budget"}
        - {$ref: "#/components/parameters/collections.films.gross"}
        - {$ref: "#/components/parameters/collections.films.voteCount"}
        - {$ref: "#/components/parameters/collections.films.tmdbId"}
        - {$ref: "#/components/parameters/collections.films.studioId"}
        - {$ref: "#/components/parameters/collections.films.characterCount"}
        - {$ref: "#/components/parameters/collections.films.castCount"}
        - {$ref: "#/components/parameters/collections.films.crewCount"}
        - {$ref: "#/components/parameters/collections.films.coStudioCount"}
        - {$ref: "#/components/parameters/collections.films.collectionCount"}
        - {$ref: "#/components/parameters/collections.films.version"}
        - {$ref: "#/components/parameters/collections.films.createdAt"}
        - {$ref: "#/components/parameters/collections.films.updatedAt"}
        - {$ref: "#/components/parameters/collection.films-films.link.position"}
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
  /v1/collections/count:
    get:
      operationId: countCollections
      tags: [collections]
      summary: Count collections
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/collections.by"}
        - {$ref: "#/components/parameters/groupLimit"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/collections.id"}
        - {$ref: "#/components/parameters/collections.id.ne"}
        - {$ref: "#/components/parameters/collections.id.lt"}
        - {$ref: "#/components/parameters/collections.id.lte"}
        - {$ref: "#/components/parameters/collections.id.gt"}
        - {$ref: "#/components/parameters/collections.id.gte"}
        - {$ref: "#/components/parameters/collections.id.null"}
        - {$ref: "#/components/parameters/collections.name"}
        - {$ref: "#/components/parameters/collections.name.ne"}
        - {$ref: "#/components/parameters/collections.name.lt"}
        - {$ref: "#/components/parameters/collections.name.lte"}
        - {$ref: "#/components/parameters/collections.name.gt"}
        - {$ref: "#/components/parameters/collections.name.gte"}
        - {$ref: "#/components/parameters/collections.name.contains"}
        - {$ref: "#/components/parameters/collections.name.startsWith"}
        - {$ref: "#/components/parameters/collections.name.endsWith"}
        - {$ref: "#/components/parameters/collections.name.exact"}
        - {$ref: "#/components/parameters/collections.name.null"}
        - {$ref: "#/components/parameters/collections.description.contains"}
        - {$ref: "#/components/parameters/collections.description.null"}
        - {$ref: "#/components/parameters/collections.filmCount"}
        - {$ref: "#/components/parameters/collections.filmCount.ne"}
        - {$ref: "#/components/parameters/collections.filmCount.lt"}
        - {$ref: "#/components/parameters/collections.filmCount.lte"}
        - {$ref: "#/components/parameters/collections.filmCount.gt"}
        - {$ref: "#/components/parameters/collections.filmCount.gte"}
        - {$ref: "#/components/parameters/collections.filmCount.null"}
        - {$ref: "#/components/parameters/collections.version"}
        - {$ref: "#/components/parameters/collections.version.ne"}
        - {$ref: "#/components/parameters/collections.version.lt"}
        - {$ref: "#/components/parameters/collections.version.lte"}
        - {$ref: "#/components/parameters/collections.version.gt"}
        - {$ref: "#/components/parameters/collections.version.gte"}
        - {$ref: "#/components/parameters/collections.version.null"}
        - {$ref: "#/components/parameters/collections.createdAt"}
        - {$ref: "#/components/parameters/collections.createdAt.ne"}
        - {$ref: "#/components/parameters/collections.createdAt.lt"}
        - {$ref: "#/components/parameters/collections.createdAt.lte"}
        - {$ref: "#/components/parameters/collections.createdAt.gt"}
        - {$ref: "#/components/parameters/collections.createdAt.gte"}
        - {$ref: "#/components/parameters/collections.createdAt.null"}
        - {$ref: "#/components/parameters/collections.updatedAt"}
        - {$ref: "#/components/parameters/collections.updatedAt.ne"}
        - {$ref: "#/components/parameters/collections.updatedAt.lt"}
        - {$ref: "#/components/parameters/collections.updatedAt.lte"}
        - {$ref: "#/components/parameters/collections.updatedAt.gt"}
        - {$ref: "#/components/parameters/collections.updatedAt.gte"}
        - {$ref: "#/components/parameters/collections.updatedAt.null"}
        - {$ref: "#/components/parameters/collections.films.id"}
        - {$ref: "#/components/parameters/collections.films.title"}
        - {$ref: "#/components/parameters/collections.films.originalTitle"}
        - {$ref: "#/components/parameters/collections.films.releaseYear"}
        - {$ref: "#/components/parameters/collections.films.releaseDate"}
        - {$ref: "#/components/parameters/collections.films.imdbId"}
        - {$ref: "#/components/parameters/collections.films.runtimeMinutes"}
        - {$ref: "#/components/parameters/collections.films.rating"}
        - {$ref: "#/components/parameters/collections.films.contentRating"}
        - {$ref: "#/components/parameters/collections.films.status"}
        - {$ref: "#/components/parameters/collections.films.director"}
        - {$ref: "#/components/parameters/collections.films.genres"}
        - {$ref: "#/components/parameters/collections.films.titleType"}
        - {$ref: "#/components/parameters/collections.films.tagline"}
        - {$ref: "#/components/parameters/collections.films.alternativeTitles"}
        - {$ref: "#/components/parameters/collections.films.countries"}
        - {$ref: "#/components/parameters/collections.films.languages"}
        - {$ref: "#/components/parameters/collections.films.keywords"}
        - {$ref: "#/components/parameters/collections.films.budget"}
        - {$ref: "#/components/parameters/collections.films.gross"}
        - {$ref: "#/components/parameters/collections.films.voteCount"}
        - {$ref: "#/components/parameters/collections.films.tmdbId"}
        - {$ref: "#/components/parameters/collections.films.studioId"}
        - {$ref: "#/components/parameters/collections.films.characterCount"}
        - {$ref: "#/components/parameters/collections.films.castCount"}
        - {$ref: "#/components/parameters/collections.films.crewCount"}
        - {$ref: "#/components/parameters/collections.films.coStudioCount"}
        - {$ref: "#/components/parameters/collections.films.collectionCount"}
        - {$ref: "#/components/parameters/collections.films.version"}
        - {$ref: "#/components/parameters/collections.films.createdAt"}
        - {$ref: "#/components/parameters/collections.films.updatedAt"}
        - {$ref: "#/components/parameters/collection.films-films.link.position"}
      responses:
        "200": {description: The count., content: {application/json: {schema: {$ref: "#/components/schemas/Count"}}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  "/v1/collections/{id}":
    get:
      operationId: getCollection
      tags: [collections]
      summary: Read a collection
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      responses:
        "200":
          description: The record.
          content:
            application/json:
              schema:
                anyOf: [{$ref: "#/components/schemas/WholeCollection"}, {$ref: "#/components/schemas/Collection"}]
        "308": {description: "The record has been merged into the one at `Location`."}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    put:
      operationId: replaceCollection
      tags: [collections]
      summary: Replace a collection
      description: "Fields that are left out become unset, or get their defaults. Those that the catalog has added stay. Relationships that are named are replaced."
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
            schema: {$ref: "#/components/schemas/CollectionInput"}
            example: {name: Toy Story, description: Andy's toys.}
      responses:
        "200":
          description: The record.
          content:
            application/json:
              schema:
                anyOf: [{$ref: "#/components/schemas/WholeCollection"}, {$ref: "#/components/schemas/Collection"}]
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
      operationId: updateCollection
      tags: [collections]
      summary: Change a collection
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
          application/json:
            schema: {$ref: "#/components/schemas/CollectionInput"}
            example: {description: Andy's toys.}
      responses:
        "200":
          description: The record.
          content:
            application/json:
              schema:
                anyOf: [{$ref: "#/components/schemas/WholeCollection"}, {$ref: "#/components/schemas/Collection"}]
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
      operationId: deleteCollection
      tags: [collections]
      summary: Delete a collection
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/If-Match"}
        - {$ref: "#/components/parameters/collections.rule"}
        - {$ref: "#/components/parameters/collections.rule-films"}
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
  /v1/collections/duplicates:
    get:
      operationId: findCollectionDuplicates
      tags: [collections]
      summary: Find duplicates among collections
      description: "The surest come first. At least one record of a pair meets the filters, which are those of the list."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/confidence"}
        - {$ref: "#/components/parameters/limit"}
        - {$ref: "#/components/parameters/offset"}
        - {$ref: "#/components/parameters/total"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/fields"}
        - {$ref: "#/components/parameters/include"}
      responses:
        "200":
          description: A page.
          content:
            application/json:
              schema:
                type: object
                required: [data, next]
                properties:
                  data:
                    type: array
                    items:
                      type: object
                      required: [records, confidence, reasons]
                      properties:
                        records:
                          type: array
                          items:
                            anyOf:
                              - {$ref: "#/components/schemas/WholeCollection"}
                              - {$ref: "#/components/schemas/Collection"}
                        confidence: {type: string, enum: [possible, likely, certain]}
                        reasons: {type: array, items: {type: string}}
                  next: {type: [string, "null"]}
                  total: {type: integer, minimum: 0}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  /v1/collections/duplicates/merge:
    post:
      operationId: mergeCollectionDuplicates
      tags: [collections]
      summary: Merge all duplicates among collections
      description: "Each group goes into its oldest record, unless it disagrees within itself or cannot be merged."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/confidence"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
      responses:
        "200":
          description: "How many records were merged, and how many were skipped."
          content:
            application/json:
              schema:
                allOf:
                  - type: object
                    required: [merged, skipped, skippedGroups]
                    properties:
                      merged: {type: integer, minimum: 0}
                      skipped: {type: integer, minimum: 0}
                      skippedGroups:
                        type: array
                        items:
                          type: object
                          required: [ids, detail]
                          properties: {ids: {type: array, items: {type: integer, minimum: 1}}, detail: {type: string}}
                        description: The first 100.
                  - {$ref: "#/components/schemas/MergeLosses"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  /v1/collections/duplicates/dismiss:
    post:
      operationId: dismissCollectionDuplicates
      tags: [collections]
      summary: Say that two collections differ
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ids]
              properties: {ids: {type: array, items: {type: integer, minimum: 1}, minItems: 2, maxItems: 2}}
              additionalProperties: false
            example: {ids: [1, 2]}
      responses:
        "204": {description: The pair is not offered again.}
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
  "/v1/collections/{id}/merge":
    post:
      operationId: mergeCollection
      tags: [collections]
      summary: Merge other collections into one
      description: "It keeps its values, and takes over their links, their lists and the values that it lacks."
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
            schema:
              type: object
              required: [from]
              properties:
                from: {type: array, items: {type: integer, minimum: 1}, minItems: 1, maxItems: 1000}
                set: {$ref: "#/components/schemas/CollectionInput"}
              additionalProperties: false
            example: {from: [2]}
      responses:
        "200":
          description: "The record, and what it could not keep."
          content:
            application/json:
              schema: {allOf: [{$ref: "#/components/schemas/Collection"}, {$ref: "#/components/schemas/MergeLosses"}]}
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
  /v1/collections/stats:
    get:
      operationId: getCollectionStatistics
      tags: [collections]
      summary: "Group collections, and sum or average their numbers"
      description: It takes the filters of the list. A record counts once in each of its groups.
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/groupings"}
        - {$ref: "#/components/parameters/minCount"}
        - {$ref: "#/components/parameters/groupOrder"}
        - {$ref: "#/components/parameters/groupLimit"}
        - {$ref: "#/components/parameters/groupFormat"}
        - {$ref: "#/components/parameters/q"}
        - {$ref: "#/components/parameters/filter"}
        - {$ref: "#/components/parameters/sum"}
        - {$ref: "#/components/parameters/avg"}
        - {$ref: "#/components/parameters/min"}
        - {$ref: "#/components/parameters/max"}
      responses:
        "200":
          description: The groups.
          content:
            application/json:
              schema:
                type: object
                required: [data, groupCount]
                properties:
                  data:
                    type: array
                    items:
                      type: object
                      required: [by, count]
                      properties:
                        by: {type: object}
                        count: {type: integer, minimum: 0}
                        sum: {type: object, additionalProperties: {type: [number, "null"]}}
                        avg: {type: object, additionalProperties: {type: [number, "null"]}}
                        min: {type: object, additionalProperties: {type: [number, "null"]}}
                        max: {type: object, additionalProperties: {type: [number, "null"]}}
                  groupCount: {type: integer, minimum: 0}
            text/csv: {schema: {type: string}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  "/v1/collections/{id}/films":
    get:
      operationId: listCollectionFilms
      tags: [collections]
      summary: List a collection's films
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
        - {$ref: "#/components/parameters/films.titleType"}
        - {$ref: "#/components/parameters/films.titleType.ne"}
        - {$ref: "#/components/parameters/films.titleType.lt"}
        - {$ref: "#/components/parameters/films.titleType.lte"}
        - {$ref: "#/components/parameters/films.titleType.gt"}
        - {$ref: "#/components/parameters/films.titleType.gte"}
        - {$ref: "#/components/parameters/films.titleType.contains"}
        - {$ref: "#/components/parameters/films.titleType.startsWith"}
        - {$ref: "#/components/parameters/films.titleType.endsWith"}
        - {$ref: "#/components/parameters/films.titleType.exact"}
        - {$ref: "#/components/parameters/films.titleType.null"}
        - {$ref: "#/components/parameters/films.tagline"}
        - {$ref: "#/components/parameters/films.tagline.ne"}
        - {$ref: "#/components/parameters/films.tagline.lt"}
        - {$ref: "#/components/parameters/films.tagline.lte"}
        - {$ref: "#/components/parameters/films.tagline.gt"}
        - {$ref: "#/components/parameters/films.tagline.gte"}
        - {$ref: "#/components/parameters/films.tagline.contains"}
        - {$ref: "#/components/parameters/films.tagline.startsWith"}
        - {$ref: "#/components/parameters/films.tagline.endsWith"}
        - {$ref: "#/components/parameters/films.tagline.exact"}
        - {$ref: "#/components/parameters/films.tagline.null"}
        - {$ref: "#/components/parameters/films.alternativeTitles"}
        - {$ref: "#/components/parameters/films.alternativeTitles.ne"}
        - {$ref: "#/components/parameters/films.alternativeTitles.lt"}
        - {$ref: "#/components/parameters/films.alternativeTitles.lte"}
        - {$ref: "#/components/parameters/films.alternativeTitles.gt"}
        - {$ref: "#/components/parameters/films.alternativeTitles.gte"}
        - {$ref: "#/components/parameters/films.alternativeTitles.contains"}
        - {$ref: "#/components/parameters/films.alternativeTitles.startsWith"}
        - {$ref: "#/components/parameters/films.alternativeTitles.endsWith"}
        - {$ref: "#/components/parameters/films.alternativeTitles.exact"}
        - {$ref: "#/components/parameters/films.alternativeTitles.null"}
        - {$ref: "#/components/parameters/films.countries"}
        - {$ref: "#/components/parameters/films.countries.ne"}
        - {$ref: "#/components/parameters/films.countries.lt"}
        - {$ref: "#/components/parameters/films.countries.lte"}
        - {$ref: "#/components/parameters/films.countries.gt"}
        - {$ref: "#/components/parameters/films.countries.gte"}
        - {$ref: "#/components/parameters/films.countries.contains"}
        - {$ref: "#/components/parameters/films.countries.startsWith"}
        - {$ref: "#/components/parameters/films.countries.endsWith"}
        - {$ref: "#/components/parameters/films.countries.exact"}
        - {$ref: "#/components/parameters/films.countries.null"}
        - {$ref: "#/components/parameters/films.languages"}
        - {$ref: "#/components/parameters/films.languages.ne"}
        - {$ref: "#/components/parameters/films.languages.lt"}
        - {$ref: "#/components/parameters/films.languages.lte"}
        - {$ref: "#/components/parameters/films.languages.gt"}
        - {$ref: "#/components/parameters/films.languages.gte"}
        - {$ref: "#/components/parameters/films.languages.contains"}
        - {$ref: "#/components/parameters/films.languages.startsWith"}
        - {$ref: "#/components/parameters/films.languages.endsWith"}
        - {$ref: "#/components/parameters/films.languages.exact"}
        - {$ref: "#/components/parameters/films.languages.null"}
        - {$ref: "#/components/parameters/films.keywords"}
        - {$ref: "#/components/parameters/films.keywords.ne"}
        - {$ref: "#/components/parameters/films.keywords.lt"}
        - {$ref: "#/components/parameters/films.keywords.lte"}
        - {$ref: "#/components/parameters/films.keywords.gt"}
        - {$ref: "#/components/parameters/films.keywords.gte"}
        - {$ref: "#/components/parameters/films.keywords.contains"}
        - {$ref: "#/components/parameters/films.keywords.startsWith"}
        - {$ref: "#/components/parameters/films.keywords.endsWith"}
        - {$ref: "#/components/parameters/films.keywords.exact"}
        - {$ref: "#/components/parameters/films.keywords.null"}
        - {$ref: "#/components/parameters/films.budget"}
        - {$ref: "#/components/parameters/films.budget.ne"}
        - {$ref: "#/components/parameters/films.budget.lt"}
        - {$ref: "#/components/parameters/films.budget.lte"}
        - {$ref: "#/components/parameters/films.budget.gt"}
        - {$ref: "#/components/parameters/films.budget.gte"}
        - {$ref: "#/components/parameters/films.budget.null"}
        - {$ref: "#/components/parameters/films.gross"}
        - {$ref: "#/components/parameters/films.gross.ne"}
        - {$ref: "#/components/parameters/films.gross.lt"}
        - {$ref: "#/components/parameters/films.gross.lte"}
        - {$ref: "#/components/parameters/films.gross.gt"}
        - {$ref: "#/components/parameters/films.gross.gte"}
        - {$ref: "#/components/parameters/films.gross.null"}
        - {$ref: "#/components/parameters/films.voteCount"}
        - {$ref: "#/components/parameters/films.voteCount.ne"}
        - {$ref: "#/components/parameters/films.voteCount.lt"}
        - {$ref: "#/components/parameters/films.voteCount.lte"}
        - {$ref: "#/components/parameters/films.voteCount.gt"}
        - {$ref: "#/components/parameters/films.voteCount.gte"}
        - {$ref: "#/components/parameters/films.voteCount.null"}
        - {$ref: "#/components/parameters/films.tmdbId"}
        - {$ref: "#/components/parameters/films.tmdbId.ne"}
        - {$ref: "#/components/parameters/films.tmdbId.lt"}
        - {$ref: "#/components/parameters/films.tmdbId.lte"}
        - {$ref: "#/components/parameters/films.tmdbId.gt"}
        - {$ref: "#/components/parameters/films.tmdbId.gte"}
        - {$ref: "#/components/parameters/films.tmdbId.null"}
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
        - {$ref: "#/components/parameters/films.crewCount"}
        - {$ref: "#/components/parameters/films.crewCount.ne"}
        - {$ref: "#/components/parameters/films.crewCount.lt"}
        - {$ref: "#/components/parameters/films.crewCount.lte"}
        - {$ref: "#/components/parameters/films.crewCount.gt"}
        - {$ref: "#/components/parameters/films.crewCount.gte"}
        - {$ref: "#/components/parameters/films.crewCount.null"}
        - {$ref: "#/components/parameters/films.coStudioCount"}
        - {$ref: "#/components/parameters/films.coStudioCount.ne"}
        - {$ref: "#/components/parameters/films.coStudioCount.lt"}
        - {$ref: "#/components/parameters/films.coStudioCount.lte"}
        - {$ref: "#/components/parameters/films.coStudioCount.gt"}
        - {$ref: "#/components/parameters/films.coStudioCount.gte"}
        - {$ref: "#/components/parameters/films.coStudioCount.null"}
        - {$ref: "#/components/parameters/films.collectionCount"}
        - {$ref: "#/components/parameters/films.collectionCount.ne"}
        - {$ref: "#/components/parameters/films.collectionCount.lt"}
        - {$ref: "#/components/parameters/films.collectionCount.lte"}
        - {$ref: "#/components/parameters/films.collectionCount.gt"}
        - {$ref: "#/components/parameters/films.collectionCount.gte"}
        - {$ref: "#/components/parameters/films.collectionCount.null"}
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
        - {$ref: "#/components/parameters/films.studio.aliases"}
        - {$ref: "#/components/parameters/films.studio.filmCount"}
        - {$ref: "#/components/parameters/films.studio.coProductionCount"}
        - {$ref: "#/components/parameters/films.studio.version"}
        - {$ref: "#/components/parameters/films.studio.createdAt"}
        - {$ref: "#/components/parameters/films.studio.updatedAt"}
        - {$ref: "#/components/parameters/films.characters.id"}
        - {$ref: "#/components/parameters/films.characters.name"}
        - {$ref: "#/components/parameters/films.characters.voiceActor"}
        - {$ref: "#/components/parameters/films.characters.aliases"}
        - {$ref: "#/components/parameters/films.characters.filmCount"}
        - {$ref: "#/components/parameters/films.characters.version"}
        - {$ref: "#/components/parameters/films.characters.createdAt"}
        - {$ref: "#/components/parameters/films.characters.updatedAt"}
        - {$ref: "#/components/parameters/films.cast.id"}
        - {$ref: "#/components/parameters/films.cast.name"}
        - {$ref: "#/components/parameters/films.cast.birthYear"}
        - {$ref: "#/components/parameters/films.cast.imdbId"}
        - {$ref: "#/components/parameters/films.cast.tmdbId"}
        - {$ref: "#/components/parameters/films.cast.aliases"}
        - {$ref: "#/components/parameters/films.cast.photoUrl"}
        - {$ref: "#/components/parameters/films.cast.filmCount"}
        - {$ref: "#/components/parameters/films.cast.crewFilmCount"}
        - {$ref: "#/components/parameters/films.cast.version"}
        - {$ref: "#/components/parameters/films.cast.createdAt"}
        - {$ref: "#/components/parameters/films.cast.updatedAt"}
        - {$ref: "#/components/parameters/films.artwork.posterUrl"}
        - {$ref: "#/components/parameters/films.artwork.backdropUrl"}
        - {$ref: "#/components/parameters/films.crew.id"}
        - {$ref: "#/components/parameters/films.crew.name"}
        - {$ref: "#/components/parameters/films.crew.birthYear"}
        - {$ref: "#/components/parameters/films.crew.imdbId"}
        - {$ref: "#/components/parameters/films.crew.tmdbId"}
        - {$ref: "#/components/parameters/films.crew.aliases"}
        - {$ref: "#/components/parameters/films.crew.photoUrl"}
        - {$ref: "#/components/parameters/films.crew.filmCount"}
        - {$ref: "#/components/parameters/films.crew.crewFilmCount"}
        - {$ref: "#/components/parameters/films.crew.version"}
        - {$ref: "#/components/parameters/films.crew.createdAt"}
        - {$ref: "#/components/parameters/films.crew.updatedAt"}
        - {$ref: "#/components/parameters/films.coStudios.id"}
        - {$ref: "#/components/parameters/films.coStudios.name"}
        - {$ref: "#/components/parameters/films.coStudios.country"}
        - {$ref: "#/components/parameters/films.coStudios.foundedYear"}
        - {$ref: "#/components/parameters/films.coStudios.aliases"}
        - {$ref: "#/components/parameters/films.coStudios.filmCount"}
        - {$ref: "#/components/parameters/films.coStudios.coProductionCount"}
        - {$ref: "#/components/parameters/films.coStudios.version"}
        - {$ref: "#/components/parameters/films.coStudios.createdAt"}
        - {$ref: "#/components/parameters/films.coStudios.updatedAt"}
        - {$ref: "#/components/parameters/films.collections.id"}
        - {$ref: "#/components/parameters/films.collections.name"}
        - {$ref: "#/components/parameters/films.collections.filmCount"}
        - {$ref: "#/components/parameters/films.collections.version"}
        - {$ref: "#/components/parameters/films.collections.createdAt"}
        - {$ref: "#/components/parameters/films.collections.updatedAt"}
        - {$ref: "#/components/parameters/collection.films-link.position"}
        - {$ref: "#/components/parameters/film.characters-characters.link.billing"}
        - {$ref: "#/components/parameters/film.cast-cast.link.billing"}
        - {$ref: "#/components/parameters/film.cast-cast.link.role"}
        - {$ref: "#/components/parameters/film.crew-crew.link.billing"}
        - {$ref: "#/components/parameters/film.crew-crew.link.jobs"}
        - {$ref: "#/components/parameters/collection.films-collections.link.position"}
      responses:
        "200":
          description: "A page, or every match in another format."
          content:
            application/json: {schema: {$ref: "#/components/schemas/FilmPage"}}
            text/csv: {schema: {type: string}}
            application/x-ndjson: {schema: {}}
        "308": {description: "The record has been merged into the one at `Location`."}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: addToCollectionFilms
      tags: [collections]
      summary: Add to a collection's films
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
              titleType: film
              tagline: "The adventure takes off!"
              alternativeTitles: [Histoire de jouets]
              countries: [USA]
              languages: [English]
              keywords: [toys, friendship]
              budget: 30000000
              gross: 373554033
              voteCount: 1000
              tmdbId: 862
      responses:
        "200":
          description: "The record, which existed."
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholeFilm"}, {$ref: "#/components/schemas/Film"}]}
        "201":
          description: The new record.
          content:
            application/json:
              schema: {anyOf: [{$ref: "#/components/schemas/WholeFilm"}, {$ref: "#/components/schemas/Film"}]}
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
      operationId: replaceCollectionFilms
      tags: [collections]
      summary: Replace a collection's films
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
  "/v1/collections/{id}/films/{otherId}":
    put:
      operationId: linkCollectionFilms
      tags: [collections]
      summary: Link a film to a collection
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
        content: {application/json: {schema: {$ref: "#/components/schemas/Link"}, example: {position: 1}}}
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
      operationId: unlinkCollectionFilms
      tags: [collections]
      summary: Unlink a film from a collection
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
        "412": {$ref: "#/components/responses/PreconditionFailed"}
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
  /v1/search:
    get:
      operationId: search
      tags: [catalog]
      summary: Search all names and titles
      description: "Whole names come first, then names that start with the text, then fewer typos. Within each, the better known record is first."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/typedText"}
        - {$ref: "#/components/parameters/searchedResources"}
        - {$ref: "#/components/parameters/hitLimit"}
        - {$ref: "#/components/parameters/search.fields-studios"}
        - {$ref: "#/components/parameters/search.fields-films"}
        - {$ref: "#/components/parameters/search.fields-characters"}
        - {$ref: "#/components/parameters/search.fields-people"}
        - {$ref: "#/components/parameters/search.fields-collections"}
      responses:
        "200":
          description: The best records.
          content:
            application/json:
              schema:
                type: object
                required: [data]
                properties:
                  data:
                    type: array
                    items:
                      type: object
                      required: [resource, record]
                      properties:
                        resource: {type: string}
                        record:
                          anyOf:
                            - {$ref: "#/components/schemas/WholeStudio"}
                            - {$ref: "#/components/schemas/WholeFilm"}
                            - {$ref: "#/components/schemas/WholeCharacter"}
                            - {$ref: "#/components/schemas/WholePerson"}
                            - {$ref: "#/components/schemas/WholeCollection"}
                            - {$ref: "#/components/schemas/Studio"}
                            - {$ref: "#/components/schemas/Film"}
                            - {$ref: "#/components/schemas/Character"}
                            - {$ref: "#/components/schemas/Person"}
                            - {$ref: "#/components/schemas/Collection"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  /v1/batch:
    post:
      operationId: runBatch
      tags: [catalog]
      summary: Run several requests in one transaction
      description: "Each sees those before it. After `\"ref\": \"a\"`, `$a` stands for that record's id. The first failure is the answer, with its index as `operation`, and nothing is stored. Each needs the role that it would need alone."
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
      description: "In commit order. With `Accept: text/event-stream` it stays open and sends each change as it is committed. `before` and `after` are `null` for a caller without the role `write`."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/after"}
        - {$ref: "#/components/parameters/limit"}
        - {$ref: "#/components/parameters/Last-Event-ID"}
        - {$ref: "#/components/parameters/resource"}
        - {$ref: "#/components/parameters/changedId"}
      responses:
        "200":
          description: "A page, or a stream."
          content:
            application/json: {schema: {$ref: "#/components/schemas/ChangePage"}}
            text/event-stream: {schema: {type: string}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "410":
          description: "The position is older than what the feed keeps, or from before a restore."
          content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  /v1/changesets:
    get:
      operationId: listChangesets
      tags: [history]
      summary: List the changesets
      description: "Newest first. `resource` and `id` narrow it to one record's history. It needs the role `write`."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/before"}
        - {$ref: "#/components/parameters/limit"}
        - {$ref: "#/components/parameters/resource"}
        - {$ref: "#/components/parameters/changedId"}
      responses:
        "200":
          description: A page.
          content:
            application/json:
              schema:
                type: object
                required: [data, next]
                properties:
                  data: {type: array, items: {$ref: "#/components/schemas/Changeset"}}
                  next: {type: [string, "null"]}
                  total: {type: integer, minimum: 0}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  "/v1/changesets/{id}":
    get:
      operationId: getChangeset
      tags: [history]
      summary: Read a changeset
      description: "It needs the role `write`."
      security: [{key: []}, {}]
      parameters: [{$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/pretty"}]
      responses:
        "200":
          description: The changeset.
          content: {application/json: {schema: {$ref: "#/components/schemas/Changeset"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  "/v1/changesets/{id}/changes":
    get:
      operationId: listChangesetChanges
      tags: [history]
      summary: List a changeset's changes
      description: "A record that an import created shows only its resource and id. Beside a key stands the related record's label. It needs the role `write`."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/pretty"}
        - {$ref: "#/components/parameters/afterChange"}
        - {$ref: "#/components/parameters/limit"}
        - {$ref: "#/components/parameters/resource"}
        - {$ref: "#/components/parameters/changedId"}
      responses:
        "200":
          description: A page.
          content:
            application/json:
              schema:
                type: object
                required: [data, next]
                properties:
                  data: {type: array, items: {$ref: "#/components/schemas/Change"}}
                  next: {type: [string, "null"]}
                  total: {type: integer, minimum: 0}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  "/v1/changesets/{id}/undo":
    post:
      operationId: undoChangeset
      tags: [history]
      summary: Undo a changeset
      description: It needs the role that the changeset needed. Undoing an undo is redo.
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/skipConflicts"}
        - {$ref: "#/components/parameters/dryRun"}
        - {$ref: "#/components/parameters/Idempotency-Key"}
        - {$ref: "#/components/parameters/pretty"}
      responses:
        "200":
          description: The new changeset.
          content: {application/json: {schema: {$ref: "#/components/schemas/Changeset"}}}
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
  /v1/import:
    post:
      operationId: importFile
      tags: [catalog]
      summary: Import a file
      description: "The body is the file: CSV, TSV, JSON, JSON Lines, NFO or an export, perhaps gzipped, or a workbook or a zip archive. It is one transaction. It needs the role `admin`."
      security: [{key: []}, {}]
      parameters:
        - {$ref: "#/components/parameters/map"}
        - {$ref: "#/components/parameters/set"}
        - {$ref: "#/components/parameters/encoding"}
        - {$ref: "#/components/parameters/headerLine"}
        - {$ref: "#/components/parameters/dateOrder"}
        - {$ref: "#/components/parameters/ratingScale"}
        - {$ref: "#/components/parameters/split"}
        - {$ref: "#/components/parameters/into"}
        - {$ref: "#/components/parameters/keep"}
        - {$ref: "#/components/parameters/create"}
        - {$ref: "#/components/parameters/only"}
        - {$ref: "#/components/parameters/match"}
        - {$ref: "#/components/parameters/sheet"}
        - {$ref: "#/components/parameters/separator"}
        - {$ref: "#/components/parameters/columns"}
        - {$ref: "#/components/parameters/raw"}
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
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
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
        id: {type: integer, minimum: 1, format: int64, description: Identifies the record. Never reused., examples: [1]}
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
        aliases:
          type: array
          items: {type: string, maxLength: 1000}
          maxItems: 100
          uniqueItems: true
          description: "Other names, which matching and `q` also try."
          examples: [[Pixar Animation Studios]]
        filmCount:
          type: integer
          minimum: 0
          format: int64
          description: How many films the studio has.
          examples: [3]
        coProductionCount:
          type: integer
          minimum: 0
          format: int64
          description: How many films the studio has helped to make.
          examples: [3]
        version:
          type: integer
          minimum: 1
          format: int64
          description: Rises by one with each change to the record.
          examples: [1]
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
        coProductions: {$ref: "#/components/schemas/FilmPage"}
        link: {$ref: "#/components/schemas/Link"}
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
        aliases:
          description: "Other names, which matching and `q` also try."
          anyOf:
            - type: [array, "null"]
              items: {type: string, maxLength: 1000}
              maxItems: 100
              uniqueItems: true
              description: "Other names, which matching and `q` also try."
              examples: [[Pixar Animation Studios]]
            - {$ref: "#/components/schemas/ListEdit"}
        films:
          anyOf:
            - type: [array, "null"]
              items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
            - type: object
              properties:
                remove: {type: [array, "null"], items: {type: integer, minimum: 1}}
                add:
                  type: [array, "null"]
                  items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
              additionalProperties: false
              description: "In a PATCH, edits the links in place."
        coProductions:
          anyOf:
            - type: [array, "null"]
              items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
            - type: object
              properties:
                remove: {type: [array, "null"], items: {type: integer, minimum: 1}}
                add:
                  type: [array, "null"]
                  items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
              additionalProperties: false
              description: "In a PATCH, edits the links in place."
        id:
          description: "In a related record, names the one to link. In a PUT or a PATCH it must be the record's own."
        link:
          description: "In a related record, the fields of the link. The schemas that end in `Link` describe them."
      description: "A new record needs `name`. A PUT or a PATCH fails if its `version` is stale. Other read-only fields are ignored, and unknown ones refused."
    WholeStudio:
      description: "The record when `fields` does not narrow it."
      allOf: [{$ref: "#/components/schemas/Studio"}]
      required: [id, name, country, foundedYear, aliases, filmCount, coProductionCount, version, createdAt, updatedAt]
    StudioPage:
      type: object
      required: [data, next]
      properties:
        data:
          type: array
          items: {anyOf: [{$ref: "#/components/schemas/WholeStudio"}, {$ref: "#/components/schemas/Studio"}]}
        next: {type: [string, "null"], description: "The path of the next page, if there is one."}
        total: {type: integer, minimum: 0}
    Film:
      type: object
      required: [id]
      properties:
        id: {type: integer, minimum: 1, format: int64, description: Identifies the record. Never reused., examples: [1]}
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
          anyOf: [{type: string, enum: [announced, inProduction, released, cancelled]}, {type: string}, {type: "null"}]
          description: How far it has come.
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
        titleType:
          anyOf: [{type: string, enum: [film, short, series, episode, game, other]}, {type: string}, {type: "null"}]
          description: What kind of work it is.
        tagline:
          type: [string, "null"]
          maxLength: 1000
          description: The line on its poster.
          examples: ["The adventure takes off!"]
        alternativeTitles:
          type: array
          items: {type: string, maxLength: 1000}
          maxItems: 100
          uniqueItems: true
          description: "Other titles, which matching and `q` also try."
          examples: [[Histoire de jouets]]
        countries:
          type: array
          items: {type: string, maxLength: 1000}
          maxItems: 100
          uniqueItems: true
          description: Where it was produced.
          examples: [[USA]]
        languages:
          type: array
          items: {type: string, maxLength: 1000}
          maxItems: 100
          uniqueItems: true
          description: The languages that are spoken in it.
          examples: [[English]]
        keywords:
          type: array
          items: {type: string, maxLength: 1000}
          maxItems: 100
          uniqueItems: true
          description: Its subjects and motifs.
          examples: [[toys, friendship]]
        budget:
          type: [integer, "null"]
          minimum: 0
          format: int64
          description: What it cost to make.
          examples: [30000000]
        gross:
          type: [integer, "null"]
          minimum: 0
          format: int64
          description: What it took at the box office.
          examples: [373554033]
        voteCount:
          type: [integer, "null"]
          minimum: 0
          format: int64
          description: How many votes its rating rests on.
          examples: [1000]
        tmdbId: {type: [integer, "null"], minimum: 1, format: int64, description: Its TMDB identifier., examples: [862]}
        studioId:
          type: [integer, "null"]
          minimum: 1
          format: int64
          description: The id of its studio.
          examples: [1]
        characterCount:
          type: integer
          minimum: 0
          format: int64
          description: How many characters it has.
          examples: [3]
        castCount:
          type: integer
          minimum: 0
          format: int64
          description: How many actors are in its cast.
          examples: [3]
        crewCount:
          type: integer
          minimum: 0
          format: int64
          description: How many people are in its crew.
          examples: [3]
        coStudioCount:
          type: integer
          minimum: 0
          format: int64
          description: How many other studios made it.
          examples: [3]
        collectionCount:
          type: integer
          minimum: 0
          format: int64
          description: How many collections it is in.
          examples: [3]
        version:
          type: integer
          minimum: 1
          format: int64
          description: Rises by one with each change to the record.
          examples: [1]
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
        studio:
          anyOf: [{$ref: "#/components/schemas/WholeStudio"}, {$ref: "#/components/schemas/Studio"}, {type: "null"}]
        characters: {$ref: "#/components/schemas/CharacterPage"}
        artwork: {oneOf: [{$ref: "#/components/schemas/Artwork"}, {type: "null"}]}
        crew: {$ref: "#/components/schemas/PersonPage"}
        coStudios: {$ref: "#/components/schemas/StudioPage"}
        collections: {$ref: "#/components/schemas/CollectionPage"}
        link: {$ref: "#/components/schemas/Link"}
      patternProperties: {"^cast$": {$ref: "#/components/schemas/PersonPage"}}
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
          description: "Its genres in order, without repeats."
          anyOf:
            - type: [array, "null"]
              items: {type: string, maxLength: 1000}
              maxItems: 100
              uniqueItems: true
              description: "Its genres in order, without repeats."
              examples: [[Animation, Comedy]]
            - {$ref: "#/components/schemas/ListEdit"}
        titleType:
          type: [string, "null"]
          enum: [film, short, series, episode, game, other, null]
          description: What kind of work it is.
          examples: [film]
        tagline:
          type: [string, "null"]
          maxLength: 1000
          description: The line on its poster.
          examples: ["The adventure takes off!"]
        alternativeTitles:
          description: "Other titles, which matching and `q` also try."
          anyOf:
            - type: [array, "null"]
              items: {type: string, maxLength: 1000}
              maxItems: 100
              uniqueItems: true
              description: "Other titles, which matching and `q` also try."
              examples: [[Histoire de jouets]]
            - {$ref: "#/components/schemas/ListEdit"}
        countries:
          description: Where it was produced.
          anyOf:
            - type: [array, "null"]
              items: {type: string, maxLength: 1000}
              maxItems: 100
              uniqueItems: true
              description: Where it was produced.
              examples: [[USA]]
            - {$ref: "#/components/schemas/ListEdit"}
        languages:
          description: The languages that are spoken in it.
          anyOf:
            - type: [array, "null"]
              items: {type: string, maxLength: 1000}
              maxItems: 100
              uniqueItems: true
              description: The languages that are spoken in it.
              examples: [[English]]
            - {$ref: "#/components/schemas/ListEdit"}
        keywords:
          description: Its subjects and motifs.
          anyOf:
            - type: [array, "null"]
              items: {type: string, maxLength: 1000}
              maxItems: 100
              uniqueItems: true
              description: Its subjects and motifs.
              examples: [[toys, friendship]]
            - {$ref: "#/components/schemas/ListEdit"}
        budget:
          type: [integer, "null"]
          minimum: 0
          format: int64
          description: What it cost to make.
          examples: [30000000]
        gross:
          type: [integer, "null"]
          minimum: 0
          format: int64
          description: What it took at the box office.
          examples: [373554033]
        voteCount:
          type: [integer, "null"]
          minimum: 0
          format: int64
          description: How many votes its rating rests on.
          examples: [1000]
        tmdbId: {type: [integer, "null"], minimum: 1, format: int64, description: Its TMDB identifier., examples: [862]}
        studioId:
          type: [integer, "null"]
          minimum: 1
          format: int64
          description: The id of its studio.
          examples: [1]
        studio: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/StudioInput"}, {type: "null"}]}
        characters:
          anyOf:
            - type: [array, "null"]
              items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/CharacterInput"}]}
            - type: object
              properties:
                remove: {type: [array, "null"], items: {type: integer, minimum: 1}}
                add:
                  type: [array, "null"]
                  items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/CharacterInput"}]}
              additionalProperties: false
              description: "In a PATCH, edits the links in place."
        artwork: {anyOf: [{$ref: "#/components/schemas/ArtworkInput"}, {type: "null"}]}
        crew:
          anyOf:
            - type: [array, "null"]
              items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/PersonInput"}]}
            - type: object
              properties:
                remove: {type: [array, "null"], items: {type: integer, minimum: 1}}
                add:
                  type: [array, "null"]
                  items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/PersonInput"}]}
              additionalProperties: false
              description: "In a PATCH, edits the links in place."
        coStudios:
          anyOf:
            - type: [array, "null"]
              items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/StudioInput"}]}
            - type: object
              properties:
                remove: {type: [array, "null"], items: {type: integer, minimum: 1}}
                add:
                  type: [array, "null"]
                  items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/StudioInput"}]}
              additionalProperties: false
              description: "In a PATCH, edits the links in place."
        collections:
          anyOf:
            - type: [array, "null"]
              items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/CollectionInput"}]}
            - type: object
              properties:
                remove: {type: [array, "null"], items: {type: integer, minimum: 1}}
                add:
                  type: [array, "null"]
                  items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/CollectionInput"}]}
              additionalProperties: false
              description: "In a PATCH, edits the links in place."
        id:
          description: "In a related record, names the one to link. In a PUT or a PATCH it must be the record's own."
        link:
          description: "In a related record, the fields of the link. The schemas that end in `Link` describe them."
      patternProperties:
        "^cast$":
          anyOf:
            - type: [array, "null"]
              items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/PersonInput"}]}
            - type: object
              properties:
                remove: {type: [array, "null"], items: {type: integer, minimum: 1}}
                add:
                  type: [array, "null"]
                  items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/PersonInput"}]}
              additionalProperties: false
              description: "In a PATCH, edits the links in place."
      description: "A new record needs `title`. A PUT or a PATCH fails if its `version` is stale. Other read-only fields are ignored, and unknown ones refused."
    WholeFilm:
      description: "The record when `fields` does not narrow it."
      allOf: [{$ref: "#/components/schemas/Film"}]
      required:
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
        - overview
        - genres
        - titleType
        - tagline
        - alternativeTitles
        - countries
        - languages
        - keywords
        - budget
        - gross
        - voteCount
        - tmdbId
        - studioId
        - characterCount
        - castCount
        - crewCount
        - coStudioCount
        - collectionCount
        - version
        - createdAt
        - updatedAt
    FilmPage:
      type: object
      required: [data, next]
      properties:
        data:
          type: array
          items: {anyOf: [{$ref: "#/components/schemas/WholeFilm"}, {$ref: "#/components/schemas/Film"}]}
        next: {type: [string, "null"], description: "The path of the next page, if there is one."}
        total: {type: integer, minimum: 0}
    Character:
      type: object
      required: [id]
      properties:
        id: {type: integer, minimum: 1, format: int64, description: Identifies the record. Never reused., examples: [1]}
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
        aliases:
          type: array
          items: {type: string, maxLength: 1000}
          maxItems: 100
          uniqueItems: true
          description: "Other names, which matching and `q` also try."
          examples: [[Sheriff Woody]]
        filmCount:
          type: integer
          minimum: 0
          format: int64
          description: How many films the character is in.
          examples: [3]
        version:
          type: integer
          minimum: 1
          format: int64
          description: Rises by one with each change to the record.
          examples: [1]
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
        aliases:
          description: "Other names, which matching and `q` also try."
          anyOf:
            - type: [array, "null"]
              items: {type: string, maxLength: 1000}
              maxItems: 100
              uniqueItems: true
              description: "Other names, which matching and `q` also try."
              examples: [[Sheriff Woody]]
            - {$ref: "#/components/schemas/ListEdit"}
        films:
          anyOf:
            - type: [array, "null"]
              items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
            - type: object
              properties:
                remove: {type: [array, "null"], items: {type: integer, minimum: 1}}
                add:
                  type: [array, "null"]
                  items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
              additionalProperties: false
              description: "In a PATCH, edits the links in place."
        id:
          description: "In a related record, names the one to link. In a PUT or a PATCH it must be the record's own."
        link:
          description: "In a related record, the fields of the link. The schemas that end in `Link` describe them."
      description: "A new record needs `name`. A PUT or a PATCH fails if its `version` is stale. Other read-only fields are ignored, and unknown ones refused."
    WholeCharacter:
      description: "The record when `fields` does not narrow it."
      allOf: [{$ref: "#/components/schemas/Character"}]
      required: [id, name, voiceActor, description, aliases, filmCount, version, createdAt, updatedAt]
    CharacterPage:
      type: object
      required: [data, next]
      properties:
        data:
          type: array
          items: {anyOf: [{$ref: "#/components/schemas/WholeCharacter"}, {$ref: "#/components/schemas/Character"}]}
        next: {type: [string, "null"], description: "The path of the next page, if there is one."}
        total: {type: integer, minimum: 0}
    Person:
      type: object
      required: [id]
      properties:
        id: {type: integer, minimum: 1, format: int64, description: Identifies the record. Never reused., examples: [1]}
        name: {type: string, maxLength: 1000, description: The person's name., examples: [Tom Hanks]}
        birthYear:
          type: [integer, "null"]
          minimum: 1800
          maximum: 2200
          description: The year of the person's birth.
          examples: [1956]
        imdbId:
          type: [string, "null"]
          maxLength: 1000
          description: The person's IMDb identifier.
          examples: [nm0000158]
        tmdbId:
          type: [integer, "null"]
          minimum: 1
          format: int64
          description: The person's TMDB identifier.
          examples: [31]
        aliases:
          type: array
          items: {type: string, maxLength: 1000}
          maxItems: 100
          uniqueItems: true
          description: "Other names, which matching and `q` also try."
          examples: [[Thomas Jeffrey Hanks]]
        biography:
          type: [string, "null"]
          maxLength: 20000
          description: The person's life and work.
          examples: [An American actor.]
        photoUrl:
          type: [string, "null"]
          maxLength: 1000
          description: The address of a portrait.
          examples: ["https://example.com/portrait.jpg"]
        filmCount:
          type: integer
          minimum: 0
          format: int64
          description: How many films the person acts in.
          examples: [3]
        crewFilmCount:
          type: integer
          minimum: 0
          format: int64
          description: How many crews the person is in.
          examples: [3]
        version:
          type: integer
          minimum: 1
          format: int64
          description: Rises by one with each change to the record.
          examples: [1]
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
        crewFilms: {$ref: "#/components/schemas/FilmPage"}
        link: {$ref: "#/components/schemas/Link"}
      description: "Someone who acts in films or works on them. Every field is present unless `fields` narrows it; relationships only when included."
    PersonInput:
      type: object
      properties:
        name: {type: [string, "null"], maxLength: 1000, description: The person's name., examples: [Tom Hanks]}
        birthYear:
          type: [integer, "null"]
          minimum: 1800
          maximum: 2200
          description: The year of the person's birth.
          examples: [1956]
        imdbId:
          type: [string, "null"]
          maxLength: 1000
          description: The person's IMDb identifier.
          examples: [nm0000158]
        tmdbId:
          type: [integer, "null"]
          minimum: 1
          format: int64
          description: The person's TMDB identifier.
          examples: [31]
        aliases:
          description: "Other names, which matching and `q` also try."
          anyOf:
            - type: [array, "null"]
              items: {type: string, maxLength: 1000}
              maxItems: 100
              uniqueItems: true
              description: "Other names, which matching and `q` also try."
              examples: [[Thomas Jeffrey Hanks]]
            - {$ref: "#/components/schemas/ListEdit"}
        biography:
          type: [string, "null"]
          maxLength: 20000
          description: The person's life and work.
          examples: [An American actor.]
        photoUrl:
          type: [string, "null"]
          maxLength: 1000
          description: The address of a portrait.
          examples: ["https://example.com/portrait.jpg"]
        films:
          anyOf:
            - type: [array, "null"]
              items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
            - type: object
              properties:
                remove: {type: [array, "null"], items: {type: integer, minimum: 1}}
                add:
                  type: [array, "null"]
                  items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
              additionalProperties: false
              description: "In a PATCH, edits the links in place."
        crewFilms:
          anyOf:
            - type: [array, "null"]
              items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
            - type: object
              properties:
                remove: {type: [array, "null"], items: {type: integer, minimum: 1}}
                add:
                  type: [array, "null"]
                  items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
              additionalProperties: false
              description: "In a PATCH, edits the links in place."
        id:
          description: "In a related record, names the one to link. In a PUT or a PATCH it must be the record's own."
        link:
          description: "In a related record, the fields of the link. The schemas that end in `Link` describe them."
      description: "A new record needs `name`. A PUT or a PATCH fails if its `version` is stale. Other read-only fields are ignored, and unknown ones refused."
    WholePerson:
      description: "The record when `fields` does not narrow it."
      allOf: [{$ref: "#/components/schemas/Person"}]
      required:
        - id
        - name
        - birthYear
        - imdbId
        - tmdbId
        - aliases
        - biography
        - photoUrl
        - filmCount
        - crewFilmCount
        - version
        - createdAt
        - updatedAt
    PersonPage:
      type: object
      required: [data, next]
      properties:
        data:
          type: array
          items: {anyOf: [{$ref: "#/components/schemas/WholePerson"}, {$ref: "#/components/schemas/Person"}]}
        next: {type: [string, "null"], description: "The path of the next page, if there is one."}
        total: {type: integer, minimum: 0}
    Collection:
      type: object
      required: [id]
      properties:
        id: {type: integer, minimum: 1, format: int64, description: Identifies the record. Never reused., examples: [1]}
        name:
          type: string
          maxLength: 1000
          description: "The collection's name, unique whatever its case and accents."
          examples: [Toy Story]
        description:
          type: [string, "null"]
          maxLength: 20000
          description: What its films have in common.
          examples: [Andy's toys.]
        filmCount: {type: integer, minimum: 0, format: int64, description: How many films it has., examples: [3]}
        version:
          type: integer
          minimum: 1
          format: int64
          description: Rises by one with each change to the record.
          examples: [1]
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
      description: "Films in an order, such as a franchise or a programme. Every field is present unless `fields` narrows it; relationships only when included."
    CollectionInput:
      type: object
      properties:
        name:
          type: [string, "null"]
          maxLength: 1000
          description: "The collection's name, unique whatever its case and accents."
          examples: [Toy Story]
        description:
          type: [string, "null"]
          maxLength: 20000
          description: What its films have in common.
          examples: [Andy's toys.]
        films:
          anyOf:
            - type: [array, "null"]
              items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
            - type: object
              properties:
                remove: {type: [array, "null"], items: {type: integer, minimum: 1}}
                add:
                  type: [array, "null"]
                  items: {anyOf: [{type: integer, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
              additionalProperties: false
              description: "In a PATCH, edits the links in place."
        id:
          description: "In a related record, names the one to link. In a PUT or a PATCH it must be the record's own."
        link:
          description: "In a related record, the fields of the link. The schemas that end in `Link` describe them."
      description: "A new record needs `name`. A PUT or a PATCH fails if its `version` is stale. Other read-only fields are ignored, and unknown ones refused."
    WholeCollection:
      description: "The record when `fields` does not narrow it."
      allOf: [{$ref: "#/components/schemas/Collection"}]
      required: [id, name, description, filmCount, version, createdAt, updatedAt]
    CollectionPage:
      type: object
      required: [data, next]
      properties:
        data:
          type: array
          items: {anyOf: [{$ref: "#/components/schemas/WholeCollection"}, {$ref: "#/components/schemas/Collection"}]}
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
      description: "A PUT or a PATCH fails if its `version` is stale. Other read-only fields are ignored, and unknown ones refused."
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
        jobs:
          type: [array, "null"]
          items: {type: string, maxLength: 1000}
          maxItems: 100
          uniqueItems: true
          description: What the person did on this film.
          examples: [[Director, Writer]]
        position:
          type: [integer, "null"]
          minimum: 1
          maximum: 1000000000
          description: "The place in the collection, from 1."
          examples: [1]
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
        label: {type: [string, "null"], description: "The text field that stands for a record, or `null` for none."}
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
        allowLoops:
          type: [boolean, "null"]
          description: Whether a many-to-one from a resource to itself is not a tree.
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
    ListEdit:
      type: object
      properties:
        remove: {type: [array, "null"], items: {type: string}}
        add: {type: [array, "null"], items: {type: string}}
      additionalProperties: false
      description: "In a PATCH, edits a list in place."
    MergeLosses:
      type: object
      required: [notKept, notKeptCount]
      properties:
        notKept:
          type: array
          items:
            type: object
            required: [from, field, value]
            properties:
              from: {type: integer, minimum: 0}
              field: {type: string}
              value: {}
              linkedTo: {type: integer, minimum: 0}
          description: The first 100 values of the duplicates that the survivor has no place for.
        notKeptCount: {type: integer, minimum: 0}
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
          required: [studios, films, characters, people, collections]
          properties:
            studios: {type: integer, minimum: 0}
            films: {type: integer, minimum: 0}
            characters: {type: integer, minimum: 0}
            people: {type: integer, minimum: 0}
            collections: {type: integer, minimum: 0}
        unlinked:
          type: object
          required: [films, characters, cast, crew, coStudios, collections]
          properties:
            films: {type: integer, minimum: 0}
            characters: {type: integer, minimum: 0}
            cast: {type: integer, minimum: 0}
            crew: {type: integer, minimum: 0}
            coStudios: {type: integer, minimum: 0}
            collections: {type: integer, minimum: 0}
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
      required:
        - rows
        - skipped
        - conflicts
        - created
        - updated
        - linked
        - columns
        - ignoredColumns
        - warnings
        - warningCount
        - notices
        - noticeCount
        - changeset
        - joined
        - unmatched
        - conflictDetails
        - samples
      properties:
        rows: {type: integer, minimum: 0}
        skipped: {type: integer, minimum: 0}
        conflicts: {type: integer, minimum: 0, description: "Values that differed from stored ones, which stayed."}
        created:
          type: object
          required: [studios, films, characters, people, collections]
          properties:
            studios: {type: integer, minimum: 0}
            films: {type: integer, minimum: 0}
            characters: {type: integer, minimum: 0}
            people: {type: integer, minimum: 0}
            collections: {type: integer, minimum: 0}
        updated:
          type: object
          required: [studios, films, characters, people, collections]
          properties:
            studios: {type: integer, minimum: 0}
            films: {type: integer, minimum: 0}
            characters: {type: integer, minimum: 0}
            people: {type: integer, minimum: 0}
            collections: {type: integer, minimum: 0}
        linked:
          type: object
          required: [characters, cast, crew, coStudios, collections]
          properties:
            characters: {type: integer, minimum: 0}
            cast: {type: integer, minimum: 0}
            crew: {type: integer, minimum: 0}
            coStudios: {type: integer, minimum: 0}
            collections: {type: integer, minimum: 0}
        columns: {type: object, additionalProperties: {type: string}, description: The field that each column filled.}
        ignoredColumns: {type: array, items: {type: string}}
        warnings:
          type: array
          items:
            type: object
            required: [line, column, value, detail]
            properties:
              line: {type: [integer, "null"], minimum: 0}
              column: {type: [string, "null"]}
              value: {type: [string, "null"]}
              detail: {type: string}
          description: The first 100.
        warningCount: {type: integer, minimum: 0}
        notices:
          type: array
          items:
            type: object
            required: [line, column, value, detail]
            properties:
              line: {type: [integer, "null"], minimum: 0}
              column: {type: [string, "null"]}
              value: {type: [string, "null"]}
              detail: {type: string}
          description: What the import decided by itself. They never fail it.
        noticeCount: {type: integer, minimum: 0}
        changeset: {type: [integer, "null"], minimum: 0, description: Undoing it undoes the import.}
        joined: {type: integer, minimum: 0, description: Rows that fell on an existing record.}
        unmatched: {type: integer, minimum: 0, description: "Rows that matched no record, and created none."}
        conflictDetails:
          type: array
          items:
            type: object
            required: [line, resource, record, label, field, stored, given]
            properties:
              line: {type: integer, minimum: 0}
              resource: {type: string}
              record: {type: integer, minimum: 0}
              label: {type: [string, "null"]}
              field: {type: string}
              stored: {}
              given: {}
          description: The first 100.
        samples:
          type: object
          additionalProperties: {type: array, items: {type: string}}
          description: Three cells of each column.
    Change:
      type: object
      required: [seq, at, resource, id, action, before, after, changeset, version]
      properties:
        seq: {type: integer, minimum: 0, description: "Rises, and may jump."}
        at: {type: string, format: date-time}
        resource: {type: [string, "null"]}
        id: {type: [integer, "null"], minimum: 0}
        action:
          anyOf:
            - type: string
              enum: [created, updated, deleted, linked, unlinked, imported, schemaChanged, dismissed, undismissed]
            - {type: string}
        before: {type: [object, "null"]}
        after: {type: [object, "null"]}
        changeset: {type: [integer, "null"], minimum: 0}
        version: {type: [integer, "null"], minimum: 0, description: The record's new version.}
        mergedInto:
          type: integer
          minimum: 0
          description: "On a `deleted` entry, the record into which it was merged."
      description: "Any entry, also one with a later action, or with values from before a change of the schema."
    StudioValues:
      type: object
      properties:
        id: {type: integer, minimum: 1, format: int64, description: Identifies the record. Never reused., examples: [1]}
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
        aliases:
          type: array
          items: {type: string, maxLength: 1000}
          maxItems: 100
          uniqueItems: true
          description: "Other names, which matching and `q` also try."
          examples: [[Pixar Animation Studios]]
        filmCount:
          type: integer
          minimum: 0
          format: int64
          description: How many films the studio has.
          examples: [3]
        coProductionCount:
          type: integer
          minimum: 0
          format: int64
          description: How many films the studio has helped to make.
          examples: [3]
        version:
          type: integer
          minimum: 1
          format: int64
          description: Rises by one with each change to the record.
          examples: [1]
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
    StudioChange:
      type: object
      required: [seq, at, resource, id, action, before, after, changeset, version]
      properties:
        seq: {type: integer, minimum: 0, description: "Rises, and may jump."}
        at: {type: string, format: date-time}
        resource: {type: string, enum: [studios]}
        id: {type: [integer, "null"], minimum: 0}
        action: {type: string, enum: [created, updated, deleted]}
        before: {oneOf: [{$ref: "#/components/schemas/StudioValues"}, {type: "null"}]}
        after: {oneOf: [{$ref: "#/components/schemas/StudioValues"}, {type: "null"}]}
        changeset: {type: [integer, "null"], minimum: 0}
        version: {type: [integer, "null"], minimum: 0, description: The record's new version.}
        mergedInto:
          type: integer
          minimum: 0
          description: "On a `deleted` entry, the record into which it was merged."
    FilmValues:
      type: object
      properties:
        id: {type: integer, minimum: 1, format: int64, description: Identifies the record. Never reused., examples: [1]}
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
          anyOf: [{type: string, enum: [announced, inProduction, released, cancelled]}, {type: string}, {type: "null"}]
          description: How far it has come.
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
        titleType:
          anyOf: [{type: string, enum: [film, short, series, episode, game, other]}, {type: string}, {type: "null"}]
          description: What kind of work it is.
        tagline:
          type: [string, "null"]
          maxLength: 1000
          description: The line on its poster.
          examples: ["The adventure takes off!"]
        alternativeTitles:
          type: array
          items: {type: string, maxLength: 1000}
          maxItems: 100
          uniqueItems: true
          description: "Other titles, which matching and `q` also try."
          examples: [[Histoire de jouets]]
        countries:
          type: array
          items: {type: string, maxLength: 1000}
          maxItems: 100
          uniqueItems: true
          description: Where it was produced.
          examples: [[USA]]
        languages:
          type: array
          items: {type: string, maxLength: 1000}
          maxItems: 100
          uniqueItems: true
          description: The languages that are spoken in it.
          examples: [[English]]
        keywords:
          type: array
          items: {type: string, maxLength: 1000}
          maxItems: 100
          uniqueItems: true
          description: Its subjects and motifs.
          examples: [[toys, friendship]]
        budget:
          type: [integer, "null"]
          minimum: 0
          format: int64
          description: What it cost to make.
          examples: [30000000]
        gross:
          type: [integer, "null"]
          minimum: 0
          format: int64
          description: What it took at the box office.
          examples: [373554033]
        voteCount:
          type: [integer, "null"]
          minimum: 0
          format: int64
          description: How many votes its rating rests on.
          examples: [1000]
        tmdbId: {type: [integer, "null"], minimum: 1, format: int64, description: Its TMDB identifier., examples: [862]}
        studioId:
          type: [integer, "null"]
          minimum: 1
          format: int64
          description: The id of its studio.
          examples: [1]
        characterCount:
          type: integer
          minimum: 0
          format: int64
          description: How many characters it has.
          examples: [3]
        castCount:
          type: integer
          minimum: 0
          format: int64
          description: How many actors are in its cast.
          examples: [3]
        crewCount:
          type: integer
          minimum: 0
          format: int64
          description: How many people are in its crew.
          examples: [3]
        coStudioCount:
          type: integer
          minimum: 0
          format: int64
          description: How many other studios made it.
          examples: [3]
        collectionCount:
          type: integer
          minimum: 0
          format: int64
          description: How many collections it is in.
          examples: [3]
        version:
          type: integer
          minimum: 1
          format: int64
          description: Rises by one with each change to the record.
          examples: [1]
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
    FilmChange:
      type: object
      required: [seq, at, resource, id, action, before, after, changeset, version]
      properties:
        seq: {type: integer, minimum: 0, description: "Rises, and may jump."}
        at: {type: string, format: date-time}
        resource: {type: string, enum: [films]}
        id: {type: [integer, "null"], minimum: 0}
        action: {type: string, enum: [created, updated, deleted]}
        before: {oneOf: [{$ref: "#/components/schemas/FilmValues"}, {type: "null"}]}
        after: {oneOf: [{$ref: "#/components/schemas/FilmValues"}, {type: "null"}]}
        changeset: {type: [integer, "null"], minimum: 0}
        version: {type: [integer, "null"], minimum: 0, description: The record's new version.}
        mergedInto:
          type: integer
          minimum: 0
          description: "On a `deleted` entry, the record into which it was merged."
    CharacterValues:
      type: object
      properties:
        id: {type: integer, minimum: 1, format: int64, description: Identifies the record. Never reused., examples: [1]}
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
        aliases:
          type: array
          items: {type: string, maxLength: 1000}
          maxItems: 100
          uniqueItems: true
          description: "Other names, which matching and `q` also try."
          examples: [[Sheriff Woody]]
        filmCount:
          type: integer
          minimum: 0
          format: int64
          description: How many films the character is in.
          examples: [3]
        version:
          type: integer
          minimum: 1
          format: int64
          description: Rises by one with each change to the record.
          examples: [1]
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
    CharacterChange:
      type: object
      required: [seq, at, resource, id, action, before, after, changeset, version]
      properties:
        seq: {type: integer, minimum: 0, description: "Rises, and may jump."}
        at: {type: string, format: date-time}
        resource: {type: string, enum: [characters]}
        id: {type: [integer, "null"], minimum: 0}
        action: {type: string, enum: [created, updated, deleted]}
        before: {oneOf: [{$ref: "#/components/schemas/CharacterValues"}, {type: "null"}]}
        after: {oneOf: [{$ref: "#/components/schemas/CharacterValues"}, {type: "null"}]}
        changeset: {type: [integer, "null"], minimum: 0}
        version: {type: [integer, "null"], minimum: 0, description: The record's new version.}
        mergedInto:
          type: integer
          minimum: 0
          description: "On a `deleted` entry, the record into which it was merged."
    PersonValues:
      type: object
      properties:
        id: {type: integer, minimum: 1, format: int64, description: Identifies the record. Never reused., examples: [1]}
        name: {type: string, maxLength: 1000, description: The person's name., examples: [Tom Hanks]}
        birthYear:
          type: [integer, "null"]
          minimum: 1800
          maximum: 2200
          description: The year of the person's birth.
          examples: [1956]
        imdbId:
          type: [string, "null"]
          maxLength: 1000
          description: The person's IMDb identifier.
          examples: [nm0000158]
        tmdbId:
          type: [integer, "null"]
          minimum: 1
          format: int64
          description: The person's TMDB identifier.
          examples: [31]
        aliases:
          type: array
          items: {type: string, maxLength: 1000}
          maxItems: 100
          uniqueItems: true
          description: "Other names, which matching and `q` also try."
          examples: [[Thomas Jeffrey Hanks]]
        biography:
          type: [string, "null"]
          maxLength: 20000
          description: The person's life and work.
          examples: [An American actor.]
        photoUrl:
          type: [string, "null"]
          maxLength: 1000
          description: The address of a portrait.
          examples: ["https://example.com/portrait.jpg"]
        filmCount:
          type: integer
          minimum: 0
          format: int64
          description: How many films the person acts in.
          examples: [3]
        crewFilmCount:
          type: integer
          minimum: 0
          format: int64
          description: How many crews the person is in.
          examples: [3]
        version:
          type: integer
          minimum: 1
          format: int64
          description: Rises by one with each change to the record.
          examples: [1]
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
    PersonChange:
      type: object
      required: [seq, at, resource, id, action, before, after, changeset, version]
      properties:
        seq: {type: integer, minimum: 0, description: "Rises, and may jump."}
        at: {type: string, format: date-time}
        resource: {type: string, enum: [people]}
        id: {type: [integer, "null"], minimum: 0}
        action: {type: string, enum: [created, updated, deleted]}
        before: {oneOf: [{$ref: "#/components/schemas/PersonValues"}, {type: "null"}]}
        after: {oneOf: [{$ref: "#/components/schemas/PersonValues"}, {type: "null"}]}
        changeset: {type: [integer, "null"], minimum: 0}
        version: {type: [integer, "null"], minimum: 0, description: The record's new version.}
        mergedInto:
          type: integer
          minimum: 0
          description: "On a `deleted` entry, the record into which it was merged."
    CollectionValues:
      type: object
      properties:
        id: {type: integer, minimum: 1, format: int64, description: Identifies the record. Never reused., examples: [1]}
        name:
          type: string
          maxLength: 1000
          description: "The collection's name, unique whatever its case and accents."
          examples: [Toy Story]
        description:
          type: [string, "null"]
          maxLength: 20000
          description: What its films have in common.
          examples: [Andy's toys.]
        filmCount: {type: integer, minimum: 0, format: int64, description: How many films it has., examples: [3]}
        version:
          type: integer
          minimum: 1
          format: int64
          description: Rises by one with each change to the record.
          examples: [1]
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
    CollectionChange:
      type: object
      required: [seq, at, resource, id, action, before, after, changeset, version]
      properties:
        seq: {type: integer, minimum: 0, description: "Rises, and may jump."}
        at: {type: string, format: date-time}
        resource: {type: string, enum: [collections]}
        id: {type: [integer, "null"], minimum: 0}
        action: {type: string, enum: [created, updated, deleted]}
        before: {oneOf: [{$ref: "#/components/schemas/CollectionValues"}, {type: "null"}]}
        after: {oneOf: [{$ref: "#/components/schemas/CollectionValues"}, {type: "null"}]}
        changeset: {type: [integer, "null"], minimum: 0}
        version: {type: [integer, "null"], minimum: 0, description: The record's new version.}
        mergedInto:
          type: integer
          minimum: 0
          description: "On a `deleted` entry, the record into which it was merged."
    LinkChange:
      type: object
      required: [seq, at, resource, id, action, before, after, changeset, version]
      properties:
        seq: {type: integer, minimum: 0, description: "Rises, and may jump."}
        at: {type: string, format: date-time}
        resource: {type: string}
        id: {type: [integer, "null"], minimum: 0}
        action: {type: string, enum: [linked, unlinked]}
        before:
          type: [object, "null"]
          required: [relationship, id]
          properties:
            relationship: {type: string}
            id: {type: integer, minimum: 0}
            link: {type: object}
            deleted: {type: boolean}
        after:
          type: [object, "null"]
          required: [relationship, id]
          properties:
            relationship: {type: string}
            id: {type: integer, minimum: 0}
            link: {type: object}
            deleted: {type: boolean}
        changeset: {type: [integer, "null"], minimum: 0}
        version: {type: [integer, "null"], minimum: 0, description: The record's new version.}
        mergedInto:
          type: integer
          minimum: 0
          description: "On a `deleted` entry, the record into which it was merged."
    ImportChange:
      type: object
      required: [seq, at, resource, id, action, before, after, changeset, version]
      properties:
        seq: {type: integer, minimum: 0, description: "Rises, and may jump."}
        at: {type: string, format: date-time}
        resource: {type: "null"}
        id: {type: [integer, "null"], minimum: 0}
        action: {type: string, enum: [imported, schemaChanged]}
        before: {type: "null"}
        after: {type: "null"}
        changeset: {type: [integer, "null"], minimum: 0}
        version: {type: [integer, "null"], minimum: 0, description: The record's new version.}
        mergedInto:
          type: integer
          minimum: 0
          description: "On a `deleted` entry, the record into which it was merged."
    ChangePage:
      type: object
      required: [data, next, latest]
      properties:
        data:
          type: array
          items:
            anyOf:
              - {$ref: "#/components/schemas/StudioChange"}
              - {$ref: "#/components/schemas/FilmChange"}
              - {$ref: "#/components/schemas/CharacterChange"}
              - {$ref: "#/components/schemas/PersonChange"}
              - {$ref: "#/components/schemas/CollectionChange"}
              - {$ref: "#/components/schemas/LinkChange"}
              - {$ref: "#/components/schemas/ImportChange"}
              - {$ref: "#/components/schemas/Change"}
        next: {type: [string, "null"], description: "The path of the next page, if there is one."}
        latest: {type: integer, minimum: 0, description: "The newest `seq`."}
    Changeset:
      type: object
      required: [id, at, by, request, summary, undoes, undoneBy]
      properties:
        id: {type: integer, minimum: 0}
        at: {type: string, format: date-time}
        by: {type: [string, "null"], description: The key's name.}
        request: {type: string}
        summary: {type: string}
        undoes: {type: [integer, "null"], minimum: 0}
        undoneBy: {type: [integer, "null"], minimum: 0}
        skipped: {type: array, items: {type: object}, description: "From an undo: the first 100 records that it left."}
        skippedCount: {type: integer, minimum: 0}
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
          description: "Stable. One of malformedRequest, malformedJson, invalidParameter, tooManyRecords, unauthorized, forbidden, notFound, unknownRoute, methodNotAllowed, requestTimeout, duplicate, ambiguousMatch, deleteDenied, danglingReference, cardinality, loop, schemaConflict, undoConflict, changesExpired, versionMismatch, bodyTooLarge, uriTooLong, unsupportedMediaType, expectationFailed, invalidBody, invalidImport, idempotencyKeyReused, rateLimited, headersTooLarge, internalError, notImplemented, readTimedOut, writeTimedOut, busy, unavailable, versionNotSupported, storageFull."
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
      description: "It would break a delete rule, a bound, a tree or a unique value, several records match, stored records conflict with a schema, or an undo would destroy later work."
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
    studios.aliases:
      name: aliases
      in: query
      description: "`aliases` is any of these."
      schema: {type: array, items: {type: string}}
    studios.aliases.ne:
      name: aliases.ne
      in: query
      description: "`aliases` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    studios.aliases.lt: {name: aliases.lt, in: query, description: "`aliases` is below this.", schema: {type: string}}
    studios.aliases.lte:
      name: aliases.lte
      in: query
      description: "`aliases` is at most this."
      schema: {type: string}
    studios.aliases.gt: {name: aliases.gt, in: query, description: "`aliases` is above this.", schema: {type: string}}
    studios.aliases.gte:
      name: aliases.gte
      in: query
      description: "`aliases` is at least this."
      schema: {type: string}
    studios.aliases.contains:
      name: aliases.contains
      in: query
      description: "`aliases` contains this."
      schema: {type: string}
    studios.aliases.startsWith:
      name: aliases.startsWith
      in: query
      description: "`aliases` starts with this."
      schema: {type: string}
    studios.aliases.endsWith:
      name: aliases.endsWith
      in: query
      description: "`aliases` ends with this."
      schema: {type: string}
    studios.aliases.exact:
      name: aliases.exact
      in: query
      description: "`aliases` is this, with the same case and accents."
      schema: {type: string}
    studios.aliases.null:
      name: aliases.null
      in: query
      description: "`aliases` is unset, or with `false` is set."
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
    studios.coProductionCount:
      name: coProductionCount
      in: query
      description: "`coProductionCount` is any of these."
      schema: {type: array, items: {type: integer}}
    studios.coProductionCount.ne:
      name: coProductionCount.ne
      in: query
      description: "`coProductionCount` is none of these, or is unset."
      schema: {type: array, items: {type: integer}}
    studios.coProductionCount.lt:
      name: coProductionCount.lt
      in: query
      description: "`coProductionCount` is below this."
      schema: {type: integer}
    studios.coProductionCount.lte:
      name: coProductionCount.lte
      in: query
      description: "`coProductionCount` is at most this."
      schema: {type: integer}
    studios.coProductionCount.gt:
      name: coProductionCount.gt
      in: query
      description: "`coProductionCount` is above this."
      schema: {type: integer}
    studios.coProductionCount.gte:
      name: coProductionCount.gte
      in: query
      description: "`coProductionCount` is at least this."
      schema: {type: integer}
    studios.coProductionCount.null:
      name: coProductionCount.null
      in: query
      description: "`coProductionCount` is unset, or with `false` is set."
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
      schema: {type: array, items: {type: string}}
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
    studios.films.titleType:
      name: films.titleType
      in: query
      description: "A related record's `titleType` is any of these."
      schema: {type: array, items: {type: string}}
    studios.films.tagline:
      name: films.tagline
      in: query
      description: "A related record's `tagline` is any of these."
      schema: {type: array, items: {type: string}}
    studios.films.alternativeTitles:
      name: films.alternativeTitles
      in: query
      description: "A related record's `alternativeTitles` is any of these."
      schema: {type: array, items: {type: string}}
    studios.films.countries:
      name: films.countries
      in: query
      description: "A related record's `countries` is any of these."
      schema: {type: array, items: {type: string}}
    studios.films.languages:
      name: films.languages
      in: query
      description: "A related record's `languages` is any of these."
      schema: {type: array, items: {type: string}}
    studios.films.keywords:
      name: films.keywords
      in: query
      description: "A related record's `keywords` is any of these."
      schema: {type: array, items: {type: string}}
    studios.films.budget:
      name: films.budget
      in: query
      description: "A related record's `budget` is any of these."
      schema: {type: array, items: {type: integer}}
    studios.films.gross:
      name: films.gross
      in: query
      description: "A related record's `gross` is any of these."
      schema: {type: array, items: {type: integer}}
    studios.films.voteCount:
      name: films.voteCount
      in: query
      description: "A related record's `voteCount` is any of these."
      schema: {type: array, items: {type: integer}}
    studios.films.tmdbId:
      name: films.tmdbId
      in: query
      description: "A related record's `tmdbId` is any of these."
      schema: {type: array, items: {type: integer}}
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
    studios.films.crewCount:
      name: films.crewCount
      in: query
      description: "A related record's `crewCount` is any of these."
      schema: {type: array, items: {type: integer}}
    studios.films.coStudioCount:
      name: films.coStudioCount
      in: query
      description: "A related record's `coStudioCount` is any of these."
      schema: {type: array, items: {type: integer}}
    studios.films.collectionCount:
      name: films.collectionCount
      in: query
      description: "A related record's `collectionCount` is any of these."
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
    studios.coProductions.id:
      name: coProductions.id
      in: query
      description: "A related record's `id` is any of these."
      schema: {type: array, items: {type: integer}}
    studios.coProductions.title:
      name: coProductions.title
      in: query
      description: "A related record's `title` is any of these."
      schema: {type: array, items: {type: string}}
    studios.coProductions.originalTitle:
      name: coProductions.originalTitle
      in: query
      description: "A related record's `originalTitle` is any of these."
      schema: {type: array, items: {type: string}}
    studios.coProductions.releaseYear:
      name: coProductions.releaseYear
      in: query
      description: "A related record's `releaseYear` is any of these."
      schema: {type: array, items: {type: integer}}
    studios.coProductions.releaseDate:
      name: coProductions.releaseDate
      in: query
      description: "A related record's `releaseDate` is any of these."
      schema: {type: array, items: {type: string}}
    studios.coProductions.imdbId:
      name: coProductions.imdbId
      in: query
      description: "A related record's `imdbId` is any of these."
      schema: {type: array, items: {type: string}}
    studios.coProductions.runtimeMinutes:
      name: coProductions.runtimeMinutes
      in: query
      description: "A related record's `runtimeMinutes` is any of these."
      schema: {type: array, items: {type: integer}}
    studios.coProductions.rating:
      name: coProductions.rating
      in: query
      description: "A related record's `rating` is any of these."
      schema: {type: array, items: {type: number}}
    studios.coProductions.contentRating:
      name: coProductions.contentRating
      in: query
      description: "A related record's `contentRating` is any of these."
      schema: {type: array, items: {type: string}}
    studios.coProductions.status:
      name: coProductions.status
      in: query
      description: "A related record's `status` is any of these."
      schema: {type: array, items: {type: string}}
    studios.coProductions.director:
      name: coProductions.director
      in: query
      description: "A related record's `director` is any of these."
      schema: {type: array, items: {type: string}}
    studios.coProductions.genres:
      name: coProductions.genres
      in: query
      description: "A related record's `genres` is any of these."
      schema: {type: array, items: {type: string}}
    studios.coProductions.titleType:
      name: coProductions.titleType
      in: query
      description: "A related record's `titleType` is any of these."
      schema: {type: array, items: {type: string}}
    studios.coProductions.tagline:
      name: coProductions.tagline
      in: query
      description: "A related record's `tagline` is any of these."
      schema: {type: array, items: {type: string}}
    studios.coProductions.alternativeTitles:
      name: coProductions.alternativeTitles
      in: query
      description: "A related record's `alternativeTitles` is any of these."
      schema: {type: array, items: {type: string}}
    studios.coProductions.countries:
      name: coProductions.countries
      in: query
      description: "A related record's `countries` is any of these."
      schema: {type: array, items: {type: string}}
    studios.coProductions.languages:
      name: coProductions.languages
      in: query
      description: "A related record's `languages` is any of these."
      schema: {type: array, items: {type: string}}
    studios.coProductions.keywords:
      name: coProductions.keywords
      in: query
      description: "A related record's `keywords` is any of these."
      schema: {type: array, items: {type: string}}
    studios.coProductions.budget:
      name: coProductions.budget
      in: query
      description: "A related record's `budget` is any of these."
      schema: {type: array, items: {type: integer}}
    studios.coProductions.gross:
      name: coProductions.gross
      in: query
      description: "A related record's `gross` is any of these."
      schema: {type: array, items: {type: integer}}
    studios.coProductions.voteCount:
      name: coProductions.voteCount
      in: query
      description: "A related record's `voteCount` is any of these."
      schema: {type: array, items: {type: integer}}
    studios.coProductions.tmdbId:
      name: coProductions.tmdbId
      in: query
      description: "A related record's `tmdbId` is any of these."
      schema: {type: array, items: {type: integer}}
    studios.coProductions.studioId:
      name: coProductions.studioId
      in: query
      description: "A related record's `studioId` is any of these."
      schema: {type: array, items: {type: integer}}
    studios.coProductions.characterCount:
      name: coProductions.characterCount
      in: query
      description: "A related record's `characterCount` is any of these."
      schema: {type: array, items: {type: integer}}
    studios.coProductions.castCount:
      name: coProductions.castCount
      in: query
      description: "A related record's `castCount` is any of these."
      schema: {type: array, items: {type: integer}}
    studios.coProductions.crewCount:
      name: coProductions.crewCount
      in: query
      description: "A related record's `crewCount` is any of these."
      schema: {type: array, items: {type: integer}}
    studios.coProductions.coStudioCount:
      name: coProductions.coStudioCount
      in: query
      description: "A related record's `coStudioCount` is any of these."
      schema: {type: array, items: {type: integer}}
    studios.coProductions.collectionCount:
      name: coProductions.collectionCount
      in: query
      description: "A related record's `collectionCount` is any of these."
      schema: {type: array, items: {type: integer}}
    studios.coProductions.version:
      name: coProductions.version
      in: query
      description: "A related record's `version` is any of these."
      schema: {type: array, items: {type: integer}}
    studios.coProductions.createdAt:
      name: coProductions.createdAt
      in: query
      description: "A related record's `createdAt` is any of these."
      schema: {type: array, items: {type: string}}
    studios.coProductions.updatedAt:
      name: coProductions.updatedAt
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
      description: "What happens to related records. `deny` applies to `films`, `coProductions`. `nullify` applies to `films`. `cascade` applies to `films`. `noAction` applies to `films`. Elsewhere the catalog's rules apply."
      schema: {type: string, enum: [deny, nullify, cascade, noAction]}
    studios.rule-films:
      name: rule.films
      in: query
      description: "What happens across `studio.films`, whatever `rule` says."
      schema: {type: string, enum: [deny, nullify, cascade, noAction]}
    studios.rule-coProductions:
      name: rule.coProductions
      in: query
      description: "What happens across `studio.coProductions`, whatever `rule` says."
      schema: {type: string, enum: [nullify, deny, cascade, noAction]}
    studios.by:
      name: by
      in: query
      description: Also counts the records for each value of this field.
      schema:
        type: string
        enum: [id, name, country, foundedYear, aliases, filmCount, coProductionCount, version, createdAt, updatedAt]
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
    confidence:
      name: confidence
      in: query
      description: "The least that is wanted: `likely` for a list unless given, and `certain` for a merge."
      schema: {type: string, enum: [possible, likely, certain]}
    groupings:
      name: by
      in: query
      description: "Up to two fields or paths to group by. `:10` groups numbers in steps, and `:year` and `:month` group dates."
      schema: {type: string}
    minCount:
      name: minCount
      in: query
      description: Leaves out the groups with fewer records.
      schema: {type: integer, minimum: 0}
    groupOrder:
      name: sort
      in: query
      description: "A key, `count` or a figure such as `sum.FIELD`, with `-` for descending; `-count` unless given."
      schema: {type: string}
    groupFormat:
      name: format
      in: query
      description: "`csv` gives a line for each group."
      schema: {type: string, enum: [json, csv]}
    sum:
      name: sum
      in: query
      description: "Numeric fields to take the sum of, separated by commas."
      schema: {type: string}
    avg:
      name: avg
      in: query
      description: "Numeric fields to take the avg of, separated by commas."
      schema: {type: string}
    min:
      name: min
      in: query
      description: "Numeric fields to take the min of, separated by commas."
      schema: {type: string}
    max:
      name: max
      in: query
      description: "Numeric fields to take the max of, separated by commas."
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
      schema: {type: array, items: {type: string}}
    films.releaseDate.ne:
      name: releaseDate.ne
      in: query
      description: "`releaseDate` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    films.releaseDate.lt:
      name: releaseDate.lt
      in: query
      description: "`releaseDate` is below this."
      schema: {type: string}
    films.releaseDate.lte:
      name: releaseDate.lte
      in: query
      description: "`releaseDate` is at most this."
      schema: {type: string}
    films.releaseDate.gt:
      name: releaseDate.gt
      in: query
      description: "`releaseDate` is above this."
      schema: {type: string}
    films.releaseDate.gte:
      name: releaseDate.gte
      in: query
      description: "`releaseDate` is at least this."
      schema: {type: string}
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
    films.titleType:
      name: titleType
      in: query
      description: "`titleType` is any of these."
      schema: {type: array, items: {type: string}}
    films.titleType.ne:
      name: titleType.ne
      in: query
      description: "`titleType` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    films.titleType.lt:
      name: titleType.lt
      in: query
      description: "`titleType` is below this."
      schema: {type: string}
    films.titleType.lte:
      name: titleType.lte
      in: query
      description: "`titleType` is at most this."
      schema: {type: string}
    films.titleType.gt:
      name: titleType.gt
      in: query
      description: "`titleType` is above this."
      schema: {type: string}
    films.titleType.gte:
      name: titleType.gte
      in: query
      description: "`titleType` is at least this."
      schema: {type: string}
    films.titleType.contains:
      name: titleType.contains
      in: query
      description: "`titleType` contains this."
      schema: {type: string}
    films.titleType.startsWith:
      name: titleType.startsWith
      in: query
      description: "`titleType` starts with this."
      schema: {type: string}
    films.titleType.endsWith:
      name: titleType.endsWith
      in: query
      description: "`titleType` ends with this."
      schema: {type: string}
    films.titleType.exact:
      name: titleType.exact
      in: query
      description: "`titleType` is this, with the same case and accents."
      schema: {type: string}
    films.titleType.null:
      name: titleType.null
      in: query
      description: "`titleType` is unset, or with `false` is set."
      schema: {type: boolean}
    films.tagline:
      name: tagline
      in: query
      description: "`tagline` is any of these."
      schema: {type: array, items: {type: string}}
    films.tagline.ne:
      name: tagline.ne
      in: query
      description: "`tagline` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    films.tagline.lt: {name: tagline.lt, in: query, description: "`tagline` is below this.", schema: {type: string}}
    films.tagline.lte: {name: tagline.lte, in: query, description: "`tagline` is at most this.", schema: {type: string}}
    films.tagline.gt: {name: tagline.gt, in: query, description: "`tagline` is above this.", schema: {type: string}}
    films.tagline.gte:
      name: tagline.gte
      in: query
      description: "`tagline` is at least this."
      schema: {type: string}
    films.tagline.contains:
      name: tagline.contains
      in: query
      description: "`tagline` contains this."
      schema: {type: string}
    films.tagline.startsWith:
      name: tagline.startsWith
      in: query
      description: "`tagline` starts with this."
      schema: {type: string}
    films.tagline.endsWith:
      name: tagline.endsWith
      in: query
      description: "`tagline` ends with this."
      schema: {type: string}
    films.tagline.exact:
      name: tagline.exact
      in: query
      description: "`tagline` is this, with the same case and accents."
      schema: {type: string}
    films.tagline.null:
      name: tagline.null
      in: query
      description: "`tagline` is unset, or with `false` is set."
      schema: {type: boolean}
    films.alternativeTitles:
      name: alternativeTitles
      in: query
      description: "`alternativeTitles` is any of these."
      schema: {type: array, items: {type: string}}
    films.alternativeTitles.ne:
      name: alternativeTitles.ne
      in: query
      description: "`alternativeTitles` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    films.alternativeTitles.lt:
      name: alternativeTitles.lt
      in: query
      description: "`alternativeTitles` is below this."
      schema: {type: string}
    films.alternativeTitles.lte:
      name: alternativeTitles.lte
      in: query
      description: "`alternativeTitles` is at most this."
      schema: {type: string}
    films.alternativeTitles.gt:
      name: alternativeTitles.gt
      in: query
      description: "`alternativeTitles` is above this."
      schema: {type: string}
    films.alternativeTitles.gte:
      name: alternativeTitles.gte
      in: query
      description: "`alternativeTitles` is at least this."
      schema: {type: string}
    films.alternativeTitles.contains:
      name: alternativeTitles.contains
      in: query
      description: "`alternativeTitles` contains this."
      schema: {type: string}
    films.alternativeTitles.startsWith:
      name: alternativeTitles.startsWith
      in: query
      description: "`alternativeTitles` starts with this."
      schema: {type: string}
    films.alternativeTitles.endsWith:
      name: alternativeTitles.endsWith
      in: query
      description: "`alternativeTitles` ends with this."
      schema: {type: string}
    films.alternativeTitles.exact:
      name: alternativeTitles.exact
      in: query
      description: "`alternativeTitles` is this, with the same case and accents."
      schema: {type: string}
    films.alternativeTitles.null:
      name: alternativeTitles.null
      in: query
      description: "`alternativeTitles` is unset, or with `false` is set."
      schema: {type: boolean}
    films.countries:
      name: countries
      in: query
      description: "`countries` is any of these."
      schema: {type: array, items: {type: string}}
    films.countries.ne:
      name: countries.ne
      in: query
      description: "`countries` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    films.countries.lt:
      name: countries.lt
      in: query
      description: "`countries` is below this."
      schema: {type: string}
    films.countries.lte:
      name: countries.lte
      in: query
      description: "`countries` is at most this."
      schema: {type: string}
    films.countries.gt:
      name: countries.gt
      in: query
      description: "`countries` is above this."
      schema: {type: string}
    films.countries.gte:
      name: countries.gte
      in: query
      description: "`countries` is at least this."
      schema: {type: string}
    films.countries.contains:
      name: countries.contains
      in: query
      description: "`countries` contains this."
      schema: {type: string}
    films.countries.startsWith:
      name: countries.startsWith
      in: query
      description: "`countries` starts with this."
      schema: {type: string}
    films.countries.endsWith:
      name: countries.endsWith
      in: query
      description: "`countries` ends with this."
      schema: {type: string}
    films.countries.exact:
      name: countries.exact
      in: query
      description: "`countries` is this, with the same case and accents."
      schema: {type: string}
    films.countries.null:
      name: countries.null
      in: query
      description: "`countries` is unset, or with `false` is set."
      schema: {type: boolean}
    films.languages:
      name: languages
      in: query
      description: "`languages` is any of these."
      schema: {type: array, items: {type: string}}
    films.languages.ne:
      name: languages.ne
      in: query
      description: "`languages` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    films.languages.lt:
      name: languages.lt
      in: query
      description: "`languages` is below this."
      schema: {type: string}
    films.languages.lte:
      name: languages.lte
      in: query
      description: "`languages` is at most this."
      schema: {type: string}
    films.languages.gt:
      name: languages.gt
      in: query
      description: "`languages` is above this."
      schema: {type: string}
    films.languages.gte:
      name: languages.gte
      in: query
      description: "`languages` is at least this."
      schema: {type: string}
    films.languages.contains:
      name: languages.contains
      in: query
      description: "`languages` contains this."
      schema: {type: string}
    films.languages.startsWith:
      name: languages.startsWith
      in: query
      description: "`languages` starts with this."
      schema: {type: string}
    films.languages.endsWith:
      name: languages.endsWith
      in: query
      description: "`languages` ends with this."
      schema: {type: string}
    films.languages.exact:
      name: languages.exact
      in: query
      description: "`languages` is this, with the same case and accents."
      schema: {type: string}
    films.languages.null:
      name: languages.null
      in: query
      description: "`languages` is unset, or with `false` is set."
      schema: {type: boolean}
    films.keywords:
      name: keywords
      in: query
      description: "`keywords` is any of these."
      schema: {type: array, items: {type: string}}
    films.keywords.ne:
      name: keywords.ne
      in: query
      description: "`keywords` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    films.keywords.lt: {name: keywords.lt, in: query, description: "`keywords` is below this.", schema: {type: string}}
    films.keywords.lte:
      name: keywords.lte
      in: query
      description: "`keywords` is at most this."
      schema: {type: string}
    films.keywords.gt: {name: keywords.gt, in: query, description: "`keywords` is above this.", schema: {type: string}}
    films.keywords.gte:
      name: keywords.gte
      in: query
      description: "`keywords` is at least this."
      schema: {type: string}
    films.keywords.contains:
      name: keywords.contains
      in: query
      description: "`keywords` contains this."
      schema: {type: string}
    films.keywords.startsWith:
      name: keywords.startsWith
      in: query
      description: "`keywords` starts with this."
      schema: {type: string}
    films.keywords.endsWith:
      name: keywords.endsWith
      in: query
      description: "`keywords` ends with this."
      schema: {type: string}
    films.keywords.exact:
      name: keywords.exact
      in: query
      description: "`keywords` is this, with the same case and accents."
      schema: {type: string}
    films.keywords.null:
      name: keywords.null
      in: query
      description: "`keywords` is unset, or with `false` is set."
      schema: {type: boolean}
    films.budget:
      name: budget
      in: query
      description: "`budget` is any of these."
      schema: {type: array, items: {type: integer}}
    films.budget.ne:
      name: budget.ne
      in: query
      description: "`budget` is none of these, or is unset."
      schema: {type: array, items: {type: integer}}
    films.budget.lt: {name: budget.lt, in: query, description: "`budget` is below this.", schema: {type: integer}}
    films.budget.lte: {name: budget.lte, in: query, description: "`budget` is at most this.", schema: {type: integer}}
    films.budget.gt: {name: budget.gt, in: query, description: "`budget` is above this.", schema: {type: integer}}
    films.budget.gte: {name: budget.gte, in: query, description: "`budget` is at least this.", schema: {type: integer}}
    films.budget.null:
      name: budget.null
      in: query
      description: "`budget` is unset, or with `false` is set."
      schema: {type: boolean}
    films.gross:
      name: gross
      in: query
      description: "`gross` is any of these."
      schema: {type: array, items: {type: integer}}
    films.gross.ne:
      name: gross.ne
      in: query
      description: "`gross` is none of these, or is unset."
      schema: {type: array, items: {type: integer}}
    films.gross.lt: {name: gross.lt, in: query, description: "`gross` is below this.", schema: {type: integer}}
    films.gross.lte: {name: gross.lte, in: query, description: "`gross` is at most this.", schema: {type: integer}}
    films.gross.gt: {name: gross.gt, in: query, description: "`gross` is above this.", schema: {type: integer}}
    films.gross.gte: {name: gross.gte, in: query, description: "`gross` is at least this.", schema: {type: integer}}
    films.gross.null:
      name: gross.null
      in: query
      description: "`gross` is unset, or with `false` is set."
      schema: {type: boolean}
    films.voteCount:
      name: voteCount
      in: query
      description: "`voteCount` is any of these."
      schema: {type: array, items: {type: integer}}
    films.voteCount.ne:
      name: voteCount.ne
      in: query
      description: "`voteCount` is none of these, or is unset."
      schema: {type: array, items: {type: integer}}
    films.voteCount.lt:
      name: voteCount.lt
      in: query
      description: "`voteCount` is below this."
      schema: {type: integer}
    films.voteCount.lte:
      name: voteCount.lte
      in: query
      description: "`voteCount` is at most this."
      schema: {type: integer}
    films.voteCount.gt:
      name: voteCount.gt
      in: query
      description: "`voteCount` is above this."
      schema: {type: integer}
    films.voteCount.gte:
      name: voteCount.gte
      in: query
      description: "`voteCount` is at least this."
      schema: {type: integer}
    films.voteCount.null:
      name: voteCount.null
      in: query
      description: "`voteCount` is unset, or with `false` is set."
      schema: {type: boolean}
    films.tmdbId:
      name: tmdbId
      in: query
      description: "`tmdbId` is any of these."
      schema: {type: array, items: {type: integer}}
    films.tmdbId.ne:
      name: tmdbId.ne
      in: query
      description: "`tmdbId` is none of these, or is unset."
      schema: {type: array, items: {type: integer}}
    films.tmdbId.lt: {name: tmdbId.lt, in: query, description: "`tmdbId` is below this.", schema: {type: integer}}
    films.tmdbId.lte: {name: tmdbId.lte, in: query, description: "`tmdbId` is at most this.", schema: {type: integer}}
    films.tmdbId.gt: {name: tmdbId.gt, in: query, description: "`tmdbId` is above this.", schema: {type: integer}}
    films.tmdbId.gte: {name: tmdbId.gte, in: query, description: "`tmdbId` is at least this.", schema: {type: integer}}
    films.tmdbId.null:
      name: tmdbId.null
      in: query
      description: "`tmdbId` is unset, or with `false` is set."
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
    films.crewCount:
      name: crewCount
      in: query
      description: "`crewCount` is any of these."
      schema: {type: array, items: {type: integer}}
    films.crewCount.ne:
      name: crewCount.ne
      in: query
      description: "`crewCount` is none of these, or is unset."
      schema: {type: array, items: {type: integer}}
    films.crewCount.lt:
      name: crewCount.lt
      in: query
      description: "`crewCount` is below this."
      schema: {type: integer}
    films.crewCount.lte:
      name: crewCount.lte
      in: query
      description: "`crewCount` is at most this."
      schema: {type: integer}
    films.crewCount.gt:
      name: crewCount.gt
      in: query
      description: "`crewCount` is above this."
      schema: {type: integer}
    films.crewCount.gte:
      name: crewCount.gte
      in: query
      description: "`crewCount` is at least this."
      schema: {type: integer}
    films.crewCount.null:
      name: crewCount.null
      in: query
      description: "`crewCount` is unset, or with `false` is set."
      schema: {type: boolean}
    films.coStudioCount:
      name: coStudioCount
      in: query
      description: "`coStudioCount` is any of these."
      schema: {type: array, items: {type: integer}}
    films.coStudioCount.ne:
      name: coStudioCount.ne
      in: query
      description: "`coStudioCount` is none of these, or is unset."
      schema: {type: array, items: {type: integer}}
    films.coStudioCount.lt:
      name: coStudioCount.lt
      in: query
      description: "`coStudioCount` is below this."
      schema: {type: integer}
    films.coStudioCount.lte:
      name: coStudioCount.lte
      in: query
      description: "`coStudioCount` is at most this."
      schema: {type: integer}
    films.coStudioCount.gt:
      name: coStudioCount.gt
      in: query
      description: "`coStudioCount` is above this."
      schema: {type: integer}
    films.coStudioCount.gte:
      name: coStudioCount.gte
      in: query
      description: "`coStudioCount` is at least this."
      schema: {type: integer}
    films.coStudioCount.null:
      name: coStudioCount.null
      in: query
      description: "`coStudioCount` is unset, or with `false` is set."
      schema: {type: boolean}
    films.collectionCount:
      name: collectionCount
      in: query
      description: "`collectionCount` is any of these."
      schema: {type: array, items: {type: integer}}
    films.collectionCount.ne:
      name: collectionCount.ne
      in: query
      description: "`collectionCount` is none of these, or is unset."
      schema: {type: array, items: {type: integer}}
    films.collectionCount.lt:
      name: collectionCount.lt
      in: query
      description: "`collectionCount` is below this."
      schema: {type: integer}
    films.collectionCount.lte:
      name: collectionCount.lte
      in: query
      description: "`collectionCount` is at most this."
      schema: {type: integer}
    films.collectionCount.gt:
      name: collectionCount.gt
      in: query
      description: "`collectionCount` is above this."
      schema: {type: integer}
    films.collectionCount.gte:
      name: collectionCount.gte
      in: query
      description: "`collectionCount` is at least this."
      schema: {type: integer}
    films.collectionCount.null:
      name: collectionCount.null
      in: query
      description: "`collectionCount` is unset, or with `false` is set."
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
    films.studio.aliases:
      name: studio.aliases
      in: query
      description: "A related record's `aliases` is any of these."
      schema: {type: array, items: {type: string}}
    films.studio.filmCount:
      name: studio.filmCount
      in: query
      description: "A related record's `filmCount` is any of these."
      schema: {type: array, items: {type: integer}}
    films.studio.coProductionCount:
      name: studio.coProductionCount
      in: query
      description: "A related record's `coProductionCount` is any of these."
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
    films.characters.aliases:
      name: characters.aliases
      in: query
      description: "A related record's `aliases` is any of these."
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
    films.cast.imdbId:
      name: cast.imdbId
      in: query
      description: "A related record's `imdbId` is any of these."
      schema: {type: array, items: {type: string}}
    films.cast.tmdbId:
      name: cast.tmdbId
      in: query
      description: "A related record's `tmdbId` is any of these."
      schema: {type: array, items: {type: integer}}
    films.cast.aliases:
      name: cast.aliases
      in: query
      description: "A related record's `aliases` is any of these."
      schema: {type: array, items: {type: string}}
    films.cast.photoUrl:
      name: cast.photoUrl
      in: query
      description: "A related record's `photoUrl` is any of these."
      schema: {type: array, items: {type: string}}
    films.cast.filmCount:
      name: cast.filmCount
      in: query
      description: "A related record's `filmCount` is any of these."
      schema: {type: array, items: {type: integer}}
    films.cast.crewFilmCount:
      name: cast.crewFilmCount
      in: query
      description: "A related record's `crewFilmCount` is any of these."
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
    films.crew.id:
      name: crew.id
      in: query
      description: "A related record's `id` is any of these."
      schema: {type: array, items: {type: integer}}
    films.crew.name:
      name: crew.name
      in: query
      description: "A related record's `name` is any of these."
      schema: {type: array, items: {type: string}}
    films.crew.birthYear:
      name: crew.birthYear
      in: query
      description: "A related record's `birthYear` is any of these."
      schema: {type: array, items: {type: integer}}
    films.crew.imdbId:
      name: crew.imdbId
      in: query
      description: "A related record's `imdbId` is any of these."
      schema: {type: array, items: {type: string}}
    films.crew.tmdbId:
      name: crew.tmdbId
      in: query
      description: "A related record's `tmdbId` is any of these."
      schema: {type: array, items: {type: integer}}
    films.crew.aliases:
      name: crew.aliases
      in: query
      description: "A related record's `aliases` is any of these."
      schema: {type: array, items: {type: string}}
    films.crew.photoUrl:
      name: crew.photoUrl
      in: query
      description: "A related record's `photoUrl` is any of these."
      schema: {type: array, items: {type: string}}
    films.crew.filmCount:
      name: crew.filmCount
      in: query
      description: "A related record's `filmCount` is any of these."
      schema: {type: array, items: {type: integer}}
    films.crew.crewFilmCount:
      name: crew.crewFilmCount
      in: query
      description: "A related record's `crewFilmCount` is any of these."
      schema: {type: array, items: {type: integer}}
    films.crew.version:
      name: crew.version
      in: query
      description: "A related record's `version` is any of these."
      schema: {type: array, items: {type: integer}}
    films.crew.createdAt:
      name: crew.createdAt
      in: query
      description: "A related record's `createdAt` is any of these."
      schema: {type: array, items: {type: string}}
    films.crew.updatedAt:
      name: crew.updatedAt
      in: query
      description: "A related record's `updatedAt` is any of these."
      schema: {type: array, items: {type: string}}
    films.coStudios.id:
      name: coStudios.id
      in: query
      description: "A related record's `id` is any of these."
      schema: {type: array, items: {type: integer}}
    films.coStudios.name:
      name: coStudios.name
      in: query
      description: "A related record's `name` is any of these."
      schema: {type: array, items: {type: string}}
    films.coStudios.country:
      name: coStudios.country
      in: query
      description: "A related record's `country` is any of these."
      schema: {type: array, items: {type: string}}
    films.coStudios.foundedYear:
      name: coStudios.foundedYear
      in: query
      description: "A related record's `foundedYear` is any of these."
      schema: {type: array, items: {type: integer}}
    films.coStudios.aliases:
      name: coStudios.aliases
      in: query
      description: "A related record's `aliases` is any of these."
      schema: {type: array, items: {type: string}}
    films.coStudios.filmCount:
      name: coStudios.filmCount
      in: query
      description: "A related record's `filmCount` is any of these."
      schema: {type: array, items: {type: integer}}
    films.coStudios.coProductionCount:
      name: coStudios.coProductionCount
      in: query
      description: "A related record's `coProductionCount` is any of these."
      schema: {type: array, items: {type: integer}}
    films.coStudios.version:
      name: coStudios.version
      in: query
      description: "A related record's `version` is any of these."
      schema: {type: array, items: {type: integer}}
    films.coStudios.createdAt:
      name: coStudios.createdAt
      in: query
      description: "A related record's `createdAt` is any of these."
      schema: {type: array, items: {type: string}}
    films.coStudios.updatedAt:
      name: coStudios.updatedAt
      in: query
      description: "A related record's `updatedAt` is any of these."
      schema: {type: array, items: {type: string}}
    films.collections.id:
      name: collections.id
      in: query
      description: "A related record's `id` is any of these."
      schema: {type: array, items: {type: integer}}
    films.collections.name:
      name: collections.name
      in: query
      description: "A related record's `name` is any of these."
      schema: {type: array, items: {type: string}}
    films.collections.filmCount:
      name: collections.filmCount
      in: query
      description: "A related record's `filmCount` is any of these."
      schema: {type: array, items: {type: integer}}
    films.collections.version:
      name: collections.version
      in: query
      description: "A related record's `version` is any of these."
      schema: {type: array, items: {type: integer}}
    films.collections.createdAt:
      name: collections.createdAt
      in: query
      description: "A related record's `createdAt` is any of these."
      schema: {type: array, items: {type: string}}
    films.collections.updatedAt:
      name: collections.updatedAt
      in: query
      description: "A related record's `updatedAt` is any of these."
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
    film.crew-crew.link.billing:
      name: crew.link.billing
      in: query
      description: "The link's `billing` is any of these."
      schema: {type: array, items: {type: integer}}
    film.crew-crew.link.jobs:
      name: crew.link.jobs
      in: query
      description: "The link's `jobs` is any of these."
      schema: {type: array, items: {type: string}}
    collection.films-collections.link.position:
      name: collections.link.position
      in: query
      description: "The link's `position` is any of these."
      schema: {type: array, items: {type: integer}}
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
      description: "What happens to related records. `deny` applies to `characters`, `cast`, `crew`, `coStudios`, `collections`. `nullify` applies to `characters`. `cascade` applies to `characters`. `noAction` applies to `characters`. Elsewhere the catalog's rules apply."
      schema: {type: string, enum: [deny, nullify, cascade, noAction]}
    films.rule-characters:
      name: rule.characters
      in: query
      description: "What happens across `film.characters`, whatever `rule` says."
      schema: {type: string, enum: [nullify, deny, cascade, noAction]}
    films.rule-crew:
      name: rule.crew
      in: query
      description: "What happens across `film.crew`, whatever `rule` says."
      schema: {type: string, enum: [nullify, deny, cascade, noAction]}
    films.rule-coStudios:
      name: rule.coStudios
      in: query
      description: "What happens across `film.coStudios`, whatever `rule` says."
      schema: {type: string, enum: [nullify, deny, cascade, noAction]}
    films.rule-collections:
      name: rule.collections
      in: query
      description: "What happens across `film.collections`, whatever `rule` says."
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
          - titleType
          - tagline
          - alternativeTitles
          - countries
          - languages
          - keywords
          - budget
          - gross
          - voteCount
          - tmdbId
          - studioId
          - characterCount
          - castCount
          - crewCount
          - coStudioCount
          - collectionCount
          - version
          - createdAt
          - updatedAt
          - studio.id
          - studio.name
          - studio.country
          - studio.foundedYear
          - studio.filmCount
          - studio.coProductionCount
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
    characters.aliases:
      name: aliases
      in: query
      description: "`aliases` is any of these."
      schema: {type: array, items: {type: string}}
    characters.aliases.ne:
      name: aliases.ne
      in: query
      description: "`aliases` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    characters.aliases.lt:
      name: aliases.lt
      in: query
      description: "`aliases` is below this."
      schema: {type: string}
    characters.aliases.lte:
      name: aliases.lte
      in: query
      description: "`aliases` is at most this."
      schema: {type: string}
    characters.aliases.gt:
      name: aliases.gt
      in: query
      description: "`aliases` is above this."
      schema: {type: string}
    characters.aliases.gte:
      name: aliases.gte
      in: query
      description: "`aliases` is at least this."
      schema: {type: string}
    characters.aliases.contains:
      name: aliases.contains
      in: query
      description: "`aliases` contains this."
      schema: {type: string}
    characters.aliases.startsWith:
      name: aliases.startsWith
      in: query
      description: "`aliases` starts with this."
      schema: {type: string}
    characters.aliases.endsWith:
      name: aliases.endsWith
      in: query
      description: "`aliases` ends with this."
      schema: {type: string}
    characters.aliases.exact:
      name: aliases.exact
      in: query
      description: "`aliases` is this, with the same case and accents."
      schema: {type: string}
    characters.aliases.null:
      name: aliases.null
      in: query
      description: "`aliases` is unset, or with `false` is set."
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
      schema: {type: array, items: {type: string}}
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
    characters.films.titleType:
      name: films.titleType
      in: query
      description: "A related record's `titleType` is any of these."
      schema: {type: array, items: {type: string}}
    characters.films.tagline:
      name: films.tagline
      in: query
      description: "A related record's `tagline` is any of these."
      schema: {type: array, items: {type: string}}
    characters.films.alternativeTitles:
      name: films.alternativeTitles
      in: query
      description: "A related record's `alternativeTitles` is any of these."
      schema: {type: array, items: {type: string}}
    characters.films.countries:
      name: films.countries
      in: query
      description: "A related record's `countries` is any of these."
      schema: {type: array, items: {type: string}}
    characters.films.languages:
      name: films.languages
      in: query
      description: "A related record's `languages` is any of these."
      schema: {type: array, items: {type: string}}
    characters.films.keywords:
      name: films.keywords
      in: query
      description: "A related record's `keywords` is any of these."
      schema: {type: array, items: {type: string}}
    characters.films.budget:
      name: films.budget
      in: query
      description: "A related record's `budget` is any of these."
      schema: {type: array, items: {type: integer}}
    characters.films.gross:
      name: films.gross
      in: query
      description: "A related record's `gross` is any of these."
      schema: {type: array, items: {type: integer}}
    characters.films.voteCount:
      name: films.voteCount
      in: query
      description: "A related record's `voteCount` is any of these."
      schema: {type: array, items: {type: integer}}
    characters.films.tmdbId:
      name: films.tmdbId
      in: query
      description: "A related record's `tmdbId` is any of these."
      schema: {type: array, items: {type: integer}}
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
    characters.films.crewCount:
      name: films.crewCount
      in: query
      description: "A related record's `crewCount` is any of these."
      schema: {type: array, items: {type: integer}}
    characters.films.coStudioCount:
      name: films.coStudioCount
      in: query
      description: "A related record's `coStudioCount` is any of these."
      schema: {type: array, items: {type: integer}}
    characters.films.collectionCount:
      name: films.collectionCount
      in: query
      description: "A related record's `collectionCount` is any of these."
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
    people.id:
      name: id
      in: query
      description: "`id` is any of these."
      schema: {type: array, items: {type: integer}}
    people.id.ne:
      name: id.ne
      in: query
      description: "`id` is none of these, or is unset."
      schema: {type: array, items: {type: integer}}
    people.id.lt: {name: id.lt, in: query, description: "`id` is below this.", schema: {type: integer}}
    people.id.lte: {name: id.lte, in: query, description: "`id` is at most this.", schema: {type: integer}}
    people.id.gt: {name: id.gt, in: query, description: "`id` is above this.", schema: {type: integer}}
    people.id.gte: {name: id.gte, in: query, description: "`id` is at least this.", schema: {type: integer}}
    people.id.null:
      name: id.null
      in: query
      description: "`id` is unset, or with `false` is set."
      schema: {type: boolean}
    people.name:
      name: name
      in: query
      description: "`name` is any of these."
      schema: {type: array, items: {type: string}}
    people.name.ne:
      name: name.ne
      in: query
      description: "`name` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    people.name.lt: {name: name.lt, in: query, description: "`name` is below this.", schema: {type: string}}
    people.name.lte: {name: name.lte, in: query, description: "`name` is at most this.", schema: {type: string}}
    people.name.gt: {name: name.gt, in: query, description: "`name` is above this.", schema: {type: string}}
    people.name.gte: {name: name.gte, in: query, description: "`name` is at least this.", schema: {type: string}}
    people.name.contains: {name: name.contains, in: query, description: "`name` contains this.", schema: {type: string}}
    people.name.startsWith:
      name: name.startsWith
      in: query
      description: "`name` starts with this."
      schema: {type: string}
    people.name.endsWith:
      name: name.endsWith
      in: query
      description: "`name` ends with this."
      schema: {type: string}
    people.name.exact:
      name: name.exact
      in: query
      description: "`name` is this, with the same case and accents."
      schema: {type: string}
    people.name.null:
      name: name.null
      in: query
      description: "`name` is unset, or with `false` is set."
      schema: {type: boolean}
    people.birthYear:
      name: birthYear
      in: query
      description: "`birthYear` is any of these."
      schema: {type: array, items: {type: integer}}
    people.birthYear.ne:
      name: birthYear.ne
      in: query
      description: "`birthYear` is none of these, or is unset."
      schema: {type: array, items: {type: integer}}
    people.birthYear.lt:
      name: birthYear.lt
      in: query
      description: "`birthYear` is below this."
      schema: {type: integer}
    people.birthYear.lte:
      name: birthYear.lte
      in: query
      description: "`birthYear` is at most this."
      schema: {type: integer}
    people.birthYear.gt:
      name: birthYear.gt
      in: query
      description: "`birthYear` is above this."
      schema: {type: integer}
    people.birthYear.gte:
      name: birthYear.gte
      in: query
      description: "`birthYear` is at least this."
      schema: {type: integer}
    people.birthYear.null:
      name: birthYear.null
      in: query
      description: "`birthYear` is unset, or with `false` is set."
      schema: {type: boolean}
    people.imdbId:
      name: imdbId
      in: query
      description: "`imdbId` is any of these."
      schema: {type: array, items: {type: string}}
    people.imdbId.ne:
      name: imdbId.ne
      in: query
      description: "`imdbId` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    people.imdbId.lt: {name: imdbId.lt, in: query, description: "`imdbId` is below this.", schema: {type: string}}
    people.imdbId.lte: {name: imdbId.lte, in: query, description: "`imdbId` is at most this.", schema: {type: string}}
    people.imdbId.gt: {name: imdbId.gt, in: query, description: "`imdbId` is above this.", schema: {type: string}}
    people.imdbId.gte: {name: imdbId.gte, in: query, description: "`imdbId` is at least this.", schema: {type: string}}
    people.imdbId.contains:
      name: imdbId.contains
      in: query
      description: "`imdbId` contains this."
      schema: {type: string}
    people.imdbId.startsWith:
      name: imdbId.startsWith
      in: query
      description: "`imdbId` starts with this."
      schema: {type: string}
    people.imdbId.endsWith:
      name: imdbId.endsWith
      in: query
      description: "`imdbId` ends with this."
      schema: {type: string}
    people.imdbId.exact:
      name: imdbId.exact
      in: query
      description: "`imdbId` is this, with the same case and accents."
      schema: {type: string}
    people.imdbId.null:
      name: imdbId.null
      in: query
      description: "`imdbId` is unset, or with `false` is set."
      schema: {type: boolean}
    people.tmdbId:
      name: tmdbId
      in: query
      description: "`tmdbId` is any of these."
      schema: {type: array, items: {type: integer}}
    people.tmdbId.ne:
      name: tmdbId.ne
      in: query
      description: "`tmdbId` is none of these, or is unset."
      schema: {type: array, items: {type: integer}}
    people.tmdbId.lt: {name: tmdbId.lt, in: query, description: "`tmdbId` is below this.", schema: {type: integer}}
    people.tmdbId.lte: {name: tmdbId.lte, in: query, description: "`tmdbId` is at most this.", schema: {type: integer}}
    people.tmdbId.gt: {name: tmdbId.gt, in: query, description: "`tmdbId` is above this.", schema: {type: integer}}
    people.tmdbId.gte: {name: tmdbId.gte, in: query, description: "`tmdbId` is at least this.", schema: {type: integer}}
    people.tmdbId.null:
      name: tmdbId.null
      in: query
      description: "`tmdbId` is unset, or with `false` is set."
      schema: {type: boolean}
    people.aliases:
      name: aliases
      in: query
      description: "`aliases` is any of these."
      schema: {type: array, items: {type: string}}
    people.aliases.ne:
      name: aliases.ne
      in: query
      description: "`aliases` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    people.aliases.lt: {name: aliases.lt, in: query, description: "`aliases` is below this.", schema: {type: string}}
    people.aliases.lte:
      name: aliases.lte
      in: query
      description: "`aliases` is at most this."
      schema: {type: string}
    people.aliases.gt: {name: aliases.gt, in: query, description: "`aliases` is above this.", schema: {type: string}}
    people.aliases.gte:
      name: aliases.gte
      in: query
      description: "`aliases` is at least this."
      schema: {type: string}
    people.aliases.contains:
      name: aliases.contains
      in: query
      description: "`aliases` contains this."
      schema: {type: string}
    people.aliases.startsWith:
      name: aliases.startsWith
      in: query
      description: "`aliases` starts with this."
      schema: {type: string}
    people.aliases.endsWith:
      name: aliases.endsWith
      in: query
      description: "`aliases` ends with this."
      schema: {type: string}
    people.aliases.exact:
      name: aliases.exact
      in: query
      description: "`aliases` is this, with the same case and accents."
      schema: {type: string}
    people.aliases.null:
      name: aliases.null
      in: query
      description: "`aliases` is unset, or with `false` is set."
      schema: {type: boolean}
    people.biography.contains:
      name: biography.contains
      in: query
      description: "`biography` contains this."
      schema: {type: string}
    people.biography.null:
      name: biography.null
      in: query
      description: "`biography` is unset, or with `false` is set."
      schema: {type: boolean}
    people.photoUrl:
      name: photoUrl
      in: query
      description: "`photoUrl` is any of these."
      schema: {type: array, items: {type: string}}
    people.photoUrl.ne:
      name: photoUrl.ne
      in: query
      description: "`photoUrl` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    people.photoUrl.lt: {name: photoUrl.lt, in: query, description: "`photoUrl` is below this.", schema: {type: string}}
    people.photoUrl.lte:
      name: photoUrl.lte
      in: query
      description: "`photoUrl` is at most this."
      schema: {type: string}
    people.photoUrl.gt: {name: photoUrl.gt, in: query, description: "`photoUrl` is above this.", schema: {type: string}}
    people.photoUrl.gte:
      name: photoUrl.gte
      in: query
      description: "`photoUrl` is at least this."
      schema: {type: string}
    people.photoUrl.contains:
      name: photoUrl.contains
      in: query
      description: "`photoUrl` contains this."
      schema: {type: string}
    people.photoUrl.startsWith:
      name: photoUrl.startsWith
      in: query
      description: "`photoUrl` starts with this."
      schema: {type: string}
    people.photoUrl.endsWith:
      name: photoUrl.endsWith
      in: query
      description: "`photoUrl` ends with this."
      schema: {type: string}
    people.photoUrl.exact:
      name: photoUrl.exact
      in: query
      description: "`photoUrl` is this, with the same case and accents."
      schema: {type: string}
    people.photoUrl.null:
      name: photoUrl.null
      in: query
      description: "`photoUrl` is unset, or with `false` is set."
      schema: {type: boolean}
    people.filmCount:
      name: filmCount
      in: query
      description: "`filmCount` is any of these."
      schema: {type: array, items: {type: integer}}
    people.filmCount.ne:
      name: filmCount.ne
      in: query
      description: "`filmCount` is none of these, or is unset."
      schema: {type: array, items: {type: integer}}
    people.filmCount.lt:
      name: filmCount.lt
      in: query
      description: "`filmCount` is below this."
      schema: {type: integer}
    people.filmCount.lte:
      name: filmCount.lte
      in: query
      description: "`filmCount` is at most this."
      schema: {type: integer}
    people.filmCount.gt:
      name: filmCount.gt
      in: query
      description: "`filmCount` is above this."
      schema: {type: integer}
    people.filmCount.gte:
      name: filmCount.gte
      in: query
      description: "`filmCount` is at least this."
      schema: {type: integer}
    people.filmCount.null:
      name: filmCount.null
      in: query
      description: "`filmCount` is unset, or with `false` is set."
      schema: {type: boolean}
    people.crewFilmCount:
      name: crewFilmCount
      in: query
      description: "`crewFilmCount` is any of these."
      schema: {type: array, items: {type: integer}}
    people.crewFilmCount.ne:
      name: crewFilmCount.ne
      in: query
      description: "`crewFilmCount` is none of these, or is unset."
      schema: {type: array, items: {type: integer}}
    people.crewFilmCount.lt:
      name: crewFilmCount.lt
      in: query
      description: "`crewFilmCount` is below this."
      schema: {type: integer}
    people.crewFilmCount.lte:
      name: crewFilmCount.lte
      in: query
      description: "`crewFilmCount` is at most this."
      schema: {type: integer}
    people.crewFilmCount.gt:
      name: crewFilmCount.gt
      in: query
      description: "`crewFilmCount` is above this."
      schema: {type: integer}
    people.crewFilmCount.gte:
      name: crewFilmCount.gte
      in: query
      description: "`crewFilmCount` is at least this."
      schema: {type: integer}
    people.crewFilmCount.null:
      name: crewFilmCount.null
      in: query
      description: "`crewFilmCount` is unset, or with `false` is set."
      schema: {type: boolean}
    people.version:
      name: version
      in: query
      description: "`version` is any of these."
      schema: {type: array, items: {type: integer}}
    people.version.ne:
      name: version.ne
      in: query
      description: "`version` is none of these, or is unset."
      schema: {type: array, items: {type: integer}}
    people.version.lt: {name: version.lt, in: query, description: "`version` is below this.", schema: {type: integer}}
    people.version.lte:
      name: version.lte
      in: query
      description: "`version` is at most this."
      schema: {type: integer}
    people.version.gt: {name: version.gt, in: query, description: "`version` is above this.", schema: {type: integer}}
    people.version.gte:
      name: version.gte
      in: query
      description: "`version` is at least this."
      schema: {type: integer}
    people.version.null:
      name: version.null
      in: query
      description: "`version` is unset, or with `false` is set."
      schema: {type: boolean}
    people.createdAt:
      name: createdAt
      in: query
      description: "`createdAt` is any of these."
      schema: {type: array, items: {type: string}}
    people.createdAt.ne:
      name: createdAt.ne
      in: query
      description: "`createdAt` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    people.createdAt.lt:
      name: createdAt.lt
      in: query
      description: "`createdAt` is below this."
      schema: {type: string}
    people.createdAt.lte:
      name: createdAt.lte
      in: query
      description: "`createdAt` is at most this."
      schema: {type: string}
    people.createdAt.gt:
      name: createdAt.gt
      in: query
      description: "`createdAt` is above this."
      schema: {type: string}
    people.createdAt.gte:
      name: createdAt.gte
      in: query
      description: "`createdAt` is at least this."
      schema: {type: string}
    people.createdAt.null:
      name: createdAt.null
      in: query
      description: "`createdAt` is unset, or with `false` is set."
      schema: {type: boolean}
    people.updatedAt:
      name: updatedAt
      in: query
      description: "`updatedAt` is any of these."
      schema: {type: array, items: {type: string}}
    people.updatedAt.ne:
      name: updatedAt.ne
      in: query
      description: "`updatedAt` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    people.updatedAt.lt:
      name: updatedAt.lt
      in: query
      description: "`updatedAt` is below this."
      schema: {type: string}
    people.updatedAt.lte:
      name: updatedAt.lte
      in: query
      description: "`updatedAt` is at most this."
      schema: {type: string}
    people.updatedAt.gt:
      name: updatedAt.gt
      in: query
      description: "`updatedAt` is above this."
      schema: {type: string}
    people.updatedAt.gte:
      name: updatedAt.gte
      in: query
      description: "`updatedAt` is at least this."
      schema: {type: string}
    people.updatedAt.null:
      name: updatedAt.null
      in: query
      description: "`updatedAt` is unset, or with `false` is set."
      schema: {type: boolean}
    people.films.id:
      name: films.id
      in: query
      description: "A related record's `id` is any of these."
      schema: {type: array, items: {type: integer}}
    people.films.title:
      name: films.title
      in: query
      description: "A related record's `title` is any of these."
      schema: {type: array, items: {type: string}}
    people.films.originalTitle:
      name: films.originalTitle
      in: query
      description: "A related record's `originalTitle` is any of these."
      schema: {type: array, items: {type: string}}
    people.films.releaseYear:
      name: films.releaseYear
      in: query
      description: "A related record's `releaseYear` is any of these."
      schema: {type: array, items: {type: integer}}
    people.films.releaseDate:
      name: films.releaseDate
      in: query
      description: "A related record's `releaseDate` is any of these."
      schema: {type: array, items: {type: string}}
    people.films.imdbId:
      name: films.imdbId
      in: query
      description: "A related record's `imdbId` is any of these."
      schema: {type: array, items: {type: string}}
    people.films.runtimeMinutes:
      name: films.runtimeMinutes
      in: query
      description: "A related record's `runtimeMinutes` is any of these."
      schema: {type: array, items: {type: integer}}
    people.films.rating:
      name: films.rating
      in: query
      description: "A related record's `rating` is any of these."
      schema: {type: array, items: {type: number}}
    people.films.contentRating:
      name: films.contentRating
      in: query
      description: "A related record's `contentRating` is any of these."
      schema: {type: array, items: {type: string}}
    people.films.status:
      name: films.status
      in: query
      description: "A related record's `status` is any of these."
      schema: {type: array, items: {type: string}}
    people.films.director:
      name: films.director
      in: query
      description: "A related record's `director` is any of these."
      schema: {type: array, items: {type: string}}
    people.films.genres:
      name: films.genres
      in: query
      description: "A related record's `genres` is any of these."
      schema: {type: array, items: {type: string}}
    people.films.titleType:
      name: films.titleType
      in: query
      description: "A related record's `titleType` is any of these."
      schema: {type: array, items: {type: string}}
    people.films.tagline:
      name: films.tagline
      in: query
      description: "A related record's `tagline` is any of these."
      schema: {type: array, items: {type: string}}
    people.films.alternativeTitles:
      name: films.alternativeTitles
      in: query
      description: "A related record's `alternativeTitles` is any of these."
      schema: {type: array, items: {type: string}}
    people.films.countries:
      name: films.countries
      in: query
      description: "A related record's `countries` is any of these."
      schema: {type: array, items: {type: string}}
    people.films.languages:
      name: films.languages
      in: query
      description: "A related record's `languages` is any of these."
      schema: {type: array, items: {type: string}}
    people.films.keywords:
      name: films.keywords
      in: query
      description: "A related record's `keywords` is any of these."
      schema: {type: array, items: {type: string}}
    people.films.budget:
      name: films.budget
      in: query
      description: "A related record's `budget` is any of these."
      schema: {type: array, items: {type: integer}}
    people.films.gross:
      name: films.gross
      in: query
      description: "A related record's `gross` is any of these."
      schema: {type: array, items: {type: integer}}
    people.films.voteCount:
      name: films.voteCount
      in: query
      description: "A related record's `voteCount` is any of these."
      schema: {type: array, items: {type: integer}}
    people.films.tmdbId:
      name: films.tmdbId
      in: query
      description: "A related record's `tmdbId` is any of these."
      schema: {type: array, items: {type: integer}}
    people.films.studioId:
      name: films.studioId
      in: query
      description: "A related record's `studioId` is any of these."
      schema: {type: array, items: {type: integer}}
    people.films.characterCount:
      name: films.characterCount
      in: query
      description: "A related record's `characterCount` is any of these."
      schema: {type: array, items: {type: integer}}
    people.films.castCount:
      name: films.castCount
      in: query
      description: "A related record's `castCount` is any of these."
      schema: {type: array, items: {type: integer}}
    people.films.crewCount:
      name: films.crewCount
      in: query
      description: "A related record's `crewCount` is any of these."
      schema: {type: array, items: {type: integer}}
    people.films.coStudioCount:
      name: films.coStudioCount
      in: query
      description: "A related record's `coStudioCount` is any of these."
      schema: {type: array, items: {type: integer}}
    people.films.collectionCount:
      name: films.collectionCount
      in: query
      description: "A related record's `collectionCount` is any of these."
      schema: {type: array, items: {type: integer}}
    people.films.version:
      name: films.version
      in: query
      description: "A related record's `version` is any of these."
      schema: {type: array, items: {type: integer}}
    people.films.createdAt:
      name: films.createdAt
      in: query
      description: "A related record's `createdAt` is any of these."
      schema: {type: array, items: {type: string}}
    people.films.updatedAt:
      name: films.updatedAt
      in: query
      description: "A related record's `updatedAt` is any of these."
      schema: {type: array, items: {type: string}}
    people.crewFilms.id:
      name: crewFilms.id
      in: query
      description: "A related record's `id` is any of these."
      schema: {type: array, items: {type: integer}}
    people.crewFilms.title:
      name: crewFilms.title
      in: query
      description: "A related record's `title` is any of these."
      schema: {type: array, items: {type: string}}
    people.crewFilms.originalTitle:
      name: crewFilms.originalTitle
      in: query
      description: "A related record's `originalTitle` is any of these."
      schema: {type: array, items: {type: string}}
    people.crewFilms.releaseYear:
      name: crewFilms.releaseYear
      in: query
      description: "A related record's `releaseYear` is any of these."
      schema: {type: array, items: {type: integer}}
    people.crewFilms.releaseDate:
      name: crewFilms.releaseDate
      in: query
      description: "A related record's `releaseDate` is any of these."
      schema: {type: array, items: {type: string}}
    people.crewFilms.imdbId:
      name: crewFilms.imdbId
      in: query
      description: "A related record's `imdbId` is any of these."
      schema: {type: array, items: {type: string}}
    people.crewFilms.runtimeMinutes:
      name: crewFilms.runtimeMinutes
      in: query
      description: "A related record's `runtimeMinutes` is any of these."
      schema: {type: array, items: {type: integer}}
    people.crewFilms.rating:
      name: crewFilms.rating
      in: query
      description: "A related record's `rating` is any of these."
      schema: {type: array, items: {type: number}}
    people.crewFilms.contentRating:
      name: crewFilms.contentRating
      in: query
      description: "A related record's `contentRating` is any of these."
      schema: {type: array, items: {type: string}}
    people.crewFilms.status:
      name: crewFilms.status
      in: query
      description: "A related record's `status` is any of these."
      schema: {type: array, items: {type: string}}
    people.crewFilms.director:
      name: crewFilms.director
      in: query
      description: "A related record's `director` is any of these."
      schema: {type: array, items: {type: string}}
    people.crewFilms.genres:
      name: crewFilms.genres
      in: query
      description: "A related record's `genres` is any of these."
      schema: {type: array, items: {type: string}}
    people.crewFilms.titleType:
      name: crewFilms.titleType
      in: query
      description: "A related record's `titleType` is any of these."
      schema: {type: array, items: {type: string}}
    people.crewFilms.tagline:
      name: crewFilms.tagline
      in: query
      description: "A related record's `tagline` is any of these."
      schema: {type: array, items: {type: string}}
    people.crewFilms.alternativeTitles:
      name: crewFilms.alternativeTitles
      in: query
      description: "A related record's `alternativeTitles` is any of these."
      schema: {type: array, items: {type: string}}
    people.crewFilms.countries:
      name: crewFilms.countries
      in: query
      description: "A related record's `countries` is any of these."
      schema: {type: array, items: {type: string}}
    people.crewFilms.languages:
      name: crewFilms.languages
      in: query
      description: "A related record's `languages` is any of these."
      schema: {type: array, items: {type: string}}
    people.crewFilms.keywords:
      name: crewFilms.keywords
      in: query
      description: "A related record's `keywords` is any of these."
      schema: {type: array, items: {type: string}}
    people.crewFilms.budget:
      name: crewFilms.budget
      in: query
      description: "A related record's `budget` is any of these."
      schema: {type: array, items: {type: integer}}
    people.crewFilms.gross:
      name: crewFilms.gross
      in: query
      description: "A related record's `gross` is any of these."
      schema: {type: array, items: {type: integer}}
    people.crewFilms.voteCount:
      name: crewFilms.voteCount
      in: query
      description: "A related record's `voteCount` is any of these."
      schema: {type: array, items: {type: integer}}
    people.crewFilms.tmdbId:
      name: crewFilms.tmdbId
      in: query
      description: "A related record's `tmdbId` is any of these."
      schema: {type: array, items: {type: integer}}
    people.crewFilms.studioId:
      name: crewFilms.studioId
      in: query
      description: "A related record's `studioId` is any of these."
      schema: {type: array, items: {type: integer}}
    people.crewFilms.characterCount:
      name: crewFilms.characterCount
      in: query
      description: "A related record's `characterCount` is any of these."
      schema: {type: array, items: {type: integer}}
    people.crewFilms.castCount:
      name: crewFilms.castCount
      in: query
      description: "A related record's `castCount` is any of these."
      schema: {type: array, items: {type: integer}}
    people.crewFilms.crewCount:
      name: crewFilms.crewCount
      in: query
      description: "A related record's `crewCount` is any of these."
      schema: {type: array, items: {type: integer}}
    people.crewFilms.coStudioCount:
      name: crewFilms.coStudioCount
      in: query
      description: "A related record's `coStudioCount` is any of these."
      schema: {type: array, items: {type: integer}}
    people.crewFilms.collectionCount:
      name: crewFilms.collectionCount
      in: query
      description: "A related record's `collectionCount` is any of these."
      schema: {type: array, items: {type: integer}}
    people.crewFilms.version:
      name: crewFilms.version
      in: query
      description: "A related record's `version` is any of these."
      schema: {type: array, items: {type: integer}}
    people.crewFilms.createdAt:
      name: crewFilms.createdAt
      in: query
      description: "A related record's `createdAt` is any of these."
      schema: {type: array, items: {type: string}}
    people.crewFilms.updatedAt:
      name: crewFilms.updatedAt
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
    film.crew-crewFilms.link.billing:
      name: crewFilms.link.billing
      in: query
      description: "The link's `billing` is any of these."
      schema: {type: array, items: {type: integer}}
    film.crew-crewFilms.link.jobs:
      name: crewFilms.link.jobs
      in: query
      description: "The link's `jobs` is any of these."
      schema: {type: array, items: {type: string}}
    film.crew-link.billing:
      name: link.billing
      in: query
      description: "The link's `billing` is any of these."
      schema: {type: array, items: {type: integer}}
    film.crew-link.jobs:
      name: link.jobs
      in: query
      description: "The link's `jobs` is any of these."
      schema: {type: array, items: {type: string}}
    collections.id:
      name: id
      in: query
      description: "`id` is any of these."
      schema: {type: array, items: {type: integer}}
    collections.id.ne:
      name: id.ne
      in: query
      description: "`id` is none of these, or is unset."
      schema: {type: array, items: {type: integer}}
    collections.id.lt: {name: id.lt, in: query, description: "`id` is below this.", schema: {type: integer}}
    collections.id.lte: {name: id.lte, in: query, description: "`id` is at most this.", schema: {type: integer}}
    collections.id.gt: {name: id.gt, in: query, description: "`id` is above this.", schema: {type: integer}}
    collections.id.gte: {name: id.gte, in: query, description: "`id` is at least this.", schema: {type: integer}}
    collections.id.null:
      name: id.null
      in: query
      description: "`id` is unset, or with `false` is set."
      schema: {type: boolean}
    collections.name:
      name: name
      in: query
      description: "`name` is any of these."
      schema: {type: array, items: {type: string}}
    collections.name.ne:
      name: name.ne
      in: query
      description: "`name` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    collections.name.lt: {name: name.lt, in: query, description: "`name` is below this.", schema: {type: string}}
    collections.name.lte: {name: name.lte, in: query, description: "`name` is at most this.", schema: {type: string}}
    collections.name.gt: {name: name.gt, in: query, description: "`name` is above this.", schema: {type: string}}
    collections.name.gte: {name: name.gte, in: query, description: "`name` is at least this.", schema: {type: string}}
    collections.name.contains:
      name: name.contains
      in: query
      description: "`name` contains this."
      schema: {type: string}
    collections.name.startsWith:
      name: name.startsWith
      in: query
      description: "`name` starts with this."
      schema: {type: string}
    collections.name.endsWith:
      name: name.endsWith
      in: query
      description: "`name` ends with this."
      schema: {type: string}
    collections.name.exact:
      name: name.exact
      in: query
      description: "`name` is this, with the same case and accents."
      schema: {type: string}
    collections.name.null:
      name: name.null
      in: query
      description: "`name` is unset, or with `false` is set."
      schema: {type: boolean}
    collections.description.contains:
      name: description.contains
      in: query
      description: "`description` contains this."
      schema: {type: string}
    collections.description.null:
      name: description.null
      in: query
      description: "`description` is unset, or with `false` is set."
      schema: {type: boolean}
    collections.filmCount:
      name: filmCount
      in: query
      description: "`filmCount` is any of these."
      schema: {type: array, items: {type: integer}}
    collections.filmCount.ne:
      name: filmCount.ne
      in: query
      description: "`filmCount` is none of these, or is unset."
      schema: {type: array, items: {type: integer}}
    collections.filmCount.lt:
      name: filmCount.lt
      in: query
      description: "`filmCount` is below this."
      schema: {type: integer}
    collections.filmCount.lte:
      name: filmCount.lte
      in: query
      description: "`filmCount` is at most this."
      schema: {type: integer}
    collections.filmCount.gt:
      name: filmCount.gt
      in: query
      description: "`filmCount` is above this."
      schema: {type: integer}
    collections.filmCount.gte:
      name: filmCount.gte
      in: query
      description: "`filmCount` is at least this."
      schema: {type: integer}
    collections.filmCount.null:
      name: filmCount.null
      in: query
      description: "`filmCount` is unset, or with `false` is set."
      schema: {type: boolean}
    collections.version:
      name: version
      in: query
      description: "`version` is any of these."
      schema: {type: array, items: {type: integer}}
    collections.version.ne:
      name: version.ne
      in: query
      description: "`version` is none of these, or is unset."
      schema: {type: array, items: {type: integer}}
    collections.version.lt:
      name: version.lt
      in: query
      description: "`version` is below this."
      schema: {type: integer}
    collections.version.lte:
      name: version.lte
      in: query
      description: "`version` is at most this."
      schema: {type: integer}
    collections.version.gt:
      name: version.gt
      in: query
      description: "`version` is above this."
      schema: {type: integer}
    collections.version.gte:
      name: version.gte
      in: query
      description: "`version` is at least this."
      schema: {type: integer}
    collections.version.null:
      name: version.null
      in: query
      description: "`version` is unset, or with `false` is set."
      schema: {type: boolean}
    collections.createdAt:
      name: createdAt
      in: query
      description: "`createdAt` is any of these."
      schema: {type: array, items: {type: string}}
    collections.createdAt.ne:
      name: createdAt.ne
      in: query
      description: "`createdAt` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    collections.createdAt.lt:
      name: createdAt.lt
      in: query
      description: "`createdAt` is below this."
      schema: {type: string}
    collections.createdAt.lte:
      name: createdAt.lte
      in: query
      description: "`createdAt` is at most this."
      schema: {type: string}
    collections.createdAt.gt:
      name: createdAt.gt
      in: query
      description: "`createdAt` is above this."
      schema: {type: string}
    collections.createdAt.gte:
      name: createdAt.gte
      in: query
      description: "`createdAt` is at least this."
      schema: {type: string}
    collections.createdAt.null:
      name: createdAt.null
      in: query
      description: "`createdAt` is unset, or with `false` is set."
      schema: {type: boolean}
    collections.updatedAt:
      name: updatedAt
      in: query
      description: "`updatedAt` is any of these."
      schema: {type: array, items: {type: string}}
    collections.updatedAt.ne:
      name: updatedAt.ne
      in: query
      description: "`updatedAt` is none of these, or is unset."
      schema: {type: array, items: {type: string}}
    collections.updatedAt.lt:
      name: updatedAt.lt
      in: query
      description: "`updatedAt` is below this."
      schema: {type: string}
    collections.updatedAt.lte:
      name: updatedAt.lte
      in: query
      description: "`updatedAt` is at most this."
      schema: {type: string}
    collections.updatedAt.gt:
      name: updatedAt.gt
      in: query
      description: "`updatedAt` is above this."
      schema: {type: string}
    collections.updatedAt.gte:
      name: updatedAt.gte
      in: query
      description: "`updatedAt` is at least this."
      schema: {type: string}
    collections.updatedAt.null:
      name: updatedAt.null
      in: query
      description: "`updatedAt` is unset, or with `false` is set."
      schema: {type: boolean}
    collections.films.id:
      name: films.id
      in: query
      description: "A related record's `id` is any of these."
      schema: {type: array, items: {type: integer}}
    collections.films.title:
      name: films.title
      in: query
      description: "A related record's `title` is any of these."
      schema: {type: array, items: {type: string}}
    collections.films.originalTitle:
      name: films.originalTitle
      in: query
      description: "A related record's `originalTitle` is any of these."
      schema: {type: array, items: {type: string}}
    collections.films.releaseYear:
      name: films.releaseYear
      in: query
      description: "A related record's `releaseYear` is any of these."
      schema: {type: array, items: {type: integer}}
    collections.films.releaseDate:
      name: films.releaseDate
      in: query
      description: "A related record's `releaseDate` is any of these."
      schema: {type: array, items: {type: string}}
    collections.films.imdbId:
      name: films.imdbId
      in: query
      description: "A related record's `imdbId` is any of these."
      schema: {type: array, items: {type: string}}
    collections.films.runtimeMinutes:
      name: films.runtimeMinutes
      in: query
      description: "A related record's `runtimeMinutes` is any of these."
      schema: {type: array, items: {type: integer}}
    collections.films.rating:
      name: films.rating
      in: query
      description: "A related record's `rating` is any of these."
      schema: {type: array, items: {type: number}}
    collections.films.contentRating:
      name: films.contentRating
      in: query
      description: "A related record's `contentRating` is any of these."
      schema: {type: array, items: {type: string}}
    collections.films.status:
      name: films.status
      in: query
      description: "A related record's `status` is any of these."
      schema: {type: array, items: {type: string}}
    collections.films.director:
      name: films.director
      in: query
      description: "A related record's `director` is any of these."
      schema: {type: array, items: {type: string}}
    collections.films.genres:
      name: films.genres
      in: query
      description: "A related record's `genres` is any of these."
      schema: {type: array, items: {type: string}}
    collections.films.titleType:
      name: films.titleType
      in: query
      description: "A related record's `titleType` is any of these."
      schema: {type: array, items: {type: string}}
    collections.films.tagline:
      name: films.tagline
      in: query
      description: "A related record's `tagline` is any of these."
      schema: {type: array, items: {type: string}}
    collections.films.alternativeTitles:
      name: films.alternativeTitles
      in: query
      description: "A related record's `alternativeTitles` is any of these."
      schema: {type: array, items: {type: string}}
    collections.films.countries:
      name: films.countries
      in: query
      description: "A related record's `countries` is any of these."
      schema: {type: array, items: {type: string}}
    collections.films.languages:
      name: films.languages
      in: query
      description: "A related record's `languages` is any of these."
      schema: {type: array, items: {type: string}}
    collections.films.keywords:
      name: films.keywords
      in: query
      description: "A related record's `keywords` is any of these."
      schema: {type: array, items: {type: string}}
    collections.films.budget:
      name: films.budget
      in: query
      description: "A related record's `budget` is any of these."
      schema: {type: array, items: {type: integer}}
    collections.films.gross:
      name: films.gross
      in: query
      description: "A related record's `gross` is any of these."
      schema: {type: array, items: {type: integer}}
    collections.films.voteCount:
      name: films.voteCount
      in: query
      description: "A related record's `voteCount` is any of these."
      schema: {type: array, items: {type: integer}}
    collections.films.tmdbId:
      name: films.tmdbId
      in: query
      description: "A related record's `tmdbId` is any of these."
      schema: {type: array, items: {type: integer}}
    collections.films.studioId:
      name: films.studioId
      in: query
      description: "A related record's `studioId` is any of these."
      schema: {type: array, items: {type: integer}}
    collections.films.characterCount:
      name: films.characterCount
      in: query
      description: "A related record's `characterCount` is any of these."
      schema: {type: array, items: {type: integer}}
    collections.films.castCount:
      name: films.castCount
      in: query
      description: "A related record's `castCount` is any of these."
      schema: {type: array, items: {type: integer}}
    collections.films.crewCount:
      name: films.crewCount
      in: query
      description: "A related record's `crewCount` is any of these."
      schema: {type: array, items: {type: integer}}
    collections.films.coStudioCount:
      name: films.coStudioCount
      in: query
      description: "A related record's `coStudioCount` is any of these."
      schema: {type: array, items: {type: integer}}
    collections.films.collectionCount:
      name: films.collectionCount
      in: query
      description: "A related record's `collectionCount` is any of these."
      schema: {type: array, items: {type: integer}}
    collections.films.version:
      name: films.version
      in: query
      description: "A related record's `version` is any of these."
      schema: {type: array, items: {type: integer}}
    collections.films.createdAt:
      name: films.createdAt
      in: query
      description: "A related record's `createdAt` is any of these."
      schema: {type: array, items: {type: string}}
    collections.films.updatedAt:
      name: films.updatedAt
      in: query
      description: "A related record's `updatedAt` is any of these."
      schema: {type: array, items: {type: string}}
    collection.films-link.position:
      name: link.position
      in: query
      description: "The link's `position` is any of these."
      schema: {type: array, items: {type: integer}}
    collection.films-films.link.position:
      name: films.link.position
      in: query
      description: "The link's `position` is any of these."
      schema: {type: array, items: {type: integer}}
    characters.rule:
      name: rule
      in: query
      description: "What happens to related records. `deny` applies to `films`. `nullify` applies to `films`. `noAction` applies to `films`. Elsewhere the catalog's rules apply."
      schema: {type: string, enum: [deny, nullify, noAction]}
    characters.rule-films:
      name: rule.films
      in: query
      description: "What happens across `character.films`, whatever `rule` says."
      schema: {type: string, enum: [nullify, deny, noAction]}
    characters.by:
      name: by
      in: query
      description: Also counts the records for each value of this field.
      schema: {type: string, enum: [id, name, voiceActor, aliases, filmCount, version, createdAt, updatedAt]}
    people.rule:
      name: rule
      in: query
      description: "What happens to related records. `deny` applies to `films`, `crewFilms`. `nullify` applies to `films`. `noAction` applies to `films`. Elsewhere the catalog's rules apply."
      schema: {type: string, enum: [deny, nullify, noAction]}
    people.rule-films:
      name: rule.films
      in: query
      description: "What happens across `person.films`, whatever `rule` says."
      schema: {type: string, enum: [nullify, deny, noAction]}
    people.rule-crewFilms:
      name: rule.crewFilms
      in: query
      description: "What happens across `person.crewFilms`, whatever `rule` says."
      schema: {type: string, enum: [nullify, deny, cascade, noAction]}
    people.by:
      name: by
      in: query
      description: Also counts the records for each value of this field.
      schema:
        type: string
        enum:
          - id
          - name
          - birthYear
          - imdbId
          - tmdbId
          - aliases
          - photoUrl
          - filmCount
          - crewFilmCount
          - version
          - createdAt
          - updatedAt
    collections.rule:
      name: rule
      in: query
      description: "What happens to related records. `deny` applies to `films`. `nullify` applies to `films`. `cascade` applies to nothing. `noAction` applies to `films`. Elsewhere the catalog's rules apply."
      schema: {type: string, enum: [deny, nullify, cascade, noAction]}
    collections.rule-films:
      name: rule.films
      in: query
      description: "What happens across `collection.films`, whatever `rule` says."
      schema: {type: string, enum: [nullify, deny, cascade, noAction]}
    collections.by:
      name: by
      in: query
      description: Also counts the records for each value of this field.
      schema: {type: string, enum: [id, name, filmCount, version, createdAt, updatedAt]}
    relationship:
      name: name
      in: path
      description: The relationship.
      schema:
        type: string
        enum:
          - studio.films
          - studio.coProductions
          - film.studio
          - film.characters
          - film.cast
          - film.artwork
          - film.crew
          - film.coStudios
          - film.collections
          - character.films
          - person.films
          - person.crewFilms
          - collection.films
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
    typedText:
      name: q
      in: query
      description: "What has been typed so far. The last word may be unfinished, and long words may have typos."
      schema: {type: string, maxLength: 1000}
      required: true
      example: story
    searchedResources:
      name: in
      in: query
      description: "The resources to search, separated by commas. With one, its filters, `fields` and `include` apply too."
      schema: {type: string}
    hitLimit:
      name: limit
      in: query
      description: "How many records to give; 10 unless given."
      schema: {type: integer, minimum: 1, maximum: 100}
    search.fields-studios:
      name: fields.studios
      in: query
      description: "The fields of studios to show besides `id`."
      schema: {type: string}
    search.fields-films:
      name: fields.films
      in: query
      description: "The fields of films to show besides `id`."
      schema: {type: string}
    search.fields-characters:
      name: fields.characters
      in: query
      description: "The fields of characters to show besides `id`."
      schema: {type: string}
    search.fields-people:
      name: fields.people
      in: query
      description: "The fields of people to show besides `id`."
      schema: {type: string}
    search.fields-collections:
      name: fields.collections
      in: query
      description: "The fields of collections to show besides `id`."
      schema: {type: string}
    after:
      name: after
      in: query
      description: "The last `seq` already seen. Without it the feed starts at the oldest change kept."
      schema: {type: integer, minimum: 0}
    Last-Event-ID:
      name: Last-Event-ID
      in: header
      description: "Where an event stream resumes, in place of `after`."
      schema: {type: string}
    resource:
      name: resource
      in: query
      description: Only changes to this kind of record.
      schema: {type: string, enum: [studios, films, characters, people, collections]}
    changedId:
      name: id
      in: query
      description: Only changes to records with this id.
      schema: {type: integer, minimum: 1}
    before:
      name: before
      in: query
      description: Only changesets with a lower id.
      schema: {type: integer, minimum: 1}
    afterChange:
      name: after
      in: query
      description: "The last `seq` already seen."
      schema: {type: integer, minimum: 0}
    skipConflicts:
      name: skipConflicts
      in: query
      description: "Undoes what later work has left alone, and reports the rest."
      schema: {type: boolean}
    map:
      name: map
      in: query
      description: "`COLUMN:field`, or `COLUMN:` to ignore it. The fields: title, originalTitle, releaseYear, releaseDate, imdbId, runtimeMinutes, rating, contentRating, status, director, overview, genres, titleType, tagline, alternativeTitles, countries, languages, keywords, budget, gross, voteCount, tmdbId, posterUrl, backdropUrl, character, voiceActor, studio, cast, crew, coStudios, collections, writer, composer, producer."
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
          - titleType
          - tagline
          - alternativeTitles
          - countries
          - languages
          - keywords
          - budget
          - gross
          - voteCount
          - tmdbId
          - posterUrl
          - backdropUrl
          - character
          - voiceActor
          - studio
          - cast
          - crew
          - coStudios
          - collections
          - writer
          - composer
          - producer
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
    ratingScale:
      name: ratingScale
      in: query
      description: "The best possible rating in the file, such as 5 or 100."
      schema: {type: integer, minimum: 1}
    split:
      name: split
      in: query
      description: "`COLUMN:,` splits a column's cells at that character, and `COLUMN:` never splits them."
      schema: {type: array, items: {type: string}}
    into:
      name: into
      in: query
      description: The resource that each row is a record of.
      schema: {type: string, enum: [studios, films, characters, people, collections]}
    keep:
      name: keep
      in: query
      description: Declares a field for each column that no field takes.
      schema: {type: boolean}
    create:
      name: create
      in: query
      description: "With `false`, rows that match nothing are only counted."
      schema: {type: boolean}
    only:
      name: only
      in: query
      description: "`field:value` or `COLUMN:value` takes only the rows that have the value."
      schema: {type: array, items: {type: string}}
    match:
      name: match
      in: query
      description: "`exact` keeps a row apart from a stored record that is spelt differently."
      schema: {type: string, enum: [loose, exact]}
    sheet: {name: sheet, in: query, description: The name or the number of a workbook's sheet., schema: {type: string}}
    separator:
      name: separator
      in: query
      description: "What separates the cells, such as `::` or `tab`."
      schema: {type: string}
    columns:
      name: columns
      in: query
      description: "The headers of a file that has none, separated by commas."
      schema: {type: string}
    raw:
      name: raw
      in: query
      description: "Takes texts as they are, as is right for a list that this API wrote."
      schema: {type: boolean}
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
