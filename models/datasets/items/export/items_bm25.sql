-- One row: how often BM25 alone picks the positive out of a row, beside a blind guess.
{{ config(materialized='view') }}

select
    count(*) as row_count,
    round(count_if(bm25_rank = 1) / count(*), 4) as first_share,
    round(avg(1 / documents), 4) as first_share_by_chance,
    round(avg(1 / bm25_rank), 4) as mean_reciprocal_rank
from {{ ref('item_bm25_ranks') }}
