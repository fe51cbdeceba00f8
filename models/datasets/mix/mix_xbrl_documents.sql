-- One row per window or table that the mix ships, with its text and what it shows.
with

shipped as (
    select distinct unnest([positive] || negatives) as document_key
    from {{ ref('mix_xbrl_rows') }}
    where is_kept
),

windows as (
    select * from {{ ref('xbrl_windows') }}
    semi join shipped using (document_key)
    where config = 'section'
)

select
    windows.document_key,
    pages.company_id,
    page_lines.label_ids[first_line:last_line] as label_ids,
    page_lines.amounts[first_line:last_line] as amounts,
    {{ document_text('texts.header', 'texts.lines', 'first_line', 'last_line') }} as text
from windows
inner join {{ ref('xbrl_pages') }} as pages using (page_id)
inner join {{ ref('xbrl_page_lines') }} as page_lines using (page_id)
inner join {{ ref('xbrl_page_texts') }} as texts using (page_id)
union all
select
    document_key,
    company_id,
    label_ids,
    amounts,
    text
from {{ ref('mix_table_documents') }}
semi join shipped using (document_key)
