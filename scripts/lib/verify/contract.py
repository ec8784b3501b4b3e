"""Tools that know the server only by openapi.yaml."""

import importlib
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from servers import marquee, require

DOCUMENT = Path("openapi.yaml").resolve()


def schemathesis(is_brief: bool) -> str:
    # The coverage phase breaks each rule of a request in turn, down every chain of nested records. The chains take
    # minutes for each route that writes records. One decoder reads them all, so one route stands for the rest.
    counts = [generate_requests("--phases", "coverage", has_nested_records=False)]
    if is_brief:
        counts.append(generate_requests("--phases", "examples,fuzzing", "--max-examples", "8"))
    else:
        counts.append(generate_requests("--phases", "coverage", "--include-operation-id", "createFilm"))
        counts.append(generate_requests("--phases", "examples,fuzzing,stateful", "--max-examples", "40"))
    return "; ".join(counts)


def generate_requests(*options: str, has_nested_records: bool = True) -> str:
    """Runs schemathesis against a new server, and returns its count of the cases."""
    settings = Path(__file__).with_name("schemathesis.toml").resolve()
    with marquee(":memory:", "--example") as server, tempfile.TemporaryDirectory() as folder:
        document = DOCUMENT
        if not has_nested_records:
            document = Path(folder, "openapi.json")
            document.write_text(json.dumps(without_nested_records(server.json("/openapi.json"))))
        command = ["schemathesis", "--config-file", str(settings), "run", str(document), "--url", server.url]
        outcome = subprocess.run([*command, "--seed", "1", *options], cwd=folder, capture_output=True, text=True)
    require(outcome.returncode == 0, outcome.stdout + outcome.stderr)
    return next(line.strip() for line in outcome.stdout.splitlines() if " generated, " in line)


def without_nested_records(document: dict[str, Any]) -> dict[str, Any]:
    """The document with any object allowed in the place of each record inside another."""
    schemas = document["components"]["schemas"]
    nested = re.compile(r'"\$ref": "#/components/schemas/(?!Artwork)\w+Input"')
    for name in schemas:
        if name.endswith("Input"):
            schemas[name] = json.loads(nested.sub('"type": "object"', json.dumps(schemas[name])))
    return document


def generated_client(is_brief: bool) -> str:
    with marquee(":memory:") as server, tempfile.TemporaryDirectory() as folder:
        command = ["openapi-python-client", "generate", "--path", str(DOCUMENT), "--meta", "none"]
        outcome = subprocess.run([*command, "--output-path", f"{folder}/generated"], capture_output=True, text=True)
        require(outcome.returncode == 0, outcome.stdout + outcome.stderr)
        sys.path.insert(0, folder)
        client = importlib.import_module("generated").Client(base_url=server.url)
        models = importlib.import_module("generated.models")

        def call(operation: str, **arguments: object) -> Any:
            return importlib.import_module(f"generated.api.{operation}").sync(client=client, **arguments)

        studio = call("studios.create_studio", body=models.StudioInput(name="Laika"))
        for year in range(2001, 2008):
            call(
                "films.create_film", body=models.FilmInput(title=f"Film {year}", release_year=year, studio_id=studio.id)
            )

        filters = models.Filters.from_dict({"releaseYear.gte": "2003", "studio.name": "laika"})
        query = {"filters": filters, "sort": "-releaseYear", "limit": 2}
        pages = [call("films.list_films", **query)]
        while pages[-1].next_:
            pages.append(call("films.list_films", **query, cursor=pages[-1].next_.partition("cursor=")[2]))
        years = [[film.release_year for film in page.data] for page in pages]
        require(years == [[2007, 2006], [2005, 2004], [2003]], f"the pages held {years}")

        require(
            call("studios.delete_studio", id=studio.id).code == "deleteDenied", "the studio's films did not block it"
        )
        require(call("films.delete_film", id=1).deleted.films == 1, "the film was not deleted")
        require(call("films.count_films").total == 6, "the count is wrong")
        require(call("films.get_film", id=2, include="studio").studio.name == "Laika", "the studio was not included")
        rules = models.DeleteStudioRules.from_dict({"rule.films": "nullify"})
        require(call("studios.delete_studio", id=studio.id, rules=rules).deleted.studios == 1, "the rule was not sent")
        require(call("films.get_film", id=2, include="studio").studio is None, "the film still has a studio")
    return "created, filtered, paged and deleted"
