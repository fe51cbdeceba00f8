"""Fine-tune a retriever on a work folder's exports, and score it against other recipes."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from importlib.util import find_spec
from math import inf
from pathlib import Path

from hardneg.errors import UserError
from hardneg.evaluation.plan import ARMS, BENCHMARKS, OUTSIDE_BENCHMARKS, Recipe
from hardneg.invocation import add_workdir_argument
from hardneg.project import REAL_WORKDIR, REPORT

SCORING_MODULES = ("bm25s", "ir_measures")
MODEL_MODULES = ("sentence_transformers", "accelerate")


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add_workdir_argument(parser)
    for name in OUTSIDE_BENCHMARKS:
        add(f"--{name}", metavar="X", help="a file or folder; otherwise it is downloaded")
    add(
        "--benchmarks",
        type=_some_of(BENCHMARKS),
        metavar="a,b",
        help=f"of {', '.join(BENCHMARKS)}; default: all, or held_out and those given a path",
    )
    add(
        "--split",
        choices=("test", "validation"),
        default="test",
        help="validation is for tuning: our validation companies and TAT-QA dev alone",
    )
    arms = parser.add_mutually_exclusive_group()
    arms.add_argument(
        "--arms",
        type=_some_of(ARMS),
        default=ARMS,
        metavar="a,b",
        help=f"of {', '.join(ARMS)}; default: all",
    )
    arms.add_argument(
        "--no-train",
        dest="arms",
        action="store_const",
        const=["untrained"],
        help="only score the model",
    )
    add("--model", default=Recipe.model, metavar="NAME", help="or a folder; default: %(default)s")
    for name, default, text in (
        ("seeds", 2, "runs of each arm"),
        ("rows", Recipe.rows, "that each run trains on, once"),
        ("batch-size", Recipe.batch_size, "a divisor of the build's batch_size"),
        ("learning-rate", Recipe.learning_rate, "at its peak"),
        ("max-tokens", Recipe.max_tokens, "longer texts are cut"),
    ):
        kind = _positive(type(default))
        add(
            f"--{name}", type=kind, default=default, metavar="N", help=f"{text}; default: {default}"
        )


def run(arguments: Namespace) -> int:
    needed = SCORING_MODULES + (() if arguments.arms == ["bm25"] else MODEL_MODULES)
    if missing := [name for name in needed if not find_spec(name)]:
        raise UserError(
            f"This needs the eval extra ({missing[0]} is missing)."
            " In a checkout, run `make eval`, or: pip install '.[eval]'"
        )
    from hardneg.evaluation.comparison import evaluate
    from hardneg.evaluation.suite import load_suite
    from hardneg.evaluation.summary import summary
    from hardneg.ownership import check_report, check_warehouse
    from hardneg.report.page import write_report

    recipe = Recipe(
        arguments.model,
        arguments.rows,
        arguments.batch_size,
        arguments.learning_rate,
        arguments.max_tokens,
    )
    if recipe.rows < recipe.batch_size:
        raise UserError(f"--rows ({recipe.rows}) is less than one batch ({recipe.batch_size}).")
    workdir = _workdir(arguments)
    check_warehouse(workdir)
    check_report(workdir / REPORT)
    paths = {name: getattr(arguments, name) for name in OUTSIDE_BENCHMARKS}
    benchmarks = load_suite(workdir, arguments.split, arguments.benchmarks, paths)
    evaluate(workdir, recipe, arguments.arms, range(arguments.seeds), benchmarks)
    print(summary(workdir))
    write_report(workdir, workdir / REPORT)
    print(f"Every metric and seed is in the table eval_results, and a chart in {workdir / REPORT}")
    return 0


def _workdir(arguments: Namespace) -> Path:
    from hardneg.warehouse import find_workdir

    try:
        return find_workdir(arguments.workdir)
    except UserError:
        if not set(arguments.arms) <= {"untrained", "bm25"}:
            raise
    # Scoring on an outside benchmark needs no build.
    workdir = Path(arguments.workdir or REAL_WORKDIR).expanduser().absolute()
    workdir.mkdir(parents=True, exist_ok=True)
    return workdir


def _some_of(known: Sequence[str]) -> Callable[[str], list[str]]:
    def names(text: str) -> list[str]:
        chosen = [name.strip().lower() for name in text.split(",")]
        for name in chosen:
            if name not in known:
                raise ArgumentTypeError(f"{name!r} is not one of {', '.join(known)}")
        return [name for name in known if name in chosen]

    return names


def _positive(kind: Callable[[str], float]) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not 0 < kind(text) < inf:
            raise ArgumentTypeError(f"{text} is not a positive number")
        return kind(text)

    return number
