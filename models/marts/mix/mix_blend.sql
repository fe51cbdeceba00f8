-- One row per question offered to the mix, from whichever of XBRL and Items this work folder holds,
-- with keys of `mix_texts` for its documents. Without XBRL there is no mix.
-- A dataset that fails its tests does not reach the mix either:
-- depends_on: {{ ref('xbrl_export') }}
-- depends_on: {{ ref('items_export') }}
with

shares as ({{ mix_shares() }}),

xbrl as ({{ if_built(ref('mix_xbrl_rows'), {
    'row_id': 'varchar', 'kind': 'varchar', 'query': 'varchar', 'chance': 'double', 'cik': 'bigint',
    'year': 'integer', 'positive': 'bigint', 'negatives': 'bigint[]', 'negative_axes': 'varchar[]',
    'has_too_few_negatives': 'boolean', 'is_twin': 'boolean', 'is_over_share': 'boolean',
    'is_kept': 'boolean', 'mix_size': 'double',
}) }}),

xbrl_answers as ({{ if_built(ref('mix_xbrl_answers'), {
    'row_id': 'varchar', 'answers': 'bigint[]',
}) }}),

item_triplets as ({{ if_built(ref('item_triplets'), {
    'row_id': 'varchar', 'split': 'varchar', 'query': 'varchar', 'meta_cik': 'bigint',
    'meta_fiscal_year': 'integer',
}) }}),

item_keys as ({{ if_built(ref('item_row_keys'), {
    'row_key': 'varchar', 'shuffled': 'double', 'positives': 'bigint[]', 'negatives': 'bigint[]',
    'answers': 'bigint[]',
}) }}),

-- Item rows are few, so theirs is the one share that may go unfilled.
quota as (
    select coalesce(round(max(xbrl.mix_size * shares.share)), 0) as size
    from xbrl
    inner join shares on shares.kind = 'items'
),

items as (
    select
        item_triplets.row_id,
        'items' as kind,
        item_triplets.query,
        item_keys.shuffled as chance,
        item_triplets.meta_cik as cik,
        item_triplets.meta_fiscal_year as year,
        item_keys.positives[1] as positive,
        item_keys.negatives,
        list_transform(item_keys.negatives, lambda negative: 'passage') as negative_axes,
        item_keys.answers,
        row_number() over (order by item_keys.shuffled) > quota.size as is_over_share,
        not is_over_share as is_kept
    from item_triplets
    inner join item_keys on item_triplets.row_id = item_keys.row_key
    cross join quota
    -- A filing that gives no CIK could be a FinanceBench company's.
    where
        item_triplets.split = 'train'
        and exists (select 1 from xbrl)
        and item_triplets.meta_cik not in (select cik from {{ ref('financebench_company_years') }})
),

-- A company's prose may quote its figures.
prose as (
    select
        cik,
        list_sort(flatten(list([positive] || negatives))) as passages
    from items
    where is_kept
    group by all
)

select  -- noqa: AM07
    xbrl.* exclude (mix_size),
    xbrl_answers.answers || coalesce(prose.passages, []) as answers
from xbrl
left join xbrl_answers using (row_id)
left join prose using (cik)
union all by name
select * from items
