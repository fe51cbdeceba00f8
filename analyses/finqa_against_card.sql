-- FinQA's figures beside the published dataset's, then what each extra rule dropped.
-- `published` is for all of train. `published_rules` is this build without the extra rules.
-- dataset: finqa
with

extra_rules as (
    select
        reason,
        count(*) as dropped
    from finqa_drops
    where
        reason not in (
            'filler', 'own_gold_copy', 'sibling_gold', 'cross_page_gold', 'too_few_negatives'
        )
    group by reason
),

figures as (
    select * from finqa_published_figures
    union all by name
    select
        'extra rule: ' || reason as figure,
        dropped as shipped
    from extra_rules
)

select
    coalesce(split, 'all') as split,
    figure,
    published,
    published_rules,
    shipped
from figures
order by figures.split = 'train' desc nulls last, figures.split asc, position asc, figure asc
