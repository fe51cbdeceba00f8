"""Score a retriever or a reranker over whole filings, untrained and trained on the mix."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from hardneg.errors import UserError
from hardneg.evaluation import options
from hardneg.evaluation.plan import (
    ARMS,
    BENCHMARKS,
    OUTSIDE_BENCHMARKS,
    RERANKER,
    RERANKING,
    RETRIEVER,
    TRAINED,
    Recipe,
)
from hardneg.invocation import add_workdir_argument
from hardneg.project import REAL_WORKDIR, REPORT

SYNONYMS = {"stock_mining_our_queries": "stock_mining"}


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add_workdir_argument(parser)
    text = "your own, as JSONL or parquet; each file is a benchmark"
    add("--questions", type=Path, nargs="+", action="extend", default=[], metavar="FILE", help=text)
    add("--filings", type=Path, metavar="DIR", help="the filings that --questions searches")
    add("--chunks", type=Path, metavar="FILE", help="your own chunks, to search in place of ours")
    for name in OUTSIDE_BENCHMARKS:
        add(f"--{name}", metavar="X", help="a file or folder; otherwise it is downloaded")
    text = f"of {', '.join(BENCHMARKS)}; default: all, or held_out and those given a path"
    add("--benchmarks", type=_some_of(BENCHMARKS), metavar="a,b", help=text)
    text = "validation is for tuning: our validation companies, TAT-QA dev and --questions alone"
    add("--split", choices=("test", "validation"), default="test", help=text)
    arms = parser.add_mutually_exclusive_group()
    text = f"of {', '.join(ARMS)}; default: all that apply"
    arms.add_argument("--arms", type=_some_of(ARMS), metavar="a,b", help=text)
    arms.add_argument("--no-train", action="store_true", help="only score the model")
    add("--model", default=RETRIEVER, metavar="NAME", help="or a folder; default: %(default)s")
    text = f"compare this cross-encoder, over the first results of --model; default: {RERANKER}"
    add("--reranker", nargs="?", const=RERANKER, metavar="NAME", help=text)
    options.add_number(parser, "depth", f"results that a reranker orders; default: {Recipe.depth}")
    options.add_number(parser, "seeds", "runs of each trained arm; default: 2")
    options.add_number(parser, "rows", f"that each run trains on, once; default: {Recipe.rows}")
    options.add_number(parser, "negatives", "of each row; default: 1, or 4 for a reranker")
    options.add_step_options(parser)
    text = "longer texts are cut; default: 256, or 384 with a reranker"
    options.add_number(parser, "max-tokens", text)
    text = f"chunks of a row's filing that the stock miner sees; default: {Recipe.shortlist}"
    options.add_number(parser, "shortlist", text)


def run(arguments: Namespace) -> int:
    arms, recipe = _arms(arguments), _recipe(arguments)
    options.require_modules(options.SCORING_MODULES + options.MODEL_MODULES * (arms != ["bm25"]))
    from hardneg.evaluation.comparison import evaluate
    from hardneg.evaluation.suite import load_suite
    from hardneg.evaluation.summary import summary
    from hardneg.ownership import check_report, claim_warehouse
    from hardneg.report.page import write_report

    workdir = _workdir(arguments.workdir, needs_build=bool(set(arms) & set(TRAINED)))
    claim_warehouse(workdir)
    check_report(workdir / REPORT)
    paths = {name: getattr(arguments, name) for name in OUTSIDE_BENCHMARKS}
    benchmarks = load_suite(
        workdir,
        arguments.split,
        arguments.benchmarks,
        paths,
        arguments.questions,
        arguments.filings,
        arguments.chunks,
    )
    evaluate(workdir, recipe, arms, range(arguments.seeds or 2), benchmarks)
    print(summary(workdir))
    write_report(workdir, workdir / REPORT)
    print(f"Every metric and seed is in the table eval_results, and a chart in {workdir / REPORT}")
    return 0


def _arms(arguments: Namespace) -> list[str]:
    # A reranker has no in-batch negatives, and without one the retriever is the untrained arm.
    unfit = "in_batch" if arguments.reranker else "retriever"
    if unfit in (arguments.arms or ()):
        word = "with" if arguments.reranker else "without"
        raise UserError(f"The arm {unfit} does not apply {word} --reranker.")
    arms = ("retriever", "untrained") if arguments.no_train else arguments.arms or ARMS
    return [arm for arm in arms if arm != unfit]


def _recipe(arguments: Namespace) -> Recipe:
    recipe = Recipe(arguments.model)
    if arguments.reranker:
        recipe = replace(RERANKING, model=arguments.reranker, retriever=arguments.model)
    recipe = options.with_options(recipe, arguments)
    if recipe.rows < recipe.batch_size:
        raise UserError(f"--rows ({recipe.rows}) is less than one batch ({recipe.batch_size}).")
    return recipe


def _workdir(named: Path | None, *, needs_build: bool) -> Path:
    from hardneg.warehouse import find_workdir

    try:
        return find_workdir(named)
    except UserError as error:
        if needs_build:
            raise UserError(f"{error} To score a model as it is, add --no-train.") from None
    workdir = Path(named or REAL_WORKDIR).expanduser().absolute()
    workdir.mkdir(parents=True, exist_ok=True)
    return workdir


def _some_of(known: Sequence[str]) -> Callable[[str], list[str]]:
    def names(text: str) -> list[str]:
        chosen = [SYNONYMS.get(name, name) for name in map(str.strip, text.lower().split(","))]
        for name in chosen:
            if name not in known:
                raise ArgumentTypeError(f"{name!r} is not one of {', '.join(known)}")
        return [name for name in known if name in chosen]

    return names
