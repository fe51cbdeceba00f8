-- One row per window or table that is offered to the mix, with its text and what it shows.
with

offered as (
    select distinct unnest([document] || hard_negatives) as document_key
    from {{ ref('rebuilt_published') }}
),

windows as (
    select * from {{ ref('xbrl_windows') }}
    semi join offered using (document_key)
    where config = 'section'
),

documents as (
    select
        windows.document_key,
        pages.company_id,
        [pages.ddate] as ddates,
        page_lines.label_ids[first_line:last_line] as label_ids,
        page_lines.amounts[first_line:last_line] as amounts,
        {{ document_text('page_lines.header', 'page_lines.lines', 'first_line', 'last_line') }}
            as text
    from windows
    inner join {{ ref('xbrl_pages') }} as pages using (page_id)
    inner join {{ ref('xbrl_page_lines') }} as page_lines using (page_id)
    union all
    select
        document_key,
        company_id,
        ddates,
        label_ids,
        amounts,
        text
    from {{ ref('rebuilt_documents') }}
)

select
    'default' as config,
    documents.*,
    companies.cik
from documents
inner join {{ ref('xbrl_companies') }} as companies using (company_id)
