-- One row per gold or negative of a question that ships, in each config, as text.
with

kept as (
    select * from {{ ref('qa_rows') }}
    where reason is null
),

members as (
    select
        row_id,
        source,
        coalesce(company || ' ' || year, page) || ': ' as report,
        len(gold_ids) as golds,
        unnest(gold_ids || negative_ids) as unit_id,
        generate_subscripts(gold_ids || negative_ids, 1) as place
    from kept
),

-- A question names no company, so another filing's units in its batch can answer it. The config
-- `contextual` leads the query and every unit with the ticker and year.
configured as (
    select
        members.*,
        configs.config,
        if(configs.config = 'contextual', members.report, '') as context
    from members
    cross join (values ('full'), ('hn8'), ('contextual')) as configs (config)
    where
        case configs.config
            when 'hn8' then members.place - members.golds <= {{ var('qa_hardest_negatives') }}
            when 'contextual' then members.source = 'finqa'
            else true
        end
)

select
    configured.config,
    configured.row_id,
    configured.place,
    configured.place <= configured.golds as is_gold,
    configured.context,
    units.unit,
    units.text_id,
    configured.context || units.text as text,
    {{ text_key('md5_number(units.source || configured.context || units.text)') }} as document_key
from configured
inner join {{ ref('qa_units') }} as units using (unit_id)
