-- One row per query of the mix, with its positive and its hard negatives.
with

shipped as (
    select * from {{ ref('mix_blend') }}
    where is_kept
),

texts as (select * from {{ ref('mix_texts') }}),

places as (
    select
        row_id,
        unnest([positive] || negatives) as document_key,
        generate_subscripts([positive] || negatives, 1) as place
    from shipped
),

gathered as (
    select
        places.row_id,
        list(texts.text order by places.place) as documents
    from places
    inner join texts using (document_key)
    group by all
)

select
    row_id,
    'train' as split,
    shipped.query,
    gathered.documents[1] as document,
    gathered.documents[2:] as hard_negatives,
    shipped.negative_axes,
    shipped.kind as meta_kind,
    shipped.cik as meta_cik,
    shipped.year as meta_year
from shipped
inner join gathered using (row_id)
