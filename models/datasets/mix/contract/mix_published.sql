-- One row per query of the mix, with keys of `mix_texts` for its documents.
select
    'default' as config,
    'train' as split,
    row_id as row_key,
    -- Each kind is spread evenly, so that the first rows are the same blend as the whole.
    rank() over (partition by kind order by chance) / count(*) over (partition by kind) as shuffled,
    cik,
    year,
    row_id,
    query,
    document,
    hard_negatives,
    negative_axes,
    kind as meta_kind,
    cik as meta_cik,
    year as meta_year,
    negative_ciks
from {{ ref('mix_blend') }}
where is_kept
