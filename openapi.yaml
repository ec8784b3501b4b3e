openapi: "3.1.0"
info:
  title: Marquee
  version: "0.3.0"
  description: "A film catalog: studios, films, characters, people, collections and the relationships between them. Later versions may add fields, values and routes."
servers: [{url: /}]
security: [{key: []}, {}]
tags:
  - {name: studios, description: A company that makes films.}
  - {name: films, description: A film.}
  - {name: characters, description: "A character, who may appear in several films."}
  - {name: people, description: Someone who acts in films or works on them.}
  - {name: collections, description: "Films in an order, such as a franchise or a programme."}
  - {name: ratings, description: What a user thinks of a film.}
  - {name: viewings, description: An entry in a user's diary.}
  - {name: watchlist, description: A film that a user means to see.}
  - {name: lists, description: Films that a user has put in an order.}
  - {name: relationships, description: Delete rules and bounds.}
  - {name: schema, description: "The catalog's own fields, resources and relationships."}
  - {name: history, description: "Who changed what, and undoing it."}
  - {name: catalog, description: The catalog as a whole.}
  - {name: pictures, description: Uploaded pictures.}
  - {name: lookup, description: Films and details from TMDB.}
  - {name: sync, description: Pulls and pushes of devices.}
  - {name: accounts, description: "Users, sessions and invitations."}
  - {name: server, description: The server itself.}
paths:
  /v1/studios:
    get:
      operationId: listStudios
      tags: [studios]
      summary: List studios
      parameters:
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/sort"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/StudioList"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: createStudio
      tags: [studios]
      summary: Create a studio
      description: "The body may hold related records, three deep. With a known `name` it updates that record instead, answers 200, and needs no other field."
      parameters:
        - $ref: "#/components/parameters/onConflict"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/StudioInput"}
            example: {name: Pixar, country: USA, foundedYear: 1986, aliases: [Pixar Animation Studios]}
      responses:
        "200": {$ref: "#/components/responses/StudioRecord"}
        "201": {$ref: "#/components/responses/StudioCreated"}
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
      parameters:
        - $ref: "#/components/parameters/all"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
      parameters:
        - $ref: "#/components/parameters/rule"
        - $ref: "#/components/parameters/rules"
        - $ref: "#/components/parameters/discard"
        - $ref: "#/components/parameters/all"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/Deleted"}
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
      parameters:
        - $ref: "#/components/parameters/by"
        - $ref: "#/components/parameters/countStudios.limit"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/StudioRecord"}
        "308": {$ref: "#/components/responses/Merged"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/StudioInput"}
            example: {name: Pixar, country: USA, foundedYear: 1986, aliases: [Pixar Animation Studios]}
      responses:
        "200": {$ref: "#/components/responses/StudioRecord"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/StudioInput"}, example: {country: USA}}}
      responses:
        "200": {$ref: "#/components/responses/StudioRecord"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/rule"
        - $ref: "#/components/parameters/rules"
        - $ref: "#/components/parameters/discard"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/Deleted"}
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
      description: The surest come first. At least one record of a pair meets the filters.
      parameters:
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/confidence"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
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
                  next: {type: [string, "null"], description: "The path of the next page, if there is one."}
                  total: {type: integer, format: int64, minimum: 0}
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
      parameters:
        - $ref: "#/components/parameters/mergeStudioDuplicates.confidence"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/MergedAll"}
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
      parameters:
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ids]
              properties:
                ids: {type: array, items: {type: integer, format: int64, minimum: 1}, minItems: 2, maxItems: 2}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [from]
              properties:
                from: {type: array, items: {type: integer, format: int64, minimum: 1}, minItems: 1, maxItems: 1000}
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
  "/v1/studios/{id}/split":
    post:
      operationId: splitStudio
      tags: [studios]
      summary: Split a studio in two
      description: "The new one has the same label, the fields in `set`, and the related records in `move`."
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                set: {$ref: "#/components/schemas/StudioInput"}
                move:
                  type: object
                  additionalProperties:
                    type: array
                    items: {type: integer, format: int64, minimum: 1}
                    maxItems: 10000
                  description: "Ids, by relationship."
              additionalProperties: false
            example: {set: {name: Another}}
      responses:
        "201":
          description: The new record.
          content: {application/json: {schema: {$ref: "#/components/schemas/Studio"}}}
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
  /v1/studios/synonyms:
    get:
      operationId: listStudioSynonyms
      tags: [studios]
      summary: List the synonyms of studios
      parameters: [{$ref: "#/components/parameters/pretty"}]
      responses:
        "200": {$ref: "#/components/responses/Synonyms"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: addStudioSynonyms
      tags: [studios]
      summary: Replace texts in studios
      description: "It rewrites the stored values, and later imports do the same."
      parameters:
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [field, from, into]
              properties: {field: {type: string}, from: {type: array, items: {type: string}}, into: {type: string}}
              additionalProperties: false
            example: {field: name, from: [Old], into: New}
      responses:
        "200": {$ref: "#/components/responses/AddedSynonyms"}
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
  /v1/studios/stats:
    get:
      operationId: getStudioStatistics
      tags: [studios]
      summary: "Group studios, and sum or average their numbers"
      description: A record counts once in each of its groups.
      parameters:
        - $ref: "#/components/parameters/getStudioStatistics.format"
        - $ref: "#/components/parameters/getStudioStatistics.limit"
        - $ref: "#/components/parameters/getStudioStatistics.by"
        - $ref: "#/components/parameters/timeZone"
        - $ref: "#/components/parameters/sum"
        - $ref: "#/components/parameters/avg"
        - $ref: "#/components/parameters/min"
        - $ref: "#/components/parameters/max"
        - $ref: "#/components/parameters/getStudioStatistics.sort"
        - $ref: "#/components/parameters/minCount"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200":
          description: The groups.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Statistics"}}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/sort"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/FilmList"}
        "308": {$ref: "#/components/responses/Merged"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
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
        "200": {$ref: "#/components/responses/FilmRecord"}
        "201": {$ref: "#/components/responses/FilmCreated"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/otherId"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/otherId"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/sort"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/FilmList"}
        "308": {$ref: "#/components/responses/Merged"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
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
        "200": {$ref: "#/components/responses/FilmRecord"}
        "201": {$ref: "#/components/responses/FilmCreated"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/otherId"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/otherId"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
      parameters:
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/sort"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/FilmList"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: createFilm
      tags: [films]
      summary: Create a film
      description: "The body may hold related records, three deep. With a known `imdbId` it updates that record instead, answers 200, and needs no other field. With a known `tmdbId` it updates that record instead, answers 200, and needs no other field. With a known `tmdbSeriesId` it updates that record instead, answers 200, and needs no other field. With a known `letterboxdId` it updates that record instead, answers 200, and needs no other field."
      parameters:
        - $ref: "#/components/parameters/onConflict"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
        "200": {$ref: "#/components/responses/FilmRecord"}
        "201": {$ref: "#/components/responses/FilmCreated"}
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
      parameters:
        - $ref: "#/components/parameters/all"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
      parameters:
        - $ref: "#/components/parameters/deleteFilms.rule"
        - $ref: "#/components/parameters/deleteFilms.rules"
        - $ref: "#/components/parameters/discard"
        - $ref: "#/components/parameters/all"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/Deleted"}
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
      parameters:
        - $ref: "#/components/parameters/countFilms.by"
        - $ref: "#/components/parameters/countStudios.limit"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/FilmRecord"}
        "308": {$ref: "#/components/responses/Merged"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
        "200": {$ref: "#/components/responses/FilmRecord"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/FilmInput"}, example: {originalTitle: Toy Story}}
      responses:
        "200": {$ref: "#/components/responses/FilmRecord"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/deleteFilms.rule"
        - $ref: "#/components/parameters/deleteFilms.rules"
        - $ref: "#/components/parameters/discard"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/Deleted"}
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
      description: The surest come first. At least one record of a pair meets the filters.
      parameters:
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/confidence"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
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
                  next: {type: [string, "null"], description: "The path of the next page, if there is one."}
                  total: {type: integer, format: int64, minimum: 0}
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
      parameters:
        - $ref: "#/components/parameters/mergeStudioDuplicates.confidence"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/MergedAll"}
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
      parameters:
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ids]
              properties:
                ids: {type: array, items: {type: integer, format: int64, minimum: 1}, minItems: 2, maxItems: 2}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [from]
              properties:
                from: {type: array, items: {type: integer, format: int64, minimum: 1}, minItems: 1, maxItems: 1000}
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
  "/v1/films/{id}/split":
    post:
      operationId: splitFilm
      tags: [films]
      summary: Split a film in two
      description: "The new one has the same label, the fields in `set`, and the related records in `move`."
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                set: {$ref: "#/components/schemas/FilmInput"}
                move:
                  type: object
                  additionalProperties:
                    type: array
                    items: {type: integer, format: int64, minimum: 1}
                    maxItems: 10000
                  description: "Ids, by relationship."
              additionalProperties: false
            example: {set: {}}
      responses:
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
  /v1/films/synonyms:
    get:
      operationId: listFilmSynonyms
      tags: [films]
      summary: List the synonyms of films
      parameters: [{$ref: "#/components/parameters/pretty"}]
      responses:
        "200": {$ref: "#/components/responses/Synonyms"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: addFilmSynonyms
      tags: [films]
      summary: Replace texts in films
      description: "It rewrites the stored values, and later imports do the same."
      parameters:
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [field, from, into]
              properties: {field: {type: string}, from: {type: array, items: {type: string}}, into: {type: string}}
              additionalProperties: false
            example: {field: title, from: [Old], into: New}
      responses:
        "200": {$ref: "#/components/responses/AddedSynonyms"}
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
  /v1/films/stats:
    get:
      operationId: getFilmStatistics
      tags: [films]
      summary: "Group films, and sum or average their numbers"
      description: A record counts once in each of its groups.
      parameters:
        - $ref: "#/components/parameters/getStudioStatistics.format"
        - $ref: "#/components/parameters/getStudioStatistics.limit"
        - $ref: "#/components/parameters/getStudioStatistics.by"
        - $ref: "#/components/parameters/timeZone"
        - $ref: "#/components/parameters/sum"
        - $ref: "#/components/parameters/avg"
        - $ref: "#/components/parameters/min"
        - $ref: "#/components/parameters/max"
        - $ref: "#/components/parameters/getStudioStatistics.sort"
        - $ref: "#/components/parameters/minCount"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200":
          description: The groups.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Statistics"}}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/StudioRecord"}
        "308": {$ref: "#/components/responses/Merged"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/StudioInput"}]}
            example: {name: Pixar, country: USA, foundedYear: 1986, aliases: [Pixar Animation Studios]}
      responses:
        "200": {$ref: "#/components/responses/StudioRecord"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/sort"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/CharacterList"}
        "308": {$ref: "#/components/responses/Merged"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/CharacterInput"}]}
            example:
              name: Woody
              voiceActor: Tom Hanks
              description: A pull-string cowboy doll.
              aliases: [Sheriff Woody]
      responses:
        "200": {$ref: "#/components/responses/CharacterRecord"}
        "201": {$ref: "#/components/responses/CharacterCreated"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/CharacterInput"}]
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/otherId"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/otherId"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/sort"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/PersonList"}
        "308": {$ref: "#/components/responses/Merged"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/PersonInput"}]}
            example:
              name: Tom Hanks
              birthYear: 1956
              imdbId: nm0000158
              tmdbId: 31
              aliases: [Thomas Jeffrey Hanks]
              biography: An American actor.
              photoUrl: "https://example.com/portrait.jpg"
      responses:
        "200": {$ref: "#/components/responses/PersonRecord"}
        "201": {$ref: "#/components/responses/PersonCreated"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/PersonInput"}]}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/otherId"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/otherId"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/ArtworkRecord"}
        "308": {$ref: "#/components/responses/Merged"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ArtworkInput"}
            example: {posterUrl: "https://example.com/poster.jpg", backdropUrl: "https://example.com/backdrop.jpg"}
      responses:
        "200": {$ref: "#/components/responses/ArtworkRecord"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/sort"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/PersonList"}
        "308": {$ref: "#/components/responses/Merged"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/PersonInput"}]}
            example:
              name: Tom Hanks
              birthYear: 1956
              imdbId: nm0000158
              tmdbId: 31
              aliases: [Thomas Jeffrey Hanks]
              biography: An American actor.
              photoUrl: "https://example.com/portrait.jpg"
      responses:
        "200": {$ref: "#/components/responses/PersonRecord"}
        "201": {$ref: "#/components/responses/PersonCreated"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/PersonInput"}]}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/otherId"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/otherId"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/sort"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/StudioList"}
        "308": {$ref: "#/components/responses/Merged"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/StudioInput"}]}
            example: {name: Pixar, country: USA, foundedYear: 1986, aliases: [Pixar Animation Studios]}
      responses:
        "200": {$ref: "#/components/responses/StudioRecord"}
        "201": {$ref: "#/components/responses/StudioCreated"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/StudioInput"}]}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/otherId"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/otherId"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
  "/v1/films/{id}/series":
    get:
      operationId: getFilmSeries
      tags: [films]
      summary: Read a film's series
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/FilmRecord"}
        "308": {$ref: "#/components/responses/Merged"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    put:
      operationId: setFilmSeries
      tags: [films]
      summary: Set a film's series
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
            example: {id: 2}
      responses:
        "200": {$ref: "#/components/responses/FilmRecord"}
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
      operationId: clearFilmSeries
      tags: [films]
      summary: Unlink a film's series
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
  "/v1/films/{id}/episodes":
    get:
      operationId: listFilmEpisodes
      tags: [films]
      summary: List a film's episodes
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/sort"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/FilmList"}
        "308": {$ref: "#/components/responses/Merged"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: addToFilmEpisodes
      tags: [films]
      summary: Add to a film's episodes
      description: "An id links that record. An object is matched, or else created."
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
            example: {id: 2}
      responses:
        "200": {$ref: "#/components/responses/FilmRecord"}
        "201": {$ref: "#/components/responses/FilmCreated"}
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
      operationId: replaceFilmEpisodes
      tags: [films]
      summary: Replace a film's episodes
      description: "Records that are left out are unlinked, not deleted."
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
            example: [2, 3]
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
  "/v1/films/{id}/episodes/{otherId}":
    put:
      operationId: linkFilmEpisodes
      tags: [films]
      summary: Link a film to a film
      description: Linking again changes only the attributes given.
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/otherId"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
      operationId: unlinkFilmEpisodes
      tags: [films]
      summary: Unlink a film from a film
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/otherId"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/sort"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/CollectionList"}
        "308": {$ref: "#/components/responses/Merged"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/CollectionInput"}]
            example: {name: Toy Story, description: Andy's toys.}
      responses:
        "200": {$ref: "#/components/responses/CollectionRecord"}
        "201": {$ref: "#/components/responses/CollectionCreated"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/CollectionInput"}]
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/otherId"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/otherId"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
  "/v1/films/{id}/ratings":
    get:
      operationId: listFilmRatings
      tags: [films]
      summary: List a film's ratings
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/sort"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/RatingList"}
        "308": {$ref: "#/components/responses/Merged"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  "/v1/films/{id}/viewings":
    get:
      operationId: listFilmViewings
      tags: [films]
      summary: List a film's viewings
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/sort"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/ViewingList"}
        "308": {$ref: "#/components/responses/Merged"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  "/v1/films/{id}/watchlist":
    get:
      operationId: listFilmWatchlist
      tags: [films]
      summary: List a film's watchlist
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/sort"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/WatchlistEntryList"}
        "308": {$ref: "#/components/responses/Merged"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  "/v1/films/{id}/lists":
    get:
      operationId: listFilmLists
      tags: [films]
      summary: List a film's lists
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/sort"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/ListList"}
        "308": {$ref: "#/components/responses/Merged"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  /v1/characters:
    get:
      operationId: listCharacters
      tags: [characters]
      summary: List characters
      parameters:
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/sort"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/CharacterList"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: createCharacter
      tags: [characters]
      summary: Create a character
      description: "The body may hold related records, three deep."
      parameters:
        - $ref: "#/components/parameters/onConflict"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
        "201": {$ref: "#/components/responses/CharacterCreated"}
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
      parameters:
        - $ref: "#/components/parameters/all"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
      parameters:
        - $ref: "#/components/parameters/deleteCharacters.rule"
        - $ref: "#/components/parameters/deleteCharacters.rules"
        - $ref: "#/components/parameters/discard"
        - $ref: "#/components/parameters/all"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/Deleted"}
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
      parameters:
        - $ref: "#/components/parameters/countCharacters.by"
        - $ref: "#/components/parameters/countStudios.limit"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/CharacterRecord"}
        "308": {$ref: "#/components/responses/Merged"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
        "200": {$ref: "#/components/responses/CharacterRecord"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json: {schema: {$ref: "#/components/schemas/CharacterInput"}, example: {voiceActor: Tom Hanks}}
      responses:
        "200": {$ref: "#/components/responses/CharacterRecord"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/deleteCharacters.rule"
        - $ref: "#/components/parameters/deleteCharacters.rules"
        - $ref: "#/components/parameters/discard"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/Deleted"}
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
      description: The surest come first. At least one record of a pair meets the filters.
      parameters:
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/confidence"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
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
                              - $ref: "#/components/schemas/WholeCharacter"
                              - $ref: "#/components/schemas/Character"
                        confidence: {type: string, enum: [possible, likely, certain]}
                        reasons: {type: array, items: {type: string}}
                  next: {type: [string, "null"], description: "The path of the next page, if there is one."}
                  total: {type: integer, format: int64, minimum: 0}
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
      parameters:
        - $ref: "#/components/parameters/mergeStudioDuplicates.confidence"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/MergedAll"}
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
      parameters:
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ids]
              properties:
                ids: {type: array, items: {type: integer, format: int64, minimum: 1}, minItems: 2, maxItems: 2}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [from]
              properties:
                from: {type: array, items: {type: integer, format: int64, minimum: 1}, minItems: 1, maxItems: 1000}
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
  "/v1/characters/{id}/split":
    post:
      operationId: splitCharacter
      tags: [characters]
      summary: Split a character in two
      description: "The new one has the same label, the fields in `set`, and the related records in `move`."
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                set: {$ref: "#/components/schemas/CharacterInput"}
                move:
                  type: object
                  additionalProperties:
                    type: array
                    items: {type: integer, format: int64, minimum: 1}
                    maxItems: 10000
                  description: "Ids, by relationship."
              additionalProperties: false
            example: {set: {}}
      responses:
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
  /v1/characters/synonyms:
    get:
      operationId: listCharacterSynonyms
      tags: [characters]
      summary: List the synonyms of characters
      parameters: [{$ref: "#/components/parameters/pretty"}]
      responses:
        "200": {$ref: "#/components/responses/Synonyms"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: addCharacterSynonyms
      tags: [characters]
      summary: Replace texts in characters
      description: "It rewrites the stored values, and later imports do the same."
      parameters:
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [field, from, into]
              properties: {field: {type: string}, from: {type: array, items: {type: string}}, into: {type: string}}
              additionalProperties: false
            example: {field: name, from: [Old], into: New}
      responses:
        "200": {$ref: "#/components/responses/AddedSynonyms"}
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
  /v1/characters/stats:
    get:
      operationId: getCharacterStatistics
      tags: [characters]
      summary: "Group characters, and sum or average their numbers"
      description: A record counts once in each of its groups.
      parameters:
        - $ref: "#/components/parameters/getStudioStatistics.format"
        - $ref: "#/components/parameters/getStudioStatistics.limit"
        - $ref: "#/components/parameters/getStudioStatistics.by"
        - $ref: "#/components/parameters/timeZone"
        - $ref: "#/components/parameters/sum"
        - $ref: "#/components/parameters/avg"
        - $ref: "#/components/parameters/min"
        - $ref: "#/components/parameters/max"
        - $ref: "#/components/parameters/getStudioStatistics.sort"
        - $ref: "#/components/parameters/minCount"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200":
          description: The groups.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Statistics"}}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/sort"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/FilmList"}
        "308": {$ref: "#/components/responses/Merged"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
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
        "200": {$ref: "#/components/responses/FilmRecord"}
        "201": {$ref: "#/components/responses/FilmCreated"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/otherId"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/otherId"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
      parameters:
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/sort"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/PersonList"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: createPerson
      tags: [people]
      summary: Create a person
      description: "The body may hold related records, three deep. With a known `imdbId` it updates that record instead, answers 200, and needs no other field. With a known `tmdbId` it updates that record instead, answers 200, and needs no other field."
      parameters:
        - $ref: "#/components/parameters/onConflict"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
        "200": {$ref: "#/components/responses/PersonRecord"}
        "201": {$ref: "#/components/responses/PersonCreated"}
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
      parameters:
        - $ref: "#/components/parameters/all"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
      parameters:
        - $ref: "#/components/parameters/deletePeople.rule"
        - $ref: "#/components/parameters/deletePeople.rules"
        - $ref: "#/components/parameters/discard"
        - $ref: "#/components/parameters/all"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/Deleted"}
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
      parameters:
        - $ref: "#/components/parameters/countPeople.by"
        - $ref: "#/components/parameters/countStudios.limit"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/PersonRecord"}
        "308": {$ref: "#/components/responses/Merged"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
        "200": {$ref: "#/components/responses/PersonRecord"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/PersonInput"}, example: {birthYear: 1956}}}
      responses:
        "200": {$ref: "#/components/responses/PersonRecord"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/deletePeople.rule"
        - $ref: "#/components/parameters/deletePeople.rules"
        - $ref: "#/components/parameters/discard"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/Deleted"}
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
      description: The surest come first. At least one record of a pair meets the filters.
      parameters:
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/confidence"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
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
                  next: {type: [string, "null"], description: "The path of the next page, if there is one."}
                  total: {type: integer, format: int64, minimum: 0}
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
      parameters:
        - $ref: "#/components/parameters/mergeStudioDuplicates.confidence"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/MergedAll"}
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
      parameters:
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ids]
              properties:
                ids: {type: array, items: {type: integer, format: int64, minimum: 1}, minItems: 2, maxItems: 2}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [from]
              properties:
                from: {type: array, items: {type: integer, format: int64, minimum: 1}, minItems: 1, maxItems: 1000}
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
  "/v1/people/{id}/split":
    post:
      operationId: splitPerson
      tags: [people]
      summary: Split a person in two
      description: "The new one has the same label, the fields in `set`, and the related records in `move`."
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                set: {$ref: "#/components/schemas/PersonInput"}
                move:
                  type: object
                  additionalProperties:
                    type: array
                    items: {type: integer, format: int64, minimum: 1}
                    maxItems: 10000
                  description: "Ids, by relationship."
              additionalProperties: false
            example: {set: {}}
      responses:
        "201":
          description: The new record.
          content: {application/json: {schema: {$ref: "#/components/schemas/Person"}}}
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
  /v1/people/synonyms:
    get:
      operationId: listPersonSynonyms
      tags: [people]
      summary: List the synonyms of people
      parameters: [{$ref: "#/components/parameters/pretty"}]
      responses:
        "200": {$ref: "#/components/responses/Synonyms"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: addPersonSynonyms
      tags: [people]
      summary: Replace texts in people
      description: "It rewrites the stored values, and later imports do the same."
      parameters:
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [field, from, into]
              properties: {field: {type: string}, from: {type: array, items: {type: string}}, into: {type: string}}
              additionalProperties: false
            example: {field: name, from: [Old], into: New}
      responses:
        "200": {$ref: "#/components/responses/AddedSynonyms"}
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
  /v1/people/stats:
    get:
      operationId: getPersonStatistics
      tags: [people]
      summary: "Group people, and sum or average their numbers"
      description: A record counts once in each of its groups.
      parameters:
        - $ref: "#/components/parameters/getStudioStatistics.format"
        - $ref: "#/components/parameters/getStudioStatistics.limit"
        - $ref: "#/components/parameters/getStudioStatistics.by"
        - $ref: "#/components/parameters/timeZone"
        - $ref: "#/components/parameters/sum"
        - $ref: "#/components/parameters/avg"
        - $ref: "#/components/parameters/min"
        - $ref: "#/components/parameters/max"
        - $ref: "#/components/parameters/getStudioStatistics.sort"
        - $ref: "#/components/parameters/minCount"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200":
          description: The groups.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Statistics"}}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/sort"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/FilmList"}
        "308": {$ref: "#/components/responses/Merged"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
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
        "200": {$ref: "#/components/responses/FilmRecord"}
        "201": {$ref: "#/components/responses/FilmCreated"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/otherId"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/otherId"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/sort"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/FilmList"}
        "308": {$ref: "#/components/responses/Merged"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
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
        "200": {$ref: "#/components/responses/FilmRecord"}
        "201": {$ref: "#/components/responses/FilmCreated"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/otherId"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/otherId"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
      parameters:
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/sort"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/CollectionList"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: createCollection
      tags: [collections]
      summary: Create a collection
      description: "The body may hold related records, three deep. With a known `name` it updates that record instead, answers 200, and needs no other field."
      parameters:
        - $ref: "#/components/parameters/onConflict"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CollectionInput"}
            example: {name: Toy Story, description: Andy's toys.}
      responses:
        "200": {$ref: "#/components/responses/CollectionRecord"}
        "201": {$ref: "#/components/responses/CollectionCreated"}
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
      parameters:
        - $ref: "#/components/parameters/all"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
      parameters:
        - $ref: "#/components/parameters/deleteCollections.rule"
        - $ref: "#/components/parameters/deleteCollections.rules"
        - $ref: "#/components/parameters/discard"
        - $ref: "#/components/parameters/all"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/Deleted"}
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
      parameters:
        - $ref: "#/components/parameters/countCollections.by"
        - $ref: "#/components/parameters/countStudios.limit"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/CollectionRecord"}
        "308": {$ref: "#/components/responses/Merged"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CollectionInput"}
            example: {name: Toy Story, description: Andy's toys.}
      responses:
        "200": {$ref: "#/components/responses/CollectionRecord"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/CollectionInput"}
            example: {description: Andy's toys.}
      responses:
        "200": {$ref: "#/components/responses/CollectionRecord"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/deleteCollections.rule"
        - $ref: "#/components/parameters/deleteCollections.rules"
        - $ref: "#/components/parameters/discard"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/Deleted"}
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
      description: The surest come first. At least one record of a pair meets the filters.
      parameters:
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/confidence"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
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
                              - $ref: "#/components/schemas/WholeCollection"
                              - $ref: "#/components/schemas/Collection"
                        confidence: {type: string, enum: [possible, likely, certain]}
                        reasons: {type: array, items: {type: string}}
                  next: {type: [string, "null"], description: "The path of the next page, if there is one."}
                  total: {type: integer, format: int64, minimum: 0}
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
      parameters:
        - $ref: "#/components/parameters/mergeStudioDuplicates.confidence"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/MergedAll"}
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
      parameters:
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ids]
              properties:
                ids: {type: array, items: {type: integer, format: int64, minimum: 1}, minItems: 2, maxItems: 2}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [from]
              properties:
                from: {type: array, items: {type: integer, format: int64, minimum: 1}, minItems: 1, maxItems: 1000}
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
  "/v1/collections/{id}/split":
    post:
      operationId: splitCollection
      tags: [collections]
      summary: Split a collection in two
      description: "The new one has the same label, the fields in `set`, and the related records in `move`."
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                set: {$ref: "#/components/schemas/CollectionInput"}
                move:
                  type: object
                  additionalProperties:
                    type: array
                    items: {type: integer, format: int64, minimum: 1}
                    maxItems: 10000
                  description: "Ids, by relationship."
              additionalProperties: false
            example: {set: {name: Another}}
      responses:
        "201":
          description: The new record.
          content: {application/json: {schema: {$ref: "#/components/schemas/Collection"}}}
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
  /v1/collections/synonyms:
    get:
      operationId: listCollectionSynonyms
      tags: [collections]
      summary: List the synonyms of collections
      parameters: [{$ref: "#/components/parameters/pretty"}]
      responses:
        "200": {$ref: "#/components/responses/Synonyms"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: addCollectionSynonyms
      tags: [collections]
      summary: Replace texts in collections
      description: "It rewrites the stored values, and later imports do the same."
      parameters:
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [field, from, into]
              properties: {field: {type: string}, from: {type: array, items: {type: string}}, into: {type: string}}
              additionalProperties: false
            example: {field: name, from: [Old], into: New}
      responses:
        "200": {$ref: "#/components/responses/AddedSynonyms"}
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
  /v1/collections/stats:
    get:
      operationId: getCollectionStatistics
      tags: [collections]
      summary: "Group collections, and sum or average their numbers"
      description: A record counts once in each of its groups.
      parameters:
        - $ref: "#/components/parameters/getStudioStatistics.format"
        - $ref: "#/components/parameters/getStudioStatistics.limit"
        - $ref: "#/components/parameters/getStudioStatistics.by"
        - $ref: "#/components/parameters/timeZone"
        - $ref: "#/components/parameters/sum"
        - $ref: "#/components/parameters/avg"
        - $ref: "#/components/parameters/min"
        - $ref: "#/components/parameters/max"
        - $ref: "#/components/parameters/getStudioStatistics.sort"
        - $ref: "#/components/parameters/minCount"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200":
          description: The groups.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Statistics"}}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/sort"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/FilmList"}
        "308": {$ref: "#/components/responses/Merged"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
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
        "200": {$ref: "#/components/responses/FilmRecord"}
        "201": {$ref: "#/components/responses/FilmCreated"}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/otherId"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/otherId"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
  /v1/ratings:
    get:
      operationId: listRatings
      tags: [ratings]
      summary: List ratings
      parameters:
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/sort"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/RatingList"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: createRating
      tags: [ratings]
      summary: Create a rating
      description: "The body may hold related records, three deep. With a known `filmId` it updates that record instead, answers 200, and needs no other field."
      parameters:
        - $ref: "#/components/parameters/onConflict"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/RatingInput"}
            example: {score: 9, liked: true, review: Still perfect., ratedOn: "2026-12-24", filmId: 1, shared: false}
      responses:
        "200": {$ref: "#/components/responses/RatingRecord"}
        "201": {$ref: "#/components/responses/RatingCreated"}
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
      operationId: updateRatings
      tags: [ratings]
      summary: Change all ratings that match
      parameters:
        - $ref: "#/components/parameters/all"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/RatingInput"}, example: {liked: true}}}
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
      operationId: deleteRatings
      tags: [ratings]
      summary: Delete all ratings that match
      parameters:
        - $ref: "#/components/parameters/discard"
        - $ref: "#/components/parameters/all"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/Deleted"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  /v1/ratings/count:
    get:
      operationId: countRatings
      tags: [ratings]
      summary: Count ratings
      parameters:
        - $ref: "#/components/parameters/countRatings.by"
        - $ref: "#/components/parameters/countStudios.limit"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {description: The count., content: {application/json: {schema: {$ref: "#/components/schemas/Count"}}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  "/v1/ratings/{id}":
    get:
      operationId: getRating
      tags: [ratings]
      summary: Read a rating
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/RatingRecord"}
        "308": {$ref: "#/components/responses/Merged"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    put:
      operationId: replaceRating
      tags: [ratings]
      summary: Replace a rating
      description: "Fields that are left out become unset, or get their defaults. Those that the catalog has added stay. Relationships that are named are replaced."
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/RatingInput"}
            example: {score: 9, liked: true, review: Still perfect., ratedOn: "2026-12-24", filmId: 1, shared: false}
      responses:
        "200": {$ref: "#/components/responses/RatingRecord"}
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
      operationId: updateRating
      tags: [ratings]
      summary: Change a rating
      description: "A merge patch: what is left out stays, and `null` clears. Relationships that are named are replaced."
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/RatingInput"}, example: {liked: true}}}
      responses:
        "200": {$ref: "#/components/responses/RatingRecord"}
        "204": {$ref: "#/components/responses/Unshared"}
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
      operationId: deleteRating
      tags: [ratings]
      summary: Delete a rating
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/discard"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/Deleted"}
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
  /v1/ratings/duplicates:
    get:
      operationId: findRatingDuplicates
      tags: [ratings]
      summary: Find duplicates among ratings
      description: The surest come first. At least one record of a pair meets the filters.
      parameters:
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/confidence"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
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
                            anyOf: [{$ref: "#/components/schemas/WholeRating"}, {$ref: "#/components/schemas/Rating"}]
                        confidence: {type: string, enum: [possible, likely, certain]}
                        reasons: {type: array, items: {type: string}}
                  next: {type: [string, "null"], description: "The path of the next page, if there is one."}
                  total: {type: integer, format: int64, minimum: 0}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  /v1/ratings/duplicates/merge:
    post:
      operationId: mergeRatingDuplicates
      tags: [ratings]
      summary: Merge all duplicates among ratings
      description: "Each group goes into its oldest record, unless it disagrees within itself or cannot be merged."
      parameters:
        - $ref: "#/components/parameters/mergeStudioDuplicates.confidence"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/MergedAll"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  /v1/ratings/duplicates/dismiss:
    post:
      operationId: dismissRatingDuplicates
      tags: [ratings]
      summary: Say that two ratings differ
      parameters:
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ids]
              properties:
                ids: {type: array, items: {type: integer, format: int64, minimum: 1}, minItems: 2, maxItems: 2}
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
  "/v1/ratings/{id}/merge":
    post:
      operationId: mergeRating
      tags: [ratings]
      summary: Merge other ratings into one
      description: "It keeps its values, and takes over their links, their lists and the values that it lacks."
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [from]
              properties:
                from: {type: array, items: {type: integer, format: int64, minimum: 1}, minItems: 1, maxItems: 1000}
                set: {$ref: "#/components/schemas/RatingInput"}
              additionalProperties: false
            example: {from: [2]}
      responses:
        "200":
          description: "The record, and what it could not keep."
          content:
            application/json:
              schema: {allOf: [{$ref: "#/components/schemas/Rating"}, {$ref: "#/components/schemas/MergeLosses"}]}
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
  "/v1/ratings/{id}/split":
    post:
      operationId: splitRating
      tags: [ratings]
      summary: Split a rating in two
      description: "The new one has the same label, the fields in `set`, and the related records in `move`."
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                set: {$ref: "#/components/schemas/RatingInput"}
                move:
                  type: object
                  additionalProperties:
                    type: array
                    items: {type: integer, format: int64, minimum: 1}
                    maxItems: 10000
                  description: "Ids, by relationship."
              additionalProperties: false
            example: {set: {filmId: 1}}
      responses:
        "201":
          description: The new record.
          content: {application/json: {schema: {$ref: "#/components/schemas/Rating"}}}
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
  /v1/ratings/stats:
    get:
      operationId: getRatingStatistics
      tags: [ratings]
      summary: "Group ratings, and sum or average their numbers"
      description: A record counts once in each of its groups.
      parameters:
        - $ref: "#/components/parameters/getStudioStatistics.format"
        - $ref: "#/components/parameters/getStudioStatistics.limit"
        - $ref: "#/components/parameters/getStudioStatistics.by"
        - $ref: "#/components/parameters/timeZone"
        - $ref: "#/components/parameters/sum"
        - $ref: "#/components/parameters/avg"
        - $ref: "#/components/parameters/min"
        - $ref: "#/components/parameters/max"
        - $ref: "#/components/parameters/getStudioStatistics.sort"
        - $ref: "#/components/parameters/minCount"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200":
          description: The groups.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Statistics"}}
            text/csv: {schema: {type: string}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  "/v1/ratings/{id}/film":
    get:
      operationId: getRatingFilm
      tags: [ratings]
      summary: Read a rating's film
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/FilmRecord"}
        "308": {$ref: "#/components/responses/Merged"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    put:
      operationId: setRatingFilm
      tags: [ratings]
      summary: Set a rating's film
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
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
        "200": {$ref: "#/components/responses/FilmRecord"}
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
      operationId: clearRatingFilm
      tags: [ratings]
      summary: Unlink a rating's film
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
  "/v1/ratings/{id}/user":
    get:
      operationId: getRatingUser
      tags: [ratings]
      summary: Read a rating's user
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/UserRecord"}
        "308": {$ref: "#/components/responses/Merged"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  /v1/viewings:
    get:
      operationId: listViewings
      tags: [viewings]
      summary: List viewings
      parameters:
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/sort"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/ViewingList"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: createViewing
      tags: [viewings]
      summary: Create a viewing
      description: "The body may hold related records, three deep."
      parameters:
        - $ref: "#/components/parameters/onConflict"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ViewingInput"}
            example:
              watchedOn: "2026-12-24"
              rewatch: false
              score: 9
              tags: [cinema]
              note: With the children.
              filmId: 1
              shared: false
      responses:
        "201": {$ref: "#/components/responses/ViewingCreated"}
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
      operationId: updateViewings
      tags: [viewings]
      summary: Change all viewings that match
      parameters:
        - $ref: "#/components/parameters/all"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/ViewingInput"}, example: {rewatch: false}}}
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
      operationId: deleteViewings
      tags: [viewings]
      summary: Delete all viewings that match
      parameters:
        - $ref: "#/components/parameters/discard"
        - $ref: "#/components/parameters/all"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/Deleted"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  /v1/viewings/count:
    get:
      operationId: countViewings
      tags: [viewings]
      summary: Count viewings
      parameters:
        - $ref: "#/components/parameters/countViewings.by"
        - $ref: "#/components/parameters/countStudios.limit"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {description: The count., content: {application/json: {schema: {$ref: "#/components/schemas/Count"}}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  "/v1/viewings/{id}":
    get:
      operationId: getViewing
      tags: [viewings]
      summary: Read a viewing
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/ViewingRecord"}
        "308": {$ref: "#/components/responses/Merged"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    put:
      operationId: replaceViewing
      tags: [viewings]
      summary: Replace a viewing
      description: "Fields that are left out become unset, or get their defaults. Those that the catalog has added stay. Relationships that are named are replaced."
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ViewingInput"}
            example:
              watchedOn: "2026-12-24"
              rewatch: false
              score: 9
              tags: [cinema]
              note: With the children.
              filmId: 1
              shared: false
      responses:
        "200": {$ref: "#/components/responses/ViewingRecord"}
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
      operationId: updateViewing
      tags: [viewings]
      summary: Change a viewing
      description: "A merge patch: what is left out stays, and `null` clears. Relationships that are named are replaced."
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/ViewingInput"}, example: {rewatch: false}}}
      responses:
        "200": {$ref: "#/components/responses/ViewingRecord"}
        "204": {$ref: "#/components/responses/Unshared"}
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
      operationId: deleteViewing
      tags: [viewings]
      summary: Delete a viewing
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/discard"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/Deleted"}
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
  /v1/viewings/duplicates:
    get:
      operationId: findViewingDuplicates
      tags: [viewings]
      summary: Find duplicates among viewings
      description: The surest come first. At least one record of a pair meets the filters.
      parameters:
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/confidence"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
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
                            anyOf: [{$ref: "#/components/schemas/WholeViewing"}, {$ref: "#/components/schemas/Viewing"}]
                        confidence: {type: string, enum: [possible, likely, certain]}
                        reasons: {type: array, items: {type: string}}
                  next: {type: [string, "null"], description: "The path of the next page, if there is one."}
                  total: {type: integer, format: int64, minimum: 0}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  /v1/viewings/duplicates/merge:
    post:
      operationId: mergeViewingDuplicates
      tags: [viewings]
      summary: Merge all duplicates among viewings
      description: "Each group goes into its oldest record, unless it disagrees within itself or cannot be merged."
      parameters:
        - $ref: "#/components/parameters/mergeStudioDuplicates.confidence"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/MergedAll"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  /v1/viewings/duplicates/dismiss:
    post:
      operationId: dismissViewingDuplicates
      tags: [viewings]
      summary: Say that two viewings differ
      parameters:
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ids]
              properties:
                ids: {type: array, items: {type: integer, format: int64, minimum: 1}, minItems: 2, maxItems: 2}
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
  "/v1/viewings/{id}/merge":
    post:
      operationId: mergeViewing
      tags: [viewings]
      summary: Merge other viewings into one
      description: "It keeps its values, and takes over their links, their lists and the values that it lacks."
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [from]
              properties:
                from: {type: array, items: {type: integer, format: int64, minimum: 1}, minItems: 1, maxItems: 1000}
                set: {$ref: "#/components/schemas/ViewingInput"}
              additionalProperties: false
            example: {from: [2]}
      responses:
        "200":
          description: "The record, and what it could not keep."
          content:
            application/json:
              schema: {allOf: [{$ref: "#/components/schemas/Viewing"}, {$ref: "#/components/schemas/MergeLosses"}]}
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
  "/v1/viewings/{id}/split":
    post:
      operationId: splitViewing
      tags: [viewings]
      summary: Split a viewing in two
      description: "The new one has the same label, the fields in `set`, and the related records in `move`."
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                set: {$ref: "#/components/schemas/ViewingInput"}
                move:
                  type: object
                  additionalProperties:
                    type: array
                    items: {type: integer, format: int64, minimum: 1}
                    maxItems: 10000
                  description: "Ids, by relationship."
              additionalProperties: false
            example: {set: {filmId: 1}}
      responses:
        "201":
          description: The new record.
          content: {application/json: {schema: {$ref: "#/components/schemas/Viewing"}}}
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
  /v1/viewings/stats:
    get:
      operationId: getViewingStatistics
      tags: [viewings]
      summary: "Group viewings, and sum or average their numbers"
      description: A record counts once in each of its groups.
      parameters:
        - $ref: "#/components/parameters/getStudioStatistics.format"
        - $ref: "#/components/parameters/getStudioStatistics.limit"
        - $ref: "#/components/parameters/getStudioStatistics.by"
        - $ref: "#/components/parameters/timeZone"
        - $ref: "#/components/parameters/sum"
        - $ref: "#/components/parameters/avg"
        - $ref: "#/components/parameters/min"
        - $ref: "#/components/parameters/max"
        - $ref: "#/components/parameters/getStudioStatistics.sort"
        - $ref: "#/components/parameters/minCount"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200":
          description: The groups.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Statistics"}}
            text/csv: {schema: {type: string}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  "/v1/viewings/{id}/film":
    get:
      operationId: getViewingFilm
      tags: [viewings]
      summary: Read a viewing's film
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/FilmRecord"}
        "308": {$ref: "#/components/responses/Merged"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    put:
      operationId: setViewingFilm
      tags: [viewings]
      summary: Set a viewing's film
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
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
        "200": {$ref: "#/components/responses/FilmRecord"}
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
      operationId: clearViewingFilm
      tags: [viewings]
      summary: Unlink a viewing's film
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
  "/v1/viewings/{id}/user":
    get:
      operationId: getViewingUser
      tags: [viewings]
      summary: Read a viewing's user
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/UserRecord"}
        "308": {$ref: "#/components/responses/Merged"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  /v1/watchlist:
    get:
      operationId: listWatchlist
      tags: [watchlist]
      summary: List watchlist
      parameters:
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/sort"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/WatchlistEntryList"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: createWatchlistEntry
      tags: [watchlist]
      summary: Create a watchlistEntry
      description: "The body may hold related records, three deep. With a known `filmId` it updates that record instead, answers 200, and needs no other field."
      parameters:
        - $ref: "#/components/parameters/onConflict"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/WatchlistEntryInput"}
            example: {addedOn: "2026-12-01", note: For a rainy day., filmId: 1, shared: false}
      responses:
        "200": {$ref: "#/components/responses/WatchlistEntryRecord"}
        "201": {$ref: "#/components/responses/WatchlistEntryCreated"}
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
      operationId: updateWatchlist
      tags: [watchlist]
      summary: Change all watchlist that match
      parameters:
        - $ref: "#/components/parameters/all"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/WatchlistEntryInput"}
            example: {note: For a rainy day.}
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
      operationId: deleteWatchlist
      tags: [watchlist]
      summary: Delete all watchlist that match
      parameters:
        - $ref: "#/components/parameters/discard"
        - $ref: "#/components/parameters/all"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/Deleted"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  /v1/watchlist/count:
    get:
      operationId: countWatchlist
      tags: [watchlist]
      summary: Count watchlist
      parameters:
        - $ref: "#/components/parameters/countWatchlist.by"
        - $ref: "#/components/parameters/countStudios.limit"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {description: The count., content: {application/json: {schema: {$ref: "#/components/schemas/Count"}}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  "/v1/watchlist/{id}":
    get:
      operationId: getWatchlistEntry
      tags: [watchlist]
      summary: Read a watchlistEntry
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/WatchlistEntryRecord"}
        "308": {$ref: "#/components/responses/Merged"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    put:
      operationId: replaceWatchlistEntry
      tags: [watchlist]
      summary: Replace a watchlistEntry
      description: "Fields that are left out become unset, or get their defaults. Those that the catalog has added stay. Relationships that are named are replaced."
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/WatchlistEntryInput"}
            example: {addedOn: "2026-12-01", note: For a rainy day., filmId: 1, shared: false}
      responses:
        "200": {$ref: "#/components/responses/WatchlistEntryRecord"}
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
      operationId: updateWatchlistEntry
      tags: [watchlist]
      summary: Change a watchlistEntry
      description: "A merge patch: what is left out stays, and `null` clears. Relationships that are named are replaced."
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/WatchlistEntryInput"}
            example: {note: For a rainy day.}
      responses:
        "200": {$ref: "#/components/responses/WatchlistEntryRecord"}
        "204": {$ref: "#/components/responses/Unshared"}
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
      operationId: deleteWatchlistEntry
      tags: [watchlist]
      summary: Delete a watchlistEntry
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/discard"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/Deleted"}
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
  /v1/watchlist/duplicates:
    get:
      operationId: findWatchlistEntryDuplicates
      tags: [watchlist]
      summary: Find duplicates among watchlist
      description: The surest come first. At least one record of a pair meets the filters.
      parameters:
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/confidence"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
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
                              - $ref: "#/components/schemas/WholeWatchlistEntry"
                              - $ref: "#/components/schemas/WatchlistEntry"
                        confidence: {type: string, enum: [possible, likely, certain]}
                        reasons: {type: array, items: {type: string}}
                  next: {type: [string, "null"], description: "The path of the next page, if there is one."}
                  total: {type: integer, format: int64, minimum: 0}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  /v1/watchlist/duplicates/merge:
    post:
      operationId: mergeWatchlistEntryDuplicates
      tags: [watchlist]
      summary: Merge all duplicates among watchlist
      description: "Each group goes into its oldest record, unless it disagrees within itself or cannot be merged."
      parameters:
        - $ref: "#/components/parameters/mergeStudioDuplicates.confidence"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/MergedAll"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  /v1/watchlist/duplicates/dismiss:
    post:
      operationId: dismissWatchlistEntryDuplicates
      tags: [watchlist]
      summary: Say that two watchlist differ
      parameters:
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ids]
              properties:
                ids: {type: array, items: {type: integer, format: int64, minimum: 1}, minItems: 2, maxItems: 2}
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
  "/v1/watchlist/{id}/merge":
    post:
      operationId: mergeWatchlistEntry
      tags: [watchlist]
      summary: Merge other watchlist into one
      description: "It keeps its values, and takes over their links, their lists and the values that it lacks."
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [from]
              properties:
                from: {type: array, items: {type: integer, format: int64, minimum: 1}, minItems: 1, maxItems: 1000}
                set: {$ref: "#/components/schemas/WatchlistEntryInput"}
              additionalProperties: false
            example: {from: [2]}
      responses:
        "200":
          description: "The record, and what it could not keep."
          content:
            application/json:
              schema:
                allOf: [{$ref: "#/components/schemas/WatchlistEntry"}, {$ref: "#/components/schemas/MergeLosses"}]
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
  "/v1/watchlist/{id}/split":
    post:
      operationId: splitWatchlistEntry
      tags: [watchlist]
      summary: Split a watchlistEntry in two
      description: "The new one has the same label, the fields in `set`, and the related records in `move`."
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                set: {$ref: "#/components/schemas/WatchlistEntryInput"}
                move:
                  type: object
                  additionalProperties:
                    type: array
                    items: {type: integer, format: int64, minimum: 1}
                    maxItems: 10000
                  description: "Ids, by relationship."
              additionalProperties: false
            example: {set: {filmId: 1}}
      responses:
        "201":
          description: The new record.
          content: {application/json: {schema: {$ref: "#/components/schemas/WatchlistEntry"}}}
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
  /v1/watchlist/stats:
    get:
      operationId: getWatchlistEntryStatistics
      tags: [watchlist]
      summary: "Group watchlist, and sum or average their numbers"
      description: A record counts once in each of its groups.
      parameters:
        - $ref: "#/components/parameters/getStudioStatistics.format"
        - $ref: "#/components/parameters/getStudioStatistics.limit"
        - $ref: "#/components/parameters/getStudioStatistics.by"
        - $ref: "#/components/parameters/timeZone"
        - $ref: "#/components/parameters/sum"
        - $ref: "#/components/parameters/avg"
        - $ref: "#/components/parameters/min"
        - $ref: "#/components/parameters/max"
        - $ref: "#/components/parameters/getStudioStatistics.sort"
        - $ref: "#/components/parameters/minCount"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200":
          description: The groups.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Statistics"}}
            text/csv: {schema: {type: string}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  "/v1/watchlist/{id}/film":
    get:
      operationId: getWatchlistEntryFilm
      tags: [watchlist]
      summary: Read a watchlistEntry's film
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/FilmRecord"}
        "308": {$ref: "#/components/responses/Merged"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    put:
      operationId: setWatchlistEntryFilm
      tags: [watchlist]
      summary: Set a watchlistEntry's film
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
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
        "200": {$ref: "#/components/responses/FilmRecord"}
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
      operationId: clearWatchlistEntryFilm
      tags: [watchlist]
      summary: Unlink a watchlistEntry's film
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
  "/v1/watchlist/{id}/user":
    get:
      operationId: getWatchlistEntryUser
      tags: [watchlist]
      summary: Read a watchlistEntry's user
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/UserRecord"}
        "308": {$ref: "#/components/responses/Merged"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  /v1/lists:
    get:
      operationId: listLists
      tags: [lists]
      summary: List lists
      parameters:
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/sort"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/ListList"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: createList
      tags: [lists]
      summary: Create a list
      description: "The body may hold related records, three deep."
      parameters:
        - $ref: "#/components/parameters/onConflict"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ListInput"}
            example: {name: Best of the year, description: So far., shared: false}
      responses:
        "201": {$ref: "#/components/responses/ListCreated"}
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
      operationId: updateLists
      tags: [lists]
      summary: Change all lists that match
      parameters:
        - $ref: "#/components/parameters/all"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/ListInput"}, example: {description: So far.}}}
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
      operationId: deleteLists
      tags: [lists]
      summary: Delete all lists that match
      parameters:
        - $ref: "#/components/parameters/deleteLists.rule"
        - $ref: "#/components/parameters/discard"
        - $ref: "#/components/parameters/all"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/Deleted"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  /v1/lists/count:
    get:
      operationId: countLists
      tags: [lists]
      summary: Count lists
      parameters:
        - $ref: "#/components/parameters/countLists.by"
        - $ref: "#/components/parameters/countStudios.limit"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {description: The count., content: {application/json: {schema: {$ref: "#/components/schemas/Count"}}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  "/v1/lists/{id}":
    get:
      operationId: getList
      tags: [lists]
      summary: Read a list
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/ListRecord"}
        "308": {$ref: "#/components/responses/Merged"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    put:
      operationId: replaceList
      tags: [lists]
      summary: Replace a list
      description: "Fields that are left out become unset, or get their defaults. Those that the catalog has added stay. Relationships that are named are replaced."
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/ListInput"}
            example: {name: Best of the year, description: So far., shared: false}
      responses:
        "200": {$ref: "#/components/responses/ListRecord"}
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
      operationId: updateList
      tags: [lists]
      summary: Change a list
      description: "A merge patch: what is left out stays, and `null` clears. Relationships that are named are replaced."
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/ListInput"}, example: {description: So far.}}}
      responses:
        "200": {$ref: "#/components/responses/ListRecord"}
        "204": {$ref: "#/components/responses/Unshared"}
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
      operationId: deleteList
      tags: [lists]
      summary: Delete a list
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/deleteLists.rule"
        - $ref: "#/components/parameters/discard"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/Deleted"}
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
  /v1/lists/duplicates:
    get:
      operationId: findListDuplicates
      tags: [lists]
      summary: Find duplicates among lists
      description: The surest come first. At least one record of a pair meets the filters.
      parameters:
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/confidence"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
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
                            anyOf: [{$ref: "#/components/schemas/WholeList"}, {$ref: "#/components/schemas/List"}]
                        confidence: {type: string, enum: [possible, likely, certain]}
                        reasons: {type: array, items: {type: string}}
                  next: {type: [string, "null"], description: "The path of the next page, if there is one."}
                  total: {type: integer, format: int64, minimum: 0}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  /v1/lists/duplicates/merge:
    post:
      operationId: mergeListDuplicates
      tags: [lists]
      summary: Merge all duplicates among lists
      description: "Each group goes into its oldest record, unless it disagrees within itself or cannot be merged."
      parameters:
        - $ref: "#/components/parameters/mergeStudioDuplicates.confidence"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/MergedAll"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  /v1/lists/duplicates/dismiss:
    post:
      operationId: dismissListDuplicates
      tags: [lists]
      summary: Say that two lists differ
      parameters:
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [ids]
              properties:
                ids: {type: array, items: {type: integer, format: int64, minimum: 1}, minItems: 2, maxItems: 2}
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
  "/v1/lists/{id}/merge":
    post:
      operationId: mergeList
      tags: [lists]
      summary: Merge other lists into one
      description: "It keeps its values, and takes over their links, their lists and the values that it lacks."
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [from]
              properties:
                from: {type: array, items: {type: integer, format: int64, minimum: 1}, minItems: 1, maxItems: 1000}
                set: {$ref: "#/components/schemas/ListInput"}
              additionalProperties: false
            example: {from: [2]}
      responses:
        "200":
          description: "The record, and what it could not keep."
          content:
            application/json:
              schema: {allOf: [{$ref: "#/components/schemas/List"}, {$ref: "#/components/schemas/MergeLosses"}]}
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
  "/v1/lists/{id}/split":
    post:
      operationId: splitList
      tags: [lists]
      summary: Split a list in two
      description: "The new one has the same label, the fields in `set`, and the related records in `move`."
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                set: {$ref: "#/components/schemas/ListInput"}
                move:
                  type: object
                  additionalProperties:
                    type: array
                    items: {type: integer, format: int64, minimum: 1}
                    maxItems: 10000
                  description: "Ids, by relationship."
              additionalProperties: false
            example: {set: {}}
      responses:
        "201":
          description: The new record.
          content: {application/json: {schema: {$ref: "#/components/schemas/List"}}}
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
  /v1/lists/stats:
    get:
      operationId: getListStatistics
      tags: [lists]
      summary: "Group lists, and sum or average their numbers"
      description: A record counts once in each of its groups.
      parameters:
        - $ref: "#/components/parameters/getStudioStatistics.format"
        - $ref: "#/components/parameters/getStudioStatistics.limit"
        - $ref: "#/components/parameters/getStudioStatistics.by"
        - $ref: "#/components/parameters/timeZone"
        - $ref: "#/components/parameters/sum"
        - $ref: "#/components/parameters/avg"
        - $ref: "#/components/parameters/min"
        - $ref: "#/components/parameters/max"
        - $ref: "#/components/parameters/getStudioStatistics.sort"
        - $ref: "#/components/parameters/minCount"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200":
          description: The groups.
          content:
            application/json: {schema: {$ref: "#/components/schemas/Statistics"}}
            text/csv: {schema: {type: string}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  "/v1/lists/{id}/films":
    get:
      operationId: listListFilms
      tags: [lists]
      summary: List a list's films
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/sort"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/cursor"
        - $ref: "#/components/parameters/offset"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/FilmList"}
        "308": {$ref: "#/components/responses/Merged"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: addToListFilms
      tags: [lists]
      summary: Add to a list's films
      description: "An id links that record. An object is matched, or else created."
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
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
        "200": {$ref: "#/components/responses/FilmRecord"}
        "201": {$ref: "#/components/responses/FilmCreated"}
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
      operationId: replaceListFilms
      tags: [lists]
      summary: Replace a list's films
      description: "Records that are left out are unlinked, not deleted."
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/total"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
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
  "/v1/lists/{id}/films/{otherId}":
    put:
      operationId: linkListFilms
      tags: [lists]
      summary: Link a film to a list
      description: Linking again changes only the attributes given.
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/otherId"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
      operationId: unlinkListFilms
      tags: [lists]
      summary: Unlink a film from a list
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/otherId"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
  "/v1/lists/{id}/user":
    get:
      operationId: getListUser
      tags: [lists]
      summary: Read a list's user
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/UserRecord"}
        "308": {$ref: "#/components/responses/Merged"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  /v1/relationships:
    get:
      operationId: listRelationships
      tags: [relationships]
      summary: List the relationships and their rules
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
                  next: {type: [string, "null"], description: "The path of the next page, if there is one."}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  "/v1/relationships/{name}":
    get:
      operationId: getRelationship
      tags: [relationships]
      summary: Read a relationship's rules
      parameters: [{$ref: "#/components/parameters/name"}, {$ref: "#/components/parameters/pretty"}]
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
      parameters:
        - $ref: "#/components/parameters/name"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
      parameters: [{$ref: "#/components/parameters/own"}, {$ref: "#/components/parameters/pretty"}]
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
      parameters:
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/updateSchema.discard"
        - $ref: "#/components/parameters/updateSchema.If-Match"
        - $ref: "#/components/parameters/pretty"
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
      parameters:
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/updateSchema.discard"
        - $ref: "#/components/parameters/updateSchema.If-Match"
        - $ref: "#/components/parameters/pretty"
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
      description: "Whole names come first, then names that start with the text, then fewer typos. Within each, the better known record is first. A year at the end of the text is a hint."
      parameters:
        - $ref: "#/components/parameters/search.q"
        - $ref: "#/components/parameters/search.limit"
        - $ref: "#/components/parameters/in"
        - $ref: "#/components/parameters/resourceFields"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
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
                            - $ref: "#/components/schemas/WholeStudio"
                            - $ref: "#/components/schemas/WholeFilm"
                            - $ref: "#/components/schemas/WholeCharacter"
                            - $ref: "#/components/schemas/WholePerson"
                            - $ref: "#/components/schemas/WholeCollection"
                            - $ref: "#/components/schemas/WholeList"
                            - $ref: "#/components/schemas/Studio"
                            - $ref: "#/components/schemas/Film"
                            - $ref: "#/components/schemas/Character"
                            - $ref: "#/components/schemas/Person"
                            - $ref: "#/components/schemas/Collection"
                            - $ref: "#/components/schemas/List"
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
      parameters:
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
      description: "In commit order. With `Accept: text/event-stream` it stays open and sends each change as it is committed. `before` and `after` are `null` for a caller without the role `write`, except in entries about their own records. Of other users' records it tells only while they are shared, and without values."
      parameters:
        - $ref: "#/components/parameters/after"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/resource"
        - $ref: "#/components/parameters/listChanges.id"
        - $ref: "#/components/parameters/Last-Event-ID"
        - $ref: "#/components/parameters/pretty"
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
  /v1/sync:
    get:
      operationId: pull
      tags: [sync]
      summary: Fetch what has changed in a copy
      description: "The present state of each record that changed since `position`. Without one it gives everything."
      parameters:
        - $ref: "#/components/parameters/resources"
        - $ref: "#/components/parameters/referenced"
        - $ref: "#/components/parameters/position"
        - $ref: "#/components/parameters/client"
        - $ref: "#/components/parameters/pull.limit"
        - $ref: "#/components/parameters/omitUnset"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200":
          description: A page of about 4 MiB at most.
          content: {application/json: {schema: {$ref: "#/components/schemas/SyncPage"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "410":
          description: The device must download again.
          content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: push
      tags: [sync]
      summary: Apply a device's writes
      description: "In order, and each at most once. Each needs the role that it would need alone. If there are fewer results than writes, send the rest again."
      parameters: [{$ref: "#/components/parameters/pretty"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: "#/components/schemas/SyncWrites"}
            example:
              client: "0f8fad5b-d9cb-469f-a165-70867728950e"
              writes:
                - id: "7c9e6679-7425-40de-944b-e07fc1f90ae7"
                  method: POST
                  path: /v1/lists
                  body: {name: Rainy days}
                  localId: -1
      responses:
        "200":
          description: "The results of the first writes, or of all."
          content: {application/json: {schema: {$ref: "#/components/schemas/SyncResults"}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "409": {$ref: "#/components/responses/Conflict"}
        "410":
          description: The client has been retired.
          content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  /v1/sync/clients:
    get:
      operationId: listSyncClients
      tags: [accounts]
      summary: List your devices that have pushed writes
      parameters: [{$ref: "#/components/parameters/pretty"}]
      responses:
        "200":
          description: "Up to 1,000, the longest idle first."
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
                      required: [id, writeCount, lastUsedAt]
                      properties:
                        id: {type: string, format: uuid}
                        writeCount: {type: integer, format: int64, minimum: 0}
                        lastUsedAt: {type: string, format: date-time}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  "/v1/sync/clients/{id}":
    delete:
      operationId: retireSyncClient
      tags: [accounts]
      summary: Retire one of your devices
      description: "Its results no longer count towards your quota, and it can push no more."
      parameters: [{$ref: "#/components/parameters/retireSyncClient.id"}, {$ref: "#/components/parameters/pretty"}]
      responses:
        "204": {description: It is retired.}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  /v1/changesets:
    get:
      operationId: listChangesets
      tags: [history]
      summary: List the changesets
      description: "Newest first. `resource` and `id` narrow it to one record's history. A changeset that touches only owned records exists only for its author, and a member sees no others. It needs the role `member`."
      parameters:
        - $ref: "#/components/parameters/resource"
        - $ref: "#/components/parameters/listChanges.id"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/before"
        - $ref: "#/components/parameters/pretty"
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
                  next: {type: [string, "null"], description: "The path of the next page, if there is one."}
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
      description: "It needs the role `member`."
      parameters: [{$ref: "#/components/parameters/getChangeset.id"}, {$ref: "#/components/parameters/pretty"}]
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
      description: "A record that an import created shows only its resource and id. Beside a key stands the related record's label. It needs the role `member`."
      parameters:
        - $ref: "#/components/parameters/resource"
        - $ref: "#/components/parameters/listChanges.id"
        - $ref: "#/components/parameters/getChangeset.id"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/listChangesetChanges.after"
        - $ref: "#/components/parameters/pretty"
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
                  next: {type: [string, "null"], description: "The path of the next page, if there is one."}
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
      parameters:
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/getChangeset.id"
        - $ref: "#/components/parameters/skipConflicts"
        - $ref: "#/components/parameters/pretty"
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
      parameters:
        - $ref: "#/components/parameters/keep"
        - $ref: "#/components/parameters/raw"
        - $ref: "#/components/parameters/into"
        - $ref: "#/components/parameters/pictures"
        - $ref: "#/components/parameters/overwrite"
        - $ref: "#/components/parameters/strict"
        - $ref: "#/components/parameters/fileName"
        - $ref: "#/components/parameters/map"
        - $ref: "#/components/parameters/set"
        - $ref: "#/components/parameters/only"
        - $ref: "#/components/parameters/match"
        - $ref: "#/components/parameters/create"
        - $ref: "#/components/parameters/encoding"
        - $ref: "#/components/parameters/sheet"
        - $ref: "#/components/parameters/separator"
        - $ref: "#/components/parameters/columns"
        - $ref: "#/components/parameters/headerLine"
        - $ref: "#/components/parameters/dateOrder"
        - $ref: "#/components/parameters/ratingScale"
        - $ref: "#/components/parameters/split"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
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
      parameters: [{$ref: "#/components/parameters/pretty"}]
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
      parameters: [{$ref: "#/components/parameters/pretty"}]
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
  /v1/images:
    post:
      operationId: uploadImage
      tags: [pictures]
      summary: Upload a picture
      description: "It is encoded again, upright and without its metadata. Any `url` field takes its address. It needs the role `member`."
      parameters:
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          image/jpeg: {schema: {type: string, format: binary}}
          image/png: {schema: {type: string, format: binary}}
          image/webp: {schema: {type: string, format: binary}}
          image/heic: {schema: {type: string, format: binary}}
      responses:
        "201":
          description: The picture.
          content:
            application/json:
              schema:
                type: object
                required: [url, width, height]
                properties:
                  url: {type: string}
                  width: {type: integer, format: int64, minimum: 0}
                  height: {type: integer, format: int64, minimum: 0}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "501":
          description: libvips is not installed.
          content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  "/v1/images/{name}":
    get:
      operationId: getImage
      tags: [pictures]
      summary: Read a picture
      security: []
      parameters:
        - $ref: "#/components/parameters/getImage.name"
        - $ref: "#/components/parameters/width"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200":
          description: "The picture, which never changes."
          content:
            image/jpeg: {schema: {type: string, format: binary}}
            image/png: {schema: {type: string, format: binary}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "404": {$ref: "#/components/responses/NotFound"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  /v1/lookup:
    get:
      operationId: searchTMDB
      tags: [lookup]
      summary: Search TMDB for a film or a series
      description: "It needs the role `member`."
      parameters:
        - $ref: "#/components/parameters/searchTMDB.q"
        - $ref: "#/components/parameters/year"
        - $ref: "#/components/parameters/searchTMDB.page"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200":
          description: "The candidates, with the likeliest first."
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
                      required:
                        - title
                        - originalTitle
                        - releaseYear
                        - titleType
                        - overview
                        - posterUrl
                        - tmdbId
                        - tmdbSeriesId
                        - filmId
                      properties:
                        title: {type: string}
                        originalTitle: {type: [string, "null"]}
                        releaseYear: {type: [integer, "null"], format: int64, minimum: 1}
                        titleType: {type: string, enum: [film, series]}
                        overview: {type: [string, "null"]}
                        posterUrl: {type: [string, "null"]}
                        tmdbId: {type: [integer, "null"], format: int64, minimum: 1}
                        tmdbSeriesId: {type: [integer, "null"], format: int64, minimum: 1}
                        filmId:
                          type: [integer, "null"]
                          format: int64
                          minimum: 1
                          description: Set if the catalog has it.
                  next: {type: [string, "null"], description: "The path of the next page, if there is one."}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "501": {$ref: "#/components/responses/NoTMDBToken"}
        "502": {$ref: "#/components/responses/TMDBFailed"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "504": {$ref: "#/components/responses/TMDBUnreachable"}
    post:
      operationId: addFromTMDB
      tags: [lookup]
      summary: Add a film or a series from TMDB
      description: "A series comes with its episodes. For staff it completes a stored film, as a refresh does. It needs the role `member`."
      parameters:
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/pretty"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                tmdbId: {type: [integer, "null"], format: int64, minimum: 1}
                tmdbSeriesId: {type: [integer, "null"], format: int64, minimum: 1}
                imdbId: {type: [string, "null"]}
              additionalProperties: false
              description: Exactly one of these must be set.
            example: {tmdbId: 862}
      responses:
        "200": {$ref: "#/components/responses/FilmRecord"}
        "201": {$ref: "#/components/responses/FilmCreated"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404":
          description: TMDB has nothing with the id.
          content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "501": {$ref: "#/components/responses/NoTMDBToken"}
        "502": {$ref: "#/components/responses/TMDBFailed"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "504": {$ref: "#/components/responses/TMDBUnreachable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  "/v1/films/{id}/refresh":
    post:
      operationId: refreshFilm
      tags: [lookup]
      summary: Fetch a film from TMDB again
      description: "It changes no value that a person has edited or cleared, and restores no link that a person has removed."
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200":
          description: "The film, and what was kept."
          content:
            application/json:
              schema:
                type: object
                required: [record, kept, keptCount, warnings, warningCount]
                properties:
                  record: {anyOf: [{$ref: "#/components/schemas/WholeFilm"}, {$ref: "#/components/schemas/Film"}]}
                  kept:
                    type: array
                    items:
                      type: object
                      required: [resource, id, field, linkedId, stored, given]
                      properties:
                        resource: {type: string}
                        id: {type: integer, format: int64, minimum: 0}
                        field: {type: string}
                        linkedId: {type: [integer, "null"], format: int64, minimum: 0}
                        stored: {}
                        given: {}
                    description: The first 100 values that differ from TMDB's and have stayed.
                  keptCount: {type: integer, format: int64, minimum: 0}
                  warnings: {type: array, items: {type: string}}
                  warningCount: {type: integer, format: int64, minimum: 0}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "501": {$ref: "#/components/responses/NoTMDBToken"}
        "502": {$ref: "#/components/responses/TMDBFailed"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "504": {$ref: "#/components/responses/TMDBUnreachable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  /v1/films/refresh:
    post:
      operationId: refreshFilms
      tags: [lookup]
      summary: Fetch all films that match from TMDB again
      description: Each film is a changeset of its own. It answers after 20 seconds or 1000 films.
      parameters:
        - $ref: "#/components/parameters/olderThan"
        - $ref: "#/components/parameters/refreshFilms.after"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/all"
        - $ref: "#/components/parameters/q"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200":
          description: "What has been done, and how much remains."
          content:
            application/json:
              schema:
                type: object
                required:
                  - refreshed
                  - changed
                  - remaining
                  - unidentified
                  - failed
                  - changesets
                  - next
                  - kept
                  - keptCount
                  - warnings
                  - warningCount
                properties:
                  refreshed: {type: integer, format: int64, minimum: 0}
                  changed: {type: integer, format: int64, minimum: 0}
                  remaining: {type: integer, format: int64, minimum: 0}
                  unidentified:
                    type: array
                    items:
                      type: object
                      required: [id, title, reason]
                      properties:
                        id: {type: integer, format: int64, minimum: 0}
                        title: {type: [string, "null"]}
                        reason: {type: string}
                  failed:
                    type: array
                    items:
                      type: object
                      required: [id, title, reason]
                      properties:
                        id: {type: integer, format: int64, minimum: 0}
                        title: {type: [string, "null"]}
                        reason: {type: string}
                  changesets: {type: array, items: {type: integer, format: int64, minimum: 0}}
                  next: {type: [string, "null"], description: Where to post for the remaining films.}
                  kept:
                    type: array
                    items:
                      type: object
                      required: [resource, id, field, linkedId, stored, given]
                      properties:
                        resource: {type: string}
                        id: {type: integer, format: int64, minimum: 0}
                        field: {type: string}
                        linkedId: {type: [integer, "null"], format: int64, minimum: 0}
                        stored: {}
                        given: {}
                    description: The first 100 values that differ from TMDB's and have stayed.
                  keptCount: {type: integer, format: int64, minimum: 0}
                  warnings: {type: array, items: {type: string}}
                  warningCount: {type: integer, format: int64, minimum: 0}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "501": {$ref: "#/components/responses/NoTMDBToken"}
        "502": {$ref: "#/components/responses/TMDBFailed"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "504": {$ref: "#/components/responses/TMDBUnreachable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  "/v1/films/{id}/similar":
    get:
      operationId: listSimilarFilms
      tags: [films]
      summary: List the films that are most like a film
      parameters:
        - $ref: "#/components/parameters/id"
        - $ref: "#/components/parameters/If-Match"
        - $ref: "#/components/parameters/listSimilarFilms.limit"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/SimilarFilms"}
        "308": {$ref: "#/components/responses/Merged"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "404": {$ref: "#/components/responses/NotFound"}
        "412": {$ref: "#/components/responses/PreconditionFailed"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  /v1/me/recommendations:
    get:
      operationId: listRecommendations
      tags: [accounts]
      summary: List films that you may like
      description: They are like the films that you have lately liked or rated 7 or more. Those that you have seen or rated are left out.
      parameters:
        - $ref: "#/components/parameters/listSimilarFilms.limit"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/fields"
        - $ref: "#/components/parameters/filter"
        - $ref: "#/components/parameters/filters"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200": {$ref: "#/components/responses/SimilarFilms"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  /v1/users:
    get:
      operationId: listUsers
      tags: [accounts]
      summary: List the users
      description: "It needs the role `admin`."
      parameters:
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/listUsers.after"
        - $ref: "#/components/parameters/pretty"
      responses:
        "200":
          description: A page.
          content:
            application/json:
              schema:
                type: object
                required: [data, next]
                properties:
                  data: {type: array, items: {$ref: "#/components/schemas/Account"}}
                  next: {type: [string, "null"], description: "The path of the next page, if there is one."}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    post:
      operationId: createUser
      tags: [accounts]
      summary: Create a user
      description: "The role is `member` unless given. On a server with `--signup`, anyone may create a member with a password. It needs the role `admin`."
      parameters: [{$ref: "#/components/parameters/pretty"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: {type: string, minLength: 1, maxLength: 64}
                role: {type: string, enum: [read, member, write, admin]}
                password: {type: string, format: password, minLength: 10, maxLength: 1000}
              additionalProperties: false
            example: {name: ann}
      responses:
        "201":
          description: The new user.
          content: {application/json: {schema: {$ref: "#/components/schemas/Account"}}}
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
  "/v1/users/{id}":
    get:
      operationId: getUser
      tags: [accounts]
      summary: Read a user
      description: "It needs the role `admin`."
      parameters: [{$ref: "#/components/parameters/getUser.id"}, {$ref: "#/components/parameters/pretty"}]
      responses:
        "200": {$ref: "#/components/responses/Account"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    patch:
      operationId: updateUser
      tags: [accounts]
      summary: Change a user
      description: "A new password ends the user's sessions. The owner is always an admin. It needs the role `admin`."
      parameters: [{$ref: "#/components/parameters/getUser.id"}, {$ref: "#/components/parameters/pretty"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name: {type: string, minLength: 1, maxLength: 64}
                role: {type: string, enum: [read, member, write, admin]}
                password: {type: string, format: password, minLength: 10, maxLength: 1000}
            example: {role: admin}
      responses:
        "200": {$ref: "#/components/responses/Account"}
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
    delete:
      operationId: deleteUser
      tags: [accounts]
      summary: Delete a user
      description: "Their records go too, and it cannot be undone. It needs the role `admin`."
      parameters: [{$ref: "#/components/parameters/getUser.id"}, {$ref: "#/components/parameters/pretty"}]
      responses:
        "204": {description: The user and their records are gone.}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  "/v1/users/{id}/invitations":
    post:
      operationId: inviteUser
      tags: [accounts]
      summary: Invite a user to choose a password
      description: "It can be used once, within seven days. It also replaces a forgotten password. It needs the role `admin`."
      parameters: [{$ref: "#/components/parameters/getUser.id"}, {$ref: "#/components/parameters/pretty"}]
      responses:
        "201":
          description: The invitation.
          content:
            application/json:
              schema:
                type: object
                required: [token, url, expiresAt]
                properties: {token: {type: string}, url: {type: string}, expiresAt: {type: string, format: date-time}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  /v1/sessions:
    post:
      operationId: signIn
      tags: [accounts]
      summary: Sign in
      description: "With `invitation` in place of `name`, it first sets the password. Send the token as a key is sent."
      security: []
      parameters: [{$ref: "#/components/parameters/pretty"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [password]
              properties:
                name: {type: string}
                invitation: {type: string}
                password: {type: string, format: password, minLength: 10, maxLength: 1000}
              additionalProperties: false
            example: {name: ann, password: correct horse battery}
      responses:
        "201":
          description: The new session.
          content:
            application/json:
              schema:
                type: object
                required: [token, expiresAt, user]
                properties:
                  token: {type: string}
                  expiresAt: {type: string, format: date-time}
                  user: {$ref: "#/components/schemas/Account"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "409": {$ref: "#/components/responses/Conflict"}
        "413": {$ref: "#/components/responses/ContentTooLarge"}
        "415": {$ref: "#/components/responses/UnsupportedMediaType"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
    get:
      operationId: listSessions
      tags: [accounts]
      summary: List your sessions
      parameters: [{$ref: "#/components/parameters/pretty"}]
      responses:
        "200":
          description: "All of them, the last used first."
          content:
            application/json:
              schema:
                type: object
                required: [data, next]
                properties:
                  data: {type: array, items: {$ref: "#/components/schemas/Session"}}
                  next: {type: [string, "null"], description: "The path of the next page, if there is one."}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  "/v1/sessions/{id}":
    delete:
      operationId: signOut
      tags: [accounts]
      summary: End one of your sessions
      parameters: [{$ref: "#/components/parameters/signOut.id"}, {$ref: "#/components/parameters/pretty"}]
      responses:
        "204": {description: Its token is refused from now on.}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "404": {$ref: "#/components/responses/NotFound"}
        "409": {$ref: "#/components/responses/Conflict"}
        "422": {$ref: "#/components/responses/UnprocessableContent"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
        "507": {$ref: "#/components/responses/InsufficientStorage"}
  /v1/me:
    get:
      operationId: getMe
      tags: [accounts]
      summary: Read your account
      parameters: [{$ref: "#/components/parameters/pretty"}]
      responses:
        "200": {$ref: "#/components/responses/Account"}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
    patch:
      operationId: updateMe
      tags: [accounts]
      summary: Change your name or password
      description: "A new `password` needs `currentPassword`, if you have one, and ends your other sessions."
      parameters: [{$ref: "#/components/parameters/pretty"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                name: {type: string, minLength: 1, maxLength: 64}
                role: {type: string, enum: [read, member, write, admin]}
                password: {type: string, format: password, minLength: 10, maxLength: 1000}
                currentPassword: {type: string, format: password}
            example: {name: Annie}
      responses:
        "200": {$ref: "#/components/responses/Account"}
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
      operationId: deleteMe
      tags: [accounts]
      summary: Delete your account
      description: "Your records go too, and it cannot be undone."
      parameters: [{$ref: "#/components/parameters/pretty"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [currentPassword]
              properties: {currentPassword: {type: string, format: password}}
              additionalProperties: false
            example: {currentPassword: correct horse battery}
      responses:
        "204": {description: The user and their records are gone.}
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
  /v1/me/access:
    get:
      operationId: getAccess
      tags: [accounts]
      summary: "Ask what you may do, with or without a user"
      parameters: [{$ref: "#/components/parameters/pretty"}]
      responses:
        "200":
          description: "Your role and your user, and whether you can add films from TMDB."
          content:
            application/json:
              schema:
                type: object
                required: [role, user, canLookUp]
                properties:
                  role: {type: string, enum: [read, member, write, admin]}
                  user: {anyOf: [{$ref: "#/components/schemas/User"}, {type: [object, "null"], enum: [null]}]}
                  canLookUp: {type: boolean}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  /v1/me/import:
    post:
      operationId: importMe
      tags: [accounts]
      summary: "Import your own ratings, diary, watchlist and lists"
      description: "The body is an export of Letterboxd, IMDb, Trakt, TMDB, MovieLens or Marquee, a Kodi library or a table, of up to 64 MiB unpacked. It changes no film. For staff it creates those that are missing."
      parameters:
        - $ref: "#/components/parameters/overwrite"
        - $ref: "#/components/parameters/strict"
        - $ref: "#/components/parameters/fileName"
        - $ref: "#/components/parameters/map"
        - $ref: "#/components/parameters/set"
        - $ref: "#/components/parameters/only"
        - $ref: "#/components/parameters/match"
        - $ref: "#/components/parameters/create"
        - $ref: "#/components/parameters/encoding"
        - $ref: "#/components/parameters/sheet"
        - $ref: "#/components/parameters/separator"
        - $ref: "#/components/parameters/columns"
        - $ref: "#/components/parameters/headerLine"
        - $ref: "#/components/parameters/dateOrder"
        - $ref: "#/components/parameters/ratingScale"
        - $ref: "#/components/parameters/split"
        - $ref: "#/components/parameters/choose"
        - $ref: "#/components/parameters/dryRun"
        - $ref: "#/components/parameters/Idempotency-Key"
        - $ref: "#/components/parameters/pretty"
      requestBody: {required: true, content: {application/octet-stream: {schema: {type: string, format: binary}}}}
      responses:
        "200":
          description: What the import did.
          content: {application/json: {schema: {$ref: "#/components/schemas/PersonalImportReport"}}}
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
    get:
      operationId: getImportProgress
      tags: [accounts]
      summary: See how far your import has come
      parameters: [{$ref: "#/components/parameters/pretty"}]
      responses:
        "200":
          description: "The stage is `none` unless this server has an import of yours."
          content:
            application/json:
              schema:
                type: object
                required: [stage, done, total]
                properties:
                  stage: {type: string, enum: [none, waiting, reading, matching, creating, storing]}
                  done: {type: integer}
                  total: {type: integer}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
        "429": {$ref: "#/components/responses/TooManyRequests"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  /v1/me/export:
    get:
      operationId: exportMe
      tags: [accounts]
      summary: Export your own records
      description: "Each film is described by its title, its year and its ids."
      parameters: [{$ref: "#/components/parameters/exportMe.format"}, {$ref: "#/components/parameters/pretty"}]
      responses:
        "200":
          description: "The records, from one snapshot."
          content: {application/x-ndjson: {schema: {}}, text/csv: {schema: {type: string}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "401": {$ref: "#/components/responses/Unauthorized"}
        "403": {$ref: "#/components/responses/Forbidden"}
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
      parameters: [{$ref: "#/components/parameters/getAsset.name"}]
      responses:
        "200":
          description: The file.
          content:
            image/svg+xml: {schema: {type: string}}
            image/png: {schema: {type: string, format: binary}}
            text/html: {schema: {type: string}}
            text/javascript: {schema: {type: string}}
            application/manifest+json: {schema: {}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "404": {$ref: "#/components/responses/NotFound"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
  "/assets/{folder}/{name}":
    get:
      operationId: getAssetInFolder
      tags: [server]
      summary: Read a script or a style sheet of the web page
      security: []
      parameters: [{$ref: "#/components/parameters/folder"}, {$ref: "#/components/parameters/getAssetInFolder.name"}]
      responses:
        "200":
          description: The file.
          content: {text/css: {schema: {type: string}}, text/javascript: {schema: {type: string}}}
        "400": {$ref: "#/components/responses/BadRequest"}
        "404": {$ref: "#/components/responses/NotFound"}
        "503": {$ref: "#/components/responses/ServiceUnavailable"}
components:
  securitySchemes: {key: {type: http, scheme: bearer, description: "An API key, or the token of a session."}}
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
            - $ref: "#/components/schemas/ListEdit"
        films:
          anyOf:
            - type: [array, "null"]
              items: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
            - type: object
              properties:
                remove: {type: [array, "null"], items: {type: integer, format: int64, minimum: 1}}
                add:
                  type: [array, "null"]
                  items: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
              additionalProperties: false
              description: "In a PATCH, edits the links in place."
        coProductions:
          anyOf:
            - type: [array, "null"]
              items: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
            - type: object
              properties:
                remove: {type: [array, "null"], items: {type: integer, format: int64, minimum: 1}}
                add:
                  type: [array, "null"]
                  items: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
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
        total: {type: integer, format: int64, minimum: 0}
        filtered: {type: boolean, description: "Present on an included page that has a `filter.PATH`."}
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
          anyOf: [{type: string, enum: [announced, inProduction, released, cancelled]}, {type: [string, "null"]}]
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
          anyOf: [{type: string, enum: [film, short, series, episode, game, other]}, {type: [string, "null"]}]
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
        tmdbSeriesId:
          type: [integer, "null"]
          minimum: 1
          format: int64
          description: A series' TMDB identifier. Only a film has a tmdbId.
          examples: [1]
        letterboxdId:
          type: [string, "null"]
          maxLength: 1000
          description: Its Letterboxd identifier.
          examples: ["2a9q"]
        seasonNumber:
          type: [integer, "null"]
          minimum: 0
          maximum: 10000
          description: An episode's season. Specials are in season 0.
          examples: [0]
        episodeNumber:
          type: [integer, "null"]
          minimum: 0
          maximum: 1000000
          description: An episode's place in its season.
          examples: [0]
        studioId:
          type: [integer, "null"]
          minimum: 1
          format: int64
          description: The id of its studio.
          examples: [1]
        seriesId:
          type: [integer, "null"]
          minimum: 1
          format: int64
          description: The id of the series that it is an episode of.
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
        episodeCount:
          type: integer
          minimum: 0
          format: int64
          description: "How many episodes it has, if it is a series."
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
          anyOf:
            - $ref: "#/components/schemas/WholeStudio"
            - $ref: "#/components/schemas/Studio"
            - {type: [object, "null"], enum: [null]}
        characters: {$ref: "#/components/schemas/CharacterPage"}
        artwork: {anyOf: [{$ref: "#/components/schemas/Artwork"}, {type: [object, "null"], enum: [null]}]}
        crew: {$ref: "#/components/schemas/PersonPage"}
        coStudios: {$ref: "#/components/schemas/StudioPage"}
        series:
          anyOf:
            - $ref: "#/components/schemas/WholeFilm"
            - $ref: "#/components/schemas/Film"
            - {type: [object, "null"], enum: [null]}
        episodes: {$ref: "#/components/schemas/FilmPage"}
        collections: {$ref: "#/components/schemas/CollectionPage"}
        ratings: {$ref: "#/components/schemas/RatingPage"}
        viewings: {$ref: "#/components/schemas/ViewingPage"}
        watchlist: {$ref: "#/components/schemas/WatchlistEntryPage"}
        lists: {$ref: "#/components/schemas/ListPage"}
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
            - $ref: "#/components/schemas/ListEdit"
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
            - $ref: "#/components/schemas/ListEdit"
        countries:
          description: Where it was produced.
          anyOf:
            - type: [array, "null"]
              items: {type: string, maxLength: 1000}
              maxItems: 100
              uniqueItems: true
              description: Where it was produced.
              examples: [[USA]]
            - $ref: "#/components/schemas/ListEdit"
        languages:
          description: The languages that are spoken in it.
          anyOf:
            - type: [array, "null"]
              items: {type: string, maxLength: 1000}
              maxItems: 100
              uniqueItems: true
              description: The languages that are spoken in it.
              examples: [[English]]
            - $ref: "#/components/schemas/ListEdit"
        keywords:
          description: Its subjects and motifs.
          anyOf:
            - type: [array, "null"]
              items: {type: string, maxLength: 1000}
              maxItems: 100
              uniqueItems: true
              description: Its subjects and motifs.
              examples: [[toys, friendship]]
            - $ref: "#/components/schemas/ListEdit"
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
        tmdbSeriesId:
          type: [integer, "null"]
          minimum: 1
          format: int64
          description: A series' TMDB identifier. Only a film has a tmdbId.
          examples: [1]
        letterboxdId:
          type: [string, "null"]
          maxLength: 1000
          description: Its Letterboxd identifier.
          examples: ["2a9q"]
        seasonNumber:
          type: [integer, "null"]
          minimum: 0
          maximum: 10000
          description: An episode's season. Specials are in season 0.
          examples: [0]
        episodeNumber:
          type: [integer, "null"]
          minimum: 0
          maximum: 1000000
          description: An episode's place in its season.
          examples: [0]
        studioId:
          type: [integer, "null"]
          minimum: 1
          format: int64
          description: The id of its studio.
          examples: [1]
        seriesId:
          type: [integer, "null"]
          minimum: 1
          format: int64
          description: The id of the series that it is an episode of.
          examples: [1]
        studio:
          anyOf: [{type: [integer, "null"], format: int64, minimum: 1}, {$ref: "#/components/schemas/StudioInput"}]
        characters:
          anyOf:
            - type: [array, "null"]
              items:
                anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/CharacterInput"}]
            - type: object
              properties:
                remove: {type: [array, "null"], items: {type: integer, format: int64, minimum: 1}}
                add:
                  type: [array, "null"]
                  items:
                    anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/CharacterInput"}]
              additionalProperties: false
              description: "In a PATCH, edits the links in place."
        artwork: {anyOf: [{$ref: "#/components/schemas/ArtworkInput"}, {type: [object, "null"], enum: [null]}]}
        crew:
          anyOf:
            - type: [array, "null"]
              items: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/PersonInput"}]}
            - type: object
              properties:
                remove: {type: [array, "null"], items: {type: integer, format: int64, minimum: 1}}
                add:
                  type: [array, "null"]
                  items:
                    anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/PersonInput"}]
              additionalProperties: false
              description: "In a PATCH, edits the links in place."
        coStudios:
          anyOf:
            - type: [array, "null"]
              items: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/StudioInput"}]}
            - type: object
              properties:
                remove: {type: [array, "null"], items: {type: integer, format: int64, minimum: 1}}
                add:
                  type: [array, "null"]
                  items:
                    anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/StudioInput"}]
              additionalProperties: false
              description: "In a PATCH, edits the links in place."
        series:
          anyOf: [{type: [integer, "null"], format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]
        episodes:
          anyOf:
            - type: [array, "null"]
              items: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
            - type: object
              properties:
                remove: {type: [array, "null"], items: {type: integer, format: int64, minimum: 1}}
                add:
                  type: [array, "null"]
                  items: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
              additionalProperties: false
              description: "In a PATCH, edits the links in place."
        collections:
          anyOf:
            - type: [array, "null"]
              items:
                anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/CollectionInput"}]
            - type: object
              properties:
                remove: {type: [array, "null"], items: {type: integer, format: int64, minimum: 1}}
                add:
                  type: [array, "null"]
                  items:
                    anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/CollectionInput"}]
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
              items: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/PersonInput"}]}
            - type: object
              properties:
                remove: {type: [array, "null"], items: {type: integer, format: int64, minimum: 1}}
                add:
                  type: [array, "null"]
                  items:
                    anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/PersonInput"}]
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
        - tmdbSeriesId
        - letterboxdId
        - seasonNumber
        - episodeNumber
        - studioId
        - seriesId
        - characterCount
        - castCount
        - crewCount
        - coStudioCount
        - episodeCount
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
        total: {type: integer, format: int64, minimum: 0}
        filtered: {type: boolean, description: "Present on an included page that has a `filter.PATH`."}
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
            - $ref: "#/components/schemas/ListEdit"
        films:
          anyOf:
            - type: [array, "null"]
              items: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
            - type: object
              properties:
                remove: {type: [array, "null"], items: {type: integer, format: int64, minimum: 1}}
                add:
                  type: [array, "null"]
                  items: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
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
        total: {type: integer, format: int64, minimum: 0}
        filtered: {type: boolean, description: "Present on an included page that has a `filter.PATH`."}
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
            - $ref: "#/components/schemas/ListEdit"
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
              items: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
            - type: object
              properties:
                remove: {type: [array, "null"], items: {type: integer, format: int64, minimum: 1}}
                add:
                  type: [array, "null"]
                  items: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
              additionalProperties: false
              description: "In a PATCH, edits the links in place."
        crewFilms:
          anyOf:
            - type: [array, "null"]
              items: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
            - type: object
              properties:
                remove: {type: [array, "null"], items: {type: integer, format: int64, minimum: 1}}
                add:
                  type: [array, "null"]
                  items: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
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
        total: {type: integer, format: int64, minimum: 0}
        filtered: {type: boolean, description: "Present on an included page that has a `filter.PATH`."}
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
              items: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
            - type: object
              properties:
                remove: {type: [array, "null"], items: {type: integer, format: int64, minimum: 1}}
                add:
                  type: [array, "null"]
                  items: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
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
        total: {type: integer, format: int64, minimum: 0}
        filtered: {type: boolean, description: "Present on an included page that has a `filter.PATH`."}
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
    Rating:
      type: object
      required: [id]
      properties:
        id: {type: integer, minimum: 1, format: int64, description: Identifies the record. Never reused., examples: [1]}
        score: {type: [number, "null"], minimum: 0, maximum: 10, description: A score out of ten., examples: [9]}
        liked: {type: [boolean, "null"], description: Whether it is one of the user's favourites., examples: [true]}
        review:
          type: [string, "null"]
          maxLength: 20000
          description: What the user wrote about it.
          examples: [Still perfect.]
        ratedOn: {type: [string, "null"], format: date, description: The day of the rating., examples: ["2026-12-24"]}
        filmId: {type: integer, minimum: 1, format: int64, description: The id of its film., examples: [1]}
        userId:
          type: integer
          minimum: 1
          format: int64
          description: The id of the user it belongs to.
          examples: [1]
        shared:
          type: boolean
          description: Whether other users may see it. A new record has false unless it is given.
          examples: [false]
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
        film:
          anyOf:
            - $ref: "#/components/schemas/WholeFilm"
            - $ref: "#/components/schemas/Film"
            - {type: [object, "null"], enum: [null]}
        user: {anyOf: [{$ref: "#/components/schemas/User"}, {type: [object, "null"], enum: [null]}]}
      description: "What a user thinks of a film. Every field is present unless `fields` narrows it; relationships only when included."
    RatingInput:
      type: object
      properties:
        score: {type: [number, "null"], minimum: 0, maximum: 10, description: A score out of ten., examples: [9]}
        liked: {type: [boolean, "null"], description: Whether it is one of the user's favourites., examples: [true]}
        review:
          type: [string, "null"]
          maxLength: 20000
          description: What the user wrote about it.
          examples: [Still perfect.]
        ratedOn: {type: [string, "null"], format: date, description: The day of the rating., examples: ["2026-12-24"]}
        filmId: {type: [integer, "null"], minimum: 1, format: int64, description: The id of its film., examples: [1]}
        shared:
          type: [boolean, "null"]
          description: Whether other users may see it. A new record has false unless it is given.
          examples: [false]
        film: {anyOf: [{type: [integer, "null"], format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
        id:
          description: "In a related record, names the one to link. In a PUT or a PATCH it must be the record's own."
        link:
          description: "In a related record, the fields of the link. The schemas that end in `Link` describe them."
      description: "A new record needs `filmId`. A PUT or a PATCH fails if its `version` is stale. Other read-only fields are ignored, and unknown ones refused."
    WholeRating:
      description: "The record when `fields` does not narrow it."
      allOf: [{$ref: "#/components/schemas/Rating"}]
      required: [id, score, liked, review, ratedOn, filmId, userId, shared, version, createdAt, updatedAt]
    RatingPage:
      type: object
      required: [data, next]
      properties:
        data:
          type: array
          items: {anyOf: [{$ref: "#/components/schemas/WholeRating"}, {$ref: "#/components/schemas/Rating"}]}
        next: {type: [string, "null"], description: "The path of the next page, if there is one."}
        total: {type: integer, format: int64, minimum: 0}
        filtered: {type: boolean, description: "Present on an included page that has a `filter.PATH`."}
    Viewing:
      type: object
      required: [id]
      properties:
        id: {type: integer, minimum: 1, format: int64, description: Identifies the record. Never reused., examples: [1]}
        watchedOn:
          type: [string, "null"]
          format: date
          description: "The day. Without it, the film was seen at some time."
          examples: ["2026-12-24"]
        rewatch: {type: [boolean, "null"], description: Whether the user had seen the film before., examples: [false]}
        score: {type: [number, "null"], minimum: 0, maximum: 10, description: A score out of ten., examples: [9]}
        tags:
          type: array
          items: {type: string, maxLength: 1000}
          maxItems: 100
          uniqueItems: true
          description: The user's own words for it.
          examples: [[cinema]]
        note:
          type: [string, "null"]
          maxLength: 20000
          description: What the user wrote that day.
          examples: [With the children.]
        filmId: {type: integer, minimum: 1, format: int64, description: The id of its film., examples: [1]}
        userId:
          type: integer
          minimum: 1
          format: int64
          description: The id of the user it belongs to.
          examples: [1]
        shared:
          type: boolean
          description: Whether other users may see it. A new record has false unless it is given.
          examples: [false]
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
        film:
          anyOf:
            - $ref: "#/components/schemas/WholeFilm"
            - $ref: "#/components/schemas/Film"
            - {type: [object, "null"], enum: [null]}
        user: {anyOf: [{$ref: "#/components/schemas/User"}, {type: [object, "null"], enum: [null]}]}
      description: "An entry in a user's diary. Every field is present unless `fields` narrows it; relationships only when included."
    ViewingInput:
      type: object
      properties:
        watchedOn:
          type: [string, "null"]
          format: date
          description: "The day. Without it, the film was seen at some time."
          examples: ["2026-12-24"]
        rewatch: {type: [boolean, "null"], description: Whether the user had seen the film before., examples: [false]}
        score: {type: [number, "null"], minimum: 0, maximum: 10, description: A score out of ten., examples: [9]}
        tags:
          description: The user's own words for it.
          anyOf:
            - type: [array, "null"]
              items: {type: string, maxLength: 1000}
              maxItems: 100
              uniqueItems: true
              description: The user's own words for it.
              examples: [[cinema]]
            - $ref: "#/components/schemas/ListEdit"
        note:
          type: [string, "null"]
          maxLength: 20000
          description: What the user wrote that day.
          examples: [With the children.]
        filmId: {type: [integer, "null"], minimum: 1, format: int64, description: The id of its film., examples: [1]}
        shared:
          type: [boolean, "null"]
          description: Whether other users may see it. A new record has false unless it is given.
          examples: [false]
        film: {anyOf: [{type: [integer, "null"], format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
        id:
          description: "In a related record, names the one to link. In a PUT or a PATCH it must be the record's own."
        link:
          description: "In a related record, the fields of the link. The schemas that end in `Link` describe them."
      description: "A new record needs `filmId`. A PUT or a PATCH fails if its `version` is stale. Other read-only fields are ignored, and unknown ones refused."
    WholeViewing:
      description: "The record when `fields` does not narrow it."
      allOf: [{$ref: "#/components/schemas/Viewing"}]
      required: [id, watchedOn, rewatch, score, tags, note, filmId, userId, shared, version, createdAt, updatedAt]
    ViewingPage:
      type: object
      required: [data, next]
      properties:
        data:
          type: array
          items: {anyOf: [{$ref: "#/components/schemas/WholeViewing"}, {$ref: "#/components/schemas/Viewing"}]}
        next: {type: [string, "null"], description: "The path of the next page, if there is one."}
        total: {type: integer, format: int64, minimum: 0}
        filtered: {type: boolean, description: "Present on an included page that has a `filter.PATH`."}
    WatchlistEntry:
      type: object
      required: [id]
      properties:
        id: {type: integer, minimum: 1, format: int64, description: Identifies the record. Never reused., examples: [1]}
        addedOn:
          type: [string, "null"]
          format: date
          description: The day on which it was added.
          examples: ["2026-12-01"]
        note: {type: [string, "null"], maxLength: 20000, description: Why it is there., examples: [For a rainy day.]}
        filmId: {type: integer, minimum: 1, format: int64, description: The id of its film., examples: [1]}
        userId:
          type: integer
          minimum: 1
          format: int64
          description: The id of the user it belongs to.
          examples: [1]
        shared:
          type: boolean
          description: Whether other users may see it. A new record has false unless it is given.
          examples: [false]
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
        film:
          anyOf:
            - $ref: "#/components/schemas/WholeFilm"
            - $ref: "#/components/schemas/Film"
            - {type: [object, "null"], enum: [null]}
        user: {anyOf: [{$ref: "#/components/schemas/User"}, {type: [object, "null"], enum: [null]}]}
      description: "A film that a user means to see. Every field is present unless `fields` narrows it; relationships only when included."
    WatchlistEntryInput:
      type: object
      properties:
        addedOn:
          type: [string, "null"]
          format: date
          description: The day on which it was added.
          examples: ["2026-12-01"]
        note: {type: [string, "null"], maxLength: 20000, description: Why it is there., examples: [For a rainy day.]}
        filmId: {type: [integer, "null"], minimum: 1, format: int64, description: The id of its film., examples: [1]}
        shared:
          type: [boolean, "null"]
          description: Whether other users may see it. A new record has false unless it is given.
          examples: [false]
        film: {anyOf: [{type: [integer, "null"], format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
        id:
          description: "In a related record, names the one to link. In a PUT or a PATCH it must be the record's own."
        link:
          description: "In a related record, the fields of the link. The schemas that end in `Link` describe them."
      description: "A new record needs `filmId`. A PUT or a PATCH fails if its `version` is stale. Other read-only fields are ignored, and unknown ones refused."
    WholeWatchlistEntry:
      description: "The record when `fields` does not narrow it."
      allOf: [{$ref: "#/components/schemas/WatchlistEntry"}]
      required: [id, addedOn, note, filmId, userId, shared, version, createdAt, updatedAt]
    WatchlistEntryPage:
      type: object
      required: [data, next]
      properties:
        data:
          type: array
          items:
            anyOf: [{$ref: "#/components/schemas/WholeWatchlistEntry"}, {$ref: "#/components/schemas/WatchlistEntry"}]
        next: {type: [string, "null"], description: "The path of the next page, if there is one."}
        total: {type: integer, format: int64, minimum: 0}
        filtered: {type: boolean, description: "Present on an included page that has a `filter.PATH`."}
    List:
      type: object
      required: [id]
      properties:
        id: {type: integer, minimum: 1, format: int64, description: Identifies the record. Never reused., examples: [1]}
        name: {type: string, maxLength: 1000, description: The list's name., examples: [Best of the year]}
        description:
          type: [string, "null"]
          maxLength: 20000
          description: What its films have in common.
          examples: [So far.]
        filmCount: {type: integer, minimum: 0, format: int64, description: How many films it has., examples: [3]}
        userId:
          type: integer
          minimum: 1
          format: int64
          description: The id of the user it belongs to.
          examples: [1]
        shared:
          type: boolean
          description: Whether other users may see it. A new record has false unless it is given.
          examples: [false]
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
        user: {anyOf: [{$ref: "#/components/schemas/User"}, {type: [object, "null"], enum: [null]}]}
        link: {$ref: "#/components/schemas/Link"}
      description: "Films that a user has put in an order. Every field is present unless `fields` narrows it; relationships only when included."
    ListInput:
      type: object
      properties:
        name: {type: [string, "null"], maxLength: 1000, description: The list's name., examples: [Best of the year]}
        description:
          type: [string, "null"]
          maxLength: 20000
          description: What its films have in common.
          examples: [So far.]
        shared:
          type: [boolean, "null"]
          description: Whether other users may see it. A new record has false unless it is given.
          examples: [false]
        films:
          anyOf:
            - type: [array, "null"]
              items: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
            - type: object
              properties:
                remove: {type: [array, "null"], items: {type: integer, format: int64, minimum: 1}}
                add:
                  type: [array, "null"]
                  items: {anyOf: [{type: integer, format: int64, minimum: 1}, {$ref: "#/components/schemas/FilmInput"}]}
              additionalProperties: false
              description: "In a PATCH, edits the links in place."
        id:
          description: "In a related record, names the one to link. In a PUT or a PATCH it must be the record's own."
        link:
          description: "In a related record, the fields of the link. The schemas that end in `Link` describe them."
      description: "A new record needs `name`. A PUT or a PATCH fails if its `version` is stale. Other read-only fields are ignored, and unknown ones refused."
    WholeList:
      description: "The record when `fields` does not narrow it."
      allOf: [{$ref: "#/components/schemas/List"}]
      required: [id, name, description, filmCount, userId, shared, version, createdAt, updatedAt]
    ListPage:
      type: object
      required: [data, next]
      properties:
        data:
          type: array
          items: {anyOf: [{$ref: "#/components/schemas/WholeList"}, {$ref: "#/components/schemas/List"}]}
        next: {type: [string, "null"], description: "The path of the next page, if there is one."}
        total: {type: integer, format: int64, minimum: 0}
        filtered: {type: boolean, description: "Present on an included page that has a `filter.PATH`."}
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
          description: "The place in the list, from 1."
          examples: [1]
        note:
          type: [string, "null"]
          maxLength: 20000
          description: Why the film is in the list.
          examples: [For the ending.]
      description: The fields of a link. Each relationship has only some of them.
    Filters: {type: object, additionalProperties: {type: string}}
    Statistics:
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
              count: {type: integer, format: int64, minimum: 0}
              sum: {type: object, additionalProperties: {type: [number, "null"]}}
              avg: {type: object, additionalProperties: {type: [number, "null"]}}
              min: {type: object, additionalProperties: {type: [number, string, "null"]}}
              max: {type: object, additionalProperties: {type: [number, string, "null"]}}
        groupCount: {type: integer, format: int64, minimum: 0}
    Relationship:
      type: object
      required: [name, inverse, kind, deleteRule, minimum, maximum]
      properties:
        name: {type: string}
        inverse: {type: [string, "null"]}
        kind: {type: string, enum: [oneToMany, manyToOne, manyToMany, oneToOne]}
        deleteRule: {type: string, enum: [deny, nullify, cascade, noAction]}
        minimum: {type: integer, format: int64, minimum: 0}
        maximum: {type: [integer, "null"], format: int64, minimum: 0}
    RelationshipInput:
      type: object
      properties:
        deleteRule: {type: [string, "null"], enum: [deny, nullify, cascade, noAction, null]}
        minimum: {type: [integer, "null"], format: int64, minimum: 0}
        maximum: {type: [integer, "null"], format: int64, minimum: 0}
    SchemaDocument:
      type: object
      required: [resources]
      properties:
        version: {type: integer, format: int64, minimum: 1}
        resources:
          type: object
          additionalProperties:
            anyOf: [{$ref: "#/components/schemas/SchemaResource"}, {type: [object, "null"], enum: [null]}]
    SchemaResource:
      type: object
      properties:
        builtIn: {type: [boolean, "null"]}
        singular: {type: [string, "null"]}
        label: {type: [string, "null"], description: "The text field that stands for a record, or `null` for none."}
        description: {type: [string, "null"]}
        owned: {type: [boolean, "null"], description: Whether each record belongs to a user.}
        visibility: {type: [string, "null"], enum: [public, members, staff, null], description: Who may see it.}
        unique:
          type: [array, "null"]
          items: {type: array, items: {type: string}}
          description: Combinations of fields and to-one relationships.
        originalName: {type: [string, "null"], description: "Its name until now, if it is to be renamed."}
        fields:
          type: [object, "null"]
          additionalProperties:
            anyOf: [{$ref: "#/components/schemas/SchemaField"}, {type: [object, "null"], enum: [null]}]
        relationships:
          type: [object, "null"]
          additionalProperties:
            anyOf: [{$ref: "#/components/schemas/SchemaRelationship"}, {type: [object, "null"], enum: [null]}]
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
        visibility: {type: [string, "null"], enum: [public, members, staff, null], description: Who may see it.}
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
          additionalProperties:
            anyOf: [{$ref: "#/components/schemas/SchemaField"}, {type: [object, "null"], enum: [null]}]
        required: {type: [boolean, "null"]}
        readOnly: {type: [boolean, "null"]}
        visibility: {type: [string, "null"], enum: [public, members, staff, null], description: Who may see it.}
        allowLoops:
          type: [boolean, "null"]
          description: Whether a many-to-one from a resource to itself is not a tree.
        originalName: {type: [string, "null"], description: "Its name until now, if it is to be renamed."}
        deleteRule: {type: [string, "null"], enum: [deny, nullify, cascade, noAction, null]}
        minimum: {type: [integer, "null"], format: int64, minimum: 0}
        maximum: {type: [integer, "null"], format: int64, minimum: 0}
        count: {type: [string, "null"], description: The name of the field that counts a to-many side.}
      description: "A relationship. A new one needs `to`, `kind` and `inverse`."
    SchemaInverse:
      type: object
      properties:
        name: {type: [string, "null"]}
        deleteRule: {type: [string, "null"], enum: [deny, nullify, cascade, noAction, null]}
        minimum: {type: [integer, "null"], format: int64, minimum: 0}
        maximum: {type: [integer, "null"], format: int64, minimum: 0}
        count: {type: [string, "null"], description: The name of the field that counts a to-many side.}
      description: The other side of a relationship.
    SchemaChange:
      type: object
      required: [version, steps]
      properties:
        version: {type: integer, format: int64, minimum: 1}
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
                format: int64
                minimum: 0
                description: "How many records or links hold the values that it renames, writes or removes."
    Count:
      type: object
      required: [total]
      properties:
        total: {type: integer, format: int64, minimum: 0}
        groups:
          type: array
          items:
            type: object
            required: [value, count]
            properties: {value: {}, count: {type: integer, format: int64, minimum: 0}}
        groupCount: {type: integer, format: int64, minimum: 0}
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
              from: {type: integer, format: int64, minimum: 0}
              field: {type: string}
              value: {}
              linkedTo: {type: integer, format: int64, minimum: 0}
          description: The first 100 values of the duplicates that the survivor has no place for.
        notKeptCount: {type: integer, format: int64, minimum: 0}
    BulkUpdate:
      type: object
      required: [matched, updated]
      properties:
        matched: {type: integer, format: int64, minimum: 0}
        updated: {type: integer, format: int64, minimum: 0}
    DeletionReport:
      type: object
      required: [deleted, unlinked]
      properties:
        deleted:
          type: object
          required: [studios, films, characters, people, collections]
          properties:
            studios: {type: integer, format: int64, minimum: 0}
            films: {type: integer, format: int64, minimum: 0}
            characters: {type: integer, format: int64, minimum: 0}
            people: {type: integer, format: int64, minimum: 0}
            collections: {type: integer, format: int64, minimum: 0}
          additionalProperties: {type: integer, format: int64, minimum: 0}
        unlinked:
          type: object
          required: [films, episodes, characters, cast, crew, coStudios, collections]
          properties:
            films: {type: integer, format: int64, minimum: 0}
            episodes: {type: integer, format: int64, minimum: 0}
            characters: {type: integer, format: int64, minimum: 0}
            cast: {type: integer, format: int64, minimum: 0}
            crew: {type: integer, format: int64, minimum: 0}
            coStudios: {type: integer, format: int64, minimum: 0}
            collections: {type: integer, format: int64, minimum: 0}
          additionalProperties: {type: integer, format: int64, minimum: 0}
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
    PersonalImportReport:
      allOf:
        - $ref: "#/components/schemas/ImportReport"
        - type: object
          required: [changesets, unmatchedRows]
          properties:
            changesets:
              type: array
              items: {type: integer, format: int64, minimum: 0}
              description: One for each transaction. Undo them from the last.
            unmatchedRows:
              type: array
              items:
                type: object
                required: [line, key, detail, candidates]
                properties:
                  file: {type: string}
                  line: {type: integer, format: int64, minimum: 0}
                  title: {type: string}
                  releaseYear: {type: integer, format: int64, minimum: 0}
                  key: {type: string}
                  seriesKey: {type: string}
                  detail: {type: string}
                  candidates: {type: array, items: {type: object}}
              description: "The first 10,000 rows whose film was not found, each with the ids that it gives."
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
        - doubtful
        - doubtfulDetails
        - samples
      properties:
        rows: {type: integer, format: int64, minimum: 0}
        skipped: {type: integer, format: int64, minimum: 0}
        conflicts:
          type: integer
          format: int64
          minimum: 0
          description: "Values that differed from stored ones, which stayed."
        created:
          type: object
          required: [studios, films, characters, people, collections]
          properties:
            studios: {type: integer, format: int64, minimum: 0}
            films: {type: integer, format: int64, minimum: 0}
            characters: {type: integer, format: int64, minimum: 0}
            people: {type: integer, format: int64, minimum: 0}
            collections: {type: integer, format: int64, minimum: 0}
          additionalProperties: {type: integer, format: int64, minimum: 0}
        updated:
          type: object
          required: [studios, films, characters, people, collections]
          properties:
            studios: {type: integer, format: int64, minimum: 0}
            films: {type: integer, format: int64, minimum: 0}
            characters: {type: integer, format: int64, minimum: 0}
            people: {type: integer, format: int64, minimum: 0}
            collections: {type: integer, format: int64, minimum: 0}
          additionalProperties: {type: integer, format: int64, minimum: 0}
        linked:
          type: object
          required: [characters, cast, crew, coStudios, collections]
          properties:
            characters: {type: integer, format: int64, minimum: 0}
            cast: {type: integer, format: int64, minimum: 0}
            crew: {type: integer, format: int64, minimum: 0}
            coStudios: {type: integer, format: int64, minimum: 0}
            collections: {type: integer, format: int64, minimum: 0}
          additionalProperties: {type: integer, format: int64, minimum: 0}
        columns: {type: object, additionalProperties: {type: string}, description: The field that each column filled.}
        ignoredColumns: {type: array, items: {type: string}}
        warnings:
          type: array
          items:
            type: object
            required: [line, column, value, detail]
            properties:
              file: {type: string}
              line: {type: [integer, "null"], format: int64, minimum: 0}
              column: {type: [string, "null"]}
              value: {type: [string, "null"]}
              detail: {type: string}
          description: The first 100.
        warningCount: {type: integer, format: int64, minimum: 0}
        notices:
          type: array
          items:
            type: object
            required: [line, column, value, detail]
            properties:
              file: {type: string}
              line: {type: [integer, "null"], format: int64, minimum: 0}
              column: {type: [string, "null"]}
              value: {type: [string, "null"]}
              detail: {type: string}
          description: What the import decided by itself. They never fail it.
        noticeCount: {type: integer, format: int64, minimum: 0}
        changeset: {type: [integer, "null"], format: int64, minimum: 0, description: Undoing it undoes the import.}
        joined: {type: integer, format: int64, minimum: 0, description: Rows that fell on an existing record.}
        unmatched:
          type: integer
          format: int64
          minimum: 0
          description: "Rows that matched no record, and created none."
        conflictDetails:
          type: array
          items:
            type: object
            required: [line, resource, record, label, field, stored, given]
            properties:
              file: {type: string}
              line: {type: integer, format: int64, minimum: 0}
              resource: {type: string}
              record: {type: integer, format: int64, minimum: 0}
              label: {type: [string, "null"]}
              field: {type: string}
              stored: {}
              given: {}
          description: The first 100.
        doubtful:
          type: integer
          format: int64
          minimum: 0
          description: Rows that created a record which may be a stored one.
        doubtfulDetails:
          type: array
          items:
            type: object
            required: [line, resource, label, other, otherLabel, confidence, reasons]
            properties:
              file: {type: string}
              line: {type: integer, format: int64, minimum: 0}
              resource: {type: string}
              label: {type: [string, "null"]}
              other: {type: [integer, "null"], format: int64, minimum: 0}
              otherLabel: {type: [string, "null"]}
              confidence: {type: string, enum: [possible, likely, certain]}
              reasons: {type: array, items: {type: string}}
          description: The first 100.
        samples:
          type: object
          additionalProperties: {type: array, items: {type: string}}
          description: Three cells of each column.
    Change:
      type: object
      required: [seq, at, resource, id, action, before, after, changeset, version]
      properties:
        seq: {type: integer, format: int64, minimum: 0, description: "Rises, and may jump."}
        at: {type: string, format: date-time}
        resource: {type: [string, "null"]}
        id: {type: [integer, "null"], format: int64, minimum: 0}
        action:
          anyOf:
            - type: string
              enum:
                - created
                - updated
                - deleted
                - linked
                - unlinked
                - imported
                - schemaChanged
                - dismissed
                - undismissed
                - synonymChanged
            - type: string
        before: {type: [object, "null"]}
        after: {type: [object, "null"]}
        changeset: {type: [integer, "null"], format: int64, minimum: 0}
        version: {type: [integer, "null"], format: int64, minimum: 0, description: The record's new version.}
        mergedInto:
          type: integer
          format: int64
          minimum: 0
          description: "On a `deleted` entry, the record into which it was merged."
      description: "Any entry, also one with a later action, or with values from before a change of the schema."
    StudioValues:
      type: object
      properties:
        id: {type: integer, minimum: 1, format: int64}
        name: {type: string, maxLength: 1000}
        country: {type: [string, "null"], maxLength: 1000}
        foundedYear: {type: [integer, "null"], minimum: 1800, maximum: 2200}
        aliases: {type: array, items: {type: string, maxLength: 1000}, maxItems: 100, uniqueItems: true}
        filmCount: {type: integer, minimum: 0, format: int64}
        coProductionCount: {type: integer, minimum: 0, format: int64}
        version: {type: integer, minimum: 1, format: int64}
        createdAt: {type: string, format: date-time}
        updatedAt: {type: string, format: date-time}
      description: "Some of the fields that `Studio` describes."
    StudioChange:
      type: object
      required: [seq, at, resource, id, action, before, after, changeset, version]
      properties:
        seq: {type: integer, format: int64, minimum: 0, description: "Rises, and may jump."}
        at: {type: string, format: date-time}
        resource: {type: string, enum: [studios]}
        id: {type: [integer, "null"], format: int64, minimum: 0}
        action: {type: string, enum: [created, updated, deleted]}
        before: {anyOf: [{$ref: "#/components/schemas/StudioValues"}, {type: [object, "null"], enum: [null]}]}
        after: {anyOf: [{$ref: "#/components/schemas/StudioValues"}, {type: [object, "null"], enum: [null]}]}
        changeset: {type: [integer, "null"], format: int64, minimum: 0}
        version: {type: [integer, "null"], format: int64, minimum: 0, description: The record's new version.}
        mergedInto:
          type: integer
          format: int64
          minimum: 0
          description: "On a `deleted` entry, the record into which it was merged."
    FilmValues:
      type: object
      properties:
        id: {type: integer, minimum: 1, format: int64}
        title: {type: string, maxLength: 1000}
        originalTitle: {type: [string, "null"], maxLength: 1000}
        releaseYear: {type: [integer, "null"], minimum: 1800, maximum: 2200}
        releaseDate: {type: [string, "null"], format: date}
        imdbId: {type: [string, "null"], maxLength: 1000}
        runtimeMinutes: {type: [integer, "null"], minimum: 0, maximum: 1000000}
        rating: {type: [number, "null"], minimum: 0, maximum: 10}
        contentRating: {type: [string, "null"], maxLength: 1000}
        status:
          anyOf: [{type: string, enum: [announced, inProduction, released, cancelled]}, {type: [string, "null"]}]
        director: {type: [string, "null"], maxLength: 1000}
        overview: {type: [string, "null"], maxLength: 20000}
        genres: {type: array, items: {type: string, maxLength: 1000}, maxItems: 100, uniqueItems: true}
        titleType:
          anyOf: [{type: string, enum: [film, short, series, episode, game, other]}, {type: [string, "null"]}]
        tagline: {type: [string, "null"], maxLength: 1000}
        alternativeTitles: {type: array, items: {type: string, maxLength: 1000}, maxItems: 100, uniqueItems: true}
        countries: {type: array, items: {type: string, maxLength: 1000}, maxItems: 100, uniqueItems: true}
        languages: {type: array, items: {type: string, maxLength: 1000}, maxItems: 100, uniqueItems: true}
        keywords: {type: array, items: {type: string, maxLength: 1000}, maxItems: 100, uniqueItems: true}
        budget: {type: [integer, "null"], minimum: 0, format: int64}
        gross: {type: [integer, "null"], minimum: 0, format: int64}
        voteCount: {type: [integer, "null"], minimum: 0, format: int64}
        tmdbId: {type: [integer, "null"], minimum: 1, format: int64}
        tmdbSeriesId: {type: [integer, "null"], minimum: 1, format: int64}
        letterboxdId: {type: [string, "null"], maxLength: 1000}
        seasonNumber: {type: [integer, "null"], minimum: 0, maximum: 10000}
        episodeNumber: {type: [integer, "null"], minimum: 0, maximum: 1000000}
        studioId: {type: [integer, "null"], minimum: 1, format: int64}
        seriesId: {type: [integer, "null"], minimum: 1, format: int64}
        characterCount: {type: integer, minimum: 0, format: int64}
        castCount: {type: integer, minimum: 0, format: int64}
        crewCount: {type: integer, minimum: 0, format: int64}
        coStudioCount: {type: integer, minimum: 0, format: int64}
        episodeCount: {type: integer, minimum: 0, format: int64}
        collectionCount: {type: integer, minimum: 0, format: int64}
        version: {type: integer, minimum: 1, format: int64}
        createdAt: {type: string, format: date-time}
        updatedAt: {type: string, format: date-time}
      description: "Some of the fields that `Film` describes."
    FilmChange:
      type: object
      required: [seq, at, resource, id, action, before, after, changeset, version]
      properties:
        seq: {type: integer, format: int64, minimum: 0, description: "Rises, and may jump."}
        at: {type: string, format: date-time}
        resource: {type: string, enum: [films]}
        id: {type: [integer, "null"], format: int64, minimum: 0}
        action: {type: string, enum: [created, updated, deleted]}
        before: {anyOf: [{$ref: "#/components/schemas/FilmValues"}, {type: [object, "null"], enum: [null]}]}
        after: {anyOf: [{$ref: "#/components/schemas/FilmValues"}, {type: [object, "null"], enum: [null]}]}
        changeset: {type: [integer, "null"], format: int64, minimum: 0}
        version: {type: [integer, "null"], format: int64, minimum: 0, description: The record's new version.}
        mergedInto:
          type: integer
          format: int64
          minimum: 0
          description: "On a `deleted` entry, the record into which it was merged."
    CharacterValues:
      type: object
      properties:
        id: {type: integer, minimum: 1, format: int64}
        name: {type: string, maxLength: 1000}
        voiceActor: {type: [string, "null"], maxLength: 1000}
        description: {type: [string, "null"], maxLength: 20000}
        aliases: {type: array, items: {type: string, maxLength: 1000}, maxItems: 100, uniqueItems: true}
        filmCount: {type: integer, minimum: 0, format: int64}
        version: {type: integer, minimum: 1, format: int64}
        createdAt: {type: string, format: date-time}
        updatedAt: {type: string, format: date-time}
      description: "Some of the fields that `Character` describes."
    CharacterChange:
      type: object
      required: [seq, at, resource, id, action, before, after, changeset, version]
      properties:
        seq: {type: integer, format: int64, minimum: 0, description: "Rises, and may jump."}
        at: {type: string, format: date-time}
        resource: {type: string, enum: [characters]}
        id: {type: [integer, "null"], format: int64, minimum: 0}
        action: {type: string, enum: [created, updated, deleted]}
        before: {anyOf: [{$ref: "#/components/schemas/CharacterValues"}, {type: [object, "null"], enum: [null]}]}
        after: {anyOf: [{$ref: "#/components/schemas/CharacterValues"}, {type: [object, "null"], enum: [null]}]}
        changeset: {type: [integer, "null"], format: int64, minimum: 0}
        version: {type: [integer, "null"], format: int64, minimum: 0, description: The record's new version.}
        mergedInto:
          type: integer
          format: int64
          minimum: 0
          description: "On a `deleted` entry, the record into which it was merged."
    PersonValues:
      type: object
      properties:
        id: {type: integer, minimum: 1, format: int64}
        name: {type: string, maxLength: 1000}
        birthYear: {type: [integer, "null"], minimum: 1800, maximum: 2200}
        imdbId: {type: [string, "null"], maxLength: 1000}
        tmdbId: {type: [integer, "null"], minimum: 1, format: int64}
        aliases: {type: array, items: {type: string, maxLength: 1000}, maxItems: 100, uniqueItems: true}
        biography: {type: [string, "null"], maxLength: 20000}
        photoUrl: {type: [string, "null"], maxLength: 1000}
        filmCount: {type: integer, minimum: 0, format: int64}
        crewFilmCount: {type: integer, minimum: 0, format: int64}
        version: {type: integer, minimum: 1, format: int64}
        createdAt: {type: string, format: date-time}
        updatedAt: {type: string, format: date-time}
      description: "Some of the fields that `Person` describes."
    PersonChange:
      type: object
      required: [seq, at, resource, id, action, before, after, changeset, version]
      properties:
        seq: {type: integer, format: int64, minimum: 0, description: "Rises, and may jump."}
        at: {type: string, format: date-time}
        resource: {type: string, enum: [people]}
        id: {type: [integer, "null"], format: int64, minimum: 0}
        action: {type: string, enum: [created, updated, deleted]}
        before: {anyOf: [{$ref: "#/components/schemas/PersonValues"}, {type: [object, "null"], enum: [null]}]}
        after: {anyOf: [{$ref: "#/components/schemas/PersonValues"}, {type: [object, "null"], enum: [null]}]}
        changeset: {type: [integer, "null"], format: int64, minimum: 0}
        version: {type: [integer, "null"], format: int64, minimum: 0, description: The record's new version.}
        mergedInto:
          type: integer
          format: int64
          minimum: 0
          description: "On a `deleted` entry, the record into which it was merged."
    CollectionValues:
      type: object
      properties:
        id: {type: integer, minimum: 1, format: int64}
        name: {type: string, maxLength: 1000}
        description: {type: [string, "null"], maxLength: 20000}
        filmCount: {type: integer, minimum: 0, format: int64}
        version: {type: integer, minimum: 1, format: int64}
        createdAt: {type: string, format: date-time}
        updatedAt: {type: string, format: date-time}
      description: "Some of the fields that `Collection` describes."
    CollectionChange:
      type: object
      required: [seq, at, resource, id, action, before, after, changeset, version]
      properties:
        seq: {type: integer, format: int64, minimum: 0, description: "Rises, and may jump."}
        at: {type: string, format: date-time}
        resource: {type: string, enum: [collections]}
        id: {type: [integer, "null"], format: int64, minimum: 0}
        action: {type: string, enum: [created, updated, deleted]}
        before: {anyOf: [{$ref: "#/components/schemas/CollectionValues"}, {type: [object, "null"], enum: [null]}]}
        after: {anyOf: [{$ref: "#/components/schemas/CollectionValues"}, {type: [object, "null"], enum: [null]}]}
        changeset: {type: [integer, "null"], format: int64, minimum: 0}
        version: {type: [integer, "null"], format: int64, minimum: 0, description: The record's new version.}
        mergedInto:
          type: integer
          format: int64
          minimum: 0
          description: "On a `deleted` entry, the record into which it was merged."
    RatingValues:
      type: object
      properties:
        id: {type: integer, minimum: 1, format: int64}
        score: {type: [number, "null"], minimum: 0, maximum: 10}
        liked: {type: [boolean, "null"]}
        review: {type: [string, "null"], maxLength: 20000}
        ratedOn: {type: [string, "null"], format: date}
        filmId: {type: integer, minimum: 1, format: int64}
        userId: {type: integer, minimum: 1, format: int64}
        shared: {type: boolean}
        version: {type: integer, minimum: 1, format: int64}
        createdAt: {type: string, format: date-time}
        updatedAt: {type: string, format: date-time}
      description: "Some of the fields that `Rating` describes."
    RatingChange:
      type: object
      required: [seq, at, resource, id, action, before, after, changeset, version]
      properties:
        seq: {type: integer, format: int64, minimum: 0, description: "Rises, and may jump."}
        at: {type: string, format: date-time}
        resource: {type: string, enum: [ratings]}
        id: {type: [integer, "null"], format: int64, minimum: 0}
        action: {type: string, enum: [created, updated, deleted]}
        before: {anyOf: [{$ref: "#/components/schemas/RatingValues"}, {type: [object, "null"], enum: [null]}]}
        after: {anyOf: [{$ref: "#/components/schemas/RatingValues"}, {type: [object, "null"], enum: [null]}]}
        changeset: {type: [integer, "null"], format: int64, minimum: 0}
        version: {type: [integer, "null"], format: int64, minimum: 0, description: The record's new version.}
        mergedInto:
          type: integer
          format: int64
          minimum: 0
          description: "On a `deleted` entry, the record into which it was merged."
    ViewingValues:
      type: object
      properties:
        id: {type: integer, minimum: 1, format: int64}
        watchedOn: {type: [string, "null"], format: date}
        rewatch: {type: [boolean, "null"]}
        score: {type: [number, "null"], minimum: 0, maximum: 10}
        tags: {type: array, items: {type: string, maxLength: 1000}, maxItems: 100, uniqueItems: true}
        note: {type: [string, "null"], maxLength: 20000}
        filmId: {type: integer, minimum: 1, format: int64}
        userId: {type: integer, minimum: 1, format: int64}
        shared: {type: boolean}
        version: {type: integer, minimum: 1, format: int64}
        createdAt: {type: string, format: date-time}
        updatedAt: {type: string, format: date-time}
      description: "Some of the fields that `Viewing` describes."
    ViewingChange:
      type: object
      required: [seq, at, resource, id, action, before, after, changeset, version]
      properties:
        seq: {type: integer, format: int64, minimum: 0, description: "Rises, and may jump."}
        at: {type: string, format: date-time}
        resource: {type: string, enum: [viewings]}
        id: {type: [integer, "null"], format: int64, minimum: 0}
        action: {type: string, enum: [created, updated, deleted]}
        before: {anyOf: [{$ref: "#/components/schemas/ViewingValues"}, {type: [object, "null"], enum: [null]}]}
        after: {anyOf: [{$ref: "#/components/schemas/ViewingValues"}, {type: [object, "null"], enum: [null]}]}
        changeset: {type: [integer, "null"], format: int64, minimum: 0}
        version: {type: [integer, "null"], format: int64, minimum: 0, description: The record's new version.}
        mergedInto:
          type: integer
          format: int64
          minimum: 0
          description: "On a `deleted` entry, the record into which it was merged."
    WatchlistEntryValues:
      type: object
      properties:
        id: {type: integer, minimum: 1, format: int64}
        addedOn: {type: [string, "null"], format: date}
        note: {type: [string, "null"], maxLength: 20000}
        filmId: {type: integer, minimum: 1, format: int64}
        userId: {type: integer, minimum: 1, format: int64}
        shared: {type: boolean}
        version: {type: integer, minimum: 1, format: int64}
        createdAt: {type: string, format: date-time}
        updatedAt: {type: string, format: date-time}
      description: "Some of the fields that `WatchlistEntry` describes."
    WatchlistEntryChange:
      type: object
      required: [seq, at, resource, id, action, before, after, changeset, version]
      properties:
        seq: {type: integer, format: int64, minimum: 0, description: "Rises, and may jump."}
        at: {type: string, format: date-time}
        resource: {type: string, enum: [watchlist]}
        id: {type: [integer, "null"], format: int64, minimum: 0}
        action: {type: string, enum: [created, updated, deleted]}
        before: {anyOf: [{$ref: "#/components/schemas/WatchlistEntryValues"}, {type: [object, "null"], enum: [null]}]}
        after: {anyOf: [{$ref: "#/components/schemas/WatchlistEntryValues"}, {type: [object, "null"], enum: [null]}]}
        changeset: {type: [integer, "null"], format: int64, minimum: 0}
        version: {type: [integer, "null"], format: int64, minimum: 0, description: The record's new version.}
        mergedInto:
          type: integer
          format: int64
          minimum: 0
          description: "On a `deleted` entry, the record into which it was merged."
    ListValues:
      type: object
      properties:
        id: {type: integer, minimum: 1, format: int64}
        name: {type: string, maxLength: 1000}
        description: {type: [string, "null"], maxLength: 20000}
        filmCount: {type: integer, minimum: 0, format: int64}
        userId: {type: integer, minimum: 1, format: int64}
        shared: {type: boolean}
        version: {type: integer, minimum: 1, format: int64}
        createdAt: {type: string, format: date-time}
        updatedAt: {type: string, format: date-time}
      description: "Some of the fields that `List` describes."
    ListChange:
      type: object
      required: [seq, at, resource, id, action, before, after, changeset, version]
      properties:
        seq: {type: integer, format: int64, minimum: 0, description: "Rises, and may jump."}
        at: {type: string, format: date-time}
        resource: {type: string, enum: [lists]}
        id: {type: [integer, "null"], format: int64, minimum: 0}
        action: {type: string, enum: [created, updated, deleted]}
        before: {anyOf: [{$ref: "#/components/schemas/ListValues"}, {type: [object, "null"], enum: [null]}]}
        after: {anyOf: [{$ref: "#/components/schemas/ListValues"}, {type: [object, "null"], enum: [null]}]}
        changeset: {type: [integer, "null"], format: int64, minimum: 0}
        version: {type: [integer, "null"], format: int64, minimum: 0, description: The record's new version.}
        mergedInto:
          type: integer
          format: int64
          minimum: 0
          description: "On a `deleted` entry, the record into which it was merged."
    LinkChange:
      type: object
      required: [seq, at, resource, id, action, before, after, changeset, version]
      properties:
        seq: {type: integer, format: int64, minimum: 0, description: "Rises, and may jump."}
        at: {type: string, format: date-time}
        resource: {type: string}
        id: {type: [integer, "null"], format: int64, minimum: 0}
        action: {type: string, enum: [linked, unlinked]}
        before:
          type: [object, "null"]
          required: [relationship, id]
          properties:
            relationship: {type: string}
            id: {type: integer, format: int64, minimum: 0}
            link: {type: object}
            deleted: {type: boolean}
        after:
          type: [object, "null"]
          required: [relationship, id]
          properties:
            relationship: {type: string}
            id: {type: integer, format: int64, minimum: 0}
            link: {type: object}
            deleted: {type: boolean}
        changeset: {type: [integer, "null"], format: int64, minimum: 0}
        version: {type: [integer, "null"], format: int64, minimum: 0, description: The record's new version.}
        mergedInto:
          type: integer
          format: int64
          minimum: 0
          description: "On a `deleted` entry, the record into which it was merged."
    ImportChange:
      type: object
      required: [seq, at, resource, id, action, before, after, changeset, version]
      properties:
        seq: {type: integer, format: int64, minimum: 0, description: "Rises, and may jump."}
        at: {type: string, format: date-time}
        resource: {type: [object, "null"], enum: [null]}
        id: {type: [integer, "null"], format: int64, minimum: 0}
        action: {type: string, enum: [imported, schemaChanged]}
        before: {type: [object, "null"], enum: [null]}
        after: {type: [object, "null"], enum: [null]}
        changeset: {type: [integer, "null"], format: int64, minimum: 0}
        version: {type: [integer, "null"], format: int64, minimum: 0, description: The record's new version.}
        mergedInto:
          type: integer
          format: int64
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
              - $ref: "#/components/schemas/StudioChange"
              - $ref: "#/components/schemas/FilmChange"
              - $ref: "#/components/schemas/CharacterChange"
              - $ref: "#/components/schemas/PersonChange"
              - $ref: "#/components/schemas/CollectionChange"
              - $ref: "#/components/schemas/RatingChange"
              - $ref: "#/components/schemas/ViewingChange"
              - $ref: "#/components/schemas/WatchlistEntryChange"
              - $ref: "#/components/schemas/ListChange"
              - $ref: "#/components/schemas/LinkChange"
              - $ref: "#/components/schemas/ImportChange"
              - $ref: "#/components/schemas/Change"
        next: {type: [string, "null"], description: "The path of the next page, if there is one."}
        latest: {type: integer, format: int64, minimum: 0, description: "The newest `seq`."}
    Changeset:
      type: object
      required: [id, at, by, request, summary, undoes, undoneBy]
      properties:
        id: {type: integer, format: int64, minimum: 0}
        at: {type: string, format: date-time}
        by: {type: [string, "null"], description: The name of the key or the user.}
        request: {type: string}
        summary: {type: string}
        undoes: {type: [integer, "null"], format: int64, minimum: 0}
        undoneBy: {type: [integer, "null"], format: int64, minimum: 0}
        skipped: {type: array, items: {type: object}, description: "From an undo: the first 100 records that it left."}
        skippedCount: {type: integer, format: int64, minimum: 0}
    SyncPage:
      type: object
      required: [records, links, deleted, lastWrite, position, more]
      properties:
        schema: {type: object, description: What the copy holds. Only the answer without a position has it.}
        records: {type: object, additionalProperties: {type: array, items: {type: object}}}
        links:
          type: object
          additionalProperties:
            type: array
            items:
              type: object
              required: [id, relationship, related]
              properties:
                id: {type: integer, format: int64, minimum: 0}
                relationship: {type: string}
                related:
                  type: array
                  items:
                    type: object
                    required: [id, link]
                    properties: {id: {type: integer, format: int64, minimum: 0}, link: {type: object}}
        deleted:
          type: object
          additionalProperties:
            type: array
            items:
              type: object
              required: [id]
              properties:
                id: {type: integer, format: int64, minimum: 0}
                mergedInto: {type: integer, format: int64, minimum: 0}
        lastWrite: {type: [string, "null"], description: The id of the client's latest write.}
        position: {type: string}
        more: {type: boolean}
    SyncWrites:
      type: object
      required: [client, writes]
      properties:
        client: {type: string, format: uuid}
        writes:
          type: array
          items:
            type: object
            required: [id, method, path]
            properties:
              id: {type: string, format: uuid}
              method: {type: string, enum: [POST, PUT, PATCH, DELETE]}
              path: {type: string}
              body: {}
              base: {type: object, description: The values that the device saw in the fields that it changes.}
              localId: {type: integer, format: int64, maximum: -1}
          maxItems: 1000
      additionalProperties: false
    SyncResults:
      type: object
      required: [results, lastWrite]
      properties:
        results:
          type: array
          items:
            type: object
            required: [id, status]
            properties:
              id: {type: string, format: uuid}
              status: {type: integer, format: int64, minimum: 0}
              recordId: {type: integer, format: int64, minimum: 0}
              problem: {$ref: "#/components/schemas/Problem"}
        lastWrite: {type: [string, "null"], description: The id of the client's latest write.}
    User:
      type: object
      required: [id]
      properties: {id: {type: integer, format: int64, minimum: 0}, name: {type: string}}
      description: Whom a record belongs to.
    Account:
      type: object
      required: [id, name, role, hasPassword, createdAt]
      properties:
        id: {type: integer, format: int64, minimum: 0}
        name: {type: string}
        role: {type: string, enum: [read, member, write, admin]}
        hasPassword: {type: boolean}
        createdAt: {type: string, format: date-time}
        usage:
          type: object
          required: [records, textBytes]
          properties:
            records: {type: integer, format: int64, minimum: 0}
            textBytes: {type: integer, format: int64, minimum: 0}
          description: "Only in `/v1/me`."
    Session:
      type: object
      required: [id, createdAt, lastUsedAt, expiresAt, current]
      properties:
        id: {type: integer, format: int64, minimum: 0}
        createdAt: {type: string, format: date-time}
        lastUsedAt: {type: string, format: date-time}
        expiresAt: {type: string, format: date-time}
        current: {type: boolean}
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
          description: "Stable. One of malformedRequest, malformedJson, invalidParameter, tooManyRecords, unauthorized, forbidden, quotaExceeded, notFound, unknownRoute, methodNotAllowed, requestTimeout, duplicate, ambiguousMatch, deleteDenied, danglingReference, cardinality, loop, schemaConflict, undoConflict, changesExpired, versionMismatch, bodyTooLarge, uriTooLong, unsupportedMediaType, expectationFailed, invalidBody, invalidImport, idempotencyKeyReused, rateLimited, headersTooLarge, internalError, notImplemented, readTimedOut, writeTimedOut, busy, unavailable, versionNotSupported, storageFull, unidentified, tmdbFailed, tmdbRefused, tmdbUnreachable, tmdbBusy, syncConflict, unknownLocalId, clientRetired."
        errors:
          type: array
          items:
            type: object
            required: [detail]
            properties: {pointer: {type: string}, parameter: {type: string}, detail: {type: string}}
        operation:
          type: integer
          format: int64
          minimum: 0
          description: "In a batch, the index of the operation that failed."
      description: "An error (RFC 9457)."
  responses:
    StudioList:
      description: "A page, or every match in another format."
      content:
        application/json: {schema: {$ref: "#/components/schemas/StudioPage"}}
        text/csv: {schema: {type: string}}
        application/x-ndjson: {schema: {}}
    BadRequest:
      description: "The request, its JSON or a parameter is malformed."
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    Unauthorized:
      description: "It needs a key or a session, or the key, token or password is wrong."
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    TooManyRequests:
      description: The rate limit is reached.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    ServiceUnavailable:
      description: "It ran out of time, or the server is busy or stopping."
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    StudioRecord:
      description: The record.
      content:
        application/json:
          schema: {anyOf: [{$ref: "#/components/schemas/WholeStudio"}, {$ref: "#/components/schemas/Studio"}]}
    StudioCreated:
      description: The new record.
      content:
        application/json:
          schema: {anyOf: [{$ref: "#/components/schemas/WholeStudio"}, {$ref: "#/components/schemas/Studio"}]}
    Forbidden:
      description: "The role is too low, the record is another user's, or the quota is reached."
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    Conflict:
      description: "It would break a delete rule, a bound, a tree or a unique value, several records match, stored records conflict with a schema, or an undo would destroy later work."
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
    InsufficientStorage:
      description: The disk is full.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    PreconditionFailed:
      description: The record or the schema is at another version.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    Deleted:
      description: What was deleted and unlinked.
      content: {application/json: {schema: {$ref: "#/components/schemas/DeletionReport"}}}
    Merged: {description: "The record has been merged into the one at `Location`."}
    NotFound:
      description: There is no such record or link.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    MergedAll:
      description: What was merged and skipped.
      content:
        application/json:
          schema:
            allOf:
              - type: object
                required: [merged, skipped, skippedGroups]
                properties:
                  merged: {type: integer, format: int64, minimum: 0}
                  skipped: {type: integer, format: int64, minimum: 0}
                  skippedGroups:
                    type: array
                    items:
                      type: object
                      required: [ids, detail]
                      properties:
                        ids: {type: array, items: {type: integer, format: int64, minimum: 1}}
                        detail: {type: string}
                    description: Up to 100.
              - $ref: "#/components/schemas/MergeLosses"
    Synonyms:
      description: All of them.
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
                  required: [field, from, into]
                  properties: {field: {type: string}, from: {type: array, items: {type: string}}, into: {type: string}}
    AddedSynonyms:
      description: "The synonyms, and how many records changed."
      content:
        application/json:
          schema:
            type: object
            required: [field, from, into, updated]
            properties:
              field: {type: string}
              from: {type: array, items: {type: string}}
              into: {type: string}
              updated: {type: integer, format: int64, minimum: 0}
    FilmList:
      description: "A page, or every match in another format."
      content:
        application/json: {schema: {$ref: "#/components/schemas/FilmPage"}}
        text/csv: {schema: {type: string}}
        application/x-ndjson: {schema: {}}
    FilmRecord:
      description: The record.
      content:
        application/json:
          schema: {anyOf: [{$ref: "#/components/schemas/WholeFilm"}, {$ref: "#/components/schemas/Film"}]}
    FilmCreated:
      description: The new record.
      content:
        application/json:
          schema: {anyOf: [{$ref: "#/components/schemas/WholeFilm"}, {$ref: "#/components/schemas/Film"}]}
    CharacterList:
      description: "A page, or every match in another format."
      content:
        application/json: {schema: {$ref: "#/components/schemas/CharacterPage"}}
        text/csv: {schema: {type: string}}
        application/x-ndjson: {schema: {}}
    CharacterRecord:
      description: The record.
      content:
        application/json:
          schema: {anyOf: [{$ref: "#/components/schemas/WholeCharacter"}, {$ref: "#/components/schemas/Character"}]}
    CharacterCreated:
      description: The new record.
      content:
        application/json:
          schema: {anyOf: [{$ref: "#/components/schemas/WholeCharacter"}, {$ref: "#/components/schemas/Character"}]}
    PersonList:
      description: "A page, or every match in another format."
      content:
        application/json: {schema: {$ref: "#/components/schemas/PersonPage"}}
        text/csv: {schema: {type: string}}
        application/x-ndjson: {schema: {}}
    PersonRecord:
      description: The record.
      content:
        application/json:
          schema: {anyOf: [{$ref: "#/components/schemas/WholePerson"}, {$ref: "#/components/schemas/Person"}]}
    PersonCreated:
      description: The new record.
      content:
        application/json:
          schema: {anyOf: [{$ref: "#/components/schemas/WholePerson"}, {$ref: "#/components/schemas/Person"}]}
    ArtworkRecord:
      description: The record.
      content: {application/json: {schema: {$ref: "#/components/schemas/Artwork"}}}
    CollectionList:
      description: "A page, or every match in another format."
      content:
        application/json: {schema: {$ref: "#/components/schemas/CollectionPage"}}
        text/csv: {schema: {type: string}}
        application/x-ndjson: {schema: {}}
    CollectionRecord:
      description: The record.
      content:
        application/json:
          schema: {anyOf: [{$ref: "#/components/schemas/WholeCollection"}, {$ref: "#/components/schemas/Collection"}]}
    CollectionCreated:
      description: The new record.
      content:
        application/json:
          schema: {anyOf: [{$ref: "#/components/schemas/WholeCollection"}, {$ref: "#/components/schemas/Collection"}]}
    RatingList:
      description: "A page, or every match in another format."
      content:
        application/json: {schema: {$ref: "#/components/schemas/RatingPage"}}
        text/csv: {schema: {type: string}}
        application/x-ndjson: {schema: {}}
    ViewingList:
      description: "A page, or every match in another format."
      content:
        application/json: {schema: {$ref: "#/components/schemas/ViewingPage"}}
        text/csv: {schema: {type: string}}
        application/x-ndjson: {schema: {}}
    WatchlistEntryList:
      description: "A page, or every match in another format."
      content:
        application/json: {schema: {$ref: "#/components/schemas/WatchlistEntryPage"}}
        text/csv: {schema: {type: string}}
        application/x-ndjson: {schema: {}}
    ListList:
      description: "A page, or every match in another format."
      content:
        application/json: {schema: {$ref: "#/components/schemas/ListPage"}}
        text/csv: {schema: {type: string}}
        application/x-ndjson: {schema: {}}
    RatingRecord:
      description: The record.
      content:
        application/json:
          schema: {anyOf: [{$ref: "#/components/schemas/WholeRating"}, {$ref: "#/components/schemas/Rating"}]}
    RatingCreated:
      description: The new record.
      content:
        application/json:
          schema: {anyOf: [{$ref: "#/components/schemas/WholeRating"}, {$ref: "#/components/schemas/Rating"}]}
    Unshared: {description: An admin has unshared another user's record.}
    UserRecord: {description: The record., content: {application/json: {schema: {$ref: "#/components/schemas/User"}}}}
    ViewingCreated:
      description: The new record.
      content:
        application/json:
          schema: {anyOf: [{$ref: "#/components/schemas/WholeViewing"}, {$ref: "#/components/schemas/Viewing"}]}
    ViewingRecord:
      description: The record.
      content:
        application/json:
          schema: {anyOf: [{$ref: "#/components/schemas/WholeViewing"}, {$ref: "#/components/schemas/Viewing"}]}
    WatchlistEntryRecord:
      description: The record.
      content:
        application/json:
          schema:
            anyOf: [{$ref: "#/components/schemas/WholeWatchlistEntry"}, {$ref: "#/components/schemas/WatchlistEntry"}]
    WatchlistEntryCreated:
      description: The new record.
      content:
        application/json:
          schema:
            anyOf: [{$ref: "#/components/schemas/WholeWatchlistEntry"}, {$ref: "#/components/schemas/WatchlistEntry"}]
    ListCreated:
      description: The new record.
      content:
        application/json:
          schema: {anyOf: [{$ref: "#/components/schemas/WholeList"}, {$ref: "#/components/schemas/List"}]}
    ListRecord:
      description: The record.
      content:
        application/json:
          schema: {anyOf: [{$ref: "#/components/schemas/WholeList"}, {$ref: "#/components/schemas/List"}]}
    NoTMDBToken:
      description: The server has no token for TMDB.
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    TMDBFailed:
      description: "TMDB has refused the token, or its answer is unusable."
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    TMDBUnreachable:
      description: "TMDB cannot be reached, or has not answered in time."
      content: {application/problem+json: {schema: {$ref: "#/components/schemas/Problem"}}}
    SimilarFilms:
      description: The best films first.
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
                  required: [record, score, reasons]
                  properties:
                    record: {anyOf: [{$ref: "#/components/schemas/WholeFilm"}, {$ref: "#/components/schemas/Film"}]}
                    score: {type: number, minimum: 0, maximum: 1}
                    reasons: {type: array, items: {type: string}}
    Account: {description: The user., content: {application/json: {schema: {$ref: "#/components/schemas/Account"}}}}
  parameters:
    format:
      name: format
      in: query
      description: "`csv` and `jsonl` stream every match, and take no paging parameter."
      schema: {type: string, enum: [json, csv, jsonl]}
    include:
      name: include
      in: query
      description: "Relationships to put in place, separated by commas, up to three deep. `filter.PATH`, `limit.PATH`, `sort.PATH` and `fields.PATH` shape each for every parent. For example: `characters.films`."
      schema: {type: string}
    fields:
      name: fields
      in: query
      description: "The fields to show besides `id`, separated by commas."
      schema: {type: string}
    q:
      name: q
      in: query
      description: "Words that must all occur. `word*` is a prefix, and `\"two words\"` a phrase."
      schema: {type: string}
    sort:
      name: sort
      in: query
      description: "Up to four fields or to-one paths, `-` for descending. The last may be `random`. For example: `-releaseYear,studio.name`."
      schema: {type: string}
    seed:
      name: seed
      in: query
      description: "Decides the order of `sort=random`. Without it one is chosen, and `next` carries it."
      schema: {type: integer, format: int64, minimum: 0}
    limit:
      name: limit
      in: query
      description: The page's size. It is 20 unless given.
      schema: {type: integer, minimum: 1, maximum: 1000}
    cursor:
      name: cursor
      in: query
      description: "From the `next` of a page. Not with `offset` or `page`."
      schema: {type: string}
    offset:
      name: offset
      in: query
      description: How many records to pass over.
      schema: {type: integer, format: int64, minimum: 0}
    page: {name: page, in: query, description: The page's number., schema: {type: integer, format: int64, minimum: 1}}
    total: {name: total, in: query, description: Adds the exact number of matches., schema: {type: boolean}}
    filter:
      name: filter
      in: query
      description: "An expression of comparisons, `and`, `or` and `not`. For example: `releaseYear >= 2000 and characters.any(name = 'Woody')`."
      schema: {type: string}
    filters:
      name: filters
      in: query
      description: "Each member is a parameter `FIELD=VALUE` or `FIELD.OPERATOR=VALUE`, and all must hold. The operators are `eq`, `ne`, `lt`, `lte`, `gt`, `gte`, `contains`, `startsWith`, `endsWith`, `exact`, `null`. Up to four relationships may come before the field, as in `RELATIONSHIP.FIELD`, and `link.FIELD` is a field of the link. Filters on one path bind to one related record. A field that is named like another parameter needs `.eq`."
      schema: {$ref: "#/components/schemas/Filters"}
      style: form
      explode: true
    pretty: {name: pretty, in: query, description: Indents the JSON., schema: {type: boolean}}
    onConflict:
      name: onConflict
      in: query
      description: "What to do with a record that is known by its unique field. It is `update` unless given."
      schema: {type: string, enum: [update, error]}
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
    all: {name: all, in: query, description: Allows a bulk write without a filter., schema: {type: boolean}}
    rule:
      name: rule
      in: query
      description: "What happens to related records. `deny` applies to `films`, `coProductions`. `nullify` applies to `films`. `cascade` applies to `films`. `noAction` applies to `films`. Elsewhere the catalog's rules apply."
      schema: {type: string, enum: [deny, nullify, cascade, noAction]}
    rules:
      name: rules
      in: query
      description: "What happens across one relationship, whatever `rule` says."
      schema:
        type: object
        properties:
          rule.films: {type: string, enum: [deny, nullify, cascade, noAction]}
          rule.coProductions: {type: string, enum: [nullify, deny, cascade, noAction]}
        additionalProperties: false
      style: form
      explode: true
    discard:
      name: discard
      in: query
      description: "For admins: deletes or unlinks other users' records that refer to what is deleted."
      schema: {type: boolean}
    by:
      name: by
      in: query
      description: Also counts the records for each value of this field.
      schema:
        type: string
        enum: [id, name, country, foundedYear, aliases, filmCount, coProductionCount, version, createdAt, updatedAt]
    countStudios.limit:
      name: limit
      in: query
      description: The most groups to show. It is 1000 unless given.
      schema: {type: integer, minimum: 1, maximum: 1000}
    id:
      name: id
      in: path
      description: The record's id.
      schema: {type: integer, format: int64, minimum: 1}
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
      description: "The least confidence that a pair must have. It is `likely` unless given."
      schema: {type: string, enum: [certain, likely, possible]}
    mergeStudioDuplicates.confidence:
      name: confidence
      in: query
      description: "The least confidence that a pair must have. It is `certain` unless given."
      schema: {type: string, enum: [certain, likely, possible]}
    getStudioStatistics.format:
      name: format
      in: query
      description: "`csv` gives a line for each group."
      schema: {type: string, enum: [json, csv]}
    getStudioStatistics.limit:
      name: limit
      in: query
      description: The most groups to show.
      schema: {type: integer, minimum: 1, maximum: 1000}
    getStudioStatistics.by:
      name: by
      in: query
      description: "Up to two fields or paths to group by. `:10` groups numbers in steps, and `:year`, `:month` and `:day` group dates."
      schema: {type: string}
    timeZone:
      name: timeZone
      in: query
      description: "Decides the year, month and day of a timestamp, as `Europe/Berlin` does. It is `UTC` unless given."
      schema: {type: string}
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
      description: "Numbers, dates or timestamps to take the min of, separated by commas."
      schema: {type: string}
    max:
      name: max
      in: query
      description: "Numbers, dates or timestamps to take the max of, separated by commas."
      schema: {type: string}
    getStudioStatistics.sort:
      name: sort
      in: query
      description: "A key, `count` or a figure such as `sum.FIELD`, with `-` for descending; `-count` unless given."
      schema: {type: string}
    minCount:
      name: minCount
      in: query
      description: Leaves out the groups with fewer records. It is 0 unless given.
      schema: {type: integer, format: int64, minimum: 0}
    otherId:
      name: otherId
      in: path
      description: The related record's id.
      schema: {type: integer, format: int64, minimum: 1}
      required: true
      example: 2
    deleteFilms.rule:
      name: rule
      in: query
      description: "What happens to related records. `deny` applies to `characters`, `cast`, `crew`, `coStudios`, `episodes`, `collections`, `ratings`, `viewings`, `watchlist`, `lists`. `nullify` applies to `characters`. `cascade` applies to `characters`, `episodes`, `ratings`, `viewings`, `watchlist`. `noAction` applies to `characters`. Elsewhere the catalog's rules apply."
      schema: {type: string, enum: [deny, nullify, cascade, noAction]}
    deleteFilms.rules:
      name: rules
      in: query
      description: "What happens across one relationship, whatever `rule` says."
      schema:
        type: object
        properties:
          rule.characters: {type: string, enum: [nullify, deny, cascade, noAction]}
          rule.crew: {type: string, enum: [nullify, deny, cascade, noAction]}
          rule.coStudios: {type: string, enum: [nullify, deny, cascade, noAction]}
          rule.episodes: {type: string, enum: [deny, nullify, cascade, noAction]}
          rule.collections: {type: string, enum: [nullify, deny, cascade, noAction]}
          rule.ratings: {type: string, enum: [deny, cascade]}
          rule.viewings: {type: string, enum: [deny, cascade]}
          rule.watchlist: {type: string, enum: [deny, cascade]}
          rule.lists: {type: string, enum: [deny, nullify]}
        additionalProperties: false
      style: form
      explode: true
    countFilms.by:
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
          - tmdbSeriesId
          - letterboxdId
          - seasonNumber
          - episodeNumber
          - studioId
          - seriesId
          - characterCount
          - castCount
          - crewCount
          - coStudioCount
          - episodeCount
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
          - series.id
          - series.title
          - series.originalTitle
          - series.releaseYear
          - series.releaseDate
          - series.imdbId
          - series.runtimeMinutes
          - series.rating
          - series.contentRating
          - series.status
          - series.director
          - series.titleType
          - series.tagline
          - series.budget
          - series.gross
          - series.voteCount
          - series.tmdbId
          - series.tmdbSeriesId
          - series.letterboxdId
          - series.seasonNumber
          - series.episodeNumber
          - series.studioId
          - series.seriesId
          - series.characterCount
          - series.castCount
          - series.crewCount
          - series.coStudioCount
          - series.episodeCount
          - series.collectionCount
          - series.version
          - series.createdAt
          - series.updatedAt
    deleteCharacters.rule:
      name: rule
      in: query
      description: "What happens to related records. `deny` applies to `films`. `nullify` applies to `films`. `noAction` applies to `films`. Elsewhere the catalog's rules apply."
      schema: {type: string, enum: [deny, nullify, noAction]}
    deleteCharacters.rules:
      name: rules
      in: query
      description: "What happens across one relationship, whatever `rule` says."
      schema:
        type: object
        properties: {rule.films: {type: string, enum: [nullify, deny, noAction]}}
        additionalProperties: false
      style: form
      explode: true
    countCharacters.by:
      name: by
      in: query
      description: Also counts the records for each value of this field.
      schema: {type: string, enum: [id, name, voiceActor, aliases, filmCount, version, createdAt, updatedAt]}
    deletePeople.rule:
      name: rule
      in: query
      description: "What happens to related records. `deny` applies to `films`, `crewFilms`. `nullify` applies to `films`. `noAction` applies to `films`. Elsewhere the catalog's rules apply."
      schema: {type: string, enum: [deny, nullify, noAction]}
    deletePeople.rules:
      name: rules
      in: query
      description: "What happens across one relationship, whatever `rule` says."
      schema:
        type: object
        properties:
          rule.films: {type: string, enum: [nullify, deny, noAction]}
          rule.crewFilms: {type: string, enum: [nullify, deny, cascade, noAction]}
        additionalProperties: false
      style: form
      explode: true
    countPeople.by:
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
    deleteCollections.rule:
      name: rule
      in: query
      description: "What happens to related records. `deny` applies to `films`. `nullify` applies to `films`. `cascade` applies to nothing. `noAction` applies to `films`. Elsewhere the catalog's rules apply."
      schema: {type: string, enum: [deny, nullify, cascade, noAction]}
    deleteCollections.rules:
      name: rules
      in: query
      description: "What happens across one relationship, whatever `rule` says."
      schema:
        type: object
        properties: {rule.films: {type: string, enum: [nullify, deny, cascade, noAction]}}
        additionalProperties: false
      style: form
      explode: true
    countCollections.by:
      name: by
      in: query
      description: Also counts the records for each value of this field.
      schema: {type: string, enum: [id, name, filmCount, version, createdAt, updatedAt]}
    countRatings.by:
      name: by
      in: query
      description: Also counts the records for each value of this field.
      schema:
        type: string
        enum:
          - id
          - score
          - liked
          - ratedOn
          - filmId
          - userId
          - shared
          - version
          - createdAt
          - updatedAt
          - film.id
          - film.title
          - film.originalTitle
          - film.releaseYear
          - film.releaseDate
          - film.imdbId
          - film.runtimeMinutes
          - film.rating
          - film.contentRating
          - film.status
          - film.director
          - film.titleType
          - film.tagline
          - film.budget
          - film.gross
          - film.voteCount
          - film.tmdbId
          - film.tmdbSeriesId
          - film.letterboxdId
          - film.seasonNumber
          - film.episodeNumber
          - film.studioId
          - film.seriesId
          - film.characterCount
          - film.castCount
          - film.crewCount
          - film.coStudioCount
          - film.episodeCount
          - film.collectionCount
          - film.version
          - film.createdAt
          - film.updatedAt
          - user.id
          - user.name
    countViewings.by:
      name: by
      in: query
      description: Also counts the records for each value of this field.
      schema:
        type: string
        enum:
          - id
          - watchedOn
          - rewatch
          - score
          - tags
          - filmId
          - userId
          - shared
          - version
          - createdAt
          - updatedAt
          - film.id
          - film.title
          - film.originalTitle
          - film.releaseYear
          - film.releaseDate
          - film.imdbId
          - film.runtimeMinutes
          - film.rating
          - film.contentRating
          - film.status
          - film.director
          - film.titleType
          - film.tagline
          - film.budget
          - film.gross
          - film.voteCount
          - film.tmdbId
          - film.tmdbSeriesId
          - film.letterboxdId
          - film.seasonNumber
          - film.episodeNumber
          - film.studioId
          - film.seriesId
          - film.characterCount
          - film.castCount
          - film.crewCount
          - film.coStudioCount
          - film.episodeCount
          - film.collectionCount
          - film.version
          - film.createdAt
          - film.updatedAt
          - user.id
          - user.name
    countWatchlist.by:
      name: by
      in: query
      description: Also counts the records for each value of this field.
      schema:
        type: string
        enum:
          - id
          - addedOn
          - filmId
          - userId
          - shared
          - version
          - createdAt
          - updatedAt
          - film.id
          - film.title
          - film.originalTitle
          - film.releaseYear
          - film.releaseDate
          - film.imdbId
          - film.runtimeMinutes
          - film.rating
          - film.contentRating
          - film.status
          - film.director
          - film.titleType
          - film.tagline
          - film.budget
          - film.gross
          - film.voteCount
          - film.tmdbId
          - film.tmdbSeriesId
          - film.letterboxdId
          - film.seasonNumber
          - film.episodeNumber
          - film.studioId
          - film.seriesId
          - film.characterCount
          - film.castCount
          - film.crewCount
          - film.coStudioCount
          - film.episodeCount
          - film.collectionCount
          - film.version
          - film.createdAt
          - film.updatedAt
          - user.id
          - user.name
    deleteLists.rule:
      name: rule
      in: query
      description: "What happens to related records. `deny` applies to `films`. `nullify` applies to nothing. Elsewhere the catalog's rules apply."
      schema: {type: string, enum: [deny, nullify]}
    countLists.by:
      name: by
      in: query
      description: Also counts the records for each value of this field.
      schema:
        type: string
        enum: [id, name, filmCount, userId, shared, version, createdAt, updatedAt, user.id, user.name]
    name:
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
          - film.series
          - film.episodes
          - film.collections
          - film.ratings
          - film.viewings
          - film.watchlist
          - film.lists
          - character.films
          - person.films
          - person.crewFilms
          - collection.films
          - rating.film
          - viewing.film
          - watchlistEntry.film
          - list.films
      required: true
      example: studio.films
    own:
      name: own
      in: query
      description: "Shows only the catalog's own declarations, in the form that a PUT takes."
      schema: {type: boolean}
    updateSchema.discard:
      name: discard
      in: query
      description: Allows the removal of parts that hold data.
      schema: {type: boolean}
    updateSchema.If-Match:
      name: If-Match
      in: header
      description: "An ETag or a version of the schema. If it has changed, 412."
      schema: {type: string}
    search.q:
      name: q
      in: query
      description: "What has been typed so far. The last word may be unfinished, and long words may have typos."
      schema: {type: string, maxLength: 1000}
      required: true
      example: story
    search.limit:
      name: limit
      in: query
      description: How many records to give. It is 10 unless given.
      schema: {type: integer, minimum: 1, maximum: 100}
    in:
      name: in
      in: query
      description: "The resources to search, separated by commas. With one, filters, `fields` and `include` apply too."
      schema: {type: string}
    resourceFields:
      name: resourceFields
      in: query
      description: "The fields of each resource to show besides `id`, separated by commas."
      schema:
        type: object
        properties:
          fields.studios: {type: string}
          fields.films: {type: string}
          fields.characters: {type: string}
          fields.people: {type: string}
          fields.collections: {type: string}
          fields.lists: {type: string}
        additionalProperties: false
      style: form
      explode: true
    after:
      name: after
      in: query
      description: "The last `seq` already seen. Without it the feed starts at the oldest change kept."
      schema: {type: integer, format: int64, minimum: 0}
    resource:
      name: resource
      in: query
      description: Only changes to this kind of record.
      schema:
        type: string
        enum: [studios, films, characters, people, collections, ratings, viewings, watchlist, lists]
    listChanges.id:
      name: id
      in: query
      description: Only changes to records with this id.
      schema: {type: integer, format: int64, minimum: 1}
    Last-Event-ID:
      name: Last-Event-ID
      in: header
      description: "Where an event stream resumes, in place of `after`."
      schema: {type: string}
    resources:
      name: resources
      in: query
      description: "The resources to copy whole, separated by commas. It is all of them unless given."
      schema: {type: string}
    referenced:
      name: referenced
      in: query
      description: Resources of which to copy only the records that the others refer to.
      schema: {type: string}
    position: {name: position, in: query, description: That of the last answer., schema: {type: string}}
    client:
      name: client
      in: query
      description: "The device's UUID, to learn its `lastWrite`."
      schema: {type: string, format: uuid}
    pull.limit:
      name: limit
      in: query
      description: The most records in a page. It is 5000 unless given.
      schema: {type: integer, minimum: 1, maximum: 10000}
    omitUnset:
      name: omitUnset
      in: query
      description: "Leaves out the fields of records that are `null` or an empty list."
      schema: {type: boolean}
    retireSyncClient.id:
      name: id
      in: path
      description: The client's UUID.
      schema: {type: string, format: uuid}
      required: true
      example: "16fd2706-8baf-433b-82eb-8c7fada847da"
    before:
      name: before
      in: query
      description: Only changesets with a lower id.
      schema: {type: integer, format: int64, minimum: 1}
    getChangeset.id:
      name: id
      in: path
      description: The changeset's id.
      schema: {type: integer, format: int64, minimum: 1}
      required: true
      example: 1
    listChangesetChanges.after:
      name: after
      in: query
      description: "The last `seq` already seen. It is 0 unless given."
      schema: {type: integer, format: int64, minimum: 0}
    skipConflicts:
      name: skipConflicts
      in: query
      description: "Undoes what later work has left alone, and reports the rest."
      schema: {type: boolean}
    keep:
      name: keep
      in: query
      description: Declares a field for each column that no field takes.
      schema: {type: boolean}
    raw:
      name: raw
      in: query
      description: "Takes texts as they are, as is right for a list that this API wrote."
      schema: {type: boolean}
    into:
      name: into
      in: query
      description: The resource that each row is a record of.
      schema:
        type: string
        enum: [studios, films, characters, people, collections, ratings, viewings, watchlist, lists]
    pictures:
      name: pictures
      in: query
      description: "With `false`, the posters in a zipped library are left out."
      schema: {type: boolean}
    overwrite:
      name: overwrite
      in: query
      description: Lets the file's values replace stored ones that differ.
      schema: {type: boolean}
    strict: {name: strict, in: query, description: Makes any warning a failure., schema: {type: boolean}}
    fileName:
      name: fileName
      in: query
      description: "What the file is called, which tells a watchlist from a list with the same columns."
      schema: {type: string}
    map:
      name: map
      in: query
      description: "`COLUMN:field`, or `COLUMN:` to ignore it. The fields: title, originalTitle, releaseYear, releaseDate, imdbId, runtimeMinutes, rating, contentRating, status, director, overview, genres, titleType, tagline, alternativeTitles, countries, languages, keywords, budget, gross, voteCount, tmdbId, tmdbSeriesId, letterboxdId, seasonNumber, episodeNumber, posterUrl, backdropUrl, character, voiceActor, studio, cast, crew, coStudios, series, episodes, collections, writer, composer, producer, ratings.score, ratings.liked, ratings.review, ratings.ratedOn, viewings.watchedOn, viewings.rewatch, viewings.score, viewings.tags, viewings.note, watchlist.addedOn, watchlist.note, lists.name, lists.description, lists.films.position, lists.films.note."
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
          - tmdbSeriesId
          - letterboxdId
          - seasonNumber
          - episodeNumber
          - posterUrl
          - backdropUrl
          - character
          - voiceActor
          - studio
          - cast
          - crew
          - coStudios
          - series
          - episodes
          - collections
          - writer
          - composer
          - producer
          - ratings.score
          - ratings.liked
          - ratings.review
          - ratings.ratedOn
          - viewings.watchedOn
          - viewings.rewatch
          - viewings.score
          - viewings.tags
          - viewings.note
          - watchlist.addedOn
          - watchlist.note
          - lists.name
          - lists.description
          - lists.films.position
          - lists.films.note
    set:
      name: set
      in: query
      description: "`field:value`, for the rows that lack it."
      schema: {type: array, items: {type: string}}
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
    create:
      name: create
      in: query
      description: "With `false`, rows that match nothing are only counted."
      schema: {type: boolean}
    encoding:
      name: encoding
      in: query
      description: "The file's encoding, such as `gb18030`, where it cannot be told."
      schema: {type: string}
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
    headerLine:
      name: headerLine
      in: query
      description: The number of the header's line.
      schema: {type: integer, format: int64, minimum: 1}
    dateOrder:
      name: dateOrder
      in: query
      description: "Whether the day or the month comes first in `01/02/2003`."
      schema: {type: string, enum: [dmy, mdy]}
    ratingScale:
      name: ratingScale
      in: query
      description: "The best possible rating in the file, such as 5 or 100."
      schema: {type: integer, format: int64, minimum: 1}
    split:
      name: split
      in: query
      description: "`COLUMN:,` splits a column's cells at that character, and `COLUMN:` never splits them."
      schema: {type: array, items: {type: string}}
    getImage.name:
      name: name
      in: path
      description: "The end of the picture's `url`."
      schema: {type: string}
      required: true
      example: "00000000000000000000000000000000"
    width:
      name: width
      in: query
      description: Scales a wider picture down.
      schema: {type: integer, enum: [160, 320, 640, 1280]}
    searchTMDB.q:
      name: q
      in: query
      description: "The title, or some of its words."
      schema: {type: string, minLength: 1, maxLength: 500}
      required: true
      example: Toy Story
    year:
      name: year
      in: query
      description: The year of its release.
      schema: {type: integer, minimum: 1800, maximum: 2200}
    searchTMDB.page:
      name: page
      in: query
      description: The page of TMDB's results. It is 1 unless given.
      schema: {type: integer, minimum: 1, maximum: 500}
    olderThan:
      name: olderThan
      in: query
      description: "Leaves out the films that were fetched within this time, such as `150d` or `12h`."
      schema: {type: string}
    refreshFilms.after:
      name: after
      in: query
      description: Only the films with a higher id. It is 0 unless given.
      schema: {type: integer, format: int64, minimum: 0}
    listSimilarFilms.limit:
      name: limit
      in: query
      description: How many films to give. It is 10 unless given.
      schema: {type: integer, minimum: 1, maximum: 100}
    listUsers.after:
      name: after
      in: query
      description: Only users with a higher id. It is 0 unless given.
      schema: {type: integer, format: int64, minimum: 0}
    getUser.id:
      name: id
      in: path
      description: The user's id.
      schema: {type: integer, format: int64, minimum: 1}
      required: true
      example: 1
    signOut.id:
      name: id
      in: path
      description: "The session's id, or `current`."
      schema: {type: string}
      required: true
      example: current
    choose:
      name: choose
      in: query
      description: "`KEY:ID` says that the unmatched rows with that `key` or `seriesKey` mean this film."
      schema: {type: array, items: {type: string}}
    exportMe.format:
      name: format
      in: query
      description: "`letterboxd` gives your viewings and ratings as the CSV that Letterboxd imports."
      schema: {type: string, enum: [jsonl, letterboxd]}
    getAsset.name:
      name: name
      in: path
      description: The file's name.
      schema: {type: string}
      required: true
      example: index.html
    folder:
      name: folder
      in: path
      description: The folder's name.
      schema: {type: string}
      required: true
      example: styles
    getAssetInFolder.name:
      name: name
      in: path
      description: The file's name.
      schema: {type: string}
      required: true
      example: theme.css
