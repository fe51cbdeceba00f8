"""Fine-tune a retriever or a reranker on a work folder's mix, and save it ready to deploy."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from hardneg.evaluation import options
from hardneg.evaluation.plan import RERANKER, RERANKING, RETRIEVER, Recipe
from hardneg.invocation import add_workdir_argument

MAX_TOKENS = 512


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add_workdir_argument(parser)
    add("--output", type=Path, required=True, metavar="DIR", help="a new or empty folder")
    add("--model", metavar="NAME", help=f"or a folder; default: {RETRIEVER}, or {RERANKER}")
    add("--reranker", action="store_true", help="train a cross-encoder")
    options.add_number(parser, "rows", "to train on, once each; default: the whole mix")
    options.add_number(parser, "negatives", "of each row; default: all")
    options.add_step_options(parser)
    options.add_number(parser, "max-tokens", f"longer texts are cut; default: {MAX_TOKENS}")
    add("--seed", type=int, default=0, metavar="N", help="draws the batches; default: 0")


def run(arguments: Namespace) -> int:
    options.require_modules(options.SCORING_MODULES + options.MODEL_MODULES)
    from hardneg.evaluation.deployment import train
    from hardneg.warehouse import find_workdir

    recipe = RERANKING if arguments.reranker else Recipe()
    model = arguments.model or recipe.model
    recipe = replace(recipe, model=model, rows=0, negatives=0, max_tokens=MAX_TOKENS)
    recipe = options.with_options(recipe, arguments)
    train(find_workdir(arguments.workdir), recipe, arguments.seed, arguments.output.expanduser())
    return 0
