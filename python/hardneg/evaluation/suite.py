"""Which benchmarks a comparison uses."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path

from hardneg.errors import UserError
from hardneg.evaluation.benchmarks import Benchmark
from hardneg.evaluation.financebench import financebench
from hardneg.evaluation.held_out import held_out
from hardneg.evaluation.plan import BENCHMARKS, MEAN, OUTSIDE_BENCHMARKS, Split
from hardneg.evaluation.questions import question_files
from hardneg.evaluation.tables import finqa, tatqa

FOR_TUNING = ("held_out", "questions", "tatqa")


def load_suite(
    workdir: Path,
    split: Split,
    names: Sequence[str] | None,
    paths: Mapping[str, str | None],
    questions: Sequence[Path] = (),
    filings: Path | None = None,
    chunks: Path | None = None,
) -> list[Benchmark]:
    """The benchmarks that are named. By default, naming any path means that none is downloaded."""
    allowed = BENCHMARKS if split == "test" else FOR_TUNING
    given = [name for name, path in paths.items() if path is not None]
    outside = given if given or questions else [n for n in OUTSIDE_BENCHMARKS if n in allowed]
    chosen = names or ["held_out", *outside]
    for name in chosen:
        if name not in allowed:
            raise UserError(f"{name} is kept for the final test, and cannot be tuned on.")
    if bool(questions) != bool(filings or chunks) or ("questions" in chosen and not questions):
        raise UserError("To score your own questions, give --questions, and --filings or --chunks.")

    suite = list(question_files(questions, filings, chunks, workdir)) if questions else []
    if "held_out" in chosen:
        suite += (found := held_out(workdir, split))
        lack = f"{workdir} has no {split} company in export/filings or export/xbrl"
        if not found and names:
            raise UserError(f"{lack}.")
        if not found:
            print(f"{lack}, so no held-out company is scored.")
    if "tatqa" in chosen:
        suite.append(tatqa(paths["tatqa"], split, workdir / "cache"))
    if "finqa" in chosen:
        suite.append(finqa(paths["finqa"], workdir / "cache"))
    if "financebench" in chosen:
        suite += financebench(paths["financebench"], workdir)
    for name, count in Counter([MEAN, *(benchmark.name for benchmark in suite)]).items():
        if count > 1:
            raise UserError(f"Two benchmarks would be called {name}. Rename the file of questions.")
    return suite
