-- The XBRL dataset as the report reads it.
create or replace temp table report_rows as
select
    config, split, position, row_id, query,
    [document] as positives,
    meta_answer_line as answer_line,
    hard_negatives as negatives,
    negative_axes as labels
from xbrl_triplets
where position < {measured};

create or replace temp view report_splits as
select config, value as split, count as rows from xbrl_mix
where attribute = 'split';

create or replace temp view report_counts as
select
    if(attribute = 'axis', 1, 2) as place,
    case attribute
        when 'axis' then 'Negatives by axis (' || config || ')'
        when 'statement' then 'Rows by statement'
        when 'query_style' then 'Rows by wording'
    end as attribute,
    value,
    sum(count) as count
from xbrl_mix
where xbrl_mix.attribute in ('axis', 'statement', 'query_style')
group by all;
