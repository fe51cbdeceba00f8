import json

import pytest

from builds import hardneg
from chat_server import ChatServer
from hardneg.errors import UserError
from hardneg.items import local_judge
from hardneg.items.calibration import calibrate, read_labelled, report
from hardneg.settings import Settings
from items.scripted_judges import fate, judges

RECORD = {
    "query": "How could drought hurt Acmé's almond harvest?",
    "positive": "Drought has cut the water for our almond orchards, and may shrink the harvest.",
    "candidates": [
        {"text": "Our orchards need water, which a drought makes scarce.", "label": "answers"},
        {"text": "Our board may issue preferred stock.", "label": "negative"},
    ],
}
LINE = json.dumps(RECORD, ensure_ascii=False)


def test_the_command_scores_the_local_judge(tmp_path):
    (tmp_path / "my labels.jsonl").write_text(LINE, encoding="utf-8")
    result = hardneg("calibrate", "my labels.jsonl", cwd=tmp_path)
    assert "recall             1/1 = 100% (21% to 100%)" in result.stdout
    assert "negatives kept     1/1" in result.stdout


@pytest.mark.parametrize("text", [f"\ufeff{LINE}\r\n\r\n{LINE}\r\n", f"[\n{LINE},\n{LINE}\n]"])
def test_files_are_read_as_people_save_them(tmp_path, text):
    (tmp_path / "labels").write_bytes(text.encode())
    assert [one.query for one in read_labelled(tmp_path / "labels", None)] == [RECORD["query"]] * 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "has no query"),
        (LINE[:-5], "line 1: not JSON"),
        (LINE + "\n" + LINE.replace('"negative"', '"no"'), "line 2, `candidates.1.label`"),
    ],
)
def test_a_bad_file_is_explained(tmp_path, text, message):
    (tmp_path / "labels").write_text(text, encoding="utf-8")
    with pytest.raises(UserError, match=message):
        read_labelled(tmp_path / "labels", None)


def test_each_pass_is_scored_on_every_sibling(tmp_path):
    texts = [f"This is passage number {number}." for number in range(120)]
    record = RECORD | {"candidates": [{"text": text, "label": "answers"} for text in texts]}
    (tmp_path / "labels").write_text(json.dumps(record))
    roles = {f"confirmer_{n}": {"model": f"confirmer_{n}"} for n in (1, 2, 3)}
    with ChatServer(judges) as server:
        vars = {"llm": "openai", "llm_model": "shared", "llm_base_url": server.url}
        settings = Settings.with_overrides(vars | {"llm_roles": roles, "workdir": str(tmp_path)})
        labels, deleted = calibrate(read_labelled(tmp_path / "labels", None), settings)
    fates = {
        name: {fate(RECORD["query"], texts[at]) for at in ids} for name, ids in deleted.items()
    }
    assert fates["pass_1"] == {"answers", "half_answers"}
    assert fates["pass_2"] == {"subject"}
    assert fates["pass_3"] == {"confirmed", "misquoted"}
    assert fates["unconfirmed pass_3"] == fates["pass_3"] | {"overruled"}
    assert any(line.startswith("  pass_1 and pass_2  0/") for line in report(labels, deleted))


@pytest.mark.real_data
def test_the_published_error_of_the_local_judge_is_its_real_one(real_data):
    queries = read_labelled(real_data / "keys/co_relevance.jsonl", "test")
    labels, deleted = calibrate(queries, Settings.with_overrides({}))
    negatives = {at for at, label in labels.items() if label == "negative"}
    relevant, flagged = labels.keys() - negatives, deleted[local_judge.ROLE]
    assert (len(relevant & flagged), len(relevant)) == local_judge.MEASURED_RECALL
    assert (len(negatives - flagged), len(negatives)) == local_judge.MEASURED_KEPT
