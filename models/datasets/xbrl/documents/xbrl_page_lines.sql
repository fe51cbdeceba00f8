-- One row per page that some question may use, with its lines in order. Documents are chosen on the
-- lists of numbers, and the text is read again only for those that are exported.
with

lines as (select * from {{ ref('xbrl_rendered_lines') }}),

pages as (select * from {{ ref('xbrl_pages') }}),

companies as (select * from {{ ref('xbrl_companies') }}),

statements as (select * from {{ ref('xbrl_statements') }}),

slices as (
    select distinct
        slice_id,
        header
    from {{ ref('xbrl_slices') }}
    where slice_id > 0
),

gathered as (
    select
        page_id,
        list_grade_up(list(place)) as line_order,
        list_select(list(place), line_order) as places,
        list_select(list(label_id), line_order) as label_ids,
        list_select(list(amount), line_order) as amounts,
        list_select(list(text), line_order) as lines
    from lines
    group by page_id
)

select
    gathered.* exclude (line_order),
    {{ page_header(
        'companies.name', 'statements.title',
        period_title('pages.ddate', 'pages.end_date', 'pages.qtrs', 'companies.year_end_month'),
        'slices.header'
    ) }} as header,
    list_transform(gathered.lines, lambda line: hash(line)) as line_keys,
    {{ line_signature('line_keys') }} as signature
from gathered
inner join pages using (page_id)
inner join companies using (company_id)
inner join statements on pages.statement_id = statements.priority
left join slices using (slice_id)
