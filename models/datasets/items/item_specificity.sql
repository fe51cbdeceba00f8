-- One row per chosen row, with two measures: how rare the rarest term is that its query and
-- positive share, among all the positives, and what share of its heading's terms the positive
-- holds.
with

chosen as (
    select * from {{ ref('item_rows') }}
    where is_kept
),

positives as (
    select
        passage_id,
        body
    from {{ ref('item_passages') }} semi join chosen using (passage_id)
),

query_terms as (
    select
        passage_id,
        term
    from {{ ref('item_query_terms') }}
    semi join chosen using (passage_id, position)
),

heading_terms as (
    select distinct * from ({{ item_terms('chosen', 'passage_id', 'heading') }}) as terms
),

positive_terms as (
    select distinct * from ({{ item_terms('positives', 'passage_id', 'body') }}) as terms
),

frequencies as (
    select
        term,
        count(*) as holders
    from positive_terms
    group by term
),

rarest as (
    select
        passage_id,
        arg_min(term, (holders, term)) as rarest_term,
        ln((select count(*) from chosen) / min(holders)) as specificity
    from query_terms
    inner join positive_terms using (passage_id, term)
    inner join frequencies using (term)
    group by passage_id
),

titles as (
    select
        passage_id,
        count(positive_terms.term) / count(*) as title_overlap
    from heading_terms
    left join positive_terms using (passage_id, term)
    group by passage_id
)

select
    passage_id,
    rarest_term,
    coalesce(specificity, 0) as specificity,
    coalesce(title_overlap, 0) as title_overlap
from chosen
left join rarest using (passage_id)
left join titles using (passage_id)
