-- One row per file given or chosen for download, with its filer and a flag for each rule that
-- can reject it.
with

documents as (select * from {{ ref('tenk_documents') }}),

identified as (
    select
        source_file,
        checksum,
        text_checksum,
        section_count,
        failure,
        failure_detail,
        header.adsh,
        coalesce(inline_xbrl.cik, header.cik) as cik,
        coalesce(inline_xbrl.company, header.company, cover.company) as company,
        coalesce(inline_xbrl.fiscal_year, header.fiscal_year, cover.fiscal_year) as fiscal_year,
        upper(coalesce(inline_xbrl.form, header.form, cover.form)) as form
    from documents
),

flagged as (
    select
        *,
        -- The text, not the bytes: a browser or a downloader rewrites the markup that it saves.
        {{ content_id(['text_checksum', 'fiscal_year']) }} as filing_id,
        failure is null and coalesce(not regexp_matches(form, '^10\W?K'), false) as is_other_form,
        failure is null and not is_other_form and section_count = 0 as has_no_items,
        failure is null and not is_other_form and not has_no_items as is_parsed
    from identified
),

compared as (
    select
        *,
        first_value(source_file) over (
            partition by filing_id, is_parsed
            order by adsh is null, cik is null, source_file
        ) as kept_file,
        is_parsed and source_file != kept_file as is_duplicate
    from flagged
)

select * from compared
