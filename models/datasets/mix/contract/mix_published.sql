-- One row per query of the mix, with keys of `mix_texts` for its documents.
select
    'default' as config,
    'train' as split,
    row_id as row_key,
    runs.run as shuffled,
    blend.cik,
    blend.year,
    row_id,
    blend.query,
    blend.document,
    [negative.document_key for negative in runs.negatives] as hard_negatives,
    [negative.axis for negative in runs.negatives] as negative_axes,
    blend.kind as meta_kind,
    blend.cik as meta_cik,
    blend.year as meta_year,
    [negative.cik for negative in runs.negatives] as negative_ciks
from {{ ref('mix_blend') }} as blend
inner join {{ ref('mix_runs') }} as runs using (row_id)
