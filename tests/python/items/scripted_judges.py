"""Stand-ins for every role, whose verdicts a test can work out again from the texts."""

import zlib

from chat_server import Response


def fate(query, passage):
    """What the judges make of a negative. Most are sound."""
    fates = ["answers", "half_answers", "subject", "confirmed", "overruled", "misquoted"]
    lot = zlib.crc32(f"{query}|{passage}".encode()) % 24
    return fates[lot] if lot < len(fates) else "sound"


def judges(call, is_misquoting=True):
    data, model = call.data, call.body["model"].rpartition("/")[2]
    if "queries" in call.fields:
        code = zlib.crc32(data["heading"].encode())
        opening = f"What did {data['company']} disclose in {data['fiscal_year']}"
        return {"queries": [f"{opening} {'at length ' * 15}?", f"{opening} on topic x{code}?"]}
    if "quote" not in call.fields:
        row_field, *passages = call.fields
        is_first = row_field == "positive_is_relevant"
        deleted = ("answers", "half_answers") if is_first else ("subject",)
        verdicts = {name: fate(data["query"], data[name]) in deleted for name in passages}
        return {row_field: is_first, **verdicts}
    outcome = fate(data["query"], data["passage"])
    if outcome == "misquoted" and model == "confirmer_1" and is_misquoting:
        return Response('{"quote": "words from nowhere at all", "is_relevant": true}')
    ayes = {
        "answers": ("confirmer_1", "confirmer_2"),
        "confirmed": ("shared", "confirmer_2", "confirmer_3"),
        "overruled": ("shared", "confirmer_1"),
        "misquoted": ("shared",),
    }
    is_relevant = model in ayes.get(outcome, ())
    return {"quote": " ".join(data["passage"].split()[-8:]), "is_relevant": is_relevant}
