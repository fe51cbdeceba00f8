-- One row per sampled fact, in DERA's own terms, under the id that its rows are published with.
with

questions as (select * from {{ ref('xbrl_questions') }}),

filings as (select * from {{ ref('xbrl_filings') }}),

labels as (select * from {{ ref('xbrl_labels') }}),

slices as (select * from {{ ref('xbrl_slices') }})

select
    questions.question_id,
    {{ content_id([
        'filings.cik', 'labels.stmt', 'labels.tag', 'labels.is_custom', 'questions.ddate',
        'questions.qtrs', 'questions.uom', "nullif(slices.header, '')",
    ]) }} as row_id,
    questions.query,
    questions.query_style as meta_query_style,
    questions.line_source as meta_line_source,
    filings.adsh as meta_adsh,
    filings.cik as meta_cik,
    labels.tag as meta_tag,
    questions.ddate as meta_ddate,
    cast(questions.qtrs as integer) as meta_qtrs,
    questions.uom as meta_uom,
    nullif(slices.segments, '') as meta_segments,
    nullif(slices.coreg, '') as meta_coreg,
    -- The shortest digits that print a double are the digits that were filed.
    cast(cast(questions.value as varchar) as decimal(28, 4)) as meta_value,
    labels.stmt as meta_stmt,
    filings.form as meta_form
from questions
inner join filings using (filing_id)
inner join labels using (label_id)
left join slices using (spelling_id)
