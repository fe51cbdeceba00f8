"""`hardneg train`: from a work folder to a model folder with its card."""

import json
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from hardneg.errors import UserError
from hardneg.evaluation.benchmarks import ACROSS, Benchmark
from hardneg.evaluation.comparison import headline
from hardneg.evaluation.exports import shards
from hardneg.evaluation.financebench import financebench_companies
from hardneg.evaluation.held_out import held_out
from hardneg.evaluation.mix import draw, first_negatives
from hardneg.evaluation.plan import KEPT, Recipe
from hardneg.evaluation.scoring import bm25, measure
from hardneg.evaluation.spoilers import RECORD, trained_companies
from hardneg.files import file_sha256
from hardneg.manifest import check_replaceable, export_files, replacing, users_files
from hardneg.model_names import public_name
from hardneg.warehouse import connect, holds_sample

# A reranker reads every pair, so its held-out score takes fewer questions, and BM25's results.
RERANKED_QUESTIONS, RERANKED_DEPTH = 100, 20


def train(workdir: Path, recipe: Recipe, seed: int, output: Path) -> None:
    """In the recipe, `rows` and `negatives` of 0 mean all of them."""
    check_output(output)
    benchmarks = _benchmarks(workdir, recipe)
    banned = set().union(*(benchmark.companies for benchmark in benchmarks))
    drawn = draw(workdir, recipe.rows, recipe.batch_size, seed, banned)
    batches = first_negatives(drawn.batches, recipe.negatives or None)
    rows = [row for batch in batches for row in batch]
    companies = drawn.companies | trained_companies(recipe.model)
    with connect(workdir) as warehouse:
        is_sample = holds_sample(warehouse)

    # PyTorch takes ten seconds to import, which a mistake above should not wait for.
    from hardneg.evaluation.models import Reranker, Retriever
    from hardneg.evaluation.trainer import default_rate, fine_tune

    kind = Reranker if recipe.retriever else Retriever
    base = kind(recipe.model, workdir / KEPT, recipe.max_tokens)
    rate = recipe.learning_rate or default_rate(base, len(batches))
    trained = fine_tune(base, batches, rate)
    if benchmarks:
        print("Scoring the held-out companies.", flush=True)
    scores = {
        _title(benchmark): [
            round(headline(measure(benchmark, model.rankings(benchmark, bm25, RERANKED_DEPTH))), 1)
            for model in (base, trained)
        ]
        for benchmark in benchmarks
    }
    record = {
        "hardneg": version("hardneg"),
        "base_model": public_name(recipe.model),
        "is_reranker": bool(recipe.retriever),
        "is_sample": is_sample,
        "mix": {
            file.name: file_sha256(file) for file in shards(workdir, "mix", "default", "train")
        },
        "rows": len(rows),
        "kinds": dict(drawn.kinds.most_common()),
        "negatives": sum(len(row.negatives) for row in rows),
        "steps": len(batches),
        "batch_size": recipe.batch_size,
        "learning_rate": rate,
        "max_tokens": trained.network.max_seq_length,
        "seed": seed,
        "prompts": {task: prompt for task, prompt in trained.network.prompts.items() if prompt},
        "held_out": scores,
        "companies": sorted(companies),
    }
    check_output(output)
    with replacing(output) as folder:
        trained.save(folder)
        (folder / RECORD).write_text(json.dumps(record, indent=2))
        mix = workdir / "export" / "mix"
        for file in (mix / "vars.yml", *mix.glob("*.sha256")):
            (folder / f"mix-{file.name}").write_bytes(file.read_bytes())
        card = _card(record, companies=companies)
        (folder / "README.md").write_text(card, "utf-8")
    print(f"The model is in {output}.")
    for title, (before, after) in scores.items():
        print(f"Held-out nDCG@10 {title}: {before:.1f} before, {after:.1f} after.")
    if not scores:
        print(
            "The build holds out no company, so there is no score. Score the model on your own"
            " questions with `hardneg eval --questions`."
        )


def check_output(output: Path) -> None:
    """It may be new, empty, or a model that `hardneg train` wrote, which is then replaced."""
    if output.exists() and not output.is_dir():
        raise UserError(f"--output must name a folder, and {output} is a file.")
    if output.is_mount() or Path.cwd().is_relative_to(output.resolve()):
        raise UserError(f"{output} cannot be swapped for the model. Name a folder inside it.")
    own = export_files(output)
    if RECORD not in own and (own or users_files(output)):
        raise UserError(
            f"{output} holds files that `hardneg train` did not write. Name a new or empty folder."
        )
    check_replaceable(output)


def _benchmarks(workdir: Path, recipe: Recipe) -> list[Benchmark]:
    found = held_out(workdir, "test") or held_out(workdir, "validation")
    if not recipe.retriever:
        return found
    return [replace(one, questions=one.questions[:RERANKED_QUESTIONS]) for one in found[:1]]


def _title(benchmark: Benchmark) -> str:
    if benchmark.name.endswith(ACROSS):
        return "across all filings"
    has_filings = any(question.kind for question in benchmark.questions)
    return "within a query's own filing" if has_filings else "over parts of statements"


def _card(record: dict[str, object], companies: set[int]) -> str:
    templates = Environment(
        loader=PackageLoader("hardneg.evaluation", "."),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    return templates.get_template("card.md.jinja").render(
        record,
        depth=RERANKED_DEPTH,
        financebench_companies=len(companies & financebench_companies()),
    )
