"""One row per safe candidate, with the miner's similarity to its query. Empty with no miner."""

from hardneg.settings import Settings


def model(dbt, session):
    settings = Settings.read(dbt.ref("settings"))
    pairs = dbt.ref("filing_candidates").filter("is_safe").select("question_key, chunk_key")
    if not settings["miner"]:
        return pairs.select("*, cast(null as float) as similarity").limit(0)
    from hardneg.scorers import mine

    queries = dbt.ref("filing_queries").select("question_key, query")
    return mine(pairs, queries, dbt.ref("chunks").select("chunk_key, text"), settings)
