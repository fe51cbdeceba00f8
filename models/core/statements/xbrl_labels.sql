-- One row per label that a filer gave a tag on a kind of statement, cleaned for documents, with the
-- plain name that may stand for it.
with

lines as (select * from {{ ref('stg_dera__lines') }}),

tags as (select * from {{ ref('stg_dera__tags') }}),

statements as (select * from {{ ref('xbrl_statements') }}),

line_names as (select * from {{ ref('xbrl_line_names') }}),

partial_lines as (select * from {{ ref('xbrl_partial_lines') }}),

labels as (
    select distinct
        tag,
        version = adsh as is_custom,
        stmt,
        coalesce(plabel, '') as plabel,
        coalesce(partial_lines.is_partial, false) as is_partial
    from lines
    left join partial_lines using (adsh, report, tag)
    semi join statements using (stmt)
    where not inpth
),

-- Every quarter lists its tags again, once for each version of the taxonomy.
concepts as (
    select
        tag,
        custom as is_custom,
        bool_or(datatype = 'perShare') as is_per_share,
        max((version, tlabel))[2] as tlabel
    from tags
    group by all
),

described as (
    select
        labels.*,
        -- A custom tag is one that a filer made up. Another filer may use the same name with
        -- another label, so we spell out the name itself.
        coalesce(
            if(is_custom, null, concepts.tlabel), {{ rewritten('tag', 'words') }}
        ) as taxonomy_label,
        coalesce(concepts.is_per_share, false) or {{ matches('tag', 'per_share_tag') }}
            as is_per_share,
        coalesce(
            nullif({{ rewritten('labels.plabel', 'shown_label') }}, ''), taxonomy_label
        ) as filed_label
    from labels
    left join concepts using (tag, is_custom)
),

-- DERA leaves out header rows such as "Diluted:". Without them, a basic and a diluted figure can
-- have the same label.
qualified as (
    select
        * exclude (filed_label),
        filed_label || case
            when regexp_matches(filed_label, '(?i)basic|dilut') then ''
            when contains(tag, 'Basic') = contains(tag, 'Diluted') or stmt != 'IS' then ''
            when contains(tag, 'Diluted') then ', diluted'
            when is_per_share or contains(tag, 'Shares') then ', basic'
            else ''
        end as label
    from described
)

select
    cast(row_number() over (order by tag, is_custom, stmt, plabel, is_partial) as integer)
        as label_id,
    cast(dense_rank() over (order by tag, is_custom) as integer) as concept_id,
    qualified.*,
    -- Lines with one meaning may answer the same question, whatever their labels say.
    if(is_custom, tag, coalesce(line_names.name, tag)) as meaning,
    if(is_custom or is_partial, null, {{ line_name('tag', 'label') }}) as plain_name,
    {{ matches('label', 'opening_balance') }} as says_opening,
    {{ matches('label', 'closing_balance') }} as says_closing
from qualified
left join line_names using (tag)
